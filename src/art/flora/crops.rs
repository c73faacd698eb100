//! Tubers and heads of greens, and leaves and thorns that have been picked.

use kurbo::{BezPath, Point};

use super::leaf::*;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;

pub fn tuber(pen: &mut Pen) {
    let paint = pen.tint("tan brown rust purple");
    pen.ground((0.0, 2.0), 50.0);
    if pen.called("ginger") {
        let knobs = [
            ((-22.0, -14.0), -32.0, 26.0),
            ((-2.0, -16.0), 4.0, 34.0),
            ((0.0, -34.0), 52.0, 19.0),
            ((20.0, -12.0), 38.0, 25.0),
        ];
        let knobs = knobs.map(|(from, degrees, length)| Spine::grow(from, degrees + pen.jitter(10.0), length, 10.0));
        let main = Spine::new([(-40.0, -7.0), (-6.0, -13.0), (38.0, -7.0)]);
        for (knob, girth) in knobs.iter().map(|knob| (knob, 7.0)).chain([(&main, 10.0)]) {
            let widths = [0.8, 1.0, 0.85, 1.05, 0.7].map(|share| share * girth);
            pen.body(&knob.limb(&widths), paint);
            pen.line(&knob.rings(&widths, spread((knob.length() / 7.0) as usize, 0.25, 0.9), 0.18), FINE);
        }
        pen.part(&oval((39.0, -7.0), 3.6, 7.0), BRASS.pale(0.5), LINE);
        return;
    }
    let green = foliage(pen);
    let (leaf, shoot) = (Leaf::any(pen, green), Spine::grow((-6.0, -38.0), 8.0, 20.0, 20.0));
    stem(pen, &shoot, 1.2, green);
    for (t, turn) in [(0.55, -65.0), (0.7, 60.0), (1.0, 0.0)] {
        leaf.sprout(pen, shoot.at(t), shoot.heading(t) + turn, 17.0);
    }
    for (x, y, wide, tall) in [(-10.0, -22.0, 32.0, 21.0), (26.0, -10.0, 20.0, 13.0), (-30.0, -4.0, 13.0, 9.0)] {
        let potato = place((x, y), pen.jitter(18.0), 1.0) * pen.lump(Point::ZERO, (wide, tall), 0.1);
        pen.body(&potato, paint);
        pen.stipple(&potato, wide as usize);
        let eyes = pen.scatter(&potato, (wide / 6.0) as usize, 4.0).into_iter();
        pen.line(&join(eyes.map(|at| place(at, at.x * 3.0, 1.0) * path("M-2.5-.5Q0-2.5 2.5-.5M0 .6h.2"))), LINE);
    }
}

pub fn cabbage(pen: &mut Pen) {
    let paint = pen.tint("green jade purple");
    pen.ground((0.0, 2.0), 48.0);
    let outer =
        Leaf { profile: &[0.1, 0.6, 0.95, 1.0, 0.8, 0.0], breadth: 0.36, edge: Edge::Wavy, paint: paint.dark(0.12) };
    for degrees in [-20.0, 24.0, -50.0, 54.0] {
        let degrees = degrees + pen.jitter(5.0);
        outer.sprout(pen, (0.0, -6.0), degrees, 56.0 - degrees.abs() * 0.1);
    }
    pen.solid(&circle((0.0, -27.0), 23.0), paint.pale(0.5));
    for (side, light) in [(1.0, 0.3), (-1.0, 0.15)] {
        pen.at(stretch(side, 1.0), |pen| {
            pen.body(&path("M-6-1C-18-14-2-36 19-45C31-30 26-2-6-1Z"), paint.pale(light));
            pen.line(
                &path("M-3-2Q14-14 18-38M5-9Q0-18 2-26M11-17Q8-26 10-33M8-12Q16-13 21-20M14-23Q20-26 22-32"),
                0.45,
            );
        });
    }
}

/// Two or three leaves or petals, lying loose.
pub fn loose_leaves(pen: &mut Pen) {
    if pen.called("petal") {
        return petals(pen);
    }
    let paint = pen.tint(GREENS);
    let edge = pen.pick([Edge::Plain, Edge::Toothed, Edge::Lobed, Edge::Wavy]);
    let leaf = Leaf { profile: pen.pick([OVATE, LANCE, SPOON]), breadth: pen.range(0.17, 0.3), edge, paint };
    let plan: &[(f64, f64)] =
        pen.pick([&[(88.0, 52.0), (38.0, 74.0)][..], &[(-48.0, 46.0), (58.0, 50.0), (6.0, 62.0)]]);
    for &(degrees, length) in plan {
        let stalk =
            Spine::grow(toward(degrees).to_point() - toward(degrees) * 9.0, degrees + pen.jitter(6.0), 20.0, 4.0);
        stem(pen, &stalk, 1.4, paint.dark(0.1));
        leaf.sprout(pen, stalk.at(0.95), stalk.heading(1.0), length);
    }
}

fn petals(pen: &mut Pen) {
    let paint = pen.tint("pink rose red violet");
    let half = path(pen.pick(["M0-36C12-46 26-32 20-18Q14-6 0 0", "M0-46C18-34 20-10 0 0"]));
    for (x, y, turn, size) in
        [(-10.0, 0.0, -44.0, 1.0), (8.0, -2.0, 34.0, 1.1), (-22.0, 24.0, 84.0, 0.85), (44.0, 14.0, -100.0, 0.5)]
    {
        let (frame, light) = (place((x, y), turn + pen.jitter(10.0), size), pen.range(0.0, 0.3));
        pen.at(frame, |pen| {
            pen.body(&turned(&half), paint.pale(light));
            pen.wash(&(stretch(0.36, 0.36) * turned(&half)), paint.pale(0.65));
            pen.line(&mirrored(&path("M0-2V-26M1-3Q6-12 6-25M2-3Q11-11 12-22")), FINE);
        });
    }
}

pub fn thorn(pen: &mut Pen) {
    let (paint, green) = (pen.tint("brown rust olive crimson"), foliage(pen));
    let cane = Spine::new([(-44.0, 20.0), (-14.0, pen.jitter(6.0)), (16.0, pen.jitter(5.0)), (44.0, -20.0)]);
    let (hook, count) = (pen.range(0.0, 0.13), pen.count(6, 9));
    Leaf::any(pen, green).sprout(pen, cane.at(0.6), 150.0, 24.0);
    let mut thorns = BezPath::new();
    for (t, side) in spread(count, 0.1, 0.92).zip(sides()) {
        let tip = cane.at(t) + toward(cane.heading(t) + side * 78.0) * pen.range(18.0, 27.0);
        thorns.extend(spike(cane.at(t), tip, 9.0, hook * side));
    }
    pen.part(&thorns, paint.pale(0.45), 0.8);
    pen.shade(&thorns, 0.35);
    pen.body(&cane.limb(&[5.0, 4.4, 3.2]), paint);
    pen.part(&(place(cane.at(0.0), cane.heading(0.0), 1.0) * oval(Point::ZERO, 5.0, 2.6)), IVORY, LINE);
}
