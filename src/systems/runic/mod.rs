//! The `runic` system: runes, ranks and a d100.

mod brew;
mod errands;
mod plan;
mod recipe;
mod request;
mod roll;
mod tables;
#[cfg(test)]
mod tests;

pub use request::{EXAMPLES, Request};

use super::larder::{self, Fit, Larder};
use super::{Brewable, Gathering, Ruleset, Search, found};
use crate::model::rules::Ware;
use crate::model::rules::runic::{Requirement, Rune, RunicRecipe, RunicRules};
use crate::model::text::{capital, commas, count};
use crate::model::{
    Biome, Chart, Currency, Grid, Ingredient, Lot, Money, Packs, Potion, SeededRng, Sort, System, Thing,
};
use recipe::named;
use roll::{D100, Grade};

/// The `runic` rules, with the figures of some packs.
pub struct Runic<'a> {
    packs: &'a Packs,
    rules: &'a RunicRules,
}

impl<'a> Runic<'a> {
    pub fn new(packs: &'a Packs) -> Self {
        Self { packs, rules: &packs.rules.runic }
    }

    fn alchemicals(&self) -> impl Iterator<Item = (&'a Potion, &'a RunicRecipe)> + use<'a> {
        self.packs.potions.iter().filter_map(|potion| Some((potion, potion.systems.runic.as_ref()?)))
    }

    fn silver(&self, amount: Money) -> String {
        self.rules.money.show(amount)
    }

    fn is_rare(&self, thing: &Thing) -> bool {
        thing.sort != Sort::Potion && thing.rarity >= Some(self.rules.rare.rarity)
    }

    /// The whole units of rare ingredients among `lots`.
    fn rare_units(&self, lots: &[Lot]) -> u32 {
        lots.iter().filter(|lot| self.is_rare(&lot.thing)).map(|lot| lot.quantity.floor()).sum::<f64>() as u32
    }

    /// The runes that an ingredient's properties give it.
    fn runes_of(&self, thing: &Thing) -> Vec<Rune> {
        let runes = self.rules.runes.iter();
        let borne = runes.filter(|(_, lore)| lore.properties.iter().any(|id| thing.properties.contains(id)));
        borne.map(|(&rune, _)| rune).collect()
    }

    fn rare_uses(&self) -> String {
        format!("+{}% once, or a safeguard", self.rules.rare.bonus)
    }

    /// The measures that a search finds.
    fn haul(&self, grade: Grade) -> u32 {
        let gathering = &self.rules.gathering;
        u32::from(match grade {
            Grade::Critical => gathering.critical,
            Grade::Special => gathering.special,
            Grade::Success => gathering.success,
            Grade::Failure | Grade::Fumble => 0,
        })
    }
}

impl Larder for Runic<'_> {
    fn dose_cost(&self, potion: &Potion) -> Money {
        potion.systems.runic.as_ref().map_or(Money::ZERO, |recipe| self.rules.dose_cost(recipe))
    }

    fn batch(&self) -> u32 {
        self.rules.doses.span().to.unsigned_abs()
    }

    fn fit(&self, thing: &Thing, potion: &Potion) -> Option<Fit> {
        let recipe = potion.systems.runic.as_ref()?;
        if thing.sort == Sort::Potion || self.is_rare(thing) {
            None
        } else if thing.properties.is_empty() {
            Some(Fit::General)
        } else {
            let lore = recipe.all_runes().filter_map(|rune| self.rules.runes.get(rune));
            lore.flat_map(|lore| &lore.properties).any(|id| thing.properties.contains(id)).then_some(Fit::Particular)
        }
    }

    fn requirement<'p>(&self, potion: &'p Potion) -> Option<&'p Requirement> {
        potion.systems.runic.as_ref()?.needs.as_ref()
    }
}

