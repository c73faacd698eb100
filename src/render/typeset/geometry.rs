//! Where the items of a frame lie on their page.

use kurbo::{Affine, Rect};
use typst::layout::{Frame, FrameItem, Point, Size, Transform};

/// Visits each item with the transform from its own origin to the page's, in points.
/// It goes inside a group if the visit returns true.
pub(super) fn walk<'a>(frame: &'a Frame, origin: Affine, visit: &mut impl FnMut(&'a FrameItem, Affine) -> bool) {
    for (Point { x, y }, item) in frame.items() {
        let origin = origin.pre_translate((x.to_pt(), y.to_pt()).into());
        if let FrameItem::Group(group) = item {
            let origin = origin * affine(group.transform);
            if visit(item, origin) {
                walk(&group.frame, origin, visit);
            }
        } else {
            visit(item, origin);
        }
    }
}

fn affine(Transform { sx, ky, kx, sy, tx, ty }: Transform) -> Affine {
    Affine::new([sx.get(), ky.get(), kx.get(), sy.get(), tx.to_pt(), ty.to_pt()])
}

/// The rectangle around a box of this size.
pub(super) fn bounds(size: Size, origin: Affine) -> Rect {
    origin.transform_rect_bbox(Rect::new(0.0, 0.0, size.x.to_pt(), size.y.to_pt()))
}
