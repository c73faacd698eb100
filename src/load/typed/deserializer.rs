//! A serde deserializer over YAML nodes that takes YAML as people type it.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use serde::de::value::{MapDeserializer, StrDeserializer};
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, SeqAccess, Visitor,
};

use crate::files::SourceFile;
use crate::load::yaml::{Node, Value, same_key};
use crate::model::text::{normalise, yes_or_no};
use crate::model::{Image, Referent};
use crate::problem::{Place, Problem, nearest};

/// A use of another entry's name, to check once every pack is in.
#[derive(Debug)]
pub struct Reference {
    pub to: Referent,
    pub name: String,
    pub place: Place,
}

/// What is kept from one value of a file to the next.
#[derive(Default)]
pub struct State<'a> {
    /// The file, for the pictures that it names.
    pub file: Option<&'a SourceFile>,
    pub references: RefCell<Vec<Reference>>,
    /// The size of all the pictures read so far.
    pub picture_bytes: Cell<usize>,
    /// The values already found wrong, which the next try passes over.
    pub skipped: HashSet<*const Node>,
}

impl State<'_> {
    fn skips(&self, node: &Node) -> bool {
        !self.skipped.is_empty() && self.skipped.contains(&std::ptr::from_ref(node))
    }
}

/// A problem, and the value to pass over on the next try.
#[derive(Debug)]
pub struct Fault {
    /// None where the fault only follows from one already reported.
    pub problem: Option<Box<Problem>>,
    pub node: Option<*const Node>,
    missing_key: bool,
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self { problem: Some(Box::new(problem)), node: None, missing_key: false }
    }
}

impl Fault {
    /// Blames `node`, unless something within it is blamed already.
    fn at(mut self, node: &Node) -> Self {
        self.node.get_or_insert(node);
        if let Some(problem) = &mut self.problem {
            problem.place.get_or_insert_with(|| node.place.clone());
        }
        self
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.problem.as_ref().map_or("", |problem| &problem.message))
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    /// What follows a semicolon in a type's own message is its hint.
    fn custom<T: fmt::Display>(message: T) -> Self {
        let message = message.to_string();
        match message.rsplit_once("; ") {
            Some((message, hint)) => Problem::new(message).hint(hint).into(),
            None => Problem::new(message).into(),
        }
    }

    fn missing_field(key: &'static str) -> Self {
        let problem = Problem::new(format!("`{key}` is missing here")).hint(format!("add a line `{key}: …`"));
        Self { missing_key: true, ..problem.into() }
    }

    fn duplicate_field(key: &'static str) -> Self {
        Problem::new(format!("`{key}` is given twice in this entry")).hint("keep one of them").into()
    }
}

/// One node, about to become a value.
#[derive(Clone, Copy)]
pub struct Typed<'a> {
    node: &'a Node,
    state: &'a State<'a>,
    /// What is left of a scalar that stands for a list. A word takes up to the next comma, and text takes it all.
    rest: Option<&'a Cell<&'a str>>,
}

impl<'a> Typed<'a> {
    pub fn new(node: &'a Node, state: &'a State<'a>) -> Self {
        Self { node, state, rest: None }
    }

    pub fn read<T: DeserializeOwned>(self) -> Result<T, Fault> {
        T::deserialize(self).map_err(|fault| fault.at(self.node))
    }

    fn feed<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Fault> {
        seed.deserialize(self).map_err(|fault| fault.at(self.node))
    }

