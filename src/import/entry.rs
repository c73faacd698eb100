//! Gives each cell its meaning. What has none here becomes a row of `fields`.

use std::collections::HashSet;

use super::amount::usual_decimal;
use super::columns::{ColumnFlags, ColumnUse};
use super::draft::Draft;
use super::guess::is_number;
use super::heading::{Key, PriceHeading};
use super::list::{Cell, List, Record};
use super::notes::{Notes, quote};
use super::options::Target;
use super::text::{join, one_line, slug, split_title};
use super::value::{ValueReader, yes_or_no};
use super::{html, keys};
use crate::model::{Facts, Named, Packs, limits};
use crate::problem::Problem;

/// A list is full if its entries have so many cells on average.
const FULL_CELLS: usize = 3;
/// The most characters of a unit in a row of units.
const UNIT_LENGTH: usize = 6;

/// The entries of a list, each of the sort given for it, and what its columns were taken for.
pub fn entries(
    list: &List,
    sorts: &[Target],
    columns: &ColumnFlags,
    packs: &Packs,
    notes: &mut Notes,
) -> (Vec<Draft>, Vec<ColumnUse>) {
    let (Some(&first), Some(meanings)) = (sorts.first(), keys::meanings(list, columns, notes)) else {
        return Default::default();
    };
    let all_keys: Vec<Vec<Key>> = Target::ALL.iter().map(|&target| keys::keys(list, &meanings, target)).collect();
    let usual_keys = &all_keys[first as usize];
    keys::note_slips(list, usual_keys, notes);
    let cells = || list.records.iter().flat_map(|record| &record.cells);
    let prices = cells().filter(|cell| usual_keys[cell.column] == Key::Value).map(|cell| cell.text.as_str());
    let mut builder = EntryBuilder {
        list,
        keys: usual_keys,
        prices: list.headings.iter().map(|heading| PriceHeading::of(&heading.label).unwrap_or_default()).collect(),
        full: cells().count() >= FULL_CELLS * list.records.len(),
        values: ValueReader { packs, decimal: usual_decimal(prices).or(list.decimal), notes },
    };
    // What a table gives on several rows needs one card.
    let mut seen = HashSet::new();
    let mut is_new = |record: &Record| {
        let said = record.cells.iter().filter(|cell| usual_keys[cell.column] != Key::Roll);
        !list.is_table || seen.insert(said.map(|cell| cell.text.clone()).collect::<Vec<String>>())
    };
    let drafts = list.filled().zip(sorts).filter(|(record, _)| is_new(record)).filter_map(|(record, &target)| {
        builder.keys = &all_keys[target as usize];
        builder.entry(record, target)
    });
    (drafts.collect(), keys::uses(list, usual_keys))
}

struct EntryBuilder<'a> {
    list: &'a List,
    /// The key of each column, for the sort of entry in hand.
    keys: &'a [Key],
    /// What each heading says of the prices under it.
    prices: Vec<PriceHeading>,
    /// Whether its entries have several cells as a rule.
    full: bool,
    values: ValueReader<'a>,
}

