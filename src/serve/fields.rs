//! Options as the page shows them: with labels, and with the world's own choices.

use serde_json::{Value, json};

use crate::commands::tabs;
use crate::model::options::{Field, FieldKind, Values};
use crate::model::text::capital;
use crate::model::{Money, System};
use crate::roll::World;

/// The lists whose names are the only values that a field takes.
const CLOSED_LISTS: [&str; 4] = ["biomes", "properties", "themes", "essences"];

pub fn field_json(field: &Field, world: &World<'_>) -> Value {
    // Help is written as clap shows it, with the default in brackets at its end.
    let (help, default) = field.help.split_once("[default: ").unwrap_or((&field.help, ""));
    // A default that is a sentence, and no value, is none to the page.
    let default =
        field.default.or(default.split([',', ']']).next().filter(|value| !value.is_empty() && !value.contains(' ')));
    let help = help.trim().trim_end_matches("; may be repeated");
    let listed = field.list.and_then(|list| tabs::listed(world, list)).filter(|names| !names.is_empty());
    let is_closed = listed.is_some() && field.list.is_some_and(|list| CLOSED_LISTS.contains(&list));
    let fixed = field.choices.iter().map(|choice| (choice.value.to_owned(), choice.help.map(str::to_owned)));
    let choices: Vec<Value> = (fixed.chain(listed.iter().flatten().cloned()))
        .map(|(value, help)| choice_json(&field.key, &value, help, world))
        .collect();
    let kind = match field.kind {
        _ if field.prose => json!("prose"),
        _ if is_closed => json!(FieldKind::Choice),
        kind => json!(kind),
    };
    let unit = (field.value_name == Some("MONEY")).then(|| world.rules.currency().show(Money::ZERO).replace('0', ""));
    json!({
        "key": field.key,
        "label": field.title,
        "help": (!help.is_empty()).then_some(help),
        "kind": kind,
        "choices": (!choices.is_empty()).then_some(choices),
        "list": field.list.filter(|list| super::search::LISTS.contains(list)),
        "many": field.many.then_some(true),
        "range": field.range,
        "unit": unit.as_deref().map(str::trim),
        "default": default,
        "conflicts": (!field.conflicts.is_empty()).then_some(&field.conflicts),
        "heading": field.fold.or(field.heading),
        "primary": field.primary.then_some(true),
    })
}

fn choice_json(key: &str, value: &str, help: Option<String>, world: &World<'_>) -> Value {
    let system = System::from_word(value).filter(|_| key == "system");
    let game = system.map(|system| format!("{} · {value}", world.under(system).rules.profile().summary));
    json!({"value": value, "label": capital(&game.unwrap_or_else(|| value.replace('-', " "))), "help": help})
}

/// Values as the page's controls hold them: a list for each field that takes several, and a switch as true or false.
pub fn values_json(values: &Values, fields: &[Field]) -> Value {
    let pair = |field: &Field| {
        let texts: Vec<String> = values.get(field).iter().map(|text| text.to_string_lossy().into_owned()).collect();
        let value = match texts.last()? {
            _ if field.commas => texts.iter().flat_map(|text| text.split(',')).collect(),
            _ if field.many => json!(texts),
            last if field.kind == FieldKind::Switch => json!(last == "true"),
            last => json!(last),
        };
        Some((field.key.clone(), value))
    };
    Value::Object(fields.iter().filter_map(pair).collect())
}
