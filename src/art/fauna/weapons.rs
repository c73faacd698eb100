//! What monsters fight with: horns and claws.

use kurbo::Point;

use super::anatomy::*;
use super::plot::*;
use super::tube::Tube;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::{BOLD, FINE, LINE, Pen};

pub fn horn(pen: &mut Pen) {
    let paint = pen.tint("tan ivory amber grey brown");
    let plan = match pen.variety(&[("antler", 0), ("unicorn narwhal", 1), ("tusk", 5)], [2, 3, 4, 5]) {
        0 => return antler(pen, paint),
        1 => return tilted(pen, -32.0, -18.0, |pen| twisted_horn(pen, paint)),
        2 => "-34 4 12, -22 -14 12, 2 -22 11, 25 -12 9.6, 30 9 8, 16 23 6.4, -1 17 4.8, -2 3 3.2, 9 -1 1.7, 16 3 .3",
        3 => "-40 18 9.5, -29 -3 9, -9 -17 7.8, 15 -19 6.2, 35 -8 4.2, 45 9 2.2, 46 22 .3",
        4 => "-42 2 11, -25 13 10.2, -3 15 8.6, 15 4 6.6, 25 -11 4.4, 36 -22 2.2, 49 -25 .3",
        _ => "-40 -4 11.5, -24 11 10.5, 0 18 9, 23 11 6.8, 37 -6 4, 38 -27 .3",
    };
    let girth = pen.range(0.9, 1.12);
    let horn = Tube::posed(pen, plan, 1.5, girth).capped(0.1);
    let (ridged, gap) = (if pen.called("tusk") { 0.1 } else { pen.range(0.4, 0.8) }, pen.range(3.6, 6.0));
    let ridges: Vec<f64> = horn.every(gap, 0.0, ridged).collect();
    let side = |v: f64| ridges.iter().map(|&t| horn.at(t, v)).collect::<Vec<_>>();
    let tip = weld([horn.along(-1.0, ridged, 1.0), horn.along(1.0, ridged, 1.0).reverse_subpaths()]);
    let outline = weld([scallops(side(-1.0), -0.08), tip, scallops(side(1.0).into_iter().rev(), -0.08)]);
    pen.wash(&outline, paint.dark(0.17));
    horn.wash(pen, paint);
    for (from, depth) in [(0.66, 0.22), (0.74, 0.4), (0.84, 0.58)] {
        pen.wash(&horn.strip(from, 1.0, |_| (-1.0, 1.0)), paint.dark(depth));
    }
    horn.gloss(pen, paint, 0.05, 0.3);
    horn.gloss(pen, paint, ridged + 0.02, 0.95);
    pen.line(&horn.rings(ridges.iter().copied(), 0.16), LINE);
    pen.line(&join([-0.5, 0.1, 0.55].map(|v| horn.along(v, 0.1 + v * 0.1, 0.9 + v * 0.1))), FINE);
    horn.engrave(pen, 1.15);
    pen.line(&outline, BOLD);
    horn.coat(pen, 0.06, paint);
    socket(pen, &horn);
}

/// The hollow end of a horn or a severed limb.
fn socket(pen: &mut Pen, tube: &Tube) {
    let radius = tube.radius(0.0);
    pen.at(place(tube.at(0.0, 0.0), bearing(tube.at(0.0, -1.0) - tube.at(0.0, 0.0)), 1.0), |pen| {
        pen.part(&oval(Point::ZERO, radius * 0.42, radius), IVORY, BOLD);
        let hollow = oval(Point::ZERO, radius * 0.27, radius * 0.78);
        pen.part(&hollow, HORN, LINE);
        pen.hatch(&hollow, 40.0, 1.1);
    });
}

