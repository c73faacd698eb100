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
    let paint = hide(pen, "olive orange rust green brown");
    let tail = pen.pick([
        "30 3 3.4, 42 -3 2.6, 45 -15 1.9, 36 -23 1.2, 25 -21 .3",
        "30 7 3.4, 42 10 2.6, 48 20 1.9, 43 30 1.2, 32 32 .3",
        "29 3 3.4, 38 -3 2.7, 47 -6 2, 56 -2 1.2, 60 7 .3",
    ]);
    let girth = pen.range(1.0, 1.2);
    let plan = format!("-45 -5 4, -38 -6 6, -30 -7 4.6, -19 -6 5.8, -6 0 6.8, 7 6 5.8, 18 7 4.3, {tail}");
    let body = Tube::posed(pen, &plan, 0.7, girth).capped(0.42);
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
                toes(pen, Tube::new(leg).at(1.0, 0.0), digits, paint, 1.4);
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
        body.gloss(pen, paint, by(16.0), by(50.0));
pen.line(&body.along(0.0, by(12.0), 0.95), FINE);
pen.stipple(&body.outline(), 44);
        body.engrave(pen, 1.4);
        pen.line(&body.outline(), BOLD);
        body.coat(pen, 0.06, paint);
        pen.at(place(body.at(by(4.0), 0.0), body.heading(0.02) - 180.0, girth), |pen| {
            both(pen, |pen| eye(pen, (4.4, -0.4), 1.05, INK));
            pen.line(&mirrored(&join([dots([(1.3, -5.3)]), trace("3.6 -2.6, 2.4 -.4, 4 1.8; 5 4, 4 6.5, 2.4 8")])), 0.45);
            brow(pen, (3.5, 4.0));
            beard(pen, (0.0, -7.0), 0.0);
        });
    });
}

/// The feathered gills of a newt that never left the water.
fn gills(pen: &mut Pen, body: &Tube, t: f64) {
    let plume = scallops(points("-.6 0, -1.6 -3, -1.6 -6, -.9 -9, .9 -9, 1.6 -6, 1.6 -3, .6 0"), 0.35);
    let turns = [1.0, -1.0].into_iter().flat_map(|side| [50.0, 85.0, 120.0].map(|turn| (side, turn)));
    let plumes = turns.map(|(side, turn)| place(body.at(t, side * 0.8), body.heading(t) + side * turn, 1.0) * &plume);
    pen.part(&join(plumes), tint(0xd9808a), 0.45);
}

pub fn toad(pen: &mut Pen) {
    let paint = hide(pen, "olive brown tan green rust");
    let (hump, squat, warty) = (pen.range(-2.0, 5.0), pen.range(0.8, 1.0), pen.odds(0.7));
    pen.at(stretch(1.0, squat), |pen| {
        pen.ground((0.0, 28.0), 44.0);
        toes(pen, Point::new(-29.0, 24.0), "-75 9, -100 10, -135 7", paint.dark(0.2), 2.2);
        limb(pen, "-22 3 4.5, -24 15 3.6, -29 24 2.3", paint.dark(0.2));
        pen.part(&oval((-31.0, -22.0), 4.4, 3.8), paint.dark(0.15), 0.8);
        toad_body(pen, hump, warty, paint);
        profile(pen, (-24.0, -25.0), (-32.0, -3.0));
        pen.part(&trace("-32 -20, -29 -25, -23 -26.5, -17.5 -21"), paint, 0.8);
        toad_eye(pen);
        toes(pen, Point::new(17.0, 28.0), "-80 11, -94 17, -108 13, -130 8", paint, 2.2);
        Tube::new("34 24 3, 27 27.5 2.7, 16 28 2").draw(pen, paint);
        for plan in ["31 14 7, 20 6 8.5, 9 6 5.2", "8 8 4.2, 19 16 6, 34 22 3.4"] {
            let joint = Tube::new(plan);
            joint.wash(pen, paint);
            let bars = [0.25, 0.6].map(|t| pen.lump(joint.at(t, -0.1), (2.2, 3.8), 0.25));
            pen.wash(&join(bars), paint.dark(0.38));
            joint.engrave(pen, 1.1);
            pen.line(&joint.outline(), 0.8);
        }
        toes(pen, Point::new(-13.0, 26.0), "-72 9, -100 12, -130 9, 130 6", paint, 2.4);
        limb(pen, "-9 -1 5.8, -4 10 5, -8 19 4, -13 26 2.3", paint);
        warts(pen, &shape("-10 0, -2 3, -1 12, -9 20"), 5, paint);
    });
}

