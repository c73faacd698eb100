//! The flags of `philtre brew runic`.

use clap::value_parser;

use super::Runic;
use super::plan::Plan;
use crate::model::rules::runic::{Familiarity, Rune};
use crate::model::{Lot, Money, Packs, SeededRng};
use crate::problem::{Problem, Result};
use crate::systems::Report;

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

/// Brew by runes and ranks, on a d100. With no brew named, list what a skill or a pantry can make.
#[derive(Debug, Clone, clap::Args)]
pub struct Request {
    /// Alchemy skill, as a percentage
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u16).range(..=1000))]
    pub(super) skill: Option<u16>,
    /// The strength of the brew [default: the potion's own]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=100))]
    pub(super) rank: Option<u8>,
    /// Ranks to spend on duration [default: the potion's own, or 0]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=100))]
    pub(super) extend: Option<u8>,
    /// The alchemical to brew or identify
    #[arg(long, value_name = "NAME")]
    pub(super) potion: Option<String>,
    /// The runes that the alchemist knows, such as fire,air [default: those needed, if the skill allows]
    #[arg(long, value_name = "RUNES", value_delimiter = ',', ignore_case = true, hide_possible_values = true)]
    pub(super) runes: Vec<Rune>,
    /// Rare ingredients to spend on skill; each also allows one more rank
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(..=100))]
    pub(super) rare: u8,
    /// Spend a rare ingredient to cancel the losses of a failure or fumble
    #[arg(long)]
    pub(super) safeguard: bool,
    /// Rare ingredients to spend on what the recipe or its duration requires
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1", value_parser = value_parser!(u8).range(1..=100))]
    pub(super) required: Option<u8>,
    /// Work in a laboratory, which holds more stock than a kit
    #[arg(long)]
    pub(super) lab: bool,
    /// The stock in hand [default: a full kit or laboratory, or what the pantry holds]
    #[arg(long, value_name = "SILVER")]
    pub(super) stock: Option<Money>,
    /// The GM's own bonus or penalty to the roll; it changes no limit
    #[arg(long, value_name = "PERCENT", default_value_t = 0, allow_negative_numbers = true, value_parser = value_parser!(i16).range(-1000..=1000))]
    pub(super) modifier: i16,
    /// What to take for a special success
    #[arg(long, value_name = "BOON", default_value = "doses")]
    pub(super) special: SpecialBoon,
    /// What to take for a critical success
    #[arg(long, value_name = "BOON", default_value = "both")]
    pub(super) critical: CriticalBoon,
    /// On a fumble, take up to this many wounds to spare the stock and the surroundings
    #[arg(long, value_name = "WOUNDS", default_value_t = 0, value_parser = value_parser!(u8).range(..=100))]
    pub(super) shield: u8,
    /// Optional rule: a failed first attempt at a recipe may work after all, with a side effect
    #[arg(long, requires = "pow")]
    pub(super) first_attempt: bool,
    /// The alchemist's POW, for --first-attempt or a beginner's skill
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=100))]
    pub(super) pow: Option<u8>,
    /// A beginner's INT; with --pow, it gives the skill
    #[arg(long, value_name = "N", requires = "pow", conflicts_with = "skill", value_parser = value_parser!(u8).range(1..=100))]
    int: Option<u8>,
    /// Identify an alchemical instead of brewing; a --potion with one of the --runes is always familiar
    #[arg(long, value_name = "FAMILIARITY", num_args = 0..=1, default_missing_value = "unfamiliar", conflicts_with_all = BREWING)]
    identify: Option<Familiarity>,
    /// Search for ingredients instead of brewing
    #[arg(long, conflicts_with_all = BREWING, conflicts_with_all = ["identify", "potion", "runes"])]
    gather: bool,
    /// Roll on the table of alchemicals instead of brewing
    #[arg(long, conflicts_with_all = BREWING, conflicts_with_all = ["identify", "potion", "runes", "gather"])]
    find: bool,
}

impl Request {
    pub fn resolve(&self, packs: &Packs, pantry: Option<&[Lot]>, rng: &mut SeededRng) -> Result<Report> {
        let runic = Runic::new(packs);
        let potion = self.potion.as_ref().map(|name| packs.potions.find(name)).transpose()?;
        let beginner = self.int.zip(self.pow).map(|(int, pow)| u32::from(int) + u32::from(pow));
        let skill = self.skill.map(u32::from).or(beginner);
        let needed = || {
            let problem = Problem::new("the alchemist's skill is missing");
            skill.ok_or_else(|| problem.hint("give `--skill 80`, or `--int` and `--pow` for a beginner").usage())
        };
        if self.find {
            Ok(runic.find(rng)?)
        } else if self.gather {
            Ok(runic.gather(needed()?, self.modifier, rng))
        } else if let Some(familiarity) = self.identify {
            Ok(runic.identify(self, needed()?, familiarity, potion, rng)?)
        } else if potion.is_some() || self.rank.is_some() {
            Ok(Plan::new(&runic, self, needed()?, potion, pantry)?.brew(rng))
        } else if self.extend.is_some() || self.safeguard || self.required.is_some() || self.first_attempt {
            Err(Problem::new("no brew is named").hint("give `--rank 3` or `--potion NAME`").usage())
        } else {
            let skill = if pantry.is_some() { skill } else { Some(needed()?) };
            Ok(runic.recipes_in_reach(self, skill, pantry)?)
        }
    }
}
