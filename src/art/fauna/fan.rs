//! A membrane spread from a base to an edge: a wing, a fin, a scale.

use kurbo::{BezPath, Point};

use super::plot::trace;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::pen::{FINE, LINE, Pen};

/// A place on a fan is `u`, from 0 to 1 along the edge, and `s`, from 0 at the base to 1 at the edge.
#[derive(Debug)]
pub struct Fan {
    base: Spine,
    edge: Spine,
}

impl Fan {
    pub fn new(base: BezPath, edge: BezPath) -> Self {
        Self { base: Spine::along(base), edge: Spine::along(edge) }
    }

    pub fn plotted(base: &str, edge: &str) -> Self {
        Self::new(trace(base), trace(edge))
    }

    pub fn at(&self, u: f64, s: f64) -> Point {
        self.base.at(u).lerp(self.edge.at(u), s)
    }

    pub fn outline(&self) -> BezPath {
        let lead = bow(self.at(0.0, 0.0), self.at(0.0, 1.0), 0.04);
        chain([lead, self.edge.path.clone(), self.base.path.reverse_subpaths()])
    }

    /// Rays or veins, between two values of `s`.
    pub fn rays(&self, count: usize, from: f64, to: f64) -> BezPath {
        let inset = 1.0 / (count + 1) as f64;
        join(spread(count, inset, 1.0 - inset).map(|u| bow(self.at(u, from), self.at(u, to), 0.03 * (1.0 - u))))
    }

    /// Points on a line that runs parallel to the edge.
    pub fn contour(&self, s: f64, count: usize) -> impl DoubleEndedIterator<Item = Point> {
        spread(count, 0.0, 1.0).map(move |u| self.at(u, s))
    }

    /// The membrane between a scalloped inner line and a smooth outer one.
    pub fn band(&self, from: f64, to: f64, waves: usize) -> BezPath {
        chain([scallops(self.contour(from, waves + 1), 0.2), curve(self.contour(to, 7).rev())])
    }

    /// Draws the fan as a fin.
    pub fn fin(&self, pen: &mut Pen, paint: Paint) {
        pen.part(&self.outline(), paint, LINE);
        pen.line(&self.rays((self.edge.length() / 2.3) as usize, 0.0, 0.96), FINE);
    }
}
