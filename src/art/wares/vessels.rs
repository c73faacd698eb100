//! What potions come in.

use super::glass::*;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::flora::leaf::{Leaf, foliage, fruit};
use crate::art::paint::*;
use crate::art::pen::*;
use crate::art::region::Region;
use crate::model::{Colour, Liquid};
use kurbo::{BezPath, Point, Shape as _};

// Each silhouette is its right half, from the top of the neck down to the origin.
const FLASKS: [&str; 10] = [
    "M6-68V-52C20-48 27-38 27-26C27-13 19-3 11 0H0",
    "M6-66V-48L29-7Q32 0 24 0H0",
    "M5-64C5-52 6-44 18-39C38-31 34-4 20 0H0",
    "M5-72V-65C17-62 18-48 9-43C33-37 31-4 14 0H0",
    "M5-68C5-45 27-38 27-18C27-6 18 0 12 0H0",
    "M5.5-64V-51C20-60 34-48 31-35C28-20 12-12 6-6Q6-3 15-2V0H0",
    "M6-66V-53L27-41V-14L12 0H0",
    "M5-72V-58C32-54 32-16 6-9V-6Q15-5 16 0H0",
    "M6-62Q4-50 7-40C11-29 35-26 35-9Q35 0 24 0H0",
    "M6-64V-52L31-30L13 0H0",
];
const BOTTLES: [&str; 9] = [
    "M5-74V-59C5-51 18-51 18-40V-3Q18 0 15 0H0",
    "M8-62V-55Q23-54 23-43V-4Q23 0 19 0H0",
    "M6-68V-60Q21-60 22-54L17-2Q17 0 15 0H0",
    "M5-70L7-46Q22-44 23-36L25-4Q25 0 20 0H0",
    "M6-63V-55C20-53 27-48 27-38C27-24 23-8 19 0H0",
    "M6-70V-59C27-55 21-42 17-32C15-22 29-8 20 0H0",
    "M6-68V-58L23-45L14 0H0",
    "M6-56V-46H19L26-39V-6L21 0H0",
    "M5.5-70V-60C16-57 14-30 26-6Q28 0 22 0H0",
];
const VIALS: [&str; 6] = [
    "M8-66V-9C8-3 4 0 0 0",
    "M5.5-66V-56C19-52 15-22 0 0",
    "M5-64C5-40 15-30 15-15C15-5 8 0 0 0",
    "M5.5-66V-57L13-48 9-12 0 0",
    "M6.5-62V-55Q12-54 12-48V-4Q12 0 8 0H0",
    "M6-66V-30C19-24 16 0 0 0",
];

/// A silhouette drawn a little wider or taller than its pattern.
struct Vessel {
    outline: BezPath,
    /// The right-hand end of the mouth.
    mouth: Point,
}

impl Vessel {
    fn new(pen: &mut Pen, half: &str) -> Self {
        let half = stretch(pen.range(0.92, 1.14), pen.range(0.9, 1.04)) * path(half);
        Self { mouth: Spine::along(half.clone()).at(0.0), outline: turned(&half) }
    }

    /// The half-width at a share of the height.
    fn girth(&self, share: f64) -> f64 {
        let across = Region::new(&self.outline).chords((0.0, self.mouth.y * share).into(), toward(90.0));
        across.last().map_or(0.0, |chord| chord.p1.x)
    }

    fn draw(&self, pen: &mut Pen, paint: Paint) {
        let full = if pen.liquid.is_empty() { pen.range(0.45, 0.72) } else { pen.range(0.6, 0.7) };
        filled(pen, &self.outline, full, paint);
        pen.at(place((0.0, self.mouth.y), 0.0, 1.0), |pen| stopper(pen, self.mouth.x, paint));
    }

    fn tie(&self, pen: &mut Pen, reach: f64) {
        pen.at(place((0.0, self.mouth.y + 6.0), 0.0, 1.0), |pen| tag(pen, self.mouth.x, reach));
    }

    /// A metal hoop at a share of the height.
    fn hoop(&self, pen: &mut Pen, share: f64) {
        let (x, y) = (self.girth(share), self.mouth.y * share);
        pen.cord(&bow((x - 0.6, y), (0.6 - x, y), 0.06), BRASS, 2.2);
    }

    /// Basketwork over the lower part.
    fn wicker(&self, pen: &mut Pen) {
        let basket = Region::new(&self.outline).below(self.mouth.y * 0.3);
        pen.part(&basket, tint(0xdcc48c), BOLD);
        pen.hatch(&basket, 55.0, 3.0);
        pen.hatch(&basket, -55.0, 3.0);
        pen.shade(&basket, 0.2);
        let (x, y) = (self.girth(0.3), self.mouth.y * 0.3);
        pen.cord(&lines([(x, y), (-x, y)]), TAN, 2.4);
        pen.line(&join(spread(14, 1.0 - x, x - 1.0).map(|x| lines([(x - 0.7, y + 1.2), (x + 0.7, y - 1.2)]))), FINE);
    }
}

