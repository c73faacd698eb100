//! Rats and bats.

use kurbo::{Affine, Point};

use super::anatomy::*;
use super::plot::*;
use super::tube::Tube;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::{BOLD, FINE, LINE, Pen};
use crate::model::Mark;

/// How a rat holds itself. The ground is at 25.
#[derive(Clone, Copy)]
struct Stance {
    back: &'static str,
    belly: &'static str,
    /// Where the head sits, and its tilt.
    neck: ((f64, f64), f64),
    /// The far foreleg and the near one.
    arms: [&'static str; 2],
    hip: (f64, f64),
    tail: &'static str,
}

const CROUCHING: Stance = Stance {
    back: "-27 -4, -15 -8, 0 -16, 17 -15, 30 0",
    belly: "-25 14, -14 17, 0 20, 15 21, 28 17",
    neck: ((-24.0, 4.5), -6.0),
    arms: ["-19 12 3.5, -22 19 2.2, -27 22.5 1.4", "-10 8 5.5, -11 17 3.2, -16 24 1.6"],
    hip: (18.0, 10.0),
    tail: "28 12 3, 39 15 2.6, 47 22 2.3, 41 30 2, 22 33 1.6, 0 31 1.1, -18 34 .4",
};
const PROWLING: Stance = Stance {
    back: "-29 -12, -16 -11, 0 -14, 17 -13, 30 0",
    belly: "-28 7, -15 13, 0 16, 15 17, 28 15",
    neck: ((-27.0, -3.0), 12.0),
    arms: ["-21 7 3.5, -25 13 2.2, -32 14 1.4", "-12 5 5.5, -12 15 3, -18 24 1.6"],
    hip: (19.0, 9.0),
    tail: "28 8 3, 40 8 2.6, 49 -2 2.3, 47 -16 1.9, 35 -25 1.5, 20 -25 1, 8 -29 .4",
};
const SITTING: Stance = Stance {
    back: "-8 -31, 4 -23, 17 -12, 25 4, 23 19",
    belly: "-20 -17, -17 -8, -14 3, -9 15, 2 22",
    neck: ((-13.0, -25.0), 8.0),
    arms: ["-14 -11 3.5, -21 -8 2.2, -27 -11 1.4", "-6 -12 5.2, -13 -3 3.2, -23 -4 1.6"],
    hip: (8.0, 10.5),
    tail: "21 17 3, 33 21 2.6, 47 19 2.3, 56 9 1.9, 53 -4 1.5, 45 -11 1, 45 -21 .4",
};

/// What tells a rat from its smaller kin, each part as a share of the rat's.
#[derive(Clone, Copy)]
struct Build {
    snout: f64,
    ear: f64,
    eye: f64,
    hand: f64,
    /// A short tail, in place of the stance's.
    stump: Option<&'static str>,
}

const RAT: Build = Build { snout: 1.0, ear: 1.0, eye: 1.0, hand: 1.0, stump: None };
const VOLE: Build = Build { snout: 0.72, ear: 0.6, stump: Some("28 12 2.2, 37 15 1.8, 46 14 .6"), ..RAT };
const SHREW: Build = Build { snout: 1.35, ear: 0.5, eye: 0.6, stump: Some("28 12 2.2, 41 18 1.6, 56 13 .5"), ..RAT };
const MOLE: Build = Build { snout: 1.1, ear: 0.0, eye: 0.35, hand: 2.3, stump: Some("28 10 2.2, 34 8 2, 39 3 .8") };

pub fn rat(pen: &mut Pen) {
    let paint = hide(pen, "brown tan grey rust");
    let build = pen.variety(&[("vole", VOLE), ("shrew", SHREW), ("mole", MOLE)], [RAT]);
    let stance = if build.stump.is_some() { CROUCHING } else { pen.pick([CROUCHING, PROWLING, SITTING]) };
    let body = Tube::between(shaken(pen, stance.back, 1.2), points(stance.belly)).capped(0.22);
    pen.ground((2.0, 25.5), 36.0);
    let tail = Tube::posed(pen, build.stump.unwrap_or(stance.tail), 1.8, 1.0);
    pen.part(&tail.outline(), FLESH, LINE);
    pen.line(&tail.rings(tail.every(2.2, 0.05, 0.92), 0.15), FINE);
    paw(pen, stance.arms[0], build.hand, paint.dark(0.25));
    body.wash(pen, paint);
    body.fur(pen, 130, 4.2);
    pen.line(&body.outline(), 0.7);
    let ruffle =
        body.every(2.2, 0.12, 0.95).map(|t| lines([body.at(t, -0.9), body.at(t + 0.05, -1.0 - pen.range(0.02, 0.1))]));
    let ruffle = join(ruffle);
    pen.line(&ruffle, FINE);
    body.coat(pen, 0.06, paint);
    paw(pen, stance.arms[1], build.hand, paint);
    pen.at(place(stance.hip, 0.0, 1.0), |pen| {
        let foot = limb(pen, "7 11 2, 2 13.5 1.8, -7 14.5 1.4", FLESH);
        toes(pen, foot, "-68 5.5, -92 6.5, -118 5.5", FLESH, 1.3);
        let haunch = trace("2 -13, -7 -10, -11 -1, -6 8, 4 12, 10 9");
        pen.wash(&haunch, paint);
        pen.line(&haunch, 0.8);
        Tube::new("-7 -6 4, -1 1 9, 7 9 3").fur(pen, 30, 3.5);
    });
    let (nod, size) = (stance.neck.1 + pen.jitter(9.0), pen.range(0.9, 1.03));
    pen.at(place(stance.neck.0, nod, size), |pen| rat_head(pen, build, paint));
}

fn paw(pen: &mut Pen, arm: &str, hand: f64, paint: Paint) {
    let wrist = place(Tube::new(arm).at(1.0, 0.0), 0.0, hand);
    pen.at(wrist, |pen| toes(pen, Point::ZERO, "-72 5, -102 5.6, -134 4.8", FLESH, 1.3));
    limb(pen, arm, paint);
}

fn rat_head(pen: &mut Pen, build: Build, paint: Paint) {
    let (snout, ear) = (pen.range(0.88, 1.08) * build.snout, pen.range(0.75, 1.05) * build.ear);
    if ear > 0.0 {
        pen.part(&(place((-8.0, -8.0), -14.0, ear) * oval((0.0, -3.5), 3.2, 4.8)), paint.dark(0.2), LINE);
    }
    pen.at(stretch(snout, 1.0), |pen| {
        let head = trace("3 -9.6, -7 -9.6, -17 -5, -26 1, -25.5 4.5, -21 6!, -19 8, -8 10.2, 1 9.5");
        pen.part(&trace("-22.5 5, -22 9!, -20.5 6"), IVORY, FINE);
        pen.part(&head, paint, 0.8);
        Tube::new("-22 2 3, -12 1 7.5, 5 0 9.5").fur(pen, 36, 3.0);
        pen.part(&oval((-25.6, 1.8), 1.5, 1.7), FLESH, LINE);
        pen.line(&trace("-21 6, -18 6, -15.5 5"), LINE);
        let whiskers = points("-36 -9, -27 -13, -18 -14, -35 13, -26 17, -15 17, -7 14");
        pen.line(&join(whiskers.into_iter().map(|tip| bow((-22.0, 2.5), tip, 0.08))), 0.25);
    });
    eye(pen, (-13.5 * snout, -2.2), 1.8 * build.eye, INK);
    profile(pen, (-10.0, -8.0), (-14.0, 8.5));
    if ear == 0.0 {
        return;
    }
    pen.at(place((-2.0, -5.0), 22.0, ear), |pen| {
        pen.part(&trace("-2 0, -4.5 -6, -.5 -11, 4.5 -7, 2.5 0"), FLESH, 0.8);
        pen.line(&trace("-1 -.5, -2.6 -5.5, -.5 -9; 0 -1, -1.2 -5.5; 1 -1, .2 -5"), FINE);
    });
}

pub fn bat(pen: &mut Pen) {
    let paint = hide(pen, "brown grey rust purple tan");
    let (fur, woolly) = (paint.dark(0.15), pen.take(Mark::Woolly));
    let (lift, ears) = (pen.range(-16.0, 12.0), (pen.range(0.9, 1.2), pen.pick([0.75, 1.0, 1.55])));
    tilted(pen, -12.0, 12.0, |pen| {
        both(pen, |pen| {
            let beat = pivot((5.0, -4.0), lift + pen.jitter(3.0));
            bat_wing(pen, beat, paint);
        });
        pen.line(&lines([(0.0, 15.0), (0.0, 32.0)]), 0.8);
        let body = Tube::new("0 -7 5.5, 0 0 7.4, 0 9 6.2, 0 16 3");
        body.wash(pen, fur);
        body.fur(pen, 56, 3.2);
        pen.line(&body.outline(), LINE);
        bristles(pen, (0.0, 3.0), (6.8, 13.0), 28);
        if woolly {
            fleece(pen, "0 13 6, 0 5 8.5, 0 -5 10.5", paint);
        }
        both(pen, |pen| {
            pen.at(place((3.6, -15.0), 24.0, 1.0) * stretch(ears.0, ears.1), |pen| {
                pen.part(&trace("-2.5 1, -3 -5, 0 -11!, 3.4 -4, 2.5 2"), paint.pale(0.4), 0.8);
                pen.line(&trace("-1 0, -1.4 -4, 0 -8.5; 0 -2, 2.4 -3; 0 -4, 2 -5; 0 -6, 1.4 -7"), FINE);
            });
        });
        brow(pen, (1.5, -17.0));
        beard(pen, (0.0, -7.0), 180.0);
        pen.part(&paired("0 -17.5, 4.6 -16.5, 6 -12, 3.4 -7.5, 2 -4, 0 -3.2"), fur, LINE);
        bristles(pen, (0.0, -12.5), (5.2, 4.4), 20);
        pen.line(
            &mirrored(&trace(".4 -16, .4 -10; 1.6 -15.5, 1 -11; 4.4 -12.8, 2 -11, 1.4 -7; 4.6 -10, 2.6 -8")),
            FINE,
        );
        pen.part(&mirrored(&polygon(points(".9 -3.6, 1.9 -4.2, 1.5 -1.4"))), PAPER, FINE);
        pen.wash(&paired("0 -6.2, 1.5 -6.6, 1.2 -4.8, 0 -4.2"), INK);
        both(pen, |pen| eye(pen, (3.0, -11.0), 0.65, INK));
    });
}

/// The right wing, with the arm and fingers turned by `beat`.
fn bat_wing(pen: &mut Pen, beat: Affine, paint: Paint) {
    let arm: Vec<Point> =
        shaken(pen, "5 -3, 15 2, 26 -19, 58 -17, 52 6, 35 16", 1.4).iter().map(|&at| beat * at).collect();
    let [shoulder, elbow, wrist, first, second, third] = arm[..] else { return };
    let (ankle, tail) = (Point::new(12.0, 22.0), Point::new(0.0, 30.0));
    let hem = scallops([first, second, third, ankle, tail], -0.17);
    let web = weld([bow((0.0, -8.0), wrist, -0.17), bow(wrist, first, 0.12), hem]);
    pen.wash(&web, paint.pale(0.25));
    let mut creases = join([]);
    for (root, from, to) in [(wrist, first, second), (wrist, second, third), (elbow, third, ankle)] {
        let hem = Spine::along(scallops([from, to], -0.17));
        let fold = curve(spread(3, 0.0, 0.42).map(|u| hem.at(u)));
        pen.wash(&chain([bow(root, from, 0.07), fold]), paint.dark(0.06));
        for u in spread(11, 0.06, 0.9) {
            creases.extend(bow(root.lerp(hem.at(u), 0.15 + u * 0.8), hem.at(u), 0.06 * (1.0 - u)));
        }
    }
    let flank = spread(7, 0.0, 1.0).map(|t| bow((5.0, t * 14.0), elbow.lerp(ankle, 0.1 + t * 0.6) + (1.0, 0.0), 0.08));
    let apron = spread(4, 1.5, 7.5).map(|x| lines([(x * 0.6, 17.0), (x, 27.5 - x * 0.75)]));
    pen.line(&join(flank.chain(apron).chain([creases])), FINE);
    pen.line(&web, BOLD);
    coat(pen, &web, paint);
    pen.line(&join([second, third].map(|tip| bow(wrist, tip, 0.08))), 0.8);
    pen.line(&bow(wrist, wrist + (-1.5, -4.5), -0.25), 0.8);
    pen.line(&join([-2.0, 0.0, 2.0].map(|x| bow(ankle, ankle + (x + 1.5, 4.0), 0.15))), LINE);
    pen.cord(&join([lines([shoulder, elbow, wrist]), trace("3 12, 10 15!, 12 22")]), paint, 1.05);
}
