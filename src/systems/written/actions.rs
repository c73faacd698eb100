//! The rolls that are not brews: foraging, harvesting, identifying and mixing.

use super::attempt::Verdict;
use super::figures::{Check, Foraging};
use super::{Request, Written};
use crate::language::Language;
use crate::model::text::{a, capital, count, normalise, sentence, spelled};
use crate::model::{Form, Lot, SeededRng};
use crate::problem::{Problem, Result};
use crate::systems::{Exchange, Report, haul_key, summed_odds};

impl Foraging {
    pub(super) fn difficulty_in(&self, biome: &str) -> i16 {
        self.terrain
            .iter()
            .find(|(name, _)| normalise(name) == normalise(biome))
            .map_or(self.difficulty, |(_, difficulty)| *difficulty)
    }

    /// How many finds a search makes that goes so well.
    pub(super) fn finds(&self, margin: i32) -> u32 {
        u32::try_from(margin).map_or(0, |margin| 1 + self.another_every.map_or(0, |every| margin / u32::from(every)))
    }
}

impl Written<'_> {
    /// The rules under `key`, or a refusal that names it.
    fn rules_for<'r, T>(&self, key: &str, rules: Option<&'r T>) -> Result<&'r T> {
        let problem = || Problem::new(format!("the system `{}` has no rules for {key}", self.name));
        Ok(rules.ok_or_else(|| problem().hint(format!("a pack can give it some under `{key}:`")))?)
    }

    fn check(&self) -> Result<&Check> {
        let problem = || Problem::new(format!("the system `{}` has no check to roll", self.name));
        Ok(self.rules.check.as_ref().ok_or_else(|| problem().hint("a pack can give it one under `check:`"))?)
    }

    pub(super) fn forage(&self, biome: &str, request: &Request, rng: &mut SeededRng) -> Result<Report> {
        let foraging = self.rules_for("foraging", self.rules.foraging.as_ref())?;
        let known = || self.packs.biomes.iter().map(|biome| &biome.name).chain(foraging.terrain.keys());
        let unknown = || Problem::unknown("biome", biome, known().map(String::as_str)).about("forage").usage();
        let biome = known().find(|name| normalise(name) == normalise(biome)).ok_or_else(unknown)?;
        let attempt = request.attempt(self.check()?, foraging.difficulty_in(biome))?;
        let mut report = Report::new("Foraging", Form::Herb);
        report.subtitle = format!("terrain: {biome}");
        foraging.skill.iter().for_each(|skill| report.step("Skill", skill));
        foraging.hours.iter().for_each(|hours| report.step("Time", self.duration(hours.get())));
        let finds = foraging.finds(attempt.roll(&mut report, rng));
        let margins = attempt.margins();
        let hauls: Vec<u32> = (foraging.finds(margins.from).max(1)..=foraging.finds(margins.to).max(1)).rev().collect();
        let floor = |haul: &u32| (haul - 1).cast_signed() * foraging.another_every.map_or(0, i32::from);
        let odds = attempt.odds(&hauls.iter().map(floor).collect::<Vec<i32>>());
        let key = |haul: u32| if haul == 0 { "nothing".to_owned() } else { haul_key(haul, "find") };
        report.settle(key(finds), hauls.into_iter().chain([0]).map(key).zip(odds));
        report.figure("biome", biome);
        report.figure("hours", foraging.hours);
        report.figure("finds", finds);
        report.text = match finds {
            0 => "The search turns up nothing.".to_owned(),
            finds => {
                let unit = Language::english().unit(finds.into(), self.unit());
                format!(
                    "{}: roll on the forage table, and take that many.",
                    capital(&format!("{} {unit}", spelled(finds, "").trim_end()))
                )
            }
        };
        Ok(report)
    }

    pub(super) fn harvest(&self, request: &Request, rng: &mut SeededRng) -> Result<Report> {
        let harvesting = self.rules_for("harvesting", self.rules.harvesting.as_ref())?;
        let attempt = request.attempt(self.check()?, harvesting.difficulty)?;
        let venom = request.potion.as_deref().map(|name| self.find_product(name)).transpose()?;
        let mut report = Report::new(venom.map_or("Harvesting venom", |venom| &venom.name), Form::Vial);
        report.subtitle = "taken from a dead or helpless creature".to_owned();
        harvesting.skill.iter().for_each(|skill| report.step("Skill", skill));
        if let Some(dice) = harvesting.minutes {
            let minutes = report.roll("Minutes", dice, rng);
            report.figure("minutes", minutes);
        }
        let verdict = attempt.settle(harvesting.exposed_by.map(|by| ("exposed", by)), &mut report, rng);
        report.text = match verdict {
            Verdict::Success => "The venom runs clean, and makes one dose.",
            Verdict::Failure => "Nothing fit to keep comes of it.",
            Verdict::Worse => "The knife slips. Nothing is kept, and the harvester takes the venom.",
        }
        .to_owned();
        report.figure("doses", u32::from(verdict == Verdict::Success));
        if let Some(venom) = venom {
            report.subject = self.ware(venom);
            let made = (verdict == Verdict::Success).then(|| Lot::new(report.subject.clone(), 1));
            report.exchange = Some(Exchange { made: Vec::from_iter(made), ..Exchange::default() });
        }
        Ok(report)
    }

    pub(super) fn identify(&self, sort: &str, request: &Request, rng: &mut SeededRng) -> Result<Report> {
        let tasks = self.rules_for("identifying", Some(&self.rules.identifying).filter(|tasks| !tasks.is_empty()))?;
        let unknown =
            || Problem::unknown("sort of thing", sort, tasks.keys().map(String::as_str)).about("identify").usage();
        let (sort, task) = tasks.iter().find(|(name, _)| normalise(name) == normalise(sort)).ok_or_else(unknown)?;
        let mut report = Report::new(format!("Identifying {}", a(sort)), Form::Kit);
        task.skill.iter().for_each(|skill| report.step("Skill", skill));
        report.text = match request.attempt(self.check()?, task.difficulty)?.settle(None, &mut report, rng) {
            Verdict::Success => "It is known for what it is: hand over its card.",
            _ => "It keeps its secret.",
        }
        .to_owned();
        Ok(report)
    }

    pub(super) fn mix(&self, rng: &mut SeededRng) -> Result<Report> {
        let mixing = self.rules_for("mixing", self.rules.mixing.as_ref())?;
        let spread = mixing.dice.spread().expect("loading refuses dice that cannot be counted");
        let mut report = Report::new("Mixing potions", Form::Flask);
        report.subtitle = format!("{} in one vessel, or in one stomach", count(2, "potion"));
        let total = report.roll("Roll", mixing.dice, rng);
        let row = mixing.rows.iter().find(|row| row.roll.contains(total)).expect("loading refuses rows with a gap");
        let key = |result: &str| normalise(result).replace(' ', "_");
        let odds = summed_odds(mixing.rows.iter().map(|row| (key(&row.result), spread.chance(row.roll))));
        report.settle(key(&row.result), odds);
        report.text = sentence(&row.text);
        report.subject.credit.clone_from(&self.rules.credit);
        Ok(report)
    }
}
