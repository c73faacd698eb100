//! What a run has made, held back until all of it is ready.

use std::path::PathBuf;

use super::write::{self, NewFile};
use crate::Console;
use crate::files::Revision;
use crate::model::text::{count, list};
use crate::problem::{Problem, Result};

/// The most notices that are shown in full.
const NOTICES: usize = 40;

#[derive(Debug, Default)]
pub struct Delivery {
    pub files: Vec<NewFile>,
    /// For standard output.
    pub text: Vec<u8>,
    pub notices: Vec<Problem>,
    /// What was written.
    pub lines: Vec<String>,
    pub seeds: Vec<String>,
    /// The last words of the run: how to print.
    pub advice: Vec<String>,
    /// A change to the party's file, which is made only once it is among the `files`.
    pub revision: Option<Revision>,
}

impl Delivery {
    pub fn text(text: impl Into<Vec<u8>>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Adds a file for the GM to edit, and a line that says so.
    pub fn file_to_edit(&mut self, path: PathBuf, text: String) {
        self.lines.push(format!("wrote {}", path.display()));
        self.files.push(NewFile { to_edit: true, ..NewFile::new(path, text) });
    }

    pub fn add(&mut self, other: Self) {
        self.files.extend(other.files);
        self.text.extend(other.text);
        self.notices.extend(other.notices);
        self.lines.extend(other.lines);
        self.seeds.extend(other.seeds);
        self.advice.extend(other.advice);
    }

    pub fn commit(self, console: &dyn Console) -> Result<()> {
        write::all(&self.files)?;
        match console.out(&self.text) {
            // The reader has seen all that it wants.
            Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => return Ok(()),
            written => written.map_err(|error| Problem::new(format!("cannot write the result: {error}")))?,
        }
        let notices = distinct(self.notices.iter().map(|notice| notice.render("note")));
        notices.iter().take(NOTICES).for_each(|notice| console.say(notice));
        let more = (notices.len() > NOTICES).then(|| {
            format!("and {}; `philtre check` lists them all", count((notices.len() - NOTICES) as u32, "more note"))
        });
        let seeds = (!self.seeds.is_empty()).then(|| format!("seed {}", list(distinct(self.seeds), "and")));
        more.into_iter()
            .chain(self.lines)
            .chain(seeds)
            .chain(distinct(self.advice))
            .for_each(|line| console.say(&line));
        Ok(())
    }
}

fn distinct(lines: impl IntoIterator<Item = String>) -> indexmap::IndexSet<String> {
    lines.into_iter().collect()
}
