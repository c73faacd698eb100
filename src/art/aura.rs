//! The marks that surround a whole drawing: glow, flames, smoke, snow and sparkle.

use kurbo::{ParamCurve, Point, Rect, Shape as _};

use super::Paint;
use super::curve::*;
use super::paint::*;
use super::pen::{FINE, LINE, Pen};
use crate::model::Mark;

impl Pen {
    /// Adds whatever marks the form has not drawn for itself.
    pub(super) fn aura(&mut self) {
        let filled = || self.shapes.iter().filter_map(|shape| Some((&shape.path, shape.fill?)));
        // The cuts of a woodcut are shading, and no part of the figure.
        let filled = || filled().filter(|(_, paint)| *paint != INK);
        let edges = filled().flat_map(|(path, _)| path.segments());
        let cloud: Vec<Point> = edges.flat_map(|edge| spread(5, 0.0, 0.8).map(move |t| edge.eval(t))).collect();
        let largest = filled().max_by(|a, b| a.0.area().abs().total_cmp(&b.0.area().abs()));
        let Some((outline, paint)) = largest.map(|(path, paint)| (path.clone(), paint)) else { return };
        let bounds = cloud.iter().fold(outline.bounding_box(), |bounds, &point| bounds.union_pt(point));
        // A mark that found no home goes on the largest shape.
        let unseen: Vec<Mark> = Mark::ALL.iter().copied().filter(|mark| !self.shown.contains(mark)).collect();
        let horned_outline = self.horned_outline.take();
        self.skin_with(&outline, paint, &unseen);
        self.mark(&horned_outline.unwrap_or(outline), paint, Mark::Horned);
        let subject = std::mem::take(&mut self.shapes);
        if self.has(Mark::Glowing) {
            self.halo(bounds.center(), (bounds.width() * 0.5 + 3.0, bounds.height() * 0.5 + 2.0), tint(0xf3d969));
        }
        if self.has(Mark::Smoking) {
            for (at, size) in peaks(&cloud, bounds, 3) {
                self.smoke(at, size * 24.0);
            }
        }
        if self.has(Mark::Burning) {
            for (at, size) in peaks(&cloud, bounds, 4) {
                self.flame(at + (0.0, 5.0), size * 22.0, tint(0xe8903c));
            }
        }
        self.shapes.extend(subject);
        if self.has(Mark::Frosted) {
            let arm = path("M0-1V1M-.25-.85 0-.55 .25-.85M-.25 .85 0 .55 .25 .85");
            for (at, size) in self.clearings(&cloud, bounds) {
                self.line(&join([0.0, 60.0, 120.0].map(|turn| place(at, turn, size) * &arm)), 0.45);
            }
        }
        if self.has(Mark::Shiny) {
            for (at, size) in self.clearings(&cloud, bounds) {
                self.part(&sparkle(at, size * 1.3), BRASS.pale(0.5), 0.45);
            }
        }
    }

    /// A pool of light with rays round it. Draw it first.
    pub fn halo(&mut self, centre: impl Into<Point>, radii: (f64, f64), paint: Paint) {
        let centre = centre.into();
        self.wash(&oval(centre, radii.0, radii.1), paint.pale(0.78));
        self.wash(&oval(centre, radii.0 * 0.78, radii.1 * 0.78), paint.pale(0.55));
        let rays = self.ring(centre, radii, 36, 0.02).into_iter().zip([0.14, 0.05].into_iter().cycle());
        self.line(
            &join(rays.map(|(at, long)| lines([centre.lerp(at, 0.96 - long), centre.lerp(at, 1.0 + long)]))),
            FINE,
        );
    }

    /// A tongue of fire standing on `base`.
    pub fn flame(&mut self, base: impl Into<Point>, height: f64, paint: Paint) {
        let frame = place(base, self.jitter(8.0), height / 20.0) * stretch(self.pick([-1.0, 1.0]), 1.0);
        let outer = "M0 1C-7 1-7-5-5.5-10Q-4.5-7.5-3-7C-4.5-13 2-14 .5-20C5-16 3-12 3.5-9Q5.5-10 5.5-13C8-7 7 1 0 1Z";
        self.part(&(frame * path(outer)), paint, LINE);
        self.part(&(frame * path("M0 0C-5-2-.5-7 .3-11C1-7 5.5-2 0 0Z")), BRASS.pale(0.4), FINE);
    }

    /// A ribbon of smoke rising from `base`.
    pub fn smoke(&mut self, base: impl Into<Point>, height: f64) {
        let frame = place(base, self.jitter(12.0), height / 24.0) * stretch(self.pick([-1.0, 1.0]), 1.0);
        let ribbon = "M0 2C-6-6 3-8-1-13C-7-15-6-22-1-21C0-26 8-26 8-21C13-20 12-13 6-13C7-7-2-5 0 2Z";
        self.part(&(frame * path(ribbon)), tint(0xe4e2de), 0.45);
        self.line(&(frame * path("M-1-21C-1-17 4-17 3-20M6-13Q6-16 3.5-15M1.5-7Q4-10 2-13")), FINE);
    }

    /// Three empty places close to the subject, each with a size for what goes there.
    fn clearings(&mut self, cloud: &[Point], bounds: Rect) -> Vec<(Point, f64)> {
        let place = |(degrees, size): (f64, f64)| {
            let step = toward(degrees + self.jitter(20.0));
            let near = cloud.iter().map(|&point| point - bounds.center()).filter(|v| v.cross(step).abs() < 7.0);
            (bounds.center() + step * (near.map(|v| v.dot(step)).fold(10.0, f64::max) + size + 2.5), size)
        };
        [(-55.0, 4.2), (50.0, 3.4), (95.0, 2.6)].map(place).to_vec()
    }
}

/// The highest point in each of `count` columns, with a size that is greatest in the middle.
fn peaks(cloud: &[Point], bounds: Rect, count: usize) -> Vec<(Point, f64)> {
    let peak = |across: f64| {
        let x = bounds.center().x + across * bounds.width();
        let column = cloud.iter().filter(|point| (point.x - x).abs() < bounds.width() * 0.07);
        column.min_by(|a, b| a.y.total_cmp(&b.y)).map(|&top| (top, 1.0 - across.abs() * 0.7))
    };
    spread(count, -0.3, 0.3).filter_map(peak).collect()
}
