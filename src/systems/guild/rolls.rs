//! A brew, a search, and the question of what a pantry can make.

use super::figures::GuildRecipe;
use super::{Guild, Request, formula_name};
use crate::model::text::{capital, commas, count, signed, spelled};
use crate::model::{Form, Grid, Lot, Money, Potion, SeededRng};
use crate::problem::Problem;
use crate::systems::value_brewing::{ValueBrewing, gathered, held, pay, quantities, suited};
use crate::systems::{Outcome, Report, Ruleset};

impl Guild<'_> {
    fn levels(&self, request: &Request, recipe: &GuildRecipe) -> u8 {
        self.rules.methods.levels(request.points, request.easy, recipe)
    }

    fn is_expert(&self, request: &Request, recipe: &GuildRecipe) -> bool {
        request.expert || self.levels(request, recipe) > 0
    }

    /// Refuses an elixir as an easy method, and a brew that lacks its formula or its materials.
    pub(super) fn check(
        &self,
        request: &Request,
        potion: Option<&Potion>,
        recipe: &GuildRecipe,
        pantry: Option<&[Lot]>,
    ) -> Result<(), Problem> {
        if let Some(potion) = potion.filter(|_| request.easy) {
            return Err(Problem::new(format!("{} is an elixir, and every elixir is a standard method", potion.name))
                .hint("leave out `--easy`, which is for the lesser knacks of the trade"));
        }
        if request.from_memory && !self.is_expert(request, recipe) {
            let cost = count(self.rules.expertise.cost(recipe, request.qualified), "point");
            let method = if self.rules.methods.limit(recipe) > 0 { " or `--points 1`" } else { "" };
            return Err(Problem::new("only an expert can brew without the written formula")
                .hint(format!("add `--expert`{method}; bought outright, this expertise costs {cost}")));
        }
        // An elixir with no name has no properties, so only what would do for any elixir counts.
        let at_hand = pantry.map(|lots| self.materials(lots, potion.unwrap_or(&Potion::default())));
        let needed = self.rules.materials(recipe);
        match at_hand.filter(|at_hand| *at_hand < needed) {
            Some(at_hand) => Err(Problem::new(format!("a dose needs {} of materials", self.money(needed)))
                .hint(format!("what suits it in the pantry comes to {}", self.money(at_hand)))),
            None => Ok(()),
        }
    }

    pub(super) fn brew(
        &self,
        request: &Request,
        skill: u8,
        potion: Option<&Potion>,
        recipe: &GuildRecipe,
        pantry: Option<&[Lot]>,
        rng: &mut SeededRng,
    ) -> Report {
        let nameless = if request.easy { "A lesser preparation" } else { "An elixir" };
        let mut report = Report::new(potion.map_or(nameless, |potion| &potion.name), Form::Bottle);
        report.subtitle = recipe.labour();
        if let Some(potion) = potion {
            report.subject = self.potion(potion);
        }
        let level = self.method(&mut report, request, skill, recipe);
        if recipe.penalty > 0 {
            report.step("Penalty", signed(recipe.modifier()));
        }
        let outcome = self.attempt(&mut report, level + recipe.modifier(), request.modifier, rng).0;
        let materials = self.rules.materials(recipe);
        if let Some(lots) = pantry {
            let nameless = Potion::default();
            let suited = suited(lots, |at| self.fit(&lots[at].thing, potion.unwrap_or(&nameless)));
            report.uses(pay(&suited, &quantities(lots), materials).0);
            report.makes(outcome.succeeded().into(), None);
        }
        let spent = format!("{} and {} of materials", count(recipe.weeks, "week"), self.money(materials));
        match outcome {
            Outcome::CriticalSuccess => report.text = format!("One dose for {spent}, and fit to show the wardens."),
            Outcome::Success => report.text = format!("One sound dose, for {spent}."),
            Outcome::Failure => report.text = format!("It goes down the drain, and with it {spent}."),
            Outcome::CriticalFailure => drop(self.mishap(&mut report, rng)),
        }
        self.expertise(&mut report, request, skill, recipe);
        report.figure("weeks", recipe.weeks);
        report.figure("cost", materials);
        report
    }

    /// Shows the method's level, and returns it.
    fn method(&self, report: &mut Report, request: &Request, skill: u8, recipe: &GuildRecipe) -> i32 {
        let (methods, levels) = (&self.rules.methods, self.levels(request, recipe));
        let level = i32::from(skill) + i32::from(levels);
        report.step("Alchemy", skill.to_string());
        if request.points > 0.0 {
            let spent = methods.cost(levels, request.easy);
            let spare = match request.points - spent {
                0.0 => String::new(),
                spare if levels == methods.limit(recipe) => format!("; {} past the limit", count(spare, "point")),
                spare => format!("; {} towards the next", count(spare, "point")),
            };
            let label = if request.easy { "Easy method" } else { "Method" };
            report.step(label, format!("{} for {}: level {level}{spare}", signed(levels), count(spent, "point")));
        }
        report.figure("method_level", level);
        level
    }

    fn expertise(&self, report: &mut Report, request: &Request, skill: u8, recipe: &GuildRecipe) {
        let expertise = &self.rules.expertise;
        let cost = expertise.cost(recipe, request.qualified);
        let parts = expertise.parts(recipe, request.qualified).into_iter().filter(|(points, _)| *points > 0);
        let parts = commas(parts.map(|(points, reason)| format!("{points} for {reason}")));
        let parts = if parts.is_empty() { "the least" } else { &parts };
        report.step("Expertise", format!("{}: {parts}", count(cost, "point")));
        report.figure("expertise_cost", cost);
        let by_method = self.rules.methods.cost(1, request.easy);
        if !self.is_expert(request, recipe) && self.rules.methods.limit(recipe) > 0 && by_method < cost.into() {
            report.step("Cheaper", format!("{} in the method also makes an expert", count(by_method, "point")));
        }
        let (owed, reason) = match request.mastered {
            _ if request.expert => (0, "nothing, being expert already".to_owned()),
            _ if self.is_expert(request, recipe) => (0, "nothing, as it comes with the method".to_owned()),
            Some(taken) if taken < skill => (0, format!("nothing, with {} of {skill} free places left", skill - taken)),
            Some(_) => (cost, "all of it, with no free place left".to_owned()),
            None => return,
        };
        report.step("Owed", reason);
        report.figure("expertise_owed", owed);
    }

    /// Rolls against a level and the GM's modifier. Returns the outcome and the margin.
    fn attempt(&self, report: &mut Report, level: i32, modifier: i8, rng: &mut SeededRng) -> (Outcome, i32) {
        if modifier != 0 {
            report.step("Modifier", signed(modifier));
        }
        let skill = level + i32::from(modifier);
        report.step("Effective skill", skill.to_string());
        report.figure("effective_skill", skill);
        self.packs.rules.three_d6.attempt(report, skill, rng)
    }

    pub(super) fn gather(&self, skill: u8, modifier: i8, rng: &mut SeededRng) -> Report {
        let mut report = Report::new("Gathering", Form::Herb);
        report.subtitle = format!("a search of {}", self.rules.gathering.time);
        report.step("Naturalist", skill.to_string());
        let (outcome, margin) = self.attempt(&mut report, skill.into(), modifier, rng);
        report.step("Margin", signed(margin));
        gathered(&mut report, self.haul(outcome, margin));
        report
    }

    pub(super) fn elixirs_in_stock(&self, lots: &[Lot]) -> Report {
        let mut report = Report::new("What can be made", Form::Kit);
        let options: Vec<_> = self.elixirs.iter().filter(|(potion, _)| self.doses_from(lots, potion) > 0).collect();
        report.step("Pantry", self.money(lots.iter().map(Lot::value).sum::<Money>()));
        report.figure("brewable", options.iter().map(|(potion, _)| &potion.name).collect::<Vec<_>>());
        report.text = format!("{} can be made from this pantry.", capital(&spelled(options.len() as u32, "elixir")));
        let rows = options.iter().map(|(potion, recipe)| {
            let formula = if held(lots, &formula_name(potion)) > 0 { "at hand" } else { "" };
            let (cost, doses) = (self.money(self.dose_cost(potion)), self.doses_from(lots, potion));
            [potion.name.clone(), recipe.labour(), cost, doses.to_string(), formula.to_owned()]
        });
        let table = Grid::new("Within reach", ["Elixir", "Takes", "A dose", "Doses", "Formula"], rows)
            .note("Each row spends the whole pantry on one elixir. Only an expert can do without the formula.");
        report.tables.extend((!options.is_empty()).then_some(table));
        report
    }
}
