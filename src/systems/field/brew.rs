//! One concoction, from the pot to the side effect.

use super::figures::{Essence, Pairing};
use super::{Field, Request, int_chance, strength, with_side_effect, wording};
use crate::model::text::{a, capital, count, list, normalise, sentence, signed, spelled};
use crate::model::{Category, Class, Form, Fraction, Grid, Lot, Money, Potion, SeededRng, Thing};
use crate::problem::{Problem, Result};
use crate::systems::{D20, Exchange, Report, Ruleset, chart_die};

/// What goes into the pot, once the rules have allowed it.
struct Pot<'a> {
    category: Category,
    pairing: &'a Pairing,
    chart: Vec<&'a Potion>,
    samples: u32,
    metal: &'a str,
    essence: &'a Essence,
    wanted: Option<&'a Potion>,
}

/// A question that the dice answer: the words for yes and no, the chance of yes, and the answer.
struct Question {
    words: [&'static str; 2],
    chance: Fraction,
    yes: bool,
}

impl<'a> Field<'a> {
    pub(super) fn brew(&self, request: &Request, pantry: Option<&[Lot]>, rng: &mut SeededRng) -> Result<Report> {
        let pot = self.fill_pot(request, pantry)?;
        let form = request.form.as_deref().map(|form| self.form(form)).transpose()?;
        let mut report = self.open_report(&pot, form);
        let options = self.options(&pot, &mut report, rng);
        let face = report.roll("Side effect", chart_die(pot.pairing.side_effects.len()), rng);
        let side_effect = row(&pot.pairing.side_effects, face);
        let hope = pot.wanted.map(|wanted| Question {
            words: ["wanted", "other"],
            chance: self.offer_chance(pot.chart.len(), pot.samples),
            yes: options.iter().any(|option| option.name == wanted.name),
        });
        let kept = match (&hope, options.as_slice()) {
            (Some(Question { yes: true, .. }), _) => pot.wanted,
            (_, [first, rest @ ..]) if rest.iter().all(|other| other.name == first.name) => Some(*first),
            _ => None,
        };
        self.describe(&mut report, &pot, &options, kept);
        if let Some(side_effect) = side_effect {
            report.step(&format!("Row {face}"), &side_effect.name);
            report.text += &format!(" Side effect: {}", wording(side_effect));
            report.figure("side_effect", wording(side_effect));
            report.subject = with_side_effect(report.subject, side_effect);
        }
        let lasting = request.extraordinary.then(|| permanence(&mut report, request.int(self), rng));
        report.figure("permanent", lasting.as_ref().is_some_and(|lasting| lasting.yes));
        if let Some((lots, &first)) = pantry.zip(options.first()) {
            let mut potion = Thing { subtitle: Some(report.subtitle.clone()), ..self.potion(kept.unwrap_or(first)) };
            potion = side_effect.into_iter().fold(potion, with_side_effect);
            if lasting.as_ref().is_some_and(|lasting| lasting.yes) {
                potion = potion.fact("Permanent", "effect and side effect");
            }
            let others = options.iter().filter(|option| kept.is_none() && option.name != first.name);
            report.exchange = Some(Exchange {
                used: self.used(lots, pot.pairing, pot.samples, pot.metal),
                made: vec![Lot::new(potion, 1)],
                cost: Money::ZERO,
                alternatives: others.map(|option| option.name.clone()).collect(),
            });
        }
        settle(&mut report, hope.into_iter().chain(lasting));
        Ok(report)
    }

    fn fill_pot(&self, request: &Request, pantry: Option<&[Lot]>) -> Result<Pot<'a>> {
        let wanted = request.potion.as_deref().map(|name| self.packs.potions.find(name)).transpose()?;
        let (category, pairing) = self.pairing(request, wanted)?;
        let (samples, most) = (request.samples.unwrap_or(1), self.rules.samples_to_choose);
        if samples > most {
            let rule = format!("a pot takes at most {} of each class", spelled(most, "sample"));
            return Err(Problem::new(rule).hint(format!("--samples {most} already lets the brewer choose")).into());
        }
        let (metal, essence) = match pantry {
            Some(lots) => {
                let named = request.essence.is_some().then(|| request.essence(self)).transpose()?;
                self.draw_from(lots, pairing, samples, named.map(|(metal, _)| metal))?
            }
            None => request.essence(self)?,
        };
        let chart = self.chart_of(category);
        if chart.is_empty() {
            let hint = format!("give some potions `category: {category}` in a pack");
            return Err(Problem::new(format!("the {category} chart is empty")).hint(hint).into());
        }
        Ok(Pot { category, pairing, chart, samples, metal, essence, wanted })
    }

    /// The category that the classes in the pot make, if the rules allow it.
    fn pairing(&self, request: &Request, wanted: Option<&Potion>) -> Result<(Category, &'a Pairing)> {
        let classes = match (request.with.as_slice(), wanted) {
            (&[first, second], _) if first != second => [first, second],
            ([], Some(potion)) => self.classes_for(potion)?,
            ([], None) => {
                let hint = "name two classes, as in --with animal,mystic, or a --potion, or a --pantry to look through";
                return Err(Problem::new("there is nothing in the pot").hint(hint).usage());
            }
            _ => {
                let pairs = self.in_play(request.all_pairs).map(|(_, pairing)| pairing.sum().replace(" + ", ","));
                let hint = format!("give --with {}", list(pairs, "or"));
                return Err(Problem::new("a concoction takes exactly two different classes").hint(hint).into());
            }
        };
        let making = |all_pairs: bool| self.in_play(all_pairs).find(|(_, pairing)| pairing.joins(classes));
        let Some((category, pairing)) = making(request.all_pairs) else {
            let problem = Problem::new(format!("{} cancel each other out", list(classes, "and")));
            let hint = making(true).map(|(category, _)| format!("with --all-pairs they make {}", a(category.word())));
            return Err(Problem { hint, ..problem }.into());
        };
        match wanted.filter(|potion| potion.category != Some(category)) {
            Some(potion) => Err(Problem::new(format!("{} is not on the {category} chart", potion.name))
                .hint(format!("it takes {}", list(self.classes_for(potion)?, "and")))
                .into()),
            None => Ok((category, pairing)),
        }
    }

