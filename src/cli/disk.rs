//! The disk as `Files`. It keeps a record of what it was asked, for the overwrite rule and for watching.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use crate::files::{Files, Stat, has_extension, is_hidden};
use crate::model::{is_roll_name, limits};

/// The files whose coming or going changes what a folder holds for us. A log of our own messages is not among them.
const SOURCES: [&str; 18] = [
    "yaml", "yml", "md", "markdown", "json", "tera", "typ", "png", "jpg", "jpeg", "svg", "gif", "webp", "ttf", "otf",
    "ttc", "otc", "csv",
];

#[derive(Debug, Default)]
pub struct Disk(Mutex<Record>);

/// How everything that was looked at stood at the first look.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    places: BTreeMap<PathBuf, Stamp>,
    folders: BTreeMap<PathBuf, Vec<PathBuf>>,
    /// The files that were read.
    read: Vec<PathBuf>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Stamp {
    Absent,
    Folder,
    File(u64, Option<SystemTime>),
}

fn here(path: &Path) -> &Path {
    if path.as_os_str().is_empty() { Path::new(".") } else { path }
}

fn stamp(path: &Path) -> Stamp {
    match here(path).metadata() {
        Ok(about) if about.is_dir() => Stamp::Folder,
        Ok(about) => Stamp::File(about.len(), about.modified().ok()),
        Err(_) => Stamp::Absent,
    }
}

/// A folder, and all below it that is not hidden, in the order of names. Links are listed and not followed.
pub fn entries(folder: &Path) -> impl Iterator<Item = io::Result<PathBuf>> + use<> {
    let shown = |entry: &walkdir::DirEntry| entry.depth() == 0 || !is_hidden(entry.file_name());
    let entries = WalkDir::new(here(folder)).sort_by_file_name().into_iter().filter_entry(shown);
    entries.map(|entry| entry.map(walkdir::DirEntry::into_path).map_err(io::Error::from))
}

fn walk(folder: &Path) -> Vec<io::Result<PathBuf>> {
    entries(folder).collect()
}

pub fn is_source(path: &Path) -> bool {
    has_extension(path, &SOURCES) && !is_roll_name(path)
}

fn sources(entries: &[io::Result<PathBuf>]) -> Vec<PathBuf> {
    entries.iter().flatten().filter(|path| is_source(path)).cloned().collect()
}

impl Record {
    /// How the same places stand now.
    pub fn renewed(&self) -> Self {
        Self {
            places: self.places.keys().map(|path| (path.clone(), stamp(path))).collect(),
            folders: self.folders.keys().map(|folder| (folder.clone(), sources(&walk(folder)))).collect(),
            read: self.read.clone(),
        }
    }
}

impl Disk {
    pub fn record(&self) -> MutexGuard<'_, Record> {
        self.0.lock().expect("nothing panics while holding the lock")
    }

    /// Whether this file has been read, under any name.
    pub fn has_read(&self, path: &Path) -> bool {
        let Ok(real) = self.real(path) else { return false };
        self.record().read.iter().any(|read| read.canonicalize().is_ok_and(|read| read == real))
    }

    fn note(&self, path: &Path) {
        let stamp = stamp(path);
        self.record().places.entry(path.to_owned()).or_insert(stamp);
    }
}

impl Files for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.note(path);
        self.record().read.push(path.to_owned());
        let (file, mut bytes) = (File::open(path)?, Vec::new());
        if file.metadata()?.len() <= limits::FILE_BYTES
            && file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 <= limits::FILE_BYTES
        {
            return Ok(bytes);
        }
        Err(ErrorKind::FileTooLarge.into())
    }

    fn stat(&self, path: &Path) -> io::Result<Stat> {
        self.note(path);
        Ok(match here(path).metadata()? {
            about if about.is_file() => Stat::File { bytes: about.len() },
            about if about.is_dir() => Stat::Folder,
            _ => Stat::Other,
        })
    }

    fn real(&self, path: &Path) -> io::Result<PathBuf> {
        here(path).canonicalize()
    }

    fn walk(&self, folder: &Path) -> Vec<io::Result<PathBuf>> {
        let entries = walk(folder);
        self.record().folders.entry(folder.to_owned()).or_insert_with(|| sources(&entries));
        entries
    }
}
