//! Insects seen from above with their wings spread: moths, flies and dragonflies.

use kurbo::Point;

use super::anatomy::*;
use super::fan::Fan;
use super::plot::*;
use super::tube::Tube;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::{FINE, LINE, Pen};
use crate::model::Mark;

/// The outer edges of the fore and hind wings of an emperor, a hawk, a moon moth and a thorn.
const MOTH_WINGS: [(&str, &str); 4] = [
    ("42 -25, 49 -22, 46 -9, 42 3, 35 6", "34 2, 38 12, 32 24, 19 28, 8 22"),
    ("48 -23, 54 -23!, 47 -12, 38 -2, 29 3", "30 0, 33 7, 25 14, 15 18, 7 14"),
    ("42 -25, 48 -23, 42 -12, 38 -1, 31 4", "31 1, 34 10, 28 21, 17 25, 7 18"),
    ("43 -22, 50 -20!, 45 -13!, 46 -6!, 40 -1, 36 6", "34 3, 37 13!, 31 18, 28 27!, 19 25, 7 23"),
];

#[derive(Clone, Copy)]
struct Livery {
    /// Where the cross-band lies, and how many waves it has.
    band: (f64, usize),
    eyespot: f64,
    border: Paint,
}

pub fn moth(pen: &mut Pen) {
    let paint = pen.tint("tan rust amber grey jade rose brown");
    let (fore, hind) = pen.pick(MOTH_WINGS);
    let hind_paint = if pen.odds(0.35) { tint(0xe2a858) } else { paint.pale(0.3) };
    let eyespot = if plain(pen) && pen.odds(0.7) { pen.range(2.6, 4.4) } else { 0.0 };
    let border = pen.pick([paint.dark(0.45), paint.pale(0.7)]);
    let livery = Livery { band: (pen.range(0.3, 0.45), pen.count(3, 6)), eyespot, border };
    let wings = [(Fan::plotted("3 -3, 3 3", hind), hind_paint), (Fan::plotted("3 -9, 3 -2", fore), paint)];
    let (lift, girth, plumed) = (pen.jitter(6.0), pen.range(0.9, 1.25), pen.odds(0.7));
    let woolly = pen.take(Mark::Woolly);
    tilted(pen, -9.0, 9.0, |pen| {
        both(pen, |pen| {
            pen.at(place(Point::ZERO, lift, 1.0), |pen| {
                if hind == MOTH_WINGS[2].1 {
                    pen.part(&trace("28 20, 24 30, 28 43, 21 39, 16 23"), hind_paint, 0.8);
                    pen.line(&trace("23 23, 21.5 31, 25.5 41; 20 24, 20 31, 22 37"), FINE);
                }
                for (wing, paint) in &wings {
                    moth_wing(pen, wing, *paint, livery);
                }
                coat(pen, &wings[1].0.outline(), paint);
            });
            let feeler = Spine::new(points("1 -15, 5 -23, 13 -30"));
            let barb = |t: f64| {
                let width = blend(&[1.0, 2.7, 2.3, 0.6], t);
                lines([feeler.beside(t + 0.09, -width), feeler.at(t), feeler.beside(t + 0.09, width)])
            };
            pen.line(&join(spread(if plumed { 8 } else { 0 }, 0.15, 0.9).map(barb)), FINE);
            pen.line(&feeler.path, LINE);
        });
        let abdomen = Tube::posed(pen, "0 -2 3.8, 0 7 4.5, 0 17 3.4, 0 24 1", 0.0, girth);
        abdomen.draw(pen, paint.dark(0.1));
        pen.line(&abdomen.rings(spread(6, 0.2, 0.85), 0.18), LINE);
        pen.part(&oval((0.0, -14.0), 3.4, 2.8), paint.dark(0.2), LINE);
        both(pen, |pen| compound_eye(pen, (2.7, -14.4), (1.0, 1.3), INK));
        let thorax = oval((0.0, -5.5), 5.2 * girth, 7.5);
        shell(pen, &thorax, paint.pale(0.35));
        bristles(pen, (0.0, -5.5), (4.6 * girth, 6.5), 18);
        if woolly {
            fleece(pen, "0 19 4, 0 12 6, 0 4 7.5, 0 -5 9.5", paint);
        }
        brow(pen, (2.0, -15.0));
        beard(pen, (0.0, -12.0), 180.0);
    });
}

