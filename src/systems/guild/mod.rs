//! The `guild` system: elixirs as methods of one skill, and the secrets that surround them.

mod costs;
mod formula;
mod mishap;
mod request;
mod rolls;
mod tables;
#[cfg(test)]
mod tests;

pub use request::{EXAMPLES, Request};

use super::larder::{self, Fit, Larder};
use super::{Brewable, Gathering, Outcome, Ruleset, Search, THREE_D6, best_use, found};
use crate::model::rules::guild::{GuildRecipe, GuildRules};
use crate::model::text::{capital, count};
use crate::model::{
    Biome, Chart, Currency, Grid, Ingredient, Lot, Money, Packs, Potion, SeededRng, Sort, System, Thing,
};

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
    }
}

impl Larder for Guild<'_> {
    fn dose_cost(&self, potion: &Potion) -> Money {
        potion.systems.guild.as_ref().map_or(Money::ZERO, |recipe| self.rules.materials(recipe))
    }

    fn batch(&self) -> u32 {
        1
    }

    fn fit(&self, thing: &Thing, potion: &Potion) -> Option<Fit> {
        match thing.sort {
            Sort::Ingredient if thing.properties.is_empty() => Some(Fit::General),
            Sort::Ingredient => {
                thing.properties.iter().any(|id| potion.properties.contains(id)).then_some(Fit::Particular)
            }
            Sort::Supply => (!formula::is_formula(thing)).then_some(Fit::General),
            Sort::Potion | Sort::Item => None,
        }
    }

    fn formula_name(&self, potion: &Potion) -> Option<String> {
        Some(formula::name(potion))
    }
}

impl Ruleset for Guild<'_> {
    fn system(&self) -> System {
        System::Guild
    }

    fn summary(&self) -> &str {
        "GURPS"
    }

    fn currency(&self) -> &Currency {
        &self.rules.money
    }

    fn cache_budget(&self) -> Money {
        self.rules.cache_budget
    }

    fn ingredient(&self, entry: &Ingredient, _biome: Option<&Biome>) -> Thing {
        let elixirs = || self.elixirs.iter().map(|(potion, _)| *potion);
        let shares = |potion: &&Potion| potion.properties.iter().any(|id| entry.properties.contains(id));
        let elixir = best_use(&entry.properties, elixirs()).or_else(|| elixirs().find(shares));
        larder::measured(entry, &self.rules.prices)
            .fact("Found", found(entry, self.packs, System::Guild))
            .fact("Goes into", elixir.map_or("", |potion| &potion.name))
    }

    fn potion(&self, entry: &Potion) -> Thing {
        let thing = Thing::from(entry);
        let Some(recipe) = &entry.systems.guild else { return thing };
        let value = entry.value.or(Some(self.rules.week_price * recipe.weeks));
        let thing = Thing { label: "elixir".to_owned(), subtitle: Some(recipe.labour()), value, ..thing };
        self.standing(thing, recipe).fact("Materials", self.money(self.rules.materials(recipe)))
    }

    fn potions(&self) -> Vec<&Potion> {
        self.elixirs.iter().map(|(potion, _)| *potion).collect()
    }

    fn supplies(&self, _biome: Option<&Biome>) -> Vec<Thing> {
        let wares = self.rules.supplies.iter();
        let reagents = wares.map(|(name, ware)| ware.thing(name, "reagent").fact("Goes into", "any elixir"));
        let elixirs = self.elixirs.iter().enumerate();
        reagents.chain(elixirs.map(|(index, (potion, recipe))| self.formula(index, potion, recipe))).collect()
    }

    fn handful(&self, thing: &Thing) -> u32 {
        if formula::is_formula(thing) { 1 } else { larder::handful(thing) }
    }

    fn recipe(&self, stock: &[Thing], rng: &mut SeededRng) -> Option<Vec<Lot>> {
        self.one_dose(stock, rng)
    }

    fn brewable(&self, lots: &[Lot], barred: &[&Potion]) -> Vec<Brewable> {
        self.batches(lots, barred)
    }

    fn without_makings(&self, stock: Vec<Thing>, potions: &[&Potion]) -> Vec<Thing> {
        self.purged(stock, potions)
    }

    fn gathering(&self, _biome: &Biome) -> Gathering {
        let gathering = &self.rules.gathering;
        let rule = format!(
            "{} and a Naturalist roll. A success finds one measure, and another for every {} of margin.",
            capital(&gathering.time),
            count(gathering.margin, "point")
        );
        let materials =
            format!("A dose uses {} of materials for each week of brewing.", self.money(self.rules.week_cost));
        let notes = [
            ("Materials", materials.as_str()),
            ("Finds", "A find counts at its price towards any elixir with which it shares a property."),
            ("Reagents", "Bought reagents count towards any elixir, and make up what is short."),
        ];
        let notes = notes.map(|(label, note)| (label.to_owned(), note.to_owned())).into();
        Gathering { rule, notes, tables: Vec::new() }
    }

    fn search(&self, skill: Option<i32>, rng: &mut SeededRng) -> Search {
        let skill = skill.unwrap_or(self.rules.gathering.skill.into());
        let roll = THREE_D6.roll(rng);
        let quantity = self.haul(self.packs.rules.three_d6.outcome(skill, roll), skill.saturating_sub(roll));
        Search { skill: format!("Naturalist {skill}"), roll, quantity }
    }

    fn tables(&self) -> Vec<(String, Grid)> {
        self.rule_tables()
    }

    fn chart(&self) -> Chart {
        self.packs.rules.three_d6.chart("The odds of a brew", "By method level, less the elixir's penalty.", 8..=17)
    }

    fn record_columns(&self) -> &'static [&'static str] {
        &["Elixir", "Level", "Expert", "Begun", "Due", "Result"]
    }
}
