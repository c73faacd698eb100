//! The pen: it lays down outlines, washes and hatching, and holds the random stream and the look of one drawing.
//!
//! Draw at about 100 units across, anywhere on the plane: the result is cropped and scaled.
//! Line widths and hatching keep their size however a part is placed, and the light comes from the upper left.

use kurbo::{Affine, BezPath, Point};

use super::curve::{blob, dots, join, lines, spread, stretch, toward};
use super::paint::{INK, TAN};
use super::region::Region;
use super::{Manner, Paint, Shape, woodcut};
use crate::model::text::normalise;
use crate::model::{Colour, Liquid, Look, Mark, SeededRng};

/// The outline of a main mass.
pub const BOLD: f64 = 0.95;
/// The outline of a small part.
pub const LINE: f64 = 0.6;
/// Hatching, veins and hair.
pub const FINE: f64 = 0.32;

/// The most further colours that a vessel has room to show.
const ACCENTS: usize = 6;

/// The state of one drawing while it is made.
#[derive(Debug)]
pub struct Pen {
    rng: SeededRng,
    /// The words that may choose a variety, the most telling first: the look's own, then the name's from the end.
    words: Vec<String>,
    colour: Option<Colour>,
    marks: Vec<Mark>,
    /// What shows in the liquid of a glass vessel.
    pub(super) liquid: Vec<Liquid>,
    /// The colours of what shows in it.
    pub(super) accents: Vec<Paint>,
    pub(super) manner: Manner,
    pub(super) frame: Affine,
    pub(super) shapes: Vec<Shape>,
    /// The marks drawn so far, once for each outline that bears them.
    pub(super) shown: Vec<Mark>,
    /// The largest outline that has asked for horns, as it lies on the page.
    pub(super) horned_outline: Option<BezPath>,
}

impl Pen {
    pub fn new(name: &str, look: &Look) -> Self {
        let name = look.variant.map_or_else(|| normalise(name), |variant| variant.to_string());
        let like = normalise(look.like.as_deref().unwrap_or_default());
        let words =
            [&like, &name].into_iter().flat_map(|text| text.rsplit([' ', '-', ','])).map(str::to_owned).collect();
        let (rng, colour, marks) = (SeededRng::new(&["art", &name]), look.colour, look.marks.clone());
        let liquid = Liquid::ALL.iter().copied().filter(|liquid| look.liquid.contains(liquid)).collect();
        let accents = look.accents.iter().take(ACCENTS).copied().map(Paint::Tint).collect();
        let (frame, shapes, shown) = (Affine::IDENTITY, Vec::new(), Vec::new());
        Self {
            rng,
            words,
            colour,
            marks,
            liquid,
            accents,
            manner: Manner::Engraved,
            frame,
            shapes,
            shown,
            horned_outline: None,
        }
    }

    /// All that has been drawn, in the pen's manner.
    pub(super) fn into_shapes(self) -> Vec<Shape> {
        match self.manner {
            Manner::Engraved => self.shapes,
            Manner::Woodcut => {
                self.shapes.into_iter().flat_map(woodcut::carved).filter(|shape| !shape.path.is_empty()).collect()
            }
        }
    }

    pub fn range(&mut self, low: f64, high: f64) -> f64 {
        self.rng.range(low, high)
    }

    /// A number within `most` of nought.
    pub fn jitter(&mut self, most: f64) -> f64 {
        self.range(-most, most)
    }

    /// From `low` to `high`, both included.
    pub fn count(&mut self, low: u32, high: u32) -> usize {
        self.rng.between(low, high) as usize
    }

    pub fn odds(&mut self, probability: f64) -> bool {
        self.rng.odds(probability)
    }

    pub fn pick<T: Copy, const N: usize>(&mut self, items: [T; N]) -> T {
        const { assert!(N > 0) };
        items[self.rng.below(N)]
    }

    /// The variety that the words call for, or else one of `others` by chance. Cues are separated by spaces.
    pub fn variety<T: Copy, const N: usize>(&mut self, cued: &[(&str, T)], others: [T; N]) -> T {
        let by_chance = self.pick(others);
        let called = self.words.iter().find_map(|word| cued.iter().find(|(cues, _)| ends_in(word, cues)));
        called.map_or(by_chance, |&(_, variety)| variety)
    }

