//! All that Typst can see: the templates' files, the page's pictures and the fonts. No disk, network or clock.

use std::collections::HashMap;
use std::sync::OnceLock;

use typst::diag::{FileError, FileResult, Warned};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::layout::{Frame, FrameItem};
use typst::syntax::{FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::visualize::{ImageKind, PdfImage};
use typst::{Library, World};
use typst_layout::PagedDocument;

use super::{Fonts, Pages, faults};
use crate::model::Format;
use crate::problem::{Error, Problem, Result};
use crate::render::template::Templates;
use crate::view::{Picture, Pictures};

/// The file that the templates' output stands in, and the one that holds the theme and the page.
pub(super) const MAIN: &str = "main.typ";
pub(super) const SETUP: &str = "setup.typ";
const EMBEDDED: &str = "embedded.pdf";

/// Typesets sources that share a theme and a page size.
pub struct Typesetter<'a> {
    fonts: &'a Fonts,
    pub(super) templates: &'a Templates,
    pub(super) setup: String,
    pub(super) format: Format,
    /// Each library, parsed when it is first imported.
    sources: HashMap<&'a str, OnceLock<Source>>,
}

impl<'a> Typesetter<'a> {
    pub fn new(fonts: &'a Fonts, templates: &'a Templates, setup: String, format: Format) -> Self {
        let names = templates.files.texts.keys().map(String::as_str).filter(|name| name.ends_with(".typ"));
        Self {
            fonts,
            templates,
            setup,
            format,
            sources: names.chain([SETUP]).map(|name| (name, OnceLock::new())).collect(),
        }
    }

    pub(super) fn text(&self, name: &str) -> Option<&str> {
        if name == SETUP {
            Some(&self.setup)
        } else {
            self.templates.files.texts.get(name).map(|source| source.text.as_str())
        }
    }

    /// The pages of a source, with blanks where its drawings go.
    pub fn compile(&self, main: String, pictures: &Pictures) -> Result<Pages> {
        self.compile_with(main, pictures, None)
    }

    /// A PDF of our own making as Typst holds it, which it lets nothing but a document ask for.
    pub(super) fn embed(&self, pdf: Vec<u8>) -> Option<PdfImage> {
        fn find(frame: &Frame) -> Option<PdfImage> {
            frame.items().find_map(|(_, item)| match item {
                FrameItem::Group(group) => find(&group.frame),
                FrameItem::Image(image, ..) => {
                    if let ImageKind::Pdf(pdf) = image.kind() {
                        Some(pdf.clone())
                    } else {
                        None
                    }
                }
                _ => None,
            })
        }
        let pages =
            self.compile_with(format!("#image(\"{EMBEDDED}\")"), &Pictures::default(), Some(Bytes::new(pdf))).ok()?;
        find(&pages.pages.first()?.frame)
    }

    fn compile_with(&self, main: String, pictures: &Pictures, embedded: Option<Bytes>) -> Result<Pages> {
        let path = VirtualPath::new(MAIN).map_err(|error| Problem::new(error.to_string()))?;
        let job = Job {
            typesetter: self,
            main: Source::new(FileId::new(RootedPath::new(VirtualRoot::Project, path)), main),
            pictures,
            embedded,
        };
        let Warned { output, warnings } = typst::compile::<PagedDocument>(&job);
        match output {
            Ok(document) => {
                Ok(Pages::new(document, warnings.iter().map(|warning| faults::problem(&job, warning)).collect()))
            }
            Err(errors) => Err(Error::Data(faults::problems(&job, &errors))),
        }
    }
}

/// Frees what Typst remembers of earlier work.
pub fn forget() {
    typst::comemo::evict(0);
}

pub(super) struct Job<'a> {
    pub typesetter: &'a Typesetter<'a>,
    main: Source,
    pictures: &'a Pictures,
    embedded: Option<Bytes>,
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

impl World for Job<'_> {
    fn library(&self) -> &LazyHash<Library> {
        &self.typesetter.fonts.library
    }

    fn book(&self) -> &LazyHash<FontBook> {
        self.typesetter.fonts.store.book()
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
            self.typesetter.sources.get(name).zip(self.typesetter.text(name)).ok_or_else(|| missing(name))?;
        Ok(slot.get_or_init(|| Source::new(id, text.to_owned())).clone())
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        let name = name(&id)?;
        if let (EMBEDDED, Some(pdf)) = (name, &self.embedded) {
            return Ok(pdf.clone());
        }
        let image = match self.pictures.0.get(name) {
            Some(Picture::Given(image)) => Some(image),
            _ => self.typesetter.templates.files.images.get(name),
        };
        image.map(|image| Bytes::new(image.bytes().clone())).ok_or_else(|| missing(name))
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.typesetter.fonts.store.font(index)
    }

    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
