//! What the engine is asked: a command's own options, and the choices that every command takes.

use std::path::PathBuf;

use super::{Answer, Run};
use crate::files::SharedFiles;
use crate::model::options::{Field, Options, Values};
use crate::model::{Format, Setup, System, limits};
use crate::problem::Result;

request! {
    /// What an engine loads, besides its campaign's own.
    #[derive(Default, PartialEq)]
    pub struct Sources {
        /// A pack, as a file or a folder, to lay over the built-in ones; may be repeated
        #[field(value("PATH"))]
        pub data: Vec<PathBuf>,
        /// Leave out the built-in ingredients, potions, words and places
        pub no_builtin: bool,
        /// A folder of templates to use in the place of the built-in ones
        #[field(value("DIR"))]
        pub templates: Option<PathBuf>,
        /// A folder of further fonts; may be repeated
        #[field(value("DIR"))]
        pub font_path: Vec<PathBuf>,
        /// Use this computer's fonts too
        pub system_fonts: bool,
    }
}

request! {
    /// What any request may choose, over the campaign's settings.
    #[derive(Default)]
    pub struct Choices {
        /// Any word or number; the same seed gives the same roll [default: a fresh one, shown]
        #[field(fold("Seed and world"))]
        pub seed: Option<String>,
        /// The word that fixes what lives in each biome
        #[field(fold("Seed and world"))]
        pub world: Option<String>,
        /// The alchemy rules, from `philtre list systems` [default: field]
        #[field(title("Game"), list("systems"), primary())]
        pub system: Option<System>,
        /// What to write [default: by the extension of -o, else pdf for handouts and text for the rest]
        pub format: Option<Format>,
        /// The resolution of a PNG [default: 200]
        #[field(range(10..=limits::DPI))]
        pub dpi: Option<u32>,
        pub print: Setup,
    }
}

impl Choices {
    /// The choices among the values of a command whose `own` option may have the key of one, as a shop's `size` does.
    pub fn beside(own: &[Field], values: &Values) -> Result<Self> {
        let mut values = values.clone();
        own.iter()
            .filter(|field| !Setup::takes(&[], &field.key))
            .for_each(|field| values.set(&field.key, None::<&str>));
        Self::pick(&values)
    }

    /// The fields of a command that takes these groups of `Setup`.
    pub fn fields_with(printing: &[&[&str]]) -> Vec<Field> {
        Self::fields().into_iter().filter(|field| Setup::takes(printing, &field.key)).collect()
    }
}

/// What help and the front ends need to know of a command.
#[derive(Debug, Clone, Copy)]
pub struct About {
    pub name: &'static str,
    pub summary: &'static str,
    pub examples: &'static str,
    /// The groups of `Setup` that it takes.
    pub printing: &'static [&'static [&'static str]],
    /// What it writes unless told otherwise.
    pub format: Format,
    /// Whether it makes several handouts, which go in a folder.
    pub makes_several: bool,
    /// Whether a campaign may list it among its handouts.
    pub in_campaigns: bool,
}

impl About {
    /// A command that gives one result, as text unless told otherwise.
    pub const fn new(name: &'static str, summary: &'static str, examples: &'static str) -> Self {
        Self { name, summary, examples, printing: &[], format: Format::Text, makes_several: false, in_campaigns: false }
    }
}

/// A command, as the type of its options.
pub trait Command: Options + Send + Sync + 'static {
    const ABOUT: About;

    /// The packs that it needs, besides the engine's own.
    fn packs(&self, _files: &SharedFiles) -> Vec<PathBuf> {
        Vec::new()
    }

    fn answer(&self, run: &Run<'_>) -> Result<Answer>;
}

/// Any command.
pub(super) trait Job: Send + Sync {
    fn packs(&self, files: &SharedFiles) -> Vec<PathBuf>;

    fn answer(&self, run: &Run<'_>) -> Result<Answer>;
}

impl<C: Command> Job for C {
    fn packs(&self, files: &SharedFiles) -> Vec<PathBuf> {
        Command::packs(self, files)
    }

    fn answer(&self, run: &Run<'_>) -> Result<Answer> {
        Command::answer(self, run)
    }
}

/// A command with its choices. There is no way to make one that has not been checked.
pub struct Request {
    pub(super) job: Box<dyn Job>,
    pub(super) choices: Choices,
    pub about: About,
    /// All of its options.
    pub values: Values,
}

impl Request {
    pub fn new<C: Command>(command: C, choices: Choices) -> Result<Self> {
        command.check().and_then(|()| choices.check()).map_err(|problem| problem.usage())?;
        let choices = Choices { print: choices.print.only(C::ABOUT.printing), ..choices };
        let values = command.values().or(choices.values());
        Ok(Self { job: Box::new(command), choices, about: C::ABOUT, values })
    }

    pub fn format(&self) -> Format {
        self.choices.format.unwrap_or(self.about.format)
    }
}
