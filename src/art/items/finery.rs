//! Jewellery, treasure and a magician's things.

use super::*;
use crate::art::pen::BOLD;
use crate::art::wares::glass::{script, sign};
use crate::art::wares::vapours::stars;
use crate::model::Mark;

pub fn ring(pen: &mut Pen) {
    let (paint, metal, cut) = (pen.tint(JEWELS), metal(pen), pen.odds(0.5));
    pen.ground((0.0, 31.0), 36.0);
    let frame = place(Point::ZERO, pen.range(12.0, 34.0), 1.0);
    pen.at(frame, |pen| {
        pen.cord(&oval((4.0, 0.0), 22.0, 26.0), metal.dark(0.25), 6.0);
        let hoop = oval((-1.0, 1.0), 23.0, 26.0);
        pen.cord(&hoop, metal, 6.0);
        pen.stroke(&path("M-24-6Q-26 10-17 20"), PAPER, 1.4);
        pen.line(&studs(&path("M21-6Q24 14 8 25"), 9), 0.9);
        pen.solid(&turned(&path("M0-34H13L17-22Q8-19 0-20")), metal);
        if cut {
            pen.body(&turned(&path("M0-47H9L16-38 12-30H0")), paint);
            pen.line(&mirrored(&path("M0-38H16M9-47 6-38 0-47M6-38 4-30")), 0.45);
        } else {
            let stone = turned(&path("M0-47C10-47 15-39 14-32Q7-29 0-29"));
            pen.body(&stone, paint);
            pen.mark(&stone, paint, Mark::Shiny);
        }
        pen.part(&join([-12.0, 0.0, 12.0].map(|x| circle((x, -30.0), 2.2))), metal, LINE);
    });
    stars(pen, Point::new(0.0, -8.0), [(-45.0, 40.0), (75.0, 42.0), (-80.0, 38.0)], paint);
}

pub fn amulet(pen: &mut Pen) {
    let (paint, metal) = (pen.tint(JEWELS), metal(pen));
    let chain = Spine::along(path("M0-18C-20-26-50-40-40-52S-10-48 8-54 48-54 38-40 12-26 0-18"));
    pen.line(&chain.path, LINE);
    pen.part(&join(spread(40, 0.01, 0.99).map(|t| circle(chain.at(t), 1.9))), metal, 0.45);
    pen.cord(&circle((0.0, -18.0), 3.2), metal, 1.4);
    let plate = match pen.count(0, 3) {
        0 => circle(Point::ZERO, 19.0),
        1 => turned(&path("M0-20C8-10 19-2 17 10Q13 22 0 22")),
        2 => turned(&path("M0-20Q6-6 20 0Q6 8 0 26")),
        _ => polygon(
            spread(24, 0.0, 345.0).zip(sides()).map(|(turn, side)| (toward(turn) * (18.0 - side * 3.5)).to_point()),
        ),
    };
    pen.at(place((0.0, 4.0), 0.0, 1.0), |pen| {
        pen.body(&plate, metal);
        pen.line(&(stretch(0.78, 0.78) * &plate), FINE);
        jewel(pen, (0.0, 1.5), 7.5, paint, metal.pale(0.4));
    });
}

pub fn crown(pen: &mut Pen) {
    let (paint, metal, points) = (pen.tint(JEWELS), metal(pen), pen.pick([3, 5, 5]));
    let height = pen.range(26.0, 36.0);
    pen.ground((0.0, 6.0), 46.0);
    pen.solid(&path("M-32-12C-36-42 36-42 32-12Z"), paint.dark(0.1));
    let tips: Vec<Point> =
        spread(points, -1.0, 1.0).map(|x| Point::new(x * 40.0, -height - 10.0 + x * x * 4.0)).collect();
    let outline = chain([scallops(tips.iter().copied(), -0.22 * points as f64 + 0.2), path("M33 0Q0 12-33 0")]);
    pen.body(&outline, metal);
    pen.part(&join(tips.iter().map(|&tip| circle(tip, 3.2))), IVORY, LINE);
    pen.cord(&path("M-33 0Q0 12 33 0M-35-12Q0-1 35-12"), metal.pale(0.35), 2.4);
    for x in [-25.0, -13.0, 0.0, 13.0, 25.0] {
        jewel(pen, (x, -0.4 - x * x * 0.005), if x == 0.0 { 3.8 } else { 2.4 }, paint, metal);
    }
}

