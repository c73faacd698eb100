//! A dungeon's loot: its stock, its recipe and its scenery.

use super::budget::Filling;
use super::world::World;
use super::{brews, roll_table};
use crate::model::text::{capital, fold, spelled};
use crate::model::{Biome, Cache, Loot, Lot, Money, Potion, SeededRng, Thing};
use crate::problem::{Problem, Result};

/// How many recipes are drawn in search of one that the budget can bear.
const RECIPE_TRIES: usize = 24;

#[derive(Debug, Clone, Default)]
pub struct LootOrder {
    pub rooms: Option<u32>,
    pub budget: Option<Money>,
    pub exclude: Vec<String>,
    /// The GM's tables, each rolled once for every cache.
    pub tables: Vec<String>,
}

/// The loot, and a notice of each promise that could not be kept.
pub fn loot(world: &World<'_>, biome: &Biome, order: &LootOrder, seed: &str) -> Result<(Loot, Vec<String>)> {
    let rooms = order.rooms.unwrap_or(6);
    let budget = order.budget.unwrap_or(world.rules.cache_budget() * f64::from(rooms));
    let mut rng = SeededRng::new(&["loot", seed, biome.id().as_str()]);
    let (stock, barred) = stock(world, biome, &order.exclude, &mut rng)?;
    let mut filling = Filling::new(&*world.rules, &stock, rooms as usize, budget, &mut rng);
    let recipe = recipe(world, &stock, &barred, filling.spare(), &mut rng);
    let mut notices = Vec::new();
    match recipe {
        Some(lots) => filling.place(lots, &mut rng),
        None => {
            notices.push(format!("the loot holds no whole recipe: what is left to find in `{}` makes none", biome.name))
        }
    }
    let (caches, least) = filling.fill(&mut rng);
    let mut loot = dress(world, biome, caches, seed);
    brews::note(&mut loot, &*world.rules, &barred);
    for name in &order.tables {
        let table = world.packs.tables.find(name).map_err(Problem::usage)?;
        let mut rng = SeededRng::new(&["loot table", seed, &fold(name)]);
        let results = roll_table(world.packs, table, loot.caches.len(), &mut rng)?;
        loot.caches.iter_mut().zip(results).for_each(|(cache, result)| cache.extras.push(result));
    }
    let (value, money) = (loot.value(), world.rules.currency());
    if (value.get() - budget.get()).abs() > budget.get() / 10.0 {
        let why = match least > budget {
            true => format!(
                "a whole recipe and something in each of {} cost {}",
                spelled(rooms, "cache"),
                money.show(least)
            ),
            false => "the prices of what can be found here do not add up any nearer".to_owned(),
        };
        notices.push(format!(
            "the loot is worth {}, not within 10% of the budget of {}: {why}",
            money.show(value),
            money.show(budget)
        ));
    }
    Ok((loot, notices))
}

/// What may lie in this dungeon, and the potions that its finds must not make.
fn stock<'a>(
    world: &World<'a>,
    biome: &Biome,
    exclude: &[String],
    rng: &mut SeededRng,
) -> Result<(Vec<Thing>, Vec<&'a Potion>)> {
    let excluded: Vec<String> = exclude
        .iter()
        .map(|name| world.thing(name).map(|thing| fold(&thing.name)))
        .collect::<Result<_, _>>()
        .map_err(Problem::usage)?;
    let barred: Vec<&Potion> = excluded.iter().filter_map(|name| world.packs.potions.get(name)).collect();
    let mut stock: Vec<Thing> =
        world.residents(biome).into_iter().map(|entry| world.rules.ingredient(entry, Some(biome))).collect();
    stock.extend(world.rules.supplies(Some(biome)));
    stock.extend(
        world.rules.potions().into_iter().map(|entry| world.bottled(entry, world.rules.potion_found(entry, rng))),
    );
    stock.retain(|thing| !excluded.contains(&fold(&thing.name)));
    let stock = world.rules.without_makings(stock, &barred);
    if stock.is_empty() {
        return Err(Problem::new(format!("there is nothing to hide in `{}`", biome.name))
            .hint("give some ingredients this biome, or exclude less")
            .into());
    }
    Ok((stock, barred))
}

/// The makings of one brew: the first that leaves most of the money for other things, or else the cheapest.
fn recipe(world: &World<'_>, stock: &[Thing], barred: &[&Potion], money: f64, rng: &mut SeededRng) -> Option<Vec<Lot>> {
    let cost = |lots: &Vec<Lot>| lots.iter().map(Lot::value).sum::<Money>().get();
    let mut cheapest: Option<Vec<Lot>> = None;
    for _ in 0..RECIPE_TRIES {
        let Some(lots) = world.rules.recipe(stock, rng).filter(|lots| !world.rules.brewable(lots, barred).is_empty())
        else {
            continue;
        };
        if cost(&lots) <= money / 3.0 {
            return Some(lots);
        }
        cheapest = cheapest.filter(|best| cost(best) <= cost(&lots)).or(Some(lots));
    }
    cheapest
}

/// Gives the dungeon its title, and each cache its container, its hiding place and perhaps a catch.
fn dress(world: &World<'_>, biome: &Biome, caches: Vec<Vec<Thing>>, seed: &str) -> Loot {
    let mut rng = SeededRng::new(&["scenery", seed, biome.id().as_str()]);
    let [mut containers, mut places, mut catches] =
        [&world.packs.containers, &world.packs.hiding_places, &world.packs.catches]
            .map(|lines| world.scenery(lines.iter(), biome, None, &mut rng).into_iter().map(str::to_owned).cycle());
    let region = biome.title_in(world.system());
    let title = rng.pick(biome.sites_in(world.system())).cloned().unwrap_or_else(|| capital(&region));
    // Any dungeon of a few rooms has at least one catch.
    let rooms = caches.len() as u32;
    let tricky = rng.die(rooms);
    let cache = |(items, room): (Vec<Thing>, u32)| Cache {
        room,
        container: containers.next().unwrap_or_else(|| "a cache".to_owned()),
        hiding_place: places.next().unwrap_or_default(),
        catch: (rng.odds(0.3) || (room == tricky && rooms > 2)).then(|| catches.next()).flatten(),
        items,
        ..Cache::default()
    };
    Loot { title, region, caches: caches.into_iter().zip(1..).map(cache).collect() }
}
