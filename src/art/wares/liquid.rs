//! What a glass vessel holds.

use kurbo::{BezPath, Line, Point};

use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;
use crate::art::region::Region;
use crate::model::{Colour, Liquid};

/// Fills the inside of a vessel to a share `full` of its height.
pub fn pour(pen: &mut Pen, inside: &Region, full: f64, paint: Paint) {
    let shows = pen.liquid.clone();
    if shows.contains(&Liquid::Empty) {
        return;
    }
    if shows.contains(&Liquid::Fog) {
        return billows(pen, &inside.below(inside.bounds.y0 + 8.0), paint.pale(0.25), 7.0);
    }
    let level = inside.bounds.y1 - inside.bounds.height() * full;
    let liquid = inside.below(level);
    // A bead of no colour of its own has drawn the colour out of the liquid around it.
    let drained = shows.contains(&Liquid::Bead) && pen.accents.is_empty();
    let body = if drained { paint.pale(0.6) } else { paint };
    pen.part(&liquid, body, 0.45);
    if shows.contains(&Liquid::Layered) {
        layers(pen, inside, level, paint);
    } else {
        pen.wash(&Region::new(&liquid).crescent(0.36), body.dark(if is_clear(paint) { 0.06 } else { 0.2 }));
    }
    pen.shade(&liquid, if is_clear(paint) || !shows.is_empty() { 0.12 } else { 0.24 });
    for surface in across(inside, level) {
        pen.part(&oval(surface.midpoint(), surface.length() / 2.0, surface.length() * 0.06), body.pale(0.4), 0.45);
    }
    if shows.is_empty() {
        return still(pen, inside, level, paint);
    }
    for show in shows {
        match show {
            Liquid::Streaked => streaks(pen, &liquid, paint),
            Liquid::Cloudy => billows(pen, &liquid, paint.pale(0.35), 4.5),
            Liquid::Metallic => sheen(pen, inside, level, paint),
            Liquid::Sticky => clinging(pen, inside, level, paint),
            Liquid::Fizzing => bubbles(pen, &inside.below(level - 9.0), paint, 44, (0.5, 1.3)),
            Liquid::Boiling => boiling(pen, inside, level, paint),
            Liquid::Glimmering => glints(pen, &liquid),
            Liquid::Bead => bead(pen, &liquid, paint),
            Liquid::Sliver => sliver(pen, &liquid),
            Liquid::Shards => shards(pen, &liquid),
            Liquid::Layered | Liquid::Fog | Liquid::Empty => {}
        }
    }
}

fn is_clear(paint: Paint) -> bool {
    paint == Paint::Tint(Colour::CLEAR)
}

/// The stretches of a level line that are inside.
fn across(inside: &Region, level: f64) -> Vec<Line> {
    inside.chords((0.0, level).into(), toward(90.0))
}

/// The look's first further colour, or else `usual`.
fn accent(pen: &Pen, usual: Paint) -> Paint {
    pen.accents.first().copied().unwrap_or(usual)
}

/// The middle of a body of liquid, and half its width there.
fn middle(liquid: &BezPath) -> (Point, f64) {
    let region = Region::new(liquid);
    let widest = spread(5, 0.35, 0.6).flat_map(|t| across(&region, region.bounds.y0 + region.bounds.height() * t));
    let widest = widest.max_by(|a, b| a.length().total_cmp(&b.length()));
    widest.map_or((region.bounds.center(), 4.0), |chord| (chord.midpoint(), chord.length() / 2.0))
}

/// Ruled under the surface, so that the vessel looks full without its tint.
fn still(pen: &mut Pen, inside: &Region, level: f64, paint: Paint) {
    let ripples = [(2.8, 0.9), (4.4, 0.7), (6.2, 0.5), (8.4, 0.3)].into_iter().flat_map(|(down, share)| {
        across(inside, level + down).into_iter().map(move |chord| lines([chord.p1, chord.p1.lerp(chord.p0, share)]))
    });
    pen.line(&join(ripples), FINE);
    let count = pen.count(3, 8);
    let bubbles = pen.scatter(&inside.below(level), count, 2.2).into_iter().map(|at| circle(at, pen.range(0.7, 1.7)));
    let bubbles = join(bubbles);
    pen.part(&bubbles, paint.pale(0.75), FINE);
}

fn layers(pen: &mut Pen, inside: &Region, level: f64, paint: Paint) {
    let lower = if pen.accents.is_empty() { vec![paint.pale(0.55), paint.dark(0.35)] } else { pen.accents.clone() };
    let depth = (inside.bounds.y1 - level) / (lower.len() + 1) as f64;
    for (index, paint) in lower.iter().enumerate() {
        let layer = inside.below(level + depth * (index + 1) as f64);
        pen.part(&layer, *paint, LINE);
        if index + 1 == lower.len() {
            pen.stipple(&layer, 30);
        }
    }
}