fn twisted_horn(pen: &mut Pen, paint: Paint) {
    let girth = pen.range(0.9, 1.25);
    let horn = Tube::posed(pen, "-50 0 8, -20 0 6.2, 15 0 3.8, 54 0 .3", 1.0, girth).capped(0.1);
    let turns: Vec<f64> = spread(pen.count(9, 13), 0.0, 1.0).map(|t| libm::pow(t, 0.85)).collect();
    let twist = |t: f64| (t + 0.08 * (1.0 - t)).min(1.0);
    let upper = scallops(turns.iter().map(|&t| horn.at(twist(t), -1.0)), 0.12);
    let lower = scallops(turns.iter().rev().map(|&t| horn.at(t, 1.0)), 0.12);
    let outline = weld([lines([horn.at(0.0, -1.0)]), upper, lower]);
    pen.wash(&outline, paint.dark(0.17));
    horn.wash(pen, paint);
    horn.gloss(pen, paint, 0.05, 0.9);
    let groove = |t: f64| bow(horn.at(t, 1.0), horn.at(twist(t), -1.0), -0.12);
    pen.line(&join(turns.iter().map(|&t| groove(t))), 0.8);
    pen.line(&join(turns.iter().flat_map(|&t| [groove(t + 0.012), groove(t + 0.026)])), FINE);
    horn.engrave(pen, 1.3);
    pen.line(&outline, BOLD);
    horn.coat(pen, 0.06, paint);
    socket(pen, &horn);
}

fn antler(pen: &mut Pen, paint: Paint) {
    let beam = Tube::posed(pen, "-44 17 5, -28 19 4.3, -4 20 4, 20 12 3.6, 37 -4 2.6, 43 -26 .3", 1.5, 1.0);
    beam.draw(pen, paint);
    pen.line(&join([-0.35, 0.15].map(|v| beam.along(v, 0.03, 0.75 + v * 0.3))), FINE);
    for t in spread(pen.count(3, 5), 0.12, 0.72) {
        let (length, lean) = (pen.range(22.0, 34.0), beam.heading(t) - pen.range(52.0, 66.0));
        let spine = Spine::grow(beam.at(t, -0.55), lean, length, -48.0);
        let knots = [(0.0, 3.6), (0.2, 2.5), (0.6, 1.9), (1.0, 0.3)];
        let tine = Tube::around(&knots.map(|(t, radius)| (spine.at(t), radius)));
        pen.wash(&tine.sleeve(), paint);
        pen.wash(&tine.strip(0.6, 1.0, |_| (-1.0, 1.0)), paint.pale(0.5));
        tine.engrave(pen, 1.3);
        pen.line(&tine.along(-0.1, 0.0, 0.55), FINE);
        pen.line(&weld([tine.along(-1.0, 0.0, 1.0), tine.along(1.0, 0.12, 1.0).reverse_subpaths()]), 0.8);
    }
    beam.coat(pen, 0.06, paint);
    let burr = pen.ring(beam.at(0.0, 0.0), (3.0, 6.8), 11, 0.08);
    pen.part(&frill(&burr, 0.4), paint.dark(0.25), 0.8);
    pen.part(&oval(beam.at(0.0, 0.0) - (0.8, 0.0), 1.7, 4.2), IVORY, LINE);
}

pub fn claw(pen: &mut Pen) {
    let paint = pen.tint("olive amber rust jade grey");
    let sort = pen.variety(&[("foot feet paw hand", foot as fn(&mut Pen, Paint)), ("pincer crab", pincer)], [talon]);
    tilted(pen, -14.0, 12.0, |pen| sort(pen, paint));
}

/// A scaled toe or shank, with plates along its upper side.
fn plated(pen: &mut Pen, limb: &Tube, paint: Paint, gap: f64) {
    limb.wash(pen, paint);
    let plates = limb.every(gap, 0.06, 0.94).map(|t| limb.across(t, -1.0, 0.1, 0.2));
    pen.line(&join(plates), LINE);
    pen.line(&limb.scales(limb.every(gap * 0.6, 0.04, 0.94), 2, (0.1, 1.0)), FINE);
    pen.line(&limb.sleeve(), BOLD);
}

