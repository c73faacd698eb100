//! The front matter of Hugo and Zola, which is TOML between lines of `+++`.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::{Value as Json, json};
use toml_edit::{ImDocument, Item, Table, TableLike, Value};

use crate::problem::{Place, Problem, Source};

const FENCE: &str = "+++";

/// The text with any such front matter as YAML, and a note of what that leaves out.
/// The keys of a table such as `[extra]` count as the document's own, and only the first of a name is kept.
pub fn with_yaml_front(source: &Arc<Source>) -> (Arc<Source>, Option<Problem>) {
    let Some((front, body)) = split(&source.text) else { return (source.clone(), None) };
    let ends: Vec<usize> = front.match_indices('\n').map(|(at, _)| at).collect();
    let line_at = |at: usize| ends.partition_point(|&end| end < at).min(ends.len().saturating_sub(1));
    let place_at = |at: usize| Place::line_of(source, line_at(at) + 2);
    // An empty first line would make the opening fence a rule.
    let mut lines = vec!["#\n".to_owned(); ends.len()];
    let note = match ImDocument::parse(front) {
        Ok(document) => {
            let mut found = pairs(document.as_table());
            found.sort_by_key(|pair| pair.start);
            let mut seen = HashSet::new();
            let (kept, again): (Vec<Pair>, Vec<Pair>) = found.into_iter().partition(|pair| seen.insert(pair.key));
            for Pair { start, key, value } in kept {
                lines[line_at(start)] = format!("{}: {value}\n", json!(key));
            }
            again.split_first().map(|(first, more)| {
                let note = Problem::new(format!("`{}` is given above, so this is passed over", first.key));
                note.and_more(more.len()).at(place_at(first.start)).hint("to keep both, give one another name")
            })
        }
        Err(error) => {
            let note = Problem::new("this front matter cannot be read as TOML, and is passed over");
            let start = error.span().map_or(0, |span| span.start);
            Some(note.at(place_at(start)).hint(error.message().replace('\n', "; ")))
        }
    };
    (Source::new(&source.name, format!("---\n{}---\n{body}", lines.concat())), note)
}

/// The whole lines between the fences, and those after them.
fn split(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix(FENCE)?.trim_start_matches(' ').strip_prefix('\n')?;
    let mut end = 0;
    for line in rest.split_inclusive('\n') {
        if line.trim_end() == FENCE {
            return Some((&rest[..end], &rest[end + line.len()..]));
        }
        end += line.len();
    }
    None
}

struct Pair<'a> {
    /// Where its value starts in the front matter.
    start: usize,
    key: &'a str,
    value: Json,
}

/// The keys of a table, and of the tables within it.
fn pairs(table: &Table) -> Vec<Pair<'_>> {
    let own = table.iter().flat_map(|(key, item)| match item {
        Item::Table(inner) => pairs(inner),
        _ => Vec::from_iter(item.span().map(|span| Pair { start: span.start, key, value: of_item(item) })),
    });
    own.collect()
}

fn of_item(item: &Item) -> Json {
    match item {
        Item::None => Json::Null,
        Item::Value(value) => of_value(value),
        Item::Table(table) => of_table(table),
        Item::ArrayOfTables(tables) => tables.iter().map(|table| of_table(table)).collect(),
    }
}

fn of_table(table: &dyn TableLike) -> Json {
    table.iter().map(|(key, item)| (key, of_item(item))).collect()
}

fn of_value(value: &Value) -> Json {
    match value {
        Value::String(text) => json!(text.value()),
        Value::Integer(number) => json!(number.value()),
        Value::Float(number) => json!(number.value()),
        Value::Boolean(flag) => json!(flag.value()),
        Value::Datetime(date) => json!(date.value().to_string()),
        Value::Array(items) => items.iter().map(of_value).collect(),
        Value::InlineTable(table) => of_table(table),
    }
}
