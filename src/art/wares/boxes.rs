//! Pillboxes and pouches.

use kurbo::{BezPath, ParamCurve, PathSeg, Point};

use super::glass::*;
use super::minerals::heap;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::flora::leaf::fruit;
use crate::art::paint::*;
use crate::art::pen::*;

/// Where the lid of a box is.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Lid {
    Leaning,
    Hinged,
    Fallen,
    Shut,
}

pub fn pillbox(pen: &mut Pen) {
    let paint = pen.tint(LIQUORS);
    let case = pen.pick([BRASS, BARK.pale(0.2), STEEL, IVORY, paint.dark(0.4), paint.pale(0.35)]);
    let (depth, sides) = (pen.pick([9.0, 15.0, 24.0, 36.0]), pen.pick([0, 0, 6, 8]));
    let lid = pen.pick([Lid::Leaning, Lid::Hinged, Lid::Fallen, Lid::Shut]);
    let corners = || spread(sides + 1, 90.0, 450.0).take(sides).map(|turn| toward(turn).to_point());
    let disc = if sides == 0 { circle(Point::ZERO, 1.0) } else { polygon(corners()) };
    let (powder, single) = (pen.called("powder relish paste wax"), pen.called("pill"));
    pen.posed(|pen| {
        pen.ground((6.0, 5.0), 46.0);
        match lid {
            Lid::Leaning => pen.at(place((32.0, -22.0), 14.0, 25.0), |pen| lid_face(pen, &disc, case, paint)),
            Lid::Hinged => pen.at(place((0.0, -depth - 27.0), 0.0, 26.0) * stretch(1.0, 0.8), |pen| {
                lid_face(pen, &disc, case, paint)
            }),
            Lid::Fallen | Lid::Shut => {}
        }
        drum(pen, &disc, depth, case);
        let mouth = place((0.0, -depth), 0.0, 1.0) * stretch(28.0, 10.5);
        if lid != Lid::Shut {
            pen.part(&(mouth * stretch(0.88, 0.88) * &disc), case.dark(0.5), LINE);
        }
        let contents = match lid {
            Lid::Shut => place((34.0, 12.0), 0.0, 0.8),
            _ => place((0.0, -depth), 0.0, 1.0),
        };
        if matches!(lid, Lid::Fallen | Lid::Shut) {
            let at = if lid == Lid::Shut { (0.0, 2.0 - depth) } else { (38.0, 18.0) };
            pen.at(place(at, 0.0, 1.04), |pen| {
                drum(pen, &disc, 4.0, case);
                pen.at(place((0.0, -4.0), 0.0, 1.0) * stretch(28.0, 10.5), |pen| emblem(pen, &disc, paint));
            });
        }
        pen.at(contents, |pen| match (powder, single) {
            (true, _) => pen.at(place((0.0, 4.0), 0.0, 1.0), |pen| heap(pen, 22.0, 16.0, paint)),
            (_, true) => fruit(pen, Point::new(0.0, -4.0), 11.0, paint),
            _ => {
                for (x, y) in
                    [(-9.0, -6.0), (1.0, -7.0), (11.0, -5.0), (-16.0, -1.0), (17.0, -1.0), (-5.0, 1.5), (6.0, 1.5)]
                {
                    let at = Point::new(x + pen.jitter(1.0), y + pen.jitter(1.0));
                    fruit(pen, at, 5.0, paint);
                }
            }
        });
    });
}

/// The wall and the top of a box whose plan is `disc`.
fn drum(pen: &mut Pen, disc: &BezPath, depth: f64, case: Paint) {
    let level = |y: f64| place((0.0, y), 0.0, 1.0) * stretch(28.0, 10.5) * disc;
    let front = |segment: &PathSeg| segment.eval(0.5).y > 0.5;
    let foot = BezPath::from_path_segments(level(0.0).segments().filter(front));
    pen.body(&chain([foot, lines([(-28.0, -depth), (28.0, -depth)])]), case);
    pen.part(&level(-depth), case.pale(0.4), BOLD);
}

/// A lid of radius 1, seen from the front.
fn lid_face(pen: &mut Pen, disc: &BezPath, case: Paint, paint: Paint) {
    pen.part(&(place((0.1, 0.03), 0.0, 1.0) * disc), case.dark(0.25), BOLD);
    pen.solid(disc, case);
    emblem(pen, disc, paint);
}

fn emblem(pen: &mut Pen, disc: &BezPath, paint: Paint) {
    pen.part(&(stretch(0.72, 0.72) * disc), paint.pale(0.45), LINE);
    pen.line(&join(wheel(&path("M0-.76V-.84"), 24)), 0.45);
    let sign = place((0.0, -0.08), 0.0, 0.4) * sign(pen);
    pen.line(&sign, BOLD);
}

pub fn pouch(pen: &mut Pen) {
    let paint = pen.tint("tan brown rust olive indigo crimson");
    let shape = pen.pick([standing as fn(&mut Pen, Paint), spilt, open, flapped, hung, pair]);
    let frame = stretch(pen.range(0.85, 1.15), pen.range(0.85, 1.1));
    pen.posed(|pen| pen.at(frame, |pen| shape(pen, paint)));
}

