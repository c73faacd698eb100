//! A find, priced and described under one system.

use serde::{Deserialize, Serialize};

use super::{
    Code, Facts, Form, Image, Ingredient, Item, Kind, Look, Money, Potion, Price, PropertyId, Rarity, Relevance,
    is_default,
};

pub const OUNCES_IN_A_POUND: f64 = 16.0;

keywords! {
    /// What a thing is to an alchemist.
    #[derive(Default)]
    Sort {
        #[default]
        Ingredient = "ingredient",
        Potion = "potion",
        Supply = "supply",
        /// Anything else that a GM lists, such as a sword.
        Item = "item",
    }
}

/// All that a card or a line of loot says of one thing. It needs no pack, so a saved roll keeps it whole.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Thing {
    pub name: String,
    /// How many there are, in a cache or a deck; one if left out.
    #[serde(default, alias = "copies", skip_serializing_if = "is_default")]
    pub quantity: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sort: Sort,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: Option<Kind>,
    /// Whether the kind is only a guess from the name, which is brewed with but never printed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind_guessed: bool,
    /// The small heading of its card, such as `vegetable · mushroom`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: String,
    /// The line under its name: an ingredient's product, a potion's strength.
    #[serde(default, skip_serializing_if = "is_default")]
    pub subtitle: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rarity: Option<Rarity>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub properties: Vec<PropertyId>,
    /// The price of one unit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub value: Option<Money>,
    /// The price in the GM's own words, which is printed in place of `value`.
    #[serde(default, rename = "price", skip_serializing_if = "is_default")]
    pub written_price: Option<Price>,
    /// What it is counted in, in the singular: `sample`, `oz`, `vial`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unit: String,
    /// All that a player sees before it is identified.
    #[serde(default, skip_serializing_if = "is_default")]
    pub appearance: Option<String>,
    /// An ingredient's description, or a potion's effect.
    #[serde(default, skip_serializing_if = "is_default")]
    pub description: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub markdown: bool,
    /// What players are not told, even once they have identified it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: Option<String>,
    /// What makes the harvest dangerous.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hazard: Option<String>,
    /// The rows of its card.
    #[serde(default, skip_serializing_if = "is_default")]
    pub facts: Facts,
    /// Short marks that its rules need on any sheet, such as its class or its runes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tags: Vec<String>,
    /// The labels of the rows that the GM's sheets repeat, such as a side effect.
    #[serde(default, skip_serializing_if = "is_default")]
    pub brief: Vec<String>,
    /// The labels of the lines on a player's card. They are the same for all things of one system.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blanks: Vec<String>,
    /// The potion that it is the recipe of.
    #[serde(default, skip_serializing_if = "is_default")]
    pub teaches: Option<String>,
    /// What a recipe's card draws: for each need, enough of something that meets it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub makings: Vec<Thing>,
    /// A notice that any sheet which holds it must carry.
    #[serde(default, skip_serializing_if = "is_default")]
    pub credit: Option<String>,
    /// It was found dried, and its price and unit are those of the dried goods.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dried: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub drawing: Look,
    #[serde(default, skip_serializing_if = "is_default")]
    pub image: Option<Image>,
    /// Set on a players' copy, whose `name` is made of the appearance.
    #[serde(skip)]
    pub concealed: Option<Concealed>,
}

/// What an unidentified thing keeps of its true name.
#[derive(Debug, Clone, PartialEq)]
pub struct Concealed {
    pub code: Code,
    /// The name that its drawing is seeded by. No view shows it.
    pub drawn_as: String,
}

impl Thing {
    pub fn code(&self) -> Code {
        self.concealed.as_ref().map_or_else(|| Code::of(&self.name), |concealed| concealed.code)
    }

    /// The name that seeds its drawing.
    pub fn drawn_as(&self) -> &str {
        self.concealed.as_ref().map_or(&self.name, |concealed| &concealed.drawn_as)
    }

    /// Its kind, unless that is a guess.
    pub fn stated_kind(&self) -> Option<Kind> {
        self.kind.filter(|_| !self.kind_guessed)
    }

    /// The price of one unit; nothing if it has none.
    pub fn price(&self) -> Money {
        self.value.unwrap_or_default()
    }

    pub fn quantity(&self) -> u32 {
        self.quantity.unwrap_or(1)
    }

    /// Its name and its own picture, if it has one.
    pub fn pictured(&self) -> Option<(&str, &Image)> {
        Some((&self.name, self.image.as_ref()?))
    }

    /// Its name and its description.
    pub fn own_words(&self) -> [&str; 2] {
        [&self.name, self.description.as_deref().unwrap_or_default()]
    }

