//! Moves typeset pages onto their sheets. The text stays text, and nothing is typeset twice.

use typst::foundations::{Content, Smart};
use typst::layout::{Abs, Frame, FrameItem, GroupItem, Point, Ratio, Sides, Size, Transform};
use typst::syntax::Span;
use typst::visualize::Geometry;
use typst_layout::Page;

use super::{Imposition, Side};
use crate::render::typeset::Pages;

/// The sheets. A spot whose page does not exist is left blank.
pub fn compose(pages: Pages, imposition: &Imposition, marks: Option<&Page>) -> Pages {
    let size = Size::new(Abs::mm(imposition.sheet.width), Abs::mm(imposition.sheet.height));
    let sheet = |(side, number): (&Side, u64)| {
        let mut frame = Frame::hard(size);
        let placed = || {
            side.spots.iter().filter_map(|spot| {
                Some((spot, pages.pages.get(spot.page)?, Point::new(Abs::mm(spot.x), Abs::mm(spot.y))))
            })
        };
        // Grounds go down first, those that hang over beneath the rest, so that none covers a neighbour.
        for trimmed in [false, true] {
            for (spot, page, at) in placed() {
                let (left, rest) = if trimmed { (0.0, 0.0) } else { spot.overhang };
                let Smart::Custom(Some(ground)) = &page.fill else { continue };
                let area = page.frame.size() + Size::new(Abs::mm(left + rest), Abs::mm(2.0 * rest));
                frame.push(
                    at - Point::new(Abs::mm(left), Abs::mm(rest)),
                    FrameItem::Shape(Geometry::Rect(area).filled(ground.clone()), Span::detached()),
                );
            }
        }
        for (spot, page, at) in placed() {
            let (at, way) =
                if spot.turned { (at + page.frame.size().to_point(), -Ratio::one()) } else { (at, Ratio::one()) };
            frame.push(
                at,
                FrameItem::Group(GroupItem {
                    transform: Transform::scale(way, way),
                    ..GroupItem::new(page.frame.clone())
                }),
            );
        }
        if let Some(marks) = marks.filter(|_| !side.back) {
            frame.push_frame(Point::zero(), marks.frame.clone());
        }
        Page {
            frame,
            bleed: Sides::default(),
            fill: Smart::Auto,
            numbering: None,
            supplement: Content::empty(),
            number,
        }
    };
    let sheets = imposition.sides.iter().zip(1..).map(sheet).collect();
    Pages { pages: sheets, ..pages }
}
