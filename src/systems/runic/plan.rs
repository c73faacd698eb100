//! Whether the rules allow a brew, and with what.

use super::figures::{Rune, RunicRecipe};
use super::recipe::{named, rank_words};
use super::{Request, Runic};
use crate::model::text::{count, list, spelled};
use crate::model::{Lot, Money, Potion, Sort, Thing};
use crate::problem::Problem;
use crate::systems::value_brewing::{Fit, ValueBrewing, held, is_named, pay, quantities, suited};

/// A brew that the rules allow.
pub struct Plan<'a> {
    pub runic: &'a Runic<'a>,
    pub request: &'a Request,
    pub skill: u32,
    pub potion: Option<&'a Potion>,
    /// The recipe at the rank and duration asked for.
    pub recipe: RunicRecipe,
    pub stock: Money,
    /// The rare ingredients at hand for what the recipe requires.
    pub required: u32,
    pub pantry: Option<&'a [Lot]>,
}

/// Refuses, unless the rule holds.
fn require(holds: bool, refusal: impl FnOnce() -> (String, String)) -> Result<(), Problem> {
    if holds {
        return Ok(());
    }
    let (message, hint) = refusal();
    Err(Problem::new(message).hint(hint))
}

impl Runic<'_> {
    /// Refuses more rare ingredients, or more runes, than an alchemist of this skill can have.
    pub(super) fn check_alchemist(&self, request: &Request, skill: u32) -> Result<(), Problem> {
        let (rules, most) = (self.rules, self.rules.rare.most);
        require(request.rare <= most, || {
            let message = format!("at most {} can add to the skill", spelled(most.into(), "rare ingredient"));
            (message, format!("use `--rare {most}`; another can go to `--safeguard`"))
        })?;
        let claimed = RunicRecipe { runes: request.runes.clone(), ..RunicRecipe::default() };
        let runes = rules.runes_for(&claimed, &[]);
        require(request.runes.is_empty() || runes.len() as u32 <= rules.runes_at(skill), || {
            let needed = rules.skill_at(runes.len() as u32);
            (format!("knowing {} needs {needed}%", list(named(&runes), "and")), self.runes_hint(skill))
        })
    }

    fn runes_hint(&self, skill: u32) -> String {
        format!("{skill}% gives {}, and rare ingredients teach none", spelled(self.rules.runes_at(skill), "rune"))
    }

    /// Refuses a recipe whose runes or ranks are beyond the alchemist.
    pub(super) fn check_reach(&self, request: &Request, skill: u32, recipe: &RunicRecipe) -> Result<(), Problem> {
        let rules = self.rules;
        let first = rules.skill_at(rules.first_runes.len() as u32);
        let limit = rules.ranks_at(skill) + u32::from(request.rare);
        require(recipe.ranks() <= limit || skill < first, || {
            let mut hint = format!("{skill}% allows {}", count(rules.ranks_at(skill), "rank"));
            let short = recipe.ranks() - rules.ranks_at(skill);
            if short <= rules.rare.most.into() {
                hint += &format!("; `--rare {short}` would make up the difference");
            }
            let comma = if recipe.extend > 0 { "," } else { "" };
            (format!("{}{comma} needs {}%", rank_words(recipe), rules.skill_at(recipe.ranks())), hint)
        })?;
        require(skill >= first, || {
            let runes = list(named(&rules.first_runes), "and");
            (format!("every brew needs {runes}, and so {first}%"), self.runes_hint(skill))
        })?;
        let runes = rules.runes_for(recipe, &request.runes);
        require(runes.len() as u32 <= rules.runes_at(skill), || {
            let needed = rules.skill_at(runes.len() as u32);
            (format!("this recipe needs {}, and so {needed}%", list(named(&runes), "and")), self.runes_hint(skill))
        })?;
        let known = |rune: &Rune| rules.first_runes.contains(rune) || request.runes.contains(rune);
        require(request.runes.is_empty() || runes.iter().all(known), || {
            let hint = "`--runes` names those that the alchemist knows".to_owned();
            (format!("this recipe needs {}", rules.rune_words(recipe)), hint)
        })
    }
}

/// The potion's recipe, or a bare one, at the rank and duration asked for.
fn recipe(request: &Request, potion: Option<&Potion>) -> Result<RunicRecipe, Problem> {
    let name = potion.map_or("this brew", |potion| &potion.name);
    let listed = potion.and_then(|potion| potion.systems.runic.clone());
    require(listed.is_some() || request.rank.is_some(), || {
        let hint = "give `--rank`, or add `systems: {runic: {rank: 2, runes: [harmony]}}` to its entry";
        (format!("{name} has no runic recipe"), hint.to_owned())
    })?;
    let listed = listed.unwrap_or_default();
    let (rank, extend) = (request.rank.unwrap_or(listed.rank), request.extend.unwrap_or(listed.extend));
    require(listed.scales || rank >= listed.rank, || {
        (format!("{name} does not work below rank {}", listed.rank), "leave `--rank` out".to_owned())
    })?;
    require(listed.lasts.is_none() || extend == 0, || {
        (format!("{name} cannot be extended"), "leave `--extend` out".to_owned())
    })?;
    Ok(RunicRecipe { rank, extend, ..listed })
}