/// A bag that is tied at the neck.
fn tied(pen: &mut Pen, paint: Paint) {
    let frill = [
        (-8.0, -43.0),
        (-17.0, -58.0),
        (-9.0, -58.0),
        (-3.0, -63.0),
        (4.0, -59.0),
        (11.0, -62.0),
        (18.0, -56.0),
        (8.0, -43.0),
    ];
    let frill = blob(frill.map(|(x, y)| (x + pen.jitter(1.5), y + pen.jitter(1.5))));
    pen.solid(&frill, paint.pale(0.15));
    let sack = [
        (-8.0, -44.0),
        (8.0, -44.0),
        (22.0, -31.0),
        (29.0, -12.0),
        (20.0, 0.0),
        (0.0, 1.5),
        (-21.0, 0.0),
        (-28.0, -13.0),
        (-21.0, -31.0),
    ];
    let sack = blob(sack.map(|(x, y)| (x + pen.jitter(2.0), y + pen.jitter(1.0))));
    pen.body(&sack, paint);
    pen.line(
        &path("M-5-43Q-13-36-16-27M-1-42Q-4-36-4-32M4-43Q10-37 12-30M-4-46-9-56M0-46V-57M4-46 8-56M-22-4Q-17-2-13-4"),
        0.45,
    );
    pen.cord(&path("M-9-45Q0-42 9-45M-9-43Q0-40 9-43M6-43C22-56 28-42 6-43Q20-40 24-28M6-43Q14-36 15-24"), IVORY, 1.1);
    pen.part(&join([circle((24.0, -27.0), 2.2), circle((15.0, -23.0), 2.2)]), BRASS, LINE);
}

/// A label, a seal or a patch.
fn badge(pen: &mut Pen, at: (f64, f64), paint: Paint) {
    match pen.count(0, 2) {
        0 => label(pen, at, 10.5),
        1 => pen.at(place(at, 0.0, 8.5), |pen| seal(pen, BRASS)),
        _ => pen.at(place(at, 12.0, 1.0), |pen| {
            pen.part(&path("M-7-6H7V7H-7Z"), paint.pale(0.45), LINE);
            pen.line(&join(wheel(&path("M-4-8V-5M0-8V-5M4-8V-5"), 4)), 0.45);
        }),
    }
}

fn standing(pen: &mut Pen, paint: Paint) {
    pen.ground((0.0, 0.0), 46.0);
    tied(pen, paint);
    badge(pen, (-3.0, -17.0), paint);
    pen.at(place((32.0, 3.0), 0.0, 1.0), |pen| heap(pen, 15.0, 11.0, paint.pale(0.5)));
}

fn spilt(pen: &mut Pen, paint: Paint) {
    pen.ground((0.0, 0.0), 50.0);
    pen.body(&path("M14-24C0-28-10-44-30-38S-52-2-32 0Q-8 2 14-6Z"), paint);
    pen.line(&path("M12-21Q-2-24-12-31M12-15H-6M12-9Q0-8-10-4"), 0.45);
    pen.solid(&path("M13-24 26-33Q34-16 27 0L13-6Z"), paint.pale(0.15));
    pen.part(&oval((27.0, -16.0), 5.5, 16.0), paint.dark(0.6), 0.8);
    pen.cord(&path("M13-25Q9-15 13-5Q6 8-8 6"), IVORY, 1.3);
    badge(pen, (-26.0, -19.0), paint);
    pen.at(place((38.0, 2.0), 0.0, 1.0), |pen| heap(pen, 20.0, 15.0, paint.pale(0.5)));
}

fn open(pen: &mut Pen, paint: Paint) {
    pen.ground((0.0, 0.0), 44.0);
    pen.body(&path("M-26-34Q-35-14-30-3L-35 1Q0 5 35 1L30-3Q35-14 26-34Z"), paint);
    pen.part(&oval((0.0, -37.0), 28.0, 7.0), paint.dark(0.4), BOLD);
    pen.at(place((0.0, -35.0), 0.0, 1.0), |pen| heap(pen, 25.0, 20.0, paint.pale(0.55)));
    pen.solid(&Spine::new([(-28.0, -36.0), (0.0, -30.0), (28.0, -36.0)]).limb(&[3.0, 4.6, 4.6, 3.0]), paint.pale(0.2));
    badge(pen, (0.0, -12.0), paint);
}

fn flapped(pen: &mut Pen, paint: Paint) {
    pen.ground((0.0, 0.0), 44.0);
    pen.solid(&path("M-46-49Q0-44 46-49V-41Q0-36-46-41Z"), BARK);
    pen.solid(&mirrored(&path("M13-51H21V-38H13Z")), paint.dark(0.15));
    pen.body(&turned(&path("M0-40H29Q42-2 22 1H0")), paint);
    let flap = turned(&path(pen.pick(["M0-42H30Q34-18 0-15", "M0-42H30L32-26 0-12"])));
    pen.solid(&flap, paint.pale(0.25));
    pen.line(&(place((0.0, -4.5), 0.0, 0.85) * flap), FINE);
    pen.cord(&path("M0-24V-6"), BARK, 4.0);
    pen.part(&circle((0.0, -19.0), 4.4), BRASS, LINE);
}

fn hung(pen: &mut Pen, paint: Paint) {
    let swing = pen.range(35.0, 60.0);
    pen.at(place(Point::ZERO, swing, 1.0), |pen| {
        pen.cord(&path("M-6-45C-30-70-16-96 0-96S26-70 6-45"), BARK, 1.2);
        pen.at(stretch(0.78, 1.0), |pen| tied(pen, paint));
        badge(pen, (-2.0, -17.0), paint);
    });
}

fn pair(pen: &mut Pen, paint: Paint) {
    pen.ground((0.0, 0.0), 52.0);
    pen.at(place((-18.0, -2.0), -6.0, 1.0) * stretch(-0.8, 1.0), |pen| tied(pen, paint));
    badge(pen, (-19.0, -19.0), paint);
    pen.at(place((22.0, 4.0), 12.0, 0.62), |pen| tied(pen, paint.pale(0.3)));
}