impl Ruleset for Runic<'_> {
    fn system(&self) -> System {
        System::Runic
    }

    fn summary(&self) -> &str {
        "RuneQuest and other d100 games"
    }

    fn currency(&self) -> &Currency {
        &self.rules.money
    }

    fn cache_budget(&self) -> Money {
        self.rules.cache_budget
    }

    fn ingredient(&self, entry: &Ingredient, _biome: Option<&Biome>) -> Thing {
        let thing = larder::measured(entry, &self.rules.prices);
        let runes = self.runes_of(&thing);
        let plural = runes.len() > 1;
        let rare = if self.is_rare(&thing) { self.rare_uses() } else { String::new() };
        thing
            .fact("Found", found(entry, self.packs, System::Runic))
            .fact(if plural { "Runes" } else { "Rune" }, commas(named(&runes)))
            .fact("Rare", rare)
    }

    fn potion(&self, entry: &Potion) -> Thing {
        let thing = Thing::from(entry);
        let Some(recipe) = &entry.systems.runic else { return thing };
        let brewing = format!("{}%; {} a dose", self.rules.skill_for(recipe), self.silver(self.dose_cost(entry)));
        Thing {
            label: "alchemical".to_owned(),
            subtitle: Some(format!("rank {}; lasts {}", recipe.rank, self.rules.duration(recipe))),
            value: Some(self.rules.price(entry, recipe)),
            ..thing
        }
        .fact("Runes", self.rules.rune_words(recipe))
        .fact("To brew", brewing)
        .fact("Needs", recipe.needs.as_ref().map(Requirement::words).unwrap_or_default())
    }

    fn potions(&self) -> Vec<&Potion> {
        self.alchemicals().map(|(potion, _)| potion).collect()
    }

    fn supplies(&self, _biome: Option<&Biome>) -> Vec<Thing> {
        let supply = |(name, ware): (&String, &Ware)| {
            if ware.rarity < Some(self.rules.rare.rarity) {
                let ranks = count(larder::portions(ware.value, self.rules.rank_cost), "rank");
                return ware.thing(name, "kit stock").fact("Stock", format!("{ranks} of any recipe"));
            }
            let users = self.alchemicals().filter(|(_, recipe)| recipe.needs.iter().any(|need| need.name == *name));
            ware.thing(name, "rare ingredient")
                .fact("Needed for", commas(users.map(|(potion, _)| &potion.name)))
                .fact("Rare", self.rare_uses())
        };
        self.rules.supplies.iter().map(supply).collect()
    }

    fn handful(&self, thing: &Thing) -> u32 {
        larder::handful(thing)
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
        let RunicRules { gathering, rare, .. } = self.rules;
        let rule = format!(
            "{} and an Alchemy roll. A success finds {}, a special {} and a critical {}.",
            capital(&gathering.time),
            count(gathering.success, "measure"),
            gathering.special,
            gathering.critical,
        );
        let stock = format!(
            "An ordinary find counts at its price towards recipes of its runes. A dose uses {} a rank.",
            self.silver(self.rules.rank_cost)
        );
        let rare = format!(
            "Each adds {}% and one rank to a brew, or cancels the losses of a failure. Choose before rolling.",
            rare.bonus
        );
        let room = format!(
            "A kit holds {} of stock, and a laboratory {}.",
            self.silver(self.rules.kit_stock),
            self.silver(self.rules.lab_stock)
        );
        let notes = [("Stock", stock), ("Rare finds", rare), ("Room", room)];
        Gathering { rule, notes: notes.map(|(label, note)| (label.to_owned(), note)).into(), tables: Vec::new() }
    }

    fn search(&self, skill: Option<i32>, rng: &mut SeededRng) -> Search {
        let skill = skill.unwrap_or(self.rules.gathering.skill.into());
        let roll = D100.roll(rng);
        Search { skill: format!("Alchemy {skill}%"), roll, quantity: self.haul(self.rules.roll.grade(skill, roll)) }
    }

    fn tables(&self) -> Vec<(String, Grid)> {
        self.rule_tables()
    }

    fn chart(&self) -> Chart {
        let bar = |skill: u32| {
            let odds = self.rules.roll.odds(skill as i32);
            (format!("{skill}%"), odds.into_iter().map(|(_, chance)| chance).collect())
        };
        Chart {
            title: "The odds of a brew".to_owned(),
            note: format!("By skill, counting {}% for each rare ingredient.", self.rules.rare.bonus),
            axis: "skill".to_owned(),
            outcomes: Grade::ALL.iter().map(Grade::to_string).collect(),
            bars: (40..=120).step_by(10).map(bar).collect(),
        }
    }

    fn record_columns(&self) -> &'static [&'static str] {
        &["Alchemical", "Rank", "Lasts", "Doses", "Stock left"]
    }
}
