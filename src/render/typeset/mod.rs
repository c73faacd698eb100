//! Typst makes pages of source, and files of pages.

mod damage;
mod drawings;
mod export;
mod faults;
mod fonts;
mod pages;
mod stamps;
mod standalone;
mod world;

pub use damage::*;
pub use export::*;
pub use fonts::Fonts;
pub use pages::*;
pub use standalone::standalone;
pub use world::{Typesetter, forget};
