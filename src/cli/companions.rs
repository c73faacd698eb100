//! The other files of a handout that lie beside it: the other audience's copy, single sides, pages, other formats.

use std::path::{Path, PathBuf};

use super::write::NewFile;
use crate::files::has_extension;
use crate::model::text::list;
use crate::model::{Format, ROLL_ENDING};
use crate::problem::Problem;

/// What is added to a handout's name for its companions, from the last to the first.
const ENDINGS: [&str; 5] = ["-backs-reversed", "-backs", "-fronts", "-player", "-gm"];
/// The most stale files that a note names.
const NAMED: usize = 4;

/// A file's name, less its extension and, if it is a picture of a page, its number.
fn stem(path: &Path) -> String {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let numbered = name.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok());
    numbered.filter(|_| has_extension(path, &["png", "svg"])).map_or(&*name, |(stem, _)| stem).to_owned()
}

/// The name that a file shares with all of its companions.
fn family(stem: &str) -> &str {
    ENDINGS.iter().fold(stem, |stem, ending| stem.strip_suffix(ending).unwrap_or(stem))
}

fn roll_stem(roll: &Path) -> String {
    let name = roll.file_name().unwrap_or_default().to_string_lossy();
    name.trim_end_matches(".yaml").trim_end_matches(".yml").trim_end_matches(".roll").to_owned()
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

/// A note that names the companions of these handouts which the run leaves showing something else. Each handout comes
/// with the saved roll that it was made of, if it was.
pub fn stale(handouts: &[(PathBuf, Option<PathBuf>)], written: &[NewFile]) -> Option<Problem> {
    let new = |path: &Path| written.iter().find(|file| file.path == path).map(|file| file.bytes.as_slice());
    let modified = |path: &Path| path.metadata().and_then(|about| about.modified()).ok();
    let mut stale = indexmap::IndexSet::new();
    for (handout, source) in handouts {
        let own = handout.file_stem().unwrap_or_default().to_string_lossy();
        let roll_of = |stem: &str| handout.with_file_name(format!("{stem}{ROLL_ENDING}"));
        let saved = written
            .iter()
            .find(|file| roll_stem(&file.path).starts_with(family(&own)) && contents(&file.bytes).is_some());
        let now = saved.map(|file| file.bytes.clone()).or_else(|| std::fs::read(source.as_ref()?).ok());
        let now = now.as_deref().and_then(contents);
        for path in
            neighbours(handout).into_iter().filter(|path| family(&stem(path)) == family(&own) && new(path).is_none())
        {
            let is_spare_page = stem(&path) == own && path.extension() == handout.extension();
            // It shows its own roll, or else its family's, as that stood when it was written.
            let roll = [roll_of(&stem(&path)), roll_of(family(&own))]
                .into_iter()
                .chain(source.clone())
                .find(|roll| roll.is_file());
            let is_current = roll.is_some_and(|roll| {
                modified(&path) >= modified(&roll) && std::fs::read(&roll).ok().as_deref().and_then(contents) == now
            });
            if is_spare_page || (now.is_some() && !is_current) {
                stale.insert(path.display().to_string());
            }
        }
    }
    let more = (stale.len() > NAMED).then(|| format!("{} more", stale.len() - NAMED));
    let (verb, names) = (if stale.len() == 1 { "is" } else { "are" }, stale.iter().take(NAMED).cloned().chain(more));
    (!stale.is_empty()).then(|| {
        Problem::new(format!("{} {verb} left from an earlier run, and may not match", list(names, "and")))
            .hint("delete what you no longer need, or make it again with `philtre print`")
    })
}
