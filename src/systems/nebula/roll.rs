//! A d20 and a bonus against a DC.

use crate::model::text::number;
use crate::model::{Fraction, SeededRng};
use crate::systems::{D20, Outcome, Report};

/// One roll that is about to be made.
#[derive(Clone, Copy)]
pub struct Check {
    pub bonus: i32,
    pub dc: i32,
    /// Keep the better of two dice.
    pub advantage: bool,
}

impl Check {
    pub fn outcome(self, face: i32) -> Outcome {
        if face == D20.span().to {
            Outcome::CriticalSuccess
        } else if face == D20.span().from {
            Outcome::CriticalFailure
        } else if face + self.bonus >= self.dc {
            Outcome::Success
        } else {
            Outcome::Failure
        }
    }

    /// Each outcome's chance, best first.
    pub fn odds(self) -> Vec<(Outcome, Fraction)> {
        let chance = |outcome: Outcome| {
            faces(self.advantage).filter(|&(face, _)| self.outcome(face) == outcome).map(|(_, chance)| chance).sum()
        };
        Outcome::ALL.iter().map(|&outcome| (outcome, chance(outcome))).collect()
    }

    /// The chance of a success of either sort. Two dice need two decimals to be exact: "79.75%".
    pub fn percent(self) -> String {
        number(Outcome::success_in(self.odds()).value() * 100.0) + "%"
    }

    /// Rolls, and returns the face that counts.
    pub fn roll(self, report: &mut Report, rng: &mut SeededRng) -> i32 {
        let mut face = report.roll("Roll", D20, rng);
        if self.advantage {
            face = face.max(report.roll("Helper", D20, rng));
        }
        let total = face + self.bonus;
        let sign = if self.bonus < 0 { '−' } else { '+' };
        let sum = format!("{face} {sign} {} = {}", self.bonus.abs(), number(total.into()));
        report.step("Total", format!("{sum} against DC {}", self.dc));
        report.figure("dc", self.dc);
        report.figure("bonus", self.bonus);
        report.figure("total", total);
        face
    }

    /// Rolls, and settles the report on it.
    pub fn attempt(self, report: &mut Report, rng: &mut SeededRng) -> Outcome {
        let outcome = self.outcome(self.roll(report, rng));
        report.settle(outcome, self.odds());
        outcome
    }
}

/// Each face with the chance that it is the one that counts.
pub fn faces(advantage: bool) -> impl Iterator<Item = (i32, Fraction)> {
    let sides = u64::from(D20.sides());
    // Of all pairs of dice, 2n − 1 have n as the higher.
    let ways = move |face: u64| if advantage { 2 * face - 1 } else { sides };
    (1..=sides).map(move |face| (face as i32, Fraction::new(ways(face), sides * sides)))
}
