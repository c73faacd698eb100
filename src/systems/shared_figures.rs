//! The shapes of figure that several systems use.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::{Look, Money, Rarity, Sort, Thing, is_default};

/// A tool or a store that alchemists buy, and that adventurers find.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Ware {
    /// The price of one unit.
    pub value: Money,
    /// What it is counted in, in the singular.
    pub unit: String,
    #[serde(default)]
    pub rarity: Option<Rarity>,
    /// All that a player sees before it is identified.
    #[serde(default)]
    pub appearance: Option<String>,
    #[serde(default)]
    pub description: Option<String>,
    #[serde(default)]
    pub drawing: Look,
}

impl Ware {
    pub fn thing(&self, name: &str, label: &str) -> Thing {
        let Self { value, unit, rarity, appearance, description, drawing } = self.clone();
        Thing {
            sort: Sort::Supply,
            label: label.to_owned(),
            rarity,
            value: Some(value),
            unit,
            appearance,
            description,
            drawing,
            ..Thing::named(name)
        }
    }
}

/// A price for each rarity.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Prices {
    /// Also the price of whatever has no rarity.
    pub common: Money,
    pub uncommon: Money,
    pub rare: Money,
    pub very_rare: Money,
    pub legendary: Money,
}

impl Prices {
    pub fn of(&self, rarity: Option<Rarity>) -> Money {
        match rarity {
            None | Some(Rarity::Common) => self.common,
            Some(Rarity::Uncommon) => self.uncommon,
            Some(Rarity::Rare) => self.rare,
            Some(Rarity::VeryRare) => self.very_rare,
            Some(Rarity::Legendary) => self.legendary,
        }
    }
}

/// A rare ingredient that a recipe needs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Requirement {
    /// The name of an ingredient or a supply.
    pub name: String,
    /// Each dose needs one; else one serves the batch.
    #[serde(default, skip_serializing_if = "is_default")]
    pub per_dose: bool,
}

impl Requirement {
    pub fn words(&self) -> String {
        format!("{} for each {}", self.name, if self.per_dose { "dose" } else { "batch" })
    }
}

/// The messages of the checks that do not hold.
pub fn failed<const N: usize>(checks: [(bool, &str); N]) -> Vec<String> {
    checks.into_iter().filter(|(holds, _)| !holds).map(|(_, fault)| fault.to_owned()).collect()
}
