//! Anatomy written as points: `"0 0, 9 4!, 12 8"`. A `!` makes a corner, and a `;` starts another line.

use kurbo::{BezPath, PathEl, Point};

use crate::art::curve::{blob, curve, join, symmetric};
use crate::art::pen::Pen;

/// Each point with its third number, if it has one.
pub fn knots(text: &str) -> Vec<(Point, f64)> {
    let knot = |text: &str| {
        let words = text.trim_end_matches('!').split_whitespace();
        debug_assert!(words.clone().all(|word| word.parse::<f64>().is_ok()), "bad point: {text}");
        let mut numbers = words.filter_map(|number| number.parse().ok());
        let [x, y, third] = [(); 3].map(|()| numbers.next().unwrap_or(0.0));
        std::iter::repeat_n((Point::new(x, y), third), 1 + usize::from(text.contains('!')))
    };
    text.split(',').flat_map(knot).collect()
}

pub fn points(text: &str) -> Vec<Point> {
    knots(text).into_iter().map(|(point, _)| point).collect()
}

/// The points, each but the first moved by up to `most`.
pub fn shaken(pen: &mut Pen, text: &str, most: f64) -> Vec<Point> {
    let mut out = Vec::new();
    for corner in points(text).chunk_by(|a, b| a == b) {
        let most = if out.is_empty() { 0.0 } else { most };
        let shift = (pen.jitter(most), pen.jitter(most));
        out.extend(corner.iter().map(|&point| point + shift));
    }
    out
}

/// Smooth open lines.
pub fn trace(text: &str) -> BezPath {
    join(text.split(';').map(|line| curve(points(line))))
}

/// Smooth closed shapes.
pub fn shape(text: &str) -> BezPath {
    join(text.split(';').map(|line| blob(points(line))))
}

/// A closed shape from its right half.
pub fn paired(text: &str) -> BezPath {
    symmetric(points(text))
}

/// Several paths run together without lifting the pen.
pub fn weld(paths: impl IntoIterator<Item = BezPath>) -> BezPath {
    let mut out = BezPath::new();
    for element in paths.into_iter().flatten() {
        match (element, out.elements().last().and_then(PathEl::end_point)) {
            (PathEl::MoveTo(to), Some(last)) if last.distance(to) < 0.01 => {}
            (PathEl::MoveTo(to), Some(_)) => out.line_to(to),
            _ => out.push(element),
        }
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_radii_and_doubles_corners() {
        let corner = (Point::new(-3.0, 0.5), 0.0);
        assert_eq!(knots("1 2 4,\n  -3 .5!"), [(Point::new(1.0, 2.0), 4.0), corner, corner]);
    }

    #[test]
    fn welds_lines_into_one_stroke() {
        let stroke = weld([trace("0 0, 4 0; 4 0, 4 4; 0 4, 0 8")]);
        assert_eq!((stroke.segments().count(), stroke.elements().len()), (4, 5));
    }
}
