//! YAML as a tree in which every value keeps its spelling and its place.
//!
//! A scalar has no type until something asks for one, which is how `No` and `1.10` stay as written.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde_saphyr::granit_parser::{ErrorKind, Event, Options, Parser, ScalarStyle, ScanError, Span, StrInput};

use crate::model::limits;
use crate::problem::{Place, Problem, Source};

/// A value and where it was written.
#[derive(Debug, Clone)]
pub struct Node {
    pub value: Value,
    pub place: Place,
    /// Whether an anchor is set on it or within it.
    pub anchored: bool,
}

#[derive(Debug, Clone)]
pub enum Value {
    Null,
    Text(String),
    List(Vec<Node>),
    /// Keys and values, with merge keys applied. Each key is a `Text`.
    Map(Vec<(Node, Node)>),
}

/// Whether two keys are the same but for letter case, and for spaces or hyphens in the place of underscores.
pub fn same_key(a: &str, b: &str) -> bool {
    let plain = |byte: u8| if matches!(byte, b' ' | b'-') { b'_' } else { byte.to_ascii_lowercase() };
    a.len() == b.len() && a.bytes().map(plain).eq(b.bytes().map(plain))
}

impl Node {
    /// The text of a scalar; empty for anything else.
    pub fn text(&self) -> &str {
        if let Value::Text(text) = &self.value { text } else { "" }
    }

    /// The keys and values of a map; none for anything else.
    pub fn entries(&self) -> &[(Node, Node)] {
        if let Value::Map(entries) = &self.value { entries } else { &[] }
    }

    /// The items of a list. A single value is a list of one.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::Null => &[],
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries().iter().find(|(own, _)| same_key(own.text(), key)).map(|(_, value)| value)
    }

    /// Takes a key out of a map.
    pub fn remove(&mut self, key: &str) {
        if let Value::Map(entries) = &mut self.value {
            entries.retain(|(own, _)| !same_key(own.text(), key));
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    /// Lays `later` over this: maps are merged key by key, and anything else is replaced.
    pub fn merge(&mut self, later: Node) {
        match (&mut self.value, later.value) {
            (_, Value::Null) => {}
            (Value::Map(entries), Value::Map(changes)) => {
                self.place = later.place;
                for (key, value) in changes {
                    match entries.iter_mut().find(|(own, _)| same_key(own.text(), key.text())) {
                        Some((_, own)) => own.merge(value),
                        None => entries.push((key, value)),
                    }
                }
            }
            (_, value) => *self = Node { value, ..later },
        }
    }

    /// How many values and bytes of text this holds, and how deep it goes.
    fn bulk(&self) -> Bulk {
        let inner: Box<dyn Iterator<Item = &Node>> = match &self.value {
            Value::List(items) => Box::new(items.iter()),
            _ => Box::new(self.entries().iter().flat_map(|(key, value)| [key, value])),
        };
        inner.map(Node::bulk).fold(Bulk { values: 1, bytes: self.text().len(), depth: 0 }, |sum, part| Bulk {
            values: sum.values + part.values,
            bytes: sum.bytes + part.bytes,
            depth: sum.depth.max(part.depth + 1),
        })
    }
}

#[derive(Default)]
struct Bulk {
    values: usize,
    bytes: usize,
    depth: usize,
}

/// The documents of a file, less the empty ones.
pub fn parse(source: &Arc<Source>) -> Result<Vec<Node>, Problem> {
    parse_part(&Place::new(source, 0..source.text.len()))
}

/// The documents in one stretch of a file, such as its front matter.
pub fn parse_part(part: &Place) -> Result<Vec<Node>, Problem> {
    parse_parts(std::slice::from_ref(part), limits::VALUES)
}

/// The documents in several stretches of a file, which may hold so many values together.
pub fn parse_parts(parts: &[Place], most: usize) -> Result<Vec<Node>, Problem> {
    let (mut documents, mut values) = (Vec::new(), 0);
    for part in parts {
        let mut options = Options::default();
        options.set_emit_comments(false);
        let events = Parser::new_from_str_with_options(&part.source.text[part.span.clone()], options);
        let mut builder = Builder { part, events, anchors: HashMap::new(), copied: Bulk::default(), values, most };
        loop {
            match builder.next()? {
                (Event::StreamEnd { .. }, _) => break,
                (Event::DocumentStart { .. }, _) => documents.extend(builder.node(0)?.filter(|node| !node.is_null())),
                _ => {}
            }
        }
        values = builder.values;
    }
    Ok(documents)
}

struct Builder<'a> {
    part: &'a Place,
    events: Parser<'a, StrInput<'a>>,
    anchors: HashMap<usize, Node>,
    /// All that anchors and aliases have copied so far.
    copied: Bulk,
    /// How many values the file has had so far, and may have.
    values: usize,
    most: usize,
}