    /// The price of them all.
    pub fn worth(&self) -> Money {
        self.price() * f64::from(self.quantity())
    }

    /// A thing of which only the name is known.
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// Adds a row to the card, unless it is empty or the card has that label already.
    pub fn fact(mut self, label: &str, value: impl Into<String>) -> Self {
        let value: String = value.into();
        if !value.is_empty() && !self.facts.keys().any(|known| known.eq_ignore_ascii_case(label)) {
            self.facts.insert(label.to_owned(), value);
        }
        self
    }
}

/// The notices that a sheet must carry for these things, each once.
pub fn credits<'a>(things: impl IntoIterator<Item = &'a Thing>) -> Vec<String> {
    let distinct: indexmap::IndexSet<&String> = things.into_iter().filter_map(|thing| thing.credit.as_ref()).collect();
    distinct.into_iter().cloned().collect()
}

impl From<&Ingredient> for Thing {
    /// What the entry says of itself. A system adds its price, unit and rows.
    fn from(entry: &Ingredient) -> Self {
        let label = entry.kind.map_or_else(
            || "ingredient".to_owned(),
            |kind| {
                let form = entry.drawing.form.filter(|form| Form::of(kind).contains(form));
                match (kind.class().word(), form) {
                    (class, Some(form)) if class == kind.word() => format!("{class} · {form}"),
                    (class, None) if class == kind.word() => class.to_owned(),
                    (class, _) => format!("{class} · {kind}"),
                }
            },
        );
        Self {
            name: entry.name.clone(),
            sort: Sort::Ingredient,
            kind: entry.kind,
            label,
            subtitle: entry.product.clone(),
            rarity: entry.rarity,
            properties: entry.properties.clone(),
            value: entry.value,
            written_price: entry.price.clone(),
            unit: entry.unit.clone().unwrap_or_default(),
            appearance: entry.appearance.clone(),
            description: entry.description.clone(),
            markdown: entry.markdown,
            secret: entry.secret.clone(),
            hazard: entry.hazard.clone(),
            facts: entry.fields.clone(),
            drawing: entry.drawing.clone(),
            image: entry.image.clone(),
            ..Self::default()
        }
    }
}

impl From<&Potion> for Thing {
    /// What the entry says of itself. A system adds its label, subtitle and rows.
    fn from(entry: &Potion) -> Self {
        let vessel = match entry.drawing.form {
            Some(form @ (Form::Flask | Form::Bottle | Form::Vial | Form::Jar | Form::Pouch)) => form.word(),
            _ => "dose",
        };
        Self {
            name: entry.name.clone(),
            sort: Sort::Potion,
            label: "potion".to_owned(),
            rarity: entry.rarity,
            properties: entry.properties.clone(),
            value: entry.value,
            written_price: entry.price.clone(),
            unit: entry.unit.clone().unwrap_or_else(|| vessel.to_owned()),
            appearance: entry.appearance.clone(),
            description: entry.effect.clone(),
            credit: entry.credit.clone(),
            markdown: entry.markdown,
            secret: entry.secret.clone(),
            facts: entry.fields.clone(),
            drawing: entry.drawing.clone(),
            image: entry.image.clone(),
            ..Self::default()
        }
    }
}

impl From<&Item> for Thing {
    fn from(entry: &Item) -> Self {
        let Item { name, label, rarity, value, price, unit, appearance, description, .. } = entry.clone();
        Self {
            name,
            sort: Sort::Item,
            label: label.unwrap_or_else(|| Sort::Item.to_string()),
            rarity,
            value,
            written_price: price,
            unit: unit.unwrap_or_default(),
            appearance,
            description,
            markdown: entry.markdown,
            secret: entry.secret.clone(),
            facts: entry.fields.clone(),
            drawing: entry.drawing.clone(),
            image: entry.image.clone(),
            ..Self::default()
        }
    }
}

/// An amount of one thing, as a party holds it.
#[derive(Debug, Clone, PartialEq)]
pub struct Lot {
    pub thing: Thing,
    /// In the thing's unit, at the thing's price.
    pub quantity: f64,
    /// Dried: `quantity` and the price are those of the fresh lot.
    pub dried: bool,
    /// The GM's word on how well it suits the potion in hand.
    pub relevance: Option<Relevance>,
}

impl Lot {
    pub fn new(thing: Thing, quantity: impl Into<f64>) -> Self {
        Self { thing, quantity: quantity.into(), dried: false, relevance: None }
    }

    pub fn value(&self) -> Money {
        self.thing.price() * self.quantity
    }
}
