//! Drawings as Typst's own shapes, put straight into the blanks that the layout left.
//!
//! This costs a small part of what parsing each as an SVG would, and a card that is refitted draws only once.

use kurbo::PathEl;
use typst::foundations::Label;
use typst::layout::{Abs, Frame, FrameItem, GroupItem, Point, Ratio, Size, Transform};
use typst::syntax::Span;
use typst::utils::PicoStr;
use typst::visualize::{Color, Curve, CurveItem, FillRule, FixedStroke, Geometry, LineCap, LineJoin, Shape};

use super::stamps::STAMP;
use crate::art::{self, Drawing, Paint};
use crate::model::{Colour, Theme};
use crate::view::{Picture, Pictures};

/// The label of a blank is this and the picture's name.
pub(super) const BLANK: &str = "picture:";
/// The label of a blank at the end of a page, which is filled only if it is roomy.
const SPARE: &str = "spare:";
/// The least height of such a blank, and the greatest size of its drawing, in millimetres.
const SPARE_MM: (f64, f64) = (24.0, 62.0);
/// Points are rounded to a grid this fine, in millimetres, since whole numbers make a far smaller PDF.
const GRAIN_MM: f64 = 0.05;
/// The thinnest line that a home printer keeps, in millimetres.
const HAIRLINE_MM: f64 = 0.07;

/// The colour that a theme gives a paint.
pub(super) fn colour(paint: Paint, theme: &Theme) -> Colour {
    match paint {
        Paint::Ink => theme.ink,
        Paint::Tint(colour) if theme.tints => colour,
        Paint::Paper | Paint::Tint(_) => Colour::hex(0xff_ffff),
    }
}

/// Fills the blanks. Pages that are to be moved about lose their tags and links.
pub(super) fn illustrate(frame: &mut Frame, pictures: &Pictures, theme: &Theme, tagged: bool) {
    frame.retain(|item| {
        let FrameItem::Group(group) = item else {
            return tagged || !matches!(item, FrameItem::Tag(_) | FrameItem::Link(..));
        };
        let label = group.label.map(|label| label.resolve());
        group.label.take_if(|label| label.resolve().as_str() != STAMP);
        let named = |prefix: &str| pictures.0.get(label.as_ref()?.strip_prefix(prefix)?);
        let room = group.frame.size();
        let (picture, space) = match named(SPARE) {
            Some(picture) if room.y.to_mm() >= SPARE_MM.0 => {
                (Some(picture), (room * 0.8).min(Size::splat(Abs::mm(SPARE_MM.1))))
            }
            _ => (named(BLANK), room),
        };
        match picture {
            Some(Picture::Drawn(name, look))
                if space.x.min(space.y) > Abs::mm(1.0) && space.x.max(space.y) < Abs::mm(2000.0) =>
            {
                let (size, drawing) = fitted(&art::draw(name, look), space, theme);
                let mut stamp = Frame::soft(size);
                stamp.push(Point::zero(), FrameItem::Group(drawing));
                let stamp = GroupItem { label: Label::new(PicoStr::intern(STAMP)), ..GroupItem::new(stamp) };
                group.frame.push(((room - size) / 2.0).to_point(), FrameItem::Group(stamp));
            }
            _ => illustrate(&mut group.frame, pictures, theme, tagged),
        }
        true
    });
}

/// The drawing at the greatest size that `space` holds.
fn fitted(drawing: &Drawing, space: Size, theme: &Theme) -> (Size, GroupItem) {
    let mm = (space.x.to_mm() / drawing.size.width).min(space.y.to_mm() / drawing.size.height);
    let grains = mm / GRAIN_MM;
    let point =
        |point: kurbo::Point| Point::new(Abs::pt((point.x * grains).round()), Abs::pt((point.y * grains).round()));
    let paint = |paint: Paint| {
        let [red, green, blue] = colour(paint, theme).rgb();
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
        let pen = mm * (0.35 / mm).powf(0.25);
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
