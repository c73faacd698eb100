//! What monsters leave behind: eggs, feathers and scales.

use kurbo::{Affine, BezPath, Point};

use super::anatomy::*;
use super::fan::Fan;
use super::plot::*;
use super::tube::Tube;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::{BOLD, FINE, LINE, Pen};
use crate::model::Mark;

pub fn egg(pen: &mut Pen) {
    let paint = hide(pen, "sky ivory jade tan teal copper");
    let (pattern, girth, nested) = (pen.count(0, 3), pen.range(0.92, 1.08), pen.odds(0.5));
    if nested {
        pen.part(&oval((0.0, 19.0), 40.0, 10.0), BARK.dark(0.3), LINE);
        straw(pen, 12, (-80.0, 80.0));
    } else {
        pen.ground((4.0, 29.0), 40.0);
    }
    let clutch = [((24.0, 12.0), 42.0, 0.66), ((-23.0, 13.0), -50.0, 0.6)];
    for (at, turn, size) in clutch.into_iter().take(pen.count(0, 2)).chain([((0.0, 0.0), pen.jitter(14.0), 1.0)]) {
        pen.at(place(at, turn, size) * stretch(girth, 1.0), |pen| one_egg(pen, pattern, size, paint));
    }
    if nested {
        pen.part(&trace("-41 18, -22 22, 0 24, 22 22, 41 18!, 30 31, 0 37, -30 31, -41 18"), TAN, FINE);
        straw(pen, 38, (85.0, 275.0));
    }
    brow(pen, (9.0, -23.0));
    beard(pen, (0.0, 27.0), 180.0);
}

fn one_egg(pen: &mut Pen, pattern: usize, size: f64, paint: Paint) {
    let egg = path("M0-30C13-30 22-9 22 6C22 20 13 29 0 29C-13 29-22 20-22 6C-22-9-13-30 0-30Z");
    pen.solid(&egg, paint);
    let surface = Tube::new("0 -28 5, 0 -20 14, 0 -7 20, 0 7 21.8, 0 19 17.5, 0 27 7");
    surface.gloss(pen, paint, 0.12, 0.55);
    match pattern {
        _ if !plain(pen) => {}
        0 => pen.line(&surface.scales(spread((12.0 * size) as usize, 0.04, 0.9), 6, (-0.97, 0.97)), 0.45),
        1 if size == 1.0 => {
            let hole =
                polygon(shaken(pen, "1 -14, 4 -11, 9 -11, 10 -6, 14 -3, 9 -1, 6 4, 3 1, -4 -1, -2 -4, -3 -9", 0.8));
            pen.part(&hole, INK, LINE);
            if !pen.has(Mark::Blind) {
                pen.part(&shape("0 -3!, 4 -7, 9 -5!, 5 -2"), BRASS, FINE);
                pen.line(&trace("4.5 -6.5, 4.7 -2.5"), 1.0);
            }
            let cracks = "M1-14-1-19 2-23 0-27M-4-1-9 3-13 1-18 6M-9 3-8 9M6 4 8 10 5 14 7 19M14-3 18 0 21-1";
            pen.line(&path(cracks), LINE);
            pen.stipple(&egg, 60);
        }
        _ => {
            for (paint, count, radius) in [(paint.dark(0.3), 9.0, 2.8), (INK, 16.0, 1.3)] {
                let spots = blotches(pen, &egg, (count * size * size) as usize, radius);
                pen.wash(&spots, paint);
            }
            pen.stipple(&egg, (36.0 * size * size) as usize);
        }
    }
    if size == 1.0 {
        coat(pen, &egg, paint);
    }
}

/// The stalks of a nest, over an arc of its rim.
fn straw(pen: &mut Pen, count: usize, arc: (f64, f64)) {
    let stalks = spread(count, arc.0, arc.1).map(|at| {
        let out = pen.range(0.0, 1.0);
        let on_rim =
            |at: f64, out: f64| Point::new(toward(at).x * (38.0 + out * 5.0), 19.0 + toward(at).y * (6.0 + out * 11.0));
        bow(on_rim(at - 17.0, out), on_rim(at + 17.0, out + pen.jitter(0.55)), 0.07)
    });
    let stalks: Vec<BezPath> = stalks.collect();
    for layer in 0..2 {
        pen.cord(&join(stalks.iter().skip(layer).step_by(2).cloned()), TAN.pale(0.2), 0.7);
    }
}

