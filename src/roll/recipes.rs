//! Recipes that name what the world does not have.

use super::world::World;
use crate::model::System;
use crate::problem::Problem;

/// A problem for each ingredient of a recipe, in any system, that is neither written nor a name of the scheme.
pub fn unknown_makings(world: &World<'_>) -> Vec<Problem> {
    let known = || world.packs.ingredients.iter().map(|entry| entry.name.as_str());
    let mut problems = Vec::new();
    for &system in System::ALL {
        let rules = world.under(system).rules;
        for listed in world.packs.potions.listings() {
            let unknown =
                rules.named_makings(&listed.entry).into_iter().filter(|(_, name)| world.ingredient(name).is_none());
            problems.extend(unknown.map(|(what, name)| Problem::unknown(what, name, known()).at(listed.place.clone())));
        }
    }
    problems
}