pub fn coins(pen: &mut Pen) {
    let paint = pen.tint("gold");
    pen.ground((0.0, 4.0), 50.0);
    for (x, y, most) in [(2.0, -8.0, 9), (-26.0, -2.0, 5)] {
        for level in 0..pen.count(most - 2, most) {
            let frame = place((x + pen.jitter(1.5), y - level as f64 * 4.2), 0.0, 1.0);
            pen.part(&(frame * path("M-15-4V0C-15 7 15 7 15 0V-4Z")), paint.dark(0.15), LINE);
            pen.line(&(frame * path("M4 1V5M7 .6V4.5M10 0V3.6M12.5-1V2.5")), FINE);
            pen.part(&(frame * oval((0.0, -4.0), 15.0, 5.2)), paint.pale(0.3), LINE);
            pen.line(&(frame * oval((0.0, -4.0), 11.0, 3.4)), FINE);
        }
    }
    pen.at(place((24.0, -11.0), 12.0, 1.0), |pen| {
        pen.part(&circle((2.5, 0.5), 16.0), paint.dark(0.25), BOLD);
        pen.body(&circle(Point::ZERO, 16.0), paint);
        pen.line(&studs(&circle(Point::ZERO, 13.2), 22), 0.9);
        let sign = stretch(8.0, 8.0) * sign(pen);
        pen.line(&sign, BOLD);
    });
    stars(pen, Point::new(0.0, -14.0), [(-50.0, 38.0), (50.0, 38.0), (70.0, 48.0)], paint);
}

pub fn goblet(pen: &mut Pen) {
    let (paint, metal) = (pen.tint(JEWELS), metal(pen));
    pen.ground((0.0, 1.0), 36.0);
    pen.solid(&turned(&path("M4-32V-12Q6-5 19-2Q20 3 0 3")), metal);
    pen.solid(&oval((0.0, -19.0), 7.5, 4.5), metal);
    let bowl = turned(&path(pen.pick(["M25-62C26-40 14-30 0-29", "M25-62Q18-52 18-42Q16-29 0-29"])));
    pen.body(&bowl, metal);
    pen.mark(&bowl, metal, Mark::Shiny);
    pen.part(&oval((0.0, -62.0), 25.0, 5.5), metal.pale(0.4), BOLD);
    pen.part(&oval((0.0, -61.5), 21.0, 3.6), paint.dark(0.2), FINE);
    for x in [-12.0, 0.0, 12.0] {
        jewel(pen, (x, -45.0 - x * x * 0.012), if x == 0.0 { 4.2 } else { 2.5 }, paint, metal.pale(0.3));
    }
}

pub fn wand(pen: &mut Pen) {
    let (paint, metal) = (pen.tint(JEWELS), metal(pen));
    let wood = pen.pick([BARK, IVORY, BARK.dark(0.45)]);
    aslant(pen, |pen| {
        let rod = Spine::new([(0.0, 44.0), (pen.jitter(1.0), 0.0), (0.0, -36.0)]);
        pen.body(&rod.limb(&[3.8, 3.2, 2.2, 1.6]), wood);
        pen.line(&join(spread(8, -30.0, 8.0).map(|y| lines([(-2.2, y + 2.5), (2.2, y)]))), 0.45);
        grip(pen, 18.0, 40.0, 4.2, paint);
        pen.cord(&path("M-4 17H4M-4 41H4M-2.4-35H2.4"), metal, 2.4);
        pen.solid(&turned(&path("M0-53 5.5-43 2-36H0")), paint);
        pen.line(&path("M0-53V-36M-5.5-43H5.5"), FINE);
        stars(pen, Point::new(0.0, -44.0), [(-75.0, 16.0), (20.0, 19.0), (100.0, 16.0)], paint);
    });
}

