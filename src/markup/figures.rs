//! The Typst of a picture in prose, and of the text that runs beside one.

use super::attributes::{Attributes, Side};
use super::escape::escape;
use super::references::anchor;

/// The most paragraphs, lists and headings that are offered the room beside a picture.
const BLOCKS_BESIDE: usize = 8;

/// The arguments of `illustration` and of `side-illustration`.
pub(super) fn arguments(picture: &str, description: &str, caption: &str, attributes: &Attributes) -> String {
    let more = [
        attributes.width.map(|width| format!(", width: {width}")),
        attributes.height.map(|height| format!(", height: {height}")),
        attributes.side.filter(|side| *side != Side::Center).map(|side| format!(", side: {side}")),
        attributes.id.as_ref().map(|id| format!(", target: <{}>", anchor(id))),
    ];
    let more: String = more.into_iter().flatten().collect();
    format!("\"{picture}\", alt: \"{}\", caption: \"{}\"{more}", escape(description), escape(caption))
}

/// Blocks as they are written one after another, some of them beside a picture.
#[derive(Default)]
pub(super) struct Flow {
    /// How many more blocks the picture at the side takes, if there is one.
    room: Option<usize>,
}

impl Flow {
    /// Adds a block. It may bring a picture for the side, with these arguments, or be `narrow` enough to go beside one.
    pub fn add(&mut self, markup: &mut String, block: &str, picture: Option<String>, narrow: bool) {
        if picture.is_some() || !narrow || self.room == Some(0) || block.contains("illustration(") {
            self.end(markup);
        }
        if let Some(arguments) = picture {
            *markup += &format!("#side-illustration({arguments})[");
            self.room = Some(BLOCKS_BESIDE);
        }
        self.room = self.room.map(|room| room - 1);
        *markup += if self.room.is_some() { block.trim_start() } else { block };
    }

    pub fn end(&mut self, markup: &mut String) {
        if self.room.take().is_some() {
            markup.truncate(markup.trim_end().len());
            *markup += "]\n\n";
        }
    }
}
