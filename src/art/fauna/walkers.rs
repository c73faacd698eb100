//! Insects seen from the side: bees, ants and crickets.

use kurbo::Point;

use super::anatomy::*;
use super::plot::*;
use super::tube::Tube;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::{FINE, LINE, Pen};

pub fn bee(pen: &mut Pen) {
    const BUMBLE: &str = "-5 1 7, 3 2 13, 15 6 15, 27 14 11, 33 22 3";
    const HONEY: &str = "-5 2 4, 3 3 10, 16 7 12, 29 14 8.5, 37 22 1.5";
    const WASP: &str = "-6 3 1.4, 2 4 1.6, 8 5 7.5, 19 9 10, 31 17 7, 38 28 .8";
    let paint = hide(pen, "amber gold yellow orange");
    let sort = pen.variety(&[("wasp hornet", WASP)], [BUMBLE, HONEY]);
    let (lift, droop) = (pen.range(-62.0, -30.0), pen.jitter(12.0));
    tilted(pen, -10.0, 12.0, |pen| {
        gauze_wing(pen, place((-16.0, -9.0), lift - 24.0, 0.9));
        legs(pen, "-22 6, -28 13, -33 20, -39 22; -15 8, -18 17, -22 25, -27 29; -9 8, -4 17, -3 27, -6 33", 1.6, INK);
        pen.at(place(Point::ZERO, droop, 1.0), |pen| {
            let abdomen = Tube::posed(pen, sort, 0.8, 1.0);
            let tip = abdomen.at(1.0, 0.0);
            pen.part(&spike(tip, tip + toward(abdomen.heading(1.0)) * 7.0, 1.4, 0.04), INK, FINE);
            abdomen.wash(pen, paint);
            abdomen.gloss(pen, paint, 0.2, 0.8);
            let (count, width) = if sort == BUMBLE { (2, 0.17) } else { (pen.count(4, 5), 0.065) };
            pen.wash(&join(spread(count, 0.3, 0.9 - width * 1.5).map(|t| abdomen.band(t, t + width, 0.14))), INK);
            abdomen.engrave(pen, 1.4);
            abdomen.ink(pen);
            if sort != WASP {
                abdomen.fur(pen, 40, 3.0);
                let edge =
                    abdomen.every(1.5, 0.1, 0.9).map(|t| lines([abdomen.at(t, -0.85), abdomen.at(t + 0.03, -1.18)]));
                pen.line(&join(edge), FINE);
            }
            abdomen.coat(pen, 0.06, paint);
        });
        let chest = if sort == WASP { (11.0, 9.0) } else { (12.0, 11.0) };
        shell(pen, &oval((-15.0, 0.0), chest.0, chest.1), paint.dark(0.35));
        bristles(pen, (-15.0, 0.0), chest, if sort == WASP { 14 } else { 44 });
        bristles(pen, (-15.0, 0.0), (chest.0 * 0.55, chest.1 * 0.55), 14);
        legs(pen, "-21 7, -22 16, -28 23, -32 28; -14 8, -10 17, -13 27, -16 33; -9 7, 2 18, 6 31, 12 37", 2.8, HORN);
        if sort == HONEY {
            shell(pen, &oval((4.5, 25.0), 3.2, 4.4), BRASS);
        }
        gauze_wing(pen, place((-12.0, -6.0), lift + 24.0, 0.7));
        gauze_wing(pen, place((-14.0, -7.0), lift, 1.08));
        feeler(pen, "-34 -2, -38 -11!, -45 -11, -50 -6", 0);
        feeler(pen, "-35 0, -42 -6!, -48 -2, -50 4", 0);
        pen.part(&spike((-33.0, 10.0), (-35.0, 18.0), 2.4, 0.1), HORN, LINE);
        shell(pen, &shape("-30 -6, -36 -2, -37 6, -34 12, -28 8, -25.5 0"), paint.dark(0.25));
        compound_eye(pen, (-31.5, 1.0), (2.7, 4.8), HORN);
        profile(pen, (-30.0, -5.5), (-32.0, 10.0));
    });
}

