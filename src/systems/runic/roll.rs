//! The d100 roll and its five grades.

use super::figures::PercentileRoll;
use crate::model::{Dice, Fraction, SeededRng, Span};
use crate::systems::Report;

pub const D100: Dice = Dice::new(1, 100);

keywords! {
    /// How a d100 roll went, best first.
    Grade { Critical = "critical", Special = "special", Success = "success", Failure = "failure", Fumble = "fumble" }
}

impl Grade {
    pub fn succeeded(self) -> bool {
        self <= Self::Success
    }
}

impl PercentileRoll {
    pub(super) fn grade(&self, skill: i32, roll: i32) -> Grade {
        let share = |whole: i32, divisor: u8| (f64::from(whole) / f64::from(divisor)).round() as i32;
        let highest = skill.max(self.always_succeeds.into()).min(i32::from(self.always_fails) - 1);
        if roll > 100 - share(100 - highest, self.fumble_divisor).max(1) {
            Grade::Fumble
        } else if roll > highest {
            Grade::Failure
        } else if roll <= share(skill, self.critical_divisor) {
            Grade::Critical
        } else if roll <= share(skill, self.special_divisor) {
            Grade::Special
        } else {
            Grade::Success
        }
    }

    fn rolls(&self, skill: i32, grade: Grade) -> impl Iterator<Item = i32> {
        (1..=100).filter(move |&roll| self.grade(skill, roll) == grade)
    }

    /// The rolls that give a grade, as a table prints them.
    pub(super) fn band(&self, skill: i32, grade: Grade) -> String {
        match (self.rolls(skill, grade).next(), self.rolls(skill, grade).last()) {
            (Some(from), Some(to)) => Span { from, to }.to_string(),
            _ => "none".to_owned(),
        }
    }

    pub(super) fn odds(&self, skill: i32) -> Vec<(Grade, Fraction)> {
        Grade::ALL.iter().map(|&grade| (grade, Fraction::new(self.rolls(skill, grade).count() as u64, 100))).collect()
    }

    /// Rolls against `skill` and settles the report on it.
    pub(super) fn attempt(&self, report: &mut Report, skill: i32, rng: &mut SeededRng) -> Grade {
        let grade = self.grade(skill, report.roll("Roll", D100, rng));
        report.step("Against", format!("{skill}%: {grade} on {}", self.band(skill, grade)));
        report.figure("effective_skill", skill);
        report.settle(grade, self.odds(skill));
        grade
    }
}
