//! Country without a sky: a cavern, or a vault.

use kurbo::Point;

use super::Terrain;
use super::land::{REACH, WATER, plain, pool};
use super::scatter::{masonry, specimen};
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;
use crate::art::wares::minerals::rock;
use crate::model::{Form, Trait::*};

pub fn underground(pen: &mut Pen, terrain: &Terrain) {
    let stone = if terrain.is(Cold) { ICE.dark(0.08) } else { STONE };
    plain(pen, stone.pale(0.35));
    if terrain.is(Built) {
        vault(pen)
    } else {
        cavern(pen, stone)
    }
    if terrain.is(Wet) || terrain.is(Fiery) {
        let mere = pen.lump((0.0, 16.0), (46.0, 7.0), 0.15);
        pool(pen, &mere, if terrain.is(Fiery) { tint(0xe8803c) } else { WATER }, 12);
    }
    let finds = match terrain.is(Built) {
        true => [(Form::Bone, "skull", -76.0, 13.0), (Form::Candle, "", 66.0, 22.0), (Form::Rat, "", 108.0, 11.0)],
        false => [(Form::Bonnet, "", -72.0, 24.0), (Form::Crystal, "", 76.0, 28.0), (Form::Cap, "", -104.0, 14.0)],
    };
    for (form, like, x, height) in finds {
        specimen(pen, form, like, (x, 26.0 - x * x / 1800.0), height);
    }
}

fn cavern(pen: &mut Pen, stone: Paint) {
    let arch = |pen: &mut Pen, share: f64| -> Vec<Point> {
        let steps = spread(19, -90.0, 90.0).map(|turn| toward(turn) * share * (1.0 + pen.jitter(0.04)));
        steps.map(|step| Point::new(step.x * (REACH - 4.0), -libm::pow(step.y.abs(), 0.7) * 56.0)).collect()
    };
    for (share, depth) in [(1.0, 0.0), (0.78, 0.18), (0.5, 0.36), (0.22, 0.7)] {
        let edge = arch(pen, share);
        let wall = polygon(edge.iter().copied());
        pen.part(&wall, stone.dark(depth), if depth == 0.0 { BOLD } else { LINE });
        if depth == 0.0 {
            pen.stipple(&wall, 160)
        } else {
            pen.hatch(&wall, 48.0, 3.2 - depth * 2.6)
        }
        for &root in edge[3..16].iter().filter(|_| depth > 0.1 && share > 0.3) {
            let length = pen.range(5.0, 24.0) * share;
            pen.part(&spike(root - (0.0, 2.0), root + (0.0, length), 8.0 * share, 0.0), stone.dark(depth - 0.18), 0.45);
        }
    }
    for (x, y, height) in [
        (-122.0, 8.0, 26.0),
        (-52.0, 5.0, 20.0),
        (-42.0, 6.0, 11.0),
        (48.0, 5.0, 16.0),
        (112.0, 10.0, 34.0),
        (124.0, 9.0, 16.0),
    ] {
        pen.solid(&closed(spike((x, y), (x + 1.0, y - height), 5.0 + height * 0.2, 0.0)), stone);
    }
    rock(pen, (56.0, 20.0), (7.0, 4.0), stone);
}

fn vault(pen: &mut Pen) {
    let wall = "M-144 2V-18L-134-22V-36L-120-40-116-52-60-55 0-57 64-54 114-53 120-42 134-37V-24L144-17V2Z";
    masonry(pen, &path(wall));
    for x in [-84.0, 0.0, 84.0] {
        pen.at(place((x, 2.0), 0.0, 1.0), |pen| {
            pen.part(&turned(&path("M0-55C18-54 34-42 34-24V0H0")), STONE.pale(0.4), LINE);
            let joints = spread(11, -90.0, 90.0)
                .map(|turn| lines([26.0, 32.0].map(|far| Point::new(0.0, -23.0) + toward(turn) * far)));
            pen.line(&join(joints), 0.45);
            let niche = turned(&path("M0-48C14-47 27-38 27-23V0H0"));
            pen.part(&niche, STONE.dark(0.5), 0.8);
            pen.hatch(&niche, 48.0, 1.8);
            if x == 0.0 {
                for (y, wide) in [(-18.0, 15.0), (-12.0, 19.0), (-6.0, 23.0), (0.0, 27.0)] {
                    pen.part(
                        &polygon([(-wide, y), (-wide, y - 6.0), (wide, y - 6.0), (wide, y)]),
                        STONE.dark(-y / 60.0),
                        LINE,
                    );
                }
            } else {
                pen.solid(&path("M-21 4V-12H21V4Z"), STONE.pale(0.3));
                pen.solid(&path("M-24-12-20-17H20L24-12Z"), STONE.pale(0.5));
                pen.line(&path("M-17-9H17V1H-17ZM0-7V-1M-2.5-5H2.5"), FINE);
            }
        });
    }
    for x in [-42.0, 42.0] {
        pen.solid(&(place((x, 5.0), 0.0, 1.0) * turned(&path("M0-36H8L5-30V-4L8 0H0"))), STONE.pale(0.3));
    }
}
