//! Another tool's file on the page. Its entries join the world, as a pack beside it.

use serde_json::{Value, json};

use super::entry::{self, PagePack};
use super::material::{FOLDER, PACK_ENDING};
use super::message::Reply;
use super::open::{Request, sheets, summary};
use super::workspace::slashed;
use crate::engine::Run;
use crate::files::has_extension;
use crate::handouts::{ImportArgs, cards};
use crate::import::{self, Imported, Purpose};
use crate::model::Pack;
use crate::model::options::{Options, Values};
use crate::model::text::capital;
use crate::problem::{Problem, Result};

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

const NO_HEADINGS: &str = "no-headings";
/// The files that have no rows, and so no row of headings.
const NOT_SHEETS: [&str; 8] = ["json", "jsonl", "ndjson", "db", "yaml", "yml", "md", "markdown"];

/// A file's contents, and the options that it was read with.
pub(super) struct Import {
    pub imported: Imported,
    reading: Values,
}

impl Import {
    /// Where the command line would stop to ask whether a first row is headings, it is an entry until the GM says not.
    pub fn read(name: &str, request: &Request, run: &Run<'_>) -> Result<Self> {
        let chosen = request.columns.iter().map(|(heading, key)| format!("{key}={heading}"));
        let read = |columns: Vec<String>, no_headings: bool| -> Result<Self> {
            let mut reading = Values::default();
            reading.set("column", columns);
            reading.set("as", request.sort.as_ref().filter(|sort| !sort.is_empty()).map(|sort| format!("{sort}s")));
            reading.set(NO_HEADINGS, no_headings.then_some("true"));
            let imported = <ImportArgs as Options>::read(&reading)?.read(name.as_ref(), Purpose::Pack, run)?;
            Ok(Self { imported, reading })
        };
        let plain = read(chosen.clone().collect(), request.no_headings == Some(true));
        let is_in_doubt = plain
            .as_ref()
            .is_err_and(|error| error.problems().iter().any(|problem| problem.field.as_deref() == Some(NO_HEADINGS)));
        match request.no_headings {
            None if is_in_doubt => {
                let mut import = read(Vec::new(), true)?;
                import
                    .imported
                    .notes
                    .push(Problem::new("the first row has no known heading, so it is taken for an entry"));
                Ok(import)
            }
            // To name the heading of the names is to say that there are headings.
            Some(false) if is_in_doubt || plain.as_ref().is_ok_and(Self::lacks_headings) => {
                let names = read(Vec::new(), true)?.imported.columns.into_iter().find(|column| column.key == "name");
                read(names.map(|column| format!("name={}", column.sample)).into_iter().chain(chosen).collect(), false)
            }
            _ => plain,
        }
    }

    fn lacks_headings(&self) -> bool {
        let is_numbered = |heading: &str| heading.strip_prefix("Column ").is_some_and(|n| n.parse::<usize>().is_ok());
        self.imported.columns.iter().any(|column| column.key == "name" && is_numbered(&column.heading))
    }
}

/// "12 ingredients and 1 table".
pub(super) fn summary_of(pack: &Pack) -> Option<String> {
    summary(&[&sorts(pack)[..], &[(pack.tables.len(), "table")]].concat())
}

fn sorts(pack: &Pack) -> [(usize, &'static str); 3] {
    [(pack.ingredients.len(), "ingredient"), (pack.potions.len(), "potion"), (pack.items.len(), "item")]
}

pub(super) fn answer(name: &str, import: Import, run: &Run<'_>) -> Result<Reply> {
    let is_sheet = !run.files.is_folder(name.as_ref()) && !has_extension(name.as_ref(), &NOT_SHEETS);
    let no_headings = is_sheet.then(|| import.lacks_headings() || import.reading.text(NO_HEADINGS).is_some());
    let Import { imported, reading } = import;
    let (entries, pack) = (imported.entries(), imported.pack);
    let (summary, sorts) = (summary_of(&pack), sorts(&pack));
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
        "noHeadings": no_headings,
        "made": [made],
    });
    Ok(Reply { body, notices: imported.notes, changed: vec![(made, pack.text()?.into_bytes())] })
}

fn key_json(key: &str) -> Value {
    let name = KEY_NAMES.iter().find(|(own, _)| *own == key).map(|(_, name)| (*name).to_owned());
    json!({"value": key, "label": name.unwrap_or_else(|| capital(key))})
}
