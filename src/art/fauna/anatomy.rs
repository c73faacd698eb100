//! The parts that many animals share: eyes, legs, feelers, toes, wings and horns.

use kurbo::{Affine, BezPath, Point};

use super::plot::{knots, points, shaken, trace};
use super::tube::Tube;
pub use super::tube::coat;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::{FINE, LINE, Pen};
use crate::model::Mark;

pub const FLESH: Paint = tint(0xe2b4a4);
pub const GAUZE: Paint = tint(0xeef1ea);
pub const HORN: Paint = tint(0x6f5a4c);

/// Draws the right side of an animal seen from above, and then the left.
pub fn both(pen: &mut Pen, mut side: impl FnMut(&mut Pen)) {
    pen.at(Affine::IDENTITY, &mut side);
    pen.at(Affine::FLIP_X, side);
}

/// Draws a part turned by between `least` and `most` degrees.
pub fn tilted(pen: &mut Pen, least: f64, most: f64, draw: impl FnOnce(&mut Pen)) {
    let turn = pen.range(least, most);
    pen.at(place(Point::ZERO, turn, 1.0), draw);
}

/// Whether the look leaves room for the animal's own pattern.
pub fn plain(pen: &Pen) -> bool {
    ![Mark::Spotted, Mark::Striped, Mark::Bony, Mark::Woody].into_iter().any(|mark| pen.has(mark))
}

/// Gives a head seen from the side its horns and beard, if it has them.
pub fn profile(pen: &mut Pen, crown: impl Into<Point>, chin: impl Into<Point>) {
    let crown = crown.into();
    if pen.take(Mark::Horned) {
        horn(pen, crown + (-3.0, 0.6), -28.0, 60.0);
        horn(pen, crown + (1.0, 0.6), -2.0, 70.0);
    }
    beard(pen, chin, 180.0);
}

/// Gives a head seen from above or before its horns, if it has them. `temple` is the root of the right one.
pub fn brow(pen: &mut Pen, temple: (f64, f64)) {
    if pen.take(Mark::Horned) {
        both(pen, |pen| horn(pen, temple.into(), 42.0, -80.0));
    }
}

fn horn(pen: &mut Pen, root: Point, degrees: f64, turn: f64) {
    let (horn, widths) = (Spine::grow(root, degrees, 17.0, turn), [2.2, 1.7, 0.0]);
    pen.part(&horn.limb(&widths), IVORY, LINE);
    pen.line(&horn.rings(&widths, spread(5, 0.1, 0.6), 0.15), FINE);
}

/// A tuft that hangs on a bearing, if the look is bearded.
pub fn beard(pen: &mut Pen, chin: impl Into<Point>, degrees: f64) {
    if pen.take(Mark::Bearded) {
        pen.at(place(chin, degrees - 180.0, 1.0), |pen| {
            pen.part(&trace("-4 0, -5 6, -4 13!, -2 9!, 1 18!, 2 10!, 6 14!, 5 7, 4 0"), IVORY, 0.45);
            pen.line(&trace("-2.5 1, -3 5, -2 9; -.7 1, -.7 7, .5 13; 1 1, 1 5, 2 10; 2.6 1, 3 6, 4 10"), FINE);
        });
    }
}

/// An eye with a glint in it. A blind animal has only a crease.
pub fn eye(pen: &mut Pen, at: impl Into<Point>, radius: f64, iris: Paint) {
    let at = at.into();
    if pen.has(Mark::Blind) {
        return pen.line(&bow(at - (radius * 0.8, 0.0), at + (radius * 0.8, 0.0), -0.15), FINE);
    }
    pen.part(&circle(at, radius), iris, LINE);
    if iris != INK {
        pen.wash(&circle(at, radius * 0.58), INK);
    }
    pen.stroke(&dots([at - (radius * 0.3, radius * 0.3)]), PAPER, radius * 0.36);
}

/// An insect's eye of many facets, unless it is blind.
pub fn compound_eye(pen: &mut Pen, at: (f64, f64), radii: (f64, f64), paint: Paint) {
    if !pen.has(Mark::Blind) {
        let eye = oval(at, radii.0, radii.1);
        pen.part(&eye, paint, LINE);
        if radii.1 > 2.5 {
            pen.hatch(&eye, 45.0, 1.3);
            pen.hatch(&eye, 135.0, 1.3);
        }
        pen.stroke(&dots([(at.0 - radii.0 * 0.25, at.1 - radii.1 * 0.35)]), PAPER, radii.0 * 0.32);
    }
}

/// One joint of a leg, which swells toward its far end.
fn joint(from: Point, to: Point, width: f64) -> BezPath {
    let (side, run) = (unit(to - from).turn_90() * width, to - from);
    let mut out = lines([from - side * 0.3]);
    out.curve_to(
        from + run * 0.5 - side * 0.75,
        to + unit(run) * width * 0.4 - side * 0.7,
        to + unit(run) * width * 0.3,
    );
    out.curve_to(to + unit(run) * width * 0.4 + side * 0.7, from + run * 0.5 + side * 0.75, from + side * 0.3);
    out
}

