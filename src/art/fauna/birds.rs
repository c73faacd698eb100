//! Birds, and wings and beaks on their own.

use kurbo::{BezPath, Point};

use super::anatomy::*;
use super::plot::*;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::flora::leaf::{Leaf, foliage};
use crate::art::paint::*;
use crate::art::pen::{BOLD, FINE, LINE, Pen};

/// A bird that faces left, with its feet at y = 30.
#[derive(Debug, Clone, Copy)]
struct Build {
    body: &'static str,
    beak: &'static str,
    eye: (f64, f64),
    /// The shoulder, and the bearing and length of the folded wing.
    wing: ((f64, f64), f64, f64),
    /// The root of the tail, and its bearing, length and spread.
    tail: ((f64, f64), f64, f64, f64),
}

const SONGBIRD: Build = Build {
    body: "-29 -22, -20 -31, -8 -27, 2 -16, 22 2, 26 10, 6 18, -14 13, -25 -2, -27 -14",
    beak: "M-28-24-39-20-27-17ZM-39-20-27-20.5",
    eye: (-21.0, -23.0),
    wing: ((-11.0, -9.0), 116.0, 42.0),
    tail: ((19.0, 5.0), 108.0, 32.0, 8.0),
};
const CROW: Build = Build {
    body: "-31 -30, -22 -36, -12 -31, -3 -19, 20 -2, 26 10, 4 15, -15 7, -24 -8, -28 -21",
    beak: "M-29-33Q-41-32-47-25L-28-24ZM-47-25-29-28",
    eye: (-24.0, -30.0),
    wing: ((-11.0, -14.0), 120.0, 52.0),
    tail: ((19.0, 5.0), 118.0, 32.0, 9.0),
};
const DUCK: Build = Build {
    body: "-34 -38, -26 -44, -18 -38, -19 -22, -13 -10, 10 -11, 32 -6, 26 11, 4 20, -20 15, -30 0, -27 -20, -28 -31",
    beak: "M-33-40Q-39-35-47-34Q-44-30-30-32ZM-46-33-32-35",
    eye: (-27.0, -38.0),
    wing: ((-13.0, 1.0), 92.0, 44.0),
    tail: ((24.0, 0.0), 68.0, 20.0, 14.0),
};
const HEN: Build = Build {
    body: "-29 -32, -21 -38, -13 -30, -6 -15, 8 -12, 22 -18, 25 0, 12 17, -6 20, -22 9, -28 -10, -26 -23",
    beak: "M-28-34Q-34-33-37-29L-27-27Z",
    eye: (-23.0, -32.0),
    wing: ((-13.0, -2.0), 100.0, 33.0),
    tail: ((17.0, -6.0), 42.0, 34.0, 30.0),
};

pub fn bird(pen: &mut Pen) {
    let paint = hide(pen, "brown blue rust olive gold");
    if pen.called("owl") {
        return owl(pen, paint);
    }
    let build = pen.variety(&[("crow", CROW), ("duck", DUCK), ("hen", HEN)], [SONGBIRD]);
    if pen.called("duck hen") {
        pen.ground((0.0, 31.0), 38.0)
    } else {
        perch(pen)
    }
    pen.cord(&path("M-4 14-3 22-6 30M-13 31-6 30-1 31M6 14 8 22 5 30M-2 32 5 30 10 31"), BRASS, 1.1);
    let (root, degrees, length, fan) = build.tail;
    for turn in spread(5, -fan, fan) {
        quill(pen, root.into(), degrees + turn, length, paint.dark(0.2));
    }
    if pen.called("hen") {
        pen.part(
            &path("M-28-35C-34-44-25-45-25-41C-25-49-17-47-19-41C-13-45-11-37-16-34ZM-28-28C-35-20-25-16-25-26Z"),
            WAX,
            LINE,
        );
    }
    let body = blob(shaken(pen, build.body, 0.7));
    pen.solid(&body, paint.pale(0.15));
    down(pen, &body, 16);
    coat(pen, &body, paint);
    pen.part(&path(build.beak), if pen.called("crow") { STONE.dark(0.3) } else { BRASS }, LINE);
    let (shoulder, degrees, length) = (Point::from(build.wing.0), build.wing.1, build.wing.2);
    for (turn, share) in [(-7.0, 1.0), (0.0, 0.93), (8.0, 0.8), (17.0, 0.65)] {
        quill(pen, shoulder, degrees + turn, length * share, paint.dark(0.14));
    }
    let coverts = path("M0 4C-12 2-10-14-7-19Q-4-18-3-21Q0-19 2-22Q4-18 7-19C11-10 10 2 0 4Z");
    pen.part(&(place(shoulder, degrees + 4.0, 1.0) * coverts), paint, LINE);
    eye(pen, build.eye, 2.1, IVORY);
    profile(pen, Point::from(build.eye) + (3.0, -6.0), Point::from(build.eye) + (-3.0, 8.0));
}