/// Something laid beside a vessel, at the origin and reaching to the right.
fn still_life(pen: &mut Pen, paint: Paint) {
    match pen.count(0, 4) {
        _ if pen.liquid.iter().any(|liquid| matches!(liquid, Liquid::Empty | Liquid::Fog)) => {}
        0 | 1 => {
            let green = foliage(pen);
            let (leaf, sprig) = (Leaf::any(pen, green), Spine::grow((-8.0, 3.0), 80.0, 22.0, -45.0));
            pen.cord(&sprig.path, green, 0.6);
            for (t, turn) in [(0.4, -55.0), (0.55, 35.0), (0.8, -55.0), (1.0, 0.0)] {
                leaf.sprout(pen, sprig.at(t), sprig.heading(t) + turn, 14.0);
            }
            for at in [(0.0, 3.5), (5.0, 5.0)].into_iter().take(pen.count(0, 2)) {
                fruit(pen, at.into(), 2.6, paint);
            }
        }
        2 => {
            let glass = pen.pick(["M9-20L6.5 0H0", "M9-26C10-14 4-12 1.5-10V-3L7 0H0"]);
            pen.at(place((10.0, 2.0), 0.0, 1.0), |pen| {
                let outline = turned(&path(glass));
                let top = outline.bounding_box().y0;
                pen.part(&outline, GLASS, 0.8);
                pen.part(&(place((0.0, top), 0.0, 1.0) * turned(&path("M7 5Q7 11 3 13H0"))), paint, FINE);
                pen.shade(&outline, 0.2);
                pen.part(&oval((0.0, top), 9.0, 1.8), GLASS, LINE);
            });
        }
        3 => {
            let spill = pen.lump((9.0, 3.0), (11.0, 2.8), 0.2);
            pen.part(&join([spill, oval((24.0, 4.5), 2.2, 1.0)]), paint, LINE);
            pen.stroke(&path("M4 2.5H9"), PAPER, LINE);
        }
        _ => {}
    }
}

fn standing(pen: &mut Pen, half: &str) {
    let (paint, way, vessel) = (pen.tint(LIQUORS), pen.pick([-1.0, 1.0]), Vessel::new(pen, half));
    let (reach, dress) = (vessel.outline.bounding_box().x1, pen.count(0, 6));
    pen.ground((3.0, 0.0), reach + 14.0);
    if pen.odds(0.35) && vessel.girth(0.76) < 15.0 {
        let (top, foot) = (vessel.mouth + (-1.0, 8.0), Point::new(vessel.girth(0.5) - 2.0, vessel.mouth.y * 0.5));
        let handle = curve([top, Point::new(foot.x.max(16.0) + 6.0, top.y + 2.0), foot]);
        pen.cord(&if dress == 0 { mirrored(&handle) } else { stretch(-way, 1.0) * handle }, GLASS, 2.6);
    }
    vessel.draw(pen, paint);
    // Nothing may hide a liquid that has something to show.
    let bare = !pen.liquid.is_empty();
    match dress {
        _ if bare => {}
        0 => vessel.wicker(pen),
        1 => [0.2, 0.42].into_iter().for_each(|share| vessel.hoop(pen, share)),
        2 => pen.at(place((0.0, vessel.mouth.y * 0.35), 0.0, 8.0), |pen| seal(pen, BRASS)),
        3 => {
            let flutes = [0.3, 0.68]
                .map(|share| curve(spread(6, 0.04, 0.72).map(|t| (vessel.girth(t) * share, vessel.mouth.y * t))));
            pen.line(&mirrored(&join(flutes)), FINE);
        }
        _ => label(pen, (0.0, vessel.mouth.y * 0.32), (vessel.girth(0.32) * 0.68).clamp(10.0, 14.0)),
    }
    if bare || dress < 4 || pen.odds(0.2) {
        vessel.tie(pen, way * (vessel.girth(0.7) + 9.0).max(20.0));
    }
    pen.at(place((-way * (vessel.girth(0.15) + 3.0), 0.0), 0.0, 1.0) * stretch(-way, 1.0), |pen| {
        still_life(pen, paint)
    });
}

pub fn flask(pen: &mut Pen) {
    let half = pen.pick(FLASKS);
    standing(pen, half);
}

pub fn bottle(pen: &mut Pen) {
    let half = pen.pick(BOTTLES);
    standing(pen, half);
}

