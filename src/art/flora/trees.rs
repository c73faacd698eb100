//! Woody things: whole trees and cut boughs.

use super::flowers::blossom;
use super::leaf::*;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;
use crate::model::Mark;
use kurbo::{BezPath, Point};

/// Draws a cut bough lying across the page, pointing left or right, and lets `dress` hang things on it.
fn bough(pen: &mut Pen, girth: f64, dress: impl FnOnce(&mut Pen, &Spine)) {
    let (way, rise) = (pen.pick([-1.0, 1.0]), pen.range(6.0, 26.0));
    let spine = Spine::new(spread(4, 0.0, 1.0).map(|t| (t * 72.0, -t * rise + pen.jitter(3.5))));
    pen.at(stretch(way, 1.0), |pen| {
        let widths = [girth, girth * 0.75, 0.8];
        let outline = spine.limb(&widths);
        pen.skin_with(&outline, BARK, &[Mark::Thorny]);
        pen.part(&outline, BARK, LINE);
        let bark = spread(16, 0.05, 0.75).map(|t| bow(spine.at(t), spine.beside(t + 0.01, blend(&widths, t)), 0.2));
        pen.line(&join(bark), FINE);
        pen.part(
            &(place(spine.at(0.0), spine.heading(0.0), 1.0) * oval(Point::ZERO, girth, girth * 0.55)),
            IVORY,
            LINE,
        );
        dress(pen, &spine);
    });
}

/// Leaves on alternate sides of a bough, and one at its tip.
fn clothe(pen: &mut Pen, spine: &Spine, leaf: Leaf, count: usize, length: f64) {
    for (t, side) in spread(count, 0.22, 0.92).zip(sides()).chain([(1.0, 0.0)]) {
        let degrees = spine.heading(t) + side * pen.range(42.0, 66.0);
        let foot = spine.at(t) + toward(degrees) * 4.0;
        pen.line(&lines([spine.at(t), foot]), BOLD);
        let length = length * pen.range(0.85, 1.15);
        leaf.sprout(pen, foot, degrees, length);
    }
}

pub fn berry(pen: &mut Pen) {
    let (paint, green) = (pen.tint("red crimson indigo purple black orange"), foliage(pen));
    let style = pen.variety(&[("rowan elder", 0), ("briar shade apple", 1), ("bramble", 2), ("fig", 3)], [0, 1, 2]);
    let (leaf, count) = (Leaf::any(pen, green), pen.count(4, 6));
    bough(pen, 1.9, |pen, spine| {
        clothe(pen, spine, leaf, count, 26.0);
        for t in [pen.range(0.22, 0.34), pen.range(0.62, 0.74)] {
            let hang = spine.at(t) + (pen.jitter(3.0), pen.range(9.0, 14.0));
            pen.cord(&bow(spine.at(t), hang, 0.12), green, 0.6);
            pen.at(place(hang, 0.0, 1.0), |pen| bunch(pen, style, paint, green));
        }
    });
}

/// Berries hanging from the origin.
fn bunch(pen: &mut Pen, style: usize, paint: Paint, green: Paint) {
    let heap: &[(f64, f64)] =
        &[(0.0, 19.0), (-3.5, 13.5), (4.0, 13.0), (-7.0, 6.0), (7.0, 6.0), (0.0, 7.0), (-3.5, 1.0), (4.0, 0.5)];
    let calyx = mirrored(&path("M0-1Q5-2 7 2Q3 1 2 1.5L0 5"));
    match style {
        0 => heap.iter().for_each(|&at| fruit(pen, at.into(), 4.3, paint)),
        1 => {
            for at in [(-8.0, 8.0), (8.0, 7.0), (0.0, 15.0)] {
                pen.line(&bow(Point::ZERO, at, at.0 * 0.02), LINE);
                fruit(pen, at.into(), 5.8, paint);
                pen.line(&(place(at, -at.0 * 3.0, 1.0) * path("M-1.2 2.5 1.2 4.3M1.2 2.5-1.2 4.3")), LINE);
                pen.skin_with(&circle(at, 5.8), paint, &[Mark::Spotted, Mark::Striped, Mark::Slimy]);
            }
        }
        2 => {
            heap.iter().for_each(|&(x, y)| fruit(pen, (x * 0.75, y * 0.72 + 3.0).into(), 3.3, paint));
            pen.part(&calyx, green, LINE);
        }
        _ => {
            let drop = turned(&path("M0 0C12-1 10 14 0 21"));
            pen.body(&drop, paint);
            let pips = dots(pen.scatter(&drop, 12, 1.6));
            pen.stroke(&pips, IVORY, BOLD);
            pen.part(&calyx, green, LINE);
        }
    }
}