fn moth_wing(pen: &mut Pen, wing: &Fan, paint: Paint, livery: Livery) {
    let (band, waves) = livery.band;
    pen.wash(&wing.outline(), paint);
    pen.wash(&wing.band(0.87, 0.99, 6), livery.border);
    pen.line(&scallops(wing.contour(0.87, 7), 0.2), FINE);
    if plain(pen) {
        pen.part(&wing.band(band, band + 0.13, waves), paint.dark(0.36), FINE);
        pen.line(
            &join(spread(13, 0.04, 0.96).map(|u| lines([wing.at(u, band + 0.03), wing.at(u, band + 0.13)]))),
            FINE,
        );
    }
    pen.line(&wing.rays(6, 0.05, 1.0), FINE);
    if livery.eyespot > 0.0 {
        let (at, across) = (wing.at(0.45, 0.7), livery.eyespot * 2.0);
        for (paint, width) in [(INK, across), (BRASS.pale(0.2), across - 0.9), (INK, across * 0.6)] {
            pen.stroke(&dots([at]), paint, width);
        }
        pen.stroke(&bow(at - (across * 0.14, 0.0), at - (0.0, across * 0.14), 0.3), PAPER, LINE);
    } else {
        pen.line(&join(spread(5, 0.14, 0.86).map(|u| lines([wing.at(u, 0.74), wing.at(u, 0.77)]))), 1.5);
    }
    pen.line(&wing.outline(), 0.8);
}

pub fn fly(pen: &mut Pen) {
    let paint = pen.tint("teal jade blue amber grey olive");
    if pen.variety(&[("midge gnat skater", true), ("fly cicada", false)], [true, false, false]) {
        return tilted(pen, -20.0, 20.0, |pen| crane_fly(pen, paint));
    }
    let (sweep, girth, length) = (pen.range(8.0, 52.0), pen.range(0.72, 1.1), pen.range(0.9, 1.2));
    tilted(pen, -28.0, 28.0, |pen| {
        let plan = "5 -13, 14 -18, 15 -28, 20 -35; 7 -7, 19 -11, 28 -15, 36 -14; 6 -1, 17 11, 19 25, 25 34";
        both(pen, |pen| legs(pen, plan, 2.4, HORN));
        pen.at(stretch(girth, length), |pen| {
            let abdomen = Tube::new("0 0 7, 0 7 11, 0 16 10.2, 0 23 5.4");
            bristles(pen, (0.0, 13.0), (11.5, 14.0), 22);
            abdomen.wash(pen, paint);
            abdomen.gloss(pen, paint, 0.15, 0.85);
            pen.wash(&join(spread(3, 0.3, 0.78).map(|t| abdomen.band(t, t + 0.06, 0.1))), INK);
            abdomen.engrave(pen, 1.3);
            abdomen.ink(pen);
            abdomen.coat(pen, 0.06, paint);
        });
        both(pen, |pen| gauze_wing(pen, place((7.0, -7.0), sweep, 1.05)));
        bristles(pen, (0.0, -7.0), (10.0, 10.5), 18);
        shell(pen, &paired("0 -17, 7 -15, 9.5 -8, 7.5 -1, 0 1.5"), paint.dark(0.12));
        pen.wash(&mirrored(&join([lens((1.7, -15.5), (1.7, -2.0), 1.6), lens((5.0, -14.0), (5.2, -3.0), 1.5)])), INK);
        pen.part(&paired("0 -1, 4.5 -.5!, 3 3, 0 4.5"), paint, LINE);
        pen.line(&mirrored(&trace(".8 -25, 1.8 -29!, 4.5 -31")), LINE);
        pen.part(&oval((0.0, -21.0), 6.5, 4.8), paint.pale(0.5), LINE);
        both(pen, |pen| compound_eye(pen, (5.0, -21.3), (3.7, 4.7), tint(0xb8563c)));
        brow(pen, (2.0, -24.0));
        beard(pen, (0.0, -25.0), 0.0);
    });
}

