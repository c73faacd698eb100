//! The woodcut manner: bold lines, and tapering cuts for dark tints and in place of fine hatching.

use kurbo::{BezPath, Line, PathEl};

use super::curve::{join, lens};
use super::pen::{FINE, LINE};
use super::region::Region;
use super::{Paint, Shape};

/// A tint that is lighter than this, from 0 for black to 1 for white, is left as bare paper to save toner.
const BARE: f64 = 0.56;
/// The bearing of the cuts that stand for a tint, and the gap between them. Shadows are cut the same way.
const TONE_BEARING: f64 = 48.0;
const TONE_GAP: f64 = 2.3;
/// How much wider apart the cuts are than an engraver's lines.
pub const COARSER: f64 = 1.7;
/// A smaller shape than this has no room for cuts.
const LEAST_AREA: f64 = 130.0;

/// Strokes that swell in the middle, as a gouge leaves them.
pub fn cuts(chords: impl IntoIterator<Item = Line>, width: f64) -> Shape {
    let cuts = chords.into_iter().map(|chord| lens(chord.p1, chord.p0, width.min(chord.length() * 0.3)));
    Shape { path: join(cuts), fill: Some(Paint::Ink), stroke: None }
}

/// An engraved shape as it would be cut in wood. It keeps its tint, for a theme that prints tints.
pub fn carved(shape: Shape) -> impl Iterator<Item = Shape> {
    let stroke = shape.stroke.map(|(paint, width)| (paint, if paint == Paint::Ink { bolder(width) } else { width }));
    let tone = shape.fill.and_then(|paint| tone(&shape.path, paint));
    [Shape { stroke, ..shape }].into_iter().chain(tone)
}

fn bolder(width: f64) -> f64 {
    if width <= FINE {
        0.45
    } else if width <= LINE {
        width * 1.55
    } else {
        width + 0.85
    }
}

/// The cuts that stand for a dark tint.
fn tone(outline: &BezPath, paint: Paint) -> Option<Shape> {
    let Paint::Tint(colour) = paint else { return None };
    // The weights of the channels in brightness, from Rec. 601.
    let weighted =
        colour.rgb().into_iter().zip([0.299, 0.587, 0.114]).map(|(channel, weight)| f64::from(channel) * weight);
    let darkness = BARE - weighted.sum::<f64>() / 255.0;
    let pieces = outline.elements().iter().filter(|element| matches!(element, PathEl::MoveTo(_))).count();
    let roomy = |region: &Region| region.area() > LEAST_AREA * pieces as f64;
    let region = Some(outline).filter(|_| darkness > 0.0).map(Region::new).filter(roomy)?;
    Some(cuts(region.ruled(TONE_BEARING, TONE_GAP), 0.4 + darkness * 3.6))
}
