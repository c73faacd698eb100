//! Workbooks, as a spreadsheet shows them: XLSX, ODS and XLS.

mod archive;
mod biff;
mod number;
mod ods;
mod sheet;
mod xls;
mod xlsx;

use archive::Archive;
use sheet::{Book, SAVE_AGAIN};

use super::{File, Reading};
use crate::import::grid;
use crate::import::list::List;
use crate::import::notes::quote;
use crate::problem::{Problem, Result};

const ZIP: &[u8] = b"PK\x03\x04";
/// How Microsoft's older files start, and its newer ones if they have a password.
const COMPOUND: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn is_workbook(file: &File<'_>) -> bool {
    file.bytes.starts_with(ZIP) || file.bytes.starts_with(COMPOUND) || file.is_named(&["xlsx", "xlsm", "ods"])
}

/// The lists of every sheet that shows.
pub fn lists(file: &File<'_>, reading: &mut Reading<'_>) -> Result<Vec<List>> {
    let mut book = Book::new(file.name, &mut reading.notes);
    // An ODS file holds its numbers as they are shown, with the decimal mark of whoever saved it.
    let mut decimal = Some('.');
    if file.is_named(&["numbers", "xlsb"]) {
        return Err(Problem::new(format!("{} is another sort of spreadsheet", file.name)).hint(SAVE_AGAIN).into());
    } else if file.bytes.starts_with(COMPOUND) {
        xls::read(file.bytes, &mut book)?;
    } else {
        let mut archive = Archive::new(file.name, file.bytes)?;
        match archive.part("content.xml")? {
            Some(content) => {
                decimal = None;
                ods::read(&content, &mut book)?;
            }
            None => xlsx::read(file.bytes, &mut archive, &mut book)?,
        }
    }
    let sheets = book.into_rows();
    let columns = reading.columns;
    let (named, mut headless): (Vec<_>, Vec<_>) =
        sheets.into_iter().partition(|(_, rows)| grid::has_names(rows, columns));
    // With no sheet of entries at all, the fullest is read as well as it can be.
    let fullest = (0..headless.len()).max_by_key(|&at| headless[at].1.len()).filter(|_| named.is_empty());
    let fullest = fullest.map(|at| headless.remove(at));
    let mut lists = Vec::new();
    for (title, rows) in named.into_iter().chain(fullest) {
        lists.extend(reading.grid().lists(own_title(&title), rows)?);
    }
    for (title, _) in headless {
        let note = Problem::new(format!("the sheet {} is left out, as it has no heading for names", quote(&title)));
        reading.notes.add(note.hint("give the names the heading `Name` to import it"));
    }
    lists.iter_mut().for_each(|list| list.decimal = decimal);
    Ok(lists)
}

/// A sheet's name, unless it is the one that a spreadsheet gives, such as `Sheet1`.
fn own_title(name: &str) -> &str {
    let word = name.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim();
    if ["Sheet", "Tabelle", "Feuille", "Feuil", "Hoja", "Foglio", "Blad"].contains(&word) { "" } else { name }
}
