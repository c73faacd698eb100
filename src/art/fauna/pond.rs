//! Newts, toads, snakes and snails.

use kurbo::{BezPath, Point};

use super::anatomy::*;
use super::plot::*;
use super::tube::Tube;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::{BOLD, FINE, LINE, Pen};
use crate::model::Mark;

pub fn newt(pen: &mut Pen) {
    let paint = pen.tint("olive orange rust green brown");
    let tail = pen.pick([
        "30 3 3.4, 42 -3 2.6, 45 -15 1.9, 36 -23 1.2, 25 -21 .3",
        "30 7 3.4, 41 12 2.6, 42 24 1.9, 29 30 1.2, 13 28 .3",
        "29 3 3.4, 38 -3 2.7, 47 -6 2, 56 -2 1.2, 60 7 .3",
    ]);
    let girth = pen.range(1.0, 1.2);
    let plan = format!("-46 -4 3.4, -39 -6 6, -30 -7 4.6, -19 -6 5.8, -6 0 6.8, 7 6 5.8, 18 7 4.3, {tail}");
    let body = Tube::posed(pen, &plan, 0.7, girth).capped(0.5);
    let by = |far: f64| far / body.length();
    tilted(pen, -12.0, 16.0, |pen| {
        for (far, side, forward) in [(23.0, 1.0, true), (23.0, -1.0, false), (56.0, 1.0, false), (56.0, -1.0, true)] {
            let frame = place(body.at(by(far), side * 0.6), body.heading(by(far)) - 90.0 + pen.jitter(12.0), 1.0);
            pen.at(frame * stretch(1.0, side), |pen| {
                let (leg, digits) = if forward {
                    ("0 0 2.8, 2 7 2.3, -1 10.5 1.9, -6 13 1.7", "-60 5, -100 6.5, -138 6.5, -178 5")
                } else {
                    ("0 0 2.8, 5 6 2.3, 8 8.5 1.9, 9 13 1.7", "-115 5, -155 6.5, 168 6.5, 128 5")
                };
                toes(pen, Tube::new(leg).at(1.0, 0.0), digits, paint, 1.05);
                limb(pen, leg, paint);
            });
        }
        if pen.odds(0.25) {
            gills(pen, &body, by(13.0));
        }
        body.wash(pen, paint);
        if plain(pen) {
            let spots = blotches(pen, &body.strip(by(13.0), 0.9, |_| (-1.0, 1.0)), 16, 1.9);
            let spot = pen.pick([INK, tint(0xf0d060)]);
            pen.part(&spots, spot, FINE);
        }
        pen.line(&body.along(0.0, by(12.0), 0.95), FINE);
        body.engrave(pen, 1.4);
        pen.line(&body.outline(), BOLD);
        coat(pen, &body.outline(), paint);
        pen.at(place(body.at(by(4.0), 0.0), body.heading(0.02) - 180.0, girth), |pen| {
            both(pen, |pen| eye(pen, (4.0, 0.0), 1.6, INK));
            pen.line(&mirrored(&join([dots([(1.3, -5.3)]), trace("2.6 -2, 1.8 0, 2.8 2.2; 4.6 4, 3.6 6.5, 2 8")])), 0.45);
            brow(pen, (3.5, 4.0));
            beard(pen, (0.0, -7.0), 0.0);
        });
    });
}

/// The feathered gills of a newt that never left the water.
fn gills(pen: &mut Pen, body: &Tube, t: f64) {
    let plume = |side: f64, turn: f64| {
        let root = body.at(t, side * 0.8);
        let tip = root + toward(body.heading(t) + side * turn) * 10.0;
        scallops(Spine::along(lens(root, tip, 3.0)).path.segments().flat_map(|edge| {
            spread(4, 0.0, 1.0).map(move |t| kurbo::ParamCurve::eval(&edge, t))
        }), 0.25)
    };
    let plumes = [1.0, -1.0].into_iter().flat_map(|side| [50.0, 85.0, 120.0].map(|turn| plume(side, turn)));
    pen.part(&join(plumes), tint(0xd9808a), 0.45);
}

