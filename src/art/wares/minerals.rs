//! Crystals and stones.

use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;
use crate::art::region::Region;
use crate::model::Mark;
use kurbo::{BezPath, Point};

/// A flat face: lit, plain or in shadow as `light` is above, at or below nought.
pub fn facet(pen: &mut Pen, corners: &[Point], paint: Paint, light: f64) {
    let face = polygon(corners.iter().copied());
    pen.part(&face, if light < 0.0 { paint.dark(-light * 0.25) } else { paint.pale(light * 0.6) }, LINE);
    if light < -0.3 {
        pen.hatch(&face, 48.0, 1.5);
    }
}

/// A broken rock with a flat top and faces all round it. Returns its outline.
pub fn rock(pen: &mut Pen, centre: (f64, f64), radii: (f64, f64), paint: Paint) -> BezPath {
    let resting = |corner: Point| Point::new(corner.x, corner.y.min(centre.1 + radii.1 * 0.8));
    let outer: Vec<Point> = pen.ring(centre, radii, 8, 0.16).into_iter().map(resting).collect();
    let peak = Point::from(centre) - (radii.0 * 0.2, radii.1 * 0.35);
    let inner: Vec<Point> = outer.iter().map(|&corner| peak.lerp(corner, pen.range(0.45, 0.7))).collect();
    for (a, b) in (0..8).zip((1..8).chain([0])) {
        let light = unit(outer[a].midpoint(outer[b]) - peak).dot(toward(-50.0));
        facet(pen, &[outer[a], outer[b], inner[b], inner[a]], paint, (light * 1.4).round() * 0.6);
    }
    facet(pen, &inner, paint, 0.2);
    pen.line(&polygon(outer.iter().copied()), BOLD);
    polygon(outer)
}

fn prism(pen: &mut Pen, length: f64, girth: f64, point: f64, paint: Paint) {
    let (tip, shoulder) = (Point::new(pen.jitter(girth * 0.25), -length), point * girth - length);
    let edges = [(-1.0, 0.0), (-0.45, 2.0), (0.4, 2.0), (1.0, 0.0)];
    let edges = edges.map(|(x, drop)| (Point::new(x * girth * 0.72, 0.0), Point::new(x * girth, shoulder + drop)));
    for (pair, light) in edges.windows(2).zip([0.25, 0.8, -0.6]) {
        facet(pen, &[pair[0].0, pair[0].1, pair[1].1, pair[1].0], paint, light);
        facet(pen, &[pair[0].1, tip, pair[1].1], paint, light + 0.45);
    }
    let outline = polygon([edges[0].0, edges[0].1, tip, edges[3].1, edges[3].0]);
    pen.line(&outline, BOLD);
    let flaw = pen.range(0.3, 0.6) * -length;
    pen.line(&join([0.0, 2.5].map(|y| lines([(-girth * 0.3, flaw + y), (girth * 0.2, flaw + y - 3.0)]))), FINE);
    pen.skin(&outline, paint);
}

pub fn crystal(pen: &mut Pen) {
    let paint = pen.tint("sky violet jade rose amber teal");
    let (girth, point, lean) = (pen.range(6.5, 11.0), pen.range(0.8, 1.8), pen.jitter(14.0));
    pen.ground((0.0, 7.0), 44.0);
    let shares: &[f64] =
        pen.pick([&[-1.0, 1.0, -0.5, 0.5, 0.0][..], &[1.0, -0.75, 0.45, -0.1], &[-0.9, -0.45, 0.7, 0.1]]);
    for &share in shares {
        let length = (66.0 - share.abs() * 26.0) * pen.range(0.85, 1.1);
        let frame = place((share * 13.0, 0.0), share * 56.0 + lean, 1.0);
        pen.at(frame, |pen| prism(pen, length, girth * (1.0 - share.abs() * 0.3), point, paint));
    }
    rock(pen, (0.0, 2.0), (28.0, 7.5), STONE);
    for side in [-1.0, 1.0] {
        let (frame, length) = (place((side * 7.0, 2.0), side * pen.range(15.0, 45.0), 1.0), pen.range(14.0, 24.0));
        pen.at(frame, |pen| prism(pen, length, 4.2, point, paint));
    }
}

