//! CSV and TSV, with whichever separator the headings use.

use std::ops::Range;
use std::sync::Arc;

use crate::import::columns::ColumnFlags;
use crate::import::grid::{self, GridReader, Likeness, Row};
use crate::import::list::{Cell, List, Record};
use crate::problem::{Place, Problem, Result, Source};

/// Stands for the separator of a file that has one cell a line. No text holds it.
const NO_SEPARATOR: u8 = 0;
const SEPARATORS: [u8; 5] = [b',', b';', b'\t', b'|', NO_SEPARATOR];
/// How many bytes are tried with each separator.
const SAMPLE: usize = 256 << 10;

/// Whether a spreadsheet would work the cell out, were it not for an apostrophe before it.
pub fn starts_like_a_formula(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

pub fn lists(source: &Arc<Source>, grid: &mut GridReader<'_>) -> Result<Vec<List>> {
    let (separator, start) = declared(&source.text).unwrap_or_else(|| (likeliest(&source.text, grid.columns), 0));
    let rows = rows(source, start, separator)?;
    if rows.is_empty() { Ok(Vec::new()) } else { grid.lists("", rows) }
}

/// The separator that a first line such as `sep=;` names, and where that line ends.
fn declared(text: &str) -> Option<(u8, usize)> {
    let line = text.split(['\r', '\n']).next()?;
    match line.trim_start_matches('"').as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', mark, ..] if mark.is_ascii() && *mark != b'"' => {
            Some((*mark, line.len()))
        }
        _ => None,
    }
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// The separator that makes the best row of headings, or else the same number of cells in most rows.
fn likeliest(text: &str, columns: &ColumnFlags) -> u8 {
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    let score = |&separator: &u8| {
        let rows = reader(sample, separator).into_records().flatten().filter(|row| !row.as_slice().trim().is_empty());
        let rows: Vec<csv::StringRecord> = rows.take(grid::SEARCHED).collect();
        let scores = rows.iter().enumerate().map(|(at, row)| {
            let likeness = Likeness::of(row.iter(), columns);
            // The commas of a list of sentences separate nothing.
            let is_regular = rows.iter().filter(|other| other.len() == row.len()).count() * 3 > rows.len() * 2;
            let splits = row.len() > 1 && (is_regular || likeness != Likeness::default());
            // Under a lone heading a comma is a mistake to report; with none, it is part of a line.
            let is_fitting = splits || likeness.has_names() != (separator == NO_SEPARATOR);
            (likeness, splits, is_fitting, std::cmp::Reverse(at), row.len())
        });
        scores.max()
    };
    SEPARATORS.into_iter().rev().max_by_key(score).unwrap_or(b',')
}

fn rows(source: &Arc<Source>, start: usize, separator: u8) -> Result<Vec<Row>, Problem> {
    let (mut rows, mut filled, mut at) = (Vec::new(), 0, start);
    for (number, fields) in reader(&source.text[start..], separator).into_records().flatten().enumerate() {
        let rest = source.text.get(at..).unwrap_or_default();
        let from = at + rest.len() - rest.trim_start_matches(['\r', '\n']).len();
        let (mut cells, mut width) = (Vec::new(), 0);
        at = from;
        let mut fields = fields.iter();
        while let Some(field) = fields.next() {
            let place = Place::new(source, field_span(source, at, field, &mut fields, separator)?);
            at = place.span.end + 1;
            if let Some(cell) =
                Cell::new(width, &content(source.text.get(place.span.clone()).unwrap_or_default()), &place)
            {
                grid::check_limits(number, width, filled).map_err(|problem| problem.at(place))?;
                filled += 1;
                cells.push(cell);
            }
            width += 1;
        }
        if !cells.iter().all(|cell| is_ruling(&cell.text)) {
            rows.push(Row { record: Record { place: Place::new(source, from..at - 1), cells }, width: Some(width) });
        }
    }
    Ok(rows)
}

/// Whether a cell is only the fence round a pasted table, or the line under its headings.
fn is_ruling(text: &str) -> bool {
    text.starts_with("```")
        || ((text.contains("---") || text.contains(":-") || text.contains("-:"))
            && text.chars().all(|letter| "-:".contains(letter)))
}

/// Where the field that starts at `at` was written. The CSV reader takes any quote in silence, so that one left
/// open would swallow the rows after it; holding each field against the text finds those.
fn field_span<'f>(
    source: &Arc<Source>,
    at: usize,
    field: &str,
    later: &mut (impl Iterator<Item = &'f str> + Clone),
    separator: u8,
) -> Result<Range<usize>, Problem> {
    let rest = source.text.get(at..).unwrap_or_default();
    let length = if rest.starts_with('"') {
        quoted_length(rest, field, separator)
    } else if field.trim_start().starts_with('"') && field.matches('"').count() % 2 == 1 {
        // After a space the reader does not see a quote, and so splits the cell at each separator within it.
        let pieces = later.clone().position(|piece| piece.matches('"').count() % 2 == 1);
        pieces.map(|last| later.take(last + 1).fold(field.len(), |length, piece| length + 1 + piece.len()))
    } else {
        Some(field.len())
    };
    length.map(|length| at..at + length).ok_or_else(|| {
        Problem::new("the quote that opens this cell does not close where the cell ends")
            .at(Place::new(source, at..at + 1))
            .hint("end the cell with a quote, and double any quote within it: \"a \"\"wet\"\" leaf\"")
    })
}

/// How much of `written` stands for a field that opens with a quote.
fn quoted_length(written: &str, field: &str, separator: u8) -> Option<usize> {
    let quoted = |text: &str| Some(format!("\"{}\"", text.replace('"', "\"\""))).filter(|own| written.starts_with(own));
    let padded = || quoted(field.trim_end()).map(|own| own.len() + field.len() - field.trim_end().len());
    // `"Stop" she said` is meant as it is written.
    let literal = || {
        let cell = written.split([char::from(separator), '\r', '\n']).next()?;
        (cell.matches('"').count() % 2 == 0 && cell.replace('"', "") == field.replace('"', "")).then_some(cell.len())
    };
    quoted(field).map(|own| own.len()).or_else(padded).or_else(literal)
}

/// A cell without its quotes, or the apostrophe that kept it from being a formula.
fn content(written: &str) -> String {
    let written = written.trim();
    let inner = written.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let inner = inner.filter(|inner| !inner.replace("\"\"", "").contains('"'));
    let text = inner.map_or_else(|| written.to_owned(), |inner| inner.replace("\"\"", "\""));
    text.strip_prefix('\'').filter(|rest| starts_like_a_formula(rest)).map_or_else(|| text.clone(), str::to_owned)
}
