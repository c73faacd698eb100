//! A rounded body between two rails, with a surface on which to lay rings, stripes, scales and shading.

use kurbo::{BezPath, ParamCurve, PathSeg, Point, Vec2};

use super::plot::{knots, points, weld};
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::{BARK, INK, IVORY};
use crate::art::pen::{BOLD, FINE, LINE, Pen};
use crate::model::Mark;

/// A place on a tube is `t`, from 0 to 1 along it, and `v`, from -1 on the left rail to 1 on the right.
/// In an animal that faces left, -1 is the back and 1 the belly.
#[derive(Debug, Clone)]
pub struct Tube {
    spans: Vec<Span>,
    /// How far the ends bulge: 0.5 is round, and 0 leaves them open.
    cap: f64,
}

#[derive(Debug, Clone, Copy)]
struct Span {
    left: PathSeg,
    right: PathSeg,
    start: f64,
    length: f64,
}

impl Tube {
    /// From a list of `x y radius`.
    pub fn new(text: &str) -> Self {
        Self::around(&knots(text))
    }

    /// As `new`, with the middle points moved by up to `most` and each radius multiplied by `girth`.
    pub fn posed(pen: &mut Pen, text: &str, most: f64, girth: f64) -> Self {
        let mut knots = knots(text);
        let last = knots.len().saturating_sub(1);
        for (i, (point, radius)) in knots.iter_mut().enumerate() {
            *radius *= girth;
            if i > 1 && i < last {
                *point += (pen.jitter(most), pen.jitter(most));
            }
        }
        Self::around(&knots)
    }

    pub fn around(knots: &[(Point, f64)]) -> Self {
        let rail = |side: f64| {
            knots.iter().enumerate().map(move |(i, &(at, radius))| {
                let (before, after) = (knots[i.saturating_sub(1)].0, knots[(i + 1).min(knots.len() - 1)].0);
                at + unit(unit(at - before) + unit(after - at)).turn_90() * radius * side
            })
        };
        Self::between(rail(-1.0), rail(1.0))
    }

    /// From two lists of as many points.
    pub fn railed(left: &str, right: &str) -> Self {
        Self::between(points(left), points(right))
    }

    pub fn between(left: impl IntoIterator<Item = Point>, right: impl IntoIterator<Item = Point>) -> Self {
        let (left, right, mut start) = (curve(left), curve(right), 0.0);
        let spans = left.segments().zip(right.segments()).map(|(left, right)| {
            let length = left.start().midpoint(right.start()).distance(left.end().midpoint(right.end()));
            start += length;
            Span { left, right, start: start - length, length }
        });
        Self { spans: spans.collect(), cap: 0.4 }
    }

    pub fn capped(self, cap: f64) -> Self {
        Self { cap, ..self }
    }

    /// Open lengths of `spans` spans each, so that a coil can lie over itself.
    pub fn cut(&self, spans: usize) -> impl DoubleEndedIterator<Item = Self> {
        self.spans.chunks(spans).map(|spans| Self {
            spans: spans.iter().map(|span| Span { start: span.start - spans[0].start, ..*span }).collect(),
            cap: 0.0,
        })
    }

    pub fn length(&self) -> f64 {
        self.spans.last().map_or(1.0, |span| span.start + span.length)
    }

    pub fn at(&self, t: f64, v: f64) -> Point {
        let far = t.clamp(0.0, 1.0) * self.length();
        self.spans.iter().rfind(|span| span.start <= far).map_or(Point::ZERO, |span| {
            let share = (far - span.start) / span.length.max(1e-9);
            span.left.eval(share).lerp(span.right.eval(share), (v + 1.0) / 2.0)
        })
    }

    pub fn radius(&self, t: f64) -> f64 {
        self.at(t, 0.0).distance(self.at(t, 1.0))
    }

    /// The bearing of travel.
    pub fn heading(&self, t: f64) -> f64 {
        bearing(self.at(t + 0.01, 0.0) - self.at(t - 0.01, 0.0))
    }

    /// Places about `gap` apart from `from` to `to`.
    pub fn every(&self, gap: f64, from: f64, to: f64) -> impl DoubleEndedIterator<Item = f64> + Clone + use<> {
        spread(((to - from) * self.length() / gap) as usize + 1, from, to)
    }

