//! A dungeon's loot.

mod brews;
mod budget;
mod coin;
mod contents;
mod parts;
mod request;
mod reroll;
mod roll;
mod scenery;
#[cfg(test)]
mod tests;
mod text;
mod view;

use serde_json::Value;

pub use contents::*;
pub use request::Request;
pub use view::LootView;

use super::{Contents, Context, Document, Edit, Edited, Handout, Part, Rolled, Selection, chosen_biome};
use crate::load::yaml::Node;
use crate::model::options::{Options, Values};
use crate::model::{Currency, Setup, Thing};
use crate::plain::Outline;
use crate::problem::{Problem, Result};
use crate::view::Viewer;

impl Handout for Loot {
    const NAME: &'static str = "loot";
    const KEY: &'static str = "caches";
    const ABOUT: &'static str = "Stock a dungeon with numbered caches";
    const EXAMPLES: &'static str = "\
Examples:
  philtre loot --biome crypt --rooms 9 --budget 600
  philtre loot --room Vestry --room \"Bone Store\" --include \"Knitbone Salve\" --rarity uncommon
  philtre loot --biome cave --exclude \"Knitbone Salve\"    neither the salve nor its makings
  philtre loot --seed 41 --audience player                the same loot, without its secrets";
    const PRINTING: &'static [&'static [&'static str]] = &[Setup::AUDIENCE];

    type Request = Request;

    fn roll(request: &Request, Context { world, seed, .. }: &Context<'_>) -> Result<Rolled<Self>> {
        let biome = chosen_biome(world, request.biome.as_deref(), seed)?;
        let (loot, notices) = roll::loot(world, &biome, request, seed)?;
        Ok(Rolled::new(loot, &Request { biome: Some(biome.name), ..request.clone() }).noting(notices))
    }
}

impl Contents for Loot {
    fn things(&self) -> Vec<&Thing> {
        self.items().collect()
    }

    fn things_mut(&mut self) -> Vec<&mut Thing> {
        self.caches.iter_mut().flat_map(|cache| &mut cache.items).collect()
    }

    fn faults(&self, node: Option<&Node>) -> Vec<Problem> {
        self.numbering_faults(node)
    }

    fn repair(&mut self) -> Vec<Problem> {
        self.number_caches();
        brews::follow_edits(self)
    }

    fn parts(&self, money: &Currency) -> Option<Part<'_>> {
        Some(parts::parts(self, money))
    }

    fn edit(&mut self, at: &[usize], edit: Edit, request: &Values, context: &Context<'_>) -> Result<Edited> {
        parts::edit(self, at, edit, request, context).map(|notices| Edited { notices, ..Edited::default() })
    }

    fn reroll(&mut self, request: &Values, parts: &Selection, context: &Context<'_>) -> Result<Vec<Problem>> {
        reroll::reroll(self, &Request::pick(request)?, parts, context)
    }

    fn remove_secrets(&mut self) -> bool {
        for cache in &mut self.caches {
            let Cache { room, name, container, items, coin, .. } = std::mem::take(cache);
            *cache = Cache { room, name, container, items, coin, ..Cache::default() };
        }
        true
    }

    fn document(&self, viewer: &mut Viewer) -> Document<'_> {
        Document::sheet("loot", &viewer.loot(self))
    }

    fn outline(&self, outline: &mut Outline, viewer: &mut Viewer) {
        outline.loot(&viewer.loot(self));
    }

    fn json(&self, print: &Setup) -> Value {
        text::json(self, print.for_players())
    }
}
