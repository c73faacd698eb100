//! The `nebula` system: gases gathered under sail, and mixed on a d20.

mod request;
mod roll;
mod stock;
mod tables;
#[cfg(test)]
mod tests;
mod work;

use std::fmt::Display;

use indexmap::IndexMap;

pub use request::{EXAMPLES, Request};

use super::{Brewable, Gathering, Ruleset, Search};
use crate::model::rules::nebula::{NebulaRecipe, NebulaRules, Work};
use crate::model::text::{capital, commas, fold, signed};
use crate::model::{
    Biome, Chart, Currency, Form, Grid, Ingredient, Kind, Look, Lot, Money, Packs, Potion, PropertyId, Rarity,
    SeededRng, Sort, System, Thing,
};

/// The names that fit in one row of a card.
const NAMES_IN_A_ROW: usize = 2;

/// The rules, and the recipes in the packs.
pub struct Nebula<'a> {
    packs: &'a Packs,
    rules: &'a NebulaRules,
    recipes: Vec<Recipe<'a>>,
    /// Each gas that some recipe names, with the recipes that do.
    gases: IndexMap<String, (Need<'a>, Vec<&'a str>)>,
}

/// A potion that has figures for this system.
struct Recipe<'a> {
    potion: &'a Potion,
    figures: &'a NebulaRecipe,
    needs: Vec<Need<'a>>,
}

/// One flask that a recipe calls for.
#[derive(Clone)]
struct Need<'a> {
    name: &'a str,
    folded: String,
    /// What another gas must have to stand in for it.
    property: Option<&'a PropertyId>,
}

impl<'a> Recipe<'a> {
    fn of(potion: &'a Potion, packs: &'a Packs) -> Option<Self> {
        let figures = potion.systems.nebula.as_ref()?;
        let need = |name: &'a String| {
            let gas = packs.ingredients.get(name).filter(|_| packs.rules.nebula.stand_ins.most > 0);
            Need { name, folded: fold(name), property: gas.and_then(|gas| gas.properties.first()) }
        };
        Some(Self { potion, figures, needs: figures.gases.iter().map(need).collect() })
    }

    fn is_among(&self, potions: &[&Potion]) -> bool {
        potions.iter().any(|potion| potion.name == self.potion.name)
    }

    fn notes_name(&self) -> String {
        format!("Notes on {}", self.potion.name)
    }
}

impl Need<'_> {
    /// Whether `thing` is a gas with the property that would let it stand in.
    fn allows(&self, thing: &Thing) -> bool {
        thing.kind == Some(Kind::Gas) && self.property.is_some_and(|property| thing.properties.contains(property))
    }
}

impl<'a> Nebula<'a> {
    pub fn new(packs: &'a Packs) -> Self {
        let recipes: Vec<Recipe<'a>> = packs.potions.iter().filter_map(|potion| Recipe::of(potion, packs)).collect();
        let mut gases: IndexMap<String, (Need<'a>, Vec<&'a str>)> = IndexMap::new();
        for recipe in &recipes {
            for need in &recipe.needs {
                let (_, users) = gases.entry(need.folded.clone()).or_insert_with(|| (need.clone(), Vec::new()));
                users.push(&recipe.potion.name);
                users.dedup();
            }
        }
        Self { packs, rules: &packs.rules.nebula, recipes, gases }
    }

    fn skill(&self, work: Work) -> &str {
        self.rules.skills.get(&work).map_or(work.word(), String::as_str)
    }

