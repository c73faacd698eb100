//! Printers' foliage: frames for initials, headpieces and tailpieces.

use kurbo::{Affine, Point};

use crate::art::Paint;
use crate::art::curve::*;
use crate::art::flora::flowers::blossom;
use crate::art::flora::leaf::*;
use crate::art::paint::*;
use crate::art::pen::*;

/// The leaves and flowers of one ornament.
#[derive(Debug, Clone, Copy)]
pub struct Plant {
    pub leaf: Leaf,
    pub bloom: Paint,
    petals: (usize, usize),
}

impl Plant {
    pub fn new(pen: &mut Pen) -> Self {
        let (bloom, paint) = (pen.tint("red rose blue violet amber crimson"), foliage(pen));
        let (profile, edge) =
            pen.pick([(OVATE, Edge::Plain), (SPOON, Edge::Lobed), (OVATE, Edge::Toothed), (LANCE, Edge::Plain)]);
        Self {
            leaf: Leaf { profile, breadth: 0.26, edge, paint },
            bloom,
            petals: (pen.count(0, 3), pen.pick([5, 5, 6])),
        }
    }

    pub fn flower(self, pen: &mut Pen, at: impl Into<Point>, radius: f64) {
        pen.at(place(at, 0.0, radius), |pen| blossom(pen, self.petals.0, self.petals.1, self.bloom));
    }

    pub fn berries(self, pen: &mut Pen, at: Point, radius: f64) {
        for turn in [0.0, 120.0, 240.0] {
            fruit(pen, at + toward(turn) * radius * 1.1, radius, self.bloom);
        }
    }

    /// A leaf that leaves a stem on one side and curls back from it.
    fn leaf(self, pen: &mut Pen, stem: &Spine, t: f64, side: f64, length: f64) {
        self.leaf.draw(pen, &Spine::grow(stem.at(t), stem.heading(t) + side * 32.0, length, side * 45.0));
    }

    /// A shoot that winds inward to a flower or some berries. A negative radius winds it anticlockwise.
    fn scroll(self, pen: &mut Pen, from: Point, degrees: f64, radius: f64, flowering: bool) {
        let (shoot, size) = (Spine::along(coil(from, degrees, radius, 1.2)), radius.abs());
        for t in [0.3, 0.52] {
            self.leaf(pen, &shoot, t, -radius.signum(), size * 0.85);
        }
        pen.cord(&shoot.path, self.leaf.paint, 0.9);
        let centre = from + toward(degrees + 90.0) * radius;
        if flowering { self.flower(pen, centre, size * 0.55) } else { self.berries(pen, centre, size * 0.2) }
    }
}

pub fn initial(pen: &mut Pen) {
    let plant = Plant::new(pen);
    let square = |half: f64| polygon([(-half, -half), (half, -half), (half, half), (-half, half)]);
    pen.part(&square(40.0), PAPER, 1.0);
    pen.part(&square(38.0), plant.bloom.pale(0.78), FINE);
    pen.stipple(&square(38.0), 220);
    let quarters = [90.0, 180.0, 270.0].map(|turn| place(Point::ZERO, turn, 1.0));
    pen.repeated(&quarters, |pen| {
        let vine = Spine::new([(-30.0, -30.0), (-15.0, -34.0), (0.0, -30.5), (14.0, -27.5), (30.0, -30.0)]);
        pen.cord(&vine.path, plant.leaf.paint, 0.8);
        for (t, degrees) in [(0.12, 112.0), (0.34, 84.0), (0.6, 66.0)] {
            plant.leaf.draw(pen, &Spine::grow(vine.at(t), degrees, 14.5, 10.0));
        }
        fruit(pen, Point::new(1.0, -27.0), 1.9, plant.bloom);
    });
    pen.repeated(&quarters, |pen| plant.flower(pen, (-30.0, -30.0), 7.5));
    let panel = path("M-18-24H18Q18-18 24-18V18Q18 18 18 24H-18Q-18 18-24 18V-18Q-18-18-18-24Z");
    pen.part(&panel, PAPER, LINE);
}

pub fn headpiece(pen: &mut Pen) {
    let plant = Plant::new(pen);
    pen.repeated(&[Affine::FLIP_X], |pen| {
        // The stem is a wave that dies away, with a scroll in each of its hollows.
        let sizes = [15.0, 13.0, 11.0, 8.5];
        let crests = [28.0, 60.0, 89.0, 114.0].into_iter().zip(sizes).zip(sides());
        let crests: Vec<(Point, f64)> =
            crests.map(|((x, size), side)| (Point::new(x, -side * size), side * size)).collect();
        let through = [Point::new(4.0, 2.0)]
            .into_iter()
            .chain(crests.iter().map(|crest| crest.0))
            .chain([Point::new(134.0, 0.0)]);
        let stem = Spine::new(through);
        for (t, side) in [(0.1, 1.0), (0.33, -1.0), (0.58, 1.0), (0.8, -1.0)] {
            plant.leaf(pen, &stem, t, side, 19.0 - t * 8.0);
        }
        for (index, &(crest, radius)) in crests.iter().enumerate() {
            plant.scroll(pen, crest, 90.0, radius * 0.92, index % 2 == 0);
        }
        pen.part(&stem.limb(&[1.4, 1.1, 0.6]), plant.leaf.paint, LINE);
        plant.leaf.draw(pen, &Spine::grow(stem.at(0.99), 110.0, 17.0, -35.0));
        for degrees in [28.0, 152.0] {
            plant.leaf.draw(pen, &Spine::grow(Point::ZERO, degrees, 22.0, 0.0));
        }
    });
    plant.flower(pen, Point::ZERO, 12.5);
}

pub fn tailpiece(pen: &mut Pen) {
    let plant = Plant::new(pen);
    pen.cord(&path("M0 0V30"), plant.leaf.paint, 0.9);
    plant.leaf.draw(pen, &Spine::grow((0.0, 32.0), 180.0, 18.0, 0.0));
    pen.repeated(&[Affine::FLIP_X], |pen| {
        let arm = Spine::new([(0.0, 4.0), (16.0, -2.0), (34.0, -9.0)]);
        plant.leaf.draw(pen, &Spine::grow(arm.at(1.0), 80.0, 30.0, 5.0));
        plant.leaf(pen, &arm, 0.4, -1.0, 16.0);
        pen.cord(&arm.path, plant.leaf.paint, 0.9);
        plant.scroll(pen, arm.at(1.0), 85.0, 11.0, true);
        pen.cord(&path("M0 6Q4 13 14 13"), plant.leaf.paint, 0.9);
        plant.scroll(pen, Point::new(14.0, 13.0), 95.0, 7.0, false);
    });
    plant.berries(pen, Point::new(0.0, 32.0), 2.2);
    plant.flower(pen, Point::ZERO, 10.5);
}
