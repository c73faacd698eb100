//! What stands in a landscape. Each thing stands on the origin.

use kurbo::{BezPath, Point, Rect, Shape as _};

use super::Terrain;
use crate::art::curve::*;
use crate::art::flora::leaf::foliage;
use crate::art::flora::trees::{clump, fir};
use crate::art::paint::*;
use crate::art::pen::*;
use crate::art::wares::minerals::rock;
use crate::model::{Form, Look, Trait::*};

/// A tree that suits the country, about 60 high.
pub fn tree(pen: &mut Pen, terrain: &Terrain) {
    let green = foliage(pen);
    if terrain.is(Cold) || terrain.is(High) {
        pen.at(stretch(0.7, 0.75), |pen| fir(pen, green.dark(0.1), 4));
    } else if terrain.is(Haunted) {
        dead_tree(pen);
    } else if terrain.is(Hot) {
        let trunk = Spine::grow((0.0, 0.0), 0.0, 44.0, pen.range(10.0, 40.0));
        pen.part(&trunk.limb(&[2.6, 1.8, 1.4]), TAN, LINE);
        pen.line(&trunk.rings(&[2.6, 1.8, 1.4], spread(12, 0.05, 0.95), 0.2), FINE);
        for degrees in [-12.0, 22.0, -48.0, 56.0, -84.0, 92.0] {
            let rib = Spine::grow(trunk.at(1.0), degrees, pen.range(20.0, 26.0), f64::signum(degrees) * 85.0);
            pen.part(&rib.limb(&[0.4, 3.0, 3.4, 2.4, 0.0]), green, LINE);
            pen.line(&rib.rings(&[0.4, 3.0, 3.4, 2.4, 0.0], spread(7, 0.15, 0.85), -0.3), FINE);
        }
    } else {
        pen.solid(&path("M-7 1Q-3-2-3-12L-9-28-1-20 7-30 3-12Q3-2 8 1Z"), BARK);
        for (x, y, light) in [(0.0, -48.0, 0.2), (13.0, -33.0, 0.0), (-12.0, -34.0, 0.12)] {
            let centre = (x + pen.jitter(2.0), y + pen.jitter(2.0));
            clump(pen, centre, (15.0, 10.5), green.pale(light));
        }
    }
}

fn dead_tree(pen: &mut Pen) {
    let trunk = Spine::new([(0.0, 0.0), (pen.jitter(4.0), -16.0), (pen.jitter(5.0), -32.0), (6.0, -54.0)]);
    let mut twigs = BezPath::new();
    for (t, side) in spread(4, 0.35, 0.75).zip(sides()) {
        let bough = Spine::grow(trunk.at(t), side * pen.range(60.0, 90.0), 32.0 - t * 18.0, side * -60.0);
        pen.part(&bough.limb(&[1.8, 1.0, 0.0]), BARK.dark(0.2), LINE);
        twigs.extend(bow(bough.at(0.55), bough.at(0.55) + (side * 8.0, 1.0), 0.2));
        twigs.extend(join([0.3, 0.38, 0.7].map(|t| bow(bough.at(t), bough.at(t) + (0.0, pen.range(5.0, 11.0)), 0.06))));
    }
    pen.line(&twigs, 0.45);
    pen.solid(&trunk.limb(&[5.0, 3.0, 2.6, 1.8, 0.0]), BARK.dark(0.1));
}

/// A wall, with its courses of stone.
pub fn masonry(pen: &mut Pen, outline: &BezPath) {
    pen.part(outline, STONE, BOLD);
    let blocks = pen.scatter(outline, (outline.area().abs() / 45.0) as usize, 2.6).into_iter();
    pen.line(&join(blocks.map(|at| place(at, 0.0, 1.0) * path("M-2.6 1.2H2.2V-1.2H-1"))), FINE);
}

pub fn ruin(pen: &mut Pen) {
    let arcade =
        "M-22 0V-30L-8-34 6-31 14-33 22-26 30-27 36-16 44-12 46 0H34V-12C34-24 20-24 20-12V0H12V-16C12-30-6-30-6-16V0Z";
    masonry(pen, &path(arcade));
    masonry(pen, &path("M-46 2-44-52-39-52V-47H-34V-53L-29-48-24-49-20-40-19 2Z"));
    pen.wash(&path("M-35-26V-35Q-32.5-40-30-35V-26ZM-37 2V-9Q-32-17-27-9V2Z"), INK);
    for (x, y, wide) in [(54.0, 1.0, 6.0), (-54.0, 3.0, 5.0), (2.0, 4.0, 4.0)] {
        rock(pen, (x, y), (wide, wide * 0.6), STONE);
    }
}

