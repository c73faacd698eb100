//! An apothecary.

mod contents;
mod lines;
mod market;
mod parts;
mod request;
mod roll;
#[cfg(test)]
mod tests;
mod text;
mod view;

use serde_json::Value;

pub use contents::*;
pub use request::Request;
use roll::Stocking;
pub use view::ShopView;

use super::{
    Contents, Context, Document, Edit, Edited, Handout, Knowledge, Part, Rolled, Selection, chosen_biome,
    rerolled_biome,
};
use crate::load::yaml::Node;
use crate::model::options::{Options, Values};
use crate::model::{Currency, Setup, Thing};
use crate::plain::Outline;
use crate::problem::{Problem, Result};
use crate::view::Viewer;

impl Handout for Shop {
    const NAME: &'static str = "shop";
    const KEY: &'static str = "shelves";
    const ABOUT: &'static str = "Roll an apothecary: its keeper, its shelves, and a price list for the players";
    const EXAMPLES: &'static str = "\
Examples:
  philtre shop --size village --biome swamp
  philtre shop --size city --rarity uncommon --makings \"Knitbone Salve\"
  philtre print output/shop.roll.yaml --audience player     its price list
  philtre reroll output/shop.roll.yaml --only 2,4           two shelves restocked";
    const PRINTING: &'static [&'static [&'static str]] = &[Setup::AUDIENCE];

    type Request = Request;

    fn roll(request: &Request, Context { world, seed, .. }: &Context<'_>) -> Result<Rolled<Self>> {
        let biome = chosen_biome(world, request.biome.as_deref(), seed)?;
        let shop = Stocking::new(world, &biome, request, seed)?.shop()?;
        Ok(Rolled::new(shop, &Request { size: Some(request.settlement()), biome: Some(biome.name), ..request.clone() }))
    }
}

impl Contents for Shop {
    fn things(&self) -> Vec<&Thing> {
        self.stock().chain(self.look_alikes.iter().map(|twin| &twin.really)).collect()
    }

    fn things_mut(&mut self) -> Vec<&mut Thing> {
        let stock = self.shelves.iter_mut().flat_map(|shelf| &mut shelf.items);
        let twins = self.look_alikes.iter_mut().map(|twin| &mut twin.really);
        stock.chain(twins).chain(self.wants.iter_mut().map(|want| &mut want.item)).collect()
    }

    fn faults(&self, node: Option<&Node>) -> Vec<Problem> {
        self.limit_faults(node)
    }

    fn repair(&mut self) -> Vec<Problem> {
        let notice = |twin: LookAlike| {
            Problem::new(format!("no shelf has {} now, so {} is left off", twin.sold_as, twin.really.name))
        };
        self.drop_stray_look_alikes().into_iter().map(notice).collect()
    }

    fn reroll(&mut self, request: &Values, parts: &Selection, context: &Context<'_>) -> Result<Vec<Problem>> {
        let (request, Context { world, seed, .. }) = (Request::pick(request)?, context);
        let shelves = self.shelves.iter().map(|shelf| shelf.items.len());
        let wants = Some(self.wants.len()).filter(|wants| *wants > 0);
        parts.check_against("shelf", &shelves.chain(wants).collect::<Vec<_>>())?;
        let biome = rerolled_biome(world, request.biome.as_deref(), &self.region, seed)?;
        let request = Request { size: request.size.or(self.size), ..request };
        let mut stocking = Stocking::new(world, &biome, &request, seed)?;
        if parts.only.is_empty() && parts.keep.is_empty() {
            *self = stocking.shop()?;
            return Ok(Vec::new());
        }
        stocking.reroll(self, parts)
    }

    fn parts(&self, money: &Currency) -> Option<Part<'_>> {
        Some(parts::parts(self, money))
    }

    fn edit(&mut self, at: &[usize], edit: Edit, _: &Values, context: &Context<'_>) -> Result<Edited> {
        parts::edit(self, at, edit, context)
    }

    fn remove_secrets(&mut self) -> bool {
        let Self { name, motto, size, region, keeper, pays, mut shelves, wants, .. } = std::mem::take(self);
        shelves.retain(|shelf| !shelf.is_hidden());
        shelves.iter_mut().for_each(|shelf| shelf.note.clear());
        *self = Self { name, motto, size, region, keeper, pays, shelves, wants, ..Self::default() };
        true
    }

    fn knowledge(&self, _: usize) -> Knowledge {
        Knowledge::Label
    }

    fn document(&self, viewer: &mut Viewer) -> Document<'_> {
        Document::sheet("shop", &viewer.shop(self))
    }

    fn outline(&self, outline: &mut Outline, viewer: &mut Viewer) {
        outline.shop(&viewer.shop(self));
    }

    fn json(&self, print: &Setup) -> Value {
        text::json(self, print.for_players())
    }
}
