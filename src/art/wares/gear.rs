//! Powder horns, bombs, scrolls and the tools of the trade.

use super::glass::*;
use super::minerals::heap;
use crate::art::curve::*;
use crate::art::flora::leaf::{Leaf, foliage};
use crate::art::paint::*;
use crate::art::pen::*;
use crate::model::Mark;
use kurbo::Point;

pub fn powder_horn(pen: &mut Pen) {
    let (paint, horn) = (pen.tint(LIQUORS), pen.pick([IVORY, TAN, BARK, STONE.dark(0.55)]));
    let tilt = pen.range(-30.0, 40.0);
    let (way, girth, sag) = (pen.pick([-1.0, 1.0]), pen.range(12.0, 15.0), pen.range(8.0, 16.0));
    let spine = Spine::new([(-40.0, -16.0), (-16.0, sag - 12.0), (14.0, sag - 12.0), (38.0, -12.0)]);
    let widths = [girth, girth * 0.88, girth * 0.66, girth * 0.42, 2.8];
    pen.at(stretch(way, 1.0) * place(Point::ZERO, tilt, 1.0), |pen| {
        let strap =
            Spine::new([spine.at(0.14), (-20.0, -38.0).into(), (4.0, -pen.range(30.0, 42.0)).into(), spine.at(0.8)]);
        pen.cord(&strap.path, BARK, 2.0);
        let bank = |side: f64| curve(spread(6, 0.0, 1.0).map(|t| spine.beside(t, side * blend(&widths, t))));
        pen.body(&chain([bank(-1.0), bank(1.0).reverse_subpaths()]), horn);
        pen.cord(&spine.rings(&widths, [0.14, 0.6], 0.14), paint, 3.4);
        pen.cord(&spine.rings(&widths, [0.8, 0.99], 0.14), BRASS, 2.2);
        pen.line(&spine.rings(&widths, [0.2, 0.54, 0.86, 0.9], 0.14), FINE);
        let sign = place(spine.at(0.39), 0.0, 5.5) * sign(pen);
        pen.line(&sign, LINE);
        pen.at(place(spine.at(0.0), spine.heading(0.0), 1.0), |pen| {
            pen.solid(&oval((0.0, 0.5), girth + 1.0, 4.8), BARK);
            pen.part(&circle((0.0, 4.0), 2.6), BRASS, LINE);
        });
    });
    let spout = place(Point::ZERO, tilt, 1.0) * spine.at(1.0);
    pen.at(place((way * (spout.x + 3.0), spout.y + 28.0), 0.0, 1.0), |pen| {
        pen.ground((-way * 3.0, 1.0), 20.0);
        heap(pen, 15.0, 12.0, paint);
        pen.stipple(&polygon([(-1.5, -27.0), (1.5, -27.0), (3.5, -11.0), (-3.5, -11.0)]), 14);
    });
}

fn fuse(pen: &mut Pen) {
    let fuse = Spine::new([
        (0.0, -30.0),
        (3.0, -40.0),
        (14.0, -41.0 + pen.jitter(3.0)),
        (23.0, -36.0),
        (33.0, -42.0 + pen.jitter(4.0)),
    ]);
    pen.cord(&fuse.path, TAN, 2.0);
    pen.line(&fuse.rings(&[1.0], spread(14, 0.05, 0.95), 0.3), FINE);
    let burst = pen.ring(fuse.at(1.0), (9.0, 9.0), 16, 0.2);
    let burst = burst.into_iter().zip(sides()).map(|(tip, side)| fuse.at(1.0).lerp(tip, 0.7 + side * 0.3));
    pen.part(&polygon(burst), tint(0xf0b848), LINE);
    pen.line(&(place(fuse.at(1.0), 10.0, 1.0) * join(wheel(&path("M0-11V-14"), 7))), 0.45);
}

