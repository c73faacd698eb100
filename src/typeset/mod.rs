//! Typst makes pages of source, and files of pages.

mod drawings;
mod export;
mod faults;
mod fonts;
mod pages;
mod stamps;
mod standalone;
mod world;

pub use export::*;
pub use fonts::Fonts;
pub use pages::*;
pub use standalone::standalone;
pub use world::{Typesetter, forget};
