//! The figures of the `field` system.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Figures.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FieldRules { pub money: crate::model::Currency }

impl FieldRules {
    pub fn faults(&self) -> Vec<String> {
        Vec::new()
    }
}
