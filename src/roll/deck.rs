//! Which cards a deck holds.

use std::collections::HashSet;

use rayon::prelude::*;

use super::world::{World, abundance};
use crate::load::Entry;
use crate::model::text::fold;
use crate::model::{Deck, Kind, Potion, Roster, SeededRng, Thing};
use crate::naming::Filter;
use crate::problem::{Problem, Result};

/// So many different cards: the world's ingredients and potions, two to one, and then newly named ingredients.
pub fn random_deck(world: &World<'_>, filter: &Filter<'_>, count: usize, seed: &str) -> Result<Deck> {
    let mut rng = SeededRng::new(&["cards", seed]);
    let has = |properties: &[_]| filter.property.as_ref().is_none_or(|property| properties.contains(property));
    let entries = world.living(filter);
    let entries = rng.shuffle_weighted(entries, |entry| abundance(entry.rarity).sqrt());
    let mut potions: Vec<&Potion> = world.rules.potions();
    potions.retain(|potion| filter.biome.is_none() && filter.kinds.is_empty() && has(&potion.properties));
    rng.shuffle(&mut potions);
    potions.truncate((count / 3).max(count.saturating_sub(entries.len())));
    let mut cards: Vec<Thing> =
        entries.iter().take(count - potions.len()).map(|entry| world.rules.ingredient(entry, filter.biome)).collect();
    let known = cards.len() + potions.len();
    if known < count {
        let too_few = || {
            Problem::new(format!("there are only {known} such cards in this world, not {count}"))
                .hint("lower -n, or ask for --copies")
        };
        let kinds = if filter.kinds.is_empty() { used_kinds(world) } else { filter.kinds.clone() };
        let wider = Filter { biome: filter.biome, kinds, property: filter.property.clone() };
        let names = world.scheme().names(&wider, count, &mut rng).ok().filter(|_| world.packs.roster == Roster::Open);
        let taken: HashSet<String> = cards.iter().map(|card| fold(&card.name)).collect();
        let names: Vec<String> = names
            .ok_or_else(too_few)?
            .into_iter()
            .filter(|name| !taken.contains(&fold(name)))
            .take(count - known)
            .collect();
        let scheme = world.scheme();
        cards.par_extend(
            names.par_iter().filter_map(|name| Some(world.rules.ingredient(&scheme.ingredient(name)?, filter.biome))),
        );
    }
    cards.extend(potions.into_iter().map(|potion| world.potion(potion)));
    Ok(Deck { cards })
}

/// The kinds that this system gathers; none named if it gathers them all.
pub fn used_kinds(world: &World<'_>) -> Vec<Kind> {
    let kinds: Vec<Kind> = Kind::ALL.iter().copied().filter(|kind| world.rules.uses(Some(*kind))).collect();
    if kinds.len() == Kind::ALL.len() { Vec::new() } else { kinds }
}

/// The cards of these entries, in order, with their copies.
pub fn written_deck(world: &World<'_>, entries: &[Entry]) -> Deck {
    world.scheme();
    let card = |entry: &Entry| match entry {
        Entry::Ingredient(entry) => {
            Thing { quantity: entry.copies, ..world.rules.ingredient(&world.completed(entry), None) }
        }
        Entry::Potion(entry) => Thing { quantity: entry.copies, ..world.potion(entry) },
    };
    Deck { cards: entries.par_iter().map(card).collect() }
}

/// One card for each distinct thing.
pub fn distinct_deck<'a>(things: impl IntoIterator<Item = &'a Thing>) -> Deck {
    let mut seen = HashSet::new();
    let distinct = things.into_iter().filter(|thing| seen.insert(fold(&thing.name)));
    Deck { cards: distinct.map(|thing| Thing { quantity: None, ..thing.clone() }).collect() }
}
