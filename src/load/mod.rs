//! Reading: the only stage that touches the user's files.

mod campaign;
mod files;
mod manuscript;
mod pack_file;
mod packs;
mod pantry;
mod reader;
mod rolls;
mod templates;
mod typed;
pub mod yaml;

pub use campaign::*;
pub use files::*;
pub use manuscript::*;
pub use packs::*;
pub use pantry::*;
pub use rolls::*;
pub use templates::*;
