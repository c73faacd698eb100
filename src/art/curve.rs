//! Paths to draw with. Angles are in degrees, clockwise from straight up, and y runs downward.

use kurbo::{Affine, BezPath, ParamCurve, PathEl, Point, Vec2};

/// The length of a handle of the curve that best fits a quarter of a unit circle.
const HANDLE: f64 = 4.0 / 3.0 * (std::f64::consts::SQRT_2 - 1.0);

/// A path written as SVG path data.
pub fn path(data: &str) -> BezPath {
    let parsed = BezPath::from_svg(data);
    assert!(!cfg!(test) || parsed.is_ok(), "bad path data: {data}");
    parsed.unwrap_or_default()
}

/// One step toward a bearing: 0 is up and 90 is right.
pub fn toward(degrees: f64) -> Vec2 {
    let (sin, cos) = libm::sincos((degrees - 90.0).to_radians());
    Vec2::new(cos, sin)
}

/// The bearing of a step.
pub fn bearing(step: Vec2) -> f64 {
    libm::atan2(step.y, step.x).to_degrees() + 90.0
}

/// Scales a part drawn about the origin, turns it clockwise and moves it to `at`.
pub fn place(at: impl Into<Point>, degrees: f64, scale: f64) -> Affine {
    let (at, (sin, cos)) = (at.into(), libm::sincos(degrees.to_radians()));
    Affine::new([cos * scale, sin * scale, -sin * scale, cos * scale, at.x, at.y])
}

/// Turns a part clockwise about a point.
pub fn pivot(about: impl Into<Point>, degrees: f64) -> Affine {
    let about = about.into();
    place(about, degrees, 1.0) * Affine::translate(-about.to_vec2())
}

pub fn stretch(x: f64, y: f64) -> Affine {
    Affine::scale_non_uniform(x, y)
}

/// The points at which `count` things sit evenly from `from` to `to`, both included.
pub fn spread(count: usize, from: f64, to: f64) -> impl DoubleEndedIterator<Item = f64> + Clone {
    (0..count).map(move |i| from + (to - from) * if count > 1 { i as f64 / (count - 1) as f64 } else { 0.5 })
}

/// The value a share `t` of the way along evenly spaced `values`.
pub fn blend(values: &[f64], t: f64) -> f64 {
    let last = values.len().saturating_sub(1);
    let at = t.clamp(0.0, 1.0) * last as f64;
    let value = |i: usize| values.get(i.min(last)).copied().unwrap_or_default();
    value(at as usize) + (value(at as usize + 1) - value(at as usize)) * at.fract()
}

fn points<P: Into<Point>>(list: impl IntoIterator<Item = P>) -> Vec<Point> {
    list.into_iter().map(Into::into).collect()
}

/// Straight lines through points.
pub fn lines<P: Into<Point>>(through: impl IntoIterator<Item = P>) -> BezPath {
    let mut out = BezPath::new();
    for point in through {
        if out.elements().is_empty() { out.move_to(point) } else { out.line_to(point) }
    }
    out
}

pub fn polygon<P: Into<Point>>(corners: impl IntoIterator<Item = P>) -> BezPath {
    closed(lines(corners))
}

/// The path with its last piece closed.
pub fn closed(mut path: BezPath) -> BezPath {
    if !path.elements().is_empty() {
        path.close_path();
    }
    path
}

/// One stroke that bows to its left by a share of its length.
pub fn bow(from: impl Into<Point>, to: impl Into<Point>, bend: f64) -> BezPath {
    let (from, to) = (from.into(), to.into());
    let mut out = lines([from]);
    out.quad_to(from.midpoint(to) - (to - from).turn_90() * bend * 2.0, to);
    out
}

/// A run of bows through points, as round the edge of a cloud. Clockwise points bulge outward.
pub fn scallops<P: Into<Point>>(through: impl IntoIterator<Item = P>, bend: f64) -> BezPath {
    let through = points(through);
    let mut out = lines(through.first().copied());
    for pair in through.windows(2) {
        let bulge = (pair[1] - pair[0]).turn_90() * -bend * 1.33;
        let ease = (pair[1] - pair[0]) * (0.33 - bend.abs() * 0.7);
        out.curve_to(pair[0] + bulge + ease, pair[1] + bulge - ease, pair[1]);
    }
    out
}

/// A closed run of scallops.
pub fn puffy(round: &[Point]) -> BezPath {
    closed(scallops(round.iter().chain(round.first()).copied(), 0.33))
}

/// A smooth open curve through points. A point given twice is a corner.
pub fn curve<P: Into<Point>>(through: impl IntoIterator<Item = P>) -> BezPath {
    spline(&points(through), false)
}

