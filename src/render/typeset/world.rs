//! All that Typst can see: the templates' files, the page's pictures and the fonts. No disk, network or clock.

use std::collections::HashMap;
use std::sync::OnceLock;

use typst::diag::{FileError, FileResult};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, World};

use super::fonts::Fonts;
use crate::load::TemplateFiles;
use crate::view::{Picture, Pictures};

/// The file that the templates' output stands in, and the one that holds the theme and the page.
pub(super) const MAIN: &str = "main.typ";
pub(super) const SETUP: &str = "setup.typ";
/// The name under which a source can read a PDF of our own making.
pub(super) const EMBEDDED: &str = "embedded.pdf";

/// The Typst files that a source can import.
pub(super) struct Libraries<'a> {
    pub files: &'a TemplateFiles,
    setup: String,
    /// Each library, once it has been imported.
    sources: HashMap<&'a str, OnceLock<Source>>,
}

impl<'a> Libraries<'a> {
    pub fn new(files: &'a TemplateFiles, setup: String) -> Self {
        let names = files.texts.keys().map(String::as_str).filter(|name| name.ends_with(".typ"));
        Self { files, setup, sources: names.chain([SETUP]).map(|name| (name, OnceLock::new())).collect() }
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        if name == SETUP { Some(&self.setup) } else { self.files.texts.get(name).map(|source| source.text.as_str()) }
    }
}

/// A library is parsed once, and kept in Typst's cache for as long as it is used.
#[comemo::memoize]
fn parse(id: FileId, text: &str) -> Source {
    Source::new(id, text.to_owned())
}

/// One source to compile, and what it can read.
pub(super) struct TypstWorld<'a> {
    pub fonts: &'a Fonts,
    pub libraries: &'a Libraries<'a>,
    pub main: Source,
    pub pictures: &'a Pictures,
    pub embedded: Option<Bytes>,
}

/// The source that Typst starts from.
pub(super) fn main_source(text: String) -> Source {
    let path = VirtualPath::new(MAIN).expect("a bare file name is a path");
    Source::new(FileId::new(RootedPath::new(VirtualRoot::Project, path)), text)
}

/// A file's path within the templates.
pub(super) fn name(id: &FileId) -> FileResult<&str> {
    match id.root() {
        VirtualRoot::Project => Ok(id.vpath().get_without_slash()),
        VirtualRoot::Package(_) => {
            Err(FileError::Other(Some("packages are never fetched; copy its files into the templates folder".into())))
        }
    }
}

fn missing(name: &str) -> FileError {
    FileError::Other(Some(
        format!("there is no `{name}` among the .typ files and pictures of the templates folder").into(),
    ))
}

impl World for TypstWorld<'_> {
    fn library(&self) -> &LazyHash<Library> {
        &self.fonts.library
    }

    fn book(&self) -> &LazyHash<FontBook> {
        self.fonts.store.book()
    }

    fn main(&self) -> FileId {
        self.main.id()
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        if id == self.main.id() {
            return Ok(self.main.clone());
        }
        let name = name(&id)?;
        let (slot, text) =
            self.libraries.sources.get(name).zip(self.libraries.text(name)).ok_or_else(|| missing(name))?;
        Ok(slot.get_or_init(|| parse(id, text)).clone())
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        let name = name(&id)?;
        if let (EMBEDDED, Some(pdf)) = (name, &self.embedded) {
            return Ok(pdf.clone());
        }
        let image = match self.pictures.0.get(name) {
            Some(Picture::Given(image)) => Some(image),
            _ => self.libraries.files.images.get(name),
        };
        image.map(|image| Bytes::new(image.bytes().clone())).ok_or_else(|| missing(name))
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.fonts.store.font(index)
    }

    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