fn cube(pen: &mut Pen, at: Point, size: f64, paint: Paint) {
    let frame = place(at, pen.jitter(16.0), size);
    let faces = [
        ([(0.0, -0.35), (-0.95, -0.7), (-0.1, -1.05), (0.85, -0.75)], 1.0),
        ([(0.0, -0.35), (-0.95, -0.7), (-0.95, 0.4), (0.0, 0.8)], 0.1),
        ([(0.0, -0.35), (0.85, -0.75), (0.85, 0.35), (0.0, 0.8)], -0.7),
    ];
    for (corners, light) in faces {
        facet(pen, &corners.map(|corner| frame * Point::from(corner)), paint, light);
    }
    if size > 9.0 {
        pen.line(&(frame * path("M-.17-.23-.78-.46V.3L-.17 .55ZM-.33-.07-.62-.18V.2L-.33 .32Z")), FINE);
    }
}

pub fn ore(pen: &mut Pen) {
    let (paint, stone) = (pen.tint("gold copper silver rust jade"), pen.pick([STONE, tint(0xaaa6a0), tint(0xb8a48c)]));
    let (way, height) = (pen.pick([-1.0, 1.0]), pen.range(19.0, 38.0));
    pen.ground((0.0, height - 6.0), 50.0);
    let outline = rock(pen, (0.0, 0.0), (67.0 - height, height), stone);
    pen.stipple(&outline, 26);
    let cubic = pen.odds(0.45);
    for chord in
        Region::new(&outline).ruled(way * pen.range(50.0, 75.0), 17.0).into_iter().filter(|chord| chord.length() > 30.0)
    {
        let steps = || spread(8, 0.03, 0.97).map(|t| chord.p0.lerp(chord.p1, t));
        let course: Vec<(Point, f64)> = steps()
            .zip([0.3, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.3])
            .map(|(at, swell)| {
                (at + (0.0, pen.jitter(3.0) * swell), swell * pen.range(0.8, if cubic { 2.0 } else { 4.2 }))
            })
            .collect();
        let bank = |side: f64| course.iter().map(move |&(at, width)| at + (0.0, side * width));
        pen.part(&polygon(bank(-1.0).chain(bank(1.0).rev())), paint, LINE);
    }
    pen.skin(&outline, stone);
    for at in pen.scatter(&outline, if cubic { 5 } else { 0 }, 6.0) {
        let size = pen.range(5.0, 8.5);
        cube(pen, at, size, paint);
    }
    rock(pen, (way * 36.0, height - 8.0), (11.0, 8.0), paint);
    rock(pen, (way * -34.0, height - 4.0), (6.0, 4.5), paint);
}

pub fn geode(pen: &mut Pen) {
    let (paint, way) = (pen.tint("violet purple sky rose teal amber"), pen.pick([-1.0, 1.0]));
    pen.ground((way * 12.0, 27.0), 50.0);
    let other = pen.range(0.3, 0.95);
    for (x, y, size, teeth) in [(0.0, 0.0, 1.0, 11), (22.0 + other * 30.0, 28.0 - other * 26.0, other, 7)] {
        let edge = blob(pen.ring(Point::ZERO, (28.0, 27.0), 9, 0.13));
        let frame = place((x * way, y), pen.jitter(20.0), size) * stretch(pen.range(0.95, 1.1), 1.0 - x * 0.004);
        pen.at(frame, |pen| {
            let rough = Spine::along(edge.clone());
            let crust = polygon(spread(teeth + 9, 0.0, 0.95).map(|t| rough.beside(t, -pen.range(0.0, 3.0))));
            pen.body(&(place((5.0, 2.5), 8.0, 1.02) * &crust), tint(0xa89c8c));
            pen.part(&crust, STONE, BOLD);
            for (share, band) in [(0.9, paint.pale(0.3)), (0.83, PAPER), (0.76, paint.dark(0.5))] {
                pen.part(&(stretch(share, share) * &edge), band, FINE);
            }
            pen.hatch(&circle(Point::ZERO, 13.0), 48.0, 1.3);
            let rim = Spine::along(stretch(0.77, 0.77) * &edge);
            let tooth = path("M0 0H.42L.55-.6 0-1Z");
            for &layer in if x == 0.0 { &[0.0, 0.5][..] } else { &[0.0] } {
                let teeth: Vec<_> = spread(teeth + 1, 0.0, 1.0)
                    .skip(1)
                    .map(|t| {
                        let foot = rim.at(t - layer / teeth as f64);
                        let frame = place(foot, bearing(Point::ZERO - foot) + pen.jitter(18.0), 1.0);
                        frame * stretch(72.0 / teeth as f64 - layer * 2.0, pen.range(10.0, 16.0) * (1.0 - layer))
                    })
                    .collect();
                pen.part(&join(teeth.iter().map(|&frame| frame * &tooth)), paint.pale(0.55 + layer * 0.4), 0.45);
                pen.part(
                    &join(teeth.iter().map(|&frame| frame * stretch(-1.0, 1.0) * &tooth)),
                    paint.pale(layer * 0.4),
                    0.45,
                );
            }
        });
    }
}