pub fn branch(pen: &mut Pen) {
    if pen.called("rowan elder fig apple") {
        return berry(pen);
    }
    let (paint, count) = (pen.tint("green olive jade rust gold"), pen.count(6, 8));
    let style = pen.variety(&[("thorn", 0), ("birch hazel alder aspen", 1), ("laurel", 2)], [0, 1, 2]);
    let leaf = Leaf::any(pen, paint);
    bough(pen, 3.4, |pen, spine| {
        let twig = Spine::grow(spine.beside(0.14, -2.0), spine.heading(0.14) - 62.0, 28.0, 20.0);
        stem(pen, &twig, 1.4, BARK);
        clothe(pen, &twig, leaf, 0, 18.0);
        clothe(pen, spine, leaf, count, 24.0);
        for at in [twig.at(0.8), spine.at(0.45), spine.at(0.8)] {
            match style {
                0 => pen.at(place(at, at.x * 9.0, 8.0), |pen| blossom(pen, 1, 5, tint(0xf4dfe0))),
                1 => catkin(pen, &Spine::grow(at, 185.0, 20.0, -15.0)),
                _ => {}
            }
        }
    });
}

fn catkin(pen: &mut Pen, spine: &Spine) {
    let widths = [0.5, 2.4, 2.6, 2.4, 1.2];
    pen.part(&spine.limb(&widths), BRASS.pale(0.35), LINE);
    pen.line(&spine.rings(&widths, spread(7, 0.2, 0.9), 0.25), FINE);
}

/// A trunk from the origin up to `height`, with flaring roots and a fork.
fn trunk(pen: &mut Pen, girth: f64, height: f64) {
    turf(pen, 36.0);
    let outline = path(
        "M-15 1Q-6-2-6-12Q-5-21-20-33L-17-35Q-8-29-3-25L-2-38H2L3-24Q10-28 17-36L20-33Q6-21 6-13Q6-2 16 1Q8 2 4 0Q1 4-3 0Q-8 2-15 1Z",
    );
    let frame = stretch(girth * pen.pick([-1.0, 1.0]), height / 36.0);
    pen.at(frame, |pen| {
        pen.solid(&outline, BARK);
        pen.line(&path("M-3 0Q-1-8-3-16M4 0Q1-6 2-12M-8-2Q-3-7-4-12M0-14Q0-19-2-23M-5-21-12-28"), FINE);
        pen.skin_with(&outline, BARK, &[Mark::Thorny, Mark::Woody, Mark::Bony]);
    });
}

/// A mass of foliage.
pub fn clump(pen: &mut Pen, centre: (f64, f64), radii: (f64, f64), paint: Paint) {
    let edge = pen.ring(centre, radii, 13, 0.13);
    let outline = puffy(&edge);
    pen.part(&outline, paint, LINE);
    pen.shade(&blob(edge), 0.3);
    let leaves =
        pen.scatter(&outline, 4, 3.0).into_iter().map(|at| scallops([at + (2.5, 0.0), at, at - (2.5, 0.6)], 0.4));
    pen.line(&join(leaves), FINE);
    pen.skin_with(&outline, paint, LEAF_MARKS);
}

