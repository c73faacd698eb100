//! What a GM's own headings mean.

use std::collections::HashSet;

use super::list::{List, bare, clean};
use super::notes::quote;
use crate::model::text::commas;
use crate::problem::{Problem, Result};

/// What a column can hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    Name,
    Description,
    /// The description of a potion, and of an ingredient that has no other.
    Effect,
    Appearance,
    /// An ingredient's kind, or a potion's category.
    Kind,
    Rarity,
    Value,
    Unit,
    Biomes,
    Seasons,
    Properties,
    Product,
    Hazard,
    Copies,
    Image,
    Markdown,
    Infer,
    Form,
    Colour,
    Marks,
    Like,
    /// A row of `fields`, whatever its heading seems to say.
    Field,
}

/// The headings of each key, without spaces, the surest first.
const HEADINGS: &[(Key, &str)] = &[
    (Key::Name, "name itemname ingredientname potionname herbname plantname commonname item title ingredient potion"),
    (Key::Name, "herb plant reagent elixir names result"),
    (Key::Description, "description desc descr descriptions details text summary"),
    (Key::Effect, "effect effects"),
    (Key::Appearance, "appearance look looks lookslike"),
    (Key::Kind, "kind category type"),
    (Key::Rarity, "rarity availability"),
    (Key::Value, "value price cost worth unitprice baseprice marketvalue marketprice prices gp"),
    (Key::Unit, "unit units"),
    (Key::Biomes, "biomes biome terrain terrains foundin habitat habitats environment environments wherefound"),
    (Key::Biomes, "growsin location locations"),
    (Key::Seasons, "seasons season inseason"),
    (Key::Properties, "properties property goodfor"),
    (Key::Product, "product partused partsused part"),
    (Key::Hazard, "hazard hazards danger"),
    (Key::Copies, "copies"),
    (Key::Image, "image picture img"),
    (Key::Markdown, "markdown"),
    (Key::Infer, "infer"),
    (Key::Form, "drawingform"),
    (Key::Colour, "drawingcolour drawingcolor"),
    (Key::Marks, "drawingmarks"),
    (Key::Like, "drawinglike"),
];

/// What stands before a sheet's heading to keep its column as a field.
const FIELD: &str = "Field:";

impl Key {
    /// Whether several columns may add to it.
    pub fn is_list(self) -> bool {
        matches!(self, Self::Biomes | Self::Seasons | Self::Properties | Self::Marks)
    }

    /// The key that a heading speaks of, and how surely: the lower, the surer.
    pub fn of(heading: &str) -> Option<(Self, usize)> {
        let slug = slug(heading);
        let find = |slug: &str| known_headings().enumerate().find(|(_, (_, word))| *word == slug);
        let find = |slug: &str| find(slug).map(|(rank, (key, _))| (key, rank));
        let priced = || ["ingp", "gp", "ingold", "gold", "each"].iter().find_map(|coin| find(slug.strip_suffix(coin)?));
        let numbered = || find(slug.trim_end_matches(|letter: char| letter.is_ascii_digit()));
        find(&slug)
            .or_else(|| priced().filter(|(key, _)| *key == Self::Value))
            .or_else(|| numbered().filter(|(key, _)| key.is_list()))
    }
}

pub fn known_headings() -> impl Iterator<Item = (Key, &'static str)> {
    HEADINGS.iter().flat_map(|&(key, words)| words.split(' ').map(move |word| (key, word)))
}

/// The letters and digits of a heading, in lower case; all of it if it has none.
pub fn slug(heading: &str) -> String {
    let folded = bare(heading);
    let slug: String = folded.chars().filter(|letter| letter.is_alphanumeric()).collect();
    if slug.is_empty() { folded } else { slug }
}

/// The heading under which a sheet's column comes back as the field `label`.
pub fn heading_of_field(label: &str) -> String {
    let plain = Key::of(label).is_none() && !label.starts_with(FIELD);
    if plain { label.to_owned() } else { Heading::field(label) }
}

/// What a file calls a column, and its key if the format settles that.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Heading {
    pub label: String,
    pub key: Option<Key>,
}

