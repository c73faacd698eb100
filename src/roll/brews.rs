//! What a dungeon's finds can brew, with each unit counted once.

use std::collections::HashMap;

use crate::model::{Brew, Loot, Lot, Potion, Use};
use crate::systems::Ruleset;

/// The most brews that are noted under one cache.
const MOST: usize = 2;
/// How many lines of earlier caches' leavings are kept in mind.
const CARRIED: usize = 24;
/// How many of the latest brews are not suggested again.
const REMEMBERED: usize = 6;

/// Notes what each cache can brew by itself, and then with what earlier caches left over.
pub(super) fn note(loot: &mut Loot, rules: &dyn Ruleset, barred: &[&Potion]) {
    let mut held: Vec<(u32, Lot)> = Vec::new();
    let (potions, mut named) = (rules.potions(), Vec::<&Potion>::new());
    for cache in &mut loot.caches {
        held.drain(..held.len().saturating_sub(CARRIED));
        let own = held.len();
        held.extend(cache.items.iter().map(|item| (cache.room, Lot::new(item.clone(), item.quantity()))));
        for (from, anew) in [(own, true), (0, true), (own, false)] {
            if cache.brewable.len() == MOST || !(anew || cache.brewable.is_empty()) {
                break;
            }
            // A potion is named again only where the cache would otherwise brew nothing.
            let again = named.iter().rev().take(if anew { REMEMBERED } else { 0 });
            let barred: Vec<&Potion> = barred.iter().chain(again).copied().collect();
            let pool: Vec<usize> = (from..held.len()).filter(|&index| held[index].1.quantity > 0.0).collect();
            let lots: Vec<Lot> = pool.iter().map(|&index| held[index].1.clone()).collect();
            let needs_this_cache = |uses: &[(usize, f64)]| uses.iter().any(|&(index, _)| pool[index] >= own);
            let brews = rules.brewable(&lots, &barred).into_iter().filter(|brew| needs_this_cache(&brew.uses));
            for brew in brews.take(MOST - cache.brewable.len()) {
                named.extend(potions.iter().find(|potion| brew.name.contains(&potion.name)));
                let mut take = |(index, amount): (usize, f64)| {
                    let (room, lot) = &mut held[pool[index]];
                    lot.quantity -= amount;
                    Use { name: lot.thing.name.clone(), room: *room, amount }
                };
                cache.brewable.push(Brew { name: brew.name, uses: brew.uses.into_iter().map(&mut take).collect() });
            }
        }
        held.retain(|(_, lot)| lot.quantity > 0.0);
    }
}

/// Leaves out the brews whose makings an edit has taken away, and says which they were.
pub fn drop_stale_brews(loot: &mut Loot) -> Vec<String> {
    let mut left: HashMap<(u32, String), f64> = HashMap::new();
    for cache in &loot.caches {
        for item in &cache.items {
            *left.entry((cache.room, item.name.clone())).or_default() += f64::from(item.quantity());
        }
    }
    let mut notices = Vec::new();
    for cache in &mut loot.caches {
        cache.brewable.retain(|brew| {
            let key = |used: &Use| (used.room, used.name.clone());
            let whole =
                brew.uses.iter().all(|used| left.get(&key(used)).is_some_and(|held| held + 1e-6 >= used.amount));
            if whole {
                brew.uses.iter().for_each(|used| *left.entry(key(used)).or_default() -= used.amount);
            } else {
                notices
                    .push(format!("cache {} can no longer brew {}, so that line is left off", cache.room, brew.name));
            }
            whole
        });
    }
    notices
}
