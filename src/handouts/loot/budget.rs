//! Fills caches until they are worth the budget.

use std::collections::{HashMap, HashSet};

use crate::model::{Lot, Money, SeededRng, Sort, Thing};
use crate::roll::abundance;
use crate::systems::Ruleset;

/// The lines in a cache: at first, when the budget asks for more, and in a hoard.
const FIRST_LINES: usize = 3;
const MOST_LINES: usize = 5;
const HOARD_LINES: usize = 8;
/// How many caches on each side are searched for a thing before it is used again.
const NEARBY: usize = 8;
/// The share of the budget that may be left unspent.
const UNSPENT_SHARE: f64 = 0.02;
/// The share that must be left before one thing may go over the budget.
const ROUND_UP_SHARE: f64 = 0.05;
/// The weight of a thing that a nearby cache holds, against one that none does.
const REPEAT_WEIGHT: f64 = 0.04;

pub(super) struct Filling<'a> {
    rules: &'a dyn Ruleset,
    stock: &'a [Thing],
    caches: Vec<Vec<Thing>>,
    /// What each cache should be worth.
    shares: Vec<f64>,
    budget: f64,
    spent: f64,
    /// The price of the cheapest thing, which is kept back for each cache that is still empty.
    floor: f64,
    /// What a handful of the dearest thing is worth.
    ceiling: f64,
    /// How many things there are of each family.
    families: HashMap<(Sort, &'a str), f64>,
    /// The names of the things that were put in as they are, and of which no more is added.
    held: HashSet<String>,
    /// Whether a thing may be in several caches while others are in none.
    repeats: bool,
}

/// Each family is as likely as the next, so that two dozen formulae do not crowd out three reagents.
fn family(thing: &Thing) -> (Sort, &str) {
    (thing.sort, if thing.sort == Sort::Supply { &thing.label } else { "" })
}

fn handful_worth(rules: &dyn Ruleset, thing: &Thing) -> f64 {
    thing.price().get() * f64::from(rules.handful(thing))
}

impl<'a> Filling<'a> {
    pub fn new(rules: &'a dyn Ruleset, stock: &'a [Thing], rooms: usize, budget: Money, rng: &mut SeededRng) -> Self {
        // The deeper rooms tend to be the richer.
        let weights: Vec<f64> = (0..rooms).map(|room| rng.range(0.5, 1.3) + room as f64 / rooms as f64).collect();
        let total: f64 = weights.iter().sum();
        let shares = weights.iter().map(|weight| budget.get() * weight / total).collect();
        let floor = stock.iter().map(|thing| thing.price().get()).fold(f64::INFINITY, f64::min);
        let ceiling = stock.iter().map(|thing| handful_worth(rules, thing)).fold(0.0, f64::max);
        let mut families = HashMap::new();
        stock.iter().for_each(|thing| *families.entry(family(thing)).or_default() += 1.0);
        let caches = vec![Vec::new(); rooms];
        Self {
            rules,
            stock,
            caches,
            shares,
            budget: budget.get(),
            spent: 0.0,
            floor,
            ceiling,
            families,
            held: HashSet::new(),
            repeats: true,
        }
    }

    /// Whether neither the system nor the GM says what loot is worth, so that caches are filled by count.
    pub fn is_unbudgeted(rules: &dyn Ruleset, budget: Money) -> bool {
        budget == Money::ZERO && rules.cache_budget() == Money::ZERO
    }

    pub fn without_repeats(self) -> Self {
        Self { repeats: false, ..self }
    }

    /// Puts a thing in a cache as it is.
    pub fn hold(&mut self, room: usize, thing: &Thing) {
        self.held.insert(thing.name.clone());
        self.add(room, thing, thing.quantity());
    }

    /// The money that is neither spent nor kept back.
    pub fn unspent(&self) -> f64 {
        self.budget - self.spent - self.floor * self.caches.iter().filter(|cache| cache.is_empty()).count() as f64
    }

    /// Puts the makings of a brew together in one cache.
    pub fn place(&mut self, lots: Vec<Lot>, rng: &mut SeededRng) {
        let room = rng.below(self.caches.len());
        lots.iter().for_each(|lot| self.add(room, &lot.thing, lot.quantity.ceil() as u32));
    }

    /// The caches, and the least that they could have been worth.
    pub fn fill(mut self, rng: &mut SeededRng) -> (Vec<Vec<Thing>>, Money) {
        let least = Money::new(self.budget - self.unspent());
        if Self::is_unbudgeted(self.rules, Money::new(self.budget)) {
            self.fill_by_count(rng);
            return (self.caches, least);
        }
        self.place_prizes(rng);
        for room in 0..self.caches.len() {
            let prize = if rng.odds(0.6) { Sort::Potion } else { Sort::Supply };
            let last = if rng.odds(0.5) { Sort::Supply } else { Sort::Ingredient };
            for sort in [Sort::Ingredient, prize, last] {
                if self.caches[room].len() < FIRST_LINES {
                    self.add_line(room, Some(sort), self.wants(room), rng);
                }
            }
            if self.caches[room].is_empty() {
                self.add_line(room, None, self.floor, rng);
            }
        }
        // Amounts grow past a handful only when nothing else will spend the money.
        let mut handfuls = 1.0;
        while !self.is_full() && handfuls < f64::from(u32::MAX) {
            if !self.top_up(handfuls, rng) {
                handfuls = (handfuls * 1.5_f64).ceil();
            }
        }
        self.round_up();
        self.caches.iter_mut().for_each(|cache| cache.sort_by_key(|thing| thing.sort));
        (self.caches, least)
    }