    fn text(self) -> Result<&'a str, Fault> {
        match &self.node.value {
            Value::Text(text) => Ok(self.rest.map_or(text.as_str(), Cell::take).trim()),
            Value::Null => Ok(""),
            Value::List(_) | Value::Map(_) => Err(Problem::new("expected one value here, not several")
                .hint("put text in quotes if it starts with a bracket or a brace, or holds a colon")
                .into()),
        }
    }

    fn word(self) -> Result<&'a str, Fault> {
        let text = self.text()?;
        let (Some(rest), Some((word, more))) = (self.rest, text.split_once(',')) else { return Ok(text) };
        rest.set(more.trim());
        Ok(word.trim())
    }

    fn number<N: FromStr>(self, what: &str) -> Result<N, Fault> {
        let text = self.text()?;
        let plain = text.trim_start_matches('$').replace('−', "-");
        plain.parse().ok().filter(|_| plain.parse::<f64>().is_ok_and(f64::is_finite)).ok_or_else(|| {
            let hint = "write digits alone, with no unit or commas, and a point before any decimals";
            Problem::new(format!("expected {what} here, not `{text}`")).hint(hint).into()
        })
    }

    fn entries<'de, V: Visitor<'de>>(
        self,
        keys: Option<&'static [&'static str]>,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        if !matches!(self.node.value, Value::Map(_) | Value::Null) {
            return Err(Problem::new("expected lines of `key: value` here")
                .hint("leave a space after each colon")
                .into());
        }
        let entries = self.node.entries();
        visitor.visit_map(Entries { entries: entries.iter(), keys, value: self, state: self.state }).map_err(
            |mut fault| {
                if std::mem::take(&mut fault.missing_key) && entries.iter().any(|(_, value)| self.state.skips(value)) {
                    fault.problem = None;
                }
                fault
            },
        )
    }
}

macro_rules! numbers {
    ($($method:ident $visit:ident $what:literal,)+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            visitor.$visit(self.number($what)?)
        }
    )+};
}

impl<'de> Deserializer<'de> for Typed<'_> {
    type Error = Fault;

    serde::forward_to_deserialize_any!(i128 u128 byte_buf unit unit_struct ignored_any);

    numbers! {
        deserialize_i8 visit_i8 "a whole number from -128 to 127",
        deserialize_i16 visit_i16 "a whole number from -32768 to 32767",
        deserialize_i32 visit_i32 "a whole number",
        deserialize_i64 visit_i64 "a whole number",
        deserialize_u8 visit_u8 "a whole number from 0 to 255",
        deserialize_u16 visit_u16 "a whole number from 0 to 65535",
        deserialize_u32 visit_u32 "a whole number, 0 or more,",
        deserialize_u64 visit_u64 "a whole number, 0 or more,",
        deserialize_f32 visit_f32 "a number",
        deserialize_f64 visit_f64 "a number",
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.node.value {
            Value::Null => visitor.visit_unit(),
            Value::Text(_) => self.deserialize_str(visitor),
            Value::List(_) => self.deserialize_seq(visitor),
            Value::Map(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_str(self.text()?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_str(visitor)
    }

    fn deserialize_char<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_str(visitor)
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_str(visitor)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let text = self.text()?;
        let wrong = || Problem::new(format!("expected yes or no here, not `{text}`")).hint("write `true` or `false`");
        visitor.visit_bool(yes_or_no(text).ok_or_else(wrong)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.node.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    /// Bytes are those of the file that the text names, unless it holds them itself.
    fn deserialize_bytes<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let Some(file) = self.state.file.filter(|_| !self.node.text().starts_with(Image::INLINE)) else {
            return self.deserialize_str(visitor);
        };
        let bytes = file.picture(self.text()?, &self.state.picture_bytes).map_err(|mut problem| {
            problem.hint.get_or_insert_with(|| "the path starts from the folder that holds this file".to_owned());
            problem
        })?;
        visitor.visit_bytes(&bytes)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, tag: &'static str, visitor: V) -> Result<V::Value, Fault> {
        let Some(to) = Referent::from_word(tag) else { return visitor.visit_newtype_struct(self) };
        let name = normalise(self.word()?);
        let value = visitor.visit_newtype_struct(StrDeserializer::new(&name));
        self.state.references.borrow_mut().push(Reference { to, name, place: self.node.place.clone() });
        value
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        words: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        if let [(key, _)] = self.node.entries()
            && words.iter().any(|word| same_key(word, key.text()))
        {
            let entries =
                Entries { entries: self.node.entries().iter(), keys: Some(words), value: self, state: self.state };
            return visitor.visit_enum(serde::de::value::MapAccessDeserializer::new(entries));
        }
        let typed = if let [(key, _)] = self.node.entries() { key.text() } else { self.word()? };
        let word = words.iter().find(|word| same_key(word, typed));
        let word = word.ok_or_else(|| Problem::unknown(&name.to_lowercase(), typed, words.iter().copied()))?;
        visitor.visit_enum(word.into_deserializer())
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match &self.node.value {
            Value::Text(text) => {
                visitor.visit_seq(Pieces(Typed { rest: Some(&Cell::new(text)), ..Typed::new(self.node, self.state) }))
            }
            _ => visitor.visit_seq(Items { items: self.node.items().iter(), state: self.state }),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Fault> {
        if self.node.items().len() != length {
            return Err(Problem::new(format!("expected a list of exactly {length} here")).into());
        }
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.entries(None, visitor)
    }

    /// Bare text is an entry with only its name, or else its first key.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        match (&self.node.value, keys.iter().find(|key| **key == "name").or(keys.first())) {
            (Value::Text(text), _) if is_cramped(text, keys) => {
                Err(Problem::new("this key has no space after its colon").hint("type one plain space there").into())
            }
            (Value::Text(_), Some(key)) => visitor.visit_map(MapDeserializer::new(std::iter::once((*key, self)))),
            _ => self.entries(Some(keys), visitor),
        }
    }
}

impl IntoDeserializer<'_, Fault> for Typed<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// The items of a list, less the empty ones.
struct Items<'a> {
    items: std::slice::Iter<'a, Node>,
    state: &'a State<'a>,
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        let item = self.items.find(|item| !item.is_null() && !self.state.skips(item));
        item.map(|item| Typed::new(item, self.state).feed(seed)).transpose()
    }
}

