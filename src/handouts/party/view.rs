//! The inventory: as a sheet, as text and as JSON.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Bag, Item};
use crate::model::text::{capital, sentence};
use crate::model::{Money, Sort};
use crate::plain::json::{item, merged};
use crate::plain::{Outline, joined, listed_as};
use crate::view::{ThingView, Viewer};

#[derive(Debug, Clone, Serialize)]
pub struct BagView {
    pub title: String,
    pub summary: String,
    /// Its money; empty if that is not counted.
    pub coin: String,
    pub for_players: bool,
    pub groups: Vec<GroupView>,
}

/// The things of one sort.
#[derive(Debug, Clone, Serialize)]
pub struct GroupView {
    pub title: String,
    pub items: Vec<ItemView>,
}

#[derive(Debug, Clone, Serialize)]
pub struct ItemView {
    /// With the `amount` and `worth` of all that is held.
    #[serde(flatten)]
    pub thing: ThingView,
    /// What the party does not know of it, for the GM.
    pub status: String,
    pub note: String,
    /// How many boxes there are to tick as it is used up; none for a weight, or for a great many.
    pub boxes: u32,
    /// Its place among the bag's parts.
    pub index: usize,
}

/// The most boxes beside one thing.
const BOXES: f64 = 12.0;
const GROUPS: [&str; 4] = ["bag-potions", "bag-ingredients", "bag-supplies", "bag-unknown"];

fn group(item: &Item) -> usize {
    match item.thing.sort {
        _ if item.thing.concealed.is_some() => 3,
        Sort::Potion => 0,
        Sort::Ingredient => 1,
        _ => 2,
    }
}

impl Viewer {
    pub fn bag(&mut self, bag: &Bag) -> BagView {
        let language = &self.language.clone();
        let mut things = capital(&say!(language, "bag-count", count = bag.items.len()));
        let unknown = bag.items.iter().filter(|item| !item.identified).count();
        let worth: Money = bag.items.iter().map(Item::worth).sum();
        if worth > Money::ZERO {
            things = say!(language, "things-worth", things = things, worth = self.price(worth));
        }
        let summary = match unknown {
            _ if bag.items.is_empty() => language.say("bag-summary-empty"),
            _ if self.for_players => language.say("bag-summary-players"),
            0 => say!(language, "bag-summary-known", things = things),
            _ => say!(language, "bag-summary-unknown", things = things, count = unknown),
        };
        let groups = GROUPS.into_iter().enumerate().map(|(at, title)| GroupView {
            title: language.say(title),
            items: bag.items.iter().filter(|item| group(item) == at).map(|item| self.held(item)).collect(),
        });
        let groups = groups.filter(|group| !group.items.is_empty()).collect();
        BagView {
            title: language.say("bag-title"),
            summary,
            coin: bag.coin.map(|coin| self.price(coin)).unwrap_or_default(),
            for_players: self.for_players,
            groups,
        }
    }

    fn held(&mut self, item: &Item) -> ItemView {
        let Item { thing, amount, .. } = item;
        let mut view = self.thing(thing);
        view.amount = self.language.amount(*amount, &thing.unit);
        view.worth = thing.value.map_or(view.cost.clone(), |_| self.price(item.worth()));
        let status = match &item.sold_as {
            Some(guise) => say!(self.language, "bag-taken-for", name = guise.name.as_str()),
            None if item.identified || self.for_players => String::new(),
            None => self.language.word("unidentified"),
        };
        let notes = [&item.note].into_iter().chain(&item.remarks).chain(&thing.secret).filter(|note| !note.is_empty());
        let note = notes.map(|note| sentence(note)).collect::<Vec<String>>().join(" ");
        let boxes = if amount.fract() == 0.0 && *amount <= BOXES { *amount as u32 } else { 0 };
        ItemView { thing: view, status, note, boxes, index: item.index }
    }
}

impl Outline {
    pub fn bag(&mut self, bag: &BagView) {
        self.heading(1, &bag.title);
        self.paragraph(&bag.summary);
        self.list((!bag.coin.is_empty()).then(|| format!("Coin: {}", bag.coin)));
        let row = |ItemView { thing, status, note, .. }: &ItemView| {
            [
                thing.amount.clone(),
                listed_as(thing),
                thing.worth.clone(),
                thing.code.clone(),
                joined([status, note], ". "),
            ]
        };
        for group in &bag.groups {
            self.heading(2, &group.title);
            let is_priced = group.items.iter().any(|item| !item.thing.worth.is_empty());
            self.table(
                &["Amount", "Thing", if is_priced { "Value" } else { "" }, "Code", ""],
                group.items.iter().map(row),
            );
        }
    }
}

pub(super) fn json(bag: &Bag, for_players: bool) -> Value {
    let line = |held: &Item| {
        let amount = if held.amount.fract() == 0.0 { json!(held.amount as i64) } else { json!(held.amount) };
        let open = merged(
            item(&held.thing),
            json!({"amount": amount, "unit": held.thing.unit, "identified": held.identified}),
        );
        let sold_as = held.sold_as.as_ref().map(|guise| &guise.name);
        let secrets =
            json!({"sold_as": sold_as, "card": !held.lacks_card, "note": held.note, "secret": held.thing.secret});
        if for_players { open } else { merged(open, secrets) }
    };
    json!({"items": bag.items.iter().map(line).collect::<Vec<Value>>(), "coin": bag.coin})
}
