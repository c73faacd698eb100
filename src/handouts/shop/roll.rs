//! Rolls a shop, or some of its shelves afresh.

use std::collections::HashSet;

use super::lines::Dealer;
use super::market::Market;
use super::{Goods, LookAlike, Request, Shelf, Shop, Want};
use crate::handouts::{Selection, name_set};
use crate::model::text::{capital, normalise};
use crate::model::{Biome, Money, SeededRng, Settlement, Sort, Thing};
use crate::problem::{Problem, Result};
use crate::roll::World;

/// The share of a thing's price that a keeper pays for it, where the rules do not say.
const RESALE: f64 = 0.5;

/// How much a shop of one size has.
struct Scale {
    /// The lines on its shelves of plants, curiosities, imports, potions and supplies.
    shelves: [usize; 5],
    look_alikes: usize,
    wants: usize,
    /// Its purse, beyond the price of what it wants, in caches of loot.
    purse: f64,
}

impl Scale {
    fn of(size: Settlement) -> Self {
        match size {
            Settlement::Village => Self { shelves: [4, 3, 0, 3, 2], look_alikes: 1, wants: 2, purse: 0.5 },
            Settlement::Town => Self { shelves: [4, 4, 3, 4, 3], look_alikes: 1, wants: 3, purse: 2.0 },
            Settlement::City => Self { shelves: [5, 5, 5, 5, 5], look_alikes: 2, wants: 3, purse: 6.0 },
        }
    }

    /// Each shelf, with its number of lines. One thing is under the counter.
    fn lines(&self) -> impl Iterator<Item = (Goods, usize)> {
        Goods::ALL.iter().copied().zip(self.shelves.into_iter().chain([1]))
    }
}

pub(super) struct Stocking<'a> {
    world: &'a World<'a>,
    biome: &'a Biome,
    market: Market<'a>,
    dealer: Dealer<'a>,
    scale: Scale,
    rng: SeededRng,
}

/// The names of all that a shop sells or wants.
fn held(shop: &Shop) -> HashSet<String> {
    name_set(shop.stock().chain(shop.wants.iter().map(|want| &want.item)))
}

impl<'a> Stocking<'a> {
    pub fn new(world: &'a World<'a>, biome: &'a Biome, request: &Request, seed: &str) -> Result<Self> {
        let size = request.settlement();
        let mut rng = SeededRng::new(&["shop", seed, biome.id().as_str(), size.word()]);
        let market = Market::new(world, biome, request, &mut rng)?;
        Ok(Self { world, biome, market, dealer: Dealer::new(world, size, biome, seed), scale: Scale::of(size), rng })
    }

    fn line(&mut self, slot: &str) -> Result<String> {
        Ok(self.dealer.deal(slot)?.unwrap_or_default())
    }

    /// A whole shop.
    pub fn shop(&mut self) -> Result<Shop> {
        let rules = &self.world.rules;
        let mut shop = Shop {
            name: self.dealer.deal("name")?.unwrap_or_else(|| "The Apothecary".to_owned()),
            keeper: self.dealer.deal("keeper")?.unwrap_or_else(|| "The keeper".to_owned()),
            motto: self.line("motto")?,
            looks: self.line("looks")?,
            manner: self.line("manner")?,
            secret: self.line("secret")?,
            size: Some(self.market.size),
            region: rules.region(self.biome).title,
            ..Shop::default()
        };
        for (goods, lines) in Vec::from_iter(self.scale.lines()) {
            let mut taken = held(&shop);
            taken.extend(name_set(self.market.promised.iter().map(|(_, thing)| thing)));
            let promised = self.market.promised.iter().filter(|(own, _)| *own == goods).count();
            let lines = lines.saturating_sub(promised);
            let (mut holds, mut items) = (goods, self.market.choose(goods, lines, &taken, &mut self.rng));
            // Where nothing green is gathered, there are two shelves of what is.
            if goods == Goods::Plants && items.is_empty() && promised == 0 {
                holds = Goods::Curiosities;
                items = self.market.choose(holds, lines, &taken, &mut self.rng);
            }
            if !items.is_empty() || promised > 0 {
                shop.shelves.push(Shelf { items, ..self.bare_shelf(holds)? });
            }
        }
        self.keep_promises(&mut shop, |_| true);
        if shop.shelves.iter().all(Shelf::is_hidden) {
            return Err(Problem::new(format!("a shop in `{}` has nothing to sell", self.biome.name))
                .hint("give some ingredients this biome, or exclude less")
                .into());
        }
        let is_priced = shop.stock().any(|thing| thing.value.is_some());
        shop.pays = if is_priced { (rules.resale().unwrap_or(RESALE) * 100.0).round() as u32 } else { 0 };
        shop.wants = self.wants(self.scale.wants, &held(&shop))?;
        let promised: Money = shop.wants.iter().map(|want| want.item.worth()).sum();
        let purse = Money::new((rules.cache_budget() * self.scale.purse + promised).get().ceil());
        shop.purse = Some(purse).filter(|purse| is_priced && *purse > Money::ZERO);
        self.add_look_alikes(&mut shop, &HashSet::new())?;
        Ok(shop)
    }

