//! Drawings in the manner of a hand-tinted herbal, made from a name and a look.

mod aura;
mod curve;
mod drawing;
mod fauna;
mod finish;
mod marks;
mod paint;
mod pen;
mod region;
mod svg;

pub use drawing::{Drawing, Paint, Shape};

use crate::model::text::fold;
use crate::model::{Chance, Form, Look};
use pen::Pen;

/// The drawing of a thing. The same name and look always give the same drawing.
pub fn draw(name: &str, look: &Look) -> Drawing {
    let mut pen = Pen::new(Chance::new(&["art", &fold(name)]), look);
    let form = look.form.unwrap_or_else(|| pen.pick([Form::Pouch, Form::Jar]));
    fauna::draw(&mut pen, form);
    pen.aura();
    finish::finish(pen.shapes)
}
