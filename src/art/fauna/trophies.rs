//! The hard parts of monsters: horns, claws, teeth and bones.

use kurbo::{BezPath, Point};

use super::anatomy::*;
use super::plot::*;
use super::tube::Tube;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::{BOLD, FINE, LINE, Pen};

pub fn horn(pen: &mut Pen) {
    let paint = pen.tint("tan ivory amber grey brown");
    let plan = match pen.count(0, 5) {
        0 => return antler(pen, paint),
        1 => return tilted(pen, -32.0, -18.0, |pen| twisted_horn(pen, paint)),
        2 => "-34 4 12, -22 -14 12, 2 -22 11, 25 -12 9.6, 30 9 8, 16 23 6.4, -1 17 4.8, -2 3 3.2, 9 -1 1.7, 16 3 .3",
        3 => "-40 18 9.5, -29 -3 9, -9 -17 7.8, 15 -19 6.2, 35 -8 4.2, 45 9 2.2, 46 22 .3",
        4 => "-42 2 11, -25 13 10.2, -3 15 8.6, 15 4 6.6, 25 -11 4.4, 36 -22 2.2, 49 -25 .3",
        _ => "-40 -4 11.5, -24 11 10.5, 0 18 9, 23 11 6.8, 37 -6 4, 38 -27 .3",
    };
    let girth = pen.range(0.9, 1.12);
    let horn = Tube::posed(pen, plan, 1.5, girth).capped(0.1);
    let (ridged, gap) = (pen.range(0.2, 0.8), pen.range(3.6, 6.0));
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
    let turns: Vec<f64> = spread(pen.count(9, 13), 0.0, 1.0).map(|t| t.powf(0.85)).collect();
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
    let sort = pen.pick([foot, talon, pincer]);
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
            pen.at(place((30.0, 1.0), 22.0, 1.0), |pen| drop(hook(pen, "0 0 3.3, 8 .5 2.9, 15 5 1.8, 18 14 .2", nail)));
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
    let hook = hook(pen, "-14 -8 11.5, 6 -13 11, 27 -6 8, 40 10 4.4, 41 32 .3", nail);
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

pub fn tooth(pen: &mut Pen) {
    let paint = pen.tint("ivory ivory yellow white");
    let sort = pen.pick([fang, fang, shark_tooth, shark_tooth, molar]);
    sort(pen, paint);
}

fn fang(pen: &mut Pen, paint: Paint) {
    let (girth, neck) = (pen.range(0.85, 1.15), pen.range(0.33, 0.43));
    tilted(pen, -10.0, 25.0, |pen| {
        let fang = Tube::posed(pen, "-46 6 3.5, -32 -4 9.5, -10 -9 12, 13 -6 9.6, 32 5 5.6, 45 23 .4", 1.5, girth);
        fang.wash(pen, paint);
        let gum = scallops(spread(4, -1.0, 1.0).map(|v| fang.at(neck, v)), -0.15);
        let butt = scallops([fang.at(0.0, 1.0), fang.at(0.0, -1.0)], 0.4);
        let root = weld([fang.along(-1.0, 0.0, neck), gum, fang.along(1.0, 0.0, neck).reverse_subpaths(), butt]);
        pen.part(&root, TAN, LINE);
        pen.stipple(&root, 50);
        fang.gloss(pen, paint.pale(0.8), neck + 0.04, 0.92);
        for v in [-0.55, -0.1, 0.3] {
            let (from, to) = (pen.range(0.03, 0.1), pen.range(0.55, 0.9));
            pen.line(&join([fang.along(v, from, neck - 0.05), fang.along(v + 0.1, neck, to)]), FINE);
        }
        if pen.odds(0.5) {
            pen.line(&scallops(fang.every(2.4, neck + 0.08, 0.97).map(|t| fang.at(t, 1.0)), -0.45), 0.45);
        }
        fang.engrave(pen, 1.2);
        fang.ink(pen);
        fang.coat(pen, 0.06, paint);
    });
}

fn shark_tooth(pen: &mut Pen, paint: Paint) {
    let (tip, width) = (Point::new(pen.range(0.0, 16.0), -42.0), pen.range(27.0, 34.0));
    let flank = |side: f64| Spine::new([Point::new(side * width, 14.0), Point::new(side * width * 0.56 + tip.x * 0.3, -8.0), tip]);
    let (left, right) = (flank(-1.0), flank(1.0));
    let saw = spread(19, 0.0, 1.0).map(|t| left.at(t)).chain(spread(19, 1.0, 0.0).skip(1).map(|t| right.at(t)));
    pen.part(&scallops(saw, 0.4), paint.pale(0.4), 0.8);
    let rail = |flank: &Spine| [0.0, 0.45, 0.97].map(|t| flank.at(t).lerp(Point::new(tip.x * t, flank.at(t).y), 0.08));
    let crown = Tube::between(rail(&left), rail(&right)).capped(0.01);
    crown.wash(pen, paint);
    crown.gloss(pen, paint, 0.3, 0.92);
    crown.engrave(pen, 1.3);
    pen.line(&join(spread(7, -0.7, 0.7).map(|v| crown.along(v, 0.1, 0.75 - (v * 9.0).sin().abs() * 0.35))), FINE);
    crown.coat(pen, 0.06, paint);
    pen.at(stretch(width / 30.0, 1.0), |pen| {
        shell(pen, &paired("0 -3!, 14 6, 30 12!, 0 14"), paint.dark(0.45));
        let root = paired("0 4, 15 9.5, 31 13, 34 26, 26 31, 13 23, 0 20");
        pen.solid(&root, TAN);
        pen.stipple(&root, 60);
    });
}

fn molar(pen: &mut Pen, paint: Paint) {
    tilted(pen, -22.0, 22.0, |pen| {
        for plan in ["1 -4 8, 2 12 6, 0 28 1", "-15 -6 10, -20 10 8, -20 24 5, -13 36 .8", "15 -6 10, 20 9 8, 22 23 5, 17 35 .8"] {
            let root = Tube::posed(pen, plan, 1.5, 1.0);
            root.draw(pen, TAN.pale(0.25));
            pen.line(&root.along(-0.2, 0.2, 0.85), FINE);
        }
        let crown = blob(shaken(pen, "-26 -4, -30 -17, -23 -32, -13 -25, -2 -38, 10 -26, 21 -33, 30 -18, 26 -4, 13 0, 0 -3, -13 0", 1.6));
        pen.solid(&crown, paint);
        let folds = "-13 -25, -11 -17, -13 -9; 10 -26, 9 -18, 12 -9; -2 -33, 0 -22, -1 -14; -26 -8, -13 -4, 0 -7, 13 -4, 26 -8";
        pen.line(&trace(folds), 0.45);
        coat(pen, &crown, paint);
    });
}

pub fn bone(pen: &mut Pen) {
    let paint = pen.tint("ivory ivory white tan");
    let sort = pen.pick([thigh_bone, skull, jawbone]);
    sort(pen, paint);
}

/// Draws weathered bone: shaded, pitted and cracked.
fn weathered(pen: &mut Pen, outline: &BezPath, paint: Paint) {
    pen.solid(outline, paint);
    pen.stipple(outline, 60);
    coat(pen, outline, paint);
}

fn thigh_bone(pen: &mut Pen, paint: Paint) {
    let plan = "-41 -6, -46 -10, -45 -18, -37 -19, -33 -12, -24 -6, 0 -5.5, 26 -6, 38 -12, 47 -12, 50 -5, 46 0,
        50 6, 46 13, 37 11, 25 5, 0 3.5, -22 5, -30 8, -35 8, -43 11, -49 6, -47 -1";
    let stout = pen.range(0.85, 1.2);
    tilted(pen, -30.0, -12.0, |pen| {
        pen.at(stretch(1.0, stout), |pen| {
            let bone = blob(shaken(pen, plan, 0.7));
            weathered(pen, &bone, paint);
            Tube::railed("-28 -7, 0 -5.5, 30 -7.5", "-28 7, 0 3.5, 30 7").engrave(pen, 1.3);
            pen.line(&trace("-45 -9, -39 -10.5, -35 -15; -41 -6, -38 0, -31 5; 46 0, 40 -1, 35 1; 38 -10, 37 -6, 41 -3; 37 9, 37 5, 41 2"), LINE);
            pen.line(&trace("-30 -4, -18 -2, 4 -2.5; 10 -3, 24 -3, 33 -5; 16 0, 26 1, 33 4; -6 -5.5, -4 -3!, -6 -1!, -3 1"), FINE);
        });
    });
}

/// A row of teeth along a jaw, which point down if `reach` is positive. The second is the fang.
fn teeth(pen: &mut Pen, gum: &str, reach: f64) {
    let (gum, fang) = (Spine::new(points(gum)), pen.range(1.8, 2.6));
    let row = spread(pen.count(7, 10), 0.0, 1.0).enumerate().map(|(i, t)| {
        let (size, at) = (if i == 1 { fang } else { pen.range(0.7, 1.05) }, gum.at(t));
        let side = 2.1 + size * 0.4;
        let tip = at + (size * 1.2, reach * size);
        weld([bow(at - (side, 0.0), tip, -0.1 * reach.signum()), bow(tip, at + (side, 0.0), -0.05 * reach.signum())])
    });
    let row = join(row);
    pen.part(&row, IVORY.pale(0.6), 0.7);
}

fn skull(pen: &mut Pen, paint: Paint) {
    pen.ground((4.0, 20.0), 42.0);
    teeth(pen, "-43 7, -20 9, 4 9", 7.0);
    let plan = "-47 7, -46 0, -42 -6, -36 -9, -20 -13, -6 -22, 12 -25, 30 -22, 44 -18!, 42 -6, 43 6, 37 11, 30 10, 24 15, 16 11, 4 11, -20 11, -38 9";
    let skull = blob(shaken(pen, plan, 0.9));
    weathered(pen, &skull, paint);
    let orbit = blob(shaken(pen, "-11 -4, -6 -13, 4 -15, 7 -8, 1 -1", 0.8));
    let hollows = join([orbit, shape("-43 1, -40.5 -3.5, -34 -6, -35.5 -1.5, -39 1.5"), oval((-17.0, 1.0), 1.5, 1.0), oval((33.0, 4.0), 2.2, 2.0)]);
    pen.part(&hollows, INK, LINE);
    let temple = shape("11 -13, 22 -15, 32 -8, 27 -1, 12 2");
    pen.wash(&temple, paint.dark(0.3));
    pen.hatch(&temple, 30.0, 1.1);
    pen.part(&trace("-10 0, 2 1.5, 9 -3!, 12 1, 22 -2, 31 -3!, 30 1, 20 3.5, 6 7.5, -8 6"), paint, 0.8);
    let sutures = "M-35-6-24-8-13-13M-24-8-22-3-25 0-23 4-25 9M14-25 16-22 13-20 16-18 14-15M6-18Q24-23 40-16";
    pen.line(&path(sutures), FINE);
    profile(pen, (14.0, -23.0), (12.0, 11.0));
}

fn jawbone(pen: &mut Pen, paint: Paint) {
    pen.ground((0.0, 22.0), 42.0);
    teeth(pen, "-44 2, -16 6, 14 4", -8.5);
    let plan = "-48 2, -40 0, -18 4, 6 3, 18 -2, 25 -19, 34 -27, 36 -18, 37 -9, 46 -9, 47 -3, 42 3, 47 12!, 33 15, 10 20, -16 18, -37 13";
    let jaw = blob(shaken(pen, plan, 1.0));
    weathered(pen, &jaw, paint);
    let hollow = shape("18 7, 25 -3, 30 -16, 33 -4, 37 5, 28 9");
    pen.wash(&hollow, paint.dark(0.22));
    pen.hatch(&hollow, 30.0, 1.2);
    pen.wash(&join([oval((-30.0, 8.0), 1.6, 1.1), oval((-21.0, 10.0), 1.0, 0.8)]), INK);
    pen.line(&trace("-38 4, -16 7.5, 8 6.5, 20 1; -12 13, 6 14, 22 12; -3 4, -1 8!, -4 11!, -2 14"), FINE);
}
