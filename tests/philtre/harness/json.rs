//! Reads the program's JSON.

use serde_json::Value;

pub const SYSTEMS: [&str; 5] = ["field", "pantry", "runic", "nebula", "guild"];

#[track_caller]
pub fn each(list: &Value) -> std::slice::Iter<'_, Value> {
    list.as_array().unwrap().iter()
}

#[track_caller]
pub fn word<'a>(object: &'a Value, key: &str) -> &'a str {
    object[key].as_str().unwrap_or_else(|| panic!("no `{key}` in {object}"))
}

#[track_caller]
pub fn figure(object: &Value, key: &str) -> f64 {
    object[key].as_f64().unwrap_or_else(|| panic!("no `{key}` in {object}"))
}

/// The items of every cache.
pub fn finds(loot: &Value) -> impl Iterator<Item = &Value> {
    each(&loot["caches"]).flat_map(|cache| each(&cache["items"]))
}
