//! The sizes of shop, and the lines that shops are written from.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::text::normalise;
use super::{BiomeId, Named, System, is_default};

keywords! {
    /// Where a shop stands.
    Settlement {
        /// A few shelves of what grows nearby
        Village = "village",
        /// Some imports, and better potions
        Town = "town",
        /// Full shelves, and rare things on them
        City = "city",
    }
}

/// Some ways to fill one slot of a shop, such as `motto` or `secret`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ShopLines {
    pub name: String,
    /// The slot that they fill, if that is not their own name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fills: Option<String>,
    /// The sizes of shop that they suit; all if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sizes: Vec<Settlement>,
    /// Where they belong; anywhere if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub biomes: Vec<BiomeId>,
    /// The systems that they suit; all that are played on land if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub systems: Vec<System>,
    /// Text, with any further slots in braces, such as `{family} & Daughter`.
    pub lines: Vec<String>,
}

impl ShopLines {
    pub fn slot(&self) -> String {
        normalise(self.fills.as_ref().unwrap_or(&self.name))
    }
}

impl Named for ShopLines {
    const WHAT: &'static str = "list of shop lines";

    fn name(&self) -> &str {
        &self.name
    }
}
