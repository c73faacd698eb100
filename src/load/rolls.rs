//! Saved rolls, and the other files that cards are printed from.

use std::path::Path;

use serde::de::DeserializeOwned;

use super::pack_file::{check_version, is_pack, is_roll};
use super::typed::Reader;
use super::yaml::{self, Node};
use crate::files::SourceFile;
use crate::model::{Contents, Handout, Ingredient, Potion, Roll, Saved, limits};
use crate::problem::{Error, Problem, Result};

/// A saved roll, as the GM has left it.
pub fn saved_roll(path: &Path) -> Result<Saved> {
    let file = SourceFile::named(path)?;
    match yaml::parse(&file.text()?)?.into_iter().find(is_roll) {
        Some(document) => saved(&file, &document),
        None => Err(Problem::new(format!("{} is not a saved roll", path.display()))
            .hint("a saved roll starts with a line such as `roll: loot`; `philtre cards --from` prints other files")
            .into()),
    }
}

pub(super) fn saved(file: &SourceFile, document: &Node) -> Result<Saved> {
    check_version(document)?;
    Ok(match Reader::new(file).whole(document.get("roll").unwrap_or(document))? {
        Handout::Loot => Saved::Loot(roll(file, document)?),
        Handout::Forage => Saved::Forage(roll(file, document)?),
        Handout::Cards => Saved::Cards(roll(file, document)?),
        Handout::Table => Saved::Table(roll(file, document)?),
        Handout::Zine => Saved::Zine(roll(file, document)?),
    })
}

fn roll<T: Contents + DeserializeOwned>(file: &SourceFile, document: &Node) -> Result<Roll<T>> {
    let roll: Roll<T> = Reader::new(file).whole(document)?;
    let contents = document.get("contents").unwrap_or(document);
    let place = &contents.get("rows").unwrap_or(contents).place;
    for (key, most) in [("caches", limits::ROOMS), ("days", limits::DAYS), ("cards", limits::CARDS)] {
        if let Some(extra) = contents.get(key).and_then(|list| list.items().get(most as usize)) {
            return Err(Problem::past_limit(&format!("too many {key}"), most).at(extra.place.clone()).into());
        }
    }
    let problem =
        |fault: String| Problem::new(fault).at(place.clone()).hint("each total of the die needs exactly one row");
    Error::unless_empty(roll.contents.faults().into_iter().map(problem).collect()).map(|()| roll)
}

/// An entry that has a card.
#[derive(Debug, Clone)]
pub enum Entry {
    Ingredient(Box<Ingredient>),
    Potion(Box<Potion>),
}

/// What a file given to `cards --from` turns out to be.
pub enum CardFile {
    Roll(Box<Saved>),
    /// A pack, or a folder of them: load it with the others, then ask for `entries_of`.
    Pack,
    /// Another tool's file, for the importer.
    Foreign(Vec<u8>),
}

pub fn card_file(path: &Path) -> Result<CardFile> {
    if path.is_dir() {
        return Ok(CardFile::Pack);
    }
    let file = SourceFile::named(path)?;
    if !super::has_extension(path, &["yaml", "yml", "json"]) {
        return Ok(CardFile::Foreign(file.bytes()?));
    }
    let documents = yaml::parse(&file.text()?)?;
    Ok(match documents.iter().find(|document| is_roll(document)) {
        Some(document) => CardFile::Roll(Box::new(saved(&file, document)?)),
        None if documents.iter().all(Node::is_null) || documents.iter().any(is_pack) => CardFile::Pack,
        None => CardFile::Foreign(file.bytes()?),
    })
}

/// The ingredients and potions that were read from `path` or from under it, in the order written.
pub fn entries_of(path: &Path, packs: &crate::model::Packs) -> Vec<Entry> {
    let ingredients =
        packs.ingredients.listings().map(|listed| (&listed.place, Entry::Ingredient(Box::new(listed.entry.clone()))));
    let potions = packs.potions.listings().map(|listed| (&listed.place, Entry::Potion(Box::new(listed.entry.clone()))));
    let mut entries: Vec<_> =
        ingredients.chain(potions).filter(|(place, _)| Path::new(&place.source.name).starts_with(path)).collect();
    entries.sort_by_key(|(place, _)| (&place.source.name, place.span.start));
    entries.into_iter().map(|(_, entry)| entry).collect()
}
