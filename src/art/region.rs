//! The inside of an outline, for hatching and scattering without clip paths.

use kurbo::{
    BezPath, Line, ParamCurve, ParamCurveExtrema, ParamCurveNearest, PathEl, PathSeg, Point, Rect, Shape as _, Vec2,
};

use super::curve::{chain, closed, curve, join, lines, spread, toward, unit};

/// The bearing in which shadows fall.
const SHADOW: f64 = 118.0;

/// The longest piece of a straight edge. A shadow that follows a longer one bulges out of its shape.
const STRAIGHT: f64 = 25.0;

/// An outline flattened to straight edges.
#[derive(Debug)]
pub struct Region {
    outline: BezPath,
    edges: Vec<Line>,
    pub bounds: Rect,
    /// 1 if the outline runs clockwise, or else -1.
    turn: f64,
}

impl Region {
    pub fn new(outline: &BezPath) -> Self {
        let mut shut = BezPath::new();
        for &element in outline.elements() {
            if matches!(element, PathEl::MoveTo(_)) {
                shut = closed(shut);
            }
            shut.push(element);
        }
        let outline = closed(shut);
        let edges = pieces(&outline, 2.5).map(|piece| Line::new(piece.start(), piece.end())).collect();
        Self { edges, bounds: outline.bounding_box(), turn: outline.area().signum(), outline }
    }

    pub fn area(&self) -> f64 {
        self.outline.area().abs()
    }

    /// The stretches of an endless line that lie inside, in order along `step`.
    pub fn chords(&self, through: Point, step: Vec2) -> Vec<Line> {
        let mut crossings: Vec<f64> = Vec::new();
        for edge in &self.edges {
            let (a, b) = (step.cross(edge.p0 - through), step.cross(edge.p1 - through));
            if (a < 0.0) != (b < 0.0) {
                crossings.push(step.dot(edge.p0.lerp(edge.p1, a / (a - b)) - through));
            }
        }
        crossings.sort_by(f64::total_cmp);
        crossings.chunks_exact(2).map(|pair| Line::new(through + step * pair[0], through + step * pair[1])).collect()
    }

    /// Parallel lines on a bearing, `gap` apart, cut to the inside.
    pub fn ruled(&self, degrees: f64, gap: f64) -> Vec<Line> {
        let (step, reach) = (toward(degrees), (self.bounds.size().to_vec2().hypot() / gap / 2.0).min(200.0) as i32);
        let starts = (-reach..=reach).map(|i| self.bounds.center() + step.turn_90() * gap * f64::from(i));
        starts.flat_map(|start| self.chords(start, step)).filter(|chord| chord.length() > 0.9).collect()
    }

    /// Whether a disc lies wholly inside.
    pub fn holds(&self, centre: Point, radius: f64) -> bool {
        self.chords(centre, Vec2::new(1.0, 0.0)).iter().any(|chord| (chord.p0.x..chord.p1.x).contains(&centre.x))
            && self.edges.iter().all(|edge| edge.nearest(centre, 0.1).distance_sq >= radius * radius)
    }

    /// Points about `gap` apart round the outline, each with its outward step.
    pub fn rim(&self, gap: f64) -> Vec<(Point, Vec2)> {
        let (mut out, mut next) = (Vec::new(), gap / 2.0);
        for edge in &self.edges {
            let step = unit(edge.p1 - edge.p0);
            while next < edge.length() {
                out.push((edge.p0 + step * next, step.turn_90() * -self.turn));
                next += gap.max(0.5);
            }
            next -= edge.length();
        }
        out
    }

    /// The bearing along which the shape is longest.
    pub fn axis(&self) -> f64 {
        let offsets = self.edges.iter().map(|edge| (edge.midpoint() - self.bounds.center(), edge.length()));
        let sum: Vec2 = offsets.map(|(v, weight)| Vec2::new(v.x * v.x - v.y * v.y, 2.0 * v.x * v.y) * weight).sum();
        libm::atan2(sum.y, sum.x).to_degrees() / 2.0 + 90.0
    }

