//! What a dungeon's loot is asked to be.

use crate::model::{Money, Rarity, limits};

/// The caches of a dungeon, unless more or fewer are asked for.
const USUAL_ROOMS: u32 = 6;

request! {
    #[derive(Default)]
    pub struct Request {
        /// Where the dungeon is [default: chosen by the seed]
        #[field(list("biomes"), primary(), title("Where"))]
        pub biome: Option<String>,
        /// The kind of place, which decides the scenery: laboratory, sewer, tower, temple, mine, wreck, tomb or camp
        #[field(list("sites"), primary(), title("Kind of place"))]
        pub site: Option<String>,
        /// How many caches [default: 6, or one for each --room]
        #[field(value("N"), range(1..=limits::ROOMS), primary(), title("Caches"))]
        pub rooms: Option<u32>,
        /// What it should all be worth, in the system's money
        #[field(value("MONEY"), primary(), title("Worth"))]
        pub budget: Option<Money>,
        /// The party's level, which sets the worth and the rarest find, and adds coin, in a system that has levels
        #[field(value("N"), range(1..=limits::LEVEL), primary(), title("Level"))]
        pub level: Option<u32>,
        /// Keep a thing, or a potion and its makings, out of the dungeon; may be repeated
        #[field(value("NAME"), list("things"), title("Must not hold"), fold("Must hold, must not hold"))]
        pub exclude: Vec<String>,
        /// A thing that must be there; may be repeated
        #[field(value("NAME"), list("things"), title("Must hold"), fold("Must hold, must not hold"))]
        pub include: Vec<String>,
        /// The rarest that may be found
        #[field(title("Rarest"), fold("Must hold, must not hold"))]
        pub rarity: Option<Rarity>,
        /// Your own name for a room, in the order of the caches; may be repeated
        #[field(value("NAME"), title("Names of rooms"), fold("Rooms and tables"))]
        pub room: Vec<String>,
        /// Roll on one of your tables for each cache; may be repeated
        #[field(value("NAME"), list("tables"), title("Also roll on"), fold("Rooms and tables"))]
        pub table: Vec<String>,
    }
}

impl Request {
    pub(super) fn cache_count(&self) -> u32 {
        self.rooms.unwrap_or(if self.room.is_empty() { USUAL_ROOMS } else { self.room.len() as u32 })
    }
}
