//! The cards of all that some files hold: packs, saved rolls, and other tools' files.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::{Deck, Request};
use crate::files::{SharedFiles, SourceFile, has_extension, is_yaml};
use crate::handouts::party::PartyFile;
use crate::handouts::{AnyContents, Context, Roll, Rolled};
use crate::import::Purpose;
use crate::load;
use crate::load::yaml::{self, Node};
use crate::model::{Currency, Entry, Facts, Ingredient, Item, Packs, Potion, System, Thing, limits};
use crate::naming::look_of;
use crate::problem::{Problem, Result};
use crate::roll::World;

/// The rows of a pantry's line that say how much is held, and nothing of what the thing is.
const HOLDING_ROWS: [&str; 4] = ["amount", "quantity", "dried", "relevance"];

/// What a file turns out to be.
enum CardFile {
    Roll(SourceFile, Node),
    Bag,
    /// A pack, or a folder of them, which the engine loads with the others.
    Pack,
    /// Another tool's file, or a folder of notes.
    Foreign,
}

/// What a card is made of.
enum Card {
    Written(Entry),
    Known(Box<Thing>),
}

fn identify(files: &SharedFiles, path: &Path) -> Result<CardFile> {
    if files.is_folder(path) {
        return Ok(if is_foreign_folder(files, path) { CardFile::Foreign } else { CardFile::Pack });
    }
    let file = SourceFile::named(files, path)?;
    let is_yaml = is_yaml(path);
    if !is_yaml && !has_extension(path, &["json"]) {
        return Ok(CardFile::Foreign);
    }
    let text = file.text()?;
    if let Some(kind) = by_margin(&text.text, is_yaml) {
        return Ok(kind);
    }
    let mut documents = match yaml::parse(&text) {
        // The importer says best what is wrong with JSON.
        Err(_) if !is_yaml => return Ok(CardFile::Foreign),
        parsed => parsed?,
    };
    Ok(match documents.iter().position(load::is_roll) {
        Some(at) => CardFile::Roll(file, documents.swap_remove(at)),
        None if documents.iter().any(load::is_bag) => CardFile::Bag,
        None if load::holds_pack(&file, &documents) => CardFile::Pack,
        None => CardFile::Foreign,
    })
}

/// What a file is if its unindented lines leave no doubt, so that a long one is parsed only by its reader.
fn by_margin(text: &str, is_yaml: bool) -> Option<CardFile> {
    let lines = || text.lines().filter(|line| !line.is_empty() && !line.starts_with([' ', '\t', '#']));
    let is_entries = |line: &str| matches!(line, "ingredients:" | "potions:");
    let is_list = |line: &str| line.starts_with("- ") || line.starts_with(['[', ']']);
    let is_packs = |line: &str| is_entries(line) || line == "items:" || line.starts_with("version:") || is_list(line);
    let first = text.lines().find(|line| !line.trim().is_empty() && !line.starts_with('#'));
    if first.is_some_and(is_list) && lines().all(is_list) {
        return Some(CardFile::Foreign);
    }
    (is_yaml && lines().any(is_entries) && lines().all(is_packs)).then_some(CardFile::Pack)
}

/// Whether a folder has something to import, and no pack.
fn is_foreign_folder(files: &SharedFiles, path: &Path) -> bool {
    let found = SourceFile::under(files, path, &crate::import::FOLDER_EXTENSIONS, &mut Vec::new());
    let is_pack = |file: &SourceFile| {
        let documents = file.text().and_then(|text| yaml::parse(&text));
        documents.map_or(true, |documents| !documents.is_empty() && load::holds_pack(file, &documents))
    };
    !found.is_empty() && !found.iter().filter(|file| is_yaml(&file.path)).any(is_pack)
}

pub(super) fn packs_among(paths: &[PathBuf], files: &SharedFiles) -> Vec<PathBuf> {
    let may_be = |path: &&PathBuf| files.is_folder(path) || has_extension(path, &["yaml", "yml", "json"]);
    paths.iter().filter(may_be).filter(|path| matches!(identify(files, path), Ok(CardFile::Pack))).cloned().collect()
}

