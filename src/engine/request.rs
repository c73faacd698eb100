//! What the engine is asked: a command's own options, and the choices that every command takes.

use std::path::PathBuf;

use super::{Answer, Choices, Run};
use crate::files::SharedFiles;
use crate::model::Format;
use crate::model::options::{Options, Values};
use crate::problem::Result;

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
pub(super) trait AnyCommand: Send + Sync {
    fn packs(&self, files: &SharedFiles) -> Vec<PathBuf>;

    fn answer(&self, run: &Run<'_>) -> Result<Answer>;
}

impl<C: Command> AnyCommand for C {
    fn packs(&self, files: &SharedFiles) -> Vec<PathBuf> {
        Command::packs(self, files)
    }

    fn answer(&self, run: &Run<'_>) -> Result<Answer> {
        Command::answer(self, run)
    }
}

/// A command with its choices. There is no way to make one that has not been checked.
pub struct Request {
    pub(super) command: Box<dyn AnyCommand>,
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
        Ok(Self { command: Box::new(command), choices, about: C::ABOUT, values })
    }

    pub fn format(&self) -> Format {
        let as_pictures = self.choices.print.is_for_pictures() && !self.about.makes_several;
        self.choices.format.unwrap_or(if as_pictures { Format::Png } else { self.about.format })
    }
}
