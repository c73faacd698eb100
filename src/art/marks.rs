//! The marks that lie on or stand out from an outline.

use kurbo::{BezPath, Point, Shape as _, Vec2};

use super::Paint;
use super::curve::*;
use super::paint::*;
use super::pen::{FINE, LINE, Pen};
use super::region::Region;
use crate::model::Mark;

/// The most outlines of one drawing that bear the same mark.
const MOST_OUTLINES: usize = 8;

impl Pen {
    /// Gives the look's marks to an outline already drawn in `paint`.
    pub fn skin(&mut self, outline: &BezPath, paint: Paint) {
        self.skin_with(outline, paint, Mark::ALL);
    }

    /// Gives an outline those of `marks` that the look has, unless enough outlines bear them already.
    pub fn skin_with(&mut self, outline: &BezPath, paint: Paint, marks: &[Mark]) {
        for &mark in marks {
            if mark == Mark::Horned {
                // A drawing has one pair of horns, so they wait until the largest outline is known.
                let rivals = self.horned_outline.take().into_iter().chain([self.frame * outline]);
                self.horned_outline = rivals.max_by(|a, b| a.area().abs().total_cmp(&b.area().abs()));
            } else if self.has(mark) && self.shown.iter().filter(|&&shown| shown == mark).count() < MOST_OUTLINES {
                self.shown.push(mark);
                self.mark(outline, paint, mark);
            }
        }
    }

    /// Gives one mark to an outline, whether the look has it or not.
    pub fn mark(&mut self, outline: &BezPath, paint: Paint, mark: Mark) {
        self.on_page(outline, |pen, region| match mark {
            Mark::Spotted => pen.spots(region, paint),
            Mark::Striped => pen.stripes(region, paint),
            Mark::Woody => pen.grain(region),
            Mark::Bony => pen.ribs(region),
            Mark::Shiny => pen.gleam(region),
            Mark::Thorny => pen.thorns(region),
            Mark::Hairy => pen.hair(region),
            Mark::Woolly => pen.wool(region, paint),
            Mark::Bearded => pen.beard(region),
            Mark::Slimy => pen.drips(region),
            Mark::Frosted => pen.icicles(region),
            Mark::Horned if pen.take(mark) => pen.horns(region),
            Mark::Horned | Mark::Glowing | Mark::Burning | Mark::Smoking | Mark::Blind => {}
        });
    }

    fn spots(&mut self, region: &Region, paint: Paint) {
        let radius = (region.area().sqrt() / 11.0).clamp(1.1, 2.8);
        let centres = self.scatter_in(region, (region.area() / radius / 20.0).clamp(2.0, 14.0) as usize, radius * 1.2);
        let spots = centres.into_iter().map(|centre| {
            let size = radius * self.range(0.6, 1.1);
            oval(centre, size, size * 0.8)
        });
        let spots = join(spots);
        let light = !matches!(paint, Paint::Tint(colour) if colour.rgb()[1] < 205);
        self.part(&spots, if light { BARK } else { IVORY }, FINE);
    }

    fn stripes(&mut self, region: &Region, paint: Paint) {
        let gap = (region.area().sqrt() / 5.0).clamp(3.2, 6.5);
        let bands =
            region.ruled(region.axis() + 90.0, gap).into_iter().map(|chord| lens(chord.p0, chord.p1, gap * 0.4));
        self.part(&join(bands), paint.dark(0.6), FINE);
    }

    fn grain(&mut self, region: &Region) {
        let mut strokes = BezPath::new();
        for chord in region.ruled(region.axis(), (region.area().sqrt() / 12.0).max(1.6)) {
            let split = self.range(0.3, 0.7);
            for (from, to) in [(0.08, split - 0.04), (split + 0.04, 0.92)] {
                let (from, to) = (chord.p0.lerp(chord.p1, from), chord.p0.lerp(chord.p1, to));
                strokes.extend(bow(from, to, self.jitter(0.04)));
            }
        }
        self.line(&strokes, FINE);
        for knot in self.scatter_in(region, 1, 3.0) {
            let frame = place(knot, region.axis(), 1.0);
            self.part(&(frame * join([oval(Point::ZERO, 1.9, 2.9), oval(Point::ZERO, 0.7, 1.3)])), BARK, LINE);
        }
    }

    fn ribs(&mut self, region: &Region) {
        let chords = region.ruled(region.axis() + 90.0, 5.0);
        let mut bones = curve(chords.iter().map(|chord| chord.midpoint()));
        bones.extend(join(chords.iter().map(|c| bow(c.p0.lerp(c.p1, 0.16), c.p0.lerp(c.p1, 0.84), 0.07))));
        self.cord(&bones, IVORY, 1.0);
    }

    fn gleam(&mut self, region: &Region) {
        let inset = (region.area().sqrt() / 9.0).clamp(1.0, 3.5);
        let lit = region.rim(3.0).into_iter().filter(|(_, out)| out.dot(toward(-50.0)) > 0.7);
        let lit: Vec<Point> =
            lit.map(|(at, out)| at - out * inset).filter(|&at| region.holds(at, inset * 0.6)).collect();
        let strokes = lit.windows(2).filter(|pair| pair[0].distance(pair[1]) < 4.0).map(|pair| lines(pair.to_vec()));
        self.stroke(&join(strokes.take(7)), PAPER, (inset * 0.5).max(0.8));
    }

