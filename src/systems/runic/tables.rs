//! The rules as tables.

use super::Runic;
use super::figures::{Familiarity, RunicRecipe};
use super::roll::Grade;
use crate::model::text::{capital, commas, count, number, sentence, signed};
use crate::model::{Grid, Potion};
use crate::systems::{chart_die, how_to_roll, keyed};

impl Runic<'_> {
    pub(super) fn rule_tables(&self) -> Vec<(String, Grid)> {
        let tables = [
            ("alchemicals", self.finds()),
            ("runes", self.runes()),
            ("ranks", self.ranks()),
            ("durations", self.durations()),
            ("rolls", self.rolls()),
            ("results", self.results()),
            ("identifying", self.identifying()),
            ("first-attempts", self.side_effects()),
            ("stock", self.stock()),
        ];
        keyed(tables)
    }

    fn finds(&self) -> Grid {
        let row = |(index, (potion, recipe)): (usize, (&Potion, &RunicRecipe))| {
            let price = number(self.rules.price(potion, recipe).get());
            let ranks = match recipe.extend {
                0 => recipe.rank.to_string(),
                extend => format!("{}+{extend}", recipe.rank),
            };
            let ranks = ranks + if recipe.scales { "*" } else { "" };
            [(index + 1).to_string(), potion.name.clone(), self.rules.rune_words(recipe), ranks, price]
        };
        let rows: Vec<[String; 5]> = self.alchemicals().enumerate().map(row).collect();
        let key =
            "A rank of 2+1 is two for strength and one for duration; * can be brewed weaker. Prices are for one dose.";
        let note = format!("{key} {}", how_to_roll(rows.len()));
        Grid::new("Alchemicals", [&chart_die(rows.len()).to_string(), "Alchemical", "Runes", "Rank", "Price"], rows)
            .note(note.trim_end())
    }

    fn runes(&self) -> Grid {
        let rows = self.rules.runes.iter().map(|(rune, lore)| {
            let fumble = if lore.accident == 0 { String::new() } else { signed(lore.accident) };
            [capital(rune.word()), lore.governs.clone(), commas(&lore.properties), fumble]
        });
        Grid::new("The runes", ["Rune", "Governs", "Borne by", "Fumble"], rows)
    }

    /// The first few steps of skill at which one can brew.
    fn steps(&self) -> impl Iterator<Item = u32> + use<> {
        (self.rules.first_runes.len().max(1) as u32..).take(5)
    }

    fn ranks(&self) -> Grid {
        let rows = self.steps().map(|ranks| {
            let hours = self.rules.hours.span();
            let [least, most] = [hours.from, hours.to].map(|hours| i64::from(hours) * i64::from(ranks));
            let cost = self.money(self.rules.rank_cost * ranks.into());
            [format!("{}%", self.rules.skill_at(ranks)), ranks.to_string(), cost, format!("{least}–{most}")]
        });
        Grid::new("Ranks", ["Skill", "Runes and ranks", "A dose", "Hours"], rows)
    }

    fn durations(&self) -> Grid {
        let rows = self.rules.durations.iter().enumerate().map(|(ranks, step)| {
            [
                ranks.to_string(),
                format!("{}{}", step.name, if step.rare { ", with a rare ingredient spent on skill" } else { "" }),
            ]
        });
        Grid::new("Duration", ["Ranks", "Lasts"], rows)
    }

    fn rolls(&self) -> Grid {
        let rows = (40..=120).step_by(10).map(|skill| {
            let [critical, special, success, fumble] = [Grade::Critical, Grade::Special, Grade::Success, Grade::Fumble]
                .map(|grade| self.rules.roll.band(skill, grade));
            [format!("{skill}%"), critical, special, success, fumble]
        });
        Grid::new("Reading the d100", ["Skill", "Critical", "Special", "Success", "Fumble"], rows)
            .note("Any other roll is a failure.")
    }

    fn results(&self) -> Grid {
        let rules = self.rules;
        let (full, damage) = (count(rules.doses.span().to, "dose"), self.money(rules.fumble.damage));
        let result = |grade: Grade| match grade {
            Grade::Critical => format!("{full} in half the time, or {} more ranks", rules.critical_ranks),
            Grade::Special => format!("{full}, or half the time"),
            Grade::Success => format!("{} doses in {} hours a rank", rules.doses, rules.hours),
            Grade::Failure => "time and stock are lost".to_owned(),
            Grade::Fumble => format!("as failure, and {} × {damage} of damage", rules.fumble.dice),
        };
        Grid::new("Results", ["Roll", "Result"], Grade::ALL.iter().map(|&grade| [capital(grade.word()), result(grade)]))
    }

    fn identifying(&self) -> Grid {
        let rows = self.rules.identify.iter().map(|(familiarity, &modifier)| {
            let case = match familiarity {
                Familiarity::Familiar => "familiar, or of a rune you know",
                Familiarity::Unfamiliar => "only heard of",
                Familiarity::Unknown => "rare, or wholly unknown",
            };
            [case.to_owned(), if modifier == 0 { "none".to_owned() } else { format!("{}%", signed(modifier)) }]
        });
        Grid::new("Identifying", ["It is", "Modifier"], rows)
    }

    fn side_effects(&self) -> Grid {
        let effects = &self.rules.first_attempt.side_effects;
        let rows = (1..).zip(effects).map(|(face, effect): (u32, _)| [face.to_string(), sentence(effect)]);
        Grid::new("Side effects of a first attempt", [&chart_die(effects.len()).to_string(), "Side effect"], rows)
            .note(how_to_roll(effects.len()))
    }

    fn stock(&self) -> Grid {
        let rows = self.rules.prices.iter().map(|(rarity, &price)| {
            let worth = if *rarity < self.rules.rare.rarity { "stock" } else { "a rare ingredient" };
            [capital(rarity.word()), self.money(price), worth.to_owned()]
        });
        Grid::new("What a find is worth", ["Find", "A measure", "Counts as"], rows)
    }
}
