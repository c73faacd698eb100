//! Refined materials and plain food.

use kurbo::Point;

use super::minerals::{facet, heap};
use super::vapours::stars;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;

/// Flat faces, each given by its corners and its light.
fn faces(pen: &mut Pen, faces: &[(&[(f64, f64)], f64)], paint: Paint) {
    for (corners, light) in faces {
        facet(pen, &corners.iter().map(|&corner| corner.into()).collect::<Vec<Point>>(), paint, *light);
    }
}

pub fn ingot(pen: &mut Pen) {
    let paint = pen.tint("silver gold copper grey");
    pen.ground((0.0, 14.0), 52.0);
    let stack: &[(f64, f64)] =
        pen.pick([&[(-12.0, -4.0), (12.0, 4.0), (0.0, -15.0)][..], &[(-13.0, -6.0), (13.0, 5.0)]]);
    for &at in stack {
        let frame = place(at, pen.jitter(2.0), 1.0);
        pen.at(frame, |pen| {
            let top = [(-31.0, -5.0), (13.0, -22.0), (29.0, -17.0), (-15.0, 0.0)];
            let (end, side) =
                ([top[0], top[3], (-13.0, 15.0), (-36.0, 8.0)], [top[3], top[2], (35.0, -4.0), (-13.0, 15.0)]);
            faces(pen, &[(&top, 0.7), (&end, 0.1), (&side, -0.5)], paint);
            let outline = polygon([top[0], top[1], top[2], side[2], side[3], end[3]]);
            pen.line(&outline, BOLD);
            pen.line(&path("M-1-14.5 8-11.5-3-7.5-12-10.5Z"), 0.45);
            pen.stroke(&path("M-13-1 26-16.5"), PAPER, 0.9);
            pen.skin(&outline, paint);
        });
    }
    stars(pen, Point::ZERO, [(-55.0, 44.0), (-30.0, 42.0), (70.0, 50.0)], paint);
}

pub fn powder(pen: &mut Pen) {
    let (paint, height) = (pen.tint("tan grey ivory rust"), pen.range(28.0, 38.0));
    pen.ground((0.0, 5.0), 52.0);
    if pen.odds(0.5) {
        pen.part(&path("M-48 0-20-17 46-9 22 14Z"), IVORY, BOLD);
        pen.line(&path("M-34-8 34 3M12-13-12 7"), FINE);
    } else {
        pen.solid(&turned(&path("M44-2Q36 10 0 11")), STEEL);
        pen.part(&oval((0.0, -2.0), 44.0, 8.0), STEEL.pale(0.5), BOLD);
    }
    let scoop = Spine::new([(12.0, -16.0), (42.0, -38.0)]);
    pen.solid(&scoop.limb(&[4.5, 1.8, 1.8, 2.8]), BARK.pale(0.2));
    heap(pen, 32.0, height, paint);
    pen.skin(&polygon([(-26.0, 0.0), (0.0, -height), (26.0, 0.0)]), paint);
    let grains = dots(pen.scatter(&oval((-14.0, 15.0), 30.0, 3.0), 12, 0.6));
    pen.line(&grains, BOLD);
}

pub fn gem(pen: &mut Pen) {
    let paint = pen.tint("crimson jade blue amber violet");
    let (cut, corners, long) = (pen.count(0, 2), pen.pick([6, 8, 8]), pen.range(1.0, 1.3));
    pen.ground((0.0, 30.0), 44.0);
    for (x, y, turn, size) in [(-6.0, 0.0, -12.0, 1.0), (32.0, 20.0, 30.0, 0.36)] {
        let frame = place((x, y), turn + pen.jitter(8.0), size);
        pen.at(frame, |pen| {
            if cut == 0 {
                brilliant(pen, paint)
            } else {
                pen.at(stretch(1.0 / long, 1.0), |pen| table_cut(pen, corners, paint))
            }
        });
    }
    stars(pen, Point::ZERO, [(-60.0, 46.0), (40.0, 42.0), (70.0, 42.0)], paint);
}

/// A pointed stone, from the side.
fn brilliant(pen: &mut Pen, paint: Paint) {
    let girdle = [-34.0, -17.0, 0.0, 17.0, 34.0].map(|x| Point::new(x, -8.0));
    let table = [-20.0, -7.0, 7.0, 20.0].map(|x| Point::new(x, -25.0));
    for (index, light) in [0.5, 0.1, -0.2, -0.7].into_iter().enumerate() {
        facet(pen, &[girdle[index], girdle[index + 1], Point::new(0.0, 30.0)], paint, light);
        facet(pen, &[girdle[index], girdle[index + 1], table[index]], paint, light + 0.5);
    }
    for (index, light) in [1.3, 0.8, 0.1].into_iter().enumerate() {
        facet(pen, &[table[index], table[index + 1], girdle[index + 1]], paint, light);
    }
    let outline = polygon([girdle[0], table[0], table[3], girdle[4], Point::new(0.0, 30.0)]);
    pen.line(&outline, BOLD);
    pen.skin(&outline, paint);
}