    /// A shelf with its words, and nothing on it.
    fn bare_shelf(&mut self, holds: Goods) -> Result<Shelf> {
        let (line, plain) = (self.dealer.deal(holds.word())?, capital(holds.word()));
        Ok(match holds {
            Goods::UnderTheCounter => Shelf { title: plain, holds, note: line.unwrap_or_default(), items: Vec::new() },
            _ => Shelf { title: line.unwrap_or(plain), holds, ..Shelf::default() },
        })
    }

    /// Puts what must be for sale on its own shelf if that is `open`, and else on the first that is.
    fn keep_promises(&mut self, shop: &mut Shop, open: impl Fn(usize) -> bool) {
        for (goods, thing) in &self.market.promised {
            let mut stock = shop.shelves.iter_mut().flat_map(|shelf| &mut shelf.items);
            if let Some(sold) = stock.find(|sold| normalise(&sold.name) == normalise(&thing.name)) {
                sold.quantity = Some(sold.quantity().max(thing.quantity()));
                continue;
            }
            let shelves = shop.shelves.iter_mut().enumerate().filter(|(at, shelf)| open(*at) && !shelf.is_hidden());
            if let Some((_, shelf)) = shelves.min_by_key(|(_, shelf)| (shelf.holds != *goods, shelf.items.len())) {
                let at = self.rng.below(shelf.items.len() + 1);
                shelf.items.insert(at, self.market.stocked(thing, &mut self.rng));
            }
        }
    }

    fn wants(&mut self, count: usize, taken: &HashSet<String>) -> Result<Vec<Want>> {
        let items = self.market.lacking(count, taken, &mut self.rng);
        items.into_iter().map(|item| Ok(Want { item, why: self.line("want")? })).collect()
    }

    /// Makes some ingredients look-alikes until the shop has its share, the dearer ones more often. `kept` ones stay.
    fn add_look_alikes(&mut self, shop: &mut Shop, kept: &HashSet<String>) -> Result<()> {
        let may_be_false = |thing: &&Thing| {
            thing.sort == Sort::Ingredient && !kept.contains(&normalise(&thing.name)) && !self.market.is_promised(thing)
        };
        let offers = shop.on_show().filter(may_be_false).cloned().collect();
        for thing in self.rng.shuffle_weighted(offers, |thing| thing.rarity.map_or(1.0, |rarity| rarity.rank().powi(2)))
        {
            if shop.look_alikes.len() >= self.scale.look_alikes {
                break;
            }
            let Some(twin) = self.world.ingredient(&thing.name).and_then(|entry| self.world.look_alike(&entry)) else {
                continue;
            };
            let really = self.world.ingredient_found(&twin, None);
            let (tell, keeper_knows) = (self.line("tell")?, self.rng.odds(0.5));
            shop.look_alikes.push(LookAlike { sold_as: thing.name, tell, keeper_knows, really });
        }
        Ok(())
    }

    /// Restocks the chosen shelves and items. What the keeper wants counts as the part after the last shelf.
    pub fn reroll(&mut self, shop: &mut Shop, parts: &Selection) -> Result<Vec<Problem>> {
        let shelves = shop.shelves.iter().flat_map(|shelf| [&shelf.title, &shelf.note]);
        let reasons = shop.wants.iter().map(|want| &want.why).chain(shop.look_alikes.iter().map(|twin| &twin.tell));
        self.dealer.avoid(shelves.chain(reasons));
        let (before, mut notices) = (held(shop), Vec::new());
        let none_other = |old: &Thing| Problem::new(format!("{} stays, since nothing else here would do", old.name));
        for at in 0..shop.shelves.len() {
            let holds = shop.shelves[at].holds;
            if parts.rolls(&[at]) && (0..shop.shelves[at].items.len()).all(|item| parts.rolls(&[at, item])) {
                let items = std::mem::take(&mut shop.shelves[at].items);
                shop.shelves[at] = Shelf { items, ..self.bare_shelf(holds)? };
            }
            if parts.rolls(&[at]) && shop.shelves[at].items.is_empty() {
                let lines = self.scale.lines().find(|(goods, _)| *goods == holds).map_or(1, |(_, lines)| lines.max(1));
                shop.shelves[at].items = self.market.choose(holds, lines, &held(shop), &mut self.rng);
                continue;
            }
            for item in (0..shop.shelves[at].items.len()).filter(|&item| parts.rolls(&[at, item])) {
                // What was here before comes back only if there is nothing else.
                let taken = [&before | &held(shop), held(shop)];
                let new = taken.iter().find_map(|taken| self.market.choose(holds, 1, taken, &mut self.rng).pop());
                let old = &mut shop.shelves[at].items[item];
                match new.filter(|_| !self.market.is_promised(old)) {
                    Some(new) => *old = new,
                    None if parts.rolls(&[at]) => {}
                    None => notices.push(none_other(old)),
                }
            }
        }
        self.keep_promises(shop, |at| parts.rolls(&[at]));
        for at in 0..shop.wants.len() {
            if parts.rolls(&[shop.shelves.len(), at]) {
                match self.wants(1, &(&before | &held(shop)))?.pop() {
                    Some(want) => shop.wants[at] = want,
                    None => notices.push(none_other(&shop.wants[at].item)),
                }
            }
        }
        if !shop.drop_stray_look_alikes().is_empty() {
            self.add_look_alikes(shop, &before)?;
        }
        Ok(notices)
    }
}
