//! The flags of `philtre brew guild`.

use super::Guild;
use crate::model::rules::guild::{GuildRecipe, Secrecy};
use crate::model::{Lot, Packs, Potion, SeededRng};
use crate::problem::{Problem, Result};
use crate::systems::Report;

pub const EXAMPLES: &str = "\
Examples:
  philtre brew guild --skill 13 --points 4 --weeks 2 --penalty 1
  philtre brew guild --skill 15 --potion \"Elixir of Probate\" --qualified
  philtre brew guild --skill 12 --points 0.5 --easy --weeks 1 --mastered 12
  philtre brew guild --pantry output/loot.roll.yaml
  philtre brew guild --mishap";

/// The flags that only a brew can use.
const BREWING: [&str; 12] = [
    "potion",
    "weeks",
    "penalty",
    "secret",
    "outlawed",
    "rare",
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
        skill: Option<u8>,
        /// Character points spent on this elixir's method
        #[field(value("N"), range(0.0..=1000.0), unless_given("0"), primary())]
        pub(super) points: f64,
        /// Price the method as an easy one; elixirs are standard
        pub(super) easy: bool,
        /// The elixir to brew; the flags below overrule its figures
        #[field(value("NAME"), list("potions"), primary())]
        potion: Option<String>,
        /// How long the elixir takes
        #[field(value("N"), range(GuildRecipe::WEEKS))]
        weeks: Option<f64>,
        /// The elixir's skill penalty, with or without its minus sign [default: 0]
        #[field(value("N"), range(-100..=100))]
        penalty: Option<i8>,
        /// The elixir is taught only to this rank
        #[field(value("RANK"))]
        secret: Option<Secrecy>,
        /// The elixir is outlawed
        outlawed: bool,
        /// The elixir is very rare
        rare: bool,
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
        gather: bool,
        /// Roll on the mishap table instead of brewing
        #[field(conflicts(&BREWING), conflicts(&["gather"]))]
        mishap: bool,
    }
}

impl Request {
    pub fn resolve(&self, packs: &Packs, pantry: Option<&[Lot]>, rng: &mut SeededRng) -> Result<Report> {
        let guild = Guild::new(packs);
        let potion = self.potion.as_ref().map(|name| packs.potions.find(name)).transpose()?;
        let skill = || self.skill.ok_or_else(|| Problem::new("the skill is missing").hint("give `--skill 13`").usage());
        if self.mishap {
            Ok(guild.lone_mishap(rng))
        } else if self.gather {
            Ok(guild.gather(skill()?, self.modifier, rng))
        } else if let Some(lots) = pantry.filter(|_| potion.is_none() && self.weeks.is_none()) {
            Ok(guild.elixirs_in_stock(lots))
        } else {
            let (skill, recipe) = (skill()?, self.recipe(potion)?);
            guild.check(self, potion, &recipe, pantry)?;
            Ok(guild.brew(self, skill, potion, &recipe, rng))
        }
    }

    /// The potion's figures, with the flags laid over them.
    fn recipe(&self, potion: Option<&Potion>) -> Result<GuildRecipe> {
        let listed = potion.and_then(|potion| potion.systems.guild.clone());
        let weeks = self.weeks.or(listed.as_ref().map(|recipe| recipe.weeks)).ok_or_else(|| match potion {
            Some(potion) => Problem::new(format!("{} has no guild figures", potion.name))
                .hint("give `--weeks`, or add `systems: {guild: {weeks: 2, penalty: 1}}` to its entry")
                .into(),
            None => Problem::new("no elixir is named").hint("give `--potion NAME`, or `--weeks 2 --penalty 1`").usage(),
        })?;
        let listed = listed.unwrap_or_default();
        Ok(GuildRecipe {
            weeks,
            penalty: self.penalty.map_or(listed.penalty, i8::unsigned_abs),
            secret: self.secret.or(listed.secret),
            outlawed: self.outlawed || listed.outlawed,
            rare: self.rare || listed.rare,
            cap: listed.cap,
        })
    }
}