    /// Enough places from `from` to `to` for a curve through them to follow the tube.
    fn stations(&self, from: f64, to: f64) -> Vec<f64> {
        let joints = self.spans.iter().map(|span| span.start / self.length());
        [from].into_iter().chain(joints.filter(|t| (from + 0.01..to - 0.01).contains(t))).chain([to]).collect()
    }

    fn rails(&self) -> [BezPath; 2] {
        let (left, right) = (self.spans.iter().map(|s| s.left), self.spans.iter().rev().map(|s| s.right.reverse()));
        [BezPath::from_path_segments(left), BezPath::from_path_segments(right)]
    }

    /// The outline, left open at the start, where a limb joins its body.
    pub fn sleeve(&self) -> BezPath {
        let [left, right] = self.rails();
        weld([left, scallops([self.at(1.0, -1.0), self.at(1.0, 1.0)], self.cap), right])
    }

    pub fn outline(&self) -> BezPath {
        chain([self.sleeve(), scallops([self.at(0.0, 1.0), self.at(0.0, -1.0)], self.cap)])
    }

    /// A line along the tube.
    pub fn along(&self, v: f64, from: f64, to: f64) -> BezPath {
        curve(self.stations(from, to).into_iter().map(|t| self.at(t, v)))
    }

    /// A line across the tube, bowed toward the far end if `bend` is positive.
    pub fn across(&self, t: f64, from: f64, to: f64, bend: f64) -> BezPath {
        bow(self.at(t, from), self.at(t, to), bend * (to - from).signum())
    }

    pub fn rings(&self, at: impl IntoIterator<Item = f64>, bend: f64) -> BezPath {
        join(at.into_iter().map(|t| self.across(t, -1.0, 1.0, bend)))
    }

    /// The surface between two rings.
    pub fn band(&self, from: f64, to: f64, bend: f64) -> BezPath {
        chain([self.across(from, 1.0, -1.0, bend), self.across(to, -1.0, 1.0, bend)])
    }

    /// The surface between two lines along the tube, whose `v`s are given for each `t`.
    pub fn strip(&self, from: f64, to: f64, edges: impl Fn(f64) -> (f64, f64)) -> BezPath {
        let stations = self.stations(from, to);
        let left = curve(stations.iter().map(|&t| self.at(t, edges(t).0)));
        chain([left, curve(stations.iter().rev().map(|&t| self.at(t, edges(t).1)))])
    }

    /// Overlapping scales, in `rows` between the two `v`s of `reach`.
    pub fn scales(&self, at: impl Iterator<Item = f64>, rows: usize, reach: (f64, f64)) -> BezPath {
        let half = (reach.1 - reach.0) / rows as f64 / 2.0;
        join(at.enumerate().map(|(i, t)| {
            let inset = half * (i % 2) as f64;
            scallops(spread(rows + 1 - i % 2, reach.0 + inset, reach.1 - inset).map(|v| self.at(t, v)), 0.42)
        }))
    }

    /// How squarely the right rail faces away from the light, from -1 to 1.
    fn gloom(&self, pen: &Pen, t: f64) -> f64 {
        let across = unit(pen.frame * self.at(t, 1.0) - pen.frame * self.at(t, -1.0));
        (across.dot(Vec2::new(0.6, 0.8)) * 2.2).clamp(-1.0, 1.0)
    }

    /// Lays the tint, deep on the shadow side and thin where the light falls.
    pub fn wash(&self, pen: &mut Pen, paint: Paint) {
        let lit = self.strip(0.0, 1.0, |t| {
            let gloom = self.gloom(pen, t);
            (-1.0 - gloom.min(0.0) * 0.65, 1.0 - gloom.max(0.0) * 0.65)
        });
        pen.wash(&self.outline(), paint.dark(0.17));
        pen.wash(&lit, paint);
        if self.radius(0.4) > 6.0 {
            let bloom = self.strip(0.04, 0.96, |t| {
                let (middle, half) = (self.gloom(pen, t) * -0.42, (t * (1.0 - t)).sqrt() * 0.7);
                (middle - half, middle + half)
            });
            pen.wash(&bloom, paint.pale(0.2));
        }
    }

