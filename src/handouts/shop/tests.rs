//! What must hold of every shop.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{Goods, Request, Shop};
use crate::handouts::tests::{biomes, context, roll, systems, world};
use crate::handouts::{Address, Contents, Selection, conceal};
use crate::model::options::Options;
use crate::model::{Lot, Rarity, Settlement, Sort};
use crate::roll::World;

fn shop(world: &World<'_>, request: &Request, seed: impl ToString) -> Shop {
    roll::<Shop>(world, request.clone(), &seed.to_string()).unwrap().0
}

/// All that was dealt to a shop from the packs' lines.
fn words(shop: &Shop) -> Vec<&str> {
    let own = [&shop.name, &shop.motto, &shop.looks, &shop.manner, &shop.secret];
    let shelves = shop.shelves.iter().map(|shelf| if shelf.is_hidden() { &shelf.note } else { &shelf.title });
    let rest = shop.wants.iter().map(|want| &want.why).chain(shop.look_alikes.iter().map(|twin| &twin.tell));
    own.into_iter().chain(shelves).chain(rest).map(String::as_str).chain(shop.keeper.split(' ')).collect()
}

#[test]
fn ten_shops_in_a_row_share_no_line_whatever_their_sizes() {
    for system in systems() {
        let world = world(system);
        for (stem, first) in [("", 1), ("", 48_207), ("market ", 95)] {
            let mut seen = HashSet::new();
            for number in first..first + 10 {
                let request = Request { size: Some(Settlement::ALL[number % 3]), ..Request::default() };
                for line in words(&shop(&world, &request, format!("{stem}{number}"))) {
                    assert!(!line.is_empty() && !line.contains('{'), "{system}: `{line}`");
                    assert!(seen.insert(line.to_owned()), "{system}, seed {stem}{number}: `{line}` again");
                }
            }
        }
    }
}

#[test]
fn each_look_alike_is_found_again_by_its_name_and_lacks_the_virtue_that_it_promises() {
    let world = world(systems()[0]);
    for genuine in world.roster().iter().filter(|entry| world.imitated(&entry.name).is_none()) {
        let twin = world.look_alike(genuine).unwrap();
        assert_eq!(world.ingredient(&twin.name.to_lowercase()).as_ref(), Some(&twin));
        assert!(genuine.properties.first().is_none_or(|chief| !twin.properties.contains(chief)), "{}", twin.name);
    }
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn a_shop_suits_its_size_its_country_and_its_request(
        system in select(systems()), biome in select(biomes()), size in select(Settlement::ALL),
        rarest in select(Rarity::ALL), seed: u16,
    ) {
        let world = world(system);
        let request = Request { size: Some(size), biome: Some(biome.name.clone()), rarity: Some(rarest), ..Request::default() };
        let shop = shop(&world, &request, seed);
        let mut names = HashSet::new();
        for thing in shop.stock().chain(shop.wants.iter().map(|want| &want.item)) {
            prop_assert!(names.insert(&thing.name) && thing.quantity() > 0 && thing.rarity <= Some(rarest), "{:?}", thing);
        }
        let residents = world.residents(biome);
        for shelf in shop.shelves.iter().filter(|shelf| !shelf.is_hidden()) {
            prop_assert!(!shelf.items.is_empty() && (size > Settlement::Village || shelf.holds != Goods::Imports));
            for thing in shelf.items.iter().filter(|thing| thing.sort == Sort::Ingredient && shelf.holds != Goods::Supplies) {
                prop_assert_eq!(residents.iter().any(|entry| entry.name == thing.name), shelf.holds != Goods::Imports);
            }
        }
        prop_assert!(!shop.look_alikes.is_empty() && !shop.wants.is_empty());
        prop_assert!(shop.shelves.last().unwrap().is_hidden());
    }

    #[test]
    fn the_price_list_is_that_of_an_honest_shop_with_nothing_to_hide(system in select(systems()), seed: u16) {
        let mut shop = shop(&world(system), &Request::default(), seed);
        let mut honest = Shop { look_alikes: Vec::new(), secret: String::new(), ..shop.clone() };
        honest.shelves.pop();
        prop_assert!(conceal(&mut shop) && conceal(&mut honest));
        prop_assert!(shop.stock().all(|thing| thing.description.is_none() && thing.properties.is_empty()));
        prop_assert_eq!(shop, honest);
    }

    #[test]
    fn the_makings_that_are_asked_for_are_genuine_and_enough(system in select(systems()), which: Index, seed: u16) {
        let world = world(system);
        let potions = world.rules.potions();
        prop_assume!(!potions.is_empty() && world.rules.has_recipes());
        let potion = *which.get(&potions);
        let request = Request { makings: vec![potion.name.clone()], ..Request::default() };
        let shop = match roll::<Shop>(&world, request, &seed.to_string()) {
            Ok((shop, _)) => shop,
            // Some potions need an optional rule, or what only another country has.
            Err(refusal) => return Err(TestCaseError::reject(refusal.to_string())),
        };
        let recipes = world.recipe_cards();
        let genuine = shop.stock().filter(|thing| shop.look_alike(thing).is_none()).chain(&recipes);
        let lots: Vec<Lot> = genuine.map(|thing| Lot::new(thing.clone(), thing.quantity())).collect();
        let others: Vec<_> = potions.iter().copied().filter(|other| other.name != potion.name).collect();
        let off_chart: Vec<_> = others.iter().copied().filter(|other| other.category != potion.category).collect();
        prop_assert!([others, off_chart].iter().any(|barred| !world.rules.brewable(&lots, barred).is_empty()), "{}", &potion.name);
    }

    #[test]
    fn a_reroll_changes_only_the_chosen_shelf(system in select(systems()), which: Index, seed: u16) {
        let world = world(system);
        let before = shop(&world, &Request::default(), seed);
        let (mut after, at) = (before.clone(), which.index(before.shelves.len()));
        let parts = Selection { only: vec![Address(vec![at])], keep: Vec::new() };
        after.reroll(&Request::default().values(), &parts, &context(&world, "again")).unwrap();
        for (index, (old, new)) in before.shelves.iter().zip(&after.shelves).enumerate() {
            prop_assert_eq!(old == new, index != at);
        }
        prop_assert_eq!((&before.name, &before.secret, &before.wants), (&after.name, &after.secret, &after.wants));
        prop_assert_eq!(after.repair().len(), 0);
    }
}
