//! A pack, a roll or a result as YAML that is pleasant to edit.

use serde::{Serialize, Serializer};
use serde_json::Value;
use serde_saphyr::FlowSeq;

use crate::problem::Problem;

/// The longest text that counts as a word, in a list that takes one line.
const WORD_BYTES: usize = 40;

pub fn yaml(contents: &impl Serialize) -> Result<String, Problem> {
    let failed = |error: &dyn std::fmt::Display| Problem::new(format!("cannot write this as YAML: {error}"));
    let value = serde_json::to_value(contents).map_err(|error| failed(&error))?;
    let options = serde_saphyr::ser_options! { compact_list_indent: false, folded_wrap_chars: 100 };
    serde_saphyr::to_string_with_options(&Tidy(&value), options).map_err(|error| failed(&error))
}

/// A value whose lists of words each take one line.
struct Tidy<'a>(&'a Value);

impl Serialize for Tidy<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Array(words)
                if words.iter().all(|word| word.as_str().is_some_and(|word| word.len() <= WORD_BYTES)) =>
            {
                FlowSeq(words).serialize(serializer)
            }
            Value::Array(items) => serializer.collect_seq(items.iter().map(Tidy)),
            Value::Object(entries) => serializer.collect_map(entries.iter().map(|(key, value)| (key, Tidy(value)))),
            other => other.serialize(serializer),
        }
    }
}