/// A heap of powder standing on the origin.
pub fn heap(pen: &mut Pen, reach: f64, height: f64, paint: Paint) {
    let peak = pen.jitter(0.15);
    let edge = [
        (-1.0, 0.0),
        (-0.72, -0.2),
        (-0.4, -0.6),
        (peak - 0.1, -0.94),
        (peak + 0.06, -0.96),
        (0.42, -0.55),
        (0.7, -0.25),
        (1.0, 0.0),
        (0.4, 0.12),
        (-0.4, 0.12),
    ];
    let outline = stretch(reach, height) * blob(edge);
    pen.part(&outline, paint, LINE);
    pen.shade(&outline, 0.2);
    pen.stipple(&outline, (reach * 2.0) as usize);
}

pub fn salt(pen: &mut Pen) {
    let (paint, way) = (pen.tint("white pink sky yellow ivory"), pen.pick([-1.0, 1.0]));
    pen.ground((0.0, 2.0), 48.0);
    let height = pen.range(26.0, 36.0);
    let cubic = pen.pick([2, 3, 4]);
    let cubes: &[(f64, f64, f64)] =
        match pen.variety(&[("pyrite alum vitriol cube", cubic), ("brimstone", 1)], [0, 1, 5, cubic]) {
            0 => {
                pen.solid(&turned(&path("M36-20Q32-4 14-2V1H0")), BARK.pale(0.2));
                pen.part(&oval((0.0, -20.0), 36.0, 6.5), BARK.pale(0.45), BOLD);
                pen.at(place((0.0, -18.5), 0.0, 1.0), |pen| heap(pen, 31.0, height, paint));
                &[(-8.0, -24.0, 6.0), (34.0, -1.0, 8.0), (-30.0, 1.0, 5.0), (23.0, 4.0, 4.0)]
            }
            1 => {
                heap(pen, 40.0, height * 1.35, paint);
                &[(22.0, -7.0, 13.0), (-24.0, -1.0, 8.0), (5.0, 3.0, 6.5), (39.0, 2.0, 5.0)]
            }
            3 => &[(-8.0, -24.0, 30.0), (30.0, -6.0, 11.0), (42.0, 2.0, 5.0)],
            4 => &[(0.0, -12.0, 17.0), (3.0, -34.0, 14.0), (-1.0, -52.0, 10.0), (30.0, -3.0, 8.0), (-30.0, 0.0, 6.0)],
            5 => {
                let crag = rock(pen, (0.0, -9.0), (44.0, 14.0), STONE.dark(0.3));
                pen.stipple(&crag, 20);
                &[(-26.0, -17.0, 7.0), (24.0, -19.0, 9.0), (-12.0, -24.0, 10.0), (7.0, -27.0, 12.0), (0.0, -15.0, 7.0)]
            }
            _ => &[
                (0.0, -14.0, 16.0),
                (1.0, -31.0, 15.0),
                (-17.0, -14.0, 16.0),
                (18.0, -12.0, 17.0),
                (-2.0, -6.0, 12.0),
                (-36.0, -1.0, 7.0),
                (38.0, 2.0, 5.0),
            ],
        };
    for &(x, y, size) in cubes {
        let size = size * pen.range(0.9, 1.15);
        cube(pen, Point::new(x * way, y), size, paint);
    }
    let grains = dots(pen.scatter(&oval((0.0, 7.0), 42.0, 3.0), 14, 0.6));
    pen.line(&grains, BOLD);
}

