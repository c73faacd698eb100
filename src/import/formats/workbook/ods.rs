//! OpenDocument spreadsheets, which keep each cell's text as it is shown. calamine gives only the values.

use std::collections::HashSet;

use super::archive::{Attributes, Xml, walk};
use super::sheet::{Book, Hidden, Position};
use crate::problem::Problem;

/// Elements in a cell that are not its text: comments and drawings.
const ASIDES: [&str; 4] = ["annotation", "frame", "custom-shape", "shapes"];
/// The most spaces that one element stands for.
const SPACES: u32 = 100;

pub fn read(content: &str, book: &mut Book<'_>) -> Result<(), Problem> {
    let mut reader = OdsReader::default();
    walk(book.name, content, |step| reader.step(step, book))
}

#[derive(Default)]
struct OdsReader {
    /// The last style that was opened, and those that hide a sheet.
    style: String,
    hiding_styles: HashSet<String>,
    /// Whether the sheet in hand is wanted.
    wanted: bool,
    hidden: Hidden,
    /// The top of each cell that is merged downwards, and its last row.
    merged: Vec<(Position, u32)>,
    /// How many columns have been described.
    columns: u32,
    /// Where the cell in hand is, and how often its row and it are repeated.
    at: Position,
    repeats: (u32, u32),
    text: String,
    /// The cells of the row in hand: the first column, how many there are, and their text.
    row: Vec<(u32, u32, String)>,
    /// How deep this is in paragraphs, and in asides.
    paragraphs: usize,
    asides: usize,
}

/// The rows or columns that an element stands for from `first` on, and whether they are hidden.
fn extent(attributes: &Attributes<'_>, repeats: &str, first: u32) -> (u32, Option<std::ops::RangeInclusive<u32>>) {
    let count = attributes.number(repeats).unwrap_or(1).max(1);
    let is_hidden = attributes.get("visibility").is_some_and(|visibility| visibility != "visible");
    (count, is_hidden.then(|| first..=first.saturating_add(count - 1)))
}

impl OdsReader {
    fn step(&mut self, step: Xml<'_>, book: &mut Book<'_>) -> Result<(), Problem> {
        match step {
            Xml::Open(name, _) if ASIDES.contains(&name) => self.asides += 1,
            Xml::Close(name) if ASIDES.contains(&name) => self.asides = self.asides.saturating_sub(1),
            _ if self.asides > 0 => {}
            Xml::Open(name, attributes) => return self.open(name, &attributes, book),
            Xml::Close(name) => return self.close(name, book),
            Xml::Text(text) if self.paragraphs > 0 => self.text += text,
            Xml::Text(_) => {}
        }
        Ok(())
    }

    fn open(&mut self, name: &str, attributes: &Attributes<'_>, book: &mut Book<'_>) -> Result<(), Problem> {
        match name {
            "style" => self.style = attributes.get("name").unwrap_or_default(),
            "table-properties" if attributes.get("display").as_deref() == Some("false") => {
                self.hiding_styles.insert(self.style.clone());
            }
            "table" => {
                let is_hidden = attributes.get("style-name").is_some_and(|style| self.hiding_styles.contains(&style));
                self.wanted = book.open(&attributes.get("name").unwrap_or_default(), !is_hidden)?;
                (self.hidden, self.merged, self.columns, self.at) = Default::default();
            }
            "table-column" => {
                let (count, hidden) = extent(attributes, "number-columns-repeated", self.columns);
                self.hidden.columns.extend(hidden);
                self.columns = self.columns.saturating_add(count);
            }
            "table-row" => {
                let (count, hidden) = extent(attributes, "number-rows-repeated", self.at.0);
                self.hidden.rows.extend(hidden);
                (self.repeats.0, self.at.1) = (count, 0);
            }
            "table-cell" | "covered-table-cell" => {
                self.repeats.1 = extent(attributes, "number-columns-repeated", self.at.1).0;
                let below = attributes.number("number-rows-spanned").and_then(|rows| rows.checked_sub(2));
                self.merged.extend(below.map(|more| (self.at, self.at.0.saturating_add(more + 1))));
                self.text.clear();
            }
            "p" | "h" => {
                self.paragraphs += 1;
                self.text.push('\n');
            }
            "s" => self.text.extend((0..attributes.number("c").unwrap_or(1).min(SPACES)).map(|_| ' ')),
            "tab" => self.text.push('\t'),
            "line-break" => self.text.push('\n'),
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str, book: &mut Book<'_>) -> Result<(), Problem> {
        match name {
            "p" | "h" => self.paragraphs = self.paragraphs.saturating_sub(1),
            "table-cell" | "covered-table-cell" => {
                if name == "table-cell" && self.wanted && !self.text.trim().is_empty() {
                    self.row.push((self.at.1, self.repeats.1, self.text.trim().to_owned()));
                }
                self.at.1 = self.at.1.saturating_add(self.repeats.1);
            }
            "table-row" => {
                let next = self.at.0.saturating_add(self.repeats.0);
                // The first filled cell past a limit ends these loops.
                for (first, count, text) in self.row.drain(..) {
                    for row in self.at.0..next.max(self.at.0.saturating_add(1)) {
                        (first..=first.saturating_add(count - 1))
                            .try_for_each(|column| book.keep((row, column), &text))?;
                    }
                }
                self.at.0 = next;
            }
            "table" if self.wanted => {
                self.merged.iter().try_for_each(|&(top, bottom)| book.merge(top, bottom))?;
                book.hide(std::mem::take(&mut self.hidden));
            }
            _ => {}
        }
        Ok(())
    }
}