fn streaks(pen: &mut Pen, liquid: &BezPath, paint: Paint) {
    let chords = Region::new(liquid).ruled(62.0, 7.5).into_iter().filter(|chord| chord.length() > 9.0);
    let streaks = chords.map(|chord| {
        let sway = unit(chord.p1 - chord.p0).turn_90() * (chord.length() * 0.05).min(1.8);
        let bends = [(0.1, 0.0), (0.35, 1.0), (0.65, -1.0), (0.9, 0.0)];
        Spine::new(bends.map(|(t, side)| chord.p0.lerp(chord.p1, t) + sway * side)).limb(&[0.0, 1.5, 0.9, 1.3, 0.0])
    });
    let streaks = join(streaks);
    pen.part(&streaks, accent(pen, paint.dark(0.55)), FINE);
}

/// Curls of cloud, the largest of this radius.
fn billows(pen: &mut Pen, room: &BezPath, paint: Paint, radius: f64) {
    pen.wash(room, paint.pale(0.1).dark(0.12));
    pen.stipple(room, 24);
    for (count, radius) in [(4, radius), (5, radius * 0.62)] {
        for at in pen.scatter(room, count, radius) {
            let puff = puffy(&pen.ring(at, (radius * 0.95, radius * 0.7), 6, 0.12));
            pen.part(&puff, paint.pale(0.4), FINE);
            pen.line(&coil(at - (radius * 0.45, 0.0), 0.0, radius * 0.4, 1.1), FINE);
        }
    }
}

/// The hard bands of light and dark on polished metal.
fn sheen(pen: &mut Pen, inside: &Region, level: f64, paint: Paint) {
    let depth = inside.bounds.y1 - level;
    for (down, width, paint) in [(0.22, 3.2, PAPER), (0.42, 5.0, paint.dark(0.7)), (0.6, 1.8, INK), (0.78, 2.4, PAPER)]
    {
        for chord in across(inside, level + depth * down) {
            pen.wash(&lens(chord.p0.lerp(chord.p1, 0.06), chord.p0.lerp(chord.p1, 0.94), width), paint);
        }
    }
}

/// Runs that creep down the glass above the surface.
fn clinging(pen: &mut Pen, inside: &Region, level: f64, paint: Paint) {
    for chord in across(inside, level - 8.0) {
        for t in spread(3, 0.2, 0.8) {
            let top = chord.p0.lerp(chord.p1, t) + (0.0, pen.range(0.0, 3.5));
            pen.part(&Spine::new([top, Point::new(top.x, level)]).limb(&[0.0, 0.7, 1.2, 3.6]), paint, FINE);
        }
    }
    let (centre, reach) = middle(&inside.below(level));
    pen.stroke(&coil(centre - (reach * 0.4, 0.0), 0.0, reach * 0.4, 1.3), paint.pale(0.6), 0.8);
}

fn bubbles(pen: &mut Pen, room: &BezPath, paint: Paint, count: usize, radii: (f64, f64)) {
    let bubbles = pen.scatter(room, count, radii.1).into_iter().map(|at| circle(at, pen.range(radii.0, radii.1)));
    let bubbles = join(bubbles);
    pen.part(&bubbles, paint.pale(0.8), FINE);
}

fn boiling(pen: &mut Pen, inside: &Region, level: f64, paint: Paint) {
    bubbles(pen, &inside.below(level), paint, 12, (1.3, 3.2));
    for chord in across(inside, level - 1.5) {
        for t in spread((chord.length() / 4.5) as usize, 0.14, 0.86) {
            let dome = circle(chord.p0.lerp(chord.p1, t) + (0.0, pen.jitter(1.2)), pen.range(1.8, 3.0));
            pen.part(&dome, paint.pale(0.55), 0.45);
        }
    }
}

fn glints(pen: &mut Pen, liquid: &BezPath) {
    let glints = pen.scatter(liquid, 7, 3.2).into_iter().map(|at| sparkle(at, pen.range(2.6, 4.8)));
    let glints = join(glints);
    pen.part(&glints, PAPER, FINE);
}

fn bead(pen: &mut Pen, liquid: &BezPath, paint: Paint) {
    let (centre, reach) = middle(liquid);
    let radius = (reach * 0.36).clamp(3.0, 6.5);
    pen.line(&join([1.35, 1.7].map(|ring| circle(centre, radius * ring))), FINE);
    pen.solid(&circle(centre, radius), accent(pen, paint));
    pen.stroke(&dots([centre - (radius * 0.35, radius * 0.35)]), PAPER, radius * 0.4);
}

fn sliver(pen: &mut Pen, liquid: &BezPath) {
    let (centre, reach) = middle(liquid);
    let paring =
        place(centre, pen.range(-50.0, -20.0), (reach * 0.62).min(11.0)) * path("M-1-.2Q0 1.1 1-.2Q0 .3-1-.2Z");
    pen.solid(&paring, accent(pen, TAN.pale(0.3)));
}

fn shards(pen: &mut Pen, liquid: &BezPath) {
    let shard = path("M0-1 .34 .1 .05 1-.3-.1Z");
    let shards = pen.scatter(liquid, 14, 2.6).into_iter().map(|at| place(at, pen.jitter(80.0), pen.range(2.4, 3.8)));
    let shards = join(shards.map(|frame| frame * &shard));
    pen.part(&shards, accent(pen, STEEL).dark(0.1), 0.45);
}
