//! What every format is read into: entries whose cells have headings, but no meaning yet.

use indexmap::IndexSet;

use super::heading::{Heading, Key};
use super::notes::quote;
use super::options::Target;
use super::text::{clean, join};
use crate::model::limits;
use crate::problem::{Place, Problem};

/// The entries of one sheet, deck or list.
#[derive(Default)]
pub struct List {
    /// What the file calls it: the name of the sheet, a title, or the key that it stands under.
    pub title: String,
    /// What it is called failing that: the name of its file or folder.
    pub fallback_title: String,
    /// What the file says of it as a whole. Only a table prints this.
    pub about: String,
    pub headings: IndexSet<Heading>,
    pub records: Vec<Record>,
    /// Whether a name may be a whole sentence, as a table's result is.
    pub prose_names: bool,
    /// Whether it holds the rows of a roll table.
    pub is_table: bool,
    /// What an entry is that does not say, if the format tells.
    pub usual: Option<Target>,
    /// The decimal mark of its numbers, if the format tells.
    pub decimal: Option<char>,
}

#[derive(Clone)]
pub struct Record {
    pub place: Place,
    pub cells: Vec<Cell>,
}

/// Some text or HTML, never empty.
#[derive(Clone)]
pub struct Cell {
    /// Which heading it stands under.
    pub column: usize,
    pub text: String,
    pub place: Place,
}

impl Cell {
    pub fn new(column: usize, text: &str, place: &Place) -> Option<Self> {
        let text = clean(text);
        (!text.is_empty()).then(|| Self { column, text, place: place.clone() })
    }
}

impl Record {
    pub fn cell(&self, column: usize) -> Option<&Cell> {
        self.cells.iter().find(|cell| cell.column == column)
    }
}

impl List {
    pub fn titled(title: &str) -> Self {
        Self { title: title.to_owned(), ..Self::default() }
    }

    /// The records that hold something.
    pub fn filled(&self) -> impl Iterator<Item = &Record> + Clone {
        self.records.iter().filter(|record| !record.cells.is_empty())
    }

    /// The column with this heading, which is added if it is new.
    pub fn column(&mut self, heading: Heading, place: &Place) -> Result<usize, Problem> {
        if heading.label.chars().count() > limits::NAME_LENGTH {
            let what = format!("the heading {} is too long", quote(&heading.label));
            return Err(Problem::past_limit(&what, format!("{} characters", limits::NAME_LENGTH)).at(place.clone()));
        }
        Ok(self.headings.insert_full(heading).0)
    }

    /// Starts an entry.
    pub fn open(&mut self, place: &Place) {
        self.records.push(Record { place: place.clone(), cells: Vec::new() });
    }

    /// Adds to the last entry. What comes under a heading that it has already is joined to that.
    pub fn put(&mut self, heading: Heading, text: &str, place: &Place) -> Result<(), Problem> {
        let Some(cell) = Cell::new(self.column(heading, place)?, text, place) else { return Ok(()) };
        let Some(record) = self.records.last_mut() else { return Ok(()) };
        if record.cells.len() >= limits::COLUMNS {
            return Err(Problem::past_limit("this entry has too many values", limits::COLUMNS).at(cell.place));
        }
        match record.cells.iter_mut().find(|own| own.column == cell.column) {
            Some(own) => join(&mut own.text, &cell.text),
            None => record.cells.push(cell),
        }
        Ok(())
    }

    /// Adds a value whose meaning the format settles, unless it is empty.
    pub fn set(&mut self, label: &str, key: Key, text: &str, place: &Place) -> Result<(), Problem> {
        if text.trim().is_empty() { Ok(()) } else { self.put(Heading::fixed(label, key), text, place) }
    }
}
