//! The figures of the `pantry` system.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Figures.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PantryRules { pub money: crate::model::Currency }

impl PantryRules {
    pub fn faults(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Recipe.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PantryRecipe {}

impl PantryRecipe {
    pub fn faults(&self) -> Vec<String> {
        Vec::new()
    }
}

/// A monster.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Monster { pub name: String }

impl crate::model::Named for Monster {
    const WHAT: &'static str = "monster";
    fn name(&self) -> &str { &self.name }
}
