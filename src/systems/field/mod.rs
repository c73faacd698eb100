//! The `field` system: two classes of ingredient and a metallic essence, boiled in camp.

mod brew;
mod chores;
mod request;
mod stock;
mod tables;
#[cfg(test)]
mod tests;

use indexmap::IndexMap;

pub use request::{EXAMPLES, Request};

use super::{Brewable, Gathering, Ruleset, Search, found};
use crate::model::rules::Ware;
use crate::model::rules::field::{Essence, FieldRules, Pairing};
use crate::model::text::{capital, fold, signed, spelled};
use crate::model::{
    Biome, Category, Chart, Class, Currency, Dice, Fraction, Grid, Ingredient, Kind, Lot, Money, Packs, Potion, Rarity,
    SeededRng, Sort, System, Thing,
};

/// Rolled at or under INT.
const D20: Dice = Dice::new(1, 20);

/// The rules, and the charts that the packs' potions fill.
pub struct Field<'a> {
    packs: &'a Packs,
    rules: &'a FieldRules,
    /// Each category's potions by name, in the order of the faces of its die.
    charts: IndexMap<Category, IndexMap<&'a str, &'a Potion>>,
}

impl<'a> Field<'a> {
    pub fn new(packs: &'a Packs) -> Self {
        let chart = |category: Category| {
            let potions = packs.potions.iter().filter(|potion| potion.category == Some(category));
            (category, potions.map(|potion| (potion.name.as_str(), potion)).collect())
        };
        Self { packs, rules: &packs.rules.field, charts: Category::ALL.iter().copied().map(chart).collect() }
    }

    fn chart_of(&self, category: Category) -> Vec<&'a Potion> {
        self.charts.get(&category).into_iter().flat_map(IndexMap::values).copied().collect()
    }

    /// The categories that can be brewed.
    fn in_play(&self, all_pairs: bool) -> impl Iterator<Item = (Category, &'a Pairing)> + use<'a> {
        let all_pairs = all_pairs || self.rules.all_pairs;
        let pairings = self.rules.categories.iter().map(|(&category, pairing)| (category, pairing));
        pairings.filter(move |(_, pairing)| all_pairs || !pairing.optional)
    }

    /// The essence that a name such as `tin` or `Tin Essence` stands for.
    fn essence(&self, name: &str) -> Option<(&'a str, &'a Essence)> {
        let name = fold(name);
        let wanted = name.strip_suffix(" essence").unwrap_or(&name);
        self.rules
            .essences
            .iter()
            .map(|(metal, essence)| (metal.as_str(), essence))
            .find(|(metal, _)| fold(metal) == wanted)
    }

    /// The essence that a thing is a vial of. An ingredient that is only named for a metal is none.
    fn essence_in(&self, thing: &Thing) -> Option<(&'a str, &'a Essence)> {
        self.essence(&thing.name).filter(|_| fold(&thing.name).ends_with(" essence"))
    }

    /// The class that a thing is a sample of.
    fn class_of(&self, thing: &Thing) -> Option<Class> {
        thing.kind.filter(|_| thing.sort == Sort::Ingredient && self.essence_in(thing).is_none()).map(Kind::class)
    }

    fn slots(&self, samples: u64) -> u64 {
        samples.div_ceil(self.rules.samples_per_slot.max(1).into())
    }

    /// The chance that one given entry of a chart is on offer.
    fn offer_chance(&self, entries: usize, samples: u32) -> Fraction {
        if samples >= self.rules.samples_to_choose {
            return Fraction::ALWAYS;
        }
        let miss = Fraction::new(1, entries as u64).complement();
        (0..samples).fold(Fraction::ALWAYS, |all, _| all * miss).complement()
    }
}

/// The die with a face for each of so many rows.
fn die(rows: usize) -> Dice {
    Dice::new(1, rows as u32)
}

fn int_chance(int: i32) -> Fraction {
    Fraction::new(int.clamp(0, D20.span().to).unsigned_abs().into(), D20.sides().into())
}

/// "tin essence, saves at +1".
fn strength(metal: &str, essence: &Essence) -> String {
    match essence.save_modifier {
        0 => format!("{metal} essence, saves unmodified"),
        modifier => format!("{metal} essence, saves at {}", signed(modifier)),
    }
}

fn vial(metal: &str, essence: &Essence) -> Thing {
    let Essence { save_modifier, price, rarity, appearance, description, drawing } = essence.clone();
    let ware = Ware { value: price, unit: "vial".to_owned(), rarity, appearance, description, drawing };
    ware.thing(&format!("{} Essence", capital(metal)), "essence")
        .fact("Saves", format!("{} against the brew", signed(save_modifier)))
}

