//! The types that a request's fields can have.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use super::{Choice, Field, FieldKind, Values};
use crate::problem::Problem;

/// One value of an option.
pub trait Scalar: Sized {
    const KIND: FieldKind = FieldKind::Text;

    fn choices() -> Vec<Choice> {
        Vec::new()
    }

    /// The value, or why the text is not one.
    fn from_text(text: &OsStr) -> Result<Self, String>;

    fn to_text(&self) -> OsString;
}

macro_rules! numbers {
    ($kind:ident, $advice:literal: $($number:ty),+) => {$(
        impl Scalar for $number {
            const KIND: FieldKind = FieldKind::$kind;

            fn from_text(text: &OsStr) -> Result<Self, String> {
                text.to_string_lossy().trim().parse().map_err(|_| $advice.to_owned())
            }

            fn to_text(&self) -> OsString {
                self.to_string().into()
            }
        }
    )+};
}

numbers!(Integer, "write a whole number": u8, u16, u32, i8, i16, i32);
numbers!(Number, "write a number": f64);

impl Scalar for String {
    fn from_text(text: &OsStr) -> Result<Self, String> {
        Ok(text.to_string_lossy().into_owned())
    }

    fn to_text(&self) -> OsString {
        self.into()
    }
}

impl Scalar for PathBuf {
    const KIND: FieldKind = FieldKind::File;

    fn from_text(text: &OsStr) -> Result<Self, String> {
        Ok(text.into())
    }

    fn to_text(&self) -> OsString {
        self.into()
    }
}

/// The type of a field: a switch, a scalar that is required, optional or repeated, or a group of further fields.
pub trait Member: Sized {
    fn describe(field: Field) -> Vec<Field>;

    fn take_member(field: &Field, values: &Values) -> Result<Self, Problem>;

    fn put_member(&self, field: &Field, values: &mut Values);
}

fn described<T: Scalar>(field: Field) -> Vec<Field> {
    vec![Field { kind: T::KIND, choices: T::choices(), ..field }]
}

fn scalar<T: Scalar>(field: &Field, text: &OsStr) -> Result<T, Problem> {
    let shown = text.to_string_lossy();
    Field { kind: T::KIND, ..field.clone() }.check_range(&shown)?;
    T::from_text(text).map_err(|why| {
        let choices = T::choices();
        let hint = Problem::unknown("value", &shown, choices.iter().map(|choice| choice.value)).hint;
        Problem { hint, ..field.invalid(&shown, &why) }
    })
}

impl<T: Scalar> Member for T {
    fn describe(field: Field) -> Vec<Field> {
        described::<T>(Field { required: field.default.is_none(), ..field })
    }

    fn take_member(field: &Field, values: &Values) -> Result<Self, Problem> {
        let given = values.get(field).last().map(OsString::as_os_str);
        scalar(field, given.or(field.default.map(OsStr::new)).ok_or_else(|| field.missing())?)
    }

    fn put_member(&self, field: &Field, values: &mut Values) {
        let text = self.to_text();
        if field.default.is_none_or(|default| text != default) {
            values.set(&field.key, [text]);
        }
    }
}

impl<T: Scalar> Member for Option<T> {
    fn describe(field: Field) -> Vec<Field> {
        described::<T>(field)
    }

    fn take_member(field: &Field, values: &Values) -> Result<Self, Problem> {
        values.get(field).last().map(|text| scalar(field, text)).transpose()
    }

    fn put_member(&self, field: &Field, values: &mut Values) {
        values.set(&field.key, self.iter().map(T::to_text));
    }
}

/// An option that may be given with a value or without.
impl<T: Scalar> Member for Option<Option<T>> {
    fn describe(field: Field) -> Vec<Field> {
        described::<T>(field.bare(""))
    }

    fn take_member(field: &Field, values: &Values) -> Result<Self, Problem> {
        let value = |text: &OsString| (!text.is_empty()).then(|| scalar(field, text)).transpose();
        values.get(field).last().map(value).transpose()
    }

    fn put_member(&self, field: &Field, values: &mut Values) {
        values.set(&field.key, self.iter().map(|value| value.as_ref().map(T::to_text).unwrap_or_default()));
    }
}

impl<T: Scalar> Member for Vec<T> {
    fn describe(field: Field) -> Vec<Field> {
        described::<T>(Field { many: true, ..field })
    }

    fn take_member(field: &Field, values: &Values) -> Result<Self, Problem> {
        let split = |text: &OsString| match field.commas {
            true => text.to_string_lossy().split(',').map(OsString::from).collect(),
            false => vec![text.clone()],
        };
        values.get(field).iter().flat_map(split).map(|text| scalar(field, &text)).collect()
    }

    fn put_member(&self, field: &Field, values: &mut Values) {
        values.set(&field.key, self.iter().map(T::to_text));
    }
}

impl Member for Option<bool> {
    fn describe(field: Field) -> Vec<Field> {
        vec![Field { kind: FieldKind::Switch, ..field }]
    }

    fn take_member(field: &Field, values: &Values) -> Result<Self, Problem> {
        let answer = |text: &OsString| {
            let wrong = || field.problem(format!("expected yes or no here, not `{}`", text.display()));
            crate::model::text::yes_or_no(&text.to_string_lossy())
                .ok_or_else(|| wrong().hint("write `true` or `false`"))
        };
        values.get(field).last().map(answer).transpose()
    }

    fn put_member(&self, field: &Field, values: &mut Values) {
        values.set(&field.key, (*self == Some(true)).then_some("true"));
    }
}

impl Member for bool {
    fn describe(field: Field) -> Vec<Field> {
        Option::<bool>::describe(field)
    }

    fn take_member(field: &Field, values: &Values) -> Result<Self, Problem> {
        Ok(Option::<bool>::take_member(field, values)?.unwrap_or(false))
    }

    fn put_member(&self, field: &Field, values: &mut Values) {
        Some(*self).put_member(field, values);
    }
}
