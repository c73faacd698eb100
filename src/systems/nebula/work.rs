//! The four kinds of work, gathering, and accidents.

use super::figures::Work;
use super::roll::{Check, faces};
use super::{Nebula, Recipe, Request};
use crate::model::text::{capital, count, sentence, signed, spelled};
use crate::model::{Dice, Form, Lot, SeededRng};
use crate::problem::{Problem, Result};
use crate::systems::{Outcome, Report, Ruleset, bonus_words, haul_key, summed_odds};

impl<'a> Nebula<'a> {
    pub(super) fn work(&self, request: &Request, pantry: Option<&[Lot]>, rng: &mut SeededRng) -> Result<Report> {
        let recipe = request.potion.as_deref().map(|name| self.find_recipe(name)).transpose()?;
        let recipe = recipe.as_ref();
        let work = kind_of_work(request, recipe)?;
        let mut report = self.open_report(work, recipe, request.bonus);
        let base = self.base_dc(request, work, recipe, &mut report)?;
        let stand_ins = match work {
            Work::Simple | Work::Complex => self.stand_ins(request, recipe.zip(pantry), &mut report)?,
            Work::Research | Work::Invention => 0,
        };
        let dc = base + self.modifiers(request, work, stand_ins, &mut report);
        self.note_time(request, work, recipe, &mut report);
        let check = Check { bonus: request.bonus, dc, advantage: request.assisted && work == Work::Complex };
        let outcome = check.attempt(&mut report, rng);
        report.makes(outcome.succeeded().into(), None);
        report.text = match work {
            Work::Research => self.findings(outcome),
            Work::Invention => self.product(outcome, None, request.vial, &mut report, rng) + " No recipe comes of it.",
            Work::Simple | Work::Complex => self.product(outcome, recipe, request.vial, &mut report, rng),
        };
        Ok(report)
    }