impl Ruleset for Field<'_> {
    fn system(&self) -> System {
        System::Field
    }

    fn summary(&self) -> &str {
        "old-school games (B/X, GLOG)"
    }

    fn currency(&self) -> &Currency {
        &self.rules.money
    }

    fn cache_budget(&self) -> Money {
        self.rules.cache_budget
    }

    fn ingredient(&self, entry: &Ingredient, _: Option<&Biome>) -> Thing {
        let extraordinary = entry.rarity >= Some(self.rules.extraordinary_rarity);
        Thing {
            value: entry.value.or(Some(self.rules.sample_prices.of(entry.rarity))),
            unit: entry.unit.clone().unwrap_or_else(|| "sample".to_owned()),
            ..entry.into()
        }
        .fact("Found", found(entry, self.packs, System::Field))
        .fact("Source", if extraordinary { "extraordinary" } else { "" })
    }

    fn potion(&self, entry: &Potion) -> Thing {
        let Some(category) = entry.category else { return entry.into() };
        let pairing =
            self.rules.categories.get(&category).map(|pairing| {
                pairing.sum() + if pairing.optional && !self.rules.all_pairs { " (optional)" } else { "" }
            });
        Thing {
            label: format!("{category} · potion"),
            value: entry.value.or(Some(self.rules.potion_prices.of(entry.rarity))),
            ..entry.into()
        }
        .fact("Brewed of", pairing.unwrap_or_default())
    }

    fn potions(&self) -> Vec<&Potion> {
        Category::ALL.iter().flat_map(|&category| self.chart_of(category)).collect()
    }

    fn potion_found(&self, entry: &Potion, rng: &mut SeededRng) -> Thing {
        let mut thing = self.potion(entry);
        let Some(pairing) = entry.category.and_then(|category| self.rules.categories.get(&category)) else {
            return thing;
        };
        // Nobody sells a concoction for less than the essence in it.
        let essences: Vec<_> =
            self.rules.essences.iter().filter(|(_, essence)| essence.price <= thing.price()).collect();
        thing.subtitle = rng.pick(&essences).map(|(metal, essence)| strength(metal, essence));
        let tainted = self.rules.tainted_one_in > 0 && rng.die(self.rules.tainted_one_in) == 1;
        match rng.pick(&pairing.side_effects).filter(|_| tainted) {
            Some(side_effect) => brew::with_side_effect(thing, side_effect),
            None => thing,
        }
    }

    fn supplies(&self, _: Option<&Biome>) -> Vec<Thing> {
        let essences = self.rules.essences.iter().map(|(metal, essence)| vial(metal, essence));
        essences.chain(self.rules.supplies.iter().map(|(name, ware)| ware.thing(name, "gear"))).collect()
    }

    fn handful(&self, thing: &Thing) -> u32 {
        match (thing.sort, thing.rarity.unwrap_or(Rarity::Common)) {
            (Sort::Supply, _) if self.essence_in(thing).is_none() => 1,
            (Sort::Ingredient, Rarity::Common) => 6,
            (Sort::Ingredient, Rarity::Uncommon) | (Sort::Supply, Rarity::Common) => 3,
            (Sort::Ingredient, Rarity::Rare) | (Sort::Supply, Rarity::Uncommon) | (Sort::Potion, Rarity::Common) => 2,
            _ => 1,
        }
    }

    fn recipe(&self, stock: &[Thing], rng: &mut SeededRng) -> Option<Vec<Lot>> {
        self.makings(stock, rng)
    }

    fn brewable(&self, lots: &[Lot], barred: &[&Potion]) -> Vec<Brewable> {
        self.share_out(lots, barred, false)
    }

    fn without_makings(&self, stock: Vec<Thing>, potions: &[&Potion]) -> Vec<Thing> {
        let dropped = self.classes_to_drop(&stock, potions);
        stock.into_iter().filter(|thing| self.class_of(thing).is_none_or(|class| !dropped.contains(&class))).collect()
    }

    fn gathering(&self, _: &Biome) -> Gathering {
        let rules = self.rules;
        let pairs = self.in_play(false).map(|(category, pairing)| format!("{category}: {}", pairing.sum()));
        let notes = [
            ("Carrying", format!("{} to a slot.", capital(&spelled(rules.samples_per_slot, "sample")))),
            ("Brewing", format!("Two classes, a vial of essence and {} at the boil.", rules.times.brewing)),
            ("Pairs", capital(&pairs.collect::<Vec<_>>().join("; ")) + "."),
        ];
        Gathering {
            rule: format!(
                "{} and a {D20} at or under INT for each sample. Try again at will.",
                capital(&rules.times.gathering)
            ),
            notes: notes.into_iter().map(|(label, note)| (label.to_owned(), note)).collect(),
            tables: Vec::new(),
        }
    }

    fn search(&self, skill: Option<i32>, rng: &mut SeededRng) -> Search {
        let (int, roll) = (skill.unwrap_or(self.rules.ordinary_int), D20.roll(rng));
        Search { skill: format!("INT {int}"), roll, quantity: (roll <= int).into() }
    }

    fn tables(&self) -> Vec<(String, Grid)> {
        self.all_tables()
    }

    fn chart(&self) -> Chart {
        self.odds_chart()
    }

    fn record_columns(&self) -> &'static [&'static str] {
        &["Samples", "Essence", "Concoction", "Side effect", "Carried by"]
    }
}
