//! Mystic things that are neither flame, globe nor star.

use kurbo::Point;

use super::minerals::rock;
use super::vapours::{LIGHTS, stars};
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::pen::*;
use crate::model::Mark;

type Varieties = &'static [(&'static str, fn(&mut Pen))];

pub const WISPS: Varieties = &[("sigh whisper shiver shadow breath", breath)];
pub const ORBS: Varieties =
    &[("halo ring", ring), ("knot", knot), ("ember coal", ember), ("echo", echo), ("pearl bubble", pearl)];
pub const STARS: Varieties = &[("dust glamour glitter", dust)];

/// Lays down the glow behind a wonder, and returns its tint.
fn glow(pen: &mut Pen, radii: (f64, f64)) -> Paint {
    let paint = pen.tint(LIGHTS);
    pen.take(Mark::Glowing);
    pen.halo(Point::ZERO, radii, paint);
    paint
}

fn breath(pen: &mut Pen) {
    let (paint, way, phase) = (pen.tint(LIGHTS), pen.pick([-1.0, 1.0]), pen.range(0.0, 2.0));
    for (share, light) in [(-1.0, 0.5), (1.0, 0.3), (0.0, 0.0)] {
        let reach = pen.range(76.0, 88.0) - f64::abs(share) * 16.0;
        let wave = |t: f64| (t * 6.5 + phase).sin() * 7.0 + t * (share * 24.0 - 10.0) + share * 3.0;
        let strand = Spine::new(spread(7, 0.0, 1.0).map(|t| (way * (t * reach - 44.0), wave(t))));
        let outline = strand.limb(&[0.0, 3.0, 7.0 - light * 4.0, 6.0 - light * 4.0, 1.0]);
        pen.cord(&coil(strand.at(1.0), strand.heading(1.0), way * (share - 0.3).signum() * 6.0, 1.6), paint, 1.0);
        pen.body(&outline, paint.pale(light));
    }
    stars(pen, Point::ZERO, [(-way * 50.0, 32.0), (-way * 135.0, 32.0), (way * 150.0, 36.0)], paint);
}

fn ring(pen: &mut Pen) {
    let (paint, tilt) = (glow(pen, (46.0, 28.0)), place(Point::ZERO, pen.jitter(18.0), 1.0));
    let hoop = tilt * oval(Point::ZERO, 35.0, pen.range(11.0, 16.0));
    pen.cord(&hoop, paint, 6.0);
    pen.stroke(&(place((-0.5, -1.0), 0.0, 1.0) * &hoop), paint.pale(0.7), 1.4);
    pen.skin(&hoop, paint);
    stars(pen, Point::ZERO, [(-35.0, 32.0), (50.0, 38.0), (160.0, 28.0)], paint);
}

fn knot(pen: &mut Pen) {
    let (paint, turn, lobes) = (glow(pen, (38.0, 38.0)), pen.jitter(30.0), pen.pick([3, 3, 5]));
    let at = |t: f64| (toward(turn + t * 720.0) * (21.0 + toward(t * 360.0 * lobes as f64).x * 10.0)).to_point();
    let stretch_of = |from: f64, to: f64, count: usize| curve(spread(count, from, to).map(at));
    pen.cord(&stretch_of(0.0, 1.0, lobes * 8 + 1), paint, 5.0);
    // Every other crossing is drawn again on top, which makes the weave.
    for crossing in spread(lobes + 1, 0.0, 1.0).skip(1) {
        let over = |reach: f64| stretch_of(crossing - reach / lobes as f64, crossing + reach / lobes as f64, 5);
        pen.line(&over(0.12), 6.1);
        pen.stroke(&over(0.17), paint, 5.0);
    }
    pen.stroke(&stretch_of(0.0, 1.0, lobes * 8 + 1), paint.pale(0.6), 0.8);
    pen.skin(&circle(Point::ZERO, 24.0), paint);
}

fn ember(pen: &mut Pen) {
    let paint = glow(pen, (40.0, 34.0));
    let coal = rock(pen, (0.0, 4.0), (27.0, 21.0), paint);
    pen.stipple(&coal, 30);
    pen.skin(&coal, paint);
    stars(pen, Point::ZERO, [(-30.0, 30.0), (10.0, 36.0), (45.0, 32.0)], paint);
}

fn echo(pen: &mut Pen) {
    let (paint, count) = (pen.tint(LIGHTS), pen.count(4, 6));
    for share in spread(count, 1.0, 0.2) {
        let edge = pen.ring(Point::ZERO, (42.0 * share, 36.0 * share), 10, 0.04);
        pen.part(&blob(edge), paint.pale(share * 0.85), LINE);
    }
    pen.solid(&circle(Point::ZERO, 4.0), paint.dark(0.3));
    pen.skin(&oval(Point::ZERO, 42.0, 36.0), paint);
}

fn pearl(pen: &mut Pen) {
    let (paint, radius) = (glow(pen, (36.0, 34.0)), pen.range(18.0, 23.0));
    pen.ground((0.0, 36.0), 20.0);
    let bead = circle(Point::ZERO, radius);
    pen.body(&bead, paint);
    pen.mark(&bead, paint, Mark::Shiny);
    stars(pen, Point::ZERO, [(-55.0, 34.0), (40.0, 33.0), (110.0, 36.0)], paint);
}

fn dust(pen: &mut Pen) {
    let (paint, way) = (pen.tint(LIGHTS), pen.pick([-1.0, 1.0]));
    let drift = Spine::new([(-44.0, 24.0), (-12.0, 18.0), (6.0, -10.0), (42.0, -20.0)].map(|(x, y)| (x * way, y)));
    let outline = drift.limb(&[0.0, 10.0, 19.0, 16.0, 2.0]);
    pen.wash(&outline, paint.pale(0.55));
    pen.stipple(&outline, 70);
    let glints = pen.scatter(&outline, 14, 4.5).into_iter().map(|at| sparkle(at, pen.range(3.0, 8.5)));
    let glints = join(glints);
    pen.part(&glints, paint, 0.45);
    pen.skin(&outline, paint);
}
