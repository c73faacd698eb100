//! What the engine gives back.

use std::path::PathBuf;

use crate::files::Revision;
use crate::model::Format;
use crate::plain::Outline;
use crate::problem::{Error, Problem, Result};
use crate::render::Listing;

#[derive(Debug, Default)]
pub struct Answer {
    pub outputs: Vec<Output>,
    pub notices: Vec<Problem>,
    /// The seed, if it had a part in the result.
    pub seed: Option<String>,
    /// How to print and fold it.
    pub advice: Vec<String>,
    /// The change that it makes to the party's file.
    pub revision: Option<Revision>,
}

/// One result.
#[derive(Debug)]
pub struct Output {
    /// What to call it, less any extension: `loot`, `cards-player`.
    pub name: String,
    pub format: Format,
    /// One file, or one for each page of a PNG or SVG.
    pub files: Vec<Vec<u8>>,
    pub listing: Listing,
    /// What it comes to, such as "18 cards on 2 sheets".
    pub extent: String,
    /// The roll to save beside it.
    pub roll: Option<String>,
    /// The saved roll that it was made of.
    pub source: Option<PathBuf>,
}

impl Answer {
    /// A result that is one file of text.
    pub fn text(name: &str, format: Format, text: String) -> Self {
        let (name, files) = (name.to_owned(), vec![text.into_bytes()]);
        let output = Output {
            name,
            format,
            files,
            listing: Listing::default(),
            extent: String::new(),
            roll: None,
            source: None,
        };
        Self { outputs: vec![output], ..Self::default() }
    }

    /// A result in whichever of the four plain formats is asked for. `what` is what a refusal calls it.
    pub fn plain(
        (name, what): (&str, &str),
        format: Format,
        outline: impl FnOnce(&mut Outline),
        json: impl FnOnce() -> serde_json::Value,
    ) -> Result<Self> {
        let text = match format {
            Format::Json => format!("{:#}\n", json()),
            Format::Yaml => crate::export::yaml(&json())?,
            Format::Md | Format::Text => {
                let mut whole = Outline::default();
                outline(&mut whole);
                if format == Format::Md { whole.markdown() } else { whole.text() }
            }
            _ => return Err(no_such_format(what, format)),
        };
        Ok(Self::text(name, format, text))
    }

    pub fn seeded(self, seed: &str) -> Self {
        Self { seed: Some(seed.to_owned()), ..self }
    }

    /// The answer with these notices ahead of its own.
    pub fn noting(mut self, notices: impl IntoIterator<Item = Problem>) -> Self {
        self.notices.splice(0..0, notices);
        self
    }

    /// The answer with each line of its advice under a title, as one of several.
    pub fn titled(mut self, title: &str) -> Self {
        self.advice.iter_mut().for_each(|line| *line = format!("{title}: {line}"));
        self
    }

    pub fn add(&mut self, other: Self) {
        self.outputs.extend(other.outputs);
        self.notices.extend(other.notices);
        self.seed = self.seed.take().or(other.seed);
        self.advice.extend(other.advice);
    }
}

/// The refusal of a format that makes no sense for `what`.
pub fn no_such_format(what: &str, format: Format) -> Error {
    let hint = match format {
        Format::Foundry => "a Foundry roll table can be made of `forage` and of `table`",
        Format::Tts => "Tabletop Simulator's sheets are made of cards; `philtre cards --from` takes a saved roll",
        Format::Csv => "CSV can be made of `names`, `list ingredients` and `list potions`",
        _ => "choose --format text, md, json or yaml",
    };
    Problem::new(format!("{what} cannot be written as {format}")).hint(hint).about("format").usage()
}
