//! Plants grown for their flowers.

use super::leaf::*;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;
use crate::model::Mark;
use kurbo::{BezPath, Point};

const PETALS: [&str; 4] = [
    "M0 0C-.85-.45-.6-1 0-1C.6-1 .85-.45 0 0Z",
    "M0 0C-.95-.55-.5-1.2 0-.9C.5-1.2 .95-.55 0 0Z",
    "M0 0C-.65-.45-.3-.8 0-1.15C.3-.8 .65-.45 0 0Z",
    "M0 0Q-.55-.45-.48-.85L-.28-.8-.22-1.03 0-.88 .22-1.03 .28-.8 .48-.85Q.55-.45 0 0Z",
];
const HEAD_MARKS: &[Mark] = &[Mark::Spotted, Mark::Horned];

/// A ring of petals, laid so that each overlaps its neighbour.
fn whorl(pen: &mut Pen, petal: &BezPath, count: usize, paint: Paint) {
    let layers = 2 + count % 2;
    for layer in 0..layers {
        let depth = if layer == 0 { paint.dark(0.1) } else { paint };
        pen.part(&join(wheel(petal, count).skip(layer).step_by(layers)), depth, LINE);
    }
}

/// An open flower of radius 1, seen from the front.
pub fn blossom(pen: &mut Pen, style: usize, count: usize, paint: Paint) {
    whorl(pen, &path(PETALS[style % PETALS.len()]), count, paint);
    pen.wash(&circle(Point::ZERO, 0.4), paint.pale(0.55));
    pen.line(&join(wheel(&path("M0-.2V-.68M.05-.2 .17-.55M-.05-.2-.17-.55"), count)), FINE);
    pen.part(&circle(Point::ZERO, 0.2), BRASS, LINE);
}

/// A cupped flower about 1 across, seen from the side.
fn chalice(pen: &mut Pen, flared: bool, paint: Paint) {
    let (wing, front) = if flared {
        ("M0 .3C.5 0 .3-.6 1.15-.55C.8-1.2 0-.8 0 .3Z", "M0 .3C-.55-.3-.35-.7 0-1.05C.35-.7 .55-.3 0 .3Z")
    } else {
        ("M0 .3C1 .3 .75-.6 .8-1.15C.1-.9-.1-.3 0 .3Z", "M0 .3C-.75 .2-.55-.7 0-1.1C.55-.7 .75 .2 0 .3Z")
    };
    pen.part(&mirrored(&path("M0 0Q.7-.7 .38-1.3Q-.1-.9 0 0Z")), paint.dark(0.3), LINE);
    if flared {
        pen.line(&mirrored(&path("M0-.5Q0-1.2 .17-1.5M0-.5Q.3-1.1 .65-1.35")), FINE);
        pen.part(&mirrored(&join([oval((0.17, -1.5), 0.1, 0.06), oval((0.65, -1.35), 0.1, 0.06)])), BRASS, FINE);
    }
    pen.part(&mirrored(&path(wing)), paint.dark(0.1), LINE);
    pen.shade(&path(wing), 0.4);
    pen.part(&path(front), paint, LINE);
    pen.line(&mirrored(&path("M0 .25V-.6M.04 .2Q.25-.05 .2-.4")), FINE);
}

fn bud(pen: &mut Pen, stalk: &Spine, paint: Paint, green: Paint) {
    pen.at(place(stalk.at(1.0), stalk.heading(1.0), 1.0), |pen| {
        pen.part(&path("M0 1C-6-1-4-8 0-11C4-8 6-1 0 1ZM0-11Q2-6-1-1"), paint, LINE);
        pen.part(&mirrored(&path("M0 1.5Q5.5 0 4.5-6.5Q1-4 0 1.5Z")), green, LINE);
    });
}

