//! The words and patterns of the naming scheme.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Named;

/// A word that names are made of.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Word {
    pub name: String,
}

impl Named for Word {
    const WHAT: &'static str = "word";

    fn name(&self) -> &str {
        &self.name
    }
}

/// A shape of name or description.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Pattern {
    pub name: String,
}

impl Named for Pattern {
    const WHAT: &'static str = "pattern";

    fn name(&self) -> &str {
        &self.name
    }
}
