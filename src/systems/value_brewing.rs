//! Brewing from materials that are counted by their worth, as `runic` and `guild` do.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::{Brewable, Report, Requirement, Ruleset};
use crate::model::text::{capital, normalise, spelled};
use crate::model::{Batch, Ingredient, Lot, Money, Potion, Rarity, SeededRng, Sort, Thing};

/// Allows for the rounding of sums of money.
const SLACK: f64 = 1e-6;

/// How a thing serves a recipe. The particular is used before the general.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It suits this recipe.
    Particular,
    /// It would do for any recipe.
    General,
}

/// A system in which a dose uses up materials of a certain worth.
pub trait ValueBrewing: Ruleset {
    fn dose_cost(&self, potion: &Potion) -> Money;

    /// The most doses that one brew makes.
    fn batch_size(&self) -> u32;

    fn fit(&self, thing: &Thing, potion: &Potion) -> Option<Fit>;

    /// What the potion cannot be made without.
    fn requirement<'p>(&self, _potion: &'p Potion) -> Option<&'p Requirement> {
        None
    }

    /// The name of the writing that teaches the potion.
    fn formula_name(&self, _potion: &Potion) -> Option<String> {
        None
    }

    /// What all that suits the potion is worth.
    fn materials(&self, lots: &[Lot], potion: &Potion) -> Money {
        lots.iter().filter(|lot| self.fit(&lot.thing, potion).is_some()).map(Lot::value).sum()
    }

    /// The doses that `lots` would make if they went to this potion alone.
    fn doses_from(&self, lots: &[Lot], potion: &Potion) -> u32 {
        let doses = self.materials(lots, potion).buys(self.dose_cost(potion));
        match self.requirement(potion).map(|need| (held(lots, &need.name), need.per_dose)) {
            Some((0, _)) => 0,
            Some((units, true)) => doses.min(units),
            Some((units, false)) => doses.min(units.saturating_mul(self.batch_size())),
            None => doses,
        }
    }

    /// The lots, by index, that make these doses out of what is `left`, if one of them is more than general stock.
    fn draw(&self, lots: &[Lot], left: &[f64], potion: &Potion, doses: u32) -> Option<Vec<(usize, f64)>> {
        let mut uses = Vec::new();
        if let Some(need) = self.requirement(potion) {
            let units = if need.per_dose { f64::from(doses) } else { 1.0 };
            let index = (0..lots.len()).find(|&at| left[at] >= units && is_named(&lots[at].thing, &need.name))?;
            uses.push((index, units));
        }
        let suited = suited(lots, |at| {
            let is_free = left[at] > 0.0 && uses.iter().all(|&(used, _)| used != at);
            self.fit(&lots[at].thing, potion).filter(|_| is_free)
        });
        if uses.is_empty() && suited.first()?.0 == Fit::General {
            return None;
        }
        let (paid, is_enough) = pay(&suited, left, self.dose_cost(potion) * f64::from(doses));
        is_enough.then(|| [uses, paid].concat())
    }

    /// One dose's worth of `stock`: a few things that suit a potion, made up with general stock.
    fn one_dose(&self, stock: &[Thing], rng: &mut SeededRng) -> Option<Vec<Lot>> {
        let mut potions = self.potions();
        rng.shuffle(&mut potions);
        potions.sort_by_key(|potion| {
            (self.requirement(potion).is_some(), self.dose_cost(potion) > self.cache_budget() * 0.5)
        });
        let mut stock: Vec<&Thing> = stock.iter().collect();
        rng.shuffle(&mut stock);
        // First at half a dose of each ingredient, for variety; then with as much of anything as it takes.
        let mut attempts =
            [true, false].into_iter().flat_map(|choosy| potions.iter().map(move |potion| (choosy, potion)));
        attempts.find_map(|(choosy, potion)| {
            let cost = self.dose_cost(potion);
            let offer = |thing: &&Thing| match self.fit(thing, potion) {
                Some(_) if choosy && thing.price() > cost => None,
                Some(Fit::Particular) if choosy => {
                    let half = (cost * 0.5).buys(thing.price()).clamp(1, self.handful(thing).max(1));
                    Some(Lot::new((*thing).clone(), half))
                }
                Some(_) => Some(Lot::new((*thing).clone(), self.handful(thing))),
                None => {
                    self.requirement(potion).filter(|need| is_named(thing, &need.name))?;
                    Some(Lot::new((*thing).clone(), 1))
                }
            };
            let lots: Vec<Lot> = stock.iter().filter_map(offer).collect();
            let uses = self.draw(&lots, &quantities(&lots), potion, 1)?;
            Some(uses.into_iter().map(|(at, units)| Lot::new(lots[at].thing.clone(), units)).collect())
        })
    }

    /// A batch of each potion that `lots` can make, those that they suit best first.
    fn batches(&self, lots: &[Lot], barred: &[&Potion]) -> Vec<Brewable> {
        let mut potions = self.potions();
        potions.retain(|potion| barred.iter().all(|bar| bar.name != potion.name));
        potions.sort_by_cached_key(|potion| {
            let shared = |lot: &Lot| lot.thing.properties.iter().filter(|id| potion.properties.contains(id)).count();
            let affinity: usize = lots.iter().filter(|lot| lot.thing.sort == Sort::Ingredient).map(shared).sum();
            Reverse((self.own_item_names(potion).any(|name| held(lots, &name) > 0), affinity))
        });
        let mut left = quantities(lots);
        let brew = |potion: &Potion| {
            let most = self.doses_from(lots, potion).min(self.batch_size());
            let (doses, uses) =
                (1..=most).rev().find_map(|doses| Some((doses, self.draw(lots, &left, potion, doses)?)))?;
            let mut same_lots = vec![0.0; lots.len()];
            for &(at, units) in &uses {
                same_lots[at] = left[at];
                left[at] -= units;
            }
            let at_least = self.draw(lots, &same_lots, potion, doses + 1).is_some();
            Some(Brewable::new(Batch { at_least, ..Batch::doses(&potion.name, doses) }, uses))
        };
        potions.into_iter().filter_map(brew).collect()
    }

    /// The names of the things that belong to this potion and no other.
    fn own_item_names(&self, potion: &Potion) -> impl Iterator<Item = String> {
        self.requirement(potion).map(|need| need.name.clone()).into_iter().chain(self.formula_name(potion))
    }

    /// `stock` less what suits, teaches or is required by these potions. General stock stays.
    fn stock_without(&self, mut stock: Vec<Thing>, potions: &[&Potion]) -> Vec<Thing> {
        stock.retain(|thing| {
            !potions.iter().any(|potion| {
                self.fit(thing, potion) == Some(Fit::Particular)
                    || self.own_item_names(potion).any(|name| is_named(thing, &name))
            })
        });
        stock
    }
}

