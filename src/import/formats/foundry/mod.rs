//! What Foundry VTT exports, and what its modules keep: items and roll tables, alone, in a list or one a line.

mod inline;
mod item;
mod table;

pub use table::{NAME_PARAGRAPH, QUANTITY, ROLL_ON};

use super::Reading;
use super::flatten::{items_at, text_at};
use crate::import::list::List;
use crate::import::notes::quote;
use crate::import::options::Target;
use crate::load::yaml::Node;
use crate::problem::Result;

/// Keys that Foundry gives every document.
const DOCUMENT_KEYS: [&str; 6] = ["_id", "_key", "_stats", "flags", "effects", "ownership"];

fn documents_in(documents: &[Node]) -> impl Iterator<Item = &Node> {
    documents.iter().flat_map(Node::items).filter(|node| !node.is_null())
}

fn has_document_keys(document: &Node) -> bool {
    DOCUMENT_KEYS.iter().any(|key| document.get(key).is_some())
}

/// Whether a document only arranges others, as a compendium's folder does.
fn is_folder(document: &Node) -> bool {
    text_at(document, &["_key"]).starts_with("!folders!")
}

pub fn is_export(documents: &[Node]) -> bool {
    let is_item = |own: &Node| {
        item::system(own)
            .is_some_and(|system| has_document_keys(own) || !text_at(system, &["description", "value"]).is_empty())
    };
    documents_in(documents).any(|own| table::is_table(own) || is_item(own) || is_folder(own))
}

pub fn lists(documents: &[Node], reading: &mut Reading<'_>) -> Result<Vec<List>> {
    let mut items = List { usual: Some(Target::Items), decimal: Some('.'), ..List::default() };
    let (mut tables, notes) = (Vec::new(), &mut reading.notes);
    for document in documents_in(documents).filter(|document| !is_folder(document)) {
        // An actor is read for what it carries.
        let carried = items_at(document, &["items"]).iter().filter(|own| item::system(own).is_some());
        if document.get("results").is_some() {
            tables.push(document);
        } else if carried.clone().next().is_some() {
            carried.into_iter().try_for_each(|own| item::add(own, &mut items, notes))?;
        } else if item::system(document).is_some() {
            item::add(document, &mut items, notes)?;
        } else {
            let message = format!("{} is no item or roll table, and is left out", quote(text_at(document, &["name"])));
            notes.say(&document.place, message, "only those are read from Foundry");
        }
    }
    if reading.options.wants_entries() {
        let results = tables.iter().map(|own| table::results(own, notes));
        return Ok(std::iter::once(Ok(items)).chain(results).collect::<Result<_, _>>()?);
    }
    reading.tables.extend(table::tables(&tables, reading.packs, notes));
    Ok(vec![items])
}