pub fn pebble(pen: &mut Pen) {
    let (paint, way) = (pen.tint("grey jade rust blue tan black"), pen.pick([-1.0, 1.0]));
    let cued = [
        ("cairn", 0),
        ("adderstone hagstone", 1),
        ("fossil", 2),
        ("agate jasper opal", 3),
        ("stone clay amber pebble", 4),
    ];
    let style = pen.variety(&cued, [0, 1, 2, 3]);
    pen.ground((0.0, 0.0), 48.0);
    let blocks = [(0.0, -22.0, 35.0, 29.0), (34.0, -7.0, 12.0, 9.0), (-33.0, -4.0, 8.0, 6.0)];
    let slabs = [(0.0, -9.0, 46.0, 12.0), (-4.0, -18.0, 40.0, 12.0), (4.0, -27.0, 34.0, 12.0)];
    if let Some(broken) =
        pen.variety(&[("flint chalk marble", Some(blocks)), ("shale mica slate", Some(slabs))], [None])
    {
        for (x, y, wide, tall) in broken {
            let block = rock(pen, (x * way, y), (wide, tall), paint);
            pen.stipple(&block, wide as usize);
            pen.skin(&block, paint);
        }
        return;
    }
    let plan: &[(f64, f64, f64, f64)] = if style == 0 {
        &[(0.0, -11.0, 33.0, 13.0), (2.0, -30.0, 23.0, 10.0), (-1.0, -45.0, 14.0, 8.0), (37.0, -2.0, 9.0, 6.0)]
    } else {
        let (trio, upright) = (
            [(0.0, -23.0, 33.0, 25.0), (33.0, -6.0, 15.0, 10.0), (-32.0, -2.0, 9.0, 6.0)],
            [(0.0, -30.0, 24.0, 33.0), (28.0, -4.0, 10.0, 7.0)],
        );
        let beach =
            [(-4.0, -24.0, 24.0, 18.0), (-30.0, -9.0, 17.0, 11.0), (26.0, -12.0, 19.0, 13.0), (0.0, 0.0, 15.0, 8.0)];
        &match pen.count(0, if style == 4 { 2 } else { 1 }) {
            0 => trio.to_vec(),
            1 => upright.to_vec(),
            _ => beach.to_vec(),
        }
    };
    for &(x, y, wide, tall) in plan {
        let (stone, paint) = (pen.lump((x * way, y), (wide, tall), 0.09), paint.pale(x.abs() / 120.0));
        pen.body(&stone, paint);
        pen.stipple(&stone, wide as usize);
        pen.mark(&stone, paint, Mark::Shiny);
    }
    let frame = place((-1.0, -25.0), pen.jitter(25.0), 1.0);
    pen.at(frame, |pen| match style {
        1 => {
            let hole = pen.lump((0.0, 0.0), (10.0, 8.5), 0.1);
            pen.part(&hole, paint.dark(0.4), BOLD);
            pen.hatch(&hole, 48.0, 1.2);
            pen.part(&(place((2.0, 1.8), 0.0, 0.62) * hole), PAPER, LINE);
        }
        2 => pen.cord(&coil((-14.0, 0.0), 0.0, 15.0, 2.6), paint.pale(0.6), 1.5),
        3 => {
            let band = pen.lump((0.0, 0.0), (21.0, 15.0), 0.14);
            for (share, light) in [(1.0, 0.6), (0.8, 0.1), (0.6, 0.85), (0.35, 0.0)] {
                pen.part(&(stretch(share, share) * &band), paint.pale(light), FINE);
            }
        }
        _ => {}
    });
}
