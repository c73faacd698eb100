//! Written formulae, as loot.

use super::figures::GuildRecipe;
use super::{Guild, formula_name};
use crate::model::text::list;
use crate::model::{Form, Look, Potion, Rarity, Sort, Thing};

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
        let thing = Thing {
            name: formula_name(potion),
            sort: Sort::Supply,
            label: "formula".to_owned(),
            subtitle: Some(recipe.labour()),
            rarity: potion.rarity.max(Some(Rarity::Uncommon)),
            value: Some(formulae.point_price * self.rules.expertise.cost(recipe, false).into()),
            unit: "copy".to_owned(),
            appearance: Some(then_one_of(&paper, &formulae.hands)),
            description: potion.effect.clone(),
            markdown: potion.markdown,
            drawing: Look::of(Form::Scroll),
            ..Thing::default()
        };
        let finds = list(&potion.properties, "or");
        let sources = if finds.is_empty() { "reagents".to_owned() } else { format!("reagents, or finds for {finds}") };
        self.standing(thing, recipe)
            .fact("Materials", format!("{} of {sources}", self.money(self.rules.materials(recipe))))
            .fact("This copy", then_one_of("", &formulae.remarks))
    }
}
