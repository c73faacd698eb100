//! Plants grown for leaf and root.

use super::leaf::*;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;
use kurbo::{BezPath, Point};

pub fn herb(pen: &mut Pen) {
    let (paint, bloom) = (pen.tint(GREENS), pen.pick([IVORY, tint(0xe3b0c0), tint(0xb8a4d0), tint(0xead062)]));
    roots(pen, (0.0, -1.0), 13.0);
    if pen.called("lavender") {
        return spikes(pen, paint);
    }
    if pen.called("yarrow") {
        let green = foliage(pen);
        return umbels(pen, green, paint);
    }
    let sprigged = "wort nettle mint balm sage spurge rue myrtle";
    let cued = [("sorrel leaf dock", 0), ("clover trefoil cress", 1), ("parsley hemlock fennel", 2), (sprigged, 3)];
    match pen.variety(&cued, [0, 2, 3, 3]) {
        0 => rosette(pen, paint, bloom),
        1 => trefoil(pen, paint),
        2 => umbels(pen, paint, bloom),
        _ => sprigs(pen, paint, bloom),
    }
}

/// A spike of small flowers along the end of a stalk.
fn florets(pen: &mut Pen, stalk: &Spine, paint: Paint) {
    let floret =
        |t: f64, turn: f64| lens(stalk.at(t), stalk.at(t) + toward(stalk.heading(t) + turn) * (13.0 - t * 8.5), 2.6);
    let pairs = spread(4, 0.8, 0.98).flat_map(|t| [floret(t, -55.0), floret(t, 55.0)]);
    pen.part(&join(pairs.chain([floret(1.0, 0.0)])), paint, 0.45);
}

/// Bare stalks of flowers over narrow leaves.
fn spikes(pen: &mut Pen, paint: Paint) {
    let green = foliage(pen).pale(0.2);
    for stalk in fan(pen, 7, 66.0, 26.0) {
        stem(pen, &stalk, 0.7, green);
        let floret = |t: f64, turn: f64| lens(stalk.at(t), stalk.at(t) + toward(stalk.heading(t) + turn) * 5.5, 2.8);
        pen.part(&join(spread(6, 1.0, 0.68).flat_map(|t| [floret(t, -45.0), floret(t, 45.0)])), paint, 0.45);
    }
    for degrees in [-70.0, 70.0, -45.0, 45.0, -15.0, 18.0] {
        Leaf::strap(green, 0.07).sprout(pen, (0.0, -1.0), degrees, 27.0);
    }
}

fn sprigs(pen: &mut Pen, paint: Paint, bloom: Paint) {
    let (leaf, flowering) = (Leaf::any(pen, paint), pen.odds(0.6));
    for (i, stalk) in fan(pen, 3, 60.0, 48.0).iter().enumerate() {
        stem(pen, stalk, 1.1, paint);
        if flowering {
            florets(pen, stalk, bloom)
        } else {
            leaf.sprout(pen, stalk.at(0.85), stalk.heading(1.0), 15.0)
        }
        let pairs: &[_] = if i == 2 { &[(0.74, 15.0), (0.48, 22.0)] } else { &[(0.72, 13.0), (0.42, 18.0)] };
        for &(t, length) in pairs {
            for side in [-1.0, 1.0] {
                leaf.sprout(pen, stalk.at(t), stalk.heading(t) + side * 48.0, length);
            }
        }
    }
}

fn rosette(pen: &mut Pen, paint: Paint, bloom: Paint) {
    let edge = pen.pick([Edge::Plain, Edge::Wavy, Edge::Lobed, Edge::Toothed]);
    let leaf = Leaf { profile: pen.pick([SPOON, LANCE]), breadth: pen.range(0.15, 0.21), edge, paint };
    let count = pen.count(2, 3);
    for stalk in fan(pen, count, 64.0, 14.0) {
        stem(pen, &stalk, 0.9, paint);
        florets(pen, &stalk, bloom);
    }
    for (degrees, length) in [(-24.0, 44.0), (22.0, 42.0), (-48.0, 46.0), (50.0, 46.0), (-74.0, 40.0), (76.0, 38.0)] {
        let (degrees, length) = (degrees + pen.jitter(6.0), length + pen.jitter(5.0));
        leaf.sprout(pen, (0.0, -1.0), degrees, length);
    }
}

