//! Places, and the details that dress them.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::text::capital;
use super::{BiomeId, Kind, Season, SiteId, System, is_default};

/// A sort of country. Only `name` is required.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Biome {
    /// The word for `--biome`.
    pub name: String,
    /// The heading of its forage table, such as `Deep Caves`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: Option<String>,
    /// A sentence or two that set the scene.
    #[serde(default, skip_serializing_if = "is_default")]
    pub description: Option<String>,
    /// What the place is like. These decide which words can name its ingredients.
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Vec<Trait>,
    /// How common each kind is here. A kind that is left out does not live here, unless all are.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kinds: IndexMap<Kind, u32>,
    /// How safe and how strange it is, by which some systems price what is found here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub area: Option<Area>,
    /// Titles for its dungeons.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sites: Vec<String>,
    /// Its counterpart among the stars, for a game that is played in space.
    #[serde(default, rename = "nebula", skip_serializing_if = "is_default")]
    pub sky: Option<Sky>,
}

impl Biome {
    pub fn id(&self) -> BiomeId {
        BiomeId::new(&self.name)
    }

    /// What it is called in a game that is played on land.
    pub fn region(&self) -> Region<'_> {
        let title = self.title.clone().unwrap_or_else(|| capital(&self.name));
        Region { title, description: self.description.as_deref(), sites: &self.sites }
    }
}

/// A biome as one system's sheets present it.
#[derive(Debug, Clone, PartialEq)]
pub struct Region<'a> {
    pub title: String,
    pub description: Option<&'a str>,
    /// Titles for its dungeons.
    pub sites: &'a [String],
}

/// The stretch of sky in which a biome's gases are gathered.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Sky {
    pub title: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub description: Option<String>,
    /// Titles for the wrecks that drift in it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wrecks: Vec<String>,
}

keywords! {
    /// What a biome is like.
    Trait {
        Cold = "cold", Hot = "hot", Wet = "wet", Dry = "dry", Dark = "dark", Sunny = "sunny", Rocky = "rocky",
        Wooded = "wooded", Grassy = "grassy", Salt = "salt", High = "high", Haunted = "haunted", Built = "built",
        Fiery = "fiery",
    }
}

keywords! {
    /// How safe and how strange a biome is.
    Area { Mundane = "mundane", Ordinary = "ordinary", Dangerous = "dangerous", Magical = "magical" }
}

/// A line of scenery: a container, a hiding place, a catch, a trouble or a day's weather.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Detail {
    /// The line itself.
    #[serde(alias = "text")]
    pub name: String,
    /// Where it belongs; anywhere if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub biomes: Vec<BiomeId>,
    /// When it belongs; all year if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seasons: Vec<Season>,
    /// The systems that it suits; all that are played on land if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub systems: Vec<System>,
    /// The sites at which it is used too. Under `--site`, any other line is left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sites: Vec<SiteId>,
    /// Whether it suits every site.
    #[serde(default, skip_serializing_if = "is_default")]
    pub any_site: bool,
}