pub fn oak(pen: &mut Pen) {
    let paint = pen.tint("green olive green rust gold");
    if pen.odds(0.4) {
        let girth = pen.range(0.9, 1.3);
        clump(pen, (0.0, -44.0), (30.0, 13.0), paint.dark(0.3));
        trunk(pen, girth, 36.0);
        for (x, y, light) in
            [(12.0, -58.0, 0.05), (-12.0, -58.0, 0.2), (29.0, -40.0, 0.0), (-29.0, -40.0, 0.1), (0.0, -47.0, 0.15)]
        {
            let (centre, radii) =
                ((x + pen.jitter(3.0), y + pen.jitter(3.0)), (pen.range(15.0, 19.0), pen.range(9.0, 11.0)));
            clump(pen, centre, radii, paint.pale(light));
        }
        return;
    }
    let (leaf, count) =
        (Leaf { profile: SPOON, breadth: pen.range(0.24, 0.3), edge: Edge::Lobed, paint }, pen.count(4, 5));
    bough(pen, 2.6, |pen, spine| {
        clothe(pen, spine, leaf, count, 33.0);
        for (t, turn) in [(0.25, 28.0), (0.25, -25.0), (0.66, 0.0)] {
            let frame = place(spine.at(t), turn + pen.jitter(8.0), 1.0);
            pen.at(frame, |pen| {
                pen.line(&path("M0 0V8"), BOLD);
                pen.solid(&turned(&path("M4.6 11C5.5 19 2 22 .6 22.5L0 24")), tint(0xc9a055));
                let cup = turned(&path("M0 7Q6 7 6 13Q3 14.5 0 14.5"));
                pen.part(&cup, BARK, LINE);
                pen.hatch(&cup, 50.0, 2.0);
                pen.hatch(&cup, -50.0, 2.0);
            });
        }
    });
}

pub fn conifer(pen: &mut Pen) {
    let paint = pen.tint("jade green teal");
    // A juniper is known by its berries, so they take the tint.
    let (paint, berries) =
        if pen.called("juniper") { (foliage(pen), Some(paint)) } else { (paint, pen.called("yew").then_some(WAX)) };
    if pen.odds(0.3) && berries.is_none() {
        pen.ground((0.0, 0.0), 44.0);
        let way = pen.pick([-1.0, 1.0]);
        for (x, size) in [(-28.0, pen.range(0.5, 0.7)), (27.0, pen.range(0.4, 0.55)), (0.0, 1.0)] {
            pen.at(place((x * way, 0.0), 0.0, size), |pen| fir(pen, paint, if x == 0.0 { 5 } else { 3 }));
        }
        return;
    }
    let needle = pen.range(7.0, 11.0);
    bough(pen, 2.2, |pen, spine| {
        for (t, turn, length) in [(0.2, -48.0, 32.0), (0.5, -40.0, 32.0), (0.58, 42.0, 28.0), (0.72, 0.0, 32.0)] {
            let twig = Spine::grow(spine.at(t), spine.heading(t) + turn + pen.jitter(6.0), length, -turn * 0.3);
            let blade = |t: f64, turn: f64| lens(twig.at(t), twig.at(t) + toward(twig.heading(t) + turn) * needle, 1.7);
            let needles =
                spread(11, 0.15, 1.0).flat_map(|t| [-1.0, 1.0].map(|side| blade(t, side * (58.0 - t * t * 32.0))));
            pen.part(&join(needles.chain([blade(1.0, 0.0)])), paint, FINE);
            stem(pen, &twig, 0.8, BARK);
            pen.skin_with(&twig.limb(&[0.0, 5.0, 5.0, 3.0]), paint, LEAF_MARKS);
        }
        let frame = place(spine.at(0.3), pen.jitter(14.0), 1.0) * stretch(pen.range(0.85, 1.15), 1.0);
        match berries {
            Some(paint) => spread(5, 0.2, 0.9)
                .zip(sides())
                .for_each(|(t, side)| fruit(pen, spine.beside(t, side * 4.5), 3.6, paint)),
            None => pen.at(frame, |pen| cone(pen, BARK)),
        }
    });
}

