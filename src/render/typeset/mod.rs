//! Typst makes pages of source, and files of pages.

mod diagnostics;
mod drawings;
mod export;
mod fonts;
mod geometry;
mod image_check;
mod inspect;
mod labels;
mod pages;
mod pdf_catalog;
mod pdf_forms;
mod preview;
mod regions;
mod standalone;
#[cfg(not(feature = "cli"))]
pub mod supplied_fonts;
mod typesetter;
mod world;

pub use export::*;
#[cfg(feature = "cli")]
pub use fonts::FONT_FILES;
pub use fonts::Fonts;
pub use image_check::*;
pub use inspect::*;
pub use pages::*;
pub use preview::*;
pub use regions::Region;
pub use standalone::standalone;
pub use typesetter::*;
