//! The one ruleset of every system that a pack writes under `systems:`.

mod actions;
mod attempt;
mod availability;
mod booklet;
mod brew;
mod derive;
pub mod figures;
mod formula;
mod loot;
mod matching;
mod recipe_check;
mod request;
mod ruleset;
mod system;
mod tables;
#[cfg(test)]
mod tests;
mod things;

use std::sync::{LazyLock, OnceLock};

use indexmap::IndexMap;

pub use booklet::booklet;
pub use recipe_check::recipe_problems;
pub use request::{Request, examples};
pub use system::WrittenSystem;

use super::GameWorld;
use crate::language::Language;
use crate::model::text::normalise;
use crate::model::{Packs, Potion, System, Thing};
use figures::{Brewing, WrittenRules};
use formula::Formula;

const MINUTES_AN_HOUR: f64 = 60.0;

/// The rules of a system that no pack has, as when a saved roll has lost its pack: none at all.
static NO_RULES: LazyLock<WrittenSystem> = LazyLock::new(|| {
    let brewing = Brewing { derive_recipes: Some(false), ..Brewing::default() };
    WrittenSystem { rules: WrittenRules { brewing, ..WrittenRules::default() }, ..WrittenSystem::default() }
});

/// A written system in one world.
pub struct Written<'a> {
    packs: &'a Packs,
    name: System,
    system: &'a WrittenSystem,
    rules: &'a WrittenRules,
    world: Box<dyn GameWorld + 'a>,
    /// What can be found and brewed, by folded name.
    potions: OnceLock<IndexMap<String, &'a Potion>>,
    /// Each recipe, by the folded name of what it makes.
    formulae: OnceLock<IndexMap<String, Formula<'a>>>,
    recipe_cards: OnceLock<Vec<Thing>>,
    asks_for_properties: OnceLock<bool>,
}

/// What `cell` holds, worked out outside its lock, which a waiting thread of the pool must never hold.
fn cached<T>(cell: &OnceLock<T>, work: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let value = work();
        cell.get_or_init(|| value)
    })
}

impl<'a> Written<'a> {
    pub fn new(name: System, packs: &'a Packs, world: Box<dyn GameWorld + 'a>) -> Self {
        let system: &'a WrittenSystem = packs.systems.get(&name).unwrap_or(&NO_RULES);
        let (potions, formulae, recipe_cards, asks_for_properties) = Default::default();
        Self { packs, name, system, rules: &system.rules, world, potions, formulae, recipe_cards, asks_for_properties }
    }

    /// The system's own potions, those that it borrows, and the GM's, each of which replaces one of its name.
    fn catalogue(&self) -> &IndexMap<String, &'a Potion> {
        cached(&self.potions, || {
            let packs = self.packs;
            let lenders = self.rules.borrows.iter().filter_map(|&system| super::coded_ruleset(system, packs));
            let borrowed: Vec<&'a Potion> = lenders
                .flat_map(|rules| {
                    rules.potions().iter().filter_map(|lent| packs.potions.get(&lent.name)).collect::<Vec<_>>()
                })
                .collect();
            let added = packs.potions.iter().filter(|potion| packs.is_added(potion));
            self.system
                .potions
                .iter()
                .chain(borrowed)
                .chain(added)
                .map(|potion| (normalise(&potion.name), potion))
                .collect()
        })
    }

    /// The system's gear, less what the GM has written afresh.
    fn gear(&self) -> impl Iterator<Item = &'a Potion> + use<'a> {
        let packs = self.packs;
        self.system.gear.iter().filter(move |gear| !packs.has_own(&gear.name))
    }

    fn gear_named(&self, name: &str) -> Option<&'a Potion> {
        self.system.gear.get(name).filter(|_| !self.packs.has_own(name))
    }

    /// The language of recipe cards and forage sheets. Tables and a brew's working are in English.
    fn language(&self) -> &Language {
        self.world.language()
    }

    fn duration(&self, hours: f64) -> String {
        self.duration_in(Language::english(), hours)
    }

    /// "30 minutes", "4 hours", "20 hours (2.5 days)".
    fn duration_in(&self, language: &Language, hours: f64) -> String {
        let in_hours = say!(language, "hours", count = hours);
        match self.rules.brewing.day.map(|day| hours / day.get()) {
            _ if hours < 1.0 => say!(language, "minutes", count = (hours * MINUTES_AN_HOUR).round()),
            Some(days) if days > 1.0 && (days * 2.0).fract() == 0.0 => {
                format!("{in_hours} ({})", say!(language, "days", count = days))
            }
            _ => in_hours,
        }
    }
}
