//! Weapons, and the shield.

use super::*;
use crate::art::pen::BOLD;
use crate::art::wares::glass::sign;
use crate::model::Mark;

/// A steel shape that is symmetrical about a ridge, from the path of its right half.
fn ridged(pen: &mut Pen, half: &str) {
    let half = path(half);
    pen.part(&turned(&half), STEEL.pale(0.55), BOLD);
    pen.part(&closed(half.clone()), STEEL, 0.45);
    pen.shade(&closed(half.clone()), 0.5);
    pen.skin(&turned(&half), STEEL);
}

pub fn sword(pen: &mut Pen) {
    let (paint, metal) = (pen.tint(DYES), metal(pen));
    let guard = pen.pick(["M0-2.5H13Q19-4 19 0T13 2.5H0", "M0-2Q11-1 18-9Q18 2 0 3", "M0-3Q12-3 18 7Q10 2 0 2.5"]);
    aslant(pen, |pen| {
        if pen.called("sabre") {
            let blade = path("M-4 0Q-2-44-17-82C4-66 8-40 4.5 0Z");
            pen.body(&blade, STEEL.pale(0.4));
            pen.line(&path("M-1-3Q3-42-10-68"), 0.45);
            pen.cord(&path("M13 1Q17 18 2 22"), metal, 1.8);
        } else if pen.called("dagger") {
            ridged(pen, "M0-52Q9-28 5.5-8L6.5 0H0");
        } else {
            let half = pen.pick(["M0-86 4.6-75 5.6 0H0", "M0-84Q9-62 5-32L5.6 0H0", "M0-88 3.4-72 6.6 0H0"]);
            ridged(pen, half);
        }
        grip(pen, 0.0, 19.0, 3.0, paint);
        pen.solid(&turned(&path(guard)), metal);
        jewel(pen, (0.0, 22.0), 3.4, paint, metal);
        jewel(pen, (0.0, 0.0), 2.2, paint, metal);
    });
}

pub fn axe(pen: &mut Pen) {
    let paint = pen.tint(DYES);
    let (bit, edge) = pen.pick([
        ("M3-41Q14-41 21-52C34-41 34-20 21-9Q15-25 3-26Z", "M19.5-48C29-38 29-23 19.5-13"),
        ("M3-41Q16-41 27-47Q32-26 23-8L15-13Q18-27 3-27Z", "M23.5-45Q27.5-27 20-10"),
    ]);
    let double = pen.odds(0.35);
    aslant(pen, |pen| {
        shaft(pen, -48.0, 44.0, 2.7);
        grip(pen, 18.0, 38.0, 3.3, paint);
        if pen.called("shovel") {
            pen.cord(&path("M0 43C-14 58 14 58 0 43"), BARK, 2.6);
            return ridged(pen, "M0-64Q17-52 14-26H4L3-16H0");
        }
        if pen.called("pick") {
            return pen.body(&turned(&path("M0-44Q22-44 38-24Q20-35 0-34")), STEEL);
        }
        for side in [1.0, -1.0].into_iter().take(1 + usize::from(double)) {
            pen.at(stretch(side, 1.0), |pen| {
                pen.body(&path(bit), STEEL);
                pen.line(&path(edge), 0.45);
            });
        }
        pen.solid(&turned(&path("M0-43H5V-24H0")), STEEL.dark(0.2));
        pen.line(&dots([(0.0, -38.0), (0.0, -29.0)]), 1.6);
    });
}

pub fn hammer(pen: &mut Pen) {
    let (paint, metal) = (pen.tint(DYES), metal(pen));
    aslant(pen, |pen| {
        shaft(pen, -44.0, 40.0, 2.7);
        grip(pen, 14.0, 36.0, 3.3, paint);
        pen.part(&circle((0.0, 41.0), 4.2), metal, 0.8);
        if pen.called("mace") {
            let centre = place((0.0, -34.0), 0.0, 1.0);
            pen.solid(&(centre * join(wheel(&path("M-3.5-11 0-23 3.5-11Z"), 9))), STEEL.pale(0.4));
            pen.body(&(centre * circle(Point::ZERO, 14.0)), STEEL.dark(0.1));
            pen.part(&(centre * join(wheel(&path("M-2.5-4 0-12 2.5-4Z"), 4))), STEEL.pale(0.6), LINE);
            return;
        }
        pen.body(&turned(&path("M0-42H8L19-46 22-43V-22L19-19 8-23H0")), STEEL);
        pen.line(&mirrored(&path("M19-46V-19")), 0.45);
        pen.part(&turned(&path("M0-44H6V-21H0")), metal, 0.8);
        jewel(pen, (0.0, -32.5), 2.6, paint, metal);
    });
}

