//! Changes a YAML file as text, so that its comments, order and spacing stay as they were written.
//!
//! It only ever replaces one scalar or inserts. The result is read back, and is refused unless it differs from the
//! original by exactly what was asked.

use std::ops::Range;
use std::sync::Arc;

use serde_json::{Map, Value as Json};

use crate::load::yaml::{self, Node, Value, same_key};
use crate::problem::{Place, Problem, Source, line_start};

/// Changes to a document whose keys hold lists of named entries.
#[derive(Debug, Default)]
pub struct Changes {
    /// New scalars for keys of entries: the list's key, the entry's index, and the keys with their values.
    pub set: Vec<(String, usize, Map<String, Json>)>,
    /// Entries for the ends of lists, which need not be there yet.
    pub append: Vec<(String, Vec<Json>)>,
    /// New scalars for keys of the document itself, which need not be there yet.
    pub keys: Map<String, Json>,
}

/// Some text to put in the place of a stretch, which may be empty.
type Splice = (Range<usize>, String);

/// The text with the changes made. It must end in a line break, and hold one map or nothing.
pub fn edited(source: &Arc<Source>, changes: &Changes) -> Result<String, Problem> {
    let empty = Node { value: Value::Map(Vec::new()), place: Place::new(source, 0..0), anchored: false };
    let root = yaml::parse(source)?.pop().unwrap_or(empty);
    let editor = Editor { source, text: &source.text, root: &root };
    let mut text = source.text.clone();
    let mut splices = editor.splices(changes)?;
    splices.sort_by_key(|(span, _)| span.start);
    let overlap = splices.windows(2).any(|pair| pair[0].0.end > pair[1].0.start);
    if !overlap {
        text = spliced(&text, &splices);
    }
    match yaml::parse(&Source::new(&*source.name, text.as_str())).as_deref() {
        Ok([after]) if plain(after) == expected(&root, changes) => Ok(text),
        _ => Err(refusal(editor.suspect(changes))),
    }
}

fn spliced(text: &str, splices: &[Splice]) -> String {
    let (mut whole, mut next) = (String::new(), 0);
    for (span, new) in splices {
        whole.extend([&text[next..span.start], new]);
        next = span.end;
    }
    whole + &text[next..]
}

fn refusal(place: &Place) -> Problem {
    Problem::new("this cannot be changed without disturbing the rest of the file, which is left as it was")
        .at(place.clone())
        .hint("write it with one `key: value` to a line, and with no anchor, alias or `...`")
}

/// A node without its places. Keys are spelled one way, and every scalar is text.
fn plain(node: &Node) -> Json {
    match &node.value {
        Value::Null => Json::Null,
        Value::Text(text) => text.as_str().into(),
        Value::List(items) => items.iter().map(plain).collect(),
        Value::Map(entries) => entries.iter().map(|(key, value)| (plain_key(key.text()), plain(value))).collect(),
    }
}

fn plain_key(key: &str) -> String {
    key.to_lowercase().replace([' ', '-'], "_")
}

/// A value as `plain` gives it once it has been written and read.
fn as_read(value: &Json) -> Json {
    match value {
        Json::Null | Json::String(_) => value.clone(),
        Json::Array(items) => items.iter().map(as_read).collect(),
        Json::Object(entries) => entries.iter().map(|(key, value)| (plain_key(key), as_read(value))).collect(),
        scalar => scalar.to_string().into(),
    }
}

/// What the document must read as afterwards.
fn expected(root: &Node, changes: &Changes) -> Json {
    let mut whole = plain(root);
    for (list, index, keys) in &changes.set {
        let entry = &mut whole[plain_key(list)][*index];
        if entry.is_string() {
            *entry = serde_json::json!({"name": entry.take()});
        }
        keys.iter().for_each(|(key, value)| entry[plain_key(key)] = as_read(value));
    }
    for (list, entries) in changes.append.iter().filter(|(_, entries)| !entries.is_empty()) {
        let list = &mut whole[plain_key(list)];
        *list = list.as_array().into_iter().flatten().cloned().chain(entries.iter().map(as_read)).collect();
    }
    changes.keys.iter().for_each(|(key, value)| whole[plain_key(key)] = as_read(value));
    whole
}

