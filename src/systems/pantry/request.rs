//! The options of `philtre brew pantry`.

use super::figures::{Nature, SIZE_LIMIT};
use crate::model::{Area, Money};

pub const EXAMPLES: &str = "\
Examples:
  philtre brew pantry --skill 13 --value 92
  philtre brew pantry --skill 13 --potion \"Mending Broth\" --pantry pantry.yaml --doses 2
  philtre brew pantry --pantry pantry.yaml
  philtre brew pantry --skill 12 --forage --biome swamp
  philtre brew pantry --skill 12 --harvest manticore --part heart
  philtre brew pantry --skill 11 --spoil 48 --pantry pantry.yaml";

/// Two weeks: the exact odds of many more daily rolls would not fit a `Fraction`.
const MOST_HOURS: u32 = 336;

request! {
    /// A brew, a forage, a harvest, or the care of a pantry.
    pub struct Request {
        /// The level of the skill that is rolled
        #[field(range(1..=50), primary())]
        pub skill: Option<i32>,
        /// The GM's own bonus or penalty, such as for extra time
        #[field(value("N"), range(-50..=50))]
        pub modifier: Option<i32>,
        /// The skill is Herb Lore: plants only, and no penalty for a kit
        pub herbal: bool,

        /// What the pot is worth in dollars, after relevance
        #[field(value("DOLLARS"), heading("Brewing"))]
        pub value: Option<Money>,
        /// The potion to brew, from --pantry if that is given
        #[field(value("NAME"), heading("Brewing"), list("potions"), primary())]
        pub potion: Option<String>,
        /// Use only what this many doses need, and not all that suits
        #[field(value("N"), range(1..=1000), heading("Brewing"))]
        pub doses: Option<u32>,
        /// Brew in a laboratory, and not with a backpack kit
        #[field(heading("Brewing"))]
        pub lab: bool,
        /// Levels of Field Alchemy Training, which buy off the kit's penalty
        #[field(value("LEVELS"), range(0..=50), heading("Brewing"))]
        pub training: Option<i32>,

        /// Forage for whatever there is
        #[field(heading("Foraging"))]
        pub forage: bool,
        /// Forage for one thing, named or not
        #[field(value("INGREDIENT"), heading("Foraging"))]
        pub seek: Option<Option<String>>,
        /// The thing sought is known to be here: no penalty, or this bonus
        #[field(value("BONUS"), range(0..=50), heading("Foraging"))]
        pub known_site: Option<Option<i32>>,
        /// Where the party is, which sets the area
        #[field(heading("Foraging"), list("biomes"))]
        pub biome: Option<String>,
        /// The sort of country, which sets the price [default: the biome's, else ordinary]
        #[field(heading("Foraging"))]
        pub area: Option<Area>,
        /// The harvest is hazardous, and worth more
        #[field(heading("Foraging"))]
        pub hazardous: bool,
        /// Roll first against this level to recognise the forage or the monster part
        #[field(value("SKILL"), range(1..=50), heading("Foraging"))]
        pub identify: Option<i32>,

        /// Harvest a monster of the packs, or one given by its figures
        #[field(value("MONSTER"), heading("Harvesting"), list("monsters"))]
        pub harvest: Option<Option<String>>,
        /// Which of its listed parts to take [default: the first]
        #[field(heading("Harvesting"))]
        pub part: Option<String>,
        /// Take an inner part
        #[field(heading("Harvesting"))]
        pub inner: bool,
        /// Draw a toxin
        #[field(heading("Harvesting"))]
        pub toxin: bool,
        /// The penalty for the state of the carcass; 2 and -2 mean the same
        #[field(value("PENALTY"), heading("Harvesting"), range(-50..=50))]
        pub wounds: Option<i32>,
        /// How many dice its best attack rolls
        #[field(value("DICE"), range(0..=1000), heading("Harvesting"))]
        pub attack: Option<u16>,
        /// Its damage resistance
        #[field(range(0..=1000), heading("Harvesting"))]
        pub dr: Option<u16>,
        /// How many advantages it has
        #[field(value("N"), range(0..=1000), heading("Harvesting"))]
        pub advantages: Option<u16>,
        /// Its size modifier
        #[field(heading("Harvesting"), range(-SIZE_LIMIT..=SIZE_LIMIT))]
        pub sm: Option<i16>,
        /// What sort of creature it is
        #[field(heading("Harvesting"))]
        pub nature: Option<Nature>,

        /// Let this many hours pass over --pantry, with a daily roll if --skill is given
        #[field(value("HOURS"), range(1..=MOST_HOURS), heading("Keeping"))]
        pub spoil: Option<u32>,
        /// Dry all that is fresh in --pantry
        #[field(heading("Keeping"))]
        pub dry: bool,
        /// Weigh --pantry against what can be carried
        #[field(heading("Keeping"))]
        pub carry: bool,
        /// How many mules share the load
        #[field(value("N"), range(0..=100), heading("Keeping"))]
        pub mules: Option<u32>,
    }
}
