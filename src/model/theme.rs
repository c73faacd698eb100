//! How handouts look.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Colour;

/// Fonts, colours and ornament for every handout. What is left out comes from the theme it extends.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("required" = ["name"]))]
pub struct Theme {
    /// The word for `--theme`.
    pub name: String,
    /// The theme to start from; `herbal` if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub extends: Option<String>,
    pub description: String,
    /// The font of running text.
    pub body_font: String,
    /// The font of titles.
    pub title_font: String,
    /// The font of labels and codes.
    pub label_font: String,
    /// Text and outlines.
    pub ink: Colour,
    /// Footers and other quiet text.
    pub faint: Colour,
    /// Thin rules.
    pub rule: Colour,
    /// The ground of panels and banded rows.
    pub wash: Colour,
    /// Whether drawings are tinted.
    pub tints: bool,
    pub ornament: Ornament,
    /// The colour of each sort of card and sheet.
    pub accents: IndexMap<Accent, Colour>,
}

keywords! {
    /// The manner of frames, rules and card backs.
    Ornament { Engraved = "engraved", Woodcut = "woodcut", Instrument = "instrument" }
}

keywords! {
    /// What a theme has a colour for.
    Accent {
        Vegetable = "vegetable", Animal = "animal", Mineral = "mineral", Mystic = "mystic", Potion = "potion",
        Supply = "supply", Plain = "plain", Forage = "forage", Loot = "loot", Zine = "zine",
    }
}
