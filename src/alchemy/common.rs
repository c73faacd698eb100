//! Card rows that every system words the same way.

use crate::model::text::{commas, list};
use crate::model::{Ingredient, Packs, Potion, PropertyId, Season, System};

/// Where and when an ingredient is found: "forest, swamp; spring to autumn".
pub fn found(entry: &Ingredient, packs: &Packs, system: System) -> String {
    let places = commas(entry.biomes.iter().map(|id| match packs.biomes.get(id.as_str()) {
        Some(biome) if system == System::Nebula => biome.title_in(system),
        Some(biome) => biome.name.clone(),
        None => id.to_string(),
    }));
    let open: Vec<Season> = Season::ALL.iter().copied().filter(|season| entry.seasons.contains(season)).collect();
    let when = match Season::ALL.iter().position(|season| !open.contains(season)) {
        _ if open.is_empty() || system == System::Nebula => return places,
        None => return places,
        Some(shut) if open.len() == 3 => format!("{} to {}", Season::ALL[(shut + 1) % 4], Season::ALL[(shut + 3) % 4]),
        Some(_) => list(open, "and"),
    };
    if places.is_empty() { when } else { format!("{places}; {when}") }
}

/// The potion whose properties these match best, if they include its first.
pub fn best_use<'a>(properties: &[PropertyId], potions: impl IntoIterator<Item = &'a Potion>) -> Option<&'a Potion> {
    let fit = |potion: &Potion| {
        let shared = potion.properties.iter().filter(|property| properties.contains(property)).count();
        (shared, potion.properties.first() == properties.first())
    };
    potions
        .into_iter()
        .filter(|potion| potion.properties.first().is_some_and(|chief| properties.contains(chief)))
        .min_by_key(|potion| std::cmp::Reverse(fit(potion)))
}
