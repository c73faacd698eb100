//! Drawings as Typst's own shapes, put straight into the blanks that the layout left.
//!
//! This costs a small part of what parsing each as an SVG would, and a card that is refitted draws only once.

use kurbo::PathEl;
use typst::layout::{Abs, Frame, FrameItem, GroupItem, Point, Ratio, Size, Transform};
use typst::syntax::Span;
use typst::visualize::{Color, Curve, CurveItem, FillRule, FixedStroke, Geometry, LineCap, LineJoin, Shape};

use super::labels::{self, Mark};
use crate::art::{Drawing, Manner, Paint};
use crate::model::{Colour, Ornament, Theme};
use crate::view::{Picture, Pictures};

/// The least height of a spare blank that is filled, and the greatest size of its drawing.
const LEAST_SPARE_MM: f64 = 24.0;
const LARGEST_SPARE_MM: f64 = 62.0;
/// Points are rounded to a grid this fine, in millimetres, since whole numbers make a far smaller PDF.
const GRAIN_MM: f64 = 0.05;
/// The thinnest line that a home printer keeps, in millimetres.
const HAIRLINE_MM: f64 = 0.07;
/// The share of a spare blank that its drawing takes.
const SPARE_SHARE: f64 = 0.8;
/// A blank outside these sizes, in millimetres, is left empty.
const DRAWN_MM: std::ops::Range<f64> = 1.0..2000.0;
/// The millimetres to a unit of a drawing at which its lines have their stated width.
const PEN_MM: f64 = 0.35;

/// What a theme does to a drawing.
#[derive(Clone, Copy, Hash)]
pub(super) struct Palette {
    ink: Colour,
    tints: bool,
    pub manner: Manner,
}

impl From<&Theme> for Palette {
    fn from(theme: &Theme) -> Self {
        let manner = if theme.ornament == Ornament::Woodcut { Manner::Woodcut } else { Manner::Engraved };
        Self { ink: theme.ink, tints: theme.tints, manner }
    }
}

impl Palette {
    pub fn colour(self, paint: Paint) -> Colour {
        match paint {
            Paint::Ink => self.ink,
            Paint::Tint(colour) if self.tints => colour,
            Paint::Paper | Paint::Tint(_) => Colour::hex(0xff_ffff),
        }
    }
}

/// Fills the blanks of pages.
#[derive(Clone, Copy)]
pub(super) struct Illustrator<'a> {
    pub pictures: &'a Pictures,
    pub palette: Palette,
    /// Whether the pages keep their tags and links, as those that are not moved about can.
    pub tagged: bool,
    /// Whether the drawings stay in Typst's cache for the next render.
    pub cached: bool,
}

impl Illustrator<'_> {
    /// Fills the blanks, and removes every label but those of artwork.
    pub fn fill(self, frame: &mut Frame) {
        frame.retain(|item| {
            let FrameItem::Group(group) = item else {
                return self.tagged || !matches!(item, FrameItem::Tag(_) | FrameItem::Link(..));
            };
            let (mark, room) = (labels::read(group), group.frame.size());
            group.label.take_if(|_| mark != Some(Mark::Artwork));
            let (picture, space) = match mark {
                Some(Mark::Blank(name)) => (self.pictures.0.get(&name), room),
                Some(Mark::Spare(name)) if room.y.to_mm() >= LEAST_SPARE_MM => {
                    (self.pictures.0.get(&name), (room * SPARE_SHARE).min(Size::splat(Abs::mm(LARGEST_SPARE_MM))))
                }
                _ => (None, room),
            };
            let drawable = [space.x, space.y].iter().all(|side| DRAWN_MM.contains(&side.to_mm()));
            match picture {
                Some(picture) if drawable && !matches!(picture, Picture::Given(_)) => {
                    let draw = if self.cached { cached_artwork } else { artwork };
                    let artwork = draw(picture, space, self.palette);
                    group.frame.push(((room - artwork.frame.size()) / 2.0).to_point(), FrameItem::Group(artwork));
                }
                _ => self.fill(&mut group.frame),
            }
            true
        });
    }
}

#[comemo::memoize]
fn cached_artwork(picture: &Picture, space: Size, palette: Palette) -> GroupItem {
    artwork(picture, space, palette)
}

/// A drawing, labelled as artwork.
fn artwork(picture: &Picture, space: Size, palette: Palette) -> GroupItem {
    let (size, drawing) = fitted(&picture.drawing(palette.manner), space, palette);
    let mut frame = Frame::soft(size);
    frame.push(Point::zero(), FrameItem::Group(drawing));
    GroupItem { label: labels::artwork(), ..GroupItem::new(frame) }
}

/// The drawing at the greatest size that `space` holds.
fn fitted(drawing: &Drawing, space: Size, palette: Palette) -> (Size, GroupItem) {
    let mm = (space.x.to_mm() / drawing.size.width).min(space.y.to_mm() / drawing.size.height);
    let grains = mm / GRAIN_MM;
    let point =
        |point: kurbo::Point| Point::new(Abs::pt((point.x * grains).round()), Abs::pt((point.y * grains).round()));
    let paint = |paint: Paint| {
        let [red, green, blue] = palette.colour(paint).rgb();
        Color::from_u8(red, green, blue, 255).into()
    };
    let mut frame = Frame::soft(point(drawing.size.to_vec2().to_point()).to_size());
    for shape in &drawing.shapes {
        let mut last = kurbo::Point::ZERO;
        let item = |element: &PathEl| {
            let from = std::mem::replace(&mut last, element.end_point().unwrap_or_default());
            match *element {
                PathEl::MoveTo(to) => CurveItem::Move(point(to)),
                PathEl::LineTo(to) => CurveItem::Line(point(to)),
                PathEl::QuadTo(pull, to) => {
                    CurveItem::Cubic(point(from.lerp(pull, 2.0 / 3.0)), point(to.lerp(pull, 2.0 / 3.0)), point(to))
                }
                PathEl::CurveTo(first, second, to) => CurveItem::Cubic(point(first), point(second), point(to)),
                PathEl::ClosePath => CurveItem::Close,
            }
        };
        let geometry = Geometry::Curve(Curve(shape.path.elements().iter().map(item).collect()));
        // Lines thicken more slowly than the drawing grows, as they would under the same pen.
        let pen = mm * libm::pow(PEN_MM / mm, 0.25);
        let stroke = shape.stroke.map(|(ink, width)| FixedStroke {
            paint: paint(ink),
            thickness: Abs::pt(((width * pen).max(HAIRLINE_MM) / GRAIN_MM * 4.0).round() / 4.0),
            cap: LineCap::Round,
            join: LineJoin::Round,
            ..FixedStroke::default()
        });
        let shape = Shape { geometry, fill: shape.fill.map(paint), fill_rule: FillRule::NonZero, stroke };
        frame.push(Point::zero(), FrameItem::Shape(shape, Span::detached()));
    }
    let scale = Ratio::new(Abs::mm(GRAIN_MM).to_pt());
    let size = Size::new(Abs::mm(drawing.size.width * mm), Abs::mm(drawing.size.height * mm));
    (size, GroupItem { transform: Transform::scale(scale, scale), ..GroupItem::new(frame) })
}
