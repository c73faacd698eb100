//! Typeset pages.

use rayon::prelude::*;
use typst::model::DocumentInfo;
use typst_layout::Page;

use super::inspect::{Inspection, inspect};
use super::regions::{self, Region};
use crate::model::Flip;
use crate::problem::Problem;

/// A document, as it passes from Typst to a file.
#[derive(Default)]
pub struct Pages {
    pub pages: Vec<Page>,
    pub info: DocumentInfo,
    pub warnings: Vec<Problem>,
    pub regions: Vec<Region>,
    /// Whether they are in reading order and keep their bookmarks, links and tags.
    pub tagged: bool,
    /// How they go through a printer, if that matters.
    pub duplex: Option<Duplex>,
    /// A licence's notice, for each picture of a page to carry within it.
    pub credit: Option<String>,
}

/// Which sides of the paper are printed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Duplex {
    OneSided,
    Flip(Flip),
}

impl Pages {
    pub fn inspect(&self) -> Vec<Inspection> {
        self.pages.par_iter().map(inspect).collect()
    }

    /// Notes the regions that the library marked. Filling the blanks removes the marks, so this comes first.
    pub fn find_regions(&mut self) {
        self.regions = self.pages.iter().enumerate().flat_map(|(index, page)| regions::on_page(page, index)).collect();
    }
}
