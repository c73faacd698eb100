//! The cards of all that some files hold: packs, saved rolls, and other tools' files.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::{Deck, Request};
use crate::files::{SharedFiles, SourceFile, has_extension};
use crate::handouts::{AnyContents, Context, ImportArgs, Roll, Rolled};
use crate::import::Target;
use crate::load::yaml::{self, Node};
use crate::load::{self};
use crate::model::{Currency, Ingredient, Packs, Potion, System, Thing, limits};
use crate::problem::{Problem, Result};
use crate::roll::World;

/// The rows of a pantry's line that say how much is held, and nothing of what the thing is.
const HOLDING_ROWS: [&str; 4] = ["amount", "quantity", "dried", "relevance"];

/// What a file turns out to be.
enum Held {
    Roll(SourceFile, Node),
    /// A pack, or a folder of them, which the engine loads with the others.
    Pack,
    Foreign(Vec<u8>),
}

/// An entry that has a card.
enum Entry {
    Ingredient(Box<Ingredient>),
    Potion(Box<Potion>),
    Known(Box<Thing>),
}

fn held(files: &SharedFiles, path: &Path) -> Result<Held> {
    if files.is_folder(path) {
        return Ok(Held::Pack);
    }
    let file = SourceFile::named(files, path)?;
    if !has_extension(path, &["yaml", "yml", "json"]) {
        return Ok(Held::Foreign(file.bytes()?));
    }
    let mut documents = yaml::parse(&file.text()?)?;
    Ok(match documents.iter().position(load::is_roll) {
        Some(at) => Held::Roll(file, documents.swap_remove(at)),
        None if documents.iter().all(Node::is_null) || documents.iter().any(load::is_pack) => Held::Pack,
        None => Held::Foreign(file.bytes()?),
    })
}

pub(super) fn packs_among(paths: &[PathBuf], files: &SharedFiles) -> Vec<PathBuf> {
    let may_be = |path: &&PathBuf| files.is_folder(path) || has_extension(path, &["yaml", "yml", "json"]);
    paths.iter().filter(may_be).filter(|path| matches!(held(files, path), Ok(Held::Pack))).cloned().collect()
}

pub(super) fn deck(request: &Request, context: &Context<'_>) -> Result<Rolled<Deck>> {
    let (mut entries, mut notices) = (Vec::new(), Vec::new());
    let mut terms: Option<(System, Currency)> = None;
    let mut rolled = std::collections::HashSet::new();
    for path in &request.from {
        let before = entries.len();
        let is_loaded = context.world.packs.paths.contains(path);
        match if is_loaded { Held::Pack } else { held(context.files, path)? } {
            Held::Pack => entries.extend(entries_under(path, context.world.packs)),
            Held::Foreign(bytes) => entries.extend(imported(path, &bytes, &request.reading, context, &mut notices)?),
            Held::Roll(file, document) => {
                let (roll, told) = Roll::read(&file, &document, &context.world)?;
                if terms.get_or_insert((roll.system, roll.money.clone())).1 != roll.money {
                    let problem =
                        Problem::new(format!("{} is priced in other money than the roll before it", path.display()));
                    return Err(problem.hint("print the cards of each system in a run of their own").into());
                }
                let cards = match roll.contents {
                    AnyContents::Cards(deck) => deck.cards,
                    other => Deck::of(other.things()).cards,
                };
                // A thing that two rolls share needs only one card.
                let fresh: Vec<Thing> = cards.iter().filter(|card| !rolled.contains(&card.code())).cloned().collect();
                rolled.extend(cards.iter().map(Thing::code));
                entries.extend(fresh.into_iter().map(|card| Entry::Known(Box::new(card))));
                notices.extend(told);
                continue;
            }
        }
        if entries.len() == before {
            let problem = Problem::new(format!("{} holds no ingredients or potions", path.display()));
            return Err(problem.hint("`philtre table` prints tables").into());
        }
    }
    if entries.len() > limits::CARDS as usize {
        return Err(Deck::too_many().into());
    }
    let world = context.world.under(terms.as_ref().map_or(context.world.system(), |(system, _)| *system));
    Ok(Rolled { terms, notices, ..Rolled::new(cards(&world, entries), request) })
}

/// The entries that were read from `path` or from under it, in the order written.
fn entries_under(path: &Path, packs: &Packs) -> Vec<Entry> {
    let ingredients =
        packs.ingredients.listings().map(|listed| (&listed.place, Entry::Ingredient(Box::new(listed.entry.clone()))));
    let potions = packs.potions.listings().map(|listed| (&listed.place, Entry::Potion(Box::new(listed.entry.clone()))));
    let mut entries: Vec<_> =
        ingredients.chain(potions).filter(|(place, _)| Path::new(&place.source.name).starts_with(path)).collect();
    entries.sort_by_key(|(place, _)| (&place.source.name, place.span.start));
    entries.into_iter().map(|(_, entry)| entry).collect()
}

fn imported(
    path: &Path,
    bytes: &[u8],
    reading: &ImportArgs,
    context: &Context<'_>,
    notices: &mut Vec<Problem>,
) -> Result<Vec<Entry>> {
    let mut imported = reading.read_bytes(path, bytes, context)?;
    // A roll table gives a card for each of its rows.
    if !imported.pack.tables.is_empty() {
        imported =
            ImportArgs { target: Some(Target::Ingredients), ..reading.clone() }.read_bytes(path, bytes, context)?;
    }
    notices.extend(imported.notes);
    let ingredient = |entry: Ingredient| match known(&context.world, &entry) {
        Some(thing) => Entry::Known(Box::new(thing)),
        None => Entry::Ingredient(Box::new(entry)),
    };
    let potion = |entry: Potion| {
        let bare = Potion {
            name: entry.name.clone(),
            copies: entry.copies,
            fields: entry.fields.clone(),
            ..Potion::default()
        };
        let line = Ingredient {
            name: bare.name.clone(),
            copies: bare.copies,
            fields: bare.fields.clone(),
            ..Ingredient::default()
        };
        match (entry == bare).then(|| known(&context.world, &line)).flatten() {
            Some(thing) => Entry::Known(Box::new(thing)),
            None => Entry::Potion(Box::new(entry)),
        }
    };
    Ok(imported
        .pack
        .ingredients
        .into_iter()
        .map(ingredient)
        .chain(imported.pack.potions.into_iter().map(potion))
        .collect())
}

/// The world's own card for a line that gives only a known name or code, and how much is held.
fn known(world: &World<'_>, entry: &Ingredient) -> Option<Thing> {
    let is_holding = |label: &String| HOLDING_ROWS.iter().any(|row| label.eq_ignore_ascii_case(row));
    let Ingredient { name, copies, fields, .. } = entry;
    let bare = Ingredient { name: name.clone(), copies: *copies, fields: fields.clone(), ..Ingredient::default() };
    let thing = (*entry == bare && fields.keys().all(is_holding))
        .then(|| world.named(name).or_else(|| world.with_code(name)))??;
    Some(Thing { quantity: *copies, ..world.card_of(&thing) })
}

/// The cards of these entries, in order, with their copies.
fn cards(world: &World<'_>, entries: Vec<Entry>) -> Deck {
    world.scheme();
    let card = |entry: Entry| match entry {
        Entry::Ingredient(entry) => {
            Thing { quantity: entry.copies, ..world.ingredient_card(&world.completed(&entry), None) }
        }
        Entry::Potion(entry) => Thing { quantity: entry.copies, ..world.potion(&entry) },
        Entry::Known(thing) => *thing,
    };
    Deck { cards: entries.into_par_iter().map(card).collect() }
}
