//! Beetles, spiders and grubs.

use kurbo::{Affine, Point};

use super::anatomy::*;
use super::plot::*;
use super::tube::Tube;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::{FINE, LINE, Pen};
use crate::model::Mark;

#[derive(Clone, Copy, PartialEq)]
enum Beetle {
    Ground,
    Stag,
    Longhorn,
    Scarab,
    Weevil,
}

pub fn beetle(pen: &mut Pen) {
    use Beetle::*;
    let paint = pen.tint("jade copper gold rust teal indigo olive");
    let usual = if pen.has(Mark::Horned) { [Stag; 4] } else { [Ground, Ground, Longhorn, Scarab] };
    let sort = pen.variety(&[("weevil borer", Weevil), ("scarab bug", Scarab), ("stag cracker", Stag)], usual);
    let (width, thorax) = match sort {
        Ground => (15.0, "0 -16, 7 -16.5!, 11 -12, 9.5 -4, 8.5 0!, 0 0"),
        Stag => (15.0, "0 -15, 11 -15.5!, 14 -10, 13.5 -4, 10 -.5!, 0 0"),
        Longhorn => (11.5, "0 -16, 6 -15.5!, 7.5 -10!, 11 -8!, 7.5 -6!, 7 0!, 0 0"),
        Scarab => (18.5, "0 -16, 8 -16!, 14.5 -10, 16 -1.5!, 0 1"),
        Weevil => (16.0, "0 -16, 5 -15.5!, 9 -9, 10 -1!, 0 .5"),
    };
    let (width, length) = (width + pen.jitter(1.2), pen.range(39.0, 46.0) - (width - 15.0));
    let (dark, ribs) = (paint.dark(0.5), pen.count(3, 5));
    tilted(pen, 52.0, 78.0, |pen| {
        pen.at(stretch(0.55 + width / 36.0, 1.0), |pen| {
            let plan = "6 -7, 19 -11, 22 -24, 29 -31; 8 5, 24 4, 30 16, 38 20; 8 14, 23 22, 24 39, 30 49";
            both(pen, |pen| legs(pen, plan, if sort == Scarab { 4.4 } else { 3.4 }, dark));
        });
        beetle_head(pen, sort, dark);
        let rail = |xs: [f64; 5]| {
            xs.into_iter().zip([0.0, 0.12, 0.5, 0.83, 1.0]).map(|(x, y)| Point::new(x * width, y * length))
        };
        let case = Tube::between(rail([0.72, 0.97, 1.02, 0.72, 0.06]), rail([0.0; 5])).capped(0.03);
        both(pen, |pen| {
            case.wash(pen, paint);
            case.gloss(pen, paint, 0.08, 0.7);
            pen.line(&join(spread(ribs, -0.75, 0.65).map(|v| case.along(v, 0.05, 0.94))), FINE);
            case.engrave(pen, 1.5);
            case.ink(pen);
        });
        let back = symmetric([(0.0, 0.0)].into_iter().chain(rail([0.72, 0.97, 1.02, 0.72, 0.0]).map(Into::into)));
        if plain(pen) && pen.odds(0.35) {
            let places = [(0.2, -0.3), (0.48, 0.25), (0.74, -0.2)];
            let spots = join(places.map(|(t, v)| pen.lump(case.at(t, v), (width * 0.24, 2.6), 0.22)));
            let spot = pen.pick([INK, IVORY]);
            pen.part(&mirrored(&spots), spot, FINE);
        }
        coat(pen, &back, paint);
        pen.part(&polygon(points("-3 0, 3 0, 0 5")), dark, LINE);
        shell(pen, &paired(thorax), paint.dark(0.22));
        pen.stipple(&paired(thorax), 26);
        pen.line(&trace("0 -13, 0 -4; -7 -2.6, 0 -2, 7 -2.6"), FINE);
    });
}

fn beetle_head(pen: &mut Pen, sort: Beetle, paint: Paint) {
    let (head, feelers, beads) = match sort {
        Beetle::Ground => ("0 -27, 3.5 -26, 5.5 -20, 5 -14, 0 -13", "4 -24, 11 -31, 15 -41, 23 -47", 8),
        Beetle::Stag => ("0 -24, 9 -25!, 10.5 -20, 8 -14, 0 -13", "9 -23, 18 -29!, 19 -36", 0),
        Beetle::Longhorn => ("0 -25, 4 -24, 6 -19, 5 -14, 0 -13", "3 -23, 13 -38, 31 -34, 41 -8, 40 26", 9),
        Beetle::Scarab => ("0 -25!, 2.5 -27!, 4 -25!, 7 -25!, 8.5 -19, 6 -14, 0 -13", "7 -22, 11 -26, 12 -31", 0),
        Beetle::Weevil => ("0 -41, 2 -40, 1.7 -28, 4.8 -20, 4.5 -14, 0 -13", "1 -33, 11 -35!, 14 -45", 0),
    };
    let temple = points(head).iter().map(|point| point.x).fold(0.0, f64::max);
    let reach = if pen.take(Mark::Horned) { 1.25 } else { pen.range(0.75, 1.05) };
    both(pen, |pen| {
        let feeler = feeler(pen, feelers, beads);
        if beads == 0 {
            pen.wash(&(place(feeler.at(1.0), feeler.heading(1.0), 1.0) * oval(Point::ZERO, 1.4, 2.5)), INK);
        }
        if sort == Beetle::Stag {
            let jaw = "-2 1, 0 -6!, -4 -9!, .5 -10!, -.5 -16!, -4 -18!, -1.5 -19!, -4 -25!, 2 -20, 5 -10, 3 1";
            pen.part(&(place((5.5, -24.0), 4.0, reach) * trace(jaw)), tint(0xa8643c), LINE);
        } else if matches!(sort, Beetle::Ground | Beetle::Longhorn) {
            pen.part(&spike((2.8, -24.0), (0.7, -31.0), 2.4, -0.2), paint, LINE);
        }
    });
    shell(pen, &paired(head), paint);
    both(pen, |pen| compound_eye(pen, (temple - 0.3, -20.0), (1.5, 2.1), INK));
    beard(pen, (0.0, -25.0), 0.0);
}