    fn classes_for(&self, potion: &Potion) -> Result<[Class; 2], Problem> {
        let pairing = potion.category.and_then(|category| self.rules.categories.get(&category));
        pairing.map(|pairing| pairing.classes).ok_or_else(|| {
            Problem::new(format!("{} is on no chart", potion.name)).hint("give it a `category` in its pack")
        })
    }

    fn form(&self, name: &str) -> Result<&'a str, Problem> {
        let forms = || self.rules.forms.iter().map(String::as_str);
        forms().find(|form| normalise(form) == normalise(name)).ok_or_else(|| Problem::unknown("form", name, forms()))
    }

    /// All that is known before a die is thrown.
    fn open_report(&self, pot: &Pot<'_>, form: Option<&str>) -> Report {
        let mut report = Report::new(capital(&a(pot.category.word())), Form::Flask);
        report.subtitle = strength(pot.metal, pot.essence);
        report.step("Pot", format!("{}, {} of each", pot.pairing.sum(), count(pot.samples, "sample")));
        report.step("Category", format!("{}, which {}", pot.category, pot.pairing.nature));
        let (saves, cost) = (signed(pot.essence.save_modifier), self.rules.money.show(pot.essence.price));
        report.step("Essence", format!("{}: saves {saves}, {cost}", pot.metal));
        report.step("Time", &self.rules.times.brewing);
        if let Some(potion) = pot.wanted {
            report.step("Wanted", &potion.name);
        }
        if let Some(form) = form {
            report.step("Form", form);
            report.figure("form", form);
        }
        report.figure("category", pot.category);
        report.figure("essence", pot.metal);
        report.figure("save_modifier", pot.essence.save_modifier);
        report.figure("cost", pot.essence.price);
        report.figure("samples", pot.samples);
        report
    }

    /// What the brewer may keep: a row for each sample, or the whole chart.
    fn options(&self, pot: &Pot<'a>, report: &mut Report, rng: &mut SeededRng) -> Vec<&'a Potion> {
        let odds = self.offer_chance(pot.chart.len(), pot.samples);
        let options = if pot.samples >= self.rules.samples_to_choose {
            report.step("Chart", "the brewer chooses");
            pot.chart.clone()
        } else {
            report.step("Odds", format!("{} for any one entry", odds.exact()));
            let roll = |_| {
                let face = report.roll("Chart", chart_die(pot.chart.len()), rng);
                let potion = *row(&pot.chart, face)?;
                report.step(&format!("Row {face}"), &potion.name);
                Some(potion)
            };
            (0..pot.samples).filter_map(roll).collect()
        };
        report.figure("options", options.iter().map(|potion| &potion.name).collect::<Vec<_>>());
        report.figure("option_chance", odds.value());
        options
    }

    /// Says what was made, or else lays out the choice.
    fn describe(&self, report: &mut Report, pot: &Pot<'_>, options: &[&Potion], kept: Option<&Potion>) {
        if let Some(potion) = kept {
            report.title.clone_from(&potion.name);
            report.text = potion.effect.as_deref().map_or_else(|| format!("It is {}.", potion.name), sentence);
            report.subject = Thing { subtitle: Some(report.subtitle.clone()), ..self.potion(potion) };
            return;
        }
        report.text = if pot.samples >= self.rules.samples_to_choose {
            format!("Choose any {} on the chart.", pot.category)
        } else {
            format!("Keep {}.", list(options.iter().map(|potion| &potion.name), "or"))
        };
        let rows = options.iter().map(|potion| [potion.name.clone(), potion.effect.clone().unwrap_or_default()]);
        report.tables.push(Grid::new("Keep one", ["Concoction", "Effect"], rows));
    }
}

/// The row that a die's face reaches.
fn row<T>(rows: &[T], face: i32) -> Option<&T> {
    rows.get(usize::try_from(face - 1).ok()?)
}

/// The roll that an extraordinary source allows.
fn permanence(report: &mut Report, int: i32, rng: &mut SeededRng) -> Question {
    let yes = report.roll("Source", D20, rng) <= int;
    report.step("Against", format!("INT {int}: {}", if yes { "permanent" } else { "not permanent" }));
    report.text += if yes { " Effect and side effect are permanent." } else { " It wears off as usual." };
    Question { words: ["permanent", "temporary"], chance: int_chance(int), yes }
}

/// Settles the report on every way that the questions could have gone. With none, the brew simply succeeds.
fn settle(report: &mut Report, questions: impl Iterator<Item = Question>) {
    let mut result = Vec::new();
    let mut odds = vec![(Vec::new(), Fraction::ALWAYS)];
    for Question { words: [yes, no], chance, yes: answer } in questions {
        result.push(if answer { yes } else { no });
        let fork = |(words, so_far): (Vec<&'static str>, Fraction)| {
            [(yes, chance), (no, chance.complement())]
                .map(|(word, next)| ([&words[..], &[word]].concat(), so_far * next))
        };
        odds = odds.into_iter().flat_map(fork).collect();
    }
    if !result.is_empty() {
        report.settle(result.join("_"), odds.into_iter().map(|(words, chance)| (words.join("_"), chance)));
    }
}
