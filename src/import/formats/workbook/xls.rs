//! XLS, of Excel 5 to 2003. calamine is not used here: it panics at some damaged records, which ends the page's engine,
//! and it copies a shared text for every cell before any limit can be applied.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use calamine::{Data, ExcelDateTime, ExcelDateTimeType};
use encoding_rs::{Encoding, WINDOWS_1252};
use ssfmt::NumberFormat;

use super::biff::{BOF, Record, each_record};
use super::number;
use super::sheet::{Book, Hidden, Position, SAVE_AGAIN};
use crate::model::limits;
use crate::problem::Problem;

// The records that matter here, by the names and numbers of the specification, [MS-XLS].
const FORMULA: u16 = 0x0006;
const DATE_1904: u16 = 0x0022;
const FILE_PASS: u16 = 0x002f;
const CODE_PAGE: u16 = 0x0042;
const COL_INFO: u16 = 0x007d;
const BOUND_SHEET: u16 = 0x0085;
const MUL_RK: u16 = 0x00bd;
const R_STRING: u16 = 0x00d6;
const XF: u16 = 0x00e0;
const MERGE_CELLS: u16 = 0x00e5;
const SST: u16 = 0x00fc;
const LABEL_SST: u16 = 0x00fd;
const NUMBER: u16 = 0x0203;
const LABEL: u16 = 0x0204;
const BOOL_ERR: u16 = 0x0205;
const STRING: u16 = 0x0207;
const ROW: u16 = 0x0208;
const RK: u16 = 0x027e;
const FORMAT: u16 = 0x041e;

/// The version that Excel 5 and 95 write, whose texts are not in Unicode.
const BIFF5: u32 = 0x0500;
/// The bit of a row's flags, and of a column's, that hides it.
const HIDDEN_ROW: u32 = 0x20;
const HIDDEN_COLUMN: u32 = 0x01;
/// The bytes of each number in an Rk or MulRk record, with its format.
const RK_BYTES: usize = 6;
/// The built-in formats of a date whose look depends on the reader's country.
const LOCAL_DATES: [u32; 2] = [14, 22];

/// What the records before the sheets say.
#[derive(Default)]
struct Globals {
    has_password: bool,
    /// None if texts are in Unicode.
    code_page: Option<&'static Encoding>,
    from_1904: bool,
    /// The name of each worksheet, whether it shows, and where in the stream it starts.
    sheets: Vec<(String, bool, usize)>,
    shared_texts: Vec<String>,
    /// The number formats that the workbook spells out.
    codes: HashMap<u32, String>,
    /// The number format of each style that a cell can have.
    styles: Vec<u32>,
}

/// What is gathered while a sheet is read.
#[derive(Default)]
struct Sheet {
    /// The cells of the last record; none for one that shows an error.
    cells: Vec<(Position, Option<String>)>,
    hidden: Hidden,
    /// The first cell of each merged range, and its last row.
    merged: Vec<(Position, u32)>,
    /// The last formula, whose result follows it if that is a text.
    formula: Position,
    formats: HashMap<u32, Option<NumberFormat>>,
}

pub fn read(bytes: &[u8], book: &mut Book<'_>) -> Result<(), Problem> {
    let unreadable = Problem::new(format!("{} is another sort of file, or has a password", book.name)).hint(SAVE_AGAIN);
    let Ok(stream) = workbook_stream(bytes) else { return Err(unreadable) };
    let damaged = book.damaged(&"a record is cut short or out of place");
    let mut globals = Globals::default();
    each_record(&stream, damaged.clone(), |record| match globals.take(record) {
        _ if globals.has_password => Err(unreadable.clone()),
        _ if globals.shared_texts.len() > limits::CELLS => {
            Err(Problem::past_limit(&format!("{} has too many cells", book.name), limits::CELLS))
        }
        taken => taken.ok_or_else(|| damaged.clone()),
    })?;
    for (name, is_visible, start) in &globals.sheets {
        if !book.open(name, *is_visible)? {
            continue;
        }
        let mut sheet = Sheet::default();
        each_record(stream.get(*start..).unwrap_or_default(), damaged.clone(), |record| {
            sheet.take(record, &globals).ok_or_else(|| damaged.clone())?;
            for (at, text) in sheet.cells.drain(..) {
                match text {
                    Some(text) => book.keep(at, &text)?,
                    None => book.no_result(at),
                }
            }
            Ok(())
        })?;
        sheet.merged.into_iter().try_for_each(|(first, bottom)| book.merge(first, bottom))?;
        book.hide(sheet.hidden);
    }
    Ok(())
}

fn workbook_stream(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes))?;
    let path = if file.is_stream("Workbook") { "Workbook" } else { "Book" };
    let mut stream = Vec::new();
    file.open_stream(path)?.take(limits::FILE_BYTES).read_to_end(&mut stream)?;
    Ok(stream)
}

