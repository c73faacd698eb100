//! Things with little substance: lights, drops and gases.

use super::minerals::facet;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::flora::leaf::{Leaf, foliage};
use crate::art::paint::*;
use crate::art::pen::*;
use crate::model::Mark;
use kurbo::{BezPath, Point};

pub const LIGHTS: &str = "sky teal violet gold jade pink";
pub const FUMES: &str = "green yellow violet sky rose olive";

/// A few stars about `centre`, each at a bearing and a distance.
pub fn stars(pen: &mut Pen, centre: Point, at: [(f64, f64); 3], paint: Paint) {
    let stars = at.map(|(turn, far)| sparkle(centre + toward(turn + pen.jitter(14.0)) * far, pen.range(3.0, 5.5)));
    pen.part(&join(stars), paint.pale(0.4), 0.45);
}

/// One billow of vapour, with a curl in it.
pub fn billow(pen: &mut Pen, centre: Point, radius: f64, paint: Paint) -> BezPath {
    let edge = pen.ring(centre, (radius * 1.1, radius * 0.8), 7, 0.13);
    let outline = puffy(&edge);
    pen.part(&outline, paint, LINE);
    pen.shade(&outline, 0.2);
    let way = pen.pick([-1.0, 1.0]);
    pen.line(&coil(centre + (0.0, radius * 0.45), way * -90.0, way * radius * 0.52, 1.5), 0.45);
    outline
}

pub fn wisp(pen: &mut Pen) {
    let (paint, way) = (pen.tint(LIGHTS), pen.pick([-1.0, 1.0]));
    pen.take(Mark::Glowing);
    pen.halo((0.0, -3.0), (34.0, 34.0), paint);
    let tongue = pen.pick([
        "M2-40C12-28 4-22 11-13Q16-17 15-24C26-10 22 8 8 15C-2 20 0 27 12 27C22 27 26 22 36 26C24 25 22 35 8 34C-10 32-20 18-20 2C-20-8-15-13-15-22Q-10-18-9-13C-9-24 2-26 2-40Z",
        "M-8-42C10-38 6-24 13-16Q17-22 22-23C17-14 23-8 20 4C17 16 2 17 4 24C6 30 18 22 26 32C16 28 8 38-3 31C-11 25-21 16-21 1C-21-14-9-17-6-26Q-3-35-8-42Z",
        "M6-41C0-30 14-26 13-14Q19-16 20-27C29-8 20 10 8 16Q6 26 16 33Q0 32-3 22Q-8 28-5 35Q-15 26-12 15C-26 4-20-12-22-20Q-13-17-12-9C-14-26-6-35 6-41Z",
    ]);
    let (tongue, core) = (path(tongue), path("M0 13C-15 13-13-4-6-11Q-2-16 0-22C2-14 11-9 11 2Q11 13 0 13Z"));
    for (x, y, size) in [(-40.0, pen.jitter(16.0), 0.36), (39.0, pen.range(-24.0, -6.0), 0.27), (0.0, 0.0, 1.0)] {
        let frame = place((x * way, y), pen.jitter(16.0), size) * stretch(way * pen.range(0.9, 1.15), 1.0);
        pen.at(frame, |pen| {
            if size < 1.0 {
                pen.part(&tongue, paint, LINE)
            } else {
                pen.body(&tongue, paint)
            }
            pen.part(&core, paint.pale(0.55), FINE);
            pen.part(&(place((-0.5, 3.5), 0.0, 0.52) * &core), PAPER, FINE);
        });
    }
    stars(pen, Point::ZERO, [(-way * 42.0, 44.0), (way * 115.0, 42.0), (-way * 135.0, 42.0)], paint);
}

