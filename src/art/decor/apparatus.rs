//! Covers on which one chief thing stands among the others: a magic circle, an orrery and a workbench.

use kurbo::{Affine, Point, Rect};

use super::Specimen;
use super::furniture::{CENTRED, STANDING, WOOD, board, outline};
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;

/// A thing on a disc with a rim.
pub fn roundel(pen: &mut Pen, (name, look): &Specimen, at: Point, radius: f64, rim: Paint) {
    pen.part(&circle(at, radius), rim, BOLD);
    pen.part(&circle(at, radius - 2.2), PAPER, FINE);
    pen.inset(name, look, Rect::from_center_size(at, (radius * 1.44, radius * 1.38)), CENTRED);
}

pub fn magic_circle(pen: &mut Pen, things: &[Specimen]) {
    /// Letters of a runic alphabet, upright and 12 units high.
    const RUNES: [&str; 12] = [
        "M-2 6V-6M-2-2 3-6M-2 2 3-2",
        "M-3 6V-6L3-1V6",
        "M-2 6V-6M-2-3 3 0-2 3",
        "M-2 6V-6L3-3-2 0 3 6",
        "M-3-6 3 6M3-6-3 6",
        "M-3-6V6M3-6V6M-3-2 3 2",
        "M0 6V-6M-3-2 3 2",
        "M0 6V-6M-4-6 0-1 4-6",
        "M0 6V-6M-4-2 0-6 4-2",
        "M-4 6 4-2 0-6-4-2 4 6",
        "M-4-5V5L4-5V5Z",
        "M2-6-3-1 3 1-2 6",
    ];
    const POINTS: usize = 7;
    const REACH: f64 = 90.0;
    pen.part(&circle(Point::ZERO, 142.0), STONE.pale(0.3), 1.0);
    pen.line(&circle(Point::ZERO, 139.0), FINE);
    pen.part(&circle(Point::ZERO, 121.0), IVORY.pale(0.3), BOLD);
    for turn in spread(40, 0.0, 351.0) {
        let rune = path(pen.pick(RUNES));
        pen.line(&(place((toward(turn) * 130.0).to_point(), turn, 1.0) * rune), BOLD);
    }
    let point = |index: f64, radius: f64| (toward(360.0 * index / POINTS as f64) * radius).to_point();
    pen.line(&circle(Point::ZERO, REACH), FINE);
    pen.cord(&polygon((0..POINTS).map(|index| point(index as f64 * 2.0 + 0.5, 118.0))), WAX, 1.6);
    for index in 0..POINTS {
        let at = point(index as f64, REACH);
        match things.get(index + 1) {
            Some(thing) => roundel(pen, thing, at, 28.5, BRASS.pale(0.3)),
            None => pen.part(&sparkle(at, 14.0), BRASS, LINE),
        }
    }
    things.iter().take(1).for_each(|chief| roundel(pen, chief, Point::ZERO, 56.0, WAX.pale(0.2)));
}

