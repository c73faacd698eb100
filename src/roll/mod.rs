//! What the handouts roll from: the world and what lives in it, the GM's tables, and what a party holds.

mod excluded;
mod look_alike;
mod own;
mod pantry;
mod recipes;
mod table;
mod wanted;
mod world;

pub use excluded::*;
pub use pantry::*;
pub use recipes::*;
pub use table::*;
pub use wanted::*;
pub use world::*;
