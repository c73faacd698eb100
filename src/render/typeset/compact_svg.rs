//! Text and drawings as SVG that a browser draws quickly. Outlines stay in Typst's cache for the next render.

use std::fmt::Write;
use std::sync::Arc;

use kurbo::{CubicBez, Line, ParamCurveNearest};
use ttf_parser::{GlyphId, OutlineBuilder};
use typst::layout::{Frame, FrameItem, Point};
use typst::text::color::should_outline;
use typst::text::{FontInstance, TextItem};
use typst::visualize::{CurveItem, Geometry, Paint, Shape};

/// The grid that glyphs are rounded to, in steps to the em: for text up to a size in points, and for larger text.
const SMALL_TEXT: (f64, u16) = (14.0, 250);
const LARGE_TEXT: u16 = 1000;
/// The steps by which a simpler curve may stray from a glyph's own.
const CURVE_TOLERANCE: f64 = 1.5;

/// A run of text as one path; none unless it is plain outlines in one colour.
///
/// A `<use>` for each glyph would take fewer bytes, but twice the time and three times the memory in a browser.
pub(super) fn text(text: &TextItem) -> Option<String> {
    let fill = hex(&text.fill).filter(|_| text.stroke.is_none())?;
    let steps = if text.size.to_pt() <= SMALL_TEXT.0 { SMALL_TEXT.1 } else { LARGE_TEXT };
    let scale = text.size.to_pt() / f64::from(steps);
    let mut svg = format!(r#"<path transform="scale({scale:.6} -{scale:.6})" fill="{fill}" d=""#);
    let (mut x, mut y) = (0.0, 0.0);
    for glyph in &text.glyphs {
        let [left, up] =
            [x + glyph.x_offset.get(), y + glyph.y_offset.get()].map(|ems| (ems * f64::from(steps)).round() as i32);
        write!(svg, "M{left} {up}{}", outline(&text.font, glyph.id, steps)?).ok()?;
        (x, y) = (x + glyph.x_advance.get(), y + glyph.y_advance.get());
    }
    Some(svg + r#""/>"#)
}

/// The path of a glyph from the pen, at so many steps to the em, unless it is in colour.
#[comemo::memoize]
fn outline(font: &FontInstance, glyph: u16, steps: u16) -> Option<Arc<str>> {
    let mut path = PathData::new(f32::from(steps) / font.units_per_em() as f32);
    should_outline(font, GlyphId(glyph)).then(|| {
        font.ttf().outline_glyph(GlyphId(glyph), &mut path);
        path.text.into()
    })
}

/// The SVG of an artwork, if it is as `drawings` makes them: one scaled group of round-ended curves on whole points.
#[comemo::memoize]
pub(super) fn drawing(artwork: &Frame) -> Option<Arc<str>> {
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
    let (mut path, at) = (PathData::new(1.0), |point: Point| [point.x, point.y].map(|length| length.to_pt() as f32));
    for item in &curve.0 {
        match *item {
            CurveItem::Move(to) => path.push('m', &[at(to)]),
            CurveItem::Line(to) => path.push('l', &[at(to)]),
            CurveItem::Cubic(first, second, to) => path.push('c', &[first, second, to].map(at)),
            CurveItem::Close => path.close(),
        }
    }
    write!(svg, r#"<path d="{}""#, path.text).ok()?;
    if let Some(fill) = &shape.fill {
        write!(svg, r#" fill="{}""#, hex(fill)?).ok()?;
    }
    if let Some(stroke) = &shape.stroke {
        write!(svg, r#" stroke="{}" stroke-width="{}""#, hex(&stroke.paint)?, stroke.thickness.to_pt() as f32).ok()?;
    }
    svg.push_str("/>");
    Some(())
}

fn hex(paint: &Paint) -> Option<String> {
    if let Paint::Solid(colour) = paint { Some(colour.to_hex().into()) } else { None }
}

/// A path in whole numbers, each relative to the pen.
struct PathData {
    text: String,
    scale: f32,
    pen: [i32; 2],
    /// The last point, before it was scaled and rounded.
    exact: [f32; 2],
    /// Where the pen returns to when the path is closed.
    start: [i32; 2],
}

impl PathData {
    fn new(scale: f32) -> Self {
        Self { text: String::new(), scale, pen: [0; 2], exact: [0.0; 2], start: [0; 2] }
    }

    fn push(&mut self, command: char, points: &[[f32; 2]]) {
        self.text.push(command);
        let from = self.pen;
        for (index, point) in points.iter().enumerate() {
            self.exact = *point;
            self.pen = point.map(|length| (length * self.scale).round() as i32);
            for (axis, from) in from.into_iter().enumerate() {
                // A minus sign separates two numbers as well as a space does.
                let length = self.pen[axis] - from;
                let gap = if index + axis > 0 && length >= 0 { " " } else { "" };
                write!(self.text, "{gap}{length}").expect("a string takes any text");
            }
        }
        if points.is_empty() {
            self.pen = self.start;
        } else if command == 'm' {
            self.start = self.pen;
        }
    }
}

impl OutlineBuilder for PathData {
    fn move_to(&mut self, x: f32, y: f32) {
        self.push('m', &[[x, y]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.push('l', &[[x, y]]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.push('q', &[[x1, y1], [x, y]]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        // A browser's time goes by the numbers that it parses, so a curve has no more points than can be seen.
        let at = |x: f32, y: f32| kurbo::Point::new(x.into(), y.into());
        let curve = CubicBez::new(at(self.exact[0], self.exact[1]), at(x1, y1), at(x2, y2), at(x, y));
        let tolerance = CURVE_TOLERANCE / f64::from(self.scale);
        let chord = Line::new(curve.p0, curve.p3);
        let is_near = |control| chord.nearest(control, 0.0).distance_sq <= tolerance * tolerance;
        match curve.to_quads(tolerance).collect::<Vec<_>>()[..] {
            _ if is_near(curve.p1) && is_near(curve.p2) => self.line_to(x, y),
            [(_, _, quad)] => self.quad_to(quad.p1.x as f32, quad.p1.y as f32, x, y),
            _ => self.push('c', &[[x1, y1], [x2, y2], [x, y]]),
        }
    }

    fn close(&mut self) {
        self.push('z', &[]);
    }
}
