//! What a dungeon's finds can brew, with each unit counted once.

use std::collections::HashMap;

use super::{Brew, Loot, Use};
use crate::model::text::normalise;
use crate::model::{Lot, Potion};
use crate::problem::Problem;
use crate::systems::Ruleset;

/// The most brews that are noted under one cache.
const MOST: usize = 2;
/// How many lines of earlier caches' leavings are kept in mind.
const CARRIED: usize = 24;
/// How many of the latest brews are not suggested again.
const REMEMBERED: usize = 6;

/// Notes what each cache can brew by itself, and then with what earlier caches left over. The brews that are noted
/// already keep their makings.
pub(super) fn note(loot: &mut Loot, rules: &dyn Ruleset, barred: &[&Potion]) {
    let mut held: Vec<(u32, Lot)> = Vec::new();
    let (potions, mut named) = (rules.potions(), Vec::<&Potion>::new());
    let mut spoken_for: HashMap<(u32, String), f64> = HashMap::new();
    for used in loot.caches.iter().flat_map(|cache| &cache.brewable).flat_map(|brew| &brew.uses) {
        *spoken_for.entry((used.room, used.name.clone())).or_default() += used.amount;
    }
    for cache in &mut loot.caches {
        held.drain(..held.len().saturating_sub(CARRIED));
        let own = held.len();
        for item in &cache.items {
            let taken = spoken_for.remove(&(cache.room, item.name.clone())).unwrap_or(0.0);
            held.push((cache.room, Lot::new(item.clone(), f64::from(item.quantity()) - taken)));
        }
        let noted = !cache.brewable.is_empty();
        for (from, anew) in [(own, true), (0, true), (own, false)] {
            if noted || cache.brewable.len() == MOST || !(anew || cache.brewable.is_empty()) {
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
                named.extend(potions.iter().find(|potion| brew.makes.potion.as_ref() == Some(&potion.name)));
                let mut take = |(index, amount): (usize, f64)| {
                    let (room, lot) = &mut held[pool[index]];
                    lot.quantity -= amount;
                    Use { name: lot.thing.name.clone(), room: *room, amount }
                };
                cache.brewable.push(Brew {
                    name: String::new(),
                    makes: Some(brew.makes),
                    uses: brew.uses.into_iter().map(&mut take).collect(),
                });
            }
        }
        held.retain(|(_, lot)| lot.quantity > 0.0);
    }
}

/// Allows for the rounding of weights.
const SLACK: f64 = 1e-6;

/// Points each brew at the caches that hold its makings now, and leaves out those whose makings are gone, with a notice.
pub(super) fn follow_edits(loot: &mut Loot) -> Vec<Problem> {
    let items = loot.caches.iter().flat_map(|cache| cache.items.iter().map(|item| (cache.room, item)));
    let mut left: Vec<(u32, String, f64)> =
        items.map(|(room, item)| (room, normalise(&item.name), item.quantity().into())).collect();
    let mut notices = Vec::new();
    for cache in &mut loot.caches {
        cache.brewable.retain_mut(|brew| {
            let mut taken: Vec<(usize, f64)> = Vec::new();
            for used in &mut brew.uses {
                let name = normalise(&used.name);
                let enough = (0..left.len()).filter(|&at| left[at].1 == name && left[at].2 + SLACK >= used.amount);
                let Some(at) = enough.min_by_key(|&at| (left[at].0 != used.room, left[at].0 != cache.room)) else {
                    break;
                };
                left[at].2 -= used.amount;
                used.room = left[at].0;
                taken.push((at, used.amount));
            }
            let whole = taken.len() == brew.uses.len();
            if !whole {
                taken.into_iter().for_each(|(at, amount)| left[at].2 += amount);
                let message =
                    format!("cache {} can no longer brew {}, so that line is left off", cache.room, brew.words());
                notices.push(Problem::new(message));
            }
            whole
        });
    }
    notices
}
