//! The `nebula` system: gases gathered under sail, and mixed on a d20.

pub mod figures;
mod request;
mod resolve;
mod roll;
mod ruleset;
mod stock;
mod tables;
#[cfg(test)]
mod tests;
mod work;

use indexmap::IndexMap;

pub use request::{EXAMPLES, Request};

use crate::model::text::{commas, normalise};
use crate::model::{Form, Kind, Look, Packs, Potion, PropertyId, Sort, Thing};
use figures::{NebulaRecipe, NebulaRules, Work};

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
            Need { name, folded: normalise(name), property: gas.and_then(|gas| gas.properties.first()) }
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
