//! Another tool's file on the page. Its entries join the world, as a pack beside it.

use serde_json::{Value, json};

use super::entry::{self, PagePack};
use super::material::{FOLDER, PACK_ENDING};
use super::message::Reply;
use super::open::{Request, sheets, summary};
use super::workspace::slashed;
use crate::engine::Run;
use crate::handouts::{ImportArgs, cards};
use crate::import::{self, Purpose};
use crate::model::options::{Options, Values};
use crate::model::text::capital;
use crate::problem::Result;

/// What the page calls those keys of a column that do not speak for themselves.
const KEY_NAMES: [(&str, &str); 10] = [
    ("appearance", "Looks like"),
    ("value", "Price"),
    ("unit", "Counted in"),
    ("biomes", "Lives in"),
    ("properties", "Good for"),
    ("product", "The part that is harvested"),
    ("roll", "The roll of a table"),
    ("fields", "A line of its own"),
    ("unprinted", "Kept, but not printed"),
    ("drop", "Leave out"),
];

pub(super) fn answer(name: &str, request: &Request, run: &Run<'_>) -> Result<Reply> {
    let mut reading = Values::default();
    reading.set("column", request.columns.iter().map(|(heading, key)| format!("{key}={heading}")));
    reading.set("as", request.sort.as_ref().filter(|sort| !sort.is_empty()).map(|sort| format!("{sort}s")));
    let imported = <ImportArgs as Options>::read(&reading)?.read(name.as_ref(), Purpose::Pack, run)?;
    let (entries, pack) = (imported.entries(), imported.pack);
    let sorts = [(pack.ingredients.len(), "ingredient"), (pack.potions.len(), "potion"), (pack.items.len(), "item")];
    let summary = summary(&[&sorts[..], &[(pack.tables.len(), "table")]].concat());
    let sorts: Vec<&str> = sorts.iter().filter(|(count, _)| *count > 0).map(|(_, sort)| *sort).collect();
    let table = pack.tables.first().map(|table| table.name.clone());

    // A bare name or code that the world knows calls for that card, and must not replace its entry.
    let made = format!("{FOLDER}/{}{PACK_ENDING}", name.rsplit('/').next().unwrap_or(name));
    let is_made = |name: &str| {
        entry::listing(&run.world, name).is_some_and(|listing| slashed(listing.place.source.name.as_ref()) == made)
    };
    let called_for = entries.iter().zip(cards::known(&run.world, &entries)).filter(|(_, card)| card.is_some());
    let known: Vec<&str> = called_for.map(|(entry, _)| entry.name()).filter(|name| !is_made(name)).collect();
    let mut pack = PagePack::from(pack);
    known.iter().for_each(|name| pack.remove(name));
    // The cards are those of the pack, which shows the GM's later changes, if it has them all.
    let cards = if known.is_empty() { Values::default().with("from", &made) } else { reading.with("from", name) };

    let column =
        |column: &import::ColumnUse| json!({"heading": column.heading, "key": column.key, "samples": [column.sample]});
    let body = json!({
        "summary": summary,
        "sheets": sheets((!entries.is_empty()).then_some(cards), table.as_deref()),
        "columns": imported.columns.iter().map(column).collect::<Value>(),
        "keys": import::column_keys().into_iter().map(key_json).collect::<Value>(),
        "sort": sorts.first().filter(|_| sorts.len() == 1),
        "made": [made],
    });
    Ok(Reply { body, notices: imported.notes, changed: vec![(made, pack.text()?.into_bytes())] })
}

fn key_json(key: &str) -> Value {
    let name = KEY_NAMES.iter().find(|(own, _)| *own == key).map(|(_, name)| (*name).to_owned());
    json!({"value": key, "label": name.unwrap_or_else(|| capital(key))})
}
