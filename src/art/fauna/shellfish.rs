//! Animals with claws or shells.

use kurbo::Point;

use super::anatomy::*;
use super::plot::*;
use super::tube::Tube;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::{BOLD, FINE, LINE, Pen};

pub fn crab(pen: &mut Pen) {
    let paint = hide(pen, "red rust orange teal");
    pen.variety(&[("lobster", lobster as fn(&mut Pen, Paint)), ("scorpion", scorpion)], [shore_crab])(pen, paint);
}

/// A claw that points up from the origin, and opens to the left.
fn pincer(pen: &mut Pen, paint: Paint) {
    shell(pen, &path("M-2-12Q-12-17-8-29Q-5-21 1-18Z"), paint.pale(0.25));
    pen.solid(&path("M0 2C-9-1-7-13-2-17Q2-23-2-32C10-27 14-3 0 2Z"), paint);
}

fn shore_crab(pen: &mut Pen, paint: Paint) {
    let (reach, size) = (pen.range(-42.0, -15.0), pen.range(0.85, 1.1));
    both(pen, |pen| {
        let plan =
            "20 0, 37 -4, 47 4, 50 14; 20 5, 36 6, 44 16, 44 26; 17 9, 31 15, 36 25, 33 34; 11 12, 21 22, 23 31, 17 37";
        legs(pen, plan, 5.2, paint.dark(0.08));
        shell(pen, &Tube::new("17 -6 3.5, 30 -12 4.2, 33 -21 3.6").outline(), paint);
        pen.at(place((33.0, -19.0), reach, size), |pen| pincer(pen, paint));
        pen.cord(&path("M5-14 6.5-21"), paint, 1.6);
        eye(pen, (6.5, -22.0), 2.3, INK);
    });
    let back = paired("0 -16, 8 -16!, 11 -14, 17 -15!, 18 -11.5!, 24 -10!, 23.5 -6!, 29 -3!, 22 8, 11 16, 0 17");
    pen.solid(&back, paint);
    pen.line(&mirrored(&trace("0 4, 6 3, 9 -5; 6 3, 8 9, 4 13; 12 -7, 18 -5")), 0.45);
    pen.stipple(&back, 30);
    coat(pen, &back, paint);
}

/// A body of overlapping rings along a tube, the last of them underneath.
fn plated(pen: &mut Pen, tube: &Tube, count: usize, paint: Paint) {
    tube.draw(pen, paint);
    pen.line(&tube.rings(spread(count, 0.1, 0.92), 0.2), LINE);
    coat(pen, &tube.outline(), paint);
}

fn lobster(pen: &mut Pen, paint: Paint) {
    tilted(pen, -72.0, -50.0, |pen| {
        both(pen, |pen| {
            legs(pen, "6 -6, 17 -9, 24 -4, 28 0; 6 -2, 17 -2, 23 4, 26 9; 6 2, 16 5, 21 12, 22 17", 3.0, paint);
            pen.line(&trace("2 -26, 6 -44, 3 -60; 3 -25, 22 -22, 34 -8, 36 14"), LINE);
            shell(pen, &Tube::new("6 -12 3, 16 -18 3.5, 18 -27 3").outline(), paint);
            pen.at(place((18.0, -25.0), -6.0, 1.0), |pen| pincer(pen, paint));
            for turn in [130.0, 158.0] {
                pen.part(&lens((0.0, 36.0), Point::new(0.0, 36.0) + toward(turn) * 18.0, 8.0), paint.pale(0.2), LINE);
            }
        });
        plated(pen, &Tube::new("0 2 8.5, 0 22 8, 0 39 4.5"), 6, paint);
        pen.solid(&paired("0 -31!, 5 -21, 10 -6, 9 6, 0 8"), paint);
        pen.line(&trace("-8 -12, 0 -8, 8 -12; 0 -8, 0 7"), 0.45);
        both(pen, |pen| eye(pen, (4.6, -22.0), 1.8, INK));
    });
}

fn scorpion(pen: &mut Pen, paint: Paint) {
    tilted(pen, -80.0, -62.0, |pen| {
        both(pen, |pen| {
            let plan = "6 -10, 17 -13, 25 -9, 29 -5; 7 -6, 19 -5, 26 1, 29 6; 7 -2, 18 3, 24 11, 25 16; 7 2, 15 10, 19 19, 19 24";
            legs(pen, plan, 3.0, paint);
            shell(pen, &Tube::new("4 -16 2.4, 16 -21 2.8, 18 -30 2.4").outline(), paint);
            pen.at(place((18.0, -29.0), -24.0, 0.7), |pen| pincer(pen, paint));
        });
        let tail = Spine::new([(0.0, 16.0), (4.0, 34.0), (20.0, 44.0), (36.0, 36.0), (41.0, 22.0)]);
        pen.part(&spike(tail.at(1.0), (33.0, 5.0), 5.0, -0.18), HORN, LINE);
        for t in spread(7, 1.0, 0.06) {
            shell(pen, &(place(tail.at(t), tail.heading(t), 1.0) * oval(Point::ZERO, 4.2, 6.0)), paint);
        }
        plated(pen, &Tube::new("0 -18 5.5, 0 -6 9, 0 8 9, 0 18 5"), 7, paint);
        both(pen, |pen| eye(pen, (2.0, -16.0), 1.2, INK));
    });
}

