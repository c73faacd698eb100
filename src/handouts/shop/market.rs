//! What a shop of one size, in one country, can get hold of.

use std::collections::HashSet;

use super::{Goods, Request};
use crate::model::text::normalise;
use crate::model::{Biome, Class, Lot, Potion, Rarity, SeededRng, Settlement, Sort, Thing};
use crate::problem::{Problem, Result};
use crate::roll::{Excluded, World, abundance};

/// How many handfuls of each thing are laid out in the search for a potion's makings, at the first try and the last.
const HANDFULS: [u32; 2] = [1, 8];

pub(super) struct Market<'a> {
    world: &'a World<'a>,
    pub size: Settlement,
    /// All that the request allows, each with the shelf that it belongs on.
    goods: Vec<(Goods, Thing)>,
    /// What must be for sale, with the least quantity of each.
    pub promised: Vec<(Goods, Thing)>,
}

fn rarity(thing: &Thing) -> Rarity {
    thing.rarity.unwrap_or(Rarity::Common)
}

fn shelf_for(thing: &Thing, is_local: bool) -> Goods {
    match thing.sort {
        Sort::Potion => Goods::Potions,
        Sort::Ingredient if !is_local => Goods::Imports,
        Sort::Ingredient if thing.kind.is_some_and(|kind| kind.class() == Class::Vegetable) => Goods::Plants,
        Sort::Ingredient => Goods::Curiosities,
        _ => Goods::Supplies,
    }
}

impl<'a> Market<'a> {
    pub fn new(world: &'a World<'a>, biome: &Biome, request: &Request, rng: &mut SeededRng) -> Result<Self> {
        let residents = world.residents(biome);
        let local: HashSet<&str> = residents.iter().map(|entry| entry.name.as_str()).collect();
        let foreign = world.gathered(false).filter(|entry| !local.contains(entry.name.as_str()));
        let mut all: Vec<Thing> = residents.iter().map(|entry| world.ingredient_found(entry, Some(biome))).collect();
        all.extend(foreign.map(|entry| world.ingredient_found(entry, None)));
        // No keeper labels a jar with a name that warns of a fraud.
        all.retain(|thing| world.imitated(&thing.name).is_none());
        all.extend(world.rules.supplies(Some(biome)));
        all.extend(world.potions_found(rng));
        let excluded = Excluded::new(world, &request.exclude)?;
        let mut all = excluded.filter(all, world);
        let shelved = |thing: Thing| (shelf_for(&thing, local.contains(thing.name.as_str())), thing);
        let mut promised = Vec::new();
        for name in &request.include {
            let named = excluded.check_included(name, world)?;
            promised.push(shelved(all.iter().find(|thing| thing.name == named.name).cloned().unwrap_or(named)));
        }
        all.retain(|thing| request.rarity.is_none_or(|rarest| rarity(thing) <= rarest));
        let goods = all.into_iter().map(&shelved).collect();
        let mut market = Self { world, size: request.settlement(), goods, promised };
        for name in &request.makings {
            let named = world.thing(name).map_err(|problem| problem.about("makings").usage())?;
            let potion = world.packs.potion_under(world.system(), named.teaches.as_ref().unwrap_or(&named.name));
            let makings = potion.and_then(|potion| market.makings(potion)).ok_or_else(|| {
                Problem::new(format!("nothing that this shop could stock makes {}", named.name))
                    .hint("see that it can be brewed in this system, and that --rarity and --exclude leave its makings")
                    .about("makings")
            })?;
            market.promised.extend(makings.into_iter().map(&shelved));
        }
        Ok(market)
    }

    /// Whether a shop of this size has such a thing on show. Where the rules do not say, its rarity does.
    fn is_on_show(&self, thing: &Thing) -> bool {
        if let Some(least) = self.world.rules.sold_in(thing) {
            return Settlement::from_word(least).is_some_and(|least| least <= self.size);
        }
        let (gathered, made) = match self.size {
            Settlement::Village => (Rarity::Uncommon, Rarity::Common),
            Settlement::Town => (Rarity::Rare, Rarity::Uncommon),
            Settlement::City => (Rarity::VeryRare, Rarity::Rare),
        };
        rarity(thing) <= if thing.sort == Sort::Ingredient { gathered } else { made }
    }