pub fn bomb(pen: &mut Pen) {
    let (paint, lean, style) =
        (pen.tint("black rust red olive indigo"), pen.pick([-1.0, 1.0]) * pen.range(12.0, 32.0), pen.count(0, 2));
    pen.ground((3.0, 25.0), 40.0);
    // A bomb may have one or two small ones behind it.
    for side in [-lean.signum(), lean.signum()].into_iter().take(pen.count(0, 2)) {
        pen.solid(&circle((side * 32.0, 11.0), 13.0), paint.pale(0.15));
        pen.part(&(place((side * 32.0, 11.0), side * 25.0, 1.0) * path("M-3.5-17H3.5V-12H-3.5Z")), BRASS, LINE);
    }
    let pots = ["M7-25C30-20 30 10 12 24Q6 26 0 26", "M7-25Q12-12 28-4C44 10 24 26 0 26", "M7-25 24-14V16L10 26H0"];
    let shell = if style == 1 { turned(&path(pen.pick(pots))) } else { circle(Point::ZERO, 26.0) };
    pen.at(place(Point::ZERO, lean, 1.0) * stretch(lean.signum(), 1.0), |pen| {
        if !pen.called("ball") {
            fuse(pen);
        }
        if style == 2 {
            filled(pen, &shell, 0.7, paint);
            pen.cord(&mirrored(&path("M4-25Q24 0 5 25M0 4Q14 4 25.5-2")), TAN, 1.3);
        } else {
            pen.body(&shell, paint);
            pen.mark(&shell, paint, Mark::Shiny);
            pen.cord(&path("M-23.5-2Q0 8 23.5-2"), if style == 0 { BRASS } else { TAN }, 3.6);
            pen.line(&dots(spread(6, -19.0, 19.0).map(|x| (x, 3.0 - x * x / 110.0))), 1.0);
        }
        pen.solid(&turned(&path("M0-32H8V-29H6.5V-24Q3-22.5 0-22.5")), BRASS);
        pen.at(place((0.0, 4.0), 0.0, 7.5), |pen| seal(pen, IVORY));
    });
}

pub fn scroll(pen: &mut Pen) {
    let (paint, reach, tall) =
        (pen.tint("red crimson indigo jade purple"), pen.range(32.0, 38.0), pen.range(21.0, 26.0));
    let (tilt, rods) = (pen.jitter(9.0), pen.odds(0.5));
    pen.at(place(Point::ZERO, tilt, 1.0), |pen| {
        let edge = |y: f64| curve([(-reach, y), (-reach * 0.4, y + 2.0), (reach * 0.4, y - 1.0), (reach, y)]);
        let sheet = chain([edge(-tall), edge(tall).reverse_subpaths()]);
        pen.part(&sheet, IVORY, BOLD);
        pen.hatch(
            &polygon([(-reach, -tall), (8.5 - reach, 1.0 - tall), (8.5 - reach, tall), (-reach, tall)]),
            48.0,
            1.35,
        );
        pen.skin(&sheet, IVORY);
        let figure = Point::new(21.0 - reach, 14.0 - tall);
        pen.part(&circle(figure, 9.0), paint.pale(0.6), LINE);
        let sign = place(figure, 0.0, 6.5) * sign(pen);
        pen.line(&sign, LINE);
        for y in spread((tall / 3.4) as usize, 8.0 - tall, tall - 6.0) {
            let from = if y < 26.0 - tall { 33.0 - reach } else { 12.0 - reach };
            script(pen, (from, y), reach - 9.0 - from);
        }
        for x in [-reach, reach] {
            pen.at(place((x, 0.0), 0.0, 1.0), |pen| {
                if rods {
                    let knob = place((0.0, -tall - 2.0), 0.0, 1.0) * turned(&path("M0-9C4-9 4-4 1.5-3.5V2"));
                    pen.part(&join([stretch(1.0, -1.0) * &knob, knob]), BARK, LINE);
                }
                pen.solid(
                    &turned(&curve([(5.0, -tall - 2.0), (5.0, tall + 2.0), (5.0, tall + 2.0), (0.0, tall + 3.5)])),
                    IVORY,
                );
                pen.part(&oval((0.0, -tall - 2.0), 5.0, 2.0), TAN, LINE);
                pen.line(&oval((0.5, -tall - 2.0), 2.4, 0.8), FINE);
            });
        }
        let frame = place((reach * pen.range(0.0, 0.45), tall - 3.0), pen.jitter(12.0), 8.0);
        pen.at(frame, |pen| {
            pen.part(&mirrored(&path("M0 .2 .5 2 .7 1.55 1.15 1.7 .6 0Z")), paint.dark(0.15), LINE);
            seal(pen, paint);
        });
    });
}