    /// How long a recipe takes, if that is known.
    fn time(&self, figures: &'a NebulaRecipe) -> Option<&'a str> {
        figures.time.as_deref().or((figures.work == Work::Simple).then_some(self.rules.simple_time.as_str()))
    }

    /// What so many stand-ins add to a DC.
    fn stand_in_dc(&self, stand_ins: usize) -> i32 {
        i32::from(self.rules.stand_ins.dc) * stand_ins as i32
    }

    /// The flasks that a gathering roll fills.
    fn flasks(&self, total: i32) -> u32 {
        let rules = &self.rules.gathering;
        let over = u32::try_from(total.saturating_sub(rules.dc.into()));
        over.map_or(0, |over| 1 + over / u32::from(rules.points_per_flask.max(1)))
    }

    fn notes(&self, recipe: &Recipe<'_>) -> Thing {
        let name = &recipe.potion.name;
        Thing {
            name: recipe.notes_name(),
            sort: Sort::Supply,
            label: "recipe notes".to_owned(),
            rarity: recipe.potion.rarity,
            value: Some(self.rules.notes_price_per_dc * recipe.figures.dc.into()),
            unit: "bundle".to_owned(),
            appearance: Some("Scorched pages of figures, tied with tarred twine.".to_owned()),
            description: Some(format!(
                "Somebody's attempts at {name}, of which the last is either right or unfinished. \
                 Whoever researches the recipe from them counts as having once invented it."
            )),
            drawing: Look::of(Form::Scroll),
            ..Thing::default()
        }
        .fact("Gases", commas(&recipe.figures.gases))
        .fact("Research", format!("DC {}", i32::from(recipe.figures.dc) + i32::from(self.rules.research.invented)))
    }
}

/// "a, b and 2 more".
fn some_of(names: &[impl Display]) -> String {
    match names.split_at_checked(NAMES_IN_A_ROW) {
        Some((shown, rest)) if rest.len() > 1 => format!("{} and {} more", commas(shown), rest.len()),
        _ => commas(names),
    }
}

impl Ruleset for Nebula<'_> {
    fn system(&self) -> System {
        System::Nebula
    }

    fn summary(&self) -> &str {
        "Space Galleons (d20)"
    }

    fn currency(&self) -> &Currency {
        &self.rules.money
    }

    fn cache_budget(&self) -> Money {
        self.rules.cache_budget
    }

    fn uses(&self, kind: Option<Kind>) -> bool {
        kind == Some(Kind::Gas)
    }

    fn ingredient(&self, entry: &Ingredient, _: Option<&Biome>) -> Thing {
        let unit = if self.uses(entry.kind) { "flask" } else { "measure" };
        let thing = Thing {
            value: entry.value.or(Some(self.rules.gas_prices.of(entry.rarity))),
            unit: entry.unit.clone().unwrap_or_else(|| unit.to_owned()),
            ..entry.into()
        };
        let homes = entry.biomes.iter().filter_map(|id| self.packs.biomes.get(id.as_str()));
        let nebulae: Vec<String> =
            homes.map(|biome| biome.title_in(System::Nebula).trim_start_matches("The ").to_owned()).collect();
        let users = self.gases.get(&fold(&entry.name)).map(|(_, users)| some_of(users));
        let others = self.gases.values().map(|(need, _)| need);
        let others: Vec<&str> = others.filter(|need| need.allows(&thing)).map(|need| need.name).collect();
        let (label, purpose) = users.map_or_else(|| ("Replaces", some_of(&others)), |users| ("Used in", users));
        thing.fact("Found", some_of(&nebulae)).fact(label, purpose)
    }

    fn potion(&self, entry: &Potion) -> Thing {
        let Some(figures) = &entry.systems.nebula else { return entry.into() };
        Thing {
            label: format!("{} working", figures.work),
            subtitle: Some(commas([format!("DC {}", figures.dc).as_str()].into_iter().chain(self.time(figures)))),
            value: entry.value.or(Some(self.rules.potion_prices.of(entry.rarity))),
            ..entry.into()
        }
        .fact("Gases", commas(&figures.gases))
        .fact("On a 20", figures.critical_success.clone().unwrap_or_default())
        .fact("On a 1", figures.critical_failure.clone().unwrap_or_default())
    }

