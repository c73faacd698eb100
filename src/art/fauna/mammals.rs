//! Four-footed beasts, seen from the side.

use kurbo::Point;

use super::anatomy::*;
use super::plot::*;
use super::tube::Tube;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::{BOLD, FINE, LINE, Pen};

/// A beast that faces left and stands on y = 30. Each leg and the tail is a tube.
#[derive(Debug, Clone, Copy)]
struct Build {
    body: &'static str,
    fore: &'static str,
    hind: &'static str,
    tail: &'static str,
    ear: &'static str,
    eye: (f64, f64),
    nose: (f64, f64),
    /// Antlers, horns or tusks, as lines.
    horns: &'static str,
}

const WOLF: Build = Build {
    body: "-51 -15, -41 -19, -34 -25, -24 -23, -12 -16, 6 -13, 22 -14, 31 -6, 26 4, 12 2, -4 7, -19 6, -28 -5, -35 -10, -47 -10",
    fore: "-17 -4 7, -16 10 4, -17 22 2.4, -18 27 2.4, -22 29 2",
    hind: "22 -4 9, 21 9 5.5, 29 18 2.6, 28 27 2.3, 24 29 2",
    tail: "27 -9 2.5, 37 -3 5, 43 8 5.5, 47 19 .5",
    ear: "-34 -23!, -30 -35!, -25 -22!",
    eye: (-37.0, -19.0),
    nose: (-50.5, -14.0),
    horns: "",
};
const CAT: Build = Build {
    body: "-45 -12, -42 -19, -34 -23, -25 -19, -14 -12, 6 -10, 22 -12, 31 -4, 26 6, 10 6, -4 9, -19 7, -28 -4, -35 -7, -42 -7",
    fore: "-17 -2 7, -16 11 4.6, -17 22 3.2, -18 27 3, -22 28.5 2.5",
    hind: "22 -2 9, 20 10 6, 28 19 3, 27 27 2.8, 23 28.5 2.4",
    tail: "27 -7 2.4, 39 -4 2.2, 46 -13 2.2, 43 -25 2.2, 48 -31 2",
    ear: "-36 -21!, -31 -30!, -27 -19!",
    eye: (-39.0, -16.0),
    nose: (-45.0, -12.5),
    horns: "",
};
const DEER: Build = Build {
    body: "-44 -31, -35 -37, -27 -38, -21 -29, -12 -19, 6 -17, 22 -19, 29 -11, 25 -1, 10 0, -4 2, -18 -1, -25 -13, -30 -26, -41 -27",
    fore: "-15 -8 6, -14 4 3.2, -15 14 2, -15 25 1.4, -16 29 1.8",
    hind: "21 -10 8, 21 2 4.8, 28 12 2, 26 25 1.4, 25 29 1.8",
    tail: "26 -16 2, 32 -15 2.6, 35 -10 .5",
    ear: "-27 -36!, -22 -42, -15 -43!, -20 -36",
    eye: (-33.0, -33.5),
    nose: (-43.5, -30.0),
    horns: "-29 -38, -28 -48, -19 -56, -8 -58; -29 -43, -37 -48; -25 -52, -29 -60; -17 -57, -16 -64",
};
const GOAT: Build = Build {
    body: "-44 -20, -37 -29, -28 -31, -20 -24, -10 -17, 6 -15, 22 -17, 30 -9, 26 3, 10 6, -4 7, -18 4, -25 -7, -31 -16, -41 -16",
    fore: "-15 -4 6.5, -14 8 3.8, -15 17 2.5, -15 25 2, -16 29 2.3",
    hind: "22 -6 8, 22 6 5, 28 15 2.4, 26 25 2, 25 29 2.3",
    tail: "26 -14 2, 32 -18 2.4, 34 -24 .5",
    ear: "-28 -27!, -22 -28, -16 -24!, -23 -23",
    eye: (-34.0, -25.0),
    nose: (-43.5, -20.0),
    horns: "-32 -30, -28 -40, -19 -43, -12 -38",
};
const HORSE: Build = Build {
    body: "-48 -21, -40 -33, -31 -39, -20 -33, -9 -21, 6 -18, 22 -21, 31 -12, 26 0, 10 1, -4 3, -18 0, -24 -12, -30 -24, -36 -22, -44 -17",
    fore: "-15 -8 7, -14 4 3.8, -15 14 2.5, -15 24 1.8, -16 29 2.6",
    hind: "22 -10 9, 22 2 5.5, 29 12 2.5, 27 24 1.8, 26 29 2.6",
    tail: "27 -17 2, 36 -13 4, 39 2 4.6, 41 17 .5",
    ear: "-34 -37!, -31 -46!, -28 -36!",
    eye: (-37.0, -31.0),
    nose: (-46.0, -21.0),
    horns: "",
};
const BOAR: Build = Build {
    body: "-50 0!, -38 -8, -26 -19, -10 -23, 10 -19, 26 -15, 34 -3, 27 12, 10 15, -6 16, -20 13, -32 10, -48 7!",
    fore: "-15 4 7.5, -14 15 4.4, -15 24 2.6, -16 29 2.6",
    hind: "23 2 9, 23 14 5.5, 28 21 2.8, 26 29 2.6",
    tail: "31 -8 1.2, 38 -8 1, 40 0 1, 42 6 1.6",
    ear: "-31 -12!, -26 -25!, -21 -13!",
    eye: (-34.0, -5.0),
    nose: (-49.0, 3.0),
    horns: "-39 7, -44 2, -43 -5",
};
const BEAR: Build = Build {
    body: "-50 -5, -42 -10, -35 -17, -24 -17, -12 -24, 6 -21, 23 -21, 35 -8, 29 9, 10 12, -6 12, -20 7, -30 2, -39 1, -48 0",
    fore: "-14 -4 10, -14 11 7, -15 22 5.4, -16 26 4.6, -22 27.5 3",
    hind: "23 -4 12, 23 11 8, 27 21 5.4, 26 26 4.6, 19 27.5 3",
    tail: "31 -12 2.5, 36 -10 3, 38 -7 1.5",
    ear: "-33 -16, -32 -22, -27 -22, -26 -15",
    eye: (-38.0, -9.5),
    nose: (-49.5, -4.0),
    horns: "",
};
const HARE: Build = Build {
    body: "-36 -7, -30 -16, -20 -18, -12 -10, 4 -10, 20 -2, 26 14, 20 27, 2 27, -12 20, -20 8, -23 0, -32 -2",
    fore: "-13 8 5.5, -14 19 3.2, -15 27 2.4, -21 29 2",
    hind: "12 10 12, 13 20 9, 12 27 3.6, -4 28.5 2.4",
    tail: "23 19 3, 29 18 5, 32 16 3",
    ear: "-23 -16!, -20 -32, -8 -44!, -10 -28, -17 -15!",
    eye: (-27.0, -11.0),
    nose: (-35.5, -6.0),
    horns: "",
};

