//! What a critical failure does.

use serde_json::json;

use super::Guild;
use super::figures::Timing;
use crate::model::text::sentence;
use crate::model::{Dice, Form, Fraction, SeededRng, Span};
use crate::systems::{Report, THREE_D6, three_d6_spread};

/// The exact chance of a total within `span` on 3d6.
pub fn chance_of(span: Span) -> Fraction {
    three_d6_spread().chance(span)
}

impl Guild<'_> {
    /// The chance that a mishap strikes at this time.
    pub(super) fn timing_odds(&self, when: Timing) -> Fraction {
        self.rules.mishaps.iter().filter(|mishap| mishap.when == when).map(|mishap| chance_of(mishap.roll)).sum()
    }

    /// Rolls on the table, and tells the report what happens. Loading has checked that each total has a row.
    pub(super) fn mishap(&self, report: &mut Report, rng: &mut SeededRng) -> Option<Timing> {
        let roll = report.roll("Mishap", THREE_D6, rng);
        let mishap = self.rules.mishaps.iter().find(|mishap| mishap.roll.contains(roll))?;
        report.step("Row", format!("{}: strikes {}", mishap.roll, mishap.when));
        let opening = match mishap.when {
            Timing::Now => "The mishap strikes at once.",
            Timing::Later => "The elixir looks sound, and strikes when it is used.",
        };
        let mut text = format!("{opening} {}", sentence(&mishap.text));
        let reversed = mishap.reversible.then(|| report.roll("Even reverses", Dice::new(1, 6), rng) % 2 == 0);
        if let Some(reversed) = reversed {
            text += if reversed { " This time it is the reverse." } else { " This time it is the effect itself." };
        }
        let damage = mishap.damage.map(|dice| report.roll("Damage", dice, rng).max(0));
        if let Some(damage) = damage {
            text += &format!(" The dice come to {damage}.");
        }
        report.text = text;
        let row =
            json!({"roll": roll, "when": mishap.when, "what": mishap.text, "reversed": reversed, "damage": damage});
        report.figure("mishap", row);
        Some(mishap.when)
    }

    /// A mishap by itself, for a brew that was rolled at the table.
    pub(super) fn lone_mishap(&self, rng: &mut SeededRng) -> Report {
        let mut report = Report::new("A mishap", Form::Bomb);
        report.subtitle = "after a critical failure".to_owned();
        if let Some(when) = self.mishap(&mut report, rng) {
            report.settle(when, Timing::ALL.iter().map(|&when| (when, self.timing_odds(when))));
        }
        report
    }
}
