//! Keys, chests and pastimes.

use super::*;
use crate::art::pen::BOLD;
use crate::art::wares::glass::GLASS;
use crate::art::wares::minerals::facet;
use crate::model::Mark;

pub fn key(pen: &mut Pen) {
    let (paint, metal) = (pen.tint(DYES), metal(pen));
    let bit = pen.pick(["M2 20H17V25H11V29H17V37H2Z", "M2 20H8V24H12V20H18V37H13V32H8V37H2Z"]);
    aslant(pen, |pen| {
        pen.solid(&path(bit), metal);
        pen.body(&Spine::new([(0.0, -16.0), (0.0, 42.0)]).limb(&[3.2, 2.8]), metal);
        let rings = if pen.odds(0.5) {
            oval((0.0, -29.0), 14.0, 12.0)
        } else {
            join([(0.0, -37.0), (-8.5, -24.0), (8.5, -24.0)].map(|at| circle(at, 7.5)))
        };
        pen.cord(&rings, metal, 4.0);
        pen.cord(&path("M-3-2C-22-14-22 8-3-1M3-2C22-14 22 8 3-1M0 0-11 14M0 0 12 12M-3-2H3"), paint, 1.8);
        pen.cord(&path("M-4-12H4M-3.5-8H3.5M-3 16H3"), metal.pale(0.3), 2.4);
    });
}

pub fn lock(pen: &mut Pen) {
    let (paint, metal) = (pen.tint("grey gold copper"), metal(pen));
    pen.ground((0.0, 35.0), 36.0);
    pen.cord(&path("M-16-6V-20C-16-42 16-42 16-20V-6"), STEEL, 6.5);
    let case = turned(&path(pen.pick(["M0-10H27C32 18 16 30 0 35", "M0-10H27V30Q27 34 22 34H0"])));
    pen.body(&case, paint);
    pen.line(&studs(&(place((0.0, 1.8), 0.0, 0.82) * &case), 14), 1.4);
    pen.part(&oval((0.0, 10.0), 9.0, 12.0), metal.pale(0.3), LINE);
    pen.wash(&turned(&path("M0 2C5 2 5 9 2 10L3.5 18H0")), INK);
}

pub fn chest(pen: &mut Pen) {
    let (paint, metal, dome) = (pen.tint("brown rust tan"), metal(pen), pen.range(0.85, 1.1));
    pen.ground((0.0, 2.0), 52.0);
    pen.at(stretch(1.0, dome), |pen| {
        pen.solid(&path("M18 4 42-6V-34C42-54 24-56 18-26Z"), paint.dark(0.25));
        pen.body(&path("M-40-1 18 4V-26L-40-30Z"), paint);
        pen.solid(&path("M-40-30C-40-46-32-53-22-53L32-50C22-48 18-38 18-26Z"), paint.pale(0.15));
        pen.line(&path("M-40-11 18-6 42-15M-40-20 18-16 42-25M-38-39 19-35M-34-47 23-44"), FINE);
        let straps = ["M-32-1V-29C-32-44-25-52-15-52", "M10 3V-27C10-40 14-48 24-50", "M-40-30 18-26 42-34"].map(path);
        pen.cord(&join(straps.clone()), metal, 3.6);
        pen.line(&join(straps.iter().map(|strap| studs(strap, 8))), 1.0);
        pen.part(&path("M-17-33-5-32V-19L-11-14-17-20Z"), metal, 0.8);
        pen.line(&path("M-11-26V-21"), 1.8);
        pen.line(&oval((31.0, -16.0), 3.6, 5.0), BOLD);
    });
}

pub fn lute(pen: &mut Pen) {
    let paint = pen.tint("amber tan rust");
    if pen.called("drum") {
        return drum(pen, paint);
    }
    aslant(pen, |pen| {
        if pen.called("flute") {
            pen.body(&turned(&path("M0-48H3L4-36 3.6 34Q4 42 8 48H0")), paint);
            pen.cord(&path("M-4-30H4M-4 32H4"), BRASS, 2.4);
            pen.line(&studs(&path("M0-20V24"), 6), 2.6);
            pen.wash(&path("M-1.8-41H1.8V-37H-1.8Z"), INK);
            return pen.cord(&path("M4-30C24-20 22 20 4 32"), WAX, 1.0);
        }
        let belly = turned(&path("M4-14C10-4 23 8 23 24C23 38 12 44 0 44"));
        pen.solid(&(place((4.5, 1.0), 0.0, 1.0) * &belly), BARK.dark(0.15));
        pen.body(&belly, paint.pale(0.25));
        pen.cord(&path("M-7-52H7M-7-47H7M-7-42H7"), IVORY, 1.4);
        pen.solid(&turned(&path("M0-56H4L4.5-39H3.2L4-4 0 0")), BARK.dark(0.3));
        pen.part(&circle((0.0, 13.0), 7.5), BARK.dark(0.6), LINE);
        pen.line(&studs(&circle((0.0, 13.0), 9.5), 16), 0.8);
        pen.stroke(&path("M-2-39V32M0-39V32M2-39V32"), IVORY, 0.4);
        pen.part(&path("M-9 31H9V35H-9Z"), BARK.dark(0.3), LINE);
    });
}

