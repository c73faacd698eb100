//! Plants known by their habit: ferns, reeds, vines, cacti and weed from the sea.

use super::flowers::blossom;
use super::leaf::*;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;
use crate::model::Mark;
use kurbo::{BezPath, Point};

pub fn fern(pen: &mut Pen) {
    let paint = pen.tint(GREENS);
    // Each is a leaflet of length 1, with how many pairs a frond has.
    let (leaflet, pairs) = pen.pick([
        ("M0 0Q-.3-.15-.12-.3Q-.26-.5-.08-.58Q-.14-.8 0-1Q.14-.8 .08-.58Q.26-.5 .12-.3Q.3-.15 0 0V-.7", 9),
        ("M0 0L-.2-.3-.12-.33-.17-.64-.08-.63 0-1 .08-.63 .17-.64 .12-.33 .2-.3Z", 9),
        ("M0 0C-.3-.1-.15-.8 .08-1C.1-.6 .25-.1 0 0L.02-.7", 12),
        ("M0 0V-.15L-.3-.62Q-.25-.85-.08-.75Q0-.92 .1-.75Q.28-.82 .3-.6L0-.15V-.6", 8),
    ]);
    pen.ground((0.0, 0.0), 24.0);
    let (splay, sweep) = (pen.range(36.0, 46.0), pen.range(62.0, 78.0));
    let way = pen.pick([-1.0, 1.0]);
    let fronds = pen.pick([[(-1.0, 60.0), (1.0, 60.0), (0.0, 72.0)], [(-0.75, 56.0), (1.15, 58.0), (0.25, 78.0)]]);
    for (share, length) in fronds.map(|(share, length)| (share * way, length)) {
        let rib = Spine::grow((share, 0.0), share * splay, length + pen.jitter(6.0), share * 60.0 + pen.jitter(28.0));
        let blade = |t: f64, turn: f64| {
            let size = blend(&[0.0, 0.8, 1.0, 0.8, 0.55, 0.28], t) * rib.length() * 0.26;
            place(rib.at(t), rib.heading(t) + turn, size) * stretch(turn.signum() * -0.95, 1.0) * path(leaflet)
        };
        // Leaflets crowd together as they shrink toward the tip.
        let stations = || spread(pairs, 1.0, 0.06).map(|t| 1.0 - 0.72 * t * (0.62 + 0.38 * t));
        pen.part(&join(stations().map(|t| blade(t, -sweep)).chain([blade(1.0, 0.1)])), paint.pale(0.24), 0.45);
        pen.part(&join(stations().map(|t| blade(t, sweep))), paint, 0.45);
        stem(pen, &rib, 0.8, paint.dark(0.3));
        let frond = rib.limb(&[0.0, 5.0, 12.0, 9.0, 6.0, 0.0]);
        pen.skin_with(&frond, paint, &[Mark::Spotted, Mark::Striped, Mark::Slimy, Mark::Bearded, Mark::Horned]);
        pen.skin_with(&rib.limb(&[1.0, 2.0, 1.0]), paint, &[Mark::Woolly, Mark::Frosted, Mark::Bony]);
    }
    let shoot = Spine::grow((0.0, 0.0), way * -78.0, pen.range(14.0, 20.0), way * 10.0);
    let crozier = join([shoot.path.clone(), coil(shoot.at(1.0), shoot.heading(1.0), way * 4.5, 1.6)]);
    pen.cord(&crozier, paint, 1.3);
}

