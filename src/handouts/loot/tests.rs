//! What must hold of every reroll.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use super::{Loot, Request};
use crate::handouts::{Address, Contents, Context, Handout, Selection};
use crate::load;
use crate::model::options::Options;
use crate::model::{Code, Thing};
use crate::roll::{DEFAULT_WORLD, World};

/// A dungeon, the same after a reroll, and the reroll's notices.
fn rerolled(system: &str, seed: u16, parts: impl Fn(&Loot) -> Selection) -> (Loot, Loot, Vec<String>) {
    thread_local! {
        static WORLD: World<'static> = World::new(load::builtin(), DEFAULT_WORLD, "field".parse().unwrap());
    }
    let (world, files) = (WORLD.with(|world| world.under(system.parse().unwrap())), &load::builtin_files());
    let context = Context { world, files, home: "".as_ref(), seed: seed.to_string(), print: Default::default() };
    let before = Loot::roll(&Request::default(), &context).unwrap().contents;
    let mut after = before.clone();
    let notices = after.reroll(&Request::default().values(), &parts(&before), &context).unwrap();
    let budget = context.world.rules.cache_budget().get() * 6.0;
    assert!((after.value().get() - budget).abs() <= budget / 10.0, "{} of {budget}", after.value().get());
    assert!(after.caches.iter().any(|cache| !cache.brewable.is_empty()));
    assert!(after.clone().repair().is_empty(), "a brew lacks its makings");
    (before, after, notices.into_iter().map(|notice| notice.message).collect())
}

#[test]
fn rerolling_the_caches_that_brew_keeps_a_recipe_and_the_budget_of_a_level() {
    let (world, files) = (World::new(load::builtin(), DEFAULT_WORLD, "5e".parse().unwrap()), &load::builtin_files());
    for (seed, level) in (0..30).zip([1, 5, 11].into_iter().cycle()) {
        let (world, seed) = (world.under("5e".parse().unwrap()), seed.to_string());
        let context = Context { world, files, home: "".as_ref(), seed, print: Default::default() };
        let request = Request { level: Some(level), ..Request::default() };
        let mut loot = Loot::roll(&request, &context).unwrap().contents;
        let brewing = loot.caches.iter().enumerate().filter(|(_, cache)| !cache.brewable.is_empty());
        let parts = Selection { only: brewing.map(|(at, _)| Address(vec![at])).collect(), keep: Vec::new() };
        let notices = loot.reroll(&request.values(), &parts, &context).unwrap();
        assert!(
            notices.iter().all(|notice| notice.message.starts_with("too little else")),
            "{level} {} {notices:?}",
            context.seed
        );
    }
}

const SYSTEMS: &[&str] = &["field", "pantry", "runic", "nebula", "guild"];

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn new_caches_keep_the_budget_and_a_recipe_and_double_nothing_without_a_notice(
        system in select(SYSTEMS),
        open in subsequence(vec![0, 1, 2, 3, 4, 5], 1..4),
        seed: u16,
    ) {
        let only = open.iter().map(|&at| Address(vec![at])).collect::<Vec<_>>();
        let (before, after, notices) = rerolled(system, seed, |_| Selection { only: only.clone(), keep: Vec::new() });
        prop_assert!(notices.iter().all(|notice| notice.starts_with("too little else")), "{:?}", notices);
        let kept: Vec<usize> = (0..6).filter(|at| !open.contains(at)).collect();
        prop_assert!(kept.iter().all(|&at| after.caches[at].items == before.caches[at].items));
        let mut seen: HashSet<Code> = kept.iter().flat_map(|&at| &after.caches[at].items).map(Thing::code).collect();
        for &at in &open {
            prop_assert!(!after.caches[at].items.is_empty());
            for item in &after.caches[at].items {
                prop_assert!(seen.insert(item.code()) || notices.concat().contains(&item.name), "{}", &item.name);
            }
            prop_assert!(before.caches.iter().all(|cache| cache.container != after.caches[at].container));
        }
    }

    #[test]
    fn one_item_is_replaced_or_a_notice_says_why(system in select(SYSTEMS), cache in 0..6usize, item: Index, seed: u16) {
        let address = |loot: &Loot| Address(vec![cache, item.index(loot.caches[cache].items.len())]);
        let (before, after, notices) = rerolled(system, seed, |loot| Selection { only: vec![address(loot)], keep: Vec::new() });
        let changed: Vec<&Thing> = after.items().zip(before.items()).filter(|(new, old)| new != old).map(|(new, _)| new).collect();
        prop_assert_eq!(changed.len() + notices.len(), 1, "{:?}", notices);
        prop_assert!(changed.iter().all(|new| before.items().all(|old| old.name != new.name)));
    }

    #[test]
    fn a_kept_item_stays_as_it_is_in_a_cache_that_is_rolled(system in select(SYSTEMS), seed: u16) {
        let (before, after, notices) = rerolled(system, seed, |_| Selection { only: vec![Address(vec![2])], keep: vec![Address(vec![2, 0])] });
        let kept = &before.caches[2].items[0];
        let now = after.caches[2].items.iter().find(|item| item.name == kept.name).unwrap();
        prop_assert!(now == kept || (now.quantity() > kept.quantity() && notices.concat().contains(&kept.name)));
    }
}