/// A cone hanging from the origin, its scales laid from the tip upward.
pub fn cone(pen: &mut Pen, paint: Paint) {
    pen.cord(&path("M0 0V5"), BARK, 1.2);
    for (row, count) in [1, 2, 3, 4, 3, 4, 3, 2].into_iter().enumerate() {
        let (y, reach) = (30.0 - row as f64 * 3.6, blend(&[2.5, 7.0, 9.5, 9.5, 6.0], row as f64 / 7.0));
        let edge = spread(count + 1, reach, -reach).map(|x| (x, y - x * x * 0.015));
        let scales = chain([scallops(edge, 0.5), bow((-reach * 0.8, y - 4.0), (reach * 0.8, y - 4.0), 0.05)]);
        pen.part(&scales, if row % 2 == 0 { paint } else { paint.pale(0.25) }, LINE);
    }
    pen.shade(&oval((0.0, 16.0), 9.0, 15.0), 0.25);
}

pub fn fir(pen: &mut Pen, paint: Paint, tiers: usize) {
    pen.solid(&path("M-6 1Q-3-2-3-16H3Q3-2 6 1Z"), BARK);
    for t in spread(tiers, 0.0, 1.0) {
        let (y, reach) = (-13.0 - t * 46.0, (24.0 - t * 15.0) * pen.range(0.92, 1.08));
        let top = Point::new(0.0, y - 10.0 - 55.0 / tiers as f64 * (1.5 - t * 0.7));
        let hem = spread(6, 1.0, -1.0).map(|x| Point::new(x * reach, y + (1.0 - x * x) * 4.0 + pen.jitter(0.8)));
        let hem = scallops(hem, -0.25);
        let tier = chain([bow(top, (reach, y), -0.1), hem, bow((-reach, y), top, -0.1)]);
        pen.part(&tier, paint.dark(0.15 - t * 0.15), LINE);
        pen.shade(&tier, 0.4);
        pen.skin_with(&tier, paint, LEAF_MARKS);
    }
}

pub fn willow(pen: &mut Pen) {
    let paint = pen.tint("green olive jade silver");
    if pen.odds(0.4) {
        let leaf = Leaf { profile: LANCE, breadth: 0.095, edge: Edge::Plain, paint };
        return bough(pen, 2.0, |pen, spine| {
            for (t, side) in spread(pen.count(12, 15), 0.12, 1.0).zip(sides()) {
                if side < 0.0 && pen.odds(0.4) {
                    catkin(pen, &Spine::grow(spine.at(t), 20.0, 15.0, 25.0));
                } else {
                    let degrees = if side < 0.0 { 50.0 } else { 165.0 - t * 45.0 };
                    leaf.draw(pen, &Spine::grow(spine.at(t), degrees, 30.0 + t * 6.0, 30.0));
                }
            }
        });
    }
    let crown = path("M-38-22C-44-78 44-78 38-22Q20-34 0-34T-38-22Z");
    pen.wash(&crown, paint.pale(0.55));
    pen.skin_with(&crown, paint, LEAF_MARKS);
    pen.cord(&mirrored(&path("M0-40V-62M9-42Q14-52 20-58")), BARK, 1.4);
    trunk(pen, 0.7, 46.0);
    for share in [-1.0, 1.0, -0.78, 0.78, -0.55, 0.55, -0.3, 0.3, -0.08, 0.1] {
        let (reach, crest) =
            (share * 42.0 + pen.jitter(2.0), -66.0 + (f64::abs(share) - 0.6).abs() * 12.0 + pen.jitter(2.0));
        let end = -pen.range(6.0, 16.0) - (1.0 - f64::abs(share)) * 28.0;
        let wand =
            Spine::new([(share * 3.0, -62.0), (reach * 0.45, crest), (reach * 0.88, crest + 13.0), (reach, end)]);
        let mut leaves = BezPath::new();
        for (t, side) in spread((wand.length() / 3.2) as usize, 0.06, 1.0).zip(sides()) {
            leaves.extend(lens(wand.at(t), wand.at(t) + toward(wand.heading(t) + side * 30.0) * 7.5, 2.4));
        }
        pen.line(&wand.path, 0.45);
        pen.part(&leaves, paint, FINE);
    }
}
