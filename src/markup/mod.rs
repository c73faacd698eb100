//! Text as Typst source, such that no text can act as code.

mod columns;
pub mod cost;
mod escape;
mod markdown;
mod tags;

pub use columns::*;
pub use escape::*;
pub use markdown::*;