fn trefoil(pen: &mut Pen, paint: Paint) {
    let profile = pen.pick([&[0.0, 0.5, 0.9, 1.0, 0.8, 0.0], &[0.0, 0.7, 1.0, 0.95, 0.6, 0.0]]);
    let leaf = Leaf { profile, breadth: pen.range(0.33, 0.4), edge: Edge::Plain, paint };
    for (degrees, length) in [(-58.0, 36.0), (60.0, 34.0), (-20.0, 48.0), (20.0, 43.0)] {
        let stalk = Spine::grow((0.0, 0.0), degrees * 0.8, length + pen.jitter(5.0), degrees * 0.4 + pen.jitter(12.0));
        stem(pen, &stalk, 0.9, paint);
        let length = pen.range(14.0, 18.0);
        for turn in [-95.0, 95.0, 0.0] {
            leaf.draw(pen, &Spine::grow(stalk.at(1.0), stalk.heading(1.0) + turn, length, 8.0));
        }
    }
}

fn umbels(pen: &mut Pen, paint: Paint, bloom: Paint) {
    for stalk in fan(pen, 3, 46.0, 32.0) {
        stem(pen, &stalk, 1.1, paint);
        pen.at(place(stalk.at(1.0), stalk.heading(1.0) * 0.6, stalk.length() / 46.0), |pen| {
            let tips = || spread(5, -58.0, 58.0).map(|turn| (toward(turn) * 14.0).to_point());
            pen.line(&join(tips().map(|tip| bow(Point::ZERO, tip, -tip.x * 0.008))), LINE);
            let froth = path("M-3 1C-6-1-3-4-1.5-2.5C-1-5 2-5 2-2.5C5-4 6 1 3 1Q0 2.5-3 1Z");
            pen.part(&join(tips().map(|tip| place(tip, tip.x * 3.0, 0.8) * &froth)), bloom, 0.45);
            pen.line(&dots(tips()), BOLD);
        });
    }
    let leaf = Leaf { profile: OVATE, breadth: 0.26, edge: Edge::Toothed, paint };
    for side in [-1.0, 1.0] {
        let stalk = Spine::grow((0.0, 0.0), side * pen.range(55.0, 66.0), 28.0, side * 22.0);
        stem(pen, &stalk, 0.8, paint);
        for (t, turn, length) in [(0.6, -50.0, 15.0), (0.6, 50.0, 15.0), (0.9, 0.0, 21.0)] {
            leaf.sprout(pen, stalk.at(t), stalk.heading(t) + turn, length);
        }
    }
}

pub fn root(pen: &mut Pen) {
    let (paint, green) = (pen.tint("tan ivory orange rust purple brown"), foliage(pen));
    let (style, lean) = (
        pen.variety(&[("mandrake", 0), ("turnip", 1), ("carrot", 3)], [1, 2, 2, 3]),
        pen.pick([-1.0, 1.0]) * pen.range(48.0, 66.0),
    );
    let leaf =
        Leaf { edge: pen.pick([Edge::Lobed, Edge::Wavy, Edge::Plain]), profile: SPOON, breadth: 0.2, paint: green };
    let upright = style == 0;
    pen.at(place(Point::ZERO, if upright { lean * 0.15 } else { lean }, 1.0), |pen| {
        let splay = if upright { 72.0 } else { 42.0 };
        for share in [-1.0, 1.0, -0.5, 0.5, 0.0] {
            let length = pen.range(32.0, 42.0) - if upright { 12.0 * (1.0 - f64::abs(share)) } else { 0.0 };
            leaf.sprout(pen, (share * 2.0, 1.0), share * splay, length);
        }
        let fat = pen.range(0.85, 1.15);
        let (length, widths): (f64, &[f64]) = match style {
            0 => (32.0, &[5.0, 10.5, 9.0, 9.5, 5.0]),
            1 => (52.0, &[6.0, 16.0, 17.0, 11.0, 3.0, 1.2, 0.0]),
            2 => (62.0, &[5.0, 9.0, 6.5, 9.5, 6.0, 7.0, 3.0, 0.0]),
            _ => (66.0, &[7.0, 9.5, 8.0, 6.0, 4.0, 1.8, 0.0]),
        };
        let limbs: &[(f64, f64, f64)] = match style {
            0 => &[(0.3, 75.0, 30.0), (0.3, -75.0, 30.0), (0.75, 35.0, 36.0), (0.75, -35.0, 36.0)],
            1 => &[],
            _ if pen.called("carrot") => &[],
            2 => &[(0.2, 55.0, 28.0), (0.4, -55.0, 30.0), (0.6, 40.0, 24.0)],
            _ => &[(0.42, 32.0, 32.0)],
        };
        let main = Spine::grow((0.0, 0.0), 180.0, length, pen.jitter(32.0));
        for &(t, turn, length) in limbs {
            let (step, sway) =
                (toward(main.heading(t) + turn * 0.85) * length * 1.2, turn.signum() * pen.range(0.04, 0.12));
            let bends = [(0.0, 0.0), (0.35, sway), (0.7, -sway * 0.5), (1.0, pen.jitter(0.15))];
            let limb = Spine::new(bends.map(|(far, aside)| main.at(t) + step * far + step.turn_90() * aside));
            tuber(pen, &limb, &[length * 0.16, length * 0.14, length * 0.1, 1.8, 0.9, 0.0], paint);
        }
        tuber(pen, &main, &widths.iter().map(|width| width * fat).collect::<Vec<_>>(), paint);
    });
}

