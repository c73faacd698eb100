//! A handout as a tree of parts, each of which the GM can change without meeting its YAML.

use std::path::PathBuf;

use super::Address;
use crate::files::Revision;
use crate::model::options::{Field, Options, Values};
use crate::model::text::number;
use crate::model::{Currency, Facts, Money, Price, Rarity, Thing, limits};
use crate::problem::{Error, Problem, Result};

/// A handout, or a cache, item, row or card of it. An `Address` leads down through `parts`.
#[derive(Debug, Default)]
pub struct Part<'a> {
    pub title: String,
    /// What it is: "cache".
    pub noun: &'static str,
    /// A few words more: "6 × 1 gp".
    pub detail: String,
    /// Its number on the page.
    pub mark: String,
    /// What its small picture shows.
    pub thing: Option<&'a Thing>,
    pub can_reroll: bool,
    pub can_remove: bool,
    pub form: Option<Form>,
    pub adding: Option<Adding>,
    /// Anything else that can be done with it, each as a key and a label.
    pub actions: Vec<(&'static str, String)>,
    pub parts: Vec<Part<'a>>,
}

/// What can be edited, and how it stands.
#[derive(Debug)]
pub struct Form {
    pub fields: Vec<Field>,
    pub values: Values,
}

/// How a part takes a further part.
#[derive(Debug, Clone, Copy)]
pub struct Adding {
    pub label: &'static str,
    /// The world's list that the GM chooses it from; with none, it is rolled.
    pub list: Option<&'static str>,
}

/// A change to one part.
#[derive(Debug)]
pub enum Edit {
    /// New values for some fields of its form. An empty one clears its field.
    Set(Values),
    Remove,
    /// Appends a part to it: this thing, or else something rolled.
    Add(Option<Box<Thing>>),
    /// One of its `actions`.
    Act(String),
}

/// What comes of an edit, besides the change to the roll.
#[derive(Debug, Default)]
pub struct Edited {
    pub notices: Vec<Problem>,
    /// The new text of each file that it changes.
    pub files: Vec<(PathBuf, String)>,
}

impl Edited {
    pub fn of(revision: Option<Revision>, notices: Vec<Problem>) -> Self {
        Self { notices, files: revision.into_iter().map(|revision| (revision.path, revision.text)).collect() }
    }
}

impl Edit {
    /// The refusal of a change that the part at this address does not take, or of an address that is not there.
    pub fn refused(&self, at: &[usize]) -> Error {
        let change = match self {
            Self::Set(_) => "be edited".to_owned(),
            Self::Remove => "be removed".to_owned(),
            Self::Add(_) => "take that".to_owned(),
            Self::Act(action) => format!("do `{action}`"),
        };
        let part = if at.is_empty() { "this handout".to_owned() } else { format!("part {}", Address(at.to_vec())) };
        Problem::new(format!("{part} cannot {change}")).usage()
    }
}

impl Form {
    pub fn of<F: Options>(form: &F) -> Option<Self> {
        Some(Self { fields: F::fields(), values: form.values() })
    }

    /// A form with some of its values changed.
    pub fn revised<F: Options>(form: &F, changes: &Values) -> Result<F> {
        let mut values = changes.clone().or(form.values());
        for field in F::fields() {
            if values.get(&field).iter().all(|text| text.to_string_lossy().trim().is_empty()) {
                values.set(&field.key, None::<&str>);
            }
        }
        F::read(&values)
    }
}

/// Text for a box of a form, which is empty if there is none.
pub fn optional(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.to_owned())
}

/// Rows of label and value, a line each.
pub fn rows_as_text(rows: &Facts) -> Option<String> {
    let line = |(label, value): (&String, &String)| format!("{label}: {}", value.replace('\n', "\n  "));
    optional(&rows.iter().map(line).collect::<Vec<_>>().join("\n"))
}

/// The same, read back. A line that is indented, or has no label, goes on from the one above.
pub fn rows_of_text(text: &str, key: &str) -> Result<Facts> {
    let mut rows: Vec<(String, String)> = Vec::new();
    for line in text.trim().lines() {
        match (line.split_once(':').filter(|_| !line.starts_with(' ')), rows.last_mut()) {
            (Some((label, value)), _) => rows.push((label.trim().to_owned(), value.trim().to_owned())),
            (None, Some((_, value))) => value.extend(["\n", line.trim()]),
            (None, None) => {
                let problem = Problem::new("each row starts with its label and a colon");
                return Err(problem.hint("write it like `Weight: 2 oz`").about(key).usage());
            }
        }
    }
    let mut facts = Facts::new();
    for (label, value) in rows {
        if facts.insert(label.clone(), value.trim_end().to_owned()).is_some() {
            return Err(Problem::new(format!("two rows have the label `{label}`")).about(key).usage());
        }
    }
    Ok(facts)
}

