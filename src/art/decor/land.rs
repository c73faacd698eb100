//! A landscape, laid from the sky forward. The horizon is at y = 0, and each layer thins out toward the sides.

use kurbo::{BezPath, Point};

use super::scatter::*;
use super::{Terrain, interior};
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;
use crate::model::Trait::*;

/// Half the width of a landscape.
pub const REACH: f64 = 150.0;
pub const WATER: Paint = tint(0xbfdbe4);
const SNOW: Paint = tint(0xf1f5f7);
const SAND: Paint = tint(0xead7a4);
const LAVA: Paint = tint(0xe8803c);

pub fn landscape(pen: &mut Pen, terrain: &Terrain) {
    if terrain.is(Dark) && !terrain.is(Wooded) {
        return interior::underground(pen, terrain);
    }
    let soil = match () {
        () if terrain.is(Fiery) => tint(0xb5a59c),
        () if terrain.is(Cold) => SNOW,
        () if terrain.is(Dry) || terrain.is(Salt) => SAND,
        () if terrain.is(Haunted) => tint(0xbcc0a0),
        () => tint(0xc3d098),
    };
    let facing = pen.pick([1.0, -1.0]);
    pen.at(stretch(facing, 1.0), |pen| {
        heavens(pen, terrain);
        distance(pen, terrain, soil);
        plain(pen, soil);
        if terrain.is(Salt) {
            sea(pen, terrain);
        } else if terrain.is(Wet) {
            fresh_water(pen, terrain);
        }
        if terrain.is(Fiery) {
            stream(pen, LAVA);
        }
        middle_ground(pen, terrain);
        foreground(pen, terrain);
    });
}

fn heavens(pen: &mut Pen, terrain: &Terrain) {
    let gloomy = terrain.is(Haunted) || terrain.is(Dark);
    let air = if terrain.is(Hot) {
        tint(0xf8e8c8)
    } else if gloomy {
        tint(0xe0dee8)
    } else {
        tint(0xe2eef2)
    };
    pen.wash(&path("M-146 0C-140-50-70-56 0-56S140-50 146 0Z"), air);
    let rules = spread(9, -4.0, -30.0).flat_map(|y| [-1.0, 1.0].map(|side| (y, side))).map(|(y, side)| {
        let end = 144.0 + y * 0.7 - pen.range(0.0, 8.0);
        lines([(side * end, y), (side * (end - pen.range(30.0, 70.0) - y), y)])
    });
    let rules = join(rules);
    pen.line(&rules, FINE);
    let light = Point::new(if terrain.is(High) { 84.0 } else { pen.range(20.0, 50.0) }, -37.0);
    if gloomy {
        pen.part(&(place(light, 20.0, 10.0) * path("M.2-1C-1.3-.9-1.3 .9 .2 1C-.6 .5-.6-.5 .2-1Z")), IVORY, LINE);
    } else if !terrain.is(Fiery) && (terrain.is(Sunny) || terrain.is(Hot)) {
        pen.line(&(place(light, 0.0, 1.0) * join(wheel(&path("M0-11V-17M2.1-11 2.7-14"), 16))), FINE);
        pen.part(&circle(light, 8.5), BRASS.pale(0.35), LINE);
    }
    for (x, y) in [(-66.0, -42.0), (100.0, -24.0)].into_iter().filter(|_| !terrain.is(Dry)) {
        let (x, reach) = (x + pen.jitter(12.0), pen.range(15.0, 22.0));
        let top = spread(6, -reach, reach).map(|along| (x + along, y - (1.0 - libm::pow(along / reach, 2.0)) * 6.0));
        pen.part(&closed(scallops(top, 0.32)), PAPER, 0.45);
    }
    let flier =
        path(if gloomy { "M-4 0Q-2-3 0-.5Q2-3 4 0Q2-1 0 1Q-2-1-4 0Z" } else { "M-3.5-1Q-1.5-2 0 .5Q1.5-2 3.5-1" });
    let fliers = [(-18.0, -44.0), (-8.0, -38.0), (0.0, -47.0)]
        .map(|at| place(at, pen.jitter(20.0), pen.range(0.7, 1.0)) * &flier);
    pen.line(&join(fliers), LINE);
}

/// A low hill that stands on the horizon.
fn hill(pen: &mut Pen, x: f64, reach: f64, height: f64, paint: Paint) {
    let crest = pen.jitter(0.25);
    let through = [(-1.0, 0.0), (-0.55 + crest, -0.55), (crest, -1.0), (0.55 + crest, -0.5), (1.0, 0.0)];
    let outline = closed(curve(through.map(|(along, up)| (x + along * reach, up * height))));
    pen.part(&outline, paint, LINE);
    pen.shade(&outline, 0.35);
}

