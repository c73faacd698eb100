//! Gathers the cells that a workbook shows, one at a time, so that a small file cannot ask for much memory.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::import::grid::{self, Row};
use crate::import::list::{Cell, Record};
use crate::import::notes::{Notes, quote, too_big};
use crate::model::limits;
use crate::model::text::{list, spelled};
use crate::problem::{Place, Problem, Source};

pub const SAVE_AGAIN: &str = "save it again as .xlsx, without a password, or as \"CSV UTF-8\"";
/// The most characters of a cell that a message quotes.
const QUOTED: usize = 60;

/// A row and a column, counted from 0.
pub type Position = (u32, u32);

pub fn damaged(name: &str, error: &dyn std::fmt::Display) -> Problem {
    Problem::new(format!("{name} is not a workbook that can be read: {error}")).hint(SAVE_AGAIN)
}

/// The rows and columns of a sheet that are hidden.
#[derive(Default)]
pub struct Hidden {
    pub rows: Vec<RangeInclusive<u32>>,
    pub columns: Vec<RangeInclusive<u32>>,
}

/// Whether one of these ranges, which are in order, holds the number.
fn holds(ranges: &[RangeInclusive<u32>], number: u32) -> bool {
    ranges[..ranges.partition_point(|range| *range.start() <= number)]
        .last()
        .is_some_and(|range| range.contains(&number))
}

struct Sheet {
    name: String,
    /// The filled cells, by row and column.
    cells: BTreeMap<u32, BTreeMap<u32, String>>,
}

/// The sheets that have been read so far.
pub struct Book<'a> {
    pub name: &'a str,
    notes: &'a mut Notes,
    sheets: Vec<Sheet>,
    /// How many sheets there have been, with the hidden ones.
    opened: usize,
    /// How much has been read. Cells can share one string, so the file's size does not bound this.
    cells: usize,
    bytes: u64,
}

impl<'a> Book<'a> {
    pub fn new(name: &'a str, notes: &'a mut Notes) -> Self {
        Self { name, notes, sheets: Vec::new(), opened: 0, cells: 0, bytes: 0 }
    }

    pub fn damaged(&self, error: &dyn std::fmt::Display) -> Problem {
        damaged(self.name, error)
    }

    /// Starts a sheet, and says whether its cells are wanted.
    pub fn open(&mut self, name: &str, visible: bool) -> Result<bool, Problem> {
        self.opened += 1;
        if self.opened > limits::SHEETS {
            return Err(Problem::past_limit(&format!("{} has too many sheets", self.name), limits::SHEETS));
        } else if visible {
            self.sheets.push(Sheet { name: name.to_owned(), cells: BTreeMap::new() });
        } else {
            let note = Problem::new(format!("the sheet {} is left out, as it is hidden", quote(name)));
            self.notes.add(note.hint("unhide it to import it"));
        }
        Ok(visible)
    }

    /// The problem as one of the last sheet.
    pub fn within(&self, problem: Problem) -> Problem {
        let sheet = self.sheets.last().map_or("", |sheet| &sheet.name);
        Problem { message: format!("in {}, sheet {sheet}, {}", self.name, problem.message), ..problem }
    }

    /// Adds a cell to the last sheet, unless it is empty.
    pub fn keep(&mut self, (row, column): Position, text: &str) -> Result<(), Problem> {
        self.bytes += text.len() as u64;
        if self.bytes > limits::FILE_BYTES {
            return Err(self.within(too_big("there is too much text")));
        } else if text.trim().is_empty() {
            return Ok(());
        }
        self.cells += 1;
        grid::check_limits(row as usize, column as usize, self.cells).map_err(|problem| self.within(problem))?;
        if let Some(sheet) = self.sheets.last_mut() {
            sheet.cells.entry(row).or_default().insert(column, text.to_owned());
        }
        Ok(())
    }

    /// Tells of a formula that shows an error, or was saved before it was worked out.
    pub fn no_result(&mut self, (row, column): Position) {
        let (row, column) = (u64::from(row) + 1, u64::from(column) + 1);
        let note = self.within(Problem::new(format!("the formula in row {row}, column {column} has no result")));
        self.notes.add(note.hint("open the workbook, fix the formula if it shows an error, and save it"));
    }

    /// Lets a cell that is merged down a column speak for each row beside it.
    pub fn merge(&mut self, (top, column): Position, bottom: u32) -> Result<(), Problem> {
        let Some(Sheet { cells, .. }) = self.sheets.last() else { return Ok(()) };
        let Some(text) = cells.get(&top).and_then(|row| row.get(&column)).cloned() else { return Ok(()) };
        let beside: Vec<u32> =
            cells.range(top..).skip(1).map(|(&row, _)| row).take_while(|&row| row <= bottom).collect();
        beside.into_iter().try_for_each(|row| self.keep((row, column), &text))
    }

    /// Takes the hidden rows and columns out of the last sheet.
    pub fn hide(&mut self, mut hidden: Hidden) {
        let Some(Sheet { cells, .. }) = self.sheets.last_mut() else { return };
        hidden.rows.sort_by_key(|range| *range.start());
        hidden.columns.sort_by_key(|range| *range.start());
        let rows = cells.extract_if(.., |&row, _| holds(&hidden.rows, row)).count();
        let mut columns = std::collections::HashSet::new();
        for row in cells.values_mut() {
            columns.extend(row.extract_if(.., |&column, _| holds(&hidden.columns, column)).map(|(column, _)| column));
        }
        let counts =
            [(rows, "hidden row"), (columns.len(), "hidden column")].into_iter().filter(|(count, _)| *count > 0);
        let what = list(counts.map(|(count, noun)| spelled(count as u32, noun)), "and");
        if !what.is_empty() {
            let note = self.within(Problem::new(format!("what is not shown is passed over: {what}")));
            self.notes.add(note.hint("unhide them, or clear the filter, to import them"));
        }
    }

    /// The name and the rows of each sheet that has any.
    pub fn into_rows(self) -> Vec<(String, Vec<Row>)> {
        let rows = |sheet: Sheet| {
            let rows = sheet.rows(&format!("{}, sheet {}", self.name, sheet.name));
            (!rows.is_empty()).then_some((sheet.name, rows))
        };
        self.sheets.into_iter().filter_map(rows).collect()
    }
}

impl Sheet {
    /// The rows, placed in a text that has a line for each, so that a message can quote the row by its number.
    fn rows(&self, name: &str) -> Vec<Row> {
        let (mut text, mut line, mut spans) = (String::new(), 0, Vec::new());
        for (&number, row) in &self.cells {
            text.extend((line..number).map(|_| '\n'));
            line = number;
            for (index, cell) in row.values().enumerate() {
                text.push_str(if index == 0 { "" } else { " | " });
                let from = text.len();
                text.extend(cell.chars().take(QUOTED).map(|letter| if letter.is_control() { ' ' } else { letter }));
                spans.push(from..text.len());
            }
        }
        let source = Source::new(name, text);
        let mut places = spans.into_iter().map(|span| Place::new(&source, span));
        let row = |row: &BTreeMap<u32, String>| {
            let placed = row.iter().zip(places.by_ref());
            let cells: Vec<Cell> =
                placed.filter_map(|((&column, text), place)| Cell::new(column as usize, text, &place)).collect();
            Some(Row { record: Record { place: cells.first()?.place.clone(), cells }, width: None })
        };
        self.cells.values().filter_map(row).collect()
    }
}
