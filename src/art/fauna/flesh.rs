//! What a hunter cuts from a carcass.

use kurbo::{BezPath, Point};

use super::anatomy::*;
use super::plot::*;
use super::soft::stump;
use super::tube::Tube;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::{BOLD, FINE, LINE, Pen};
use crate::model::Mark;

pub fn ear(pen: &mut Pen) {
    let (paint, point) = (hide(pen, "tan olive brown"), pen.range(0.9, 1.1));
    pen.at(stretch(point, 1.0), |pen| {
        let outline =
            path("M-22-6C-22-24-4-30 10-32Q28-34 42-46Q38-26 31-15L24-14 28-8Q20 6 8 16C4 36-20 40-20 22Q-25 10-22-6Z");
        pen.solid(&outline, paint);
        let hollow = path("M-14 0C-16-18 0-24 12-26Q24-28 33-35Q24-8 6 8Q0 18-10 17Z");
        pen.part(&hollow, paint.dark(0.28), LINE);
        pen.shade(&hollow, 0.3);
        pen.wash(&path("M-14 2C-8-6 0-2-2 6Q-4 14-11 15Z"), INK);
        pen.cord(&path("M-6 17C8 12 10-4 2-12M7-4Q12-16 22-24M2-12Q-4-15-10-11"), paint.pale(0.2), 3.6);
        pen.part(&path("M-22-2Q-9-1-10 6T-21 15"), paint, LINE);
        coat(pen, &outline, paint);
        pen.cord(&path("M-8 28C4 28 4 46-8 46C-17 46-19 38-16 34"), BRASS, 2.0);
    });
}

pub fn tail(pen: &mut Pen) {
    let paint = hide(pen, if pen.called("beast") { "brown rust grey" } else { "olive jade rust grey" });
    if pen.called("beast") {
        let brush = Tube::posed(pen, "-42 20 3.5, -26 4 10, 0 2 16, 24 -2 14, 40 -32 .5", 2.5, 1.0);
        let tufts = spread(9, 0.18, 0.8)
            .flat_map(|t| [-1.0, 1.0].map(|v| spike(brush.at(t, v * 0.7), brush.at(t + 0.1, v * 1.35), 7.0, 0.0)));
        pen.part(&join(tufts), paint, LINE);
        brush.wash(pen, paint);
        pen.wash(&brush.band(0.74, 1.0, 0.3), IVORY);
        pen.line(
            &join([-1.0, 1.0].into_iter().flat_map(|v| [brush.along(v, 0.0, 0.2), brush.along(v, 0.85, 1.0)])),
            BOLD,
        );
        brush.fur(pen, 90, 8.0);
        pen.cord(&brush.rings([0.04, 0.07], 0.1), WAX, 1.4);
        return brush.coat(pen, 0.1, paint);
    }
    let plan = "-38 12 10.5, -16 20 9.5, 10 18 8, 30 6 6, 34 -12 4.4, 20 -24 3, 4 -20 1.8, -4 -28 .4";
    let tube = Tube::posed(pen, plan, 2.5, 1.0).capped(0.05);
    if !pen.called("rat") {
        let crest = tube
            .every(8.0, 0.06, 0.8)
            .map(|t| spike(tube.at(t, 0.7), tube.at(t + 0.03, 1.9), tube.radius(t) * 0.9, 0.05));
        pen.part(&join(crest), paint.pale(0.5), LINE);
    }
    tube.draw(pen, paint);
    pen.line(&tube.rings(tube.every(4.2, 0.04, 0.95), 0.18), 0.45);
    tube.coat(pen, 0.05, paint);
    stump(pen, &tube);
}

pub fn tongue(pen: &mut Pen) {
    let (paint, forked) = (hide(pen, "rose pink crimson"), pen.called("snake newt"));
    let plan = if forked {
        "-38 -12 12, -18 -14 11, 2 2 9, 20 10 7, 32 6 5.5"
    } else {
        "-36 -12 14, -14 -14 15, 8 0 15, 26 10 13, 38 8 8"
    };
    let tube = Tube::posed(pen, plan, 2.0, 1.0);
    if forked {
        for prong in ["26 7 4, 40 -2 3, 46 -14 .4", "26 10 4, 42 10 3, 54 3 .4"] {
            Tube::new(prong).draw(pen, paint);
        }
    }
    tube.draw(pen, paint);
    pen.line(&tube.along(0.0, 0.05, 0.88), LINE);
    pen.stipple(&tube.outline(), 60);
    tube.gloss(pen, paint, 0.2, 0.7);
    tube.coat(pen, 0.05, paint);
}

