//! The plain types that every stage shares. Nothing here reads, writes or prints.

#[macro_use]
mod macros;

mod back;
mod batch;
mod biome;
mod campaign;
mod catalog;
mod code;
mod currency;
mod dice;
mod entry;
mod format;
mod fraction;
mod grid;
mod image;
mod lang;
mod length;
pub mod limits;
mod look;
mod money;
mod named;
pub mod options;
mod packs;
mod price;
mod printer;
mod publishing;
mod recipe;
mod rng;
pub mod rules;
mod setup;
mod shop;
mod site;
mod size;
mod system;
mod table;
mod terms;
pub mod text;
mod theme;
mod thing;
pub mod word;
mod zine;

pub use back::Back;
pub use batch::*;
pub use biome::*;
pub use campaign::*;
pub use catalog::*;
pub use code::*;
pub use currency::*;
pub use dice::*;
pub use entry::*;
pub use format::Format;
pub use fraction::*;
pub use grid::*;
pub use image::*;
pub use lang::*;
pub use length::*;
pub use look::*;
pub use money::*;
pub use named::*;
pub use packs::*;
pub use price::*;
pub use printer::Printer;
pub use publishing::*;
pub use recipe::*;
pub use rng::*;
pub use setup::*;
pub use shop::*;
pub use site::*;
pub use size::Size;
pub use system::*;
pub use table::*;
pub use terms::*;
pub use theme::*;
pub use thing::*;
pub use zine::*;

/// For `skip_serializing_if`: what was never set is left out of saved files.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
