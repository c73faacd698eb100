//! Text that runs from right to left.

use super::Language;

/// The letters of Hebrew and of Arabic, by the code of the language that each script is taken for.
const SCRIPTS: [(&str, std::ops::RangeInclusive<char>); 2] =
    [("he", '\u{5d0}'..='\u{5f2}'), ("ar", '\u{620}'..='\u{77f}')];

/// Whether any of this text runs from right to left.
pub fn has_right_to_left(text: &str) -> bool {
    text.chars().any(|letter| letter >= '\u{5d0}' && SCRIPTS.iter().any(|(_, letters)| letters.contains(&letter)))
}

impl Language {
    /// The same messages, for pages that run from right to left if most of the letters of these texts do.
    pub fn for_text<'t>(self, texts: impl IntoIterator<Item = &'t str>) -> Self {
        let (mut counts, mut others) = ([0_usize; SCRIPTS.len()], 0);
        for letter in texts.into_iter().flat_map(str::chars).filter(|letter| letter.is_alphabetic()) {
            match SCRIPTS.iter().position(|(_, letters)| letters.contains(&letter)) {
                Some(script) => counts[script] += 1,
                None => others += 1,
            }
        }
        if self.lang.is_right_to_left() || counts.iter().sum::<usize>() <= others {
            return self;
        }
        let (code, _) = SCRIPTS[usize::from(counts[1] > counts[0])];
        Self { text_lang: code.parse().expect("it is a code"), ..self }
    }

    /// Whether pages run from right to left, and a booklet is bound on the right.
    pub fn is_right_to_left(&self) -> bool {
        self.text_lang.is_right_to_left()
    }
}
