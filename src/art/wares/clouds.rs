//! Loose vapour, in the shapes that wind gives it.

use kurbo::Point;

use super::vapours::{FUMES, billow};
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;

pub fn cloud(pen: &mut Pen) {
    let paint = pen.tint(FUMES);
    let shape = pen.pick([heaped as fn(&mut Pen, Paint), plume, banks, ring, gust, whirl, flock]);
    pen.posed(|pen| shape(pen, paint));
}

/// Billows, each at a place and of a radius, the nearest last.
fn billows(pen: &mut Pen, plan: impl IntoIterator<Item = (Point, f64)>, paint: Paint) {
    for (at, radius) in plan {
        let (at, light) = (at + (pen.jitter(2.0), pen.jitter(2.0)), pen.range(0.0, 0.4));
        let radius = radius * pen.range(0.9, 1.1);
        let outline = billow(pen, at, radius, paint.pale(light));
        if radius > 9.0 {
            pen.skin(&outline, paint);
        }
    }
}

fn placed<const N: usize>(plan: [(f64, f64, f64); N]) -> [(Point, f64); N] {
    plan.map(|(x, y, radius)| (Point::new(x, y), radius))
}

/// A tail of vapour that ends in a curl.
fn streamer(pen: &mut Pen, from: (f64, f64), side: f64, length: f64, paint: Paint) {
    let streak = Spine::grow(from, side * 96.0, length, side * -30.0);
    pen.part(&streak.limb(&[5.0, 3.0, 0.0]), paint.pale(0.4), LINE);
    pen.line(&coil(streak.at(1.0), streak.heading(1.0), side * -3.5, 1.3), LINE);
}

fn heaped(pen: &mut Pen, paint: Paint) {
    for (side, y) in [(-1.0, 10.0), (1.0, 12.0), (1.0, -16.0)] {
        streamer(pen, (side * 16.0, y), side, 30.0, paint);
    }
    let plan = [(10.0, -17.0, 14.0), (-11.0, -15.0, 15.0), (25.0, 0.0, 13.0), (-25.0, 0.0, 12.0), (0.0, 1.0, 17.0)];
    billows(pen, placed(plan), paint);
}

/// It rises from a crack in the ground.
fn plume(pen: &mut Pen, paint: Paint) {
    let drift = pen.range(0.0, 56.0);
    pen.ground((0.0, 1.0), 26.0);
    pen.part(&path("M-13 1-6-2 0-1 6-3 14 0 5 2-2 1-6 3Z"), STONE.dark(0.6), LINE);
    let rise = spread(7, 1.0, 0.0).map(|t| {
        (Point::new(t * t * drift + libm::sin(t * 9.0) * 6.0, -5.0 - libm::pow(t, 1.3) * 54.0), 3.5 + t * 15.0)
    });
    billows(pen, rise, paint);
}

fn banks(pen: &mut Pen, paint: Paint) {
    let step = pen.range(8.0, 20.0);
    for (x, y) in [(step, -25.0), (-step, 0.0), (step * 0.4, 24.0)] {
        let reach = pen.range(28.0, 38.0);
        let top = spread(6, -reach, reach).map(|along| (x + along, y - (1.0 - libm::pow(along / reach, 2.0)) * 10.0));
        let bank = chain([scallops(top, 0.3), bow((x + reach, y), (x - reach, y), 0.03)]);
        pen.body(&bank, paint.pale(0.2 - y / 130.0));
        pen.line(
            &join([
                coil((x - 8.0, y - 2.0), 0.0, 4.5, 1.4),
                lines([(x - reach * 0.6, y + 5.0), (x + reach * 1.1, y + 5.0)]),
            ]),
            0.45,
        );
    }
}

fn ring(pen: &mut Pen, paint: Paint) {
    let (tilt, tall) = (place(Point::ZERO, pen.jitter(25.0), 1.0), pen.range(18.0, 28.0));
    let turns = [0.0, 40.0, -40.0, 80.0, -80.0, 120.0, -120.0, 160.0, -160.0];
    let round = turns
        .map(|turn| (tilt * Point::new(toward(turn).x * 35.0, toward(turn).y * tall), 10.5 + toward(turn).y * 2.0));
    billows(pen, round, paint);
}

fn gust(pen: &mut Pen, paint: Paint) {
    let frame = place(Point::ZERO, pen.jitter(28.0), 1.0);
    pen.at(frame, |pen| {
        for (y, length) in [(-14.0, 50.0), (0.0, 66.0), (14.0, 44.0)] {
            streamer(pen, (-12.0, y), 1.0, length, paint);
        }
        billows(pen, placed([(-16.0, -13.0, 12.0), (-14.0, 12.0, 12.0), (-28.0, 0.0, 16.0)]), paint);
    });
}

fn whirl(pen: &mut Pen, paint: Paint) {
    let sway = pen.range(4.0, 12.0);
    pen.ground((0.0, 3.0), 24.0);
    for t in spread(7, 0.0, 1.0) {
        let (at, reach) = (Point::new(libm::sin(t * 5.0) * sway, -libm::pow(t, 1.2) * 58.0), 5.0 + t * t * 30.0);
        pen.body(&oval(at, reach, 3.0 + reach * 0.24), paint.pale(t * 0.3));
        pen.line(&(place(at, 0.0, reach) * stretch(1.0, 0.24) * coil((-0.8, 0.0), 0.0, 0.8, 1.6)), 0.45);
    }
}

/// Small clouds, apart from each other.
fn flock(pen: &mut Pen, paint: Paint) {
    let (turn, count) = (pen.jitter(60.0), pen.count(2, 5));
    for (bearing, size) in spread(count + 1, 0.0, 360.0).skip(1).zip([1.1, 0.7, 0.85, 0.55, 0.7]) {
        let at = (toward(bearing + turn) * (12.0 + count as f64 * 4.0)).to_point();
        pen.at(place((at.x * 1.15, at.y * 0.85), 0.0, size), |pen| {
            billows(pen, placed([(-12.0, 3.0, 8.5), (13.0, 3.0, 8.5), (0.0, -2.0, 13.0)]), paint);
        });
    }
}