/// Jointed legs, separated by `;`, each from hip to claw. The last span is the foot, and the one before it has spurs.
pub fn legs(pen: &mut Pen, plan: &str, width: f64, paint: Paint) {
    let (mut joints, mut feet, mut spurs) = (BezPath::new(), BezPath::new(), BezPath::new());
    for leg in plan.split(';') {
        let leg = shaken(pen, leg, 1.5);
        let [.., knee, ankle, toe] = leg[..] else { continue };
        for (i, pair) in leg[..leg.len() - 1].windows(2).enumerate() {
            joints.extend(joint(pair[0], pair[1], width * libm::pow(0.68, i as f64)));
        }
        feet.extend(scallops(spread(3, 0.0, 1.0).map(|t| ankle.lerp(toe, t)), 0.07));
        let claw = |turn: f64| toe + toward(bearing(toe - ankle) + turn) * 1.9;
        spurs.extend(lines([claw(-40.0), toe, claw(40.0)]));
        for at in [0.55, 0.8].map(|t| knee.lerp(ankle, t)) {
            spurs.extend(lines([at, at + toward(bearing(ankle - knee) - 42.0) * (1.8 + width * 0.4)]));
        }
    }
    pen.line(&spurs, FINE);
    pen.line(&feet, 0.95);
    pen.part(&joints, paint, LINE);
}

/// An antenna of `beads` joints.
pub fn feeler(pen: &mut Pen, plan: &str, beads: usize) -> Spine {
    let feeler = Spine::new(shaken(pen, plan, 1.3));
    pen.line(&feeler.path, LINE);
    pen.line(&dots(spread(beads, 0.15, 1.0).map(|t| feeler.at(t))), 1.25);
    feeler
}

/// Toes that spread from `wrist`, each given as `bearing length`.
pub fn toes(pen: &mut Pen, wrist: Point, plan: &str, paint: Paint, width: f64) {
    let mut edge = Vec::new();
    for toe in points(plan) {
        let step = toward(toe.x + pen.jitter(5.0));
        // The toes are listed anticlockwise, and each is drawn out along one side and back along the other.
        let (side, root, tip) = (step.turn_90() * width * 0.62, wrist + step * width * 1.7, wrist + step * toe.y);
        edge.extend([bow(root + side, tip + side * 0.55, -0.04), bow(tip + side * 0.55, tip - side * 0.55, -0.7)]);
        edge.push(bow(tip - side * 0.55, root - side, 0.04));
    }
    pen.part(&chain([lines([wrist])].into_iter().chain(edge)), paint, 0.5);
}

/// A clear wing, 40 long, that points to the right from the origin of `frame`.
pub fn gauze_wing(pen: &mut Pen, frame: Affine) {
    pen.at(frame, |pen| {
        pen.part(&path("M0-1C12-5 30-8 38-4C44 0 34 7 22 7.5C12 8 5 5 0 1Z"), GAUZE, LINE);
        pen.wash(&path("M1-.8Q12-4 24-5Q16 0 13 4Q6 4 1 .8Z"), TAN.pale(0.5));
        let veins = "M0-.5Q16-3 27-5.6M3 0Q20-1.5 37-4.3M9-.2Q24 1.5 39-1M2 .5Q14 2.5 27 3.5L32 0.2\
            M11 2Q18 5 25 7.2M3 1.5Q9 4 14 7M19 .6 18 2.7M23 3.2 21.5 6M15-2.8 16-1";
        pen.line(&path(veins), FINE);
    });
}

/// Hairs that stand out round an oval.
pub fn bristles(pen: &mut Pen, centre: (f64, f64), radii: (f64, f64), count: usize) {
    let centre = Point::from(centre);
    let roots = pen.ring(centre, radii, count, 0.07).into_iter();
    let hairs = roots.map(|at| lines([centre.lerp(at, 0.82), at + unit(at - centre) * 1.8 + (0.5, 0.5)]));
    pen.line(&join(hairs), FINE);
}

/// Spots of uneven size that lie inside an outline.
pub fn blotches(pen: &mut Pen, outline: &BezPath, count: usize, radius: f64) -> BezPath {
    let centres = pen.scatter(outline, count, radius * 1.15).into_iter();
    join(centres.map(|at| {
        let size = radius * pen.range(0.5, 1.1);
        blob(pen.ring(at, (size * 1.2, size * 0.9), 4, 0.2))
    }))
}

/// The tint of an animal's skin or fur, thinned so that the hatching shows through.
pub fn hide(pen: &mut Pen, natural: &str) -> Paint {
    pen.tint(natural).pale(0.14)
}

/// A closed run of bows through points.
pub fn frill(through: &[Point], bend: f64) -> BezPath {
    closed(scallops(through.iter().chain(through.first()).copied(), bend))
}

/// Tufts of wool, each given as `x y radius`.
pub fn fleece(pen: &mut Pen, plan: &str, paint: Paint) {
    for (at, radius) in knots(plan) {
        let tuft = frill(&pen.ring(at, (radius, radius * 0.9), radius as usize + 4, 0.1), 0.45);
        pen.part(&tuft, paint.pale(0.75), 0.45);
        bristles(pen, at.into(), (radius * 0.6, radius * 0.5), radius as usize);
    }
}

/// A small glossy mass, such as the head of an insect.
pub fn shell(pen: &mut Pen, outline: &BezPath, paint: Paint) {
    pen.part(outline, paint, 0.8);
    pen.shade(outline, 0.34);
}

/// A limb that grows out of a body with no line between them.
pub fn limb(pen: &mut Pen, plan: &str, paint: Paint) -> Point {
    let limb = Tube::new(plan);
    pen.part(&limb.sleeve(), paint, 0.8);
    limb.engrave(pen, 1.7);
    limb.at(1.0, 0.0)
}
