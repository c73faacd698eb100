//! Small turns of English that every stage needs.

use unicode_normalization::UnicodeNormalization;

/// What ends a sentence, and what may follow that, in any language.
const STOPS: [char; 9] = ['.', '!', '?', '…', '؟', '۔', '。', '！', '？'];
const CLOSERS: [char; 11] = ['"', '”', '“', '’', '‘', '»', '«', ')', '」', '\u{a0}', '\u{202f}'];

/// A name's identity: the same for any letter case, apostrophe, spacing or way of typing an accent.
pub fn normalise(name: &str) -> String {
    let mut folded = String::with_capacity(name.len());
    for word in name.split_whitespace() {
        if !folded.is_empty() {
            folded.push(' ');
        }
        folded.push_str(word);
    }
    if folded.is_ascii() {
        folded.make_ascii_lowercase();
        return folded;
    }
    folded.replace(['’', '‘', 'ʼ'], "'").to_lowercase().nfc().collect()
}

/// `text` with a capital first letter.
pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map_or_else(String::new, |first| first.to_uppercase().chain(letters).collect())
}

/// `text` as a sentence: a capital first, and a stop last.
pub fn sentence(text: &str) -> String {
    let closed = text.is_empty() || text.trim_end_matches(CLOSERS).ends_with(STOPS);
    capital(text) + if closed { "" } else { "." }
}

/// `noun` behind "a" or "an".
pub fn a(noun: &str) -> String {
    let lower = noun.to_lowercase();
    let starts = |openings: &[&str]| openings.iter().any(|opening| lower.starts_with(opening));
    let vowel = starts(&["a", "e", "i", "o", "u", "hour", "honest", "heir"])
        && !starts(&["eu", "ewe", "one-", "one ", "unic", "unif", "unio", "unit", "use", "usu", "uri"]);
    format!("{} {noun}", if vowel { "an" } else { "a" })
}

/// "a, b and c", with `last` ("and", "or") before the final item.
pub fn list<T: ToString>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "a, b, c".
pub fn commas<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<String>>().join(", ")
}

/// The plural of a unit or a common noun. Abbreviations, such as "oz", have none.
pub fn plural(noun: &str) -> String {
    let ends = |endings: &[&str]| endings.iter().any(|ending| noun.ends_with(ending));
    match noun {
        "" | "oz" | "lb" | "g" | "kg" | "ml" | "l" | "gp" | "silver" | "fish" => noun.to_owned(),
        "formula" => "formulae".to_owned(),
        "tooth" => "teeth".to_owned(),
        "foot" => "feet".to_owned(),
        "die" => "dice".to_owned(),
        _ if ends(&["ss", "x", "ch", "sh"]) => format!("{noun}es"),
        _ if ends(&["s", "."]) => noun.to_owned(),
        _ if ends(&["eaf", "oaf", "lf"]) => format!("{}ves", &noun[..noun.len() - 1]),
        _ if ends(&["y"]) && !ends(&["ay", "ey", "oy"]) => format!("{}ies", &noun[..noun.len() - 1]),
        _ => format!("{noun}s"),
    }
}

/// "1 vial", "3 vials", "2.5 lb".
pub fn count(amount: impl Into<f64>, noun: &str) -> String {
    let amount: f64 = amount.into();
    let noun = if amount == 1.0 { noun.to_owned() } else { plural(noun) };
    format!("{} {noun}", number(amount)).trim_end().to_owned()
}

/// "one cache", "six caches", "40 caches".
pub fn spelled(amount: u32, noun: &str) -> String {
    const WORDS: [&str; 13] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    match WORDS.get(amount as usize) {
        Some(word) if amount == 1 => format!("{word} {noun}"),
        Some(word) => format!("{word} {}", plural(noun)),
        None => count(amount, noun),
    }
}

/// A number with commas between thousands and at most four decimals.
pub fn number(value: f64) -> String {
    let digits = format!("{:.4}", value.abs());
    let (whole, part) = digits.split_once('.').unwrap_or((&digits, ""));
    let mut text = String::from(if value < 0.0 { "−" } else { "" });
    for (index, digit) in whole.chars().enumerate() {
        if index > 0 && (whole.len() - index) % 3 == 0 {
            text.push(',');
        }
        text.push(digit);
    }
    match part.trim_end_matches('0') {
        "" => text,
        part => format!("{text}.{part}"),
    }
}

/// Text on one line, with single spaces.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<&str>>().join(" ")
}

/// A modifier as it is printed: "+2", "0", "−1".
pub fn signed(value: impl Into<i64>) -> String {
    match value.into() {
        0 => "0".to_owned(),
        value if value > 0 => format!("+{value}"),
        value => format!("−{}", value.unsigned_abs()),
    }
}

/// The answer that a word gives, in any of the usual spellings.
pub fn yes_or_no(word: &str) -> Option<bool> {
    match word.trim().to_lowercase().as_str() {
        "true" | "yes" | "on" | "y" => Some(true),
        "false" | "no" | "off" | "n" => Some(false),
        _ => None,
    }
}

/// The words of a command line, in which double quotes hold a phrase together.
pub fn command_words(line: &str) -> impl Iterator<Item = &str> {
    let stretches = line.split(['"', '“', '”']).enumerate();
    stretches
        .flat_map(|(index, stretch)| if index % 2 == 1 { vec![stretch] } else { stretch.split_whitespace().collect() })
}

/// What stands between the square bracket that `text` starts with and its partner.
pub fn bracketed(text: &str) -> Option<&str> {
    let mut depth = 0;
    let closes = |letter: char| {
        depth += i32::from(letter == '[') - i32::from(letter == ']');
        depth == 0
    };
    text.starts_with('[').then(|| text.get(1..text.find(closes)?))?
}

/// Markdown that reads as exactly this text.
pub fn plain_markdown(text: &str) -> String {
    let mut markdown = String::with_capacity(text.len());
    let mut line_start = 0;
    for (at, letter) in text.char_indices() {
        line_start = if letter == '\n' { at + 1 } else { line_start };
        let line = text.get(line_start..at).unwrap_or_default();
        let opens_block = match letter {
            '#' | '-' | '+' | '=' => line.trim_start().is_empty(),
            '.' | ')' => !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_digit()),
            _ => false,
        };
        if opens_block || "\\`*_[]<>|~&".contains(letter) {
            markdown.push('\\');
        }
        markdown.push(letter);
    }
    markdown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_folds_the_same_however_it_is_typed() {
        assert_eq!(normalise("  Fool’s   CAP "), "fool's cap");
        assert_eq!(normalise("Ma\u{308}desüß"), normalise("MÄDESüß"));
    }

    #[test]
    fn english_comes_out_right() {
        assert_eq!([a("owl"), a("hour"), a("unicorn"), a("fern")], ["an owl", "an hour", "a unicorn", "a fern"]);
        assert_eq!([count(1, "pinch"), count(2, "pinch"), count(2.5, "lb")], ["1 pinch", "2 pinches", "2.5 lb"]);
        assert_eq!([spelled(1, "leaf"), spelled(6, "leaf")], ["one leaf", "six leaves"]);
        assert_eq!(list(["a", "b", "c"], "or"), "a, b or c");
        assert_eq!([number(1234567.5), number(100.0), signed(-2)], ["1,234,567.5", "100", "−2"]);
    }
}
