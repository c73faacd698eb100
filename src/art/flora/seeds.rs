//! Nuts, pods, seeds, cones and grain.

use kurbo::Point;

use super::leaf::*;
use super::trees::cone;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;
use crate::model::Mark;

pub fn nut(pen: &mut Pen) {
    let (paint, green) = (pen.tint("tan brown rust"), foliage(pen));
    let one = pen.variety(&[("acorn", acorn as fn(&mut Pen, Paint)), ("almond", almond)], [walnut]);
    let edge = if pen.called("acorn") { Edge::Lobed } else { Edge::Toothed };
    pen.ground((0.0, 20.0), 50.0);
    for degrees in [-42.0, 38.0] {
        Leaf { profile: SPOON, breadth: 0.22, edge, paint: green }.sprout(pen, (0.0, 4.0), degrees, 52.0);
    }
    for (x, y, turn, size) in [(-14.0, -2.0, -24.0, 1.0), (22.0, 7.0, 62.0, 0.8)] {
        let frame = place((x, y), turn + pen.jitter(14.0), size);
        pen.at(frame, |pen| one(pen, paint));
    }
}

fn walnut(pen: &mut Pen, paint: Paint) {
    pen.body(&turned(&path("M0-25Q3-21 8-20C24-13 24 16 6 21Q2 22 0 23")), paint);
    pen.part(&lens((0.0, 23.0), (0.0, -25.0), 3.6), paint.pale(0.35), LINE);
    let wrinkles = "M5-17Q11-13 7-8T10 1M11-14Q17-8 13-3T16 6M5-2Q3 4 7 8T6 17M11 5Q14 10 10 15";
    pen.line(&mirrored(&path(wrinkles)), 0.45);
}

fn acorn(pen: &mut Pen, paint: Paint) {
    let shell = turned(&path("M14-8C17 10 9 20 2 22L0 26"));
    pen.body(&shell, paint);
    pen.mark(&shell, paint, Mark::Shiny);
    pen.cord(&path("M0-20Q0-26 4-29"), BARK, 2.2);
    let cup = turned(&path("M0-22C12-22 19-14 17-5Q9-2 0-2"));
    pen.solid(&cup, BARK);
    pen.hatch(&cup, 50.0, 3.6);
    pen.hatch(&cup, -50.0, 3.6);
}

fn almond(pen: &mut Pen, paint: Paint) {
    let half = path("M0-27C10-18 17-4 15 9Q13 23 0 23");
    pen.body(&turned(&half), paint);
    pen.line(&join([0.2, 0.48, 0.75].map(|share| mirrored(&(stretch(share, 0.9) * &half)))), FINE);
}

pub fn pod(pen: &mut Pen) {
    let green = foliage(pen);
    if pen.called("chilli pepper") {
        let paint = pen.tint("red crimson orange");
        for (turn, size) in [(-28.0, 0.85), (8.0, 1.0)] {
            pen.at(place((-30.0, -14.0), turn, size), |pen| {
                let tip = (78.0, 6.0 + pen.jitter(8.0));
                let pepper =
                    Spine::new([(4.0, 3.0), (28.0, 18.0), (56.0, 20.0), tip]).limb(&[9.0, 10.5, 8.0, 5.0, 0.0]);
                pen.body(&pepper, paint);
                pen.mark(&pepper, paint, Mark::Shiny);
                pen.cord(&path("M1 1Q-8-5-7-16"), green, 2.6);
                pen.part(&path("M-1-4Q6-8 11-4L9 1 11 6 4 6 1 12Q-5 6-1-4Z"), green, LINE);
            });
        }
        return;
    }
    let (paint, count) = (pen.tint("green olive brown purple"), pen.count(5, 7));
    let (sag, leaf) = (pen.range(0.0, 7.0), Leaf { profile: OVATE, breadth: 0.33, edge: Edge::Plain, paint: green });
    pen.line(&coil((-40.0, -24.0), -50.0, -7.0, 2.0), LINE);
    leaf.sprout(pen, (-38.0, -22.0), 30.0, 24.0);
    let shut = Spine::new([(-36.0, -20.0), (4.0, -16.0 + sag), (44.0, -30.0)]);
    pen.body(&shut.limb(&[1.5, 7.0, 7.5, 7.5, 6.5, 0.0]), paint.dark(0.08));
    pen.line(&join(spread(count, 0.2, 0.8).map(|t| bow(shut.beside(t, -4.0), shut.beside(t, 4.5), 0.25))), FINE);
    let open = Spine::new([(-38.0, -18.0), (-6.0, 8.0 + sag), (46.0, 12.0)]);
    pen.body(&open.limb(&[1.5, 9.0, 11.0, 11.0, 9.0, 0.0]), paint);
    pen.part(&open.limb(&[0.0, 5.5, 7.5, 7.5, 6.0, 0.0]), paint.dark(0.5), LINE);
    for t in spread(count, 0.2, 0.8) {
        fruit(pen, open.at(t), 5.6, paint.pale(0.35));
    }
    pen.cord(&path("M-37-19Q-42-24-41-33"), green, 1.8);
    pen.part(&(place((-38.0, -20.0), 120.0, 1.0) * mirrored(&path("M0 2Q7 0 8-7L3-4 0-10"))), green, LINE);
}

