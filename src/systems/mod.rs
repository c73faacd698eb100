//! The five rule systems: pure functions of the figures in the packs and the dice handed in.

mod check;
mod common;
pub mod field;
pub mod guild;
mod larder;
pub mod nebula;
pub mod pantry;
mod registry;
mod report;
mod ruleset;
pub mod runic;

pub use check::*;
pub use common::*;
pub use registry::*;
pub use report::*;
pub use ruleset::*;
