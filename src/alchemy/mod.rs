//! The five rule systems: pure functions of the figures in the packs and the dice handed in.

mod check;
mod common;
pub mod field;
pub mod nebula;
pub mod pantry;
pub mod guild;
mod larder;
mod report;
mod ruleset;
mod systems;
pub mod runic;

pub use check::*;
pub use common::*;
pub use report::*;
pub use ruleset::*;
pub use systems::*;
