//! Newts, toads and frogs.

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
        if pen.odds(0.25) && !pen.called("lizard gecko") {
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
            pen.line(
                &mirrored(&join([dots([(1.3, -5.3)]), trace("3.6 -2.6, 2.4 -.4, 4 1.8; 5 4, 4 6.5, 2.4 8")])),
                0.45,
            );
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
    let (hump, squat, warty) = (pen.range(-2.0, 5.0), pen.range(0.8, 1.0), !pen.called("frog"));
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
            joint.engrave(pen, 1.4);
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
    let mut edge = points(&format!(
        "2 -21, 17 -16, 31 1, 35 17, 26 25, 4 24, -14 18, -26 7, -33 -4, {snout}, -36 -21, -26 -24, -13 -22"
    ));
    edge.iter_mut().take(3).for_each(|point| *point += (hump * 0.5, -hump));
    let flank = Tube::between(
        [13, 0, 1, 2].into_iter().filter_map(|i| edge.get(i).copied()),
        points("-20 0, -6 6, 8 8, 20 12"),
    );
    let body = blob(edge);
    pen.wash(&body, paint);
    pen.wash(&flank.strip(0.0, 1.0, |t| (-1.0, -1.0 + t * 0.6)), paint.dark(0.16));
    pen.wash(
        &trace("-41 -11, -30 -9.5, -18 -6, -8 5, 10 14, 26 25!, 4 24, -14 18, -26 7, -33 -4, -41 -11"),
        paint.pale(0.65),
    );
    Tube::railed("-36 -14, -22 -10, -6 0, 20 6", "-37 -7, -26 7, -14 18, 14 25").engrave(pen, 1.4);
    let back = flank.strip(0.05, 1.0, |_| (-0.95, 0.8));
    if plain(pen) {
        let patches = blotches(pen, &back, 7, 2.8);
        pen.wash(&patches, if warty { paint.dark(0.38) } else { INK });
    }
    pen.line(&join(flank.every(1.6, 0.2, 1.0).map(|t| flank.across(t, -1.0, -0.9 + t * 0.35, 0.1))), FINE);
    if warty {
        warts(pen, &back, 24, paint);
        pen.part(&trace("-17 -18.5, -12 -14.5, -4 -12, -2 -15.5, -7 -19"), paint, LINE);
        pen.line(&dots(points("-12 -17, -9 -15.5, -6 -14.5, -8 -17.5, -4.5 -15.5")), LINE);
    } else {
        pen.cord(&curve(spread(4, 0.0, 0.85).map(|t| flank.at(t, -0.55))), paint.pale(0.5), 1.1);
        shell(pen, &circle((-16.0, -13.0), 3.2), paint.dark(0.15));
    }
    pen.stipple(&shape("-41 -14, -30 -21, -18 -19, -8 -6, -22 -10"), 14);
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