/// Roots, stalks and leaves, ready for their heads. The last stalk is the tallest.
fn bed(pen: &mut Pen, leaf: Leaf, height: f64) -> Vec<Spine> {
    if pen.odds(0.6) {
        roots(pen, (0.0, -1.0), 12.0)
    } else {
        turf(pen, 32.0)
    }
    let (count, splay) = (pen.pick([3, 3, 3, 2]), pen.range(27.0, 36.0));
    let stalks = if count == 2 { fan(pen, 2, height * 1.1, splay * 0.45) } else { fan(pen, 3, height, splay) };
    for stalk in &stalks {
        stem(pen, stalk, 1.1, leaf.paint);
    }
    if let Some(main) = stalks.last() {
        for (t, side) in [(0.45, 1.0), (0.33, -1.0)] {
            leaf.sprout(pen, main.at(t), main.heading(t) + side * 32.0, 17.0);
        }
    }
    for side in [-1.0, 1.0] {
        let pair = pen.odds(0.5);
        let blades: &[(f64, f64)] = if pair { &[(48.0, 27.0), (76.0, 27.0)] } else { &[(56.0, 34.0)] };
        for &(degrees, length) in blades {
            let petiole =
                Spine::grow((0.0, -1.0), side * (degrees + pen.jitter(7.0) - 8.0), pen.range(5.0, 11.0), side * 10.0);
            pen.cord(&petiole.path, leaf.paint, 0.7);
            let length = length + pen.jitter(4.0);
            leaf.sprout(pen, petiole.at(1.0), petiole.heading(1.0), length);
        }
    }
    stalks
}

/// Draws `head` at radius 1 on each stalk, leaving one in bud now and then.
fn crown(pen: &mut Pen, stalks: &[Spine], paints: (Paint, Paint), mut head: impl FnMut(&mut Pen)) {
    let budding = stalks.len() > 2 && pen.odds(0.45);
    for (i, stalk) in stalks.iter().enumerate() {
        if budding && i == 0 {
            bud(pen, stalk, paints.0, paints.1);
            continue;
        }
        let radius = if i + 1 == stalks.len() { pen.range(15.0, 18.0) } else { pen.range(11.5, 14.5) };
        pen.at(place(stalk.at(1.0), stalk.heading(1.0) * 0.8, radius), |pen| {
            head(pen);
            pen.skin_with(&oval((0.0, -0.3), 0.62, 0.5), paints.0, HEAD_MARKS);
        });
    }
}

pub fn flower(pen: &mut Pen) {
    let (paint, green) = (pen.tint("red rose pink violet blue yellow orange crimson"), foliage(pen));
    let leaf = if pen.called("lily crocus orchid") { Leaf::strap(green, 0.09) } else { Leaf::any(pen, green) };
    let cued = [
        ("poppy", (0, 4)),
        ("mallow", (1, 5)),
        ("orchid", (2, 5)),
        ("campion", (3, 5)),
        ("lily gentian", (4, 6)),
        ("crocus lotus tulip", (5, 6)),
    ];
    let by_chance = (pen.count(0, 5), pen.pick([5, 5, 5, 6, 4]));
    let (style, count) = pen.variety(&cued, [by_chance]);
    let stalks = bed(pen, leaf, 50.0);
    crown(pen, &stalks, (paint, green), |pen| {
        if style >= PETALS.len() {
            return chalice(pen, style == PETALS.len(), paint);
        }
        let tilt = stretch(1.0, pen.range(0.75, 1.0)) * place(Point::ZERO, pen.jitter(36.0), 1.0);
        pen.at(tilt, |pen| {
            pen.part(
                &join(wheel(&lens(Point::ZERO, toward(180.0 / count as f64).to_point(), 0.3), count)),
                green,
                LINE,
            );
            blossom(pen, style, count, paint);
        });
    });
}

pub fn daisy(pen: &mut Pen) {
    let (paint, green) = (pen.tint("white white yellow pink violet sky orange"), foliage(pen));
    let leaf = Leaf { profile: SPOON, breadth: 0.17, edge: pen.pick([Edge::Lobed, Edge::Toothed]), paint: green };
    let (rays, coned, eye) =
        (pen.count(6, 9) * 2, pen.odds(0.3) && !pen.called("daisy marigold"), pen.pick([BRASS, BRASS, BARK]));
    let ray = path(pen.pick(["M0 0C-.42-1.33 .42-1.33 0 0Z", "M0 0Q-.3-.65 0-1.08Q.3-.65 0 0Z"]));
    let stalks = bed(pen, leaf, 50.0);
    crown(pen, &stalks, (paint, green), |pen| {
        let disc = if coned {
            for turn in [92.0, -92.0, 120.0, -120.0, 146.0, -146.0, 170.0, -168.0] {
                pen.part(&(place((0.0, -0.25), turn, 1.1) * &ray), paint, LINE);
            }
            path("M-.42-.15C-.45-.95 .45-.95 .42-.15Q0 .1-.42-.15Z")
        } else {
            let tilt = stretch(1.05, pen.range(0.65, 1.0));
            pen.at(tilt, |pen| {
                whorl(pen, &ray, rays, paint);
                pen.line(&join(wheel(&path("M0-.3V-.58"), rays)), FINE);
            });
            tilt * circle((0.0, -0.04), 0.33)
        };
        pen.part(&disc, eye, LINE);
        pen.stipple(&disc, 12);
    });
}

