//! Crop marks, fold guides and the scale bar, all where a printer can reach.

use serde::Serialize;

use crate::model::Size;

/// The edge that a home printer cannot reach.
pub const MARGIN: f64 = 6.0;

/// The variables of `marks.typ.tera`.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Marks {
    pub lines: Vec<Line>,
    pub scale_bar: Option<ScaleBar>,
    pub credit: Option<Credit>,
}

/// A notice in small print, and where its last line starts.
#[derive(Debug, Clone, Serialize)]
pub struct Credit {
    pub text: String,
    pub x: f64,
    pub y: f64,
    pub length: f64,
    /// Whether it runs up the side margin, and not along the head.
    pub upright: bool,
}

/// A line to cut or fold along.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Line {
    pub from: [f64; 2],
    pub to: [f64; 2],
    /// `crop`, `fold` or `cut`.
    pub kind: &'static str,
}

/// Where the 50 mm bar starts.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct ScaleBar {
    pub x: f64,
    pub y: f64,
    /// Whether it runs down the side margin, and not along the foot.
    pub upright: bool,
}

/// How far from what it marks a mark starts and ends, where there is room.
const MARK_START: f64 = 1.0;
const MARK_END: f64 = 5.0;
/// The shortest mark. Where the margin has less room, the mark carries on along the cut.
const SHORTEST_MARK: f64 = 3.0;

/// The left, top, right and bottom of what a printer can reach.
pub(super) fn printable(sheet: Size) -> [f64; 4] {
    [MARGIN, MARGIN, sheet.width - MARGIN, sheet.height - MARGIN]
}

/// Marks around an area and inside `room`, in line with these uprights and levels.
pub(super) fn margin_marks(
    [left, top, right, bottom]: [f64; 4],
    room: [f64; 4],
    uprights: &[f64],
    levels: &[f64],
    kind: &'static str,
) -> Vec<Line> {
    // The two ends of a mark at an edge of the area, which points the way of `sign`, towards `limit`.
    let ends = |edge: f64, limit: f64, sign: f64| {
        let far = ((limit - edge) * sign).min(MARK_END);
        [MARK_START.min(far - SHORTEST_MARK), far].map(|distance| edge + distance * sign)
    };
    let across = [ends(left, room[0], -1.0), ends(right, room[2], 1.0)];
    let down = [ends(top, room[1], -1.0), ends(bottom, room[3], 1.0)];
    let inside = |at: f64, from: f64, to: f64| (from - 1e-6..=to + 1e-6).contains(&at);
    let uprights = uprights.iter().filter(|&&x| inside(x, room[0], room[2]));
    let levels = levels.iter().filter(|&&y| inside(y, room[1], room[3]));
    let uprights = uprights.flat_map(|&x| down.map(|[near, far]| Line { from: [x, near], to: [x, far], kind }));
    let levels = levels.flat_map(|&y| across.map(|[near, far]| Line { from: [near, y], to: [far, y], kind }));
    uprights.chain(levels).collect()
}
