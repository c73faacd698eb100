//! Files held in memory.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{Files, Stat, is_hidden, normalised};
use crate::model::limits;

/// Files by their relative names. A folder exists wherever it holds one.
#[derive(Debug, Clone, Default)]
pub struct Memory(BTreeMap<PathBuf, Cow<'static, [u8]>>);

fn key(path: &Path) -> PathBuf {
    normalised(&Path::new("/").join(path))
}

impl Memory {
    pub fn insert(&mut self, path: impl AsRef<Path>, bytes: impl Into<Cow<'static, [u8]>>) {
        self.0.insert(key(path.as_ref()), bytes.into());
    }

    /// The files of a folder that is embedded in the program.
    pub fn embedded(folder: &'static include_dir::Dir<'static>) -> Self {
        let mut files = Self::default();
        folder.dirs().for_each(|inner| files.0.extend(Self::embedded(inner).0));
        folder.files().for_each(|file| files.insert(file.path(), file.contents()));
        files
    }

    fn below(&self, folder: PathBuf) -> impl Iterator<Item = &Path> {
        self.0.range(folder.clone()..).map_while(move |(path, _)| path.strip_prefix(&folder).ok())
    }
}

impl<P: AsRef<Path>, B: Into<Vec<u8>>> FromIterator<(P, B)> for Memory {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(files: I) -> Self {
        Self(files.into_iter().map(|(path, bytes)| (key(path.as_ref()), bytes.into().into())).collect())
    }
}

impl Files for Memory {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match self.0.get(&key(path)) {
            Some(bytes) if bytes.len() as u64 > limits::FILE_BYTES => Err(ErrorKind::FileTooLarge.into()),
            Some(bytes) => Ok(bytes.to_vec()),
            None => self.stat(path).and(Err(ErrorKind::IsADirectory.into())),
        }
    }

    fn stat(&self, path: &Path) -> io::Result<Stat> {
        let path = key(path);
        match self.0.get(&path) {
            Some(bytes) => Ok(Stat::File { bytes: bytes.len() as u64 }),
            None if path.parent().is_none() || self.below(path).next().is_some() => Ok(Stat::Folder),
            None => Err(io::Error::new(ErrorKind::NotFound, "there is no such file")),
        }
    }

    fn real(&self, path: &Path) -> io::Result<PathBuf> {
        self.stat(path).map(|_| key(path))
    }

    fn walk(&self, folder: &Path) -> Vec<io::Result<PathBuf>> {
        let shown = |path: &&Path| !path.iter().any(is_hidden);
        self.below(key(folder)).filter(shown).map(|path| Ok(folder.join(path))).collect()
    }
}