    /// Enough of some things to brew this potion: local and ordinary ones if those will do.
    fn makings(&self, potion: &Potion) -> Option<Vec<Thing>> {
        let rules = &self.world.rules;
        let others: Vec<&Potion> = rules.potions().into_iter().filter(|other| other.name != potion.name).collect();
        // Where a brew is a roll on a chart, to bar any potion of the chart is to bar them all.
        let off_chart: Vec<&Potion> =
            others.iter().copied().filter(|other| other.category != potion.category).collect();
        let search = |(is_near, handfuls): (bool, u32)| {
            let offered = self.goods.iter().filter(|(goods, thing)| {
                let is_ordinary = *goods != Goods::Imports && self.is_on_show(thing);
                match &thing.teaches {
                    Some(taught) => *taught == potion.name,
                    None => thing.name != potion.name && (is_ordinary || !is_near),
                }
            });
            let lot = |(_, thing): &(Goods, Thing)| Lot::new(thing.clone(), rules.handful(thing) * handfuls);
            let lots: Vec<Lot> = offered.map(lot).collect();
            let mut brews = [&others, &off_chart].into_iter().flat_map(|barred| rules.brewable(&lots, barred));
            let brew = brews.find(|brew| match &brew.makes.potion {
                Some(name) => *name == potion.name,
                None => brew.makes.category == potion.category,
            })?;
            let used =
                |(at, amount): (usize, f64)| Thing { quantity: Some(amount.ceil() as u32), ..lots[at].thing.clone() };
            Some(brew.uses.into_iter().map(used).collect())
        };
        [true, false].into_iter().flat_map(|is_near| HANDFULS.map(|handfuls| (is_near, handfuls))).find_map(search)
    }

    pub fn is_promised(&self, thing: &Thing) -> bool {
        self.promised.iter().any(|(_, promised)| normalise(&promised.name) == normalise(&thing.name))
    }

    /// Up to so many things for a shelf, none of which has one of the `taken` names.
    pub fn choose(&self, goods: Goods, count: usize, taken: &HashSet<String>, rng: &mut SeededRng) -> Vec<Thing> {
        let free = self.goods.iter().filter(|(_, thing)| !taken.contains(&normalise(&thing.name)));
        let mut offers: Vec<&Thing> = match goods {
            Goods::UnderTheCounter => free
                .filter(|(own, thing)| *own != Goods::Supplies || thing.teaches.is_some())
                .map(|(_, thing)| thing)
                .collect(),
            _ => free.filter(|(own, thing)| *own == goods && self.is_on_show(thing)).map(|(_, thing)| thing).collect(),
        };
        // Each sort, and each label among supplies, is as likely as the next, so that formulae do not crowd out reagents.
        let family = |thing: &Thing| (thing.sort, (thing.sort == Sort::Supply).then(|| thing.label.clone()));
        let mut members = std::collections::HashMap::new();
        offers.iter().for_each(|thing| *members.entry(family(thing)).or_insert(0.0) += 1.0);
        let commonness =
            |thing: &Thing| if self.size == Settlement::City { 1.0 } else { abundance(thing.rarity).sqrt() };
        offers = rng.shuffle_weighted(offers, |thing| commonness(thing) / members[&family(thing)]);
        if goods == Goods::UnderTheCounter {
            // What is just too good to be on show, or else the best that there is.
            let step =
                |thing: &Thing| if self.is_on_show(thing) { 10.0 - rarity(thing).rank() } else { rarity(thing).rank() };
            offers.sort_by(|a, b| step(a).total_cmp(&step(b)));
        }
        let stocked = |thing: &Thing| match goods {
            Goods::UnderTheCounter => Thing { quantity: Some(1), ..thing.clone() },
            _ => self.stocked(thing, rng),
        };
        offers.into_iter().take(count).map(stocked).collect()
    }

    /// A thing in the quantity that a shop of this size keeps, or in its own if that is more.
    pub fn stocked(&self, thing: &Thing, rng: &mut SeededRng) -> Thing {
        let handfuls = match self.size {
            Settlement::Village => 1,
            Settlement::Town => 2,
            Settlement::City => 3,
        };
        let handful = self.world.rules.handful(thing);
        let most = if handful == 1 && thing.sort != Sort::Ingredient { 1 } else { handful.saturating_mul(handfuls) };
        Thing { quantity: Some(rng.between(most.div_ceil(3), most).max(thing.quantity())), ..thing.clone() }
    }

    /// Ingredients that the shop lacks: those that the party could gather nearby, and then those from further off.
    pub fn lacking(&self, count: usize, taken: &HashSet<String>, rng: &mut SeededRng) -> Vec<Thing> {
        let is_wanted = |thing: &Thing| thing.sort == Sort::Ingredient && !taken.contains(&normalise(&thing.name));
        let offers = self.goods.iter().filter(|(_, thing)| is_wanted(thing) && rarity(thing) <= Rarity::Rare).collect();
        let mut offers: Vec<&(Goods, Thing)> = rng.shuffle_weighted(offers, |(_, thing)| rarity(thing).rank().powi(2));
        offers.sort_by_key(|(goods, _)| *goods == Goods::Imports);
        offers.into_iter().take(count).map(|(_, thing)| self.stocked(thing, rng)).collect()
    }
}