    fn potions(&self) -> Vec<&Potion> {
        self.recipes.iter().map(|recipe| recipe.potion).collect()
    }

    /// Stores, and notes on the recipes whose gases are all found here.
    fn supplies(&self, biome: Option<&Biome>) -> Vec<Thing> {
        let home = biome.map(Biome::id);
        let native = |need: &Need<'_>| {
            let gas = self.packs.ingredients.get(need.name);
            home.as_ref().is_none_or(|home| gas.is_some_and(|gas| gas.biomes.contains(home)))
        };
        let notes = self.recipes.iter().filter(|recipe| recipe.needs.iter().all(native));
        let stores = self.rules.supplies.iter().map(|(name, ware)| ware.thing(name, "ship's stores"));
        stores.chain(notes.map(|recipe| self.notes(recipe))).collect()
    }

    fn handful(&self, thing: &Thing) -> u32 {
        match (thing.sort, thing.rarity.unwrap_or(Rarity::Common)) {
            (Sort::Supply, _) if !self.rules.supplies.contains_key(&thing.name) => 1,
            (Sort::Ingredient, Rarity::Common) => 4,
            (Sort::Ingredient, Rarity::Uncommon) | (Sort::Supply, Rarity::Common) => 3,
            (Sort::Ingredient, Rarity::Rare) | (Sort::Potion, Rarity::Common) => 2,
            _ => 1,
        }
    }

    fn recipe(&self, stock: &[Thing], rng: &mut SeededRng) -> Option<Vec<Lot>> {
        self.makings(stock, rng)
    }

    fn brewable(&self, lots: &[Lot], barred: &[&Potion]) -> Vec<Brewable> {
        self.share_out(lots, barred)
    }

    fn without_makings(&self, stock: Vec<Thing>, potions: &[&Potion]) -> Vec<Thing> {
        let barred = potions.iter().filter_map(|potion| Recipe::of(potion, self.packs));
        barred.fold(stock, |stock, recipe| self.spoil(stock, &recipe, potions))
    }

    fn gathering(&self, _: &Biome) -> Gathering {
        let NebulaRules { gathering, stand_ins, accident, .. } = self.rules;
        let simple = self.skill(Work::Simple);
        let stand_in = format!(
            "A gas with a named gas's first property can take its place, at DC {}; {} to a working at most.",
            signed(stand_ins.dc),
            stand_ins.most
        );
        let notes = [
            Some(("Mixing", "A flask of each gas. In the open it acts at once; in a vial, when released.".to_owned())),
            (stand_ins.most > 0).then_some(("Stand-ins", stand_in)),
            Some((
                "Accidents",
                format!(
                    "After a fall, a crushing or fierce heat, {simple} at DC {} or take {}.",
                    accident.dc, accident.damage
                ),
            )),
        ];
        Gathering {
            rule: format!(
                "{} at the nets, and {simple} at DC {}: one flask, and another for each {} over.",
                capital(&gathering.time),
                gathering.dc,
                gathering.points_per_flask
            ),
            notes: notes.into_iter().flatten().map(|(label, note)| (label.to_owned(), note)).collect(),
            tables: Vec::new(),
        }
    }

    fn search(&self, skill: Option<i32>, rng: &mut SeededRng) -> Search {
        let (bonus, roll) = (skill.unwrap_or(self.rules.gathering.ordinary_bonus.into()), roll::D20.roll(rng));
        let skill = format!("{} {}", self.skill(Work::Simple), roll::plus(bonus));
        Search { skill, roll, quantity: self.flasks(roll.saturating_add(bonus)) }
    }

    fn tables(&self) -> Vec<(String, Grid)> {
        self.all_tables()
    }

    fn chart(&self) -> Chart {
        self.odds_chart()
    }

    fn record_columns(&self) -> &'static [&'static str] {
        &["Recipe", "Gases", "DC", "Time", "Vials"]
    }
}
