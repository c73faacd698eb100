//! What every format is read into: entries whose cells have headings, but no meaning yet.

use indexmap::IndexSet;
use unicode_normalization::UnicodeNormalization;

use super::heading::Heading;
use super::notes::quote;
use crate::model::{limits, text::fold};
use crate::problem::{Place, Problem};

/// The entries of one sheet, deck or list.
#[derive(Default)]
pub struct List {
    /// What the file calls it: the name of the sheet, a title, or the key that it stands under.
    pub title: String,
    pub headings: IndexSet<Heading>,
    pub records: Vec<Record>,
}

pub struct Record {
    pub place: Place,
    pub cells: Vec<Cell>,
}

/// Some text, never empty.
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

impl List {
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
}

/// Adds `more` to `text`: a sentence is followed by a new paragraph, and anything else by a comma.
pub fn join(text: &mut String, more: &str) {
    if !text.is_empty() {
        text.push_str(if text.ends_with(['.', '!', '?', ':', '>']) { "\n\n" } else { ", " });
    }
    text.push_str(more);
}

/// Text with one sort of line end, composed accents, and nothing invisible at its edges.
pub fn clean(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\n' | '\t' => Some(letter),
        '\u{feff}' | '\u{200b}' | '\u{fffe}' | '\u{ffff}' => None,
        _ => (!letter.is_control()).then_some(letter),
    };
    let text: String = text.replace("\r\n", "\n").chars().filter_map(shown).collect();
    if text.is_ascii() { text.trim().to_owned() } else { text.trim().nfc().collect() }
}

/// A word or a number as it is looked up: folded, in ordinary letters, and without a closing stop.
pub fn bare(text: &str) -> String {
    fold(&text.nfkc().collect::<String>()).trim_end_matches('.').to_owned()
}

/// Text on one line, with single spaces.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<&str>>().join(" ")
}
