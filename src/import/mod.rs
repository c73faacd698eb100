//! Other tools' files, as packs.
//!
//! Each format is read into the same lists of labelled cells, and `entry` gives the cells their meaning.
//! Roll tables go their own way, through `foundry`.

mod deck;
mod delimited;
mod entry;
mod foundry;
#[cfg(test)]
mod fuzz;
mod grid;
mod heading;
mod html;
mod list;
mod loose;
mod names;
mod notes;
mod price;
mod prose;
mod repair;
mod rolled;
mod target;
#[cfg(test)]
mod tests;
mod tree;
mod value;
mod workbook;

use std::path::Path;

pub use delimited::starts_like_a_formula;
pub use foundry::{QUANTITY, ROLL_ON};
pub use heading::heading_of_field;

use crate::load;
use crate::model::{Pack, Packs, limits};
use crate::problem::{Problem, Result};
use heading::Columns;
use notes::Notes;

keywords! {
    /// What the entries of a file are.
    Target { Ingredients = "ingredients", Potions = "potions" }
}

/// The GM's word on what a file leaves unclear.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// Judged from the file if left out.
    pub target: Option<Target>,
    /// The two sides of each `--column KEY=HEADING`.
    pub columns: Vec<(String, String)>,
}

/// A pack, and whatever was guessed, repaired or set aside in making it.
#[derive(Debug, Clone)]
pub struct Imported {
    pub pack: Pack,
    pub notes: Vec<Problem>,
}

/// The pack that the file `name` holds. It refers only to biomes, properties and tables that `packs` have.
pub fn read(name: &str, bytes: &[u8], options: &Options, packs: &Packs) -> Result<Imported> {
    let columns = Columns::new(&options.columns)?;
    let mut notes = Notes::default();
    let mut pack = Pack::default();
    let mut lists = Vec::new();
    match format(name, bytes)? {
        Format::Workbook => lists = workbook::lists(name, bytes, &columns, &mut notes)?,
        Format::Delimited => lists = delimited::lists(&load::decode(name, bytes)?, &columns, &mut notes)?,
        Format::Tree => {
            let documents = tree::documents(&load::decode(name, bytes)?)?;
            match (foundry::tables_in(&documents), options.target) {
                (Some(tables), None) => pack.tables = foundry::tables(&tables, packs, &mut notes),
                (Some(tables), Some(_)) => lists.push(foundry::results(&tables)?),
                (None, _) if deck::is_deck(&documents) => lists.push(deck::cards(&documents, &mut notes)?),
                (None, _) => lists = loose::lists(&documents, &columns, &mut notes)?,
            }
        }
    }
    columns.check(&lists)?;
    let mut names = names::Names::default();
    let mut entries = Vec::new();
    for list in &lists {
        if let Some(table) = options.target.is_none().then(|| rolled::table(name, list, &columns, &mut notes)).flatten()
        {
            pack.tables.push(table);
            continue;
        }
        let target = options.target.unwrap_or_else(|| target::judge(name, list, &mut notes));
        entries.extend(entry::entries(list, target, &columns, packs, &mut notes));
    }
    names.reserve(entries.iter().map(|entry| entry.ingredient.name.as_str()));
    for mut entry in entries {
        entry.ingredient.name = names.unique(&entry.ingredient.name, &entry.place, &mut notes);
        entry.add_to(&mut pack);
    }
    let notes = notes.finish()?;
    if pack == Pack::default() {
        let hint = "a sheet needs a row of headings, such as `Name`, and a row for each entry under it";
        return Err(Problem::new(format!("there are no entries in {name}")).hint(hint).into());
    }
    Ok(Imported { pack, notes })
}

enum Format {
    Workbook,
    Delimited,
    /// JSON or YAML.
    Tree,
}

/// What a file is, by its first bytes and then by its name.
fn format(name: &str, bytes: &[u8]) -> Result<Format> {
    let named = |extensions: &[&str]| load::has_extension(Path::new(name), extensions);
    if bytes.len() as u64 > limits::FILE_BYTES {
        Err(too_big(&format!("{name} is too big")).into())
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") || named(&["ods", "numbers", "xlsb"]) {
        let problem = Problem::new(format!("{name} is another sort of spreadsheet, or has a password"));
        Err(problem.hint(workbook::SAVE_AGAIN).into())
    } else if bytes.starts_with(b"PK\x03\x04") || named(&["xlsx", "xlsm"]) {
        Ok(Format::Workbook)
    } else if named(&["csv", "tsv", "tab"]) {
        Ok(Format::Delimited)
    } else if named(&["json", "jsonl", "ndjson", "yaml", "yml"])
        || tree::looks_like_one(&load::decode(name, bytes)?.text)
    {
        Ok(Format::Tree)
    } else {
        Ok(Format::Delimited)
    }
}

fn too_big(what: &str) -> Problem {
    Problem::past_limit(what, format!("{} MB", limits::FILE_BYTES >> 20))
}
