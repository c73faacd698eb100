//! The description of one option.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::model::text::number;
use crate::problem::Problem;

/// What sort of value an option takes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FieldKind {
    Switch,
    Integer,
    Number,
    #[default]
    Text,
    /// The name of a file or a folder.
    File,
    Choice,
}

/// One of the words that a choice takes.
#[derive(Debug, Clone, Serialize)]
pub struct Choice {
    pub value: &'static str,
    pub help: Option<&'static str>,
}

impl Choice {
    /// The words of an enumeration, each with its doc comment.
    pub fn of<T: Copy + Into<&'static str> + strum::EnumMessage>(all: &[T]) -> Vec<Self> {
        all.iter().map(|value| Self { value: (*value).into(), help: value.get_documentation() }).collect()
    }
}

/// An option: its key, its help, and what it accepts. The methods that set these are the words of `#[field(…)]`.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Field {
    /// As a flag spells it, without the dashes before it.
    pub key: String,
    pub help: String,
    pub kind: FieldKind,
    pub choices: Vec<Choice>,
    /// Whether it may be given several times.
    pub many: bool,
    /// Whether commas separate its values.
    pub commas: bool,
    pub required: bool,
    /// Whether a value that is not a number may start with a minus.
    pub signed: bool,
    pub default: Option<&'static str>,
    /// The value that it has when it is given with none.
    pub bare: Option<&'static str>,
    pub range: Option<(f64, f64)>,
    /// What help calls its value.
    pub value_name: Option<&'static str>,
    pub short: Option<char>,
    pub alias: Option<&'static str>,
    /// Whether a command line gives it without its key.
    pub positional: bool,
    /// The heading under which help lists it.
    pub heading: Option<&'static str>,
    /// Which of the world's lists holds its usual values, such as `biomes`.
    pub list: Option<&'static str>,
    /// Whether it is among the few that most people set.
    pub primary: bool,
    /// What the page calls it, if not by its key.
    pub title: Option<&'static str>,
    /// The fold of the page that it is in, if not that of its heading.
    pub fold: Option<&'static str>,
    /// What the page calls its choices; or, if it takes any text, some values to suggest.
    pub names: &'static [(&'static str, &'static str)],
    /// Whether its text may run to several lines.
    pub prose: bool,
    pub conflicts: Vec<String>,
    pub requires: Option<String>,
}

/// A key as a flag spells it, however it was typed.
pub fn flag_key(name: &str) -> String {
    name.trim().trim_start_matches('-').to_lowercase().replace([' ', '_'], "-")
}

impl Field {
    pub fn new(name: &str, help: &str) -> Self {
        Self { key: flag_key(name), help: help.trim().to_owned(), ..Self::default() }
    }

    pub fn key(self, key: &str) -> Self {
        Self { key: flag_key(key), ..self }
    }

    pub fn value(self, name: &'static str) -> Self {
        Self { value_name: Some(name), ..self }
    }

    pub fn range(self, range: RangeInclusive<impl Into<f64>>) -> Self {
        let (least, most) = range.into_inner();
        Self { range: Some((least.into(), most.into())), ..self }
    }

    pub fn unless_given(self, value: &'static str) -> Self {
        Self { default: Some(value), ..self }
    }

    pub fn bare(self, value: &'static str) -> Self {
        Self { bare: Some(value), ..self }
    }

    pub fn commas(self) -> Self {
        Self { commas: true, ..self }
    }

    pub fn signed(self) -> Self {
        Self { signed: true, ..self }
    }

    pub fn required(self) -> Self {
        Self { required: true, ..self }
    }

    pub fn short(self, letter: char) -> Self {
        Self { short: Some(letter), ..self }
    }

    pub fn alias(self, key: &'static str) -> Self {
        Self { alias: Some(key), ..self }
    }

    pub fn positional(self) -> Self {
        Self { positional: true, ..self }
    }

    pub fn heading(self, heading: &'static str) -> Self {
        Self { heading: Some(heading), ..self }
    }

    pub fn list(self, list: &'static str) -> Self {
        Self { list: Some(list), ..self }
    }

    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    pub fn title(self, title: &'static str) -> Self {
        Self { title: Some(title), ..self }
    }

    pub fn fold(self, fold: &'static str) -> Self {
        Self { fold: Some(fold), ..self }
    }

    pub fn names(self, names: &'static [(&'static str, &'static str)]) -> Self {
        Self { names, ..self }
    }

    pub fn prose(self) -> Self {
        Self { prose: true, ..self }
    }

    pub fn conflicts(mut self, keys: &[&str]) -> Self {
        self.conflicts.extend(keys.iter().map(|key| flag_key(key)));
        self
    }

    pub fn requires(self, key: &str) -> Self {
        Self { requires: Some(flag_key(key)), ..self }
    }

    /// As a member of a group, whose conflicts and fold are its own.
    pub fn within(mut self, group: &Self) -> Self {
        self.conflicts.extend(group.conflicts.iter().cloned());
        self.fold = self.fold.or(group.fold);
        self
    }

    /// Whether it goes by this key, in full or for short.
    pub fn answers_to(&self, key: &str) -> bool {
        self.key == key || self.alias == Some(key) || self.short.is_some_and(|short| key.chars().eq([short]))
    }

    /// `--rooms`, or `NAME` if it is positional.
    pub fn label(&self) -> String {
        match self.positional {
            true => self.value_name.map_or_else(|| self.key.to_uppercase(), str::to_owned),
            false => format!("--{}", self.key),
        }
    }

    /// A problem that concerns this option.
    pub fn problem(&self, message: String) -> Problem {
        Problem::new(message).about(&self.key)
    }

    pub(super) fn invalid(&self, text: &str, why: &str) -> Problem {
        self.problem(format!("invalid value `{text}` for {}: {why}", self.label()))
    }

    pub(super) fn missing(&self) -> Problem {
        self.problem(format!("{} is missing", self.label())).hint(self.help.clone())
    }

    pub(super) fn check_range(&self, text: &str) -> Result<(), Problem> {
        let Some((least, most)) = self.range.filter(|_| !text.is_empty() || self.bare.is_none()) else { return Ok(()) };
        let noun = if self.kind == FieldKind::Integer { "a whole number" } else { "a number" };
        let advice = format!("write {noun} from {} to {}", number(least), number(most));
        match text.trim().parse::<f64>() {
            Ok(given) if given > most => {
                Err(self.invalid(text, &format!("the limit is {}", number(most))).hint(advice))
            }
            Ok(given) if given >= least => Ok(()),
            _ => Err(self.invalid(text, &advice)),
        }
    }
}

/// The fields with each key once, where groups share one.
pub fn distinct_fields(fields: impl IntoIterator<Item = Field>) -> Vec<Field> {
    let mut seen = std::collections::HashSet::new();
    fields.into_iter().filter(|field| seen.insert(field.key.clone())).collect()
}
