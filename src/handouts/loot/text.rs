//! Loot as text, Markdown and JSON.

use serde_json::{Value, json};

use super::view::brew_phrase;
use super::{Cache, Loot, LootView};
use crate::language::Language;
use crate::model::Thing;
use crate::model::text::sentence;
use crate::plain::json::{item, merged};
use crate::plain::{Outline, joined, listed_as};

impl Outline {
    pub fn loot(&mut self, loot: &LootView) {
        self.heading(1, &loot.title);
        self.paragraph(&loot.summary);
        for cache in &loot.caches {
            self.heading(2, format!("{}. {}", cache.room, joined([&cache.name, &cache.container], ": ")));
            self.paragraph(joined([&cache.hiding_place, &cache.catch], " "));
            let header = ["Amount", "Find", if loot.for_players { "" } else { "Value" }, "Code"];
            self.table(
                &header,
                cache
                    .items
                    .iter()
                    .map(|item| [item.amount.clone(), listed_as(item), item.worth.clone(), item.code.clone()]),
            );
            let briefs = cache.items.iter().filter(|item| !item.brief.is_empty()).map(|item| {
                let facts = item.brief.iter().map(|fact| format!("{}: {}", fact.label, sentence(&fact.value)));
                format!("{}. {}", item.name, facts.collect::<Vec<String>>().join(" "))
            });
            let brews = cache.brewable.iter().map(|brew| format!("Can brew {brew}."));
            self.list(briefs.chain(cache.extras.iter().cloned()).chain(brews));
        }
    }
}

/// For players, the keys whose values were removed are null.
pub(super) fn json(loot: &Loot, for_players: bool) -> Value {
    let told = |value: Value| if for_players { Value::Null } else { value };
    let cache = |cache: &Cache| {
        let counted = |thing: &Thing| {
            merged(item(thing), json!({"quantity": thing.quantity(), "value": told(json!(thing.worth()))}))
        };
        let brews = || cache.brewable.iter();
        json!({
            "room": cache.room,
            "name": cache.name,
            "value": told(json!(cache.value())),
            "container": cache.container,
            "hiding_place": told(json!(cache.hiding_place)),
            "catch": told(json!(cache.catch)),
            "items": cache.items.iter().map(counted).collect::<Vec<Value>>(),
            "coin": cache.coin,
            "extras": cache.extras,
            "brewable": brews().map(|brew| brew_phrase(brew, cache.room, Language::english())).collect::<Vec<String>>(),
            "brews": brews().map(|brew| json!({"name": brew.words(), "uses": brew.uses, "makes": brew.batch()})).collect::<Vec<_>>(),
        })
    };
    json!({"title": loot.title, "site": loot.site, "value": told(json!(loot.value())), "caches": loot.caches.iter().map(cache).collect::<Vec<Value>>()})
}
