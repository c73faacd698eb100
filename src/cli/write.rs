//! Writing: the only code that changes the user's files. All of a run's files appear whole, or none does.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::files::is_yaml;
use crate::problem::Problem;

/// A file that is about to be written.
#[derive(Debug, Default)]
pub struct NewFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// Whether the GM is meant to edit it, though it has no seal to show that.
    pub to_edit: bool,
    /// Whether it is a reroll of the very roll that it replaces.
    pub updates_roll: bool,
    /// If it is a revision of the party's file: what was read there, which is none if nothing was.
    pub revises: Option<Option<Vec<u8>>>,
}

impl NewFile {
    pub fn new(path: PathBuf, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path, bytes: bytes.into(), ..Self::default() }
    }

    /// Refuses a revision of a file that is no longer as it was read.
    pub fn check_unchanged(&self) -> Result<(), Problem> {
        match &self.revises {
            Some(original) if std::fs::read(&self.path).ok() != *original => {
                let problem =
                    Problem::new(format!("{} has changed since it was read, so it is left alone", self.path.display()));
                Err(problem.hint("run the command again"))
            }
            _ => Ok(()),
        }
    }
}

/// A file under a hidden name beside its place, and a second name for whatever is there now.
struct Staged<'a> {
    place: &'a Path,
    new: TempPath,
    old: Option<TempPath>,
}

fn unwritable(path: &Path, error: &io::Error) -> Problem {
    Problem::new(format!("cannot write {}: {error}", path.display())).hint(
        "earlier files are as they were; close it if another program has it open, or choose another place with -o",
    )
}

/// Writes each file beside its place under a hidden name, and moves them in only when all are complete.
pub fn all(files: &[NewFile]) -> Result<(), Problem> {
    all_by(files, |from, to| std::fs::rename(from, to))
}

fn all_by(files: &[NewFile], move_in: impl Fn(&Path, &Path) -> io::Result<()>) -> Result<(), Problem> {
    let mut staged = Vec::new();
    for file in files {
        staged.extend(stage(file, files.len() > 1).map_err(|error| unwritable(&file.path, &error))?);
    }
    // Of two runs that revise one file, the second waits here and is then refused. Not every system can lock a folder.
    let revised = files.iter().find(|file| file.revises.is_some());
    let _lock = revised.and_then(|file| File::open(folder_of(&file.path)).ok()).filter(|folder| folder.lock().is_ok());
    revised.map_or(Ok(()), NewFile::check_unchanged)?;
    let failure = staged.iter().enumerate().find_map(|(at, file)| Some((at, move_in(&file.new, file.place).err()?)));
    let Some((failed, error)) = failure else { return Ok(()) };
    let mut problem = unwritable(staged[failed].place, &error);
    for Staged { place, old, .. } in &staged[..failed] {
        if old.as_ref().map_or_else(|| std::fs::remove_file(place), |old| std::fs::rename(old, place)).is_err() {
            problem = problem.hint(format!("{} is already the new one, and could not be put back", place.display()));
        }
    }
    Err(problem)
}

fn folder_of(path: &Path) -> PathBuf {
    Path::new(".").join(path.parent().unwrap_or(Path::new("")))
}

fn stage(NewFile { path, bytes, revises, .. }: &NewFile, may_undo: bool) -> io::Result<Option<Staged<'_>>> {
    match path.metadata() {
        // A device or a pipe is written to and never replaced, and a folder refuses.
        Ok(about) if !about.is_file() => return std::fs::write(path, bytes).map(|()| None),
        // A roll that is the same keeps its date, by which its other copies are known to be current.
        Ok(about) if about.len() == bytes.len() as u64 && is_yaml(path) && std::fs::read(path)? == *bytes => {
            return Ok(None);
        }
        _ => {}
    }
    let folder = folder_of(path);
    std::fs::create_dir_all(&folder)?;
    let mut hidden = tempfile::Builder::new();
    hidden.prefix(".philtre-");
    let mut new = hidden.make_in(&folder, |path| File::create_new(path))?;
    new.as_file_mut().write_all(bytes)?;
    if let Some(Some(_)) = revises {
        let permissions = path.metadata()?.permissions();
        if permissions.readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        new.as_file().set_permissions(permissions)?;
    }
    // Some file systems, such as those of memory sticks, have no links.
    let keep = |second: &Path| std::fs::hard_link(path, second).or_else(|_| std::fs::copy(path, second).map(drop));
    let old = (may_undo && path.exists()).then(|| hidden.make_in(&folder, keep)).transpose()?;
    Ok(Some(Staged { place: path, new: new.into_temp_path(), old: old.map(|old| old.into_temp_path()) }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_has_changed_since_it_was_read_is_not_revised() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("party.yaml");
        let revision =
            |read: Option<&str>| NewFile { revises: Some(read.map(Vec::from)), ..NewFile::new(path.clone(), "new") };
        std::fs::write(&path, "edited").unwrap();
        assert!(all(&[revision(Some("old"))]).is_err() && all(&[revision(None)]).is_err());
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "edited");
        all(&[revision(Some("edited"))]).unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "new");
    }

    #[test]
    fn a_file_that_cannot_be_moved_in_leaves_all_the_others_as_they_were() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        ["loot.pdf", "zine.pdf"].iter().for_each(|name| std::fs::write(path(name), "old").unwrap());
        let files = ["loot.pdf", "cards.pdf", "zine.pdf"].map(|name| NewFile::new(path(name), "new"));
        let locked = |from: &Path, to: &Path| match to.ends_with("zine.pdf") {
            true => Err(io::ErrorKind::PermissionDenied.into()),
            false => std::fs::rename(from, to),
        };
        assert!(all_by(&files, locked).unwrap_err().hint.unwrap().starts_with("earlier files are as they were"));
        let contents = || -> Vec<String> {
            folder
                .path()
                .read_dir()
                .unwrap()
                .map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap())
                .collect()
        };
        assert_eq!(contents(), ["old"; 2]);
        all(&files).unwrap();
        assert_eq!(contents(), ["new"; 3]);
    }
}