pub fn meat(pen: &mut Pen) {
    let paint = hide(pen, "red crimson rose");
    pen.ground((0.0, 26.0), 50.0);
    if pen.odds(0.5) {
        let steak = blob(shaken(pen, "-42 -2, -30 -20, -4 -24, 24 -18, 42 -4, 34 12, 12 10, -8 18, -32 14", 2.0));
        pen.solid(&(place((0.0, 9.0), 0.0, 1.0) * &steak), paint.dark(0.2));
        pen.part(&steak, IVORY, BOLD);
        let lean = place((0.0, -0.5), 0.0, 0.87) * &steak;
        pen.part(&lean, paint, FINE);
        pen.stroke(
            &trace(
                "-14 -8, -8 -18; -12 -3, 4 0, 14 6; -20 0, -26 9; 2 -1, 14 -10, 28 -8; 12 -9, 14 -16; -22 -6, -32 -6",
            ),
            IVORY,
            1.2,
        );
        pen.part(&oval((-17.0, -4.0), 6.5, 5.0), IVORY, LINE);
        pen.part(&oval((-17.0, -4.0), 3.0, 2.2), TAN, FINE);
        return pen.skin(&lean, paint);
    }
    pen.solid(&path("M18-8 36-19C34-30 47-29 45-21C54-20 50-9 41-12L22 0Z"), IVORY);
    let haunch = path("M-28-22C-8-30 8-14 22-13L27-2C14 6 8 28-18 26Z");
    pen.body(&haunch, paint.dark(0.25));
    pen.at(place((-24.0, 2.0), -12.0, 1.0), |pen| {
        pen.part(&oval(Point::ZERO, 17.0, 25.0), IVORY, BOLD);
        pen.part(&oval(Point::ZERO, 14.0, 21.5), paint, FINE);
        pen.cord(&trace("0 -5, -3 -12, 1 -20; 4 2, 12 6; -3 4, -9 15"), IVORY, 0.6);
        pen.part(&oval(Point::ZERO, 4.2, 5.5), IVORY, LINE);
    });
}

pub fn organ(pen: &mut Pen) {
    let paint = hide(pen, if pen.called("brain") { "pink pink rose grey" } else { "crimson rose purple rust" });
    pen.ground((0.0, 27.0), 46.0);
    pen.variety(&[("brain", brain as fn(&mut Pen, Paint)), ("gland", gland)], [liver])(pen, paint);
}

fn moist(pen: &mut Pen, outline: &BezPath, paint: Paint) {
    pen.body(outline, paint);
    pen.mark(outline, paint, Mark::Shiny);
}

fn liver(pen: &mut Pen, paint: Paint) {
    Tube::new("4 -14 3.5, 6 -26 3.2, 12 -32 3").draw(pen, tint(0x9a9cc0));
    pen.solid(&oval((-4.0, 14.0), 7.0, 10.0), LEAF);
    for lobe in ["4 -20, 26 -22, 45 -16!, 30 0, 8 9", "-40 22!, -44 0, -32 -20, -8 -24, 10 -18, 10 2, -2 11, -22 15"] {
        let lobe = blob(shaken(pen, lobe, 1.5));
        moist(pen, &lobe, paint);
    }
    pen.line(&trace("8 -14, -6 -10, -18 0; -6 -10, -20 -12; -10 -6, -9 4"), FINE);
}

fn gland(pen: &mut Pen, paint: Paint) {
    let duct = Tube::new("42 -24 2.6, 32 -30 3, 20 -24 4, 10 -12 9");
    duct.draw(pen, paint.pale(0.3));
    let sac = blob(shaken(pen, "16 -20, 20 -2, 14 18, -8 27, -30 20, -36 2, -22 -12, -2 -16", 2.0));
    moist(pen, &sac, paint);
    pen.cord(
        &trace("14 -14, 0 -4, -10 10, -12 20; 0 -4, -14 -2, -26 6; 6 -8, 8 6, 2 18; -6 4, -20 14"),
        paint.dark(0.55),
        0.6,
    );
    pen.cord(&duct.rings([0.45, 0.52], 0.1), IVORY, 1.3);
    pen.part(&path("M44-18C38-9 50-9 44-18Z"), LEAF, LINE);
}

fn brain(pen: &mut Pen, paint: Paint) {
    shell(pen, &Tube::new("10 8 5, 14 20 4, 20 27 3").outline(), paint.pale(0.3));
    let hind = oval((24.0, 12.0), 14.0, 9.0);
    pen.part(&hind, paint.dark(0.15), BOLD);
    pen.hatch(&hind, 80.0, 2.0);
    let edge = points(
        "-40 0, -38 -14, -28 -25, -14 -31, 2 -32, 18 -29, 31 -21, 39 -9, 38 4, 24 9, 10 13, -4 18, -18 15, -22 9, -33 8",
    );
    let outline = frill(&edge, 0.2);
    pen.body(&outline, paint);
    let folds = "-22 9, -14 0, 0 -2, 12 -8; -38 -14, -28 -12, -28 -3; -28 -25, -22 -17, -14 -18, -14 -9; -14 -31, -6 -24, -8 -17, 0 -11; \
        2 -32, 6 -22, 14 -20; 31 -21, 22 -16, 22 -7, 14 0; 39 -9, 30 -6, 28 2; -10 9, -2 6, 8 7; -22 -10, -19 -4; 5 -16, 12 -14";
    pen.line(&trace(folds), 0.8);
}

