//! JSON and YAML lists of the GM's own shape.

use indexmap::IndexMap;

use super::flatten::{flatten, is_map};
use crate::import::columns::ColumnFlags;
use crate::import::grid::{GridReader, Row};
use crate::import::heading::{Heading, Key};
use crate::import::list::{Cell, List, Record};
use crate::import::notes::quote;
use crate::import::text::{among, label_of, slug};
use crate::import::words::rarity_of;
use crate::load::yaml::{Node, Value, same_key};
use crate::model::text::commas;
use crate::model::{Lists, limits};
use crate::problem::{Problem, Result};

/// Keys that say only that the entries are within.
const HOLDERS: &str = " ingredients ingredient potions potion items item entries results data list rows records values herbs \
     poisons";
/// The most words after a colon that may be the second half of a name.
const HALF_A_NAME: usize = 5;

/// Whether each document is one entry with a name.
pub fn names_an_entry(documents: &[Node], columns: &ColumnFlags) -> bool {
    documents.iter().all(|document| keys(document, columns).contains(&Key::Name))
}

/// The keys that a map's own keys mean.
fn keys(node: &Node, columns: &ColumnFlags) -> Vec<Key> {
    let meanings = columns.meanings_of(node.entries().iter().take(limits::COLUMNS).map(|(key, _)| key.text()));
    meanings.into_iter().flatten().map(|(key, _)| key).collect()
}

pub fn lists(documents: &[Node], grid: &mut GridReader<'_>) -> Result<Vec<List>> {
    let mut walker = Walker { grid, lists: IndexMap::new(), sheets: Vec::new() };
    for document in documents {
        if is_other_pack(document) {
            let problem =
                Problem::new("this is a pack already, and has no ingredients or potions").at(document.place.clone());
            return Err(problem.hint("use it as it is, with --data").into());
        }
        walker.walk(document, "", None)?;
    }
    Ok(walker.lists.into_values().chain(walker.sheets).collect())
}

/// Whether all that a document has is a pack's other lists, such as `tables`.
fn is_other_pack(document: &Node) -> bool {
    let mut keys = document.entries().iter().map(|(key, _)| key).filter(|key| slug(key.text()) != "version").peekable();
    keys.peek().is_some() && keys.all(|key| is_pack_list(key) && !holds(key))
}

fn is_pack_list(key: &Node) -> bool {
    Lists::KEYS.iter().any(|own| same_key(own, key.text()))
}

struct Walker<'a, 'b> {
    grid: &'a mut GridReader<'b>,
    /// The lists of objects, by the keys that they stand under.
    lists: IndexMap<String, List>,
    /// The lists that were written as rows of cells.
    sheets: Vec<List>,
}

/// Whether it is a map, or a list with one in it.
fn has_maps(node: &Node) -> bool {
    node.items().iter().any(is_map)
}

fn is_list(node: &Node) -> bool {
    matches!(node.value, Value::List(_))
}

fn holds(key: &Node) -> bool {
    among(HOLDERS, &slug(key.text()))
}

impl Walker<'_, '_> {
    fn keys(&self, node: &Node) -> Vec<Key> {
        keys(node, self.grid.columns)
    }

    /// Finds the entries in `node`, which stands in the list `title` and perhaps under a key of the GM's own.
    fn walk(&mut self, node: &Node, title: &str, group: Option<&Node>) -> Result<()> {
        match &node.value {
            Value::Null => Ok(()),
            Value::Text(_) => Err(Problem::new("this is only text, not a list of entries")
                .at(node.place.clone())
                .hint("start each entry with `- name: `, or give a spreadsheet's file a name that ends in .csv")
                .into()),
            Value::List(items) if items.iter().all(is_list) && !items.iter().any(has_maps) => {
                let rows: Vec<Row> = items.iter().map(row).filter(|row| !row.record.cells.is_empty()).collect();
                if !rows.is_empty() {
                    self.sheets.extend(self.grid.lists(title, rows)?);
                }
                Ok(())
            }
            Value::List(items) => {
                let among_names = items.iter().any(|item| !item.text().is_empty());
                items.iter().try_for_each(|item| match Self::colon_name(item).filter(|_| among_names) {
                    Some(name) => {
                        let message = format!("{} is read as one name", quote(name.text()));
                        let hint = "if the second half is its description, end that with a full stop";
                        self.grid.notes.say(&item.place, message, hint);
                        self.item(&name, title, group)
                    }
                    None => self.item(item, title, group),
                })
            }
            Value::Map(_) => self.map(node, title, group),
        }
    }

