//! The rolls that are not brews, and the question of what can be made.

use super::figures::{Familiarity, RunicRecipe};
use super::recipe::named;
use super::roll::Grade;
use super::{Request, Runic};
use crate::model::text::{capital, count, list, signed, spelled};
use crate::model::{Form, Fraction, Grid, Lot, Money, Potion, SeededRng, Sort};
use crate::problem::Problem;
use crate::systems::value_brewing::{ValueBrewing, gathered};
use crate::systems::{Report, Ruleset, chart_die};

impl Runic<'_> {
    /// Shows what a skill allows with so many rare ingredients.
    pub(super) fn show_limits(&self, report: &mut Report, skill: u32, rare: u8) {
        let (ranks, runes) = (self.rules.ranks_at(skill), self.rules.runes_at(skill));
        report.step("Skill", format!("{skill}%: {}, {}", count(runes, "rune"), count(ranks, "rank")));
        if rare > 0 {
            let bonus = u32::from(rare) * u32::from(self.rules.rare.bonus);
            report.step("Rare", format!("{}: +{bonus}%, +{}", count(rare, "ingredient"), count(rare, "rank")));
        }
        report.figure("max_rank", ranks + u32::from(rare));
        report.figure("runes_known", runes);
    }

    /// The skill with the GM's modifier, which the working shows.
    pub(super) fn modified(&self, report: &mut Report, skill: u32, modifier: i16) -> i32 {
        if modifier != 0 {
            report.step("Modifier", format!("{}%", signed(modifier)));
        }
        skill as i32 + i32::from(modifier)
    }

    /// What all is worth that could be stock for one recipe or another.
    pub(super) fn ordinary_stock(&self, lots: &[Lot]) -> Money {
        lots.iter().filter(|lot| lot.thing.sort != Sort::Potion && !self.is_rare(&lot.thing)).map(Lot::value).sum()
    }

    pub(super) fn identify(
        &self,
        request: &Request,
        skill: u32,
        familiarity: Familiarity,
        potion: Option<&Potion>,
        rng: &mut SeededRng,
    ) -> Result<Report, Problem> {
        self.check_alchemist(request, skill)?;
        let recipe = potion.and_then(|potion| potion.systems.runic.as_ref());
        let known = recipe.and_then(|recipe| recipe.all_runes().find(|rune| request.runes.contains(rune)));
        let familiarity = known.map_or(familiarity, |_| Familiarity::Familiar);
        let mut report = Report::new("Identifying", Form::Vial);
        report.subtitle = "one turn's study".to_owned();
        let penalty = self.rules.identify.get(&familiarity).copied().unwrap_or(0);
        report.step("Skill", format!("{skill}%"));
        let reason = known.map(|rune| format!(", knowing {}", capital(rune.word()))).unwrap_or_default();
        report.step(&capital(familiarity.word()), format!("{}%{reason}", signed(penalty)));
        let skill = self.modified(&mut report, skill, request.modifier) + i32::from(penalty);
        let grade = self.rules.roll.attempt(&mut report, skill, rng);
        report.figure("identified", grade.succeeded());
        report.text = match (grade, potion) {
            (Grade::Fumble, _) => "The alchemist is quite sure, and wrong. Name something else.".to_owned(),
            (Grade::Failure, _) => "The alchemist cannot say what it is.".to_owned(),
            (_, Some(potion)) => {
                report.subject = self.potion(potion);
                format!("It is {}.", potion.name)
            }
            (_, None) => "The alchemist knows what it is and what it does.".to_owned(),
        };
        Ok(report)
    }

    pub(super) fn gather(&self, skill: u32, modifier: i16, rng: &mut SeededRng) -> Report {
        let mut report = Report::new("Gathering", Form::Herb);
        report.subtitle = format!("a search of {}", self.rules.gathering.time);
        report.step("Skill", format!("{skill}%"));
        let skill = self.modified(&mut report, skill, modifier);
        let measures = self.haul(self.rules.roll.attempt(&mut report, skill, rng));
        gathered(&mut report, measures);
        report
    }

    /// A roll on the table of alchemicals.
    pub(super) fn find(&self, rng: &mut SeededRng) -> Result<Report, Problem> {
        let potions = self.potions();
        let mut report = Report::new("A find", Form::Flask);
        let face = report.roll("Roll", chart_die(potions.len()), rng);
        let potion = potions.get(face as usize - 1).ok_or_else(|| {
            Problem::new("there are no alchemicals to find").hint("give a potion `systems: {runic: {rank: 1}}`")
        })?;
        let each = Fraction::new(1, potions.len() as u64);
        report.settle(&potion.name, potions.iter().map(|potion| (&potion.name, each)));
        report.subject = self.potion(potion);
        report.title.clone_from(&potion.name);
        report.subtitle = report.subject.subtitle.clone().unwrap_or_default();
        report.text = potion.effect.clone().unwrap_or_default();
        report.figure("price", report.subject.price());
        Ok(report)
    }

    /// What an alchemist can make, what a pantry can, or both.
    pub(super) fn recipes_in_reach(
        &self,
        request: &Request,
        skill: Option<u32>,
        pantry: Option<&[Lot]>,
    ) -> Result<Report, Problem> {
        let mut report = Report::new("What can be made", Form::Kit);
        if let Some(skill) = skill {
            self.check_alchemist(request, skill)?;
            self.show_limits(&mut report, skill, request.rare);
        }
        if let Some(lots) = pantry {
            report.step("Stock", self.money(self.ordinary_stock(lots)));
            report.step("Rare ingredients", self.rare_units(lots).to_string());
        }
        let within_reach =
            |recipe: &RunicRecipe| skill.is_none_or(|skill| self.check_reach(request, skill, recipe).is_ok());
        let options: Vec<(&Potion, &RunicRecipe, Option<u32>)> = self
            .alchemicals()
            .map(|(potion, recipe)| (potion, recipe, pantry.map(|lots| self.doses_from(lots, potion))))
            .filter(|(_, recipe, doses)| within_reach(recipe) && *doses != Some(0))
            .collect();
        report.figure("brewable", options.iter().map(|(potion, ..)| &potion.name).collect::<Vec<_>>());
        report.text = self.reach_summary(options.len() as u32, skill, pantry);
        let rows = options.iter().map(|(potion, recipe, doses)| {
            let last = doses.map_or_else(|| self.rules.duration(recipe), |doses| doses.to_string());
            let (skill, cost) = (format!("{}%", self.rules.skill_for(recipe)), self.money(self.dose_cost(potion)));
            [potion.name.clone(), self.rules.rune_words(recipe), skill, cost, last]
        });
        let columns = ["Alchemical", "Runes", "Skill", "A dose", if pantry.is_some() { "Doses" } else { "Lasts" }];
        let note = if pantry.is_some() { "Each row spends the whole pantry on one recipe." } else { "" };
        report.tables.extend((!options.is_empty()).then(|| Grid::new("Within reach", columns, rows).note(note)));
        Ok(report)
    }

    fn reach_summary(&self, options: u32, skill: Option<u32>, pantry: Option<&[Lot]>) -> String {
        let first = self.rules.skill_at(self.rules.first_runes.len() as u32);
        if skill.is_some_and(|skill| skill < first) {
            let runes = list(named(&self.rules.first_runes), "and");
            return format!("Nothing yet: every brew needs {runes}, and so {first}%.");
        }
        let source = if pantry.is_some() { "from this pantry" } else { "at this skill" };
        let given = if options > 0 { ", given the runes" } else { "" };
        format!("{} can be made {source}{given}.", capital(&spelled(options, "alchemical")))
    }
}
