//! Escapes text for Typst.

use std::borrow::Cow;

use serde::Serialize;

use super::cost;

/// How the quotation marks that were typed straight are written: the double pair, and then the single. Typst reads
/// them as English ones, and the needless zero tells them from any that were typed curled.
const QUOTES: [&str; 4] = [r"\u{0201c}", r"\u{0201d}", r"\u{02018}", r"\u{02019}"];

/// Typst markup that we wrote. The `typst` filter passes it on as content.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Markup {
    pub markup: String,
    /// How many chapters it starts.
    #[serde(skip)]
    pub chapters: usize,
    /// About how many bytes of memory it takes to typeset.
    pub cost: u64,
}

impl Markup {
    /// Text as written: a blank line separates paragraphs, and a line break stays one.
    pub fn plain(text: &str) -> Self {
        let paragraphs = text.split("\n\n").map(str::trim).filter(|paragraph| !paragraph.is_empty());
        let paragraphs: Vec<String> = paragraphs.map(|paragraph| format!("#\"{}\"", escape(paragraph))).collect();
        Self { markup: paragraphs.join("\n\n"), chapters: 0, cost: cost::of_text(text) }
    }

    /// Text whose quotes stay straight, such as a command.
    pub fn verbatim(text: &str) -> Self {
        Self { markup: format!("#\"{}\"", escape_exactly(text)), chapters: 0, cost: cost::of_text(text) }
    }
}

/// Ten lowercase letters that stand for a digest. A label this short costs Typst no lasting memory.
pub fn short_name(digest: u64) -> String {
    (0..10).map(|place| char::from(b'a' + (digest / 26u64.pow(place) % 26) as u8)).collect()
}

/// The text for use in Typst markup or inside a Typst string, with its quotes curled.
pub fn escape(text: &str) -> String {
    escape_after(None, text)
}

/// The same, for text that follows the character `before`.
pub(super) fn escape_after(mut before: Option<char>, text: &str) -> String {
    let mut escaped = String::with_capacity(text.len() + 16);
    let mut letters = text.chars().peekable();
    let mut within_singles = false;
    while let Some(letter) = letters.next() {
        let opens = || before.is_none_or(|before| before.is_whitespace() || "([{“‘„«¿¡–—".contains(before));
        let next = letters.peek().copied().unwrap_or(' ');
        let (curled, quote) = match letter {
            '"' if opens() => ('“', Some(QUOTES[0])),
            '"' => ('”', Some(QUOTES[1])),
            // The apostrophe of '90s stands for what is left out.
            '\'' if opens() && !next.is_ascii_digit() => ('‘', Some(QUOTES[2])),
            '\'' => ('’', (within_singles && !next.is_alphanumeric()).then_some(QUOTES[3])),
            _ => (letter, None),
        };
        match quote {
            Some(quote) => escaped.push_str(quote),
            None => push(&mut escaped, curled),
        }
        within_singles = quote == Some(QUOTES[2]) || (within_singles && quote != Some(QUOTES[3]));
        before = Some(curled);
    }
    escaped
}

/// Typst source with these marks, the double pair and then the single, for the quotes that were typed straight.
pub fn with_quotes(source: String, marks: &[String; 4]) -> String {
    let replace = |source: String, (quote, mark): (&str, &String)| match source.contains(quote) {
        true => source.replace(quote, &escape_exactly(mark)),
        false => source,
    };
    QUOTES.into_iter().zip(marks).fold(source, replace)
}

/// The text with the dashes that are typed for Pandoc and LaTeX: `3--18`, and `---` between words.
pub(super) fn with_dashes(text: &str) -> Cow<'_, str> {
    if !text.contains("--") {
        return text.into();
    }
    let (mut dashed, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(at) = rest.find('-') {
        let (before, after) = (&rest[..at], rest[at..].trim_start_matches('-'));
        let is_between = |is: fn(char) -> bool| before.ends_with(is) && after.starts_with(is);
        dashed += before;
        dashed += match &rest[at..rest.len() - after.len()] {
            "--" if is_between(|letter| letter.is_ascii_digit()) => "–",
            "---" if is_between(|letter| letter.is_alphanumeric() || letter == ' ') => "—",
            hyphens => hyphens,
        };
        rest = after;
    }
    (dashed + rest).into()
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
        let curled = |text: &str, marks: [&str; 4]| with_quotes(escape(text), &marks.map(str::to_owned));
        assert_eq!(curled("\"'Ware the witch's cat\"", ["“", "”", "‘", "’"]), "“‘Ware the witch’s cat”");
        assert_eq!(curled("\"Sag 'geht's' und “so”\"", ["„", "“", "‚", "‘"]), "„Sag ‚geht’s‘ und “so”“");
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
