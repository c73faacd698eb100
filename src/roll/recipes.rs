//! Recipes that name what the world does not have.

use super::world::World;
use crate::problem::Problem;

/// A problem for each gas of a recipe that is neither written nor a name of the scheme.
pub fn unknown_gases(world: &World<'_>) -> Vec<Problem> {
    let gases = || world.packs.ingredients.iter().map(|entry| entry.name.as_str());
    let recipes = world
        .packs
        .potions
        .listings()
        .filter_map(|listed| Some((listed.entry.systems.nebula.as_ref()?, &listed.place)));
    let named = recipes.flat_map(|(recipe, place)| recipe.gases.iter().map(move |gas| (gas, place)));
    named
        .filter(|(gas, _)| world.ingredient(gas).is_none())
        .map(|(gas, place)| Problem::unknown("gas", gas, gases()).at(place.clone()))
        .collect()
}