pub fn seashell(pen: &mut Pen) {
    let paint = hide(pen, "pink tan orange ivory violet");
    let cued = [
        ("conch snail", conch as fn(&mut Pen, Paint)),
        ("starfish", starfish),
        ("turtle", turtle),
        ("scallop", scallop),
    ];
    pen.variety(&cued, [scallop, scallop, conch])(pen, paint);
}

fn scallop(pen: &mut Pen, paint: Paint) {
    let ribs = pen.count(9, 13);
    tilted(pen, -20.0, 20.0, |pen| {
        pen.solid(&turned(&path("M0-14H19Q16-6 17 2L0 4")), paint.pale(0.3));
        let rim = |share: f64| {
            spread(ribs + 1, -52.0, 52.0)
                .map(move |turn| (toward(turn) * share * (66.0 - turn * turn * 0.005)).to_point())
        };
        let outline = chain([scallops(rim(1.0), 0.25), lines([(0.0, 3.0)])]);
        pen.body(&outline, paint);
        pen.wash(&chain([scallops(rim(0.72), 0.25), scallops(rim(0.6).rev(), -0.25)]), paint.pale(0.6));
        pen.line(&join(rim(1.0).map(|tip| lines([Point::new(0.0, 3.0), tip]))), LINE);
        pen.line(&join([0.35, 0.86].map(|share| scallops(rim(share), 0.25))), FINE);
    });
}

fn conch(pen: &mut Pen, paint: Paint) {
    tilted(pen, -75.0, -50.0, |pen| {
        for (y, wide) in [(-48.0, 3.0), (-42.0, 6.5), (-33.0, 11.0), (-21.0, 17.0)] {
            let whorl = place((0.0, y), -10.0, wide)
                * path("M-.55-.7Q0-.85 .55-.7C1.2-.4 1.2 .4 .8 .7H-.8C-1.2 .4-1.2-.4-.55-.7Z");
            pen.solid(&whorl, paint);
            pen.line(&(place((0.0, y), -10.0, wide) * path("M-1-.1Q0 .15 1-.1M-.4-.7Q-.65 0-.5 .6M.1-.75V.6")), FINE);
        }
        let whorl = path("M-14-13Q0-14 14-19C34-10 28 14 12 28Q6 36 5 46L-2 44C-6 26-32 6-14-13Z");
        pen.body(&whorl, paint);
        let bands = path("M-20-5Q2-2 23-11M-18 5Q4 8 26-2M-14 14Q4 16 24 8M-9 23Q4 25 18 19");
        pen.cord(&bands, paint.pale(0.6), 1.4);
        let mouth = path("M-5-5C-16-18-34-4-29 12Q-22 28-1 45Q4 18-5-5Z");
        pen.part(&mouth, FLESH.pale(0.55), BOLD);
        let hollow = path("M-7 1C-14-8-25 0-22 10Q-17 22-2 38Q-1 18-7 1Z");
        pen.part(&hollow, FLESH.dark(0.1), FINE);
        pen.shade(&hollow, 0.55);
    });
}

fn starfish(pen: &mut Pen, paint: Paint) {
    let tips = pen.ring(Point::ZERO, (44.0, 42.0), 5, 0.08);
    let arms = tips.iter().flat_map(|&tip| {
        let at = |turn: f64, share: f64| place(Point::ZERO, turn, share) * tip;
        [at(-36.0, 0.34), at(-12.0, 0.62), at(-3.0, 0.97), at(3.0, 0.97), at(12.0, 0.62)]
    });
    let outline = blob(arms);
    pen.body(&outline, paint);
    pen.stipple(&outline, 60);
    let knobs = tips
        .iter()
        .flat_map(|&tip| spread(6, 0.14, 0.86).map(move |t| circle(Point::ZERO.lerp(tip, t), 2.3 - t * 1.4)));
    pen.part(&join(knobs), IVORY, FINE);
}

fn turtle(pen: &mut Pen, paint: Paint) {
    let skin = tint(0xb5b184);
    pen.ground((0.0, 15.0), 48.0);
    pen.part(&spike((30.0, 2.0), (46.0, 7.0), 6.0, 0.05), skin, LINE);
    for plan in
        ["-18 0 6, -23 8 5.5, -25 14 6", "20 0 6.5, 24 8 5.5, 23 14 6", "-26 -1 5.5, -37 -7 5, -44 -12 6.5, -51 -11 4"]
    {
        Tube::new(plan).draw(pen, skin);
    }
    eye(pen, (-46.0, -14.0), 1.5, INK);
    let dome = path("M-33 0C-30-42 30-42 35 1Q0 10-33 0Z");
    pen.body(&dome, paint);
    pen.line(&path("M-10-21 0-26 11-21 11-9 0-4-10-9ZM0-26V-31M-10-21-19-24M11-21 20-24M-10-9-22-4-29-13M11-9 24-3 31-12M0-4V2"), 0.8);
    pen.line(&path("M-5-18 0-21 6-18V-12L0-9-5-12ZM-15-18V-12L-21-9-24-15ZM16-18V-12L23-8 25-15Z"), FINE);
    pen.cord(&path("M-33 0Q0 9 35 1"), paint.pale(0.4), 4.0);
}
