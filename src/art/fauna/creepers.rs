//! Snakes and snails.

use kurbo::Point;

use super::anatomy::*;
use super::plot::*;
use super::tube::Tube;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::{BOLD, FINE, LINE, Pen};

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
    let foot = Tube::between(
        lifted("-40 4, -29 6, -15 9, 10 12, 31 18, 48 23"),
        lifted("-42 13, -34 18, -23 24, 8 24, 30 25.5, 48 24.5"),
    );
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
    let whorl = Tube::new("-16 2 8.5, -8 1 14, 0 0 15, 8 -1 14, 16 -2 8.5");
    let outline = oval(Point::ZERO, 21.5, 15.5);
    for turn in (0..5).rev() {
        let size = libm::pow(shrink, f64::from(turn));
        let at = Point::new(-3.0, 0.0) + toward(lean) * 17.0 * (1.0 - size) / (1.0 - shrink);
        pen.at(place(at, lean, size), |pen| {
            pen.wash(&outline, paint);
            pen.wash(&trace("-20.5 -3, 0 -3, 20.5 -6!, 21 -1.5!, 0 2, -21 1.5"), paint.dark(0.45));
            pen.line(&outline, BOLD);
            pen.line(&whorl.rings(whorl.every(3.6 / size, 0.02, 0.98), 0.07), 0.25);
            pen.shade(&outline, 0.28);
        });
    }
    coat(pen, &(place((-3.0, 0.0), lean, 1.0) * outline), paint);
    pen.cord(&trace("-18 3, -11 15, 4 19.5"), IVORY, 1.4);
}

fn spiral_shell(pen: &mut Pen, paint: Paint) {
    let growth = pen.range(2.0, 2.7);
    let (girth, outer) = ((growth - 1.0) / (growth + 1.0), pen.range(31.0, 35.0));
    let knots: Vec<(Point, f64)> = spread(18, 0.0, 2.8)
        .map(|turns| {
            let reach = outer / (1.0 + girth) * libm::pow(growth, -turns);
            (Point::new(9.0, -3.5) + toward(226.0 + turns * 360.0) * reach, reach * girth * 1.06)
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
