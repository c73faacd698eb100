//! The options of `philtre brew guild`.

use super::figures::{GuildRecipe, Secrecy};

pub const EXAMPLES: &str = "\
Examples:
  philtre brew guild --skill 13 --points 4 --weeks 2 --penalty 1
  philtre brew guild --skill 15 --potion \"Elixir of Probate\" --qualified
  philtre brew guild --skill 12 --points 0.5 --easy --weeks 1 --mastered 12
  philtre brew guild --pantry output/loot.roll.yaml
  philtre brew guild --mishap";

/// The flags that only a brew can use.
const BREWING: [&str; 13] = [
    "potion",
    "weeks",
    "penalty",
    "secret",
    "outlawed",
    "rare",
    "cap",
    "points",
    "easy",
    "qualified",
    "expert",
    "mastered",
    "from_memory",
];

request! {
    /// Brew an elixir as a method of Alchemy, on 3d6, and price expertise in it.
    pub struct Request {
        /// Alchemy skill; with --gather, Naturalist
        #[field(value("N"), range(1..=100), primary())]
        pub(super) skill: Option<u8>,
        /// Character points spent on this elixir's method
        #[field(value("N"), range(0.0..=1000.0), unless_given("0"), primary())]
        pub(super) points: f64,
        /// Price the method as an easy one, which no elixir is
        pub(super) easy: bool,
        /// The elixir to brew; the flags below overrule its figures
        #[field(value("NAME"), list("potions"), primary())]
        pub(super) potion: Option<String>,
        /// How long the elixir takes
        #[field(value("N"), range(GuildRecipe::WEEKS))]
        pub(super) weeks: Option<f64>,
        /// The elixir's skill penalty, with or without its minus sign [default: 0]
        #[field(value("N"), range(-100..=100))]
        pub(super) penalty: Option<i8>,
        /// The elixir is taught only to this rank
        #[field(value("RANK"))]
        pub(super) secret: Option<Secrecy>,
        /// The elixir is outlawed
        pub(super) outlawed: bool,
        /// The elixir is very rare
        pub(super) rare: bool,
        /// The most levels that its method can be raised
        #[field(value("LEVELS"), range(0..=100))]
        pub(super) cap: Option<u8>,
        /// The alchemist holds the rank to which the elixir is taught
        pub(super) qualified: bool,
        /// The alchemist is already expert in this elixir
        pub(super) expert: bool,
        /// How many free expertises the alchemist has taken, to see whether another must be paid for
        #[field(value("N"), range(0..=200))]
        pub(super) mastered: Option<u8>,
        /// Brew without the written formula, as only an expert can
        pub(super) from_memory: bool,
        /// The GM's own bonus or penalty to the roll
        #[field(value("N"), range(-100..=100), unless_given("0"))]
        pub(super) modifier: i8,
        /// Search for ingredients instead of brewing
        #[field(conflicts(&BREWING))]
        pub(super) gather: bool,
        /// Roll on the mishap table instead of brewing
        #[field(conflicts(&BREWING), conflicts(&["gather"]))]
        pub(super) mishap: bool,
    }
}
