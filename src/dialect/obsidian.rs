//! Obsidian's links, embedded pictures, highlights, footnotes, block names and callouts.

use std::collections::HashSet;

use super::comments::{LOOKAHEAD, Line, code_span};
use crate::model::text::{bracketed, capital};

const PICTURES: [&str; 8] = ["png", "jpg", "jpeg", "svg", "gif", "webp", "bmp", "avif"];
/// Where its themes let a picture stand.
const SIDES: [&str; 3] = ["left", "right", "center"];
/// Callouts that only lay their contents out, and so have no title unless they are given one.
const LAYOUTS: [&str; 5] = ["infobox", "blank", "multi-column", "column", "columns"];
/// The most bytes in the label of `Label:: value`.
const LABEL_BYTES: usize = 40;

/// The first line of a callout: `> [!warning]- Deep water`.
pub struct Callout<'a> {
    /// The marks of the quote.
    pub margin: &'a str,
    pub kind: &'a str,
    pub title: &'a str,
}

impl<'a> Callout<'a> {
    pub fn of(line: &'a str) -> Option<Self> {
        let rest = line.trim_start_matches([' ', '>']);
        let margin = Some(&line[..line.len() - rest.len()]).filter(|margin| margin.contains('>'))?;
        let (kind, title) = rest.strip_prefix("[!")?.split_once(']')?;
        let title = title.strip_prefix(['+', '-']).unwrap_or(title).trim();
        Some(Self { margin, kind: kind.split('|').next()?.trim(), title })
    }

    /// Its title, or else its kind.
    pub fn heading(&self) -> Option<String> {
        let kind = self.kind.to_lowercase();
        match self.title.trim_matches('*') {
            "" if LAYOUTS.contains(&kind.as_str()) || kind.is_empty() => None,
            "" => Some(capital(&kind)),
            _ => Some(self.title.replace("**", "")),
        }
    }
}

/// What was met in rewriting a file.
#[derive(Default)]
pub struct Found {
    /// The footnotes that were written within the text, to go at its end.
    pub footnotes: Vec<String>,
    /// The names of the pictures that are embedded.
    pub embedded: HashSet<String>,
    /// The line of each picture on the web, counted from 0. They are taken out.
    pub web_pictures: Vec<usize>,
    /// Whether a link to a heading of the same file stays a link.
    keeps_links: bool,
}

pub fn rewrite(lines: &mut [Line], keeps_links: bool) -> Found {
    let mut found = Found { keeps_links, ..Found::default() };
    for (number, line) in lines.iter_mut().enumerate().filter(|(_, line)| !line.verbatim) {
        let text = without_block_name(&line.text);
        let text = if text.contains('|') { without_dice_label(text) } else { text.to_owned() };
        line.text = inline(&labelled(&text).unwrap_or(text), Some((&mut found, number)));
    }
    found
}

/// A text with each link as its words.
pub fn link_words(text: &str) -> String {
    inline(text, None)
}

