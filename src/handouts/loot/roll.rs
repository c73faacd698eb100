//! A dungeon's loot: its stock, its recipe and its scenery.

use std::collections::HashSet;

use super::budget::Filling;
use super::scenery::Scenery;
use super::{Cache, Loot, Request, brews, coin};
use crate::model::text::{normalise, spelled};
use crate::model::{Biome, Lot, Money, Potion, Rarity, SeededRng, Thing, limits};
use crate::problem::{Problem, Result};
use crate::roll::{Excluded, World, roll_unrepeated};

/// How many recipes are drawn in search of one that the budget can bear.
const RECIPE_TRIES: usize = 24;
/// The chance that a cache has a catch.
const HAS_CATCH: f64 = 0.3;

/// The loot, and a notice of each promise that could not be kept.
pub fn loot(world: &World<'_>, biome: &Biome, request: &Request, seed: &str) -> Result<(Loot, Vec<Problem>)> {
    let rooms = request.cache_count();
    if request.room.len() > rooms.min(limits::ROOMS) as usize {
        let problem = Problem::new(format!(
            "{} are named, for {}",
            spelled(request.room.len() as u32, "room"),
            spelled(rooms.min(limits::ROOMS), "cache")
        ));
        return Err(problem.hint(format!("raise --rooms; the limit is {}", limits::ROOMS)).about("room").usage());
    }
    let mut rng = SeededRng::new(&["loot", seed, biome.id().as_str()]);
    let plan = Plan::new(world, biome, request, &mut rng)?;
    let mut filling = Filling::new(&*world.rules, &plan.stock, rooms as usize, plan.budget * plan.goods(), &mut rng);
    plan.included.iter().for_each(|thing| filling.hold(rng.below(rooms as usize), thing));
    if let Some(lots) = plan.recipe(world, &plan.stock, filling.unspent(), &mut rng) {
        filling.place(lots, &mut rng);
    }
    let (caches, least) = filling.fill(&mut rng);
    let mut loot = with_scenery(&Scenery::new(world, biome, request.site.as_deref())?, caches, seed, &HashSet::new());
    loot.caches.iter_mut().zip(&request.room).for_each(|(cache, name)| cache.name = name.trim().to_owned());
    plan.add_coin(&mut loot, &Vec::from_iter(0..rooms as usize), &mut rng);
    brews::note(&mut loot, &*world.rules, &plan.barred);
    roll_extras(&mut loot, &Vec::from_iter(0..rooms as usize), world, &request.table, seed)?;
    let included = if plan.included.is_empty() { "" } else { "what it must include, " };
    let necessities = format!("{included}a whole recipe and something in each of {}", spelled(rooms, "cache"));
    let notices = plan.broken_promises(&loot, world, least, &necessities);
    Ok((loot, notices))
}

/// What a request allows and promises.
pub(super) struct Plan<'a> {
    /// What may be found.
    pub stock: Vec<Thing>,
    /// What must be.
    pub included: Vec<Thing>,
    /// The potions that the finds must not make.
    pub barred: Vec<&'a Potion>,
    pub budget: Money,
    /// The share of the budget that is coin.
    coin: f64,
    biome: String,
}

impl<'a> Plan<'a> {
    /// The share of the budget by which the loot may miss it without a notice.
    pub const TOLERANCE: f64 = 0.1;

    pub fn new(world: &World<'a>, biome: &Biome, request: &Request, rng: &mut SeededRng) -> Result<Self> {
        let level = request.level.map(|level| world.rules.level(level)).transpose();
        let level = level.map_err(|problem| problem.about("level").usage())?;
        let rarest = request.rarity.or(level.and_then(|level| level.rarest));
        let excluded = Excluded::new(world, &request.exclude)?;
        let mut stock: Vec<Thing> =
            world.residents(biome).into_iter().map(|entry| world.ingredient_found(entry, Some(biome))).collect();
        stock.extend(world.rules.supplies(Some(biome)));
        stock.extend(world.potions_found(rng));
        let include = |name: &String| {
            let named = excluded.check_included(name, world)?;
            let local = stock.iter().find(|thing| thing.code() == named.code() && named.subtitle == thing.subtitle);
            Ok(Thing { quantity: Some(1), ..local.cloned().unwrap_or(named) })
        };
        let included = request.include.iter().map(include).collect::<Result<_>>()?;
        stock.retain(|thing| rarest.is_none_or(|rarest| thing.rarity.unwrap_or(Rarity::Common) <= rarest));
        stock.retain(|thing| !world.own_only || world.is_own(&thing.name));
        let stock = excluded.filter(stock, world);
        if stock.is_empty() {
            return Err(Problem::new(format!("there is nothing to hide in `{}`", biome.name))
                .hint("give some ingredients this biome, or exclude less")
                .into());
        }
        let cache_budget = level.map_or(world.rules.cache_budget(), |level| level.cache_budget);
        let coin = level.map_or(0.0, |level| level.coin);
        let budget = request.budget.unwrap_or(cache_budget * f64::from(request.cache_count()));
        Ok(Self { stock, included, barred: excluded.potions, budget, coin, biome: biome.name.clone() })
    }

