//! Recipes: their cards, and those that cannot be followed.

use super::world::World;
use crate::model::{System, Thing};
use crate::problem::Problem;
use crate::systems::written::{Written, recipe_problems};

/// A problem for each ingredient of a recipe, in any system, that is neither written nor a name of the scheme, and for
/// each recipe that is ambiguous or impossible.
pub fn check_recipes(world: &World<'_>) -> Vec<Problem> {
    let known = || world.packs.ingredients.iter().map(|entry| entry.name.as_str());
    let mut problems = recipe_problems(world.packs, world.system(), &|| world.game_world());
    for &system in System::CODED {
        let rules = world.under(system).rules;
        for listed in world.packs.potions.listings() {
            let unknown =
                rules.named_makings(&listed.entry).into_iter().filter(|(_, name)| world.ingredient(name).is_none());
            problems.extend(unknown.map(|(what, name)| Problem::unknown(what, name, known()).at(listed.place.clone())));
        }
    }
    problems
}

impl World<'_> {
    /// A card for each recipe. Under a system with rules of its own, those are the GM's written ones, as they stand.
    pub fn recipe_cards(&self) -> Vec<Thing> {
        Written::new(self.system(), self.packs, self.game_world()).recipe_cards().to_vec()
    }

    /// The potion that a thing is the recipe of.
    pub fn taught_by(&self, thing: &Thing) -> Option<Thing> {
        self.named(thing.teaches.as_deref()?)
    }
}
