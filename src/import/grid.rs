//! Finds the headings among a sheet's rows, and the entries under them.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::columns::{CHOSEN, ColumnFlags};
use super::guess::{Sample, is_number};
use super::heading::{Heading, Key, dice_of};
use super::keys::no_names;
use super::list::{Cell, List, Record};
use super::notes::{Notes, quote};
use super::text::{among, slug};
use crate::model::limits;
use crate::problem::{Problem, Result};

/// How many filled rows are searched for the headings.
pub const SEARCHED: usize = 50;
/// Headings for names that are as often an entry's type.
const ALSO_TYPES: &str = "herb plant potion ingredient item elixir reagent kraut pflanze trank plante planta hierba";
/// A cell of more words than this is no heading.
const HEADING_WORDS: usize = 6;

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
    /// How sure its heading for names, or for rolls, is.
    name: Option<Reverse<usize>>,
}

impl Likeness {
    pub fn of<'t>(texts: impl Iterator<Item = &'t str>, columns: &ColumnFlags) -> Self {
        let is_label = |text: &&str| (1..=limits::NAME_LENGTH).contains(&text.len());
        let texts: Vec<&str> = texts.take(limits::COLUMNS).filter(is_label).collect();
        let mut meanings = columns.meanings_of(texts.iter().copied());
        // Dice further along a row are an entry's damage or dose.
        for (meaning, text) in meanings.iter_mut().zip(&texts).skip(1) {
            meaning.take_if(|(key, rank)| *key == Key::Roll && *rank != CHOSEN && text.contains(char::is_numeric));
        }
        let keys = meanings.iter().flatten().map(|(key, _)| key).collect::<HashSet<_>>().len().min(2);
        let name = meanings.iter().zip(&texts).enumerate().filter_map(|(at, (meaning, text))| match *meaning {
            Some((Key::Name | Key::Roll, _)) if keys > 1 => Some(Reverse(0)),
            // A lone `Herb` further along a row is more likely an entry's type than a heading.
            Some((Key::Name, rank)) if at > 0 && rank != CHOSEN && among(ALSO_TYPES, &slug(text)) => None,
            Some((Key::Name | Key::Roll, rank)) => Some(Reverse(rank)),
            _ => None,
        });
        Self { keys, name: name.max() }
    }

    /// Whether it has a heading for names or for rolls.
    pub fn has_names(self) -> bool {
        self.name.is_some()
    }
}

/// The row that looks most like headings, and its number.
fn header(rows: &[Row], columns: &ColumnFlags) -> Option<(Likeness, usize)> {
    let score =
        |(at, row): (usize, &Row)| (Likeness::of(row.texts(), columns), row.record.cells.len() > 1, Reverse(at));
    rows.iter().take(SEARCHED).enumerate().map(score).max().map(|(likeness, _, Reverse(at))| (likeness, at))
}

/// Whether a sheet has a heading for names or for rolls.
pub fn has_names(rows: &[Row], columns: &ColumnFlags) -> bool {
    header(rows, columns).is_some_and(|(likeness, _)| likeness.has_names())
}

/// Reads the rows of sheets as lists.
pub struct GridReader<'a> {
    pub columns: &'a ColumnFlags,
    /// Whether the GM has said that the first row is an entry.
    pub no_headings: bool,
    pub notes: &'a mut Notes,
}

