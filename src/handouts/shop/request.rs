//! What a shop is asked to be.

use crate::model::{Rarity, Settlement};

request! {
    #[derive(Default)]
    pub struct Request {
        /// Where the shop stands [default: town]
        #[field(title("In a"), primary())]
        pub size: Option<Settlement>,
        /// The country around it [default: chosen by the seed]
        #[field(title("Where"), list("biomes"), primary())]
        pub biome: Option<String>,
        /// The rarest that may be sold
        #[field(title("Rarest"))]
        pub rarity: Option<Rarity>,
        /// A thing that must be for sale, and genuine; may be repeated
        #[field(title("Must sell"), value("NAME"), list("things"))]
        pub include: Vec<String>,
        /// A potion whose makings must be for sale; may be repeated
        #[field(title("Must sell the makings of"), value("POTION"), list("potions"))]
        pub makings: Vec<String>,
        /// Keep a thing, or a potion and its makings, out of the shop; may be repeated
        #[field(title("Must not sell"), value("NAME"), list("things"))]
        pub exclude: Vec<String>,
    }
}

impl Request {
    pub(super) fn settlement(&self) -> Settlement {
        self.size.unwrap_or(Settlement::Town)
    }
}
