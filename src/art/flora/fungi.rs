//! Fungi of other shapes: shelves, balls, cups and honeycombs.

use super::leaf::turf;
use super::toadstools::troop;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;
use crate::art::region::Region;
use crate::model::Mark;
use kurbo::{Affine, BezPath, Point};

pub fn bracket(pen: &mut Pen) {
    let (paint, way, bands) = (pen.tint("rust amber orange brown tan teal"), pen.pick([-1.0, 1.0]), pen.count(3, 4));
    turf(pen, 38.0);
    let stump =
        path("M-24 1Q-15-4-15-20L-14-62-9-57-6-68 0-59 5-64 8-56 14-60 15-20Q15-4 25 1Q12 3 8 1Q0 5-7 1Q-14 3-24 1Z");
    pen.at(stretch(way, 1.0), |pen| {
        pen.solid(&stump, tint(0xb09c80));
        pen.mark(&path("M-14 0V-56H14V0Z"), BARK, Mark::Woody);
    });
    for (x, y, size) in [(19.0, -17.0, 0.8), (-20.0, -26.0, 0.95), (20.0, -33.0, 1.1), (-17.0, -43.0, 0.72)] {
        let frame = place((x * way, y + pen.jitter(2.5)), pen.jitter(7.0), size * pen.range(0.88, 1.1));
        let edge: Vec<Point> = spread(9, 78.0, 282.0)
            .zip(sides())
            .map(|(turn, side)| {
                let step = toward(turn) * (1.0 + side * 0.04 + pen.jitter(0.04));
                Point::new(step.x * 24.0, step.y * 10.0 + 5.0)
            })
            .collect();
        let shelf = blob(edge.iter().copied().chain([(-9.0, -2.5).into(), (9.0, -2.5).into()]));
        pen.at(frame * place((0.0, -4.0), 0.0, 1.0), |pen| {
            let under = place((0.0, 3.5), 0.0, 0.95) * &shelf;
            pen.part(&under, TAN, LINE);
            pen.hatch(&Region::new(&under).below(10.0), 10.0, 1.5);
            pen.part(&shelf, paint.pale(0.65), BOLD);
            for (share, side) in spread(bands - 1, 0.85, 0.35).zip(sides()) {
                pen.part(
                    &(place((0.0, share - 1.0), 0.0, share) * &shelf),
                    if side < 0.0 { paint } else { paint.dark(0.25) },
                    FINE,
                );
            }
            pen.skin(&shelf, paint);
        });
    }
}

pub fn puffball(pen: &mut Pen) {
    let paint = pen.tint("ivory tan white brown");
    if pen.called("truffle") {
        return troop(pen, 31.0, |pen, young| {
            let tuber = puffy(&pen.ring((0.0, -21.0), (25.0, 20.0), 13, 0.1));
            pen.body(&tuber, paint);
            let warts = pen.scatter(&tuber, if young { 8 } else { 26 }, 2.6);
            pen.line(&join(warts.into_iter().map(|at| bow(at - (2.0, 0.0), at + (2.0, 0.0), 0.4))), 0.45);
        });
    }
    let [pear, ball, star] =
        ["M0-48C30-48 30-20 15-13Q9-9 10-1Q6 1 0 1", "M0-44C34-44 34-4 8 0H0", "M0-48C27-48 29-14 5-10V0H0"];
    let half = pen.variety(&[("earthstar", star)], [pear, ball]);
    let mut first = true;
    troop(pen, 29.0, |pen, young| {
        let ball = turned(&path(half));
        pen.body(&ball, paint);
        let warts = pen.scatter(&oval((0.0, -28.0), 20.0, 14.0), if young { 7 } else { 20 }, 1.9);
        pen.line(&join(warts.into_iter().map(|at| place(at, at.x * 2.0, 1.0) * path("M-1 .6 0-1 1 .6"))), 0.45);
        pen.line(&path("M-4 0-5-7M0 0V-6M4 0 5-7"), FINE);
        if half == star {
            let rays = "M0-12Q16-17 26-2Q16-7 10-5Q15 0 14 5Q6 1 0-3";
            pen.part(&turned(&path(rays)), TAN, LINE);
        }
        if std::mem::take(&mut first) {
            let drift = pen.jitter(16.0);
            let spores = Spine::grow((0.0, -43.0), 0.0, 26.0, drift * 5.0).limb(&[1.0, 4.0, 9.0, 7.0]);
            pen.wash(&spores, paint.dark(0.2).pale(0.65));
            pen.stipple(&spores, 40);
            pen.part(&path("M-5-42-2-43 0-45 2-43 5-42.5 2-41 0-39.5-2-41Z"), paint.dark(0.7), LINE);
        }
    });
}

