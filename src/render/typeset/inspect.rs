//! Reads a typeset page, to see that all of it can be read on paper.

use std::collections::BTreeSet;

use kurbo::{Affine, Rect};
use typst::layout::FrameItem;
use typst::text::TextItem;
use typst_layout::Page;

use super::geometry::{bounds, walk};
use super::labels::{self, Mark};
use crate::problem::Result;

/// How far a line of text reaches above and below its baseline, in ems.
const ASCENT: f64 = 0.65;
const DESCENT: f64 = 0.15;
/// How far past an edge something may lie, in points, as a space or a glyph's side bearing does.
const SLACK: f64 = 1.0;
/// How far two runs of text may overlap, in points.
const OVERLAP_ACROSS: f64 = 1.0;
const OVERLAP_DOWN: f64 = 2.5;

/// What one page holds.
#[derive(Debug, Default)]
pub struct Inspection {
    /// The height in millimetres of the lowest blank left for a drawing.
    pub picture_height: Option<f64>,
    /// Whether a break or a cover starts it, and not text that ran over.
    pub asked_for: bool,
    /// The characters that no font has.
    pub missing: BTreeSet<char>,
    pub words: usize,
    /// The first thing that is where it cannot be read.
    pub misplaced: Option<Misplaced>,
}

/// Something that is where it cannot be read.
#[derive(Debug)]
pub struct Misplaced {
    /// Its words; none for a picture.
    pub text: Option<String>,
    pub fault: Fault,
}

/// Why something cannot be read.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fault {
    OffPage,
    /// Outside the safe area: under the frame, or where a printer cannot reach.
    InMargin,
    Overprinted,
}

/// Where the library may break words, rows and blocks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Breaking {
    /// It keeps together whatever it expects to fit.
    Usual,
    /// It keeps nothing together, which is slower and less handsome, but loses nothing.
    Anywhere,
}

impl Inspection {
    /// Typesets a document, and again with breaks anywhere if something is misplaced.
    pub fn retry_if_misplaced<T>(
        mut typeset: impl FnMut(Breaking) -> Result<(T, Vec<Self>)>,
    ) -> Result<(T, Vec<Self>)> {
        let faults = |pages: &[Self]| pages.iter().map(Self::fault).collect::<Vec<_>>();
        let usual = typeset(Breaking::Usual)?;
        let before = faults(&usual.1);
        if before.iter().all(Option::is_none) {
            return Ok(usual);
        }
        // Nothing of one attempt can be used for the next, since their styles differ.
        drop(usual);
        comemo::evict(0);
        let anywhere = typeset(Breaking::Anywhere)?;
        if !is_by_design(&before, &faults(&anywhere.1)) {
            return Ok(anywhere);
        }
        drop(anywhere);
        comemo::evict(0);
        typeset(Breaking::Usual)
    }

    pub fn fault(&self) -> Option<Fault> {
        self.misplaced.as_ref().map(|misplaced| misplaced.fault)
    }
}

/// Whether the faults of some pages are a template's own doing, as a stamp across the text is: they lose nothing,
/// and breaking anywhere left them just as they were.
pub fn is_by_design(before: &[Option<Fault>], after: &[Option<Fault>]) -> bool {
    before == after && !before.contains(&Some(Fault::OffPage))
}

/// A run of text or a picture, on its page.
struct Placed<'a> {
    text: Option<&'a str>,
    area: Rect,
    /// Whether it is level text, which `area` fits closely enough to compare with its neighbours.
    level: bool,
}

impl Placed<'_> {
    fn misplaced(&self, fault: Fault) -> Misplaced {
        Misplaced { text: self.text.map(str::to_owned), fault }
    }
}

/// Inspects a page whose blanks have not been filled yet.
pub fn inspect(page: &Page) -> Inspection {
    let (mut inspection, mut placed, mut safe_area) = (Inspection::default(), Vec::new(), None);
    walk(&page.frame, Affine::IDENTITY, &mut |item, origin| {
        match item {
            FrameItem::Group(group) => match labels::read(group) {
                Some(Mark::SafeArea) => safe_area = Some(bounds(group.frame.size(), origin)),
                Some(Mark::FreshPage) => inspection.asked_for = true,
                Some(Mark::Artwork) => return false,
                Some(Mark::Blank(_)) => {
                    let height = group.frame.height().to_mm();
                    inspection.picture_height = Some(inspection.picture_height.map_or(height, |low| low.min(height)));
                    placed.push(Placed { text: None, area: bounds(group.frame.size(), origin), level: false });
                }
                _ => {}
            },
            FrameItem::Text(text) if !text.text.trim().is_empty() => {
                inspection.words += text.text.split_whitespace().count();
                let unknown =
                    text.glyphs.iter().filter(|glyph| glyph.id == 0).filter_map(|glyph| text.text.get(glyph.range()));
                inspection.missing.extend(unknown.flat_map(str::chars).filter(|letter| !letter.is_whitespace()));
                placed.push(placed_text(text, origin));
            }
            _ => {}
        }
        true
    });
    let outside = |area: Rect, fault| {
        let area = area.inflate(SLACK, SLACK);
        placed.iter().find(|it| !area.contains_rect(it.area)).map(|it| it.misplaced(fault))
    };
    inspection.misplaced = outside(bounds(page.frame.size(), Affine::IDENTITY), Fault::OffPage)
        .or_else(|| outside(safe_area?, Fault::InMargin))
        .or_else(|| overprinted(&placed));
    inspection
}

fn placed_text(text: &TextItem, origin: Affine) -> Placed<'_> {
    let size = text.size.to_pt();
    let area = origin.transform_rect_bbox(Rect::new(0.0, -ASCENT * size, text.width().to_pt(), DESCENT * size));
    Placed { text: Some(&text.text), area, level: origin.as_coeffs()[1] == 0.0 }
}

/// The first run of text that lies on another.
fn overprinted(placed: &[Placed<'_>]) -> Option<Misplaced> {
    let mut runs: Vec<&Placed<'_>> = placed.iter().filter(|it| it.level).collect();
    runs.sort_by(|one, other| one.area.y0.total_cmp(&other.area.y0));
    runs.iter().enumerate().find_map(|(index, run)| {
        let mut beside = runs[index + 1..].iter().take_while(|other| other.area.y0 < run.area.y1 - OVERLAP_DOWN);
        beside
            .any(|other| run.area.intersect(other.area).width() > OVERLAP_ACROSS)
            .then(|| run.misplaced(Fault::Overprinted))
    })
}
