//! Lights, rope and stores.

use super::*;
use crate::art::pen::BOLD;
use crate::art::wares::glass::GLASS;
use crate::model::Mark;

const FIRE: Paint = tint(0xe8903c);

pub fn lantern(pen: &mut Pen) {
    let (paint, wide) = (pen.tint("gold copper grey"), pen.range(0.9, 1.15));
    pen.take(Mark::Glowing);
    pen.halo((0.0, -28.0), (38.0, 34.0), tint(0xf3d969));
    pen.at(stretch(wide, 1.0), |pen| {
        pen.cord(&circle((0.0, -69.0), 7.0), paint, 1.8);
        pen.part(&turned(&path("M0-48H19L15-6H0")), GLASS.pale(0.3), BOLD);
        pen.solid(&path("M-3.5-6V-22H3.5V-6Z"), IVORY);
        pen.flame((0.0, -23.0), 17.0, FIRE);
        pen.cord(&mirrored(&path("M19-48 15-6M10-48 8-6")), paint, 1.6);
        pen.body(&turned(&path("M0-64H5V-60L23-49V-46H0")), paint);
        pen.solid(&turned(&path("M0-7H18L21 0H0")), paint);
        pen.line(&studs(&path("M-10-52H10"), 5), 1.3);
    });
}

pub fn candle(pen: &mut Pen) {
    let paint = pen.tint("ivory ivory crimson");
    if pen.called("torch") {
        let frame = place(Point::ZERO, pen.range(30.0, 44.0), 1.0);
        pen.at(frame, |pen| pen.body(&Spine::new([(0.0, -16.0), (0.0, 50.0)]).limb(&[4.6, 2.6]), BARK));
        pen.flame(frame * Point::new(0.0, -14.0), 46.0, FIRE);
        return pen.at(frame, |pen| grip(pen, -18.0, 2.0, 7.0, paint.dark(0.15)));
    }
    let (metal, height) = (metal(pen), pen.range(40.0, 52.0));
    pen.ground((0.0, 3.0), 40.0);
    pen.halo((0.0, -height - 10.0), (17.0, 17.0), tint(0xf3d969));
    pen.cord(&circle((31.0, -10.0), 7.0), metal, 2.4);
    pen.solid(&turned(&path("M29-5Q24 4 0 4")), metal);
    pen.part(&oval((0.0, -5.0), 29.0, 5.0), metal.pale(0.35), BOLD);
    pen.body(&polygon([(-7.0, -height), (7.0, -height), (7.0, -10.0), (-7.0, -10.0)]), paint);
    pen.solid(&turned(&path("M0-15H12L9-11V-5Q5-3 0-3")), metal);
    pen.part(
        &(place((0.0, -height), 0.0, 1.0) * path("M-8-1Q0 1 8-1V6Q5 10 4 4Q2 2 1 6C1 18-4 18-3 6Q-9 12-8-1Z")),
        paint.pale(0.4),
        LINE,
    );
    pen.flame((0.0, -height - 2.0), 18.0, FIRE);
}

pub fn rope(pen: &mut Pen) {
    let paint = pen.tint("tan");
    let twisted = |pen: &mut Pen, line: BezPath| {
        let line = Spine::along(line);
        pen.cord(&line.path, paint, 5.4);
        let twists = spread((line.length() / 4.0) as usize, 0.0, 1.0 - 3.0 / line.length());
        pen.line(&join(twists.map(|t| lines([line.beside(t, -2.7), line.beside(t + 3.0 / line.length(), 2.7)]))), 0.45);
    };
    pen.ground((0.0, 16.0), 48.0);
    pen.wash(&oval((0.0, -7.0), 29.0, 19.0), paint.dark(0.5));
    for y in spread(4, 2.0, -15.0) {
        let turn = oval((pen.jitter(1.5), y), 32.0 + y * 0.2, 13.0);
        twisted(pen, turn);
    }
    twisted(pen, path("M22-6C36 0 26 18 34 22S48 20 50 24"));
    pen.line(&path("M52 25 57 26M52 26 55 30M51 27 51 31"), LINE);
    pen.skin(&oval((0.0, -4.0), 32.0, 19.0), paint);
}