/// A toad is warty, with a gland behind the eye; a frog is smooth, with a fold along its back.
fn toad_body(pen: &mut Pen, hump: f64, warty: bool, paint: Paint) {
    let snout = if warty { "-41 -10, -42 -15" } else { "-43 -10, -45 -13.5" };
    let mut edge = points(&format!("2 -21, 17 -16, 31 1, 35 17, 26 25, 4 24, -14 18, -26 7, -33 -4, {snout}, -36 -21, -26 -24, -13 -22"));
    edge.iter_mut().take(3).for_each(|point| *point += (hump * 0.5, -hump));
    let flank = Tube::between([13, 0, 1, 2].into_iter().filter_map(|i| edge.get(i).copied()), points("-20 0, -6 6, 8 8, 20 12"));
    let body = blob(edge);
    pen.wash(&body, paint);
    pen.wash(&flank.strip(0.0, 1.0, |t| (-1.0, -1.0 + t * 0.6)), paint.dark(0.16));
    pen.wash(&trace("-41 -11, -30 -9.5, -18 -6, -8 5, 10 14, 26 25!, 4 24, -14 18, -26 7, -33 -4, -41 -11"), paint.pale(0.65));
    Tube::railed("-36 -14, -22 -10, -6 0, 20 6", "-37 -7, -26 7, -14 18, 14 25").engrave(pen, 1.4);
    let back = flank.strip(0.05, 1.0, |_| (-0.95, 0.8));
    if plain(pen) {
        let patches = blotches(pen, &back, 7, 2.8);
        pen.wash(&patches, if warty { paint.dark(0.38) } else { INK });
    }
    pen.line(&join(flank.every(1.6, 0.2, 1.0).map(|t| flank.across(t, -1.0, -0.9 + t * 0.35, 0.1))), FINE);
    if warty {
        warts(pen, &back, 30, paint);
        pen.part(&trace("-17 -18.5, -12 -14.5, -4 -12, -2 -15.5, -7 -19"), paint, LINE);
        pen.line(&dots(points("-12 -17, -9 -15.5, -6 -14.5, -8 -17.5, -4.5 -15.5")), LINE);
    } else {
        pen.cord(&curve(spread(4, 0.0, 0.85).map(|t| flank.at(t, -0.55))), paint.pale(0.5), 1.1);
        shell(pen, &circle((-16.0, -13.0), 3.2), paint.dark(0.15));
    }
    pen.stipple(&shape("-41 -14, -30 -21, -18 -19, -8 -6, -22 -10"), 22);
    pen.line(&body, BOLD);
    coat(pen, &back, paint);
    pen.line(&trace("-42 -12, -33 -11.5, -23 -9.5, -17 -6.5"), 0.8);
    pen.line(&trace("-35 -8, -26 -6, -20 -3; -31 -21, -35 -18.5, -39 -17.5; -30 -16, -25 -15, -20 -17"), FINE);
    pen.line(&dots([(-38.5, -15.5)]), 1.0);
}

fn toad_eye(pen: &mut Pen) {
    if pen.has(Mark::Blind) {
        return eye(pen, (-25.0, -20.5), 4.0, INK);
    }
    pen.part(&oval((-25.3, -20.8), 3.9, 3.3), tint(0xdc9a48), 0.8);
    pen.wash(&oval((-25.5, -20.7), 2.8, 1.4), INK);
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
    let paint = hide(pen, "olive green tan rust jade grey");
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
    let pattern = if plain(pen) { pen.count(0, 2) } else { 2 };
    for length in body.cut(5).rev() {
        length.wash(pen, paint);
        snakeskin(pen, &length, pattern, paint);
        length.ink(pen);
    }
    body.coat(pen, 0.06, paint);
    let nod = body.heading(0.0) - 90.0 + pen.range(0.0, 14.0);
    pen.at(place(body.at(0.0, 0.0), nod, girth * 0.98), |pen| {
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
        eye(pen, (-8.8, -2.0), 1.25, BRASS);
pen.line(&trace("-11.5 -2.8, -9 -3.4, -6.5 -3"), 0.8);
        profile(pen, (-5.0, -4.5), (-5.0, 4.0));
    });
}

/// Belly plates, and on the back an adder's zigzag, rings or plain scales.
fn snakeskin(pen: &mut Pen, length: &Tube, pattern: usize, paint: Paint) {
    pen.part(&length.strip(0.0, 1.0, |_| (0.45, 1.0)), paint.pale(0.7), FINE);
    let plates = length.every(2.8, 0.0, 1.0).map(|t| lines([length.at(t, 0.45), length.at(t, 1.0)]));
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
    let (gap, rows) = if pattern == 2 { (3.0, 3) } else { (3.4, 2) };
pen.line(&length.scales(length.every(gap, 0.0, 0.97), rows, (-1.0, 0.45)), 0.25);
}

