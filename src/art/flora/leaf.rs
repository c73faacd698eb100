//! What plants have in common: leaves, stems and roots.

use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;
use crate::model::Mark;
use kurbo::{BezPath, Point};

/// The natural colours of foliage.
pub const GREENS: &str = "green green olive jade";

/// The marks that show on leaves. The rest belong to stems and heads.
pub const LEAF_MARKS: &[Mark] = {
    use Mark::*;
    &[Spotted, Striped, Hairy, Woolly, Bearded, Slimy, Shiny, Bony, Frosted]
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Edge {
    Plain,
    Toothed,
    Lobed,
    Spiny,
    Wavy,
}

/// The pattern of a plant's leaves.
#[derive(Debug, Clone, Copy)]
pub struct Leaf {
    /// Half-widths from stalk to tip, as shares of the widest.
    pub profile: &'static [f64],
    /// The widest half-width, as a share of the length.
    pub breadth: f64,
    pub edge: Edge,
    pub paint: Paint,
}

pub const OVATE: &[f64] = &[0.0, 0.9, 1.0, 0.75, 0.35, 0.0];
pub const LANCE: &[f64] = &[0.0, 0.7, 1.0, 0.9, 0.5, 0.0];
pub const SPOON: &[f64] = &[0.0, 0.25, 0.65, 1.0, 0.85, 0.0];

impl Leaf {
    /// A pattern chosen by chance, where the name leaves it open.
    pub fn any(pen: &mut Pen, paint: Paint) -> Self {
        let (profile, edge) = (pen.pick([OVATE, OVATE, LANCE]), pen.pick([Edge::Plain, Edge::Plain, Edge::Toothed]));
        let toothed = "nettle mint balm birch hazel alder briar rowan elder";
        let edge = pen.variety(&[(toothed, Edge::Toothed), ("laurel sage myrtle shade spurge", Edge::Plain)], [edge]);
        let edge = if pen.has(Mark::Thorny) { Edge::Spiny } else { edge };
        Self { profile, breadth: pen.range(0.19, 0.3), edge, paint }
    }

    /// A long, narrow blade.
    pub fn strap(paint: Paint, breadth: f64) -> Self {
        Self { profile: &[0.4, 0.9, 1.0, 0.7, 0.0], breadth, edge: Edge::Plain, paint }
    }

    /// Draws a leaf that sets out on a bearing and droops toward its tip.
    pub fn sprout(self, pen: &mut Pen, from: impl Into<Point>, degrees: f64, length: f64) {
        let droop = toward(degrees).x * pen.range(10.0, 50.0);
        self.draw(pen, &Spine::grow(from, degrees, length, droop));
    }

    /// Draws a leaf along its midrib: a lit half, a shaded half and veins.
    pub fn draw(self, pen: &mut Pen, rib: &Spine) {
        let shaded = if toward(rib.heading(0.5) + 90.0).dot(toward(150.0)) > 0.0 { 1.0 } else { -1.0 };
        let back = rib.path.reverse_subpaths();
        let (lit, dark) = (self.margin(rib, -shaded), self.margin(rib, shaded));
        pen.part(&chain([lit.clone(), back.clone()]), self.paint.pale(0.24), LINE);
        pen.part(&chain([dark.clone(), back]), self.paint, LINE);
        if rib.length() * self.breadth > 2.6 && self.breadth > 0.13 {
            let count = (rib.length() / 7.0) as usize + 1;
            pen.line(&join([self.veins(rib, -shaded, count), self.veins(rib, shaded, count * 2 - 1)]), FINE);
        }
        if rib.length() > 16.0 {
            pen.skin_with(&chain([lit, dark.reverse_subpaths()]), self.paint, LEAF_MARKS);
        }
    }

    fn point(self, rib: &Spine, t: f64, out: f64) -> Point {
        rib.beside(t, out * blend(self.profile, t) * self.breadth * rib.length())
    }

    fn margin(self, rib: &Spine, side: f64) -> BezPath {
        let even = |count: usize, out: f64| spread(count, 0.0, 1.0).map(move |t| self.point(rib, t, side * out));
        let notches = (rib.length() / 8.0).clamp(3.0, 5.0) as usize + 2;
        match self.edge {
            Edge::Plain => curve(even(self.profile.len(), 1.0)),
            Edge::Lobed => scallops(even(notches, 0.7), -0.42 * side),
            Edge::Spiny => scallops(even(notches, 1.45), 0.2 * side),
            Edge::Wavy => {
                curve(spread(13, 0.0, 1.0).zip(sides()).map(|(t, wave)| self.point(rib, t, side * (1.0 + wave * 0.2))))
            }
            Edge::Toothed => {
                let mut out = lines([rib.at(0.0)]);
                out.quad_to(self.point(rib, 0.12, side * 1.5), self.point(rib, 0.3, side * 1.08));
                let step = 0.7 / (notches - 1) as f64;
                for t in spread(notches - 1, 0.3 + step, 1.0) {
                    out.line_to(self.point(rib, t - step * 1.05, side * 0.8));
                    out.line_to(self.point(rib, t, side * 1.12));
                }
                out
            }
        }
    }

    fn veins(self, rib: &Spine, side: f64, count: usize) -> BezPath {
        let reach = if self.edge == Edge::Plain { 0.8 } else { 0.68 };
        join(spread(count, 0.1, 0.7).map(|t| bow(rib.at(t), self.point(rib, t + 0.13, side * reach), -0.1 * side)))
    }
}

/// The green of a plant whose colour is elsewhere.
pub fn foliage(pen: &mut Pen) -> Paint {
    pen.pick([LEAF, tint(0x86a862), tint(0xa3b072), tint(0x80a67c)])
}

/// A tapering stem with a half-width of `girth` at its foot.
pub fn stem(pen: &mut Pen, spine: &Spine, girth: f64, paint: Paint) {
    let (girth, paint) = if pen.has(Mark::Woody) { (girth.max(1.8), BARK) } else { (girth, paint) };
    let outline = spine.limb(&[girth, (girth * 0.5).max(0.55)]);
    pen.skin_with(&outline, paint, &[Mark::Thorny]);
    pen.part(&outline, paint, LINE);
    pen.skin_with(&outline, paint, &[Mark::Hairy, Mark::Woody]);
}

/// A tuft of roots under `crown`.
pub fn roots(pen: &mut Pen, crown: impl Into<Point>, length: f64) {
    let (crown, mut hairs) = (crown.into(), BezPath::new());
    for (degrees, share) in [(105.0, 1.3), (255.0, 1.3), (140.0, 0.9), (220.0, 0.9), (180.0, 0.7)] {
        let (step, wander) = (toward(degrees + pen.jitter(10.0)) * length * share, pen.jitter(0.13));
        let root = Spine::new([crown, crown + step * 0.5 + step.turn_90() * wander, crown + step]);
        pen.part(&spike(crown, root.at(1.0), 2.0, -wander), TAN, 0.45);
        for (t, side) in [(0.5, 1.0), (0.7, -1.0)] {
            hairs.extend(bow(root.at(t), root.at(t) + toward(root.heading(t) + side * 45.0) * length * 0.35, 0.15));
        }
    }
    pen.line(&hairs, FINE);
}

/// The ground with a few blades of grass on it.
pub fn turf(pen: &mut Pen, reach: f64) {
    pen.ground((0.0, 0.0), reach);
    for side in [-1.0, 1.0] {
        let foot = Point::new(side * reach * pen.range(0.72, 0.9), 0.0);
        let blades = [-32.0, -4.0, 26.0].map(|lean: f64| {
            let foot = foot + (lean / 22.0, 0.0);
            spike(foot, foot + toward(lean) * pen.range(6.0, 12.0), 1.5, lean.signum() * 0.1)
        });
        pen.part(&join(blades), LEAF, 0.45);
    }
}

/// Stalks that fan from the origin, the middle one tallest and last.
pub fn fan(pen: &mut Pen, count: usize, height: f64, degrees: f64) -> Vec<Spine> {
    let mut shares: Vec<f64> = spread(count, -1.0, 1.0).collect();
    shares.sort_by(|a, b| b.abs().total_cmp(&a.abs()));
    let stalk = |share: f64| {
        let length = height * (1.0 - share.abs() * pen.range(0.05, 0.28));
        let (step, sway) = (toward(share * (degrees + 8.0) + pen.jitter(6.0)) * length, pen.jitter(0.05));
        let bends = [(0.0, 0.0), (0.35, sway - share * 0.05), (0.7, -sway - share * 0.04), (1.0, 0.0)];
        Spine::new(bends.map(|(t, aside)| Point::new(share, 0.0) + step * t + step.turn_90() * aside))
    };
    shares.into_iter().map(stalk).collect()
}

/// Round fruit, each with a glint and a shadow.
pub fn fruit(pen: &mut Pen, at: Point, radius: f64, paint: Paint) {
    pen.at(place(at, 0.0, radius), |pen| {
        pen.part(&circle(Point::ZERO, 1.0), paint, LINE);
        pen.line(&path("M.75-.1Q.7.7-.1.75M.5.15Q.45.45.15.5"), FINE);
    });
    pen.stroke(&dots([at - (radius * 0.38, radius * 0.38)]), PAPER, if radius > 3.0 { 1.7 } else { 1.0 });
}