pub(super) fn deck(request: &Request, context: &Context<'_>) -> Result<Rolled<Deck>> {
    let (mut entries, mut notices) = (Vec::new(), Vec::new());
    let mut terms: Option<(System, Currency)> = None;
    let mut rolled = std::collections::HashSet::new();
    for path in &request.from {
        let before = entries.len();
        let is_loaded = context.world.packs.paths.contains(path);
        match if is_loaded { CardFile::Pack } else { identify(context.files, path)? } {
            CardFile::Pack => entries.extend(entries_under(path, context.world.packs)),
            CardFile::Foreign => {
                let imported = request.reading.read(path, Purpose::Cards, context)?;
                let written = imported.entries();
                let cards = known(&context.world, &written).into_iter().zip(written);
                entries.extend(cards.map(|(known, entry)| known.map_or(Card::Written(entry), Card::Known)));
                notices.extend(imported.notes);
            }
            CardFile::Bag => {
                let bag = super::party::of_bag(&PartyFile::open(context.files, path)?, false, context)?;
                terms = terms.or(bag.terms);
                let fresh = bag.contents.cards.into_iter().filter(|card| rolled.insert(card.code()));
                entries.extend(fresh.map(|card| Card::Known(Box::new(card))));
                notices.extend(bag.notices);
                continue;
            }
            CardFile::Roll(file, document) => {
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
                entries.extend(fresh.into_iter().map(|card| Card::Known(Box::new(card))));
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
    let deck = cards(&world, entries);
    notices.extend(undrawn(&deck));
    Ok(Rolled { terms, notices, ..Rolled::new(deck, request) })
}

/// The entries that were read from `path` or from under it, in the order written.
fn entries_under(path: &Path, packs: &Packs) -> Vec<Card> {
    let ingredients = packs.ingredients.listings().map(|own| (&own.place, Entry::Ingredient(own.entry.clone().into())));
    let potions = packs.potions.listings().map(|own| (&own.place, Entry::Potion(own.entry.clone().into())));
    let items = packs.items.listings().map(|own| (&own.place, Entry::Item(own.entry.clone().into())));
    let all = ingredients.chain(potions).chain(items);
    let mut entries: Vec<_> = all.filter(|(place, _)| Path::new(&place.source.name).starts_with(path)).collect();
    entries.sort_by_key(|(place, _)| (&place.source.name, place.span.start));
    entries.into_iter().map(|(_, entry)| Card::Written(entry)).collect()
}

/// For each imported entry, the world's own card if it calls for that: a known name or code in a list of little but
/// names, such as a pantry. In any other list, a bare name is the GM's own, whatever it means to the naming scheme.
pub fn known(world: &World<'_>, entries: &[Entry]) -> Vec<Option<Box<Thing>>> {
    let is_names = entries.iter().filter_map(name_alone).count() * 2 >= entries.len();
    let card = |entry: &Entry| {
        let (name, copies) = name_alone(entry).filter(|_| is_names)?;
        let thing = world.named(&name).or_else(|| world.with_code(&name))?;
        Some(Box::new(Thing { quantity: copies, ..world.card_of(&thing) }))
    };
    entries.iter().map(card).collect()
}

/// The name and the copies of a line that says nothing else but how much is held.
fn name_alone(entry: &Entry) -> Option<(String, Option<u32>)> {
    let (name, copies, fields): (String, Option<u32>, Facts) = match entry {
        Entry::Ingredient(own) => (own.name.clone(), own.copies, own.fields.clone()),
        Entry::Potion(own) => (own.name.clone(), own.copies, own.fields.clone()),
        Entry::Item(own) => (own.name.clone(), own.copies, own.fields.clone()),
    };
    let is_holding = |label: &String| HOLDING_ROWS.iter().any(|row| label.eq_ignore_ascii_case(row));
    let wanted = fields.keys().all(is_holding).then(|| name.clone())?;
    let is_bare = match entry {
        Entry::Ingredient(own) => **own == Ingredient { name, copies, fields, ..Ingredient::default() },
        Entry::Potion(own) => **own == Potion { name, copies, fields, ..Potion::default() },
        Entry::Item(own) => **own == Item { name, copies, fields, ..Item::default() },
    };
    is_bare.then_some((wanted, copies))
}

/// The cards of these entries, in order, with their copies.
fn cards(world: &World<'_>, entries: Vec<Card>) -> Deck {
    world.scheme();
    let card = |card: Card| match card {
        Card::Written(Entry::Ingredient(entry)) => {
            Thing { quantity: entry.copies, ..world.ingredient_card(&world.completed(&entry), None) }
        }
        Card::Written(Entry::Potion(entry)) => Thing { quantity: entry.copies, ..world.potion(&entry) },
        Card::Written(Entry::Item(entry)) => Thing { quantity: entry.copies, ..world.item(&entry) },
        Card::Known(thing) => *thing,
    };
    Deck { cards: entries.into_par_iter().map(card).collect() }
}

/// One note for all the cards whose words say nothing that can be drawn.
fn undrawn(deck: &Deck) -> Option<Problem> {
    let is_plain = |thing: &&Thing| thing.image.is_none() && look_of(thing).form.is_none();
    let plain: Vec<&Thing> = deck.cards.par_iter().filter(is_plain).collect();
    let (first, more) = plain.split_first()?;
    let note = Problem::new(format!("nothing says what `{}` looks like, so it is drawn as a parcel", first.name));
    Some(note.and_more(more.len()).hint("give it a type or an appearance in plain words, or a `drawing` in a pack"))
}