    /// The part that lies lower than `level`, as a liquid would.
    pub fn below(&self, level: f64) -> BezPath {
        let mut out = BezPath::new();
        for segment in self.outline.segments() {
            let mut cuts = crossings(segment, level);
            cuts.extend([0.0, 1.0]);
            cuts.sort_by(f64::total_cmp);
            let parts = cuts.windows(2).map(|cut| segment.subsegment(cut[0]..cut[1]));
            for part in parts.filter(|part| part.eval(0.5).y > level) {
                match out.current_position() {
                    None => out.move_to(part.start()),
                    Some(last) if last.distance(part.start()) > 0.01 => out.line_to(part.start()),
                    Some(_) => {}
                }
                out.push(part.as_path_el());
            }
        }
        closed(out)
    }

    /// The part in shadow: the last `depth` of each ray of light that crosses the shape.
    pub fn crescent(&self, depth: f64) -> BezPath {
        let light = toward(SHADOW);
        let mut runs: Vec<Vec<PathSeg>> = Vec::new();
        for piece in pieces(&self.outline, 9.0) {
            if (piece.end() - piece.start()).turn_90().dot(light) * self.turn < 0.0 {
                match runs.last_mut() {
                    Some(run) if run.last().is_some_and(|last| last.end().distance(piece.start()) < 0.01) => {
                        run.push(piece);
                    }
                    _ => runs.push(vec![piece]),
                }
            }
        }
        // A run that crosses the start of the outline was found in two halves.
        if let [first, .., last] = &mut runs[..]
            && first.first().zip(last.last()).is_some_and(|(a, b)| a.start().distance(b.end()) < 0.01)
        {
            last.append(first);
        }
        // A ray that runs along a thin shape would carry the shadow's edge outside it.
        let longest = self.area().sqrt() * 1.3;
        let inward = |point: Point| {
            let chords = self.chords(point, light);
            let across = chords.iter().find(|chord| chord.p1.distance(point) < 1.0).map_or(0.0, |chord| chord.length());
            point - light * across.min(longest) * depth
        };
        join(runs.iter().map(|run| {
            let ends = run.iter().rev().map(|piece| piece.eval(0.97)).chain(run.first().map(|piece| piece.eval(0.03)));
            let inner = curve(ends.map(inward));
            let mut outer = lines(run.first().map(PathSeg::start));
            outer.extend(run.iter().map(PathSeg::as_path_el));
            chain([outer, inner])
        }))
    }
}

/// Where a segment crosses a level. It is found by bisection, as a cubic's formula needs the system's trigonometry.
fn crossings(segment: PathSeg, level: f64) -> Vec<f64> {
    const HALVINGS: usize = 30;
    let is_below = |t: f64| segment.eval(t).y > level;
    let bisect = |mut span: std::ops::Range<f64>| {
        for _ in 0..HALVINGS {
            let middle = span.start.midpoint(span.end);
            if is_below(middle) == is_below(span.start) { span.start = middle } else { span.end = middle }
        }
        span.start
    };
    segment.extrema_ranges().into_iter().filter(|span| is_below(span.start) != is_below(span.end)).map(bisect).collect()
}

/// The segments of a path, cut to about `longest`.
fn pieces(path: &BezPath, longest: f64) -> impl Iterator<Item = PathSeg> {
    path.segments().flat_map(move |segment| {
        let middle = segment.eval(0.5);
        let length = segment.start().distance(middle) + middle.distance(segment.end());
        let longest = if matches!(segment, PathSeg::Line(_)) { STRAIGHT } else { longest };
        let count = (length / longest).ceil().clamp(1.0, 40.0);
        spread(count as usize + 1, 0.0, 1.0).skip(1).map(move |t| segment.subsegment(t - 1.0 / count..t))
    })
}
