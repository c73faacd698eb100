//! Files and folders, within the limits of size and of a pack's own folder.

use std::cell::Cell;
use std::fs::File;
use std::io::Read;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, DirEntry, include_dir};
use walkdir::WalkDir;

use crate::model::{PackFile, limits};
use crate::problem::{Place, Problem, Source};

static DATA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data");

fn unreadable(path: &Path, error: &dyn std::fmt::Display) -> Problem {
    Problem::new(format!("cannot read {}: {error}", path.display()))
}

/// The bytes of a file.
pub fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    let too_big =
        || Problem::past_limit(&format!("{} is too big", path.display()), format!("{} MB", limits::FILE_BYTES >> 20));
    let file = File::open(path).map_err(|error| unreadable(path, &error))?;
    if file.metadata().is_ok_and(|about| about.len() > limits::FILE_BYTES) {
        return Err(too_big());
    }
    let mut bytes = Vec::new();
    file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes).map_err(|error| unreadable(path, &error))?;
    if bytes.len() as u64 > limits::FILE_BYTES { Err(too_big()) } else { Ok(bytes) }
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

/// Whether the file's name ends in one of these extensions, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

fn real(path: &Path) -> Result<PathBuf, Problem> {
    let here = if path.as_os_str().is_empty() { Path::new(".") } else { path };
    here.canonicalize().map_err(|error| unreadable(path, &error))
}

fn outside(path: &Path) -> Problem {
    Problem::new(format!("{} lies outside the folder of the file that names it", path.display()))
        .hint("a pack, template or zine may read only its own folder; copy the file into it")
}

impl PackFile {
    /// A file that the user named. What it names in turn must lie in its folder.
    pub fn named(path: &Path) -> Result<Self, Problem> {
        std::fs::metadata(path).map_err(|error| unreadable(path, &error))?;
        Ok(Self { root: Some(real(path.parent().unwrap_or(path))?), path: path.to_owned() })
    }

    /// The file that this one names by a relative path, with either kind of slash.
    pub fn beside(&self, relative: &str) -> Result<Self, Problem> {
        if relative.contains("://") {
            return Err(Problem::new(format!("`{relative}` is a web address, and nothing is fetched"))
                .hint("save the file beside this one, and give its name"));
        }
        let relative = PathBuf::from(relative.trim().replace('\\', "/"));
        let folder = self.path.parent().unwrap_or(Path::new(""));
        let file = Self { root: self.root.clone(), path: folder.join(&relative) };
        let Some(root) = &self.root else { return Ok(file) };
        // The path is followed by name first, so that no message tells what exists outside.
        let mut by_name = real(folder)?;
        for part in relative.components() {
            match part {
                Component::Normal(name) => by_name.push(name),
                Component::ParentDir => drop(by_name.pop()),
                Component::CurDir => {}
                Component::RootDir | Component::Prefix(_) => return Err(outside(&relative)),
            }
        }
        if !by_name.starts_with(root) || !real(&file.path)?.starts_with(root) {
            Err(outside(&relative))
        } else if file.path.is_file() {
            Ok(file)
        } else {
            Err(unreadable(&file.path, &"it is not a file"))
        }
    }

    /// The bytes of a picture that this file names, added to the `total` of those before it.
    pub fn picture(&self, relative: &str, total: &Cell<usize>) -> Result<Vec<u8>, Problem> {
        let picture = self.beside(relative)?;
        let size = picture.root.as_ref().and_then(|_| picture.path.metadata().ok()).map_or(0, |about| about.len());
        total.set(total.get().saturating_add(size.min(limits::FILE_BYTES) as usize));
        if total.get() > limits::PICTURE_BYTES {
            let limit = format!("{} MB in all", limits::PICTURE_BYTES >> 20);
            return Err(Problem::past_limit("the pictures are too big", limit).hint("save them at a smaller size"));
        }
        picture.bytes()
    }

    pub fn bytes(&self) -> Result<Vec<u8>, Problem> {
        match self.root {
            Some(_) => read(&self.path),
            None => DATA
                .get_file(&self.path)
                .map(|file| file.contents().to_vec())
                .ok_or_else(|| unreadable(&self.path, &"it is not built in")),
        }
    }

    pub fn text(&self) -> Result<Arc<Source>, Problem> {
        let prefix = if self.root.is_none() { Source::BUILTIN } else { "" };
        decode(&format!("{prefix}{}", self.path.display()), &self.bytes()?)
    }
}

/// The files of an embedded folder, in the order of their paths.
pub fn embedded<'a>(folder: &'a Dir<'a>) -> Vec<&'a include_dir::File<'a>> {
    let mut files: Vec<&include_dir::File<'_>> = folder
        .entries()
        .iter()
        .flat_map(|entry| match entry {
            DirEntry::Dir(inner) => embedded(inner),
            DirEntry::File(file) => vec![file],
        })
        .collect();
    files.sort_by_key(|file| file.path());
    files
}

/// The built-in files with these extensions.
pub(super) fn builtin_files(extensions: &[&str]) -> Vec<PackFile> {
    let paths = embedded(&DATA).into_iter().map(|file| file.path()).filter(|path| has_extension(path, extensions));
    paths.map(|path| PackFile { root: None, path: path.to_owned() }).collect()
}

/// The files with these extensions under a folder, in the order of their names, less the hidden ones.
///
/// Links are never walked, so no loop of them can hold us: one that stays inside the folder leads to files that
/// are found anyway, and one that leaves it is refused.
pub fn files_under(folder: &Path, extensions: &[&str], problems: &mut Vec<Problem>) -> Vec<PackFile> {
    let root = match real(folder) {
        Ok(root) => root,
        Err(problem) => {
            problems.push(problem);
            return Vec::new();
        }
    };
    let shown = |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let mut seen = std::collections::HashSet::new();
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(shown) {
        let path = match entry {
            Ok(entry) => entry.into_path(),
            Err(error) => {
                problems.push(unreadable(folder, &error));
                continue;
            }
        };
        let wanted = has_extension(&path, extensions);
        match real(&path) {
            Ok(target) if !target.starts_with(&root) && (wanted || target.is_dir()) => {
                let problem = Problem::new(format!("{} is a link to a place outside its folder", path.display()));
                problems.push(Problem { hint: outside(&path).hint, ..problem });
            }
            Ok(target) if wanted && target.is_file() && seen.insert(target.clone()) => {
                files.push(PackFile { root: Some(root.clone()), path });
            }
            Err(problem) if wanted => problems.push(problem),
            _ => {}
        }
    }
    files
}