pub fn ant(pen: &mut Pen) {
    let paint = hide(pen, "rust red brown copper amber");
    let (skull, belly, cock) = (pen.range(0.9, 1.3), pen.range(0.85, 1.2), pen.range(-28.0, 14.0));
    pen.ground((0.0, 27.0), 42.0);
    let far = "-15 2, -24 6, -32 22, -40 24; -8 3, -12 8, -15 22, -21 24; -2 3, 9 7, 17 22, 25 24";
    legs(pen, far, 2.2, INK);
    if pen.odds(0.25) {
        gauze_wing(pen, place((-11.0, -9.0), -40.0, 1.0));
        gauze_wing(pen, place((-12.0, -8.0), -24.0, 1.25));
    }
    pen.at(place((9.0, 0.0), cock, belly), |pen| {
        let gaster = Tube::new("0 0 2.5, 5 0 9, 15 1 12, 26 4 8.5, 33 8 1");
        gaster.wash(pen, paint);
        gaster.gloss(pen, paint, 0.12, 0.7);
        pen.line(&gaster.rings([0.36, 0.56, 0.73, 0.87], 0.13), LINE);
        gaster.engrave(pen, 1.2);
        gaster.ink(pen);
        let hairs = gaster.every(3.5, 0.3, 0.95).flat_map(|t| [1.0, -1.0].map(|v| (t, v)));
        pen.line(&join(hairs.map(|(t, v)| lines([gaster.at(t, v), gaster.at(t + 0.04, v * 1.3)]))), FINE);
        gaster.coat(pen, 0.06, paint);
    });
    shell(pen, &shape("1 1, 4 -2, 6 -7, 8.5 -2, 10 1, 6 3"), paint.dark(0.2));
    shell(
        pen,
        &shape("-24 -6, -19 -11, -12 -10.5, -7 -5.5!, -2 -6, 2.5 -1, 1 3, -7 4, -15 2, -21 -2"),
        paint.dark(0.12),
    );
    pen.line(&trace("-13 -10.5, -13 -4, -16 1; -7 -5.5, -7 -1, -9 3"), FINE);
    pen.stroke(&trace("-21 -6.5, -18.5 -8.8, -15.5 -9"), paint.pale(0.6), 1.1);
    let near = "-17 0, -21 12, -26 26, -34 29; -10 2, -3 11, -6 26, -1 30; -3 2, 14 11, 29 26, 40 29";
    legs(pen, near, 3.0, paint.dark(0.25));
    let nod = pen.range(-12.0, 22.0);
    pen.at(place((-22.0, -7.0), nod, skull), |pen| {
        feeler(pen, "-11 -4, -11 -17!, -19 -21, -27 -18", 6);
        pen.part(&trace("-15 2, -21 3, -24 8!, -20.5 6.5!, -20 8!, -18 6!, -14 6"), paint.dark(0.45), LINE);
        pen.part(&trace("-15 6, -17 10, -21 12!, -15 12, -11 7"), paint.dark(0.45), LINE);
        shell(pen, &shape("0 -2, -4 -7, -11 -5.5, -16.5 2, -14 7.5, -6 7, -1 3"), paint);
        pen.stroke(&trace("-4 -4.8, -7 -5, -10 -3.8"), paint.pale(0.6), 1.1);
        compound_eye(pen, (-8.0, -1.4), (1.7, 1.3), INK);
        feeler(pen, "-13 0, -19 -11!, -27 -9, -32 -2", 6);
        profile(pen, (-5.0, -6.5), (-9.0, 7.0));
    });
}

fn mantis(pen: &mut Pen, paint: Paint) {
    pen.ground((8.0, 30.0), 38.0);
    legs(pen, "-4 4, -14 12, -17 27, -22 29; 3 6, 14 12, 19 27, 25 29", 1.8, paint.dark(0.45));
    let arm = |pen: &mut Pen, lift: f64, paint: Paint| {
        pen.at(place((-19.0, -19.0), lift, 1.0), |pen| {
            Tube::new("0 0 1.8, -3 7 2.2, -6 14 1.5").draw(pen, paint);
            pen.line(
                &join(
                    spread(5, 0.0, 1.0)
                        .map(|t| place((-10.0 - t * 9.0, 12.0 - t * 9.0), 0.0, 1.0) * trace("0 0, -2 3.5")),
                ),
                0.45,
            );
            Tube::new("-6 14 1.6, -13 6 3.2, -21 -1 1.4").draw(pen, paint);
            Tube::new("-21 -1 1.3, -25 5 1.2, -24 14 .3").draw(pen, paint);
        });
    };
    arm(pen, 24.0, paint.dark(0.25));
    let abdomen = Tube::posed(pen, "-4 2 3, 10 8 7, 26 11 7.5, 40 10 4.5, 48 6 1", 1.0, 1.0);
    abdomen.draw(pen, paint.pale(0.3));
    pen.line(&abdomen.rings(spread(7, 0.3, 0.9), 0.12), LINE);
    let wing = Tube::railed("-5 -2, 12 -1, 32 1, 50 3", "-6 3, 10 9, 30 10, 49 5");
    wing.draw(pen, paint);
    pen.line(&join([-0.45, 0.0, 0.45].map(|v| wing.along(v, 0.0, 0.98))), FINE);
    abdomen.coat(pen, 0.06, paint);
    Tube::new("-23 -27 2.2, -18 -18 3.2, -11 -8 2.2, -2 3 3.4").draw(pen, paint);
    legs(pen, "-3 4, -7 15, -8 30, -14 32; 3 6, 22 16, 32 30, 39 32", 2.2, paint);
    let lift = pen.jitter(10.0);
    arm(pen, lift, paint);
    feeler(pen, "-27 -34, -33 -44, -43 -48", 0);
    feeler(pen, "-25 -34, -24 -44, -16 -51", 0);
    shell(pen, &shape("-33 -33, -26 -35, -19 -33, -24 -26, -28 -22!, -31 -27"), paint);
    for x in [-32.5, -20.0] {
        compound_eye(pen, (x, -32.5), (2.3, 2.9), paint.pale(0.4));
    }
    profile(pen, (-25.0, -35.0), (-28.0, -23.0));
}

