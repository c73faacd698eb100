//! What is promised to later releases: codes and their meanings, flags, and JSON keys.
//!
//! The files in `tests/fixtures/pins` are release 1's own output. Add to them, and never renew them.

use std::collections::HashSet;

use serde_json::Value;

use crate::harness::*;

/// The lines of a file, each split at its tabs.
fn pins(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(project(&format!("tests/fixtures/pins/{name}.tsv"))).unwrap();
    text.lines().map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

/// Code, name, kind, rarity, properties and biomes.
fn meaning(thing: &Value) -> Vec<String> {
    let cell = |key: &str| match &thing[key] {
        Value::String(text) => text.clone(),
        Value::Array(words) if !words.is_empty() => {
            words.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" ")
        }
        _ => "-".to_owned(),
    };
    ["code", "name", "kind", "rarity", "properties", "biomes"].map(cell).into()
}

fn cards_of(desk: &Desk, names: impl Iterator<Item = String>, flags: &str) -> Vec<Vec<String>> {
    let names: String = names.map(|name| format!(" --name \"{name}\"")).collect();
    each(&desk.json(&format!("cards {flags}{names}"))["cards"]).map(meaning).collect()
}

#[test]
fn each_entry_of_the_default_world_keeps_its_code_and_its_meaning() {
    let desk = Desk::new();
    let lists = ["ingredients", "ingredients --system nebula"].map(str::to_owned).into_iter();
    let lists = lists.chain(SYSTEMS.map(|system| format!("potions --system {system}")));
    let now: HashSet<Vec<String>> =
        lists.flat_map(|list| each(&desk.json(&format!("list {list}"))).map(meaning).collect::<Vec<_>>()).collect();
    let lost: Vec<Vec<String>> = pins("entries").into_iter().filter(|entry| !now.contains(entry)).collect();
    assert_eq!(lost, Vec::<Vec<String>>::new());
}

#[test]
fn a_generated_name_keeps_its_code_and_its_meaning() {
    let (desk, pinned) = (Desk::new(), pins("names"));
    assert_eq!(each(&desk.json("names -n 60 --seed pins")).map(meaning).collect::<Vec<_>>(), pinned);
    assert_eq!(meaning(&desk.json(&format!("show {}", pinned[0][0]))), pinned[0]);
}

#[test]
fn a_printed_code_finds_its_entry() {
    let desk = Desk::new();
    let pinned: Vec<Vec<String>> =
        pins("supplies").into_iter().step_by(4).chain(pins("entries").into_iter().step_by(24)).collect();
    let found = cards_of(&desk, pinned.iter().map(|pin| pin[0].clone()), "");
    assert_eq!(
        found.iter().map(|card| &card[..2]).collect::<Vec<_>>(),
        pinned.iter().map(|pin| &pin[..2]).collect::<Vec<_>>()
    );
    for system in SYSTEMS {
        let own: Vec<Vec<String>> = pins("supplies").into_iter().filter(|pin| pin[2] == system).collect();
        let found = cards_of(&desk, own.iter().map(|pin| pin[1].clone()), &format!("--system {system}"));
        assert!(found.iter().map(|card| &card[0]).eq(own.iter().map(|pin| &pin[0])), "{system}");
    }
}

#[test]
fn each_command_keeps_its_flags() {
    let (desk, pinned) = (Desk::new(), pins("flags"));
    for pin in &pinned {
        let help = desk.ok(&format!("{} -h", pin[0])).out;
        let options = help.split("Examples:").next().unwrap();
        let offered: HashSet<&str> = options.split([' ', ',', '\n', '[', ']']).collect();
        // The first line holds the flags that all share.
        for flag in pin[1].split(' ').chain(pinned[0][1].split(' ')) {
            assert!(offered.contains(flag), "`{}` has lost {flag}", pin[0]);
        }
    }
}

/// Each key's path, alone and with a mark of its type.
fn keys(value: &Value, path: &str, found: &mut HashSet<String>) {
    each_or_one(value).filter_map(Value::as_object).flatten().for_each(|(key, inner)| {
        let mark = match inner {
            Value::Object(_) => "{}",
            Value::Array(_) => "[]",
            Value::String(_) => "\"",
            Value::Bool(_) => "?",
            Value::Number(_) => "#",
            Value::Null => "",
        };
        found.extend([format!("{path}{key}"), format!("{path}{key}{mark}")]);
        keys(inner, &format!("{path}{key}."), found);
    });
}

fn each_or_one(value: &Value) -> std::slice::Iter<'_, Value> {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter()
}

#[test]
fn each_result_keeps_its_json_keys_and_their_types() {
    let desk = Desk::new();
    for pin in pins("json-keys") {
        let mut found = HashSet::new();
        keys(&desk.json(&format!("{} --seed 1", pin[0])), "", &mut found);
        let lost: Vec<&str> = pin[1].split(' ').filter(|key| !found.contains(*key)).collect();
        assert_eq!(lost, [""; 0], "{}", pin[0]);
    }
}