pub fn village(pen: &mut Pen) {
    for (x, y, wide, tall, pitch) in [
        (-6.0, -3.0, 7.0, 32.0, 18.0),
        (-34.0, -1.0, 14.0, 15.0, 11.0),
        (38.0, -2.0, 11.0, 17.0, 10.0),
        (14.0, 2.0, 15.0, 13.0, 11.0),
    ] {
        pen.at(place((x, y), 0.0, 1.0), |pen| {
            pen.solid(&polygon([(-wide, 0.0), (-wide, -tall), (wide, -tall), (wide, 0.0)]), IVORY);
            let ridge = f64::max(wide - 7.0, 0.0);
            pen.solid(
                &polygon([(-wide - 2.0, -tall), (-ridge, -tall - pitch), (ridge, -tall - pitch), (wide + 2.0, -tall)]),
                WAX.pale(0.25),
            );
            let windows = spread((wide / 4.5) as usize, 5.0 - wide, wide - 5.0)
                .map(|x| lines([(x, 4.5 - tall), (x, 7.0 - tall)]));
            pen.line(&join(windows), 2.2);
        });
    }
}

pub fn windmill(pen: &mut Pen) {
    pen.solid(&turned(&path("M0-33Q6-32 6-26L9 0H0")), IVORY);
    pen.wash(&path("M-2 0V-6Q0-9 2-6V0Z"), INK);
    let hub = place((0.0, -27.0), pen.range(20.0, 60.0), 1.0);
    pen.part(&(hub * join(wheel(&path("M0-4V-22H5V-5Z"), 4))), TAN.pale(0.4), LINE);
    pen.line(&(hub * join(wheel(&path("M0 0V-4M0-9H5M0-13H5M0-17H5"), 4))), FINE);
}

/// One of the drawings for cards, at this height.
pub fn specimen(pen: &mut Pen, form: Form, like: &str, foot: (f64, f64), height: f64) {
    let variant = Some(pen.count(0, 999) as u32);
    let look = Look { like: Some(like.to_owned()), variant, ..Look::of(form) };
    pen.inset("", &look, Rect::new(foot.0 - height, foot.1 - height, foot.0 + height, foot.1), 1.0);
}

/// The plants and stones that are nearest.
pub fn foreground(pen: &mut Pen, terrain: &Terrain) {
    // The sea takes the right-hand side.
    let ashore = |x: f64| !terrain.is(Salt) || x < -20.0;
    if terrain.is(Rocky) {
        for (x, y, wide) in [(-62.0, 17.0, 11.0), (-48.0, 21.0, 5.0), (66.0, 18.0, 8.0), (122.0, 12.0, 6.0)] {
            rock(pen, (x, y), (wide, wide * 0.62), if terrain.is(Fiery) { STONE.dark(0.45) } else { STONE });
        }
    }
    if !terrain.is(Dry) {
        let tuft = path("M-1 0Q-2-3-4-4M0 0Q0-4-1-6M1 0Q2-3 4-5");
        let places =
            pen.scatter(&path("M-140 6H140Q120 24 0 26Q-120 24-140 6Z"), if terrain.is(Grassy) { 44 } else { 18 }, 2.5);
        let dry = |at: &Point| ashore(at.x) && (!terrain.is(Wet) || terrain.is(Salt) || at.x.abs() > 56.0);
        pen.line(&join(places.into_iter().filter(dry).map(|at| place(at, 0.0, 0.5 + at.y / 40.0) * &tuft)), 0.45);
    }
    let plants: &[(Form, &str, f64, f64)] = match () {
        () if terrain.is(Fiery) => &[(Form::Crystal, "", -100.0, 22.0)],
        () if terrain.is(Dry) => &[
            (Form::Cactus, "barrel", 46.0, 18.0),
            (Form::Bone, "skull", -14.0, 11.0),
            (Form::Cactus, "pear", -104.0, 34.0),
        ],
        () if terrain.is(Salt) => &[(Form::Shell, "starfish", -28.0, 9.0), (Form::Crab, "", -88.0, 12.0)],
        () if terrain.is(Cold) && !terrain.is(High) => &[(Form::Beast, "deer", -66.0, 34.0)],
        () if terrain.is(Cold) => &[(Form::Beast, "goat", 24.0, 22.0)],
        () if terrain.is(Hot) => &[(Form::Fern, "", -64.0, 26.0), (Form::Flower, "lily", 64.0, 24.0)],
        () if terrain.is(Wet) => &[(Form::Reed, "reed", -62.0, 30.0), (Form::Reed, "rush", 62.0, 24.0)],
        () if terrain.is(Wooded) => {
            &[(Form::Beast, "deer", 6.0, 34.0), (Form::Cap, "", 62.0, 14.0), (Form::Fern, "", -56.0, 19.0)]
        }
        () => &[(Form::Thistle, "", 44.0, 24.0), (Form::Beast, "hare", -20.0, 15.0)],
    };
    for &(form, like, x, height) in plants {
        specimen(pen, form, like, (x, 26.0 - x * x / 2000.0), height);
    }
}
