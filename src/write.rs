//! Writing: the only stage that changes the user's files. All of a run's files appear whole, or none does.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::model::{ROLL_ENDING, digest};
use crate::problem::Problem;

/// What ends a saved roll, before the digest of all that is above it.
const SEAL: &str = "# seal: ";

fn unwritable(path: &Path, error: &std::io::Error) -> Problem {
    Problem::new(format!("cannot write {}: {error}", path.display()))
        .hint("earlier files are as they were; choose another place with -o")
}

/// Writes each file beside its place under a hidden name, and moves them in only when all are complete.
pub fn all(files: &[(PathBuf, &[u8])]) -> Result<(), Problem> {
    let mut staged = Vec::new();
    for (path, bytes) in files {
        if is_edited_roll(path) {
            return Err(Problem::new(format!("{} has been edited, so it is not overwritten", path.display()))
                .hint("choose another name with -o"));
        }
        let stage = || {
            // A device or a pipe is written to and never replaced, and a folder refuses.
            if std::fs::metadata(path).is_ok_and(|about| !about.is_file()) {
                return std::fs::write(path, bytes).map(|()| None);
            }
            let folder = Path::new(".").join(path.parent().unwrap_or(Path::new("")));
            std::fs::create_dir_all(&folder)?;
            let mut file =
                tempfile::Builder::new().prefix(".philtre-").make_in(folder, |path| File::create_new(path))?;
            file.as_file_mut().write_all(bytes).map(|()| Some(file.into_temp_path()))
        };
        staged.extend(stage().map_err(|error| unwritable(path, &error))?.map(|file| (file, path)));
    }
    staged
        .into_iter()
        .try_for_each(|(file, path)| file.persist(path).map_err(|refusal| unwritable(path, &refusal.error)))
}

/// A roll's text with a last line by which any later edit shows.
pub fn sealed(text: &str) -> String {
    format!("{text}{SEAL}{:016x}\n", digest(&[text]) as u64)
}

/// Whether the file is a saved roll, by its name or by its seal, that is no longer as it was saved.
fn is_edited_roll(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    if !path.is_file() || !name.ends_with(".yaml") {
        return false;
    }
    let text = std::fs::read_to_string(path).unwrap_or_default();
    text.rfind(SEAL).map_or(name.ends_with(ROLL_ENDING), |at| sealed(&text[..at]) != text)
}

/// Where to save a roll: at `stem.roll.yaml`, unless an edited one is there, and then under the next number.
pub fn roll_path(stem: &Path) -> PathBuf {
    let free = |path: &PathBuf| path.symlink_metadata().is_err() || (path.is_file() && !is_edited_roll(path));
    let numbered = |number: u32| {
        with_ending(stem, &if number == 1 { ROLL_ENDING.to_owned() } else { format!("-{number}{ROLL_ENDING}") })
    };
    (1..).map(numbered).find(free).unwrap_or_default()
}

/// The path with this added to its name.
pub fn with_ending(stem: &Path, ending: &str) -> PathBuf {
    let mut path = stem.as_os_str().to_owned();
    path.push(ending);
    path.into()
}
