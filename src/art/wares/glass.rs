//! Glassware and its trimmings: liquid, stoppers, labels and tags.

use super::liquid::pour;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;
use crate::model::Mark;
use kurbo::{BezPath, Point, Shape as _};

pub const GLASS: Paint = tint(0xf0f5f3);
pub const CORK: Paint = tint(0xcba46c);
/// The natural colours of a potion.
pub const LIQUORS: &str = "red crimson orange amber gold green jade teal blue indigo violet purple rose";

/// An alchemist's sign of radius 1.
pub fn sign(pen: &mut Pen) -> BezPath {
    path(pen.pick([
        "M0-1 .9 .7H-.9Z",
        "M0 1 .9-.7H-.9ZM-.8 .2H.8",
        "M0-1 .9 .7H-.9ZM-.8-.2H.8",
        "M.2-.95C-1.2-.9-1.2 .9 .2 .95C-.5 .5-.5-.5 .2-.95",
        "M0-1 .55-.1H-.55ZM0-.1V1M-.4 .5H.4",
        "M-.65-.9H.65L-.65 .9H.65Z",
        "M0-.6C.65-.6 .65 .3 0 .3C-.65 .3-.65-.6 0-.6M0 .3V1M-.35 .68H.35M-.45-1Q0-.25 .45-1",
        "M0-.8C1.07-.8 1.07 .8 0 .8C-1.07 .8-1.07-.8 0-.8M-.8 0H.8",
        "M0-1V1M-.7-.7Q-.7 .2 0 .2T.7-.7M-.4 .6H.4",
    ]))
}

/// A line of writing too small to read.
pub fn script(pen: &mut Pen, from: impl Into<Point>, length: f64) {
    let (from, mut words) = (from.into(), BezPath::new());
    let mut last = from;
    words.move_to(from);
    for x in spread((length / 1.9) as usize, 1.9, length) {
        let to = from + (x, 0.0);
        if x > 4.0 && pen.odds(0.12) {
            words.move_to(to);
        } else {
            let height = pen.pick([-1.5, -1.5, -1.5, -1.5, -3.2, 2.0]);
            words.curve_to(to + (1.4, height), last + (-0.9, height), to);
        }
        last = to;
    }
    pen.line(&words, FINE);
}

/// A glass vessel filled to a share `full` of its height. The liquid lies level however the vessel leans.
pub fn filled(pen: &mut Pen, outline: &BezPath, full: f64, paint: Paint) {
    let bounds = outline.bounding_box();
    let wall = stretch(1.0 - 3.8 / bounds.width(), 1.0 - 4.4 / bounds.height());
    let inside =
        place(bounds.center(), 0.0, 1.0) * wall * place((-bounds.center().x, -bounds.center().y), 0.0, 1.0) * outline;
    pen.wash(outline, GLASS);
    pen.on_page(&inside, |pen, region| pour(pen, region, full, paint));
    pen.shade(outline, 0.1);
    pen.mark(&inside, paint, Mark::Shiny);
    pen.line(outline, 1.0);
    pen.skin(outline, paint);
}

/// A lip and some kind of stopper for a neck of half-width `neck` that ends at the origin.
pub fn stopper(pen: &mut Pen, neck: f64, paint: Paint) {
    let style = pen.count(0, 7);
    pen.at(stretch(neck / 6.0, (neck / 6.0).min(1.0)), |pen| {
        let knob = match style {
            0 => "M0-16C8-16 8-5 2.5-4L4 0",
            1 => "M0-20Q9-8 2.5-4L4 0",
            2 => "M0-17 6.5-10 2.5-4 4 0",
            _ => "M0-10Q4-10 6-9L4.4 5H0",
        };
        pen.solid(&turned(&path(knob)), if style < 3 { paint.pale(0.5) } else { CORK });
        match style {
            0 | 1 => pen.stroke(&path("M-2.6-9Q-3-11-1.2-13"), PAPER, 1.0),
            2 => pen.line(&path("M-6.5-10H6.5M0-17-2-10 0-4 2-10Z"), FINE),
            _ => pen.line(&path("M-3-7V-5.5M0-5V-3.5M-1.5-8h.3"), 0.45),
        }
        pen.part(&turned(&path("M0-1.5H7C9-1.5 9 2 7 2H0")), if style == 2 { BRASS } else { GLASS }, 0.8);
        if style == 3 || style == 4 {
            let wax =
                path("M-7-8Q0-13 7-8L7.5-3Q10 0 7.5 3C7.5 9 4 9 4 4Q2 2 1 5C1 14-3 14-2.8 5Q-4 2-5 4C-9 8-10 0-7.5-3Z");
            pen.solid(&wax, if style == 3 { WAX } else { paint.dark(0.35) });
        }
    });
}

/// A paper label about `centre`, of half-width `reach`.
pub fn label(pen: &mut Pen, centre: impl Into<Point>, reach: f64) {
    let centre = centre.into();
    let (shape, lettered) = pen.pick([
        ("M0-.6Q.5-.6 1-.72V.62Q.5 .76 0 .76", true),
        ("M0-.72H.8Q.8-.5 1-.5V.5Q.8 .5 .8 .72H0", true),
        ("M0-.8C1.15-.8 1.15 .8 0 .8", false),
        ("M0-.9Q.4-.65 .8-.75Q.9 .5 0 1", false),
        ("M0-1 .95 0 0 1", false),
    ]);
    let paper = turned(&path(shape));
    pen.part(&(place(centre, 0.0, reach) * &paper), IVORY, LINE);
    pen.line(&(place(centre, 0.0, reach - 1.5) * paper), FINE);
    if lettered {
        script(pen, centre + (-reach * 0.66, -reach * 0.06), reach * 1.3);
        script(pen, centre + (-reach * 0.5, reach * 0.34), reach);
    } else {
        let sign = place(centre, 0.0, reach * 0.42) * sign(pen);
        pen.line(&sign, LINE);
    }
}

/// String round a neck of half-width `neck` at the origin, with a tag that hangs out to `reach` on one side.
pub fn tag(pen: &mut Pen, neck: f64, reach: f64) {
    let (way, end) = (reach.signum(), Point::new(reach, pen.range(3.0, 9.0)));
    let frame = place(end, -way * pen.range(25.0, 50.0), 1.0);
    pen.at(frame, |pen| {
        pen.part(&turned(&path("M0-3H2.5L6 1.5V19H0")), IVORY, LINE);
        pen.line(&circle(Point::ZERO, 1.1), FINE);
        let sign = place((0.0, 8.0), 0.0, 3.5) * sign(pen);
        pen.line(&sign, 0.45);
        script(pen, (-4.0, 16.0), 8.0);
    });
    pen.line(&bow((way * neck, 0.0), end, way * 0.2), LINE);
    pen.cord(&join([-0.8, 1.0].map(|y| bow((neck, y), (-neck, y), 0.08))), TAN, 0.7);
}

/// A wax seal of radius 1.
pub fn seal(pen: &mut Pen, paint: Paint) {
    let wax = blob(pen.ring(Point::ZERO, (1.0, 1.0), 10, 0.09));
    pen.part(&wax, paint, LINE);
    pen.part(&circle(Point::ZERO, 0.7), paint.pale(0.2), FINE);
    let sign = stretch(0.48, 0.48) * sign(pen);
    pen.line(&sign, 0.45);
}
