//! What a dungeon's loot holds.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::handouts::{at_node, too_many, written};
use crate::load::yaml::Node;
use crate::model::{Batch, Money, Thing, is_default, limits};
use crate::problem::Problem;

/// A dungeon's caches.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Loot {
    pub title: String,
    /// The biome's title.
    pub region: String,
    /// The kind of place, if one was asked for.
    #[serde(skip_serializing_if = "is_default")]
    pub site: Option<String>,
    pub caches: Vec<Cache>,
}

impl Loot {
    pub fn items(&self) -> impl Iterator<Item = &Thing> {
        self.caches.iter().flat_map(|cache| &cache.items)
    }

    pub fn value(&self) -> Money {
        self.caches.iter().map(Cache::value).sum()
    }

    /// Appends a cache with the number after the highest.
    pub(super) fn add_empty_cache(&mut self) {
        let room = self.caches.iter().map(|cache| cache.room).max().unwrap_or(0).saturating_add(1);
        self.caches.push(Cache { room, ..Cache::default() });
    }

    /// Too many caches, and each that has the number of an earlier one.
    pub(super) fn numbering_faults(&self, node: Option<&Node>) -> Vec<Problem> {
        let mut seen = HashSet::new();
        let twins =
            self.caches.iter().enumerate().filter(|(_, cache)| cache.room != unnumbered() && !seen.insert(cache.room));
        let problem = |(at, cache): (usize, &Cache)| {
            let problem = Problem::new(format!("two caches have the number {}", cache.room));
            at_node(problem.hint("give each a `room` of its own"), written(node, "caches", at))
        };
        too_many(node, "caches", self.caches.len(), limits::ROOMS).into_iter().chain(twins.map(problem)).collect()
    }

    /// Gives each cache without a number the lowest that is free.
    pub(super) fn number_caches(&mut self) {
        let taken: HashSet<u32> = self.caches.iter().map(|cache| cache.room).collect();
        let free = (1..).filter(|number| !taken.contains(number));
        self.caches
            .iter_mut()
            .filter(|cache| cache.room == unnumbered())
            .zip(free)
            .for_each(|(cache, room)| cache.room = room);
    }
}

/// What is hidden in one room.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Cache {
    /// Its number; the next free one if left out.
    #[serde(default = "unnumbered")]
    pub room: u32,
    /// The GM's own name for the room.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(default)]
    pub container: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hiding_place: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub catch: Option<String>,
    #[serde(default)]
    pub items: Vec<Thing>,
    /// The loose coin that lies with them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub coin: Money,
    /// Results from the GM's own tables.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extras: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub brewable: Vec<Brew>,
}

impl Cache {
    pub fn value(&self) -> Money {
        self.items.iter().map(Thing::worth).sum::<Money>() + self.coin
    }
}

/// Something that the finds can brew, and what it uses up.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Brew {
    /// Words to print in place of what it `makes`. A roll of release 1 has only these.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub makes: Option<Batch>,
    #[serde(default)]
    pub uses: Vec<Use>,
}

impl Brew {
    /// What it is known to make, unless words stand in for that.
    pub fn batch(&self) -> Option<&Batch> {
        self.makes.as_ref().filter(|_| self.name.is_empty())
    }

    /// A phrase to follow "can brew".
    pub fn words(&self) -> String {
        self.batch().map_or_else(|| self.name.clone(), Batch::to_string)
    }
}

/// An amount of one cache's item.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Use {
    pub name: String,
    pub room: u32,
    #[serde(serialize_with = "crate::model::plain_number")]
    pub amount: f64,
}

fn unnumbered() -> u32 {
    u32::MAX
}
