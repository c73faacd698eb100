//! The `guild` system: elixirs as methods of one skill, and the secrets that surround them.

mod costs;
pub mod figures;
mod formula;
mod mishap;
mod request;
mod resolve;
mod rolls;
mod ruleset;
mod tables;
#[cfg(test)]
mod tests;

pub use request::{EXAMPLES, Request};

use super::Outcome;
use crate::model::text::{count, signed};
use crate::model::{Money, Packs, Potion, Sort, Thing};
use figures::{GuildRecipe, GuildRules};

/// The `guild` rules, with the figures of some packs.
pub struct Guild<'a> {
    packs: &'a Packs,
    rules: &'a GuildRules,
    /// Listed once, since every ingredient's card looks through them.
    elixirs: Vec<(&'a Potion, &'a GuildRecipe)>,
}

impl<'a> Guild<'a> {
    pub fn new(packs: &'a Packs) -> Self {
        let elixirs = packs.potions.iter().filter_map(|potion| Some((potion, potion.systems.guild.as_ref()?)));
        Self { packs, rules: &packs.rules.guild, elixirs: elixirs.collect() }
    }

    fn money(&self, amount: Money) -> String {
        self.rules.money.show(amount)
    }

    /// Whether a thing is one of the supplies that count towards any elixir.
    fn is_reagent(&self, thing: &Thing) -> bool {
        thing.sort == Sort::Supply && self.rules.supplies.contains_key(&thing.name)
    }

    /// The measures that a search finds.
    fn haul(&self, outcome: Outcome, margin: i32) -> u32 {
        let further = margin.max(0).unsigned_abs() / u32::from(self.rules.gathering.margin);
        if outcome.succeeded() { 1 + further } else { 0 }
    }

    /// Adds the rows that an elixir and its formula share.
    fn standing(&self, thing: Thing, recipe: &GuildRecipe) -> Thing {
        thing
            .fact("Standing", format!("{}; {}", recipe.standing(), recipe.taught_to()))
            .fact("Expertise", count(self.rules.expertise.cost(recipe, false), "point"))
            .fact("Method", recipe.cap.map(|cap| format!("{} at most", signed(cap))).unwrap_or_default())
    }
}

fn formula_name(potion: &Potion) -> String {
    format!("Formula for {}", potion.name)
}