    /// A map is one entry, or holds lists of them, or has one under each key.
    fn map(&mut self, node: &Node, title: &str, group: Option<&Node>) -> Result<()> {
        let entries = node.entries();
        let nested = |value: &Node| has_maps(value) && (is_list(value) || self.keys(value).is_empty());
        let holder = entries.iter().any(|(key, value)| holds(key) && nested(value));
        let only_maps = entries.iter().all(|(_, value)| value.items().iter().all(is_map));
        if self.keys(node).contains(&Key::Name) && !holder && !only_maps {
            return self.entry(None, node, title, group);
        }
        let beside_lists = holder || entries.iter().any(|(_, value)| is_list(value));
        let is_pack = node.get("ingredients").or(node.get("potions")).is_some();
        for (key, value) in entries {
            let word = slug(key.text());
            match &value.value {
                _ if word == "version" => {}
                Value::List(_) | Value::Map(_) if holds(key) => self.walk(value, &word, group)?,
                Value::Null if beside_lists || holds(key) => {}
                _ if is_pack && is_pack_list(key) => self.leave_out(key),
                Value::List(_) if !holder || has_maps(value) => self.walk(value, title, Some(key))?,
                _ if beside_lists => self.leave_out(key),
                Value::Map(inner) if self.keys(value).is_empty() && inner.iter().any(|(_, own)| has_maps(own)) => {
                    self.walk(value, title, Some(key))?;
                }
                _ => self.entry(Some(key), value, title, group)?,
            }
        }
        Ok(())
    }

    /// A name such as `Tonic: Quiet Boots`, which YAML takes for a key and its value.
    fn colon_name(item: &Node) -> Option<Node> {
        let [(first, second)] = item.entries() else { return None };
        let (first, second) = (first.text(), second.text());
        let is_half = (1..=HALF_A_NAME).contains(&second.split_whitespace().count()) && !second.ends_with(['.', '!']);
        let is_heading = matches!(slug(first).as_str(), "name" | "title");
        (is_half && !is_heading).then(|| Node { value: Value::Text(format!("{first}: {second}")), ..item.clone() })
    }

    fn leave_out(&mut self, key: &Node) {
        let message = format!("{} is not one of the entries, and is left out", quote(key.text()));
        self.grid.notes.say(&key.place, message, "if it belongs to an entry, move it inside that entry");
    }

    /// One item of a list: an entry, a bare name, or `name: description`.
    fn item(&mut self, item: &Node, title: &str, group: Option<&Node>) -> Result<()> {
        match (&item.value, item.entries()) {
            (Value::Null, _) => Ok(()),
            (Value::List(_), _) => self.walk(item, title, group),
            (Value::Text(_), _) => self.entry(Some(item), &Node { value: Value::Null, ..item.clone() }, title, group),
            (_, [_]) if self.keys(item).is_empty() => self.walk(item, title, group),
            _ => self.entry(None, item, title, group),
        }
    }

    /// Adds an entry, which may have its name from the key that it stands under.
    fn entry(&mut self, key: Option<&Node>, body: &Node, title: &str, group: Option<&Node>) -> Result<()> {
        let name = key.filter(|_| !self.keys(body).contains(&Key::Name));
        let group = group.map(|group| (self.group_cell(group, body), &group.place));
        let list =
            self.lists.entry(title.to_owned()).or_insert_with(|| List { prose_names: true, ..List::titled(title) });
        list.prose_names &= body.is_null();
        list.open(&key.unwrap_or(body).place);
        if let Some(name) = name {
            list.put(Heading::new("Name"), name.text(), &name.place)?;
        }
        flatten(list, if is_map(body) { "" } else { "Description" }, body)?;
        if let Some(((heading, text), place)) = group {
            list.put(Heading::new(heading), &text, place)?;
        }
        Ok(())
    }

    /// The heading and text that an entry gets from the key over its list: a rarity if it lacks one, or else its group.
    fn group_cell(&self, group: &Node, body: &Node) -> (&'static str, String) {
        // Every entry gets a copy, so a key that is no mere caption is cut short.
        let caption: String = group.text().chars().take(limits::NAME_LENGTH).collect();
        let caption = if caption.contains('_') { label_of(&caption) } else { caption };
        let rarity = caption.trim_end_matches(" items");
        if rarity_of(rarity).is_some() && !self.keys(body).contains(&Key::Rarity) {
            return ("Rarity", rarity.to_owned());
        }
        ("Group", caption)
    }
}

fn row(node: &Node) -> Row {
    let cells = node
        .items()
        .iter()
        .enumerate()
        .filter_map(|(column, cell)| Cell::new(column, &commas(cell.items().iter().map(Node::text)), &cell.place));
    Row { record: Record { place: node.place.clone(), cells: cells.collect() }, width: None }
}
