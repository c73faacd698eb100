//! The lines that the page gets back, and the forms in which values travel.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Serialize;
use serde_json::{Value, json};

use crate::model::limits;
use crate::problem::Problem;

pub fn too_big() -> Problem {
    Problem::past_size("the request is too big", limits::MESSAGE_BYTES as u64)
        .hint("take some large files out of your material")
}

pub fn malformed(why: impl std::fmt::Display) -> Problem {
    let why = why.to_string();
    Problem::new(format!("the request cannot be read: {}", &why[..why.floor_char_boundary(limits::NAME_LENGTH)]))
}

/// A key that is null is one that is left out, in both directions.
pub fn without_nulls(value: Value) -> Value {
    match value {
        Value::Object(object) => {
            let given = object.into_iter().filter(|(_, value)| !value.is_null());
            given.map(|(key, value)| (key, without_nulls(value))).collect()
        }
        Value::Array(items) => items.into_iter().map(without_nulls).collect(),
        other => other,
    }
}

pub fn decoded(base64: &str) -> Result<Vec<u8>, Problem> {
    BASE64_STANDARD.decode(base64).map_err(malformed)
}

pub fn encoded(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(bytes)
}

/// One line of an answer. Any but progress is the last.
#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Progress(String),
    Reply(Value),
    Refused(Value),
    /// A file that the message only names is not held, so it must be sent again with them all.
    Lacks(bool),
    Crashed(String),
    /// The work is past a limit, and its process is ending.
    #[cfg(feature = "cli")]
    Halted(Value),
    /// The GM's own templates are about to run, and may take so many seconds more.
    #[cfg(target_arch = "wasm32")]
    Templates(f64),
    /// These fonts must be supplied first.
    #[cfg(target_arch = "wasm32")]
    Fonts(Vec<usize>),
    /// The description of a font that was supplied.
    #[cfg(target_arch = "wasm32")]
    Font(Value),
}

impl Line {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = serde_json::to_vec(self).expect("every key is text");
        bytes.push(b'\n');
        bytes
    }

    pub fn is_last(line: &[u8]) -> bool {
        line.starts_with(b"{") && !line.starts_with(br#"{"progress""#)
    }

    pub fn is_halt(line: &[u8]) -> bool {
        line.starts_with(br#"{"halted""#)
    }
}

pub fn problems_json(problems: impl IntoIterator<Item = Problem>) -> Value {
    let object = |Problem { message, place, hint, field }| {
        let place = place.filter(|place| !place.source.is_builtin() && !place.source.name.is_empty());
        let column = place.as_ref().and_then(|place| {
            let before = place.source.text.get(..place.span.start)?;
            Some(1 + before.chars().rev().take_while(|letter| *letter != '\n').count())
        });
        let file = place.as_ref().map(|place| super::workspace::slashed(place.source.name.as_ref()));
        let line = place.as_ref().map(|place| place.line());
        json!({"message": message, "hint": hint, "field": field, "file": file, "line": line, "column": column})
    };
    without_nulls(Problem::distinct(problems).into_iter().take(limits::PAGE_PROBLEMS).map(object).collect())
}

/// Bytes with their name and media type.
pub fn file_json(name: &str, bytes: &[u8]) -> Value {
    json!({"name": name, "type": super::media_type(name), "data": encoded(bytes)})
}

pub fn picture_json(media_type: &str, bytes: &[u8]) -> Value {
    json!({"type": media_type, "data": encoded(bytes)})
}

/// A call's result.
#[derive(Default)]
pub struct Reply {
    /// An object.
    pub body: Value,
    pub notices: Vec<Problem>,
    /// Files for the page to lay over its own.
    pub changed: Vec<(String, Vec<u8>)>,
}

impl Reply {
    pub fn new(body: Value) -> Self {
        Self { body, ..Self::default() }
    }

    pub fn into_line(self) -> Line {
        let mut body = without_nulls(self.body);
        body["notices"] = problems_json(self.notices);
        body["changed"] = self.changed.into_iter().map(|(name, bytes)| (name, encoded(&bytes))).collect();
        Line::Reply(body)
    }
}