impl GridReader<'_> {
    /// The lists of a sheet: one, unless more headings stand beside the first or further down.
    pub fn lists(&mut self, title: &str, mut rows: Vec<Row>) -> Result<Vec<List>> {
        let Some(at) = self.header_row(&rows)? else { return Ok(vec![without_headings(title, rows)?]) };
        let above: Vec<Row> = rows.drain(..at).collect();
        if let Some(row) = above.iter().find(|row| row.record.cells.len() > 1).or(above.get(2)) {
            let hint = "if it is an entry, move it under the headings";
            self.notes.say(&row.record.place, "what stands above the headings is left out", hint);
        }
        let titles = above.first().and_then(|row| row.texts().next()).filter(|own| !is_stamp(own));
        let title = titles.map_or(title.to_owned(), |own| format!("{title} {own}"));
        let mut lists: Vec<List> = Vec::new();
        for block in side_by_side(rows) {
            for list in self.stacked(&title, block)? {
                match lists.last_mut().filter(|last| last.headings.iter().eq(&list.headings)) {
                    Some(last) => last.records.extend(list.records),
                    None => lists.push(list),
                }
            }
        }
        Ok(lists)
    }

    /// The number of the row of headings; none if every row is an entry.
    fn header_row(&mut self, rows: &[Row]) -> Result<Option<usize>> {
        let Some((likeness, best)) = header(rows, self.columns).filter(|_| !self.no_headings) else { return Ok(None) };
        let holds_values = |at: usize| {
            let below = Sample::new(rows[at + 1..].iter().map(|row| &row.record));
            rows[at].record.cells.iter().any(|cell| is_number(&cell.text) && below.is_numeric(cell.column))
        };
        // `Potion,5,10` is an entry called Potion.
        let may_be_entry = rows[best].texts().next().is_some_and(|first| among(ALSO_TYPES, &slug(first)));
        if likeness.keys > 1 || (likeness.has_names() && !(may_be_entry && holds_values(best))) {
            return Ok(Some(best));
        }
        let Some(at) = rows.iter().position(|row| row.record.cells.len() > 1) else {
            let (message, hint) = ("there are no headings, so every line is a name", "put `Name` above the first name");
            self.notes.say(&rows[0].record.place, message, hint);
            return Ok(None);
        };
        let (first, below) = (&rows[at], Sample::new(rows[at + 1..].iter().map(|row| &row.record)));
        if holds_values(at) || first.texts().any(|text| text.split_whitespace().count() > HEADING_WORDS) {
            let hint = "add a row of headings, or say what a column holds, as in --column value=3";
            self.notes.say(&first.record.place, "there are no headings, so the first row is an entry too", hint);
            return Ok(None);
        }
        let meanings = self.columns.meanings_of(first.texts());
        if meanings.iter().flatten().any(|(key, _)| *key != Key::Name) {
            return Ok(Some(at));
        }
        self.columns.check(first.texts().map(Heading::new).collect::<Vec<Heading>>().iter())?;
        if let Some(formula) = first.record.cells.first().filter(|cell| is_dice_with_a_term(&cell.text)) {
            let problem = Problem::new(format!("{} is not dice that a table can have", quote(&formula.text)));
            let hint =
                "write plain dice, such as 1d20 or 2d6+1; `philtre zine` prints a Markdown table as it is written";
            return Err(problem.at(formula.place.clone()).hint(hint).into());
        }
        let names = below.names(first.record.cells.iter().map(|cell| cell.column));
        let names = names.and_then(|column| first.record.cell(column)).unwrap_or(&first.record.cells[0]);
        let hint = format!(
            "if this row is an entry, add --no-headings; if it is headings, say which is for the names, as in \
             --column \"name={}\"",
            names.text
        );
        Err(no_names(first.texts()).at(first.record.place.clone()).hint(hint).about("no-headings").into())
    }

    /// The lists of rows that start with their headings: one, unless a second row of headings starts another.
    fn stacked(&mut self, title: &str, rows: Vec<Row>) -> Result<Vec<List>> {
        let mut rows = rows.into_iter();
        let Some(header) = rows.next() else { return Ok(Vec::new()) };
        let mut builder = ListBuilder::new(title, header)?;
        let mut lists = Vec::new();
        for row in rows {
            if row.texts().map(slug).eq(builder.header.texts().map(slug)) {
                continue;
            } else if is_header(&row, self.columns) {
                lists.push(std::mem::replace(&mut builder, ListBuilder::new("", row)?).list);
            } else {
                builder.add(row, self.notes)?;
            }
        }
        lists.push(builder.list);
        Ok(lists)
    }
}

