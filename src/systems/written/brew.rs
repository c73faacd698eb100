//! Brewing from a recipe, and crafting by the book.

use serde_json::{Value, json};

use super::attempt::Verdict;
use super::formula::{Formula, Making, Terms, has_needs};
use super::matching::Match;
use super::{Request, Written};
use crate::language::Language;
use crate::model::text::{a, capital, commas, count, list, normalise, sentence, spelled};
use crate::model::{Form, Grid, Hours, Lot, Money, Potion, Rarity, SeededRng};
use crate::problem::{Problem, Result};
use crate::systems::{Exchange, Report, chart_die};

impl Written<'_> {
    /// The potion or gear that `--potion` names.
    pub(super) fn find_product(&self, name: &str) -> Result<&Potion> {
        self.product(name).ok_or_else(|| {
            let names = || self.catalogue().values().copied().chain(self.gear()).map(|entry| entry.name.as_str());
            let mut problem = Problem::unknown("potion", name, names());
            let longer = names().find(|known| normalise(known).contains(&normalise(name)));
            problem.hint.get_or_insert_with(|| match longer {
                Some(near) => format!("did you mean `{near}`?"),
                None => format!("`philtre list potions --system {}` gives the names", self.name),
            });
            problem.about("potion").into()
        })
    }

    pub(super) fn brew(&self, request: &Request, pantry: Option<&[Lot]>, rng: &mut SeededRng) -> Result<Report> {
        let rarity = request.rarity.unwrap_or(Rarity::Common);
        let any = Potion { name: capital(&a(&format!("{rarity} potion"))), rarity: Some(rarity), ..Potion::default() };
        let named = request.potion.as_deref().map(|name| self.find_product(name)).transpose()?;
        let potion = named.unwrap_or(&any);
        let mut report = Report::new(&potion.name, Form::Flask);
        if named.is_some() {
            report.subject = self.ware(potion);
        }
        report.figure("potion", named.map(|potion| &potion.name));
        report.figure("rarity", potion.rarity);
        report.figure("value", self.potion_price(potion));
        report.figure("tool", self.tool(potion));
        let formula = named.and_then(|potion| self.formulae().get(&normalise(&potion.name)));
        let is_held = pantry.is_some_and(|lots| holds_recipe(lots, potion));
        let from_recipe = request.recipe || has_needs(potion) || (is_held && formula.is_some());
        // Figures alone will do for a brew, where nobody has said what goes into it.
        let has_terms = self.terms(potion) != Terms::default();
        match self.book_terms(potion).filter(|_| request.book || !from_recipe) {
            Some(terms) => self.by_the_book(&mut report, potion, terms, request)?,
            None if request.book => {
                let problem = Problem::new(format!("the system `{}` has no way to craft this by the book", self.name));
                return Err(problem.hint("leave out --book, or give its rarity some figures under `book:`").into());
            }
            None if formula.is_none() && named.is_some() && (request.recipe || !has_terms || self.is_gear(potion)) => {
                let derives = self.system.derives_recipes() && !self.is_gear(potion);
                let or_derive = if derives { ", or `properties` that some ingredient has" } else { "" };
                let problem = Problem::new(format!("{} has no recipe", potion.name));
                return Err(problem.hint(format!("give it a `recipe` with its `needs`{or_derive}")).into());
            }
            None if formula.is_none() && !has_terms => {
                report.text = "These rules give no figures for a brew. Name a potion that has a recipe.".to_owned();
            }
            None => {
                let unnamed =
                    Formula { potion, makings: Vec::new(), terms: self.terms(potion), doses: 1, derived: true };
                self.follow(&mut report, formula.unwrap_or(&unnamed), request, pantry, rng)?;
            }
        }
        Ok(Report { exchange: report.exchange.filter(|_| named.is_some()), ..report })
    }

    /// What crafting something by the book takes, if it can be.
    pub(super) fn book_terms(&self, potion: &Potion) -> Option<Terms> {
        let own = potion.recipe.as_ref().and_then(|recipe| recipe.book.as_ref());
        let usual = if self.is_gear(potion) {
            self.gear_terms(potion)
        } else {
            let grade = self.system.figure(potion.rarity, Some);
            grade.and_then(|grade| grade.book.as_ref()).map(|book| Terms {
                hours: book.hours.map(Hours::get),
                cost: self.system.money(book.cost.as_ref()),
                difficulty: None,
            })
        };
        let Some(own) = own else { return usual };
        let usual = usual.unwrap_or_default();
        let cost = self.system.money(own.cost.as_ref()).or(usual.cost);
        Some(Terms { hours: own.hours.map(Hours::get).or(usual.hours), cost, difficulty: None })
    }

    fn gear_terms(&self, gear: &Potion) -> Option<Terms> {
        let (brewing, price) = (&self.rules.brewing, self.potion_price(gear)?);
        let crafting = brewing.gear.as_ref()?;
        let days = (price.get() / self.system.money(Some(&crafting.a_day))?.get()).ceil();
        let cost = price * crafting.cost.0;
        // It is rounded down to a whole coin, unless that would make it free.
        let cost = if cost.get() < 1.0 { cost } else { Money::new(cost.get().floor()) };
        Some(Terms { hours: Some(days * brewing.day?.get()), cost: Some(cost), difficulty: None })
    }

    /// Shows the tool, the time and the cost.
    fn work(&self, report: &mut Report, potion: &Potion, terms: Terms, request: &Request) -> Result<()> {
        let no_help = || Problem::new(format!("a helper saves no time in the system `{}`", self.name)).about("helper");
        let share = request.helper.then(|| self.rules.brewing.helper.ok_or_else(no_help)).transpose()?;
        let hours = terms.hours.map(|hours| hours * share.map_or(1.0, |share| share.0));
        let helped = if request.helper { ", with a helper" } else { "" };
        let steps = [
            ("Tool", self.tool(potion).map(str::to_owned)),
            ("Time", hours.map(|hours| self.duration(hours) + helped)),
            ("Cost", terms.cost.map(|cost| self.system.currency.show(cost))),
        ];
        steps
            .into_iter()
            .filter_map(|(label, value)| Some((label, value?)))
            .for_each(|(label, value)| report.step(label, value));
        report.figure("hours", hours.and_then(|hours| Hours::try_from(hours).ok()));
        report.figure("cost", terms.cost);
        report.figure("difficulty", terms.difficulty);
        Ok(())
    }

    fn by_the_book(&self, report: &mut Report, potion: &Potion, terms: Terms, request: &Request) -> Result<()> {
        let brewing = &self.rules.brewing;
        report.subtitle = "crafted by the book".to_owned();
        report.figure("method", "book");
        report.figure("needs", json!([]));
        // A potion that names a tool of its own needs nothing else.
        let has_own_tool = potion.recipe.as_ref().is_some_and(|recipe| recipe.tool.is_some());
        if let Some(training) = brewing.training.as_ref().filter(|_| !has_own_tool && !self.is_gear(potion)) {
            report.step("Training", training);
        }
        self.work(report, potion, terms, request)?;
        if let Some(materials) = self.materials() {
            report.step("Materials", materials);
        }
        let mut text = "Pay the cost and spend the time, and it is made. There is no check.".to_owned();
        if self.formulae().contains_key(&normalise(&potion.name)) && !has_needs(potion) {
            text += " It can also be brewed from a recipe.";
        }
        report.text = text;
        report.exchange = Some(Exchange {
            made: vec![Lot::new(report.subject.clone(), 1)],
            cost: terms.cost.unwrap_or_default(),
            ..Exchange::default()
        });
        Ok(())
    }

    /// "on sale 75% of the time in a city and 25% elsewhere; ask again after 7 days".
    pub(super) fn materials(&self) -> Option<String> {
        let brewing = &self.rules.brewing;
        let chances = brewing.materials.iter().map(|(place, chance)| format!("{} {place}", chance.percent()));
        let again = brewing.restock_days.map(|days| format!("; ask again after {}", count(days, "day")));
        (!brewing.materials.is_empty())
            .then(|| format!("on sale {}{}", list(chances, "and"), again.unwrap_or_default()))
    }

    fn follow(
        &self,
        report: &mut Report,
        formula: &Formula<'_>,
        request: &Request,
        pantry: Option<&[Lot]>,
        rng: &mut SeededRng,
    ) -> Result<()> {
        let Formula { potion, makings, terms, doses, .. } = formula;
        report.subtitle = "brewed from a recipe".to_owned();
        report.figure("method", "recipe");
        report.figure("doses", doses);
        report.figure("needs", makings.iter().map(need_json).collect::<Value>());
        makings.iter().for_each(|making| {
            report.step(&capital(&making.heading(Language::english())), making.words(self.unit(), Language::english()))
        });
        let mut exchange = Exchange { cost: terms.cost.unwrap_or_default(), ..Exchange::default() };
        if let Some(lots) = pantry {
            let matched = Match::new(&formula.needs(), lots);
            if !matched.is_whole() {
                let problem = Problem::new(format!("the pantry lacks the makings of {}", potion.name));
                return Err(problem.hint(format!("it is short of {}", self.shortfall(formula, &matched))).into());
            }
            report.step("From the pantry", used_words(&matched, lots));
            let used = |&(at, amount): &(usize, f64)| json!({"name": lots[at].thing.name, "amount": amount as u32});
            report.figure("uses", matched.uses.iter().map(used).collect::<Value>());
            exchange.used = matched.uses;
        }
        self.work(report, potion, *terms, request)?;
        let verdict = match (&self.rules.check, terms.difficulty) {
            (Some(check), Some(difficulty)) => {
                request.attempt(check, difficulty)?.settle(check.mishap_by.map(|by| ("mishap", by)), report, rng)
            }
            (None, Some(difficulty)) => {
                report.step("Check", format!("difficulty {difficulty}, which is yours to roll"));
                Verdict::Success
            }
            (_, None) => Verdict::Success,
        };
        let mishaps = &self.rules.brewing.mishaps;
        report.text = match verdict {
            Verdict::Success => {
                exchange.made.push(Lot::new(report.subject.clone(), *doses));
                let opening = if report.dice.is_empty() { "The brew" } else { "The brew comes right, and" };
                format!("{opening} makes {}.", spelled(*doses, "dose"))
            }
            Verdict::Failure => "The brew fails, and its makings are lost.".to_owned(),
            Verdict::Worse if mishaps.is_empty() => "The makings are lost, and something goes wrong.".to_owned(),
            Verdict::Worse => {
                let mishap = &mishaps[report.roll("Mishap", chart_die(mishaps.len()), rng) as usize - 1];
                report.figure("mishap", mishap);
                format!("The makings are lost. {}", sentence(mishap))
            }
        };
        report.exchange = Some(exchange);
        Ok(())
    }

    /// "1 × any air (such as Windflax) and 2 × Gullwort".
    fn shortfall(&self, formula: &Formula<'_>, matched: &Match) -> String {
        let short = formula.makings.iter().zip(&matched.short).filter(|(_, units)| **units > 0);
        let words = |(making, units): (&Making, &u32)| {
            let example = making.example.as_ref().filter(|_| making.need.name.is_none());
            let such_as = example.map(|thing| format!(" (such as {})", thing.name));
            format!("{units} × {}{}", making.heading(Language::english()), such_as.unwrap_or_default())
        };
        list(short.map(words), "and")
    }

    /// Each recipe whose makings are held, and what is wanting for the others of which a copy is.
    pub(super) fn brews_in_stock(&self, lots: &[Lot]) -> Report {
        let mut report = Report::new("What can be brewed", Form::Kit);
        let (mut ready, mut wanting, mut brewable) = (Vec::new(), Vec::new(), Vec::new());
        for formula in self.formulae().values() {
            let name = &formula.potion.name;
            let is_held = holds_recipe(lots, formula.potion);
            let matched = Match::new(&formula.needs(), lots);
            if matched.is_whole() {
                ready.push([
                    name.clone(),
                    used_words(&matched, lots),
                    if is_held { "held" } else { "not held" }.to_owned(),
                ]);
                brewable.push(json!({"name": name, "recipe_held": is_held}));
            } else if is_held {
                wanting.push([name.clone(), self.shortfall(formula, &matched)]);
            }
        }
        report.subtitle = format!("from {}", spelled(lots.len() as u32, "lot"));
        report.text = match ready.len() {
            0 => "The pantry holds all the makings of no recipe.".to_owned(),
            1 => "The pantry holds the makings of one recipe.".to_owned(),
            ready => format!("The pantry holds the makings of {}, each taken alone.", spelled(ready as u32, "recipe")),
        };
        report.figure("brewable", brewable);
        report.figure(
            "wanting",
            wanting.iter().map(|[name, short]| json!({"name": name, "short": short})).collect::<Value>(),
        );
        let tables = [
            Grid::new("Makings in hand", ["Potion", "Uses", "Recipe"], ready),
            Grid::new("Recipes that want more", ["Potion", "Short of"], wanting),
        ];
        report.tables.extend(tables.into_iter().filter(|grid| !grid.rows.is_empty()));
        report
    }
}

fn holds_recipe(lots: &[Lot], potion: &Potion) -> bool {
    lots.iter()
        .filter_map(|lot| lot.thing.teaches.as_deref())
        .any(|taught| normalise(taught) == normalise(&potion.name))
}

fn used_words(matched: &Match, lots: &[Lot]) -> String {
    commas(matched.uses.iter().map(|&(at, amount)| format!("{amount} × {}", lots[at].thing.name)))
}

fn need_json(Making { need, example, found }: &Making) -> Value {
    let example = example.as_ref().map(|thing| &thing.name);
    match &need.property {
        None => json!({"name": example.or(need.name.as_ref()), "amount": need.amount(), "found": found}),
        Some(property) => json!({
            "property": property, "rarity": need.least_rarity(), "amount": need.amount(), "such_as": example, "found": found,
        }),
    }
}