/// A scalar on one line: bare if it is a plain word, and else as JSON, which is YAML too.
fn scalar(value: &Json) -> String {
    match value.as_str() {
        Some(word) if word.chars().all(char::is_alphanumeric) && !["", "null"].contains(&word) => word.to_owned(),
        _ => value.to_string(),
    }
}

/// Entries as the lines of a list whose dashes stand in this column.
fn block(entries: &[Json], column: usize) -> Option<String> {
    let lines = crate::export::yaml(&entries).ok()?;
    let indented = |line: &str| if line == "\n" { line.to_owned() } else { " ".repeat(column) + line };
    Some(lines.split_inclusive('\n').map(indented).collect())
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

struct Editor<'a> {
    source: &'a Arc<Source>,
    text: &'a str,
    root: &'a Node,
}

impl Editor<'_> {
    /// In the order in which those at one place must come.
    fn splices(&self, changes: &Changes) -> Result<Vec<Splice>, Problem> {
        let (mut splices, mut tail) = (Vec::new(), String::new());
        for (list, index, keys) in &changes.set {
            let list = self.root.get(list).filter(|list| matches!(list.value, Value::List(_)));
            let entry = list.and_then(|list| list.items().get(*index)).ok_or_else(|| refusal(&self.root.place))?;
            splices.extend(self.set(entry, keys).ok_or_else(|| refusal(&entry.place))?);
        }
        let margin = self.root.entries().first().map_or(0, |(key, _)| self.column(key.place.span.start));
        let (there, new): (Map<_, _>, Map<_, _>) =
            changes.keys.clone().into_iter().partition(|(key, _)| self.root.get(key).is_some());
        splices.extend(self.set(self.root, &there).ok_or_else(|| refusal(&self.root.place))?);
        for (key, value) in &new {
            tail += &format!("{:margin$}{key}: {}\n", "", scalar(value));
        }
        for (list, entries) in changes.append.iter().filter(|(_, entries)| !entries.is_empty()) {
            match self.root.entries().iter().find(|(key, _)| same_key(key.text(), list)) {
                Some((key, items)) => {
                    splices.extend(self.append(key, items, entries).ok_or_else(|| refusal(&key.place))?)
                }
                None => {
                    tail += &format!(
                        "{:margin$}{list}:\n{}",
                        "",
                        block(entries, margin + 2).ok_or_else(|| refusal(&self.root.place))?
                    )
                }
            }
        }
        splices.push((self.text.len()..self.text.len(), tail));
        Ok(splices)
    }

    /// The place to blame for a result that reads wrongly.
    fn suspect(&self, changes: &Changes) -> &Place {
        let entry = changes.set.first().and_then(|(list, index, _)| self.root.get(list)?.items().get(*index));
        &entry.unwrap_or(self.root).place
    }

    fn next_line(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |end| at + end + 1)
    }

    fn column(&self, at: usize) -> usize {
        at - line_start(self.text, at)
    }

    /// What follows a key's colon if its value is null: nothing, or a word for nothing.
    fn null_after(&self, key: &Node) -> Option<Range<usize>> {
        let start = key.place.span.end + self.text[key.place.span.end..].find(':')? + 1;
        let rest = &self.text[start..];
        let word = ["~", "null"].into_iter().find(|word| rest.trim_start_matches(' ').starts_with(word));
        Some(start..start + word.map_or(0, |word| indent(rest) + word.len()))
    }

    fn set(&self, entry: &Node, keys: &Map<String, Json>) -> Option<Vec<Splice>> {
        let pair = |(key, value): (&String, &Json)| format!("{key}: {}", scalar(value));
        if let Value::Text(name) = &entry.value {
            let pairs: Vec<String> = keys.iter().map(pair).collect();
            let entry_text = format!("{{name: {}, {}}}", Json::from(name.as_str()), pairs.join(", "));
            return Some(vec![(entry.place.span.clone(), entry_text)]);
        }
        // A key that is merged in from elsewhere is overridden here, and left alone there.
        let own = || entry.entries().iter().filter(|(key, _)| key.place.span.start >= entry.place.span.start);
        let is_short = |(key, value): &&(Node, Node)| {
            let between = self.text.get(key.place.span.start..value.place.span.end);
            matches!(value.value, Value::Text(_)) && between.is_some_and(|text| !text.contains('\n'))
        };
        let is_flow = self.text[entry.place.span.start..].starts_with('{');
        let mut splices = Vec::new();
        for (key, new) in keys {
            splices.push(match own().find(|(own, _)| same_key(own.text(), key)) {
                Some((key, value)) if value.is_null() => (self.null_after(key)?, format!(" {}", scalar(new))),
                Some((_, value)) => {
                    let Range { start, end } = value.place.span;
                    (start..start + self.text[start..end].trim_end().len(), scalar(new))
                }
                None => {
                    let (last, value) = own().rfind(is_short)?;
                    let (end, column) = (value.place.span.end, self.column(last.place.span.start));
                    match is_flow {
                        true => (end..end, format!(", {}", pair((key, new)))),
                        false => {
                            (self.next_line(end)..self.next_line(end), format!("{:column$}{}\n", "", pair((key, new))))
                        }
                    }
                }
            });
        }
        Some(splices)
    }

    fn append(&self, key: &Node, list: &Node, entries: &[Json]) -> Option<Vec<Splice>> {
        let (start, below) = (list.place.span.start, self.next_line(key.place.span.end));
        let first_entries = |cleared: Range<usize>| {
            Some(vec![(cleared, String::new()), (below..below, block(entries, self.column(key.place.span.start) + 2)?)])
        };
        match &list.value {
            Value::Null => first_entries(self.null_after(key)?),
            Value::List(_) if start < below && self.text[start..].starts_with("[]") => {
                first_entries(self.text[..start].trim_end_matches(' ').len()..start + 2)
            }
            Value::List(_) if self.text[start..].starts_with('[') => self.append_in_brackets(start, entries),
            Value::List(_) => {
                let column = indent(self.text[below..].lines().find(|line| line.trim_start().starts_with('-'))?);
                let keys = self.root.entries().iter().map(|(key, _)| key.place.span.start);
                let mut end =
                    keys.filter(|at| *at >= below).min().map_or(self.text.len(), |at| line_start(self.text, at));
                // Blank lines, and comments that are not indented under the last entry, belong to what follows.
                for line in self.text[below..end].split_inclusive('\n').rev() {
                    if !(line.trim().is_empty() || (line.trim_start().starts_with('#') && indent(line) <= column)) {
                        break;
                    }
                    end -= line.len();
                }
                Some(vec![(end..end, block(entries, column)?)])
            }
            _ => None,
        }
    }

    /// The parser says which bracket closes the list, and whether a comma is needed before it.
    fn append_in_brackets(&self, start: usize, entries: &[Json]) -> Option<Vec<Splice>> {
        /// Brackets that are tried as the closing one, since each try reads the list again.
        const TRIES: usize = 200;
        let reads = |text: String| yaml::parse(&Source::new(&*self.source.name, text)).is_ok();
        let mut brackets = self.text[start..].match_indices(']').map(|(at, _)| start + at).take(TRIES);
        let end = brackets.find(|&end| reads(self.text[start..=end].to_owned()))?;
        let added = entries.iter().map(Json::to_string).collect::<Vec<String>>().join(", ");
        let mut ways = [", ", " "].into_iter().map(|comma| format!("{comma}{added}"));
        Some(vec![(end..end, ways.find(|way| reads(format!("{}{way}]", &self.text[start..end])))?)])
    }
}
