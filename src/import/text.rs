//! Tidies the text of cells and headings.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub use crate::model::text::one_line;
use crate::model::text::{capital, normalise};

/// The most characters of a line that serves as a title as it stands.
const WHOLE_TITLE: usize = 60;
/// The most characters of a title that is cut from a longer text.
const CUT_TITLE: usize = 44;
/// The fewest characters before a stop that ends a title and not an abbreviation.
const SHORTEST_SENTENCE: usize = 4;
/// The most no-break spaces that are meant as such in a text with no others, as in a price of 1 200 gp.
const JOINED_WORDS: usize = 2;

/// Adds `more` to `text`: a sentence is followed by a new paragraph, and anything else by a comma.
pub fn join(text: &mut String, more: &str) {
    if !text.is_empty() {
        text.push_str(if text.ends_with(['.', '!', '?', ':', '>']) { "\n\n" } else { ", " });
    }
    text.push_str(more);
}

/// Text with one sort of line end, composed accents, and nothing invisible at its edges.
pub fn clean(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\n' | '\t' => Some(letter),
        '\u{feff}' | '\u{200b}' | '\u{fffe}' | '\u{ffff}' => None,
        _ => (!letter.is_control()).then_some(letter),
    };
    let text: String = text.replace("\r\n", "\n").chars().filter_map(shown).collect();
    // Prose whose every space is a no-break one could not be set in lines.
    let is_unbroken = !text.is_ascii() && !text.contains(' ') && text.matches('\u{a0}').count() > JOINED_WORDS;
    let text = if is_unbroken { text.replace('\u{a0}', " ") } else { text };
    if text.is_ascii() { text.trim().to_owned() } else { text.trim().nfc().collect() }
}

/// A word or a number as it is looked up: folded, in ordinary letters, and without a closing stop.
pub fn bare(text: &str) -> String {
    normalise(&text.nfkc().collect::<String>()).trim_end_matches('.').to_owned()
}

/// The letters and digits of a heading, in lower case and without accents; all of it if it has none.
pub fn slug(heading: &str) -> String {
    let folded = bare(heading);
    let slug: String = folded.nfd().filter(|letter| letter.is_alphanumeric() && !is_combining_mark(*letter)).collect();
    if slug.is_empty() { folded } else { slug }
}

/// The words of a text, each as a slug.
pub fn words(text: &str) -> Vec<String> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(slug).collect()
}

/// Whether a list of words, separated by spaces, holds this one.
pub fn among(list: &str, word: &str) -> bool {
    list.split(' ').any(|own| own == word)
}

/// The words for a code, in a list written `code:words,code:words`.
pub fn look_up<'a>(pairs: &'a str, code: &str) -> Option<&'a str> {
    pairs.split(',').find_map(|pair| pair.strip_prefix(code)?.strip_prefix(':'))
}

/// Text as HTML that reads the same.
pub fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A table's result or a list's line as a card's title, and whatever of it must go under that.
pub fn split_title(text: &str) -> (String, Option<String>) {
    let fits = |at: &usize| text[..*at].chars().count() <= CUT_TITLE;
    let is_short = text.chars().count() <= WHOLE_TITLE;
    let breaks = [". ", ": ", " – ", " — ", " - ", "\n"].into_iter().filter_map(|mark| Some((text.find(mark)?, mark)));
    let first = breaks.filter(|(at, _)| *at >= SHORTEST_SENTENCE && fits(at)).min();
    if let Some((at, mark)) = first.filter(|_| !is_short || text.ends_with('.')) {
        return (text[..at].trim_end().to_owned(), Some(text[at + mark.len()..].trim().to_owned()));
    } else if is_short {
        return (text.to_owned(), None);
    }
    let clause = [", ", " that ", " which ", " with ", " ("].into_iter().filter_map(|mark| text.find(mark));
    let title = match clause.filter(|at| text[..*at].split(' ').count() > 2).filter(fits).min() {
        Some(end) => text[..end].trim_end().to_owned(),
        None => {
            let start: String = text.chars().take(CUT_TITLE).collect();
            start.rsplit_once(' ').map_or(&*start, |(whole, _)| whole).trim_end_matches([',', ';']).to_owned() + "…"
        }
    };
    (title, Some(text.to_owned()))
}

/// A key as a card would label it: `Harvest time` for `harvest_time` and `harvestTime`. A program's own stays as it is.
pub fn label_of(key: &str) -> String {
    if key.starts_with('_') {
        return key.to_owned();
    }
    let letters: Vec<char> = key.chars().collect();
    let mut spaced = String::with_capacity(key.len() + 4);
    for (at, &letter) in letters.iter().enumerate() {
        let is_lower = |at: Option<usize>| at.and_then(|at| letters.get(at)).is_some_and(char::is_ascii_lowercase);
        if letter.is_ascii_uppercase() && is_lower(at.checked_sub(1)) && is_lower(Some(at + 1)) {
            spaced.extend([' ', letter.to_ascii_lowercase()]);
        } else {
            spaced.push(if letter == '_' { ' ' } else { letter });
        }
    }
    capital(spaced.trim())
}
