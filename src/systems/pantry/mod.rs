//! The `pantry` system: forage by the ounce, butcher by the pound, and brew by the dollar.

mod arithmetic;
mod brew;
pub mod figures;
mod gather;
mod keep;
mod loot;
mod pot;
mod request;
mod resolve;
mod ruleset;
mod tables;
#[cfg(test)]
mod tests;
mod things;

pub use request::{EXAMPLES, Request};

use crate::model::{Money, Packs, Potion};
use figures::PantryRules;

/// The rules, over one set of packs.
pub struct Pantry<'a> {
    packs: &'a Packs,
    rules: &'a PantryRules,
    potions: Vec<&'a Potion>,
}

impl<'a> Pantry<'a> {
    pub fn new(packs: &'a Packs) -> Self {
        let rules = &packs.rules.pantry;
        // A price and a property are all that a recipe needs, but other built-in potions are not priced in dollars.
        let potions = packs
            .potions
            .listings()
            .filter(|listed| listed.entry.systems.pantry.as_ref().map_or(!listed.builtin, |recipe| !recipe.left_out))
            .map(|listed| &listed.entry)
            .filter(|potion| rules.materials(potion).is_some() && !potion.properties.is_empty())
            .collect();
        Self { packs, rules, potions }
    }

    /// To the cent, unless that would show something as nothing.
    fn money(&self, amount: Money) -> String {
        let cents = (amount.get() * 100.0).round();
        self.rules.money.show(if cents > 0.0 { Money::new(cents / 100.0) } else { amount })
    }
}
