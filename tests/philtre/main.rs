//! The one integration-test binary: each module drives the real program as a GM would.

mod awkward;
mod brew;
mod campaign;
mod cards;
mod check;
mod docs;
mod fitting;
mod forage;
mod formats;
mod frozen;
mod harness;
mod imports;
mod kit;
mod limits;
mod loot;
mod names;
mod play;
mod players;
mod rolls;
mod safety;
mod serve;
mod tables;
mod templates;
mod yaml;
mod zine;