impl Heading {
    pub fn new(label: &str) -> Self {
        match label.strip_prefix(FIELD) {
            Some(field) => Self::fixed(field, Key::Field),
            None => Self { label: clean(label), key: None },
        }
    }

    /// What to call a column that must stay the field `label`.
    pub fn field(label: &str) -> String {
        format!("{FIELD} {label}")
    }

    pub fn fixed(label: &str, key: Key) -> Self {
        Self { label: clean(label), key: Some(key) }
    }
}

/// The `--column` flags, which overrule the headings.
pub struct Columns<'a>(&'a [(String, String)]);

/// The key that one side of a flag names.
fn flag_key(side: &str) -> Option<Key> {
    if matches!(slug(side).as_str(), "field" | "fields") { Some(Key::Field) } else { Some(Key::of(side)?.0) }
}

impl<'a> Columns<'a> {
    pub fn new(flags: &'a [(String, String)]) -> Result<Self> {
        let Some((key, _)) = flags.iter().find(|(left, right)| flag_key(left).or(flag_key(right)).is_none()) else {
            return Ok(Self(flags));
        };
        let keys = "name description effect appearance kind category rarity value unit biomes seasons properties \
                    product hazard copies fields";
        Err(Problem::unknown("column key", key, keys.split(' ')).usage())
    }

    /// The key of each of one list's headings, and how sure it is: the lower, the surer.
    pub fn meanings<'h>(&self, headings: impl Iterator<Item = &'h Heading> + Clone) -> Vec<Option<(Key, usize)>> {
        let chosen: Vec<(Key, String)> = self.0.iter().filter_map(|flag| choice(flag, headings.clone())).collect();
        let meaning = |heading: &Heading| {
            let chosen = chosen.iter().find(|(_, chosen)| *chosen == slug(&heading.label)).map(|(key, _)| (*key, 0));
            let guessed = || Key::of(&heading.label).map(|(key, rank)| (key, rank + 2));
            chosen.or(heading.key.map(|key| (key, 1))).or_else(guessed)
        };
        headings.map(meaning).collect()
    }

    /// The keys that these would have as headings.
    pub fn meanings_of<'t>(&self, labels: impl Iterator<Item = &'t str>) -> Vec<Option<(Key, usize)>> {
        self.meanings(labels.map(Heading::new).collect::<Vec<Heading>>().iter())
    }

    /// Refuses a flag that names no heading of the file.
    pub fn check(&self, lists: &[List]) -> Result<()> {
        self.check_against(lists.iter().flat_map(|list| &list.headings))
    }

    pub fn check_against<'h>(&self, headings: impl Iterator<Item = &'h Heading> + Clone) -> Result<()> {
        let Some((left, right)) = self.0.iter().find(|flag| choice(flag, headings.clone()).is_none()) else {
            return Ok(());
        };
        let mut seen = HashSet::new();
        let labels = headings.map(|heading| heading.label.as_str()).filter(|label| seen.insert(*label));
        Err(Problem::unknown("heading", if flag_key(left).is_some() { right } else { left }, labels).usage())
    }
}

/// The key and heading that a flag joins: `KEY=HEADING`, or the other way round if only that fits.
fn choice<'h>(flag: &(String, String), headings: impl Iterator<Item = &'h Heading> + Clone) -> Option<(Key, String)> {
    [(&flag.0, &flag.1), (&flag.1, &flag.0)].into_iter().find_map(|(key, heading)| {
        let (key, wanted) = (flag_key(key)?, slug(heading));
        headings.clone().any(|heading| slug(&heading.label) == wanted).then_some((key, wanted))
    })
}

/// The problem of a list in which nothing holds the names.
pub fn no_names<'t>(labels: impl Iterator<Item = &'t str> + Clone) -> Problem {
    let first = labels.clone().next().filter(|label| label.len() <= 60).unwrap_or("HEADING");
    Problem::new(format!("none of these headings is for the name: {}", commas(labels.take(12).map(quote))))
        .hint(format!("give the names the heading `Name`, or say which they have, as in --column \"name={first}\""))
}