fn perch(pen: &mut Pen) {
    let green = foliage(pen);
    let leaf = Leaf::any(pen, green);
    leaf.sprout(pen, (-26.0, 31.0), -55.0, 20.0);
    leaf.sprout(pen, (-30.0, 32.0), -115.0, 17.0);
    pen.solid(&Spine::new([(30.0, 34.0), (0.0, 32.5), (-32.0, 31.0)]).limb(&[2.8, 2.4, 1.2]), BARK);
}

/// One long feather.
fn quill(pen: &mut Pen, root: Point, degrees: f64, length: f64, paint: Paint) {
    let frame = place(root, degrees, 1.0) * stretch(4.6, length);
    pen.part(&(frame * path("M0 0C-1.2-.3-1.3-.9 0-1C1.3-.9 1.2-.3 0 0Z")), paint, LINE);
    pen.line(&(frame * path("M0-.1V-.92")), FINE);
}

/// Small feathers on a breast.
fn down(pen: &mut Pen, outline: &BezPath, count: usize) {
    let tufts = pen.scatter(outline, count, 3.0).into_iter().map(|at| bow(at - (1.8, 0.0), at + (1.8, 0.6), -0.4));
    pen.line(&join(tufts), FINE);
}

fn owl(pen: &mut Pen, paint: Paint) {
    perch(pen);
    let body = paired("0 -34, 10 -35, 20 -42!, 21 -24, 20 -12, 22 6, 14 25, 0 30");
    pen.solid(&body, paint.pale(0.3));
    down(pen, &oval((0.0, 8.0), 16.0, 20.0), 20);
    coat(pen, &body, paint);
    both(pen, |pen| {
        for (turn, length) in [(186.0, 40.0), (178.0, 34.0)] {
            quill(pen, Point::new(19.0, -12.0), turn, length, paint.dark(0.12));
        }
        pen.part(&circle((9.0, -21.0), 9.5), paint.pale(0.7), LINE);
        pen.line(&(place((9.0, -21.0), 0.0, 1.0) * join(wheel(&path("M0-6.5V-8.5"), 14))), FINE);
        eye(pen, (8.5, -21.0), 5.0, BRASS);
        pen.cord(&path("M4 28V33M7 27 8 33M10 27 11 32"), BRASS, 1.2);
    });
    pen.part(&paired("0 -19, 2.6 -16, 0 -9!"), BRASS, LINE);
}

pub fn wing(pen: &mut Pen) {
    let paint = hide(pen, "brown violet teal rust grey");
    let cued = [
        ("bat leather dragon fish", leathern as fn(&mut Pen, Paint)),
        ("moth", painted),
        ("fly bee beetle cricket ant fairy pixie", gauzy),
        ("bird", feathered),
    ];
    pen.variety(&cued, [feathered, leathern])(pen, paint);
}

