//! The `pantry` system: forage by the ounce, butcher by the pound, and brew by the dollar.

mod brew;
mod figures;
mod gather;
mod keep;
mod loot;
mod pot;
mod request;
mod tables;
#[cfg(test)]
mod tests;
mod things;

pub use request::{EXAMPLES, Request};

use super::{Brewable, Gathering, Ruleset, Search, THREE_D6};
use crate::model::rules::pantry::PantryRules;
use crate::model::text::signed;
use crate::model::{
    Biome, Chart, Currency, Grid, Ingredient, Lot, Money, Packs, Potion, SeededRng, Sort, System, Thing,
};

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

impl Ruleset for Pantry<'_> {
    fn system(&self) -> System {
        System::Pantry
    }

    fn summary(&self) -> &str {
        "GURPS Dungeon Fantasy"
    }

    fn currency(&self) -> &Currency {
        &self.rules.money
    }

    fn cache_budget(&self) -> Money {
        self.rules.loot.budget
    }

    fn ingredient(&self, entry: &Ingredient, biome: Option<&Biome>) -> Thing {
        self.forage_card(entry, biome)
    }

    fn potion(&self, entry: &Potion) -> Thing {
        self.potion_card(entry)
    }

    fn potions(&self) -> Vec<&Potion> {
        self.potions.clone()
    }

    fn supplies(&self, biome: Option<&Biome>) -> Vec<Thing> {
        let parts = self.monsters(biome).flat_map(|monster| monster.parts.iter().map(move |part| (monster, part)));
        parts.map(|(monster, part)| self.part_card(monster, part)).filter(|thing| thing.price() > Money::ZERO).collect()
    }

    fn handful(&self, thing: &Thing) -> u32 {
        let loot = &self.rules.loot;
        let most = match thing.sort {
            Sort::Potion => loot.doses,
            _ if figures::in_pounds(thing) => loot.pounds,
            _ => loot.ounces,
        };
        let affordable = loot.budget.get() / thing.price().get();
        (affordable.min(most.into()) as u32).max(1)
    }

    fn recipe(&self, stock: &[Thing], rng: &mut SeededRng) -> Option<Vec<Lot>> {
        self.one_dose(stock, rng)
    }

    fn brewable(&self, lots: &[Lot], barred: &[&Potion]) -> Vec<Brewable> {
        self.batches(lots, barred)
    }

    fn without_makings(&self, mut stock: Vec<Thing>, potions: &[&Potion]) -> Vec<Thing> {
        let serves = |thing: &Thing, potion: &Potion| self.rules.relevance.of(self.suggest(thing, potion)) > 0.0;
        stock.retain(|thing| thing.sort == Sort::Potion || !potions.iter().any(|potion| serves(thing, potion)));
        stock
    }

    fn gathering(&self, biome: &Biome) -> Gathering {
        self.forage_sheet(biome)
    }

    fn search(&self, skill: Option<i32>, rng: &mut SeededRng) -> Search {
        let skill = skill.unwrap_or(self.rules.foraging.usual_skill.into());
        let roll = THREE_D6.roll(rng);
        let outcome = self.packs.rules.three_d6.outcome(skill, roll);
        let quantity = self.rules.points(outcome, skill.saturating_sub(roll));
        Search { skill: format!("{} {skill}", self.rules.skills.take_forage), roll, quantity }
    }

    fn tables(&self) -> Vec<(String, Grid)> {
        self.rule_tables()
    }

    fn chart(&self) -> Chart {
        let kit = signed(self.rules.brewing.kit);
        let note = format!("By effective skill: after the kit ({kit}) and the penalty for value.");
        self.packs.rules.three_d6.chart("The odds of a brew", &note, 7..=16)
    }

    fn record_columns(&self) -> &'static [&'static str] {
        &["Ingredient", "Good for", "Weight", "Value", "Tended or dried"]
    }
}