/// The lots that have a price and a fit, in the order of use, each with those and its index.
pub fn suited(lots: &[Lot], fit: impl Fn(usize) -> Option<Fit>) -> Vec<(Fit, Money, usize)> {
    let priced = (0..lots.len()).filter(|&at| lots[at].thing.price() > Money::ZERO);
    let mut suited: Vec<_> = priced.filter_map(|at| Some((fit(at)?, lots[at].thing.price(), at))).collect();
    suited.sort();
    suited
}

/// The whole units of what is `left` of these lots that come to a cost, and whether they reach it.
pub fn pay(suited: &[(Fit, Money, usize)], left: &[f64], cost: Money) -> (Vec<(usize, f64)>, bool) {
    let (mut uses, mut owed) = (Vec::new(), cost.get());
    for &(_, price, at) in suited {
        let units = (owed / price.get() - SLACK).ceil().max(1.0).min(left[at]);
        uses.push((at, units));
        owed -= units * price.get();
        if owed <= SLACK {
            return (uses, true);
        }
    }
    (uses, false)
}

pub fn quantities(lots: &[Lot]) -> Vec<f64> {
    lots.iter().map(|lot| lot.quantity).collect()
}

pub fn is_named(thing: &Thing, name: &str) -> bool {
    normalise(&thing.name) == normalise(name)
}

/// The whole units of the thing of this name.
pub fn held(lots: &[Lot], name: &str) -> u32 {
    lots.iter().filter(|lot| is_named(&lot.thing, name)).map(|lot| lot.quantity).sum::<f64>() as u32
}

/// An ingredient by the measure and priced by its rarity, unless it says otherwise.
pub fn measured(entry: &Ingredient, prices: &IndexMap<Rarity, Money>) -> Thing {
    Thing {
        value: entry.value.or_else(|| prices.get(&entry.rarity.unwrap_or(Rarity::Common)).copied()),
        unit: entry.unit.clone().unwrap_or_else(|| "measure".to_owned()),
        ..entry.into()
    }
}

/// The most of a thing that looks natural in one cache: fewer of the rarer.
pub fn handful(thing: &Thing) -> u32 {
    match (thing.sort, thing.rarity.unwrap_or(Rarity::Common)) {
        (_, Rarity::Rare | Rarity::VeryRare | Rarity::Legendary) => 1,
        (Sort::Potion, Rarity::Uncommon) => 2,
        (Sort::Potion, Rarity::Common) | (_, Rarity::Uncommon) => 3,
        (_, Rarity::Common) => 6,
    }
}

/// Closes the report of a search.
pub fn gathered(report: &mut Report, measures: u32) {
    report.figure("quantity", measures);
    report.text = match measures {
        0 => "Nothing worth stooping for.".to_owned(),
        _ => format!("{}. The forage table says of what.", capital(&spelled(measures, "measure"))),
    };
}
