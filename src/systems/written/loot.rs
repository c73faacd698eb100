//! Recipes and their makings as loot.

use super::Written;
use super::formula::Formula;
use super::matching::Match;
use crate::model::text::normalise;
use crate::model::{Batch, Biome, Lot, Need, Potion, Rarity, SeededRng, Sort, Thing};
use crate::systems::Brewable;

/// How much less often the recipe that a dungeon is built around is of each higher rank of rarity.
const RARER: f64 = 0.6;

impl Written<'_> {
    /// The recipe that a thing is a copy of.
    pub(super) fn taught_by(&self, thing: &Thing) -> Option<&Formula<'_>> {
        self.formulae().get(&normalise(thing.teaches.as_deref()?))
    }

    /// A recipe from the stock, with the cheapest of its makings.
    pub(super) fn recipe_with_makings(&self, stock: &[Thing], rng: &mut SeededRng) -> Option<Vec<Lot>> {
        let mut shelf: Vec<&Thing> = stock.iter().collect();
        rng.shuffle(&mut shelf);
        let copies = shelf.iter().filter_map(|&thing| Some((thing, self.taught_by(thing)?))).collect();
        let rank = |thing: &Thing| thing.rarity.unwrap_or(Rarity::Common).rank();
        rng.shuffle_weighted(copies, |(copy, _)| libm::pow(RARER, rank(copy))).into_iter().find_map(
            |(copy, formula)| {
                let mut lots = vec![Lot::new(copy.clone(), 1)];
                for need in formula.needs() {
                    let is_taken = |thing: &Thing| lots.iter().any(|lot| lot.thing.name == thing.name);
                    let suits = shelf.iter().copied().filter(|thing| need.is_met_by(thing));
                    let thing = suits.min_by_key(|thing| (thing.price(), is_taken(thing)))?;
                    lots.push(Lot::new(thing.clone(), need.amount()));
                }
                Some(lots)
            },
        )
    }

    /// What the recipes among the lots can make of the rest, all at once.
    pub(super) fn brews(&self, lots: &[Lot], barred: &[&Potion]) -> Vec<Brewable> {
        let mut left = lots.to_vec();
        let mut brews: Vec<Brewable> = Vec::new();
        for formula in lots.iter().filter_map(|lot| self.taught_by(&lot.thing)) {
            let name = &formula.potion.name;
            let is_listed = brews.iter().any(|brew| brew.makes.potion.as_ref() == Some(name));
            let matched = Match::new(&formula.needs(), &left);
            if matched.is_whole() && !is_listed && barred.iter().all(|potion| potion.name != *name) {
                matched.uses.iter().for_each(|&(at, amount)| left[at].quantity -= amount);
                brews.push(Brewable::new(Batch::doses(name, formula.doses), matched.uses));
            }
        }
        brews
    }

    /// The stock less these potions' recipes, their named ingredients, and all that meets their first need.
    pub(super) fn stock_without(&self, mut stock: Vec<Thing>, potions: &[&Potion]) -> Vec<Thing> {
        for formula in potions.iter().filter_map(|potion| self.formulae().get(&normalise(&potion.name))) {
            let needs = formula.needs();
            stock.retain(|thing| {
                let is_named =
                    |need: &&Need| need.name.is_some() && thing.sort == Sort::Ingredient && need.is_met_by(thing);
                thing.teaches.as_ref() != Some(&formula.potion.name)
                    && !needs[0].is_met_by(thing)
                    && !needs.iter().any(is_named)
            });
        }
        stock
    }

    /// Where none of the commonest recipes can be made of what grows, the makings that someone has carried in.
    pub(super) fn carried_in(&self, biome: &Biome) -> Vec<Thing> {
        let rarity = |formula: &Formula<'_>| formula.potion.rarity.unwrap_or(Rarity::Common);
        let Some(least) = self.formulae().values().map(rarity).min() else { return Vec::new() };
        let (id, mut local) = (biome.id(), self.world.growing());
        local.retain(|entry| entry.biomes.is_empty() || entry.biomes.contains(&id));
        let local: Vec<Thing> = local.into_iter().map(|entry| self.grown(entry)).collect();
        let lacking = |formula: &Formula<'_>| -> Option<Vec<Thing>> {
            let unmet = formula.makings.iter().filter(|making| !local.iter().any(|thing| making.need.is_met_by(thing)));
            let examples: Vec<Thing> = unmet.map(|making| making.example.clone()).collect::<Option<_>>()?;
            Some(examples.into_iter().filter(|thing| thing.sort == Sort::Ingredient).collect())
        };
        let commonest = self.formulae().values().filter(|formula| rarity(formula) == least);
        let mut carried = commonest.filter_map(lacking).min_by_key(Vec::len).unwrap_or_default();
        carried.dedup_by_key(|thing| thing.code());
        carried
    }
}