/// A smooth closed curve through points. A point given twice is a corner.
pub fn blob<P: Into<Point>>(through: impl IntoIterator<Item = P>) -> BezPath {
    closed(spline(&points(through), true))
}

fn spline(through: &[Point], ring: bool) -> BezPath {
    let count = through.len() as isize;
    let at = |i: isize| through[if ring { i.rem_euclid(count) } else { i.clamp(0, count - 1) } as usize];
    // Each handle is sized to its own span, so that uneven points do not make loops.
    let handle = |before: Point, from: Point, to: Point| {
        let heading = unit(from - before) + unit(to - from);
        unit(heading) * from.distance(to) * 0.36
    };
    let mut out = lines(through.first().copied());
    for i in (0..count - isize::from(!ring)).filter(|&i| at(i) != at(i + 1)) {
        let (from, to) = (at(i), at(i + 1));
        out.curve_to(from + handle(at(i - 1), from, to), to + handle(at(i + 2), to, from), to);
    }
    out
}

/// The step at length one, or no step if it has no length.
pub fn unit(step: Vec2) -> Vec2 {
    step / step.hypot().max(1e-9)
}

/// A smooth closed shape from the points of its right half, top to bottom, mirrored about x = 0.
pub fn symmetric<P: Into<Point>>(half: impl IntoIterator<Item = P>) -> BezPath {
    let half = points(half);
    let left = half.iter().rev().filter(|point| point.x != 0.0).map(|point| Point::new(-point.x, point.y));
    blob(half.iter().copied().chain(left))
}

/// A closed shape from the path of its right half, mirrored about x = 0, as if turned on a lathe.
pub fn turned(half: &BezPath) -> BezPath {
    chain([half.clone(), (Affine::FLIP_X * half).reverse_subpaths()])
}

/// Open paths joined end to end and closed.
pub fn chain(paths: impl IntoIterator<Item = BezPath>) -> BezPath {
    let mut out = BezPath::new();
    for element in paths.into_iter().flatten() {
        match (element, out.current_position()) {
            (PathEl::MoveTo(to), Some(last)) if last.distance(to) < 0.01 => {}
            (PathEl::MoveTo(to), Some(_)) => out.line_to(to),
            _ => out.push(element),
        }
    }
    closed(out)
}

/// Copies of a path turned evenly about the origin.
pub fn wheel(spoke: &BezPath, count: usize) -> impl Iterator<Item = BezPath> {
    spread(count + 1, 0.0, 360.0).skip(1).map(move |turn| place(Point::ZERO, turn, 1.0) * spoke)
}

/// A line that winds clockwise and inward from `from`, setting out on a bearing. A negative radius winds the other way.
pub fn coil(from: impl Into<Point>, degrees: f64, radius: f64, turns: f64) -> BezPath {
    let centre = from.into() + toward(degrees + 90.0) * radius;
    let point =
        |t: f64| centre + toward(degrees - 90.0 + t * turns * 360.0 * radius.signum()) * radius * (1.0 - t * 0.85);
    curve(spread((turns * 5.0) as usize + 2, 0.0, 1.0).map(point))
}

/// -1, 1, -1 and so on.
pub fn sides() -> impl Iterator<Item = f64> {
    [-1.0, 1.0].into_iter().cycle()
}

/// A path together with its mirror image about x = 0.
pub fn mirrored(half: &BezPath) -> BezPath {
    join([half.clone(), (Affine::FLIP_X * half).reverse_subpaths()])
}

/// Several paths as one.
pub fn join(paths: impl IntoIterator<Item = BezPath>) -> BezPath {
    paths.into_iter().flatten().collect()
}

pub fn oval(centre: impl Into<Point>, x_radius: f64, y_radius: f64) -> BezPath {
    let mut round = lines([(1.0, 0.0)]);
    for from in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].map(Vec2::from) {
        let to = from.turn_90();
        round.curve_to((from + to * HANDLE).to_point(), (to + from * HANDLE).to_point(), to.to_point());
    }
    Affine::translate(centre.into().to_vec2()) * stretch(x_radius, y_radius) * closed(round)
}

pub fn circle(centre: impl Into<Point>, radius: f64) -> BezPath {
    oval(centre, radius, radius)
}

/// Dots, to be stroked: the width of the line is their size.
pub fn dots<P: Into<Point>>(at: impl IntoIterator<Item = P>) -> BezPath {
    join(points(at).into_iter().map(|point| lines([point, point + (0.12, 0.0)])))
}

