//! Fruit from the orchard and the vine.

use kurbo::{BezPath, Point, Shape as _};

use super::leaf::*;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;
use crate::model::Mark;

const APPLE: &str = "M0-44C10-54 29-48 29-27C29-10 18 2 8 0Q3-1 0-2";
const PEAR: &str = "M0-62C10-62 10-48 15-40C22-30 25-26 25-17C25-3 12 1 0-1";
const ORANGE: &str = "M0-52C15-53 27-42 27-26S15 0 0 0";
const LEMON: &str = "M0-63Q4-63 5-58C17-54 21-43 21-31S17-8 5-4Q3 1 0 1";
const PLUM: &str = "M0-47C12-54 25-43 25-27C25-11 12-3 0 1";
const POMEGRANATE: &str = "M0-56 4-60 5-55 10-59 7-49C21-47 28-38 28-25C28-9 15 0 0 0";

/// What shows when a fruit is cut in half.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Inside {
    Core,
    Segments,
    Stone,
    Seeds,
}

pub fn whole_fruit(pen: &mut Pen) {
    let paint = pen.tint("red orange gold purple green");
    let clusters = [("cherry", cherries as fn(&mut Pen, Paint)), ("grape", grapes), ("banana", bananas)];
    pen.variety(&clusters, [cut_fruit])(pen, paint);
}

/// One fruit with its leaves, and half of another.
fn cut_fruit(pen: &mut Pen, paint: Paint) {
    use Inside::*;
    let cued = [
        ("apple", (APPLE, Core)),
        ("pear", (PEAR, Core)),
        ("citrus", (ORANGE, Segments)),
        ("lemon", (LEMON, Segments)),
        ("plum", (PLUM, Stone)),
        ("pomegranate", (POMEGRANATE, Seeds)),
    ];
    let (half, inside) = pen.variety(&cued, [(APPLE, Core), (PEAR, Seeds), (PLUM, Stone), (LEMON, Seeds)]);
    let (outline, green) = (turned(&path(half)), foliage(pen));
    let top = Spine::along(path(half)).at(0.0);
    pen.ground((6.0, 1.0), 50.0);
    let lean = pen.range(-14.0, 2.0);
    pen.at(place((-12.0, 0.0), lean, 1.0), |pen| {
        let leaf = Leaf { profile: OVATE, breadth: 0.22, edge: Edge::Plain, paint: green };
        let stalked = half != POMEGRANATE;
        leaf.sprout(pen, top + (2.0, if stalked { -7.0 } else { 12.0 }), 68.0, if stalked { 30.0 } else { 42.0 });
        if stalked && pen.odds(0.6) {
            leaf.sprout(pen, top + (1.0, -7.0), -60.0, 22.0);
        }
        pen.body(&outline, paint);
        pen.mark(&outline, paint, Mark::Shiny);
        match inside {
            Segments => pen.stipple(&outline, 46),
            Stone => pen.line(&bow(top, (-2.0, -3.0), 0.14), 0.45),
            Core | Seeds => pen.line(&bow(top + (-7.0, 4.0), top + (7.0, 4.0), -0.16), 0.45),
        }
        if stalked {
            pen.cord(&bow(top + (0.0, 4.0), top + (4.0, -11.0), 0.12), BARK, 1.5);
        }
    });
    pen.at(place((27.0, 5.0), 14.0, 0.72), |pen| halved(pen, &outline, inside, paint));
}

fn halved(pen: &mut Pen, outline: &BezPath, inside: Inside, paint: Paint) {
    let centre = Point::new(0.0, -24.0);
    let outline = if inside == Inside::Segments { circle(centre, 26.0) } else { outline.clone() };
    pen.part(&(place((3.0, 1.0), 0.0, 1.0) * &outline), paint.dark(0.2), BOLD);
    pen.part(&outline, paint, BOLD);
    let flesh = if inside == Inside::Stone { BRASS.pale(0.35) } else { IVORY };
    pen.part(&(kurbo::Affine::scale_about(0.91, outline.bounding_box().center()) * &outline), flesh, FINE);
    pen.at(place(centre, 0.0, 1.0), |pen| match inside {
        Inside::Core => {
            pen.line(&mirrored(&path("M0-20Q0-12 5-10C16-4 10 10 0 14V20")), 0.45);
            pen.part(&mirrored(&lens((3.5, 6.0), (2.0, -6.0), 4.0)), BARK.dark(0.4), FINE);
        }
        Inside::Segments => {
            pen.part(&join(wheel(&path("M0-3-5.5-18Q0-23 5.5-18Z"), 9)), paint.pale(0.2), 0.45);
            pen.stroke(&join(wheel(&path("M-1-12-2-17M1.5-14 2-18"), 9)), PAPER, 0.45);
        }
        Inside::Stone => {
            let stone = path("M0-14C12-8 11 7 0 13C-11 7-12-8 0-14Z");
            pen.solid(&stone, BARK);
            pen.line(&path("M0-10Q-5 0 0 9M3-7Q6 0 3 6M-5-4-6 2"), FINE);
        }
        Inside::Seeds => {
            let seeds = pen.scatter(&circle(Point::ZERO, 17.5), 26, 2.4).into_iter().map(|at| circle(at, 2.6));
            pen.part(&join(seeds), paint.dark(0.1), FINE);
        }
    });
}

fn glossy(pen: &mut Pen, outline: &BezPath, paint: Paint) {
    pen.body(outline, paint);
    pen.mark(outline, paint, Mark::Shiny);
}

