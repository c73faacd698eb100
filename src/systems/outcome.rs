//! The four outcomes that most systems share.

use indexmap::IndexMap;

use crate::model::{Dice, Fraction};

pub const D20: Dice = Dice::new(1, 20);

keywords! {
    /// How a roll went.
    Outcome {
        CriticalSuccess = "critical_success", Success = "success",
        Failure = "failure", CriticalFailure = "critical_failure",
    }
}

impl Outcome {
    pub fn succeeded(self) -> bool {
        matches!(self, Self::CriticalSuccess | Self::Success)
    }

    /// The chance of a success, critical or not, among these odds.
    pub fn success_in(odds: impl IntoIterator<Item = (Self, Fraction)>) -> Fraction {
        odds.into_iter().filter(|(outcome, _)| outcome.succeeded()).map(|(_, chance)| chance).sum()
    }

    /// The outcomes as a chart's legend words them.
    pub fn legend() -> Vec<String> {
        Self::ALL.iter().map(|outcome| outcome.word().replace('_', " ")).collect()
    }
}

/// The key of the outcome of finding so many: `2_flasks`.
pub fn haul_key(amount: u32, unit: &str) -> String {
    crate::model::text::count(amount, unit).replace(' ', "_")
}

/// The odds with each outcome once, in the order first met.
pub fn summed_odds(odds: impl IntoIterator<Item = (String, Fraction)>) -> IndexMap<String, Fraction> {
    let mut sums = IndexMap::new();
    for (outcome, chance) in odds {
        let sum = sums.entry(outcome).or_insert(Fraction::NEVER);
        *sum = *sum + chance;
    }
    sums
}
