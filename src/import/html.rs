//! Reads the HTML that other tools keep their text in, closed or not.

use html5gum::{Token, Tokenizer};

use super::notes::Notes;
use super::prose::{Prose, Style};
use crate::problem::Place;

/// What stands between the cells of a table's row.
pub const BETWEEN_CELLS: &str = " · ";

const BLOCKS: &str = "p div section article aside header footer blockquote center pre hr table thead tbody tfoot \
                      caption dl dt dd figure figcaption details summary html head body";
const OTHERS: &str = "b strong i em cite br h1 h2 h3 h4 h5 h6 ul ol li tr td th a span font u s strike del ins sub \
                      sup small big code tt mark abbr img icon script style meta colgroup col wbr";

fn among(names: &str, name: &str) -> bool {
    names.split(' ').any(|own| own.eq_ignore_ascii_case(name))
}

/// Whether `text`, which follows a `<`, is a whole tag that we know.
fn is_tag(text: &str) -> bool {
    let Some(end) = text.find(['<', '>']).filter(|&end| text[end..].starts_with('>')) else { return false };
    let tag = text[..end].strip_prefix('/').unwrap_or(&text[..end]).trim_end_matches(['/', ' ']);
    let (name, attributes) = tag.split_once(char::is_whitespace).unwrap_or((tag, ""));
    let closed = |quote: char, text: &str| text.matches(quote).count().is_multiple_of(2);
    let unquoted: String = attributes.split('"').step_by(2).collect();
    let sound =
        attributes.is_empty() || (attributes.contains('=') && closed('"', attributes) && closed('\'', &unquoted));
    sound && (among(BLOCKS, name) || among(OTHERS, name))
}

/// Whether `text`, which follows a `&`, is an entity.
fn is_entity(text: &str) -> bool {
    let length = text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'#').count();
    length > 1 && text[length..].starts_with(';')
}

/// The text with every `<` and `&` escaped that is not markup, so that `a<b` and `<your name>` are not lost;
/// none if there is no markup at all.
fn markup(text: &str) -> Option<String> {
    let (mut html, mut marked) = (String::with_capacity(text.len()), false);
    let last_comment = text.rfind("-->");
    for (at, letter) in text.char_indices() {
        let after = &text[at + letter.len_utf8()..];
        match letter {
            '<' if !(is_tag(after) || (after.starts_with("!--") && last_comment > Some(at))) => html.push_str("&lt;"),
            '&' if !is_entity(after) => html.push_str("&amp;"),
            _ => {
                marked |= matches!(letter, '<' | '&');
                html.push(letter);
            }
        }
    }
    marked.then_some(html)
}

/// Text that may be HTML. Without a tag or an entity in it, it is taken as it is written.
pub fn read(text: &str) -> Prose {
    let Some(html) = markup(text) else { return Prose::literal(text) };
    let tokens: Vec<Token> = Tokenizer::new(&html).flatten().collect();
    let breaks = |token: &Token| matches!(token, Token::StartTag(tag) if among("p div br li tr", &String::from_utf8_lossy(&tag.name)));
    // Where no tag breaks the lines, the text's own line ends do.
    let mut writer = ProseWriter { flowing: tokens.iter().any(breaks), ..ProseWriter::default() };
    for token in tokens {
        match token {
            Token::StartTag(tag) => writer.tag(&String::from_utf8_lossy(&tag.name), true),
            Token::EndTag(tag) => writer.tag(&String::from_utf8_lossy(&tag.name), false),
            Token::String(text) if !writer.hidden => writer.text(&String::from_utf8_lossy(&text.value)),
            _ => {}
        }
    }
    writer.prose
}

/// Tells of what `read` leaves out of this text.
pub fn note_losses(text: &str, place: &Place, notes: &mut Notes) {
    let Some(html) = markup(text) else { return };
    for token in Tokenizer::new(&html).flatten() {
        let Token::StartTag(tag) = token else { continue };
        if **tag.name == *b"img" {
            let hint = "nothing is fetched; to print one, save it beside the pack and name it under `image`";
            notes.say(place, "pictures within HTML are left out", hint);
        } else if tag.attributes.keys().any(|key| ***key == *b"href") {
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
            "br" => self.prose.write("\n", self.style),
            "td" | "th" if opens && !self.prose.at_line_start() => self.prose.write(BETWEEN_CELLS, Style::default()),
            "tr" => self.prose.end_line(),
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
