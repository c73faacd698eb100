//! The options of `philtre brew runic`.

use super::figures::{Familiarity, Rune};
use crate::model::Money;

pub const EXAMPLES: &str = "\
Examples:
  philtre brew runic --skill 80 --rank 3
  philtre brew runic --skill 60 --potion \"Firebrand Oil\" --extend 1 --rare 1
  philtre brew runic --skill 65 --rank 3 --stock 70 --shield 2
  philtre brew runic --skill 65 --identify --potion \"Firebrand Oil\" --runes fire
  philtre brew runic --skill 80 --pantry output/loot.roll.yaml
  philtre brew runic --find";

keywords! {
    /// What to take for a special success.
    SpecialBoon {
        /// A full batch
        Doses = "doses",
        /// Half the time
        Time = "time",
    }
}

keywords! {
    /// What to take for a critical success.
    CriticalBoon {
        /// A full batch in half the time
        Both = "both",
        /// Further ranks, past the limit
        Ranks = "ranks",
    }
}

/// The flags that only a brew can use.
const BREWING: [&str; 11] = [
    "rank",
    "extend",
    "rare",
    "safeguard",
    "required",
    "lab",
    "stock",
    "special",
    "critical",
    "shield",
    "first_attempt",
];

request! {
    /// Brew by runes and ranks, on a d100. With no brew named, list what a skill or a pantry can make.
    pub struct Request {
        /// Alchemy skill, as a percentage
        #[field(value("PERCENT"), range(0..=1000), primary())]
        pub(super) skill: Option<u16>,
        /// The strength of the brew [default: the potion's own]
        #[field(value("N"), range(1..=100), primary())]
        pub(super) rank: Option<u8>,
        /// Ranks to spend on duration [default: the potion's own, or 0]
        #[field(value("N"), range(0..=100))]
        pub(super) extend: Option<u8>,
        /// The alchemical to brew or identify
        #[field(value("NAME"), list("potions"), primary())]
        pub(super) potion: Option<String>,
        /// The runes that the alchemist knows, such as fire,air [default: those needed, if the skill allows]
        #[field(value("RUNES"), commas())]
        pub(super) runes: Vec<Rune>,
        /// Rare ingredients to spend on skill; each also allows one more rank
        #[field(value("N"), range(0..=100), unless_given("0"))]
        pub(super) rare: u8,
        /// Spend a rare ingredient to cancel the losses of a failure or fumble
        pub(super) safeguard: bool,
        /// Rare ingredients to spend on what the recipe requires
        #[field(value("N"), range(1..=100), bare("1"))]
        pub(super) required: Option<u8>,
        /// Work in a laboratory, which holds more stock than a kit
        pub(super) lab: bool,
        /// The stock in hand [default: a full kit or laboratory, or what the pantry holds]
        #[field(value("SILVER"))]
        pub(super) stock: Option<Money>,
        /// The GM's own bonus or penalty to the roll; it changes no limit
        #[field(value("PERCENT"), range(-1000..=1000), unless_given("0"))]
        pub(super) modifier: i16,
        /// What to take for a special success
        #[field(value("BOON"), unless_given("doses"))]
        pub(super) special: SpecialBoon,
        /// What to take for a critical success
        #[field(value("BOON"), unless_given("both"))]
        pub(super) critical: CriticalBoon,
        /// On a fumble, take up to this many wounds to spare the stock and the surroundings
        #[field(value("WOUNDS"), range(0..=100), unless_given("0"))]
        pub(super) shield: u8,
        /// Optional rule: a failed first attempt at a recipe may work after all, with a side effect
        #[field(requires("pow"))]
        pub(super) first_attempt: bool,
        /// The alchemist's POW, for --first-attempt or a beginner's skill
        #[field(value("N"), range(1..=100))]
        pub(super) pow: Option<u8>,
        /// A beginner's INT; with --pow, it gives the skill
        #[field(value("N"), range(1..=100), requires("pow"), conflicts(&["skill"]))]
        pub(super) int: Option<u8>,
        /// Identify an alchemical instead of brewing; a --potion with one of the --runes is always familiar
        #[field(value("FAMILIARITY"), bare("unfamiliar"), conflicts(&BREWING))]
        pub(super) identify: Option<Familiarity>,
        /// Search for ingredients instead of brewing
        #[field(conflicts(&BREWING), conflicts(&["identify", "potion", "runes"]))]
        pub(super) gather: bool,
        /// Roll on the table of alchemicals instead of brewing
        #[field(conflicts(&BREWING), conflicts(&["identify", "potion", "runes", "gather"]))]
        pub(super) find: bool,
    }
}
