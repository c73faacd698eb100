//! Pages onto sheets. `cards` and `folds` are plain geometry, in millimetres; `compose` moves the pages.

mod cards;
mod compose;
mod folds;

use serde::Serialize;

pub use cards::*;
pub use compose::compose;
pub use folds::*;

use crate::model::{Flip, Sides, Size};

/// What goes where on each side of each sheet.
#[derive(Debug, Clone)]
pub struct Imposition {
    pub sheet: Size,
    pub sides: Vec<Side>,
    /// What is printed around the pages of each front.
    pub marks: Marks,
}

#[derive(Debug, Clone, Default)]
pub struct Side {
    pub back: bool,
    pub spots: Vec<Spot>,
}

/// Where one page lies on a side.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Spot {
    pub page: usize,
    /// The top left corner of its trim.
    pub x: f64,
    pub y: f64,
    /// Upside down.
    pub turned: bool,
    /// How far its ground is carried past the trim: to the left, and every other way.
    pub overhang: (f64, f64),
}

impl Spot {
    fn new(page: usize, x: f64, y: f64) -> Self {
        Self { page, x, y, turned: false, overhang: (0.0, 0.0) }
    }

    /// Where a page must lie on the other side to be behind this one, and upright when turned over like a leaf.
    fn behind(self, page: usize, size: Size, sheet: Size, flip: Flip) -> Self {
        match turns_sideways(sheet, flip) {
            true => Self { page, x: sheet.width - self.x - size.width, ..self },
            false => Self { page, y: sheet.height - self.y - size.height, turned: !self.turned, ..self },
        }
    }
}

/// Whether the printer turns the sheet about its upright edge.
fn turns_sideways(sheet: Size, flip: Flip) -> bool {
    (sheet.height >= sheet.width) == (flip == Flip::Long)
}

/// The variables of `marks.typ.tera`.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Marks {
    pub lines: Vec<Line>,
    pub scale_bar: Option<ScaleBar>,
}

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

/// The gap between a crop mark and what it marks, and the mark's length.
const MARK: (f64, f64) = (1.0, 4.0);

/// Marks in the margins around an area, in line with these uprights and levels.
fn margin_marks(
    [left, top, right, bottom]: [f64; 4],
    uprights: &[f64],
    levels: &[f64],
    kind: &'static str,
) -> Vec<Line> {
    let (near, far) = (MARK.0, MARK.0 + MARK.1);
    let line = |from: [f64; 2], to: [f64; 2]| Line { from, to, kind };
    let uprights = uprights
        .iter()
        .flat_map(|&x| [line([x, top - near], [x, top - far]), line([x, bottom + near], [x, bottom + far])]);
    uprights
        .chain(
            levels
                .iter()
                .flat_map(|&y| [line([left - near, y], [left - far, y]), line([right + near, y], [right + far, y])]),
        )
        .collect()
}

impl Imposition {
    /// Keeps only the sides that a one-sided printer is to print in this pass.
    pub fn keep(&mut self, sides: Sides) {
        self.sides.retain(|side| sides == Sides::Both || side.back != (sides == Sides::Fronts));
        if sides == Sides::BacksReversed {
            self.sides.reverse();
        }
    }
}
