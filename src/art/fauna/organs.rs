//! Eyes and hearts.

use kurbo::{BezPath, Point};

use super::anatomy::*;
use super::plot::*;
use super::tube::Tube;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::{BOLD, FINE, LINE, Pen};
use crate::model::Mark;

const BLOOD: Paint = tint(0xb85048);

/// A vessel or a crack that wanders out on a bearing and forks.
fn branching(pen: &mut Pen, from: Point, degrees: f64, length: f64) -> BezPath {
    let step = |pen: &mut Pen, from: Point, degrees: f64| from + toward(degrees + pen.jitter(24.0)) * length / 4.0;
    let mut trunk = vec![from];
    let mut twigs = BezPath::new();
    for (i, side) in [1.0, -1.0, 1.0, 0.0].into_iter().enumerate() {
        let at = step(pen, trunk[i], degrees);
        trunk.push(at);
        if side != 0.0 {
            twigs.extend(bow(at, step(pen, at, degrees + side * 50.0), side * 0.15));
        }
    }
    join([curve(trunk), twigs])
}

pub fn eye(pen: &mut Pen) {
    let paint = pen.tint("amber gold jade red teal violet");
    if pen.variety(&[("eyeball lens", false)], [true, false, false]) {
        lidded_eye(pen, paint)
    } else {
        tilted(pen, -18.0, 14.0, |pen| eyeball(pen, paint))
    }
}

fn eyeball(pen: &mut Pen, paint: Paint) {
    let nerve = Tube::posed(pen, "20 3 9, 33 6 5, 44 13 4, 53 13 3.6, 61 20 2.6", 2.5, 1.0);
    nerve.draw(pen, FLESH);
    pen.line(&join([-0.4, 0.1].map(|v| nerve.along(v, 0.1, 0.97))), FINE);
    for plan in ["4 -23 4, 20 -17 4.8, 31 -4 3.4, 38 6 1", "4 23 4, 20 19 4.6, 31 13 3, 39 11 1"] {
        let muscle = Tube::new(plan);
        pen.part(&muscle.outline(), BLOOD.pale(0.25), LINE);
        pen.line(&join(spread(4, -0.6, 0.6).map(|v| muscle.along(v, 0.0, 0.95))), FINE);
    }
    let ball = circle(Point::ZERO, 27.0);
    pen.solid(&ball, IVORY.pale(0.4));
    let veins = spread(7, -20.0, 205.0).map(|at| {
        let length = 9.0 + 11.0 * toward(at).x.max(0.0);
        branching(pen, Point::ZERO + toward(at) * 26.0, at + 180.0, length)
    });
    let veins = join(veins);
    pen.stroke(&veins, BLOOD.pale(0.2), 0.75);
    pen.line(&veins, 0.22);

    coat(pen, &ball, IVORY);
    let size = pen.range(14.0, 17.0);
    pen.at(place((-8.0, -1.0), 0.0, 1.0) * stretch(0.9, 1.0), |pen| iris(pen, size, paint));
    profile(pen, (-2.0, -26.0), (-4.0, 26.0));
}

/// An eye still set in its scaled lids.
fn lidded_eye(pen: &mut Pen, paint: Paint) {
    let hide = pen.pick([tint(0x9aa070), tint(0xa89078), tint(0x8f9c9c)]);
    let ridge = Tube::new("-42 3 3, -26 -18 6, 2 -25 6.5, 28 -20 5.5, 48 -9 2");
    for t in spread(pen.count(6, 9), 0.92, 0.1) {
        let tip = ridge.at(t, -1.0) + toward(ridge.heading(t) - 48.0) * (5.0 + t * pen.range(6.0, 11.0));
        shell(pen, &spike(ridge.at(t, -0.3), tip, 10.0, 0.08), hide.dark(0.15));
    }
    pen.wash(&shape("-41 5, -22 -20, 26 -20, 45 -7, 26 14, -25 18"), hide.dark(0.45));
    let cheek = Tube::new("46 -7 3, 28 14 6, -2 23 6.5, -27 19 5, -42 7 2");
    for fold in [&cheek, &ridge] {
        pen.part(&fold.outline(), hide.dark(0.08), BOLD);
        pen.line(&fold.scales(fold.every(4.2, 0.03, 0.95), 3, (-1.0, 1.0)), 0.45);
    }
    coat(pen, &ridge.outline(), hide);
    let opening = shape("-35 7!, -18 -13, 6 -17, 35 -5!, 18 13, -8 17");
    pen.part(&opening, paint.dark(0.3), LINE);
    pen.shade(&opening, 0.2);
    iris(pen, 17.5, paint);
    let lids = [
        Tube::new("37 -5 1, 20 12 2.6, -5 18 2.8, -24 14.5 2.2, -37 7 1"),
        Tube::new("-39 9 1.4, -21 -11 3.8, 5 -17 4.2, 25 -13 3.2, 41 -4 1"),
    ];
    for lid in lids {
        pen.part(&lid.outline(), hide.pale(0.25), BOLD);
        lid.engrave(pen, 2.0);
        pen.line(&lid.rings(lid.every(5.5, 0.08, 0.92), 0.22), LINE);
    }
    profile(pen, (8.0, -29.0), (0.0, 30.0));
}

