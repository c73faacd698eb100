//! A brew rolled, and what comes of it.

use super::figures::RunicRecipe;
use super::plan::Plan;
use super::recipe::{named, rank_words};
use super::request::{CriticalBoon, SpecialBoon};
use super::roll::{D100, Grade};
use crate::model::text::{capital, count, list, sentence, signed, spelled};
use crate::model::{Form, Fraction, Money, SeededRng};
use crate::systems::value_brewing::ValueBrewing;
use crate::systems::{Report, Ruleset, chart_die};

/// What goes into the pot, whether or not anything comes out.
#[derive(Default)]
struct RolledBatch {
    doses: u32,
    hours: f64,
    cost: Money,
}

impl Plan<'_> {
    pub fn brew(&self, rng: &mut SeededRng) -> Report {
        let (mut report, skill) = self.open_report();
        let grade = self.runic.rules.roll.attempt(&mut report, skill, rng);
        let batch = if grade.succeeded() || !self.request.safeguard {
            self.roll_batch(&mut report, grade, rng)
        } else {
            RolledBatch::default()
        };
        report.figure("doses", 0);
        report.figure("hours", batch.hours);
        report.figure("cost", batch.cost);
        report.figure("rare_used", self.rare_used(batch.doses.max(1)));
        report.figure("stock_left", self.stock_after(batch.cost));
        self.spend(&mut report, &batch, Money::ZERO);
        report.text = match grade {
            _ if grade.succeeded() => self.success(&mut report, grade, &batch, rng),
            _ if self.request.safeguard => {
                "The brew turns, and the safeguard takes the harm. Only the rare ingredients are lost.".to_owned()
            }
            Grade::Fumble => format!("{} {}", self.waste(&batch), self.accident(&mut report, &batch, rng)),
            _ => match self.request.pow.filter(|_| self.request.first_attempt) {
                Some(pow) => self.first_attempt(&mut report, pow, &batch, rng),
                None => self.waste(&batch),
            },
        };
        report
    }

    /// All that is known before the roll, and the skill to roll against.
    fn open_report(&self) -> (Report, i32) {
        let Self { runic, request, recipe, skill, .. } = self;
        let title = self.potion.map_or("An alchemical", |potion| &potion.name);
        let mut report = Report::new(title, Form::Flask);
        let (duration, cost) = (runic.rules.duration(recipe), runic.rules.dose_cost(recipe));
        report.subtitle = format!("{}; lasts {duration}", rank_words(recipe));
        runic.show_limits(&mut report, *skill, request.rare);
        let effective = runic.modified(&mut report, *skill, request.modifier)
            + i32::from(request.rare) * i32::from(runic.rules.rare.bonus);
        if request.safeguard {
            report.step("Safeguard", "one rare ingredient");
        }
        if let Some(need) = &recipe.needs {
            report.step("Required", need.words());
        }
        report.step("Runes", list(named(&runic.rules.runes_for(recipe, &request.runes)), "and"));
        report.step("A dose", format!("{}, {}", count(recipe.ranks(), "rank"), runic.money(cost)));
        report.step("Stock", runic.money(self.stock));
        report.figure("rank", recipe.rank);
        report.figure("cost_per_dose", cost);
        report.figure("duration", duration);
        report.figure("stock", self.stock);
        if let Some(potion) = self.potion {
            report.subject = runic.potion(potion);
            report.figure("price", runic.rules.price(potion, recipe));
        }
        (report, effective)
    }

    fn roll_batch(&self, report: &mut Report, grade: Grade, rng: &mut SeededRng) -> RolledBatch {
        let (runic, ranks) = (self.runic, self.recipe.ranks());
        let (full, quick) = match (grade, self.request.special, self.request.critical) {
            (Grade::Critical, _, CriticalBoon::Both) => (true, true),
            (Grade::Special, boon, _) => (boon == SpecialBoon::Doses, boon == SpecialBoon::Time),
            _ => (false, false),
        };
        let wanted = if full {
            report.step("Doses", format!("a full batch of {}", runic.batch_size()));
            runic.batch_size()
        } else {
            report.roll("Doses", runic.rules.doses, rng).unsigned_abs()
        };
        let doses = wanted.min(self.most_doses());
        if doses < wanted {
            report.step("Short stock", format!("enough for {}", count(doses, "dose")));
        }
        let each = report.roll("Hours a rank", runic.rules.hours, rng);
        let hours = f64::from(each) * f64::from(ranks) / if quick { 2.0 } else { 1.0 };
        let halved = if quick { ", halved" } else { "" };
        report.step("Time", format!("{each} × {ranks}{halved} = {}", count(hours, "hour")));
        RolledBatch { doses, hours, cost: runic.rules.dose_cost(&self.recipe) * doses.into() }
    }

    /// Notes what the batch, and any damage to the rest of the stock, takes from the pantry.
    fn spend(&self, report: &mut Report, batch: &RolledBatch, damage: Money) {
        if let Some(lots) = self.pantry {
            report.uses(self.used(lots, batch.doses.max(1), batch.cost + damage));
        }
    }

    /// Notes the doses, as they are at this rank.
    fn bottle(&self, report: &mut Report, batch: &RolledBatch, rank: u8, secret: Option<String>) {
        report.makes(batch.doses, secret);
        let (recipe, rules) = (RunicRecipe { rank, ..self.recipe.clone() }, self.runic.rules);
        let made = report.exchange.as_mut().and_then(|exchange| exchange.made.first_mut());
        if let Some((made, potion)) = made.zip(self.potion) {
            made.thing.subtitle = Some(format!("{}; lasts {}", rank_words(&recipe), rules.duration(&recipe)));
            made.thing.value = Some(rules.price(potion, &recipe));
        }
    }

    fn stock_after(&self, loss: Money) -> Money {
        self.stock - loss
    }

    /// "Two doses in 9 hours, for 60 silver of stock."
    fn made(&self, report: &mut Report, batch: &RolledBatch) -> String {
        report.figure("doses", batch.doses);
        let (doses, cost) = (spelled(batch.doses, "dose"), self.runic.money(batch.cost));
        format!("{} in {}, for {cost} of stock.", capital(&doses), count(batch.hours, "hour"))
    }

    fn success(&self, report: &mut Report, grade: Grade, batch: &RolledBatch, rng: &mut SeededRng) -> String {
        let rules = self.runic.rules;
        let mut text = self.made(report, batch);
        self.bottle(report, batch, self.recipe.rank, None);
        if grade == Grade::Critical && self.request.critical == CriticalBoon::Ranks {
            let extra = report.roll("Further ranks", rules.critical_ranks, rng);
            let rank = self.recipe.rank.saturating_add(u8::try_from(extra).unwrap_or(u8::MAX));
            report.figure("rank", rank);
            self.bottle(report, batch, rank, None);
            if let Some(potion) = self.potion {
                report.figure("price", rules.price(potion, &RunicRecipe { rank, ..self.recipe.clone() }));
            }
            text += &format!(" It comes out at rank {rank}, at no further cost.");
        }
        if self.potion.is_none() && rules.runes_at(self.skill) as usize <= rules.first_runes.len() {
            text += " With no other rune, the brew can only change a substance's state.";
        }
        text
    }

    fn waste(&self, batch: &RolledBatch) -> String {
        let (hours, cost) = (count(batch.hours, "hour"), self.runic.money(batch.cost));
        format!("Nothing to show for {hours} and {cost} of stock.")
    }

    /// The points of damage that a fumble does, by the die and the temper of the runes.
    fn damage_points(&self, report: &mut Report, rng: &mut SeededRng) -> u32 {
        let rules = self.runic.rules;
        let mut points = report.roll("Accident", rules.fumble.dice, rng);
        for rune in rules.runes_for(&self.recipe, &self.request.runes) {
            let shift = rules.runes.get(&rune).map_or(0, |lore| lore.accident);
            if shift != 0 {
                report.step(&capital(rune.word()), signed(shift));
                points += i32::from(shift);
            }
        }
        points.max(1).unsigned_abs()
    }

    fn accident(&self, report: &mut Report, batch: &RolledBatch, rng: &mut SeededRng) -> String {
        let (runic, fumble) = (self.runic, &self.runic.rules.fumble);
        let points = self.damage_points(report, rng);
        let damage = fumble.damage * points.into();
        report.step("Damage", runic.money(damage));
        let spared = points.min(self.request.shield.into());
        let wounds: Vec<i32> = (0..spared).map(|_| report.roll("Wound", fumble.wound, rng)).collect();
        let (done, stock) = (fumble.damage * (points - spared).into(), self.stock_after(batch.cost));
        let to_stock = done.min(stock);
        self.spend(report, batch, to_stock);
        let to_room = done - to_stock;
        report.figure("damage", damage);
        report.figure("stock_left", self.stock_after(batch.cost + to_stock));
        report.figure("damage_to_surroundings", to_room);
        report.figure("wounds", &wounds);
        let losses = [(to_stock, "more of stock"), (to_room, "of the surroundings")];
        let losses = losses.iter().filter(|(loss, _)| *loss > Money::ZERO);
        let losses = list(losses.map(|(loss, what)| format!("{} {what}", runic.money(*loss))), "and");
        let mut text = format!("The accident destroys {}.", if losses.is_empty() { "nothing" } else { &losses });
        if spared > 0 {
            let (saved, hurt) = (runic.money(fumble.damage * spared.into()), list(&wounds, "and"));
            let each = if spared > 1 { "each " } else { "" };
            text += &format!(
                " To spare {saved} the alchemist takes {hurt} damage, {each}to a random location, past armour."
            );
        }
        text
    }

    fn first_attempt(&self, report: &mut Report, pow: u8, batch: &RolledBatch, rng: &mut SeededRng) -> String {
        let rules = self.runic.rules;
        let (times, effects) = (rules.first_attempt.pow_times, &rules.first_attempt.side_effects);
        let target = i32::from(pow) * i32::from(times);
        let odds = rules.roll.odds(target).into_iter().filter(|(grade, _)| grade.succeeded());
        let odds: Fraction = odds.map(|(_, chance)| chance).sum();
        report.step("First attempt", format!("POW {pow} × {times}: {} to work after all", odds.percent()));
        let works = rules.roll.grade(target, report.roll("POW roll", D100, rng)).succeeded();
        let face = report.roll("Side effect", chart_die(effects.len()), rng);
        let effect = effects.get(face as usize - 1).map_or_else(String::new, |effect| sentence(effect));
        report.figure("salvaged", works);
        report.figure("side_effect", &effect);
        let verdict = match works {
            true => "It works after all, with a side effect.",
            false => "It looks right, but has only a side effect. Tell no one.",
        };
        self.bottle(report, batch, self.recipe.rank, Some(format!("{verdict} {effect}")));
        format!("{} {verdict} {effect}", self.made(report, batch))
    }
}
