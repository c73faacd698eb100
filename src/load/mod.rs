//! Reads packs, campaigns, Markdown and templates, through `Files`.

mod campaign;
mod comments;
mod controls;
mod front_matter;
mod languages;
mod manuscript;
mod pack_file;
mod packs;
mod pantry;
mod systems;
mod templates;
mod typed;
pub mod yaml;

pub use campaign::*;
pub use comments::cut_short;
pub use front_matter::zine_packs;
pub use manuscript::*;
pub use pack_file::{check_version, holds_pack, is_roll};
pub use packs::*;
pub use pantry::*;
pub use systems::builtin_systems;
pub use templates::*;
pub use typed::Reader;
