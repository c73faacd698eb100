//! Pages as SVG for a screen.
//!
//! Typst's own SVG outlines every stroke, makes an element of each glyph, and writes nine decimals. So text and
//! drawings are taken out of the page, Typst writes the rest, and they are put back as `compact_svg` writes them.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;
use typst::layout::{Frame, FrameItem, GroupItem, Size};
use typst_layout::Page;

use super::compact_svg;
use super::labels::{self, Mark};

/// How Typst ends the element of an artwork that is empty.
const EMPTY_ARTWORK: &str = " data-typst-label=\"artwork\"/>";

/// One page, for a screen.
#[derive(Debug)]
pub struct PagePicture {
    /// Counted from 0.
    pub page: usize,
    /// In points, like `height`.
    pub width: f64,
    pub height: f64,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

/// A picture of each of these pages, without its bleed.
pub fn previews(pages: &[Page], wanted: Range<usize>) -> Vec<PagePicture> {
    let picture = |page: usize| {
        let (size, bytes) = (pages[page].frame.size(), svg(pages[page].clone()).into_bytes());
        PagePicture { page, width: size.x.to_pt(), height: size.y.to_pt(), media_type: "image/svg+xml", bytes }
    };
    wanted.into_par_iter().map(picture).collect()
}

fn svg(mut page: Page) -> String {
    let mut taken = Vec::new();
    take_out(&mut page.frame, &mut taken);
    let rest = typst_svg::svg(&page, &typst_svg::SvgOptions::default());
    // A page with nothing on it is one empty element.
    let Some(open) = rest.strip_suffix("</svg>") else { return rest };
    let mut between = open.split(EMPTY_ARTWORK);
    let mut whole = between.next().expect("a split has a first part").to_owned();
    between.zip(&taken).for_each(|(after, piece)| whole.extend([">", piece, "</g>", after]));
    whole + "</svg>"
}

/// Puts an empty artwork in the place of each drawing and run of text, and collects their SVG in order.
fn take_out(frame: &mut Frame, taken: &mut Vec<Arc<str>>) {
    frame.retain(|item| {
        let piece = match item {
            FrameItem::Text(text) => compact_svg::text(text).map(Arc::from),
            FrameItem::Group(group) if labels::read(group) == Some(Mark::Artwork) => compact_svg::drawing(&group.frame),
            _ => None,
        };
        if let Some(piece) = piece {
            taken.push(piece);
            // A hard frame gets an element with its own origin.
            *item =
                FrameItem::Group(GroupItem { label: labels::artwork(), ..GroupItem::new(Frame::hard(Size::zero())) });
        } else if let FrameItem::Group(group) = item {
            group.label = None;
            take_out(&mut group.frame, taken);
        }
        true
    });
}
