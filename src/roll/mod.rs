//! Seeded choices: from the packs and a seed to the contents of a handout.

mod brews;
mod budget;
mod deck;
mod figures;
mod forage;
mod loot;
mod own;
mod pantry;
mod recipes;
mod table;
#[cfg(test)]
mod tests;
mod world;
mod zine;

pub use brews::drop_stale_brews;
pub use deck::*;
pub use forage::*;
pub use loot::*;
pub use pantry::*;
pub use recipes::*;
pub use table::*;
pub use world::*;
pub use zine::*;