fn hook(pen: &mut Pen, plan: &str, paint: Paint) -> Tube {
    let hook = Tube::posed(pen, plan, 0.6, 1.0);
    hook.wash(pen, paint);
    hook.gloss(pen, paint, 0.1, 0.7);
    hook.engrave(pen, 1.2);
    pen.line(&hook.outline(), BOLD);
    hook
}

fn foot(pen: &mut Pen, paint: Paint) {
    let (nail, splay) = (pen.pick([HORN, IVORY]), pen.range(26.0, 36.0));
    for (turn, size, flip) in [(128.0, 0.62, -1.0), (-splay - 6.0, 0.9, 1.0), (-6.0, 1.05, 1.0), (splay, 0.85, 1.0)] {
        pen.at(place((-4.0, 0.0), turn, size) * stretch(1.0, flip), |pen| {
            pen.at(place((30.0, 1.0), 22.0, 1.0), |pen| {
                hook(pen, "0 0 3.3, 8 .5 2.9, 15 5 1.8, 18 14 .2", nail);
            });
            plated(pen, &Tube::new("0 0 5, 8 -2 4, 15 -2 4.9, 22 -1.5 3.7, 30 1 4.3"), paint, 4.0);
        });
    }
    let shank = Tube::new("-38 -13 7, -27 -9 5.8, -14 -4 5.8, -1 0 7.4").capped(0.2);
    plated(pen, &shank, paint, 4.5);
    shank.coat(pen, 0.06, paint);
    socket(pen, &shank);
}

fn talon(pen: &mut Pen, paint: Paint) {
    let nail = pen.pick([paint.dark(0.35), paint.pale(0.7)]);
    let hook = hook(pen, "-14 -8 11.5, 6 -13 11, 27 -6 8, 37 11 4.6, 29 32 .3", nail);
    pen.line(&hook.along(0.1, 0.1, 0.85), LINE);
    pen.line(&hook.rings(spread(4, 0.1, 0.22), 0.14), FINE);
    hook.coat(pen, 0.06, nail);
    let toe = Tube::posed(pen, "-48 10 10, -37 4 10, -25 -1 13, -12 -8 13", 1.0, 1.0).capped(0.2);
    plated(pen, &toe, paint, 5.5);
    toe.engrave(pen, 1.4);
    socket(pen, &toe);
}

fn pincer(pen: &mut Pen, paint: Paint) {
    let teeth = |pen: &mut Pen, finger: &Tube, side: f64, from: f64| {
        let row = spread(8, from, 0.92).map(|t| finger.at(t, side));
        pen.part(&scallops(row, -0.55 * side), IVORY, LINE);
    };
    let wrist = Tube::new("-52 15 6, -42 12 8.5, -28 6 7");
    wrist.draw(pen, paint.dark(0.1));
    socket(pen, &wrist);
    let gape = pen.range(-14.0, 4.0);
    pen.at(place((4.0, -9.0), gape, 1.0), |pen| {
        let thumb = "0 0 6, 14 -6 5.6, 30 -5 4, 43 4 .4";
        teeth(pen, &Tube::new(thumb), 1.0, 0.25);
        hook(pen, thumb, paint.dark(0.25));
    });
    let hand = Tube::railed("-31 0, -20 -12, 3 -15, 12 3, 30 8, 49 2", "-29 11, -18 18, 2 20, 16 19, 34 15, 49.5 3");
    teeth(pen, &hand, -1.0, 0.6);
    hand.draw(pen, paint);
    hand.gloss(pen, paint, 0.06, 0.42);
    let palm = hand.strip(0.03, 0.55, |_| (-0.9, 0.9));
    let knobs = pen.scatter(&palm, 18, 1.8).into_iter().map(|at| scallops([at + (1.0, -0.7), at - (1.0, -0.7)], 0.7));
    pen.part(&join(knobs), paint.pale(0.6), 0.45);
    hand.coat(pen, 0.06, paint);
}
