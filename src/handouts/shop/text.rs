//! A shop as text, Markdown and JSON.

use serde_json::{Value, json};

use super::view::{ShelfView, WareView};
use super::{Shop, ShopView};
use crate::model::Thing;
use crate::model::text::{commas, sentence};
use crate::plain::json::{item, merged};
use crate::plain::{Outline, joined, tagged};

impl Outline {
    pub fn shop(&mut self, shop: &ShopView) {
        self.heading(1, &shop.name);
        self.paragraph(&shop.motto);
        self.paragraph(joined([&format!("Kept by {}.", shop.keeper), &shop.looks, &shop.manner], " "));
        self.paragraph(labelled("Secret", &shop.secret));
        for (shelf, number) in shop.shelves.iter().zip(1..) {
            self.shelf(shelf, (!shop.for_players).then_some(number));
        }
        if !shop.wants.is_empty() {
            self.heading(2, "Wanted");
        }
        let wants = shop.wants.iter().map(|want| [&want.thing.amount, &want.thing.name, &want.thing.price, &want.why]);
        self.table(&["Up to", "Of", "Pays", "Why"], wants.map(|row| row.map(String::clone)));
        self.paragraph(joined([&shop.terms, &sentence(&labelled("Purse", &shop.purse))], " "));
    }

    /// Only the GM's copy has numbers and codes.
    fn shelf(&mut self, shelf: &ShelfView, number: Option<usize>) {
        self.heading(2, number.map_or_else(|| shelf.title.clone(), |number| format!("{number}. {}", shelf.title)));
        self.paragraph(&shelf.note);
        let row = |(WareView { thing, .. }, place): (&WareView, usize)| {
            let what = tagged(joined([&thing.name, &thing.subtitle], ", "), thing);
            let row = vec![thing.amount.clone(), what, thing.price.clone()];
            match number {
                Some(number) => [vec![format!("{number}.{place}")], row, vec![thing.code.clone()]].concat(),
                None => row,
            }
        };
        let header = ["No.", "In stock", "For sale", "Price", "Code"];
        self.table(if number.is_some() { &header } else { &header[1..4] }, shelf.items.iter().zip(1..).map(row));
        self.list(shelf.items.iter().flat_map(remarks));
    }
}

fn labelled(label: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{label}: {text}") }
}

/// What the GM is told of a line: what it does, and what it really is.
fn remarks(WareView { thing, look_alike }: &WareView) -> Vec<String> {
    let brief = thing.brief.iter().map(|fact| labelled(&fact.label, &sentence(&fact.value))).collect::<Vec<_>>();
    let brief = (!brief.is_empty()).then(|| format!("{}. {}", thing.name, brief.join(" ")));
    let truth = look_alike.iter().map(|twin| {
        let marks = joined([&commas(&twin.really.properties), &twin.really.code], "; ");
        format!("{} is really {} ({marks}). {}", thing.name, twin.really.name, twin.tell)
    });
    brief.into_iter().chain(truth).collect()
}

/// The players' copy lacks the keys of secrets altogether, so that not even an empty one hints at them.
pub(super) fn json(shop: &Shop, for_players: bool) -> Value {
    let counted = |thing: &Thing| merged(item(thing), json!({"quantity": thing.quantity()}));
    let told = |secrets: Value| if for_players { json!({}) } else { secrets };
    let mut lines = [Vec::new(), Vec::new()];
    for (shelf, number) in shop.shelves.iter().zip(1..) {
        for (thing, place) in shelf.items.iter().zip(1..) {
            let twin = shop.look_alike(thing);
            let twin = twin
                .map(|twin| merged(item(&twin.really), json!({"tell": twin.tell, "keeper_knows": twin.keeper_knows})));
            let secrets = json!({"number": format!("{number}.{place}"), "note": shelf.note, "really": twin});
            let line = merged(counted(thing), json!({"shelf": shelf.title}));
            lines[usize::from(shelf.is_hidden())].push(merged(line, told(secrets)));
        }
    }
    let [stock, hidden] = lines;
    let wants = shop.wants.iter().map(|want| merged(counted(&want.item), json!({"why": want.why})));
    let open = json!({
        "name": shop.name,
        "motto": shop.motto,
        "size": shop.size,
        "region": shop.region,
        "keeper": shop.keeper,
        "stock": stock,
        "wants": wants.collect::<Vec<Value>>(),
        "pays": shop.pays,
    });
    let Shop { looks, manner, secret, purse, .. } = shop;
    merged(
        open,
        told(json!({"looks": looks, "manner": manner, "secret": secret, "purse": purse, "under_the_counter": hidden})),
    )
}
