//! The options of every command that reads another tool's file.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::Context;
use crate::files::SourceFile;
use crate::import::{self, Imported, Target};
use crate::model::options::Scalar;
use crate::problem::Result;

request! {
    #[derive(Default)]
    pub struct ImportArgs {
        /// What the file's rows are [default: by its headings]
        #[field(key("as"), value("WHAT"))]
        pub target: Option<Target>,
        /// Take a key from the column with this heading, such as name=Item; may be repeated
        #[field(value("KEY=HEADING"))]
        pub column: Vec<Column>,
    }
}

/// A key, and the heading of the column that it is taken from.
#[derive(Debug, Clone)]
pub struct Column(pub String, pub String);

impl Scalar for Column {
    fn from_text(text: &OsStr) -> Result<Self, String> {
        let column = |(key, heading): (&str, &str)| Self(key.to_owned(), heading.to_owned());
        text.to_string_lossy().split_once('=').map(column).ok_or_else(|| "write it like name=Item".to_owned())
    }

    fn to_text(&self) -> OsString {
        format!("{}={}", self.0, self.1).into()
    }
}

impl ImportArgs {
    pub fn read(&self, path: &Path, context: &Context<'_>) -> Result<Imported> {
        self.read_bytes(path, &SourceFile::named(context.files, path)?.bytes()?, context)
    }

    pub fn read_bytes(&self, path: &Path, bytes: &[u8], context: &Context<'_>) -> Result<Imported> {
        let columns = self.column.iter().map(|Column(key, heading)| (key.clone(), heading.clone())).collect();
        let options = import::Options { target: self.target, columns };
        import::read(&path.display().to_string(), bytes, &options, context.world.packs)
    }
}
