//! Fish, seen from the side.

use kurbo::Point;

use super::anatomy::*;
use super::fan::Fan;
use super::plot::*;
use super::tube::Tube;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::{BOLD, FINE, LINE, Pen};

const FORKED: &str = "19 -14!, 15 -6, 10 0!, 15 6, 19 14!";
const NOTCHED: &str = "15 -12, 17.5 -9, 13 0, 17.5 9, 15 12";
const ROUNDED: &str = "12 -9, 17 -5, 18 0, 17 5, 12 9";

/// A fin on the back or the belly: where it starts and ends, and its height, which is negative on the back.
type Fin = (f64, f64, f64);

/// A body from its half-depths above and below the midline, swung into a swimming curve.
fn hull(pen: &mut Pen, back: [f64; 7], belly: [f64; 7], depth: f64) -> Tube {
    let (arch, flick) = (pen.range(-5.0, 3.0), pen.jitter(9.0));
    let rail = |depths: [f64; 7], side: f64| {
        [0.0, 0.06, 0.2, 0.42, 0.66, 0.88, 1.0].into_iter().zip(depths).map(move |(t, half): (f64, f64)| {
            let swell = 1.0 + (depth - 1.0) * (t * (1.0 - t) * 5.0).min(1.0);
            Point::new(t * 82.0 - 48.0, side * half * swell + arch * 4.0 * t * (1.0 - t) + flick * libm::pow(t, 3.0))
        })
    };
    Tube::between(rail(back, -1.0), rail(belly, 1.0)).capped(0.3)
}

/// Draws the tail and the fins that stand out from the body. A fin as long as a third of the back is spiny.
fn rig(pen: &mut Pen, body: &Tube, tail: &str, fins: &[Fin], paint: Paint) {
    let frame = place(body.at(0.99, 0.0), body.heading(0.98) - 90.0, pen.range(0.9, 1.12));
    Fan::new(frame * trace("0 -3.4, 0 3.4"), frame * trace(tail)).fin(pen, paint);
    for &(from, to, height) in fins {
        let (side, height) = (height.signum(), height * pen.range(0.85, 1.2));
        let tip =
            |u: f64, rise: f64| body.at(from + (to - from) * u, side) + (height.abs() * 0.7 * rise, height * rise);
        let base = body.along(side * 0.9, from, to);
        if side < 0.0 && to - from > 0.28 {
            let tips: Vec<Point> = spread(9, 0.0, 1.0).map(|u| tip(u, blend(&[0.7, 1.1, 0.9, 0.45], u))).collect();
            pen.part(&Fan::new(base, scallops(tips.clone(), -0.3)).outline(), paint, 0.45);
            let spines = spread(9, from, to).zip(tips).map(|(t, tip)| lines([body.at(t, side), tip + (0.4, -0.8)]));
            pen.line(&join(spines), LINE);
        } else {
            Fan::new(base, curve([tip(0.15, 0.9), tip(0.36, 1.0), tip(0.7, 0.52), tip(1.12, 0.22)])).fin(pen, paint);
        }
    }
}

/// Tints a body as fish are: dark above and pale below.
fn countershade(pen: &mut Pen, body: &Tube, paint: Paint) {
    pen.wash(&body.outline(), paint);
    pen.wash(&body.strip(0.0, 1.0, |_| (-1.0, -0.55)), paint.dark(0.25));
    pen.wash(&body.strip(0.0, 1.0, |_| (0.15, 1.0)), paint.pale(0.45));
    pen.wash(&body.strip(0.0, 1.0, |_| (0.55, 1.0)), paint.pale(0.8));
}

/// Finishes a body with its shading, lateral line, marks, gill cover and breast fin.
fn dress(pen: &mut Pen, body: &Tube, gill: f64, paint: Paint, fin: Paint) {
    body.engrave(pen, 1.7);
    pen.line(&body.along(-0.15, gill + 0.03, 0.98), FINE);
    let snout = scallops([body.at(0.0, 1.0), body.at(0.0, -1.0)], 0.3);
    pen.line(&weld([body.along(1.0, 0.0, 1.0).reverse_subpaths(), snout, body.along(-1.0, 0.0, 1.0)]), BOLD);
    body.coat(pen, gill + 0.04, paint);
    let cover =
        |t: f64, bulge: f64| curve([body.at(t * 0.85, -0.62), body.at(t + bulge, 0.1), body.at(t * 0.75, 0.97)]);
    pen.line(&cover(gill, gill * 0.08), 0.8);
    pen.line(&join([cover(gill * 0.78, 0.0), cover(gill * 0.92, gill * 0.06)]), FINE);
    let frame = place(body.at(gill * 1.1, 0.42), body.heading(gill) - 90.0 + pen.range(0.0, 28.0), 1.0);
    let frame = frame * place(Point::ZERO, 0.0, (body.radius(gill) / 11.0).clamp(0.6, 1.1));
    Fan::new(frame * trace("0 -1.3, 0 1.3"), frame * trace("11 -3.5, 14 -1, 11 3.5, 7 5")).fin(pen, fin);
}

