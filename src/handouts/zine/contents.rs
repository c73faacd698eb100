//! What a zine holds once its blocks are rolled.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{Composition, Habitat};
use crate::handouts::Contents;
use crate::handouts::forage::Forage;
use crate::handouts::loot::Loot;
use crate::handouts::shop::Shop;
use crate::model::{BleedPicture, Chart, Columns, Currency, Front, Grid, Image, Thing, is_default};

/// A zine with every block rolled.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Zine {
    pub front: Front,
    /// What the cover shows: the chief picture, then any smaller ones.
    #[serde(skip_serializing_if = "is_default")]
    pub cover: Vec<Thing>,
    #[serde(skip_serializing_if = "is_default")]
    pub composition: Composition,
    /// The biomes that its parts are about.
    #[serde(skip_serializing_if = "is_default")]
    pub habitats: Vec<Habitat>,
    /// What a booklet's prose mentions, to be drawn in a gap on the same page.
    #[serde(skip_serializing_if = "is_default")]
    pub subjects: Vec<Thing>,
    /// The credits of the chapters that it includes.
    #[serde(skip_serializing_if = "is_default")]
    pub credits: Vec<String>,
    pub parts: Vec<Part>,
    #[serde(skip_serializing_if = "is_default")]
    pub back_cover: Vec<Part>,
    /// The picture that fills the back cover.
    #[serde(skip_serializing_if = "is_default")]
    pub back_picture: Option<BleedPicture>,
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
    Shop(Priced<Box<Shop>>),
    /// A shop whose secrets have been removed.
    PriceList(Priced<Box<Shop>>),
    /// A page to write in, under these columns.
    Record(Grid),
    /// A page of captioned drawings.
    Plate(Vec<Thing>),
    Drawing(Box<Thing>),
    /// A brew's working: the title, the result as the note, and a row for each step.
    Example(Grid),
    Bleed(BleedPicture),
    /// The columns of all that follows.
    Columns(Columns),
    Index,
    PageBreak,
}

/// Matter with prices, which may be of another system than the zine around it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Priced<T> {
    pub money: Currency,
    pub contents: T,
}

impl Part {
    /// The handout that it is, if it is one.
    pub fn handout(&self) -> Option<&dyn Contents> {
        match self {
            Self::Forage(forage) => Some(&*forage.contents),
            Self::Loot(loot) => Some(&loot.contents),
            Self::Shop(shop) | Self::PriceList(shop) => Some(&*shop.contents),
            _ => None,
        }
    }

    pub fn handout_mut(&mut self) -> Option<&mut dyn Contents> {
        match self {
            Self::Forage(forage) => Some(&mut *forage.contents),
            Self::Loot(loot) => Some(&mut loot.contents),
            Self::Shop(shop) | Self::PriceList(shop) => Some(&mut *shop.contents),
            _ => None,
        }
    }

    pub fn things(&self) -> Vec<&Thing> {
        match self {
            Self::Entries(entries) => entries.contents.iter().collect(),
            other => other.handout().map(Contents::things).unwrap_or_default(),
        }
    }

    pub fn things_mut(&mut self) -> Vec<&mut Thing> {
        match self {
            Self::Entries(entries) => entries.contents.iter_mut().collect(),
            other => other.handout_mut().map(Contents::things_mut).unwrap_or_default(),
        }
    }
}
