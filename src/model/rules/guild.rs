//! The figures of the `guild` system.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Figures.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GuildRules { pub money: crate::model::Currency }

impl GuildRules {
    pub fn faults(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Recipe.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GuildRecipe {}

impl GuildRecipe {
    pub fn faults(&self) -> Vec<String> {
        Vec::new()
    }
}