pub fn orb(pen: &mut Pen) {
    let (paint, centre) = (pen.tint("violet indigo teal amber rose sky"), Point::new(0.0, -36.0));
    pen.take(Mark::Glowing);
    pen.halo(centre, (37.0, 32.0), paint);
    let (ball, mount) = (circle(centre, 24.0), pen.count(0, 2));
    let orbit = place(centre, pen.jitter(25.0), 1.0);
    if mount == 0 {
        pen.cord(&(orbit * oval(Point::ZERO, 44.0, 10.0)), BRASS, 1.6);
    } else {
        pen.ground((0.0, 0.0), 34.0);
    }
    pen.body(&ball, paint);
    match pen.count(0, 2) {
        0 => {
            let (swirl, turn) = (Spine::along(coil((-17.0, 0.0), 0.0, 17.0, 1.7)), pen.jitter(180.0));
            pen.part(&(place(centre, turn, 1.0) * swirl.limb(&[0.0, 2.8, 2.4, 1.0])), paint.pale(0.6), FINE);
        }
        1 => {
            pen.part(&(place(centre, 20.0, 13.0) * path("M.2-1C-1.3-.9-1.3 .9 .2 1C-.6 .5-.6-.5 .2-1Z")), IVORY, 0.45);
            stars(pen, centre, [(30.0, 13.0), (100.0, 7.0), (150.0, 14.0)], IVORY);
        }
        _ => drop(billow(pen, centre, 13.0, paint.pale(0.6))),
    }
    pen.mark(&ball, paint, Mark::Shiny);
    match mount {
        0 => {
            pen.cord(&(orbit * path("M-44 0C-44 13.3 44 13.3 44 0")), BRASS, 1.6);
            pen.part(&(orbit * circle((-24.0, 8.4), 3.6)), IVORY, LINE);
        }
        1 => pen.solid(&turned(&path("M0-15Q10-15 16-20L18-17Q8-10 8-7Q18-5 20 0Q10 2 0 2")), BRASS),
        _ => {
            pen.cord(&mirrored(&path("M21-27Q18-14 5-11C14-10 14 0 22 0C28 0 27-7 23-5M0-20V1")), BRASS, 2.4);
            pen.part(&circle((0.0, -10.0), 3.6), BRASS, LINE);
        }
    }
}

pub fn dew(pen: &mut Pen) {
    let (paint, green, way) = (pen.tint("sky teal silver gold pink"), foliage(pen), pen.pick([-1.0, 1.0]));
    let bead = turned(&path("M0-2.3C.25-1.4 1-.9 1-.05C1 .6 .5 .95 0 .95"));
    let size = pen.range(13.0, 17.0);
    let drops = if pen.variety(&[("dew", false), ("tear ichor water sweat", true)], [true, false, false]) {
        for (reach, light) in [(44.0, 0.7), (31.0, 0.45), (16.0, 0.1)] {
            pen.part(&oval((0.0, 0.0), reach, reach * 0.2), paint.pale(light), 0.45);
        }
        [
            (Point::new(0.0, -size - 5.0), size),
            (Point::new(way * 27.0, -13.0), 5.5),
            (Point::new(way * -26.0, -18.0), 4.0),
        ]
    } else {
        let rib = Spine::grow((-way * 44.0, 4.0), way * 72.0, 88.0, way * pen.range(35.0, 55.0));
        pen.cord(&bow(rib.at(0.0), rib.at(0.0) + (-way * 9.0, 6.0), 0.1), green, 1.6);
        Leaf { breadth: 0.17, ..Leaf::any(pen, green) }.draw(pen, &rib);
        [(rib.at(0.45) - (0.0, 9.0), size), (rib.at(0.17) - (0.0, 2.0), 5.0), (rib.at(1.0) + (0.0, 13.0), 5.5)]
    };
    for (at, size) in drops {
        pen.at(place(at, 0.0, size), |pen| {
            pen.body(&bead, paint);
            pen.part(&path("M-.35 .68Q.35 .8 .62 .2Q.25 .55-.35 .68Z"), paint.pale(0.7), FINE);
            pen.part(&path("M-.68 0Q-.72-.55-.3-.95Q-.45-.45-.42-.05Q-.55 .12-.68 0Z"), PAPER, FINE);
        });
    }
    stars(pen, drops[0].0 - (0.0, 9.0), [(-50.0, 28.0), (45.0, 27.0), (way * 72.0, 38.0)], paint);
}

pub fn star(pen: &mut Pen) {
    let (paint, way, points) =
        (pen.tint("gold yellow silver sky amber"), pen.pick([-1.0, 1.0]), pen.pick([5, 5, 6, 7, 8]));
    pen.take(Mark::Glowing);
    pen.halo(Point::ZERO, (32.0, 32.0), paint);
    let falling = pen.odds(0.6) && !pen.called("mote");
    for share in [-1.0, 1.0, -0.4, 0.4].into_iter().filter(|_| falling) {
        let trail = Spine::grow((0.0, share * 9.0), way * (62.0 + share * 9.0), pen.range(58.0, 78.0), way * 30.0);
        pen.part(&trail.limb(&[4.0, 4.0, 2.5, 0.0]), paint.pale(share.abs() * 0.55), 0.45);
    }
    let (turn, waist, step) = (pen.jitter(16.0), pen.range(10.0, 13.5), 180.0 / points as f64);
    let mut outline = Vec::new();
    for i in 0..points {
        let heading = turn + step * 2.0 * i as f64;
        let tip = (toward(heading) * if points == 8 && i % 2 == 1 { 21.0 } else { 31.0 }).to_point();
        let [left, right] = [-step, step].map(|side| (toward(heading + side) * waist).to_point());
        facet(pen, &[Point::ZERO, left, tip], paint, 0.5);
        facet(pen, &[Point::ZERO, right, tip], paint, -0.4);
        outline.extend([left, tip]);
    }
    pen.line(&polygon(outline.iter().copied()), BOLD);
    pen.skin(&polygon(outline), paint);
    stars(pen, Point::ZERO, [(-way * 65.0, 42.0), (way * 120.0, 44.0), (way * 25.0, 41.0)], paint);
}

