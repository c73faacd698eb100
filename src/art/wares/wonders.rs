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
        let wave = |t: f64| libm::sin(t * 6.5 + phase) * 7.0 + t * (share * 24.0 - 10.0) + share * 3.0;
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
    let coals: &[(f64, f64, f64, f64)] = pen.pick([
        &[(0.0, 4.0, 27.0, 21.0)][..],
        &[(0.0, 0.0, 15.0, 28.0)],
        &[(0.0, -8.0, 15.0, 13.0), (-17.0, 10.0, 16.0, 12.0), (16.0, 12.0, 14.0, 10.0)],
        &[(-8.0, 6.0, 30.0, 11.0), (28.0, 10.0, 9.0, 7.0)],
    ]);
    let reach = coals.iter().map(|&(x, _, wide, _)| x.abs() + wide).fold(0.0, f64::max);
    let paint = glow(pen, (reach + 13.0, 62.0 - reach));
    for &(x, y, wide, tall) in coals {
        let coal = rock(pen, (x, y), (wide, tall), paint);
        pen.stipple(&coal, wide as usize);
        pen.skin(&coal, paint);
    }
    stars(pen, Point::ZERO, [(-30.0, 30.0), (10.0, 36.0), (45.0, 32.0)], paint);
}

fn echo(pen: &mut Pen) {
    let paint = pen.tint(LIGHTS);
    let shape = pen.pick([ripples as fn(&mut Pen, Paint), waves, rebound]);
    pen.posed(|pen| shape(pen, paint));
}

/// Rings round a point, which may lie off their middle.
fn ripples(pen: &mut Pen, paint: Paint) {
    let (count, tall, aside) = (pen.count(4, 6), pen.range(20.0, 38.0), pen.range(0.0, 26.0));
    for share in spread(count, 1.0, 0.2) {
        let edge = pen.ring((aside * (1.0 - share), 0.0), (42.0 * share, tall * share), 10, 0.04);
        pen.part(&blob(edge), paint.pale(share * 0.85), LINE);
    }
    pen.solid(&circle((aside * 0.8, 0.0), 4.0), paint.dark(0.3));
    pen.skin(&oval(Point::ZERO, 42.0, tall), paint);
}

/// Crescents that spread to the right of the origin, each `open` degrees to either side.
fn crescents(pen: &mut Pen, radii: impl Iterator<Item = f64>, open: f64, paint: Paint) {
    for radius in radii {
        let arc = Spine::new(spread(5, 90.0 - open, 90.0 + open).map(|turn| (toward(turn) * radius).to_point()));
        let girth = 2.0 + radius * 0.035;
        pen.body(&arc.limb(&[0.0, girth, girth * 1.2, girth, 0.0]), paint.pale(radius / 150.0));
    }
}

fn waves(pen: &mut Pen, paint: Paint) {
    let frame = place(Point::ZERO, pen.range(-70.0, 10.0), 1.0);
    pen.at(frame, |pen| crescents(pen, spread(5, 16.0, 72.0), 34.0, paint));
    pen.solid(&circle(Point::ZERO, 7.0), paint.dark(0.3));
}

fn rebound(pen: &mut Pen, paint: Paint) {
    let (tilt, open) = (pen.jitter(25.0), pen.range(38.0, 58.0));
    for turn in [tilt, tilt + 180.0] {
        pen.at(place(Point::ZERO, turn, 1.0), |pen| crescents(pen, spread(3, 18.0, 44.0), open, paint));
    }
    pen.solid(&sparkle(Point::ZERO, 14.0), paint.dark(0.3));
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