    fn find_recipe(&self, name: &str) -> Result<Recipe<'a>, Problem> {
        let Some(potion) = self.packs.potions.get(name) else {
            return Err(Problem::unknown(
                "recipe",
                name,
                self.recipes.iter().map(|recipe| recipe.potion.name.as_str()),
            ));
        };
        Recipe::of(potion, self.packs).ok_or_else(|| {
            Problem::new(format!("{} has no nebula recipe", potion.name))
                .hint("give it `systems: {nebula: {work: complex, dc: 13}}` in a pack, or use --work and --dc alone")
        })
    }

    fn open_report(&self, work: Work, recipe: Option<&Recipe<'_>>, bonus: i32) -> Report {
        let skill = self.skill(work);
        let mut report = match (work, recipe) {
            (_, None) => Report::new(capital(skill), if work == Work::Research { Form::Scroll } else { Form::Flask }),
            (Work::Invention, Some(like)) => Report::new(format!("Something like {}", like.potion.name), Form::Flask),
            (_, Some(recipe)) => {
                Report { subject: self.potion(recipe.potion), ..Report::new(&recipe.potion.name, Form::Flask) }
            }
        };
        report.subtitle = format!("{skill} {}", bonus_words(bonus));
        report.figure("work", work);
        report
    }

    /// The DC before modifiers.
    fn base_dc(&self, request: &Request, work: Work, recipe: Option<&Recipe<'_>>, report: &mut Report) -> Result<i32> {
        let (novel, least) = (request.novel && work == Work::Invention, self.rules.invention.novel_dc);
        let Some(dc) = request.dc.or(recipe.map(|recipe| recipe.figures.dc)).or(novel.then_some(least)) else {
            let hint = "add --dc, or name a recipe with --potion; an invention like no recipe takes --novel";
            return Err(Problem::new("no DC is given").hint(hint).usage());
        };
        if novel && dc < least {
            return Err(Problem::new(format!("an invention like no recipe needs DC {least} or more"))
                .hint("raise --dc, or leave out --novel if some recipe is like it")
                .into());
        }
        let label = match work {
            Work::Invention if novel => "No like recipe",
            Work::Invention => "Like recipe",
            _ => "Recipe",
        };
        report.step(label, format!("DC {dc}"));
        Ok(dc.into())
    }

    /// How many gases are stand-ins: as the flag says, and no fewer than the pantry needs.
    fn stand_ins(&self, request: &Request, held: Option<(&Recipe<'_>, &[Lot])>, report: &mut Report) -> Result<usize> {
        let most = self.rules.stand_ins.most;
        if request.stand_ins > Some(most) {
            return Err(Problem::new(format!("a working takes {} at most", spelled(most.into(), "stand-in")))
                .hint("find more of the named gases, or try --work invention")
                .into());
        }
        let needed = held.map(|(recipe, lots)| self.draw_from(lots, recipe, report)).transpose()?;
        let stand_ins = needed.unwrap_or(0).max(request.stand_ins.unwrap_or(0).into());
        report.figure("stand_ins", stand_ins);
        Ok(stand_ins)
    }

    /// The sum of what changes the DC. A flag that belongs to other work is shown to do nothing.
    fn modifiers(&self, request: &Request, work: Work, stand_ins: usize, report: &mut Report) -> i32 {
        let research = &self.rules.research;
        let (researching, inventing) = (work == Work::Research, work == Work::Invention);
        let idle = [
            ("Helper", request.assisted && work != Work::Complex),
            ("Laboratory", request.lab && !researching),
            ("Mentor", request.mentor && !researching),
            ("Invented", request.invented && !researching),
            ("Novelty", request.novel && !inventing),
            ("Stand-ins", request.stand_ins.is_some() && (researching || inventing)),
            ("Vial", request.vial && researching),
        ];
        for (label, _) in idle.into_iter().filter(|(_, idle)| *idle) {
            report.step(label, format!("no effect on {}", self.skill(work)));
        }
        let modifiers = [
            ("Stand-ins", stand_ins > 0, self.stand_in_dc(stand_ins)),
            ("Mentor", researching && request.mentor, research.mentor.into()),
            ("Invented", researching && request.invented, research.invented.into()),
            ("No recipe", inventing && !request.novel, self.rules.invention.dc.into()),
        ];
        let apply = |(label, _, modifier): (&str, bool, i32)| {
            report.step(label, format!("DC {}", signed(modifier)));
            modifier
        };
        modifiers.into_iter().filter(|(_, applies, _)| *applies).map(apply).sum()
    }

    fn note_time(&self, request: &Request, work: Work, recipe: Option<&Recipe<'_>>, report: &mut Report) {
        let time = match (work, recipe) {
            (Work::Research, _) => {
                let days = if request.lab { self.rules.research.lab_days } else { self.rules.research.days };
                report.figure("days", days);
                count(days, "day") + if request.lab { ", in a laboratory" } else { "" }
            }
            (Work::Invention, _) => "on the spot".to_owned(),
            (Work::Simple, None) => self.rules.simple_time.clone(),
            _ => recipe.and_then(|recipe| self.time(recipe.figures)).unwrap_or("the recipe's own").to_owned(),
        };
        report.step("Time", &time);
        report.figure("time", time);
    }

    fn findings(&self, outcome: Outcome) -> String {
        let barred = format!("This recipe cannot be tried again for {}.", self.rules.research.barred);
        match outcome {
            Outcome::CriticalSuccess => {
                "The recipe goes into the book, and its first working is heightened.".to_owned()
            }
            Outcome::Success => "The recipe goes into the book.".to_owned(),
            Outcome::Failure => format!("The figures will not come out. {barred}"),
            Outcome::CriticalFailure => format!("The mistake was on the first page. {barred}"),
        }
    }

    /// What comes of mixing the gases.
    fn product(
        &self,
        outcome: Outcome,
        recipe: Option<&Recipe<'_>>,
        vial: bool,
        report: &mut Report,
        rng: &mut SeededRng,
    ) -> String {
        let made =
            if vial { "It waits in its vial until released." } else { "It acts at once, unless mixed in a vial." };
        let effect = recipe.and_then(|recipe| recipe.potion.effect.as_deref()).map(sentence);
        let works = format!("{} {made}", effect.as_deref().unwrap_or("The gases take."));
        match outcome {
            Outcome::CriticalSuccess => {
                let own = recipe.and_then(|recipe| recipe.figures.critical_success.as_deref());
                format!(
                    "{works} Heightened: {}",
                    own.map_or_else(|| "double its reach or its span.".to_owned(), sentence)
                )
            }
            Outcome::Success => works,
            Outcome::Failure => "The gases part company, and are lost.".to_owned(),
            Outcome::CriticalFailure => match recipe.and_then(|recipe| recipe.figures.critical_failure.as_deref()) {
                Some(own) => sentence(own),
                None => {
                    format!("It explodes, for {} damage to all in reach.", damage(self.rules.explosion, report, rng))
                }
            },
        }
    }

    /// A report on a roll of Simple Working that follows no recipe.
    fn simple_report(&self, title: &str, form: Form, bonus: i32) -> Report {
        Report { subtitle: format!("{} {}", self.skill(Work::Simple), bonus_words(bonus)), ..Report::new(title, form) }
    }

    pub(super) fn accident(&self, bonus: i32, rng: &mut SeededRng) -> Report {
        let mut report = self.simple_report("Accident", Form::Vial, bonus);
        let check = Check { bonus, dc: self.rules.accident.dc.into(), advantage: false };
        report.figure("damage", 0);
        report.text = if check.attempt(&mut report, rng).succeeded() {
            "The vials rattle, and hold.".to_owned()
        } else {
            format!("The vials mix, for {} damage.", damage(self.rules.accident.damage, &mut report, rng))
        };
        report
    }

    pub(super) fn gather(&self, bonus: i32, rng: &mut SeededRng) -> Report {
        let mut report = self.simple_report("Gathering", Form::Cloud, bonus);
        report.step("Time", &self.rules.gathering.time);
        let check = Check { bonus, dc: self.rules.gathering.dc.into(), advantage: false };
        let flasks = self.flasks(check.roll(&mut report, rng) + bonus);
        report.figure("flasks", flasks);
        report.text = match flasks {
            0 => "The net comes in slack.".to_owned(),
            _ => format!("The net fills {}.", spelled(flasks, "flask")),
        };
        let outcome = |flasks: u32| haul_key(flasks, "flask");
        let odds = summed_odds(faces(false).map(|(face, chance)| (outcome(self.flasks(face + bonus)), chance)));
        report.settle(outcome(flasks), odds);
        report
    }
}

fn kind_of_work(request: &Request, recipe: Option<&Recipe<'_>>) -> Result<Work> {
    match (request.work, recipe) {
        (Some(work @ (Work::Simple | Work::Complex)), Some(recipe)) if work != recipe.figures.work => {
            let own = recipe.figures.work;
            Err(Problem::new(format!("{} is a {own} working, not a {work} one", recipe.potion.name))
                .hint(format!("give --work {own}, or --work invention to improvise something like it"))
                .into())
        }
        (Some(work), _) => Ok(work),
        (None, Some(recipe)) => Ok(recipe.figures.work),
        (None, None) if request.novel => Ok(Work::Invention),
        (None, None) => Err(Problem::new("no work is named")
            .hint("give --work simple, complex, research or invention, or a --potion, or a --pantry to look through")
            .usage()),
    }
}

fn damage(dice: Dice, report: &mut Report, rng: &mut SeededRng) -> i32 {
    let damage = report.roll("Damage", dice, rng).max(0);
    report.figure("damage", damage);
    damage
}