pub fn bell(pen: &mut Pen) {
    let (paint, green) = (pen.tint("blue violet purple pink white indigo"), foliage(pen));
    let (side, hem) = pen.pick([
        ("M0 0C5 0 5 5 5 8Q5 12 8.5 14", 8.5),
        ("M0 0C8 0 8.5 8 5 11.5Q5.5 13 7 14", 7.0),
        ("M0 0C3 0 3 4 3.5 7Q4.5 11 7 14", 7.0),
    ]);
    let lip = scallops(spread(4, hem, -hem).map(|x| (x, 15.5 - x.abs() * 1.5 / hem)), pen.pick([-0.3, 0.3]));
    let cup = chain([path(side), lip, (stretch(-1.0, 1.0) * path(side)).reverse_subpaths()]);
    turf(pen, 34.0);
    let (strap, lead) = (Leaf::strap(green, pen.range(0.06, 0.13)), pen.pick([-1.0, 1.0]));
    for (degrees, length) in [(-14.0, 58.0), (-62.0, 30.0), (52.0, 38.0)] {
        strap.sprout(pen, (0.0, 0.0), degrees * lead, length);
    }
    for (way, length, count) in [(-lead, pen.range(52.0, 64.0), pen.count(1, 2)), (lead, pen.range(84.0, 94.0), 3)] {
        let stalk = Spine::grow((0.0, 0.0), way * -4.0, length, way * pen.range(100.0, 125.0));
        stem(pen, &stalk, 1.2, green);
        for t in spread(count, 1.0 - (count - 1) as f64 * 17.0 / length, 1.0) {
            let hook = stalk.at(t) + (way * 3.0, 5.0);
            pen.line(&bow(stalk.at(t), hook, way * 0.2), LINE);
            let frame = place(hook, -way * pen.range(0.0, 22.0), pen.range(1.05, 1.25));
            pen.at(frame, |pen| {
                pen.cord(&path("M0 12V18"), BRASS, 0.7);
                pen.part(&cup, paint, LINE);
                pen.shade(&cup, 0.3);
                pen.line(&mirrored(&path("M.5 1Q2.5 6 2.4 14")), FINE);
                pen.part(&path("M0-1Q4-1 4.5 3L1.5 1.5 0 4-1.5 1.5-4.5 3Q-4-1 0-1Z"), green, 0.45);
                pen.skin_with(&cup, paint, HEAD_MARKS);
            });
        }
    }
}

pub fn thistle(pen: &mut Pen) {
    let (paint, green) = (pen.tint("purple violet rose blue gold"), foliage(pen));
    let leaf = Leaf { profile: LANCE, breadth: pen.range(0.17, 0.22), edge: Edge::Spiny, paint: green };
    let (splay, globe) = (pen.range(32.0, 58.0), pen.called("burdock teasel burr"));
    let stalks = bed(pen, leaf, 48.0);
    crown(pen, &stalks, (paint, green), |pen| {
        let ruff = spread(6, 70.0, 290.0).map(|turn| spike(Point::ZERO, (toward(turn) * 0.95).to_point(), 0.3, 0.05));
        pen.part(&join(ruff), green, 0.45);
        let ball = if globe { oval((0.0, -0.4), 0.55, 0.68) } else { oval((0.0, -0.1), 0.52, 0.5) };
        if globe {
            pen.line(&(place((0.0, -0.4), 0.0, 1.0) * join(wheel(&path("M0-.5V-.9"), 26))), 0.45);
        } else {
            let tips = || spread(13, -splay, splay).map(|turn| Point::new(0.0, -0.3) + toward(turn));
            let jagged = tips().zip(sides()).map(|(tip, side)| tip.lerp(Point::ZERO, 0.08 + side * 0.08));
            pen.part(&polygon(jagged.chain([(0.25, -0.4).into(), (-0.25, -0.4).into()])), paint, LINE);
            pen.line(
                &join(tips().skip(1).step_by(2).map(|tip| lines([(0.0, -0.2).into(), tip.lerp(Point::ZERO, 0.16)]))),
                FINE,
            );
        }
        pen.part(&ball, if globe { paint } else { green }, LINE);
        pen.hatch(&ball, 40.0, 2.4);
        pen.hatch(&ball, -40.0, 2.4);
    });
}
