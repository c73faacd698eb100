//! What follows from a recipe's figures: skill, cost, duration and price.

use super::figures::{Rune, RunicRecipe, RunicRules};
use crate::model::text::{capital, list};
use crate::model::{Money, Potion};

impl RunicRules {
    /// The ranks that a skill allows without help.
    pub(super) fn ranks_at(&self, skill: u32) -> u32 {
        skill / u32::from(self.skill_per_rank)
    }

    pub(super) fn runes_at(&self, skill: u32) -> u32 {
        self.ranks_at(skill).min(Rune::ALL.len() as u32)
    }

    /// The least skill that gives so many ranks, or so many runes.
    pub(super) fn skill_at(&self, ranks: u32) -> u32 {
        ranks.saturating_mul(self.skill_per_rank.into())
    }

    /// Every rune that a recipe needs, the first runes included. Of its choices, one that is `known` is preferred.
    pub(super) fn runes_for(&self, recipe: &RunicRecipe, known: &[Rune]) -> Vec<Rune> {
        let mut runes = [&self.first_runes[..], &recipe.runes].concat();
        let among = |runes: &[Rune]| recipe.any_of.iter().copied().find(|rune| runes.contains(rune));
        runes.extend(among(&runes).or(among(known)).or(recipe.any_of.first().copied()));
        runes.sort();
        runes.dedup();
        runes
    }

    /// The least skill that brews a recipe with no rare ingredient.
    pub(super) fn skill_for(&self, recipe: &RunicRecipe) -> u32 {
        self.skill_at(recipe.ranks().max(self.runes_for(recipe, &[]).len() as u32))
    }

    pub(super) fn dose_cost(&self, recipe: &RunicRecipe) -> Money {
        self.rank_cost * recipe.ranks().into()
    }

    pub(super) fn duration(&self, recipe: &RunicRecipe) -> String {
        let step = self.durations.get(usize::from(recipe.extend)).or(self.durations.last());
        recipe.lasts.as_ref().or(step.map(|step| &step.name)).cloned().unwrap_or_default()
    }

    /// What a dose of a potion fetches when it is made to these figures.
    pub(super) fn price(&self, potion: &Potion, made: &RunicRecipe) -> Money {
        let listed = potion.systems.runic.as_ref().unwrap_or(made);
        let price = potion.value.unwrap_or(self.rank_price * listed.ranks().into());
        let worth = |recipe: &RunicRecipe| match listed.doubles {
            true => f64::from(recipe.rank) * 2f64.powi(recipe.extend.into()),
            false => f64::from(recipe.ranks()),
        };
        price * (worth(made) / worth(listed))
    }

    /// "Fire, with Air or Water".
    pub(super) fn rune_words(&self, recipe: &RunicRecipe) -> String {
        let (all, any) = (list(named(&recipe.runes), "and"), list(named(&recipe.any_of), "or"));
        match (all.is_empty(), any.is_empty()) {
            (true, true) => list(named(&self.first_runes), "and"),
            (false, false) => format!("{all}, with {any}"),
            _ => all + &any,
        }
    }
}

pub fn named(runes: &[Rune]) -> impl Iterator<Item = String> {
    runes.iter().map(|rune| capital(rune.word()))
}

/// "rank 2, and 1 for duration".
pub fn rank_words(recipe: &RunicRecipe) -> String {
    match recipe.extend {
        0 => format!("rank {}", recipe.rank),
        extend => format!("rank {}, and {extend} for duration", recipe.rank),
    }
}

/// The label and value of the row that says whether a recipe can be weakened, and what a rank does.
pub fn rank_row(recipe: &RunicRecipe) -> (&'static str, &str) {
    match (recipe.scales, recipe.per_rank.as_deref()) {
        (true, change) => ("Rank ±1", change.unwrap_or("may be brewed weaker")),
        (false, change) => ("Rank +1", change.unwrap_or_default()),
    }
}
