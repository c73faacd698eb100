//! Options as the page shows them: with labels, and with the world's own choices.

use serde_json::{Value, json};

use crate::commands::tabs;
use crate::handouts::ImportArgs;
use crate::model::options::{Field, FieldKind, Options, Values};
use crate::model::text::capital;
use crate::model::{Money, System};
use crate::roll::World;

/// The lists whose names are the only values that a field takes.
const CLOSED_LISTS: [&str; 9] =
    ["systems", "sites", "biomes", "properties", "themes", "essences", "sizes", "tables", "languages"];
const REPEATS: &str = "may be repeated";

pub fn field_json(field: &Field, world: &World<'_>) -> Value {
    // Help is written as clap shows it, with the default in brackets at its end.
    let (help, default) = field.help.split_once("[default: ").unwrap_or((&field.help, ""));
    // A default that is a sentence, and no value, is none to the page.
    let default =
        field.default.or(default.split([',', ']']).next().filter(|value| !value.is_empty() && !value.contains(' ')));
    // What it says of repeating a flag, of other commands and of files is for the command line.
    let help: Vec<&str> =
        help.trim().split("; ").filter(|clause| *clause != REPEATS && !clause.contains('`')).collect();
    let help =
        if field.kind == FieldKind::File || field.list == Some("sizes") { String::new() } else { help.join("; ") };
    let listed = field.list.and_then(|list| tabs::listed(world, list)).filter(|names| !names.is_empty());
    let is_closed = listed.is_some() && field.list.is_some_and(|list| CLOSED_LISTS.contains(&list));
    let fixed = field.choices.iter().map(|choice| (choice.value.to_owned(), choice.help.map(str::to_owned)));
    let suggested =
        field.names.iter().filter(|_| field.choices.is_empty()).map(|(value, _)| ((*value).to_owned(), None));
    let choices: Vec<Value> = (fixed.chain(suggested).chain(listed.iter().flatten().cloned()))
        .map(|(value, help)| choice_json(field, &value, help, world))
        .collect();
    let kind = match field.kind {
        _ if field.prose => json!("prose"),
        FieldKind::File if field.value_name == Some("PICTURE") => json!("picture"),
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
        "many": takes_several(field).then_some(true),
        "range": field.range,
        "unit": unit.as_deref().map(str::trim),
        "default": default,
        "conflicts": (!field.conflicts.is_empty()).then_some(&field.conflicts),
        "heading": field.fold.or(field.heading),
        "hidden": ImportArgs::fields().iter().any(|own| own.key == field.key).then_some(true),
        "primary": field.primary.then_some(true),
    })
}

/// A name that a command line takes word by word is one value to the page.
fn takes_several(field: &Field) -> bool {
    field.many && !(field.positional && field.kind == FieldKind::Text)
}

fn choice_json(field: &Field, value: &str, help: Option<String>, world: &World<'_>) -> Value {
    let named = field.names.iter().find(|(own, _)| *own == value).map(|(_, name)| (*name).to_owned());
    let plain = capital(&value.replace('-', " "));
    let (label, help) = match System::from_word(value).filter(|_| field.key == "system") {
        Some(system) => {
            // The box is narrow, so whatever follows the game's name is left to the help.
            let summary = capital(world.under(system).rules.profile().summary);
            let game = summary.split([',', '(']).next().unwrap_or_default().trim().to_owned();
            (game, Some(format!("{summary}: the {value} rules")))
        }
        None if field.list == Some("sizes") => (format!("{plain}, {}", help.unwrap_or_default()), None),
        None if field.list == Some("languages") => (help.unwrap_or(plain), None),
        None if field.list == Some("tables") => (value.to_owned(), help),
        None => (named.unwrap_or(plain), help),
    };
    json!({"value": value, "label": label, "help": help})
}

/// Values as the page's controls hold them: a list for each field that takes several, and a switch as true or false.
pub fn values_json(values: &Values, fields: &[Field]) -> Value {
    let pair = |field: &Field| {
        let texts: Vec<String> = values.get(field).iter().map(|text| text.to_string_lossy().into_owned()).collect();
        let value = match texts.last()? {
            _ if field.commas => texts.iter().flat_map(|text| text.split(',')).collect(),
            _ if takes_several(field) => json!(texts),
            _ if field.many => json!(texts.join(" ")),
            last if field.kind == FieldKind::Switch => json!(last == "true"),
            last => json!(last),
        };
        Some((field.key.clone(), value))
    };
    Value::Object(fields.iter().filter_map(pair).collect())
}