    /// Spends the system's share for them on different potions, the dearer the likelier, at most one to a cache.
    /// The caches then share what is left as they would have shared the whole.
    fn place_prizes(&mut self, rng: &mut SeededRng) {
        let mut money = (self.budget * self.rules.prize_share()).min(self.unspent());
        if money <= 0.0 {
            return;
        }
        let mut rooms: Vec<usize> = (0..self.caches.len()).collect();
        rooms.sort_by(|a, b| self.wants(*b).total_cmp(&self.wants(*a)));
        for room in rooms {
            let nearby = &self.caches[room.saturating_sub(NEARBY)..self.caches.len().min(room + NEARBY)];
            let weight = |thing: &Thing| {
                let price = thing.price().get();
                let is_new = || nearby.iter().flatten().all(|found| found.name != thing.name);
                let may_be = thing.sort == Sort::Potion && price <= money && !self.held.contains(&thing.name);
                if may_be && is_new() { price * price } else { 0.0 }
            };
            let Some(prize) = rng.weighted(self.stock, weight) else { break };
            money -= prize.price().get();
            self.add(room, prize, 1);
        }
        let left = (self.budget - self.spent).max(0.0) / self.budget;
        for room in 0..self.caches.len() {
            self.shares[room] += self.shares[room] * left - self.wants(room);
        }
    }

    /// Gives each cache a few lines whatever their prices, with nothing twice while anything is left.
    fn fill_by_count(&mut self, rng: &mut SeededRng) {
        let weight = |thing: &&Thing| abundance(thing.rarity).sqrt() / self.families[&family(thing)].sqrt();
        let mut offers = rng.shuffle_weighted(self.stock.iter().collect(), weight);
        offers.retain(|thing| !self.held.contains(&thing.name));
        offers.sort_by_key(|thing| self.caches.iter().flatten().any(|found| found.name == thing.name));
        let (most, mut offers) = (offers.len(), offers.into_iter().cycle());
        for room in 0..self.caches.len() {
            let lines = (FIRST_LINES - 1 + rng.below(FIRST_LINES)).saturating_sub(self.caches[room].len());
            for thing in offers.by_ref().take(lines.min(most)) {
                self.add(room, thing, rng.between(1, self.rules.handful(thing)));
            }
            self.caches[room].sort_by_key(|thing| thing.sort);
        }
    }

    fn is_full(&self) -> bool {
        self.unspent() <= self.budget * UNSPENT_SHARE
    }

    /// A formula or a kettle, of which a second is no use to anyone.
    fn is_single(&self, thing: &Thing) -> bool {
        thing.sort == Sort::Supply && self.rules.handful(thing) == 1
    }

    fn wants(&self, room: usize) -> f64 {
        self.shares[room] - self.caches[room].iter().map(|thing| thing.worth().get()).sum::<f64>()
    }

    fn add(&mut self, room: usize, thing: &Thing, quantity: u32) {
        self.spent += thing.price().get() * f64::from(quantity);
        match self.caches[room].iter_mut().find(|held| held.name == thing.name) {
            Some(held) => held.quantity = Some(held.quantity().saturating_add(quantity)),
            None => self.caches[room].push(Thing { quantity: Some(quantity), ..thing.clone() }),
        }
    }

