//! Soft-bodied animals, coral and slime.

use kurbo::{BezPath, Point};

use super::anatomy::*;
use super::plot::*;
use super::tube::Tube;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::{FINE, LINE, Pen};
use crate::art::wares::minerals::rock;
use crate::model::Mark;

/// An arm with a row of suckers along one side.
fn arm(pen: &mut Pen, tube: &Tube, side: f64, paint: Paint) {
    tube.draw(pen, paint);
    let gap = tube.radius(0.2).max(8.0) * 0.8;
    let suckers = tube.every(gap, 0.12, 0.86).map(|t| circle(tube.at(t, side * 0.62), tube.radius(t) * 0.33));
    pen.part(&join(suckers), paint.pale(0.7), 0.45);
}

pub fn squid(pen: &mut Pen) {
    let paint = hide(pen, "rose violet rust teal");
    if pen.called("jellyfish") {
        return jellyfish(pen, paint);
    }
    both(pen, |pen| {
        for plan in [
            "8 0 5, 26 2 4, 38 -8 3, 44 -20 2, 37 -25 .6",
            "6 4 5, 20 16 4.4, 36 16 3, 46 24 2, 41 31 .6",
            "3 4 5, 7 20 4.4, 14 32 3, 24 35 2, 25 28 .6",
        ] {
            let tube = Tube::posed(pen, plan, 2.5, 1.0);
            arm(pen, &tube, 1.0, paint);
        }
    });
    let mantle = paired("0 -46, 15 -40, 19 -24, 12 -10, 14 0, 8 8, 0 9");
    pen.solid(&mantle, paint);
    pen.stipple(&mantle, 30);
    coat(pen, &mantle, paint);
    both(pen, |pen| eye(pen, (8.0, -3.0), 3.6, BRASS));
}

fn jellyfish(pen: &mut Pen, paint: Paint) {
    tilted(pen, 15.0, 35.0, |pen| {
        let strand = |pen: &mut Pen, x: f64, long: f64| {
            Spine::new(spread(5, 0.0, 1.0).map(|t| (x + pen.jitter(4.0) * t.sqrt(), t * long)))
        };
        let threads = join(spread(8, -25.0, 25.0).map(|x| strand(pen, x, 44.0).path));
        pen.line(&threads, 0.45);
        for x in [-9.0, 9.0, 0.0] {
            let frill = strand(pen, x, 54.0).limb(&[3.0, 4.0, 2.0, 3.4, 1.5, 2.0, 0.0]);
            pen.part(&frill, paint.pale(0.4), LINE);
        }
        let bell = chain([
            path("M-30 0C-32-40 32-40 30 0"),
            scallops(spread(8, 30.0, -30.0).map(|x| (x, 4.0 - x * x / 225.0)), 0.3),
        ]);
        pen.body(&bell, paint);
        pen.mark(&bell, paint, Mark::Shiny);
        pen.line(&mirrored(&path("M1-28Q5-14 4 3M3-28Q14-16 13 3M5-28Q22-18 21 2")), FINE);
    });
}

pub fn tentacle(pen: &mut Pen) {
    let paint = hide(pen, "violet rose teal olive");
    let plan = pen.pick([
        "-38 22 12, -14 20 11.5, 12 14 10, 30 -2 8, 28 -22 6, 10 -28 4.4, 0 -16 3, 8 -8 1.8, 13 -14 .5",
        "-40 18 12, -22 -2 11, 0 4 9.5, 20 18 8, 38 6 6, 38 -14 4.4, 24 -22 3, 17 -12 1.8, 24 -9 .5",
    ]);
    let tube = Tube::posed(pen, plan, 1.5, 1.0).capped(0.05);
    arm(pen, &tube, 1.0, paint);
    tube.coat(pen, 0.05, paint);
    stump(pen, &tube);
}

/// The cut end at the start of a tube.
pub fn stump(pen: &mut Pen, tube: &Tube) {
    let end = place(tube.at(0.0, 0.0), tube.heading(0.0), tube.radius(0.0));
    pen.part(&(end * oval(Point::ZERO, 1.0, 0.42)), FLESH, 0.8);
    pen.part(&(end * oval(Point::ZERO, 0.34, 0.15)), IVORY, FINE);
}