pub fn feather(pen: &mut Pen) {
    let paint = hide(pen, "rust teal gold tan blue red");
    let (width, bend) = (pen.range(13.0, 17.0), pen.range(3.0, 9.0));
    let widths =
        pen.pick([[0.6, 0.9, 1.0, 1.0, 0.8, 0.0], [0.45, 0.65, 0.9, 1.15, 1.15, 0.0], [0.7, 1.0, 0.95, 0.8, 0.5, 0.0]]);
    let shaft = Spine::new([(-54.0, bend), (0.0, -bend * 0.4), (54.0, bend)]);
    let (pattern, bars) = (if plain(pen) { pen.count(0, 2) } else { 3 }, pen.count(5, 8));
    tilted(pen, -34.0, -16.0, |pen| {
        let mut whole = BezPath::new();
        for side in [-0.75, 1.1] {
            let edge = spread(9, 0.0, 1.0)
                .map(|u| shaft.beside(1.0 - 0.7 * libm::pow(1.0 - u, 1.4), side * width * blend(&widths, u)));
            let vane = Fan::new(curve(spread(4, 0.22, 0.93).map(|t| shaft.at(t))), curve(edge));
            let outline = notched(pen, &vane);
            pen.wash(&outline, if side > 0.0 { paint.dark(0.1) } else { paint.pale(0.15) });
            let bar = |u: f64, breadth: f64| {
                polygon([
                    vane.at(u, 0.0),
                    vane.at(u, 0.96),
                    vane.at(u + breadth, 0.96),
                    vane.at(u + breadth * 0.6, 0.0),
                ])
            };
            match pattern {
                0 => pen.wash(&join(spread(bars, 0.08, 0.88).map(|u| bar(u, 0.05))), paint.dark(0.65)),
                1 => pen.wash(&join(spread(4, 0.66, 0.91).map(|u| bar(u, 0.085))), paint.dark(0.65)),
                _ => {}
            }
            pen.line(&vane.rays(50, 0.0, 0.97), 0.26);
            pen.line(&outline, 0.7);
            whole = weld([whole.reverse_subpaths(), curve(vane.contour(1.0, 8).rev())]);
            let down = spread(11, 0.14, 0.25).map(|t| {
                Spine::grow(
                    shaft.at(t),
                    shaft.heading(t) + side * pen.range(35.0, 75.0),
                    pen.range(6.0, 12.0),
                    pen.jitter(44.0),
                )
                .path
            });
            let down = join(down);
            pen.line(&down, FINE);
        }
        coat(pen, &closed(whole), paint);
        pen.part(&shaft.limb(&[0.7, 1.4, 1.1, 0.8, 0.5, 0.0]), IVORY, LINE);
        if pattern == 2 {
            let size = width * blend(&widths, 0.66) * 0.62;
            for (ring, share) in [(BRASS, 1.0), (paint.pale(0.5), 0.72), (INK, 0.42)] {
                pen.part(&oval(shaft.beside(0.72, size * 0.2), size * share * 1.3, size * share), ring, 0.45);
            }
        }
        profile(pen, shaft.beside(0.6, -width * 0.6), shaft.at(0.2));
    });
}

/// The outline of a vane, split here and there where the barbs have parted.
fn notched(pen: &mut Pen, vane: &Fan) -> BezPath {
    let mut edge = vec![vane.at(0.0, 0.0), vane.at(0.0, 1.0)];
    for u in spread(12, 0.05, 0.93) {
        edge.push(vane.at(u, 1.0));
        if u < 0.8 && pen.odds(0.25) {
            let (split, beyond) = (vane.at(u + 0.005, pen.range(0.2, 0.55)), vane.at(u + 0.035, 1.0));
            edge.extend([vane.at(u, 1.0), split, split, beyond, beyond]);
        }
    }
    edge.push(vane.at(1.0, 1.0));
    weld([curve(edge), curve(spread(4, 1.0, 0.0).map(|u| vane.at(u, 0.0)))])
}

