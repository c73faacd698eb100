//! The figures of the roll that `pantry` and `guild` share.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Roll 3d6 at or under effective skill.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ThreeD6 {
    /// This roll or less is a critical success at any skill.
    pub always_critical: i32,
    /// A success by this margin is critical too, on a roll of `highest_critical` or less.
    pub critical_margin: i32,
    pub highest_critical: i32,
    /// This roll or more fails at any skill, critically at `shaky_skill` or less.
    pub always_fails: i32,
    pub shaky_skill: i32,
    /// This roll or more is a critical failure at any skill.
    pub always_fumbles: i32,
    /// A roll this far over skill is a critical failure.
    pub fumble_margin: i32,
}

impl ThreeD6 {
    pub fn faults(&self) -> Vec<String> {
        let ordered = [self.always_critical, self.highest_critical, self.always_fails, self.always_fumbles].is_sorted();
        let fault = "always_critical, highest_critical, always_fails and always_fumbles must rise in that order";
        if ordered { Vec::new() } else { vec![fault.to_owned()] }
    }
}
