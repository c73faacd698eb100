//! Tells what a column holds from its cells, where no heading does.

use std::collections::{BTreeMap, HashSet};

use super::amount::Amount;
use super::heading::Key;
use super::list::Record;
use super::words::rarity_of;
use crate::model::{Price, Span};

/// How many records are looked at.
const SAMPLE: usize = 200;
/// The most words in a name, on average.
const NAME_WORDS: usize = 6;
/// Out of ten cells of a column of names, how many differ.
const DISTINCT_IN_TEN: usize = 7;

/// The texts of each column, in the first records.
pub struct Sample<'a> {
    columns: BTreeMap<usize, Vec<&'a str>>,
    records: usize,
}

impl<'a> Sample<'a> {
    pub fn new(records: impl Iterator<Item = &'a Record>) -> Self {
        let mut sample = Self { columns: BTreeMap::new(), records: 0 };
        for record in records.take(SAMPLE) {
            sample.records += 1;
            record.cells.iter().for_each(|cell| sample.columns.entry(cell.column).or_default().push(&cell.text));
        }
        sample
    }

    fn all(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        self.columns.get(&column).is_some_and(|texts| texts.iter().all(|text| test(text)))
    }

    /// Whether the column holds only numbers and prices.
    pub fn is_numeric(&self, column: usize) -> bool {
        self.all(column, is_number)
    }

    /// The first of these columns that is mostly filled, with a few words that differ from row to row.
    pub fn names(&self, mut candidates: impl Iterator<Item = usize>) -> Option<usize> {
        candidates.find(|column| {
            let Some(texts) = self.columns.get(column) else { return false };
            let words: usize = texts.iter().map(|text| text.split_whitespace().count()).sum();
            let distinct = texts.iter().collect::<HashSet<_>>().len();
            distinct * 10 >= self.records * DISTINCT_IN_TEN
                && words <= NAME_WORDS * texts.len()
                && self.all(*column, |text| text.contains(char::is_alphabetic) && !is_number(text))
        })
    }

    /// Whether the column counts upwards, each row starting where the one before it ended.
    fn is_rolls(&self, column: usize) -> bool {
        let spans = self.columns[&column].iter().map(|text| text.parse::<Span>().ok());
        let follows = |pair: &[Span]| pair[0].to.checked_add(1) == Some(pair[1].from) || pair[0].to % 10 == 6;
        let spans = spans.collect::<Option<Vec<Span>>>().filter(|spans| spans.len() == self.records.max(2));
        spans.is_some_and(|spans| spans[0].from >= 0 && spans.windows(2).all(follows))
    }

    /// The key of each column of a sheet that has no headings.
    pub fn keys(&self) -> BTreeMap<usize, Key> {
        let mut keys: BTreeMap<usize, Key> = self.columns.keys().map(|&column| (column, Key::Field)).collect();
        let mut give = |key: Key, find: &dyn Fn(Vec<usize>) -> Option<usize>| {
            let free = keys.iter().filter(|(_, key)| **key == Key::Field).map(|(column, _)| *column).collect();
            keys.extend(find(free).map(|column| (column, key)));
        };
        let first_of_several = |free: Vec<usize>| free.first().copied().filter(|_| free.len() > 1);
        let where_all = |free: Vec<usize>, test: fn(&str) -> bool| free.into_iter().find(|&at| self.all(at, test));
        give(Key::Roll, &|free| first_of_several(free).filter(|&column| self.is_rolls(column)));
        give(Key::Name, &|free| self.names(free.iter().copied()).or(free.first().copied()));
        give(Key::Rarity, &|free| where_all(free, |text| rarity_of(text).is_some()));
        give(Key::Value, &|free| where_all(free, |text| Price::new(text).coins().is_some()));
        give(Key::Description, &|free| {
            let is_prose = |column: &usize| self.columns[column].iter().any(|text| text.contains(' '));
            let length = |column: &usize| self.columns[column].iter().map(|text| text.len()).sum::<usize>();
            free.into_iter().filter(is_prose).max_by_key(length)
        });
        keys
    }
}

pub fn is_number(text: &str) -> bool {
    let starts = text.starts_with(|letter: char| !letter.is_alphabetic()) && text.contains(char::is_numeric);
    starts && (Amount::new(text).is_some() || text.parse::<Span>().is_ok() || Price::new(text).coins().is_some())
}
