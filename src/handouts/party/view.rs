//! The inventory: as a sheet, as text and as JSON.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Bag, Item};
use crate::model::text::{capital, count, sentence, spelled};
use crate::model::{Money, Sort};
use crate::plain::json::{item, merged};
use crate::plain::{Outline, joined, looks, tagged};
use crate::view::{ThingView, Viewer};

#[derive(Debug, Clone, Serialize)]
pub struct BagView {
    pub title: &'static str,
    pub summary: String,
    /// Its money; empty if that is not counted.
    pub coin: String,
    pub for_players: bool,
    pub groups: Vec<GroupView>,
}

/// The things of one sort.
#[derive(Debug, Clone, Serialize)]
pub struct GroupView {
    pub title: &'static str,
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
const GROUPS: [&str; 4] = ["Potions", "Ingredients", "Supplies and belongings", "Not yet identified"];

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
        let things = capital(&spelled(bag.items.len() as u32, "thing"));
        let unknown = bag.items.iter().filter(|item| !item.identified).count() as u32;
        let worth = Some(bag.items.iter().map(Item::worth).sum()).filter(|worth: &Money| *worth > Money::ZERO);
        let worth = worth.map(|worth| format!(" worth {}", self.money.show(worth))).unwrap_or_default();
        let summary = match unknown {
            _ if bag.items.is_empty() => "Nothing in it but crumbs.".to_owned(),
            _ if self.for_players => "What we carry, so far as we know.".to_owned(),
            0 => format!("{things}{worth}, with nothing left to identify."),
            _ => format!("{things}{worth}, with {} to identify.", spelled(unknown, "").trim_end()),
        };
        let groups = GROUPS.into_iter().enumerate().map(|(at, title)| GroupView {
            title,
            items: bag.items.iter().filter(|item| group(item) == at).map(|item| self.held(item)).collect(),
        });
        let groups = groups.filter(|group| !group.items.is_empty()).collect();
        BagView {
            title: "The Party’s Bag",
            summary,
            coin: bag.coin.map(|coin| self.money.show(coin)).unwrap_or_default(),
            for_players: self.for_players,
            groups,
        }
    }

    fn held(&mut self, item: &Item) -> ItemView {
        let Item { thing, amount, .. } = item;
        let mut view = self.thing(thing);
        view.amount = count(*amount, &thing.unit);
        view.worth = thing.value.map_or(view.cost.clone(), |_| self.money.show(item.worth()));
        let status = match &item.sold_as {
            Some(guise) => format!("taken for {}", guise.name),
            None if item.identified || self.for_players => String::new(),
            None => "unidentified".to_owned(),
        };
        let notes = [&item.note].into_iter().chain(&item.remarks).chain(&thing.secret).filter(|note| !note.is_empty());
        let note = notes.map(|note| sentence(note)).collect::<Vec<String>>().join(" ");
        let boxes = if amount.fract() == 0.0 && *amount <= BOXES { *amount as u32 } else { 0 };
        ItemView { thing: view, status, note, boxes, index: item.index }
    }
}

impl Outline {
    pub fn bag(&mut self, bag: &BagView) {
        self.heading(1, bag.title);
        self.paragraph(&bag.summary);
        self.list((!bag.coin.is_empty()).then(|| format!("Coin: {}", bag.coin)));
        let row = |ItemView { thing, status, note, .. }: &ItemView| {
            let what = if thing.identified {
                tagged(joined([&thing.name, &thing.subtitle], ", "), thing)
            } else {
                looks(thing)
            };
            [thing.amount.clone(), what, thing.worth.clone(), thing.code.clone(), joined([status, note], ". ")]
        };
        for group in &bag.groups {
            self.heading(2, group.title);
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