/// A scalar read as a list: `swamp`, or `swamp, forest`.
struct Pieces<'a>(Typed<'a>);

impl<'de> SeqAccess<'de> for Pieces<'_> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        let Some(rest) = self.0.rest.filter(|rest| !rest.get().is_empty()) else { return Ok(None) };
        let before = rest.get().len();
        let value = self.0.feed(seed)?;
        if rest.get().len() == before {
            rest.take();
        }
        Ok(Some(value))
    }
}

const COMMA: &str = "if this is part of some text that holds a comma or a colon, put the whole text in quotes";

/// The entries of a map. Of a struct's, those with no value are left out.
struct Entries<'a> {
    entries: std::slice::Iter<'a, (Node, Node)>,
    keys: Option<&'static [&'static str]>,
    value: Typed<'a>,
    state: &'a State<'a>,
}

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        for (key, value) in self.entries.by_ref().filter(|(_, value)| !self.state.skips(value)) {
            self.value = Typed::new(value, self.state);
            let blame = |fault: Fault| Fault { node: Some(value), ..fault.at(key) };
            let Some(keys) = self.keys else {
                let after = key.place.source.text.get(key.place.span.end..).unwrap_or_default();
                if value.is_null() && after.trim_start().starts_with([',', '}']) {
                    return Err(blame(Problem::new(format!("`{}` has no value", key.text())).hint(COMMA).into()));
                }
                return Typed::new(key, self.state).feed(seed).map(Some).map_err(blame);
            };
            match keys.iter().find(|known| same_key(known, key.text())) {
                Some(_) if value.is_null() => {}
                Some(known) => return seed.deserialize(known.into_deserializer()).map(Some),
                None => return Err(blame(unknown_key(key, value, keys).into())),
            }
        }
        Ok(None)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        self.value.feed(seed)
    }
}

/// Whether the text is a line such as `name:Bog Myrtle`, which YAML takes for one value.
fn is_cramped(text: &str, keys: &[&str]) -> bool {
    text.split_once(':').is_some_and(|(key, rest)| !rest.starts_with(' ') && keys.iter().any(|own| same_key(own, key)))
}

fn unknown_key(key: &Node, value: &Node, keys: &[&str]) -> Problem {
    let problem = Problem::unknown("key", key.text(), keys.iter().copied());
    if nearest(key.text(), keys.iter().copied()).is_some() {
        problem
    } else if value.is_null() || key.text().matches(' ').count() > 1 {
        problem.hint(COMMA)
    } else if keys.contains(&"fields") {
        problem.hint(format!("rows of your own go under `fields:`; the other keys are {}", keys.join(", ")))
    } else {
        problem
    }
}