/// Whether a heading is dice with something other than a number added, as `d20 + level` and `d8+d12` are.
fn is_dice_with_a_term(heading: &str) -> bool {
    heading.split_once(['+', '-']).is_some_and(|(dice, _)| dice_of(dice).is_some()) && dice_of(heading).is_none()
}

/// Whether a line is a program's remark, such as `# Exported: 2024-01-04`, and no title.
fn is_stamp(line: &str) -> bool {
    line.starts_with('#') && line.contains(':')
}

/// The rows cut into blocks of columns, where the first row has the headings of several lists side by side.
fn side_by_side(rows: Vec<Row>) -> Vec<Vec<Row>> {
    let header = &rows[0].record.cells;
    let leads = |cell: &Cell| matches!(Key::of(&cell.text), Some(Key::Name | Key::Roll));
    let starts_list = |pair: &&[Cell]| {
        let (repeats, after_gap) = (slug(&pair[1].text) == slug(&header[0].text), pair[1].column > pair[0].column + 1);
        leads(&header[0]) && leads(&pair[1]) && (after_gap || (repeats && header.len() > 2))
    };
    let starts: Vec<usize> = header.windows(2).filter(starts_list).map(|pair| pair[1].column).collect();
    if starts.is_empty() {
        return vec![rows];
    }
    let mut blocks: Vec<Vec<Row>> = (0..=starts.len()).map(|_| Vec::new()).collect();
    let block_of = |cell: &Cell| starts.partition_point(|&start| start <= cell.column);
    for row in &rows {
        for cells in row.record.cells.chunk_by(|one, next| block_of(one) == block_of(next)) {
            let record = Record { place: cells[0].place.clone(), cells: cells.to_vec() };
            blocks[block_of(&cells[0])].push(Row { record, width: None });
        }
    }
    blocks
}

/// Whether a row among the entries is beyond doubt the headings of a further table.
fn is_header(row: &Row, columns: &ColumnFlags) -> bool {
    const FEWEST_KEYS: usize = 3;
    let starts = || row.texts().take(2).any(|text| Key::of(text) == Some(Key::Name));
    let keys = || columns.meanings_of(row.texts()).into_iter().flatten().map(|(key, _)| key).collect::<HashSet<Key>>();
    starts() && keys().len() >= FEWEST_KEYS.max(row.record.cells.len() / 2)
}

/// Rows that are all entries, under the headings `Column 1`, `Column 2` and so on.
fn without_headings(title: &str, rows: Vec<Row>) -> Result<List> {
    let keys = Sample::new(rows.iter().map(|row| &row.record)).keys();
    let mut list = List { prose_names: keys.len() == 1, ..List::titled(title) };
    for Row { record, .. } in rows {
        list.open(&record.place);
        for cell in record.cells {
            let key = keys.get(&cell.column).copied().unwrap_or(Key::Field);
            let heading =
                if key == Key::Roll { Heading::fixed("Roll", key) } else { Heading::numbered(cell.column, key) };
            list.put(heading, &cell.text, &cell.place)?;
        }
    }
    Ok(list)
}

/// A list that is being filled from the rows under one row of headings.
struct ListBuilder {
    list: List,
    header: Row,
    /// The list's column for each of the sheet's.
    columns: HashMap<usize, usize>,
}

impl ListBuilder {
    fn new(title: &str, header: Row) -> Result<Self> {
        let mut list = List::titled(title);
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
                    // Programs number the rows in a first column that has no heading.
                    let is_index = cell.column == 0 && cell.text.parse::<u32>().is_ok();
                    let key = if is_index { Key::Unprinted } else { Key::Field };
                    self.list.column(Heading::numbered(cell.column, key), &cell.place)?
                }
            };
            placed.push(Cell { column, ..cell });
        }
        self.list.records.push(Record { place, cells: placed });
        Ok(())
    }
}