pub fn reed(pen: &mut Pen) {
    let (paint, green, style) = (
        pen.tint("brown rust tan gold"),
        foliage(pen),
        pen.variety(&[("rush sedge", 0), ("grass", 1), ("reed", 2)], [0, 1, 2]),
    );
    if style == 1 {
        turf(pen, 32.0);
    } else {
        for (x, y) in [(30.0, 4.5), (20.0, 2.6)] {
            pen.part(&oval((0.0, 0.0), x * 1.2, y), ICE, FINE);
        }
    }
    for share in [-1.0, 1.0, -0.6, 0.6, -0.2, 0.25] {
        let rib = Spine::grow((share * 10.0, 0.0), share * 28.0, pen.range(44.0, 62.0), share * pen.range(50.0, 120.0));
        Leaf::strap(green, 0.04).draw(pen, &rib);
    }
    let count = pen.count(3, 4);
    for share in spread(count, -1.0, 1.0) {
        let length = pen.range(62.0, 76.0) - share.abs() * 6.0;
        let stalk = Spine::grow((share * 6.0, 1.0), share * 15.0, length, share * 16.0 + pen.jitter(10.0));
        stem(pen, &stalk, 0.9, green);
        pen.at(place(stalk.at(0.8), stalk.heading(0.8), 1.0), |pen| match style {
            0 => pen.body(&turned(&path("M0-7Q3.4-7 3.4-3V11Q3.4 15 0 15")), paint),
            1 => {
                for y in spread(6, -14.0, 6.0) {
                    pen.part(
                        &(place((0.0, y), 0.0, 1.0) * mirrored(&path("M0 0Q5-1 4.5-6Q0-5 0 0ZM4.5-6 7-14"))),
                        paint,
                        0.45,
                    );
                }
            }
            _ => {
                let plume = |(y, side): (f64, f64)| lens((0.0, y), (side * (7.0 + y * 0.22), y - 11.0), 2.8);
                pen.part(&join(spread(11, -13.0, 9.0).zip(sides()).map(plume)), paint, 0.45);
            }
        });
    }
}

pub fn vine(pen: &mut Pen) {
    let (paint, flowering) = (pen.tint("green jade olive rust"), pen.odds(0.5) && !pen.called("ivy creeper"));
    // A vetch is known by its flowers, so they take the tint.
    let (paint, bloom) =
        if pen.called("vetch") { (foliage(pen), Some(paint)) } else { (paint, flowering.then_some(IVORY)) };
    let leaves @ [ivy, heart, fingered] = [
        ("M0-1L.22-.52 .6-.55 .42-.2 .58 .1Q.2 .22 0 0", "M0 0V-.85M0 0 .48-.46M0 0 .45 .07M0-.4 .1-.55"),
        (
            "M0-1.05C.1-.7 .55-.55 .52-.15C.5 .2 .1 .22 0 0",
            "M0 0V-.85M0 0Q.3-.1 .36-.35M0-.25Q.18-.35 .2-.56M0 0Q.25 .05 .4-.08",
        ),
        ("M0-1Q.3-.8 .22-.5Q.5-.7 .68-.5Q.6-.25 .42-.18Q.6 0 .45 .2Q.15 .2 0 0", "M0 0V-.85M0 0 .55-.46M0 0 .38 .12"),
    ];
    let (half, veins) = pen.variety(&[("ivy", ivy), ("vetch", heart), ("creeper", fingered)], leaves);
    let (rise, wave) = (pen.jitter(16.0), pen.range(5.0, 9.0));
    let runner = Spine::new(spread(5, -1.0, 1.0).zip(sides()).map(|(x, side)| (x * 46.0, x * rise + side * wave)));
    let stations: Vec<(f64, f64)> = spread(pen.count(5, 7), 0.08, 0.92).zip(sides()).collect();
    for &(t, side) in &stations {
        let shoot = Spine::grow(runner.at(t), 90.0 - side * 70.0, pen.range(9.0, 16.0), side * -25.0);
        pen.line(&shoot.path, LINE);
        if let Some(bloom) = bloom.filter(|_| side > 0.0 && t < 0.8) {
            pen.at(place(shoot.at(1.0), t * 200.0, 8.0), |pen| blossom(pen, 0, 5, bloom));
        } else {
            pen.line(&coil(shoot.at(1.0), shoot.heading(1.0), side * -4.0, 1.9), LINE);
        }
    }
    stem(pen, &runner, 1.6, paint.dark(0.2));
    pen.line(&coil(runner.at(1.0), runner.heading(1.0), -5.0, 1.7), BOLD);
    for (t, side) in stations {
        let stalk = Spine::grow(runner.at(t), 90.0 + side * pen.range(65.0, 95.0), 9.0, side * 15.0);
        pen.cord(&stalk.path, paint, 0.6);
        let frame = place(stalk.at(1.0), stalk.heading(1.0), pen.range(20.0, 25.0) - t * 5.0);
        pen.at(frame, |pen| {
            pen.part(&closed(path(half)), paint, LINE);
            pen.part(&(stretch(-1.0, 1.0) * closed(path(half))), paint.pale(0.24), LINE);
            pen.line(&mirrored(&path(veins)), FINE);
            pen.shade(&turned(&path(half)), 0.2);
            pen.skin_with(&turned(&path(half)), paint, LEAF_MARKS);
        });
    }
}

