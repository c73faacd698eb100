//! What each lot is worth to a potion, and how much of it a brew needs.

use std::collections::BTreeSet;

use super::Pantry;
use super::arithmetic::SLACK;
use crate::model::text::normalise;
use crate::model::{Lot, Money, Potion, PropertyId, Relevance, Sort, Thing};

/// Some of one lot, in the pot.
#[derive(Debug, Clone, Copy)]
pub struct Share<'l> {
    /// The lot's place in the pantry.
    pub index: usize,
    pub lot: &'l Lot,
    pub relevance: Relevance,
    pub quantity: f64,
    /// What one unit adds to the pot, after drying and relevance.
    pub rate: f64,
}

impl Share<'_> {
    pub fn value(&self) -> f64 {
        self.quantity * self.rate
    }
}

/// The shares that count toward one brew.
#[derive(Debug, Clone)]
pub struct Pot<'l>(pub Vec<Share<'l>>);

impl<'l> Pot<'l> {
    /// The shares that are worth something, the most relevant first and then the largest.
    pub fn of(shares: impl IntoIterator<Item = Share<'l>>) -> Self {
        let mut shares: Vec<Share<'l>> = shares.into_iter().filter(|share| share.value() > 0.0).collect();
        shares.sort_by(|a, b| b.relevance.cmp(&a.relevance).then(b.value().total_cmp(&a.value())));
        Self(shares)
    }

    pub fn value(&self) -> Money {
        Money::new(self.0.iter().map(Share::value).sum::<f64>())
    }

    /// How many different ingredients it holds.
    pub fn variety(&self) -> usize {
        self.0.iter().map(|share| normalise(&share.lot.thing.name)).collect::<BTreeSet<String>>().len()
    }

    /// The first shares that reach `value` with `variety` different ingredients; none if all together fall short.
    pub fn enough(&self, value: Money, variety: usize) -> Option<Self> {
        let (mut taken, mut names, mut sum) = (Vec::new(), BTreeSet::new(), 0.0);
        for share in &self.0 {
            let new = names.insert(normalise(&share.lot.thing.name));
            if new || Money::new(sum) < value {
                sum += share.value();
                taken.push(*share);
            }
            if Money::new(sum) >= value && names.len() >= variety {
                return Some(Self(taken));
            }
        }
        None
    }

    /// Cuts every share down, in whole steps and never to nothing, until little more than `value` is left.
    pub fn measured(mut self, value: Money, step: impl Fn(&Thing) -> f64) -> Self {
        let scale = value.get() / self.value().get();
        for share in &mut self.0 {
            let step = step(&share.lot.thing);
            share.quantity = ((share.quantity * scale / step - SLACK).ceil().max(1.0) * step).min(share.quantity);
        }
        let mut spare = self.value().get() - value.get();
        for share in &mut self.0 {
            let step = step(&share.lot.thing);
            let steps = (spare / share.rate / step + SLACK).floor().min((share.quantity / step).ceil() - 1.0).max(0.0);
            share.quantity -= steps * step;
            spare -= steps * step * share.rate;
        }
        self
    }
}

impl Pantry<'_> {
    /// Ideal with the potion's first property, close with any other, related with kin of the first.
    pub(super) fn relevance_to(&self, thing: &Thing, potion: &Potion) -> Relevance {
        let has = |property: &PropertyId| thing.properties.contains(property);
        match potion.properties.split_first() {
            Some((chief, _)) if has(chief) => Relevance::Ideal,
            Some((_, others)) if others.iter().any(has) => Relevance::Close,
            _ if self.kin(potion).iter().any(has) => Relevance::Related,
            _ => Relevance::Unrelated,
        }
    }

    /// The properties that can stand in for a potion's first.
    pub(super) fn kin(&self, potion: &Potion) -> &[PropertyId] {
        let chief = potion.properties.first().and_then(|chief| self.packs.properties.get(chief.as_str()));
        chief.map_or(&[], |chief| &chief.related)
    }

    /// The whole of each lot that is not a finished potion, at the relevance that `rate` gives it.
    pub(super) fn shares<'l>(&self, lots: &'l [Lot], rate: impl Fn(&Lot) -> Relevance) -> Vec<Share<'l>> {
        let share = |(index, lot): (usize, &'l Lot)| {
            let relevance = rate(lot);
            let dried = if lot.dried { self.rules.keeping.dried_value } else { 1.0 };
            let rate = self.rules.price(&lot.thing).get() * dried * self.rules.relevance.of(relevance);
            Share { index, lot, relevance, quantity: lot.quantity, rate }
        };
        lots.iter().enumerate().filter(|(_, lot)| lot.thing.sort != Sort::Potion).map(share).collect()
    }

    /// The same for a potion: by the GM's word where there is one, and else by their properties.
    pub(super) fn shares_for<'l>(&self, lots: &'l [Lot], potion: &Potion) -> Vec<Share<'l>> {
        self.shares(lots, |lot| lot.relevance.unwrap_or_else(|| self.relevance_to(&lot.thing, potion)))
    }

    /// All that `lots` offer a potion.
    pub(super) fn pot<'l>(&self, lots: &'l [Lot], potion: &Potion) -> Pot<'l> {
        Pot::of(self.shares_for(lots, potion))
    }

    pub(super) fn fewest(&self) -> usize {
        self.rules.brewing.fewest_ingredients.into()
    }
}
