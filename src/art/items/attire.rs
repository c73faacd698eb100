//! Armour and clothes.

use super::*;
use crate::art::fauna::open_hand;
use crate::art::pen::BOLD;
use crate::art::region::Region;
use crate::model::Mark;

pub fn helmet(pen: &mut Pen) {
    let (paint, metal) = (pen.tint(DYES), metal(pen));
    pen.ground((0.0, 1.0), 38.0);
    for (degrees, length) in [(62.0, 40.0), (38.0, 46.0), (12.0, 40.0)] {
        let plume = Spine::grow((0.0, -58.0), degrees - 12.0, length, 110.0 + pen.jitter(15.0));
        pen.part(&plume.limb(&[1.0, 5.0, 6.0, 4.5, 0.0]), paint.pale(0.3 - degrees / 250.0), LINE);
        pen.line(&plume.path, FINE);
    }
    let closed_face = pen.odds(0.5);
    let skull = turned(&path("M0-62C16-58 25-48 25-32L26-8 22-2Q10 3 0 4"));
    pen.body(&skull, STEEL);
    pen.mark(&skull, STEEL, Mark::Shiny);
    if closed_face {
        pen.wash(&mirrored(&path("M3-29 20-31V-27L3-24Z")), INK);
        pen.line(&mirrored(&dots([(8.0, -16.0), (13.0, -17.0), (18.0, -18.0), (8.0, -10.0), (13.0, -11.0)])), 1.5);
    } else {
        pen.part(&turned(&path("M0-28Q12-33 19-27Q16-19 7-18L6 3 0 4")), STEEL.dark(0.75), LINE);
    }
    pen.cord(&path(if closed_face { "M0-61V2" } else { "M0-61V-17" }), metal, 3.4);
    let band = path("M-24-37Q0-31 24-37");
    pen.cord(&band, metal, 4.4);
    pen.line(&studs(&band, 8), 1.2);
}

pub fn armour(pen: &mut Pen) {
    let (paint, metal) = (pen.tint(DYES), metal(pen));
    let plate = if pen.called("leather hide jerkin padded") { BARK.pale(0.15) } else { STEEL };
    if pen.called("mail") {
        let shirt = turned(&path("M0-28Q8-28 10-36L26-32 44-12 33-2 23-12 21 12 27 38Q14 42 0 42"));
        pen.body(&shirt, STEEL);
        let rows = Region::new(&shirt).ruled(90.0, 4.2).into_iter();
        let links = rows.map(|row| {
            scallops(spread((row.length() / 4.0) as usize + 1, 0.02, 0.98).map(|t| row.p1.lerp(row.p0, t)), 0.45)
        });
        pen.line(&join(links), FINE);
        pen.cord(&path("M-21 12Q0 16 21 12M-10-35Q0-21 10-35"), paint, 4.0);
        return pen.part(&path("M-4 10H4V18H-4Z"), metal, LINE);
    }
    pen.solid(&turned(&path("M0 10H22L29 41Q14 45 0 45")), paint);
    pen.line(&mirrored(&path("M4 28V44M12 28 14 44M20 26 22 43")), 0.45);
    for (y, wide) in [(20.0, 25.0), (12.0, 22.0)] {
        pen.solid(
            &(place((0.0, y), 0.0, 1.0) * stretch(wide, 1.0) * turned(&path("M0 0H.9L1.05 8Q.5 13 0 13"))),
            plate,
        );
    }
    let breast = turned(&path("M0-28Q9-28 11-37L24-33Q20-18 27-12Q24 4 19 13Q10 17 0 19"));
    pen.body(&breast, plate);
    pen.mark(&breast, plate, Mark::Shiny);
    pen.line(&mirrored(&path("M0-27V18M0 0Q12 2 22-8")), 0.45);
    pen.cord(&path("M-11-36Q0-20 11-36"), metal, 2.4);
    for side in [-1.0, 1.0] {
        for (x, y, size) in [(32.0, -17.0, 0.75), (29.0, -24.0, 0.9), (25.0, -31.0, 1.0)] {
            pen.solid(
                &(stretch(side, 1.0) * place((x, y), 38.0, size) * path("M-12 3C-11-10 13-10 14 5Q0 9-12 3Z")),
                plate,
            );
        }
    }
    jewel(pen, (0.0, -13.0), 3.2, paint, metal);
}

