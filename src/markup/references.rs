//! What links within a zine lead to, and the Typst of a link and of a mark for the index.

use pulldown_cmark::{Event, Tag};

use super::attributes::Attributes;
use super::escape::{escape, escape_exactly, short_name};
use super::events::{attributed, attributes, words_of};
use crate::model::digest;

/// What some Markdown offers to links and to the index.
#[derive(Default)]
pub struct Targets {
    /// Its headings, and the names that attributes give.
    pub names: Vec<String>,
    pub marks_index: bool,
}

impl Targets {
    pub fn add(&mut self, markdown: &str) {
        let events = attributed(markdown);
        for (at, (event, _)) in events.iter().enumerate() {
            let Event::Start(tag) = event else { continue };
            let Some(Attributes { id, index, .. }) = attributes(tag) else { continue };
            self.names.extend(id.or_else(|| matches!(tag, Tag::Heading { .. }).then(|| words_of(&events[at..]))));
            self.marks_index |= index.is_some();
        }
    }
}

/// The name in the address of a link within the zine: `#the-weir`, `#The%20Weir` or `rules.md#the-weir`.
pub fn linked_name(address: &str) -> Option<String> {
    let (file, name) = address.split_once('#')?;
    let is_inner = file.is_empty() || (file.to_lowercase().ends_with(".md") && !file.contains("://"));
    is_inner.then(|| percent_encoding::percent_decode_str(name).decode_utf8_lossy().into_owned())
}

/// All of a name that a link must match: its letters and figures, in lowercase. `publishing.typ` has the same rule.
pub fn link_key(name: &str) -> String {
    name.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect()
}

/// The Typst label of whatever has this name.
pub fn anchor(name: &str) -> String {
    format!("h-{}", short_name(digest(&[&link_key(name)]) as u64))
}

/// A link to something in the zine, which may be followed by the number of its page.
pub(super) fn inner_link(name: &str, words: &str, with_page: bool) -> String {
    match with_page {
        true => format!("#page-reference(<{}>, \"{}\")[{words}]", anchor(name), escape_exactly(&link_key(name))),
        false => format!("#jump(<{}>)[{words}]", anchor(name)),
    }
}

/// The mark that puts these words in the index, if their attributes ask for that.
pub(super) fn index_mark(attributes: &Attributes, words: &str, passing: bool) -> String {
    let name = attributes.index.as_deref().map(|name| if name.is_empty() { words.trim() } else { name });
    let mark = |name: &str| format!("#index-mark(\"{}\", passing: {passing})", escape(name));
    name.filter(|name| !name.is_empty()).map(mark).unwrap_or_default()
}
