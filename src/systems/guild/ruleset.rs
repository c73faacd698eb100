//! What the handouts ask of the `guild` system.

use super::{Guild, formula_name};
use crate::model::text::{capital, count};
use crate::model::{Biome, Chart, Grid, Ingredient, Lot, Money, Potion, SeededRng, Sort, System, Thing};
use crate::systems::value_brewing::{self, Fit, ValueBrewing};
use crate::systems::{Brewable, Gathering, Profile, Ruleset, Search, THREE_D6, best_use, found};

impl ValueBrewing for Guild<'_> {
    fn dose_cost(&self, potion: &Potion) -> Money {
        potion.systems.guild.as_ref().map_or(Money::ZERO, |recipe| self.rules.materials(recipe))
    }

    fn batch_size(&self) -> u32 {
        1
    }

    fn fit(&self, thing: &Thing, potion: &Potion) -> Option<Fit> {
        match thing.sort {
            Sort::Ingredient if thing.properties.is_empty() => Some(Fit::General),
            Sort::Ingredient => {
                thing.properties.iter().any(|id| potion.properties.contains(id)).then_some(Fit::Particular)
            }
            Sort::Supply => self.is_reagent(thing).then_some(Fit::General),
            Sort::Potion | Sort::Item => None,
        }
    }

    fn formula_name(&self, potion: &Potion) -> Option<String> {
        Some(formula_name(potion))
    }
}

impl Ruleset for Guild<'_> {
    fn profile(&self) -> Profile<'_> {
        Profile {
            system: System::Guild,
            summary: "GURPS",
            currency: &self.rules.money,
            cache_budget: self.rules.cache_budget,
            record_columns: &["Elixir", "Level", "Expert", "Begun", "Due", "Result"],
            blanks: &["Name", "Good for", "Worth", "Effect"],
        }
    }

    fn mark(&self, thing: &mut Thing) {
        let general = self.is_reagent(thing) || (thing.sort == Sort::Ingredient && thing.properties.is_empty());
        thing.tags = Vec::from_iter(general.then(|| "any elixir".to_owned()));
    }

    fn ingredient(&self, entry: &Ingredient, _biome: Option<&Biome>) -> Thing {
        let elixirs = || self.elixirs.iter().map(|(potion, _)| *potion);
        let shares = |potion: &&Potion| potion.properties.iter().any(|id| entry.properties.contains(id));
        let elixir = best_use(&entry.properties, elixirs()).or_else(|| elixirs().find(shares));
        self.marked(value_brewing::measured(entry, &self.rules.prices))
            .fact("Found", found(entry, self.packs))
            .fact("Goes into", elixir.map_or("", |potion| &potion.name))
    }

    fn potion(&self, entry: &Potion) -> Thing {
        let thing = self.marked(entry.into());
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
        let formulae = elixirs.map(|(index, (potion, recipe))| self.formula(index, potion, recipe));
        reagents.chain(formulae).map(|thing| self.marked(thing)).collect()
    }

    fn handful(&self, thing: &Thing) -> u32 {
        if thing.sort == Sort::Supply && !self.is_reagent(thing) { 1 } else { value_brewing::handful(thing) }
    }

    fn recipe(&self, stock: &[Thing], rng: &mut SeededRng) -> Option<Vec<Lot>> {
        self.one_dose(stock, rng)
    }

    fn brewable(&self, lots: &[Lot], barred: &[&Potion]) -> Vec<Brewable> {
        self.batches(lots, barred)
    }

    fn without_makings(&self, stock: Vec<Thing>, potions: &[&Potion]) -> Vec<Thing> {
        self.stock_without(stock, potions)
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
        Gathering::new(rule, notes.map(|(label, note)| (label, note.to_owned())))
    }

    fn search(&self, _: &Biome, skill: Option<i32>, rng: &mut SeededRng) -> Search {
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
}