    /// The share of the budget that is not coin.
    pub fn goods(&self) -> f64 {
        1.0 - self.coin
    }

    /// Gives the `open` caches their coin, if any of the budget is for that.
    pub fn add_coin(&self, loot: &mut Loot, open: &[usize], rng: &mut SeededRng) {
        if self.coin > 0.0 {
            coin::scatter(loot, open, self.budget, rng);
        }
    }

    /// The makings of one brew: the first that leaves most of the money for other things, or else the cheapest.
    pub fn recipe(&self, world: &World<'_>, stock: &[Thing], money: f64, rng: &mut SeededRng) -> Option<Vec<Lot>> {
        let cost = |lots: &Vec<Lot>| lots.iter().map(Lot::value).sum::<Money>().get();
        let mut cheapest: Option<Vec<Lot>> = None;
        for _ in 0..RECIPE_TRIES {
            let Some(lots) =
                world.rules.recipe(stock, rng).filter(|lots| !world.rules.brewable(lots, &self.barred).is_empty())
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

    /// A notice if the loot brews nothing, and one if it misses the budget. `necessities` cost `least`.
    pub fn broken_promises(&self, loot: &Loot, world: &World<'_>, least: Money, necessities: &str) -> Vec<Problem> {
        let mut notices = Vec::new();
        if world.rules.has_recipes() && loot.caches.iter().all(|cache| cache.brewable.is_empty()) {
            notices
                .push(format!("the loot holds no whole recipe: what is left to find in `{}` makes none", self.biome));
        }
        let (value, money) = (loot.value(), world.rules.currency());
        let is_budgeted = !Filling::is_unbudgeted(&*world.rules, self.budget);
        if is_budgeted && (value.get() - self.budget.get()).abs() > self.budget.get() * Self::TOLERANCE {
            let why = match least > self.budget {
                true => format!("{necessities} cost {}", money.show(least)),
                false => "the prices of what can be found here do not add up any nearer".to_owned(),
            };
            let (value, budget) = (money.show(value), money.show(self.budget));
            let percent = Self::TOLERANCE * 100.0;
            notices
                .push(format!("the loot is worth {value}, not within {percent:.0}% of the budget of {budget}: {why}"));
        }
        notices.into_iter().map(Problem::new).collect()
    }
}

/// Rolls on each of the GM's tables for these caches, repeating no row of any cache while others remain.
pub(super) fn roll_extras(
    loot: &mut Loot,
    open: &[usize],
    world: &World<'_>,
    tables: &[String],
    seed: &str,
) -> Result<()> {
    open.iter().for_each(|&at| loot.caches[at].extras.clear());
    for name in tables {
        let table = world.packs.tables.find(name).map_err(|problem| problem.about("table").usage())?;
        let mut rng = SeededRng::new(&["loot table", seed, &normalise(name)]);
        let earlier: Vec<&str> = loot.caches.iter().flat_map(|cache| &cache.extras).map(String::as_str).collect();
        let results = roll_unrepeated(world, table, open.len(), &earlier, &mut rng)?;
        open.iter().zip(results).for_each(|(&at, result)| loot.caches[at].extras.push(result));
    }
    Ok(())
}

/// Gives the dungeon its title, and each cache its container, its hiding place and perhaps a catch.
/// Lines that are `used` already come last.
pub(super) fn with_scenery(scenery: &Scenery<'_>, caches: Vec<Vec<Thing>>, seed: &str, used: &HashSet<String>) -> Loot {
    let mut rng = SeededRng::new(&["scenery", seed, scenery.biome.id().as_str()]);
    let [mut containers, mut places, mut catches] = scenery.lines(&mut rng).map(|mut lines| {
        lines.sort_by_key(|line| used.contains(*line));
        lines.into_iter().map(str::to_owned).cycle()
    });
    let (title, region) = (scenery.title(&mut rng), scenery.world.rules.region(scenery.biome).title);
    let site = scenery.site.map(|site| site.name.clone());
    // Any dungeon of a few rooms has at least one catch.
    let rooms = caches.len() as u32;
    let tricky = rng.die(rooms);
    let cache = |(items, room): (Vec<Thing>, u32)| Cache {
        room,
        container: containers.next().unwrap_or_else(|| "a cache".to_owned()),
        hiding_place: places.next().unwrap_or_default(),
        catch: (rng.odds(HAS_CATCH) || (room == tricky && rooms > 2)).then(|| catches.next()).flatten(),
        items,
        ..Cache::default()
    };
    Loot { title, region, site, caches: caches.into_iter().zip(1..).map(cache).collect() }
}
