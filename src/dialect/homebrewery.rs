//! The Homebrewery's blocks, spans, styles, spacing and tables.

use super::comments::{LOOKAHEAD, Line, code_span};

/// Classes of what belongs to the Homebrewery's own pages: their numbers, running feet, contents and decoration.
const FURNITURE: [&str; 8] =
    ["pageNumber", "footnote", "toc", "watermark", "watercolor", "imageMask", "logo", "skipCounting"];
/// Classes of blocks that stand apart from the text.
const ASIDES: [&str; 4] = ["note", "descriptive", "quote", "monster"];
/// What starts a figure of our own, which has the same braces.
const FIGURE: &str = "rules.";
/// How the names of its icons start, as in `:fas_flask:`.
const ICONS: [&str; 7] = ["fa_", "fas_", "far_", "fab_", "df_", "ei_", "gi_"];

/// Whether a text has something that only the Homebrewery writes.
pub fn is_homebrewery(text: &str) -> bool {
    let tells = |line: &str| matches!(line, "}}" | "\\column" | "<style>") || line.starts_with("{{pageNumber");
    text.starts_with("```metadata") || text.lines().map(str::trim).any(tells)
}

/// What an open block or span does to the text within it.
#[derive(Clone, Copy, Default)]
struct Frame {
    hidden: bool,
    aside: bool,
    /// Whether it must close on the line on which it opened.
    is_span: bool,
}

/// Rewrites each line, and returns the title and subtitle of the front cover.
pub fn rewrite(lines: &mut [Line], page_break: &str) -> [Option<String>; 2] {
    let (mut frames, mut cover, mut on_cover) = (Vec::<Frame>::new(), [None, None], false);
    for line in lines.iter_mut() {
        let within = frames.last().copied().unwrap_or_default();
        let trimmed = line.text.trim();
        let text = if line.verbatim {
            if within.hidden { String::new() } else { line.text.clone() }
        } else if ["\\page", "\\pagebreak"].contains(&trimmed.split(['{', ' ']).next().unwrap_or_default()) {
            frames.clear();
            page_break.clone_into(&mut line.text);
            on_cover = false;
            continue;
        } else if is_spacing(trimmed) {
            String::new()
        } else {
            braces(trimmed.strip_prefix("::").unwrap_or(&line.text), &mut frames, &mut on_cover)
        };
        let heading =
            ["# ", "## "].iter().zip(&mut cover).find(|(mark, slot)| slot.is_none() && text.starts_with(**mark));
        line.text = match heading.filter(|_| on_cover && !line.verbatim) {
            Some((mark, slot)) => {
                *slot = Some(text[mark.len()..].trim().to_owned());
                String::new()
            }
            None if within.aside && frames.last().is_some_and(|frame| frame.aside) => format!("> {text}"),
            None => text,
        };
    }
    tables(lines);
    cover
}

/// Whether a line only makes space, breaks a column or furnishes the page.
fn is_spacing(line: &str) -> bool {
    let is_wrapper =
        (line.starts_with("<div") || line == "</div>") && line.matches('<').count() == 1 && line.ends_with('>');
    // The first renderer has a `<div>` for each piece of furniture.
    let class = line.strip_prefix("<div class=").map(|rest| rest.trim_start_matches(['"', '\'']));
    is_wrapper
        || class.is_some_and(|class| FURNITURE.iter().any(|name| class.starts_with(name)))
        || matches!(line, "\\column" | "\\columnbreak")
        || (!line.is_empty() && line.bytes().all(|byte| byte == b':'))
}