impl<'a> Builder<'a> {
    fn place(&self, span: std::ops::Range<usize>) -> Place {
        let offset = self.part.span.start;
        Place::new(&self.part.source, offset + span.start..offset + span.end)
    }

    fn next(&mut self) -> Result<(Event<'a>, Span), Problem> {
        match self.events.next() {
            Some(event) => event.map_err(|error| self.syntax(&error)),
            None => Err(Problem::new("the file ends too soon").at(self.part.clone())),
        }
    }

    /// The next value; none at the end of a list or map.
    fn node(&mut self, depth: usize) -> Result<Option<Node>, Problem> {
        let (event, span) = self.next()?;
        let place = self.place(span.byte_range().unwrap_or_default());
        let anchor = event.anchor_id();
        let mut anchored = anchor.is_some();
        if matches!(event, Event::SequenceEnd { .. } | Event::MappingEnd { .. }) {
            return Ok(None);
        }
        self.values += 1;
        if self.values > self.most {
            return Err(Problem::past_limit("this file has too many values", self.most).at(place));
        }
        let value = match event {
            _ if depth > limits::NESTING => return Err(too_deep().at(place)),
            Event::Alias { anchor_id, .. } => {
                let Some(node) = self.anchors.get(&anchor_id) else {
                    return Err(Problem::new("this alias stands inside its own anchor").at(place));
                };
                return copy(node, depth, &mut self.copied).map(Some).map_err(|problem| problem.at(place));
            }
            Event::Scalar { value, style: ScalarStyle::Plain { .. }, .. } if matches!(&*value, "" | "~" | "null") => {
                Value::Null
            }
            Event::Scalar { value, .. } => Value::Text(value.into_owned()),
            Event::SequenceStart { .. } | Event::MappingStart { .. } => {
                let mut items = Vec::new();
                while let Some(item) = self.node(depth + 1)? {
                    anchored |= item.anchored;
                    items.push(item);
                }
                if matches!(event, Event::MappingStart { .. }) { Value::Map(pairs(items)?) } else { Value::List(items) }
            }
            _ => Value::Null,
        };
        let node = Node { value, place, anchored };
        if let Some(id) = anchor {
            let kept = copy(&node, 0, &mut self.copied).map_err(|problem| problem.at(node.place.clone()))?;
            self.anchors.insert(id, kept);
        }
        Ok(Some(node))
    }

    fn syntax(&self, error: &ScanError) -> Problem {
        let at = error.marker().byte_offset().unwrap_or_default();
        let place = self.place(at..at + 1);
        let (message, hint) = match error.kind() {
            ErrorKind::RecursionLimitExceeded => return too_deep().at(place),
            ErrorKind::MappingValueNotAllowed | ErrorKind::InvalidColonPlacement => (
                "a colon here starts a new key".to_owned(),
                "if it is part of the text, put the whole text in quotes; if it is a key, line it up with the keys above",
            ),
            _ => (
                format!("this is not valid YAML: {}", error.info()),
                "check the indentation, and put text in quotes if it starts with punctuation or holds a colon",
            ),
        };
        self.slip(place.line()).unwrap_or_else(|| Problem::new(message).at(place).hint(hint))
    }