    /// A streak of light along a glossy surface.
    pub fn gloss(&self, pen: &mut Pen, paint: Paint, from: f64, to: f64) {
        let side = -0.45 * self.gloom(pen, (from + to) / 2.0).signum();
        let edge = |width: f64| {
            let places = spread(4, from, to).zip([0.0, 1.0, 0.7, 0.0]);
            curve(places.map(|(t, swell)| self.at(t, side + width * swell)))
        };
        pen.wash(&weld([edge(-0.16), edge(0.16).reverse_subpaths()]), paint.pale(0.62));
    }

    /// An engraver's strokes, `gap` apart, that curve round the shadow side.
    pub fn engrave(&self, pen: &mut Pen, gap: f64) {
        let places = self.every(gap, 0.02, 0.98).zip([0.75, 0.45].into_iter().cycle());
        let strokes = places.filter_map(|(t, depth)| {
            let gloom = self.gloom(pen, t);
            let (edge, depth) = (gloom.signum(), depth * gloom.abs() * pen.range(0.85, 1.15));
            (depth * self.radius(t) > 0.6).then(|| self.across(t, edge, edge * (1.0 - depth), 0.09))
        });
        let strokes = join(strokes);
        pen.line(&strokes, FINE);
    }

    pub fn ink(&self, pen: &mut Pen) {
        let edge = if self.cap > 0.0 { self.outline() } else { join(self.rails()) };
        pen.line(&edge, if self.radius(0.4) > 4.0 { BOLD } else { LINE });
    }

    /// Washes, shades and outlines the tube.
    pub fn draw(&self, pen: &mut Pen, paint: Paint) {
        self.wash(pen, paint);
        self.engrave(pen, 1.5);
        self.ink(pen);
    }

    /// Gives the tube the look's marks from `from` onward, with patterns that follow its bends.
    pub fn coat(&self, pen: &mut Pen, from: f64, paint: Paint) {
        let gap = (self.radius(0.4) * 0.6).clamp(3.6, 6.0);
        if pen.take(Mark::Striped) {
            let width = gap * 0.7 / self.length();
            pen.wash(&join(self.every(gap * 1.8, from, 0.9).map(|t| self.band(t, t + width, 0.12))), INK);
        }
        if pen.take(Mark::Spotted) {
            let places =
                self.every(gap * 0.9, from + 0.03, 0.92).zip([-0.5, 0.3, -0.1, -0.55, 0.5].into_iter().cycle());
            let spots = join(places.map(|(t, v)| circle(self.at(t, v), self.radius(t).sqrt() * pen.range(0.5, 0.75))));
            pen.part(&spots, IVORY, 0.45);
        }
        if pen.take(Mark::Woody) {
            let runs = spread(6, -0.75, 0.75).map(|v| self.along(v, from + pen.range(0.0, 0.2), pen.range(0.7, 0.95)));
            let grain = join(runs);
            pen.line(&grain, 0.45);
            let knot = place(self.at(0.45, -0.2), self.heading(0.45), self.radius(0.45).sqrt());
            pen.part(&(knot * join([oval(Point::ZERO, 0.9, 1.5), oval(Point::ZERO, 0.35, 0.7)])), BARK, LINE);
        }
        if pen.take(Mark::Bony) {
            let ribs = self.every(gap, from + 0.03, 0.88).map(|t| self.across(t, -0.75, 0.75, -0.14));
            pen.cord(&join(ribs.chain([self.along(0.0, from, 0.94)])), IVORY, 1.05);
        }
        coat(pen, &self.outline(), paint);
    }

    /// Short strokes that lie along the tube, thickest in the shadow.
    pub fn fur(&self, pen: &mut Pen, count: usize, length: f64) {
        let reach = length / self.length();
        let hairs = spread(count, 0.03, 0.97 - reach).enumerate().map(|(i, t)| {
            let even = (i as f64 * 0.618).fract();
            let v = (1.0 - libm::pow(even, 1.9) * 1.9) * self.gloom(pen, t).signum() * 0.94;
            let to = self.at(t + reach * pen.range(0.6, 1.0), (v + pen.range(0.0, 0.12)).min(1.05));
            lines([self.at(t, v), to])
        });
        let hairs = join(hairs);
        pen.line(&hairs, FINE);
    }
}

/// Gives a body every mark but those that belong on a head.
pub fn coat(pen: &mut Pen, outline: &BezPath, paint: Paint) {
    let marks: Vec<Mark> =
        Mark::ALL.iter().copied().filter(|mark| !matches!(mark, Mark::Horned | Mark::Bearded)).collect();
    pen.skin_with(outline, paint, &marks);
}