pub fn hair(pen: &mut Pen) {
    let (paint, wave) = (pen.tint("brown gold black rust silver"), pen.range(6.0, 13.0));
    tilted(pen, -25.0, -5.0, |pen| {
        for share in [-1.0, 1.0, -0.5, 0.5, 0.0] {
            let end = 48.0 - f64::abs(share) * pen.range(4.0, 12.0);
            let through = [
                (-44.0, share * 8.0),
                (-28.0, share * 2.0),
                (-4.0, share * 9.0 + wave),
                (22.0, share * 13.0),
                (end, share * 19.0 + wave * 0.6),
            ];
            let lock = Spine::new(through);
            let outline = lock.limb(&[1.6, 2.0, 4.6, 5.0, 3.6, 0.0]);
            pen.part(&outline, paint.pale(0.2 - share * 0.2), LINE);
            pen.line(&join([-1.6, 1.4].map(|aside| curve(spread(6, 0.25, 0.86).map(|t| lock.beside(t, aside))))), FINE);
            if share == 0.0 {
                pen.skin(&outline, paint);
            }
        }
        pen.cord(&path("M-29-4V5M-27-4V5M-28-4C-42-22-22-22-28-4C-16-22-8-8-28-4M-28 5-33 16M-27 5-22 15"), WAX, 1.5);
    });
}

pub fn hoof(pen: &mut Pen) {
    let paint = hide(pen, "brown tan grey");
    pen.ground((-4.0, 30.0), 38.0);
    pen.solid(&path("M-4 6 20 8Q24 20 20 29Q8 32-8 30Z"), HORN.pale(0.15));
    pen.solid(&path("M-18 4 4 8Q6 20 2 30Q-16 34-33 29Q-28 14-18 4Z"), HORN.pale(0.3));
    pen.line(&path("M-25 16Q-10 21 4 18M-29 23Q-12 28 3 24"), FINE);
    let leg = Tube::new("16 -38 10, 12 -20 9, 7 -8 13, 1 4 17").capped(0.05);
    let fringe = chain([
        trace("6 -40, 2 -22, -8 -9, -21 8"),
        lines(points("-14 6, -13 13, -6 8, -3 15, 3 9, 8 15, 12 9, 19 14, 19 7, 25 9")),
        trace("25 9, 22 -6, 21 -20, 26 -36"),
    ]);
    pen.body(&fringe, paint);
    leg.fur(pen, 36, 6.0);
    stump(pen, &leg);
}

pub fn hand(pen: &mut Pen) {
    let paint = hide(pen, "tan olive grey ivory");
    tilted(pen, -50.0, -20.0, |pen| {
        let outline = open_hand(pen);
        pen.body(&outline, paint);
        pen.line(&trace("-14 -4, -3 2, -1 16; -14 -8, 0 -4, 12 4; 0 -9, 8 -6, 16 -6; -8 24, 9 24"), 0.45);
        let wrist = Tube::new("1 38 10.5, 1 30 10").capped(0.05);
        stump(pen, &wrist);
    });
}

/// The outline of a spread hand, with its wrist at y = 38.
pub fn open_hand(pen: &mut Pen) -> BezPath {
    let fingers = [
        ((-12.5, -14.0), -12.0, 27.0),
        ((-3.5, -17.0), -2.0, 30.0),
        ((5.5, -16.0), 8.0, 28.0),
        ((13.5, -11.0), 22.0, 22.0),
    ];
    let mut edge = vec![trace("-9.5 38, -10 22, -20 12, -27 1, -35 -7, -34 -12, -27 -10, -17 -1")];
    for (root, degrees, length) in fingers {
        let frame = place(root, degrees + pen.jitter(3.0), 1.0);
        edge.push(frame * finger(length));
    }
    edge.push(trace("18 -6, 17 10, 11 23, 11.5 38"));
    chain(edge)
}

/// Up one side of a finger and down the other.
fn finger(length: f64) -> BezPath {
    let mut finger = lines([(-4.3, 0.0), (-3.6, 4.0 - length)]);
    finger.curve_to((-3.4, -1.0 - length), (3.4, -1.0 - length), (3.6, 4.0 - length));
    finger.line_to((4.3, 0.0));
    finger
}