/// A line without its braces, styles and icons.
fn braces(line: &str, frames: &mut Vec<Frame>, on_cover: &mut bool) -> String {
    let (mut text, mut rest) = (String::new(), line);
    while !rest.is_empty() {
        let within = frames.last().copied().unwrap_or_default();
        let near = &rest[..rest.floor_char_boundary(LOOKAHEAD)];
        let figure = near.strip_prefix("{{").filter(|own| own.trim_start().starts_with(FIGURE)).and(near.find("}}"));
        let (length, shown) = if let Some(end) = figure {
            (end + "}}".len(), true)
        } else if let Some(after) = near.strip_prefix("{{") {
            let classes =
                &after[..unquoted(after, |letter| letter.is_whitespace() || letter == '}').unwrap_or(after.len())];
            let is = |names: &[&str]| {
                classes.split([',', ';']).any(|class| names.iter().any(|name| class.starts_with(name)))
            };
            let is_span = !rest["{{".len() + classes.len()..].trim().is_empty();
            let frame = Frame {
                hidden: within.hidden || is(&FURNITURE),
                aside: within.aside || (is(&ASIDES) && !is_span),
                is_span,
            };
            *on_cover |= is(&["frontCover"]);
            frames.push(frame);
            (rest.len() - rest["{{".len() + classes.len()..].trim_start().len(), false)
        } else if near.starts_with("}}") && frames.pop().is_some() {
            ("}}".len(), false)
        } else if let Some(length) = style(near, &text).or_else(|| icon(near)) {
            (length, false)
        } else {
            (plain_length(rest), true)
        };
        text += if shown && !within.hidden { &rest[..length] } else { "" };
        rest = &rest[length..];
    }
    while frames.pop_if(|frame| frame.is_span).is_some() {}
    if text.trim().is_empty() { String::new() } else { text }
}

/// How much of a text is surely no markup of the Homebrewery's: a code span, an escape, or all up to the next brace.
fn plain_length(text: &str) -> usize {
    let first = text.ceil_char_boundary(1);
    match text.as_bytes()[0] {
        b'`' => code_span(text).len(),
        b'\\' => text.ceil_char_boundary(2),
        _ => text[first..].find(['{', '}', ':', '`', '\\']).map_or(text.len(), |at| first + at),
    }
}

/// The offset of the first letter outside quotes that `ends` approves.
fn unquoted(text: &str, ends: impl Fn(char) -> bool) -> Option<usize> {
    let mut quoted = false;
    text.find(|letter: char| {
        quoted ^= letter == '"';
        !quoted && ends(letter)
    })
}

/// The length of the `{prop:value}` that a text starts with. Words in braces are the writer's own.
fn style(text: &str, before: &str) -> Option<usize> {
    let inside = text.strip_prefix('{')?;
    let inside = &inside[..unquoted(inside, |letter| letter == '}')?];
    let follows_element = before.trim().is_empty() || before.trim_end().ends_with([')', '*']);
    let is_classes = follows_element && !inside.is_empty() && !inside.contains(' ');
    let is_property =
        inside.split_once([':', '=']).is_some_and(|(name, _)| !name.replace(", ", ",").trim().contains(' '));
    (is_classes || is_property).then_some(inside.len() + "{}".len())
}

/// The length of the icon that a text starts with.
fn icon(text: &str) -> Option<usize> {
    let name = text.strip_prefix(':').filter(|name| ICONS.iter().any(|set| name.starts_with(set)))?.split_once(':')?.0;
    (!name.contains(' ')).then_some(name.len() + "::".len())
}

/// Keeps one row of headings in each table, and takes out the marks of cells that span rows.
fn tables(lines: &mut [Line]) {
    let is_row = |line: &Line| !line.verbatim && line.text.trim_start_matches(['>', ' ']).starts_with('|');
    let is_rule =
        |line: &Line| line.text.contains('-') && line.text.chars().all(|letter| ">|:- %0123456789".contains(letter));
    for table in lines.chunk_by_mut(|one, next| is_row(one) && is_row(next)).filter(|rows| rows.len() > 1) {
        if let Some(rule) = table.iter().position(is_rule).filter(|&rule| rule > 0) {
            // A rule may give its column's width, as in `|:--50%--|`.
            table[rule].text.retain(|letter| !letter.is_ascii_digit() && letter != '%');
            table[1..=rule].rotate_right(1);
        }
        table.iter_mut().for_each(|row| row.text = row.text.replace("^|", "|"));
    }
}