pub fn snail(pen: &mut Pen) {
    let paint = hide(pen, "amber tan rust gold rose copper");
    let flesh = pen.pick([tint(0xd8c8a8), tint(0xbdb8a8)]);
    let rear = pen.range(-2.0, 7.0);
    pen.ground((4.0, 25.0), 48.0);
    pen.at(place((-39.0, 6.0 - rear), 0.0, 1.0), |pen| {
        for (plan, width) in [("2 0, 2 -10, -1 -20", 1.5), ("-1 0, -6 -9, -13 -16", 1.6)] {
            let stalk = Spine::new(shaken(pen, plan, 1.5));
            pen.part(&stalk.limb(&[width * 1.2, 0.8, 0.7]), flesh, LINE);
            eye(pen, stalk.at(1.0), 0.8, INK);
        }
        pen.cord(&trace("-2 4, -9 5; -1 6, -6 10"), flesh, 1.05);
        profile(pen, (8.0, 0.0), (-1.0, 8.0));
    });
    let lifted = |plan: &str| {
        let mut rail = points(plan);
        rail.iter_mut().zip([1.0, 0.7]).for_each(|(point, share)| point.y -= rear * share);
        rail
    };
    let foot = Tube::between(lifted("-40 4, -29 6, -15 9, 10 12, 31 18, 48 23"), lifted("-42 13, -34 18, -23 24, 8 24, 30 25.5, 48 24.5"));
    foot.wash(pen, flesh);
    pen.line(&foot.scales(spread(15, 0.02, 0.45), 4, (-0.95, 0.5)), 0.25);
    let frill = foot.every(1.8, 0.1, 0.95).map(|t| lines([foot.at(t, 0.6), foot.at(t + 0.008, 1.0)]));
    pen.line(&join(frill.chain([foot.along(0.6, 0.05, 0.97)])), FINE);
    foot.ink(pen);
    pen.line(&foot.scales(spread(9, 0.58, 0.88), 2, (-0.95, 0.5)), 0.25);
    if pen.odds(0.3) { spired_shell(pen, paint) } else { spiral_shell(pen, paint) }
}

fn spired_shell(pen: &mut Pen, paint: Paint) {
    let (shrink, lean) = (pen.range(0.62, 0.72), pen.range(52.0, 68.0));
    let whorl = Tube::new("-19 3 4, -13 2 12, 0 0 15, 13 -2 12, 19 -3 4").capped(0.25);
    for turn in (0..5).rev() {
        let size = shrink.powi(turn);
        let at = Point::new(-3.0, 0.0) + toward(lean) * 17.0 * (1.0 - size) / (1.0 - shrink);
        pen.at(place(at, lean, size), |pen| {
            pen.part(&whorl.outline(), paint, BOLD);
            pen.wash(&whorl.strip(0.03, 0.97, |_| (-0.35, -0.05)), paint.dark(0.45));
            pen.line(&whorl.rings(whorl.every(3.6 / size, 0.1, 0.9), 0.07), 0.25);
            pen.shade(&whorl.outline(), 0.28);
        });
    }
    coat(pen, &(place((-3.0, 0.0), lean, 1.0) * whorl.outline()), paint);
    pen.cord(&trace("-19 5, -12 15, 3 18"), IVORY, 1.4);
}

fn spiral_shell(pen: &mut Pen, paint: Paint) {
    let growth = pen.range(2.0, 2.7);
    let (girth, outer) = ((growth - 1.0) / (growth + 1.0), pen.range(31.0, 35.0));
    let knots: Vec<(Point, f64)> = spread(18, 0.0, 2.8)
        .map(|turns| {
            let reach = outer / (1.0 + girth) * f64::powf(growth, -turns);
            (Point::new(9.0, -7.0) + toward(228.0 + turns * 360.0) * reach, reach * girth * 1.06)
        })
        .collect();
    let whorl = Tube::around(&knots).capped(0.08);
    let disc = closed(whorl.along(-1.0, 0.0, 0.62));
pen.wash(&closed(whorl.along(0.0, 0.3, 1.0)), paint.dark(0.3));
    whorl.wash(pen, paint);
    if plain(pen) {
        match pen.count(0, 2) {
            0 => pen.wash(&whorl.strip(0.0, 0.96, |_| (-0.4, -0.05)), paint.dark(0.7)),
            1 => pen.wash(&join(spread(16, 0.04, 0.9).map(|t| whorl.band(t, t + 0.018, 0.14))), paint.dark(0.45)),
            _ => pen.stroke(&join([-0.55, 0.0].map(|v| whorl.along(v, 0.0, 0.8))), paint.dark(0.5), 1.6),
        }
    }
    pen.line(&whorl.rings(whorl.every(5.0, 0.02, 0.95), 0.14), 0.25);
    whorl.engrave(pen, 2.0);
    pen.line(&whorl.along(-1.0, 0.0, 1.0), BOLD);
    pen.cord(&whorl.across(0.0, -1.03, 1.0, -0.08), IVORY, 1.4);
    coat(pen, &disc, paint);
}