impl Globals {
    fn take(&mut self, mut record: Record<'_>) -> Option<()> {
        match record.kind {
            BOF => self.code_page = (record.word()? == BIFF5).then_some(WINDOWS_1252),
            CODE_PAGE if self.code_page.is_some() => {
                self.code_page = codepage::to_encoding(record.word()? as u16).or(self.code_page);
            }
            FILE_PASS => self.has_password = true,
            DATE_1904 => self.from_1904 = record.word()? == 1,
            // A cell names its style in two bytes.
            XF if self.styles.len() <= usize::from(u16::MAX) => self.styles.push(record.skip(2)?.word()?),
            FORMAT => {
                let id = record.word()?;
                let length = if self.code_page.is_some() { record.byte()?.into() } else { record.word()? };
                self.codes.extend(record.text(length, self.code_page).map(|code| (id, code)));
            }
            BOUND_SHEET if self.sheets.len() <= limits::SHEETS => {
                let (start, [hiding, sort, length]) = (u32::from_le_bytes(record.bytes()?), record.bytes()?);
                let name = record.text(length.into(), self.code_page)?.replace('\0', "");
                self.sheets.extend((sort == 0).then_some((name, hiding & 0b11 == 0, start as usize)));
            }
            SST => {
                // The counts that it starts with are not always right.
                record.skip(8)?;
                while record.has_more() && self.shared_texts.len() <= limits::CELLS {
                    self.shared_texts.push(self.text(&mut record)?);
                }
            }
            _ => {}
        }
        Some(())
    }

    fn text(&self, record: &mut Record<'_>) -> Option<String> {
        let length = record.word()?;
        record.text(length, self.code_page)
    }
}

impl Sheet {
    fn take(&mut self, mut record: Record<'_>, globals: &Globals) -> Option<()> {
        match record.kind {
            ROW => {
                let (row, flags) = (record.word()?, record.skip(10)?.word()?);
                self.hidden.rows.extend((flags & HIDDEN_ROW != 0).then_some(row..=row));
            }
            COL_INFO => {
                let (first, last, flags) = (record.word()?, record.word()?, record.skip(4)?.word()?);
                self.hidden.columns.extend((flags & HIDDEN_COLUMN != 0).then_some(first..=last));
            }
            MERGE_CELLS => {
                for _ in 0..record.word()? {
                    let (top, bottom, left, _right) = (record.word()?, record.word()?, record.word()?, record.word()?);
                    self.merged.push(((top, left), bottom));
                }
            }
            RK | MUL_RK => {
                let (row, first) = (record.word()?, record.word()?);
                for column in (first..).take(record.left() / RK_BYTES) {
                    let text = self.shown(record.word()?, rk_number(record.bytes()?), globals);
                    self.cells.push(((row, column), Some(text)));
                }
            }
            STRING => self.cells.push((self.formula, Some(globals.text(&mut record)?))),
            FORMULA | NUMBER | LABEL | R_STRING | LABEL_SST | BOOL_ERR => self.take_cell(record, globals)?,
            _ => {}
        }
        Some(())
    }

    fn take_cell(&mut self, mut record: Record<'_>, globals: &Globals) -> Option<()> {
        let (at, style) = ((record.word()?, record.word()?), record.word()?);
        let yes_or_no = |value: u8| number::shown(&Data::Bool(value != 0), None, false);
        let text = match record.kind {
            LABEL | R_STRING => Some(globals.text(&mut record)?),
            LABEL_SST => Some(globals.shared_texts.get(u32::from_le_bytes(record.bytes()?) as usize)?.clone()),
            BOOL_ERR => record.bytes().map(|[value, is_error]| (is_error == 0).then(|| yes_or_no(value)))?,
            // What would not be a number stands for a formula's result of another sort.
            _ => match (record.kind, record.bytes::<8>()?) {
                (FORMULA, [1, _, value, .., 0xff, 0xff]) => Some(yes_or_no(value)),
                (FORMULA, [2, .., 0xff, 0xff]) => None,
                (FORMULA, [.., 0xff, 0xff]) => {
                    self.formula = at;
                    return Some(());
                }
                (_, number) => Some(self.shown(style, f64::from_le_bytes(number), globals)),
            },
        };
        self.cells.push((at, text));
        Some(())
    }

    fn shown(&mut self, style: u32, number: f64, globals: &Globals) -> String {
        let id = globals.styles.get(style as usize).copied().unwrap_or_default();
        let code = globals.codes.get(&id).map(String::as_str);
        let format = self.formats.entry(id).or_insert_with(|| number::format(id, code));
        let value = match LOCAL_DATES.contains(&id) {
            true => Data::DateTime(ExcelDateTime::new(number, ExcelDateTimeType::DateTime, globals.from_1904)),
            false => Data::Float(number),
        };
        number::shown(&value, format.as_ref(), globals.from_1904)
    }
}

/// A number in 30 bits. The other two say whether it counts hundredths, and whether it is an integer or a float's head.
fn rk_number(bytes: [u8; 4]) -> f64 {
    let bits = u32::from_le_bytes(bytes);
    let number = if bits & 2 == 0 { f64::from_bits(u64::from(bits & !3) << 32) } else { f64::from(bits as i32 >> 2) };
    if bits & 1 == 0 { number } else { number / 100.0 }
}
