//! Card rows and figures that every system words the same way.

use std::fmt::Display;

use crate::model::text::{commas, signed};
use crate::model::{Ingredient, Packs, Potion, PropertyId, Season};

/// Where and when an ingredient is found: "forest, swamp; not winter".
pub fn found(entry: &Ingredient, packs: &Packs) -> String {
    let places = commas(entry.biomes.iter().map(|id| match packs.biomes.get(id.as_str()) {
        Some(biome) => biome.name.clone(),
        None => id.to_string(),
    }));
    let open: Vec<Season> = Season::ALL.iter().copied().filter(|season| entry.seasons.contains(season)).collect();
    let when = match Season::ALL.iter().position(|season| !open.contains(season)) {
        _ if open.is_empty() => return places,
        None => return places,
        Some(shut) if open.len() == 3 => format!("not {}", Season::ALL[shut]),
        Some(_) => commas(open),
    };
    if places.is_empty() { when } else { format!("{places}; {when}") }
}

/// Of the potions whose first property is among these, one that answers to the strongest, else the best match.
pub fn best_use<'a>(properties: &[PropertyId], potions: impl IntoIterator<Item = &'a Potion>) -> Option<&'a Potion> {
    let fit = |potion: &Potion| {
        let shared = potion.properties.iter().filter(|property| properties.contains(property)).count();
        (potion.properties.first() == properties.first(), shared)
    };
    potions
        .into_iter()
        .filter(|potion| potion.properties.first().is_some_and(|chief| properties.contains(chief)))
        .min_by_key(|potion| std::cmp::Reverse(fit(potion)))
}

/// "a, b and 4 more": about as many names as are `shown`, for a row or a cell that cannot hold them all.
pub fn some_of(names: &[impl Display], shown: usize) -> String {
    match names.split_at_checked(shown) {
        Some((first, rest)) if rest.len() > 1 => format!("{} and {} more", commas(first), rest.len()),
        _ => commas(names),
    }
}

/// A bonus as a character sheet has it: "+3", "+0".
pub fn bonus_words(bonus: i32) -> String {
    if bonus == 0 { "+0".to_owned() } else { signed(bonus) }
}