pub fn dice(pen: &mut Pen) {
    let paint = pen.tint("ivory ivory red");
    pen.ground((0.0, 22.0), 48.0);
    let pips: [&[(f64, f64)]; 3] = [
        &[(0.5, 0.5)],
        &[(0.27, 0.27), (0.5, 0.5), (0.73, 0.73)],
        &[(0.27, 0.27), (0.27, 0.73), (0.5, 0.5), (0.73, 0.27), (0.73, 0.73)],
    ];
    for (x, y, size) in [(-18.0, -4.0, 23.0), (22.0, 6.0, 18.0)] {
        let (frame, first) = (place((x, y), pen.jitter(16.0), size), pen.count(0, 2));
        let edges = [(-0.9, -0.45), (0.9, -0.45), (0.0, 1.05)].map(kurbo::Vec2::from);
        for (face, light) in [0.8, -0.5, 0.2].into_iter().enumerate() {
            let at = |(u, v): (f64, f64)| frame * (edges[face] * u + edges[(face + 1) % 3] * v).to_point();
            facet(pen, &[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(at), paint, light);
            pen.line(&dots(pips[(face + first) % 3].iter().copied().map(at)), size * 0.16);
        }
        let outline = frame * path("M0-.9 .9-.45V.6L0 1.05-.9 .6V-.45Z");
        pen.line(&outline, BOLD);
        pen.skin(&outline, paint);
    }
}

pub fn hourglass(pen: &mut Pen) {
    let (paint, run) = (pen.tint("amber tan red"), pen.range(0.7, 1.0));
    pen.ground((0.0, 38.0), 38.0);
    let glass = turned(&path("M16-32C22-12 3-8 2 0C3 8 22 12 16 32H0"));
    pen.part(&glass, GLASS, BOLD);
    let sand = join([
        turned(&path("M0-16H13Q10-10 1-2H0")),
        place((0.0, 31.0), 0.0, 1.0) * stretch(1.0, run) * turned(&path("M0-17Q8-8 15-6L14.5 0H0")),
    ]);
    pen.part(&sand, paint, FINE);
    pen.stipple(&sand, 30);
    pen.line(&path("M0-2V18"), 0.45);
    pen.mark(&glass, paint, Mark::Shiny);
    pen.skin(&glass, paint);
    for x in [-23.0, 23.0] {
        pen.solid(&Spine::new([(x, -32.0), (x, 32.0)]).limb(&[1.4, 2.6, 1.4, 3.0, 1.4, 2.6, 1.4]), BARK);
    }
    for side in [-1.0, 1.0] {
        pen.solid(&(stretch(1.0, side) * turned(&path("M0 32H28Q31 35 28 38H0"))), BARK.pale(0.15));
    }
}

fn drum(pen: &mut Pen, paint: Paint) {
    pen.ground((0.0, 6.0), 44.0);
    pen.body(&path("M-31-34V-2C-31 11 31 11 31-2V-34Z"), paint);
    pen.cord(&path("M-30-30-22 3-13-24-3 6 7-24 17 4 25-27 30 0"), IVORY, 1.0);
    pen.part(&oval((0.0, -35.0), 31.0, 9.5), IVORY, BOLD);
    pen.cord(&path("M-31-34C-31-21 31-21 31-34M-31-2C-31 11 31 11 31-2"), WAX, 3.0);
    pen.cord(&path("M-4-39-38-58M6-37 40-54"), TAN, 2.0);
    pen.part(&join([circle((-4.0, -39.0), 3.6), circle((6.0, -37.0), 3.6)]), TAN, LINE);
}

pub fn handbell(pen: &mut Pen) {
    let (paint, swing) = (pen.tint("gold silver copper"), pen.range(14.0, 34.0));
    pen.at(place(Point::ZERO, swing, 1.0), |pen| {
        pen.solid(&turned(&path("M0-58C9-58 7-44 3-38V-22H0")), BARK);
        let bell = turned(&path("M0-26C18-26 14 0 22 10L28 18H0"));
        pen.body(&bell, paint);
        pen.mark(&bell, paint, Mark::Shiny);
        pen.line(&path("M-20 7Q0 1 20 7M-13-16Q0-20 13-16"), 0.45);
        pen.part(&oval((0.0, 18.0), 28.0, 6.5), paint.dark(0.55), BOLD);
        pen.solid(&circle((7.0, 22.0), 5.5), paint);
    });
}

pub fn spyglass(pen: &mut Pen) {
    let (paint, metal) = (pen.tint(DYES), metal(pen));
    aslant(pen, |pen| {
        for (top, foot, girth, paint) in [(20.0, 46.0, 4.5, metal), (-6.0, 22.0, 6.5, metal), (-42.0, -4.0, 9.0, paint)]
        {
            pen.body(&polygon([(-girth, top), (girth, top), (girth, foot), (-girth, foot)]), paint);
            pen.cord(&bow((-girth, foot), (girth, foot), -0.12), metal.pale(0.3), 2.6);
        }
        pen.part(&oval((0.0, -43.0), 10.5, 4.5), metal, BOLD);
        pen.part(&oval((0.0, -43.0), 7.5, 2.8), ICE, FINE);
    });
}
