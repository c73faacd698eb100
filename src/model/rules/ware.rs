//! Loot that is neither an ingredient nor a potion.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::{Look, Money, Rarity, Sort, Thing};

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