pub fn cricket(pen: &mut Pen) {
    let paint = hide(pen, "green olive brown tan jade");
    if pen.called("mantis") {
        return mantis(pen, paint);
    }
    let (bush, wing_length) =
        (pen.variety(&[("cricket", true), ("hopper locust", false)], [true, false]), pen.range(0.6, 1.1));
    let knee = Point::new(pen.range(22.0, 32.0), pen.range(-27.0, -17.0));
    pen.ground((2.0, 24.0), 42.0);
    legs(pen, "-24 6, -33 8, -38 20, -44 21; -14 8, -17 13, -19 21, -24 22", 2.4, paint.dark(0.45));
    leaper(pen, knee + (-8.0, -2.0), Point::new(30.0, 21.0), paint.dark(0.25));
    if bush {
        pen.part(&spike((32.0, 7.0), (54.0, -3.0), 4.0, -0.13), paint.dark(0.3), LINE);
    }
    let abdomen = Tube::new("-18 3 7, -2 5 8, 14 6.5 7.5, 28 7 5, 35 5.5 2");
    abdomen.draw(pen, paint.pale(0.3));
    pen.line(&abdomen.rings(spread(8, 0.35, 0.93), 0.12), LINE);
    pen.at(place((-14.0, -3.0), 0.0, 1.0) * stretch(wing_length, 1.0), |pen| {
        let wing = Tube::railed("0 -5, 14 -5.5, 34 -3, 53 1", "0 3, 14 7, 34 6.5, 53 4");
        wing.wash(pen, paint);
        let cells = wing.every(4.0, 0.15, 0.9).map(|t| lines([wing.at(t, -0.45), wing.at(t + 0.06, 0.9)]));
        pen.line(&join(cells.chain([-0.45, 0.0, 0.45].map(|v| wing.along(v, 0.0, 0.98)))), FINE);
        wing.ink(pen);
    });
    abdomen.coat(pen, 0.06, paint);
    shell(pen, &shape("-27 -9!, -19 -9, -10 -10!, -11 -2, -15 5, -25 5!"), paint.dark(0.1));
    pen.line(&trace("-26 -5.5, -19 -5, -11 -6; -21 -9, -20.5 -2, -21.5 5"), FINE);
    legs(pen, "-23 5, -28 13, -30 24, -37 26; -14 7, -8 13, -11 25, -5 27", 3.2, paint);
    leaper(pen, knee, Point::new(knee.x + 9.0, 25.0), paint);
    let feelers = if bush {
        ["-34 -8, -40 -24, -24 -38, 8 -39", "-35 -7, -47 -22, -42 -38, -22 -45"]
    } else {
        ["-34 -8, -38 -18, -45 -26", "-35 -7, -43 -14, -52 -17"]
    };
    for plan in feelers {
        feeler(pen, plan, if bush { 0 } else { 7 });
    }
    pen.line(&trace("-35 8, -38 11!, -37 14; -32 9, -33 13"), LINE);
    shell(pen, &shape("-26 -8, -32 -10, -37 -5, -38 4, -35 10, -29 7, -25.5 0"), paint);
    pen.line(&trace("-37.5 5, -34 5.5, -31 8; -33 0, -33.5 3, -34 5.5"), FINE);
    compound_eye(pen, (-32.5, -4.0), (2.2, 2.9), HORN);
    profile(pen, (-30.0, -9.5), (-34.0, 9.0));
}

/// A cricket's hind leg, with its herringbone thigh and spined shin.
fn leaper(pen: &mut Pen, knee: Point, heel: Point, paint: Paint) {
    let hip = Point::new(-5.0, 7.0);
    let spines = spread(7, 0.3, 0.95).map(|t| knee.lerp(heel, t)).map(|at| lines([at, at + (3.0, 0.8)]));
    pen.line(&join(spines), 0.45);
    pen.cord(&lines([knee, heel, heel + (5.0, 1.0), heel + (8.0, 0.0)]), paint, 0.9);
    let thigh = [(0.0, 3.0), (0.22, 5.6), (0.55, 3.8), (0.85, 1.6), (1.0, 2.0)];
    let thigh = Tube::around(&thigh.map(|(t, radius)| (hip.lerp(knee, t), radius)));
    thigh.wash(pen, paint);
    let chevron = |t: f64| lines([thigh.at(t, -0.7), thigh.at(t + 0.05, 0.0), thigh.at(t, 0.7)]);
    pen.line(&join(spread(9, 0.08, 0.66).map(chevron)), FINE);
    pen.line(&thigh.outline(), 0.8);
    pen.line(&dots([knee]), 2.4);
}
