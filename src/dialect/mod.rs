//! Markdown as Obsidian, the Homebrewery, Pandoc and web sites write it, rewritten as CommonMark.
//!
//! Each line stays where it was, so that a message about the result names the right line of the file.

mod comments;
mod dataview;
mod homebrewery;
mod obsidian;
#[cfg(test)]
mod tests;
mod toml;
mod web;

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

pub use homebrewery::is_homebrewery;
pub use obsidian::{Callout, link_words};
pub use toml::with_yaml_front;

use crate::problem::{Place, Problem, Source};

/// A file as CommonMark.
pub struct Converted {
    pub source: Arc<Source>,
    /// The title and subtitle on a Homebrewery cover.
    pub cover: [Option<String>; 2],
    /// The addresses of the pictures that are named as Obsidian does, by a name to look for.
    pub embedded: HashSet<String>,
    pub notes: Vec<Problem>,
}

/// The file for its words alone, without the Homebrewery's page breaks.
pub fn commonmark(source: &Arc<Source>) -> Converted {
    convert(source, false, |_| {})
}

/// The file for a zine, with each callout as a quote under a bold title.
pub fn commonmark_for_print(source: &Arc<Source>) -> Converted {
    convert(source, true, |line| {
        if let Some(callout) = Callout::of(line) {
            // Two spaces end the title's line, and do no harm before a list.
            let title = callout.heading().map_or(String::new(), |title| format!("**{title}**  "));
            *line = format!("{}{title}", callout.margin);
        }
    })
}

/// `finish` has the last word on each line of prose.
fn convert(source: &Arc<Source>, for_print: bool, finish: impl Fn(&mut String)) -> Converted {
    let (source, front_note) = with_yaml_front(source);
    let source = &source;
    let from_homebrewery = is_homebrewery(&source.text);
    let (mut lines, mut notes) = comments::lines(source, from_homebrewery);
    notes.extend(front_note);
    let front = front_matter(&source.text).map(|span| Place::new(source, span));
    dataview::rewrite(&mut lines, source, front, for_print);
    let page_break = if for_print { "\\page" } else { "" };
    let cover = if from_homebrewery { homebrewery::rewrite(&mut lines, page_break) } else { Default::default() };
    let html_pictures = if for_print { web::rewrite(&mut lines) } else { Vec::new() };
    let obsidian::Found { footnotes, mut embedded, web_pictures, .. } = obsidian::rewrite(&mut lines, for_print);
    embedded.extend(html_pictures);
    if let [first, more @ ..] = &web_pictures[..] {
        let note = Problem::new("this picture is on the web, and nothing is fetched").and_more(more.len());
        notes.push(note.at(Place::line_of(source, first + 1)).hint("save it beside this file, and give its name"));
    }
    let footnotes: String = footnotes.iter().zip(1..).map(|(note, at)| format!("\n\n[^inline-{at}]: {note}")).collect();
    lines.iter_mut().filter(|line| !line.verbatim).for_each(|line| finish(&mut line.text));
    let texts: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
    Converted { source: Source::new(&source.name, texts.join("\n") + &footnotes), cover, embedded, notes }
}

/// The YAML between the lines of `---` at the top of a text.
pub fn front_matter(text: &str) -> Option<Range<usize>> {
    let start = text.len() - text.trim_start().strip_prefix("---")?.trim_start_matches(' ').strip_prefix('\n')?.len();
    let mut end = start;
    for line in text[start..].split_inclusive('\n') {
        match line.trim_end() {
            "---" | "..." => return Some(start..end),
            "" if end == start => return None,
            _ => end += line.len(),
        }
    }
    None
}

/// Where a text goes on after its front matter.
pub fn body_start(text: &str) -> usize {
    front_matter(text).map_or(0, |front| text[front.end..].find('\n').map_or(text.len(), |at| front.end + at + 1))
}
