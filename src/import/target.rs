//! Judges whether a list holds ingredients or potions.

use std::path::Path;

use super::Target;
use super::heading::Key;
use super::list::{Cell, List, Record};
use super::notes::Notes;
use crate::model::Category;

const POTIONS: &str = "potion elixir élixir philtre philter draught tincture tonic salve brew concoction";
const INGREDIENTS: &str = "ingredient herb plant reagent component material";

fn speaks_of(words: &str, text: &str) -> bool {
    let is_one = |word: &str| words.split(' ').any(|own| word.strip_suffix('s').unwrap_or(word) == own);
    text.to_lowercase().split(|letter: char| !letter.is_alphabetic()).any(is_one)
}

/// What a title says that its list holds. "Potion ingredients" are ingredients.
fn titled(title: &str) -> Option<Target> {
    let said = [(INGREDIENTS, Target::Ingredients), (POTIONS, Target::Potions)];
    said.into_iter().find(|(words, _)| speaks_of(words, title)).map(|(_, target)| target)
}

/// A whole list is one or the other, so that its entries keep their order.
pub fn judge(file: &str, list: &List, notes: &mut Notes) -> Target {
    let keys: Vec<Option<Key>> =
        list.headings.iter().map(|own| own.key.or(Key::of(&own.label).map(|(key, _)| key))).collect();
    let headed = || {
        list.headings
            .iter()
            .zip(&keys)
            .find(|(_, key)| **key == Some(Key::Name))
            .and_then(|(own, _)| titled(&own.label))
    };
    if let Some(target) = titled(&list.title).or_else(headed) {
        return target;
    }
    let tells = |cell: &Cell| match keys[cell.column] {
        Some(Key::Kind) if Category::from_word(&cell.text).is_some_and(|own| own != Category::Seed) => true,
        Some(Key::Name | Key::Kind | Key::Product) => speaks_of(POTIONS, &cell.text),
        _ => false,
    };
    let potions: Vec<&Record> = list.records.iter().filter(|record| record.cells.iter().any(tells)).collect();
    let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
    match (titled(&stem), potions.first()) {
        _ if keys.contains(&Some(Key::Seasons)) => Target::Ingredients,
        (Some(target), _) => target,
        (None, Some(first)) if potions.len() * 2 >= list.records.len() && !keys.contains(&Some(Key::Biomes)) => {
            notes.say(
                &first.place,
                "these look like potions, and are read as such",
                "`--as ingredients` overrules that",
            );
            Target::Potions
        }
        _ => Target::Ingredients,
    }
}