impl EntryBuilder<'_> {
    fn under<'r>(&self, record: &'r Record, key: Key) -> Option<&'r Cell> {
        record.cells.iter().find(|cell| self.keys[cell.column] == key)
    }

    /// What a row holds if it speaks of the columns: their units at the top, or their totals at the bottom.
    fn summary(&self, record: &Record) -> Option<&'static str> {
        let is = |end: Option<&Record>| end.is_some_and(|end| std::ptr::eq(end, record));
        let is_unit = |cell: &Cell| cell.text.chars().count() <= UNIT_LENGTH && !cell.text.contains(char::is_numeric);
        let is_total = |name: &Cell| matches!(slug(&name.text).as_str(), "total" | "totals" | "grandtotal" | "sum");
        match self.under(record, Key::Name) {
            _ if self.under(record, Key::Description).is_some() => None,
            None if is(self.list.records.first()) && self.under(record, Key::Value).is_some() => {
                record.cells.iter().all(is_unit).then_some("units")
            }
            Some(name) if is(self.list.records.last()) && is_total(name) => Some("totals"),
            _ => None,
        }
    }

    fn entry(&mut self, record: &Record, target: Target) -> Option<Draft> {
        let under = |key: Key| self.under(record, key);
        // An entry that says whether it is Markdown knows our text, so nothing in it is HTML.
        let literal = under(Key::Markdown).is_some_and(|cell| yes_or_no(&cell.text).is_some());
        let mut draft = Draft::new(target, under(Key::Name).map_or(&record.place, |cell| &cell.place).clone());
        let printed = |cell: &&Cell| !matches!(self.keys[cell.column], Key::Image | Key::Unprinted | Key::Drop);
        if record.cells.iter().filter(printed).map(|cell| cell.text.chars().count()).sum::<usize>() > limits::CARD_TEXT
        {
            let problem =
                Problem::past_limit("this entry has too much text", format!("{} characters", limits::CARD_TEXT));
            self.values.notes.fault(problem.at(draft.place));
            return None;
        }
        if let Some(what) = self.summary(record).filter(|_| !literal) {
            let hint = "if it is an entry, give it a name and a description";
            self.values.notes.say(&draft.place, format!("the row of {what} is left out"), hint);
            return None;
        }
        for cell in &record.cells {
            self.cell(&mut draft, cell, literal);
        }
        if self.list.prose_names || self.list.is_table {
            shorten_name(&mut draft);
        }
        let (name, place, notes) = (&mut draft.entry.name, &draft.place, &mut *self.values.notes);
        if name.is_empty() {
            notes.say(place, "an entry with no name is kept as `Unnamed`", "give it a name, or remove it");
            "Unnamed".clone_into(name);
        } else if self.full && record.cells.len() == 1 {
            let hint = "if it is a caption and not an entry, remove it";
            notes.say(place, format!("{} has only a name", quote(name)), hint);
        }
        for fault in draft.entry.faults() {
            notes.fault(Problem::new(fault).at(draft.place.clone()));
        }
        Some(draft)
    }

    fn cell(&mut self, draft: &mut Draft, cell: &Cell, literal: bool) {
        let heading = &self.list.headings[cell.column];
        let (key, label) = (self.keys[cell.column], heading.label.as_str());
        // Only a column of the GM's own is tidied.
        let is_guessed = !literal && heading.key.is_none();
        let is_html = !literal && !matches!(key, Key::Drop | Key::Unprinted) && cell.text.contains(['<', '&']);
        let prose = is_html.then(|| html::read(&cell.text));
        let entry = &mut draft.entry;
        if let Some(prose) = &prose {
            html::note_losses(&cell.text, &cell.place, self.values.notes);
            prose.secret().into_iter().for_each(|secret| join(entry.secret.get_or_insert_default(), &secret));
        }
        let text = prose.as_ref().map_or_else(|| cell.text.clone(), |prose| prose.plain());
        match key {
            _ if text.is_empty() => {}
            Key::Drop => {}
            Key::Name => entry.name = one_line(&text),
            // A bare figure means nothing without its heading.
            Key::Description if Key::of(label) == Some(Key::Effect) && !literal && is_number(&text) => {
                add_row(&mut entry.fields, label, &text);
            }
            Key::Description | Key::Effect => {
                let markdown = prose.and_then(|prose| prose.markdown());
                entry.markdown |= markdown.is_some();
                entry.description = markdown.or(Some(text));
            }
            Key::Secret => join(entry.secret.get_or_insert_default(), &text),
            Key::Credit => draft.credit = Some(text),
            Key::Appearance => entry.appearance = Some(text),
            Key::Product => entry.product = Some(text),
            Key::Hazard => entry.hazard = Some(text),
            Key::Unit => entry.unit = Some(text),
            Key::Label => entry.label = Some(text),
            Key::Unprinted => add_row(&mut entry.unprinted, label, &text),
            Key::Value if self.values.price(entry, &text, &self.prices[cell.column], &cell.place) => {}
            _ if self.values.set(draft, key, &text, &cell.place) => {}
            Key::Image => add_row(&mut draft.entry.unprinted, label, &text),
            _ if is_guessed && is_dumped_object(&text) => add_row(&mut draft.entry.unprinted, label, &text),
            _ if is_guessed => {
                add_row(&mut draft.entry.fields, &heading.printed(), &dumped_list(&text).unwrap_or(text))
            }
            _ => add_row(&mut draft.entry.fields, label, &text),
        }
    }
}

/// Whether a cell holds an object as JSON or Python writes it.
fn is_dumped_object(text: &str) -> bool {
    text.ends_with('}') && ["{'", "{\""].iter().any(|opening| text.starts_with(opening))
}

/// The words of a cell such as `['bitter', 'dry']`.
fn dumped_list(text: &str) -> Option<String> {
    let inside = text.strip_prefix('[')?.strip_suffix(']')?;
    let words = inside.split(',').map(|item| item.trim().strip_prefix(['\'', '"'])?.strip_suffix(['\'', '"']));
    Some(words.collect::<Option<Vec<&str>>>()?.join(", "))
}

fn add_row(rows: &mut Facts, label: &str, text: &str) {
    // Neither can be a key in YAML.
    let label = if matches!(label, "" | "<<") { "Note" } else { label };
    join(rows.entry(label.to_owned()).or_default(), text);
}

/// Moves what is too much for a title to the start of the description.
fn shorten_name(draft: &mut Draft) {
    let entry = &mut draft.entry;
    let (title, rest) = split_title(&entry.name);
    let rest = rest.map(|rest| if entry.markdown { crate::model::text::plain_markdown(&rest) } else { rest });
    entry.name = title;
    entry.description = rest.into_iter().chain(entry.description.take()).reduce(|all, more| all + "\n\n" + &more);
}