fn cherries(pen: &mut Pen, paint: Paint) {
    let (green, fork) = (foliage(pen), Point::new(4.0, -58.0));
    let leaf = Leaf { profile: OVATE, breadth: 0.22, edge: Edge::Toothed, paint: green };
    leaf.sprout(pen, fork, 85.0, 40.0);
    leaf.sprout(pen, fork, -75.0, 32.0);
    for (x, y) in [(26.0, -8.0), (-26.0, -4.0), (0.0, 8.0)] {
        let at = Point::new(x + pen.jitter(3.0), y + pen.jitter(3.0));
        glossy(pen, &(place(at + (0.0, 15.0), 0.0, 0.56) * turned(&path(APPLE))), paint);
        pen.cord(&bow(fork, at - (0.0, 8.0), x * 0.004 + 0.03), green, 1.0);
    }
    pen.cord(&lines([fork - (4.0, 3.0), fork + (3.0, 0.0)]), BARK, 3.0);
}

fn grapes(pen: &mut Pen, paint: Paint) {
    let green = foliage(pen);
    let leaf = Leaf { profile: OVATE, breadth: 0.42, edge: Edge::Lobed, paint: green };
    pen.line(&coil((-8.0, -12.0), -100.0, -9.0, 2.0), LINE);
    leaf.sprout(pen, (2.0, -12.0), 88.0, 42.0);
    pen.cord(&path("M-14-17Q0-10 12-17M0-13V4"), BARK, 2.2);
    for (row, count) in [1, 2, 3, 4, 5, 4].into_iter().enumerate() {
        let reach = f64::from(count - 1) * 6.2;
        for x in spread(count as usize, -reach, reach) {
            let at = Point::new(x + pen.jitter(1.2), 54.0 - row as f64 * 10.0 + pen.jitter(1.5));
            let shade = pen.range(0.0, 0.25);
            fruit(pen, at, 7.2, paint.pale(shade));
        }
    }
}

fn bananas(pen: &mut Pen, paint: Paint) {
    for turn in [-20.0, -2.0, 16.0] {
        pen.at(place((-36.0, -30.0), turn, 1.0), |pen| {
            let finger = Spine::new([(0.0, 0.0), (12.0, 22.0), (42.0, 34.0), (76.0, 22.0)]);
            pen.body(&finger.limb(&[2.2, 4.0, 8.5, 9.0, 9.0, 7.0, 1.8]), paint);
            pen.line(&curve(spread(5, 0.15, 0.97).map(|t| finger.beside(t, 2.0))), FINE);
            pen.part(&circle(finger.at(1.0), 1.9), BARK.dark(0.5), FINE);
        });
    }
    pen.solid(&path("M-42-36-32-38-30-28-40-26Z"), BARK);
}

pub fn gourd(pen: &mut Pen) {
    let (paint, green) = (pen.tint("orange amber green gold"), foliage(pen));
    let leaf = Leaf { profile: OVATE, breadth: 0.4, edge: Edge::Lobed, paint: green };
    pen.ground((0.0, 1.0), 52.0);
    if pen.called("cucumber") {
        leaf.sprout(pen, (-30.0, -30.0), 50.0, 34.0);
        let length = Spine::new([(-44.0, -24.0), (-6.0, -11.0), (42.0, -16.0)]).limb(&[6.0, 11.0, 11.5, 11.0, 7.0]);
        pen.body(&length, paint);
        pen.line(&path("M-40-26Q-4-10 40-20M-40-21Q-6-2 38-12"), FINE);
        pen.stipple(&length, 26);
        for at in [(8.0, -2.0), (26.0, 1.0)] {
            pen.part(&circle(at, 10.0), paint, BOLD);
            pen.part(&circle(at, 8.4), paint.pale(0.75), FINE);
            pen.line(&(place(at, 0.0, 1.0) * join(wheel(&path("M0-2.5V-5"), 7))), LINE);
        }
        return;
    }
    leaf.sprout(pen, (2.0, -48.0), -68.0, 36.0);
    pen.line(&coil((4.0, -54.0), 60.0, 8.0, 2.0), LINE);
    if pen.called("melon") {
        let melon = oval((-6.0, -26.0), 35.0, 27.0);
        pen.body(&melon, paint);
        let stripes = spread(5, -21.0, 21.0)
            .map(|y| Spine::new([(-39.0, -26.0 + y * 0.3), (-6.0, y - 26.0), (27.0, -26.0 + y * 0.3)]));
        pen.part(&join(stripes.map(|stripe| stripe.limb(&[0.0, 1.6, 2.2, 1.6, 0.0]))), paint.dark(0.45), FINE);
        return pen.at(place((24.0, -14.0), -14.0, 1.0), |pen| {
            pen.part(&path("M-25 0C-22 26 22 26 25 0Z"), paint, BOLD);
            pen.part(&path("M-21 0C-18 20 18 20 21 0Z"), tint(0xdd7a68), LINE);
            pen.line(&path("M-11 4-12 6M-4 7V9M4 7V9M11 4 12 6"), 1.4);
        });
    }
    let tall = pen.range(0.85, 1.1);
    pen.at(stretch(1.0, tall), |pen| {
        for (x, wide) in [(-23.0, 17.0), (23.0, 17.0), (-12.0, 16.0), (12.0, 16.0), (0.0, 12.0)] {
            let lobe = oval((x, -25.0), wide, 26.0 - f64::abs(x) * 0.14);
            pen.body(&lobe, paint);
        }
        pen.solid(&path("M-7-48Q-2-52-1-62L6-63Q4-53 8-48Q0-45-7-48Z"), green.dark(0.25));
    });
}
