//! The figures of the `runic` system.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Figures.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RunicRules { pub money: crate::model::Currency }

impl RunicRules {
    pub fn faults(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Recipe.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RunicRecipe {}

impl RunicRecipe {
    pub fn faults(&self) -> Vec<String> {
        Vec::new()
    }
}
