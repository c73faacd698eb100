//! The JSON of each result. Keys may be added, but none is ever renamed or taken away.

use serde_json::{Map, Value, json};

use crate::model::{Ingredient, Thing};
use crate::systems::Report;

/// An object with `more`'s keys after its own.
pub fn merged(mut object: Value, more: Value) -> Value {
    if let (Some(object), Value::Object(more)) = (object.as_object_mut(), more) {
        for (key, value) in more {
            object.entry(key).or_insert(value);
        }
    }
    object
}

/// The object of a thing that stands alone, with any notice that must go with it. A handout has its `credits` instead.
pub fn credited(object: Value, thing: &Thing) -> Value {
    match &thing.credit {
        Some(credit) => merged(object, json!({"credit": credit})),
        None => object,
    }
}

/// A thing, with the habitat that its entry gives it if it has one.
pub fn thing(thing: &Thing, entry: Option<&Ingredient>) -> Value {
    json!({
        "name": thing.name,
        "code": thing.code(),
        "kind": thing.stated_kind(),
        "class": thing.stated_kind().map(|kind| kind.class()),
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
        "written_price": thing.written_price,
        "secret": thing.secret,
    })
}

/// A thing in a list: for players, only what they can see of it.
pub fn item(thing: &Thing) -> Value {
    if thing.concealed.is_some() {
        let name = thing.name.trim_end_matches([',', '.', ';', ':']);
        return json!({"name": name, "code": thing.code(), "appearance": thing.appearance});
    }
    let mut whole = self::thing(thing, None);
    whole
        .as_object_mut()
        .into_iter()
        .for_each(|keys| keys.retain(|key, _| !["biomes", "product", "seasons"].contains(&key.as_str())));
    let recipe = thing.teaches.as_ref().map(|potion| {
        let making = |making: &Thing| json!({"name": making.name, "code": making.code(), "amount": making.quantity()});
        json!({"teaches": potion, "makings": thing.makings.iter().map(making).collect::<Value>()})
    });
    merged(merged(whole, json!({"subtitle": thing.subtitle})), json!(recipe))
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
