//! Lays the nested values of JSON and YAML out as cells.

use crate::import::heading::{Heading, Key};
use crate::import::list::List;
use crate::import::text::{label_of, slug};
use crate::load::yaml::{Node, Value};
use crate::problem::Problem;

/// Keys of an entry that say only that more of its keys are within.
const WRAPPERS: [&str; 4] = ["system", "data", "attributes", "stats"];
/// Keys that hold the gist of a nested object, as in `rarity: {name: Rare}`.
const GISTS: [&str; 7] = ["name", "value", "amount", "quantity", "label", "title", "text"];
/// Keys that say what the gist counts.
const UNITS: [&str; 4] = ["unit", "units", "currency", "denomination"];

pub fn is_map(node: &Node) -> bool {
    matches!(node.value, Value::Map(_))
}

/// The value that a path of keys leads to.
pub fn at<'a>(node: &'a Node, path: &[&str]) -> Option<&'a Node> {
    path.iter().try_fold(node, |node, key| node.get(key))
}

/// The text that a path of keys leads to; empty if there is none.
pub fn text_at<'a>(node: &'a Node, path: &[&str]) -> &'a str {
    at(node, path).map_or("", Node::text).trim()
}

/// The items of the list that a path of keys leads to.
pub fn items_at<'a>(node: &'a Node, path: &[&str]) -> &'a [Node] {
    at(node, path).map_or(&[], Node::items)
}

/// Whether a value says only that something does not apply.
pub fn is_nothing(text: &str) -> bool {
    text.is_empty() || text == "false" || text.parse::<f64>() == Ok(0.0)
}

/// Adds every value within `node` to the last entry, under the keys that lead to it.
pub fn flatten(list: &mut List, label: &str, node: &Node) -> Result<(), Problem> {
    let find = |keys: &[&str]| keys.iter().find_map(|key| node.get(key)).filter(|_| !label.is_empty());
    let gist = find(&GISTS).filter(|gist| !gist.text().is_empty());
    let unit = gist.and(find(&UNITS)).filter(|unit| !unit.text().is_empty());
    if let Some(gist) = gist {
        put(list, label, format!("{} {}", gist.text(), unit.map_or("", Node::text)).trim_end(), gist)?;
    }
    let said = |value: &Node| [gist, unit].into_iter().flatten().any(|own| std::ptr::eq(own, value));
    match &node.value {
        Value::Null => Ok(()),
        Value::Text(text) => put(list, label, text, node),
        Value::List(items) => items.iter().try_for_each(|item| flatten(list, label, item)),
        Value::Map(entries) => entries.iter().filter(|(_, value)| !said(value)).try_for_each(|(key, value)| {
            let inner = match (label, slug(key.text()).as_str()) {
                ("", "fields") if is_map(value) => return rows(list, value, Key::Field),
                ("", "unprinted") if is_map(value) => return rows(list, value, Key::Unprinted),
                ("", own) if is_map(value) && WRAPPERS.contains(&own) => String::new(),
                ("", _) => label_of(key.text()),
                _ => format!("{label} {}", key.text().replace('_', " ")),
            };
            list.column(Heading::new(&inner), &key.place)?;
            flatten(list, &inner, value)
        }),
    }
}

/// Adds the rows of one of our own entries, which keep their labels.
fn rows(list: &mut List, rows: &Node, key: Key) -> Result<(), Problem> {
    let heading = if key == Key::Field { Heading::field } else { crate::import::heading::heading_of_unprinted };
    rows.entries().iter().try_for_each(|(label, value)| flatten(list, &heading(label.text()), value))
}

/// Adds one value. A flag that is off says nothing that a card needs.
fn put(list: &mut List, label: &str, text: &str, node: &Node) -> Result<(), Problem> {
    let heading = Heading::new(label);
    let is_flag = heading.key.is_none() && matches!(text, "true" | "false") && Key::of(label).is_none();
    match (is_flag, text) {
        (true, "false") => list.set(label, Key::Unprinted, text, &node.place),
        (true, _) => list.put(heading, "yes", &node.place),
        _ => list.put(heading, text, &node.place),
    }
}
