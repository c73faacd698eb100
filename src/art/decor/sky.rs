//! A biome as a nebula: banks of vapour among the stars, over the lines of a chart.

use kurbo::Point;

use super::Terrain;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;
use crate::art::wares::minerals::rock;
use crate::art::wares::vapours::billow;
use crate::model::Trait::{self, *};

/// The colour that each trait lends to vapour, the most telling first.
const HUES: [(Trait, u32); 10] = [
    (Fiery, 0xe08a5c),
    (Haunted, 0xa898c4),
    (Dark, 0x8488b0),
    (Cold, 0xb4d2e6),
    (Salt, 0x7fb8b8),
    (Wooded, 0x8fb48c),
    (Dry, 0xe0b880),
    (Wet, 0x94b4d8),
    (Hot, 0xe4a0a0),
    (Grassy, 0xe0d088),
];

pub fn nebula(pen: &mut Pen, terrain: &Terrain) {
    let mut hues = HUES.iter().filter(|(own, _)| terrain.is(*own)).map(|(_, rgb)| tint(*rgb));
    let first = hues.next().unwrap_or(tint(0xb8a4d0));
    let (second, facing) = (hues.next().unwrap_or(first.pale(0.4)), pen.pick([1.0, -1.0]));
    pen.at(stretch(facing, 1.0), |pen| {
        chart(pen, first);
        if terrain.is(Sunny) || terrain.is(Hot) {
            pen.halo((-92.0, -10.0), (20.0, 20.0), BRASS);
            pen.part(&circle((-92.0, -10.0), 9.0), BRASS.pale(0.2), LINE);
        } else {
            planet(pen, Point::new(-92.0, -10.0), second, !terrain.is(Dark));
        }
        let (phase, swing) = (pen.range(0.0, 6.0), if terrain.is(High) { 17.0 } else { 9.0 });
        for (drop, paint) in [(-3.0, second.pale(0.3)), (11.0, first)] {
            let course = |x: f64| {
                Point::new(x, (drop + libm::sin(x / 36.0 + phase + drop) * swing) * (1.0 - libm::pow(x / 170.0, 2.0)))
            };
            let veil = Spine::new(spread(12, 140.0, -88.0 - drop * 4.5).map(course));
            pen.part(&veil.limb(&[0.0, 6.0, 12.0, 14.0, 12.0, 6.0, 0.0]), paint.pale(0.45), 0.45);
            pen.line(
                &join([-3.0, 2.5].map(|aside| curve(spread(12, 0.08, 0.92).map(|t| veil.beside(t, aside))))),
                FINE,
            );
            // The vapour gathers in two knots along its veil.
            for (t, aside, girth) in
                [0.27, 0.66].into_iter().flat_map(|t| [(t - 0.06, 2.0, 9.0), (t + 0.07, -3.0, 10.0), (t, 0.0, 14.0)])
            {
                let (at, girth) = (veil.beside(t + drop / 200.0, aside), girth * pen.range(0.85, 1.1));
                let light = pen.range(0.0, 0.3);
                billow(pen, at, girth, paint.pale(light));
            }
        }
        for (x, y, size) in [(-52.0, 24.0, 7.0), (-38.0, 30.0, 3.5), (96.0, -18.0, 5.0), (108.0, -12.0, 2.8)] {
            if terrain.is(Rocky) || terrain.is(Cold) {
                rock(pen, (x, y), (size * 1.2, size), if terrain.is(Cold) { ICE } else { STONE });
            }
        }
        let wrecked = terrain.is(Haunted) || terrain.is(Built);
        let frame = place((pen.range(-10.0, 40.0), -8.0), if wrecked { 24.0 } else { -7.0 }, 1.0);
        pen.at(frame, |pen| ship(pen, wrecked));
    });
}

/// The field of stars, with its meridians and a graduated rim.
fn chart(pen: &mut Pen, paint: Paint) {
    let field = oval(Point::ZERO, 146.0, 40.0);
    pen.part(&oval(Point::ZERO, 150.0, 43.0), PAPER, LINE);
    pen.part(&field, paint.pale(0.78), FINE);
    let ticks = spread(72, 0.0, 355.0)
        .map(toward)
        .map(|step| lines([(step.x * 146.0, step.y * 40.0), (step.x * 150.0, step.y * 43.0)]));
    let meridians = [40.0, 80.0, 116.0].map(|reach| oval(Point::ZERO, reach, 40.0));
    pen.line(&join(ticks.chain(meridians).chain([path("M-146 0H146M-126-20H126M-126 20H126")])), FINE);
    let stars = pen.scatter(&field, 90, 3.0);
    let (bright, faint) = stars.split_at(stars.len() / 4);
    pen.line(&dots(faint.iter().copied()), BOLD);
    let bright = join(bright.iter().map(|&at| sparkle(at, pen.range(2.2, 4.6))));
    pen.part(&bright, BRASS.pale(0.3), FINE);
}

fn planet(pen: &mut Pen, at: Point, paint: Paint, ringed: bool) {
    let tilt = place(at, -16.0, 1.0);
    if ringed {
        pen.cord(&(tilt * oval(Point::ZERO, 25.0, 6.0)), IVORY, 2.0);
    }
    pen.solid(&circle(at, 14.0), if ringed { paint } else { paint.dark(0.5) });
    if ringed {
        pen.cord(&(tilt * path("M-25 0C-25 8 25 8 25 0")), IVORY, 2.0);
    }
}

fn ship(pen: &mut Pen, wrecked: bool) {
    pen.line(&path("M-30-7 -9-30 8-26 22-6"), FINE);
    for (x, height) in [(8.0, 0.85), (-9.0, 1.0)] {
        pen.at(place((x, 0.0), 0.0, height), |pen| {
            pen.line(&path("M0 0V-32"), BOLD);
            let sail =
                if wrecked { "M-7-27H7L6-18 3-22 1-14-2-20-6-12Z" } else { "M-7-27H7Q3-18 8-8Q0-11-8-8Q-12-18-7-27Z" };
            pen.part(&path(sail), IVORY, LINE);
            pen.part(&path("M0-32-8-30.5 0-29Z"), WAX, FINE);
        });
    }
    pen.solid(&path("M-30-7-19-3H12V-7H23Q22 7 10 8H-10Q-20 6-30-7Z"), BARK);
    pen.line(&dots(spread(6, -12.0, 14.0).map(|x| (x, 1.5))), 1.4);
}