/// Tufts of spines at each point.
fn spines(at: impl IntoIterator<Item = Point>) -> BezPath {
    join(at.into_iter().map(|at| place(at, at.x * 3.0, 1.0) * path("M-2-1.5 0 0 2-1.5M0 0V-2.6")))
}

pub fn cactus(pen: &mut Pen) {
    let (paint, bloom) = (pen.tint("green jade olive teal"), pen.pick([tint(0xe07a8c), tint(0xead062), IVORY]));
    pen.ground((0.0, 0.0), 42.0);
    let column = |pen: &mut Pen, spine: &Spine, girth: f64| {
        let rib = |share: f64| {
            curve(spread(6, 0.0, 1.0).map(|t| spine.beside(t, share * girth * (1.0 - libm::pow(t, 8.0) * 0.45))))
        };
        let outline = chain([
            rib(-1.0),
            scallops([-0.55, 0.55].map(|x| spine.beside(1.0, x * girth)), 0.3),
            rib(1.0).reverse_subpaths(),
        ]);
        pen.body(&outline, paint);
        pen.line(&join([rib(-0.4), rib(0.35)]), 0.45);
        let stations = spread((spine.length() / 5.5) as usize, 0.15, 0.95).zip(sides());
        pen.line(&spines(stations.map(|(t, side)| spine.beside(t, side * girth * 0.85))), 0.45);
    };
    let top = match pen.variety(&[("pear", 1), ("barrel", 2), ("aloe agave", 3)], [0, 2]) {
        0 => {
            for side in [-1.0, 1.0] {
                let (y, reach) = (-pen.range(14.0, 30.0), side * pen.range(22.0, 27.0));
                column(
                    pen,
                    &Spine::new([(0.0, y), (reach * 0.75, y - 3.0), (reach, y - 15.0), (reach, y - 26.0)]),
                    6.0,
                );
            }
            let trunk = Spine::grow((0.0, 0.0), 0.0, pen.range(56.0, 64.0), pen.jitter(10.0));
            column(pen, &trunk, 9.5);
            trunk.at(1.0)
        }
        1 => pads(pen, paint),
        2 => barrels(pen, paint),
        _ => spears(pen, paint),
    };
    pen.at(place(top - (0.0, 3.0), 0.0, 8.5) * stretch(1.0, 0.7), |pen| blossom(pen, 2, 6, bloom));
    for x in [-26.0, 15.0, 32.0] {
        let stone = pen.lump((x, 0.5), (4.0, 2.4), 0.15);
        pen.part(&stone, STONE, LINE);
    }
}

/// An aloe. Returns where its flower goes.
fn spears(pen: &mut Pen, paint: Paint) -> Point {
    let stalk = Spine::grow((0.0, 0.0), 0.0, pen.range(58.0, 66.0), pen.jitter(20.0));
    stem(pen, &stalk, 1.1, paint);
    let leaf = Leaf { profile: &[0.8, 1.0, 0.8, 0.5, 0.0], breadth: 0.1, edge: Edge::Spiny, paint };
    for share in [-0.15, 0.2, -0.45, 0.5, -1.0, 1.0, -0.72, 0.75] {
        let length = pen.range(42.0, 52.0) - f64::abs(share) * 6.0;
        leaf.draw(pen, &Spine::grow((share * 4.0, -2.0), share * 80.0, length, share * -28.0));
    }
    stalk.at(1.0)
}