    /// A slip that is hard to see, on or about the line at which the parser gave up.
    fn slip(&self, line: usize) -> Option<Problem> {
        let (source, mut start) = (&self.part.source, 0);
        let lines = source.text.split_inclusive('\n').zip(1..).map(|(text, number): (&str, usize)| {
            start += text.len();
            (number, text.trim_end(), start - text.len())
        });
        let lines: Vec<_> = lines.filter(|(_, text, at)| !text.is_empty() && self.part.span.contains(at)).collect();
        let here = lines.partition_point(|(number, ..)| *number < line);
        let mut near = [here, here + 1, here.saturating_sub(1), 0].into_iter().filter_map(|index| lines.get(index));
        near.find_map(|&(_, text, at)| {
            let words = text.trim_start_matches(' ');
            let (message, hint) = if words.starts_with('\t') {
                ("this line is indented with a tab", "YAML allows only spaces there; use two for each step")
            } else if words.starts_with('\u{a0}') || words.starts_with("-\u{a0}") || words.contains(":\u{a0}") {
                ("this line has a no-break space where YAML needs a plain one", "type its spaces again")
            } else if text.starts_with("```") {
                ("this line is a Markdown fence", "remove it, and the one at the other end")
            } else {
                return None;
            };
            Some(Problem::new(message).at(Place::new(source, at..at + text.len())).hint(hint))
        })
    }
}

fn too_deep() -> Problem {
    Problem::past_limit("lists and maps are nested too deeply", format!("{} levels", limits::NESTING))
}

/// A copy of `node` to stand at `depth`, counted against the limits.
fn copy(node: &Node, depth: usize, copied: &mut Bulk) -> Result<Node, Problem> {
    let bulk = node.bulk();
    copied.values += bulk.values;
    copied.bytes += bulk.bytes;
    if depth + bulk.depth > limits::NESTING {
        Err(too_deep())
    } else if copied.values > limits::ALIASED_VALUES || copied.bytes > limits::ALIASED_BYTES {
        let limit = format!("{} values and {} MB", limits::ALIASED_VALUES, limits::ALIASED_BYTES >> 20);
        Err(Problem::past_limit("aliases stand for too much", limit))
    } else {
        Ok(node.clone())
    }
}

/// Alternating keys and values as entries, with merge keys applied.
fn pairs(items: Vec<Node>) -> Result<Vec<(Node, Node)>, Problem> {
    let mut entries: Vec<(Node, Node)> = Vec::with_capacity(items.len() / 2);
    let mut inherited: Vec<(Node, Node)> = Vec::new();
    let mut items = items.into_iter();
    while let (Some(key), Some(value)) = (items.next(), items.next()) {
        match key.text() {
            "" => {
                let problem = Problem::new("a key must be plain text").at(key.place);
                return Err(problem.hint("put text in quotes if it starts with a brace or a bracket"));
            }
            "<<" if value.items().iter().any(|base| !matches!(base.value, Value::Map(_))) => {
                return Err(Problem::new("`<<` merges only maps").at(key.place).hint("write it like `<<: *herb`"));
            }
            "<<" => inherited.extend(value.items().iter().flat_map(Node::entries).cloned()),
            _ => entries.push((key, value)),
        }
    }
    let mut keys: Vec<&Node> = entries.iter().map(|(key, _)| key).collect();
    keys.sort_by_key(|key| key.text());
    if let Some(twins) = keys.windows(2).find(|pair| pair[0].text() == pair[1].text()) {
        return Err(Problem::new(format!("the key `{}` is given twice", twins[1].text()))
            .at(twins[1].place.clone())
            .hint(format!(
                "it is also on line {}; if a new entry starts here, put `- ` before it",
                twins[0].place.line()
            )));
    }
    if !inherited.is_empty() {
        let mut taken: HashSet<String> = entries.iter().map(|(key, _)| key.text().to_lowercase()).collect();
        entries.extend(inherited.into_iter().filter(|(key, _)| taken.insert(key.text().to_lowercase())));
    }
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_counted_over_all_the_parts_of_a_file() {
        let source = Source::new("a.jsonl", "[1, 2]\n{a: 3}");
        let parts = [Place::line_of(&source, 1), Place::line_of(&source, 2)];
        assert_eq!(parse_parts(&parts, 6).unwrap().len(), 2);
        let problem = parse_parts(&parts, 5).unwrap_err();
        assert_eq!(problem.message, "this file has too many values: the limit is 5");
        assert_eq!(problem.place.unwrap().line(), 2);
    }
}
