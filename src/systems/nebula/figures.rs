//! The figures of the `nebula` system.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::{Currency, Dice, Money, is_default};
use crate::systems::{Prices, Ware, failed};

/// The most gases in one recipe, which keeps the search for stand-ins short.
const MOST_GASES: usize = 5;

keywords! {
    /// A kind of alchemy, with a skill of its own.
    #[derive(Default)]
    Work {
        /// Raw gases, mixed in a moment.
        #[default]
        Simple = "simple",
        /// Gases distilled, fermented or sublimed.
        Complex = "complex",
        /// Making a new recipe, or altering one.
        Research = "research",
        /// One work, on the spot, with no recipe.
        Invention = "invention",
    }
}

/// Gases from nebulae, mixed on a d20 against a DC.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct NebulaRules {
    pub money: Currency,
    /// What one cache of loot is worth when no budget is given.
    pub cache_budget: Money,
    /// The price of a flask of gas that has no `value`.
    pub gas_prices: Prices,
    /// The price of a work that has no `value`.
    pub potion_prices: Prices,
    /// The price of notes on a recipe, for each point of its DC.
    pub notes_price_per_dc: Money,
    /// The skill that each kind of work is rolled with.
    pub skills: IndexMap<Work, String>,
    /// How long a simple working takes, in words.
    pub simple_time: String,
    /// The damage of a critical failure, where the recipe names none of its own.
    pub explosion: Dice,
    pub stand_ins: StandIns,
    pub gathering: Trawl,
    pub research: Research,
    pub invention: Invention,
    pub accident: Accident,
    /// Things that turn up in wrecks, by name.
    pub supplies: IndexMap<String, Ware>,
}

/// A gas can take the place of a named one if it has that one's first property.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct StandIns {
    /// The most stand-ins in one working. 0 forbids them.
    pub most: u8,
    /// Added to the DC for each.
    pub dc: i8,
}

/// Gathering gas.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Trawl {
    /// How long one try takes, in words.
    pub time: String,
    /// Meeting it fills one flask.
    pub dc: u8,
    /// Each so many points over the DC fill another.
    pub points_per_flask: u8,
    /// The bonus of a gatherer whose own is not given.
    pub ordinary_bonus: i8,
}

/// Making or altering a recipe.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Research {
    pub days: u32,
    /// The days that it takes in a laboratory.
    pub lab_days: u32,
    /// Added to the DC with a more skilled mentor.
    pub mentor: i8,
    /// Added to the DC if the effect was once invented.
    pub invented: i8,
    /// How long a failure bars the recipe, in words.
    pub barred: String,
}

/// Working without a recipe.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Invention {
    /// Added to the DC of the like recipe.
    pub dc: i8,
    /// The least DC where there is no like recipe.
    pub novel_dc: u8,
}

/// Keeping vials apart after a fall, a crushing, fierce heat or an aimed blow.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Accident {
    pub dc: u8,
    /// What the carrier takes if they mix.
    pub damage: Dice,
}

impl NebulaRules {
    pub fn faults(&self) -> Vec<String> {
        failed([(self.gathering.points_per_flask > 0, "gathering.points_per_flask must be at least 1")])
    }
}

/// How a work is made.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct NebulaRecipe {
    /// `simple` or `complex`; simple if left out.
    #[serde(default)]
    pub work: Work,
    pub dc: u8,
    /// The gases by name, a flask of each.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gases: Vec<String>,
    /// How long it takes, in words, such as `two hours' distilling`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub time: Option<String>,
    /// What a natural 20 does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub critical_success: Option<String>,
    /// What a natural 1 does, in place of the usual explosion.
    #[serde(default, skip_serializing_if = "is_default")]
    pub critical_failure: Option<String>,
}

impl NebulaRecipe {
    pub fn faults(&self) -> Vec<String> {
        let faults = [
            (!matches!(self.work, Work::Simple | Work::Complex))
                .then(|| format!("a nebula recipe's work is simple or complex, not {}", self.work)),
            (self.gases.len() > MOST_GASES)
                .then(|| format!("the recipe has too many gases: the limit is {MOST_GASES}")),
        ];
        faults.into_iter().flatten().collect()
    }
}
