//! Kinds of place, which dress a dungeon without changing what is found in it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::text::normalise;
use super::{Catalog, Detail, Named, SiteId, is_default};
use crate::problem::Problem;

/// A kind of place, such as a laboratory. Only `name` is required.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Site {
    /// The word for `--site`.
    pub name: String,
    /// Other words for it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub aliases: Vec<String>,
    /// A site whose scenery it uses once its own runs out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub like: Option<SiteId>,
    /// Titles for its dungeons.
    #[serde(default, skip_serializing_if = "is_default")]
    pub titles: Vec<Detail>,
    /// What a cache is kept in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub containers: Vec<Detail>,
    /// Where a cache is hidden.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hiding_places: Vec<Detail>,
    /// What makes a cache awkward to take.
    #[serde(default, skip_serializing_if = "is_default")]
    pub catches: Vec<Detail>,
}

impl Named for Site {
    const WHAT: &'static str = "site";

    fn name(&self) -> &str {
        &self.name
    }
}

impl Catalog<Site> {
    /// The site of this name, or else of this alias.
    pub fn called(&self, word: &str) -> Result<&Site, Problem> {
        let aliased =
            || self.iter().filter(|site| site.aliases.iter().any(|alias| normalise(alias) == normalise(word))).last();
        self.find(word).or_else(|unknown| aliased().ok_or(unknown))
    }
}