    fn thorns(&mut self, region: &Region) {
        let size = (region.area().sqrt() / 5.0).clamp(4.0, 5.5);
        let thorns = region.rim(size * 2.3).into_iter().filter(|(_, out)| out.y < 0.85 || region.area() < 400.0).map(
            |(at, out)| {
                let tip = at + toward(bearing(out) + self.jitter(18.0)) * size * self.range(0.8, 1.2);
                spike(at - out * 0.3, tip, size * 0.45, 0.08)
            },
        );
        let thorns = join(thorns);
        self.part(&thorns, IVORY, LINE);
    }

    fn hair(&mut self, region: &Region) {
        let size = (region.area().sqrt() / 6.0).clamp(2.4, 5.0);
        let hairs = region.rim(size * 0.55).into_iter().map(|(at, out)| {
            let tip = at + toward(bearing(out) + self.range(-10.0, 35.0)) * size * self.range(0.6, 1.1);
            bow(at - out * size * 0.25, tip, 0.1)
        });
        let hairs = join(hairs);
        self.line(&hairs, FINE);
    }

    fn wool(&mut self, region: &Region, paint: Paint) {
        let size = (region.area().sqrt() / 4.5).clamp(4.0, 7.0);
        let rim = region.rim(size).into_iter().map(|(at, out)| at + out * size * self.range(-0.1, 0.3));
        let mut edge: Vec<Point> = rim.collect();
        // The fleece billows outward only from a clockwise edge.
        if polygon(edge.iter().copied()).area() < 0.0 {
            edge.reverse();
        }
        self.part(&puffy(&edge), paint.pale(0.4), LINE);
        let curl = path("M-.35 .1C-.7-.75 .75-.75 .3 .2");
        let curls = self.scatter_in(region, (region.area() / 22.0).min(26.0) as usize, size * 0.33);
        let curls = join(curls.into_iter().map(|at| place(at, self.range(110.0, 250.0), size * 0.7) * &curl));
        self.line(&curls, FINE);
    }

    fn beard(&mut self, region: &Region) {
        let size = (region.area().sqrt() / 2.4).clamp(5.0, 14.0);
        let strands = underside(region, 1.5).map(|at| {
            let fall = Vec2::new(self.jitter(1.2), size * self.range(0.5, 1.1));
            curve([at, at + fall / 2.0 + (self.jitter(1.0), 0.0), at + fall])
        });
        let strands = join(strands);
        self.line(&strands, FINE);
    }

    fn drips(&mut self, region: &Region) {
        let size = (region.area().sqrt() / 24.0).clamp(0.7, 1.2);
        let drip = path("M-2.6-.7Q-.5 0-.6 3C-2.4 7.4 2.4 7.4 .6 3Q.5 0 2.6-.7");
        let fallen = path("M0 8C-2.6 12.4 2.6 12.4 0 8Z");
        for at in underside(region, (region.bounds.width() / 3.2).max(9.0)).take(4) {
            let frame = place(at, 0.0, size) * stretch(1.0, self.range(0.8, 1.4));
            let shape = if self.odds(0.4) { join([drip.clone(), fallen.clone()]) } else { drip.clone() };
            self.part(&(frame * shape), tint(0xcfdf9a), 0.45);
        }
        self.gleam(region);
    }

    fn icicles(&mut self, region: &Region) {
        let size = (region.area().sqrt() / 4.0).clamp(4.0, 8.0);
        let icicles = underside(region, 4.0).map(|at| spike(at, at + (0.0, size * self.range(0.4, 1.1)), 2.0, 0.0));
        let icicles = join(icicles);
        self.part(&icicles, ICE, 0.45);
        let top: Vec<_> = region.rim(3.5).into_iter().filter(|(_, out)| out.y < -0.55).collect();
        for run in top.chunk_by(|a, b| a.0.distance(b.0) < 4.0).filter(|run| run.len() > 1) {
            let mut edge: Vec<Point> = run.iter().map(|&(at, out)| at + out * 0.9).collect();
            edge.extend(run.iter().rev().map(|&(at, out)| at - out * size * self.range(0.1, 0.5)));
            self.part(&blob(edge), PAPER, 0.45);
        }
    }

    fn horns(&mut self, region: &Region) {
        let size = (region.area().sqrt() / 2.2).clamp(9.0, 17.0);
        for side in [-1.0, 1.0] {
            let reach = |at: &Point| at.to_vec2().dot(toward(side * 28.0));
            let Some(base) = region.rim(2.0).into_iter().map(|(at, _)| at).max_by(|a, b| reach(a).total_cmp(&reach(b)))
            else {
                continue;
            };
            let horn = Spine::grow(base + (0.0, 1.0), side * 55.0, size, side * -85.0);
            let widths = [size * 0.16, size * 0.12, 0.0];
            self.part(&horn.limb(&widths), IVORY, LINE);
            self.line(&horn.rings(&widths, spread(4, 0.12, 0.6), 0.15), FINE);
        }
    }
}

/// Points from which something could hang.
fn underside(region: &Region, gap: f64) -> impl Iterator<Item = Point> {
    region.rim(gap).into_iter().filter(|(_, out)| out.y > 0.45).map(|(at, _)| at)
}
