//! The figures of the `nebula` system.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Figures.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct NebulaRules { pub money: crate::model::Currency }

impl NebulaRules {
    pub fn faults(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Recipe.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct NebulaRecipe {}

impl NebulaRecipe {
    pub fn faults(&self) -> Vec<String> {
        Vec::new()
    }
}
