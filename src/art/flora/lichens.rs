//! Mosses and lichens, with what they grow on.

use super::leaf::{LEAF_MARKS, stem};
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;
use crate::art::wares::minerals::rock;
use crate::model::Mark;
use kurbo::{BezPath, Point};

pub fn moss(pen: &mut Pen) {
    let (paint, height) = (pen.tint("green olive jade"), pen.range(18.0, 26.0));
    pen.ground((0.0, 3.0), 48.0);
    let (count, capsule) = (pen.count(6, 9), pen.pick([BARK, WAX, BRASS]));
    for x in spread(count, -27.0, 27.0) {
        let stalk = Spine::grow((x, -10.0), x * 0.5, height + pen.range(14.0, 30.0) - x.abs() * 0.3, pen.jitter(80.0));
        pen.line(&stalk.path, LINE);
        let urn = path("M0 0C-3-1-3-6-1.5-7L0-10.5 1.5-7C3-6 3-1 0 0ZM-1.5-7H1.5");
        pen.part(&(place(stalk.at(1.0), stalk.heading(1.0), 0.9) * urn), capsule, LINE);
    }
    let feathery = pen.odds(0.5);
    for x in spread(if feathery { 6 } else { 0 }, -30.0, 30.0) {
        let shoot = Spine::grow((x, -8.0), x, height + 10.0 - x.abs() * 0.3, pen.jitter(40.0));
        let leaves = spread(12, 0.45, 1.0).zip(sides());
        pen.part(
            &join(
                leaves.map(|(t, side)| {
                    lens(shoot.at(t), shoot.at(t) + toward(shoot.heading(t) + side * 42.0) * 6.0, 2.2)
                }),
            ),
            paint,
            FINE,
        );
    }
    for (x, y, reach, tall) in
        [(pen.jitter(6.0), -2.0, 31.0, height), (-25.0, 1.0, 19.0, height * 0.6), (22.0, 3.0, 22.0, height * 0.55)]
    {
        let arc = spread((reach * 0.6) as usize, -95.0, 95.0).map(|turn| toward(turn) * (1.0 + pen.jitter(0.05)));
        let edge: Vec<Point> = arc.map(|step| Point::new(x + step.x * reach, y + step.y * tall)).collect();
        let hem = scallops(spread(7, reach, -reach).map(|along| (x + along, y + 1.5)), 0.15);
        let cushion = chain([scallops(edge.iter().copied(), 0.45), hem]);
        pen.part(&cushion, if y < 0.0 { paint } else { paint.pale(0.15) }, LINE);
        pen.shade(&polygon(edge), 0.25);
        let tufts = pen.scatter(&cushion, (reach * 0.6) as usize, 2.2);
        pen.line(
            &join(tufts.into_iter().map(|at| place(at, (at.x - x) * 1.5, 1.0) * path("M-1.5-1 0 1 1.5-1M0 1V-1.8"))),
            FINE,
        );
        pen.skin(&cushion, paint);
    }
}