pub fn spider(pen: &mut Pen) {
    let paint = pen.tint("rust amber brown tan grey olive");
    let (girth, length, stout) = (pen.range(10.0, 15.5), pen.range(14.0, 18.0), pen.range(2.6, 4.4));
    let (span, webbed) = (pen.range(0.95, 1.15), pen.odds(0.55));
    let tick = pen.called("tick mite");
    let (girth, length) = if tick { (girth + 6.0, length + 5.0) } else { (girth, length) };
    let reach = if tick { stretch(0.62, 0.6) } else { stretch(span, 0.92) };
    let turn = pen.pick([0.0, 180.0]);
    tilted(pen, turn - 22.0, turn + 22.0, |pen| {
        if webbed && !tick {
            web(pen);
        }
        let plan = "3 -11, 15 -24, 19 -35, 16 -42, 12 -46; 5 -9, 23 -18, 36 -26, 42 -32, 44 -37;
            5 -6, 21 -5, 33 2, 39 9, 41 14; 4 -3, 20 6, 28 20, 29 31, 27 37";
        both(pen, |pen| {
            pen.at(reach, |pen| legs(pen, plan, stout, paint.dark(0.3)));
            pen.cord(&trace("3 -16, 6.5 -21, 5.5 -26"), paint, 0.9);
            pen.part(&spike((1.8, -17.0), (0.8, -23.0), 3.0, -0.12), HORN, LINE);
        });
        shell(pen, &paired("0 -18.5, 4 -17, 7.8 -9, 6 -1.5, 0 1"), paint.dark(0.18));
        pen.line(&mirrored(&trace("0 -7, 3.5 -13; 1 -6.5, 6 -8.5; 1 -5.5, 5 -3.5")), FINE);
        if !pen.has(Mark::Blind) {
            pen.line(&dots(points("-1 -16.4, 1 -16.4, -2.8 -15, 2.8 -15, -1 -14.2, 1 -14.2")), 1.25);
        }
        brow(pen, (3.5, -15.0));
        beard(pen, (0.0, -19.0), 0.0);
        let frame = place((0.0, length - 1.0), 0.0, 1.0) * stretch(girth, length);
        let belly = frame * paired("0 -1, .75 -.72, 1 -.05, .62 .72, 0 1.05");
        pen.solid(&belly, paint);
        if plain(pen) && !tick {
            let blazon = pen.pick([
                "0 -.85!, .14 -.5!, .55 -.4!, .14 -.22!, .2 .05, .1 .3, 0 .75!",
                "0 -.8, .45 -.55!, .25 -.35!, .55 -.15!, .25 .05!, .42 .28!, .15 .42!, .22 .6!, 0 .85!",
                "0 -.55, .42 -.55!, .07 -.03!, .42 .5!, 0 .5",
            ]);
            pen.part(&(frame * paired(blazon)), IVORY, FINE);
            pen.line(&mirrored(&dots(points(".6 -.5, .72 -.1, .6 .3, .4 .6").into_iter().map(|at| frame * at))), 1.25);
        }
        pen.stipple(&belly, 36);
        bristles(pen, (0.0, length - 1.0), (girth, length), 30);
        coat(pen, &belly, paint);
    });
}

fn web(pen: &mut Pen) {
    let spokes = pen.ring((0.0, -3.0), (50.0, 42.0), 9, 0.08);
    let hub = Point::new(0.0, -3.0);
    let mut silk = join(spokes.iter().map(|&end| lines([hub, end])));
    for share in [0.55, 0.7, 0.85] {
        silk.extend(Affine::scale_about(share, hub) * frill(&spokes, -0.07));
    }
    pen.line(&silk, 0.2);
}