pub fn cloth(pen: &mut Pen) {
    let (paint, fall) = (pen.tint(DYES), pen.range(0.9, 1.15));
    pen.ground((0.0, 22.0), 50.0);
    pen.at(stretch(1.0, fall), |pen| {
        pen.body(&path("M-30 6 34-8C30 6 46 8 48 14L-10 28C-12 18-28 20-30 6Z"), paint.pale(0.12));
        pen.cord(&path("M-12 23 44 10"), IVORY, 2.0);
        pen.line(
            &join(
                spread(20, 0.0, 1.0)
                    .map(|t| Point::new(-10.0, 28.0).lerp((48.0, 14.0).into(), t))
                    .map(|at| lines([at, at + (1.5, 4.0)])),
            ),
            0.45,
        );
        pen.body(&path("M-36-16 28-30C40-30 42-8 32-5L-32 9Z"), paint);
        pen.cord(&path("M-22-18.5C-12-18-10 0-18 5.5M16-27C26-26 28-8 20-3"), IVORY, 2.0);
        pen.part(&oval((-34.0, -3.5), 9.5, 12.7), paint.pale(0.35), BOLD);
        pen.line(&(place((-34.0, -3.5), 0.0, 1.0) * stretch(0.75, 1.0) * coil((-11.0, 0.0), 0.0, 11.0, 2.8)), LINE);
    });
}

pub fn cauldron(pen: &mut Pen) {
    let (paint, wide) = (pen.tint("black copper grey"), pen.range(0.95, 1.1));
    pen.ground((0.0, 1.0), 44.0);
    pen.at(stretch(wide, 1.0), |pen| {
        pen.cord(&path("M-29-44C-30-80 30-80 29-44"), STEEL, 1.8);
        pen.solid(&mirrored(&path("M14-10 23 1H27L25-16Z")), paint);
        let pot = turned(&path("M26-46C44-30 34-5 0-5"));
        pen.body(&pot, paint.pale(0.1));
        pen.mark(&pot, paint, Mark::Shiny);
        pen.line(&studs(&path("M-31-33Q0-22 31-33"), 10), 1.4);
        pen.part(&oval((0.0, -47.0), 30.0, 7.5), paint.pale(0.3), BOLD);
        pen.solid(&oval((0.0, -47.0), 25.0, 5.0), paint.dark(0.55));
    });
}

pub fn barrel(pen: &mut Pen) {
    let (paint, wide) = (pen.tint("tan brown rust"), pen.range(0.95, 1.15));
    pen.ground((0.0, 2.0), 42.0);
    pen.at(stretch(wide, 1.0), |pen| {
        let side = path("M22-58Q34-30 22-2");
        pen.body(&turned(&path("M22-58Q34-30 22-2Q12 4 0 4")), paint);
        pen.line(
            &join(
                [0.18, 0.52, 0.8]
                    .map(|share| mirrored(&(place((0.0, 5.0 - share * 4.0), 0.0, 1.0) * stretch(share, 1.0) * &side))),
            ),
            0.45,
        );
        pen.cord(&path("M-25-48Q0-38 25-48M-25-13Q0-3 25-13"), STEEL.dark(0.2), 3.6);
        pen.part(&oval((0.0, -58.0), 22.0, 6.0), paint.pale(0.3), BOLD);
        pen.line(&join([oval((0.0, -57.5), 19.0, 4.4), path("M-14-60 10-54M-4-62 17-56")]), FINE);
        pen.part(&circle((0.0, -26.0), 3.2), BARK.dark(0.4), LINE);
    });
}

pub fn basket(pen: &mut Pen) {
    let (paint, depth) = (pen.tint("tan amber"), pen.range(0.9, 1.2));
    pen.ground((0.0, 1.0), 46.0);
    pen.at(stretch(1.0, depth), |pen| {
        pen.solid(&oval((0.0, -30.0), 36.0, 8.0), paint.dark(0.4));
        pen.cord(&path("M-33-30C-34-74 34-74 33-30"), paint, 3.6);
        let wicker = path("M-36-30Q0-16 36-30Q34-8 24-1Q0 5-24-1Q-34-8-36-30Z");
        pen.body(&wicker, paint);
        pen.hatch(&wicker, 55.0, 4.0);
        pen.hatch(&wicker, -55.0, 4.0);
        pen.cord(&path("M-36-30Q0-15 36-30"), paint.pale(0.3), 3.6);
    });
}