pub fn beast(pen: &mut Pen) {
    let paint = hide(pen, "brown grey tan rust");
    let cued = [
        ("cat", CAT),
        ("deer", DEER),
        ("goat", GOAT),
        ("horse", HORSE),
        ("boar", BOAR),
        ("bear", BEAR),
        ("hare", HARE),
    ];
    let build = pen.variety(&cued, [WOLF]);
    pen.ground((0.0, 31.0), 46.0);
    let stride = pen.range(9.0, 17.0);
    for (plan, hip, turn) in [(build.fore, (-15.0, -4.0), stride), (build.hind, (22.0, -4.0), stride)] {
        let swing = pivot(hip, turn * f64::from(u8::from(!pen.called("hare"))));
        pen.at(swing, |pen| shell(pen, &Tube::new(plan).outline(), paint.dark(0.25)));
    }
    let tail = Tube::new(build.tail);
    tail.draw(pen, paint);
    if pen.called("horse") {
        pen.part(&shape("-31 -41, -18 -37, -4 -21!, -14 -23, -28 -35"), paint.dark(0.5), LINE);
    }
    pen.part(&(place((-4.0, 0.0), 0.0, 1.0) * shape(build.ear)), paint.dark(0.25), LINE);
    let body = blob(shaken(pen, build.body, 0.5));
    pen.solid(&body, paint);
    let hairs = pen.scatter(&body, 40, 1.6).into_iter().map(|at| bow(at - (1.2, 0.8), at + (1.2, 0.8), 0.12));
    pen.line(&join(hairs), FINE);
    coat(pen, &body, paint);
    for plan in [build.fore, build.hind] {
        limb(pen, plan, paint);
    }
    pen.part(&shape(build.ear), paint.pale(0.2), LINE);
    if !build.horns.is_empty() {
        pen.cord(&trace(build.horns), IVORY, 2.0);
    }
    eye(pen, build.eye, 1.5, INK);
    pen.line(&dots([build.nose]), BOLD * 2.6);
    profile(pen, Point::from(build.eye) + (5.0, -4.0), Point::from(build.nose) + (8.0, 5.0));
}