    /// Whether the thing is called by any of these cues.
    pub fn called(&self, cues: &str) -> bool {
        self.words.iter().any(|word| ends_in(word, cues))
    }

    /// The colour asked for, or else one of the palette names in `natural`, which are separated by spaces.
    pub fn tint(&mut self, natural: &str) -> Paint {
        let natural: Vec<Colour> = natural.split(' ').filter_map(|name| name.parse().ok()).collect();
        let chosen = self.rng.pick(&natural).copied();
        self.colour.or(chosen).map_or(TAN, Paint::Tint)
    }

    pub fn has(&self, mark: Mark) -> bool {
        self.marks.contains(&mark)
    }

    /// Whether the look has a mark, which the caller then draws itself in place of the usual way.
    pub fn take(&mut self, mark: Mark) -> bool {
        let had = self.has(mark);
        self.marks.retain(|&other| other != mark);
        had
    }

    /// Draws a part in its own frame; see `place` and `stretch`.
    pub fn at(&mut self, frame: Affine, draw: impl FnOnce(&mut Self)) {
        let outer = self.frame;
        self.frame = outer * frame;
        draw(self);
        self.frame = outer;
    }

    /// Draws a whole thing facing either way, and a little broader or taller than its pattern.
    pub fn posed(&mut self, draw: impl FnOnce(&mut Self)) {
        let (facing, build) = (self.pick([1.0, -1.0]), self.jitter(0.06));
        self.at(stretch(facing * (1.0 + build), 1.0 - build), draw);
    }

    /// Draws with an outline as it lies on the page, so that textures keep their size and direction.
    pub(super) fn on_page(&mut self, outline: &BezPath, draw: impl FnOnce(&mut Self, &Region)) {
        let region = Region::new(&(self.frame * outline));
        let outer = std::mem::replace(&mut self.frame, Affine::IDENTITY);
        draw(self, &region);
        self.frame = outer;
    }

    fn put(&mut self, path: &BezPath, fill: Option<Paint>, stroke: Option<(Paint, f64)>) {
        let path = self.frame * path;
        if path.segments().next().is_some() && path.is_finite() {
            self.shapes.push(Shape { path, fill, stroke });
        }
    }

    /// An ink line.
    pub fn line(&mut self, path: &BezPath, width: f64) {
        self.stroke(path, INK, width);
    }

    /// A line of any paint.
    pub fn stroke(&mut self, path: &BezPath, paint: Paint, width: f64) {
        self.put(path, None, Some((paint, width)));
    }

    /// A fill with no outline.
    pub fn wash(&mut self, path: &BezPath, paint: Paint) {
        self.put(path, Some(paint), None);
    }

    /// A fill with an ink outline.
    pub fn part(&mut self, path: &BezPath, paint: Paint, width: f64) {
        self.put(path, Some(paint), Some((INK, width)));
    }

    /// A painted line edged with ink: a stalk, a leg, a string. Pieces of one path fuse where they meet.
    pub fn cord(&mut self, path: &BezPath, paint: Paint, width: f64) {
        self.line(path, width + 1.1);
        self.stroke(path, paint, width);
    }

    /// A rounded mass: tinted, deepened and hatched on the shadow side, and boldly outlined.
    pub fn solid(&mut self, outline: &BezPath, paint: Paint) {
        self.wash(outline, paint);
        self.on_page(outline, |pen, region| {
            pen.wash(&region.crescent(0.36), paint.dark(0.14));
            if region.area() > 700.0 {
                pen.hatch(&region.crescent(0.11), -20.0, 1.5);
            }
        });
        self.shade(outline, 0.26);
        self.line(outline, BOLD);
    }

    /// A `solid` that bears the marks.
    pub fn body(&mut self, outline: &BezPath, paint: Paint) {
        self.solid(outline, paint);
        self.skin(outline, paint);
    }

