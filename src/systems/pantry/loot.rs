//! Recipes to hide in a dungeon, and what its finds can brew.

use super::Pantry;
use super::pot::{Pot, Share};
use crate::model::{Batch, Lot, Potion, SeededRng, Thing};
use crate::systems::{Brewable, Ruleset};

/// A few doses that could be brewed next.
struct Candidate<'l> {
    /// The potion's place among those still untried.
    at: usize,
    makes: Batch,
    pot: Pot<'l>,
    /// How apt the ingredients are, and then what the doses would list at.
    merit: (f64, f64),
}

impl Pantry<'_> {
    /// The makings of one dose of some potion, in whole units.
    pub(super) fn one_dose(&self, stock: &[Thing], rng: &mut SeededRng) -> Option<Vec<Lot>> {
        let lots: Vec<Lot> = stock.iter().map(|thing| Lot::new(thing.clone(), self.handful(thing))).collect();
        let mut potions = self.potions.clone();
        rng.shuffle(&mut potions);
        potions.into_iter().find_map(|potion| {
            let materials = self.rules.materials(potion)?;
            let apt = |share: &Share<'_>| self.rules.relevance.of(share.relevance).powi(2);
            let pot = Pot(rng.shuffle_weighted(self.pot(&lots, potion).0, apt));
            let pot = pot.enough(materials, self.fewest())?.measured(materials, |_| 1.0);
            Some(pot.0.iter().map(|share| Lot::new(share.lot.thing.clone(), share.quantity)).collect())
        })
    }

    /// One batch each of as many potions as the lots allow, the best suited first.
    pub(super) fn batches(&self, lots: &[Lot], barred: &[&Potion]) -> Vec<Brewable> {
        let allowed = self.potions.iter().filter(|potion| barred.iter().all(|barred| barred.name != potion.name));
        let mut untried: Vec<(&Potion, Pot<'_>)> = allowed.map(|&potion| (potion, self.pot(lots, potion))).collect();
        let mut left: Vec<f64> = lots.iter().map(|lot| lot.quantity).collect();
        let mut brews = Vec::new();
        loop {
            let batches =
                untried.iter().enumerate().filter_map(|(at, (potion, pot))| self.batch(at, potion, pot, &left));
            let Some(best) = batches.reduce(|best, next| if next.merit > best.merit { next } else { best }) else {
                return brews;
            };
            let mut uses: Vec<(usize, f64)> = best.pot.0.iter().map(|share| (share.index, share.quantity)).collect();
            uses.sort_by_key(|(index, _)| *index);
            for (index, quantity) in &uses {
                left[*index] -= quantity;
            }
            untried.remove(best.at);
            brews.push(Brewable::new(best.makes, uses));
        }
    }

    fn batch<'l>(&self, at: usize, potion: &Potion, pot: &Pot<'l>, left: &[f64]) -> Option<Candidate<'l>> {
        let materials = self.rules.materials(potion)?;
        let remaining = Pot::of(pot.0.iter().map(|share| Share { quantity: left[share.index], ..*share }));
        let pot = remaining.enough(materials, self.fewest())?;
        let most = pot.value().buys(materials);
        let doses = most.clamp(1, self.rules.loot.doses.into());
        let makes = Batch { at_least: most > doses, ..Batch::doses(&potion.name, doses) };
        let value = materials * f64::from(doses);
        let aptness: f64 = pot.0.iter().map(|share| self.rules.relevance.of(share.relevance)).sum();
        let merit = (aptness / pot.0.len() as f64, value.get());
        Some(Candidate { at, makes, pot: pot.measured(value, |_| 1.0), merit })
    }
}
