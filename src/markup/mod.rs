//! Text as Typst source, such that no text can act as code.

mod columns;
mod html;
mod markdown;

use serde::Serialize;

pub use columns::*;
pub use markdown::*;

/// A word longer than this may be broken, since no card is wide enough for it.
const LONGEST_WORD: usize = 20;

/// Typst markup that we wrote. The `typst` filter passes it on as content.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Markup {
    pub markup: String,
}

impl Markup {
    /// Text as written: a blank line parts paragraphs, and a line break stays one.
    pub fn plain(text: &str) -> Self {
        let paragraphs = text.split("\n\n").map(str::trim).filter(|paragraph| !paragraph.is_empty());
        Self {
            markup: paragraphs
                .map(|paragraph| format!("#\"{}\"", escape(paragraph)))
                .collect::<Vec<String>>()
                .join("\n\n"),
        }
    }

    /// Text whose quotes stay straight, such as a command.
    pub fn verbatim(text: &str) -> Self {
        Self { markup: format!("#\"{}\"", escape_exactly(text)) }
    }
}

/// The text for use in Typst markup or inside a Typst string, with its quotes curled.
pub fn escape(text: &str) -> String {
    escape_after(None, text)
}

/// The same, for text that follows the character `before`.
fn escape_after(mut before: Option<char>, text: &str) -> String {
    let mut escaped = String::with_capacity(text.len() + 16);
    for word in text.split_inclusive(char::is_whitespace) {
        let long =
            word.len() > LONGEST_WORD && word.split('-').any(|part| part.trim_end().chars().count() > LONGEST_WORD);
        for (index, letter) in word.chars().enumerate() {
            // Only simple alphabets are cut, since other scripts join their letters or have their own breaks.
            if long && index % 5 == 0 && index > 0 && matches!(letter, '!'..='\u{24f}' | '\u{370}'..='\u{481}') {
                escaped.push('\u{200b}');
            }
            let opens = before.is_none_or(|before| before.is_whitespace() || "([{“‘–—".contains(before));
            let curled = match (letter, opens) {
                ('"', true) => '“',
                ('"', false) => '”',
                // The apostrophe of '90s stands for what is left out.
                ('\'', true) if !word.chars().nth(index + 1).is_some_and(|next| next.is_ascii_digit()) => '‘',
                ('\'', _) => '’',
                _ => letter,
            };
            push(&mut escaped, curled);
            before = Some(curled);
        }
    }
    escaped
}

/// The text for use in Typst markup or inside a Typst string, character for character.
pub fn escape_exactly(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len() + 16);
    text.chars().for_each(|letter| push(&mut escaped, letter));
    escaped
}

fn push(escaped: &mut String, letter: char) {
    match letter {
        '\r' => {}
        '\t' => escaped.push(' '),
        _ if letter.is_ascii_punctuation() || letter.is_control() => escaped.extend(letter.escape_unicode()),
        _ => escaped.push(letter),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn quotes_curl_the_right_way() {
        assert_eq!(escape("\"'Ware the witch's cat\""), "“‘Ware the witch’s cat”");
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn no_text_leaves_a_mark_that_typst_reads(text in any::<String>()) {
            let escaped = escape(&text);
            let mut stretches = escaped.split("\\u{");
            let first = stretches.next().unwrap().to_owned();
            let bare = stretches.fold(first, |bare, stretch| bare + stretch.split_once('}').unwrap().1);
            prop_assert!(!bare.contains(|letter: char| letter.is_ascii_punctuation() || letter.is_control()));
        }
    }
}