/// A brass tap on a pipe that rises from the origin.
fn stopcock(pen: &mut Pen) {
    pen.solid(&turned(&path("M0-17H2.2L3-5H6.5V1H0")), BRASS);
    pen.cord(&path("M-5-9.5H8M8-13V-6"), BRASS, 1.8);
    pen.part(&circle((0.0, -9.5), 3.3), BRASS, LINE);
}

pub fn tube(pen: &mut Pen) {
    let (paint, girth, way) = (pen.tint(FUMES), pen.range(10.0, 19.0), pen.pick([-1.0, 1.0]));
    let tilt = way * pen.range(0.0, 34.0);
    let drop = tilt.abs() * 0.4;
    pen.ground((0.0, 30.0 + drop), 44.0);
    for &x in pen.pick([&[-20.0, 20.0][..], &[0.0]]) {
        let post = lines([(x, x * tilt / 57.0), (x, 26.0 + drop)]);
        pen.cord(&post, BRASS, 2.4);
    }
    pen.solid(&(place((0.0, drop), 0.0, 1.0) * turned(&path("M0 24H31L35 30H0"))), BARK);
    pen.at(place(Point::ZERO, tilt, 1.0) * stretch(way, 1.0), |pen| {
        let half = pen
            .pick(["M0-47Q.1-40 .3-38Q1-36 1-28V28Q1 35 .35 36V38", "M0-46C.1-34 1.15-30 1.15-8V8Q1.15 30 .35 34V38"]);
        let glass = place(Point::ZERO, 90.0, 1.0) * stretch(girth, 1.0) * turned(&path(half));
        pen.part(&glass, paint.pale(0.7), 1.0);
        for x in spread(4, -21.0, 21.0) {
            let at = Point::new(x, pen.jitter(2.0));
            billow(pen, at, girth * (0.76 - x.abs() * 0.005), paint);
        }
        pen.mark(&glass, paint, Mark::Shiny);
        pen.shade(&glass, 0.1);
        pen.skin(&glass, paint);
        pen.at(place((-37.0, 0.0), -90.0, 0.9), stopcock);
    });
}

pub fn globe(pen: &mut Pen) {
    let (paint, radius, way) = (pen.tint(FUMES), pen.range(24.0, 28.0), pen.pick([-1.0, 1.0]));
    let (mount, lean) = (pen.count(0, 4), way * pen.range(0.0, 85.0));
    let centre = Point::new(0.0, -radius - if mount == 2 { 26.0 } else { 8.0 });
    pen.ground((0.0, 0.0), 38.0);
    if mount == 3 {
        // A second, smaller globe, piped to the first.
        let other = Point::new(-way * 44.0, -15.0);
        pen.cord(&bow(other, centre, way * 0.45), BRASS, 2.2);
        pen.part(&circle(other, 14.0), paint.pale(0.75), 1.0);
        billow(pen, other, 8.0, paint);
    }
    let ball = circle(centre, radius);
    pen.at(place(centre + toward(lean) * radius, lean, 1.0), stopcock);
    pen.part(&ball, paint.pale(0.75), 1.0);
    for (turn, far, size) in [(0.0, 0.42, 0.36), (110.0, 0.42, 0.4), (245.0, 0.36, 0.46)] {
        let at = centre + toward(turn + pen.jitter(15.0)) * radius * far;
        billow(pen, at, radius * size, paint.pale(0.3 - turn / 820.0));
    }
    pen.shade(&ball, 0.1);
    pen.mark(&ball, paint, Mark::Shiny);
    pen.skin(&ball, paint);
    match mount {
        0 | 3 => pen.solid(&turned(&path("M0-10Q10-10 16-14V-9L13-7 21-3V1H0")), BARK),
        1 => pen.solid(&turned(&path("M0-10Q9-10 15-14Q12-7 5-5Q16-4 18 1H0")), BRASS),
        2 => pen.cord(&mirrored(&path("M0-30Q12-30 18-34M15-32Q12-14 24 0M0-30V2")), STONE.dark(0.5), 2.2),
        _ => {
            let crate_side = path("M-34-22H34V1H-34Z");
            pen.solid(&crate_side, BARK.pale(0.25));
            pen.line(&path("M-34-14H34M-34-7H34M-28-22V1M28-22V1"), 0.45);
        }
    }
    let puff = centre + toward(lean) * (radius + 21.0) + (way * 7.0, -2.0);
    billow(pen, puff, 7.0, paint.pale(0.3));
}
