//! What every handout asks of a rule system.

use crate::model::{
    Biome, Chart, Currency, Facts, Grid, Ingredient, Kind, Lot, Money, Potion, SeededRng, System, Thing,
};

/// One system's answers. Each is a pure function of the packs and the dice handed in.
pub trait Ruleset: Sync {
    fn system(&self) -> System;

    /// Which games it is for, in a few words.
    fn summary(&self) -> &str;

    fn currency(&self) -> &Currency;

    /// What one cache holds when no `--budget` is given.
    fn cache_budget(&self) -> Money;

    /// Whether ingredients of this kind are gathered and found as loot.
    fn uses(&self, _kind: Option<Kind>) -> bool {
        true
    }

    /// An ingredient with this system's unit, price and card rows, as found in `biome` or else in its first home.
    fn ingredient(&self, entry: &Ingredient, biome: Option<&Biome>) -> Thing;

    /// Any potion, with this system's label, price and card rows where it has the figures for them.
    fn potion(&self, entry: &Potion) -> Thing;

    /// The potions that can be brewed and found under this system.
    fn potions(&self) -> Vec<&Potion>;

    /// A potion as it turns up in a cache. The name stays the same.
    fn potion_found(&self, entry: &Potion, _chance: &mut SeededRng) -> Thing {
        self.potion(entry)
    }

    /// Loot that only this system has, each with a price: essences, monster parts, kit stock, formulae.
    fn supplies(&self, biome: Option<&Biome>) -> Vec<Thing>;

    /// The most of a thing that looks natural in one cache.
    fn handful(&self, thing: &Thing) -> u32;

    /// Whole amounts of things from `stock` that make one brew, with little to spare; none if it holds no recipe.
    fn recipe(&self, stock: &[Thing], rng: &mut SeededRng) -> Option<Vec<Lot>>;

    /// What `lots` can brew all at once, so that no unit counts twice. No brew is one of the `barred` potions.
    fn brewable(&self, lots: &[Lot], barred: &[&Potion]) -> Vec<Brewable>;

    /// `stock` less the makings of these potions.
    fn without_makings(&self, stock: Vec<Thing>, potions: &[&Potion]) -> Vec<Thing>;

    /// How foraging works here, for the forage sheet.
    fn gathering(&self, biome: &Biome) -> Gathering;

    /// One search of a journey, by someone of this skill or else an ordinary one.
    fn search(&self, skill: Option<i32>, rng: &mut SeededRng) -> Search;

    /// The rule tables by key, such as `essences`, for booklets and `philtre table`.
    fn tables(&self) -> Vec<(String, Grid)>;

    /// The odds of a brew at a glance.
    fn chart(&self) -> Chart;

    /// The column headings of a booklet's record sheet.
    fn record_columns(&self) -> &'static [&'static str];
}

/// One thing that can be brewed, and from what.
#[derive(Debug, Clone, PartialEq)]
pub struct Brewable {
    /// A phrase to follow "can brew": `a booster`, `3 doses of Knitbone Salve`.
    pub name: String,
    /// The lots that it uses up, by index, and how much of each.
    pub uses: Vec<(usize, f64)>,
}

/// The rules on a forage sheet.
#[derive(Debug, Clone, PartialEq)]
pub struct Gathering {
    /// One line under the title: what to roll, and what it yields.
    pub rule: String,
    /// Two to four short reminders for the foot of the sheet.
    pub notes: Facts,
    /// Further tables, such as the monsters to harvest.
    pub tables: Vec<Grid>,
}

/// A search, already rolled.
#[derive(Debug, Clone, PartialEq)]
pub struct Search {
    /// The skill that was rolled against, such as `INT 12`.
    pub skill: String,
    /// What the dice showed.
    pub roll: i32,
    /// Units found; none on a failure.
    pub quantity: u32,
}