/// A shape pointed at both ends: a plain leaf, a petal, a stripe.
pub fn lens(from: impl Into<Point>, to: impl Into<Point>, width: f64) -> BezPath {
    let (from, to) = (from.into(), to.into());
    let (belly, side) = (from.lerp(to, 0.42), unit(to - from).turn_90() * width);
    let mut out = lines([from]);
    out.quad_to(belly - side, to);
    out.quad_to(belly + side, from);
    closed(out)
}

/// A curved spike from a base `width` across: a thorn, a claw, a tooth.
pub fn spike(base: impl Into<Point>, tip: impl Into<Point>, width: f64, bend: f64) -> BezPath {
    let (base, tip) = (base.into(), tip.into());
    let side = unit(tip - base).turn_90() * width / 2.0;
    let middle = base.midpoint(tip) - (tip - base).turn_90() * bend * 2.0;
    let mut out = lines([base - side]);
    out.quad_to(middle - side * 0.5, tip);
    out.quad_to(middle + side * 0.5, base + side);
    out
}

/// A star with hollow sides.
pub fn sparkle(centre: impl Into<Point>, radius: f64) -> BezPath {
    place(centre, 0.0, radius) * path("M0-1Q.1-.1 .75 0Q.1 .1 0 1Q-.1 .1-.75 0Q-.1-.1 0-1Z")
}

/// A line to build along: a stem, a limb, a tail. `t` runs from 0 to 1 by length.
#[derive(Debug, Clone)]
pub struct Spine {
    pub path: BezPath,
    /// Close points, each with its distance from the start.
    steps: Vec<(Point, f64)>,
}

impl Spine {
    /// Follows any path of one piece.
    pub fn along(path: BezPath) -> Self {
        let mut steps: Vec<(Point, f64)> = Vec::new();
        for point in path.segments().flat_map(|segment| spread(9, 0.0, 1.0).map(move |t| segment.eval(t))) {
            steps.push((point, steps.last().map_or(0.0, |(last, far)| far + last.distance(point))));
        }
        Self { path, steps }
    }

    /// Runs smoothly through points.
    pub fn new<P: Into<Point>>(through: impl IntoIterator<Item = P>) -> Self {
        Self::along(curve(through))
    }

    /// Sets out on a bearing and turns by `turn` degrees in all, most of it toward the tip.
    pub fn grow(from: impl Into<Point>, degrees: f64, length: f64, turn: f64) -> Self {
        let count = 2 + (turn.abs() / 45.0) as usize;
        let mut through = vec![from.into()];
        for i in 0..count {
            let t = (i as f64 + 0.5) / count as f64;
            through.push(through[i] + toward(degrees + turn * libm::pow(t, 1.5)) * length / count as f64);
        }
        Self::new(through)
    }

    pub fn length(&self) -> f64 {
        self.steps.last().map_or(0.0, |step| step.1)
    }

    pub fn at(&self, t: f64) -> Point {
        let far = t.clamp(0.0, 1.0) * self.length();
        let next = self.steps.partition_point(|step| step.1 < far).max(1);
        match (self.steps.get(next - 1), self.steps.get(next)) {
            (Some(a), Some(b)) => a.0.lerp(b.0, (far - a.1) / (b.1 - a.1).max(1e-9)),
            (only, _) => only.map_or(Point::ZERO, |step| step.0),
        }
    }

    /// The bearing of travel.
    pub fn heading(&self, t: f64) -> f64 {
        bearing(self.at(t + 0.01) - self.at(t - 0.01))
    }

    /// The point `offset` to the right of the line of travel.
    pub fn beside(&self, t: f64, offset: f64) -> Point {
        self.at(t) + toward(self.heading(t) + 90.0) * offset
    }

    /// An outline around the spine, with these half-widths spaced evenly along it. A half-width of 0 makes a point.
    pub fn limb(&self, widths: &[f64]) -> BezPath {
        let count = widths.len().max(self.path.segments().count() * 3 / 2 + 1).max(3);
        let edge = |side: f64| spread(count, 0.0, 1.0).map(move |t| self.beside(t, side * blend(widths, t)));
        let cap = |t: f64, side: f64| scallops([side, -side].map(|side| self.beside(t, side * blend(widths, t))), 0.25);
        chain([curve(edge(-1.0)), cap(1.0, -1.0), curve(edge(1.0).rev()), cap(0.0, 1.0)])
    }

    /// Curved lines across a limb of the same `widths`, one at each `t`: rings, segments, ribs.
    pub fn rings(&self, widths: &[f64], at: impl IntoIterator<Item = f64>, bend: f64) -> BezPath {
        join(at.into_iter().map(|t| bow(self.beside(t, -blend(widths, t)), self.beside(t, blend(widths, t)), bend)))
    }
}
