//! Results that need no typesetting: text, Markdown, JSON and YAML.

pub mod json;
mod outline;
mod parts;

pub use outline::Outline;
pub use parts::{joined, listed_as, tagged};
