//! What a handout holds once the dice are down. A saved roll is this, as YAML, and needs no pack.

use serde::{Deserialize, Serialize};

use super::{Currency, Dice, Facts, Grid, Money, Season, Setup, Span, System, Table, Thing, Zine, is_default, limits};
use crate::problem::Problem;

/// What the name of a saved roll's file ends in.
pub const ROLL_ENDING: &str = ".roll.yaml";

keywords! {
    /// What a saved roll is a roll of.
    Handout { Loot = "loot", Forage = "forage", Cards = "cards", Table = "table", Zine = "zine" }
}

/// A handout's contents, and how they came about.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Roll<T> {
    pub roll: Handout,
    #[serde(default = "super::format_version")]
    pub version: u32,
    /// The command that rolls it again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub command: String,
    pub system: System,
    pub money: Currency,
    /// How it was printed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub print: Setup,
    pub contents: T,
}

/// A dungeon's caches.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Loot {
    pub title: String,
    /// The biome's title.
    pub region: String,
    pub caches: Vec<Cache>,
}

impl Loot {
    pub fn items(&self) -> impl Iterator<Item = &Thing> {
        self.caches.iter().flat_map(|cache| &cache.items)
    }

    pub fn value(&self) -> Money {
        self.caches.iter().map(Cache::value).sum()
    }
}

/// What is hidden in one room.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Cache {
    pub room: u32,
    #[serde(default)]
    pub container: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hiding_place: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub catch: Option<String>,
    #[serde(default)]
    pub items: Vec<Thing>,
    /// Results from the GM's own tables.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extras: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub brewable: Vec<Brew>,
}

impl Cache {
    pub fn value(&self) -> Money {
        self.items.iter().map(Thing::worth).sum()
    }
}

/// Something that the finds can brew, and what it uses up.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Brew {
    pub name: String,
    #[serde(default)]
    pub uses: Vec<Use>,
}

/// An amount of one cache's item.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Use {
    pub name: String,
    pub room: u32,
    #[serde(serialize_with = "super::plain_number")]
    pub amount: f64,
}

/// A table to forage on, and perhaps a journey already rolled on it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Forage {
    pub title: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub season: Option<Season>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub scene: Option<String>,
    /// What to roll, and what it yields.
    #[serde(default)]
    pub rule: String,
    pub die: Dice,
    pub rows: Vec<ForageRow>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Facts,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tables: Vec<Grid>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub days: Vec<Day>,
}

/// Some totals of the die, and either the find or the trouble that they bring.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ForageRow {
    pub roll: Span,
    #[serde(default, skip_serializing_if = "is_default")]
    pub find: Option<Thing>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub trouble: Option<String>,
}

/// One day of a journey.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Day {
    pub weather: String,
    pub searches: Vec<Outing>,
}

/// One search: a find, a trouble, or nothing.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outing {
    /// The skill roll, such as `9 against INT 12`.
    pub check: String,
    /// The name of a find on the table.
    #[serde(skip_serializing_if = "is_default")]
    pub find: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub quantity: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub trouble: Option<String>,
}

/// Cards, in order. A thing's `quantity` is the number of its copies.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Deck {
    pub cards: Vec<Thing>,
}

impl Deck {
    /// A refusal if, with so many copies of each, there are no cards or too many.
    pub fn admit(&self, copies: u32) -> Result<(), Problem> {
        match self.cards.iter().map(|card| u128::from(card.quantity()) * u128::from(copies)).sum() {
            0 => Err(Problem::new("there are no cards to print")
                .hint("a card is made of each entry under `ingredients:` or `potions:`")),
            all if all > limits::CARDS.into() => Err(Self::too_many()),
            _ => Ok(()),
        }
    }

    pub fn too_many() -> Problem {
        Problem::past_limit("too many cards", super::text::number(limits::CARDS.into()))
    }
}

/// A random table with the tables that it leads to, and any results rolled on it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tables {
    #[serde(skip_serializing_if = "is_default")]
    pub tables: Vec<Table>,
    /// Tables of the rules, which are read and not rolled.
    #[serde(skip_serializing_if = "is_default")]
    pub figures: Vec<Grid>,
    #[serde(skip_serializing_if = "is_default")]
    pub results: Vec<String>,
}

/// The contents of a saved roll.
pub trait Contents: Serialize {
    const HANDOUT: Handout;

    /// Each thing that it names, in order.
    fn things_mut(&mut self) -> Vec<&mut Thing>;

    /// What an edit has made unprintable.
    fn faults(&self) -> Vec<String> {
        Vec::new()
    }
}

impl Contents for Loot {
    const HANDOUT: Handout = Handout::Loot;

    fn things_mut(&mut self) -> Vec<&mut Thing> {
        self.caches.iter_mut().flat_map(|cache| &mut cache.items).collect()
    }
}

impl Contents for Forage {
    const HANDOUT: Handout = Handout::Forage;

    fn things_mut(&mut self) -> Vec<&mut Thing> {
        self.rows.iter_mut().filter_map(|row| row.find.as_mut()).collect()
    }

    fn faults(&self) -> Vec<String> {
        let mut faults = Span::faults(self.rows.iter().map(|row| row.roll), self.die);
        faults.extend(self.die.spread().err());
        let muddled = self.rows.iter().filter(|row| row.find.is_some() == row.trouble.is_some());
        faults.extend(muddled.map(|row| format!("the row for {} needs either a `find` or a `trouble`", row.roll)));
        faults
    }
}

impl Contents for Deck {
    const HANDOUT: Handout = Handout::Cards;

    fn things_mut(&mut self) -> Vec<&mut Thing> {
        self.cards.iter_mut().collect()
    }
}

impl Contents for Tables {
    const HANDOUT: Handout = Handout::Table;

    fn things_mut(&mut self) -> Vec<&mut Thing> {
        Vec::new()
    }

    fn faults(&self) -> Vec<String> {
        let none = (self.tables.is_empty() && self.figures.is_empty()).then(|| "there is no table".to_owned());
        self.tables.iter().filter_map(|table| table.ranges().err()).flatten().chain(none).collect()
    }
}

/// A saved roll of any handout.
#[derive(Debug, Clone)]
pub enum Saved {
    Loot(Roll<Loot>),
    Forage(Roll<Forage>),
    Cards(Roll<Deck>),
    Table(Roll<Tables>),
    Zine(Roll<Zine>),
}

impl Saved {
    pub fn things_mut(&mut self) -> Vec<&mut Thing> {
        match self {
            Self::Loot(roll) => roll.contents.things_mut(),
            Self::Forage(roll) => roll.contents.things_mut(),
            Self::Cards(roll) => roll.contents.things_mut(),
            Self::Table(roll) => roll.contents.things_mut(),
            Self::Zine(roll) => roll.contents.things_mut(),
        }
    }

    /// The system that it was rolled under, and how that wrote money.
    pub fn terms(&self) -> (System, Currency) {
        match self {
            Self::Loot(Roll { system, money, .. })
            | Self::Forage(Roll { system, money, .. })
            | Self::Cards(Roll { system, money, .. })
            | Self::Table(Roll { system, money, .. })
            | Self::Zine(Roll { system, money, .. }) => (*system, money.clone()),
        }
    }
}
