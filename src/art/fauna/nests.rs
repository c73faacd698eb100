//! What spiders and bees build.

use kurbo::Point;

use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::{BOLD, FINE, LINE, Pen};

pub fn web(pen: &mut Pen) {
    let (paint, spokes) = (pen.tint("silver ivory sky"), pen.count(9, 11));
    let tips = pen.ring(Point::ZERO, (38.0, 34.0), spokes, 0.1);
    let round =
        |share: f64| closed(scallops(tips.iter().chain(tips.first()).map(|&tip| Point::ZERO.lerp(tip, share)), -0.1));
    pen.part(&round(0.92), paint.pale(0.55), LINE);
    pen.line(&join(spread(6, 0.14, 0.8).map(round)), FINE);
    pen.line(&join(tips.iter().map(|&tip| lines([Point::ZERO, Point::ZERO.lerp(tip, 1.1)]))), 0.45);
    pen.skin(&round(0.92), paint);
    for twig in [[(-42.0, 38.0), (-41.0, -4.0), (-30.0, -40.0)], [(-42.0, -26.0), (0.0, -38.0), (46.0, -30.0)]] {
        pen.solid(&Spine::new(twig).limb(&[3.0, 2.4, 1.4]), BARK);
    }
    let dew = pen.scatter(&round(0.9), 6, 3.0).into_iter().map(|at| circle(at, 1.5));
    pen.part(&join(dew), paint, FINE);
}

pub fn honeycomb(pen: &mut Pen) {
    let paint = pen.tint("gold amber");
    let cell = polygon(spread(6, 0.0, 300.0).map(|turn| (toward(turn) * 9.0).to_point()));
    let centres: Vec<Point> = [(-27.0, 1), (-13.5, 4), (0.0, 5), (13.5, 4)]
        .into_iter()
        .flat_map(|(y, count)| {
            spread(count, -7.8 * (count - 1) as f64, 7.8 * (count - 1) as f64).map(move |x| Point::new(x, y))
        })
        .collect();
    let cells = |shift: (f64, f64)| join(centres.iter().map(|&at| place(at + shift, 0.0, 1.0) * &cell));
    let pool = pen.lump((4.0, 24.0), (46.0, 7.0), 0.12);
    pen.part(&pool, paint, LINE);
    pen.stroke(&path("M-26 26H-10"), PAPER, 0.9);
    pen.part(&cells((3.0, 3.0)), paint.dark(0.25), BOLD);
    pen.part(&cells((0.0, 0.0)), paint.pale(0.55), 0.8);
    for &at in &centres {
        let (hollow, full) = (place(at, 0.0, 0.74) * &cell, pen.odds(0.6));
        pen.part(&hollow, if full { paint } else { paint.dark(0.4) }, FINE);
        if full {
            pen.stroke(&bow(at + (-3.5, 0.0), at + (-0.5, -3.5), 0.2), PAPER, 1.0)
        } else {
            pen.shade(&hollow, 0.6)
        }
    }
    pen.skin(&oval((0.0, -6.0), 30.0, 24.0), paint);
}
