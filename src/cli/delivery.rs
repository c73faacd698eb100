//! What a run has made, held back until all of it is ready.

use std::path::{Path, PathBuf};

use super::run::Context;
use crate::model::text::{count, list};
use crate::model::{Format, ROLL_ENDING};
use crate::plain::Outline;
use crate::problem::{Problem, Result};
use crate::{Console, write};

/// The most notices that are shown in full.
const NOTICES: usize = 40;

#[derive(Debug, Default)]
pub struct Delivery {
    pub files: Vec<(PathBuf, Vec<u8>)>,
    /// For standard output.
    pub text: String,
    pub notices: Vec<Problem>,
    /// What was written.
    pub lines: Vec<String>,
    pub seeds: Vec<String>,
    /// The last words of the run: how to print.
    pub advice: Vec<String>,
}

impl Delivery {
    pub fn text(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    /// Adds a file, and a line that says so.
    pub fn file(&mut self, path: PathBuf, bytes: impl Into<Vec<u8>>, extent: &str) {
        let extent = if extent.is_empty() { String::new() } else { format!(" ({extent})") };
        self.lines.push(format!("wrote {}{extent}", path.display()));
        self.files.push((path, bytes.into()));
    }

    pub fn seeded(mut self, seed: &str) -> Self {
        self.seeds.push(seed.to_owned());
        self
    }

    pub fn add(&mut self, other: Self) {
        self.files.extend(other.files);
        self.text += &other.text;
        self.notices.extend(other.notices);
        self.lines.extend(other.lines);
        self.seeds.extend(other.seeds);
        self.advice.extend(other.advice);
    }

    /// Refuses to write over a file that the run has read. A roll is saved again where it was, unless it is edited.
    pub fn spare<'a>(&self, inputs: impl Iterator<Item = &'a PathBuf>) -> Result<()> {
        let inputs: Vec<PathBuf> = inputs.filter_map(|path| path.canonicalize().ok()).collect();
        let read = |path: &&PathBuf| {
            !path.to_string_lossy().ends_with(ROLL_ENDING)
                && path.canonicalize().is_ok_and(|path| inputs.contains(&path))
        };
        self.files.iter().map(|(path, _)| path).find(read).map_or(Ok(()), |path| {
            Err(Problem::new(format!("{} is read by this run, so it is not overwritten", path.display()))
                .hint("choose another name with -o")
                .usage())
        })
    }

    pub fn commit(self, console: &dyn Console) -> Result<()> {
        write::all(&self.files.iter().map(|(path, bytes)| (path.clone(), bytes.as_slice())).collect::<Vec<_>>())?;
        match console.out(self.text.as_bytes()) {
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

/// Where one result goes.
#[derive(Debug, Clone)]
pub struct Target {
    pub path: PathBuf,
    /// Whether it was chosen, so that text goes there and not to standard output.
    pub chosen: bool,
}

impl Target {
    pub fn within(folder: &Path, name: &str, format: Format) -> Self {
        Self { path: folder.join(format!("{name}.{}", format.extension())), chosen: true }
    }

    pub fn text(self, text: String) -> Delivery {
        if !self.chosen {
            return Delivery::text(text);
        }
        let mut delivery = Delivery::default();
        delivery.file(self.path, text, "");
        delivery
    }
}

impl Context<'_> {
    /// Where `-o` sends a result of this name: a path without an extension is a folder.
    pub fn target(&self, name: &str, format: Format) -> Target {
        match &self.shared.output {
            None => Target { chosen: false, ..Target::within(&self.home("output"), name, format) },
            Some(path) if path.is_dir() || (path.extension().is_none() && !path.exists()) => {
                Target::within(path, name, format)
            }
            Some(path) => Target { path: path.clone(), chosen: true },
        }
    }
}

/// The refusal of a format that makes no sense for `what`.
pub fn no_such_format(what: &str, format: Format) -> crate::problem::Error {
    let hint = match format {
        Format::Foundry => "a Foundry roll table can be made of `forage` and of `table`",
        Format::Csv => "CSV can be made of `names` and of `list ingredients`",
        _ => "choose --format text, md, json or yaml",
    };
    Problem::new(format!("{what} cannot be written as {format}")).hint(hint).usage()
}

/// A result in whichever of the four plain formats is asked for.
pub fn plain(
    what: &str,
    format: Format,
    outline: impl FnOnce(&mut Outline),
    json: impl FnOnce() -> serde_json::Value,
) -> Result<String> {
    match format {
        Format::Json => Ok(format!("{:#}\n", json())),
        Format::Yaml => Ok(crate::export::yaml(&json())),
        Format::Md | Format::Text => {
            let mut whole = Outline::default();
            outline(&mut whole);
            Ok(if format == Format::Md { whole.markdown() } else { whole.text() })
        }
        _ => Err(no_such_format(what, format)),
    }
}