pub fn toad(pen: &mut Pen) {
    let paint = pen.tint("olive brown tan green rust");
    let (hump, warty) = (pen.range(-2.0, 5.0), pen.odds(0.7));
    pen.ground((0.0, 28.0), 44.0);
    let hand = limb(pen, "-22 3 4.5, -24 15 3.6, -29 24 2.3", paint.dark(0.25));
    toes(pen, hand, "-75 8, -100 9, -135 6", paint.dark(0.25), 1.5);
    let mut edge = points("2 -21, 20 -12, 33 3, 36 17, 26 25, 4 24, -14 18, -26 7, -34 -4, -41 -10, -42 -15, -36 -21, -26 -24, -13 -23");
    edge.iter_mut().take(3).for_each(|point| *point += (hump * 0.5, -hump));
    let body = blob(edge);
    pen.part(&oval((-31.0, -23.0), 4.6, 4.2), paint.dark(0.15), 0.8);
    pen.wash(&body, paint);
    let belly = trace("-41 -11, -30 -9.5, -18 -6, -8 5, 10 14, 26 25!, 4 24, -14 18, -26 7, -34 -4, -41 -11");
    pen.wash(&belly, paint.pale(0.65));
    Tube::railed("-36 -14, -22 -10, -6 0, 20 6", "-37 -7, -26 7, -14 18, 14 25").engrave(pen, 1.4);
    let back = shape("-14 -22, 2 -20.5, 20 -12, 32 3, 12 0, -2 8, -6 -6");
    if plain(pen) {
        let patches = blotches(pen, &back, 7, 3.2);
        pen.wash(&patches, paint.dark(0.38));
    }
    if warty {
        warts(pen, &back, 30, paint);
    }
    pen.stipple(&body, 46);
    pen.line(&body, BOLD);
    coat(pen, &body, paint);
    pen.line(&trace("-42 -12.5, -33 -11.5, -23 -9.5, -17 -6.5"), BOLD);
    pen.line(&trace("-35 -8, -26 -6, -20 -3; -31 -21, -35 -18.5, -39 -17.5"), FINE);
    pen.line(&dots([(-38.5, -16.0)]), 1.2);
    shell(pen, &shape("-17 -20, -9 -20, -1 -14, -5 -11.5, -13 -14.5"), paint.pale(0.15));
    pen.line(&circle((-17.5, -12.5), 2.3), FINE);
    profile(pen, (-24.0, -25.0), (-32.0, -3.0));
    pen.part(&trace("-32 -20, -29 -26, -23 -27.5, -18 -21"), paint, BOLD);
    toad_eye(pen);
    for plan in ["31 14 7, 20 6 8.5, 9 6 5.5", "8 8 4.5, 19 16 6, 34 22 3.4"] {
        let joint = Tube::new(plan);
        joint.wash(pen, paint);
        pen.wash(&join([0.25, 0.6].map(|t| joint.band(t, t + 0.14, 0.1))), paint.dark(0.38));
        joint.engrave(pen, 1.3);
        joint.ink(pen);
    }
    toes(pen, Point::new(17.0, 28.0), "-78 10, -93 15, -108 12, -128 7", paint, 1.5);
    limb(pen, "36 24 2.8, 27 27.5 2.7, 17 28 2.3", paint);
    toes(pen, Point::new(-13.0, 27.0), "-70 7, -98 10, -130 8, 150 5", paint, 1.6);
    limb(pen, "-9 -1 5.8, -4 10 5, -8 19 4.2, -13 27 2.5", paint);
    warts(pen, &shape("-10 0, -2 3, -1 12, -9 20"), 5, paint);
}

fn toad_eye(pen: &mut Pen) {
    if pen.has(Mark::Blind) {
        return eye(pen, (-25.0, -20.5), 4.0, INK);
    }
    pen.part(&oval((-25.3, -20.8), 4.3, 3.7), tint(0xdc9a48), 0.8);
    pen.wash(&oval((-25.5, -20.7), 3.1, 1.6), INK);
    pen.line(&bow((-30.0, -21.0), (-20.0, -21.5), 0.33), 1.3);
    pen.stroke(&dots([(-26.8, -21.8)]), PAPER, 1.2);
}

