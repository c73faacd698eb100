//! A table to forage on, and perhaps a journey already rolled on it.

mod contents;
mod parts;
mod request;
mod reroll;
mod roll;
mod text;
mod view;

use serde_json::Value;

pub use contents::*;
pub use request::Request;
pub use view::ForageView;

use super::{
    Contents, Context, Document, Edit, Edited, Handout, Part, Rolled, Selection, at_node, chosen_biome, too_many,
};
use crate::load::yaml::Node;
use crate::model::options::{Options, Values};
use crate::model::text::sentence;
use crate::model::{Currency, Row, Setup, Span, Table, Thing, limits};
use crate::plain::Outline;
use crate::problem::{Problem, Result};
use crate::view::Viewer;

impl Handout for Forage {
    const NAME: &'static str = "forage";
    const KEY: &'static str = "rows";
    const ABOUT: &'static str = "Make a table to forage on, or a journey already rolled";
    const EXAMPLES: &'static str = "\
Examples:
  philtre forage --biome swamp --season autumn --die 2d6
  philtre forage --biome forest --days 7 --skill 13
  philtre forage --biome cave --format foundry -o caves.json";

    type Request = Request;

    fn roll(request: &Request, Context { world, seed, .. }: &Context<'_>) -> Result<Rolled<Self>> {
        let biome = chosen_biome(world, request.biome.as_deref(), seed)?;
        let forage = roll::forage(world, &biome, request, seed)?;
        let request = Request { biome: Some(biome.name), season: forage.season, ..request.clone() };
        Ok(Rolled::new(forage, &request))
    }
}

impl Contents for Forage {
    fn things(&self) -> Vec<&Thing> {
        self.rows.iter().filter_map(|row| row.find.as_ref()).collect()
    }

    fn things_mut(&mut self) -> Vec<&mut Thing> {
        self.rows.iter_mut().filter_map(|row| row.find.as_mut()).collect()
    }

    fn faults(&self, node: Option<&Node>) -> Vec<Problem> {
        let spans = || self.rows.iter().map(|row| row.roll);
        let mut faults = Span::faults(spans(), self.die.covering(spans()));
        faults.extend(self.die.spread().err());
        let muddled = self.rows.iter().filter(|row| row.find.is_some() == row.trouble.is_some());
        faults.extend(muddled.map(|row| format!("the row for {} needs either a `find` or a `trouble`", row.roll)));
        let rows = node.map(|node| node.get("rows").unwrap_or(node));
        let problem =
            |fault: String| at_node(Problem::new(fault).hint("each total of the die needs exactly one row"), rows);
        too_many(node, "days", self.days.len(), limits::DAYS)
            .into_iter()
            .chain(faults.into_iter().map(problem))
            .collect()
    }

    fn repair(&mut self) -> Vec<Problem> {
        self.die = self.die.covering(self.rows.iter().map(|row| row.roll));
        reroll::follow_edits(self)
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
        reroll::reroll(self, &Request::pick(request)?, parts, context)
    }

    fn document(&self, viewer: &mut Viewer) -> Document<'_> {
        Document::sheet("forage", &viewer.forage(self))
    }

    fn outline(&self, outline: &mut Outline, viewer: &mut Viewer) {
        outline.forage(&viewer.forage(self));
    }

    fn json(&self, _: &Setup) -> Value {
        text::json(self)
    }

    fn table(&self, money: &Currency) -> Option<Table> {
        let rows = self.rows.iter().map(|row| {
            let trouble = || Row { name: "Trouble".to_owned(), description: row.trouble.clone(), ..Row::default() };
            Row { roll: Some(row.roll), ..row.find.as_ref().map_or_else(trouble, |find| find_row(find, money)) }
        });
        let name = self.season.map_or_else(|| self.title.clone(), |season| format!("{}, {season}", self.title));
        Some(Table { name, description: Some(self.rule.clone()), die: Some(self.die), rows: rows.collect() })
    }
}

/// A find as the row of a plain table, with its hazard and its price.
fn find_row(find: &Thing, money: &Currency) -> Row {
    let price = Some(Viewer::new(money, false).thing(find).price).filter(|price| !price.is_empty());
    let hazard = find.hazard.as_ref().map(|hazard| format!("Beware: {}", sentence(hazard)));
    let paragraphs = [find.description.clone(), hazard, price.map(|price| format!("Price: {price}"))];
    let description = paragraphs.into_iter().flatten().reduce(|all, more| all + "\n\n" + &more);
    Row { name: find.name.clone(), description, secret: find.secret.clone(), ..Row::default() }
}
