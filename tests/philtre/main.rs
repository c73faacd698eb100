//! The one integration-test binary: each module drives the real program as a GM would.

mod awkward;
mod brew;
mod cards;
mod forage;
mod formats;
mod harness;
mod kit;
mod loot;
mod names;
mod players;
mod rolls;
mod zine;
