//! The HTML that people put in Markdown. A tag that we do not know, such as `<name>`, is the writer's own text.

/// Tags that style their words, with the Typst function of each.
const STYLES: [(&str, &str); 9] = [
    ("b", "strong"),
    ("strong", "strong"),
    ("i", "emph"),
    ("em", "emph"),
    ("u", "underline"),
    ("s", "strike"),
    ("del", "strike"),
    ("sup", "super"),
    ("sub", "sub"),
];
/// Tags that only wrap their words.
const WRAPPERS: [&str; 8] = ["div", "span", "p", "center", "small", "font", "details", "summary"];

#[derive(Debug, PartialEq)]
pub enum Html<'a> {
    Text(&'a str),
    Break,
    Open(&'static str),
    Close(&'static str),
}

/// The text and the tags that we act on, without comments and wrappers.
pub fn pieces(html: &str) -> Vec<Html<'_>> {
    let (mut pieces, mut written) = (Vec::new(), 0);
    // A comment that is never closed is text, and is not searched for its end again.
    let last_close = html.rfind("-->").unwrap_or(0);
    for (start, _) in html.match_indices('<') {
        let rest = &html[start..];
        let found = match rest.starts_with("<!--") {
            _ if start < written => None,
            true if start < last_close => rest.find("-->").map(|end| (end + 3, None)),
            true => None,
            false => tag(rest),
        };
        if let Some((length, piece)) = found {
            pieces.extend([Html::Text(&html[written..start])].into_iter().chain(piece));
            written = start + length;
        }
    }
    pieces.push(Html::Text(&html[written..]));
    pieces.retain(|piece| *piece != Html::Text(""));
    pieces
}

/// The length of the known tag that this starts with, and what it does.
fn tag(html: &str) -> Option<(usize, Option<Html<'static>>)> {
    let end = html[1..].find(['<', '>']).filter(|&end| html[1 + end..].starts_with('>'))?;
    let inside = &html[1..=end];
    let name = inside.strip_prefix('/').unwrap_or(inside).split([' ', '\n', '/']).next()?.to_lowercase();
    let piece = match STYLES.iter().find(|(tag, _)| *tag == name) {
        Some((_, style)) if inside.starts_with('/') => Some(Html::Close(style)),
        Some((_, style)) => Some(Html::Open(style)),
        None if name == "br" => Some(Html::Break),
        None if WRAPPERS.contains(&name.as_str()) => None,
        None => return None,
    };
    Some((end + 2, piece))
}

#[cfg(test)]
mod tests {
    use super::Html::*;
    use super::*;

    #[test]
    fn only_comments_and_known_tags_are_taken_out() {
        assert_eq!(
            pieces("<!-- a <b>\n-->x<B>y</b><br/>"),
            [Text("x"), Open("strong"), Text("y"), Close("strong"), Break]
        );
        assert_eq!(pieces("<div class='a'>1 < 2 <name><></div>"), [Text("1 < 2 <name><>")]);
        assert_eq!(pieces("<!-- never closed"), [Text("<!-- never closed")]);
    }
}
