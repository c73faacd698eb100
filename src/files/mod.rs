//! The one way to read a file. A front end decides what stands behind it: a folder, or memory.

mod confine;
mod memory;
pub mod seal;
mod source;

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use confine::*;
pub use memory::Memory;
pub use source::*;

/// Files by name.
pub trait Files: Send + Sync {
    /// A file's bytes, or `FileTooLarge` past `limits::FILE_BYTES`.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// What is there, through any links.
    fn stat(&self, path: &Path) -> io::Result<Stat>;

    /// The one full name of what is there, through any links.
    fn real(&self, path: &Path) -> io::Result<PathBuf>;

    /// All that is below a folder and is not hidden, in the order of names. Links are listed and not followed.
    fn walk(&self, folder: &Path) -> Vec<io::Result<PathBuf>>;

    /// Whether nothing has this name, as against something that cannot be read.
    fn is_absent(&self, path: &Path) -> bool {
        self.stat(path).is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
    }

    fn is_folder(&self, path: &Path) -> bool {
        matches!(self.stat(path), Ok(Stat::Folder))
    }

    fn is_file(&self, path: &Path) -> bool {
        matches!(self.stat(path), Ok(Stat::File { .. }))
    }
}

pub type SharedFiles = Arc<dyn Files>;

/// A change to a file that was read, which may be made only if the file is still as it was.
#[derive(Debug, Clone)]
pub struct Revision {
    pub path: PathBuf,
    /// Its bytes as they were read; none if it was not there.
    pub original: Option<Vec<u8>>,
    pub text: String,
}

/// What a name stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stat {
    File {
        bytes: u64,
    },
    Folder,
    /// A pipe or a device.
    Other,
}

/// Whether the file's name ends in one of these extensions, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

pub const YAML_EXTENSIONS: [&str; 2] = ["yaml", "yml"];

pub fn is_yaml(path: &Path) -> bool {
    has_extension(path, &YAML_EXTENSIONS)
}

/// Whether one part of a path starts with a dot.
pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}
