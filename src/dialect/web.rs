//! What Markdown for Pandoc and for web sites adds: fenced divisions, kramdown's lines of attributes, and `<img>`.

use html5gum::{Token, Tokenizer};

use super::comments::{LOOKAHEAD, Line};
use crate::model::text::plain_markdown;

/// Classes of divisions that only lay their contents out.
const LAYOUTS: [&str; 6] = ["column", "center", "table", "wide", "figure", "landscape"];
/// Tags that may stand around an `<img>`, and would make its line a block of HTML.
const WRAPPERS: [&str; 6] = ["p", "div", "center", "a", "figure", "br"];

/// Rewrites each line, and returns the addresses of the pictures that were HTML.
pub fn rewrite(lines: &mut [Line]) -> Vec<String> {
    let mut addresses = Vec::new();
    for at in (0..lines.len()).filter(|&at| !lines[at].verbatim).collect::<Vec<usize>>() {
        let text = lines[at].text.trim();
        let before = at.checked_sub(1).filter(|&before| !lines[before].verbatim);
        let (text, clears_before) = if text.starts_with("{:") && text.ends_with('}') {
            (String::new(), text == "{:toc}" && before.is_some_and(|before| lines[before].text.ends_with("TOC")))
        } else if let Some(text) = pictures(text, &mut addresses) {
            (text, before.is_some_and(|before| without_wrappers(lines[before].text.trim()).is_empty()))
        } else {
            continue;
        };
        lines[at].text = text;
        if clears_before {
            lines[at - 1].text.clear();
        }
    }
    divisions(lines);
    addresses
}

/// Sets each outermost `::: note` … `:::` as a quote, under its `title` or `name`.
fn divisions(lines: &mut [Line]) {
    let (mut open, mut quoted) = (Vec::<(usize, String)>::new(), Vec::new());
    for at in 0..lines.len() {
        let Some(rest) = lines[at].text.strip_prefix(":::").filter(|_| !lines[at].verbatim) else { continue };
        let opening = rest.trim_matches([':', ' ']).to_owned();
        if !opening.is_empty() {
            open.push((at, opening));
        } else if let Some((start, opening)) = open.pop() {
            let title = ["title=\"", "name=\""].iter().find_map(|key| opening.split_once(key)?.1.split_once('"'));
            lines[start].text = title.map_or(String::new(), |(title, _)| format!("**{}**  ", title.trim()));
            lines[at].text.clear();
            let class = opening.split_whitespace().next().unwrap_or_default();
            if !LAYOUTS.iter().any(|layout| class.contains(layout)) {
                while quoted.pop_if(|inner: &mut std::ops::Range<usize>| inner.start > start).is_some() {}
                quoted.push(start..at);
            }
        }
    }
    for at in quoted.into_iter().flatten() {
        // A block or a page break must stay at the margin.
        if !lines[at].verbatim && !lines[at].text.starts_with('\\') {
            lines[at].text.insert_str(0, "> ");
        }
    }
}

/// The tag that a text starts with, and its length.
fn tag(text: &str) -> Option<(Token, usize)> {
    let length = text[..text.floor_char_boundary(LOOKAHEAD)].find('>').filter(|_| text.starts_with('<'))? + 1;
    Some((Tokenizer::new(&text[..length]).flatten().next()?, length))
}

/// A line without the wrappers that it starts with.
fn without_wrappers(mut line: &str) -> &str {
    while let Some((token, length)) = tag(line) {
        let name = match token {
            Token::StartTag(tag) => tag.name,
            Token::EndTag(tag) => tag.name,
            _ => break,
        };
        if !WRAPPERS.iter().any(|wrapper| wrapper.as_bytes() == &name[..]) {
            break;
        }
        line = line[length..].trim_start();
    }
    line
}

/// A line with the `<img>` tags that it starts with as Markdown's pictures; none if it starts with none.
fn pictures(line: &str, addresses: &mut Vec<String>) -> Option<String> {
    let (mut text, mut rest) = (String::new(), without_wrappers(line));
    while let Some((Token::StartTag(img), length)) = tag(rest) {
        let given = |name: &str| {
            let value = img.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value).into_owned());
            value.map(|value| value.replace(['<', '>', '"', '{', '}', '\n', '\r'], ""))
        };
        let Some(address) = given("src").filter(|_| &img.name[..] == b"img") else { break };
        let side = given("align").filter(|side| ["left", "right"].contains(&side.as_str()));
        let layout = [("width", given("width").filter(|width| width != "auto")), ("align", side)];
        let layout: String =
            layout.iter().filter_map(|(key, value)| Some(format!(" {key}={}", value.as_ref()?))).collect();
        text += &format!("![{}]", plain_markdown(&given("alt").unwrap_or_default()));
        text += &match (address.contains("://"), layout.trim()) {
            (true, _) => format!("({address}) "),
            (false, "") => format!("(<{address}>) "),
            (false, layout) => format!("(<{address}>){{{layout}}} "),
        };
        addresses.push(address);
        rest = without_wrappers(rest[length..].trim_start());
    }
    (!text.is_empty()).then(|| text + rest)
}
