//! The JSON of each result. Keys may be added, but none is ever renamed or taken away.

use serde_json::{Map, Value, json};

use crate::model::{Cache, Deck, Forage, Ingredient, Loot, Table, Tables, Thing};
use crate::systems::Report;
use crate::view::{Viewer, brew_phrase, forage_chances};

/// An object with `more`'s keys after its own.
pub fn merged(mut object: Value, more: Value) -> Value {
    if let (Some(object), Value::Object(more)) = (object.as_object_mut(), more) {
        for (key, value) in more {
            object.entry(key).or_insert(value);
        }
    }
    object
}

/// A thing, with the habitat that its entry gives it if it has one.
pub fn thing(thing: &Thing, entry: Option<&Ingredient>) -> Value {
    json!({
        "name": thing.name,
        "code": thing.code(),
        "kind": thing.kind,
        "class": thing.kind.map(|kind| kind.class()),
        "properties": thing.properties,
        "biomes": entry.map_or(&[][..], |entry| &entry.biomes),
        "description": thing.description,
        "sort": thing.sort,
        "rarity": thing.rarity,
        "product": entry.and_then(|entry| entry.product.as_ref()),
        "seasons": entry.map_or(&[][..], |entry| &entry.seasons),
        "appearance": thing.appearance,
        "hazard": thing.hazard,
        "price": thing.value,
        "unit": thing.unit,
        "fields": thing.facts,
    })
}

/// A thing in a list: for players, only what they can see of it.
fn item(thing: &Thing, viewer: &mut Viewer) -> Value {
    if viewer.for_players {
        let seen = viewer.thing(thing);
        return json!({"name": seen.name.trim_end_matches([',', '.', ';', ':']), "code": seen.code, "appearance": thing.appearance});
    }
    let mut whole = self::thing(thing, None);
    whole
        .as_object_mut()
        .into_iter()
        .for_each(|keys| keys.retain(|key, _| !["biomes", "product", "seasons"].contains(&key.as_str())));
    merged(whole, json!({"subtitle": thing.subtitle}))
}

pub fn deck(deck: &Deck, copies: u32, viewer: &mut Viewer) -> Value {
    let each = |thing: &Thing| std::iter::repeat_n(item(thing, viewer), thing.quantity() as usize * copies as usize);
    json!({"cards": deck.cards.iter().flat_map(each).collect::<Vec<Value>>()})
}

pub fn loot(loot: &Loot, viewer: &mut Viewer) -> Value {
    let secret = viewer.for_players;
    let told = |value: Value| if secret { Value::Null } else { value };
    let mut cache = |cache: &Cache| {
        let counted = |thing: &Thing| {
            merged(item(thing, viewer), json!({"quantity": thing.quantity(), "value": told(json!(thing.worth()))}))
        };
        let brews = || cache.brewable.iter().filter(|_| !secret);
        json!({
            "room": cache.room,
            "value": told(json!(cache.value())),
            "container": cache.container,
            "hiding_place": told(json!(cache.hiding_place)),
            "catch": told(json!(cache.catch)),
            "items": cache.items.iter().map(counted).collect::<Vec<Value>>(),
            "extras": cache.extras.iter().filter(|_| !secret).collect::<Vec<_>>(),
            "brewable": brews().map(|brew| brew_phrase(brew, cache.room)).collect::<Vec<String>>(),
            "brews": brews().collect::<Vec<_>>(),
        })
    };
    json!({"title": loot.title, "value": told(json!(loot.value())), "caches": loot.caches.iter().map(&mut cache).collect::<Vec<Value>>()})
}

pub fn forage(forage: &Forage, viewer: &mut Viewer) -> Value {
    let rows = forage.rows.iter().zip(forage_chances(forage)).map(|(row, chance)| {
        let about = row
            .find
            .as_ref()
            .map_or_else(|| json!({"name": "Trouble", "trouble": row.trouble}), |find| item(find, viewer));
        merged(json!({"from": row.roll.from, "to": row.roll.to, "chance": chance.value()}), about)
    });
    json!({"title": forage.title, "season": forage.season, "die": forage.die, "rows": rows.collect::<Vec<Value>>(), "days": forage.days})
}

pub fn tables(contents: &Tables) -> Value {
    let table = |table: &Table| {
        let (die, spans) = table.ranges().ok()?;
        let spread = die.spread().ok()?;
        let rows = table.rows.iter().zip(spans).map(|(row, span)| {
            merged(
                json!({"from": span.from, "to": span.to, "chance": spread.chance(span).value(), "name": row.name}),
                json!(row),
            )
        });
        Some(json!({"name": table.name, "die": die, "rows": rows.collect::<Vec<Value>>()}))
    };
    let mut tables = contents.tables.iter().filter_map(table);
    let first = tables.next().unwrap_or_else(|| json!(contents.figures.first()));
    merged(first, json!({"results": contents.results, "tables": tables.collect::<Vec<Value>>()}))
}

pub fn report(report: &Report) -> Value {
    let odds = |shown: fn(&crate::model::Fraction) -> Value| {
        report.odds.iter().map(|(outcome, chance)| (outcome.clone(), shown(chance))).collect::<Map<String, Value>>()
    };
    let working: Vec<Value> =
        report.working.iter().map(|(step, value)| json!({"step": step, "value": value})).collect();
    let rest = json!({
        "dice": report.dice,
        "result": report.result,
        "text": report.text,
        "odds": odds(|chance| chance.value().into()),
        "fractions": odds(|chance| chance.to_string().into()),
        "working": working,
        "tables": report.tables,
    });
    merged(merged(json!({"title": report.title}), Value::Object(report.figures.clone())), rest)
}
