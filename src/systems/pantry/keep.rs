//! Spoilage, drying and carrying.

use serde_json::{Value, json};

use super::arithmetic::{OUNCES_IN_A_POUND, SLACK, is_part, ounces_in_unit, times, weight};
use super::brew::title;
use super::{Pantry, Request};
use crate::model::text::{count, spelled};
use crate::model::{Form, Fraction, Grid, Lot, Money, SeededRng, Sort};
use crate::systems::{Report, THREE_D6};

const HOURS_IN_A_DAY: u32 = 24;

impl Pantry<'_> {
    /// Each day that is not tended takes its hours out of every fresh lot.
    pub(super) fn spoil(&self, request: &Request, hours: u32, lots: &[Lot], rng: &mut SeededRng) -> Report {
        let mut report = Report::new("Spoilage", Form::Jar);
        report.subtitle = format!("{} in the pack", count(hours, "hour"));
        let skill = request.skill.map(|level| request.effective(&mut report, &self.rules.skills.keep, level, &[]));
        let (mut untended, mut kept) = (0, Fraction::ALWAYS);
        for day in 0..hours.div_ceil(HOURS_IN_A_DAY) {
            let tended = skill.is_some_and(|skill| {
                let roll = report.roll(&format!("Day {}", day + 1), THREE_D6, rng);
                self.packs.rules.three_d6.outcome(skill, roll).succeeded()
            });
            kept = kept * skill.map_or(Fraction::NEVER, |skill| self.success(skill));
            untended += if tended { 0 } else { (hours - day * HOURS_IN_A_DAY).min(HOURS_IN_A_DAY) };
        }
        report.step("Untended", count(untended, "hour"));
        report.figure("hours_untended", untended);
        report.settle(if untended == 0 { "kept" } else { "spoiled" }, [("kept", kept), ("spoiled", kept.complement())]);
        let keeping = &self.rules.keeping;
        self.change(&mut report, lots, |lot| {
            let ounces = if is_part(&lot.thing) { keeping.parts_loss * OUNCES_IN_A_POUND } else { keeping.forage_loss };
            lot.quantity = (lot.quantity - ounces * f64::from(untended) / ounces_in_unit(&lot.thing)).max(0.0);
        });
        report
    }

    pub(super) fn dry(&self, lots: &[Lot]) -> Report {
        let keeping = &self.rules.keeping;
        let mut report = Report::new("Drying", Form::Herb);
        report.subtitle = format!("{} on the rack", spelled(keeping.drying_days.into(), "day"));
        report.step("Weight", times(keeping.dried_weight));
        report.step("Value", times(keeping.dried_value));
        self.change(&mut report, lots, |lot| lot.dried = true);
        report.text.push_str(" What is dried no longer spoils.");
        report
    }

    pub(super) fn carry(&self, lots: &[Lot], mules: u32) -> Report {
        let carrying = &self.rules.carrying;
        let own = carrying.pounds * OUNCES_IN_A_POUND;
        let hauled = own * f64::from(carrying.mule) * f64::from(mules);
        let mut report = Report::new("The load", Form::Pouch);
        report.subtitle = self.totals_in_words(lots);
        report.step("Alchemist", weight(own));
        if mules > 0 {
            report.step(&count(mules, "mule"), weight(hauled));
        }
        let ounces = self.record(&mut report, lots);
        report.figure("limit", (own + hauled) / OUNCES_IN_A_POUND);
        let over = ounces - own - hauled;
        let (result, text) = if over > SLACK {
            ("overloaded", format!("It is {} too much. Dry some, brew some, or find a mule.", weight(over)))
        } else {
            ("carried", format!("It can be carried, with {} to spare.", weight(over.abs())))
        };
        report.settle(result, [(result, Fraction::ALWAYS)]);
        report.text = text;
        let row = |lot: &Lot| [title(lot), weight(self.rules.ounces(lot)), self.money(self.rules.worth(lot))];
        report.tables.push(Grid::new("In the pack", ["Ingredient", "Weight", "Worth"], materials(lots).map(row)));
        report
    }

    /// Applies `alter` to each lot that can spoil, and shows the pantry before and after.
    fn change(&self, report: &mut Report, lots: &[Lot], alter: impl Fn(&mut Lot)) {
        let keeps = |lot: &Lot| lot.dried || lot.thing.dried || !self.rules.is_perishable(&lot.thing);
        let mut after: Vec<Lot> = materials(lots).cloned().collect();
        after.iter_mut().filter(|lot| !keeps(lot)).for_each(alter);
        let row = |(old, new): (&Lot, &Lot)| {
            let [was, is] = [old, new].map(|lot| weight(self.rules.ounces(lot)));
            let [cost, costs] = [old, new].map(|lot| self.money(self.rules.worth(lot)));
            [title(new), was, is, cost, costs]
        };
        let columns = ["Ingredient", "Weighed", "Weighs", "Was worth", "Is worth"];
        report.tables.push(Grid::new("The pantry", columns, materials(lots).zip(&after).map(row)));
        let (was, is) = (self.totals_in_words(lots), self.totals_in_words(&after));
        report.text = match self.record(report, &after) {
            _ if was == is => format!("Nothing is lost. There is still {is}."),
            0.0 => format!("There was {was}, and none of it is fit to use."),
            _ => format!("There was {was}. Now there is {is}."),
        };
    }

    /// Sets the JSON keys of a pantry, and returns its ounces.
    fn record(&self, report: &mut Report, lots: &[Lot]) -> f64 {
        let (ounces, value) = self.totals(lots);
        let entry = |lot: &Lot| {
            json!({
                "name": lot.thing.name, "amount": lot.quantity, "unit": lot.thing.unit, "dried": lot.dried || lot.thing.dried,
                "weight": self.rules.ounces(lot) / OUNCES_IN_A_POUND, "value": self.rules.worth(lot),
            })
        };
        report.figure("weight", ounces / OUNCES_IN_A_POUND);
        report.figure("value", value);
        report.figure("ingredients", materials(lots).map(entry).collect::<Vec<Value>>());
        ounces
    }

    fn totals(&self, lots: &[Lot]) -> (f64, Money) {
        let ounces = materials(lots).fold(0.0, |sum, lot| sum + self.rules.ounces(lot));
        (ounces, materials(lots).map(|lot| self.rules.worth(lot)).sum())
    }

    /// "7 lb 14 oz, worth $84.50".
    pub(super) fn totals_in_words(&self, lots: &[Lot]) -> String {
        let (ounces, value) = self.totals(lots);
        format!("{}, worth {}", weight(ounces), self.money(value))
    }
}

/// The lots that are not finished potions.
fn materials(lots: &[Lot]) -> impl Iterator<Item = &Lot> {
    lots.iter().filter(|lot| lot.thing.sort != Sort::Potion)
}
