//! Creatures and their parts.

use super::curve::oval;
use super::pen::Pen;
use crate::model::Form;

pub fn draw(pen: &mut Pen, _form: Form) {
    let paint = pen.tint("brown tan");
    pen.body(&oval((0.0, 0.0), 45.0, 28.0), paint);
}