pub fn cloak(pen: &mut Pen) {
    let (paint, metal, sweep) = (pen.tint(DYES), metal(pen), pen.range(0.0, 10.0));
    let lining = path("M-6-22-26 38Q0 44 28 38L6-22Z");
    pen.part(&lining, paint.dark(0.45), LINE);
    pen.hatch(&lining, 0.0, 1.8);
    for (side, flare) in [(-1.0, 1.0), (1.0, 1.0 + sweep / 40.0)] {
        pen.at(stretch(side * flare, 1.0), |pen| {
            pen.body(&path("M0-22 12-28Q24-24 25-12Q28 16 41 36Q34 44 28 40Q20 48 13 43Q12 6 0-22Z"), paint);
            pen.line(&path("M14-14Q20 14 28 40M20-10Q24 12 33 30M9-14Q17 14 19 40"), 0.45);
        });
    }
    pen.solid(&turned(&path("M0-56C10-52 18-42 17-32Q22-27 18-24Q8-18 0-20")), paint);
    pen.part(&turned(&path("M0-47C9-43 14-30 0-22")), paint.dark(0.7), LINE);
    jewel(pen, (0.0, -20.0), 2.6, IVORY, metal);
}

pub fn boots(pen: &mut Pen) {
    let (paint, metal, tall) = (pen.tint("brown rust tan black olive"), metal(pen), pen.range(0.85, 1.1));
    pen.ground((0.0, 2.0), 48.0);
    for (x, y, shade) in [(16.0, -5.0, 0.14), (-6.0, 2.0, 0.0)] {
        pen.at(place((x, y), 0.0, 1.0) * stretch(1.0, tall), |pen| {
            let paint = paint.dark(shade);
            pen.part(&path("M-36-5Q-34 1-20 1H-6L3-2V1H18V-6Z"), BARK.dark(0.5), 0.8);
            pen.body(
                &path(
                    "M-6-52Q-2-34-5-24C-10-14-24-13-30-12Q-37-13-39-16Q-39-3-24-3H-6Q2-7 18-4Q20-14 16-22Q16-36 20-52Z",
                ),
                paint,
            );
            pen.line(&path("M-4-30 6-28M-4-34 3-34M-22-13Q-17-9-18-4"), 0.45);
            pen.cord(&path("M-5-22Q6-15 16-20"), paint.dark(0.4), 2.6);
            pen.part(&path("M3-22H9V-15H3Z"), metal, LINE);
            pen.solid(&path("M-8-58H22L25-43Q8-38-11-44Z"), paint.pale(0.35));
            pen.part(&oval((7.0, -58.0), 15.0, 3.2), paint.dark(0.6), 0.8);
        });
    }
}

pub fn glove(pen: &mut Pen) {
    let (paint, metal) = (pen.tint("brown rust crimson black"), metal(pen));
    for (x, turn, side, shade) in [(18.0, 28.0, -1.0, 0.15), (-12.0, -16.0, 1.0, 0.0)] {
        pen.at(place((x, 0.0), turn, 1.0) * stretch(side, 1.0), |pen| {
            let hand = open_hand(pen);
            pen.body(&hand, paint.dark(shade));
            pen.line(&join([-7.0, 1.0, 9.0].map(|x| studs(&lines([(x, -8.0), (x * 0.5, 12.0)]), 7))), 0.7);
            pen.solid(&path("M-11 21H12L20 44Q0 50-18 44Z"), paint.pale(0.3));
            pen.cord(&path("M-11 22H12"), metal, 2.4);
            pen.line(&studs(&path("M-15 41Q0 46 17 41"), 10), 0.8);
        });
    }
}

pub fn hat(pen: &mut Pen) {
    let (paint, metal) = (pen.tint(DYES), metal(pen));
    let crown = pen.pick([
        "M-21-4Q-12-28-4-48Q6-66 30-50Q14-52 12-42Q14-22 22-4Q0 6-21-4Z",
        "M-21-4C-22-40-6-32 0-33C10-38 22-34 22-4Q0 6-21-4Z",
    ]);
    pen.solid(&path("M-48 2C-38-16 36-18 48-4C40 16-28 20-48 2Z"), paint.dark(0.1));
    pen.body(&path(crown), paint);
    let plume = Spine::grow((-14.0, -8.0), -18.0, 40.0, -50.0);
    pen.part(&plume.limb(&[0.5, 4.0, 5.5, 4.0, 0.0]), IVORY, LINE);
    pen.line(&join([plume.path.clone(), plume.rings(&[0.5, 4.0, 5.5, 4.0, 0.0], spread(9, 0.2, 0.9), -0.3)]), FINE);
    pen.cord(&path("M-18.5-8Q0 0 19.5-8"), BARK.dark(0.3), 5.0);
    pen.part(&path("M-5-9H5V1H-5Z"), metal, 0.8);
    pen.part(&path("M-2.5-6.5H2.5V-1.5H-2.5Z"), BARK.dark(0.3), FINE);
}

