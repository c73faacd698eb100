//! Finds the headings among a sheet's rows, and the entries under them.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::heading::{Columns, Heading, Key, no_names, slug};
use super::list::{Cell, List, Record};
use super::notes::{Notes, quote};
use crate::model::limits;
use crate::problem::{Problem, Result};

/// How many filled rows are searched for the headings.
pub const SEARCHED: usize = 50;

/// A row with something in it.
pub struct Row {
    pub record: Record,
    /// How many cells it has, counting the empty ones, in a format where a stray separator can add one.
    pub width: Option<usize>,
}

impl Row {
    fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.record.cells.iter().map(|cell| cell.text.as_str())
    }
}

/// Refuses a filled cell that lies past the limits. Rows and columns count from 0.
pub fn check_limits(row: usize, column: usize, cells: usize) -> Result<(), Problem> {
    let problem = match () {
        () if row >= limits::ROWS => {
            Problem::past_limit(&format!("there is something in row {}", row + 1), format!("{} rows", limits::ROWS))
        }
        () if column >= limits::COLUMNS => Problem::past_limit(
            &format!("there is something in column {}", column + 1),
            format!("{} columns", limits::COLUMNS),
        ),
        () if cells >= limits::CELLS => Problem::past_limit("there are too many cells", limits::CELLS),
        () => return Ok(()),
    };
    Err(problem.hint("clear any stray cell, or split the sheet"))
}

/// How much a row looks like headings. The greater, the more.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Likeness {
    /// How many keys it speaks of, up to the two that leave no doubt.
    keys: usize,
    /// How sure its heading for names is.
    name: Option<Reverse<usize>>,
}

impl Likeness {
    pub fn of<'t>(texts: impl Iterator<Item = &'t str>, columns: &Columns<'_>) -> Self {
        let texts: Vec<&str> = texts.take(limits::COLUMNS).filter(|text| (1..=200).contains(&text.len())).collect();
        let meanings = columns.meanings_of(texts.iter().copied());
        let keys = meanings.iter().flatten().map(|(key, _)| key).collect::<HashSet<_>>().len().min(2);
        // A lone `Herb` further along a row is more likely an entry's kind than a heading.
        let name = meanings.iter().zip(&texts).enumerate().filter_map(|(at, (meaning, text))| match *meaning {
            Some((Key::Name, _)) if keys > 1 => Some(Reverse(0)),
            Some((Key::Name, rank)) if at == 0 || rank == 0 || !["herb", "plant", "potion"].contains(&&*slug(text)) => {
                Some(Reverse(rank))
            }
            _ => None,
        });
        Self { keys, name: name.max() }
    }
}

/// The row that looks most like headings, and its number.
fn header(rows: &[Row], columns: &Columns<'_>) -> Option<(Likeness, usize)> {
    let score =
        |(at, row): (usize, &Row)| (Likeness::of(row.texts(), columns), row.record.cells.len() > 1, Reverse(at));
    rows.iter().take(SEARCHED).enumerate().map(score).max().map(|(likeness, _, Reverse(at))| (likeness, at))
}

/// Whether a sheet has a heading for names.
pub fn has_names(rows: &[Row], columns: &Columns<'_>) -> bool {
    header(rows, columns).is_some_and(|(likeness, _)| likeness.name.is_some())
}