/// A twig with a half-eaten leaf.
fn twig(pen: &mut Pen) {
    let turn = pen.range(-4.0, 10.0);
    pen.at(place((-6.0, 23.0), turn, 1.0), |pen| {
        let leaf = "-6 4!, -14 3, -24 4!, -26 7.5, -31 5.5!, -34 8.5, -39 8!, -44 13!, -30 17, -15 14";
        pen.part(&shape(leaf), LEAF, LINE);
        pen.line(&trace("0 0, -16 8, -42 13; -13 7, -18 13.5; -20 9, -26 15; -28 10.5, -34 15; -13 7, -20 4.5"), FINE);
    });
    Tube::new("-52 19 1.2, -38 22 1.8, -15 23 2.1, 14 22 2.4, 36 23 2.6, 53 27 2.9").capped(0.1).draw(pen, BARK);
}

pub fn grub(pen: &mut Pen) {
    const CURLED: &str = "-25 8 8, -24 -7 11, -9 -19 12, 11 -19 12.5, 27 -6 13, 27 11 13, 14 21 11, 4 22 8";
    const REARING: &str = "-39 -14 5.5, -30 -15 7.5, -21 -6 8, -12 6 8, 2 10 8, 18 9 8, 33 10 7.5, 44 12 5";
    const LOOPING: &str = "-42 10 5, -31 10 6.5, -19 3 7, -12 -12 7, 2 -19 7, 15 -11 7, 21 4 7, 31 11 6.5, 41 12 5";
    let pose = pen.variety(&[("grub", CURLED), ("miner", REARING)], [REARING, LOOPING]);
    let paint = pen.tint(if pose == CURLED { "ivory" } else { "green olive amber jade yellow" });
    let girth = pen.range(0.92, 1.08);
    let body = Tube::posed(pen, pose, 1.0, girth);
    let stumps: &[f64] = match pose {
        CURLED => &[],
        REARING => &[0.5, 0.6, 0.7, 0.8, 0.96],
        _ => &[0.87, 0.97],
    };
    if pose == CURLED {
        pen.ground((6.0, 32.0), 30.0);
    } else {
        twig(pen);
    }
    let stump = |&t: &f64| place(body.at(t, 0.8), 0.0, 1.0) * path("M-3 0Q-2.6 4-1.8 5.6H1.8Q2.6 4 3 0");
    pen.part(&join(stumps.iter().map(stump)), paint.dark(0.2), LINE);
    for t in [0.05, 0.12, 0.19] {
        let leg = place(body.at(t, 0.9), body.heading(t) - 90.0, body.radius(t) / 9.0) * trace("0 0, 1 4!, -2 7.5");
        pen.cord(&leg, BRASS.dark(0.2), 0.8);
    }
    let joints: Vec<f64> = spread(pen.count(12, 14), 0.0, 1.0).collect();
    let side = |v: f64| joints.iter().map(|&t| body.at(t, v)).collect::<Vec<_>>();
    let rump = scallops([body.at(1.0, -1.0), body.at(1.0, 1.0)], 0.45);
    let outline = chain([scallops(side(-1.0), 0.15), rump, scallops(side(1.0).into_iter().rev(), 0.15)]);
    pen.wash(&outline, paint.dark(0.17));
    body.wash(pen, paint);
    let middles = || joints.windows(2).map(|pair| (pair[0] + pair[1]) / 2.0);
    if pose != CURLED && plain(pen) {
        let slant = pen.pick([0.0, 0.03]);
        let flashes = middles().map(|t| lens(body.at(t + slant, -0.9), body.at(t - slant, 0.1), 2.2));
        let flash = pen.pick([IVORY, INK]);
        pen.part(&join(flashes), flash, FINE);
    } else {
        pen.line(&join(middles().map(|t| body.across(t, -1.0, -0.1, 0.08))), FINE);
    }
    body.engrave(pen, 1.6);
    pen.line(&body.rings(joints.iter().copied(), 0.12), LINE);
    pen.line(&body.along(0.52, 0.03, 0.97), FINE);
    pen.line(&dots(middles().map(|t| body.at(t, 0.28))), 1.5);
    pen.line(&outline, 0.95);
    body.coat(pen, 0.06, paint);
    if pose == REARING {
        pen.part(&spike(body.at(0.93, -0.9), body.at(0.93, -1.0) + (8.0, -10.0), 3.0, 0.12), WAX, LINE);
    }
    pen.at(place(body.at(0.0, 0.0), body.heading(0.0) - 90.0, body.radius(0.0) / 6.0), |pen| {
        pen.wash(&join([spike((-5.0, 3.0), (-4.5, 8.5), 2.6, -0.16), spike((-2.0, 4.0), (-3.6, 8.5), 2.2, 0.14)]), INK);
        shell(pen, &shape("1.5 -5, -3 -5.5, -6.2 -1.5, -6 3.5, -2 5.5, 1.8 3"), tint(0xc88c54));
        pen.line(
            &trace("-2 -5.5, -3.6 -1, -6 1.5; -3.6 -1, -3.4 2, -2 5; -6 3, -4 3.2, -2.5 4; -6 0, -8 1.5, -8.6 3.5"),
            FINE,
        );
        if !pen.has(Mark::Blind) {
            pen.line(&dots(points("-1.8 1.2, -1 2, -1.6 2.8")), LINE);
        }
        profile(pen, (-2.0, -5.0), (-3.0, 5.5));
    });
}
