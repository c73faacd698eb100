//! Which column is taken for what: by its heading, unless the GM says otherwise.

use std::collections::HashSet;

use serde::Serialize;

use super::heading::{Heading, Key, is_for_programs};
use super::options::Options;
use super::text::slug;
use crate::problem::{Problem, Result};

/// What a column can be taken for, as `--column` spells it.
const CHOICES: [(&str, Key); 20] = [
    ("name", Key::Name),
    ("description", Key::Description),
    ("effect", Key::Effect),
    ("appearance", Key::Appearance),
    ("secret", Key::Secret),
    ("kind", Key::Kind),
    ("rarity", Key::Rarity),
    ("value", Key::Value),
    ("unit", Key::Unit),
    ("biomes", Key::Biomes),
    ("seasons", Key::Seasons),
    ("properties", Key::Properties),
    ("product", Key::Product),
    ("hazard", Key::Hazard),
    ("copies", Key::Copies),
    ("roll", Key::Roll),
    ("fields", Key::Field),
    ("field", Key::Field),
    ("unprinted", Key::Unprinted),
    ("drop", Key::Drop),
];

/// The keys that `--column` takes, for a menu.
pub fn column_keys() -> Vec<&'static str> {
    let mut seen = HashSet::new();
    CHOICES.iter().filter(|(_, key)| seen.insert(*key)).map(|(word, _)| *word).collect()
}

/// One heading of a file, and what was made of it.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct ColumnUse {
    pub heading: String,
    /// The start of the first value under it.
    pub sample: String,
    /// One of `column_keys`.
    pub key: &'static str,
}

impl ColumnUse {
    /// None for a column that only steers philtre, such as `Markdown`.
    pub(super) fn new(heading: &str, sample: &str, key: Key) -> Option<Self> {
        const SAMPLE: usize = 80;
        let key = match key {
            Key::Label => Key::Kind,
            Key::Price => Key::Value,
            key => key,
        };
        let (key, _) = CHOICES.iter().find(|(_, own)| *own == key)?;
        Some(Self { heading: heading.to_owned(), sample: sample.chars().take(SAMPLE).collect(), key })
    }
}

/// A key, and how sure it is: the lower, the surer.
pub type Meaning = (Key, usize);

/// How sure a key is that a flag chose.
pub const CHOSEN: usize = 0;
/// How sure a key is that the file's format settles.
const FIXED: usize = 1;
/// How sure the best guess from a heading is.
pub const GUESSED: usize = 2;

/// The `--column` and `--drop` flags, which overrule the headings.
pub struct ColumnFlags(Vec<(String, String)>);

/// The key that one side of a flag names.
fn key_named(side: &str) -> Option<Key> {
    let chosen = CHOICES.iter().find(|(word, _)| *word == slug(side));
    chosen.map(|(_, key)| *key).or_else(|| Key::of(side))
}

impl ColumnFlags {
    pub fn new(options: &Options) -> Result<Self> {
        let drops = options.drop.iter().map(|heading| ("drop".to_owned(), heading.clone()));
        let flags: Vec<(String, String)> = drops.chain(options.columns.iter().cloned()).collect();
        match flags.iter().find(|(left, right)| key_named(left).or(key_named(right)).is_none()) {
            None => Ok(Self(flags)),
            Some((key, _)) => Err(Problem::unknown("column key", key, column_keys()).usage()),
        }
    }

    /// The meaning of each of one list's headings.
    pub fn meanings<'h>(&self, headings: impl Iterator<Item = &'h Heading> + Clone) -> Vec<Option<Meaning>> {
        let chosen: Vec<(Key, String)> = self.0.iter().filter_map(|flag| choice(flag, headings.clone())).collect();
        let meaning = |heading: &Heading| {
            let chosen = chosen.iter().find(|(_, chosen)| *chosen == slug(&heading.label));
            let guessed = || Key::ranked(&heading.label).map(|(key, rank)| (key, GUESSED + rank));
            let unprinted = || is_for_programs(&heading.label).then_some((Key::Unprinted, usize::MAX));
            let settled = chosen.map(|(key, _)| (*key, CHOSEN)).or(heading.key.map(|key| (key, FIXED)));
            settled.or_else(guessed).or_else(unprinted)
        };
        headings.map(meaning).collect()
    }

    /// The meanings that these would have as headings. What is for programs says nothing of entries, and has none.
    pub fn meanings_of<'t>(&self, labels: impl Iterator<Item = &'t str>) -> Vec<Option<Meaning>> {
        let meanings = self.meanings(labels.map(Heading::new).collect::<Vec<Heading>>().iter());
        meanings.into_iter().map(|meaning| meaning.filter(|(key, _)| *key != Key::Unprinted)).collect()
    }

    /// Refuses a flag that names none of these headings.
    pub fn check<'h>(&self, headings: impl Iterator<Item = &'h Heading> + Clone) -> Result<()> {
        let Some((left, right)) = self.0.iter().find(|flag| choice(flag, headings.clone()).is_none()) else {
            return Ok(());
        };
        if key_named(left).is_none() && headings.clone().any(|heading| slug(&heading.label) == slug(right)) {
            return Err(Problem::unknown("column key", left, column_keys()).usage());
        }
        let mut seen = HashSet::new();
        let labels = headings.map(|heading| heading.label.as_str()).filter(|label| seen.insert(*label));
        Err(Problem::unknown("heading", if key_named(left).is_some() { right } else { left }, labels).usage())
    }
}

/// The key and heading that a flag joins: `KEY=HEADING`, or the other way round if only that fits.
/// In a sheet with no headings, `3` is short for `Column 3`.
fn choice<'h>(flag: &(String, String), headings: impl Iterator<Item = &'h Heading> + Clone) -> Option<(Key, String)> {
    let mut readings = [(&flag.0, &flag.1), (&flag.1, &flag.0)];
    // In `Preis=value` either side could be the key, and the one that we spell so is.
    readings.sort_by_key(|(key, _)| CHOICES.iter().all(|(word, _)| *word != slug(key)));
    readings.into_iter().find_map(|(key, heading)| {
        let is_there = |wanted: &String| headings.clone().any(|heading| slug(&heading.label) == *wanted);
        Some((key_named(key)?, [slug(heading), format!("column{}", slug(heading))].into_iter().find(is_there)?))
    })
}
