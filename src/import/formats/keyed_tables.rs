//! Roll tables as people write them in JSON and YAML: results by their totals, or lists of rows with a `roll`.

use super::flatten::{flatten, is_map, text_at};
use crate::import::heading::{Key, dice_of};
use crate::import::list::List;
use crate::import::rolled::totals;
use crate::load::yaml::{Node, Value};
use crate::problem::Problem;

/// The tables of a file, if it holds nothing else.
pub fn lists(documents: &[Node]) -> Result<Option<Vec<List>>, Problem> {
    let Some(tables) = documents.iter().map(|document| tables(document, "")).collect::<Option<Vec<_>>>() else {
        return Ok(None);
    };
    let lists: Vec<List> = tables.iter().flatten().map(KeyedTable::list).collect::<Result<_, _>>()?;
    Ok(Some(lists).filter(|lists| !lists.is_empty()))
}

/// The rows of one table, and the object that names it.
struct KeyedTable<'a> {
    title: &'a str,
    rows: &'a Node,
    holder: Option<&'a Node>,
}

fn means(key: &Node, wanted: Key) -> bool {
    Key::of(key.text()) == Some(wanted)
}

/// Whether it is an object of texts by their totals, or a list of objects that each have a roll.
fn is_table(node: &Node) -> bool {
    let is_row = |(key, value): &(Node, Node)| totals(key.text()).is_some() && !value.items().iter().any(is_map);
    let has_roll =
        |row: &Node| row.entries().iter().any(|(key, value)| means(key, Key::Roll) && totals(value.text()).is_some());
    match &node.value {
        Value::Map(rows) => rows.len() > 1 && rows.iter().all(is_row),
        Value::List(rows) => rows.len() > 1 && rows.iter().all(has_roll),
        _ => false,
    }
}

/// The tables within a value; none if it has anything but tables and their names.
fn tables<'a>(node: &'a Node, title: &'a str) -> Option<Vec<KeyedTable<'a>>> {
    if is_table(node) {
        return Some(vec![KeyedTable { title, rows: node, holder: None }]);
    }
    let (texts, nested): (Vec<_>, Vec<_>) =
        node.entries().iter().partition(|(_, value)| matches!(value.value, Value::Text(_) | Value::Null));
    let name = texts.iter().find(|(key, _)| means(key, Key::Name)).map(|(_, name)| name.text());
    let found: Option<Vec<Vec<KeyedTable<'a>>>> = match (&node.value, &nested[..]) {
        (Value::List(items), _) => items.iter().map(|item| tables(item, title)).collect(),
        (_, [(key, rows)]) if is_table(rows) && !texts.is_empty() => {
            return Some(vec![KeyedTable { title: name.unwrap_or(key.text()), rows, holder: Some(node) }]);
        }
        (Value::Map(entries), _) if texts.is_empty() => {
            entries.iter().map(|(key, value)| tables(value, key.text())).collect()
        }
        _ => None,
    };
    Some(found?.into_iter().flatten().collect())
}

impl KeyedTable<'_> {
    fn list(&self) -> Result<List, Problem> {
        let mut list = List::titled(self.title);
        let own = |keys: [&str; 3]| {
            self.holder
                .and_then(|holder| keys.map(|key| text_at(holder, &[key])).into_iter().find(|own| !own.is_empty()))
        };
        list.about = own(["description", "desc", "text"]).unwrap_or_default().to_owned();
        let rolls = own(["die", "dice", "formula"]).filter(|dice| dice_of(dice).is_some()).unwrap_or("Roll");
        for (total, result) in self.rows.entries() {
            list.open(&total.place);
            list.set(rolls, Key::Roll, total.text(), &total.place)?;
            flatten(&mut list, "Result", result)?;
        }
        for row in self.rows.items().iter().filter(|_| !is_map(self.rows)) {
            list.open(&row.place);
            for (key, value) in row.entries() {
                match means(key, Key::Roll) {
                    true => list.set(rolls, Key::Roll, value.text(), &value.place)?,
                    false => flatten(&mut list, &crate::import::text::label_of(key.text()), value)?,
                }
            }
        }
        Ok(list)
    }
}