pub fn spear(pen: &mut Pen) {
    let (paint, wave) = (pen.tint(DYES), pen.jitter(4.0));
    aslant(pen, |pen| {
        shaft(pen, -26.0, 52.0, 1.9);
        for (side, length) in [(1.0, 30.0), (0.55, 24.0)] {
            let streamer = Spine::new([
                (0.0, -21.0),
                (9.0 * side, -13.0),
                (12.0 * side + wave, -2.0),
                (length * side * 0.8, length - 21.0),
            ]);
            pen.part(&streamer.limb(&[1.2, 2.6, 2.4, 0.0]), paint, LINE);
        }
        if pen.called("trident") {
            pen.cord(&mirrored(&path("M0-28Q13-28 12-50M0-24V-54")), STEEL, 2.4);
            for at in [(-12.0, -49.0), (0.0, -54.0), (12.0, -49.0)] {
                pen.at(place(at, 0.0, 1.0), |pen| ridged(pen, "M0-11 4 2 0 0"));
            }
        } else {
            ridged(pen, "M0-64Q10-42 7-36L2.4-29V-24H0");
        }
        grip(pen, -25.0, -17.0, 2.8, paint);
        grip(pen, 12.0, 26.0, 2.5, TAN);
    });
}

/// An arrow that points up, 90 long.
fn one_arrow(pen: &mut Pen, paint: Paint) {
    let vanes = mirrored(&path("M0 22Q6 25 6.5 32V44L0 39Z"));
    pen.part(&vanes, paint, LINE);
    pen.line(&mirrored(&join(spread(5, 25.0, 36.0).map(|y| lines([(0.0, y), (6.0, y + 5.0)])))), FINE);
    pen.cord(&path("M0-36V44"), TAN, 1.5);
    ridged(pen, "M0-50 5.5-33 0-36");
}

pub fn longbow(pen: &mut Pen) {
    let (paint, depth) = (pen.tint(DYES), pen.range(20.0, 25.0));
    pen.at(place(Point::ZERO, 42.0, 1.0), |pen| {
        pen.line(&path("M-46 3 0 18 46 3"), 0.45);
        for side in [-1.0, 1.0] {
            let arm = Spine::new(
                [(0.0, -depth), (20.0, 3.0 - depth), (38.0, -2.0), (47.0, 3.0), (53.0, -1.0)]
                    .map(|(x, y)| (x * side, y)),
            );
            pen.body(&arm.limb(&[3.0, 2.8, 2.0, 1.0]), BARK);
        }
        pen.at(place((0.0, -depth), 90.0, 1.0), |pen| grip(pen, -8.0, 8.0, 3.8, paint));
        pen.at(place((0.0, -14.0), 0.0, 0.74), |pen| one_arrow(pen, paint));
    });
}

pub fn arrow(pen: &mut Pen) {
    let paint = pen.tint(DYES);
    aslant(pen, |pen| {
        for turn in [-15.0, 15.0, 0.0] {
            let frame = place((0.0, pen.jitter(3.0)), turn, 1.0);
            pen.at(frame, |pen| one_arrow(pen, paint));
        }
        pen.cord(&path("M-3-1H3M-3 1.5H3"), IVORY, 1.3);
    });
}

pub fn shield(pen: &mut Pen) {
    let (paint, metal) = (pen.tint(DYES), metal(pen));
    let half = pen.pick([
        "M0-36H33C35 6 24 28 0 42",
        "M0-42Q16-32 33-36C38 4 22 30 0 44",
        "M0-38C50-38 50 38 0 38",
        "M0-42C44-42 34 4 0 48",
    ]);
    let outline = turned(&path(half));
    let field = stretch(0.86, 0.88) * &outline;
    pen.solid(&outline, metal);
    pen.body(&field, paint);
    pen.line(&studs(&(stretch(0.93, 0.94) * &outline), 18), 1.3);
    match pen.count(0, 2) {
        0 => pen.part(&turned(&path("M0-22 22 2 18 13 0-7")), IVORY, 0.8),
        1 => pen.part(&join(wheel(&path("M-2-2-8-23H8L2-2Z"), 4)), IVORY, 0.8),
        _ => {
            pen.solid(&circle((0.0, -3.0), 15.0), IVORY);
            let sign = place((0.0, -3.0), 0.0, 9.5) * sign(pen);
            pen.line(&sign, BOLD);
        }
    }
    pen.mark(&field, paint, Mark::Shiny);
}
