//! The shapes that most small types take.

/// An enumeration spelled as a lowercase word in packs, JSON and options, with `ALL`, `word` and `Display`.
macro_rules! keywords {
    ($(#[$meta:meta])* $name:ident { $($(#[$($variant_meta:tt)*])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(
            Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash,
            serde::Serialize, serde::Deserialize, schemars::JsonSchema,
            strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray, strum::EnumMessage,
        )]
        #[strum(ascii_case_insensitive)]
        pub enum $name {
            $($(#[$($variant_meta)*])* #[serde(rename = $word)] #[strum(to_string = $word)] $variant),+
        }

        #[allow(dead_code, reason = "not every enumeration is listed or parsed")]
        impl $name {
            pub const ALL: &'static [Self] = <Self as strum::VariantArray>::VARIANTS;

            pub fn word(self) -> &'static str {
                self.into()
            }

            /// The value that `word` spells, in any letter case.
            pub fn from_word(word: &str) -> Option<Self> {
                word.trim().parse().ok()
            }
        }

        impl $crate::model::options::Scalar for $name {
            const KIND: $crate::model::options::FieldKind = $crate::model::options::FieldKind::Choice;

            fn choices() -> Vec<$crate::model::options::Choice> {
                $crate::model::options::Choice::of(Self::ALL)
            }

            fn from_text(text: &std::ffi::OsStr) -> Result<Self, String> {
                Self::from_word(&text.to_string_lossy()).ok_or_else(|| "it is not one of the choices".to_owned())
            }

            fn to_text(&self) -> std::ffi::OsString {
                self.word().into()
            }
        }
    };
}

/// Stores a type, and takes it as an option, as the text of its `FromStr` and `Display`.
macro_rules! stored_as_text {
    ($name:ident, $description:literal) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }

        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({"type": ["string", "number"], "description": $description})
            }
        }

        impl $crate::model::options::Scalar for $name {
            fn from_text(text: &std::ffi::OsStr) -> Result<Self, String> {
                text.to_string_lossy().parse()
            }

            fn to_text(&self) -> std::ffi::OsString {
                self.to_string().into()
            }
        }
    };
}

/// A struct that implements `Options`. A field's doc comment is its help, `#[field(…)]` calls the methods of `Field`,
/// and a field whose type is such a struct brings in all of that struct's options.
macro_rules! request {
    (
        $(#[$meta:meta])*
        $visibility:vis struct $name:ident {$(
            $(#[doc = $help:literal])*
            $(#[field($($method:ident($($argument:expr),*)),+ $(,)?)])?
            $(#[serde($($serde:tt)*)])?
            $field_visibility:vis $field:ident: $type:ty,
        )*}
    ) => {
        #[derive(Debug, Clone)]
        $(#[$meta])*
        $visibility struct $name {
            $($(#[doc = $help])* $(#[serde($($serde)*)])? $field_visibility $field: $type,)*
        }

        const _: () = {
            use $crate::model::options::{Field, Member, Options, Values, distinct_fields};
            use $crate::problem::Problem;

            /// The description of each of the struct's own fields.
            struct Described {
                $($field: Field,)*
            }

            fn described() -> Described {
                Described {
                    $($field: Field::new(stringify!($field), concat!($($help),*))$($(.$method($($argument),*))+)?,)*
                }
            }

            impl Options for $name {
                fn fields() -> Vec<Field> {
                    let own = described();
                    distinct_fields([$(<$type>::describe(own.$field)),*].concat())
                }

                fn take(values: &Values) -> std::result::Result<Self, Problem> {
                    let own = described();
                    Ok(Self { $($field: <$type>::take_member(&own.$field, values)?,)* })
                }

                fn put(&self, values: &mut Values) {
                    let own = described();
                    $(self.$field.put_member(&own.$field, values);)*
                }
            }

            impl Member for $name {
                fn describe(group: Field) -> Vec<Field> {
                    Self::fields().into_iter().map(|field| field.within(&group)).collect()
                }

                fn take_member(_: &Field, values: &Values) -> std::result::Result<Self, Problem> {
                    Self::take(values)
                }

                fn put_member(&self, _: &Field, values: &mut Values) {
                    self.put(values);
                }
            }
        };
    };
}
