//! The handouts. Each folder holds one's request, contents, rolling, view, text and JSON.

pub mod cards;
mod document;
mod filter;
pub mod forage;
mod handout;
mod import_args;
pub mod loot;
mod opening;
mod parts;
pub mod party;
mod saved;
mod secrets;
mod selection;
pub mod shop;
pub mod table;
#[cfg(test)]
mod tests;
pub mod zine;

pub use document::*;
pub use filter::*;
pub use handout::*;
pub use import_args::*;
pub use parts::*;
pub use saved::*;
pub use secrets::conceal;
pub use selection::*;

macro_rules! register {
    ($($variant:ident: $contents:ty,)+) => {
        /// The contents of any handout. It dereferences to `Contents`.
        #[derive(Debug, Clone, serde::Serialize)]
        #[serde(untagged)]
        #[allow(clippy::large_enum_variant, reason = "a run holds only a few")]
        pub enum AnyContents {
            $($variant($contents),)+
        }

        $(impl From<$contents> for AnyContents {
            fn from(contents: $contents) -> Self {
                Self::$variant(contents)
            }
        })+

        impl std::ops::Deref for AnyContents {
            type Target = dyn Contents;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$variant(contents) => contents,)+
                }
            }
        }

        impl std::ops::DerefMut for AnyContents {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    $(Self::$variant(contents) => contents,)+
                }
            }
        }

        /// What a visitor makes of each handout.
        pub fn each_handout<V: Visitor>() -> Vec<V> {
            vec![$(V::of::<$contents>()),+]
        }
    };
}

register! {
    Cards: cards::Deck,
    Loot: loot::Loot,
    Forage: forage::Forage,
    Shop: shop::Shop,
    Party: party::Bag,
    Zine: zine::Zine,
    Table: table::Tables,
}