/// A line without the `^name` at its end.
fn without_block_name(line: &str) -> &str {
    let is_name = |name: &str| {
        name.contains(char::is_alphabetic) && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    match line.trim_end().rsplit_once('^') {
        Some((before, name)) if is_name(name) && (before.is_empty() || before.ends_with(' ')) => before.trim_end(),
        _ => line,
    }
}

/// A table's row in which the heading `dice: 1d20` is the dice alone.
fn without_dice_label(row: &str) -> String {
    let start = row.len() - row.trim_start_matches([' ', '>', '|']).len();
    let labelled = row.get(start..start + "dice:".len()).is_some_and(|label| label.eq_ignore_ascii_case("dice:"));
    if labelled { format!("{}{}", &row[..start], row[start + "dice:".len()..].trim_start()) } else { row.to_owned() }
}

/// `Label:: value`, as Dataview and the Homebrewery have it, as a line with a bold label.
fn labelled(line: &str) -> Option<String> {
    let rest = line.trim_start_matches([' ', '>']);
    let rest = ["- ", "* "].iter().find_map(|bullet| rest.strip_prefix(bullet)).unwrap_or(rest);
    let margin = &line[..line.len() - rest.len()];
    let bracketed = rest.trim_end().strip_prefix('[').and_then(|own| own.strip_suffix(']'));
    let (label, value) = bracketed.filter(|own| !own.starts_with('[')).unwrap_or(rest).split_once("::")?;
    let label = label.trim().trim_matches(['*', '_']).trim_end_matches(':');
    let is_label = (1..=LABEL_BYTES).contains(&label.len()) && !label.contains(['`', '[', '|', '#', '<']);
    let is_spaced = value.is_empty() || value.starts_with(' ') || rest.starts_with("**");
    (is_label && is_spaced).then(|| format!("{margin}**{label}:** {}  ", value.trim()))
}

/// A line's markup as CommonMark. Footnotes and pictures are read only in a line of a file, which has a number.
fn inline(line: &str, mut file: Option<(&mut Found, usize)>) -> String {
    let (mut text, mut rest) = (String::new(), line);
    while let Some(at) = rest.find(['[', '!', '=', '^', '`', '\\']) {
        text += &rest[..at];
        rest = &rest[at..];
        let near = &rest[..rest.floor_char_boundary(LOOKAHEAD)];
        let found = match near.as_bytes()[0] {
            b'`' => Some((code(code_span(rest)), code_span(rest).len())),
            b'\\' => Some((rest[..rest.ceil_char_boundary(2)].to_owned(), rest.ceil_char_boundary(2))),
            b'=' => highlight(near),
            b'^' => file.as_mut().and_then(|(found, _)| footnote(near, found)),
            b'!' => file.as_mut().and_then(|(found, number)| picture(near, found, *number)).or_else(|| link(near)),
            _ if file.as_ref().is_some_and(|(found, _)| found.keeps_links) => heading_link(near).or_else(|| link(near)),
            _ => link(near),
        };
        let (shown, length) = found.unwrap_or_else(|| (rest[..1].to_owned(), 1));
        text += &shown;
        rest = &rest[length..];
    }
    text + rest
}

/// A code span. One for the dice plugin shows its dice, or nothing if it rolls on a table.
fn code(span: &str) -> String {
    match span.trim_matches('`').strip_prefix("dice:") {
        Some(roll) if roll.contains('[') => String::new(),
        Some(roll) => roll.split('|').next().unwrap_or_default().trim().to_owned(),
        None => span.to_owned(),
    }
}

/// `==words==`, in bold, and its length.
fn highlight(text: &str) -> Option<(String, usize)> {
    let (words, _) = text.strip_prefix("==")?.split_once("==")?;
    let is_tight = !words.is_empty() && words.trim() == words && !words.starts_with('=');
    is_tight.then(|| (format!("**{}**", link_words(&words.replace("**", ""))), words.len() + "====".len()))
}

/// The mark for the `^[note]` that a text starts with, and its length.
fn footnote(text: &str, found: &mut Found) -> Option<(String, usize)> {
    let note = bracketed(text.strip_prefix('^')?)?;
    found.footnotes.push(link_words(note));
    Some((format!("[^inline-{}]", found.footnotes.len()), note.len() + "^[]".len()))
}

/// The target and the label of the `[[target|label]]` that a text starts with, perhaps after `!`, and its length.
fn wiki_link(text: &str) -> Option<(String, String, usize)> {
    let (inside, after) = text.strip_prefix('!').unwrap_or(text).strip_prefix("[[")?.split_once("]]")?;
    let inside = inside.replace("\\|", "|");
    let (target, label) = inside.split_once('|').unwrap_or((&inside, ""));
    let is_link = !inside.contains('[') && !target.trim().is_empty() && !after.starts_with('(');
    is_link.then(|| (target.trim().to_owned(), label.trim().to_owned(), text.len() - after.len()))
}

/// The picture of `![[map.png|200]]`, or nothing for a picture on the web, and its length.
fn picture(text: &str, found: &mut Found, line: usize) -> Option<(String, usize)> {
    let Some((target, label, length)) = wiki_link(text) else {
        let after = &text[bracketed(&text[1..])?.len() + "![]".len()..];
        let end = after.find(')').filter(|_| after.starts_with("(http://") || after.starts_with("(https://"))?;
        found.web_pictures.push(line);
        return Some((String::new(), text.len() - after.len() + end + 1));
    };
    let name = target.split('#').next()?.replace(['<', '>'], "");
    name.rsplit_once('.').filter(|(_, ending)| PICTURES.contains(&ending.to_lowercase().as_str()))?;
    let is_width = |word: &str| word.split('x').next().is_some_and(|width| width.parse::<u32>().is_ok());
    let layout =
        label.split('|').map(str::trim).filter(|word| is_width(word) || SIDES.contains(&&*word.to_lowercase()));
    let picture = format!("![{}](<{name}>)", layout.map(|word| format!("\\|{word}")).collect::<String>());
    found.embedded.insert(name);
    Some((picture, length))
}

/// `[[#Heading|label]]` as a link, and its length.
fn heading_link(text: &str) -> Option<(String, usize)> {
    let (target, ..) = wiki_link(text).filter(|(target, ..)| target.starts_with('#') && !target.starts_with("#^"))?;
    let (words, length) = link(text)?;
    Some((format!("[{words}](<{}>)", target.replace(['<', '>'], "")), length))
}

/// The words of `[[Note#Heading|label]]`, and its length.
fn link(text: &str) -> Option<(String, usize)> {
    let (target, label, length) = wiki_link(text)?;
    let (note, heading) = target.split_once('#').unwrap_or((&target, ""));
    let note = note.rsplit('/').next()?.trim_end_matches(".md").split('^').next()?;
    let words = match (note, heading) {
        _ if !label.is_empty() => label.replace('|', "\\|"),
        (note, heading) if heading.is_empty() || heading.starts_with('^') => note.to_owned(),
        ("", heading) => heading.to_owned(),
        (note, heading) => format!("{note}: {heading}"),
    };
    Some((words, length))
}