fn warts(pen: &mut Pen, outline: &BezPath, count: usize, paint: Paint) {
    let warts = pen.scatter(outline, count, 1.5).into_iter().map(|at| {
        let half = toward(55.0) * pen.range(0.7, 1.4);
        scallops([at + half, at - half], 0.7)
    });
    let warts = join(warts);
    pen.part(&warts, paint.pale(0.4), 0.45);
}

pub fn snake(pen: &mut Pen) {
    let paint = pen.tint("olive green tan rust jade grey");
    let pose = pen.pick([
        "-24 -27 3, -13 -28 3.5, -5 -20 4.2, -12 -7 4.9, -26 3 5.4, -27 17 5.7, -8 23 5.8, 14 19 5.8, 26 6 5.6,
            19 -6 5.3, 7 0 5, 11 13 4.4, 28 23 3.5, 44 19 2.4, 49 7 1.4, 56 0 .3",
        "-36 -18 3, -26 -18 3.6, -21 -8 4.4, -27 5 5, -21 17 5.5, -6 15 5.8, -2 0 5.8, 3 -14 5.7, 17 -14 5.4,
            20 0 5, 22 14 4.3, 35 16 3.3, 41 5 2.3, 44 -6 1.4, 52 -11 .3",
        "-28 -20 3, -17 -22 3.6, -9 -14 4.4, -6 0 5.1, 4 13 5.6, 22 14 5.8, 33 1 5.8, 25 -12 5.7, 11 -8 5.4,
            0 7 5, -14 18 4.4, -30 18 3.5, -39 9 2.4, -47 7 1.4, -53 12 .3",
    ]);
    let girth = pen.range(0.9, 1.08);
    let body = Tube::posed(pen, pose, 0.9, girth);
    let pattern = if plain(pen) { pen.count(0, 2) } else { 3 };
    for length in body.cut(7).rev() {
        length.wash(pen, paint);
        snakeskin(pen, &length, pattern, paint);
        length.ink(pen);
    }
    coat(pen, &body.outline(), paint);
    let nod = body.heading(0.0) - 90.0 + pen.range(0.0, 14.0);
    pen.at(place(body.at(0.0, 0.0), nod, girth * 1.08), |pen| {
        if pen.odds(0.45) {
            pen.part(&trace("-13 0, -5 1!, -11 7"), tint(0xc87a78), FINE);
            pen.part(&join([spike((-12.0, 0.0), (-11.3, 4.5), 1.4, -0.1)]), PAPER, FINE);
            pen.part(&trace("1 3, -4 5, -11 9, -12 7.5!, -4 1.5!"), paint.pale(0.6), 0.8);
            pen.part(&trace("1 -3, -4 -5, -11 -4.5, -15 -2, -14 .3!, -4 1.5!, 1 3"), paint, 0.8);
        } else {
            pen.line(&trace("-14 1, -18 2, -21 1, -25 -1.5; -21 1, -25 3"), LINE);
            pen.part(&trace("1 -3, -4 -5, -11 -4, -15 -1, -13 2.4, -5 4.4, 1 3"), paint, 0.8);
            pen.line(&trace("-14.5 .8, -8 1.3, -3 1"), LINE);
        }
        pen.line(&path("M-13-3-12 .5M-10.5-.6V1M-8-.2V1.2M-5.5-1V1.2M-6-2.5Q-3-2-1 0M-5-4.8-3.5-2.2"), FINE);
        eye(pen, (-8.8, -2.0), 1.45, BRASS);
        profile(pen, (-5.0, -4.5), (-5.0, 4.0));
    });
}

/// Belly plates, and on the back an adder's zigzag, rings or plain scales.
fn snakeskin(pen: &mut Pen, length: &Tube, pattern: usize, paint: Paint) {
    pen.part(&length.strip(0.0, 1.0, |_| (0.45, 1.0)), paint.pale(0.7), FINE);
    let plates = length.every(2.3, 0.0, 1.0).map(|t| lines([length.at(t, 0.45), length.at(t, 1.0)]));
    pen.line(&join(plates), FINE);
    let step = 3.2 / length.length();
    let places = length.every(7.0, step, 1.0 - step);
    match pattern {
        0 => {
            let corners = |t: f64| [(t - step, -0.35), (t, -0.92), (t + step, -0.35), (t, 0.25)];
            pen.wash(&join(places.map(|t| polygon(corners(t).map(|(t, v)| length.at(t, v))))), INK);
        }
        1 => pen.wash(&join(places.step_by(2).map(|t| length.band(t - step * 0.7, t + step * 0.7, 0.1))), INK),
        _ => {}
    }
    if pattern < 3 {
        let rows = if pattern == 2 { 3 } else { 2 };
        pen.line(&length.scales(length.every(2.8, 0.0, 0.99), rows, (-1.0, 0.45)), 0.25);
    }
}

