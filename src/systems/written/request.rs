//! The options of `philtre brew` under a written system.

use super::Written;
use super::attempt::{Attempt, Edge};
use super::figures::{Check, Succeeds};
use crate::model::options::quoted;
use crate::model::{Lot, Rarity, SeededRng, System};
use crate::problem::{Problem, Result};
use crate::systems::Report;

/// The examples of a system's help.
pub fn examples(system: System) -> String {
    let lines = [
        "--rarity common",
        "--potion NAME --recipe --bonus 3 --advantage",
        "--pantry output/loot.roll.yaml",
        "--forage swamp --bonus 2",
        "--harvest --bonus 6",
        "--mix",
    ];
    let line = |flags: &str| format!("\n  philtre brew {} {flags}", quoted(system.word()));
    "Examples:".to_owned() + &lines.map(line).concat()
}

/// The flags that only a brew has a use for.
const BREWING: [&str; 5] = ["potion", "rarity", "recipe", "book", "helper"];
/// What the page lists the others under.
const OTHER_ROLLS: &str = "Other rolls";

request! {
    pub struct Request {
        /// The potion to brew, or the gear to craft
        #[field(value("NAME"), list("potions"), primary())]
        pub(super) potion: Option<String>,
        /// Any potion of this rarity, if none is named [default: common]
        pub(super) rarity: Option<Rarity>,
        /// Brew from the recipe, with makings and a check, where the book is the usual way
        #[field(primary(), title("From the recipe"))]
        pub(super) recipe: bool,
        /// Craft by the book, for time and money alone, although the potion has a written recipe
        #[field(conflicts(&["recipe"]), title("By the book"))]
        pub(super) book: bool,
        /// Someone with the same training helps
        #[field(title("With a helper"))]
        pub(super) helper: bool,
        /// What is added to the dice, where a check rolls over [default: 0]
        #[field(value("N"), range(-1000..=1000), primary())]
        pub(super) bonus: Option<i32>,
        /// The score to roll at or under, where a check rolls under [default: an ordinary person's]
        #[field(value("N"), range(0..=1000))]
        pub(super) skill: Option<i32>,
        /// Throw twice, and take the better
        pub(super) advantage: bool,
        /// Throw twice, and take the worse
        pub(super) disadvantage: bool,
        /// Search this biome for ingredients
        #[field(value("BIOME"), list("biomes"), alias("gather"), conflicts(&BREWING), fold(OTHER_ROLLS))]
        pub(super) forage: Option<String>,
        /// Take a dose of venom from a creature; --potion may name the poison
        #[field(conflicts(&BREWING[1..]), conflicts(&["forage"]), fold(OTHER_ROLLS))]
        pub(super) harvest: bool,
        /// Find out what something is, such as a plant or a substance
        #[field(value("SORT"), conflicts(&BREWING), conflicts(&["forage", "harvest"]), fold(OTHER_ROLLS))]
        pub(super) identify: Option<String>,
        /// Roll for two potions that are mixed, or drunk together
        #[field(conflicts(&BREWING), conflicts(&["forage", "harvest", "identify"]), fold(OTHER_ROLLS))]
        pub(super) mix: bool,
    }
}

impl Request {
    pub fn resolve(&self, rules: &Written<'_>, pantry: Option<&[Lot]>, rng: &mut SeededRng) -> Result<Report> {
        if self.mix {
            rules.mix(rng)
        } else if self.harvest {
            rules.harvest(self, rng)
        } else if let Some(sort) = &self.identify {
            rules.identify(sort, self, rng)
        } else if let Some(biome) = &self.forage {
            rules.forage(biome, self, rng)
        } else if let Some(lots) = pantry.filter(|_| self.potion.is_none()) {
            Ok(rules.brews_in_stock(lots))
        } else {
            rules.brew(self, pantry, rng)
        }
    }

    /// The asker's check. Advantage and disadvantage cancel each other.
    pub(super) fn attempt<'c>(&self, check: &'c Check, difficulty: i16) -> Result<Attempt<'c>> {
        let score = match (check.succeeds, self.skill) {
            (Succeeds::Over, Some(_)) => {
                let problem =
                    Problem::new("this system's checks roll over a difficulty, so --skill has no part in them");
                return Err(problem.hint("give what is added to the dice as --bonus").about("skill").usage());
            }
            (Succeeds::Over, None) => 0,
            (Succeeds::Under, skill) => skill.unwrap_or(check.ordinary_score()),
        };
        let edge = match (self.advantage, self.disadvantage) {
            (true, false) => Some(Edge::Advantage),
            (false, true) => Some(Edge::Disadvantage),
            _ => None,
        };
        Ok(Attempt { score: score + self.bonus.unwrap_or(0), edge, ..check.against(difficulty) })
    }
}