pub fn kit(pen: &mut Pen) {
    let (paint, way, green) = (pen.tint(LIQUORS), pen.pick([-1.0, 1.0]), foliage(pen));
    pen.ground((0.0, 0.0), 54.0);
    pen.at(stretch(way, 1.0), |pen| {
        if pen.odds(0.5) {
            pen.cord(&path("M-36 0-31-27H-9L-4 0"), STONE.dark(0.4), 1.4);
            pen.flame((-20.0, -7.0), 16.0, tint(0xe8903c));
            pen.solid(&path("M-28 0Q-29-7-20-7T-12 0Z"), BRASS);
            pen.at(place((-20.0, -41.0), 0.0, 1.0), |pen| {
                let beak = Spine::new([(1.0, -11.0), (16.0, -17.0), (38.0, -11.0), (59.0, 4.0)])
                    .limb(&[7.0, 4.5, 3.0, 2.0, 1.5]);
                pen.part(&beak, GLASS, BOLD);
                pen.shade(&beak, 0.2);
                filled(pen, &circle(Point::ZERO, 18.0), 0.6, paint);
                pen.part(&path("M59 7C56 12 62 12 59 7Z"), paint, FINE);
            });
            pen.at(place((39.0, 0.0), 0.0, 1.0), |pen| {
                filled(pen, &turned(&path("M4-30V-20L12-4Q13 0 9 0H0")), 0.42, paint)
            });
        } else {
            for (x, half, neck) in
                [(-31.0, "M4-52V-43Q10-41 10-35V-10H0", -52.0), (-9.0, "M4-58V-46C18-40 14-16 6-14H0", -58.0)]
            {
                pen.at(place((x, 0.0), 0.0, 1.0), |pen| {
                    filled(pen, &turned(&path(half)), 0.62, if x < -20.0 { green } else { paint });
                    pen.at(place((0.0, neck), 0.0, 1.0), |pen| stopper(pen, 4.0, paint));
                });
            }
            let leaf = Leaf::any(pen, green);
            for degrees in [12.0, 48.0] {
                leaf.sprout(pen, (5.0, -24.0), degrees, 28.0);
            }
            pen.solid(&path("M-46-26H14V0H-46Z"), BARK.pale(0.15));
            pen.line(&path("M-46-17H14M-46-8.5H14M-40-22H-26M-8-12H4M-38-4H-20"), FINE);
            pen.part(&path("M-46-26h5V0h-5ZM9-26h5V0H9ZM-20-19h8v8l-4 3-4-3Z"), BRASS, LINE);
        }
        pen.at(place((15.0, 4.0), 0.0, 0.85), |pen| {
            pen.part(&oval((0.0, -22.0), 17.0, 4.5), STONE.dark(0.35), BOLD);
            pen.solid(&Spine::new([(-3.0, -15.0), (15.0, -39.0)]).limb(&[4.0, 2.4, 2.2, 3.2]), IVORY);
            pen.solid(&turned(&path("M0-17.5Q12-17.5 17-22Q17-8 8-4L11 0Q6 1.5 0 1.5")), STONE);
        });
    });
}
