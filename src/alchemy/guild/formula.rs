//! Written formulae, as loot.

use super::Guild;
use crate::model::rules::guild::GuildRecipe;
use crate::model::{Chance, Form, Look, Potion, Rarity, Sort, Thing, text};

const PREFIX: &str = "Formula for ";

pub fn name(potion: &Potion) -> String {
    format!("{PREFIX}{}", potion.name)
}

pub fn is_formula(thing: &Thing) -> bool {
    thing.sort == Sort::Supply && thing.name.starts_with(PREFIX)
}

impl Guild<'_> {
    pub(super) fn formula(&self, potion: &Potion, recipe: &GuildRecipe) -> Thing {
        let formulae = &self.rules.formulae;
        // The look follows from the name alone, so that it says nothing of the elixir and never changes.
        let mut chance = Chance::new(&["formula", &text::fold(&potion.name)]);
        let mut then_one_of = |opening: &str, lines: &[String]| {
            format!("{opening} {}", chance.pick(lines).map_or("", String::as_str)).trim().to_owned()
        };
        let paper = then_one_of("", &formulae.papers);
        let purpose = "With this open on the bench, any alchemist may attempt the elixir.";
        let thing = Thing {
            name: name(potion),
            sort: Sort::Supply,
            label: "formula".to_owned(),
            subtitle: Some(recipe.labour()),
            rarity: potion.rarity.max(Some(Rarity::Uncommon)),
            value: Some(formulae.point_price * self.rules.expertise.cost(recipe, false).into()),
            unit: "copy".to_owned(),
            appearance: Some(then_one_of(&paper, &formulae.hands)),
            description: Some(then_one_of(purpose, &formulae.remarks)),
            drawing: Look::of(Form::Scroll),
            ..Thing::default()
        };
        self.standing(thing, recipe)
    }
}
