//! What every handout asks of a rule system.

use crate::language::Language;
use crate::model::{
    Batch, Biome, Chart, Currency, Facts, Grid, Ingredient, Kind, Lot, Money, Potion, Rarity, Region, SeededRng,
    System, Thing,
};
use crate::problem::Problem;

/// What a system says of itself.
#[derive(Debug, Clone)]
pub struct Profile<'a> {
    pub system: System,
    /// Which games it is for, in a few words.
    pub summary: &'a str,
    pub currency: &'a Currency,
    /// What one cache holds when no `--budget` is given.
    pub cache_budget: Money,
    /// The column headings of a booklet's record sheet.
    pub record_columns: &'static [&'static str],
    /// The lines of a player's card. Every card has the same, so that they give nothing away.
    pub blanks: &'static [&'static str],
}

/// Where a system's game is played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    /// With seasons and the usual scenery, and gases only where a biome has them.
    Land,
    /// With gases everywhere, no seasons, and only the scenery that names the system.
    Space,
}

/// What a system can ask of the world that it is played in.
pub trait GameWorld: Sync {
    /// All that can be gathered there.
    fn growing(&self) -> Vec<&Ingredient>;

    /// A written ingredient, or one that the naming scheme can make.
    fn ingredient(&self, name: &str) -> Option<Ingredient>;

    /// The language of the sentences on recipe cards and forage sheets.
    fn language(&self) -> &Language;
}

/// The loot that suits a party of some level.
#[derive(Debug, Clone, Copy)]
pub struct Level {
    pub cache_budget: Money,
    pub rarest: Option<Rarity>,
    /// The share of it that is coin.
    pub coin: f64,
}

impl Level {
    pub fn unknown_to(system: System) -> Problem {
        Problem::new(format!("the system `{system}` has no levels")).hint("say what the loot is worth with --budget")
    }
}

/// One system's answers. Each is a pure function of the packs and the dice handed in.
pub trait Ruleset: Sync {
    fn profile(&self) -> Profile<'_>;

    fn system(&self) -> System {
        self.profile().system
    }

    fn summary(&self) -> &str {
        self.profile().summary
    }

    fn currency(&self) -> &Currency {
        self.profile().currency
    }

    fn cache_budget(&self) -> Money {
        self.profile().cache_budget
    }

    fn record_columns(&self) -> &'static [&'static str] {
        self.profile().record_columns
    }

    fn setting(&self) -> Setting {
        Setting::Land
    }

    /// What a biome is called on this system's sheets.
    fn region<'b>(&self, biome: &'b Biome) -> Region<'b> {
        biome.region()
    }

    /// Whether an amount in ounces or pounds is priced by its weight, whichever way it is written.
    fn prices_by_weight(&self) -> bool {
        false
    }

    /// Sets the `tags` and `brief` that these rules need of a thing, from what it says of itself.
    fn mark(&self, _thing: &mut Thing) {}

    /// A thing with all that the sheets and a player's card need. Every thing that a system makes passes through here.
    fn marked(&self, mut thing: Thing) -> Thing {
        thing.blanks = self.profile().blanks.iter().map(|&label| label.to_owned()).collect();
        self.mark(&mut thing);
        thing
    }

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

    /// Whether a potion of the GM's own that cannot be brewed here may still turn up as loot.
    fn admits(&self, _potion: &Potion) -> bool {
        true
    }

    /// The ingredients that a potion's recipe names and the world must have, and what such a thing is called.
    fn named_makings<'p>(&self, _potion: &'p Potion) -> Vec<(&'static str, &'p str)> {
        Vec::new()
    }

    /// A potion as it turns up in a cache. The name stays the same.
    fn potion_found(&self, entry: &Potion, _rng: &mut SeededRng) -> Thing {
        self.potion(entry)
    }

    /// Loot that only this system has, each with a price: essences, monster parts, kit stock, formulae.
    fn supplies(&self, biome: Option<&Biome>) -> Vec<Thing>;

    /// The most of a thing that looks natural in one cache.
    fn handful(&self, thing: &Thing) -> u32;

    /// The least settlement whose shops have a thing, or `nowhere`, if the rules say.
    fn sold_in(&self, _thing: &Thing) -> Option<&str> {
        None
    }

    /// The share of its price that a thing sells for, if the rules say.
    fn resale(&self) -> Option<f64> {
        None
    }

    fn level(&self, _level: u32) -> Result<Level, Problem> {
        Err(Level::unknown_to(self.system()))
    }

    /// The share of a dungeon's goods that is set aside for the dearest potions that it can pay for.
    fn prize_share(&self) -> f64 {
        0.0
    }

    /// Whether anything can be brewed, so that a dungeon should hold some makings.
    fn has_recipes(&self) -> bool {
        true
    }

    /// Whole amounts of things from `stock` that make one brew, with little to spare; none if it holds no recipe.
    fn recipe(&self, stock: &[Thing], rng: &mut SeededRng) -> Option<Vec<Lot>>;

    /// What `lots` can brew all at once, so that no unit counts twice. No brew is one of the `barred` potions.
    fn brewable(&self, lots: &[Lot], barred: &[&Potion]) -> Vec<Brewable>;

    /// `stock` less the makings of these potions.
    fn without_makings(&self, stock: Vec<Thing>, potions: &[&Potion]) -> Vec<Thing>;

    /// How foraging works here, for the forage sheet.
    fn gathering(&self, biome: &Biome) -> Gathering;

    /// One search of a journey, by someone of this skill or else an ordinary one.
    fn search(&self, biome: &Biome, skill: Option<i32>, rng: &mut SeededRng) -> Search;

    /// The rule tables by key, such as `essences`, for booklets and `philtre table`.
    fn tables(&self) -> Vec<(String, Grid)>;

    /// The odds of a brew at a glance.
    fn chart(&self) -> Chart;
}

/// One thing that can be brewed, and from what.
#[derive(Debug, Clone, PartialEq)]
pub struct Brewable {
    pub makes: Batch,
    /// The lots that it uses up, by index, and how much of each.
    pub uses: Vec<(usize, f64)>,
}

impl Brewable {
    pub fn new(makes: Batch, uses: Vec<(usize, f64)>) -> Self {
        Self { makes, uses }
    }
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

impl Gathering {
    pub fn new<'l>(rule: String, notes: impl IntoIterator<Item = (&'l str, String)>) -> Self {
        let notes = notes.into_iter().map(|(label, note)| (label.to_owned(), note)).collect();
        Self { rule, notes, tables: Vec::new() }
    }
}

/// Tables by key, as `Ruleset::tables` gives them.
pub fn keyed<const N: usize>(tables: [(&str, Grid); N]) -> Vec<(String, Grid)> {
    tables.map(|(key, grid)| (key.to_owned(), grid)).into()
}

/// A search, already rolled.
#[derive(Debug, Clone, PartialEq)]
pub struct Search {
    /// The skill that was rolled against, such as `INT 12`; empty if there was no roll.
    pub skill: String,
    /// What the dice showed.
    pub roll: i32,
    /// Units found; none on a failure.
    pub quantity: u32,
}
