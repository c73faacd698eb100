//! A deck of cards.

mod from_files;
mod parts;
mod party;
mod request;
mod roll;

use std::collections::HashSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use from_files::known;
pub use request::Request;

use super::{Contents, Context, Document, Edit, Edited, Handout, Part, Rolled, Selection, too_many};
use crate::files::SharedFiles;
use crate::load::yaml::Node;
use crate::model::options::{Options, Values};
use crate::model::text::number;
use crate::model::{Currency, Setup, Thing, limits};
use crate::plain::{Outline, json};
use crate::problem::{Problem, Result};
use crate::view::Viewer;

/// Cards, in order. A thing's `quantity` is the number of its copies.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Deck {
    pub cards: Vec<Thing>,
}

impl Deck {
    /// One card for each distinct thing.
    pub fn of<'a>(things: impl IntoIterator<Item = &'a Thing>) -> Self {
        let mut seen = HashSet::new();
        let distinct = things.into_iter().filter(|thing| seen.insert(thing.code()));
        Self { cards: distinct.map(|thing| Thing { quantity: None, ..thing.clone() }).collect() }
    }

    pub fn too_many() -> Problem {
        Problem::past_limit("too many cards", number(limits::CARDS.into()))
    }
}

impl Handout for Deck {
    const NAME: &'static str = "cards";
    const KEY: &'static str = "cards";
    const ABOUT: &'static str = "Print cards for ingredients and potions";
    const EXAMPLES: &'static str = "\
Examples:
  philtre cards -n 18 --biome swamp
  philtre cards --name \"Bog Myrtle\" --name \"Knitbone Salve\" --copies 3
  philtre cards --from herbs.csv --from potions.csv --size tarot
  philtre cards --from output/loot.roll.yaml --audience player --layout duplex
  philtre cards --layout art -o 'tokens/{name}.png'
  philtre cards -n 18 --printer gamecrafter --back plain
  philtre cards --recipes --rarity common   recipe cards, in a system that has them
  philtre cards --calibrate                 a sheet that measures your printer's --offset";
    const PRINTING: &'static [&'static [&'static str]] = &[Setup::AUDIENCE, Setup::CARDS, Setup::CALIBRATION];

    type Request = Request;

    fn packs(request: &Request, files: &SharedFiles) -> Vec<PathBuf> {
        from_files::packs_among(&request.from, files)
    }

    fn roll(request: &Request, context: &Context<'_>) -> Result<Rolled<Self>> {
        let chooses =
            request.recipes || request.count.is_some() || !request.name.is_empty() || !request.from.is_empty();
        match request.new {
            false if request.bag.party.is_some() => Err(Problem::new("--party needs --new").about("party").usage()),
            false => Self::chosen(request, context),
            true if chooses || request.filter.values().keys().next().is_some() => {
                party::without_held(Self::chosen(request, context)?, request, context)
            }
            true => party::lacking(request, context),
        }
    }
}

impl Deck {
    /// The cards of some files, of some names, or at random.
    fn chosen(request: &Request, context: &Context<'_>) -> Result<Rolled<Self>> {
        match (request.from.is_empty(), request.name.is_empty()) {
            _ if request.recipes => Ok(Rolled::new(roll::recipes(request, context)?, request)),
            (false, _) => from_files::deck(request, context),
            (_, false) => Ok(Rolled::new(roll::by_name(&context.world, &request.name)?, request)),
            _ => {
                let deck = roll::at_random(request, context)?;
                let request = Request { count: Some(deck.cards.len() as u32), ..request.clone() };
                Ok(Rolled::new(deck, &request))
            }
        }
    }
}

impl Contents for Deck {
    fn things(&self) -> Vec<&Thing> {
        self.cards.iter().collect()
    }

    fn things_mut(&mut self) -> Vec<&mut Thing> {
        self.cards.iter_mut().collect()
    }

    fn faults(&self, node: Option<&Node>) -> Vec<Problem> {
        Vec::from_iter(too_many(node, "cards", self.cards.len(), limits::CARDS))
    }

    fn parts(&self, money: &Currency) -> Option<Part<'_>> {
        Some(parts::parts(self, money))
    }

    fn edit(&mut self, at: &[usize], edit: Edit, _: &Values, context: &Context<'_>) -> Result<Edited> {
        parts::edit(self, at, edit, context).map(|()| Edited::default())
    }

    fn roll_around(&mut self, request: &Values, parts: &Selection, context: &Context<'_>) -> Result<Vec<Problem>> {
        parts::roll_around(self, &Request::pick(request)?, parts, context)
    }

    fn reroll(&mut self, request: &Values, parts: &Selection, context: &Context<'_>) -> Result<Vec<Problem>> {
        roll::reroll(self, &Request::pick(request)?, parts, context)
    }

    fn remove_secrets(&mut self) -> bool {
        true
    }

    fn check_limits(&self, print: &Setup) -> Result<(), Problem> {
        let copies = u128::from(print.copies.unwrap_or(1));
        match self.cards.iter().map(|card| u128::from(card.quantity()) * copies).sum() {
            0 => Err(Problem::new("there are no cards to print")
                .hint("a card is made of each entry under `ingredients:` or `potions:`")),
            all if all > limits::CARDS.into() => Err(Self::too_many()),
            _ => Ok(()),
        }
    }

    fn document(&self, _: &mut Viewer) -> Document<'_> {
        Document::Cards(self)
    }

    fn outline(&self, outline: &mut Outline, viewer: &mut Viewer) {
        self.cards.iter().for_each(|card| outline.thing(2, &viewer.thing(card)));
    }

    fn json(&self, print: &Setup) -> Value {
        let copies = print.copies.unwrap_or(1) as usize;
        let each = |thing: &Thing| std::iter::repeat_n(json::item(thing), thing.quantity() as usize * copies);
        json!({"cards": self.cards.iter().flat_map(each).collect::<Vec<Value>>()})
    }
}
