//! Whole files in, packs out.

mod lists;
mod markdown;
mod sheets;
mod tables;
mod tools;
pub mod workbooks;
pub mod xls;

use super::{Imported, Options, Purpose, read};
use crate::load;
use crate::model::text::commas;
use crate::model::{Entry, Facts, Money, Pack, Price, Rarity};
use crate::problem::{Problem, Result};

macro_rules! fixtures {
    ($($name:literal),+) => { &[$(($name, include_bytes!(concat!("../../tests/fixtures/import/", $name)))),+] };
}

pub const FIXTURES: &[(&str, &[u8])] = fixtures!(
    "herbs.csv",
    "semicolons.csv",
    "workbook.xlsx",
    "list.json",
    "list.yaml",
    "deck.json",
    "table-13.json",
    "table-old.json",
    "items.db",
    "brew.json",
    "brew.md",
    "note.md",
    "numbered.txt",
    "shown.xlsx",
    "shown.ods",
    "shown.xls"
);

fn yaml(pack: &Pack) -> String {
    crate::export::yaml(pack).unwrap()
}

pub fn fixture_bytes(name: &str) -> &'static [u8] {
    FIXTURES.iter().find(|(own, _)| *own == name).unwrap().1
}

fn fixture(name: &str) -> Imported {
    import(name, fixture_bytes(name))
}

/// Imports a file, and checks that its pack loads as it was written.
pub fn attempt(name: &str, bytes: impl AsRef<[u8]>, options: &Options) -> Result<Imported> {
    let imported = read(name, bytes.as_ref(), options, load::builtin())?;
    let text = yaml(&imported.pack);
    let (lists, problems) = load::lists_of(&text);
    assert!(problems.is_empty(), "{problems:?}\n{text}");
    let loaded = Pack {
        ingredients: lists.ingredients.iter().cloned().collect(),
        potions: lists.potions.iter().cloned().collect(),
        items: lists.items.iter().cloned().collect(),
        tables: lists.tables.iter().cloned().collect(),
        ..Pack::default()
    };
    assert_eq!(loaded, imported.pack, "{text}");
    Ok(imported)
}

fn import(name: &str, bytes: impl AsRef<[u8]>) -> Imported {
    attempt(name, bytes, &Options::default()).unwrap_or_else(|error| panic!("{error}"))
}

/// The pack's YAML.
fn pack(name: &str, bytes: impl AsRef<[u8]>) -> String {
    yaml(&import(name, bytes).pack)
}

/// What a refused file is told.
fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    attempt(name, bytes, &Options::default()).unwrap_err().to_string()
}

fn said(imported: &Imported) -> String {
    imported.notes.iter().map(|note: &Problem| note.render("note")).collect()
}

fn names(imported: &Imported) -> Vec<&str> {
    imported.pack.ingredients.iter().map(|own| own.name.as_str()).collect()
}

/// The names on the cards of a file, in order.
fn cards(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let imported = attempt(name, bytes, &Options { purpose: Purpose::Cards, ..Options::default() }).unwrap();
    let name = |entry: Entry| match entry {
        Entry::Ingredient(own) => own.name,
        Entry::Potion(own) => own.name,
        Entry::Item(own) => own.name,
    };
    imported.entries().into_iter().map(name).collect()
}

fn rows(rows: &Facts) -> String {
    commas(rows.iter().map(|(label, text)| format!("{label}: {text}")))
}

/// The first table's dice, and each row's totals and name.
fn outline(imported: &Imported) -> String {
    let table = &imported.pack.tables[0];
    let (dice, spans) = table.ranges().unwrap();
    format!("{dice}: {}", commas(spans.iter().zip(&table.rows).map(|(span, row)| format!("{span} {}", row.name))))
}

#[track_caller]
fn holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in\n{text}");
    }
}

#[test]
fn every_fixture_makes_a_pack_that_loads_over_the_built_in_ones() {
    let texts: Vec<String> = FIXTURES.iter().map(|(name, bytes)| pack(name, bytes)).collect();
    let names: Vec<String> = (0..texts.len()).map(|number| format!("{number}.yaml")).collect();
    let files = load::in_memory(names.iter().map(String::as_str).zip(texts));
    assert_eq!(
        load::packs(&files, &names.iter().map(Into::into).collect::<Vec<_>>(), true)
            .err()
            .map(|error| error.to_string()),
        None
    );
}

#[test]
fn a_file_with_no_telling_name_is_known_by_its_start() {
    for (name, bytes) in FIXTURES {
        assert_eq!(pack("download", bytes), pack(name, bytes), "{name}");
    }
}

#[test]
fn a_file_with_nothing_in_it_is_refused() {
    for (name, text) in [("a.csv", ""), ("a.csv", "Name,Price\n,\n"), ("a.json", "[]"), ("a.yaml", "# soon\n")] {
        holds(&refusal(name, text), &["there are no entries in"]);
    }
}