pub fn orrery(pen: &mut Pen, things: &[Specimen]) {
    /// How far out each arm reaches, its height on the pillar, and the height and radius of its globe.
    const ARMS: [(f64, f64, f64, f64); 3] =
        [(88.0, 100.0, -14.0, 31.0), (122.0, 112.0, 56.0, 28.0), (42.0, 88.0, 42.0, 27.0)];
    const SUN: Point = Point::new(0.0, -72.0);
    let rays = spread(48, 0.0, 352.5).zip(sides()).map(|(turn, side)| {
        let ray = toward(turn);
        spike(SUN + ray * 52.0, SUN + ray * (70.0 + side * 6.0), 4.5, 0.0)
    });
    pen.part(&join(rays), BRASS.pale(0.2), LINE);
    let stars =
        [(-128.0, -66.0, 7.0), (-98.0, -112.0, 9.0), (-136.0, -124.0, 4.0), (-138.0, -12.0, 4.5), (-70.0, -140.0, 4.0)];
    for side in [-1.0, 1.0] {
        for (x, y, size) in stars {
            let at = Point::new(x * side + pen.jitter(5.0), y + pen.jitter(7.0));
            pen.part(&sparkle(at, size), BRASS.pale(0.3), LINE);
        }
    }
    let arms = ARMS.into_iter().flat_map(|arm| [(arm, -1.0), (arm, 1.0)]);
    for (thing, ((reach, height, top, radius), side)) in things.iter().skip(1).zip(arms) {
        let x = reach * side;
        pen.cord(&lines([(0.0, height), (x - side * 6.0, height), (x, height - 6.0), (x, top)]), BRASS, 2.2);
        pen.part(&oval((x, top + radius + 2.0), 6.0, 3.0), BRASS, LINE);
        roundel(pen, thing, Point::new(x, top), radius, BRASS);
    }
    pen.solid(&turned(&path("M0-20H9Q3-12 3-4L4 70Q11 76 6 82V118Q22 122 26 128H0")), BRASS);
    for (_, height, ..) in ARMS {
        pen.part(&outline(Rect::new(-10.0, height - 3.0, 10.0, height + 3.0)), BRASS.dark(0.1), LINE);
    }
    pen.repeated(&[Affine::FLIP_X], |pen| pen.solid(&path("M58 146H80Q84 156 90 160H66Q66 152 58 146Z"), BRASS));
    pen.part(&outline(Rect::new(-70.0, 126.0, 70.0, 133.0)), BRASS, BOLD);
    pen.line(&join(spread(41, -68.0, 68.0).map(|x| lines([(x, 126.0), (x, 131.0)]))), FINE);
    board(pen, Rect::new(-88.0, 133.0, 88.0, 148.0));
    things.iter().take(1).for_each(|chief| roundel(pen, chief, SUN, 55.0, BRASS));
}

pub fn workbench(pen: &mut Pen, things: &[Specimen]) {
    const HALF: f64 = 134.0;
    const TOP: f64 = 196.0;
    const SHELF: f64 = 280.0;
    let window = path("M-52 178V76C-52 14 52 14 52 76V178Z");
    pen.part(&path("M-60 184V76C-60 3 60 3 60 76V184Z"), STONE.pale(0.3), BOLD);
    pen.part(&window, ICE, LINE);
    pen.line(&path("M0 30V178M-52 76H52M-52 110H52M-52 144H52M-26 36V178M26 36V178"), LINE);
    let (vessels, gathered): (Vec<&Specimen>, Vec<&Specimen>) =
        things.iter().skip(1).partition(|(_, look)| look.form.is_some_and(|form| form.is_vessel()));
    // What was gathered hangs from the beam. Vessels stand on the bench, and the rest goes under it.
    let (hung, spare) = gathered.split_at(gathered.len().min(2));
    for ((name, look), x) in hung.iter().zip([-100.0, 100.0]) {
        pen.cord(&lines([(x, 8.0), (x, 58.0)]), TAN, 0.7);
        pen.part(&outline(Rect::new(x - 33.0, 26.0, x + 33.0, 98.0)), IVORY.pale(0.4), LINE);
        pen.part(&circle((x, 29.5), 1.5), BRASS, FINE);
        pen.inset(name, look, Rect::new(x - 29.0, 33.0, x + 29.0, 94.0), CENTRED);
    }
    board(pen, Rect::new(-HALF - 6.0, 0.0, HALF + 6.0, 11.0));
    pen.repeated(&[Affine::FLIP_X], |pen| board(pen, Rect::new(HALF - 20.0, TOP + 10.0, HALF - 8.0, SHELF + 22.0)));
    pen.hatch(&outline(Rect::new(20.0 - HALF, TOP + 12.0, HALF - 20.0, TOP + 18.0)), 48.0, 1.8);
    board(pen, Rect::new(20.0 - HALF, SHELF, HALF - 20.0, SHELF + 8.0));
    pen.part(&outline(Rect::new(-HALF, TOP, HALF, TOP + 12.0)), WOOD, BOLD);
    board(pen, Rect::new(-HALF - 6.0, TOP, HALF + 6.0, TOP + 7.0));
    let places = [(-96.0, TOP, 80.0), (96.0, TOP, 80.0), (0.0, SHELF, 62.0), (-74.0, SHELF, 62.0), (74.0, SHELF, 62.0)];
    for ((name, look), (x, foot, height)) in vessels.iter().chain(spare).zip(places) {
        pen.inset(name, look, Rect::new(x - 35.0, foot - height, x + 35.0, foot + 1.5), STANDING);
    }
    for (name, look) in things.iter().take(1) {
        pen.inset(name, look, Rect::new(-58.0, TOP - 128.0, 58.0, TOP + 2.0), STANDING);
    }
}
