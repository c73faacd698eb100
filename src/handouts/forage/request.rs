//! What a forage table is asked to be.

use crate::model::{Dice, Season, limits};

const DICE: &[(&str, &str)] =
    &[("d6", "d6"), ("d8", "d8"), ("d12", "d12"), ("d20", "d20"), ("d100", "d100"), ("2d6", "2d6")];

request! {
    #[derive(Default)]
    pub struct Request {
        /// Where the party searches [default: chosen by the seed]
        #[field(list("biomes"), primary(), title("Where"))]
        pub biome: Option<String>,
        /// The time of year [default: chosen by the seed]
        #[field(primary())]
        pub season: Option<Season>,
        /// What the table is rolled on, such as d12, d100 or 2d6 [default: d20]
        #[field(primary(), names(DICE))]
        pub die: Option<Dice>,
        /// Roll a journey of so many days
        #[field(value("N"), range(1..=limits::DAYS), primary(), title("Days of a journey"))]
        pub days: Option<u32>,
        /// The forager's skill on that journey, as the system measures it
        #[field(value("N"), range(0..=limits::SKILL), requires("days"), title("Forager’s skill"))]
        pub skill: Option<u32>,
        /// Keep a thing, or the makings of a potion, off the table; may be repeated
        #[field(value("NAME"), list("things"), title("Must not hold"))]
        pub exclude: Vec<String>,
    }
}