/// A fleshy root with wrinkles and root hairs.
fn tuber(pen: &mut Pen, spine: &Spine, widths: &[f64], paint: Paint) {
    let mut strokes = BezPath::new();
    for (t, side) in spread((spine.length() / 6.0) as usize, 0.14, 0.88).zip(sides()) {
        let edge = spine.beside(t, side * blend(widths, t));
        strokes.extend(bow(edge, spine.beside(t + 0.02, side * blend(widths, t) * pen.jitter(0.3)), side * 0.12));
        let step = toward(spine.heading(t) + side * 55.0) * pen.range(4.0, 9.0);
        strokes.extend(curve([edge, edge + step * 0.5 + (1.0, 0.0), edge + step]));
    }
    pen.body(&spine.limb(widths), paint);
    pen.line(&strokes, 0.45);
}

pub fn bulb(pen: &mut Pen) {
    let (paint, green) = (pen.tint("ivory amber copper purple rose"), foliage(pen));
    let (width, way, cloves) = (pen.range(0.9, 1.2), pen.pick([-1.0, 1.0]), pen.called("garlic"));
    let half = path("M3-38C3-28 19-28 19-13C19-4 10 0 0 0");
    let onion = |pen: &mut Pen, paint: Paint| {
        let hairs = spread(11, -1.0, 1.0).map(|x| {
            let tip = Point::new(x * 15.0, pen.range(7.0, 13.0) - x.abs() * 3.0);
            curve([(x * 4.0, -1.0).into(), (x * 8.0 + pen.jitter(1.5), 4.0).into(), tip])
        });
        let hairs = join(hairs);
        pen.line(&hairs, 0.45);
        pen.body(&turned(&half), paint);
        let seams = join([0.25, 0.68].map(|share| mirrored(&(stretch(share, 1.0) * &half))));
        pen.line(&seams, if cloves { LINE } else { FINE });
        pen.part(&path("M-5-1Q0-2.5 5-1Q4 2 0 2T-5-1Z"), TAN, LINE);
    };
    let lean = way * pen.range(14.0, 30.0);
    pen.at(place((-way * 12.0, 0.0), lean, 1.0), |pen| {
        for (degrees, length, turn) in
            [(-25.0, 40.0, -110.0), (20.0, 48.0, 95.0), (-8.0, 36.0, -30.0), (6.0, 42.0, 35.0)]
        {
            let rib = Spine::grow((0.0, -35.0), degrees * way, length + pen.jitter(5.0), way * turn + pen.jitter(20.0));
            Leaf::strap(green, 0.065).draw(pen, &rib);
        }
        pen.at(stretch(width, 1.0), |pen| onion(pen, paint));
    });
    pen.at(place((way * 30.0, 2.0), way * 12.0, 0.68), |pen| {
        if cloves {
            return onion(pen, paint);
        }
        pen.part(&turned(&half), paint, BOLD);
        for share in [0.87, 0.66, 0.45, 0.22] {
            let layer = place((0.0, -1.5), 0.0, 1.0) * stretch(share, 0.55 + share * 0.42) * turned(&half);
            pen.part(&layer, if share < 0.3 { green } else { paint.pale(0.75) }, 0.45);
        }
    });
}
