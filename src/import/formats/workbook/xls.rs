//! XLS, of Excel 97 to 2003. calamine gives the values; their formats and what is hidden are read from the records.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xls};

use super::number;
use super::sheet::{Book, Hidden, Position, SAVE_AGAIN};
use crate::model::limits;
use crate::problem::Problem;

// The records that matter here, by the names and numbers of the specification, [MS-XLS].
const FORMULA: u16 = 0x0006;
const EOF: u16 = 0x000a;
const COL_INFO: u16 = 0x007d;
const BOUND_SHEET: u16 = 0x0085;
const MUL_RK: u16 = 0x00bd;
const XF: u16 = 0x00e0;
const ROW: u16 = 0x0208;
const FORMAT: u16 = 0x041e;
const BOF: u16 = 0x0809;
/// The other records of one cell: Number, RK, LabelSst, Label, RString and BoolErr.
const CELLS: [u16; 6] = [0x0203, 0x027e, 0x00fd, 0x0204, 0x00d6, 0x0205];

/// The bit of a row's flags, and of a column's, that hides it.
const HIDDEN_ROW: u32 = 0x20;
const HIDDEN_COLUMN: u32 = 0x01;
/// The bytes of each number in a MulRk record, with its format.
const RK_BYTES: usize = 6;

/// What the records of one sheet say.
#[derive(Default)]
struct Layout {
    hidden: Hidden,
    /// Which of the workbook's cell formats each cell has.
    formats: HashMap<Position, usize>,
}

pub fn read(bytes: &[u8], book: &mut Book<'_>) -> Result<(), Problem> {
    let stream = workbook_stream(bytes).map_err(|_| {
        Problem::new(format!("{} is another sort of file, or has a password", book.name)).hint(SAVE_AGAIN)
    })?;
    let (mut codes, mut format_ids, mut layouts, mut area) = (HashMap::new(), Vec::new(), Vec::new(), 0);
    for (kind, data) in records(&stream) {
        match kind {
            FORMAT => drop(codes.insert(word(data, 0), format_code(data))),
            XF => format_ids.push(word(data, 2)),
            BOUND_SHEET if layouts.len() > limits::SHEETS => break,
            BOUND_SHEET => layouts.push(layout(stream.get((word(data, 0) | word(data, 2) << 16) as usize..))),
            _ => {}
        }
    }
    // calamine sets aside room for every cell up to the furthest, filled or not.
    for layout in &layouts {
        let (rows, columns) =
            layout.formats.keys().fold((0, 0), |(rows, columns), at| (at.0.max(rows), at.1.max(columns)));
        area += (u64::from(rows) + 1) * (u64::from(columns) + 1);
    }
    if area > limits::CELLS as u64 || layouts.len() > limits::SHEETS {
        let limit = format!("{} cells, counting the empty ones, on {} sheets", limits::CELLS, limits::SHEETS);
        return Err(Problem::past_limit(&format!("{} is too big", book.name), limit).hint(SAVE_AGAIN));
    }
    let formats: Vec<_> = format_ids.iter().map(|id| number::format(*id, codes.get(id).map(String::as_str))).collect();
    // calamine reads past the end of some damaged records.
    let opened = std::panic::catch_unwind(|| Xls::new(Cursor::new(bytes)));
    let mut xls = opened.map_err(|_| book.damaged(&"a record is cut short"))?.map_err(|error| book.damaged(&error))?;
    for (sheet, layout) in xls.sheets_metadata().to_vec().into_iter().zip(layouts) {
        if sheet.typ != SheetType::WorkSheet || !book.open(&sheet.name, sheet.visible == SheetVisible::Visible)? {
            continue;
        }
        let range = xls.worksheet_range(&sheet.name).map_err(|error| book.damaged(&error))?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let at = (top + row as u32, left + column as u32);
            let format = layout.formats.get(&at).and_then(|&index| formats.get(index)?.as_ref());
            book.keep(at, &number::shown(value, format, xls.has_1904_epoch()))?;
            if matches!(value, Data::Error(_)) {
                book.no_result(at);
            }
        }
        for merged in xls.merge_cells_by_sheet_name(&sheet.name).map_err(|error| book.damaged(&error))? {
            book.merge(merged.start, merged.end.0)?;
        }
        book.hide(layout.hidden);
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

/// The two bytes at this offset as a number; 0 past the end.
fn word(data: &[u8], at: usize) -> u32 {
    data.get(at..at + 2).map_or(0, |bytes| u16::from_le_bytes([bytes[0], bytes[1]]).into())
}

/// The kind and the data of each record, up to the end of the part that the stream starts with.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    let mut depth = 0;
    std::iter::from_fn(move || {
        let (kind, length) = (word(stream, 0) as u16, word(stream, 2) as usize);
        let data = stream.get(4..4 + length)?;
        stream = &stream[4 + length..];
        depth += i32::from(kind == BOF) - i32::from(kind == EOF);
        (kind != EOF || depth > 0).then_some((kind, data))
    })
}

/// The text of a Format record, whose fifth byte says whether its letters take one byte or two.
fn format_code(data: &[u8]) -> String {
    let (is_wide, letters) = (data.get(4).is_some_and(|flags| flags & 1 == 1), data.get(5..).unwrap_or_default());
    let encoding = if is_wide { encoding_rs::UTF_16LE } else { encoding_rs::WINDOWS_1252 };
    encoding.decode_without_bom_handling(letters).0.into_owned()
}

fn layout(stream: Option<&[u8]>) -> Layout {
    let mut layout = Layout::default();
    for (kind, data) in records(stream.unwrap_or_default()) {
        let (first, second) = (word(data, 0), word(data, 2));
        match kind {
            ROW if word(data, 12) & HIDDEN_ROW != 0 => layout.hidden.rows.push(first..=first),
            COL_INFO if word(data, 8) & HIDDEN_COLUMN != 0 => layout.hidden.columns.push(first..=second),
            MUL_RK => {
                let numbers = data.get(4..).unwrap_or_default().chunks_exact(RK_BYTES).zip(second..);
                layout.formats.extend(numbers.map(|(number, column)| ((first, column), word(number, 0) as usize)));
            }
            _ if kind == FORMULA || CELLS.contains(&kind) => {
                layout.formats.insert((first, second), word(data, 4) as usize);
            }
            _ => {}
        }
    }
    layout
}
