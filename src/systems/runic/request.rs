//! The flags of `philtre brew runic`.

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
        /// Rare ingredients to spend on what the recipe or its duration requires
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
        int: Option<u8>,
        /// Identify an alchemical instead of brewing; a --potion with one of the --runes is always familiar
        #[field(value("FAMILIARITY"), bare("unfamiliar"), conflicts(&BREWING))]
        identify: Option<Familiarity>,
        /// Search for ingredients instead of brewing
        #[field(conflicts(&BREWING), conflicts(&["identify", "potion", "runes"]))]
        gather: bool,
        /// Roll on the table of alchemicals instead of brewing
        #[field(conflicts(&BREWING), conflicts(&["identify", "potion", "runes", "gather"]))]
        find: bool,
    }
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