/// A flat-topped stone, from above.
fn table_cut(pen: &mut Pen, corners: usize, paint: Paint) {
    let step = 360.0 / corners as f64;
    let at = |corner: f64, radius: f64| (toward((corner + 0.5) * step) * radius).to_point();
    for corner in (0..corners).map(|corner| corner as f64) {
        let light = toward((corner + 1.0) * step).dot(toward(-45.0));
        facet(pen, &[at(corner, 32.0), at(corner + 1.0, 32.0), at(corner + 0.5, 18.0)], paint, light * 0.8);
        facet(pen, &[at(corner - 0.5, 18.0), at(corner, 32.0), at(corner + 0.5, 18.0)], paint, light * 0.5 + 0.4);
    }
    facet(pen, &(0..corners).map(|corner| at(corner as f64 + 0.5, 18.0)).collect::<Vec<_>>(), paint, 0.35);
    pen.stroke(&path("M-11 3 2-11M-7 6-1 0"), PAPER, 1.2);
    let outline = polygon((0..corners).map(|corner| at(corner as f64, 32.0)));
    pen.line(&outline, BOLD);
    pen.skin(&outline, paint);
}

pub fn loaf(pen: &mut Pen) {
    let (paint, rise) = (pen.tint("amber tan copper"), pen.range(0.9, 1.15));
    pen.ground((0.0, 2.0), 50.0);
    pen.at(stretch(1.0, rise), |pen| {
        let crust = path("M-42-6C-50-44 34-50 36-10Q36 0 20 0H-30Q-41 0-42-6Z");
        pen.body(&crust, paint);
        pen.stipple(&crust, 24);
        let slashes =
            spread(4, -28.0, 12.0).map(|x| lens((x, -30.0 + libm::pow(x + 6.0, 2.0) * 0.008), (x + 11.0, -16.0), 4.5));
        pen.part(&join(slashes), IVORY, LINE);
    });
    pen.at(place((30.0, 5.0), 12.0, 1.0), |pen| {
        let slice = path("M-15 0C-24-32 24-32 15 0Z");
        pen.part(&(place((3.0, -1.0), 0.0, 1.0) * &slice), paint.dark(0.15), BOLD);
        pen.part(&slice, IVORY, BOLD);
        pen.stipple(&slice, 22);
    });
}

pub fn cheese(pen: &mut Pen) {
    let paint = pen.tint("yellow gold ivory");
    pen.ground((0.0, 14.0), 50.0);
    let (face, top) = (path("M-42-6 36-16V14L-42 16Z"), path("M-42-6 14-38Q32-32 36-16Z"));
    pen.body(&face, paint);
    pen.part(&top, paint.pale(0.45), BOLD);
    pen.cord(&path("M14-38Q32-32 36-16V14"), WAX, 2.2);
    for (room, squat) in [(face, 0.9), (top, 0.5)] {
        let holes = pen.scatter(&room, 6, 4.6).into_iter().map(|at| (at, pen.range(2.0, 4.6)));
        let holes = join(holes.map(|(at, size)| oval(at, size, size * squat)));
        pen.part(&holes, paint.dark(0.25), LINE);
    }
}

pub fn tankard(pen: &mut Pen) {
    let paint = pen.tint("tan brown silver");
    pen.ground((4.0, 1.0), 42.0);
    pen.cord(&path("M18-46C48-52 46-12 20-12"), paint.dark(0.1), 5.5);
    let mug = turned(&path("M20-54 24-2Q12 2 0 2"));
    pen.body(&mug, paint);
    pen.line(&mirrored(&path("M4-52 5 1M12-52 15 0")), 0.45);
    pen.cord(&path("M-20.5-42Q0-38 20.5-42M-23-11Q0-6 23-11"), STEEL, 3.6);
    let head = [
        (-23.0, -52.0),
        (-19.0, -61.0),
        (-8.0, -65.0),
        (5.0, -66.0),
        (17.0, -61.0),
        (22.0, -52.0),
        (11.0, -49.0),
        (0.0, -49.0),
        (-8.0, -38.0),
        (-14.0, -48.0),
    ];
    let head = puffy(&head.map(|(x, y)| Point::new(x + pen.jitter(1.0), y + pen.jitter(1.0))));
    pen.part(&head, IVORY.pale(0.5), 0.8);
    pen.stipple(&head, 14);
}
