//! The options of every command that reads another tool's file.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::Context;
use crate::files::SourceFile;
use crate::import::{self, Imported, Purpose, Target};
use crate::model::options::Scalar;
use crate::problem::{Error, Result};

request! {
    #[derive(Default)]
    pub struct ImportArgs {
        /// What the file's rows are [default: judged row by row]
        #[field(key("as"), value("WHAT"))]
        pub target: Option<Target>,
        /// Take a key from the column with this heading, such as name=Item; may be repeated
        #[field(value("KEY=HEADING"))]
        pub column: Vec<Column>,
        /// Leave out the column with this heading; may be repeated
        #[field(value("HEADING"))]
        pub drop: Vec<String>,
        /// The first row of the sheet is an entry, and not headings
        pub no_headings: bool,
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
    /// What a file holds, or a folder of notes.
    pub fn read(&self, path: &Path, purpose: Purpose, context: &Context<'_>) -> Result<Imported> {
        let options = import::Options {
            purpose,
            target: self.target,
            columns: self.column.iter().map(|Column(key, heading)| (key.clone(), heading.clone())).collect(),
            drop: self.drop.clone(),
            no_headings: self.no_headings,
        };
        let (name, packs) = (path.display().to_string(), context.world.packs);
        if !context.files.is_folder(path) {
            return import::read(&name, &SourceFile::named(context.files, path)?.bytes()?, &options, packs);
        }
        let mut problems = Vec::new();
        let files = SourceFile::under(context.files, path, &import::FOLDER_EXTENSIONS, &mut problems);
        Error::unless_empty(problems)?;
        import::read_folder(&name, files.iter().map(|file| Ok((file.name(), file.bytes()?))), &options, packs)
    }
}