pub fn belt(pen: &mut Pen) {
    let (paint, metal) = (pen.tint("brown rust black crimson"), metal(pen));
    pen.ground((0.0, 22.0), 48.0);
    pen.solid(&path("M-42-8C-42-30 42-30 42-8V6C42-16-42-16-42 6Z"), paint.dark(0.3));
    pen.body(&path("M-42-8C-42 12 42 12 42-8V6C42 28-42 28-42 6Z"), paint);
    let tongue = pen.range(0.0, 8.0);
    pen.solid(
        &Spine::new([(-6.0, 14.0), (16.0, 14.0), (30.0, 20.0), (38.0, 28.0 + tongue)]).limb(&[5.5, 5.5, 5.5, 5.0, 3.0]),
        paint.pale(0.15),
    );
    pen.line(&studs(&path("M-39 4Q-32 12-18 13"), 4), 2.0);
    pen.line(&studs(&path("M10 14Q22 14 30 20"), 4), 1.5);
    pen.cord(&path("M-11 4H3Q7 14 3 24H-11Q-14 14-11 4ZM-12 14H3"), metal, 2.6);
}

pub fn mask(pen: &mut Pen) {
    let (paint, metal) = (pen.tint("ivory crimson indigo gold"), metal(pen));
    if pen.called("beak fume plague") {
        pen.cord(&path("M22-22C52-26 54-4 26-6M24 8C50 6 46 26 18 18"), paint.dark(0.4), 2.6);
        pen.body(&path("M-6-16C-4-38 28-38 30-12Q32 14 18 24Q4 26-4 16Z"), paint);
        pen.solid(&path("M-4-10C-26-8-44 8-52 30C-34 18-14 16 6 18Q10 0-4-10Z"), paint.pale(0.3));
        pen.line(&path("M-52 30Q-28 6 6 6"), LINE);
        pen.line(&studs(&path("M-42 18Q-22 3 3 3"), 12), 0.7);
        pen.cord(&path("M-4-10Q10 0 6 18"), metal, 2.4);
        pen.part(&circle((12.0, -14.0), 9.0), metal, BOLD);
        return fruit(pen, Point::new(12.0, -14.0), 6.2, ICE);
    }
    let wave = pen.jitter(5.0);
    for side in [-1.0, 1.0] {
        let ribbon =
            Spine::new([(22.0, -10.0), (38.0, -10.0), (38.0 + wave, 10.0), (47.0, 26.0)].map(|(x, y)| (x * side, y)));
        pen.part(&ribbon.limb(&[0.8, 1.6, 0.6, 1.8, 0.0]), WAX, LINE);
    }
    pen.body(&turned(&path("M0-30Q14-30 25-36C31-8 24 26 0 36")), paint);
    pen.wash(&mirrored(&path("M5-7Q12-16 21-11Q14-3 5-7ZM0 19Q7 19 12 15Q8 26 0 26Z")), INK);
    pen.line(&mirrored(&path("M3-8 5 7Q3 10 0 10")), LINE);
    pen.cord(&mirrored(&path("M4-14Q12-23 22-18")), metal, 1.4);
    jewel(pen, (0.0, -22.0), 2.2, WAX, metal);
}

pub fn spectacles(pen: &mut Pen) {
    let (paint, metal, radius) = (pen.tint("sky jade amber"), metal(pen), pen.range(15.0, 18.0));
    pen.ground((0.0, 19.0), 46.0);
    pen.cord(&path("M-39-4-16-32Q-10-36-6-28M39-4 50-32Q53-38 57-30M-6-3Q0-10 6-3"), metal, 2.0);
    for x in [-5.0 - radius, 5.0 + radius] {
        let glass = circle((x, 0.0), radius);
        pen.body(&glass, paint.pale(0.35));
        pen.mark(&glass, paint, Mark::Shiny);
        pen.cord(&glass, metal, 2.4);
    }
}
