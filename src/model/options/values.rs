//! Options as they were given, before they are read.

use std::ffi::OsString;

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::{Field, FieldKind, flag_key, quoted, with_slashes, with_value};
use crate::problem::{Place, Problem};

/// Keys, each with the text of its values. As JSON it is an object of scalars and lists of them.
#[derive(Debug, Clone, Default)]
pub struct Values(IndexMap<String, Given>);

#[derive(Debug, Clone, Default)]
struct Given {
    texts: Vec<OsString>,
    /// Where a file gives the key.
    place: Option<Place>,
}

impl Values {
    /// Gives a key these values; with none, it is not given.
    pub fn set(&mut self, key: &str, texts: impl IntoIterator<Item = impl Into<OsString>>) {
        let texts: Vec<OsString> = texts.into_iter().map(Into::into).collect();
        if texts.is_empty() {
            self.0.shift_remove(key);
        } else {
            self.0.entry(key.to_owned()).or_default().texts = texts;
        }
    }

    pub fn with(mut self, key: &str, text: impl Into<OsString>) -> Self {
        self.set(key, [text]);
        self
    }

    /// Gives a key that is written in a file.
    pub fn set_at(&mut self, key: &str, texts: Vec<OsString>, place: &Place) {
        self.0.insert(flag_key(key), Given { texts, place: Some(place.clone()) });
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.get(key).is_some_and(|given| !given.texts.is_empty())
    }

    /// What is given for a field, under any of its keys.
    pub fn get(&self, field: &Field) -> &[OsString] {
        self.0.iter().find(|(key, _)| field.answers_to(key)).map_or(&[], |(_, given)| &given.texts)
    }

    /// The last value of a key.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.0.get(key)?.texts.last()?.to_str()
    }

    /// These values, and `other`'s where these give none.
    pub fn or(mut self, other: Self) -> Self {
        for (key, given) in other.0 {
            self.0.entry(key).or_insert(given);
        }
        self
    }

    /// A short word that is the same for the same values.
    pub fn fingerprint(&self) -> String {
        format!("{:08x}", crate::model::digest(&[&serde_json::json!(self).to_string()]) as u32)
    }

    /// Changes each of a field's values.
    pub fn change(
        &mut self,
        field: &Field,
        change: impl Fn(&OsString) -> Result<OsString, Problem>,
    ) -> Result<(), Problem> {
        for (_, Given { texts, place }) in self.0.iter_mut().filter(|(key, _)| field.answers_to(key)) {
            let changed = texts.iter().map(&change).collect::<Result<_, _>>();
            *texts = changed.map_err(|problem| Problem { place: place.clone(), ..problem })?;
        }
        Ok(())
    }

    /// Refuses what these give for a field, if that is missing, out of range, or at odds with another.
    pub(super) fn check(&self, field: &Field) -> Result<(), Problem> {
        if !self.has(&field.key) {
            return if field.required { Err(field.missing()) } else { Ok(()) };
        }
        self.get(field).iter().try_for_each(|value| field.check_range(&value.to_string_lossy()))?;
        if let Some(other) = field.conflicts.iter().find(|other| self.has(other)) {
            return Err(field.problem(format!("{} cannot be used with --{other}", field.label())));
        }
        match field.requires.as_ref().filter(|other| !self.has(other)) {
            Some(other) => Err(field.problem(format!("{} needs --{other}", field.label()))),
            None => Ok(()),
        }
    }

    /// A problem for each key that is not among the fields.
    pub fn unknown(&self, fields: &[Field]) -> Vec<Problem> {
        let unknown = self.0.keys().filter(|key| !fields.iter().any(|field| field.answers_to(key)));
        let known = || fields.iter().map(|field| field.key.as_str());
        unknown.map(|key| self.locate(Problem::unknown("key", key, known()).about(key))).collect()
    }

    /// The problem at the place where its option is given, if that is in a file.
    pub fn locate(&self, problem: Problem) -> Problem {
        let place = problem.field.as_ref().and_then(|key| self.0.get(&**key)?.place.clone());
        Problem { place: problem.place.clone().or(place), ..problem }
    }

    /// Reads flags that are stored as text: a zine's `example:`, or the command of a saved roll.
    pub fn from_words<'a>(fields: &[Field], words: impl IntoIterator<Item = &'a str>) -> Result<Self, Problem> {
        let (mut values, mut words) = (Self::default(), words.into_iter().peekable());
        let is_flag =
            |word: &str| word.trim_start_matches('-').starts_with(char::is_alphabetic) && word.starts_with('-');
        while let Some(word) = words.next() {
            let (field, text) = if is_flag(word) {
                let (key, joined) = word.split_once('=').map_or((word, None), |(key, text)| (key, Some(text)));
                let key = flag_key(key);
                let unknown = || Problem::unknown("flag", &key, fields.iter().map(|field| field.key.as_str()));
                let field = fields.iter().find(|field| field.answers_to(&key)).ok_or_else(unknown)?;
                let text = match field.kind {
                    FieldKind::Switch => joined.or(Some("true")),
                    _ => joined.or_else(|| words.next_if(|word| !is_flag(word))).or(field.bare),
                };
                (field, text.ok_or_else(|| field.problem(format!("{} needs a value", field.label())))?)
            } else {
                let stray =
                    || Problem::new(format!("unexpected word `{word}`")).hint("put a name of several words in quotes");
                (fields.iter().find(|field| field.positional).ok_or_else(stray)?, word)
            };
            values.0.entry(field.key.clone()).or_default().texts.push(text.into());
        }
        Ok(values)
    }

    /// The flags that give these values, as a shell needs them.
    pub fn to_words(&self, fields: &[Field]) -> Vec<String> {
        let word = |field: &Field, text: &OsString| {
            let text = if field.kind == FieldKind::File { with_slashes(text) } else { text.to_string_lossy().into() };
            match field.kind {
                FieldKind::Switch => field.label(),
                _ if field.positional => quoted(&text),
                _ => with_value(&format!("--{}", field.key), field.short, &text),
            }
        };
        fields.iter().flat_map(|field| self.get(field).iter().map(move |text| word(field, text))).collect()
    }
}

impl Serialize for Values {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, given)| match given.texts.as_slice() {
            [text] => (key, Value::from(text.to_string_lossy())),
            texts => (key, texts.iter().map(|text| text.to_string_lossy()).collect()),
        }))
    }
}

impl<'de> Deserialize<'de> for Values {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        fn texts(value: Value) -> Vec<String> {
            match value {
                Value::Null => Vec::new(),
                Value::String(text) => vec![text],
                Value::Array(items) => items.into_iter().flat_map(texts).collect(),
                other => vec![other.to_string()],
            }
        }
        let mut values = Self::default();
        for (key, value) in IndexMap::<String, Value>::deserialize(deserializer)? {
            values.set(&flag_key(&key), texts(value));
        }
        Ok(values)
    }
}
