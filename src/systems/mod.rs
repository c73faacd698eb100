//! The rule systems: pure functions of the figures in the packs and the dice handed in.

mod common;
pub mod field;
pub mod guild;
pub mod nebula;
mod outcome;
pub mod pantry;
mod real_dice;
mod registry;
mod report;
mod ruleset;
pub mod runic;
mod shared_figures;
#[cfg(test)]
mod testing;
mod three_d6;
mod value_brewing;
pub mod written;

pub use common::*;
pub use outcome::*;
pub use real_dice::*;
pub use registry::*;
pub use report::*;
pub use ruleset::*;
pub use shared_figures::*;
pub use three_d6::*;