request! {
    /// What the GM can change of a thing in a roll.
    struct ThingForm {
        name: String,
        #[field(title("How many"), range(1..=limits::MONEY as u32))]
        quantity: Option<u32>,
        /// Of one. A bare number is in the game's money
        price: Option<String>,
        rarity: Option<Rarity>,
        #[field(prose())]
        description: Option<String>,
        /// All that a player sees before it is identified
        #[field(title("Looks like"), prose())]
        appearance: Option<String>,
        /// What only you may read
        #[field(prose())]
        secret: Option<String>,
        /// What makes the harvest dangerous
        hazard: Option<String>,
        /// One to a line, such as "Weight: 2 oz"
        #[field(title("Rows of its card"), prose())]
        rows: Option<String>,
    }
}

impl ThingForm {
    fn of(thing: &Thing) -> Self {
        let written = thing.written_price.as_ref().map(|price| price.as_str().to_owned());
        Self {
            name: thing.name.clone(),
            quantity: thing.quantity,
            price: written.or(thing.value.map(|value| value.get().to_string())),
            rarity: thing.rarity,
            description: thing.description.clone(),
            appearance: thing.appearance.clone(),
            secret: thing.secret.clone(),
            hazard: thing.hazard.clone(),
            rows: rows_as_text(&thing.facts),
        }
    }
}

/// A thing's price as the GM wrote it, or else in the game's money.
pub fn shown_price(thing: &Thing, money: &Currency) -> Option<String> {
    let written = thing.written_price.as_ref().map(|price| price.as_str().to_owned());
    written.or(thing.value.map(|value| money.show(value)))
}

/// A price as it was typed: an amount of the game's money if it is one, and the words themselves unless it is bare.
fn typed_price(text: &str, money: &Currency) -> (Option<Money>, Option<Price>) {
    let written = Price::new(text.trim());
    text.parse().map_or_else(|_| (money.value_of(&written), Some(written)), |amount| (Some(amount), None))
}

impl<'a> Part<'a> {
    pub fn at(&self, address: &[usize]) -> Option<&Self> {
        address.iter().try_fold(self, |part, index| part.parts.get(*index))
    }

    /// A thing that can be rerolled, removed and edited.
    pub fn of_thing(thing: &'a Thing, noun: &'static str, money: &Currency) -> Self {
        let detail = match (thing.quantity(), shown_price(thing, money)) {
            (1, price) => price.unwrap_or_default(),
            (quantity, price) => format!("{} × {}", number(quantity.into()), price.unwrap_or_default()),
        };
        Self {
            title: thing.name.clone(),
            noun,
            detail: detail.trim_end().to_owned(),
            thing: Some(thing),
            can_reroll: true,
            can_remove: true,
            form: Form::of(&ThingForm::of(thing)),
            ..Self::default()
        }
    }
}

/// Changes a thing by its form.
pub fn edit_thing(thing: &mut Thing, changes: &Values, money: &Currency) -> Result<()> {
    let before = ThingForm::of(thing);
    let form = Form::revised(&before, changes)?;
    if form.name.chars().count() > limits::NAME_LENGTH {
        let limit = format!("{} characters", limits::NAME_LENGTH);
        return Err(Problem::past_limit("the name is too long", limit).about("name").usage());
    }
    if form.rows != before.rows {
        thing.facts = rows_of_text(form.rows.as_deref().unwrap_or_default(), "rows")?;
    }
    if form.price != before.price {
        (thing.value, thing.written_price) = form.price.map(|text| typed_price(&text, money)).unwrap_or_default();
    }
    let ThingForm { name, quantity, rarity, description, appearance, secret, hazard, .. } = form;
    let name = name.trim().to_owned();
    *thing = Thing { name, quantity, rarity, description, appearance, secret, hazard, ..std::mem::take(thing) };
    Ok(())
}

/// Appends a thing to a list, or counts one more of it if it is there.
pub fn add_thing(things: &mut Vec<Thing>, thing: Thing) {
    match things.iter_mut().find(|held| held.name == thing.name && held.subtitle == thing.subtitle) {
        Some(held) => held.quantity = Some(held.quantity().saturating_add(1)),
        None => things.push(thing),
    }
}