pub fn worm(pen: &mut Pen) {
    if pen.called("slug leech") {
        let paint = hide(pen, "olive brown black amber");
        pen.ground((2.0, 14.0), 50.0);
        if !pen.called("leech") {
            pen.cord(&trace("-36 -12, -42 -22, -44 -28; -32 -12, -32 -22, -29 -28"), paint, 1.6);
        }
        let tube = Tube::posed(pen, "-38 -8 5.5, -26 3 9, -4 2 12, 20 6 8, 46 11 1", 2.0, 1.0);
        tube.draw(pen, paint);
        pen.line(&tube.rings(tube.every(4.0, 0.3, 0.92), 0.15), FINE);
        tube.gloss(pen, paint, 0.15, 0.7);
        return tube.coat(pen, 0.1, paint);
    }
    let paint = hide(pen, "pink rose tan");
    let plan = pen.pick([
        "-44 -14 3, -34 -2 5, -22 14 5.5, -6 10 5.5, 0 -10 5.5, 16 -18 5.5, 28 -4 5, 32 12 4.4, 46 14 2.4",
        "-30 -26 3, -40 -10 5, -32 10 5.5, -12 10 5.5, 0 -6 5.5, 18 -10 5.5, 28 6 5, 20 20 4.4, 4 24 2.4",
    ]);
    let tube = Tube::posed(pen, plan, 2.0, 1.1);
    tube.draw(pen, paint);
    pen.line(&tube.rings(tube.every(3.2, 0.02, 0.98), 0.18), FINE);
    pen.part(&tube.band(0.2, 0.28, 0.15), paint.pale(0.45), LINE);
    tube.coat(pen, 0.3, paint);
}

pub fn coral(pen: &mut Pen) {
    let paint = pen.tint("red pink orange violet");
    let (mut boughs, mut twigs) = (BezPath::new(), BezPath::new());
    for lean in [-52.0, -18.0, 16.0, 50.0] {
        let bough =
            Spine::grow((lean * 0.06, 0.0), lean * 1.2 + pen.jitter(6.0), 58.0 - lean.abs() * 0.22, -lean * 0.7);
        for (t, side) in [(0.45, lean.signum()), (0.62, -lean.signum()), (0.8, lean.signum())] {
            let length = pen.range(20.0, 28.0) * (1.2 - t);
            twigs.extend(Spine::grow(bough.at(t), bough.heading(t) + side * 52.0, length, side * -45.0).path);
        }
        boughs.extend(bough.path);
    }
    pen.line(&twigs, 5.0);
    pen.cord(&boughs, paint, 5.4);
    pen.stroke(&twigs, paint, 3.8);
    let pores = boughs
        .segments()
        .chain(twigs.segments())
        .flat_map(|piece| [0.3, 0.8].map(|t| kurbo::ParamCurve::eval(&piece, t)));
    pen.line(&dots(pores), 0.8);
    let foot = rock(pen, (0.0, 4.0), (24.0, 9.0), STONE);
    pen.skin(&foot, STONE);
    pen.line(
        &join([(-40.0, -48.0, 2.4), (-36.0, -56.0, 1.5), (42.0, -52.0, 2.0)].map(|(x, y, size)| circle((x, y), size))),
        0.45,
    );
}

pub fn slime(pen: &mut Pen) {
    let paint = pen.tint("green olive jade violet amber");
    pen.ground((0.0, 4.0), 50.0);
    let plan = "-44 2, -34 -6, -27 -22, -14 -38, 4 -42, 18 -30, 25 -13, 36 -6, 44 2, 30 6, 16 4, 4 10, -12 5, -28 8";
    let mass = blob(shaken(pen, plan, 3.0));
    pen.body(&mass, paint);
    pen.mark(&mass, paint, Mark::Shiny);
    pen.line(&trace("-26 -4, -16 -1, -8 -5; 10 -8, 18 -3, 27 -3"), 0.45);
    let bubbles = pen.scatter(&mass, 7, 4.2).into_iter().map(|at| circle(at, pen.range(1.4, 4.0)));
    let bubbles = join(bubbles);
    pen.part(&bubbles, paint.pale(0.55), FINE);
    pen.part(
        &join([
            oval((32.0, 12.0), 6.0, 2.2),
            oval((-24.0, 13.0), 3.6, 1.5),
            circle((28.0, -36.0), 3.0),
            circle((34.0, -45.0), 1.8),
        ]),
        paint,
        LINE,
    );
}
