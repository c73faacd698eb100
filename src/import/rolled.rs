//! A list whose rows have totals, as a roll table.

use super::columns::{ColumnFlags, ColumnUse};
use super::heading::{Key, dice_of};
use super::list::{Cell, List, Record};
use super::notes::Notes;
use super::repair::{read_zero_as_highest, repaired};
use super::text::{join, one_line};
use super::{html, keys};
use crate::model::{Dice, Row, Span, Table, limits};
use crate::problem::Problem;

/// Of so many rows, one may lack its totals and be a remark on the table.
const REMARKS_ONE_IN: usize = 4;
/// How far from zero a total may be, which keeps sums and differences of totals from overflowing.
pub const TOTAL_LIMIT: i32 = 1_000_000_000;

/// One total or range, unless it reaches `TOTAL_LIMIT`.
pub fn bounded_span(text: &str) -> Option<Span> {
    text.parse().ok().filter(|span: &Span| span.from > -TOTAL_LIMIT && span.to < TOTAL_LIMIT)
}

/// The totals that a cell lists: `4`, `01–05` or `13,14`. Those that touch are joined.
pub fn totals(text: &str) -> Option<Vec<Span>> {
    let mut spans: Vec<Span> = Vec::new();
    for piece in text
        .trim_end_matches(['.', ')', ':'])
        .split([',', ';', '/'])
        .flat_map(|piece| piece.split(" or "))
        .take(limits::SIDES as usize)
    {
        let whole = piece.trim().strip_suffix(".0").unwrap_or(piece);
        // The `00` that starts a range is 0, and not 100.
        let span = bounded_span(whole).or_else(|| bounded_span(whole.strip_prefix('0')?))?;
        match spans.last_mut().filter(|last| last.to + 1 == span.from) {
            Some(last) => last.to = span.to,
            None => spans.push(span),
        }
    }
    Some(spans)
}

/// The column that gives nearly every row its totals, if another gives the results.
pub fn roll_column(list: &List, columns: &ColumnFlags) -> Option<usize> {
    let meanings = columns.meanings(list.headings.iter());
    let column = meanings.iter().position(|meaning| matches!(meaning, Some((Key::Roll, _))))?;
    let rows = list.filled().count();
    let remarks = list
        .filled()
        .filter(|record| record.cell(column).and_then(|cell| totals(cell.text.trim_end_matches('+'))).is_none());
    (list.headings.len() > 1 && rows > 0 && remarks.count() * REMARKS_ONE_IN <= rows).then_some(column)
}

/// The list as a table, and what its columns were taken for. With no column of `rolls`, the rows have equal odds.
pub fn table(
    list: &List,
    rolls: Option<usize>,
    columns: &ColumnFlags,
    notes: &mut Notes,
) -> Result<(Table, Vec<ColumnUse>), Problem> {
    let keys = table_keys(list, rolls, columns);
    let die = rolls.and_then(|column| dice_of(&list.headings[column].label));
    let (mut rows, mut about) = (Vec::new(), list.about.clone());
    for record in list.filled() {
        let row = row(list, &keys, record);
        match rolls.map(|column| record.cell(column).and_then(|cell| open_ended(&cell.text, die))) {
            None => rows.push(row),
            Some(Some(spans)) => rows.extend(spans.into_iter().map(|span| Row { roll: Some(span), ..row.clone() })),
            Some(None) => {
                let hint = "if it is a result, give it its totals";
                notes.say(&record.place, "this row has no totals, so it is printed as a remark on the table", hint);
                let said = record.cells.iter().filter(|cell| !matches!(keys[cell.column], Key::Drop | Key::Unprinted));
                said.for_each(|cell| join(&mut about, &html::read(&cell.text).plain()));
            }
        }
        if rows.len() > limits::SIDES as usize {
            return Err(Problem::past_limit("this table has too many results", limits::SIDES).at(record.place.clone()));
        }
    }
    let name = [&list.title, &list.fallback_title.replace(['-', '_'], " ")]
        .into_iter()
        .map(|title| one_line(title))
        .find(|own| !own.is_empty());
    let description = Some(about).filter(|about| !about.is_empty());
    let mut table = Table { name: name.unwrap_or_else(|| "Table".to_owned()), description, die, rows };
    let place = &list.filled().next().expect("a list with no rows is no table").place;
    read_zero_as_highest(&mut table, place, notes);
    let table = if rolls.is_some() { repaired(table, place, notes)? } else { table };
    Ok((table, keys::uses(list, &keys)))
}

/// The totals of a cell, in which `19+` runs to the end of the die.
fn open_ended(text: &str, die: Option<Dice>) -> Option<Vec<Span>> {
    match (text.strip_suffix('+'), die) {
        (Some(from), Some(die)) => totals(&format!("{from}-{}", die.span().to)),
        _ => totals(text),
    }
}

/// The key of each column. A lone column of results is the name, whatever its heading.
fn table_keys(list: &List, rolls: Option<usize>, columns: &ColumnFlags) -> Vec<Key> {
    let meanings = columns.meanings(list.headings.iter());
    let mut keys: Vec<Key> = (meanings.iter().enumerate())
        .map(|(column, meaning)| match meaning.map(|(key, _)| key) {
            _ if Some(column) == rolls => Key::Roll,
            Some(key @ (Key::Description | Key::Secret | Key::Unprinted | Key::Drop)) => key,
            Some(Key::Effect) => Key::Description,
            _ => Key::Field,
        })
        .collect();
    let named =
        |column: &usize| meanings[*column].filter(|(key, _)| *key == Key::Name).map(|(_, rank)| (rank, *column));
    let results: Vec<usize> = (0..keys.len()).filter(|&at| matches!(keys[at], Key::Field | Key::Description)).collect();
    let described = results.iter().any(|&column| keys[column] == Key::Description);
    let first = results.first().copied().filter(|_| results.len() == 1 || described);
    if let Some(names) = results.iter().filter_map(named).min().map(|(_, column)| column).or(first) {
        keys[names] = Key::Name;
    }
    keys
}

/// A row without its totals. Further columns of results keep their headings.
fn row(list: &List, keys: &[Key], record: &Record) -> Row {
    let texts = |wanted: Key| {
        let text = move |cell: &Cell| match (wanted, html::read(&cell.text).plain()) {
            (Key::Field, text) => format!("{}: {text}", list.headings[cell.column].label),
            (_, text) => text,
        };
        record.cells.iter().filter(move |cell| keys[cell.column] == wanted).map(text)
    };
    let joined = |texts: Vec<String>, between: &str| Some(texts.join(between)).filter(|text| !text.is_empty());
    let mut parts = [texts(Key::Name), texts(Key::Description), texts(Key::Field)]
        .into_iter()
        .zip(["", "\n", html::BETWEEN_CELLS])
        .filter_map(|(texts, between)| joined(texts.collect(), between));
    let hidden = record.cells.iter().filter(|cell| keys[cell.column] != Key::Drop);
    let secrets = texts(Key::Secret).chain(hidden.filter_map(|cell| html::read(&cell.text).secret()));
    Row {
        name: parts.next().unwrap_or_else(|| "Nothing".to_owned()),
        description: joined(parts.collect(), "\n"),
        secret: joined(secrets.collect(), "\n"),
        ..Row::default()
    }
}