/// The lists of a sheet: one, unless a second row of headings starts another.
pub fn lists(title: &str, mut rows: Vec<Row>, columns: &Columns<'_>, notes: &mut Notes) -> Result<Vec<List>> {
    let Some((likeness, at)) = header(&rows, columns) else { return Ok(Vec::new()) };
    if likeness.name.is_none() {
        if rows.iter().all(|row| row.record.cells.len() == 1) {
            return Ok(vec![bare_names(title, rows, notes)?]);
        }
        let header = &rows[at];
        let headings: Vec<Heading> = header.texts().map(Heading::new).collect();
        columns.check_against(headings.iter())?;
        return Err(no_names(header.texts()).at(header.record.place.clone()).into());
    }
    let above: Vec<Row> = rows.drain(..at).collect();
    if let Some(row) = above.iter().find(|row| row.record.cells.len() > 1).or(above.get(2)) {
        let hint = "if it is an entry, move it under the headings";
        notes.say(&row.record.place, "what stands above the headings is left out", hint);
    }
    let title =
        above.first().and_then(|row| row.texts().next()).map_or(title.to_owned(), |own| format!("{title} {own}"));
    let mut rows = rows.into_iter();
    let Some(header) = rows.next() else { return Ok(Vec::new()) };
    let mut sheet = Sheet::new(&title, header)?;
    let mut lists = Vec::new();
    for row in rows {
        if row.texts().map(slug).eq(sheet.header.texts().map(slug)) {
            continue;
        } else if is_header(&row, columns) {
            lists.push(std::mem::replace(&mut sheet, Sheet::new("", row)?).list);
        } else {
            sheet.add(row, notes)?;
        }
    }
    lists.push(sheet.list);
    Ok(lists)
}

/// Whether a row among the entries is beyond doubt the headings of a further table.
fn is_header(row: &Row, columns: &Columns<'_>) -> bool {
    let starts = || row.texts().take(2).any(|text| Key::of(text).is_some_and(|(key, _)| key == Key::Name));
    let keys = || columns.meanings_of(row.texts()).into_iter().flatten().map(|(key, _)| key).collect::<HashSet<Key>>();
    starts() && keys().len() >= 3.max(row.record.cells.len() / 2)
}

fn bare_names(title: &str, rows: Vec<Row>, notes: &mut Notes) -> Result<List> {
    let mut list = List { title: title.to_owned(), ..List::default() };
    for cell in rows.iter().flat_map(|row| &row.record.cells) {
        notes.say(&cell.place, "there are no headings, so every line is a name", "put `Name` above the first name");
        list.open(&cell.place);
        list.put(Heading::new("Name"), &cell.text, &cell.place)?;
    }
    Ok(list)
}

/// A list that is being filled from the rows under one row of headings.
struct Sheet {
    list: List,
    header: Row,
    /// The list's column for each of the sheet's.
    columns: HashMap<usize, usize>,
}

impl Sheet {
    fn new(title: &str, header: Row) -> Result<Self> {
        let mut list = List { title: title.to_owned(), ..List::default() };
        let mut columns = HashMap::new();
        for cell in &header.record.cells {
            let numbered = (2..).map(|number| Heading::new(&format!("{} {number}", cell.text)));
            let mut choices = std::iter::once(Heading::new(&cell.text)).chain(numbered);
            let heading = choices.find(|heading| !list.headings.contains(heading)).unwrap_or_else(|| Heading::new(""));
            columns.insert(cell.column, list.column(heading, &cell.place)?);
        }
        Ok(Self { list, header, columns })
    }

    fn add(&mut self, row: Row, notes: &mut Notes) -> Result<()> {
        let Record { place, cells } = row.record;
        if let Some(extra) = cells.iter().find(|cell| self.header.width.is_some_and(|width| cell.column >= width)) {
            let problem = Problem::new(format!(
                "this row has more cells than there are headings, from {} on",
                quote(&extra.text)
            ));
            let hint =
                "put double quotes round a cell that holds the separator, as in \"2,5\", or add the missing heading";
            notes.fault(problem.at(extra.place.clone()).hint(hint));
            return Ok(());
        }
        if row.width < self.header.width && cells.len() > 1 {
            let hint = "the last are taken as empty; if one in the middle is missing, add a separator for it";
            notes.say(&place, "this row has fewer cells than there are headings", hint);
        }
        let mut placed = Vec::with_capacity(cells.len());
        for cell in cells {
            let column = match self.columns.get(&cell.column) {
                Some(&column) => column,
                None => {
                    self.list.column(Heading::fixed(&format!("Column {}", cell.column + 1), Key::Field), &cell.place)?
                }
            };
            placed.push(Cell { column, ..cell });
        }
        self.list.records.push(Record { place, cells: placed });
        Ok(())
    }
}