/// A skin pegged out flat.
fn pelt(pen: &mut Pen, paint: Paint) {
    let half =
        "0 -42, 7 -40!, 10 -30, 20 -29, 32 -35!, 35 -27!, 23 -15, 21 2, 25 17, 36 28!, 31 36!, 18 30, 6 34, 0 48!";
    let outline = symmetric(shaken(pen, half, 2.2));
    tilted(pen, 70.0, 100.0, |pen| {
        pen.solid(&outline, paint);
        pen.wash(&lens((0.0, -36.0), (0.0, 38.0), 13.0), paint.dark(0.22));
        let grain = pen.scatter(&outline, 46, 2.0).into_iter().map(|at| bow(at, at + (at.x * 0.1, 3.5), 0.15));
        pen.line(&join(grain), FINE);
        coat(pen, &outline, paint);
        brow(pen, (4.0, -38.0));
        beard(pen, (0.0, -40.0), 0.0);
    });
}

pub fn skin(pen: &mut Pen) {
    let paint = hide(pen, "brown tan grey rust");
    pelt(pen, paint);
}

pub fn scale(pen: &mut Pen) {
    let paint = hide(pen, "jade red teal copper gold blue");
    if pen.called("hide pelt skin leather") {
        return pelt(pen, paint);
    }
    let half = pen.pick([
        "0 -29, 14 -28, 24 -20, 26 -2, 17 19, 0 35!",
        "0 -29, 17 -27, 26 -12, 24 11, 9 25, 0 36!",
        "0 -29, 19 -26, 26 -6, 23 15!, 17 15!, 13 26!, 7 25!, 0 36!",
        "0 -30, 16 -26, 26 -4!, 15 16, 0 36!",
    ]);
    let (spacing, size) = (pen.range(19.0, 20.0), 0.37);
    // A piece of hide, shingled from the bottom row up, with one great scale fallen before it.
    pen.at(place((23.0, -2.0), -12.0, 1.0), |pen| {
        for (row, count) in [(22.0, 1), (13.0, 2), (4.0, 3), (-5.0, 2), (-14.0, 3), (-23.0, 2)] {
            let reach = spacing * (count - 1) as f64 / 2.0;
            let frames = spread(count, -reach, reach).map(|x| place((x, row), 0.0, size));
            let frames: Vec<_> = frames.collect();
            let each = |path: BezPath| join(frames.iter().map(|&frame| frame * &path));
            pen.part(&each(paired(half)), paint.dark(0.14 + row * 0.006), 0.8);
            pen.wash(&each(lens((-15.0, -6.0), (-3.0, 26.0), 9.0)), paint.pale(0.35));
            pen.line(&each(trace("0 -18, 0 29; 7 0, 5 23; 13 -4, 10 18; 19 -8, 15 11")), FINE);
        }
    });
    let turn = pen.range(4.0, 26.0);
    pen.at(place((-20.0, 3.0), turn, 0.85), |pen| great_scale(pen, half, paint));
    profile(pen, (18.0, -31.0), (-20.0, 28.0));
}

fn great_scale(pen: &mut Pen, half: &str, paint: Paint) {
    let (outline, focus) = (paired(half), Point::new(0.0, -16.0));
    let grown = |share: f64| Affine::scale_about(share, focus);
    pen.wash(&outline, paint.pale(0.45));
    pen.wash(&(grown(0.86) * &outline), paint);
    pen.wash(&(grown(0.86) * stretch(pen.frame.determinant().signum(), 1.0) * trace(half)), paint.dark(0.18));
    let years = pen.count(4, 6);
    pen.line(&join(spread(years, 0.86, 0.25).map(|share| grown(share) * &outline)), FINE);
    let rim = Spine::new(points(half));
    let furrows = spread(14, 0.35, 0.96).map(|t| lines([focus.lerp(rim.at(t), 0.86), rim.at(t)]));
    pen.line(&mirrored(&join(furrows)), FINE);
    pen.shade(&outline, 0.24);
    pen.part(&lens((0.0, -22.0), (0.0, 29.0), 3.2), paint.pale(0.55), LINE);
    pen.line(&outline, BOLD);
    coat(pen, &outline, paint);
}
