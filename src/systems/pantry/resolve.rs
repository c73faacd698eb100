//! Which of the `pantry` system's actions a request asks for.

use super::arithmetic::is_part;
use super::{Pantry, Request};
use crate::model::text::{list, number, signed};
use crate::model::{Ingredient, Lot, Packs, SeededRng, Sort, Thing};
use crate::problem::{Error, Problem, Result};
use crate::systems::Report;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Task {
    Brew,
    ListBrewable,
    Forage,
    Harvest,
    Spoil(u32),
    Dry,
    Carry,
}

impl Request {
    /// Does what the flags ask, with `pantry` as the lots of `--pantry`.
    pub fn resolve(
        &self,
        packs: &Packs,
        ingredient: &dyn Fn(&str) -> Option<Ingredient>,
        pantry: Option<&[Lot]>,
        rng: &mut SeededRng,
    ) -> Result<Report> {
        let rules = Pantry::new(packs);
        let (flag, task) = self.task(pantry.is_some())?;
        if let Some(stray) = self.unused_flag(task, pantry.is_some()) {
            let problem = Problem::new(format!("{stray} does not go with {flag}"));
            return Err(problem.hint("`philtre brew pantry --help` groups the flags by task").usage());
        }
        let lots = || {
            let hint = "the file is a list such as `- {name: Bog Myrtle, amount: 8 oz}`, or a saved loot roll";
            pantry.ok_or_else(|| Problem::new(format!("{flag} needs --pantry FILE")).hint(hint).usage())
        };
        let report = match task {
            Task::Brew => rules.brew(self, pantry, rng),
            Task::ListBrewable => Ok(rules.potions_in_stock(self, lots()?)),
            Task::Forage => {
                rules.forage(self, self.seek.iter().flatten().find_map(|name| ingredient(name)).as_ref(), rng)
            }
            Task::Harvest => rules.harvest(self, rng),
            Task::Spoil(hours) => Ok(rules.spoil(self, hours, lots()?, rng)),
            Task::Dry => Ok(rules.dry(lots()?)),
            Task::Carry => Ok(rules.carry(lots()?, self.mules.unwrap_or(0))),
        };
        // Herb Lore and spoilage turn on what a thing is, so a guess at that is owned up to.
        let unknown = pantry
            .unwrap_or_default()
            .iter()
            .map(|lot| &lot.thing)
            .filter(|thing| thing.kind.is_none() && thing.sort == Sort::Ingredient);
        let guess =
            |thing: &Thing| format!("{} as {}", thing.name, if is_part(thing) { "a monster part" } else { "a plant" });
        let guesses = list(unknown.filter(|_| self.herbal || self.spoil.is_some()).map(guess), "and");
        match (report, format!("for want of a `kind`, {guesses}")) {
            (report, _) if guesses.is_empty() => report,
            (Ok(mut report), guesses) => {
                report.step("Taken", guesses);
                Ok(report)
            }
            (Err(refusal), guesses) => Err(Error::Data(
                [
                    refusal.into_problems(),
                    vec![
                        Problem::new(format!("taken, {guesses}"))
                            .hint("add `kind: plant` or `kind: monster` to its line"),
                    ],
                ]
                .concat(),
            )),
        }
    }

    /// The one task asked for, and the flag that asks.
    fn task(&self, pantry: bool) -> Result<(&'static str, Task)> {
        let tasks = [
            self.potion.as_ref().map(|_| "--potion").or(self.value.map(|_| "--value")).map(|flag| (flag, Task::Brew)),
            self.seek.as_ref().map(|_| "--seek").or(self.forage.then_some("--forage")).map(|flag| (flag, Task::Forage)),
            self.harvest.as_ref().map(|_| ("--harvest", Task::Harvest)),
            self.spoil.map(|hours| ("--spoil", Task::Spoil(hours))),
            self.dry.then_some(("--dry", Task::Dry)),
            self.carry.then_some(("--carry", Task::Carry)),
        ];
        let asked: Vec<(&str, Task)> = tasks.into_iter().flatten().collect();
        match asked[..] {
            [task] => Ok(task),
            [] if pantry => Ok(("--pantry alone", Task::ListBrewable)),
            [] => Err(Problem::new("say what to do")
                .hint("brew with --value or --potion, gather with --forage or --harvest, or look over a --pantry")
                .usage()),
            _ => {
                let flags = list(asked.iter().map(|(flag, _)| flag), "and");
                Err(Problem::new(format!("{flags} are separate tasks")).hint("ask for one at a time").usage())
            }
        }
    }

    /// A flag that would have no effect on this task.
    fn unused_flag(&self, task: Task, pantry: bool) -> Option<&'static str> {
        let [brew, listing, forage, harvest] =
            [Task::Brew, Task::ListBrewable, Task::Forage, Task::Harvest].map(|t| t == task);
        let rolled = !matches!(task, Task::Dry | Task::Carry);
        let flags = [
            ("--skill", self.skill.is_some(), rolled),
            ("--modifier", self.modifier.is_some(), rolled),
            ("--herbal", self.herbal, brew || listing || forage),
            ("--pantry", pantry, !forage && !harvest),
            ("--doses", self.doses.is_some(), self.potion.is_some()),
            ("--lab", self.lab, brew || listing),
            ("--training", self.training.is_some(), brew || listing),
            ("--known-site", self.known_site.is_some(), forage),
            ("--biome", self.biome.is_some(), forage),
            ("--area", self.area.is_some(), forage),
            ("--hazardous", self.hazardous, forage),
            ("--identify", self.identify.is_some(), forage || harvest),
            ("--part", self.part.is_some(), harvest),
            ("--inner", self.inner, harvest),
            ("--toxin", self.toxin, harvest),
            ("--wounds", self.wounds.is_some(), harvest),
            ("--attack", self.attack.is_some(), harvest),
            ("--dr", self.dr.is_some(), harvest),
            ("--advantages", self.advantages.is_some(), harvest),
            ("--sm", self.sm.is_some(), harvest),
            ("--nature", self.nature.is_some(), harvest),
            ("--mules", self.mules.is_some(), task == Task::Carry),
        ];
        flags.into_iter().find(|(_, given, fits)| *given && !fits).map(|(flag, ..)| flag)
    }

    /// The level of `skill`, for a task that cannot do without it.
    pub(super) fn level(&self, skill: &str) -> Result<i32> {
        let hint = format!("give the level of {skill}, as in --skill 13");
        self.skill.ok_or_else(|| Problem::new("this roll needs --skill").hint(hint).usage())
    }

    /// Adds the modifiers and the GM's own to a skill, showing each.
    pub(super) fn effective(&self, report: &mut Report, skill: &str, level: i32, modifiers: &[(&str, i32)]) -> i32 {
        report.step("Skill", format!("{skill} {level}"));
        let mut effective = level;
        for (label, modifier) in modifiers.iter().copied().chain(self.modifier.map(|own| ("Modifier", own))) {
            report.step(label, signed(modifier));
            effective += modifier;
        }
        report.step("Effective skill", number(effective.into()));
        report.figure("effective_skill", effective);
        effective
    }
}
