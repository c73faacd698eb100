//! A zine: as it is written in Markdown, and as it stands once its blocks are rolled.

use indexmap::IndexMap;
use pulldown_cmark::Options;
use serde::{Deserialize, Serialize};

use super::{
    Chart, Contents, Currency, Dice, Forage, Grid, Handout, Image, Loot, Money, Season, Size, System, Thing, is_default,
};
use crate::problem::Place;

/// The Markdown that is understood beyond CommonMark.
pub const MARKDOWN: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS);

/// The front matter of a zine.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Front {
    #[serde(skip_serializing_if = "is_default")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub subtitle: Option<String>,
    #[serde(alias = "authors", skip_serializing_if = "is_default")]
    pub author: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub date: Option<String>,
    /// A picture file, or the name of something to draw.
    #[serde(skip_serializing_if = "is_default")]
    pub cover: Option<String>,
    #[serde(alias = "license", skip_serializing_if = "is_default")]
    pub licence: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub credit: Option<String>,
    #[serde(alias = "page_size", alias = "page", skip_serializing_if = "is_default")]
    pub size: Option<Size>,
    /// Whether it has a table of contents; if left out, when it has four chapters or more.
    #[serde(skip_serializing_if = "is_default")]
    pub contents: Option<bool>,
}

/// Markdown files, read and cut at each block and page break.
#[derive(Debug, Clone, Default)]
pub struct Manuscript {
    pub front: Front,
    pub pieces: Vec<(Piece, Place)>,
    /// The pictures, by the addresses that the prose and the cover give them.
    pub images: IndexMap<String, Image>,
}

#[derive(Debug, Clone)]
pub enum Piece {
    Prose(String),
    Block(Box<Block>),
    /// Part or all of a system's booklet.
    Chapter(System, Box<Manuscript>),
    PageBreak,
    BackCover,
}

/// What a fenced `philtre` block asks for: one of the first twelve keys, adjusted by the rest.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Block {
    pub forage: Option<String>,
    pub loot: Option<String>,
    pub table: Option<String>,
    #[serde(alias = "ingredients", alias = "potions")]
    pub entries: Vec<String>,
    pub chapter: Option<System>,
    pub chart: Option<System>,
    pub recipes: Option<System>,
    pub guide: Option<u32>,
    pub naming: Option<String>,
    pub record: Option<System>,
    pub drawing: Option<String>,
    pub example: Option<String>,

    pub system: Option<System>,
    pub seed: Option<String>,
    pub biome: Option<String>,
    pub season: Option<Season>,
    pub die: Option<Dice>,
    pub rooms: Option<u32>,
    pub budget: Option<Money>,
    pub exclude: Vec<String>,
    /// The one chapter to take, by its title.
    pub heading: Option<String>,
}

/// A zine with every block rolled.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Zine {
    pub front: Front,
    /// What the cover shows: the chief picture, then any smaller ones.
    #[serde(skip_serializing_if = "is_default")]
    pub cover: Vec<Thing>,
    /// The credits of the chapters that it includes.
    #[serde(skip_serializing_if = "is_default")]
    pub credits: Vec<String>,
    pub parts: Vec<Part>,
    #[serde(skip_serializing_if = "is_default")]
    pub back_cover: Vec<Part>,
    /// Whole pages that make the count up to a multiple of four. Ruled pages follow when these run out.
    #[serde(skip_serializing_if = "is_default")]
    pub spare_pages: Vec<Part>,
    #[serde(skip_serializing_if = "is_default")]
    pub images: IndexMap<String, Image>,
}

/// One stretch of a zine.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Markdown(String),
    Table(Grid),
    Chart(Chart),
    Entries(Priced<Vec<Thing>>),
    Forage(Priced<Box<Forage>>),
    Loot(Priced<Loot>),
    /// A page to write in, under these columns.
    Record(Grid),
    /// A page of captioned drawings.
    Plate(Vec<Thing>),
    Drawing(Box<Thing>),
    /// A brew's working: the title, the result as the note, and a row for each step.
    Example(Grid),
    PageBreak,
}

/// Matter with prices, which may be of another system than the zine around it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Priced<T> {
    pub money: Currency,
    pub contents: T,
}

impl Contents for Zine {
    const HANDOUT: Handout = Handout::Zine;

    fn things_mut(&mut self) -> Vec<&mut Thing> {
        let parts = self.parts.iter_mut().chain(&mut self.back_cover);
        parts
            .flat_map(|part| match part {
                Part::Entries(entries) => entries.contents.iter_mut().collect(),
                Part::Forage(forage) => forage.contents.things_mut(),
                Part::Loot(loot) => loot.contents.things_mut(),
                _ => Vec::new(),
            })
            .collect()
    }

    fn faults(&self) -> Vec<String> {
        let parts = self.parts.iter().chain(&self.back_cover).chain(&self.spare_pages);
        parts
            .flat_map(|part| if let Part::Forage(forage) = part { forage.contents.faults() } else { Vec::new() })
            .collect()
    }
}
