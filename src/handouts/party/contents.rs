//! The party's bag as it stands, ready to print.

use serde::{Deserialize, Serialize};

use super::PartyFile;
use crate::model::{Money, Thing, is_default};
use crate::problem::{Problem, Result};
use crate::roll::World;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bag {
    pub items: Vec<Item>,
    #[serde(skip_serializing_if = "is_default")]
    pub coin: Option<Money>,
}

/// So much of one thing.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Item {
    pub thing: Thing,
    /// In the thing's unit.
    #[serde(serialize_with = "crate::model::plain_number")]
    pub amount: f64,
    pub identified: bool,
    /// What the party takes a look-alike for.
    #[serde(skip_serializing_if = "is_default")]
    pub sold_as: Option<Thing>,
    /// The GM's note, and then their own keys.
    #[serde(skip_serializing_if = "is_default")]
    pub note: String,
    #[serde(skip_serializing_if = "is_default")]
    pub remarks: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub lacks_card: bool,
    /// Its index among the file's lines, and among the items of the GM's copy.
    #[serde(skip)]
    pub line: usize,
    #[serde(skip)]
    pub index: usize,
}

impl Item {
    pub fn worth(&self) -> Money {
        self.thing.price() * self.amount
    }
}

impl Bag {
    /// What a file holds, and a notice of each line whose figures were guessed.
    pub fn of(file: &PartyFile, world: &World<'_>) -> Result<(Self, Vec<Problem>)> {
        let (lots, notices) = file.lots(world)?;
        let items = lots.into_iter().enumerate().map(|(index, (at, lot))| {
            let line = &file.lines[at];
            let unnamed = |name: &str| Thing { name: name.to_owned(), ..lot.thing.clone() };
            Item {
                amount: lot.quantity,
                identified: line.marks.identified,
                sold_as: line.guise().map(|name| world.named(name).unwrap_or_else(|| unnamed(name))),
                note: line.marks.note.clone(),
                remarks: line.remarks.clone(),
                lacks_card: line.lacks_card(),
                line: at,
                index,
                thing: Thing { dried: lot.thing.dried || lot.dried, ..lot.thing },
            }
        });
        Ok((Self { items: items.collect(), coin: file.coin }, notices))
    }

    /// The bag as the party believes it to be. Lines that differ only in what they cannot know become one.
    pub(super) fn keep_what_party_knows(&mut self) {
        let mut believed = indexmap::IndexMap::new();
        for Item { thing, amount, identified, sold_as, index, .. } in std::mem::take(&mut self.items) {
            let (identified, thing) = (identified || sold_as.is_some(), sold_as.unwrap_or(thing));
            let strength = thing.subtitle.clone().filter(|_| identified);
            let key = (thing.code(), strength, thing.unit.clone(), thing.dried, identified);
            believed.entry(key).or_insert(Item { thing, identified, index, ..Item::default() }).amount += amount;
        }
        self.items = believed.into_values().collect();
    }
}
