//! A campaign folder's settings.

use std::path::PathBuf;

use schemars::JsonSchema;
use serde::Deserialize;

use super::options::Values;
use super::{Back, Bleed, Flip, Lang, Layout, Offset, Paper, Setup, Size, System};
use crate::problem::Place;

/// The settings in `philtre.yaml`. Each stands in for the flag of its name.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(title = "philtre.yaml")]
pub struct Settings {
    /// The format version; 1 if left out.
    pub version: Option<u32>,
    /// The word that fixes what lives in each biome.
    pub world: Option<String>,
    pub system: Option<System>,
    pub paper: Option<Paper>,
    pub theme: Option<String>,
    /// The language of philtre's own labels.
    pub lang: Option<Lang>,
    /// The size of cards.
    pub size: Option<Size>,
    pub layout: Option<Layout>,
    /// The printer's turning edge for cards.
    pub flip: Option<Flip>,
    /// The bleed of cards.
    pub bleed: Option<Bleed>,
    pub offset: Option<Offset>,
    /// The backs of cards: coded, plain, or a picture within the campaign.
    pub back: Option<Back>,
    /// Packs, as files or folders within the campaign. A later one is laid over an earlier.
    pub data: Vec<String>,
    /// The folder of your own templates; `templates` if there is one.
    pub templates: Option<String>,
    /// Whether the built-in ingredients, potions, words and places are used.
    pub builtin: Option<bool>,
    /// Folders of fonts within the campaign.
    pub font_path: Vec<String>,
    pub system_fonts: bool,
    /// What `philtre build` makes: `make:` names the command, and any other key is one of its flags.
    #[schemars(with = "Vec<serde_json::Map<String, serde_json::Value>>")]
    pub handouts: Option<serde::de::IgnoredAny>,
}

/// A campaign folder.
#[derive(Debug, Clone, Default)]
pub struct Campaign {
    /// The way to it from the working folder.
    pub folder: PathBuf,
    pub settings: Settings,
    /// Where it names its system, if it does.
    pub system_place: Option<Place>,
    pub data: Vec<PathBuf>,
    pub templates: Option<PathBuf>,
    pub font_paths: Vec<PathBuf>,
    pub handouts: Vec<ListedHandout>,
}

/// One of the handouts that a campaign lists.
#[derive(Debug, Clone)]
pub struct ListedHandout {
    /// The command, such as `kit`.
    pub make: String,
    pub values: Values,
    pub place: Place,
}

impl Settings {
    /// The choices for any handout.
    pub fn setup(&self) -> Setup {
        Setup { paper: self.paper, theme: self.theme.clone(), lang: self.lang.clone(), ..Setup::default() }
    }

    /// The choices for cards.
    pub fn card_setup(&self) -> Setup {
        let Self { size, layout, flip, bleed, offset, .. } = *self;
        Setup { size, layout, flip, bleed, offset, back: self.back.clone(), ..Setup::default() }
    }
}
