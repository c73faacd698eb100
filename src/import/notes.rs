//! What an import has to say: one note of each kind, with a count.

use std::panic::Location;

use indexmap::IndexMap;

use crate::model::limits;
use crate::problem::{Error, Place, Problem, Result};

/// How many notes, and how many faults, are shown.
const SHOWN: usize = 100;
/// The most characters that a message quotes.
const QUOTED: usize = 60;

/// Notes are of one kind if they come from one line of the code and have one subject.
type Kind = (&'static Location<'static>, String);

#[derive(Default)]
pub struct Notes {
    /// The first note of each kind, and how many followed it.
    notes: IndexMap<Kind, (Problem, usize)>,
    faults: Vec<Problem>,
}

impl Notes {
    /// Something that the GM should know.
    #[track_caller]
    pub fn add(&mut self, note: Problem) {
        self.add_about("", note);
    }

    /// The same, counted only with other notes on this subject.
    #[track_caller]
    pub fn add_about(&mut self, subject: &str, note: Problem) {
        let kind = (Location::caller(), subject.to_owned());
        self.notes.entry(kind).and_modify(|(_, more)| *more += 1).or_insert((note, 0));
    }

    #[track_caller]
    pub fn say(&mut self, place: &Place, message: impl Into<String>, hint: impl Into<String>) {
        self.add(Problem::new(message).at(place.clone()).hint(hint));
    }

    /// Something that stops the import, once the rest of the file has been looked at.
    pub fn fault(&mut self, fault: Problem) {
        self.faults.push(fault);
    }

    /// The notes, unless there are faults.
    pub fn finish(self) -> Result<Vec<Problem>> {
        let notes = self.notes.into_values().map(|(note, more)| note.and_more(more)).collect();
        Error::unless_empty(truncated(self.faults, "problems")).map(|()| truncated(notes, "notes"))
    }
}

fn truncated(mut problems: Vec<Problem>, what: &str) -> Vec<Problem> {
    if problems.len() > SHOWN {
        let message = format!("these are the first {SHOWN} {what} of {}", problems.len());
        problems.truncate(SHOWN);
        problems.push(Problem::new(message));
    }
    problems
}

/// The start of a text, in backticks, for a message.
pub fn quote(text: &str) -> String {
    let start: String = text.chars().take_while(|&letter| letter != '\n').take(QUOTED).collect();
    format!("`{start}{}`", if start.len() < text.len() { "…" } else { "" })
}

/// The problem of something that is past the limit on a file's size.
pub fn too_big(what: &str) -> Problem {
    Problem::past_limit(what, format!("{} MB", limits::FILE_BYTES >> 20))
}
