//! A roll table that was typed into a spreadsheet.

use std::path::Path;

use super::heading::{Columns, Key};
use super::list::{List, Record, bare};
use super::notes::Notes;
use super::repair::repaired;
use crate::model::{Dice, Row, Table};

/// The list as a table, if a column headed by dice or by `Roll` gives every row its totals.
pub fn table(file: &str, list: &List, columns: &Columns<'_>, notes: &mut Notes) -> Option<Table> {
    let die = |label: &str| label.parse::<Dice>().ok().filter(|_| label.contains(['d', 'D']));
    let rolls =
        list.headings.iter().position(|heading| die(&heading.label).is_some() || bare(&heading.label) == "roll")?;
    let keys = columns.meanings(list.headings.iter());
    let key = |column: usize| keys[column].map(|(key, _)| key);
    let names = (0..keys.len()).find(|&column| key(column) == Some(Key::Name))?;
    let row = |record: &Record| {
        let text = |column: usize| record.cells.iter().find(|cell| cell.column == column).map(|cell| cell.text.clone());
        let rest = record.cells.iter().filter(|cell| ![rolls, names].contains(&cell.column)).map(|cell| {
            match key(cell.column) {
                Some(Key::Description | Key::Effect) => cell.text.clone(),
                _ => format!("{}: {}", list.headings[cell.column].label, cell.text),
            }
        });
        let description = rest.reduce(|all, more| all + "\n" + &more);
        Some(Row { roll: Some(text(rolls)?.parse().ok()?), name: text(names)?, description, ..Row::default() })
    };
    let records = list.records.iter().filter(|record| !record.cells.is_empty());
    let place = &records.clone().next()?.place;
    let stem = || Path::new(file).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let name = if list.title.is_empty() { stem() } else { list.title.clone() };
    let table = Table {
        name,
        description: None,
        die: die(&list.headings[rolls].label),
        rows: records.map(row).collect::<Option<_>>()?,
    };
    notes.say(
        place,
        "this list has a column of rolls, so it is read as a table",
        "give --as ingredients for an entry a row",
    );
    repaired(table, place, notes).map_err(|fault| notes.fault(fault)).ok()
}
