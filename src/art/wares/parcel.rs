//! The neutral drawing, for a thing of which nothing is known: it could hold anything.

use super::glass::{seal, tag};
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;

pub fn parcel(pen: &mut Pen) {
    let (paint, way) = (pen.tint("tan rust olive indigo teal crimson"), pen.pick([-1.0, 1.0]));
    let (wrap, style) = (TAN.pale(pen.range(0.3, 0.65)), pen.count(0, 2));
    let frame = stretch(way * pen.range(0.9, 1.1), pen.range(0.88, 1.12));
    pen.ground((0.0, 0.0), 48.0);
    pen.at(frame, |pen| match style {
        0 | 1 => {
            pen.solid(&path("M12 4Q26-3 37-11Q39-24 37-36L12-25Z"), wrap.dark(0.14));
            pen.body(&path("M-37-5Q-12 2 12 4Q14-10 12-25L-37-33Q-39-19-37-5Z"), wrap);
            pen.part(&path("M-37-33Q-26-41-9-45Q15-42 37-36Q26-29 12-25Q-14-27-37-33Z"), wrap.pale(0.5), BOLD);
            pen.line(&path("M12-25 25-13 37-36M12 4 25-13 37-11M-36-32-30-26M-36-6-31-11"), 0.45);
            pen.cord(&path("M-13 1Q-15-14-13-28L15-41M-24-40 25-31Q27-17 25-3"), TAN, 1.0);
            pen.at(place((-13.0, -14.0), 0.0, 7.0), |pen| seal(pen, paint));
        }
        _ => {
            pen.body(&path("M-36 0Q0 3 36 0Q38-22 35-44Q0-47-35-44Q-38-22-36 0Z"), wrap);
            pen.line(&path("M-36 0-8-22M36 0 8-22"), 0.45);
            pen.part(&path("M-35-44Q0-47 35-44Q20-26 0-17Q-20-26-35-44Z"), wrap.pale(0.5), 0.8);
            pen.cord(&path("M0-45.5V1.5M-37-21Q0-19 37-21"), TAN, 1.2);
            pen.at(place((0.0, -20.0), 0.0, 9.0), |pen| seal(pen, paint));
        }
    });
    pen.at(place((way * 26.0, -21.0), 0.0, 1.0), |pen| tag(pen, 0.5, way * 12.0));
}
