//! A drawing as SVG text.

use kurbo::{BezPath, PathEl};

use super::{Drawing, Paint};

impl Drawing {
    /// A standalone SVG image. `colour` gives the CSS colour of each paint.
    pub fn svg(&self, colour: impl Fn(Paint) -> String) -> String {
        let mut out = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" fill="none" stroke-linecap="round" stroke-linejoin="round">"#,
            whole(self.size.width),
            whole(self.size.height),
        );
        for shape in &self.shapes {
            out += &format!(r#"<path d="{}""#, data(&shape.path));
            if let Some(paint) = shape.fill {
                out += &format!(r#" fill="{}""#, colour(paint));
            }
            if let Some((paint, width)) = shape.stroke {
                out += &format!(r#" stroke="{}" stroke-width="{}""#, colour(paint), whole(width));
            }
            out += "/>";
        }
        out + "</svg>"
    }
}

/// A length in twentieths of a unit, so that every number in the file is short and whole.
fn whole(length: f64) -> i32 {
    (length * 20.0).round() as i32
}

fn data(path: &BezPath) -> String {
    let mut out = String::new();
    for element in path.elements() {
        let (letter, points) = match *element {
            PathEl::MoveTo(a) => ('M', &[a][..]),
            PathEl::LineTo(a) => ('L', &[a][..]),
            PathEl::QuadTo(a, b) => ('Q', &[a, b][..]),
            PathEl::CurveTo(a, b, c) => ('C', &[a, b, c][..]),
            PathEl::ClosePath => ('Z', &[][..]),
        };
        out.push(letter);
        let pairs: Vec<String> = points.iter().map(|point| format!("{} {}", whole(point.x), whole(point.y))).collect();
        out += &pairs.join(" ");
    }
    out
}