    /// Hatches the shadow side of an outline, to a share `depth` of its breadth.
    pub fn shade(&mut self, outline: &BezPath, depth: f64) {
        self.on_page(outline, |pen, region| pen.hatch(&region.crescent(depth), 48.0, 1.35));
    }

    /// Hatches the whole of an outline on a bearing.
    pub fn hatch(&mut self, outline: &BezPath, degrees: f64, gap: f64) {
        self.on_page(outline, |pen, region| {
            let strokes = region.ruled(degrees, gap).into_iter().map(|chord| {
                let slack = pen.range(0.0, 0.2).min(2.5 / chord.length());
                lines([chord.p0.lerp(chord.p1, slack), chord.p1])
            });
            let strokes = join(strokes);
            // The fine strokes are made in either manner, so that the same chances fall to the rest of the figure.
            match pen.manner {
                Manner::Engraved => pen.line(&strokes, FINE),
                Manner::Woodcut => pen.shapes.push(woodcut::cuts(region.ruled(degrees, gap * woodcut::COARSER), 1.0)),
            }
        });
    }

    /// Dots an outline, more thickly toward the shadow.
    pub fn stipple(&mut self, outline: &BezPath, count: usize) {
        self.on_page(outline, |pen, region| {
            let mut found = pen.scatter_in(region, count * 2, 0.7);
            let lit = found.len() / 3;
            found[lit / 2..].sort_by(|a, b| (b.x + b.y).total_cmp(&(a.x + a.y)));
            pen.line(&dots(found.into_iter().take(count)), LINE);
        });
    }

    /// The centres of up to `count` discs that lie inside an outline and do not touch.
    pub fn scatter(&mut self, outline: &BezPath, count: usize, radius: f64) -> Vec<Point> {
        self.scatter_in(&Region::new(outline), count, radius)
    }

    pub(super) fn scatter_in(&mut self, region: &Region, count: usize, radius: f64) -> Vec<Point> {
        let (mut found, bounds) = (Vec::<Point>::new(), region.bounds);
        for _ in 0..count * 8 {
            let point = Point::new(self.range(bounds.x0, bounds.x1), self.range(bounds.y0, bounds.y1));
            let free = found.len() < count && found.iter().all(|other| other.distance(point) > radius * 2.1);
            if free && region.holds(point, radius) {
                found.push(point);
            }
        }
        found
    }

    /// `count` points clockwise round an oval, each out of true by up to a share `rough`.
    pub fn ring(&mut self, centre: impl Into<Point>, radii: (f64, f64), count: usize, rough: f64) -> Vec<Point> {
        let centre = centre.into();
        let bearings = spread(count + 1, 0.0, 360.0).skip(1);
        let steps =
            bearings.map(|at| toward(at + self.jitter(rough * 360.0 / count as f64)) * (1.0 + self.jitter(rough)));
        steps.map(|step| centre + (step.x * radii.0, step.y * radii.1)).collect()
    }

    /// An uneven oval.
    pub fn lump(&mut self, centre: impl Into<Point>, radii: (f64, f64), rough: f64) -> BezPath {
        blob(self.ring(centre, radii, 7, rough))
    }

    /// The shadow that a thing casts on the ground about `centre`. Draw it first.
    pub fn ground(&mut self, centre: impl Into<Point>, reach: f64) {
        let centre = centre.into();
        let mut strokes = BezPath::new();
        for (down, share) in [(-2.6, 0.8), (-1.3, 0.95), (0.0, 1.0), (1.3, 0.9), (2.6, 0.65), (3.9, 0.3)] {
            let (left, right) = (-reach * share * self.range(0.6, 0.9), reach * share * self.range(0.8, 1.0));
            for (from, to) in [(left, right), (right + 1.5, right + self.range(2.5, 5.0)), (left - 3.0, left - 1.6)] {
                strokes.extend(lines([centre + (from, down), centre + (to, down)]));
            }
        }
        self.line(&strokes, FINE);
    }
}

/// Whether a word, or its singular, is one of the cues or a compound that ends in one.
fn ends_in(word: &str, cues: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    cues.split(' ').any(|cue| word.ends_with(cue) || singular.ends_with(cue))
}
