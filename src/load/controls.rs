//! The attributes and inner links of a Markdown file: their mistakes, and the pictures that leave the prose.

use std::ops::Range;
use std::sync::Arc;

use pulldown_cmark::{Event, Tag};

use crate::markup::{attributed, attributes, linked_name, words_of};
use crate::model::{BleedPicture, InnerLink};
use crate::problem::{Place, Problem, Source};

#[derive(Default)]
pub struct Controls {
    /// The pictures that reach the edge of the paper, each with the stretch that asks for it.
    pub bleeds: Vec<(Range<usize>, BleedPicture)>,
    pub links: Vec<InnerLink>,
    /// How many marks for the index there are.
    pub marks: usize,
    pub mistakes: Vec<Problem>,
    pub notes: Vec<Problem>,
}

/// The controls in a file from this offset on.
pub fn controls(source: &Arc<Source>, start: usize) -> Controls {
    let events = attributed(&source.text[start..]);
    let (mut found, mut open) = (Controls::default(), Vec::new());
    for (at, (event, span)) in events.iter().enumerate() {
        let tag = match event {
            Event::Start(tag) => tag,
            Event::End(_) => {
                open.pop();
                continue;
            }
            _ => continue,
        };
        open.push(tag);
        let Some(mut read) = attributes(tag) else { continue };
        let place = Place::new(source, start + span.start..start + span.end);
        let words = || words_of(&events[at..]);
        match tag {
            Tag::Image { dest_url, title, .. } if read.bleed && matches!(open[..], [Tag::Paragraph, _]) => {
                let picture = BleedPicture {
                    address: dest_url.to_string(),
                    description: read.after_bars(&words()).to_owned(),
                    caption: title.to_string(),
                    name: read.id.take(),
                    band: read.top,
                    height: read.height,
                };
                found.bleeds.push((place.span.clone(), picture));
            }
            Tag::Image { .. } if read.bleed => read.mistakes.push(
                Problem::new(
                    "a picture to the edge of the paper cannot stand in a list, quote, table, link or heading",
                )
                .hint("give it a line of its own, at the margin"),
            ),
            Tag::Link { dest_url, .. } => match linked_name(dest_url) {
                Some(name) => {
                    let needs_page = read.page || words().is_empty() && !holds_picture(&events[at + 1].0);
                    found.links.push(InnerLink { name, needs_page, place: place.clone() });
                }
                None if read.page => read.mistakes.push(
                    Problem::new("`.page` needs a link to a place in the zine")
                        .hint("write it like `[the weir](#the-weir){.page}`"),
                ),
                None => {}
            },
            _ => {}
        }
        found.marks += usize::from(read.index.is_some());
        found.mistakes.extend(read.mistakes.into_iter().map(|problem| problem.at(place.clone())));
        found.notes.extend(read.passed_over.into_iter().map(|problem| problem.at(place.clone())));
    }
    found
}

fn holds_picture(first: &Event<'_>) -> bool {
    matches!(first, Event::Start(Tag::Image { .. }))
}
