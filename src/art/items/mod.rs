//! The plain items of a loot list. An item's colour goes to its cloth, leather or jewel.

pub mod arms;
pub mod attire;
pub mod belongings;
pub mod camp;
pub mod finery;

use kurbo::{BezPath, Point};

use super::Paint;
use super::curve::*;
use super::flora::leaf::fruit;
use super::paint::*;
use super::pen::{FINE, LINE, Pen};

/// The natural colours of cloth and leather, and of jewels.
const DYES: &str = "crimson indigo jade rust purple teal olive";
const JEWELS: &str = "crimson blue jade violet amber teal";

/// Gold or silver, as the name says or else by chance.
fn metal(pen: &mut Pen) -> Paint {
    pen.variety(&[("gold golden brass", BRASS), ("silver iron steel", STEEL)], [BRASS, BRASS, STEEL])
}

/// Draws a long thing, which is drawn upright about the origin, lying across the page.
fn aslant(pen: &mut Pen, draw: impl FnOnce(&mut Pen)) {
    let frame = place(Point::ZERO, pen.range(52.0, 64.0), 1.0);
    pen.at(frame, draw);
}

/// A round stone in a metal setting.
fn jewel(pen: &mut Pen, at: impl Into<Point>, radius: f64, paint: Paint, setting: Paint) {
    let at = at.into();
    pen.part(&circle(at, radius * 1.35), setting, LINE);
    fruit(pen, at, radius, paint);
}

/// An upright wooden shaft between two heights.
fn shaft(pen: &mut Pen, top: f64, foot: f64, girth: f64) {
    pen.solid(&Spine::new([(0.0, top), (0.0, foot)]).limb(&[girth, girth]), BARK.pale(0.15));
}

/// A wrapping round an upright shaft between two heights.
fn grip(pen: &mut Pen, top: f64, foot: f64, girth: f64, paint: Paint) {
    pen.part(&polygon([(-girth, top), (girth, top), (girth, foot), (-girth, foot)]), paint, 0.8);
    let turns = spread(((foot - top) / 2.6) as usize, top, foot - 1.6).map(|y| lines([(-girth, y + 1.6), (girth, y)]));
    pen.line(&join(turns), FINE);
}

/// Rivets or stitches, evenly along a line.
fn studs(line: &BezPath, count: usize) -> BezPath {
    let line = Spine::along(line.clone());
    dots(spread(count, 0.02, 0.98).map(|t| line.at(t)))
}