pub fn lichen(pen: &mut Pen) {
    let paint = pen.tint("gold orange silver jade olive");
    pen.ground((0.0, 22.0), 48.0);
    if pen.odds(0.3) && !pen.called("lichen crust crottle liverwort manna map") || pen.called("cup") {
        for (x, side) in spread(pen.count(4, 5), -27.0, 27.0).zip(sides()) {
            let frame = place((x * 0.9, 10.0), x * 0.5 + pen.jitter(6.0), 1.0 + side * 0.2 + pen.jitter(0.1));
            pen.at(frame, |pen| {
                let goblet = turned(&path("M9-32C7-24 2-24 2-14Q2-4 4 0"));
                pen.body(&goblet, paint);
                pen.part(&oval((0.0, -32.0), 9.0, 3.0), paint.dark(0.3), LINE);
                pen.part(&join([(-8.0, -33.0), (-2.0, -35.0), (7.0, -34.0)].map(|at| circle(at, 1.7))), WAX, 0.45);
            });
        }
        let stone = rock(pen, (0.0, 13.0), (45.0, 14.0), STONE);
        return pen.stipple(&stone, 24);
    }
    let (way, lobes, rock_paint) = (pen.pick([-1.0, 1.0]), pen.count(9, 12), pen.pick([STONE, STONE.dark(0.35), TAN]));
    let patches = match pen.variety(&[("liverwort", 0), ("map", 1), ("lichen", 2)], [0, 1, 2]) {
        0 => {
            let stone = rock(pen, (0.0, -4.0), (48.0, 32.0), rock_paint);
            pen.stipple(&stone, 24);
            vec![(29.0, 6.0, 14.0, 6), (-9.0, -4.0, 30.0, lobes)]
        }
        1 => {
            let stone = rock(pen, (0.0, -16.0), (30.0, 48.0), rock_paint);
            pen.stipple(&stone, 24);
            vec![(6.0, -38.0, 16.0, 7), (-2.0, -2.0, 25.0, lobes)]
        }
        _ => {
            let bough = Spine::new([(-46.0 * way, 12.0), (0.0, 4.0), (46.0 * way, -18.0)]).limb(&[11.0, 9.0, 7.0]);
            pen.solid(&bough, BARK);
            pen.mark(&bough, BARK, Mark::Woody);
            vec![(28.0, -10.0, 15.0, 7), (-14.0, 4.0, 22.0, lobes)]
        }
    };
    for (x, y, size, lobes) in patches {
        let centre = Point::new(x * way, y);
        for (share, light) in [(1.0, 0.35), (0.62, 0.0)] {
            let mut edge = Vec::new();
            for tip in pen.ring(centre, (size * share, size * share * 0.78), lobes, 0.1) {
                let side = (tip - centre).turn_90() * 2.1 / lobes as f64;
                edge.extend([centre.lerp(tip, 0.6) - side * 0.85, tip - side, centre.lerp(tip, 0.94), tip + side]);
            }
            let rosette = blob(edge.iter().copied());
            pen.part(&rosette, paint.pale(light), LINE);
            pen.line(
                &join(
                    edge.iter().skip(2).step_by(4).map(|&tip| lines([centre.lerp(tip, 0.6), centre.lerp(tip, 0.88)])),
                ),
                FINE,
            );
            if light > 0.0 {
                pen.skin(&blob(edge.into_iter().skip(2).step_by(4)), paint);
            }
        }
        let discs = pen.scatter(&oval(centre, size * 0.45, size * 0.35), 6, 2.0);
        pen.part(&join(discs.iter().map(|&at| circle(at, 2.0))), paint.dark(0.3), LINE);
    }
}

pub fn beard(pen: &mut Pen) {
    let (paint, way) = (pen.tint("silver olive jade grey"), pen.pick([-1.0, 1.0]));
    // The slope of the bough, and how many locks hang from it, how long and how thick.
    let (slope, count, fall, thick) =
        pen.pick([(4.0, 4, 48.0, 10.0), (8.0, 1, 66.0, 22.0), (26.0, 2, 46.0, 13.0), (-6.0, 6, 26.0, 6.5)]);
    let limb = Spine::new(spread(4, -1.0, 1.0).map(|x| (x * 47.0, x * slope * way + pen.jitter(3.0))));
    for (t, degrees) in [(0.3, 40.0), (0.72, 55.0)] {
        stem(pen, &Spine::grow(limb.at(t), degrees, 16.0, 25.0), 1.6, BARK);
    }
    let bough = limb.limb(&[3.6, 3.0, 1.4]);
    pen.solid(&bough, BARK);
    pen.skin_with(&bough, BARK, &[Mark::Thorny, Mark::Woody, Mark::Frosted]);
    for (t, side) in spread(count, 0.16, 0.82).zip(sides()) {
        let length = fall * (1.0 + side * 0.15 + pen.jitter(0.15));
        let (top, phase, girth) = (limb.at(t) - (0.0, 4.0), pen.range(0.0, 6.0), thick * pen.range(0.9, 1.15));
        let strand = |x: f64, long: f64| {
            curve(spread(5, 0.0, long).map(move |t| {
                let out = blend(&[0.45, 1.0, 0.95, 0.7, 0.4], t) * girth * x;
                top + (out + libm::sin(t * 9.0 + phase + x) * 2.0 * t.sqrt(), t * length + x * x)
            }))
        };
        let mut strands = BezPath::new();
        for (x, side) in spread((thick * 0.56) as usize, -0.85, 0.85).zip(sides()) {
            let long = 0.95 - x.abs() * 0.25 + side * 0.08;
            let lock = Spine::along(strand(x, long));
            pen.part(&lock.limb(&[1.0, 2.4, 2.0, 0.0]), if side < 0.0 { paint } else { paint.pale(0.3) }, 0.45);
            for t in [0.45, 0.7, 0.9, 1.0] {
                strands.extend(bow(lock.at(t), lock.at(t) + (x * 4.0 + pen.jitter(2.0), 5.0), x * 0.2));
            }
        }
        pen.line(&strands, FINE);
        pen.skin_with(&Spine::along(strand(0.0, 0.8)).limb(&[4.0, girth, girth * 0.8, 4.0]), paint, LEAF_MARKS);
    }
}
