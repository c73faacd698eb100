//! The jobs around a brew: gathering, carrying, identifying, refining and boiling down.

use super::figures::Essence;
use super::{Field, int_chance};
use crate::model::text::{a, capital, count, spelled};
use crate::model::{Form, Fraction, Potion, SeededRng};
use crate::systems::{D20, Outcome, Report, Ruleset, haul_key};

impl Field<'_> {
    pub(super) fn gather(&self, tries: u32, int: i32, rng: &mut SeededRng) -> Report {
        let mut report = Report::new("Gathering", Form::Herb);
        report.subtitle = format!("{} at INT {int}", spelled(tries, "try"));
        report.step("Target", format!("{int} or under: {} a try", int_chance(int).exact()));
        report.step("Time", format!("{} a try", self.rules.times.gathering));
        let samples = (1..=tries).map(|turn| u32::from(report.roll(&format!("Try {turn}"), D20, rng) <= int)).sum();
        self.pack(&mut report, samples);
        if samples == 0 {
            report.text = "Nothing worth the pot. Only time is lost, and the search may go on.".to_owned();
        }
        let outcome = |samples: u32| haul_key(samples, "sample");
        report.settle(outcome(samples), (0..).map(outcome).zip(hauls(tries, int_chance(int))));
        report
    }

    pub(super) fn identify(&self, potion: Option<&Potion>, int: i32, rng: &mut SeededRng) -> Report {
        let mut report = Report::new("Identifying", Form::Vial);
        report.subtitle = format!("{} with the cork out, at INT {int}", self.rules.times.identifying);
        let known = report.roll("Roll", D20, rng) <= int;
        let odds = [(Outcome::Success, int_chance(int)), (Outcome::Failure, int_chance(int).complement())];
        report.settle(if known { Outcome::Success } else { Outcome::Failure }, odds);
        report.figure("identified", known);
        report.text = match (known, potion) {
            (true, Some(potion)) => {
                report.subject = self.potion(potion);
                format!("It is {}. Its essence and any side effect are plain too.", potion.name)
            }
            (true, None) => "Its effect, its essence and any side effect are plain.".to_owned(),
            (false, _) => {
                let category = potion.and_then(|potion| potion.category);
                let learnt = category.map_or_else(
                    || "Only its category is plain".to_owned(),
                    |category| format!("It is {}", a(category.word())),
                );
                format!("{learnt}, and no more can be told until tomorrow.")
            }
        };
        report
    }

    pub(super) fn carry(&self, samples: u32) -> Report {
        let mut report = Report::new("Carrying", Form::Pouch);
        report.subtitle = format!("{} to a slot; essences fill none", spelled(self.rules.samples_per_slot, "sample"));
        self.pack(&mut report, samples);
        report
    }

    fn pack(&self, report: &mut Report, samples: u32) {
        let slots = self.slots(samples.into());
        report.step("Samples", samples.to_string());
        report.step("Slots", slots.to_string());
        report.figure("samples", samples);
        report.figure("slots", slots);
        report.text = format!("{}, filling {}.", capital(&spelled(samples, "sample")), spelled(slots as u32, "slot"));
    }

    pub(super) fn refine(&self, vials: u32, (metal, essence): (&str, &Essence)) -> Report {
        let (days, cost) = (vials.saturating_mul(self.rules.refining_days), essence.price * f64::from(vials));
        let mut report = self.essence_report("Refining", vials, metal, essence);
        let money = &self.rules.money;
        report.step("Time", format!("{vials} × {} = {}", count(self.rules.refining_days, "day"), count(days, "day")));
        report.step("Cost", format!("{vials} × {} = {}", money.show(essence.price), money.show(cost)));
        report.figure("days", days);
        report.figure("cost", cost);
        report.text =
            format!("It takes a still, {} and as much {metal} as the GM lets you find.", spelled(days, "safe day"));
        report
    }

    pub(super) fn boil_down(&self, potion: Option<&Potion>, (metal, essence): (&str, &Essence)) -> Report {
        let mut report = self.essence_report("Boiling down", 1, metal, essence);
        report.step("Time", &self.rules.times.boiling_down);
        report.step("Recovered", format!("{metal} essence, worth {}", self.rules.money.show(essence.price)));
        report.figure("value", essence.price);
        let lost = potion.map_or("The concoction", |potion| &potion.name);
        report.text = format!("{lost} goes up in steam, and its {metal} essence is left in the pot to use again.");
        report
    }

    fn essence_report(&self, title: &str, vials: u32, metal: &str, essence: &Essence) -> Report {
        let mut report = Report::new(title, Form::Vial);
        report.subtitle = format!("{} of {metal} essence", spelled(vials, "vial"));
        report.subject = self.vial(metal, essence);
        report.figure("essence", metal);
        report.figure("vials", vials);
        report
    }
}

/// The chance of each number of successes, from none up.
fn hauls(tries: u32, hit: Fraction) -> Vec<Fraction> {
    (0..tries).fold(vec![Fraction::ALWAYS], |before, _| {
        let missed = before.iter().map(|&chance| chance * hit.complement()).chain([Fraction::NEVER]);
        let found = [Fraction::NEVER].into_iter().chain(before.iter().map(|&chance| chance * hit));
        missed.zip(found).map(|(missed, found)| missed + found).collect()
    })
}
