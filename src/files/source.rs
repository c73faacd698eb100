//! A file that is read, within the limits of size and of its own folder.

use std::cell::Cell;
use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{SharedFiles, Stat, confine, has_extension};
use crate::model::limits;
use crate::problem::{Place, Problem, Source};

const OWN_FOLDER: &str = "a pack, template or zine may read only its own folder; copy the file into it";

/// A file, and the folder that holds all that it may name.
#[derive(Clone)]
pub struct SourceFile {
    files: SharedFiles,
    root: PathBuf,
    pub path: PathBuf,
    /// Whether it is embedded in the program.
    pub builtin: bool,
}

impl std::fmt::Debug for SourceFile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.path.fmt(f)
    }
}

fn unreadable(path: &Path, error: &dyn std::fmt::Display) -> Problem {
    Problem::new(format!("cannot read {}: {error}", path.display()))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Bytes as text: UTF-8, or UTF-16 with its byte-order mark. Any line end becomes `\n`.
pub fn decode(name: &str, bytes: &[u8]) -> Result<Arc<Source>, Problem> {
    let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text };
    let source = Source::new(name, text);
    let fault = if damaged { source.text.find('\u{fffd}') } else { source.text.find('\0') };
    match fault {
        None => Ok(source),
        Some(at) => Err(Problem::new("the file is not UTF-8 text")
            .at(Place::new(&source, at..at))
            .hint("save it again with the encoding UTF-8 (in a spreadsheet, as \"CSV UTF-8\")")),
    }
}

impl SourceFile {
    /// A file that the user named. What it names in turn must be in its folder.
    pub fn named(files: &SharedFiles, path: &Path) -> Result<Self, Problem> {
        files.stat(path).map_err(|error| unreadable(path, &error))?;
        Ok(Self { files: files.clone(), root: folder_of(path).to_owned(), path: path.to_owned(), builtin: false })
    }

    /// The files with these extensions under a folder, in the order of their names, less the hidden ones.
    ///
    /// Links are never walked, so no loop of them can hold us: one that stays inside the folder leads to files that
    /// are found anyway, and one that leaves it is refused.
    pub fn under(files: &SharedFiles, folder: &Path, extensions: &[&str], problems: &mut Vec<Problem>) -> Vec<Self> {
        let real = |path: &Path| files.real(path).map_err(|error| unreadable(path, &error));
        let Ok(root) = real(folder).map_err(|problem| problems.push(problem)) else { return Vec::new() };
        let (mut seen, mut found) = (HashSet::new(), Vec::new());
        for entry in files.walk(folder) {
            let Ok(path) = entry.map_err(|error| problems.push(unreadable(folder, &error))) else { continue };
            let wanted = has_extension(&path, extensions);
            match real(&path) {
                Ok(target) if !target.starts_with(&root) && (wanted || files.is_folder(&target)) => {
                    let message = format!("{} is a link to a place outside its folder", path.display());
                    problems.push(Problem::new(message).hint(OWN_FOLDER));
                }
                Ok(target) if wanted && files.is_file(&target) && seen.insert(target.clone()) => {
                    found.push(Self { files: files.clone(), root: folder.to_owned(), path, builtin: false });
                }
                Err(problem) if wanted => problems.push(problem),
                _ => {}
            }
        }
        found
    }

    /// The files with these extensions in a folder that is embedded in the program.
    pub fn embedded(files: &SharedFiles, extensions: &[&str]) -> Vec<Self> {
        let found = Self::under(files, Path::new(""), extensions, &mut Vec::new());
        found.into_iter().map(|file| Self { builtin: true, ..file }).collect()
    }

    /// The file that this one names by a relative path.
    pub fn beside(&self, relative: &str) -> Result<Self, Problem> {
        if relative.contains("://") {
            return Err(Problem::new(format!("`{relative}` is a web address, and nothing is fetched"))
                .hint("save the file beside this one, and give its name"));
        }
        let path = confine(&*self.files, &self.root, folder_of(&self.path), relative).ok_or_else(|| {
            Problem::new(format!("{relative} lies outside the folder of the file that names it")).hint(OWN_FOLDER)
        })?;
        match self.files.stat(&path) {
            Ok(Stat::File { .. }) => Ok(Self { path, ..self.clone() }),
            Ok(_) => Err(unreadable(&path, &"it is not a file")),
            Err(error) => Err(unreadable(&path, &error)),
        }
    }

    /// The path from this file to the nearest one in or below its folder whose own path ends so.
    pub fn find_by_name(&self, ending: &str) -> Option<String> {
        let folder = folder_of(&self.path);
        let found = self.files.walk(folder).into_iter().flatten().filter(|path| path.ends_with(ending));
        let nearest = found.min_by_key(|path| path.components().count())?;
        Some(nearest.strip_prefix(folder).ok()?.to_string_lossy().into_owned())
    }

    /// The bytes of a picture that this file names, added to the `total` of those before it.
    pub fn picture(&self, relative: &str, total: &Cell<usize>) -> Result<Vec<u8>, Problem> {
        let picture = self.beside(relative)?;
        if let Ok(Stat::File { bytes }) = self.files.stat(&picture.path) {
            total.set(total.get().saturating_add(bytes.min(limits::FILE_BYTES) as usize));
        }
        if total.get() > limits::PICTURE_BYTES {
            let limit = format!("{} MB in all", limits::PICTURE_BYTES >> 20);
            return Err(Problem::past_limit("the pictures are too big", limit).hint("save them at a smaller size"));
        }
        picture.bytes()
    }

    /// Its name in messages.
    pub fn name(&self) -> String {
        format!("{}{}", if self.builtin { Source::BUILTIN } else { "" }, self.path.display())
    }

    pub fn bytes(&self) -> Result<Vec<u8>, Problem> {
        self.files.read(&self.path).map_err(|error| match error.kind() {
            ErrorKind::FileTooLarge => Problem::past_size(&format!("{} is too big", self.name()), limits::FILE_BYTES),
            _ => unreadable(&self.path, &error),
        })
    }

    pub fn text(&self) -> Result<Arc<Source>, Problem> {
        decode(&self.name(), &self.bytes()?)
    }
}
