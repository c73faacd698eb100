//! The labels by which the Typst library tells philtre what a block is.
//!
//! Typst keeps every label for the life of the process, unless it is at most twelve lowercase letters and hyphens.
//! So a label is either that short or one of a bounded set.

use typst::foundations::Label;
use typst::layout::GroupItem;
use typst::utils::PicoStr;

const ARTWORK: &str = "artwork";

/// What a labelled block stands for.
#[derive(Debug, PartialEq)]
pub(super) enum Mark {
    /// The room for the drawing of this name.
    Blank(String),
    /// The same at the end of a page, to be filled only if it is roomy.
    Spare(String),
    /// Plain shapes, which may become a PDF form.
    Artwork,
    /// The part of the page that is clear of its frame and of the printer's margins.
    SafeArea,
    /// A page that a break or a cover starts.
    FreshPage,
    /// A part of the handout, or a piece of one, with its address.
    Region(Vec<usize>),
    /// A table, across which the regions inside it reach.
    RegionRows,
}

pub(super) fn read(group: &GroupItem) -> Option<Mark> {
    let label = group.label?.resolve();
    Some(match label.as_str() {
        ARTWORK => Mark::Artwork,
        "safe-area" => Mark::SafeArea,
        "fresh-page" => Mark::FreshPage,
        "region-rows" => Mark::RegionRows,
        other => match other.split_once('-')? {
            ("p", name) => Mark::Blank(name.to_owned()),
            ("s", name) => Mark::Spare(name.to_owned()),
            ("region", address) => {
                Mark::Region(address.split('-').map(|part| part.parse().ok()).collect::<Option<_>>()?)
            }
            _ => return None,
        },
    })
}

pub(super) fn artwork() -> Option<Label> {
    Label::new(PicoStr::intern(ARTWORK))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_made_from_names_are_never_interned() {
        for digest in [0, 1, 0x1234_5678_9abc_def0, u64::MAX] {
            assert!(PicoStr::try_constant(&format!("p-{}", crate::markup::short_name(digest))).is_ok());
        }
    }
}
