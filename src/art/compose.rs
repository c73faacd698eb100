//! Larger pictures, made of copies and of other drawings.

use kurbo::{Affine, Rect};

use super::pen::Pen;
use super::{Shape, figure, finish};
use crate::model::Look;

impl Pen {
    /// Draws a part, and an exact copy of it in each of `frames`.
    pub fn repeated(&mut self, frames: &[Affine], draw: impl FnOnce(&mut Self)) {
        let start = self.shapes.len();
        draw(self);
        let drawn = self.shapes[start..].to_vec();
        for &frame in frames {
            let on_page = self.frame * frame * self.frame.inverse();
            self.shapes.extend(drawn.iter().map(|shape| Shape { path: on_page * &shape.path, ..*shape }));
        }
    }

    /// Draws a thing as large as `room` holds, a share `down` of the way from its top to its foot.
    pub fn inset(&mut self, name: &str, look: &Look, room: Rect, down: f64) {
        let drawing = finish::finish(figure(self.manner, name, look).shapes);
        let scale = (room.width() / drawing.size.width).min(room.height() / drawing.size.height);
        let slack = room.size() - drawing.size * scale;
        let corner = (room.origin() + (slack.width / 2.0, slack.height * down)).to_vec2();
        let frame = self.frame * Affine::scale(scale).then_translate(corner);
        for shape in drawing.shapes {
            // A pen line thins more slowly than the drawing shrinks, or it would not print.
            let stroke = shape
                .stroke
                .map(|(paint, width)| (paint, width.min(1.0) * scale.sqrt() + (width - 1.0).max(0.0) * scale));
            self.shapes.push(Shape { path: frame * shape.path, fill: shape.fill, stroke });
        }
    }
}