impl<'a> Plan<'a> {
    pub fn new(
        runic: &'a Runic<'a>,
        request: &'a Request,
        skill: u32,
        potion: Option<&'a Potion>,
        pantry: Option<&'a [Lot]>,
    ) -> Result<Self, Problem> {
        let recipe = recipe(request, potion)?;
        let required = match (pantry, &recipe.needs) {
            (Some(lots), Some(need)) => held(lots, &need.name).min(request.required.map_or(u32::MAX, u32::from)),
            _ => request.required.map_or(0, u32::from),
        };
        let mut plan = Self { runic, request, skill, potion, recipe, required, pantry, stock: Money::ZERO };
        runic.check_alchemist(request, skill)?;
        plan.check_duration()?;
        runic.check_reach(request, skill, &plan.recipe)?;
        plan.check_rare(pantry)?;
        plan.stock = plan.stock_in_hand(pantry)?;
        Ok(plan)
    }

    /// The most doses that the stock, and any ingredient that each dose needs, will make.
    pub fn most_doses(&self) -> u32 {
        let doses = self.stock.buys(self.runic.rules.dose_cost(&self.recipe));
        if self.recipe.needs.as_ref().is_some_and(|need| need.per_dose) { doses.min(self.required) } else { doses }
    }

    /// The rare ingredients that a brew of so many doses uses up.
    pub fn rare_used(&self, doses: u32) -> u32 {
        let required = match &self.recipe.needs {
            Some(need) if need.per_dose => doses,
            _ => self.required.min(1),
        };
        required + u32::from(self.request.rare) + u32::from(self.request.safeguard)
    }

    /// What a brew of so many doses takes from these lots: what its recipe names, other rare ingredients, and stock.
    pub fn used(&self, lots: &[Lot], doses: u32, stock: Money) -> Vec<(usize, f64)> {
        let (runic, mut left, mut uses) = (self.runic, quantities(lots), Vec::new());
        let spare = u32::from(self.request.rare) + u32::from(self.request.safeguard);
        let mut cheapest: Vec<usize> = (0..lots.len()).collect();
        cheapest.sort_by_key(|&at| lots[at].thing.price());
        let mut take = |units: u32, serves: &dyn Fn(&Thing) -> bool| {
            let mut wanted = f64::from(units);
            for &at in cheapest.iter().filter(|&&at| serves(&lots[at].thing)) {
                let taken = wanted.min(left[at].floor());
                (wanted, left[at]) = (wanted - taken, left[at] - taken);
                uses.push((at, taken));
            }
        };
        let need = self.recipe.needs.as_ref();
        take(self.rare_used(doses) - spare, &|thing| {
            need.map_or(runic.is_rare(thing), |need| is_named(thing, &need.name))
        });
        take(spare, &|thing| runic.is_rare(thing));
        let fit = |thing: &Thing| match self.potion.filter(|potion| potion.systems.runic.is_some()) {
            Some(potion) => runic.fit(thing, potion),
            None => (thing.sort != Sort::Potion && !runic.is_rare(thing)).then_some(Fit::General),
        };
        let suited = suited(lots, |at| fit(&lots[at].thing).filter(|_| stock > Money::ZERO));
        [uses, pay(&suited, &left, stock).0].concat()
    }

    fn check_duration(&self) -> Result<(), Problem> {
        let durations = &self.runic.rules.durations;
        let step = durations.get(usize::from(self.recipe.extend));
        require(step.is_some(), || {
            let most = durations.len().saturating_sub(1);
            (format!("at most {} can go to duration", spelled(most as u32, "rank")), format!("use `--extend {most}`"))
        })?;
        require(step.is_none_or(|step| !step.rare) || self.request.rare > 0, || {
            let message =
                format!("lasting {} needs a rare ingredient spent on skill", self.runic.rules.duration(&self.recipe));
            (message, "add `--rare 1`".to_owned())
        })
    }

    fn check_rare(&self, pantry: Option<&[Lot]>) -> Result<(), Problem> {
        if let Some(need) = &self.recipe.needs {
            let hint = if pantry.is_some() { "the pantry holds none" } else { "add `--required` if it is at hand" };
            require(self.required > 0, || (format!("this recipe needs {}", need.words()), hint.to_owned()))?;
        }
        let Some(lots) = pantry else { return Ok(()) };
        // What a recipe names is checked above, and need not be of a rare sort.
        let named = self.recipe.needs.as_ref().map(|need| held(lots, &need.name).min(1));
        let at_hand = self.runic.rare_units(lots).max(named.unwrap_or(0));
        require(self.rare_used(1) <= at_hand, || {
            let message = format!("this brew uses {}", spelled(self.rare_used(1), "rare ingredient"));
            (message, format!("the pantry holds {at_hand}"))
        })
    }

    fn stock_in_hand(&self, pantry: Option<&[Lot]>) -> Result<Money, Problem> {
        let (runic, lab) = (self.runic, self.request.lab);
        let room = if lab { runic.rules.lab_stock } else { runic.rules.kit_stock };
        let stocked = pantry.map(|lots| match self.potion.filter(|potion| potion.systems.runic.is_some()) {
            Some(potion) => runic.materials(lots, potion),
            None => runic.ordinary_stock(lots),
        });
        let stock = self.request.stock.or(stocked.filter(|stocked| *stocked < room)).unwrap_or(room);
        require(stock <= room, || {
            let (place, hint) = if lab { ("laboratory", "") } else { ("kit", ", or add `--lab`") };
            (format!("a {place} holds {} of stock", runic.money(room)), format!("lower `--stock`{hint}"))
        })?;
        let cost = runic.rules.dose_cost(&self.recipe);
        require(cost <= stock, || {
            let hint = format!("the stock that suits it comes to {}", runic.money(stock));
            (format!("one dose needs {} of stock", runic.money(cost)), hint)
        })?;
        Ok(stock)
    }
}
