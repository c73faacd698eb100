//! A zine as it is written in Markdown.

use indexmap::IndexMap;
use pulldown_cmark::Options;
use serde::{Deserialize, Serialize};

use super::{
    Audience, BleedPicture, Columns, CoverTitle, Dice, Image, InnerLink, Lang, Money, Rarity, Season, Settlement, Size,
    System, is_default,
};
use crate::problem::{Place, Problem};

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
    #[serde(alias = "language", skip_serializing_if = "is_default")]
    pub lang: Option<Lang>,
    /// A picture file, or the name of something to draw.
    #[serde(skip_serializing_if = "is_default")]
    pub cover: Option<String>,
    /// Whether that picture fills the cover, to the edge of the bleed.
    #[serde(skip_serializing_if = "is_default")]
    pub cover_bleed: Option<bool>,
    /// Where the words stand on such a cover.
    #[serde(skip_serializing_if = "is_default")]
    pub cover_title: Option<CoverTitle>,
    #[serde(alias = "license", skip_serializing_if = "is_default")]
    pub licence: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub credit: Option<String>,
    #[serde(alias = "page_size", alias = "page", skip_serializing_if = "is_default")]
    pub size: Option<Size>,
    /// Whether it has a table of contents; if left out, when it has four chapters or more.
    #[serde(skip_serializing_if = "is_default")]
    pub contents: Option<bool>,
    /// If left out, the look decides.
    #[serde(skip_serializing_if = "is_default")]
    pub columns: Option<Columns>,
    /// Whether it ends with an index; if left out, when some word is marked for one.
    #[serde(skip_serializing_if = "is_default")]
    pub index: Option<bool>,
    /// Whether each link within the zine gives the number of its page.
    #[serde(skip_serializing_if = "is_default")]
    pub page_references: Option<bool>,
}

impl Front {
    /// Whether its cover is all picture. To say where the words stand on such a cover is to ask for one.
    pub fn has_bleed_cover(&self) -> bool {
        self.cover_bleed.unwrap_or(self.cover_title.is_some())
    }
}

/// Markdown files, read and cut at each block and page break.
#[derive(Debug, Clone, Default)]
pub struct Manuscript {
    pub front: Front,
    pub pieces: Vec<(Piece, Place)>,
    /// The pictures, by the addresses that the prose and the cover give them.
    pub images: IndexMap<String, Image>,
    pub links: Vec<InnerLink>,
    /// What was passed over in reading it.
    pub notes: Vec<Problem>,
}

#[derive(Debug, Clone)]
pub enum Piece {
    Prose(String),
    Block(Box<Block>),
    /// Part or all of a system's booklet.
    Chapter(System, Box<Manuscript>),
    Bleed(BleedPicture),
    /// The columns of all that follows.
    Columns(Columns),
    Index,
    PageBreak,
    BackCover,
}

/// What a fenced `philtre` block asks for: one of the first group of keys, adjusted by the rest.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Block {
    pub forage: Option<String>,
    pub loot: Option<String>,
    pub shop: Option<Settlement>,
    pub table: Option<String>,
    #[serde(alias = "ingredients", alias = "potions")]
    pub entries: Vec<String>,
    pub chapter: Option<System>,
    pub chart: Option<System>,
    pub recipes: Option<System>,
    pub recipe_cards: Option<System>,
    pub guide: Option<u32>,
    pub naming: Option<String>,
    pub record: Option<System>,
    pub drawing: Option<String>,
    pub example: Option<String>,

    pub system: Option<System>,
    pub seed: Option<String>,
    pub biome: Option<String>,
    /// How many biomes a guide is divided among.
    pub habitats: Option<u32>,
    pub season: Option<Season>,
    pub die: Option<Dice>,
    pub rooms: Option<u32>,
    pub budget: Option<Money>,
    pub level: Option<u32>,
    pub exclude: Vec<String>,
    pub include: Vec<String>,
    pub rarity: Option<Rarity>,
    pub room: Vec<String>,
    pub site: Option<String>,
    /// Which copy of a shop it is.
    pub audience: Option<Audience>,
    /// The one chapter to take, by its title; or a title for recipe cards, a forage table or loot.
    pub heading: Option<String>,
    /// Whether a forage table, loot or a guide holds only what the author's own packs write.
    pub own: bool,
    /// Whether a forage table or loot has its notes on the rules; it has, if this is left out.
    pub notes: Option<bool>,
}

impl Block {
    /// The system that it names, under any key.
    pub fn named_system(&self) -> Option<System> {
        self.chapter.or(self.chart).or(self.recipes).or(self.recipe_cards).or(self.record).or(self.system)
    }
}
