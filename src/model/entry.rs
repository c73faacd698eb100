//! Ingredients, potions, items and properties, as a pack writes them.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rules::Recipes;
use super::{BiomeId, Category, Image, Kind, Look, Money, Price, PropertyId, Rarity, Recipe, Season, is_default};

/// Rows of label and value, in the order written.
pub type Facts = IndexMap<String, String>;

/// Something to gather. Only `name` is required.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Ingredient {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: Option<Kind>,
    /// Your own word for what it is, which heads its card.
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: Option<String>,
    /// Where it lives.
    #[serde(default, skip_serializing_if = "is_default")]
    pub biomes: Vec<BiomeId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rarity: Option<Rarity>,
    /// What it is good for, the strongest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub properties: Vec<PropertyId>,
    /// The part that is harvested, such as `dried spores`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub product: Option<String>,
    /// When it can be found; all year if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seasons: Vec<Season>,
    /// What makes the harvest dangerous, such as `the spores burn`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hazard: Option<String>,
    /// The price of one unit in the system's money; else the system's own pricing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub value: Option<Money>,
    /// A price to print as it is written, such as `2 gp 5 sp`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub price: Option<Price>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unit: Option<String>,
    /// All that a player sees before it is identified.
    #[serde(default, skip_serializing_if = "is_default")]
    pub appearance: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub description: Option<String>,
    /// What only the GM may read.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: Option<String>,
    /// Any further rows of label and value.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fields: Facts,
    /// Labels and values that are kept but never printed, such as another tool's keys.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unprinted: Facts,
    #[serde(default, skip_serializing_if = "is_default")]
    pub drawing: Look,
    /// A picture to print in place of the drawing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub image: Option<Image>,
    /// Read the description as Markdown: paragraphs, lists, bold and italic.
    #[serde(default, skip_serializing_if = "is_default")]
    pub markdown: bool,
    /// Let the name's words supply properties and prose that are left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub infer: bool,
    /// How many of its card `cards --from` prints; one if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub copies: Option<u32>,
    /// On one of the GM's own entries that has been completed with guesses: the entry without them.
    #[serde(skip)]
    pub written: Option<Box<Ingredient>>,
}

impl Ingredient {
    /// What may be printed or exported as fact.
    pub fn stated(&self) -> &Self {
        self.written.as_deref().unwrap_or(self)
    }
}

/// Something to brew. Only `name` is required.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Potion {
    pub name: String,
    /// Its chart in the `field` system.
    #[serde(default, skip_serializing_if = "is_default")]
    pub category: Option<Category>,
    /// Your own word for what it is, which heads its card.
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rarity: Option<Rarity>,
    /// What its ingredients should be good for, the most important first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub properties: Vec<PropertyId>,
    /// The price of one dose in the system's money.
    #[serde(default, skip_serializing_if = "is_default")]
    pub value: Option<Money>,
    /// A price to print as it is written, such as `2 gp 5 sp`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub price: Option<Price>,
    /// What one dose is counted in, such as `flask` or `pill`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unit: Option<String>,
    /// All that a player sees before it is identified.
    #[serde(default, skip_serializing_if = "is_default")]
    pub appearance: Option<String>,
    #[serde(default, alias = "description", skip_serializing_if = "is_default")]
    pub effect: Option<String>,
    /// What only the GM may read.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: Option<String>,
    /// Any further rows of label and value.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fields: Facts,
    /// Labels and values that are kept but never printed, such as another tool's keys.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unprinted: Facts,
    /// How it is brewed in the systems that packs write.
    #[serde(default, skip_serializing_if = "is_default")]
    pub recipe: Option<Recipe>,
    /// A notice that any sheet which holds it must carry, such as a licence asks for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub credit: Option<String>,
    /// Figures for the systems that need them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub systems: Recipes,
    #[serde(default, skip_serializing_if = "is_default")]
    pub drawing: Look,
    /// A picture to print in place of the drawing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub image: Option<Image>,
    /// Read the effect as Markdown: paragraphs, lists, bold and italic.
    #[serde(default, skip_serializing_if = "is_default")]
    pub markdown: bool,
    /// How many of its card `cards --from` prints; one if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub copies: Option<u32>,
}

/// Anything else that gets a card, such as a sword. No system brews with it. Only `name` is required.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Item {
    pub name: String,
    /// Your own word for what it is, such as `weapon`, which heads its card.
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rarity: Option<Rarity>,
    /// The price of one in the system's money.
    #[serde(default, skip_serializing_if = "is_default")]
    pub value: Option<Money>,
    /// A price to print as it is written, such as `2 gp 5 sp`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub price: Option<Price>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unit: Option<String>,
    /// All that a player sees before it is identified.
    #[serde(default, skip_serializing_if = "is_default")]
    pub appearance: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub description: Option<String>,
    /// What only the GM may read.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: Option<String>,
    /// Any further rows of label and value.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fields: Facts,
    /// Labels and values that are kept but never printed, such as another tool's keys.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unprinted: Facts,
    #[serde(default, skip_serializing_if = "is_default")]
    pub drawing: Look,
    /// A picture to print in place of the drawing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub image: Option<Image>,
    /// Read the description as Markdown: paragraphs, lists, bold and italic.
    #[serde(default, skip_serializing_if = "is_default")]
    pub markdown: bool,
    /// How many of its card `cards --from` prints; one if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub copies: Option<u32>,
}

/// An entry that has a card.
#[derive(Debug, Clone, PartialEq)]
pub enum Entry {
    Ingredient(Box<Ingredient>),
    Potion(Box<Potion>),
    Item(Box<Item>),
}

impl Entry {
    pub fn name(&self) -> &str {
        match self {
            Self::Ingredient(entry) => &entry.name,
            Self::Potion(entry) => &entry.name,
            Self::Item(entry) => &entry.name,
        }
    }
}

/// Something that an ingredient is good for.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Property {
    pub name: String,
    /// What it covers, in a few words.
    #[serde(default, skip_serializing_if = "is_default")]
    pub description: Option<String>,
    /// Its near kin, which can stand in for it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub related: Vec<PropertyId>,
    /// Properties that one ingredient never has together with this one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub opposes: Vec<PropertyId>,
}
