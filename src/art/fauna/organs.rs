//! The soft and the shed parts of monsters: eyes, hearts, eggs, feathers and scales.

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

const BLOOD: Paint = tint(0xb85048);

/// A vessel or a crack that wanders out on a bearing and forks.
fn branching(pen: &mut Pen, from: Point, degrees: f64, length: f64) -> BezPath {
    let step = |pen: &mut Pen, from: Point, degrees: f64| from + toward(degrees + pen.jitter(24.0)) * length / 4.0;
    let mut trunk = vec![from];
    let mut twigs = BezPath::new();
    for (i, side) in [1.0, -1.0, 1.0, 0.0].into_iter().enumerate() {
        let at = step(pen, trunk[i], degrees);
        trunk.push(at);
        if side != 0.0 {
            twigs.extend(bow(at, step(pen, at, degrees + side * 50.0), side * 0.15));
        }
    }
    join([curve(trunk), twigs])
}

pub fn eye(pen: &mut Pen) {
    let paint = pen.tint("amber gold jade red teal violet");
    if pen.odds(0.4) { lidded_eye(pen, paint) } else { tilted(pen, -18.0, 14.0, |pen| eyeball(pen, paint)) }
}

fn eyeball(pen: &mut Pen, paint: Paint) {
    let nerve = Tube::posed(pen, "20 3 9, 33 6 5, 44 13 4, 53 13 3.6, 61 20 2.6", 2.5, 1.0);
    nerve.draw(pen, FLESH);
    pen.line(&join([-0.4, 0.1].map(|v| nerve.along(v, 0.1, 0.97))), FINE);
    for plan in ["4 -23 4, 20 -17 4.8, 31 -4 3.4, 38 6 1", "4 23 4, 20 19 4.6, 31 13 3, 39 11 1"] {
        let muscle = Tube::new(plan);
        pen.part(&muscle.outline(), BLOOD.pale(0.25), LINE);
        pen.line(&join(spread(4, -0.6, 0.6).map(|v| muscle.along(v, 0.0, 0.95))), FINE);
    }
    let ball = circle(Point::ZERO, 27.0);
    pen.solid(&ball, IVORY.pale(0.4));
    let veins = spread(7, -20.0, 205.0).map(|at| {
        let length = 9.0 + 11.0 * toward(at).x.max(0.0);
        branching(pen, Point::ZERO + toward(at) * 26.0, at + 180.0, length)
    });
    let veins = join(veins);
    pen.stroke(&veins, BLOOD.pale(0.2), 0.75);
    pen.line(&veins, 0.22);
    
    coat(pen, &ball, IVORY);
    let size = pen.range(14.0, 17.0);
    pen.at(place((-8.0, -1.0), 0.0, 1.0) * stretch(0.9, 1.0), |pen| iris(pen, size, paint));
    profile(pen, (-2.0, -26.0), (-4.0, 26.0));
}

/// An eye still set in its scaled lids.
fn lidded_eye(pen: &mut Pen, paint: Paint) {
    let hide = pen.pick([tint(0x9aa070), tint(0xa89078), tint(0x8f9c9c)]);
    let ridge = Tube::new("-42 3 3, -26 -18 6, 2 -25 6.5, 28 -20 5.5, 48 -9 2");
    for t in spread(pen.count(6, 9), 0.92, 0.1) {
        let tip = ridge.at(t, -1.0) + toward(ridge.heading(t) - 48.0) * (5.0 + t * pen.range(6.0, 11.0));
        shell(pen, &spike(ridge.at(t, -0.3), tip, 10.0, 0.08), hide.dark(0.15));
    }
    let cheek = Tube::new("46 -7 3, 28 14 6, -2 23 6.5, -27 19 5, -42 7 2");
    for fold in [&cheek, &ridge] {
        pen.part(&fold.outline(), hide.dark(0.08), BOLD);
        pen.line(&fold.scales(fold.every(4.2, 0.03, 0.95), 3, (-1.0, 1.0)), 0.45);
    }
    coat(pen, &ridge.outline(), hide);
    let opening = shape("-35 7!, -18 -13, 6 -17, 35 -5!, 18 13, -8 17");
    pen.part(&opening, paint.dark(0.3), LINE);
    pen.shade(&opening, 0.2);
    iris(pen, 17.5, paint);
    let lids = [
        Tube::new("37 -5 1, 20 12 2.6, -5 18 2.8, -24 14.5 2.2, -37 7 1"),
        Tube::new("-39 9 1.4, -21 -11 3.8, 5 -17 4.2, 25 -13 3.2, 41 -4 1"),
    ];
    for lid in lids {
        pen.part(&lid.outline(), hide.pale(0.25), BOLD);
lid.engrave(pen, 2.0);
        pen.line(&lid.rings(lid.every(5.5, 0.08, 0.92), 0.22), LINE);
    }
    profile(pen, (8.0, -29.0), (0.0, 30.0));
}

