//! Typeset pages, and what can be read back from them.

use std::collections::BTreeSet;

use rayon::prelude::*;
use typst::layout::{Frame, FrameItem};
use typst::model::{Document, DocumentInfo};
use typst_layout::{Page, PagedDocument};

use super::{Typesetter, drawings, stamps};
use crate::model::{Format, Theme};
use crate::problem::Problem;
use crate::view::Pictures;

pub struct Pages {
    pub pages: Vec<Page>,
    pub info: DocumentInfo,
    pub warnings: Vec<Problem>,
    /// Whether they are in reading order and keep their bookmarks, links and tags.
    pub tagged: bool,
}

/// What one page holds.
#[derive(Debug, Default)]
pub struct Survey {
    /// The height in millimetres of the lowest blank left for a drawing.
    pub picture: Option<f64>,
    /// The other labelled boxes.
    pub labels: Vec<String>,
    /// The characters that no font has.
    pub missing: BTreeSet<char>,
    pub words: usize,
}

impl Pages {
    pub(super) fn new(document: PagedDocument, warnings: Vec<Problem>) -> Self {
        Self { pages: document.pages().to_vec(), info: document.info().clone(), warnings, tagged: false }
    }
}

impl Typesetter<'_> {
    /// Puts each drawing in its blank.
    pub fn illustrate(&self, Pages { pages, tagged, .. }: &mut Pages, pictures: &Pictures, theme: &Theme) {
        let cards = pages.first().is_some_and(|page| page.frame.width().to_mm() < 100.0);
        pages.par_chunks_mut(if cards { 16 } else { 2 }).for_each(|pages| {
            pages.iter_mut().for_each(|page| drawings::illustrate(&mut page.frame, pictures, theme, *tagged));
            // A screen reader passes over shapes, but would stop at each form.
            if self.format == Format::Pdf && !*tagged {
                stamps::press(pages, self);
            }
        });
    }
}

pub fn survey(page: &Page) -> Survey {
    let mut survey = Survey::default();
    read(&page.frame, &mut survey);
    survey
}

fn read(frame: &Frame, survey: &mut Survey) {
    for (_, item) in frame.items() {
        match item {
            FrameItem::Group(group) => {
                match group.label.map(|label| label.resolve()) {
                    Some(label) if label.as_str() == stamps::STAMP => continue,
                    Some(label) if label.starts_with(drawings::BLANK) => {
                        let height = group.frame.height().to_mm();
                        survey.picture = Some(survey.picture.map_or(height, |lowest| lowest.min(height)));
                    }
                    label => survey.labels.extend(label.map(|label| label.as_str().to_owned())),
                }
                read(&group.frame, survey);
            }
            FrameItem::Text(text) => {
                survey.words += text.text.split_whitespace().count();
                let unknown =
                    text.glyphs.iter().filter(|glyph| glyph.id == 0).filter_map(|glyph| text.text.get(glyph.range()));
                survey.missing.extend(unknown.flat_map(str::chars).filter(|letter| !letter.is_whitespace()));
            }
            _ => {}
        }
    }
}
