//! Rolls some caches or items afresh, around those that are kept.

use std::collections::{HashMap, HashSet};

use super::budget::Filling;
use super::roll::{Plan, roll_extras, with_scenery};
use super::scenery::Scenery;
use super::{Brew, Cache, Loot, Request, brews};
use crate::handouts::{Context, Selection, name_set, rerolled_biome};
use crate::model::text::{list, normalise};
use crate::model::{Lot, Money, SeededRng, Thing};
use crate::problem::{Problem, Result};
use crate::roll::{World, abundance};

/// The things to choose from for each cache that is filled, below which what was just there may come back.
const CHOICE: usize = 6;
/// How far the whole may stray from its budget when one item is replaced.
const ITEM_SLACK: f64 = 0.05;

pub(super) fn reroll(
    loot: &mut Loot,
    request: &Request,
    parts: &Selection,
    context: &Context<'_>,
) -> Result<Vec<Problem>> {
    let Context { world, seed, .. } = context;
    parts.check_against("cache", &loot.caches.iter().map(|cache| cache.items.len()).collect::<Vec<_>>())?;
    let biome = rerolled_biome(world, request.biome.as_deref(), &loot.region, seed)?;
    let mut rng = SeededRng::new(&["reroll loot", seed, biome.id().as_str()]);
    let mut open: Vec<usize> = (0..loot.caches.len()).filter(|&at| parts.rolls(&[at])).collect();
    if parts.only.is_empty() {
        open = resize(loot, request.rooms, &open, parts);
    }
    let request = Request { rooms: Some(loot.caches.len().max(1) as u32), ..request.clone() };
    let plan = Plan::new(world, &biome, &request, &mut rng)?;
    let mut notices = Vec::new();
    let mut least = Money::ZERO;
    if !open.is_empty() {
        let kept = amounts(loot, |at, item| !open.contains(&at) || !parts.rolls(&[at, item]));
        least = refill(loot, &open, parts, (world, &plan), &mut rng);
        notices.extend(found_again(loot, &open, &kept));
        plan.add_coin(loot, &open, &mut rng);
        renew_scenery(loot, &open, parts, &Scenery::new(world, &biome, request.site.as_deref())?, seed);
        roll_extras(loot, &open, world, &request.table, seed)?;
    }
    for address in parts.only.iter().filter(|address| parts.rolls(&address.0)) {
        if let [cache, item] = address.0[..]
            && !open.contains(&cache)
        {
            notices.extend(replace_item(loot, (cache, item), (world, &plan), &mut rng).err());
        }
    }
    // A brew that drew on what is gone goes with it, which needs no notice.
    brews::follow_edits(loot);
    brews::note(loot, &*world.rules, &plan.barred);
    notices.extend(plan.broken_promises(loot, world, least, "what is kept, with something in each new cache,"));
    Ok(notices)
}

/// Adds empty caches, or takes the last of the open ones away, until there are so many. Returns the open ones.
fn resize(loot: &mut Loot, rooms: Option<u32>, open: &[usize], parts: &Selection) -> Vec<usize> {
    let (mut open, rooms) = (open.to_vec(), rooms.map_or(loot.caches.len(), |rooms| rooms as usize));
    let is_free = |at: usize| parts.keep.iter().all(|kept| kept.0.first().is_some_and(|kept| *kept != at));
    while loot.caches.len() > rooms && is_free(loot.caches.len() - 1) {
        loot.caches.pop();
        open.pop();
    }
    while loot.caches.len() < rooms {
        open.push(loot.caches.len());
        loot.add_empty_cache();
    }
    open
}

/// How many there are of each thing, among the items at the chosen places.
fn amounts(loot: &Loot, is_chosen: impl Fn(usize, usize) -> bool) -> HashMap<String, u32> {
    let mut amounts = HashMap::new();
    for (at, cache) in loot.caches.iter().enumerate() {
        for (_, thing) in cache.items.iter().enumerate().filter(|(item, _)| is_chosen(at, *item)) {
            let amount: &mut u32 = amounts.entry(thing.name.clone()).or_default();
            *amount = amount.saturating_add(thing.quantity());
        }
    }
    amounts
}