/// An iris about the origin. A blind one is clouded over.
fn iris(pen: &mut Pen, radius: f64, paint: Paint) {
    let blind = pen.has(Mark::Blind);
    let paint = if blind { paint.pale(0.72) } else { paint };
    pen.part(&circle(Point::ZERO, radius), paint.dark(0.22), if blind { LINE } else { 1.3 });
    pen.wash(&circle((0.0, radius * 0.06), radius * 0.78), paint);
    let ruff = pen.ring(Point::ZERO, (radius * 0.56, radius * 0.6), 12, 0.08);
    pen.part(&frill(&ruff, -0.25), paint.pale(0.45), FINE);
    if blind {
        return pen.stipple(&circle(Point::ZERO, radius), 50);
    }
    let fibres = spread(48, 0.0, 352.5).map(|at| {
        lines([pen.range(0.5, 0.82), 0.98].map(|share| Point::ZERO + toward(at) * radius * share))
    });
    let fibres = join(fibres);
    pen.line(&fibres, FINE);
    let pupil = match pen.count(0, 3) {
        0 => circle(Point::ZERO, 0.4),
        1 => shape("-.62 -.1, -.3 -.2, .3 -.2, .62 -.1, .6 .16, 0 .14, -.6 .16"),
        _ => paired("0 -.88!, .2 0, 0 .88!"),
    };
    pen.wash(&(stretch(radius, radius) * pupil), INK);
    pen.wash(&oval((-radius * 0.33, -radius * 0.38), radius * 0.17, radius * 0.13), PAPER);
}

pub fn heart(pen: &mut Pen) {
    let paint = hide(pen, "crimson red rose rust");
    let vein = tint(0x9a9cc0);
    tilted(pen, -40.0, 8.0, |pen| {
        shell(pen, &oval((3.0, -17.0), 14.0, 12.0), paint.dark(0.4));
vessel(pen, "-15 -36 4, -16 -26 4.2, -16 -12 4.6", vein);
        for x in spread(pen.count(2, 3), -3.0, 9.0) {
            vessel(pen, &format!("{} -44 2, {} -38 2, {x} -32 2.6", x * 1.4 - 1.0, x * 1.1), paint.pale(0.3));
        }
        Tube::new("-5 -10 5.5, -7 -24 5.5, 1 -33 5.2, 12 -30 5, 15 -18 4.6").draw(pen, paint.pale(0.3));
        vessel(pen, "24 -26 3.6, 14 -24 4.2, 6 -18 5, 2 -6 6", vein);
        let apex = pen.pick(["26 14, 20 30, 10 38, -4 31, -17 18", "30 12, 27 29, 12 37, -9 33, -23 20", "26 14, 23 33, 15 44, -2 33, -17 18"]);
let plan = format!("-20 -9, -8 -12, 2 -8, 14 -13, 24 -3, {apex}, -23 4");
        let muscle = blob(shaken(pen, &plan, 1.4));
        pen.solid(&muscle, paint);
        let wall = Tube::railed("23 -5, 25 13, 19 29, 11 36", "-21 -4, -18 14, -6 28, 8 36");
        let fibres = spread(13, 0.1, 0.85).map(|t| bow(wall.at(t, 0.95), wall.at(t + 0.08, 0.35), -0.1));
        pen.line(&join(fibres), FINE);
        pen.stipple(&muscle, 30);
        pen.wash(&shape("-18 -6, -4 -9, 10 -9, 20 -7, 11 -2, 7 8, 3 -2, -8 -2"), tint(0xecd6a0));
        let vessels = [((8.0, -7.0), 182.0, 38.0), ((-8.0, -6.0), 190.0, 22.0), ((14.0, -6.0), 160.0, 22.0)];
        let vessels = join(vessels.map(|(from, degrees, length)| branching(pen, from.into(), degrees, length)));
        pen.cord(&vessels, paint.pale(0.5), 0.55);
        coat(pen, &muscle, paint);
        for auricle in ["-14 -19, -7 -14, -8 -7, -14 -4, -18 2, -24 -3, -23 -14", "13 -17, 21 -16, 25 -8, 20 -5, 16 -7, 11 -9"] {
            shell(pen, &shape(auricle), paint.dark(0.22));
        }
        brow(pen, (19.0, -14.0));
        beard(pen, (10.0, 36.0), 180.0);
    });
}