fn peak(pen: &mut Pen, x: f64, height: f64, terrain: &Terrain) {
    let crater = terrain.is(Fiery) && height > 40.0;
    let mut rough = |along: f64, up: f64| {
        Point::new(x + (along + pen.jitter(0.05)) * height, -(up + pen.jitter(0.03)).max(0.0) * height)
    };
    let left = [
        rough(-1.25, -0.1),
        rough(-0.8, 0.3),
        rough(-0.55, 0.42),
        rough(-0.3, 0.72),
        rough(if crater { -0.16 } else { 0.0 }, 0.95),
    ];
    let right = [
        rough(if crater { 0.16 } else { 0.1 }, 0.92),
        rough(0.32, 0.66),
        rough(0.55, 0.52),
        rough(0.8, 0.24),
        rough(1.25, -0.1),
    ];
    let ridge = [rough(0.25, -0.1), rough(-0.05, 0.25), rough(0.14, 0.48), rough(-0.02, 0.7), left[4]];
    let snowline = [right[1], rough(0.16, 0.56), rough(0.06, 0.68), rough(-0.08, 0.55), rough(-0.16, 0.7), left[3]];
    let paint = if terrain.is(Fiery) { tint(0x9c8c88) } else { tint(0xbcc0c8) };
    let (outline, shadow) = (polygon(left.into_iter().chain(right)), polygon(right.into_iter().chain(ridge)));
    if crater {
        for t in spread(6, 1.0, 0.0) {
            let puff =
                puffy(&pen.ring((x + t * 62.0, -height - t.sqrt() * 10.0), (7.0 + t * 9.0, 4.0 + t * 4.0), 8, 0.12));
            pen.part(&puff, STONE.pale(t * 0.5), 0.45);
        }
    }
    pen.wash(&outline, paint);
    pen.wash(&shadow, paint.dark(0.15));
    if terrain.is(Cold) {
        pen.part(&polygon([left[4], right[0]].into_iter().chain(snowline)), PAPER, 0.45);
    }
    pen.hatch(&shadow, 140.0, 1.7);
    pen.line(&lines(ridge), 0.45);
    pen.line(&lines(left.into_iter().chain(right)), BOLD);
    if crater {
        let flow = Spine::new([(x, -height * 0.93), (x - 6.0, -height * 0.6), (x + 2.0, -height * 0.3), (0.0, 0.0)]);
        pen.part(&flow.limb(&[5.0, 1.5, 2.2, 1.6, 2.0]), LAVA, 0.45);
    }
}

fn distance(pen: &mut Pen, terrain: &Terrain, soil: Paint) {
    if terrain.is(High) {
        for (x, height) in [
            (-106.0, 26.0),
            (110.0, 22.0),
            (48.0, 34.0),
            (-66.0, 38.0),
            (-8.0, if terrain.is(Fiery) { 42.0 } else { 52.0 }),
        ] {
            let x = x + pen.jitter(5.0);
            peak(pen, x, height, terrain);
        }
    } else if terrain.is(Dry) && terrain.is(Rocky) {
        for (x, wide, tall) in [(-70.0, 30.0, 28.0), (-22.0, 9.0, 22.0), (92.0, 22.0, 16.0)] {
            let mesa = place((x, 0.0), 0.0, 1.0)
                * stretch(wide, tall)
                * path("M-1.7 0-1-.45-.95-.95-.6-1 .8-1 .9-.9 1-.42 1.8 0Z");
            pen.solid(&mesa, tint(0xd9a47c));
            pen.line(
                &(place((x, 0.0), 0.0, 1.0)
                    * stretch(wide, tall)
                    * path("M-1-.45H1M-.6-.95V-.5M-.1-.9V-.55M.4-.95V-.5")),
                FINE,
            );
        }
    } else if !terrain.is(Salt) {
        for (x, reach, height) in [(-20.0, 70.0, 15.0), (84.0, 62.0, 19.0), (-92.0, 56.0, 13.0)] {
            let height = height * pen.range(0.7, 1.2);
            hill(pen, x, reach, height, soil.dark(0.06).pale(0.25));
        }
    }
    if terrain.is(Wooded) {
        let tops: Vec<Point> = spread(34, -136.0, 136.0)
            .map(|x| Point::new(x, (x * x / 1500.0 - 13.0 + pen.jitter(3.0)).min(0.0)))
            .collect();
        let wood = chain([scallops(tops, 0.4), lines([(136.0, 0.0), (-136.0, 0.0)])]);
        pen.part(&wood, LEAF.pale(0.2), 0.45);
        pen.hatch(&wood, 20.0, 2.2);
    }
}

