//! Cuts a file into lines, without its comments and style sheets, and marks those that are code or front matter.

use std::sync::Arc;

use crate::problem::{Place, Problem, Source};

/// What opens and closes text that must not print.
const HIDDEN: [(&str, &str); 3] = [("%%", "%%"), ("<!--", "-->"), ("<style", "</style>")];
/// Fenced blocks that an Obsidian plugin would run.
const QUERIES: [&str; 4] = ["dataview", "dataviewjs", "base", "button"];
/// The most bytes that are searched for the end of a piece of markup within a line.
pub const LOOKAHEAD: usize = 2_000;

pub struct Line {
    pub text: String,
    /// Whether it is code or front matter, in which nothing is markup.
    pub verbatim: bool,
}

/// What the lines in hand are within.
enum Within {
    Prose,
    /// Text that is hidden up to this mark.
    Hidden(&'static str),
    /// A fenced block: its fence, and what stands for each line and for the last, if they do not stand as written.
    Fence {
        fence: String,
        dropped: bool,
        is_metadata: bool,
    },
}

/// The code span that `text` starts with, or its opening backticks if nothing closes them.
pub fn code_span(text: &str) -> &str {
    let ticks = text.len() - text.trim_start_matches('`').len();
    let near = &text[ticks..text.floor_char_boundary(ticks + LOOKAHEAD)];
    &text[..near.find(&text[..ticks]).map_or(ticks, |at| at + 2 * ticks)]
}

/// The fence that a line opens or closes, and the word after it.
fn fence(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start_matches([' ', '\t', '>']);
    let mark = line.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
    let (fence, word) = line.split_at(line.len() - line.trim_start_matches(mark).len());
    (fence.len() >= 3 && !word.contains('`')).then_some((fence, word.trim()))
}

/// The lines, and a note of each sort of thing that was left out though it might have printed.
pub fn lines(source: &Arc<Source>, from_homebrewery: bool) -> (Vec<Line>, Vec<Problem>) {
    let (text, body) = (source.text.as_str(), super::body_start(&source.text));
    let last_closings = HIDDEN.map(|(_, closing)| text.rfind(closing));
    let (mut lines, mut within, mut at) = (Vec::new(), Within::Prose, 0);
    let (mut query, mut unclosed, mut has_prose) = (None, None, false);
    for written in text.split('\n') {
        let place = || Place::new(source, at..at + written.len());
        let verbatim = |text: &str| Line { text: text.to_owned(), verbatim: true };
        lines.push(match (&within, fence(written)) {
            _ if at < body => verbatim(written),
            (Within::Fence { fence, dropped, is_metadata }, found) => {
                let closes = found.is_some_and(|(own, word)| own.starts_with(fence.as_str()) && word.is_empty())
                    && !(*is_metadata && written.starts_with(' '));
                let line = verbatim(if *dropped {
                    ""
                } else if closes && *is_metadata {
                    "---"
                } else {
                    written
                });
                within = if closes { Within::Prose } else { within };
                line
            }
            (Within::Prose, Some((fence, word))) => {
                let (leads, is_query) = (from_homebrewery && !has_prose, QUERIES.contains(&word));
                let is_metadata = leads && at == 0 && word == "metadata";
                query = query.or_else(|| is_query.then(place));
                // The Homebrewery's first renderer broke a column with an empty block.
                let is_empty =
                    from_homebrewery && text[at + written.len()..].trim_start().starts_with(fence) && word.is_empty();
                let dropped = is_query || is_empty || (leads && !is_metadata && matches!(word, "css" | "metadata"));
                within = Within::Fence { fence: fence.to_owned(), dropped, is_metadata };
                verbatim(if dropped {
                    ""
                } else if is_metadata {
                    "---"
                } else {
                    written
                })
            }
            _ => {
                let closes =
                    |opening: usize, offset: usize| last_closings[opening].is_some_and(|last| last > at + offset);
                let text = shown(written, &mut within, closes, &mut || _ = unclosed.get_or_insert_with(place));
                has_prose |= !text.trim().is_empty();
                Line { text, verbatim: false }
            }
        });
        at += written.len() + 1;
    }
    let query = query.map(|place| {
        Problem::new("a block that an Obsidian plugin would run is left out").at(place).hint("paste in what it shows")
    });
    let unclosed = unclosed.map(|place| {
        Problem::new("this comment is never closed, so the rest of the file is left out")
            .at(place)
            .hint("end it with %%")
    });
    (lines, query.into_iter().chain(unclosed).collect())
}

/// What a line shows. `closes` says whether an opening, by its number and its offset in the line, is ever closed.
fn shown(line: &str, within: &mut Within, closes: impl Fn(usize, usize) -> bool, unclosed: &mut dyn FnMut()) -> String {
    if matches!(within, Within::Prose) && line.trim().replace(' ', "").eq_ignore_ascii_case("<!--pagebreak-->") {
        return line.to_owned();
    }
    let (mut shown, mut rest) = (String::new(), line);
    loop {
        if let Within::Hidden(closing) = within {
            let Some((_, after)) = rest.split_once(*closing) else { return shown.trim_end().to_owned() };
            // One space is enough where a comment stood between two.
            rest = if shown.is_empty() || shown.ends_with(' ') { after.trim_start_matches(' ') } else { after };
            *within = Within::Prose;
        }
        let Some(at) = rest.find(['%', '<', '`', '\\']) else { return shown + rest };
        shown += &rest[..at];
        rest = &rest[at..];
        let offset = line.len() - rest.len();
        let found = HIDDEN.iter().position(|(opening, _)| rest.starts_with(opening));
        // Obsidian hides all that follows an unclosed `%%`, but after a figure it is more likely a slip.
        let runs_on =
            found == Some(0) && !closes(0, offset + 1) && !shown.ends_with(|letter: char| letter.is_ascii_digit());
        if runs_on {
            unclosed();
        }
        if let Some((opening, closing)) = found.filter(|&own| runs_on || closes(own, offset + 1)).map(|own| HIDDEN[own])
        {
            (*within, rest) = (Within::Hidden(closing), &rest[opening.len()..]);
            continue;
        }
        let kept = match rest.as_bytes()[0] {
            b'`' => code_span(rest).len(),
            b'\\' => rest.ceil_char_boundary(2),
            _ => 1,
        };
        shown += &rest[..kept];
        rest = &rest[kept..];
    }
}
