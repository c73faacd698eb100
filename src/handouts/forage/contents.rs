//! What a forage table and its journey hold.

use serde::{Deserialize, Serialize};

use crate::model::text::normalise;
use crate::model::{Dice, Facts, Grid, Season, Span, Thing, Trait, is_default};

/// A table to forage on, and perhaps a journey already rolled on it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Forage {
    pub title: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub season: Option<Season>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub scene: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub landscape: Option<Landscape>,
    /// What to roll, and what it yields.
    #[serde(default)]
    pub rule: String,
    pub die: Dice,
    pub rows: Vec<ForageRow>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Facts,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tables: Vec<Grid>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub days: Vec<Day>,
}

impl Forage {
    /// What a search brings back, in its quantity.
    pub fn haul(&self, outing: &Outing) -> Option<Thing> {
        let name = outing.find.as_ref()?;
        let listed = self.rows.iter().find(|row| row.finds(name)).and_then(|row| row.find.clone());
        Some(Thing { quantity: Some(outing.quantity.max(1)), ..listed.unwrap_or_else(|| Thing::named(name)) })
    }
}

/// What decides the drawing at the head of a table.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Landscape {
    pub biome: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Vec<Trait>,
    /// Whether it is drawn as a nebula.
    #[serde(default, skip_serializing_if = "is_default")]
    pub space: bool,
}

/// Some totals of the die, and either the find or the trouble that they bring.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ForageRow {
    pub roll: Span,
    #[serde(default, skip_serializing_if = "is_default")]
    pub find: Option<Thing>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub trouble: Option<String>,
}

impl ForageRow {
    pub fn finds(&self, name: &str) -> bool {
        self.find.as_ref().is_some_and(|find| normalise(&find.name) == normalise(name))
    }
}

/// One day of a journey.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Day {
    pub weather: String,
    pub searches: Vec<Outing>,
}

/// One search: a find, a trouble, or nothing.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outing {
    /// The skill roll, such as `9 against INT 12`.
    pub check: String,
    /// What the table's die showed, by which the find follows an edit of its row.
    #[serde(skip_serializing_if = "is_default")]
    pub total: Option<i32>,
    /// The name of a find on the table.
    #[serde(skip_serializing_if = "is_default")]
    pub find: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub quantity: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub trouble: Option<String>,
}
