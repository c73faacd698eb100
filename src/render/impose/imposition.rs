//! Which page lies where.

use super::marks::Marks;
use crate::model::{Flip, Sides, Size};

/// What goes where on each side of each sheet.
#[derive(Debug, Clone)]
pub struct Imposition {
    pub sheet: Size,
    pub sides: Vec<Side>,
    /// The edge about which the sheets turn, if they have backs.
    pub flip: Option<Flip>,
    /// What is printed around the pages of each front.
    pub marks: Marks,
    /// Whether each side is then given a quarter turn anticlockwise, to stand upright.
    pub quarter_turn: bool,
}

/// One side of a sheet.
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
    pub(super) fn new(page: usize, x: f64, y: f64) -> Self {
        Self { page, x, y, turned: false, overhang: (0.0, 0.0) }
    }

    /// Where a page must lie on the other side to be behind this one, and upright when turned over like a leaf.
    pub(super) fn behind(self, page: usize, size: Size, sheet: Size, flip: Flip) -> Self {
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

impl Imposition {
    /// The same with left and right exchanged, so that pages of this size are bound on the right.
    pub fn mirrored(mut self, page: Size) -> Self {
        let spots = self.sides.iter_mut().flat_map(|side| &mut side.spots);
        spots.for_each(|spot| spot.x = self.sheet.width - spot.x - page.width);
        self
    }

    /// Keeps only the sides that a one-sided printer is to print in this pass.
    pub fn keep(&mut self, sides: Sides) {
        self.sides.retain(|side| sides == Sides::Both || side.back != (sides == Sides::Fronts));
        if sides == Sides::BacksReversed {
            self.sides.reverse();
        }
    }
}