/// The near ground, ruled like an engraving's.
pub fn plain(pen: &mut Pen, soil: Paint) {
    let ground = path("M-150 0H150C146 22 80 28 0 28S-146 22-150 0Z");
    pen.wash(&ground, soil);
    pen.line(&path("M-150 0H150"), LINE);
    let dashes = pen.scatter(&ground, 70, 1.6).into_iter().map(|at| {
        let reach = pen.range(2.0, 6.0);
        lines([at - (reach, 0.0), at + (reach, 0.0)])
    });
    let dashes = join(dashes);
    pen.line(&dashes, FINE);
}

/// A sheet of water with ripples on it.
pub fn pool(pen: &mut Pen, outline: &BezPath, paint: Paint, ripples: usize) {
    pen.part(outline, paint, 0.45);
    let ripples =
        pen.scatter(outline, ripples, 2.0).into_iter().map(|at| scallops([at + (3.0, 0.0), at, at - (3.0, 0.0)], 0.2));
    pen.line(&join(ripples), FINE);
}

fn stream(pen: &mut Pen, paint: Paint) {
    pool(pen, &path("M-2 0C24 4-34 7-22 14S-10 22-34 27Q4 30 40 26C48 16 4 15 6 10S30 4 4 0Z"), paint, 14);
}

fn fresh_water(pen: &mut Pen, terrain: &Terrain) {
    if !terrain.is(Haunted) && !terrain.is(Cold) {
        return stream(pen, WATER);
    }
    for (centre, radii) in [((4.0, 15.0), (52.0, 8.5)), ((-58.0, 6.0), (26.0, 3.2)), ((70.0, 6.0), (22.0, 3.0))] {
        let mere = pen.lump(centre, radii, 0.16);
        pool(pen, &mere, if terrain.is(Cold) { WATER } else { tint(0xa9c2b8) }, radii.0 as usize / 4);
    }
}

fn sea(pen: &mut Pen, terrain: &Terrain) {
    let shore = [(-78.0, 0.0), (-52.0, 7.0), (-30.0, 10.0), (-8.0, 18.0), (24.0, 21.0), (50.0, 26.5)];
    let water = chain([path("M50 26.5C110 24 146 18 150 0H-78"), scallops(shore, -0.1)]);
    pool(pen, &water, WATER.dark(0.06), 46);
    pen.cord(&scallops(shore, -0.1), PAPER, 1.6);
    pen.at(place((72.0, 3.0), 0.0, 1.0), |pen| {
        pen.part(&path("M-1-4V-22Q9-14 10-5ZM-3-5V-19Q-6-10-11-5Z"), IVORY, 0.45);
        pen.part(&path("M-11-4H12L8 0H-8Z"), BARK, LINE);
    });
    if terrain.is(Rocky) || terrain.is(High) {
        pen.solid(&path("M-148 4-138-14-130-30-86-34-72-31-70-18-62-10-56 5Q-100 12-148 4Z"), STONE);
        pen.line(&path("M-120-28-123-10M-104-30-102-14-106 2M-88-30-86-12M-76-16-74 2"), 0.45);
        pen.part(&path("M-131-29Q-104-41-71-32L-84-28-98-30-112-27Z"), LEAF, LINE);
        pen.solid(&path("M-50 4-47-10-43-19-38-17-36-6-31 4Q-40 6-50 4Z"), STONE);
    }
}

fn middle_ground(pen: &mut Pen, terrain: &Terrain) {
    if terrain.is(Built) {
        pen.at(place((-34.0, 9.0), 0.0, 1.0), |pen| if terrain.is(Haunted) { ruin(pen) } else { village(pen) });
    }
    let trees: &[(f64, f64, f64)] = match () {
        () if terrain.is(Salt) && !terrain.is(Wooded) || terrain.is(Fiery) => &[],
        () if terrain.is(Wooded) && !terrain.is(Built) => &[
            (-46.0, 4.0, 0.55),
            (64.0, 4.0, 0.6),
            (-126.0, 7.0, 0.62),
            (126.0, 8.0, 0.66),
            (-72.0, 9.0, 0.8),
            (96.0, 15.0, 1.05),
            (-102.0, 16.0, 1.1),
        ],
        () if terrain.is(Cold) => &[(-118.0, 8.0, 0.42), (112.0, 8.0, 0.5), (-100.0, 12.0, 0.62), (96.0, 13.0, 0.4)],
        () if terrain.is(Dry) && !terrain.is(Wet) => &[],
        () => &[(118.0, 5.0, 0.45), (92.0, 11.0, 0.85)],
    };
    for &(x, y, size) in trees {
        let frame = place((x + pen.jitter(4.0), y), 0.0, size) * stretch(-x.signum(), 1.0);
        pen.at(frame, |pen| tree(pen, terrain));
    }
    if terrain.is(Grassy) && terrain.0.len() <= 2 && !terrain.is(Wet) {
        pen.at(place((-76.0, 7.0), 0.0, 1.0), windmill);
    }
}