fn feathered(pen: &mut Pen, paint: Paint) {
    let arm = Spine::new([(-38.0, 16.0), (-26.0, -12.0), (4.0, -24.0)]);
    for (count, share, light) in [(12, 1.0, 0.0), (10, 0.6, 0.3), (9, 0.32, 0.55)] {
        for t in spread(count, 0.0, 1.0) {
            let length = (24.0 + t * 28.0 + pen.jitter(1.5)) * share;
            quill(pen, arm.at(t), 150.0 - t * t * 76.0, length, paint.pale(light));
        }
    }
    pen.body(&arm.limb(&[4.0, 5.0, 4.0, 1.0]), paint.pale(0.55));
}

fn leathern(pen: &mut Pen, paint: Paint) {
    let wrist = Point::new(-14.0, -28.0);
    let tips = shaken(pen, "48 -20, 36 6, 14 20, -14 24, -42 14", 2.5);
    let membrane = chain([bow(wrist, tips[0], 0.1), scallops(tips.iter().copied(), -0.17), bow(tips[4], wrist, -0.04)]);
    pen.body(&membrane, paint);
    pen.cord(&join(tips[..4].iter().map(|&tip| bow(wrist, tip, 0.1))), paint.dark(0.25), 1.5);
    pen.cord(&curve([tips[4], (-34.0, -4.0).into(), (-24.0, -12.0).into(), wrist]), paint.dark(0.25), 3.6);
    pen.part(&spike(wrist, wrist + (-7.0, -10.0), 4.5, 0.15), IVORY, LINE);
}

fn painted(pen: &mut Pen, paint: Paint) {
    let root = Point::new(-36.0, 4.0);
    for (edge, spot) in [
        ("26 4, 26 20, 14 32, -2 37, -16 30, -28 18", (6.0, 20.0)),
        ("-20 -20, 8 -36, 38 -38, 42 -24, 34 -8, 26 4", (22.0, -22.0)),
    ] {
        let edge = Spine::new(shaken(pen, edge, 1.5));
        let outline = chain([lines([root]), scallops(spread(10, 0.0, 1.0).map(|t| edge.at(t)), 0.1)]);
        let inner = kurbo::Affine::scale_about(0.86, root) * &outline;
        pen.part(&outline, paint.dark(0.55), BOLD);
        pen.part(&inner, paint, FINE);
        pen.line(&join(spread(6, 0.2, 0.9).map(|t| bow(root, edge.at(t), 0.04))), 0.45);
        pen.stroke(&dots(spread(9, 0.15, 0.95).map(|t| root.lerp(edge.at(t), 0.94))), PAPER, 2.0);
        pen.part(&circle(spot, 6.0), IVORY, LINE);
        pen.part(&circle(spot, 3.2), paint.dark(0.7), FINE);
        pen.skin(&inner, paint);
    }
}

fn gauzy(pen: &mut Pen, paint: Paint) {
    for (turn, size) in [(14.0, 1.7), (-20.0, 2.2)] {
        gauze_wing(pen, place(Point::ZERO, turn, size));
        pen.part(&(place(Point::ZERO, turn, size) * lens((27.0, -5.4), (35.0, -4.6), 1.8)), paint, FINE);
    }
    pen.body(&circle(Point::ZERO, 3.6), paint);
}

pub fn beak(pen: &mut Pen) {
    let (paint, hook) = (pen.tint("gold amber ivory black"), pen.range(0.9, 1.2));
    for turn in spread(7, 40.0, 140.0) {
        quill(pen, Point::new(20.0, 0.0) + toward(turn) * 8.0, 90.0 + (turn - 90.0) * 0.6, 24.0, TAN);
    }
    pen.at(stretch(1.0, hook), |pen| {
        pen.solid(&path("M26 2Q0 2-26 8Q-8 22 24 17Q30 10 26 2Z"), paint.dark(0.12));
        pen.body(&path("M22-20C-4-28-44-20-38 20Q-34 6-22 4Q2 0 28 6Q32-8 22-20Z"), paint);
        pen.line(&path("M10-22Q18-10 13 2M-26-4Q-8-14 8-12"), 0.45);
        pen.part(&oval((18.0, -10.0), 2.2, 3.6), HORN, FINE);
    });
}
