//! What must hold of every roll.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::forage::{self, Forage};
use super::loot::{self, Loot};
use super::{Context, Handout};
use crate::load;
use crate::model::{Biome, Dice, Lot, Money, Rarity, Season, Sort, Span, System};
use crate::problem::Result;
use crate::roll::{DEFAULT_WORLD, World};

pub fn systems() -> Vec<System> {
    load::builtin().all_systems().collect()
}

pub fn world(system: System) -> World<'static> {
    thread_local! {
        static WORLD: World<'static> = World::new(load::builtin(), DEFAULT_WORLD, System::Field);
    }
    WORLD.with(|world| world.under(system))
}

pub fn context<'a>(world: &World<'a>, seed: &str) -> Context<'a> {
    static FILES: std::sync::LazyLock<crate::files::SharedFiles> = std::sync::LazyLock::new(load::builtin_files);
    let (world, seed) = (world.under(world.system()), seed.to_owned());
    Context { world, files: &FILES, home: "".as_ref(), seed, print: Default::default() }
}

pub fn roll<H: Handout>(world: &World<'_>, request: H::Request, seed: &str) -> Result<(H, Vec<String>)> {
    let rolled = H::roll(&request, &context(world, seed))?;
    Ok((rolled.contents, rolled.notices.into_iter().map(|notice| notice.message).collect()))
}

fn loot(world: &World<'_>, biome: &Biome, request: &loot::Request, seed: &str) -> Result<(Loot, Vec<String>)> {
    roll(world, loot::Request { biome: Some(biome.name.clone()), ..request.clone() }, seed)
}

fn forage(world: &World<'_>, biome: &Biome, request: &forage::Request, seed: &str) -> Result<Forage> {
    Ok(roll(world, forage::Request { biome: Some(biome.name.clone()), ..request.clone() }, seed)?.0)
}

pub fn biomes() -> Vec<&'static Biome> {
    load::builtin().biomes.iter().collect()
}

fn dice() -> impl Strategy<Value = Dice> {
    let usual = ["d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d6", "3d6", "2d4", "2d6+3", "d2", "d3"];
    let odd = (1..5u32, 2..31u32).prop_map(|(count, sides)| format!("{count}d{sides}"));
    prop_oneof![select(usual.to_vec()).prop_map(str::to_owned), (2..=100u32).prop_map(|sides| format!("d{sides}")), odd]
        .prop_map(|text| text.parse().unwrap())
}

