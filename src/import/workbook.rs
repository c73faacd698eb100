//! XLSX workbooks, a cell at a time, so that a small file cannot ask for much memory.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

use super::grid::{self, Row};
use super::heading::Columns;
use super::list::{Cell, List, Record};
use super::notes::{Notes, quote};
use super::too_big;
use crate::model::limits;
use crate::problem::{Place, Problem, Result, Source};

pub const SAVE_AGAIN: &str = "save it again as .xlsx, without a password, or as \"CSV UTF-8\"";

/// The filled cells of a sheet, by row and column.
type Cells = BTreeMap<u32, BTreeMap<u32, String>>;

/// The lists of every sheet that shows.
pub fn lists(name: &str, bytes: &[u8], columns: &Columns<'_>, notes: &mut Notes) -> Result<Vec<List>> {
    if unpacked_size(bytes) > limits::FILE_BYTES {
        return Err(too_big(&format!("{name} unpacks to too much")).hint("save the sheet as \"CSV UTF-8\"").into());
    }
    let xlsx = Xlsx::new(Cursor::new(bytes)).map_err(|error| damaged(name, &error))?;
    let mut sheets = xlsx.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    if sheets.len() > limits::SHEETS {
        return Err(Problem::past_limit(&format!("{name} has too many sheets"), limits::SHEETS).into());
    }
    let mut book = Book { name, xlsx, cells: 0, bytes: 0 };
    let (mut lists, mut unread, mut headless) = (Vec::new(), Vec::new(), Vec::new());
    for sheet in sheets {
        let left_out = |why: &str| Problem::new(format!("the sheet {} is left out, as {why}", quote(&sheet.name)));
        if sheet.visible != SheetVisible::Visible {
            notes.add(left_out("it is hidden").hint("unhide it to import it"));
            continue;
        }
        let rows = rows(&format!("{name}, sheet {}", sheet.name), &book.cells(&sheet.name, notes)?);
        let nameless = left_out("it has no heading for names").hint("give the names the heading `Name` to import it");
        if rows.is_empty() {
            continue;
        } else if !grid::has_names(&rows, columns) {
            unread.push(nameless);
            headless.push((sheet.name, rows));
        } else {
            lists.extend(grid::lists(&sheet.name, rows, columns, notes)?);
        }
    }
    // With no sheet of entries at all, the fullest says what is wrong.
    match headless.into_iter().enumerate().max_by_key(|(_, (_, rows))| rows.len()) {
        Some((at, (title, rows))) if lists.is_empty() => {
            unread.remove(at);
            lists = grid::lists(&title, rows, columns, notes)?;
        }
        _ => {}
    }
    unread.into_iter().for_each(|note| notes.add(note));
    Ok(lists)
}

fn damaged(name: &str, error: &dyn std::fmt::Display) -> Problem {
    Problem::new(format!("{name} is not a workbook that can be read: {error}")).hint(SAVE_AGAIN)
}

/// What the parts of a zip archive say that they unpack to. The unpacker holds each to its word.
fn unpacked_size(zip: &[u8]) -> u64 {
    let number = |at: usize, width: usize| {
        zip.get(at..at + width).unwrap_or_default().iter().rev().fold(0, |sum, &byte| sum << 8 | u64::from(byte))
    };
    let size = |entry: usize| {
        let mut size = number(entry + 24, 4);
        let mut extra = entry + 46 + number(entry + 28, 2) as usize;
        let end = extra + number(entry + 30, 2) as usize;
        // A size past 4 GB stands in an extra field, the first few of which are enough for any real file.
        for _ in 0..16 {
            let length = number(extra + 2, 2) as usize;
            if extra < end && number(extra, 2) == 1 && (size == u64::from(u32::MAX) || length >= 24) {
                size = number(extra + 4, 8);
            }
            extra += 4 + length;
        }
        if extra < end { u64::MAX } else { size }
    };
    let is_entry =
        |&at: &usize| zip[at] == b'P' && zip[at..].starts_with(b"PK\x01\x02") && matches!(number(at + 10, 2), 0 | 8);
    (0..zip.len()).filter(is_entry).map(size).fold(0, u64::saturating_add)
}

