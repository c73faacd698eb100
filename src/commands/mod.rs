//! The commands that the engine answers: one for each handout, and those that combine handouts or look things up.

mod brew;
mod check;
mod edit;
mod import;
mod kit;
mod list;
mod make;
mod names;
mod party;
mod print;
mod publish;
mod reroll;
mod show;
pub mod tabs;

pub use brew::{Brew, Spending};
pub use check::check;
pub use kit::Kit;
pub use make::Make;
pub use print::Print;
pub use publish::Publish;

use crate::engine::{About, Choices, Command, Request};
use crate::handouts::{Handout, Visitor, each_handout};
use crate::model::options::{Field, Values, distinct_fields};
use crate::problem::{Error, Problem, Result};

/// A command, for a front end that knows it only by name.
pub struct CommandEntry {
    pub about: About,
    own_fields: fn(&Values) -> Vec<Field>,
    pick: fn(&Values) -> Result<Request>,
}

impl CommandEntry {
    fn new<C: Command>() -> Self {
        let pick = |values: &Values| Request::new(C::pick(values)?, Choices::beside(&C::fields_for(values), values)?);
        Self { about: C::ABOUT, own_fields: C::fields_for, pick }
    }

    /// Its options and then the choices that it takes, given the values known so far.
    pub fn fields(&self, values: &Values) -> Vec<Field> {
        distinct_fields([(self.own_fields)(values), Choices::fields_with(self.about.printing)].concat())
    }

    /// The request that these values make. They may also hold the keys of the front end's `own` fields.
    pub fn request(&self, values: &Values, own: &[Field]) -> Result<Request> {
        Error::unless_empty(values.unknown(&[&self.fields(values), own].concat()))?;
        (self.pick)(values)
    }
}

impl Visitor for CommandEntry {
    fn of<H: Handout>() -> Self {
        Self::new::<Make<H>>()
    }
}

/// Every command, in the order of the help.
pub fn all() -> Vec<CommandEntry> {
    let others = [
        CommandEntry::new::<Publish>(),
        CommandEntry::new::<names::Names>(),
        CommandEntry::new::<Brew>(),
        CommandEntry::new::<print::Print>(),
        CommandEntry::new::<reroll::Reroll>(),
        CommandEntry::new::<show::Show>(),
        CommandEntry::new::<list::List>(),
        CommandEntry::new::<import::Import>(),
    ];
    // The bag's command changes it too.
    let own = |entry: CommandEntry| {
        if entry.about.name == party::Party::ABOUT.name { CommandEntry::new::<party::Party>() } else { entry }
    };
    [CommandEntry::new::<Kit>()].into_iter().chain(each_handout().into_iter().map(own)).chain(others).collect()
}

pub fn find(name: &str) -> Result<CommandEntry, Problem> {
    let unknown = || Problem::unknown("command", name, all().iter().map(|entry| entry.about.name));
    all().into_iter().find(|entry| entry.about.name == name).ok_or_else(unknown)
}
