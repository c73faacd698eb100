//! The files that the engine sees: the page's own, laid over those of the served folder.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use crate::files::{Files, SharedFiles, Stat, normalised};
use crate::model::limits;
use crate::problem::Problem;

/// A file of the page's. The same id always stands for the same bytes.
#[derive(Debug, Clone)]
pub struct PageFile {
    pub id: String,
    pub bytes: Arc<[u8]>,
}

/// The page's files by their plain names. `None` hides a file of the served folder.
pub type Layer = BTreeMap<String, Option<PageFile>>;

/// A name inside the campaign, with `/` between its parts; or the refusal of one that is hidden or leads elsewhere.
pub fn plain_name(written: &str) -> Result<String, Problem> {
    let parts: Vec<&str> = written.split(['/', '\\']).filter(|part| *part != ".").collect();
    let is_plain = |part: &&str| {
        !part.is_empty()
            && !part.starts_with('.')
            && !part.contains(|letter: char| letter == ':' || letter.is_control())
    };
    if !parts.is_empty() && written.len() <= limits::PATH_BYTES && parts.iter().all(is_plain) {
        return Ok(parts.join("/"));
    }
    let shown = &written[..written.floor_char_boundary(limits::PATH_BYTES)];
    Err(Problem::new(format!("`{}` cannot be the name of a file here", shown.escape_debug()))
        .hint("the page reads and writes only inside its campaign, and no hidden file"))
}

/// A path as the page writes it.
pub fn slashed(path: &Path) -> String {
    let parts: Vec<_> = normalised(path).iter().map(|part| part.to_string_lossy().into_owned()).collect();
    parts.iter().map(String::as_str).filter(|part| !["/", "\\"].contains(part)).collect::<Vec<_>>().join("/")
}

/// Both layers, with a record of what was read.
pub struct Workspace {
    folder: Option<SharedFiles>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    layer: Layer,
    read: BTreeSet<String>,
}

/// What some work was made from: it is good for as long as these are the same.
pub struct Dependencies {
    names: Vec<(String, bool)>,
    read: HashMap<String, String>,
}

impl Workspace {
    pub fn new(folder: Option<SharedFiles>, layer: Layer) -> Arc<Self> {
        Arc::new(Self { folder, state: Mutex::new(State { layer, read: BTreeSet::new() }) })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("nothing panics while it is held")
    }

    pub fn layer(&self) -> Layer {
        self.state().layer.clone()
    }

    pub fn lay(&self, layer: Layer) {
        self.state().layer = layer;
    }

    /// Does some work, and says which of the page's files it rests on.
    pub fn recording<T>(&self, work: impl FnOnce() -> T) -> (T, Dependencies) {
        self.state().read.clear();
        let result = work();
        let State { layer, read } = &*self.state();
        let id = |name: &String| Some((name.clone(), layer.get(name)?.as_ref()?.id.clone()));
        (result, Dependencies { names: names(layer), read: read.iter().filter_map(id).collect() })
    }

    pub fn still_has(&self, dependencies: &Dependencies) -> bool {
        let layer = &self.state().layer;
        let is_same = |(name, id): (&String, &String)| layer[name].as_ref().is_some_and(|file| file.id == *id);
        names(layer) == dependencies.names && dependencies.read.iter().all(is_same)
    }

    /// The plain name of every file.
    pub fn names(&self) -> Vec<String> {
        let found = self.walk(Path::new("")).into_iter().flatten();
        found.filter(|path| self.is_file(path)).map(|path| slashed(&path)).collect()
    }

    fn find(&self, path: &Path) -> io::Result<Found<'_>> {
        let (name, state) = (slashed(path), self.state());
        let missing = || io::Error::new(ErrorKind::NotFound, "there is no such file");
        match state.layer.get(&name) {
            Some(file) => file.clone().map(Found::File).ok_or_else(missing),
            None if name.is_empty() || below(&state.layer, &name).next().is_some() => Ok(Found::Folder),
            None => self.folder.as_deref().map(Found::Served).ok_or_else(missing),
        }
    }
}

/// Which layer answers for a name.
enum Found<'a> {
    File(PageFile),
    Folder,
    Served(&'a dyn Files),
}

fn names(layer: &Layer) -> Vec<(String, bool)> {
    layer.iter().map(|(name, file)| (name.clone(), file.is_some())).collect()
}

/// The names of the page's files below a folder, less the folder's own.
fn below<'a>(layer: &'a Layer, folder: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
    let inside = layer.range(prefix.clone()..).map_while(move |(name, file)| Some((name.strip_prefix(&prefix)?, file)));
    inside.filter(|(_, file)| file.is_some()).map(|(name, _)| name)
}

impl Files for Workspace {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.state().read.insert(slashed(path));
        match self.find(path)? {
            Found::File(file) if file.bytes.len() as u64 > limits::FILE_BYTES => Err(ErrorKind::FileTooLarge.into()),
            Found::File(file) => Ok(file.bytes.to_vec()),
            Found::Folder => Err(ErrorKind::IsADirectory.into()),
            Found::Served(folder) => folder.read(path),
        }
    }

    fn stat(&self, path: &Path) -> io::Result<Stat> {
        match self.find(path)? {
            Found::File(file) => Ok(Stat::File { bytes: file.bytes.len() as u64 }),
            Found::Folder => Ok(Stat::Folder),
            Found::Served(folder) => folder.stat(path),
        }
    }

    fn real(&self, path: &Path) -> io::Result<PathBuf> {
        match self.find(path)? {
            Found::Served(folder) => folder.real(path),
            _ => Ok(Path::new("/").join(slashed(path))),
        }
    }

    fn walk(&self, folder: &Path) -> Vec<io::Result<PathBuf>> {
        let served =
            self.folder.iter().filter(|served| served.is_folder(folder)).flat_map(|served| served.walk(folder));
        let layer = &self.state().layer;
        let mut found: BTreeSet<PathBuf> = below(layer, &slashed(folder)).map(|name| folder.join(name)).collect();
        let mut faults = Vec::new();
        for entry in served {
            match entry {
                Ok(path) => found.extend((!layer.contains_key(&slashed(&path))).then_some(path)),
                Err(error) => faults.push(Err(error)),
            }
        }
        found.into_iter().map(Ok).chain(faults).collect()
    }
}