/// A notice of what the open caches repeat, either of each other or of what was `kept`.
fn found_again(loot: &Loot, open: &[usize], kept: &HashMap<String, u32>) -> Option<Problem> {
    let (now, mut seen) = (amounts(loot, |_, _| true), HashSet::new());
    let is_again =
        |name: &&String| kept.get(*name).map_or_else(|| !seen.insert(name.to_string()), |kept| now[*name] > *kept);
    let fresh = open.iter().flat_map(|&at| &loot.caches[at].items).map(|thing| &thing.name);
    let again: indexmap::IndexSet<&String> = fresh.filter(is_again).collect();
    (!again.is_empty()).then(|| {
        let names = list(again, "and");
        Problem::new(format!(
            "too little else can be found here to fill each cache and make a recipe, so there is more of {names}"
        ))
    })
}

fn lots<'a>(things: impl Iterator<Item = &'a Thing>) -> Vec<Lot> {
    things.map(|thing| Lot::new(thing.clone(), thing.quantity())).collect()
}

/// The brews that the loot's sheet would name, cache by cache.
fn named_brews(loot: &Loot, (world, plan): (&World<'_>, &Plan<'_>)) -> Vec<Vec<Brew>> {
    let mut trial = loot.clone();
    brews::follow_edits(&mut trial);
    brews::note(&mut trial, &*world.rules, &plan.barred);
    trial.caches.into_iter().map(|cache| cache.brewable).collect()
}

fn has_recipe(loot: &Loot, within: (&World<'_>, &Plan<'_>)) -> bool {
    named_brews(loot, within).iter().any(|brews| !brews.is_empty())
}

/// The makings of a brew from the first stock that has one within the budget, or else the cheapest.
fn affordable_recipe(
    stocks: [&[Thing]; 3],
    spare: f64,
    (world, plan): (&World<'_>, &Plan<'_>),
    rng: &mut SeededRng,
) -> Option<Vec<Lot>> {
    let cost = |lots: &[Lot]| lots.iter().map(Lot::value).sum::<Money>().get();
    let mut too_dear = Vec::new();
    for lots in stocks.into_iter().filter_map(|stock| plan.recipe(world, stock, spare, rng)) {
        if cost(&lots) <= spare + plan.budget.get() * Plan::TOLERANCE {
            return Some(lots);
        }
        too_dear.push(lots);
    }
    too_dear.into_iter().min_by(|one, other| cost(one).total_cmp(&cost(other)))
}

/// Fills the open caches with what the kept ones leave of the budget. Returns the least that the whole could be worth.
fn refill(
    loot: &mut Loot,
    open: &[usize],
    parts: &Selection,
    (world, plan): (&World<'_>, &Plan<'_>),
    rng: &mut SeededRng,
) -> Money {
    let before = name_set(loot.items());
    for &at in open {
        let items = std::mem::take(&mut loot.caches[at].items).into_iter().enumerate();
        loot.caches[at].items = items.filter(|(item, _)| !parts.rolls(&[at, *item])).map(|(_, thing)| thing).collect();
        loot.caches[at].brewable.clear();
    }
    let kept = name_set(loot.items());
    let without = |names: &HashSet<String>| -> Vec<Thing> {
        plan.stock.iter().filter(|thing| !names.contains(&normalise(&thing.name))).cloned().collect()
    };
    let unkept = without(&kept);
    let stock = [without(&before), unkept.clone()].into_iter().find(|stock| stock.len() >= open.len() * CHOICE);
    let stock = stock.unwrap_or_else(|| if unkept.is_empty() { plan.stock.clone() } else { unkept.clone() });
    let closed: Money = (0..loot.caches.len()).filter(|at| !open.contains(at)).map(|at| loot.caches[at].value()).sum();
    let budget = (plan.budget - closed) * plan.goods();
    let mut filling = Filling::new(&*world.rules, &stock, open.len(), budget, rng).without_repeats();
    for (room, &at) in open.iter().enumerate() {
        loot.caches[at].items.iter().for_each(|thing| filling.hold(room, thing));
    }
    let absent = plan.included.iter().filter(|thing| !kept.contains(&normalise(&thing.name)));
    absent.for_each(|thing| filling.hold(rng.below(open.len()), thing));
    let kept_brews = named_brews(loot, (world, plan));
    if kept_brews.iter().all(Vec::is_empty) {
        // Only where no recipe can be afforded of other things is a kept thing found a second time.
        let recipe = affordable_recipe([&stock, &unkept, &plan.stock], filling.unspent(), (world, plan), rng);
        recipe.into_iter().for_each(|lots| filling.place(lots, rng));
    }
    let (filled, least) = filling.fill(rng);
    open.iter().zip(filled).for_each(|(&at, items)| loot.caches[at].items = items);
    // New things may come between the makings of a kept brew, and put them too far apart to be noticed again.
    if !has_recipe(loot, (world, plan)) {
        loot.caches.iter_mut().zip(kept_brews).for_each(|(cache, brews)| cache.brewable = brews);
    }
    least + closed
}

