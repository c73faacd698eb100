//! Written formulae, as loot.

use super::Guild;
use crate::model::rules::guild::GuildRecipe;
use crate::model::{Form, Look, Potion, Rarity, Sort, Thing};

const PREFIX: &str = "Formula for ";

pub fn name(potion: &Potion) -> String {
    format!("{PREFIX}{}", potion.name)
}

pub fn is_formula(thing: &Thing) -> bool {
    thing.sort == Sort::Supply && thing.name.starts_with(PREFIX)
}

impl Guild<'_> {
    /// The formula of the elixir at this place in the register.
    pub(super) fn formula(&self, index: usize, potion: &Potion, recipe: &GuildRecipe) -> Thing {
        let formulae = &self.rules.formulae;
        // Each list is dealt out in turn, so that no two formulae look alike and the look says nothing of the elixir.
        let then_one_of = |opening: &str, lines: &[String]| {
            let line = index.checked_rem(lines.len()).map_or("", |at| &lines[at]);
            format!("{opening} {line}").trim().to_owned()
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
