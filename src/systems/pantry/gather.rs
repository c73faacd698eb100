//! Foraging, and harvesting monsters.

use super::arithmetic::{OUNCE, OUNCES_IN_A_POUND, POUND, is_plant, ounces_in_unit, times, weight};
use super::figures::{Monster, Nature, Part};
use super::things::{area_of, plain_part, sort_of};
use super::{Pantry, Request};
use crate::model::text::{capital, list, normalise, signed};
use crate::model::{Biome, Form, Ingredient, Money, SeededRng, Thing};
use crate::problem::{Problem, Result};
use crate::systems::{Outcome, Report, THREE_D6};

/// The outcome when the roll to identify fails, and nothing is gathered.
const UNRECOGNISED: &str = "unrecognised";

/// One attempt to gather something.
struct Haul<'s> {
    know: &'s str,
    take: &'s str,
    modifiers: Vec<(&'s str, i32)>,
    unit: &'s str,
    /// Units for each point of margin.
    per_point: f64,
    price: Money,
    /// The text of a failure, and of a critical one.
    misses: [&'s str; 2],
}

impl Pantry<'_> {
    pub(super) fn forage(&self, request: &Request, entry: Option<&Ingredient>, rng: &mut SeededRng) -> Result<Report> {
        let biome = request.biome.as_deref().map(|name| self.packs.biomes.find(name)).transpose()?;
        let name = request.seek.as_ref().and_then(Option::as_deref);
        let mut report = Report::new(entry.map(|entry| &*entry.name).or(name).unwrap_or("Foraging"), Form::Herb);
        if let Some(entry) = entry {
            self.may_seek(request, entry, biome)?;
            report.subject = self.forage_card(entry, biome);
        } else if name.is_some() {
            report.step("Habitat", "not in the packs, so the GM rules on it");
        }
        let home = biome.or_else(|| self.packs.biomes.get(entry?.biomes.first()?.as_str()));
        let (foraging, skills) = (&self.rules.foraging, &self.rules.skills);
        let area = request.area.unwrap_or(area_of(home));
        let hazardous = request.hazardous || entry.is_some_and(|entry| entry.hazard.is_some());
        report.subtitle = format!("{} minutes of foraging in {area} country", foraging.minutes);
        let own = entry.and_then(|entry| entry.value).map(|price| price * (1.0 / ounces_in_unit(&report.subject)));
        if own.is_none() {
            let hazard = if hazardous { format!(", hazardous {}", times(foraging.hazardous)) } else { String::new() };
            report.step(
                "Price",
                format!("{}, {area} {}{hazard}", self.money(foraging.price), times(foraging.areas.of(area))),
            );
        }
        let state = if report.subject.dried { self.rules.dried_rate() } else { 1.0 };
        if own.is_none() && report.subject.dried {
            report.step("Found dried", times(state));
        }
        let seeking = match request.known_site {
            Some(bonus) => Some(("Known site", bonus.unwrap_or(0))),
            None => request.seek.as_ref().map(|_| ("Seeking one thing", foraging.seeking.into())),
        };
        let (know, take) =
            if request.herbal { (&skills.herbal, &skills.herbal) } else { (&skills.know_forage, &skills.take_forage) };
        let haul = Haul {
            know,
            take,
            modifiers: seeking.into_iter().collect(),
            unit: OUNCE,
            per_point: 1.0,
            price: own.unwrap_or(self.rules.forage_price(area, hazardous) * state),
            misses: ["The basket comes back empty.", "The basket comes back empty, and the GM may say why."],
        };
        self.gather(report, request, &haul, rng)
    }

    fn may_seek(&self, request: &Request, entry: &Ingredient, biome: Option<&Biome>) -> Result<(), Problem> {
        let skills = &self.rules.skills;
        match biome {
            Some(biome) if !entry.biomes.is_empty() && !entry.biomes.contains(&biome.id()) => {
                Err(Problem::new(format!("{} is not found in the {} biome, on any roll", entry.name, biome.name))
                    .hint(format!("seek it in {}", list(&entry.biomes, "or"))))
            }
            _ if request.herbal && !is_plant(&Thing::from(entry)) => {
                Err(Problem::new(format!("{} gathers only plants, and {} is not one", skills.herbal, entry.name))
                    .hint(format!("gather it with {}, without --herbal", skills.take_forage)))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn harvest(&self, request: &Request, rng: &mut SeededRng) -> Result<Report> {
        let monster = self.monster_for(request)?;
        let part = part_for(request, &monster)?;
        let mut card = self.part_card(&monster, &part);
        card.drawing.form.get_or_insert(if part.inner { Form::Heart } else { Form::Claw });
        let mut report = Report::new(&card.name, Form::Claw);
        let harvesting = &self.rules.harvesting;
        report.subtitle = format!("{} minutes with the knife", harvesting.minutes);
        report.step(
            "Figures",
            format!("attack {} + DR {} + advantages {}", monster.attack, monster.dr, monster.advantages),
        );
        if monster.nature != Nature::Magical {
            report.step(&capital(monster.nature.word()), times(harvesting.mundane));
        }
        if part.inner {
            report.step(&capital(&sort_of(&part)), times(harvesting.inner));
        }
        report.step("Size", format!("SM {}: {} a point", signed(monster.sm), self.yield_of(&monster)));
        let (know, take) = self.rules.part_skills(&monster, &part);
        let haul = Haul {
            know,
            take,
            modifiers: request.wounds.map(|wounds| ("Wounds", -wounds.abs())).into_iter().collect(),
            unit: POUND,
            per_point: self.rules.pounds_a_point(&monster),
            price: card.price(),
            misses: [
                "Nothing comes away fit to use.",
                "Nothing comes away fit to use, and the GM may ask where the knife went.",
            ],
        };
        report.subject = card;
        self.gather(report, request, &haul, rng)
    }

    /// The monster named, with any figures that the flags give laid over its own.
    fn monster_for(&self, request: &Request) -> Result<Monster> {
        let figures = request.attack.or(request.dr).or(request.advantages).is_some();
        let listed = match request.harvest.as_ref().and_then(Option::as_deref) {
            Some(name) if !figures || self.packs.monsters.get(name).is_some() => {
                self.packs.monsters.find(name)?.clone()
            }
            name if figures => Monster { name: capital(name.unwrap_or("monster")), ..Monster::default() },
            _ => {
                let hint = "name one, as in --harvest manticore, or give --attack, --dr and --advantages";
                return Err(Problem::new("--harvest needs a monster").hint(hint).usage());
            }
        };
        Ok(Monster {
            attack: request.attack.unwrap_or(listed.attack),
            dr: request.dr.unwrap_or(listed.dr),
            advantages: request.advantages.unwrap_or(listed.advantages),
            sm: request.sm.unwrap_or(listed.sm),
            nature: request.nature.unwrap_or(listed.nature),
            ..listed
        })
    }

    /// Rolls to identify, if that is asked for, and then to gather.
    fn gather(&self, mut report: Report, request: &Request, haul: &Haul<'_>, rng: &mut SeededRng) -> Result<Report> {
        let (level, three_d6) = (request.level(haul.take)?, &self.packs.rules.three_d6);
        report.step("Worth", format!("{} / {}", self.money(haul.price), haul.unit));
        let known = request.identify.is_none_or(|skill| {
            let roll = report.roll(&format!("Identify at {skill}"), THREE_D6, rng);
            three_d6.outcome(skill, roll).succeeded()
        });
        report.step("Known by", haul.know);
        let effective = request.effective(&mut report, haul.take, level, &haul.modifiers);
        let mut amount = 0.0;
        if known {
            let (outcome, margin) = three_d6.attempt(&mut report, effective, rng);
            amount = f64::from(self.rules.points(outcome, margin)) * haul.per_point;
            report.step("Margin", signed(margin));
            let ounces = if haul.unit == POUND { amount * OUNCES_IN_A_POUND } else { amount };
            report.text = match outcome {
                Outcome::Failure => haul.misses[0].to_owned(),
                Outcome::CriticalFailure => haul.misses[1].to_owned(),
                _ => format!(
                    "The yield is {}, worth {}{}.",
                    weight(ounces),
                    self.money(haul.price * amount),
                    if report.subject.dried { "" } else { " while it is fresh" }
                ),
            };
        } else {
            report.result = UNRECOGNISED.to_owned();
            report.text = "The useful cannot be told from the useless, and nothing is taken.".to_owned();
        }
        if let Some(knows) = request.identify.map(|skill| self.success(skill)) {
            let odds = three_d6.odds(effective).into_iter().map(|(outcome, odds)| (outcome.to_string(), odds * knows));
            report.odds = odds.chain([(UNRECOGNISED.to_owned(), knows.complement())]).collect();
        }
        report.figure("amount", amount);
        report.figure("unit", haul.unit);
        report.figure("price", haul.price);
        report.figure("value", haul.price * amount);
        Ok(report)
    }
}

/// The part asked for: a listed one where there is one, else as the flags describe it.
fn part_for(request: &Request, monster: &Monster) -> Result<Part, Problem> {
    let plain = plain_part(request.inner, request.toxin);
    let Some(name) = &request.part else {
        let fits = |part: &&Part| (part.inner || !request.inner) && (part.toxin || !request.toxin);
        return Ok(monster.parts.iter().find(fits).cloned().unwrap_or(plain));
    };
    match monster.parts.iter().find(|part| normalise(&part.name) == normalise(name)) {
        Some(part) if plain.inner && !part.inner => {
            Err(Problem::new(format!("`{}` is an outer part of the {}", part.name, monster.name))
                .hint("leave out --inner"))
        }
        Some(part) => Ok(Part { toxin: part.toxin || plain.toxin, ..part.clone() }),
        None if monster.parts.is_empty() || plain.inner || plain.toxin => Ok(Part { name: name.clone(), ..plain }),
        None => Err(Problem::unknown("part", name, monster.parts.iter().map(|part| &*part.name))),
    }
}
