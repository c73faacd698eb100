//! What the HTML tags that people put in Markdown do.

use crate::html::{self, Token};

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

/// Text, or a tag that we act on.
#[derive(Debug, PartialEq)]
pub enum Html {
    Text(String),
    Break,
    /// The start of a style, by its Typst function.
    Open(&'static str),
    Close(&'static str),
}

/// The text and the tags that we act on, without comments and wrappers.
pub fn pieces(text: &str) -> Vec<Html> {
    let style = |name: &str| STYLES.iter().find(|(tag, _)| *tag == name).map(|(_, function)| *function);
    let known = |name: &str| name == "br" || style(name).is_some() || WRAPPERS.contains(&name);
    let piece = |token| match token {
        Token::Text(text) => Some(Html::Text(text)),
        Token::Open { name, .. } | Token::Close(name) if name == "br" => Some(Html::Break),
        Token::Open { name, .. } => style(&name).map(Html::Open),
        Token::Close(name) => style(&name).map(Html::Close),
    };
    let tokens = html::tokens(text, known).unwrap_or_else(|| vec![Token::Text(text.to_owned())]);
    tokens.into_iter().filter_map(piece).collect()
}

#[cfg(test)]
mod tests {
    use super::Html::*;
    use super::*;

    #[test]
    fn only_comments_and_known_tags_are_taken_out() {
        assert_eq!(
            pieces("<!-- a <b>\n-->x<B>y</b><br/>"),
            [Text("x".into()), Open("strong"), Text("y".into()), Close("strong"), Break]
        );
        assert_eq!(pieces("<div class='a'>1 < 2 <name><></div>"), [Text("1 < 2 <name><>".into())]);
        assert_eq!(pieces("<!-- never closed"), [Text("<!-- never closed".into())]);
    }
}