fn face(pen: &mut Pen, body: &Tube, at: f64, radius: f64) {
    eye(pen, body.at(at, -0.33), radius, BRASS.pale(0.3));
    pen.line(&dots([body.at(at * 0.4, -0.4)]), LINE);
    profile(pen, body.at(at * 1.4, -0.95), body.at(at * 0.9, 0.95));
}

pub fn fish(pen: &mut Pen) {
    const PERCH: &[Fin] = &[(0.27, 0.59, -10.0), (0.63, 0.82, -8.0), (0.33, 0.41, 9.0), (0.68, 0.81, 8.0)];
    const CARP: &[Fin] = &[(0.4, 0.64, -12.0), (0.4, 0.48, 8.0), (0.68, 0.84, 8.0)];
    const COD: &[Fin] =
        &[(0.27, 0.43, -9.0), (0.47, 0.67, -7.0), (0.71, 0.88, -6.0), (0.46, 0.66, 6.0), (0.7, 0.87, 6.0)];
    let paint = hide(pen, "silver olive gold teal sky copper red");
    let builds @ [perch, carp, slim, cod] =
        [(PERCH, NOTCHED, 1.1), (CARP, FORKED, 1.25), (CARP, FORKED, 0.8), (COD, ROUNDED, 0.85)];
    let cued = [
        ("snapper perch bigeye", perch),
        ("carp fish", carp),
        ("tench", (CARP, ROUNDED, 0.8)),
        ("smelt mackerel herring trout dace fin", slim),
        ("cod goby", cod),
    ];
    let (fins, tail, depth) = pen.variety(&cued, builds);
    let depth = depth * pen.range(0.92, 1.15);
    let body = hull(pen, [1.2, 5.5, 11.5, 14.0, 10.5, 4.2, 3.8], [1.6, 5.0, 10.0, 13.0, 10.5, 4.2, 3.8], depth);
    let fin = pen.pick([paint.pale(0.35), paint.dark(0.12), tint(0xd98a62)]);
    tilted(pen, -6.0, 14.0, |pen| {
        rig(pen, &body, tail, fins, fin);
        countershade(pen, &body, paint);
        if fins == PERCH && plain(pen) {
            let bars = spread(5, 0.33, 0.82).map(|t| spike(body.at(t, -0.96), body.at(t, 0.45), 5.0, 0.05));
            pen.wash(&join(bars), paint.dark(0.5));
        }
        if plain(pen) {
            let (columns, rows) = pen.pick([(17, 6), (20, 7)]);
            pen.line(&body.scales(spread(columns, 0.28, 0.93), rows, (-0.95, 0.6)), FINE);
        }
        dress(pen, &body, 0.24, paint, fin);
        pen.line(&curve([body.at(0.0, 0.1), body.at(0.04, 0.25), body.at(0.075, 0.45)]), 0.8);
        let size = pen.range(2.3, 3.2) * if pen.called("bigeye") { 1.7 } else { 1.0 };
        face(pen, &body, 0.1, size);
    });
}

/// An open mouth, toothed, that reaches back to `corner`.
fn jaws(pen: &mut Pen, body: &Tube, corner: f64, gape: f64, paint: Paint) {
    let (hinge, snout) = (body.at(corner, 0.35), body.at(0.0, 0.9));
    let chin = snout + toward(body.heading(0.0) + 90.0) * gape - toward(body.heading(0.0)) * 1.6;
    pen.part(&polygon([snout, hinge, chin]), tint(0x9a4c48), LINE);
    let row = |lip: Point, side: f64| {
        let down = toward(body.heading(0.0) + 90.0) * side;
        join(
            spread(5, 0.1, 0.7)
                .map(|t| spike(lip.lerp(hinge, t), lip.lerp(hinge, t) + down * (2.4 - t * 2.0), 1.2, 0.0)),
        )
    };
    pen.part(&join([row(snout, 1.0), row(chin, -1.0)]), PAPER, FINE);
    pen.part(&weld([lines([hinge, chin]), bow(chin, body.at(corner * 1.4, 1.0), -0.06)]), paint.pale(0.6), 0.8);
}

pub fn pike(pen: &mut Pen) {
    let paint = hide(pen, "olive green jade silver teal");
    let depth = pen.range(0.88, 1.2);
    let body = hull(pen, [0.8, 1.8, 5.8, 8.4, 8.0, 4.0, 3.2], [0.8, 1.4, 5.6, 8.8, 8.2, 4.0, 3.2], depth);
    let (fin, tail) = (pen.pick([tint(0xc98a58), paint.dark(0.1)]), pen.pick([FORKED, NOTCHED]));
    tilted(pen, -8.0, 20.0, |pen| {
        rig(pen, &body, tail, &[(0.7, 0.85, -10.0), (0.48, 0.55, 8.0), (0.73, 0.86, 9.0)], fin);
        countershade(pen, &body, paint);
        if plain(pen) {
            pen.line(&body.scales(spread(24, 0.3, 0.94), 3, (-0.97, -0.1)), FINE);
            let (lean, places) = (pen.pick([0.0, 0.2]), spread(pen.count(13, 19), 0.33, 0.92));
            let flecks = places.zip([-0.45, 0.2, -0.1].into_iter().cycle());
            let flecks =
                flecks.map(|(t, v)| lens(body.at(t - 0.022, v + lean / 2.0), body.at(t + 0.022, v - lean / 2.0), 1.8));
            pen.part(&join(flecks), IVORY, 0.2);
        }
        dress(pen, &body, 0.27, paint, fin);
        let gape = pen.range(2.0, 5.0);
        jaws(pen, &body, 0.15, gape, paint);
        face(pen, &body, 0.15, 1.9);
    });
}