/// An iris about the origin. A blind one is clouded over.
fn iris(pen: &mut Pen, radius: f64, paint: Paint) {
    let blind = pen.has(Mark::Blind);
    let paint = if blind { paint.pale(0.72) } else { paint };
    pen.part(&circle(Point::ZERO, radius), paint.dark(0.22), if blind { LINE } else { 1.3 });
    pen.wash(&circle((0.0, radius * 0.06), radius * 0.78), paint);
    let ruff = pen.ring(Point::ZERO, (radius * 0.56, radius * 0.6), 12, 0.08);
    pen.part(&frill(&ruff, -0.25), paint.pale(0.45), FINE);
    if blind {
        return pen.stipple(&circle(Point::ZERO, radius), 50);
    }
    let fibres = spread(48, 0.0, 352.5)
        .map(|at| lines([pen.range(0.5, 0.82), 0.98].map(|share| Point::ZERO + toward(at) * radius * share)));
    let fibres = join(fibres);
    pen.line(&fibres, FINE);
    let pupil = match pen.count(0, 3) {
        0 => circle(Point::ZERO, 0.4),
        1 => shape("-.62 -.1, -.3 -.2, .3 -.2, .62 -.1, .6 .16, 0 .14, -.6 .16"),
        _ => paired("0 -.88!, .2 0, 0 .88!"),
    };
    pen.wash(&(stretch(radius, radius) * pupil), INK);
    pen.wash(&oval((-radius * 0.33, -radius * 0.38), radius * 0.17, radius * 0.13), PAPER);
}

pub fn heart(pen: &mut Pen) {
    let paint = hide(pen, "crimson red rose rust");
    let vein = tint(0x9a9cc0);
    tilted(pen, -42.0, -6.0, |pen| {
        shell(pen, &oval((3.0, -17.0), 14.0, 12.0), paint.dark(0.4));
        vessel(pen, "-15 -36 4, -16 -26 4.2, -16 -12 4.6", vein);
        for x in spread(pen.count(2, 3), -3.0, 9.0) {
            vessel(pen, &format!("{} -44 2, {} -38 2, {x} -32 2.6", x * 1.4 - 1.0, x * 1.1), paint.pale(0.3));
        }
        Tube::new("-5 -10 5.5, -7 -24 5.5, 1 -33 5.2, 12 -30 5, 15 -18 4.6").draw(pen, paint.pale(0.3));
        vessel(pen, "24 -26 3.6, 14 -24 4.2, 6 -18 5, 2 -6 6", vein);
        let apex = pen.pick([
            "26 14, 20 30, 10 38, -4 31, -17 18",
            "30 12, 27 29, 12 37, -9 33, -23 20",
            "26 14, 23 33, 15 44, -2 33, -17 18",
        ]);
        let plan = format!("-20 -9, -8 -12, 2 -8, 14 -13, 24 -3, {apex}, -23 4");
        let muscle = blob(shaken(pen, &plan, 1.4));
        pen.solid(&muscle, paint);
        let wall = Tube::railed("23 -5, 25 13, 19 29, 11 36", "-21 -4, -18 14, -6 28, 8 36");
        let fibres = spread(13, 0.1, 0.85).map(|t| bow(wall.at(t, 0.95), wall.at(t + 0.08, 0.35), -0.1));
        pen.line(&join(fibres), FINE);

        pen.wash(&shape("-18 -6, -4 -9, 10 -9, 20 -7, 11 -2, 7 8, 3 -2, -8 -2"), tint(0xecd6a0));
        let vessels = [((8.0, -7.0), 182.0, 38.0), ((-8.0, -6.0), 190.0, 22.0), ((14.0, -6.0), 160.0, 22.0)];
        let vessels = join(vessels.map(|(from, degrees, length)| branching(pen, from.into(), degrees, length)));
        pen.cord(&vessels, paint.pale(0.5), 0.55);
        coat(pen, &muscle, paint);
        for auricle in
            ["-14 -19, -7 -14, -8 -7, -14 -4, -18 2, -24 -3, -23 -14", "13 -17, 21 -16, 25 -8, 20 -5, 16 -7, 11 -9"]
        {
            shell(pen, &shape(auricle), paint.dark(0.22));
        }
        brow(pen, (19.0, -14.0));
        beard(pen, (10.0, 36.0), 180.0);
    });
}

/// A great vessel, cut across at its start.
fn vessel(pen: &mut Pen, plan: &str, paint: Paint) {
    let tube = Tube::new(plan).capped(0.05);
    tube.draw(pen, paint);
    let mouth = place(tube.at(0.0, 0.0), tube.heading(0.0), tube.radius(0.0));
    pen.part(&(mouth * oval(Point::ZERO, 1.0, 0.5)), paint.pale(0.4), LINE);
    pen.wash(&(mouth * oval(Point::ZERO, 0.65, 0.27)), INK);
}
