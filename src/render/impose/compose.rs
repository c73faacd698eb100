//! Moves typeset pages onto their sheets. The text stays text, and nothing is typeset twice.

use kurbo::Affine;
use typst::foundations::{Content, Smart};
use typst::layout::{Abs, Frame, FrameItem, GroupItem, Point, Ratio, Sides, Size, Transform};
use typst::syntax::Span;
use typst::visualize::Geometry;
use typst_layout::Page;

use super::imposition::{Imposition, Side, Spot};
use crate::render::typeset::{Pages, Region};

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
            frame: if imposition.quarter_turn { quarter_turned(frame) } else { frame },
            bleed: Sides::default(),
            fill: Smart::Auto,
            numbering: None,
            supplement: Content::empty(),
            number,
        }
    };
    let sheets = imposition.sides.iter().zip(1..).map(sheet).collect();
    Pages { pages: sheets, regions: moved_regions(&pages, imposition), ..pages }
}

/// Moves a page's trim out into its bleed by so many millimetres, and leaves what is printed where it is.
pub fn widen_trim(page: &mut Page, by: f64) {
    if by > 0.0 {
        let by = Abs::mm(by);
        let mut frame = Frame::hard(page.frame.size() + Size::splat(by * 2.0));
        frame.push_frame(Point::splat(by), page.frame.clone());
        (page.frame, page.bleed) = (frame, page.bleed.map(|side| side - by));
    }
}

/// A side, turned anticlockwise.
fn quarter_turned(side: Frame) -> Frame {
    let mut frame = Frame::hard(Size::new(side.height(), side.width()));
    let (zero, one) = (Ratio::zero(), Ratio::one());
    let transform = Transform { sx: zero, ky: -one, kx: one, sy: zero, tx: Abs::zero(), ty: side.width() };
    frame.push(Point::zero(), FrameItem::Group(GroupItem { transform, ..GroupItem::new(side) }));
    frame
}

/// Each region of the pages, on each sheet that its page is on.
fn moved_regions(pages: &Pages, imposition: &Imposition) -> Vec<Region> {
    let mut by_page: Vec<Vec<&Region>> = vec![Vec::new(); pages.pages.len()];
    pages.regions.iter().for_each(|region| by_page[region.page].push(region));
    let turn = if imposition.quarter_turn { Affine::new([0.0, -1.0, 1.0, 0.0, 0.0, 1.0]) } else { Affine::IDENTITY };
    let to_fractions = turn * Affine::scale_non_uniform(1.0 / imposition.sheet.width, 1.0 / imposition.sheet.height);
    let moved = |spot: &Spot, region: &Region, side: usize| {
        let size = pages.pages[spot.page].frame.size();
        let placed = Affine::new([size.x.to_mm(), 0.0, 0.0, size.y.to_mm(), spot.x, spot.y]);
        let upended = if spot.turned { Affine::new([-1.0, 0.0, 0.0, -1.0, 1.0, 1.0]) } else { Affine::IDENTITY };
        Region::new(region.address.clone(), side, (to_fractions * placed * upended).transform_rect_bbox(region.area()))
    };
    let mut regions = Vec::new();
    for (index, side) in imposition.sides.iter().enumerate() {
        for spot in &side.spots {
            regions.extend(by_page.get(spot.page).into_iter().flatten().map(|region| moved(spot, region, index)));
        }
    }
    regions
}
