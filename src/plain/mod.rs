//! Results that need no typesetting: text, Markdown, JSON and YAML.

mod handouts;
pub mod json;
mod outline;

pub use outline::Outline;
