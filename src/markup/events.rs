//! Markdown's events, with each set of attributes moved from the text to the element that it follows.
//!
//! They go, as written, in the element's `id`. Words in brackets with attributes become a link with no address, and
//! LaTeX's `\index{…}` and `\pageref{…}` become links with no words.

use std::ops::Range;

use pulldown_cmark::{BrokenLink, CowStr, Event, LinkType, Parser, Tag, TagEnd, TextMergeWithOffset};

use super::attributes::{Attributes, Bearer, leading};
use crate::model::{MARKDOWN, limits};

/// An event, and the stretch of the text that it comes from.
pub type Spanned<'a> = (Event<'a>, Range<usize>);

const COMMANDS: [&str; 2] = ["\\index{", "\\pageref{"];

pub fn attributed(text: &str) -> Vec<Spanned<'_>> {
    let words = |link: BrokenLink<'_>| {
        let is_alone = link.link_type == LinkType::Shortcut && !text[link.span.start..].starts_with('!');
        leading(&text[link.span.end..]).filter(|_| is_alone).map(|_| (CowStr::from(""), CowStr::from("")))
    };
    let parser = Parser::new_with_broken_link_callback(text, MARKDOWN, Some(words));
    let mut events: Vec<Spanned<'_>> = Vec::new();
    // Where each open element starts among the events, and the picture or link that has just ended.
    let (mut open, mut ended) = (Vec::new(), None::<usize>);
    for (mut event, mut span) in TextMergeWithOffset::new(parser.into_offset_iter()) {
        let bearer = ended.take();
        match &mut event {
            Event::Start(tag) => {
                if let Tag::Link { id, .. } | Tag::Image { id, .. } = tag {
                    *id = "".into();
                }
                open.push(events.len());
            }
            Event::End(tag) => match (tag, open.pop()) {
                (TagEnd::Link | TagEnd::Image, start) => ended = start,
                (TagEnd::Heading(_), Some(start)) => end_heading(&mut events, start),
                _ => {}
            },
            Event::Text(_)
                if open.last().is_some_and(|&at| matches!(events[at].0, Event::Start(Tag::CodeBlock(_)))) => {}
            Event::Text(words) => {
                let mut rest: &str = words;
                // A brace with a backslash before it starts no attributes.
                let follows = |start: &usize| text[events[*start].1.end..].trim_start_matches(' ').starts_with('{');
                if let Some((start, written)) = bearer.filter(follows).zip(leading(rest.trim_start_matches(' '))) {
                    let length = rest.len() - rest.trim_start_matches(' ').len() + written.len();
                    let end = text[span.clone()].find('}').map_or(span.end, |at| span.start + at + 1);
                    give(&mut events[start].0, written);
                    (events[start].1.end, span.start, rest) = (end, end, &rest[length..]);
                }
                push_text(&mut events, rest, span, text);
                continue;
            }
            _ => {}
        }
        events.push((event, span));
    }
    events
}

/// The attributes of an element, if it is one that can have any.
pub fn attributes(tag: &Tag<'_>) -> Option<Attributes> {
    Some(match tag {
        Tag::Image { id, .. } => Attributes::read(id, Bearer::Picture),
        Tag::Link { id, dest_url, .. } if dest_url.is_empty() => Attributes::read(id, Bearer::Words),
        Tag::Link { id, .. } => Attributes::read(id, Bearer::Link),
        Tag::Heading { id, .. } => Attributes::read(id.as_deref().unwrap_or_default(), Bearer::Heading),
        _ => return None,
    })
}

/// The bare words of the element that these events start with.
pub fn words_of(events: &[Spanned<'_>]) -> String {
    let (mut words, mut depth) = (String::new(), 0);
    for (event, _) in events {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) if depth == 1 => break,
            Event::End(_) => depth -= 1,
            Event::Text(text) | Event::Code(text) => words += text,
            Event::SoftBreak | Event::HardBreak => words.push(' '),
            _ => {}
        }
    }
    words
}

fn give(event: &mut Event<'_>, written: &str) {
    match event {
        Event::Start(Tag::Link { id, .. } | Tag::Image { id, .. }) => *id = written.to_owned().into(),
        Event::Start(Tag::Heading { id, .. }) => *id = Some(written.to_owned().into()),
        _ => {}
    }
}

/// Gives a heading the attributes at the end of its words.
fn end_heading(events: &mut [Spanned<'_>], start: usize) {
    let Some((Event::Text(last), _)) = events.last_mut() else { return };
    let Some((words, written)) = last.rfind('{').map(|at| last.split_at(at)) else { return };
    if leading(written) == Some(written) {
        let (words, written) = (words.trim_end().to_owned(), written.to_owned());
        *last = words.into();
        give(&mut events[start].0, &written);
    }
}

/// Adds some words, with a link in the place of each of LaTeX's commands.
fn push_text(events: &mut Vec<Spanned<'_>>, words: &str, span: Range<usize>, text: &str) {
    let (mut done, mut searched) = (0, span.start);
    for (at, _) in words.match_indices('\\') {
        let near = &words[at..words.floor_char_boundary(at + limits::ATTRIBUTE_BYTES)];
        let Some(command) = COMMANDS.iter().find(|command| at >= done && near.starts_with(**command)) else { continue };
        let Some((name, _)) = near[command.len()..].split_once('}') else { continue };
        let length = command.len() + name.len() + 1;
        searched += text[searched..span.end].find(command).unwrap_or_default();
        let place = searched..text.floor_char_boundary(searched + length).min(span.end);
        let (dest_url, id) = match *command == COMMANDS[0] {
            true => (String::new(), format!("{{index=\"{}\"}}", name.replace('"', ""))),
            false => (format!("#{name}"), String::new()),
        };
        let link =
            Tag::Link { link_type: LinkType::Inline, dest_url: dest_url.into(), title: "".into(), id: id.into() };
        events.extend((done < at).then(|| (Event::Text(words[done..at].to_owned().into()), span.clone())));
        events.extend([(Event::Start(link), place.clone()), (Event::End(TagEnd::Link), place.clone())]);
        (done, searched) = (at + length, place.end);
    }
    events.extend((done < words.len()).then(|| (Event::Text(words[done..].to_owned().into()), span)));
}
