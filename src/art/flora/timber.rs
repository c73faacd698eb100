//! What is cut or tapped from a tree.

use kurbo::Point;

use super::leaf::*;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;
use crate::model::Mark;

pub fn bark(pen: &mut Pen) {
    let paint = pen.tint("brown rust tan");
    pen.ground((0.0, 20.0), 50.0);
    if pen.called("quill") {
        for (y, turn) in [(-9.0, -20.0), (2.0, -14.0), (12.0, -7.0)] {
            let frame = place((pen.jitter(4.0), y), turn, 1.0);
            pen.at(frame, |pen| {
                pen.body(&path("M-40-6H40Q45 0 40 6H-40Z"), paint);
                pen.line(&path("M-38-1H42"), 0.45);
                pen.part(&oval((-40.0, 0.0), 4.5, 6.0), paint.pale(0.4), 0.8);
                pen.line(&(place((-40.0, 0.0), 0.0, 1.0) * stretch(0.7, 1.0) * coil((-5.0, 0.0), 0.0, 5.0, 1.7)), LINE);
            });
        }
        return pen.cord(&path("M0-16Q7 0 3 18M4-17Q11 0 7 17"), IVORY, 1.3);
    }
    for (x, y, turn, size) in [(-2.0, -8.0, -20.0, 1.0), (16.0, 13.0, 5.0, 0.58)] {
        let frame = place((x, y), turn + pen.jitter(5.0), size);
        pen.at(frame, |pen| {
            let slab = path("M-42-14-30-17-4-15 20-18 38-15 34-10 44-6 37-2 42 4 35 7 39 13 12 16-14 14-38 16-34 9-44 4-37-1-45-7-37-9Z");
            pen.part(&(place((1.5, 4.0), 0.0, 1.0) * &slab), TAN.pale(0.3), BOLD);
            pen.body(&slab, paint);
            let mut furrows = kurbo::BezPath::new();
            for y in spread(5, -11.0, 11.0) {
                let gap = pen.jitter(18.0);
                for (from, to) in [(-35.0, gap - 2.0), (gap + 2.0, 34.0)] {
                    furrows.extend(lens((from, y + pen.jitter(2.0)), (to, y + pen.jitter(2.0)), 2.2));
                }
            }
            pen.part(&furrows, paint.dark(0.55), FINE);
        });
    }
}

pub fn log(pen: &mut Pen) {
    let (paint, green) = (pen.tint("brown rust tan"), foliage(pen));
    pen.ground((0.0, 14.0), 52.0);
    let stack: &[(f64, f64, f64)] =
        pen.pick([&[(-24.0, -2.0, 21.0)][..], &[(-31.0, 4.0, 12.5), (-8.0, 7.0, 12.5), (-18.0, -16.0, 12.0)]]);
    let (leaf, twig) = (Leaf::any(pen, green), Spine::grow((8.0, -26.0), 10.0, 20.0, 25.0));
    stem(pen, &twig, 2.0, paint);
    for turn in [-55.0, 45.0] {
        leaf.sprout(pen, twig.at(1.0), twig.heading(1.0) + turn, 17.0);
    }
    for &(x, y, radius) in stack {
        pen.at(place((x, y), -15.0, 1.0), |pen| billet(pen, radius, paint));
    }
}

/// A length of trunk whose sawn end is at the origin.
fn billet(pen: &mut Pen, radius: f64, paint: Paint) {
    let side = stretch(56.0, radius) * path("M0-1H1C1.25-.9 1.25 .9 1 1H0Z");
    pen.body(&side, paint);
    pen.mark(&side, paint, Mark::Woody);
    pen.part(&oval(Point::ZERO, radius * 0.85, radius), paint.dark(0.2), BOLD);
    pen.part(&oval(Point::ZERO, radius * 0.73, radius * 0.87), paint.pale(0.7), FINE);
    pen.line(&join([0.16, 0.38, 0.62].map(|share| oval(Point::ZERO, radius * share * 0.85, radius * share))), FINE);
    pen.line(&(stretch(radius, radius) * path("M0 0 .3 .3 .35 .7")), LINE);
}

pub fn resin(pen: &mut Pen) {
    let paint = pen.tint("amber gold orange");
    pen.ground((0.0, 2.0), 48.0);
    pen.solid(&path("M-44-3-38-10-10-12 24-13 42-9 37-5 44 0 14 4-20 3-40 4Z"), BARK);
    pen.line(&path("M-38-4-22-3M-30 0 6 1M16-1 36-2"), FINE);
    let tear = blob([(0.15, -1.7), (0.55, -0.95), (1.05, -0.1), (0.7, 0.7), (-0.6, 0.72), (-1.05, 0.0), (-0.5, -0.9)]);
    for (x, y, size) in [(-4.0, -22.0, 21.0), (24.0, -11.0, 11.0), (-28.0, -9.0, 8.0)] {
        let bead = place((x, y), pen.jitter(16.0), size) * stretch(pen.range(0.9, 1.15), 1.0) * &tear;
        pen.body(&bead, paint);
        pen.wash(&oval((x + size * 0.1, y + size * 0.2), size * 0.5, size * 0.32), paint.pale(0.45));
        pen.mark(&bead, paint, Mark::Shiny);
        let bubbles = pen.scatter(&bead, (size / 5.0) as usize, 2.5).into_iter().map(|at| circle(at, 1.2));
        pen.line(&join(bubbles), FINE);
    }
}
