//! The figures of the `guild` system.

use std::ops::RangeInclusive;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::{Currency, Dice, Money, Rarity, Span, is_default, plain_number};
use crate::systems::{THREE_D6, Ware, failed};

keywords! {
    /// The rank of those to whom an elixir is taught.
    Secrecy { Guildmaster = "guildmaster", Grandmaster = "grandmaster" }
}

keywords! {
    /// When a mishap strikes.
    Timing {
        /// In the laboratory.
        Now = "now",
        /// When the elixir is used, with no warning.
        Later = "later",
    }
}

/// Elixirs as methods of the Alchemy skill, for 3d6 games.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GuildRules {
    pub money: Currency,
    /// What one cache holds when no `--budget` is given.
    pub cache_budget: Money,
    pub methods: Methods,
    pub expertise: Expertise,
    /// What a critical failure does, on 3d6.
    pub mishaps: Vec<Mishap>,
    /// The materials that one dose uses for each week of brewing.
    pub week_cost: Money,
    /// The price, for each week of brewing, of an elixir that has no `value`.
    pub week_price: Money,
    /// The price of a laboratory.
    pub laboratory: Money,
    pub formulae: Formulae,
    pub gathering: GuildGathering,
    /// The price of one measure of an ingredient that has no `value`.
    pub prices: IndexMap<Rarity, Money>,
    /// Loot by name: reagents, which count as materials for any elixir.
    pub supplies: IndexMap<String, Ware>,
}

/// What it costs to raise a method above the skill.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Methods {
    /// The most levels that a method can be raised.
    pub most: u8,
    /// The whole cost in points of a standard method's first levels.
    pub standard: Vec<f64>,
    /// The whole cost in points of an easy method's first levels.
    pub easy: Vec<f64>,
    /// The points for each level after those listed.
    pub further: f64,
}

/// The parts of the price of expertise in an elixir, in points.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Expertise {
    /// The least that the parts can come to.
    pub least: u8,
    /// For a secret elixir, unless the alchemist holds the rank.
    pub secrecy: IndexMap<Secrecy, u8>,
    /// For an elixir that is outlawed, very rare, or both.
    pub scarce: u8,
    /// One point for each of these numbers of weeks that the brewing exceeds.
    pub weeks: Vec<u16>,
    /// For each point of skill penalty.
    pub per_penalty: u8,
}

/// One row of the mishap table.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Mishap {
    pub roll: Span,
    pub when: Timing,
    /// What happens.
    pub text: String,
    /// The damage to whoever is nearest.
    #[serde(default)]
    pub damage: Option<Dice>,
    /// It spreads the elixir's effect or its reverse, at even odds.
    #[serde(default)]
    pub reversible: bool,
}

/// Written formulae, as loot.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Formulae {
    /// The price for each point of the elixir's expertise cost.
    pub point_price: Money,
    /// What a formula is written on: the first sentence of its appearance.
    pub papers: Vec<String>,
    /// How it is written: the second sentence of its appearance.
    pub hands: Vec<String>,
    /// What a reader finds in it: the last row of its card.
    pub remarks: Vec<String>,
}

/// A search for ingredients.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GuildGathering {
    /// How long it takes, such as `an hour`.
    pub time: String,
    /// The skill of an ordinary searcher.
    pub skill: u8,
    /// A success finds one measure, and another for each full step of this much margin.
    pub margin: u8,
}

impl GuildRules {
    pub fn faults(&self) -> Vec<String> {
        let rises = |costs: &[f64]| costs.is_sorted() && costs.iter().all(|&cost| cost > 0.0);
        let Methods { standard, easy, further, .. } = &self.methods;
        let mut faults = failed([
            (rises(standard) && rises(easy), "the costs of a method must be more than 0, and must not fall"),
            (*further > 0.0, "further must be more than 0"),
            (self.expertise.weeks.is_sorted_by(|a, b| a < b), "the weeks of expertise must rise"),
            (self.week_cost > Money::ZERO, "week_cost must be more than 0"),
            (self.gathering.margin > 0, "the margin of gathering must be at least 1"),
            (!self.formulae.papers.is_empty(), "papers needs at least one entry"),
        ]);
        let gaps = Span::faults(self.mishaps.iter().map(|mishap| mishap.roll), THREE_D6);
        faults.extend(gaps.into_iter().map(|fault| format!("among the mishaps, {fault}")));
        faults
    }
}

/// An elixir's figures.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GuildRecipe {
    /// How long it takes to brew.
    #[serde(serialize_with = "plain_number")]
    pub weeks: f64,
    /// What is taken from the skill, without its minus sign.
    #[serde(default, skip_serializing_if = "is_default")]
    pub penalty: u8,
    /// The rank to which it is taught; any member if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: Option<Secrecy>,
    /// The law forbids it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub outlawed: bool,
    /// Very few know it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rare: bool,
    /// The most levels that its method can be raised, if fewer than usual.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cap: Option<u8>,
}

impl GuildRecipe {
    pub const WEEKS: RangeInclusive<f64> = 0.1..=1000.0;

    pub fn faults(&self) -> Vec<String> {
        let fault = format!("a guild elixir takes from {} to {} weeks", Self::WEEKS.start(), Self::WEEKS.end());
        failed([(Self::WEEKS.contains(&self.weeks), &fault)])
    }
}