/// Checks that the brews, taken together, use no more of any find than its cache holds.
#[track_caller]
fn assert_counted_once(loot: &Loot) {
    let mut left: HashMap<(u32, &str), f64> = HashMap::new();
    for cache in &loot.caches {
        left.extend(cache.items.iter().map(|item| ((cache.room, item.name.as_str()), f64::from(item.quantity()))));
        for used in cache.brewable.iter().flat_map(|brew| &brew.uses) {
            let held = left.get_mut(&(used.room, used.name.as_str())).expect("a brew uses what is not yet found");
            *held -= used.amount;
            assert!(*held > -1e-6, "{used:?}");
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn each_face_has_one_row_and_rarer_finds_are_less_likely(
        system in select(System::CODED), biome in select(biomes()), season in select(Season::ALL), die in dice(), seed: u16,
    ) {
        let request = forage::Request { season: Some(season), die: Some(die), ..forage::Request::default() };
        let rows = forage(&world(system), biome, &request, &seed.to_string()).unwrap().rows;
        let (Span { from, to }, spread) = (die.span(), die.spread().unwrap());
        for total in from - 1..=to + 1 {
            let holders = rows.iter().filter(|row| row.roll.contains(total)).count();
            prop_assert_eq!(holders, usize::from((from..=to).contains(&total)), "{}", total);
        }
        let chance = |roll: Span| spread.chance(roll).value();
        prop_assert!((rows.iter().map(|row| chance(row.roll)).sum::<f64>() - 1.0).abs() < 1e-9);
        let finds: Vec<_> = rows.iter().filter_map(|row| Some((row.find.as_ref()?, chance(row.roll)))).collect();
        prop_assert!(finds.len() > 1 && finds.iter().all(|(find, odds)| find.rarity != Some(Rarity::Legendary) || *odds < 0.25));
        for (at, (one, odds)) in finds.iter().enumerate() {
            let rarity = |rarity: Option<Rarity>| rarity.unwrap_or(Rarity::Common);
            prop_assert!(finds[..at].iter().all(|(other, _)| other.name != one.name));
            prop_assert!(finds.iter().all(|(other, others)| rarity(one.rarity) <= rarity(other.rarity) || odds <= others));
        }
    }

    #[test]
    fn loot_meets_any_budget_or_says_why(
        system in select(System::CODED), biome in select(biomes()), rooms in 1..13u32, power in -0.5..7.0, seed: u16,
    ) {
        let (world, budget) = (world(system), libm::pow(10.0, power).round());
        let request = loot::Request { rooms: Some(rooms), budget: Some(Money::new(budget)), ..loot::Request::default() };
        let (loot, notices) = loot(&world, biome, &request, &seed.to_string()).unwrap();
        let near = (loot.value().get() - budget).abs() <= budget / 10.0;
        prop_assert_eq!(near, notices.iter().all(|notice| !notice.contains("not within 10%")));
        prop_assert!(near || budget < world.rules.cache_budget().get() * f64::from(rooms), "{:?}", notices);
        prop_assert!(loot.caches.iter().map(|cache| cache.room).eq(1..=rooms));
        prop_assert!(loot.caches.iter().all(|cache| (1..=10).contains(&cache.items.len())));
        prop_assert!(loot.caches.iter().any(|cache| !cache.brewable.is_empty()), "{:?}", notices);
        assert_counted_once(&loot);
    }

    #[test]
    fn an_excluded_thing_is_never_found(system in select(System::CODED), biome in select(biomes()), which: Index, seed: u16) {
        let (world, seed) = (world(system), seed.to_string());
        let (first, _) = loot(&world, biome, &loot::Request::default(), &seed).unwrap();
        let name = &which.get(&first.items().collect::<Vec<_>>()).name;
        let request = loot::Request { exclude: vec![name.to_lowercase()], ..loot::Request::default() };
        prop_assert!(loot(&world, biome, &request, &seed).unwrap().0.items().all(|item| item.name != *name));
    }

    #[test]
    fn an_excluded_potion_cannot_be_brewed_from_the_whole_dungeon(
        system in select(System::CODED), biome in select(biomes()), which: Index, seed: u16,
    ) {
        let world = world(system);
        let potions = world.rules.potions();
        let potion = *which.get(&potions);
        let request = loot::Request { rooms: Some(9), exclude: vec![potion.name.clone()], ..loot::Request::default() };
        let (loot, _) = loot(&world, biome, &request, &seed.to_string()).unwrap();
        prop_assert!(loot.items().all(|item| !item.name.ends_with(&potion.name)));
        // Under `field` a brew is a roll on a chart, so the potion's whole chart must be out of reach.
        let other = |other: &&crate::model::Potion| match system {
            System::Field => other.category != potion.category,
            _ => other.name != potion.name,
        };
        let others: Vec<_> = potions.iter().copied().filter(other).collect();
        let lots: Vec<Lot> = loot.items().map(|item| Lot::new(item.clone(), item.quantity())).collect();
        prop_assert_eq!(world.rules.brewable(&lots, &others), [], "{}", &potion.name);
    }
}

#[test]
fn ordinary_loot_is_varied_and_comes_in_handfuls() {
    for &system in System::CODED {
        let (world, mut sorts) = (world(system), Vec::new());
        for biome in biomes() {
            let (loot, notices) = loot(&world, biome, &loot::Request::default(), "1").unwrap();
            assert_eq!(notices, [""; 0], "{system}, {}", biome.name);
            for item in loot.items() {
                assert!(item.quantity() <= world.rules.handful(item) * 3, "{system}: {item:?}");
                sorts.push(item.sort);
            }
            let formulae: Vec<_> = loot.items().filter(|item| item.label == "formula").collect();
            assert!(formulae.len() <= 2 && formulae.iter().all(|item| item.quantity() == 1), "{formulae:?}");
        }
        for (sort, least, most) in [(Sort::Ingredient, 30, 70), (Sort::Potion, 10, 45), (Sort::Supply, 5, 35)] {
            let percent = sorts.iter().filter(|other| **other == sort).count() * 100 / sorts.len();
            assert!((least..=most).contains(&percent), "{system}: {percent}% {sort}");
        }
    }
}

#[test]
fn a_rich_hoard_holds_dear_things_and_no_sacks_of_cheap_ones() {
    let request = loot::Request { rooms: Some(2), budget: Some(Money::new(5000)), ..loot::Request::default() };
    for biome in biomes() {
        let (loot, _) = loot(&world(System::Field), biome, &request, "1").unwrap();
        for item in loot.items() {
            assert!(item.quantity() <= if item.price().get() < 15.0 { 6 } else { 20 }, "{item:?}");
        }
    }
}
