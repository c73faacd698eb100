//! What a brew makes.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Category, is_default};
use crate::language::Language;

/// So many doses of one potion, or so many rolls on one category's chart.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    /// The potion's name, where the brewer chooses it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub potion: Option<String>,
    /// The chart that is rolled on, where the dice choose.
    #[serde(default, skip_serializing_if = "is_default")]
    pub category: Option<Category>,
    /// How many doses.
    pub count: u32,
    /// The same makings would stretch to more.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at_least: bool,
    /// What a dose is counted in, if it has a word of its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unit: Option<String>,
    /// What else the brewer must know, such as a raised difficulty.
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: Option<String>,
}

impl Batch {
    pub fn doses(potion: &str, count: u32) -> Self {
        Self { potion: Some(potion.to_owned()), count, ..Self::default() }
    }

    pub fn rolls(category: Category, count: u32) -> Self {
        Self { category: Some(category), count, ..Self::default() }
    }
}

/// A phrase to follow "can brew", in English.
impl fmt::Display for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::english().batch(self))
    }
}