/// A great vessel, cut across at its start.
fn vessel(pen: &mut Pen, plan: &str, paint: Paint) {
    let tube = Tube::new(plan).capped(0.05);
    tube.draw(pen, paint);
    let mouth = place(tube.at(0.0, 0.0), tube.heading(0.0), tube.radius(0.0));
    pen.part(&(mouth * oval(Point::ZERO, 1.0, 0.5)), paint.pale(0.4), LINE);
    pen.wash(&(mouth * oval(Point::ZERO, 0.65, 0.27)), INK);
}

pub fn egg(pen: &mut Pen) {
    let paint = hide(pen, "sky ivory jade tan teal copper");
    let (pattern, girth, nested) = (pen.count(0, 3), pen.range(0.92, 1.08), pen.odds(0.5));
    if nested {
        pen.part(&oval((0.0, 19.0), 40.0, 10.0), BARK.dark(0.3), LINE);
        straw(pen, 16, (-80.0, 80.0));
    } else {
        pen.ground((4.0, 29.0), 40.0);
    }
    let clutch = [((24.0, 12.0), 42.0, 0.66), ((-23.0, 13.0), -50.0, 0.6)];
    for (at, turn, size) in clutch.into_iter().take(pen.count(0, 2)).chain([((0.0, 0.0), pen.jitter(14.0), 1.0)]) {
        pen.at(place(at, turn, size) * stretch(girth, 1.0), |pen| one_egg(pen, pattern, size, paint));
    }
    if nested {
        pen.part(&trace("-41 18, -22 22, 0 24, 22 22, 41 18!, 30 31, 0 37, -30 31, -41 18"), TAN, FINE);
        straw(pen, 50, (85.0, 275.0));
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
            let hole = polygon(shaken(pen, "1 -14, 4 -11, 9 -11, 10 -6, 14 -3, 9 -1, 6 4, 3 1, -4 -1, -2 -4, -3 -9", 0.8));
            pen.part(&hole, INK, LINE);
pen.part(&shape("0 -3!, 4 -7, 9 -5!, 5 -2"), BRASS, FINE);
pen.line(&trace("4.5 -6.5, 4.7 -2.5"), 1.0);
            let cracks = "M1-14-1-19 2-23 0-27M-4-1-9 3-13 1-18 6M-9 3-8 9M6 4 8 10 5 14 7 19M14-3 18 0 21-1";
            pen.line(&path(cracks), LINE);
            pen.stipple(&egg, 60);
        }
        _ => {
            for (paint, count, radius) in [(paint.dark(0.3), 9.0, 2.8), (INK, 16.0, 1.3)] {
let spots = blotches(pen, &egg, (count * size * size) as usize, radius);
pen.wash(&spots, paint);
}
            pen.stipple(&egg, (50.0 * size * size) as usize);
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
        let on_rim = |at: f64, out: f64| Point::new(toward(at).x * (38.0 + out * 5.0), 19.0 + toward(at).y * (6.0 + out * 11.0));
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
    let widths = pen.pick([[0.6, 0.9, 1.0, 1.0, 0.8, 0.0], [0.45, 0.65, 0.9, 1.15, 1.15, 0.0], [0.7, 1.0, 0.95, 0.8, 0.5, 0.0]]);
    let shaft = Spine::new([(-54.0, bend), (0.0, -bend * 0.4), (54.0, bend)]);
    let (pattern, bars) = (if plain(pen) { pen.count(0, 2) } else { 3 }, pen.count(5, 8));
    tilted(pen, -34.0, -16.0, |pen| {
        let mut whole = BezPath::new();
        for side in [-0.75, 1.1] {
            let edge = spread(9, 0.0, 1.0).map(|u| shaft.beside(1.0 - 0.7 * (1.0 - u).powf(1.4), side * width * blend(&widths, u)));
            let vane = Fan::new(curve(spread(4, 0.22, 0.93).map(|t| shaft.at(t))), curve(edge));
            let outline = notched(pen, &vane);
            pen.wash(&outline, if side > 0.0 { paint.dark(0.1) } else { paint.pale(0.15) });
            let bar = |u: f64, breadth: f64| polygon([vane.at(u, 0.0), vane.at(u, 0.96), vane.at(u + breadth, 0.96), vane.at(u + breadth * 0.6, 0.0)]);
            match pattern {
                0 => pen.wash(&join(spread(bars, 0.08, 0.88).map(|u| bar(u, 0.05))), paint.dark(0.65)),
                1 => pen.wash(&join(spread(4, 0.66, 0.91).map(|u| bar(u, 0.085))), paint.dark(0.65)),
                _ => {}
            }
            pen.line(&vane.rays(50, 0.0, 0.97), 0.26);
            pen.line(&outline, 0.7);
            whole = weld([whole.reverse_subpaths(), curve(vane.contour(1.0, 8).rev())]);
            let down = spread(11, 0.14, 0.25).map(|t| {
                Spine::grow(shaft.at(t), shaft.heading(t) + side * pen.range(35.0, 75.0), pen.range(6.0, 12.0), pen.jitter(44.0)).path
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

pub fn scale(pen: &mut Pen) {
    let paint = hide(pen, "jade red teal copper gold blue");
    let half = pen.pick([
        "0 -29, 14 -28, 24 -20, 26 -2, 17 19, 0 35!",
        "0 -30, 13 -27, 25 -10, 27 10, 16 26, 0 31",
        "0 -29, 19 -26, 26 -6, 23 15!, 17 15!, 13 26!, 7 25!, 0 36!",
        "0 -30, 16 -26, 26 -4!, 15 16, 0 36!",
    ]);
    let (spacing, size) = (pen.range(19.0, 22.0), 0.48);
    // A piece of hide, shingled from the bottom row up, with one great scale fallen before it.
    pen.at(place((17.0, -2.0), -12.0, 1.0), |pen| {
        for (row, count) in [(18.0, 2), (5.0, 3), (-8.0, 2), (-20.0, 3)] {
            let reach = spacing * (count - 1) as f64 / 2.0;
            let frames = spread(count, -reach, reach).map(|x| place((x, row - x.abs() * 0.1), -x * 0.3, size));
            let frames: Vec<_> = frames.collect();
            let each = |path: BezPath| join(frames.iter().map(|&frame| frame * &path));
            pen.part(&each(paired(half)), paint.dark(0.14 + row * 0.005), 0.8);
            pen.wash(&each(trace("0 -24, 20 -10, 15 13, 0 29")), paint.dark(0.32));
            pen.line(&each(trace("0 -22, 0 31; 6 0, 4 24; 11 -4, 9 19; 16 -8, 14 12; -9 0, -6 20")), FINE);
        }
    });
    let turn = pen.range(4.0, 26.0);
    pen.at(place((-19.0, 3.0), turn, 0.92), |pen| great_scale(pen, half, paint));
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
