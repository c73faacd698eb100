//! A finished drawing: plain shapes that any stage can print.

use kurbo::{BezPath, Size};

use crate::model::Colour;

/// Shapes in painting order, cropped so that they fill a box from the origin to `size`, with y downward.
/// The longer side of a thing is about 100 units.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Drawing {
    pub size: Size,
    pub shapes: Vec<Shape>,
}

/// How a drawing is made.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Manner {
    /// Fine lines and tints.
    #[default]
    Engraved,
    /// Bold lines and cuts, which need no tints.
    Woodcut,
}

/// A path, filled by the non-zero rule and then stroked with round caps and joins.
#[derive(Debug, Clone, PartialEq)]
pub struct Shape {
    pub path: BezPath,
    pub fill: Option<Paint>,
    /// The paint and the width.
    pub stroke: Option<(Paint, f64)>,
}

/// What a theme turns into a colour. A theme without tints prints each tint as paper.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Paint {
    Ink,
    Paper,
    Tint(Colour),
}
