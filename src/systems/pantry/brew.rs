//! Brewing, and what a pantry could brew.

use serde_json::{Value, json};

use super::arithmetic::{is_plant, ounces_in_unit, times, weight};
use super::pot::{Pot, Share};
use super::{Pantry, Request};
use crate::model::text::{commas, count, list, sentence, signed, spelled};
use crate::model::{Form, Fraction, Grid, Lot, Money, Potion, SeededRng};
use crate::problem::{Problem, Result};
use crate::systems::{Outcome, Report, some_of};

/// A whole dungeon's finds would not fit a cell.
const NAMES_IN_A_CELL: usize = 3;

impl Pantry<'_> {
    pub(super) fn brew(&self, request: &Request, lots: Option<&[Lot]>, rng: &mut SeededRng) -> Result<Report> {
        if request.value.is_some() && (lots.is_some() || request.doses.is_some()) {
            let other = if lots.is_some() { "--pantry" } else { "--doses" };
            let problem = Problem::new(format!("--value and {other} both say what the pot is worth"));
            return Err(problem.hint(format!("give --value alone, or --potion NAME with {other}")).usage());
        }
        let skill = self.brewing_skill(request);
        let level = request.level(skill)?;
        let potion = request.potion.as_deref().map(|name| self.packs.potions.find(name)).transpose()?;
        let mut report = Report::new(potion.map_or("A brew", |potion| &potion.name), Form::Flask);
        let (value, doses, made) = match potion {
            Some(potion) => self.fill(&mut report, request, potion, lots)?,
            None => (request.value.unwrap_or_default(), 0, "The brew".to_owned()),
        };
        let penalty = self.rules.penalty(value);
        report.subtitle = format!("{} in the pot for {} minutes", self.money(value), self.rules.brewing.minutes);
        report.figure("value", value);
        report.figure("penalty", penalty);
        let for_value = format!("Value of {}", self.money(value));
        let modifiers = [self.workplace(request), vec![(&for_value, penalty)]].concat();
        let effective = request.effective(&mut report, skill, level, &modifiers);
        let (outcome, _) = self.packs.rules.three_d6.attempt(&mut report, effective, rng);
        let reversed = potion.and_then(|potion| potion.systems.pantry.as_ref()?.reversed.as_ref());
        let verdict = match (outcome, reversed) {
            (Outcome::CriticalFailure, Some(reversed)) => format!("{}: {reversed}", verdict(outcome)),
            _ => verdict(outcome).to_owned(),
        };
        report.makes(doses, (outcome != Outcome::Success).then(|| sentence(&format!("it {verdict}"))));
        report.text = sentence(&format!("{made} {verdict}")) + " Keep the roll secret. None of it can be sold.";
        Ok(report)
    }

    fn brewing_skill(&self, request: &Request) -> &str {
        if request.herbal { &self.rules.skills.herbal } else { &self.rules.skills.brew }
    }

    /// The modifiers for where the brewing is done.
    fn workplace(&self, request: &Request) -> Vec<(&str, i32)> {
        let kit = i32::from(self.rules.brewing.kit);
        match request.training {
            _ if request.lab => vec![("Laboratory", 0)],
            _ if request.herbal => vec![("Kit, plants only", 0)],
            Some(levels) => vec![("Backpack kit", kit), ("Training", levels.min(-kit).max(0))],
            None => vec![("Backpack kit", kit)],
        }
    }

    /// Fills the pot for a potion. Returns its value, its doses, and the subject of the verdict.
    fn fill(
        &self,
        report: &mut Report,
        request: &Request,
        potion: &Potion,
        lots: Option<&[Lot]>,
    ) -> Result<(Money, u32, String)> {
        let materials = self.rules.materials(potion).ok_or_else(|| {
            Problem::new(format!("{} has no list price, and its materials are a share of that", potion.name))
                .hint("give it a `value` in its pack, or brew with --value alone")
        })?;
        let wanted = request.doses.unwrap_or(1);
        let need = materials * f64::from(wanted);
        let value = match lots {
            Some(lots) => self.draw_on(report, request, potion, lots, need)?,
            None => request.value.unwrap_or(need),
        };
        if value < need {
            return Err(self.too_little(potion, wanted, need, value).into());
        }
        let made = request.doses.unwrap_or_else(|| value.buys(materials));
        report.subject = self.potion_card(potion);
        report.step("Doses", format!("{made}, at {} each", self.money(materials)));
        report.figure("doses", made);
        report.figure("materials", materials);
        let alike =
            self.potions.iter().filter(|other| other.name != potion.name && other.properties == potion.properties);
        for other in alike {
            if let Some(doses @ 1..) = self.rules.materials(other).map(|cost| value.buys(cost)) {
                report.step("Or instead", format!("{} of {}", count(doses, "dose"), other.name));
            }
        }
        Ok((
            value,
            made,
            if made == 1 { "The dose".to_owned() } else { format!("Each of the {}", spelled(made, "dose")) },
        ))
    }

    fn too_little(&self, potion: &Potion, doses: u32, need: Money, value: Money) -> Problem {
        let (what, short) = (spelled(doses, "dose"), self.money(need - value));
        let (need, value) = (self.money(need), self.money(value));
        Problem::new(format!(
            "it takes {need} of materials to make {what} of {}, and the pot holds {value}",
            potion.name
        ))
        .hint(format!("add {short} more, counted after relevance"))
    }

    /// Takes what suits the potion from the pantry, and returns its value.
    fn draw_on(
        &self,
        report: &mut Report,
        request: &Request,
        potion: &Potion,
        lots: &[Lot],
        need: Money,
    ) -> Result<Money> {
        let shares = self.shares_for(lots, potion);
        let offered = Pot::of(shares.iter().copied());
        let (usable, barred): (Vec<Share<'_>>, Vec<Share<'_>>) =
            offered.0.iter().partition(|share| !request.herbal || is_plant(&share.lot.thing));
        let mut pot = Pot(usable);
        let barred = list(barred.iter().map(|share| &share.lot.thing.name), "and");
        match pot.enough(need, self.fewest()) {
            Some(enough) if request.doses.is_some() => pot = enough.measured(need, |thing| 1.0 / ounces_in_unit(thing)),
            Some(_) => {}
            None if offered.enough(need, self.fewest()).is_some() => {
                let skills = &self.rules.skills;
                let problem = format!("{} brews only from plants, and this potion needs {barred}", skills.herbal);
                return Err(Problem::new(problem).hint(format!("brew with {}, without --herbal", skills.brew)).into());
            }
            None if pot.variety() < self.fewest() => return Err(self.too_few(potion, &pot).into()),
            None => {}
        }
        if !barred.is_empty() {
            report.step("Not plants", format!("{barred}, left out"));
        }
        let used =
            |share: &Share<'_>| pot.0.iter().find(|used| used.index == share.index).map_or(0.0, |used| used.quantity);
        let shares: Vec<Share<'_>> = shares.iter().map(|share| Share { quantity: used(share), ..*share }).collect();
        report.uses(pot.0.iter().map(|share| (share.index, share.quantity)).collect());
        report.figure("ingredients", shares.iter().map(|share| self.share_json(share)).collect::<Vec<Value>>());
        report.tables.push(self.pot_table(&shares));
        Ok(pot.value())
    }

    fn too_few(&self, potion: &Potion, pot: &Pot<'_>) -> Problem {
        let fewest = spelled(self.rules.brewing.fewest_ingredients.into(), "different ingredient");
        let held = match pot.0.first() {
            Some(share) if pot.variety() == 1 => format!("only {} suits", share.lot.thing.name),
            Some(_) => format!("only {} suit", pot.variety()),
            None => "nothing here suits".to_owned(),
        };
        let hint = match &potion.properties[..] {
            [] => "give each lot that suits it a `relevance`".to_owned(),
            wanted => format!("add something good for {}, or give a lot a `relevance`", list(wanted, "or")),
        };
        Problem::new(format!("a brew takes {fewest}, and {held} {}", potion.name)).hint(hint)
    }

    fn share_json(&self, share: &Share<'_>) -> Value {
        let Lot { thing, quantity, dried, .. } = share.lot;
        json!({
            "name": thing.name, "amount": quantity, "used": share.quantity, "unit": thing.unit, "dried": *dried || thing.dried,
            "price": self.rules.price(thing), "relevance": share.relevance, "value": Money::new(share.value()),
        })
    }

    pub(super) fn pot_table(&self, shares: &[Share<'_>]) -> Grid {
        let row = |share: &Share<'_>| {
            let shown = if share.quantity > 0.0 { share.quantity } else { share.lot.quantity };
            let lot = Lot { quantity: shown, ..share.lot.clone() };
            let ruled = if lot.relevance.is_some() { " (GM)" } else { "" };
            let relevance = format!("{} {}{ruled}", share.relevance, times(self.rules.relevance.of(share.relevance)));
            let kept = share.quantity <= 0.0 && share.rate > 0.0;
            let counts = if kept { "not used".to_owned() } else { self.money(Money::new(share.value())) };
            [title(&lot), weight(self.rules.ounces(&lot)), self.money(self.rules.worth(&lot)), relevance, counts]
        };
        let grid =
            Grid::new("In the pot", ["Ingredient", "Weight", "Worth", "Relevance", "Counts"], shares.iter().map(row));
        let unpriced: Vec<&str> =
            shares.iter().filter(|share| share.lot.thing.value.is_none()).map(|share| &*share.lot.thing.name).collect();
        if unpriced.is_empty() {
            return grid;
        }
        grid.note(format!("Priced as plain forage, for want of a price: {}.", commas(unpriced)))
    }

    /// Each potion that the lots could make, if all that suits it went into the pot.
    pub(super) fn potions_in_stock(&self, request: &Request, lots: &[Lot]) -> Report {
        let lots: Vec<Lot> = lots.iter().filter(|lot| !request.herbal || is_plant(&lot.thing)).cloned().collect();
        let mut report = Report::new("What the pantry can make", Form::Kit);
        report.subtitle = self.totals_in_words(&lots);
        let modifiers = self.workplace(request);
        let skill =
            request.skill.map(|level| request.effective(&mut report, self.brewing_skill(request), level, &modifiers));
        let (mut rows, mut options) = (Vec::new(), Vec::new());
        for potion in &self.potions {
            let pot = self.pot(&lots, potion);
            let Some(materials) =
                self.rules.materials(potion).filter(|&cost| pot.enough(cost, self.fewest()).is_some())
            else {
                continue;
            };
            let (value, penalty) = (pot.value(), self.rules.penalty(pot.value()));
            let names: Vec<&String> = pot.0.iter().map(|share| &share.lot.thing.name).collect();
            let doses = value.buys(materials);
            let (one, all) = (self.roll_at(skill, self.rules.penalty(materials)), self.roll_at(skill, penalty));
            rows.push([potion.name.clone(), doses.to_string(), some_of(&names, NAMES_IN_A_CELL), one, all]);
            options.push(
                json!({"name": potion.name, "doses": doses, "value": value, "penalty": penalty, "ingredients": names}),
            );
        }
        report.figure("brewable", options.iter().map(|option| &option["name"]).collect::<Vec<_>>());
        report.figure("options", options);
        if rows.is_empty() {
            report.settle("nothing", [("nothing", Fraction::ALWAYS)]);
            report.text = "These things do not make a dose of anything.".to_owned();
        } else {
            report.text = sentence(&format!("{} to choose from", spelled(rows.len() as u32, "recipe")));
            let grid = Grid::new("Recipes within reach", ["Potion", "Doses", "From", "Roll for one", "For all"], rows);
            report.tables.push(grid.note("Each row takes all that suits it, so brewing one leaves less for the rest."));
        }
        report
    }

    /// A penalty, with the chance of success if the skill is known.
    fn roll_at(&self, skill: Option<i32>, penalty: i32) -> String {
        let odds = skill.map(|skill| format!(" ({})", self.success(skill + penalty).percent()));
        signed(penalty) + &odds.unwrap_or_default()
    }

    /// The chance of a success, critical or not.
    pub(super) fn success(&self, skill: i32) -> Fraction {
        Outcome::success_in(self.packs.rules.three_d6.odds(skill))
    }
}

/// What becomes of a brew.
pub fn verdict(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::CriticalSuccess => "has double the effect",
        Outcome::Success => "does what it should",
        Outcome::Failure => "looks right and does nothing",
        Outcome::CriticalFailure => "looks right and does the reverse",
    }
}

/// A lot's name in a table.
pub fn title(lot: &Lot) -> String {
    format!("{}{}", lot.thing.name, if lot.dried || lot.thing.dried { ", dried" } else { "" })
}