    /// Adds something new to a cache for no more than `money`, if anything is that cheap.
    fn add_line(&mut self, room: usize, sort: Option<Sort>, money: f64, rng: &mut SeededRng) -> bool {
        let money = match self.caches[room].is_empty() {
            true => money.min(self.unspent() + self.floor).max(self.floor),
            false => money.min(self.unspent()),
        };
        let holds = |cache: &[Thing], thing: &Thing| cache.iter().any(|held| held.name == thing.name);
        let (cache, hoard) = (&self.caches[room], money > self.ceiling);
        let nearby = &self.caches[room.saturating_sub(NEARBY)..self.caches.len().min(room + NEARBY)];
        let seen = |thing: &Thing| nearby.iter().any(|cache| holds(cache, thing));
        let anywhere = |thing: &Thing| self.caches.iter().any(|cache| holds(cache, thing));
        // Without repeats, only a cache that would otherwise stay empty takes what another has.
        let has_choice =
            || !cache.is_empty() || self.stock.iter().any(|thing| thing.price().get() <= money && !anywhere(thing));
        let is_strict = !self.repeats && has_choice();
        let weight = |thing: &Thing| {
            if sort.is_some_and(|sort| sort != thing.sort) || thing.price().get() > money || holds(cache, thing) {
                return 0.0;
            }
            if self.held.contains(&thing.name) || (is_strict && anywhere(thing)) {
                return 0.0;
            }
            let kin = |cache: &Vec<Thing>| cache.iter().filter(|held| family(held) == family(thing)).count();
            // Formulae and their like are a treat: never the same twice, and in one cache of three at most.
            let glut = || seen(thing) || kin(cache) > 0 || nearby.iter().map(kin).sum::<usize>() * 3 >= nearby.len();
            if self.is_single(thing) && !cache.is_empty() && glut() {
                return 0.0;
            }
            let (fresh, kin) = (if seen(thing) { REPEAT_WEIGHT } else { 1.0 }, kin(cache) as i32);
            let room_for = if thing.sort == Sort::Supply { 0.5 * 0.1_f64.powi(kin) } else { 0.6_f64.powi(kin) };
            let worth = handful_worth(self.rules, thing) / money.min(self.ceiling).max(f64::MIN_POSITIVE);
            let worthy = match sort {
                _ if hoard => 0.001 + worth * worth,
                Some(Sort::Ingredient) => 1.0,
                _ => 0.2 + worth.min(1.0),
            };
            let members = self.families.get(&family(thing)).unwrap_or(&1.0);
            abundance(thing.rarity).sqrt() * fresh * room_for * worthy / members
        };
        // Where all of one sort that can be afforded is in the next room already, some other sort does better.
        let welcome = |thing: &&Thing| sort.is_none() || cache.is_empty() || !seen(thing);
        let Some(thing) = rng.weighted(self.stock, weight).filter(welcome) else { return false };
        let affordable = (money / 2.0 / thing.price().get().max(f64::MIN_POSITIVE)) as u32;
        let quantity = rng.between(1, self.rules.handful(thing).min(affordable).max(1));
        self.add(room, thing, quantity);
        true
    }

    /// Adds to each cache that is short of its share, the poorest first; false if nothing could be added.
    fn top_up(&mut self, handfuls: f64, rng: &mut SeededRng) -> bool {
        let mut rooms: Vec<usize> = (0..self.caches.len()).collect();
        rooms.sort_by(|a, b| self.wants(*b).total_cmp(&self.wants(*a)));
        let before = self.spent;
        for room in rooms {
            let money = self.wants(room).max(self.shares[room] / 8.0).max(self.floor * handfuls).min(self.unspent());
            let (growth, lines) = (self.growth(room, money, handfuls), self.caches[room].len());
            let most = if handfuls > 1.0 || money > self.ceiling { HOARD_LINES } else { MOST_LINES };
            let short = lines < most && (growth.is_none() || lines < FIRST_LINES || money > self.shares[room] / 3.0);
            let added = short && self.add_line(room, None, money, rng);
            if let Some((thing, quantity)) = growth.filter(|_| !added) {
                self.add(room, &thing, quantity);
            }
            if self.is_full() {
                break;
            }
        }
        self.spent > before
    }

    /// The dearest line of a cache that can take more, and how much. Only lines that are worth it go past a handful.
    fn growth(&self, room: usize, money: f64, handfuls: f64) -> Option<(Thing, u32)> {
        let cache = &self.caches[room];
        let singles = cache.iter().all(|thing| self.is_single(thing) || thing.price() == Money::ZERO);
        let growable = || {
            cache.iter().filter(|thing| {
                !self.held.contains(&thing.name) && thing.price() > Money::ZERO && (singles || !self.is_single(thing))
            })
        };
        let best = growable().map(|thing| handful_worth(self.rules, thing)).fold(0.0, f64::max);
        let more = |thing: &Thing| {
            let part = handful_worth(self.rules, thing) / best;
            let handfuls = if part < 0.1 { 1.0 } else { (handfuls * part.sqrt()).floor().max(1.0) };
            let room_for = f64::from(self.rules.handful(thing)) * handfuls - f64::from(thing.quantity());
            (money / thing.price().get()).min(room_for).min(f64::from(u32::MAX - thing.quantity())) as u32
        };
        let dearest =
            growable().filter(|thing| more(thing) > 0).max_by(|a, b| a.price().get().total_cmp(&b.price().get()));
        dearest.map(|thing| (thing.clone(), more(thing)))
    }

    /// Where nothing more fits under the budget, one thing over it may come nearer.
    fn round_up(&mut self) {
        let short = self.budget - self.spent;
        let miss = |thing: &&Thing| (thing.price().get() - short).abs();
        let is_new = |thing: &&Thing| self.caches.iter().flatten().all(|held| held.name != thing.name);
        let offers =
            self.stock.iter().filter(|thing| !self.held.contains(&thing.name) && (self.repeats || is_new(thing)));
        let nearest = offers.min_by(|a, b| miss(a).total_cmp(&miss(b)));
        if let Some(thing) = nearest.filter(|thing| short > self.budget * ROUND_UP_SHARE && miss(thing) < short) {
            self.add(self.caches.len() - 1, thing, 1);
        }
    }
}
