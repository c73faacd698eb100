//! The fonts, and Typst's standard library: what every run shares.

use std::path::PathBuf;

use rayon::prelude::*;
use typst::foundations::Bytes;
use typst::text::{Font, FontInfo};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt};
use typst_kit::fonts::{FontSource, FontStore};

#[cfg(not(feature = "cli"))]
use super::supplied_fonts::builtin;
use crate::files::{SharedFiles, SourceFile};
use crate::load;
use crate::problem::Problem;

/// The built-in fonts, which `build.rs` picks.
#[cfg(feature = "cli")]
pub static FONT_FILES: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

pub struct Fonts {
    pub(super) store: FontStore,
    pub(super) library: LazyHash<Library>,
}

impl Fonts {
    /// The embedded fonts, then those in these folders, then the system's if asked for.
    pub fn new(files: &SharedFiles, folders: &[PathBuf], system: bool) -> Result<Self, Problem> {
        let mut store = FontStore::new();
        store.extend(builtin());
        for folder in folders {
            let mut problems = Vec::new();
            let found: Vec<_> = load::font_files(files, folder, &mut problems).par_iter().flat_map(faces).collect();
            if found.is_empty() {
                let problem = Problem::new(format!("there is no font in {}", folder.display()));
                return Err(problems.pop().unwrap_or(problem.hint("name a folder of .ttf or .otf files")));
            }
            store.extend(found);
        }
        if system {
            #[cfg(feature = "cli")]
            store.extend(typst_kit::fonts::system());
        }
        // Each is hashed on first use. Doing so now overlaps it with the reading of the packs.
        let library = LazyHash::new(Library::default());
        typst::utils::hash128(&(&library, store.book()));
        Ok(Self { store, library })
    }
}

#[cfg(feature = "cli")]
fn builtin() -> Vec<(Font, FontInfo)> {
    let fonts = FONT_FILES.par_iter().filter_map(|bytes| Font::new(Bytes::new(*bytes), 0));
    fonts.map(|font| (font.clone(), font.info().clone())).collect()
}

/// One face of a font file, which is read again only if a page uses it.
struct Face {
    file: SourceFile,
    index: u32,
}

impl FontSource for Face {
    fn load(&self) -> Option<Font> {
        Font::new(Bytes::new(self.file.bytes().ok()?), self.index)
    }
}

fn faces(file: &SourceFile) -> Vec<(Face, FontInfo)> {
    let fonts = file.bytes().into_iter().flat_map(|bytes| Font::iter(Bytes::new(bytes)));
    fonts.map(|font| (Face { file: file.clone(), index: font.index() }, font.info().clone())).collect()
}
