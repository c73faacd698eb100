//! Teeth and bones.

use kurbo::{BezPath, Point};

use super::anatomy::*;
use super::plot::*;
use super::tube::Tube;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::{FINE, LINE, Pen};

pub fn tooth(pen: &mut Pen) {
    let paint = pen.tint("ivory ivory yellow white");
    let sort = pen.variety(&[("fang", fang as fn(&mut Pen, Paint)), ("tooth molar", molar)], [fang, shark_tooth]);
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
    let (tip, width) = (Point::new(pen.range(0.0, 26.0), pen.range(-50.0, -34.0)), pen.range(24.0, 36.0));
    let flank = |side: f64| {
        Spine::new([Point::new(side * width, 14.0), Point::new(side * width * 0.56 + tip.x * 0.3, -8.0), tip])
    };
    let (left, right) = (flank(-1.0), flank(1.0));
    let saw = spread(19, 0.0, 1.0).map(|t| left.at(t)).chain(spread(19, 1.0, 0.0).skip(1).map(|t| right.at(t)));
    pen.part(&scallops(saw, 0.4), paint.pale(0.4), 0.8);
    let rail = |flank: &Spine| [0.0, 0.45, 0.97].map(|t| flank.at(t).lerp(Point::new(tip.x * t, flank.at(t).y), 0.08));
    let crown = Tube::between(rail(&left), rail(&right)).capped(0.01);
    crown.wash(pen, paint);
    crown.gloss(pen, paint, 0.3, 0.92);
    crown.engrave(pen, 1.3);
    pen.line(&join(spread(7, -0.7, 0.7).map(|v| crown.along(v, 0.1, 0.75 - libm::sin(v * 9.0).abs() * 0.35))), FINE);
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
        for plan in [
            "1 -4 8, 2 12 6, 0 28 1",
            "-15 -6 10, -20 10 8, -20 24 5, -13 36 .8",
            "15 -6 10, 20 9 8, 22 23 5, 17 35 .8",
        ] {
            let root = Tube::posed(pen, plan, 1.5, 1.0);
            root.draw(pen, TAN.pale(0.25));
            pen.line(&root.along(-0.2, 0.2, 0.85), FINE);
        }
        let crown = blob(shaken(
            pen,
            "-26 -4, -30 -17, -23 -32, -13 -25, -2 -38, 10 -26, 21 -33, 30 -18, 26 -4, 13 0, 0 -3, -13 0",
            1.6,
        ));
        pen.solid(&crown, paint);
        let folds =
            "-13 -25, -11 -17, -13 -9; 10 -26, 9 -18, 12 -9; -2 -33, 0 -22, -1 -14; -26 -8, -13 -4, 0 -7, 13 -4, 26 -8";
        pen.line(&trace(folds), 0.45);
        coat(pen, &crown, paint);
    });
}

pub fn bone(pen: &mut Pen) {
    let paint = pen.tint("ivory ivory white tan");
    let sort = pen.variety(&[("skull", skull as fn(&mut Pen, Paint)), ("jaw jawbone", jawbone)], [thigh_bone]);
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
            let knuckles = "-45 -9, -39 -10.5, -35 -15; -41 -6, -38 0, -31 5; 46 0, 40 -1, 35 1;
                38 -10, 37 -6, 41 -3; 37 9, 37 5, 41 2";
            pen.line(&trace(knuckles), LINE);
            let grain = "-30 -4, -18 -2, 4 -2.5; 10 -3, 24 -3, 33 -5; 16 0, 26 1, 33 4; -6 -5.5, -4 -3!, -6 -1!, -3 1";
            pen.line(&trace(grain), FINE);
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
    pen.ground((4.0, 17.5), 42.0);
    teeth(pen, "-43 7, -20 9, 4 9", 7.0);
    let plan = "-47 7, -46 0, -42 -6, -36 -9, -20 -13, -6 -22, 12 -25, 30 -22, 44 -18!, 42 -6,
        43 6, 37 11, 30 10, 24 15, 16 11, 4 11, -20 11, -38 9";
    let skull = blob(shaken(pen, plan, 0.9));
    weathered(pen, &skull, paint);
    let orbit = blob(shaken(pen, "-11 -4, -6 -13, 4 -15, 7 -8, 1 -1", 0.8));
    let hollows = join([
        orbit,
        shape("-43 1, -40.5 -3.5, -34 -6, -35.5 -1.5, -39 1.5"),
        oval((-17.0, 1.0), 1.5, 1.0),
        oval((33.0, 4.0), 2.2, 2.0),
    ]);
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
    let plan = "-48 2, -40 0, -18 4, 6 3, 18 -2, 25 -19, 34 -27, 36 -18, 37 -9, 46 -9, 47 -3, 42 3,
        47 12!, 33 15, 10 20, -16 18, -37 13";
    let jaw = blob(shaken(pen, plan, 1.0));
    weathered(pen, &jaw, paint);
    let hollow = shape("18 7, 25 -3, 30 -16, 33 -4, 37 5, 28 9");
    pen.wash(&hollow, paint.dark(0.22));
    pen.hatch(&hollow, 30.0, 1.2);
    pen.wash(&join([oval((-30.0, 8.0), 1.6, 1.1), oval((-21.0, 10.0), 1.0, 0.8)]), INK);
    pen.line(&trace("-38 4, -16 7.5, 8 6.5, 20 1; -12 13, 6 14, 22 12; -3 4, -1 8!, -4 11!, -2 14"), FINE);
}
