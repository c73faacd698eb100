//! The 3d6 roll that `pantry` and `guild` share.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Outcome, Report, failed};
use crate::model::{Chart, Dice, Fraction, SeededRng, Spread};

pub const THREE_D6: Dice = Dice::new(3, 6);

/// The exact odds of each total on 3d6.
pub fn three_d6_spread() -> Spread {
    THREE_D6.spread().expect("216 throws can be counted")
}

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
        failed([(
            ordered,
            "always_critical, highest_critical, always_fails and always_fumbles must rise in that order",
        )])
    }

    pub fn outcome(&self, skill: i32, roll: i32) -> Outcome {
        let margin = skill.saturating_sub(roll);
        if roll <= self.always_critical || (roll <= self.highest_critical && margin >= self.critical_margin) {
            Outcome::CriticalSuccess
        } else if roll >= self.always_fumbles
            || (roll >= self.always_fails && skill <= self.shaky_skill)
            || margin.saturating_neg() >= self.fumble_margin
        {
            Outcome::CriticalFailure
        } else if roll >= self.always_fails || margin < 0 {
            Outcome::Failure
        } else {
            Outcome::Success
        }
    }

    /// Each outcome's chance at this skill, best first.
    pub fn odds(&self, skill: i32) -> Vec<(Outcome, Fraction)> {
        let totals: Vec<(i32, Fraction)> = three_d6_spread().totals().collect();
        let chance = |outcome: Outcome| {
            totals.iter().filter(|(roll, _)| self.outcome(skill, *roll) == outcome).map(|(_, chance)| *chance).sum()
        };
        Outcome::ALL.iter().map(|&outcome| (outcome, chance(outcome))).collect()
    }

    /// Rolls against `skill` and settles the report on it. Returns the outcome and the margin.
    pub fn attempt(&self, report: &mut Report, skill: i32, rng: &mut SeededRng) -> (Outcome, i32) {
        let roll = report.roll("Roll", THREE_D6, rng);
        let outcome = self.outcome(skill, roll);
        report.settle(outcome, self.odds(skill));
        (outcome, skill.saturating_sub(roll))
    }

    /// The odds at each of these effective skills.
    pub fn chart(&self, title: &str, note: &str, skills: impl Iterator<Item = i32>) -> Chart {
        let bar = |skill: i32| (skill.to_string(), self.odds(skill).into_iter().map(|(_, chance)| chance).collect());
        Chart {
            title: title.to_owned(),
            note: note.to_owned(),
            axis: "skill".to_owned(),
            outcomes: Outcome::legend(),
            bars: skills.map(bar).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Outcome::*;
    use super::*;

    #[test]
    fn each_boundary_of_the_3d6_roll_holds() {
        let rules = &crate::load::builtin().rules.three_d6;
        let cases = [
            (1, 4, CriticalSuccess),
            (14, 5, Success),
            (15, 5, CriticalSuccess),
            (15, 6, Success),
            (16, 6, CriticalSuccess),
            (20, 7, Success),
            (12, 12, Success),
            (12, 13, Failure),
            (15, 17, CriticalFailure),
            (16, 17, Failure),
            (20, 17, Failure),
            (20, 18, CriticalFailure),
            (5, 14, Failure),
            (5, 15, CriticalFailure),
        ];
        for (skill, roll, outcome) in cases {
            assert_eq!(rules.outcome(skill, roll), outcome, "{roll} against {skill}");
        }
        assert_eq!(rules.odds(10)[1].1, Fraction::new(104, 216));
    }
}