pub fn staff(pen: &mut Pen) {
    let (paint, metal, crooked) = (pen.tint(JEWELS), metal(pen), pen.odds(0.5));
    aslant(pen, |pen| {
        let pole = Spine::new(spread(5, 58.0, -28.0).map(|y| (pen.jitter(1.4), y)));
        if pen.called("broom") {
            pen.body(&pole.limb(&[2.0, 2.4]), BARK);
            let twigs = path("M-4-14C-16-28-15-46-17-60L-10-56-6-64 0-57 5-64 10-56 17-60C15-46 16-28 4-14Z");
            pen.solid(&twigs, TAN);
            pen.line(&mirrored(&path("M1-20Q3-40 2-56M2-20Q8-36 7-56M3-20Q12-34 12-54")), 0.45);
            return grip(pen, -22.0, -13.0, 5.5, paint);
        }
        if crooked {
            let crook =
                Spine::new([(0.0, -26.0), (-9.0, -36.0), (-10.0, -50.0), (2.0, -56.0), (12.0, -47.0), (8.0, -36.0)]);
            pen.solid(&crook.limb(&[3.2, 3.2, 2.6, 1.0]), BARK);
        } else {
            pen.cord(&mirrored(&path("M0-27C14-32 15-48 6-56")), metal, 2.6);
        }
        let wood = pole.limb(&[1.8, 2.4, 2.6, 3.2]);
        pen.body(&wood, BARK);
        pen.mark(&wood, BARK, Mark::Woody);
        fruit(pen, Point::new(0.5, -43.0), 7.0, paint);
        grip(pen, -26.0, -18.0, 3.8, paint);
        grip(pen, 6.0, 20.0, 3.4, TAN);
    });
}

pub fn book(pen: &mut Pen) {
    let (paint, metal) = (pen.tint(DYES), metal(pen));
    pen.ground((4.0, 36.0), 42.0);
    let frame = place(Point::ZERO, pen.range(-9.0, 3.0), 1.0);
    pen.at(frame, |pen| {
        pen.part(&path("M-26-30Q-24-38-17-40H35V26L26 34Z"), paint.dark(0.3), BOLD);
        pen.part(&path("M-24-30Q-22-36-17-37.5H32V26L24 33Z"), IVORY, LINE);
        pen.line(&path("M-21-33H27.5V29M-19-35.3H29.8V27"), FINE);
        pen.part(&path("M6 32V45L10 41 14 45V32Z"), WAX, LINE);
        pen.body(&path("M-26-30H25V35H-26Q-31 2-26-30Z"), paint);
        pen.line(&path("M-20-30V35M-14-23H19V28H-14Z"), 0.45);
        pen.cord(&path("M-27-18H-21M-28 2H-21M-27 22H-21"), metal, 2.0);
        pen.part(&path("M14-30H25V-19ZM14 35H25V24ZM19-2H28L34-7V1L28 7H19Z"), metal, LINE);
        pen.part(&circle((2.0, 5.0), 11.0), metal.pale(0.3), 0.8);
        let sign = place((2.0, 5.0), 0.0, 7.0) * sign(pen);
        pen.line(&sign, 0.8);
        pen.part(&path("M-10-19H15V-11H-10Z"), IVORY, FINE);
        script(pen, (-7.5, -14.0), 20.0);
    });
}

pub fn figurine(pen: &mut Pen) {
    let (paint, metal) = (pen.tint("jade ivory black gold"), metal(pen));
    pen.ground((0.0, 1.0), 38.0);
    pen.solid(&turned(&path("M0-11H21V-8L25-4V1H0")), STONE);
    pen.body(&turned(&path("M0-46H9Q19-44 17-30L13-22Q25-20 22-11H0")), paint);
    pen.line(&mirrored(&path("M11-39 11-30 2-27M17-30 12-24 2-22.5M13-21Q4-18 0-12")), LINE);
    let headdress =
        pen.pick(["M0-78 4-70 12-75 11-62H0", "M0-66Q10-68 14-78Q19-64 10-58H0", "M0-76C16-76 19-56 15-46H0"]);
    pen.solid(&turned(&path(headdress)), metal);
    pen.solid(&oval((0.0, -55.0), 10.5, 12.0), paint);
    pen.line(&mirrored(&path("M2.5-57Q5-54.5 7.5-57M1-56 1.8-51H0M0-48H3")), LINE);
    jewel(pen, (0.0, -27.0), 2.6, WAX, metal);
}

pub fn mirror(pen: &mut Pen) {
    let (paint, metal) = (pen.tint(JEWELS), metal(pen));
    aslant(pen, |pen| {
        pen.solid(&turned(&path("M7 6Q2 14 3 22Q6 36 3 42C8 48 2 52 0 52")), metal);
        let frame = puffy(&pen.ring((0.0, -18.0), (22.0, 27.0), 16, 0.0));
        pen.body(&frame, metal);
        pen.solid(&oval((0.0, -18.0), 17.0, 22.0), ICE);
        pen.stroke(&path("M-10-28 8-25M-11-22 12-18"), PAPER, 2.0);
        jewel(pen, (0.0, 10.0), 3.4, paint, metal);
    });
}
