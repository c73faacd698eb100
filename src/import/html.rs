//! Reads the HTML that other tools keep their text in, closed or not.

use super::notes::Notes;
pub use super::prose::BETWEEN_CELLS;
use super::prose::{Prose, Style};
use super::text::among;
use crate::html::{self, Token};
use crate::problem::Place;

const BLOCKS: &str = "p div section article aside header footer blockquote center pre hr table thead tbody tfoot \
                      caption dl dt dd figure figcaption details summary html head body";
const OTHERS: &str = "b strong i em cite br h1 h2 h3 h4 h5 h6 ul ol li tr td th a span font u s strike del ins sub \
                      sup small big code tt mark abbr img icon script style meta colgroup col wbr";

fn tokens(text: &str) -> Option<Vec<Token>> {
    html::tokens(text, |name| among(BLOCKS, name) || among(OTHERS, name))
}

/// Text that may be HTML. Without a tag or an entity in it, it is taken as it is written.
pub fn read(text: &str) -> Prose {
    let Some(tokens) = tokens(text) else { return Prose::literal(text) };
    let breaks = |token: &Token| matches!(token, Token::Open { name, .. } if among("p div br li tr", name));
    // Where no tag breaks the lines, the text's own line ends do.
    let new = || ProseWriter { flowing: tokens.iter().any(breaks), ..ProseWriter::default() };
    // Foundry keeps what is for the GM in a `<section class="secret">`, which may hold further sections.
    let (mut open, mut secret, mut sections) = (new(), new(), 0_usize);
    for token in &tokens {
        match token {
            Token::Open { name, is_secret, .. } if name == "section" && (*is_secret || sections > 0) => sections += 1,
            Token::Close(name) if name == "section" => sections = sections.saturating_sub(1),
            _ => {}
        }
        let writer = if sections > 0 { &mut secret } else { &mut open };
        match token {
            Token::Open { name, .. } => writer.tag(name, true),
            Token::Close(name) => writer.tag(name, false),
            Token::Text(text) if !writer.hidden => writer.text(text),
            Token::Text(_) => {}
        }
    }
    open.prose.with_secret(secret.prose.plain())
}

/// Tells of what `read` leaves out of this text.
pub fn note_losses(text: &str, place: &Place, notes: &mut Notes) {
    for token in tokens(text).into_iter().flatten() {
        let Token::Open { name, has_href, .. } = token else { continue };
        if name == "img" {
            let hint = "nothing is fetched; to print one, save it beside the pack and name it under `image`";
            notes.say(place, "pictures within the text are left out", hint);
        } else if has_href {
            let hint = "to print an address, write it out in the text";
            notes.say(place, "links keep their words, and their addresses are left out", hint);
        }
    }
}

#[derive(Default)]
struct ProseWriter {
    prose: Prose,
    style: Style,
    flowing: bool,
    /// Within a script or a style sheet.
    hidden: bool,
    in_item: bool,
    in_row: bool,
    /// For each open list, the number of its last item if it is numbered.
    lists: Vec<Option<usize>>,
}

impl ProseWriter {
    fn text(&mut self, text: &str) {
        if !self.flowing {
            return self.prose.write(text, self.style);
        }
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                self.prose.space();
            }
            self.prose.write(if index > 0 { line.trim_start() } else { line }, self.style);
        }
    }

    fn tag(&mut self, name: &str, opens: bool) {
        match name {
            "b" | "strong" => self.style.bold = opens,
            "i" | "em" | "cite" => self.style.italic = opens,
            "script" | "style" => self.hidden = opens,
            "td" | "th" if opens => self.cell(name == "th"),
            "tr" | "table" | "caption" => {
                self.in_row = false;
                if name == "tr" { self.prose.end_line() } else { self.prose.end_paragraph() }
            }
            "thead" | "tbody" | "tfoot" => {}
            // A cell has one line.
            _ if self.in_row && (among(BLOCKS, name) || among("br li ul ol h1 h2 h3 h4 h5 h6", name)) => {
                self.prose.space();
            }
            "br" => self.prose.write("\n", self.style),
            "li" => self.item(opens),
            "ul" | "ol" => {
                if opens {
                    self.lists.push((name == "ol").then_some(0));
                } else {
                    self.lists.pop();
                }
                self.in_item = false;
                self.prose.end_paragraph();
            }
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                self.style = Style { bold: opens, italic: false };
                self.prose.end_paragraph();
            }
            _ if among(BLOCKS, name) => {
                // A tag that was left open ends with its paragraph.
                self.style = if opens { self.style } else { Style::default() };
                if self.in_item { self.prose.end_line() } else { self.prose.end_paragraph() }
            }
            _ => {}
        }
    }

    fn cell(&mut self, is_heading: bool) {
        if std::mem::replace(&mut self.in_row, true) {
            self.prose.next_cell();
        } else if is_heading {
            self.prose.head_table();
        }
        self.style = Style::default();
    }

    fn item(&mut self, opens: bool) {
        (self.in_item, self.style) = (opens, Style::default());
        self.prose.end_paragraph();
        if opens {
            let number = self.lists.last_mut().and_then(Option::as_mut).map(|number| {
                *number += 1;
                *number
            });
            self.prose.start_item(number);
        }
    }
}
