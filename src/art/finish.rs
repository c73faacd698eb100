//! Crops a drawing and merges its shapes, since each one costs time and bytes in a PDF.

use kurbo::{Affine, Rect, Shape as _};

use super::{Drawing, Paint, Shape};

/// The longer side of a drawing.
const SIDE: f64 = 100.0;

/// A thing's drawing, at the standard size.
pub fn finish(shapes: Vec<Shape>) -> Drawing {
    scaled(shapes, |side| (SIDE - 2.0) / side.max(1.0))
}

/// A drawing at the size at which it was made.
pub fn cropped(shapes: Vec<Shape>) -> Drawing {
    scaled(shapes, |_| 1.0)
}

/// `scale_for` gives the scale from the longer side.
fn scaled(shapes: Vec<Shape>, scale_for: impl Fn(f64) -> f64) -> Drawing {
    let mut shapes: Vec<(Rect, Shape)> = shapes.into_iter().map(|shape| (shape.path.bounding_box(), shape)).collect();
    let union = |shapes: &[(Rect, Shape)]| shapes.iter().map(|(extent, _)| *extent).reduce(|a, b| a.union(b));
    let Some(bare) = union(&shapes) else { return Drawing::default() };
    let scale = scale_for(bare.size().max_side());
    for (extent, shape) in &mut shapes {
        // Painted lines are part of the figure and scale with it. Pen lines follow only so far, to stay printable.
        if let Some((_, width)) = &mut shape.stroke {
            *width *= if *width > 1.0 { scale } else { scale.clamp(1.0, 1.25) };
        }
        let half = shape.stroke.map_or(0.0, |(_, width)| width / 2.0);
        *extent = extent.scale_from_origin(scale).inflate(half, half);
    }
    let bounds = union(&shapes).unwrap_or_default().inflate(0.3, 0.3);
    for (_, shape) in &mut shapes {
        shape.path.apply_affine(Affine::scale(scale).then_translate(-bounds.origin().to_vec2()));
    }
    Drawing { size: bounds.size(), shapes: merged(shapes) }
}

/// The paint of a shape that is only a line. Lines of one paint look the same in any order.
fn line_paint(shape: &Shape) -> Option<Paint> {
    shape.stroke.filter(|_| shape.fill.is_none()).map(|(paint, _)| paint)
}

/// Sinks each shape into an earlier one of the same style, wherever that cannot change the picture.
fn merged(shapes: Vec<(Rect, Shape)>) -> Vec<Shape> {
    let mut layers: Vec<(Shape, Vec<Rect>)> = Vec::new();
    for (bounds, shape) in shapes {
        let commutes = |(layer, covers): &&mut (Shape, Vec<Rect>)| {
            line_paint(&shape).is_some_and(|paint| line_paint(layer) == Some(paint))
                || covers.iter().all(|cover| !cover.overlaps(bounds))
        };
        let open = layers.iter_mut().rev().take_while(commutes);
        match open.filter(|(layer, _)| (layer.fill, layer.stroke) == (shape.fill, shape.stroke)).last() {
            Some((layer, covers)) => {
                layer.path.extend(shape.path);
                covers.push(bounds);
            }
            None => layers.push((shape, vec![bounds])),
        }
    }
    layers.into_iter().map(|(shape, _)| shape).collect()
}
