//! What methods and expertise cost, and how an elixir's figures are worded.

use super::figures::{Expertise, GuildRecipe, GuildRules, Methods, Secrecy};
use crate::model::Money;
use crate::model::text::{count, signed};

impl GuildRules {
    /// What one dose uses up.
    pub(super) fn materials(&self, recipe: &GuildRecipe) -> Money {
        self.week_cost * recipe.weeks
    }
}

impl Methods {
    /// The whole cost of raising a method so many levels.
    pub(super) fn cost(&self, levels: u8, easy: bool) -> f64 {
        let listed = if easy { &self.easy } else { &self.standard };
        let within = listed.len().min(levels.into());
        listed[..within].last().unwrap_or(&0.0) + (usize::from(levels) - within) as f64 * self.further
    }

    /// The most levels that this elixir's method can be raised.
    pub(super) fn limit(&self, recipe: &GuildRecipe) -> u8 {
        recipe.cap.map_or(self.most, |cap| cap.min(self.most))
    }

    /// The levels that these points buy.
    pub(super) fn levels(&self, points: f64, easy: bool, recipe: &GuildRecipe) -> u8 {
        (1..=self.limit(recipe)).take_while(|&levels| self.cost(levels, easy) <= points).last().unwrap_or(0)
    }
}

impl Expertise {
    /// Each part of the price, with its reason.
    pub(super) fn parts(&self, recipe: &GuildRecipe, qualified: bool) -> [(u32, &'static str); 4] {
        let secrecy = recipe.secret.filter(|_| !qualified).and_then(|rank| self.secrecy.get(&rank));
        let scarce = if recipe.outlawed || recipe.rare { self.scarce } else { 0 };
        [
            (secrecy.map_or(0, |&points| points.into()), "secrecy"),
            (scarce.into(), if recipe.outlawed { "outlawry" } else { "rarity" }),
            (self.weeks.iter().filter(|&&weeks| recipe.weeks > weeks.into()).count() as u32, "time"),
            (u32::from(recipe.penalty) * u32::from(self.per_penalty), "penalty"),
        ]
    }

    pub(super) fn cost(&self, recipe: &GuildRecipe, qualified: bool) -> u32 {
        self.parts(recipe, qualified).iter().map(|(points, _)| points).sum::<u32>().max(self.least.into())
    }
}

impl Secrecy {
    pub(super) fn holders(self) -> &'static str {
        match self {
            Self::Guildmaster => "guildmasters",
            Self::Grandmaster => "grand masters",
        }
    }
}

impl GuildRecipe {
    pub(super) fn modifier(&self) -> i32 {
        -i32::from(self.penalty)
    }

    /// "2 weeks at −1".
    pub(super) fn labour(&self) -> String {
        match (count(self.weeks, "week"), self.penalty) {
            (weeks, 0) => format!("{weeks}, no penalty"),
            (weeks, _) => format!("{weeks} at {}", signed(self.modifier())),
        }
    }

    pub(super) fn taught_to(&self) -> &'static str {
        self.secret.map_or("any member", Secrecy::holders)
    }

    pub(super) fn standing(&self) -> &'static str {
        match (self.outlawed, self.rare) {
            (true, true) => "outlawed, very rare",
            (true, false) => "outlawed",
            (false, true) => "lawful, very rare",
            (false, false) => "lawful",
        }
    }
}