pub fn cup(pen: &mut Pen) {
    let (paint, depth) = (pen.tint("red crimson orange teal brown"), pen.range(0.8, 1.2));
    let bowl = pen.pick([
        "M26-34C26-16 8-14 4-9Q3-3 6 0H0",
        "M26-34C27-16 14-6 4-3L5 0H0",
        "M26-34C22-20 4-22 3-14Q2-3 5 0H0",
    ]);
    troop(pen, 31.0, |pen, _| {
        let lean = Affine::skew(pen.jitter(0.15), pen.jitter(0.2));
        pen.at(lean * stretch(1.0, depth), |pen| {
            pen.body(&turned(&path(bowl)), paint.pale(0.6));
            pen.line(&mirrored(&path("M1-3Q1-12 5-19M2.5-9Q8-14 15-21M8-15 9-20")), FINE);
            let rim = pen.ring((0.0, -35.0), (27.5, 13.0), 13, 0.07);
            let rim = blob(rim.into_iter().map(|at| at + (0.0, libm::sin(at.x * 0.33 + depth * 20.0) * 1.8)));
            pen.part(&rim, paint.pale(0.7), BOLD);
            let hollow = place((0.0, -35.0), 0.0, 1.0) * stretch(0.94, 0.88) * place((0.0, 35.0), 0.0, 1.0) * &rim;
            pen.part(&hollow, paint, FINE);
            // A hollow is dark on the side that a ball is lit.
            let flip = place((0.0, -70.0), 180.0, 1.0);
            let shadow = flip * Region::new(&(flip * &hollow)).crescent(0.4);
            pen.wash(&shadow, paint.dark(0.22));
            pen.hatch(&shadow, 48.0, 1.5);
            pen.line(&path("M2-28-2-31M5-29 6-34M8-28 14-32M9-26.5 17-29"), FINE);
        });
    });
}

pub fn morel(pen: &mut Pen) {
    let (paint, girth) = (pen.tint("tan brown amber grey"), pen.range(0.9, 1.2));
    let widths: &[f64] = pen.pick([&[9.0, 15.0, 14.0, 11.0, 7.5, 2.5], &[9.0, 15.0, 16.0, 15.0, 12.0, 5.0]]);
    let stinkhorn = pen.called("stinkhorn");
    troop(pen, 28.0, |pen, young| {
        if stinkhorn {
            let stalk = path("M-5-46Q-7-20-6-6H6Q7-20 5-46Z");
            pen.solid(&stalk, IVORY);
            pen.stipple(&stalk, 16);
            pen.solid(&path("M-8-17-4-12 0-16 4-11 8-17C16-6 10 1 0 1S-16-6-8-17Z"), TAN);
        }
        let frame = if stinkhorn { place((0.0, -30.0), 0.0, 0.6) } else { stretch(girth, 1.0) };
        pen.at(frame, |pen| {
            if !stinkhorn {
                pen.solid(&path("M-6-24Q-5-10-9-2Q-8 2-3 0Q0 2 3 0Q8 2 9-2Q5-10 6-24Z"), IVORY);
            }
            let axis = Spine::grow((0.0, -21.0), 0.0, 46.0, pen.jitter(16.0));
            let head = axis.limb(widths);
            pen.part(&head, paint.pale(0.3), BOLD);
            let (mut pits, rows, across) = (BezPath::new(), if young { 4 } else { 6 }, if young { 3 } else { 4 });
            let mut depths = BezPath::new();
            for (x, side) in spread(across, -0.72, 0.72).zip(sides()) {
                for t in spread(rows, 0.11, 0.87).map(|t| t + side * 0.035) {
                    let (reach, tall) = (blend(widths, t), 18.0 / rows as f64);
                    let pit = blob(pen.ring(Point::ZERO, (reach * 0.8 / across as f64, tall), 4, 0.2));
                    let pit = place(axis.beside(t, x * reach), -x * (t - 0.3) * 40.0, 1.0) * pit;
                    depths.extend(BezPath::from_path_segments(pit.segments().skip(2).take(1)));
                    pits.extend(pit);
                }
            }
            pen.part(&pits, paint.dark(0.4), 0.45);
            pen.line(&depths, if young { LINE } else { BOLD });
            pen.shade(&head, 0.25);
            pen.skin(&head, paint);
        });
    });
}
