//! The other files of a handout that lie beside it: the other audience's copy, single sides, pages, other formats.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use indexmap::IndexSet;

use super::write::NewFile;
use crate::engine::Pattern;
use crate::files::has_extension;
use crate::handouts::roll_stem;
use crate::model::text::list;
use crate::model::{Format, ROLL_ENDING};
use crate::problem::Problem;

/// What is added to a handout's name for its companions, from the last to the first.
const ENDINGS: [&str; 6] = ["-tts", "-backs-reversed", "-backs", "-fronts", "-player", "-gm"];
/// The most stale files that a note names.
const NAMED: usize = 4;

/// A handout that is about to be written.
pub struct NewHandout {
    pub path: PathBuf,
    /// The saved roll that it was made of, if it was.
    pub source: Option<PathBuf>,
}

/// A file's name, less its extension and, if it is a picture of a page, its side and number.
fn stem(path: &Path) -> String {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    if !has_extension(path, &["png", "svg"]) {
        return name.into_owned();
    }
    let numbered = name.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok());
    let stem = numbered.map_or(&*name, |(stem, _)| stem);
    stem.strip_suffix("-face").or(stem.strip_suffix("-back")).unwrap_or(stem).to_owned()
}

/// The name that a file shares with all of its companions.
fn family(stem: &str) -> &str {
    ENDINGS.iter().fold(stem, |stem, ending| stem.strip_suffix(ending).unwrap_or(stem))
}

/// The files of pages in the same folder, in the order of their names.
fn neighbours(path: &Path) -> Vec<PathBuf> {
    let entries = Path::new(".").join(path.with_file_name("")).read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| path.with_file_name(entry.file_name())).collect();
    paths.retain(|path| Format::of_path(path).is_some_and(Format::is_paged));
    paths.sort();
    paths
}

/// Whether a roll has a handout of this format beside it.
pub fn has_handout(roll: &Path, format: Format) -> bool {
    let is_it =
        |path: &PathBuf| family(&stem(path)) == family(&roll_stem(roll)) && Format::of_path(path) == Some(format);
    neighbours(roll).iter().any(is_it)
}

/// What a roll holds, less how it was made and printed.
fn contents(roll: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(roll);
    let (_, contents) = text.split_once("\ncontents:")?;
    Some(contents.rsplit_once("\n# seal").map_or(contents, |(contents, _)| contents).to_owned())
}

/// Notes that name the companions of these handouts which the run leaves showing something else, and likewise the
/// pictures that the `pattern` of its own could have named.
pub fn stale(handouts: &[NewHandout], pattern: Option<&Pattern>, written: &[NewFile]) -> Vec<Problem> {
    let new: HashSet<&Path> = written.iter().map(|file| file.path.as_path()).collect();
    let modified = |path: &Path| path.metadata().and_then(|about| about.modified()).ok();
    let (mut stale, mut alike) = (IndexSet::new(), IndexSet::new());
    for NewHandout { path: handout, source } in handouts {
        let own = handout.file_stem().unwrap_or_default().to_string_lossy();
        let roll_of = |stem: &str| handout.with_file_name(format!("{stem}{ROLL_ENDING}"));
        let saved = written
            .iter()
            .find(|file| roll_stem(&file.path).starts_with(family(&own)) && contents(&file.bytes).is_some());
        let now = saved.map(|file| file.bytes.clone()).or_else(|| std::fs::read(source.as_ref()?).ok());
        let now = now.as_deref().and_then(contents);
        let mut holds_now = HashMap::new();
        for path in neighbours(handout).into_iter().filter(|path| !new.contains(path.as_path())) {
            let is_same_format = path.extension() == handout.extension();
            let is_companion = family(&stem(&path)) == family(&own);
            let fits = |pattern: &Pattern| pattern.fits(&path.file_stem().unwrap_or_default().to_string_lossy());
            if !(is_companion || (is_same_format && pattern.is_some_and(fits))) {
                continue;
            }
            // It shows its own roll, or else its family's, as that stood when it was written.
            let roll = [if is_companion { roll_of(&stem(&path)) } else { roll_of(&own) }, roll_of(family(&own))]
                .into_iter()
                .chain(source.clone())
                .find(|roll| roll.is_file());
            let is_current = roll.as_ref().is_some_and(|roll| {
                let is_same = || std::fs::read(roll).ok().as_deref().and_then(contents) == now;
                modified(&path) >= modified(roll) && *holds_now.entry(roll.clone()).or_insert_with(is_same)
            });
            let is_outdated = now.is_some() && !is_current;
            if is_companion && (is_outdated || (stem(&path) == own && is_same_format)) {
                stale.insert(path.display().to_string());
            } else if !is_companion && is_outdated && roll.is_some() {
                alike.insert(path.display().to_string());
            }
        }
    }
    let notes = [note(&stale, "left from an earlier run"), note(&alike, "named like these pictures, but from before")];
    notes.into_iter().flatten().collect()
}

fn note(files: &IndexSet<String>, what: &str) -> Option<Problem> {
    let more = (files.len() > NAMED).then(|| format!("{} more", files.len() - NAMED));
    let (verb, names) = (if files.len() == 1 { "is" } else { "are" }, files.iter().take(NAMED).cloned().chain(more));
    (!files.is_empty()).then(|| {
        Problem::new(format!("{} {verb} {what}, and may not match", list(names, "and")))
            .hint("delete what you no longer need, or make it again with `philtre print`")
    })
}
