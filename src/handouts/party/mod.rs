//! The party's bag, which is kept in a file from one evening to the next.

mod changes;
mod contents;
mod editor;
mod file;
mod intake;
mod line;
mod parts;
#[cfg(test)]
mod tests;
mod view;

use std::path::PathBuf;

use serde_json::Value;

pub use changes::{Arrival, so_much};
pub use contents::*;
pub use file::{PartyFile, USUAL_FILE};
pub use intake::{Offer, TAKE, TakeRequest, taking};

use super::{Contents, Context, Document, Edit, Edited, Handout, Knowledge, Part, Rolled};
use crate::load::yaml::Node;
use crate::model::options::{Options, Values};
use crate::model::{Currency, Format, Setup, Thing, limits};
use crate::plain::Outline;
use crate::problem::{Problem, Result};
use crate::view::Viewer;

request! {
    #[derive(Default)]
    pub struct Request {
        /// The file that the party's bag is kept in [default: party.yaml]
        #[field(title("The party’s file"), value("FILE"))]
        pub party: Option<PathBuf>,
    }
}

impl Bag {
    /// The bag in a file, as a handout.
    pub fn rolled(file: &PartyFile, request: &Request, context: &Context<'_>) -> Result<Rolled<Self>> {
        let world = file.world(&context.world)?;
        let (bag, notices) = Self::of(file, &world)?;
        let terms = Some((world.system(), world.rules.currency().clone()));
        Ok(Rolled { seeded: false, terms, notices, ..Rolled::new(bag, request) })
    }
}

impl Handout for Bag {
    const NAME: &'static str = "party";
    const KEY: &'static str = "items";
    const ABOUT: &'static str = "Keep the party's bag from one evening to the next, and print it";
    const EXAMPLES: &'static str = "\
Examples:
  philtre party add output/loot.roll.yaml --only 1,3      two caches
  philtre party add output/shop.roll.yaml --only 2.3 --amount 4
  philtre party remove \"Bog Myrtle\" --amount 2
  philtre party identify K7M-42Q
  philtre party --audience player --format pdf            the players' inventory";
    const PRINTING: &'static [&'static [&'static str]] = &[Setup::AUDIENCE];
    const FORMAT: Format = Format::Text;

    type Request = Request;

    fn roll(request: &Request, context: &Context<'_>) -> Result<Rolled<Self>> {
        Self::rolled(&PartyFile::chosen(request.party.as_deref(), context)?, request, context)
    }
}

impl Contents for Bag {
    fn things(&self) -> Vec<&Thing> {
        self.items.iter().map(|item| &item.thing).collect()
    }

    fn things_mut(&mut self) -> Vec<&mut Thing> {
        self.items.iter_mut().map(|item| &mut item.thing).collect()
    }

    fn is_saved(&self) -> bool {
        false
    }

    fn faults(&self, node: Option<&Node>) -> Vec<Problem> {
        Vec::from_iter(super::too_many(node, "items", self.items.len(), limits::BAG_LINES as u32))
    }

    fn parts(&self, _: &Currency) -> Option<Part<'_>> {
        Some(parts::parts(self))
    }

    fn edit(&mut self, at: &[usize], edit: Edit, request: &Values, context: &Context<'_>) -> Result<Edited> {
        parts::edit(self, at, edit, PartyFile::chosen(Request::pick(request)?.party.as_deref(), context)?, context)
    }

    fn remove_secrets(&mut self) -> bool {
        self.keep_what_party_knows();
        true
    }

    fn knowledge(&self, index: usize) -> Knowledge {
        if self.items[index].identified { Knowledge::Identified } else { Knowledge::Looks }
    }

    fn document(&self, viewer: &mut Viewer) -> Document<'_> {
        Document::sheet("party", &viewer.bag(self))
    }

    fn outline(&self, outline: &mut Outline, viewer: &mut Viewer) {
        outline.bag(&viewer.bag(self));
    }

    fn json(&self, print: &Setup) -> Value {
        view::json(self, print.for_players())
    }
}
