//! The folder that `serve` was given. No name and no link leads out of it, or to a hidden file in it.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use siphasher::sip::SipHasher13;

use super::disk::{self, Disk};
use super::overwrite::Guard;
use super::write::{self, NewFile};
use crate::files::{Files, SharedFiles, Stat, is_hidden, normalised};
use crate::model::text::number;
use crate::model::{Campaign, limits};
use crate::problem::{Problem, Result};
use crate::serve::{Folder, plain_name};

/// The digests of what the page last wrote, by which it knows its own Markdown and pictures, as seals tell its YAML.
const LEDGER: &str = ".philtre-page.json";

#[derive(Clone)]
pub struct ServedFolder {
    /// With every link resolved.
    root: PathBuf,
}

fn digest(value: &impl Hash) -> String {
    let mut hasher = SipHasher13::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn is_plain(part: Component<'_>) -> bool {
    matches!(part, Component::Normal(name) if !is_hidden(name))
}

impl ServedFolder {
    pub fn open(path: &Path) -> Result<Self, Problem> {
        let root = Path::new(".").join(path).canonicalize().ok().filter(|root| root.is_dir()).ok_or_else(|| {
            Problem::new(format!("{} is not a folder", path.display())).hint("`philtre init` makes a campaign folder")
        })?;
        if disk::entries(&root).nth(limits::SERVED_FILES).is_some() {
            let problem = Problem::past_limit(
                &format!("{} holds too many files", root.display()),
                number(limits::SERVED_FILES as f64),
            );
            return Err(problem.hint("give the campaign a folder of its own"));
        }
        Ok(Self { root })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Where a name from the folder's top leads, through any links.
    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        let outside =
            || io::Error::new(ErrorKind::PermissionDenied, "it is hidden, or lies outside the campaign folder");
        let name = normalised(path.strip_prefix("/").unwrap_or(path));
        // The name is judged before anything is looked at, so that no answer tells what exists outside.
        let place = name.components().all(is_plain).then(|| self.root.join(name)).ok_or_else(outside)?;
        let (nearest, real) =
            place.ancestors().find_map(|at| Some((at, at.canonicalize().ok()?))).ok_or_else(outside)?;
        let is_inside = real.strip_prefix(&self.root).is_ok_and(|inner| inner.components().all(is_plain));
        let rest = place.strip_prefix(nearest).expect("it is an ancestor");
        let is_dangling = rest.iter().next().is_some_and(|first| nearest.join(first).symlink_metadata().is_ok());
        (is_inside && !is_dangling).then(|| real.components().chain(rest.components()).collect()).ok_or_else(outside)
    }

    fn writable(&self, name: &str) -> Result<PathBuf, Problem> {
        let place = self.resolve(plain_name(name)?.as_ref());
        let place = place.map_err(|error| Problem::new(format!("cannot write {name}: {error}")))?;
        match place.metadata() {
            Ok(about) if !about.is_file() => {
                Err(Problem::new(format!("{name} is not a file, so it is not overwritten")))
            }
            _ => Ok(place),
        }
    }

    fn ledger(&self) -> BTreeMap<String, String> {
        let place = self.root.join(LEDGER);
        let bytes =
            place.symlink_metadata().is_ok_and(|about| about.is_file()).then(|| Disk::default().read(&place).ok());
        // Without it, nothing is known to be the page's own, and so nothing is replaced.
        bytes.flatten().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
    }
}

impl Files for ServedFolder {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        // A pipe would never answer.
        match self.stat(path)? {
            Stat::File { .. } => Disk::default().read(&self.resolve(path)?),
            _ => Err(io::Error::other("it is not a file")),
        }
    }

    fn stat(&self, path: &Path) -> io::Result<Stat> {
        Disk::default().stat(&self.resolve(path)?)
    }

    fn real(&self, path: &Path) -> io::Result<PathBuf> {
        let real = self.resolve(path)?.canonicalize()?;
        Ok(Path::new("/").join(real.strip_prefix(&self.root).map_err(io::Error::other)?))
    }

    fn walk(&self, folder: &Path) -> Vec<io::Result<PathBuf>> {
        let start = match self.resolve(folder) {
            Ok(start) => start,
            Err(error) => return vec![Err(error)],
        };
        let named = |path: PathBuf| folder.join(path.strip_prefix(&start).expect("a walk stays below its start"));
        disk::entries(&start).skip(1).take(limits::SERVED_FILES).map(|entry| entry.map(named)).collect()
    }
}

impl Folder for ServedFolder {
    fn files(&self) -> SharedFiles {
        Arc::new(self.clone())
    }

    fn identity(&self) -> (String, String) {
        (
            self.root.file_name().map_or("campaign".into(), |name| name.to_string_lossy()).into_owned(),
            digest(&self.root),
        )
    }

    fn revision(&self) -> String {
        let stamp = |path: PathBuf| {
            let about = path.symlink_metadata().ok().filter(|about| !about.is_dir())?;
            Some((path, about.len(), about.modified().ok()))
        };
        digest(&disk::entries(&self.root).take(limits::SERVED_FILES).flatten().filter_map(stamp).collect::<Vec<_>>())
    }

    /// It is asked in the engine's process, whose working folder this is.
    fn permit(&self, name: &str, bytes: &[u8], campaign: Option<&Campaign>) -> Result<()> {
        self.writable(name)?;
        let is_own = self.read(name.as_ref()).is_ok_and(|old| self.ledger().get(name) == Some(&digest(&old)));
        let file = NewFile { to_edit: true, ..NewFile::new(name.into(), bytes) };
        Guard { disk: &Disk::default(), campaign, force: is_own }.permit(&file)
    }

    fn write(&self, files: &[(String, Vec<u8>)]) -> Result<()> {
        let (mut ledger, mut new) = (self.ledger(), Vec::new());
        for (name, bytes) in files {
            // The settings hold the GM's own lines, even when the page has added to them.
            ledger.extend((name != crate::load::CAMPAIGN_FILE).then(|| (name.clone(), digest(bytes))));
            new.push(NewFile::new(self.writable(name)?, bytes.clone()));
        }
        let place = self.root.join(LEDGER);
        if !new.is_empty() && place.symlink_metadata().ok().is_none_or(|about| about.is_file()) {
            new.push(NewFile::new(place, format!("{:#}\n", serde_json::json!(ledger))));
        }
        Ok(write::all(&new)?)
    }
}
