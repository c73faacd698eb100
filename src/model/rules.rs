//! Where the packs hold each system's figures. This is the only file of `model` that knows the coded systems.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::is_default;
use crate::systems::ThreeD6;
use crate::systems::field::figures as field;
use crate::systems::guild::figures as guild;
use crate::systems::nebula::figures as nebula;
use crate::systems::pantry::figures as pantry;
pub use crate::systems::pantry::figures::Monster;
use crate::systems::runic::figures as runic;

/// Every system's figures. A pack can change any of them under `rules:`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Rules {
    pub field: field::FieldRules,
    pub pantry: pantry::PantryRules,
    pub runic: runic::RunicRules,
    pub nebula: nebula::NebulaRules,
    pub guild: guild::GuildRules,
    /// The roll that `pantry` and `guild` share.
    pub three_d6: ThreeD6,
}

impl Rules {
    /// Figures that the rules cannot work with, each under its system's key.
    pub fn faults(&self) -> [(&'static str, Vec<String>); 6] {
        [
            ("field", self.field.faults()),
            ("pantry", self.pantry.faults()),
            ("runic", self.runic.faults()),
            ("nebula", self.nebula.faults()),
            ("guild", self.guild.faults()),
            ("three_d6", self.three_d6.faults()),
        ]
    }
}

/// A potion's figures in each system that needs some.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Recipes {
    #[serde(skip_serializing_if = "is_default")]
    pub pantry: Option<pantry::PantryRecipe>,
    #[serde(skip_serializing_if = "is_default")]
    pub runic: Option<runic::RunicRecipe>,
    #[serde(skip_serializing_if = "is_default")]
    pub nebula: Option<nebula::NebulaRecipe>,
    #[serde(skip_serializing_if = "is_default")]
    pub guild: Option<guild::GuildRecipe>,
}

impl Recipes {
    /// Figures that the rules cannot work with.
    pub fn faults(&self) -> Vec<String> {
        let faults = [
            self.pantry.as_ref().map(pantry::PantryRecipe::faults),
            self.runic.as_ref().map(runic::RunicRecipe::faults),
            self.nebula.as_ref().map(nebula::NebulaRecipe::faults),
            self.guild.as_ref().map(guild::GuildRecipe::faults),
        ];
        faults.into_iter().flatten().flatten().collect()
    }
}