pub fn seed(pen: &mut Pen) {
    let paint = pen.tint("brown tan black olive");
    let half = pen.pick(["M0-9C3-5 5-1 5 3Q5 8 0 8", "M0-6C8-6 8 6 0 6", "M0-9Q8 0 0 9"]);
    let grain = turned(&path(half));
    let one = |pen: &mut Pen, at: Point, size: f64| {
        let (frame, light) = (place(at, pen.jitter(120.0), size), pen.range(0.0, 0.35));
        pen.part(&(frame * &grain), paint.pale(light), LINE);
        pen.line(&(frame * path("M0-5Q1.5 0 0 5M2.5-1Q3.5 2 2 5")), FINE);
    };
    pen.ground((0.0, 2.0), 50.0);
    pen.at(place((-8.0, 0.0), 0.0, 1.0), |pen| {
        pen.part(&oval((0.0, -22.0), 34.0, 7.0), BARK.dark(0.3), BOLD);
        for (row, count) in [2, 4, 6, 7].into_iter().enumerate() {
            let reach = f64::from(count - 1) * 4.3;
            for x in spread(count as usize, -reach, reach) {
                let at = Point::new(x, row as f64 * 6.5 - 40.0 + pen.jitter(1.5));
                one(pen, at, 0.9);
            }
        }
        pen.body(&turned(&path("M0-15Q24-15 34-22Q31-4 13-2V1H0")), TAN.pale(0.2));
    });
    for (x, y) in [(30.0, -6.0), (43.0, 1.0), (22.0, 6.0)] {
        one(pen, Point::new(x, y), 1.25);
    }
}

pub fn pine_cone(pen: &mut Pen) {
    let (paint, green) = (pen.tint("brown rust tan"), foliage(pen).dark(0.15));
    for (degrees, length) in [(-100.0, 30.0), (80.0, 38.0)] {
        let twig = Spine::grow((0.0, 0.0), degrees, length, degrees * 0.2);
        let needle = |t: f64, turn: f64| lens(twig.at(t), twig.at(t) + toward(twig.heading(t) + turn) * 17.0, 1.8);
        pen.part(
            &join(spread(10, 0.1, 1.0).flat_map(|t| [-1.0, 1.0].map(|side| needle(t, side * (55.0 - t * 42.0))))),
            green,
            FINE,
        );
        stem(pen, &twig, 1.8, BARK);
    }
    let frame = place(Point::ZERO, pen.range(-24.0, -6.0), 1.9);
    pen.at(frame, |pen| {
        cone(pen, paint);
        pen.skin(&oval((0.0, 17.0), 8.0, 13.0), paint);
    });
}

pub fn grain(pen: &mut Pen) {
    let paint = pen.tint("gold amber yellow");
    if pen.called("maize") {
        return maize(pen, paint);
    }
    let whiskers = pen.range(5.0, 15.0);
    for lean in [-34.0, 34.0, -17.0, 17.0, 0.0] {
        let tip = toward(lean * 1.1 + pen.jitter(3.0)) * (58.0 - f64::abs(lean) * 0.15);
        let stalk = Spine::new([(toward(lean * 0.6) * -26.0).to_point(), Point::new(lean * 0.1, 0.0), tip.to_point()]);
        pen.cord(&stalk.path, paint.pale(0.3), 1.2);
        let out = |t: f64, turn: f64, far: f64| stalk.at(t) + toward(stalk.heading(t) + turn) * far;
        let places = || spread(6, 0.96, 0.68).flat_map(|t| [(t, -1.0), (t, 1.0)]).chain([(0.98, 0.0)]);
        pen.line(
            &join(places().map(|(t, side)| lines([out(t, side * 30.0, 7.0), out(t, side * 20.0, 8.0 + whiskers)]))),
            FINE,
        );
        pen.part(&join(places().map(|(t, side)| lens(stalk.at(t), out(t, side * 30.0, 9.0), 3.8))), paint, 0.45);
        pen.skin_with(&lens(stalk.at(0.66), stalk.at(1.0), 9.0), paint, LEAF_MARKS);
    }
    pen.cord(&path("M-5-2Q0 0 5-2M-5 1Q0 3 5 1M4 0Q16-8 15 1T4 0Q12 6 12 14"), WAX, 1.4);
}

fn maize(pen: &mut Pen, paint: Paint) {
    let husk = Leaf::strap(foliage(pen), 0.15);
    pen.at(place(Point::ZERO, 50.0, 1.0), |pen| {
        let half = path("M0-80C10-78 14-50 13-24Q12-4 0 0");
        pen.line(&path("M0-79Q-2-88-9-91M0-79Q1-88-2-94M0-79Q4-86 9-89"), 0.45);
        pen.body(&turned(&half), paint);
        pen.line(&join([0.22, 0.64].map(|share| mirrored(&(stretch(share, 1.0) * &half)))), 0.45);
        let rows = spread(14, -72.0, -14.0).map(|y| (y, blend(&[7.0, 11.0, 12.8, 13.0, 11.5], (y + 72.0) / 58.0)));
        pen.line(&join(rows.map(|(y, x)| bow((x, y), (-x, y), 0.07))), 0.45);
        pen.cord(&path("M0 0V10"), husk.paint, 5.0);
        for (degrees, turn) in [(-22.0, -40.0), (24.0, 30.0), (-8.0, -25.0)] {
            husk.draw(pen, &Spine::grow((0.0, 3.0), degrees, 44.0 + degrees.abs() * 0.7, turn));
        }
    });
}