pub fn vial(pen: &mut Pen) {
    let (paint, way, half) = (pen.tint(LIQUORS), pen.pick([-1.0, 1.0]), pen.pick(VIALS));
    let vessel = Vessel::new(pen, half);
    if pen.called("vials rack") {
        return rack(pen, &vessel, paint);
    }
    let lean = place(Point::ZERO, way * pen.range(38.0, 58.0), 1.0);
    let neck = lean * Point::new(0.0, vessel.mouth.y + 6.0);
    let worn = pen.odds(0.45);
    if worn {
        let thong = path("M0 0C-10-22-34-20-46-8S-70 4-62-10S-22-4 0 0");
        pen.cord(&(place(neck, 0.0, 1.0) * stretch(way, 1.0) * thong), BARK, 0.9);
    }
    pen.at(lean, |pen| {
        vessel.draw(pen, paint);
        match pen.count(0, 2) {
            _ if !pen.liquid.is_empty() => {}
            0 => [0.25, 0.68].into_iter().for_each(|share| vessel.hoop(pen, share)),
            1 => pen.line(
                &join(
                    spread(8, 0.2, 0.7)
                        .zip(sides())
                        .map(|(t, side)| lines([-1.5, 2.0 + side].map(|x| (x, vessel.mouth.y * t)))),
                ),
                0.45,
            ),
            _ => label(pen, (0.0, vessel.mouth.y * 0.45), vessel.girth(0.45).clamp(8.0, 10.0)),
        }
        vessel.hoop(pen, 0.9);
    });
    if !worn {
        pen.at(place(neck + (way * 4.0, 4.0), way * 30.0, 1.0), |pen| tag(pen, 0.5, way * 12.0));
    }
}

/// Two or three of a vial in a wooden stand.
fn rack(pen: &mut Pen, vessel: &Vessel, paint: Paint) {
    let gap = vessel.outline.bounding_box().width() + 7.0;
    let count = if gap < 33.0 { 3 } else { 2 };
    let reach = gap * count as f64 / 2.0 + 3.0;
    let plank = |x: f64, y: f64, wide: f64, tall: f64| {
        polygon([(x - wide, y), (x + wide, y), (x + wide, y + tall), (x - wide, y + tall)])
    };
    pen.ground((2.0, 5.0), reach + 12.0);
    for x in spread(count, -1.0, 1.0) {
        pen.at(place((x * gap * (count - 1) as f64 / 2.0, 0.0), 0.0, 1.0), |pen| vessel.draw(pen, paint));
    }
    for board in [
        plank(-reach, -38.0, 2.0, 38.0),
        plank(reach, -38.0, 2.0, 38.0),
        plank(0.0, -1.0, reach + 5.0, 5.5),
        plank(0.0, -41.0, reach + 4.0, 4.0),
    ] {
        pen.part(&board, BARK.pale(0.2), 0.8);
        pen.hatch(&board, 88.0, 2.2);
    }
}

pub fn jar(pen: &mut Pen) {
    let half = pen.pick([
        "M19-48V-43Q27-41 27-33V-6Q27 0 21 0H0",
        "M17-48V-43C36-36 33-8 18 0H0",
        "M18-54V-49Q26-47 24-40Q19-26 24-11Q26-4 18-2V0H0",
        "M25-34V-30Q32-28 32-18Q32-3 24 0H0",
        "M15-54V-48C38-44 24-14 15-5L18 0H0",
    ]);
    let (paint, way, vessel) = (pen.tint(LIQUORS), pen.pick([-1.0, 1.0]), Vessel::new(pen, half));
    pen.ground((3.0, 0.0), 42.0);
    let bare = !pen.liquid.is_empty() || paint == Paint::Tint(Colour::CLEAR);
    if pen.odds(0.5) || bare || pen.called("glass") {
        filled(pen, &vessel.outline, 0.76, paint);
    } else {
        pen.body(&vessel.outline, paint);
        for share in [0.12, 0.74] {
            let (x, y) = (vessel.girth(share) - 1.2, vessel.mouth.y * share);
            pen.cord(&bow((x, y), (-x, y), 0.04), IVORY, 2.0);
        }
    }
    if !bare {
        label(pen, (0.0, vessel.mouth.y * 0.38), (-vessel.mouth.y * 0.29).min(14.0));
    }
    pen.at(place((0.0, vessel.mouth.y), 0.0, 1.0) * stretch(vessel.mouth.x / 20.0, 1.0), |pen| match pen.count(0, 2) {
        0 => {
            pen.solid(&turned(&path("M0-6Q20-6 22-2L21 3 27 11Q22 14 18 10Q14 15 9 11Q4 15 0 12")), IVORY);
            pen.line(&mirrored(&path("M16 5 18 10M8 5 9 11M2 6V9")), FINE);
            pen.cord(&path("M-21 2.5Q0 6 21 2.5M8 4C20-4 22 8 8 4C2-4-4 6 8 4L11 15M8 4 4 14"), WAX, 0.7);
        }
        1 => {
            pen.solid(&turned(&path("M0-19C6-19 5-13 2-11Q18-10 21-2H23V2H0")), paint.pale(0.45));
            pen.line(&path("M-21-2H21"), FINE);
        }
        _ => {
            let cork = turned(&path("M0-10Q14-10 20-8.5L18 0"));
            pen.solid(&cork, CORK);
            pen.stipple(&cork, 16);
            pen.part(&turned(&path("M0-1.5H21C23.5-1.5 23.5 2.5 21 2.5H0")), GLASS, 0.8);
        }
    });
    pen.at(place((way * (vessel.girth(0.2) + 2.0), 0.0), 0.0, 1.0) * stretch(way, 1.0), |pen| still_life(pen, paint));
}