pub fn snail(pen: &mut Pen) {
    let paint = pen.tint("amber tan rust gold rose copper");
    let flesh = pen.pick([tint(0xd8c8a8), tint(0xbdb8a8)]);
    let rear = pen.range(-2.0, 7.0);
    pen.ground((4.0, 25.0), 48.0);
    pen.at(place((-39.0, 6.0 - rear), 0.0, 1.0), |pen| {
        for (plan, width) in [("2 0, 2 -10, -1 -20", 1.5), ("-1 0, -6 -9, -13 -16", 1.6)] {
            let stalk = Spine::new(shaken(pen, plan, 1.5));
            pen.part(&stalk.limb(&[width * 1.2, 0.8, 0.7]), flesh, LINE);
            eye(pen, stalk.at(1.0), 1.2, INK);
        }
        pen.cord(&trace("-2 4, -9 5; -1 6, -6 10"), flesh, 1.05);
        profile(pen, (8.0, 0.0), (-1.0, 8.0));
    });
    let lifted = |plan: &str| {
        let mut rail = points(plan);
        rail.iter_mut().zip([1.0, 0.7]).for_each(|(point, share)| point.y -= rear * share);
        rail
    };
    let foot = Tube::between(lifted("-40 4, -29 5, -15 6, 10 9, 34 17, 52 23.5"), lifted("-42 13, -34 19, -19 24, 10 24.5, 34 24.5, 52 24.5"));
    foot.wash(pen, flesh);
    pen.line(&foot.scales(spread(13, 0.02, 0.42), 4, (-0.95, 0.5)), 0.25);
    let frill = foot.every(1.8, 0.1, 0.95).map(|t| lines([foot.at(t, 0.6), foot.at(t + 0.008, 1.0)]));
    pen.line(&join(frill.chain([foot.along(0.6, 0.05, 0.97)])), FINE);
    foot.ink(pen);
    spiral_shell(pen, paint);
}

fn spiral_shell(pen: &mut Pen, paint: Paint) {
    let growth = pen.range(2.0, 2.7);
    let (girth, outer) = ((growth - 1.0) / (growth + 1.0), pen.range(27.0, 31.0));
    let knots: Vec<(Point, f64)> = spread(21, 0.0, 2.9)
        .map(|turns| {
            let reach = outer / (1.0 + girth) * f64::powf(growth, -turns);
            (Point::new(6.0, -9.0) + toward(215.0 + turns * 360.0) * reach, reach * girth * 1.06)
        })
        .collect();
    let whorl = Tube::around(&knots).capped(0.08);
    let disc = blob(spread(8, 0.0, 0.56).map(|t| whorl.at(t, -1.0)));
    pen.wash(&disc, paint.dark(0.3));
    whorl.wash(pen, paint);
    if plain(pen) {
        match pen.count(0, 2) {
            0 => pen.wash(&whorl.strip(0.0, 0.96, |_| (-0.4, -0.05)), paint.dark(0.7)),
            1 => pen.wash(&join(spread(16, 0.04, 0.9).map(|t| whorl.band(t, t + 0.018, 0.14))), paint.dark(0.45)),
            _ => pen.line(&join([-0.5, 0.2].map(|v| whorl.along(v, 0.0, 0.9))), 1.2),
        }
    }
    pen.line(&whorl.rings(whorl.every(4.0, 0.02, 0.95), 0.14), 0.25);
    whorl.engrave(pen, 1.5);
    pen.line(&whorl.along(-1.0, 0.0, 1.0), BOLD);
    pen.cord(&whorl.across(0.0, -1.03, 1.0, -0.08), IVORY, 1.4);
    coat(pen, &disc, paint);
}
