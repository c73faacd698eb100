//! Reading: the only stage that touches the user's files.

mod files;
mod pack_file;
mod packs;
mod reader;
mod typed;
pub mod yaml;

pub use files::*;
pub use packs::*;