pub fn catfish(pen: &mut Pen) {
    let paint = hide(pen, "grey olive brown tan silver");
    let depth = pen.range(0.9, 1.2);
    let body = hull(pen, [2.4, 5.4, 9.5, 11.0, 7.5, 4.0, 3.4], [3.0, 6.0, 9.5, 11.5, 7.0, 3.8, 3.4], depth);
    let (fin, tail) = (paint.dark(0.12), pen.pick([FORKED, ROUNDED]));
    let barbel = |pen: &mut Pen, root: Point, plan: &str| {
        let whisker = Spine::along(place(root, 0.0, pen.range(0.85, 1.15)) * curve(shaken(pen, plan, 1.5)));
        pen.part(&whisker.limb(&[0.9, 0.6, 0.0]), paint.dark(0.2), 0.45);
    };
    tilted(pen, -8.0, 12.0, |pen| {
        barbel(pen, body.at(0.03, -0.5), "0 0, -5 -9, 1 -18, 14 -21");
        rig(pen, &body, tail, &[(0.3, 0.43, -12.0), (0.74, 0.82, -3.5), (0.43, 0.5, 7.0), (0.57, 0.92, 6.5)], fin);
        countershade(pen, &body, paint);
        if plain(pen) {
            let flank = body.strip(0.27, 0.95, |_| (-1.0, 0.45));
            let mottle = blotches(pen, &flank, 16, 1.7);
            pen.wash(&mottle, paint.dark(0.5));
            pen.stipple(&flank, 40);
        }
        dress(pen, &body, 0.23, paint, fin);
        pen.line(&curve([body.at(0.0, 0.2) - (1.0, 0.0), body.at(0.05, 0.25), body.at(0.1, 0.42)]), BOLD);
        barbel(pen, body.at(0.03, 0.9), "0 0, -3 6, -2 12");
        barbel(pen, body.at(0.08, 0.95), "0 0, 0 6, 4 11");
        barbel(pen, body.at(0.06, 0.05), "0 0, 7 6, 11 18, 23 24");
        face(pen, &body, 0.1, 1.6);
    });
}

pub fn eel(pen: &mut Pen) {
    let paint = hide(pen, "olive brown teal grey green");
    let pose = pen.pick([
        "-50 -8 1.2, -44 -10 3.4, -33 -13 5.2, -17 -10 5.6, -5 3 5.6, 9 12 5.4, 24 7 5, 32 -6 4, 43 -13 2.6, 54 -9 .4",
        "-42 -17 1.2, -36 -18 3.4, -24 -20 5.2, 0 -19 5.6, 24 -18 5.6, 38 -5 5.4, 29 10 5, 8 11 4.6, -10 9 3.8,
            -26 15 2.6, -41 11 .4",
        "-48 -18 1.2, -42 -18 3.4, -31 -15 5.2, -22 -3 5.6, -17 12 5.6, -2 19 5.5, 11 9 5.2, 15 -7 4.8, 28 -15 4,
            41 -7 2.8, 47 8 .4",
    ]);
    let girth = pen.range(0.92, 1.15);
    let body = Tube::posed(pen, pose, 1.3, girth);
    for (side, from) in [(-1.0, 0.24), (1.0, 0.48)] {
        let tip = |t: f64| {
            let height = blend(&[0.0, 3.2, 3.6, 3.8, 3.8, 3.0], (t - from) / (1.0 - from));
            body.at(t, side) + toward(body.heading(t) + side * if t < 0.999 { 75.0 } else { 0.0 }) * height
        };
        let edge = curve(body.every(7.0, from, 1.0).map(tip));
        pen.part(&weld([edge, body.along(0.0, from, 1.0).reverse_subpaths()]), paint.pale(0.4), LINE);
        pen.line(&join(body.every(2.0, from + 0.02, 0.99).map(|t| lines([body.at(t, side), tip(t)]))), FINE);
    }
    countershade(pen, &body, paint);
    if plain(pen) && pen.odds(0.5) {
        let mottle = blotches(pen, &body.strip(0.14, 0.95, |_| (-1.0, 0.6)), 18, 1.4);
        pen.part(&mottle, IVORY, 0.2);
    }
    dress(pen, &body, 0.12, paint, paint.pale(0.4));
    let gape = pen.range(1.5, 4.5);
    jaws(pen, &body, 0.065, gape, paint);
    face(pen, &body, 0.05, 1.3);
}
