//! What an import has to say: each thing once, and not without end.

use std::collections::HashSet;

use crate::problem::{Error, Place, Problem, Result};

/// Notes, and faults, that are shown in full.
const SHOWN: usize = 100;

#[derive(Default)]
pub struct Notes {
    notes: Vec<Problem>,
    faults: Vec<Problem>,
    said: HashSet<String>,
}

impl Notes {
    /// Something that the GM should know. Of several with the same message, the first speaks for all.
    pub fn add(&mut self, note: Problem) {
        if self.said.insert(note.message.clone()) {
            self.notes.push(note);
        }
    }

    pub fn say(&mut self, place: &Place, message: impl Into<String>, hint: impl Into<String>) {
        self.add(Problem::new(message).at(place.clone()).hint(hint));
    }

    /// Something that stops the import, once the rest of the file has been looked at.
    pub fn fault(&mut self, fault: Problem) {
        self.faults.push(fault);
    }

    /// The notes, unless there are faults.
    pub fn finish(self) -> Result<Vec<Problem>> {
        Error::unless_empty(first(self.faults, "problems")).map(|()| first(self.notes, "notes"))
    }
}

fn first(mut problems: Vec<Problem>, what: &str) -> Vec<Problem> {
    if problems.len() > SHOWN {
        let message = format!("these are the first {SHOWN} {what} of {}", problems.len());
        problems.truncate(SHOWN);
        problems.push(Problem::new(message));
    }
    problems
}

/// The start of a text, in backticks, for a message.
pub fn quote(text: &str) -> String {
    let start: String = text.chars().take_while(|&letter| letter != '\n').take(60).collect();
    format!("`{start}{}`", if start.len() < text.len() { "…" } else { "" })
}
