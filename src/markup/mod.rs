//! Text as Typst source, such that no text can act as code.

mod attributes;
mod columns;
pub mod cost;
mod escape;
mod events;
mod figures;
mod markdown;
mod references;
mod tags;

pub use columns::*;
pub use escape::*;
pub use events::*;
pub use markdown::*;
pub use references::*;
