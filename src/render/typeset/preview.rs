//! Pages as SVG for a screen.
//!
//! Typst outlines every stroke as it writes an SVG, and repeats every attribute on every path. Drawings are most of
//! a page's shapes, so they are written here instead, briefly, and kept for the next render.

use std::fmt::Write;
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;
use typst::layout::{Frame, FrameItem, Point};
use typst::visualize::{CurveItem, Geometry, Paint, Shape};
use typst_layout::Page;

use super::labels::{self, Mark};

/// How Typst ends the element of an artwork that is empty.
const EMPTY_ARTWORK: &str = " data-typst-label=\"artwork\"/>";

/// One page, for a screen.
#[derive(Debug)]
#[allow(dead_code, reason = "for the browser page")]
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
    let mut drawings = Vec::new();
    take_drawings(&mut page.frame, &mut drawings);
    let rest = typst_svg::svg(&page, &typst_svg::SvgOptions::default());
    let mut between = rest.split(EMPTY_ARTWORK);
    let mut whole = between.next().expect("a split has a first part").to_owned();
    between.zip(&drawings).for_each(|(after, drawing)| whole.extend([">", drawing, "</g>", after]));
    whole
}

/// Empties each drawing's group, which alone keeps its label, and collects their SVG in order.
fn take_drawings(frame: &mut Frame, drawings: &mut Vec<Arc<str>>) {
    frame.retain(|item| {
        let FrameItem::Group(group) = item else { return true };
        match (labels::read(group) == Some(Mark::Artwork)).then(|| drawing(&group.frame)).flatten() {
            Some(svg) => {
                drawings.push(svg);
                // A hard frame gets an element with its own origin.
                group.frame = Frame::hard(group.frame.size());
            }
            None => {
                group.label = None;
                take_drawings(&mut group.frame, drawings);
            }
        }
        true
    });
}

/// The SVG of an artwork, if it is as `drawings` makes them: one scaled group of round-ended curves on whole points.
#[comemo::memoize]
fn drawing(artwork: &Frame) -> Option<Arc<str>> {
    let [(_, FrameItem::Group(group))] = artwork.items().as_slice() else { return None };
    if group.transform.is_identity() {
        return None;
    }
    let scale = group.transform.sx.get();
    let mut svg =
        format!(r#"<g transform="scale({scale:.6})" fill="none" stroke-linecap="round" stroke-linejoin="round">"#);
    for (_, item) in group.frame.items() {
        let FrameItem::Shape(shape, _) = item else { return None };
        write_path(&mut svg, shape)?;
    }
    Some((svg + "</g>").into())
}

fn write_path(svg: &mut String, shape: &Shape) -> Option<()> {
    let Geometry::Curve(curve) = &shape.geometry else { return None };
    let hex = |paint: &Paint| if let Paint::Solid(colour) = paint { Some(colour.to_hex()) } else { None };
    svg.push_str("<path d=\"");
    let (mut start, mut pen) = (Point::zero(), Point::zero());
    for item in &curve.0 {
        let (letter, points) = match *item {
            CurveItem::Move(to) => ('m', &[to][..]),
            CurveItem::Line(to) => ('l', &[to][..]),
            CurveItem::Cubic(first, second, to) => ('c', &[first, second, to][..]),
            CurveItem::Close => ('z', &[][..]),
        };
        svg.push(letter);
        for (index, length) in points.iter().flat_map(|point| [point.x - pen.x, point.y - pen.y]).enumerate() {
            // A minus sign separates two numbers as well as a space does.
            let length = length.to_pt().round() as i32;
            write!(svg, "{}{length}", if index > 0 && length >= 0 { " " } else { "" }).ok()?;
        }
        pen = points.last().copied().unwrap_or(start);
        start = if letter == 'm' { pen } else { start };
    }
    svg.push('"');
    if let Some(fill) = &shape.fill {
        write!(svg, r#" fill="{}""#, hex(fill)?).ok()?;
    }
    if let Some(stroke) = &shape.stroke {
        write!(svg, r#" stroke="{}" stroke-width="{}""#, hex(&stroke.paint)?, stroke.thickness.to_pt() as f32).ok()?;
    }
    svg.push_str("/>");
    Some(())
}