/// A prickly pear. Returns where its flower goes.
fn pads(pen: &mut Pen, paint: Paint) -> Point {
    let pad = turned(&path("M0-32C18-32 15-8 3 0H0"));
    let way = pen.pick([-1.0, 1.0]);
    let plan = [
        ((25.0, -41.0), 50.0, 0.55),
        ((-7.0, -28.0), -18.0, 0.85),
        ((9.0, -23.0), 42.0, 0.85),
        ((-10.0, -15.0), -65.0, 0.8),
        ((0.0, 1.0), 0.0, 1.05),
    ];
    for ((x, y), turn, size) in plan {
        let outline = place((x * way, y), turn * way + pen.jitter(9.0), size) * &pad;
        pen.body(&outline, paint);
        let tufts = spines(pen.scatter(&outline, 7, 2.5));
        pen.line(&tufts, 0.45);
    }
    Point::new(-15.0 * way, -51.0)
}

/// Barrel cacti. Returns where the flower goes.
fn barrels(pen: &mut Pen, paint: Paint) -> Point {
    let (half, height) = (path("M0-44C30-46 30-6 15 0"), pen.range(0.9, 1.2));
    for (x, size) in [(-29.0, pen.range(0.4, 0.6)), (0.0, 1.0), (pen.range(25.0, 31.0), pen.range(0.35, 0.5))] {
        pen.at(place((x, 0.0), x * 0.3, size) * stretch(1.0, height), |pen| {
            pen.body(&turned(&half), paint);
            for share in [-1.0, -0.68, -0.24, 0.24, 0.68, 1.0] {
                let rib = Spine::along(stretch(share, 1.0) * &half);
                pen.line(&rib.path, 0.45);
                pen.line(&spines(spread((size * 5.0) as usize, 0.28, 0.85).map(|t| rib.at(t))), 0.45);
            }
        });
    }
    Point::new(0.0, -42.0 * height)
}

pub fn kelp(pen: &mut Pen) {
    let (paint, bladders, current) = (
        pen.tint("olive brown jade rust teal"),
        pen.variety(&[("wrack", true), ("kelp", false)], [true, false]),
        pen.jitter(14.0),
    );
    let leaf =
        Leaf { profile: &[0.1, 0.4, 1.0, 1.0, 0.7, 0.0], breadth: pen.range(0.075, 0.11), edge: Edge::Wavy, paint };
    pen.ground((0.0, 7.0), 28.0);
    for share in [-1.0, 1.0, -0.5, 0.5, 0.0] {
        let step = toward(share * 54.0 + current + pen.jitter(5.0)) * (pen.range(58.0, 70.0) - f64::abs(share) * 10.0);
        let sway = |t: f64| step.turn_90() * libm::sin(t * 7.5 + share) * t.sqrt() * 0.075;
        let rib = Spine::new(spread(6, 0.0, 1.0).map(|t| (step * t + sway(t)).to_point()));
        leaf.draw(pen, &rib);
        let folds = spread(12, 0.32, 0.85).zip(sides()).map(|(t, side)| {
            let edge = side * blend(leaf.profile, t) * leaf.breadth * rib.length() * 0.78;
            bow(rib.beside(t + 0.02, edge), rib.beside(t, edge * 0.3), side * 0.2)
        });
        pen.line(&join(folds), FINE);
        for t in [0.3, 0.52].into_iter().filter(|_| bladders) {
            fruit(pen, rib.at(t), 2.6, paint.pale(0.45));
        }
    }
    let rock = pen.lump((0.0, 3.5), (14.0, 5.5), 0.12);
    pen.solid(&rock, STONE);
    pen.cord(&mirrored(&path("M0-4Q1-1 7 0L9 4M0-4Q3 1 2.5 5")), paint.dark(0.2), 1.3);
    let bubbles = [(0.0, 0.0, 1.3), (3.0, -6.0, 1.7), (0.0, -13.0, 2.3)].map(|(x, y, size)| circle((x, y), size));
    pen.part(&(place((-current.signum() * 38.0, -48.0), 0.0, 1.0) * join(bubbles)), ICE, 0.45);
}