/// Gives the open caches scenery that no cache has, and the dungeon a title for its biome and site if that has changed.
fn renew_scenery(loot: &mut Loot, open: &[usize], parts: &Selection, scenery: &Scenery<'_>, seed: &str) {
    let lines = |cache: &Cache| [Some(cache.container.clone()), Some(cache.hiding_place.clone()), cache.catch.clone()];
    let used: HashSet<String> = loot.caches.iter().flat_map(lines).flatten().collect();
    let fresh = with_scenery(scenery, vec![Vec::new(); open.len()], seed, &used);
    let has_moved = (fresh.region != loot.region && !loot.region.is_empty()) || fresh.site != loot.site;
    // Beside kept caches, a place that the GM has named is theirs, and no sign of a move.
    let is_rolled_place = scenery.world.biome_titled(&loot.region).is_some();
    if has_moved && (open.len() == loot.caches.len() || (parts.only.is_empty() && is_rolled_place)) {
        (loot.title, loot.region, loot.site) = (fresh.title, fresh.region, fresh.site);
    }
    for (&at, Cache { container, hiding_place, catch, .. }) in open.iter().zip(fresh.caches) {
        let cache = &mut loot.caches[at];
        (cache.container, cache.hiding_place, cache.catch) = (container, hiding_place, catch);
    }
}

/// Puts something that the dungeon lacks in an item's place, or says why nothing will do.
fn replace_item(
    loot: &mut Loot,
    (cache, item): (usize, usize),
    (world, plan): (&World<'_>, &Plan<'_>),
    rng: &mut SeededRng,
) -> Result<(), Problem> {
    let old = loot.caches[cache].items[item].clone();
    let stays = |why: &str| Problem::new(format!("{} stays, since {why}", old.name));
    if plan.included.iter().any(|thing| normalise(&thing.name) == normalise(&old.name)) {
        return Err(stays("the dungeon must include it"));
    }
    let (held, budget) = (name_set(loot.items()), plan.budget.get());
    let others = loot.value().get() - old.worth().get();
    let miss = |thing: &Thing| (others + thing.worth().get() - budget).abs();
    let allowed = miss(&old).max(budget * ITEM_SLACK);
    let offer = |thing: &Thing| {
        let most = world.rules.handful(thing).max(old.quantity()).max(1);
        let quantity = (old.worth().get() / thing.price().get().max(f64::MIN_POSITIVE)).round() as u32;
        Thing { quantity: Some(quantity.clamp(1, most)), ..thing.clone() }
    };
    let offers = plan.stock.iter().filter(|thing| !held.contains(&normalise(&thing.name))).map(offer).collect();
    let mut offers: Vec<Thing> = rng.shuffle_weighted(offers, |thing| abundance(thing.rarity).sqrt());
    offers.retain(|thing| miss(thing) <= allowed.max(budget * Plan::TOLERANCE));
    offers.sort_by_key(|thing| (miss(thing) > allowed, thing.sort != old.sort));
    let had_recipe = has_recipe(loot, (world, plan));
    let why =
        if offers.is_empty() { "nothing else here would keep the budget" } else { "the only whole recipe needs it" };
    for thing in offers {
        loot.caches[cache].items[item] = thing;
        let brews_alone = || !world.rules.brewable(&lots(loot.caches[cache].items.iter()), &plan.barred).is_empty();
        if !had_recipe || brews_alone() || has_recipe(loot, (world, plan)) {
            return Ok(());
        }
    }
    let problem = stays(why);
    loot.caches[cache].items[item] = old;
    Err(problem)
}
