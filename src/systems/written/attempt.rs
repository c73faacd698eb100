//! One check, with its exact odds.

use super::figures::{Check, Succeeds};
use crate::language::Language;
use crate::model::text::signed;
use crate::model::{Fraction, SeededRng, Span};
use crate::systems::{Report, bonus_words};

/// Which of two throws counts, if there are two.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    Advantage,
    Disadvantage,
}

/// Someone's check against a difficulty.
#[derive(Debug, Clone, Copy)]
pub struct Attempt<'a> {
    pub check: &'a Check,
    /// The bonus, or the skill that is rolled under.
    pub score: i32,
    pub difficulty: i32,
    pub edge: Option<Edge>,
}

impl Check {
    /// The bonus or skill of someone trained.
    pub fn ordinary_score(&self) -> i32 {
        let Span { from, to } = self.dice.span();
        self.ordinary.map_or(if self.succeeds == Succeeds::Over { 0 } else { from.midpoint(to) }, i32::from)
    }

    /// An ordinary person's one throw.
    pub fn against(&self, difficulty: i16) -> Attempt<'_> {
        Attempt { check: self, score: self.ordinary_score(), difficulty: difficulty.into(), edge: None }
    }

    /// "DC 12", "difficulty 12", "skill −2".
    pub fn target(&self, difficulty: i32) -> String {
        self.target_in(Language::english(), difficulty)
    }

    pub fn target_in(&self, language: &Language, difficulty: i32) -> String {
        match (&self.term, self.succeeds) {
            (Some(term), _) => format!("{term} {difficulty}"),
            (None, Succeeds::Over) => say!(language, "check-difficulty", difficulty = difficulty),
            (None, Succeeds::Under) if difficulty == 0 => language.say("check-skill"),
            (None, Succeeds::Under) => format!("{} {}", language.say("check-skill"), signed(-difficulty)),
        }
    }

    /// "+3", or "12".
    pub fn score_words(&self, score: i32) -> String {
        match self.succeeds {
            Succeeds::Over => bonus_words(score),
            Succeeds::Under => score.to_string(),
        }
    }

    /// "bonus", or "skill".
    pub fn score_name(&self) -> &'static str {
        if self.succeeds == Succeeds::Over { "bonus" } else { "skill" }
    }
}

impl Attempt<'_> {
    /// By how much a total succeeds; below zero, it fails.
    pub fn margin(&self, total: i32) -> i32 {
        match self.check.succeeds {
            Succeeds::Over => total + self.score - self.difficulty,
            Succeeds::Under => self.score - self.difficulty - total,
        }
    }

    /// The worst and the best margin that the dice can give.
    pub fn margins(&self) -> Span {
        let Span { from, to } = self.check.dice.span();
        let ends = [self.margin(from), self.margin(to)];
        Span { from: ends[0].min(ends[1]), to: ends[0].max(ends[1]) }
    }

    /// The chance of each band of margins: from the first of these falling `floors` up, then from each to the one
    /// before it, and at last below them all.
    pub fn odds(&self, floors: &[i32]) -> Vec<Fraction> {
        let spread = self.check.dice.spread().expect("loading refuses dice that cannot be counted");
        let all = self.check.dice.span();
        let at_least = |margin: i32| {
            let once = spread.chance(match self.check.succeeds {
                Succeeds::Over => Span { from: margin + self.difficulty - self.score, to: all.to },
                Succeeds::Under => Span { from: all.from, to: self.score - self.difficulty - margin },
            });
            match self.edge {
                None => once,
                Some(Edge::Advantage) => (once.complement() * once.complement()).complement(),
                Some(Edge::Disadvantage) => once * once,
            }
        };
        let mut better = Fraction::NEVER;
        let band = |reached: Fraction| (std::mem::replace(&mut better, reached) + reached.complement()).complement();
        floors.iter().map(|&floor| at_least(floor)).chain([Fraction::ALWAYS]).map(band).collect()
    }

    /// Throws the dice, shows the working, and returns the margin.
    pub fn roll(&self, report: &mut Report, rng: &mut SeededRng) -> i32 {
        let Self { check, score, difficulty, edge } = *self;
        let needed = match check.succeeds {
            Succeeds::Over => format!("{} or more", difficulty - score),
            Succeeds::Under => format!("{} or less", score - difficulty),
        };
        let score_words = format!("{} {}", check.score_name(), check.score_words(score));
        report.step(
            "Check",
            format!("{}, {score_words}: {} on {}", check.target(difficulty), needed.replace('-', "−"), check.dice),
        );
        let first = self.margin(report.roll("Roll", check.dice, rng));
        let margin = match edge {
            None => first,
            Some(Edge::Advantage) => first.max(self.margin(report.roll("Advantage", check.dice, rng))),
            Some(Edge::Disadvantage) => first.min(self.margin(report.roll("Disadvantage", check.dice, rng))),
        };
        report.step("Margin", signed(margin));
        report.figure("difficulty", difficulty);
        report.figure(check.score_name(), score);
        report.figure("margin", margin);
        margin
    }

    /// Rolls, and settles the report as a success, a failure, or the `worse` outcome of failing by so much or more.
    pub fn settle(&self, worse: Option<(&str, u16)>, report: &mut Report, rng: &mut SeededRng) -> Verdict {
        let floors: Vec<i32> = [0].into_iter().chain(worse.map(|(_, by)| 1 - i32::from(by))).collect();
        let outcomes: Vec<&str> = ["success", "failure"].into_iter().chain(worse.map(|(name, _)| name)).collect();
        let margin = self.roll(report, rng);
        let band = floors.iter().take_while(|&&floor| margin < floor).count();
        report.settle(outcomes[band], outcomes.iter().copied().zip(self.odds(&floors)));
        [Verdict::Success, Verdict::Failure, Verdict::Worse][band]
    }
}

/// How a check went.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Success,
    Failure,
    /// A failure that does harm.
    Worse,
}
