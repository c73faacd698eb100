//! The flags of `philtre brew pantry`, and which task they ask for.

use super::Pantry;
use super::arithmetic::is_part;
use crate::model::rules::pantry::{Nature, SIZE_LIMIT};
use crate::model::text::{list, number, signed};
use crate::model::{Area, Ingredient, Lot, Money, Packs, SeededRng, Sort, Thing};
use crate::problem::{Error, Problem, Result};
use crate::systems::Report;

pub const EXAMPLES: &str = "\
Examples:
  philtre brew pantry --skill 13 --value 92
  philtre brew pantry --skill 13 --potion \"Mending Broth\" --pantry pantry.yaml --doses 2
  philtre brew pantry --pantry pantry.yaml
  philtre brew pantry --skill 12 --forage --biome swamp
  philtre brew pantry --skill 12 --harvest manticore --part heart
  philtre brew pantry --skill 11 --spoil 48 --pantry pantry.yaml";

/// Two weeks: the exact odds of many more daily rolls would not fit a `Fraction`.
const MOST_HOURS: u32 = 336;

request! {
    /// A brew, a forage, a harvest, or the care of a pantry.
    pub struct Request {
        /// The level of the skill that is rolled
        #[field(range(1..=50), primary())]
        pub skill: Option<i32>,
        /// The GM's own bonus or penalty, such as for extra time
        #[field(value("N"), range(-50..=50))]
        pub modifier: Option<i32>,
        /// The skill is Herb Lore: plants only, and no penalty for a kit
        pub herbal: bool,

        /// What the pot is worth in dollars, after relevance
        #[field(value("DOLLARS"), heading("Brewing"))]
        pub value: Option<Money>,
        /// The potion to brew, from --pantry if that is given
        #[field(value("NAME"), heading("Brewing"), list("potions"), primary())]
        pub potion: Option<String>,
        /// Use only what this many doses need, and not all that suits
        #[field(value("N"), range(1..=1000), heading("Brewing"))]
        pub doses: Option<u32>,
        /// Brew in a laboratory, and not with a backpack kit
        #[field(heading("Brewing"))]
        pub lab: bool,
        /// Levels of Field Alchemy Training, which buy off the kit's penalty
        #[field(value("LEVELS"), range(0..=50), heading("Brewing"))]
        pub training: Option<i32>,

        /// Forage for whatever there is
        #[field(heading("Foraging"))]
        pub forage: bool,
        /// Forage for one thing, named or not
        #[field(value("INGREDIENT"), heading("Foraging"))]
        pub seek: Option<Option<String>>,
        /// The thing sought is known to be here: no penalty, or this bonus
        #[field(value("BONUS"), range(0..=50), heading("Foraging"))]
        pub known_site: Option<Option<i32>>,
        /// Where the party is, which sets the area
        #[field(heading("Foraging"), list("biomes"))]
        pub biome: Option<String>,
        /// The sort of country, which sets the price [default: the biome's, else ordinary]
        #[field(heading("Foraging"))]
        pub area: Option<Area>,
        /// The harvest is hazardous, and worth more
        #[field(heading("Foraging"))]
        pub hazardous: bool,
        /// Roll first against this level to recognise the forage or the monster part
        #[field(value("SKILL"), range(1..=50), heading("Foraging"))]
        pub identify: Option<i32>,

        /// Harvest a monster of the packs, or one given by its figures
        #[field(value("MONSTER"), heading("Harvesting"), list("monsters"))]
        pub harvest: Option<Option<String>>,
        /// Which of its listed parts to take [default: the first]
        #[field(heading("Harvesting"))]
        pub part: Option<String>,
        /// Take an inner part
        #[field(heading("Harvesting"))]
        pub inner: bool,
        /// Draw a toxin
        #[field(heading("Harvesting"))]
        pub toxin: bool,
        /// The penalty for the state of the carcass; 2 and -2 mean the same
        #[field(value("PENALTY"), heading("Harvesting"), range(-50..=50))]
        pub wounds: Option<i32>,
        /// How many dice its best attack rolls
        #[field(value("DICE"), range(0..=1000), heading("Harvesting"))]
        pub attack: Option<u16>,
        /// Its damage resistance
        #[field(range(0..=1000), heading("Harvesting"))]
        pub dr: Option<u16>,
        /// How many advantages it has
        #[field(value("N"), range(0..=1000), heading("Harvesting"))]
        pub advantages: Option<u16>,
        /// Its size modifier
        #[field(heading("Harvesting"), range(-SIZE_LIMIT..=SIZE_LIMIT))]
        pub sm: Option<i16>,
        /// What sort of creature it is
        #[field(heading("Harvesting"))]
        pub nature: Option<Nature>,

        /// Let this many hours pass over --pantry, with a daily roll if --skill is given
        #[field(value("HOURS"), range(1..=MOST_HOURS), heading("Keeping"))]
        pub spoil: Option<u32>,
        /// Dry all that is fresh in --pantry
        #[field(heading("Keeping"))]
        pub dry: bool,
        /// Weigh --pantry against what can be carried
        #[field(heading("Keeping"))]
        pub carry: bool,
        /// How many mules share the load
        #[field(value("N"), range(0..=100), heading("Keeping"))]
        pub mules: Option<u32>,
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Task {
    Brew,
    Survey,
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
        if let Some(stray) = self.stray(task, pantry.is_some()) {
            let problem = Problem::new(format!("{stray} does not go with {flag}"));
            return Err(problem.hint("`philtre brew pantry --help` groups the flags by task").usage());
        }
        let lots = || {
            let hint = "the file is a list such as `- {name: Bog Myrtle, amount: 8 oz}`, or a saved loot roll";
            pantry.ok_or_else(|| Problem::new(format!("{flag} needs --pantry FILE")).hint(hint).usage())
        };
        let report = match task {
            Task::Brew => rules.brew(self, pantry, rng),
            Task::Survey => Ok(rules.potions_in_stock(self, lots()?)),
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
            [] if pantry => Ok(("--pantry alone", Task::Survey)),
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
    fn stray(&self, task: Task, pantry: bool) -> Option<&'static str> {
        let [brew, survey, forage, harvest] =
            [Task::Brew, Task::Survey, Task::Forage, Task::Harvest].map(|t| t == task);
        let rolled = !matches!(task, Task::Dry | Task::Carry);
        let flags = [
            ("--skill", self.skill.is_some(), rolled),
            ("--modifier", self.modifier.is_some(), rolled),
            ("--herbal", self.herbal, brew || survey || forage),
            ("--pantry", pantry, !forage && !harvest),
            ("--doses", self.doses.is_some(), self.potion.is_some()),
            ("--lab", self.lab, brew || survey),
            ("--training", self.training.is_some(), brew || survey),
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