fn crane_fly(pen: &mut Pen, paint: Paint) {
    let sweep = pen.range(-4.0, 22.0);
    both(pen, |pen| {
        let plan = "2 -12, 17 -22, 27 -33, 41 -36; 3 -8, 22 -14, 40 -22, 52 -20; 3 -4, 20 12, 30 30, 45 37";
        legs(pen, plan, 1.3, HORN);
        gauze_wing(pen, place((4.0, -7.0), sweep, 1.1) * stretch(1.0, 0.75));
        feeler(pen, "1 -20, 4 -27, 9 -31", 5);
        pen.cord(&trace("3 -2, 8 3"), IVORY, 0.3);
    });
    let abdomen = Tube::posed(pen, "0 -2 2.4, 0 8 3.4, 0 20 4.2, 0 30 2.8, 0 37 .4", 0.7, 1.0);
    abdomen.draw(pen, paint);
    pen.wash(&join(spread(7, 0.14, 0.86).map(|t| abdomen.band(t, t + 0.025, 0.15))), INK);
    abdomen.coat(pen, 0.06, paint);
    shell(pen, &paired("0 -16, 4 -14, 5.4 -8, 3.6 -1.5, 0 .5"), paint.dark(0.12));
    pen.line(&mirrored(&trace("0 -6, 4.8 -9; 1.3 -14, 1.3 -8.5")), LINE);
    pen.part(&paired("0 -27, 1 -22, 3 -18.5, 0 -15.5"), paint, LINE);
    both(pen, |pen| compound_eye(pen, (2.2, -19.0), (1.5, 2.0), INK));
    brow(pen, (1.5, -20.0));
    beard(pen, (0.0, -23.0), 0.0);
}

pub fn dragonfly(pen: &mut Pen) {
    let paint = pen.tint("blue teal red jade amber sky");
    let (breadth, girth, splay) = (pen.range(0.85, 1.15), pen.range(0.9, 1.45), pen.range(7.0, 16.0));
    let (cloud, curl) = (pen.pick([(0.0, 0.25), (0.45, 0.72), (0.0, 0.5)]), pen.jitter(7.0));
    tilted(pen, -24.0, 24.0, |pen| {
        both(pen, |pen| {
            pen.line(&trace("3 -12, 9 -16!, 9 -23!, 11 -25; 4 -10, 13 -14!, 16 -20"), 0.8);
            for (root, turn, depth) in [(-3.0, splay * 0.7, 1.25), (-8.0, -splay, 1.0)] {
                let frame = place((3.0, root), turn, 1.0) * stretch(1.0, depth * breadth);
                pen.at(frame, |pen| net_wing(pen, paint, cloud));
            }
        });
        let knots = [(0.0, 2.8), (0.15, 2.0), (0.45, 2.0), (0.8, 2.0), (1.0, 1.3)];
        let tail = Tube::around(&knots.map(|(t, radius)| (Point::new(curl * t * t, t * 46.0), radius * girth)));
        pen.part(
            &(place(tail.at(1.0, 0.0), -curl * 2.0, 1.0) * mirrored(&lens((0.6, 0.0), (1.8, 6.0), 1.4))),
            INK,
            FINE,
        );
        tail.wash(pen, paint);
        pen.wash(&join(spread(8, 0.12, 0.93).map(|t| tail.band(t, t + 0.03, 0.2))), INK);
        pen.line(&join([tail.along(0.0, 0.0, 1.0), tail.along(0.6, 0.0, 1.0)]), FINE);
        pen.line(&tail.outline(), 0.8);
        tail.coat(pen, 0.06, paint);
        shell(pen, &paired("0 -14, 4 -12.5, 5.2 -6, 3.6 1, 0 2.5"), paint);
        pen.wash(&mirrored(&lens((1.8, -12.5), (1.5, -2.0), 1.5)), INK);
        pen.part(&oval((0.0, -18.0), 3.6, 4.2), paint.pale(0.5), LINE);
        both(pen, |pen| compound_eye(pen, (3.1, -17.0), (3.0, 3.0), paint.dark(0.25)));
        brow(pen, (2.0, -20.0));
        beard(pen, (0.0, -21.0), 0.0);
    });
}

/// A dragonfly's wing, clouded with `paint` over a stretch of its length.
fn net_wing(pen: &mut Pen, paint: Paint, cloud: (f64, f64)) {
    let wing = Tube::railed("0 -1, 9 -3, 24 -3.5, 39 -4, 47 -1.5", "0 1, 9 6, 24 7.5, 39 5.5, 47 1.5");
    pen.wash(&wing.outline(), GAUZE);
    pen.wash(&wing.strip(cloud.0, cloud.1, |_| (-1.0, 1.0)), paint.pale(0.55));
    let mut veins = join([-0.65, -0.2, 0.35].map(|v| bow(wing.at(0.02, v), wing.at(0.99, v), -0.045 * (v + 0.45))));
    for (i, t) in wing.every(2.6, 0.1, 0.94).enumerate() {
        let (from, to) = if i % 2 == 0 { (-1.0, 0.3) } else { (-0.25, 1.0) };
        veins.extend(lines([wing.at(t, from), wing.at(t + 0.03, to)]));
    }
    pen.line(&veins, 0.22);
    pen.line(&lines([wing.at(0.8, -0.8), wing.at(0.88, -0.78)]), 1.5);
    pen.line(&wing.outline(), LINE);
}
