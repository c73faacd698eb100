//! A brew, or any other roll of the rules, with its working shown.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::model::{Dice, Form, Fraction, Grid, Look, Lot, Money, SeededRng, Sort, Thing};

/// What was asked, how it was worked out, what the dice said, and what else they might have said.
#[derive(Debug, Clone)]
pub struct Report {
    /// What was attempted: a potion's name, or `Gathering`.
    pub title: String,
    /// One line under the title.
    pub subtitle: String,
    /// Each modifier, die and table row, in order, as a short label and a value.
    pub working: Vec<(String, String)>,
    pub dice: Vec<Throw>,
    /// The outcome that came up: one of the keys of `odds`.
    pub result: String,
    /// What that means at the table, in a sentence or two.
    pub text: String,
    /// Every outcome with its exact chance. They sum to 1.
    pub odds: Vec<(String, Fraction)>,
    /// The figures by their JSON keys.
    pub figures: Map<String, Value>,
    pub tables: Vec<Grid>,
    /// What its card draws: the potion itself if one is known.
    pub subject: Thing,
    /// What it takes from a party and gives to it; none if it is no brew.
    pub exchange: Option<Exchange>,
}

/// What a brew uses up and yields.
#[derive(Debug, Clone, Default)]
pub struct Exchange {
    /// The lots of the pantry that it uses up, by index, and how much of each.
    pub used: Vec<(usize, f64)>,
    /// What it yields; nothing if it fails.
    pub made: Vec<Lot>,
    /// The names of what the brewer could have kept instead.
    pub alternatives: Vec<String>,
    /// The money that it takes besides.
    pub cost: Money,
}

/// Dice as they fell.
#[derive(Debug, Clone, Serialize)]
pub struct Throw {
    #[serde(rename = "for")]
    pub purpose: String,
    pub dice: Dice,
    pub faces: Vec<u32>,
    pub total: i32,
}

impl Report {
    /// A report whose result is certain, until `settle` says otherwise.
    pub fn new(title: impl Into<String>, form: Form) -> Self {
        let title: String = title.into();
        Self {
            subject: Thing { name: title.clone(), drawing: Look::of(form), ..Thing::default() },
            title,
            subtitle: String::new(),
            working: Vec::new(),
            dice: Vec::new(),
            result: "success".to_owned(),
            text: String::new(),
            odds: vec![("success".to_owned(), Fraction::ALWAYS)],
            figures: Map::new(),
            tables: Vec::new(),
            exchange: None,
        }
    }

    /// Adds a line of working.
    pub fn step(&mut self, label: &str, value: impl Into<String>) {
        self.working.push((label.to_owned(), value.into()));
    }

    /// Notes the lots that are used up.
    pub fn uses(&mut self, used: Vec<(usize, f64)>) {
        self.exchange.get_or_insert_default().used = used;
    }

    /// Notes so many doses of its subject, if it is a known potion that was brewed from a pantry.
    /// `secret` is what is wrong with them that the brewer cannot tell.
    pub fn makes(&mut self, doses: u32, secret: Option<String>) {
        if let Some(exchange) = self.exchange.as_mut().filter(|_| doses > 0 && self.subject.sort == Sort::Potion) {
            let secret = secret.or_else(|| self.subject.secret.clone());
            exchange.made = vec![Lot::new(Thing { secret, ..self.subject.clone() }, doses)];
        }
    }

    /// Sets a JSON key.
    pub fn figure(&mut self, key: &str, value: impl Serialize) {
        self.figures.insert(key.to_owned(), serde_json::to_value(value).expect("figures are plain data"));
    }

    /// Rolls, and shows each die in the working.
    pub fn roll(&mut self, purpose: &str, dice: Dice, rng: &mut SeededRng) -> i32 {
        let faces = dice.faces(rng);
        let total = dice.total(&faces);
        let shown: Vec<String> = faces.iter().map(u32::to_string).collect();
        let shown = shown.join(" + ");
        let sum = if shown == total.to_string() { String::new() } else { format!(" = {total}") };
        self.step(purpose, format!("{dice}: {shown}{sum}"));
        self.dice.push(Throw { purpose: purpose.to_owned(), dice, faces, total });
        total
    }

    /// Sets the outcome that came up, and the odds of them all.
    pub fn settle<K: ToString>(&mut self, result: K, odds: impl IntoIterator<Item = (K, Fraction)>) {
        self.result = result.to_string();
        self.odds = odds.into_iter().map(|(outcome, chance)| (outcome.to_string(), chance)).collect();
    }
}
