//! About how much memory Typst takes to set each piece of a page, in bytes, measured on documents of thousands of each.

use pulldown_cmark::{HeadingLevel, Tag};

use super::attributes::Attributes;

/// One byte of text.
const LETTER: u64 = 200;
/// A line that is broken by hand.
pub const LINE: u64 = 5_000;
/// A table's cell, a list's item or a note.
pub const CELL: u64 = 50_000;
/// Text beside a picture, which is measured several times over.
pub(super) const BESIDE: u64 = 1_000_000;
const PARAGRAPH: u64 = 20_000;
const STYLE: u64 = 10_000;
const HEADING: u64 = 200_000;
/// The table of contents looks through all the later headings for each chapter, so many chapters cost more each.
const CHAPTER: u64 = 700_000;
const QUOTE: u64 = 100_000;
/// The length from which `base.typ` measures or breaks a word.
const LONG_WORD_LENGTH: usize = 21;
/// One byte of such a word, besides its cost as text.
const LONG_WORD_LETTER: u64 = 1_000;

/// The cost of some text.
pub fn of_text(text: &str) -> u64 {
    let long: usize = text.split_whitespace().map(str::len).filter(|&length| length >= LONG_WORD_LENGTH).sum();
    text.len() as u64 * LETTER + long as u64 * LONG_WORD_LETTER + text.matches('\n').count() as u64 * LINE
}

/// The cost of an element of Markdown, without its contents.
pub(super) fn of_element(tag: &Tag<'_>) -> u64 {
    match tag {
        Tag::Heading { level: HeadingLevel::H1, .. } => CHAPTER,
        Tag::Heading { .. } | Tag::Table(_) => HEADING,
        Tag::BlockQuote(_) | Tag::Image { .. } => QUOTE,
        Tag::Item | Tag::List(_) | Tag::CodeBlock(_) => CELL,
        Tag::Paragraph | Tag::HtmlBlock => PARAGRAPH,
        _ => STYLE,
    }
}

/// The cost of a line in the index, if these attributes ask for one.
pub(super) fn of_attributes(attributes: &Attributes) -> u64 {
    if attributes.index.is_some() { 3 * CELL } else { 0 }
}

/// The cost of a phrase in so many styles.
pub(super) fn of_styles(styles: usize) -> u64 {
    styles as u64 * STYLE
}
