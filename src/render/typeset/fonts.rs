//! The fonts, and Typst's standard library: what every run shares.

use std::path::PathBuf;

use rayon::prelude::*;
use typst::foundations::Bytes;
use typst::text::Font;
use typst::utils::LazyHash;
use typst::{Library, LibraryExt};
use typst_kit::fonts::{self, FontStore};

use crate::problem::Problem;

pub struct Fonts {
    pub(super) store: FontStore,
    pub(super) library: LazyHash<Library>,
}

impl Fonts {
    /// The embedded fonts, then those in these folders, then the system's if asked for.
    pub fn new(folders: &[PathBuf], system: bool) -> Result<Self, Problem> {
        let mut store = FontStore::new();
        let files: Vec<&'static [u8]> = typst_assets::fonts().collect();
        let embedded: Vec<Font> = files.into_par_iter().filter_map(|bytes| Font::new(Bytes::new(bytes), 0)).collect();
        store.extend(embedded.into_iter().map(|font| (font.clone(), font.info().clone())));
        for folder in folders {
            let mut found: Vec<_> = fonts::scan(folder).collect();
            if found.is_empty() {
                return Err(Problem::new(format!("there is no font in {}", folder.display()))
                    .hint("name a folder of .ttf or .otf files"));
            }
            found.sort_by(|a, b| (&a.0.path, a.0.index).cmp(&(&b.0.path, b.0.index)));
            store.extend(found);
        }
        if system {
            store.extend(fonts::system());
        }
        // Each is hashed on first use. Doing so now overlaps it with the reading of the packs.
        let library = LazyHash::new(Library::default());
        typst::utils::hash128(&(&library, store.book()));
        Ok(Self { store, library })
    }
}