struct Book<'a> {
    name: &'a str,
    xlsx: Xlsx<Cursor<&'a [u8]>>,
    /// How much has been read so far. Cells can share one string, so the file's size does not bound this.
    cells: usize,
    bytes: u64,
}

impl Book<'_> {
    fn cells(&mut self, sheet: &str, notes: &mut Notes) -> Result<Cells, Problem> {
        let Self { name, xlsx, cells: filled, bytes } = self;
        let within =
            |problem: Problem| Problem { message: format!("in {name}, sheet {sheet}, {}", problem.message), ..problem };
        let mut keep = |cells: &mut Cells, (row, column): (u32, u32), text: String| {
            (*filled, *bytes) = (*filled + 1, *bytes + text.len() as u64);
            grid::check_limits(row as usize, column as usize, *filled).map_err(within)?;
            cells.entry(row).or_default().insert(column, text);
            if *bytes > limits::FILE_BYTES { Err(within(too_big("there is too much text"))) } else { Ok(()) }
        };
        let mut cells = Cells::new();
        let mut reader = xlsx.worksheet_cells_reader(sheet).map_err(|error| damaged(name, &error))?;
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(|error| damaged(name, &error))? {
            let value = Data::from(cell.value);
            if matches!(value, Data::Error(_)) || (value == Data::Empty && cell.formula.is_some()) {
                let (row, column) = (u64::from(cell.pos.0) + 1, u64::from(cell.pos.1) + 1);
                let note = Problem::new(format!("the formula in row {row}, column {column} has no result"));
                notes.add(within(note.hint("open the workbook, fix the formula if it shows an error, and save it")));
            }
            if let Some(text) = Some(shown(value)).filter(|text| !text.trim().is_empty()) {
                keep(&mut cells, cell.pos, text)?;
            }
        }
        drop(reader);
        // A cell that is merged down a column speaks for each row beside it.
        for merged in xlsx.merge_cells_by_sheet_name(sheet).map_err(|error| damaged(name, &error))? {
            let ((top, column), (bottom, _)) = (merged.start, merged.end);
            let Some(text) = cells.get(&top).and_then(|row| row.get(&column)).cloned() else { continue };
            let beside: Vec<u32> =
                cells.range(top..).skip(1).map(|(&row, _)| row).take_while(|&row| row <= bottom).collect();
            beside.into_iter().try_for_each(|row| keep(&mut cells, (row, column), text.clone()))?;
        }
        Ok(cells)
    }
}

/// A value as a spreadsheet shows it: numbers to fifteen digits, so that 0.1 + 0.2 is 0.3.
fn shown(value: Data) -> String {
    match value {
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(number).to_string(),
        Data::DateTime(time) if time.is_datetime() && (1.0..3e6).contains(&time.as_f64()) => {
            let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}").replace(" 00:00", "")
        }
        Data::DateTime(time) => {
            let minutes = (time.as_f64() * 1440.0).round() as u64;
            format!("{}:{:02}", minutes / 60, minutes % 60)
        }
        other => other.to_string(),
    }
}

/// The rows, placed in a text that has a line for each, so that a message can quote the row by its number.
fn rows(name: &str, cells: &Cells) -> Vec<Row> {
    let (mut text, mut line, mut spans) = (String::new(), 0, Vec::new());
    for (&number, row) in cells {
        text.extend((line..number).map(|_| '\n'));
        line = number;
        for (index, cell) in row.values().enumerate() {
            text.push_str(if index == 0 { "" } else { " | " });
            let from = text.len();
            text.extend(cell.chars().take(60).map(|letter| if letter.is_control() { ' ' } else { letter }));
            spans.push(from..text.len());
        }
    }
    let source = Source::new(name, text);
    let mut places = spans.into_iter().map(|span| Place::new(&source, span));
    let row = |row: &BTreeMap<u32, String>| {
        let cells = row
            .iter()
            .zip(places.by_ref())
            .filter_map(|((&column, text), place)| Cell::new(column as usize, text, &place));
        let cells: Vec<Cell> = cells.collect();
        Some(Row { record: Record { place: cells.first()?.place.clone(), cells }, width: None })
    };
    cells.values().filter_map(row).collect()
}
