//! What a world offers to a recipe that asks for a property.

use std::collections::{HashMap, HashSet};

use super::Written;
use crate::model::text::normalise;
use crate::model::{Ingredient, Money, Need, PropertyId, Rarity, digest};

/// How many of the things that would serve are weighed as a card's example.
const EXAMPLES_WEIGHED: usize = 32;

/// What can be gathered in a world, by property.
pub(super) struct Availability<'w> {
    /// For each property and least rarity, the lowest price and all that have it.
    cheapest: HashMap<(&'w PropertyId, Rarity), (Money, Vec<&'w Ingredient>)>,
    /// The needs of the recipes so far.
    pub taken: HashSet<Vec<Need>>,
}

impl<'w> Availability<'w> {
    pub fn new(rules: &'w Written<'_>) -> Self {
        let mut cheapest: HashMap<_, (Money, Vec<&Ingredient>)> = HashMap::new();
        for entry in rules.world.growing() {
            let (stated, price) = (entry.stated(), rules.ingredient_price(entry.stated()).unwrap_or_default());
            let floors = Rarity::ALL.iter().filter(|floor| **floor <= stated.rarity.unwrap_or(Rarity::Common));
            for key in floors.flat_map(|&floor| stated.properties.iter().map(move |property| (property, floor))) {
                let (least, entries) = cheapest.entry(key).or_insert((price, Vec::new()));
                if price < *least {
                    (*least, *entries) = (price, Vec::new());
                }
                entries.extend((price == *least).then_some(entry));
            }
        }
        Self { cheapest, taken: HashSet::new() }
    }

    /// The commonest of the cheapest things that meet a need, and one that is not `shown` already if there is any.
    pub fn example(&self, need: &Need, potion: &str, shown: &[String]) -> Option<&'w Ingredient> {
        let property = need.property.as_ref()?;
        let (_, entries) = self.cheapest.get(&(property, need.least_rarity()))?;
        let start = digest(&["example", &normalise(potion), property.as_str()]) as u32 as usize % entries.len();
        let fit = |entry: &&Ingredient| {
            (shown.contains(&normalise(&entry.name)), entry.rarity, entry.properties.first() != Some(property))
        };
        entries[start..].iter().chain(&entries[..start]).take(EXAMPLES_WEIGHED).copied().min_by_key(fit)
    }

    /// The highest rarity, up to `wanted`, of something with this property. Where all are rarer, any will do.
    pub fn reach(&self, property: &PropertyId, wanted: Rarity) -> Option<Rarity> {
        let is_found = |floor: &Rarity| {
            let Some((_, entries)) = self.cheapest.get(&(property, *floor)) else { return false };
            *floor == Rarity::Common || entries.iter().any(|entry| entry.stated().rarity == Some(*floor))
        };
        Rarity::ALL.iter().rev().copied().filter(|floor| *floor <= wanted).find(is_found)
    }
}
