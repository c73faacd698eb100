//! Text as clauses of words, each with what the vocabulary knows of it.

use super::vocabulary::{Noun, Quality, VOCABULARY};
use crate::model::text::normalise;
use crate::model::{Colour, Liquid, Mark};

/// The most words in a phrase of the vocabulary, such as `hen of the woods`.
const PHRASE_WORDS: usize = 4;
/// The most words read of one text. A thing is described at the start of it, if at all.
const MOST_WORDS: usize = 120;

/// A word, or a phrase that the vocabulary knows as one.
#[derive(Debug, Clone)]
pub struct TaggedWord {
    pub text: String,
    pub nouns: &'static [Noun],
    qualities: &'static [Quality],
}

impl TaggedWord {
    pub fn new(text: String) -> Self {
        Self { nouns: VOCABULARY.nouns(&text), qualities: VOCABULARY.qualities(&text), text }
    }

    pub fn is(&self, quality: Quality) -> bool {
        self.qualities.contains(&quality)
    }

    /// Whether it says what a thing is like, whatever else it may name: `orange`, `smoke`.
    pub fn describes(&self) -> bool {
        self.is(Quality::Adjective) || self.colour().is_some() || self.marks().next().is_some()
    }

    pub fn colour(&self) -> Option<Colour> {
        self.qualities
            .iter()
            .find_map(|quality| if let Quality::Colour(colour) = quality { Some(*colour) } else { None })
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.qualities.iter().filter_map(|quality| if let Quality::Mark(mark) = quality { Some(*mark) } else { None })
    }

    pub fn liquids(&self) -> impl Iterator<Item = Liquid> {
        self.qualities.iter().filter_map(|quality| if let Quality::Liquid(own) = quality { Some(*own) } else { None })
    }
}

/// The words of each clause.
pub fn clauses(text: &str) -> Vec<Vec<TaggedWord>> {
    let mut left = MOST_WORDS;
    let clause = |clause: &str| {
        let bare = clause.split(|letter: char| !letter.is_alphabetic() && letter != '\'');
        let bare = bare.map(|word| word.trim_matches('\'').trim_end_matches("'s")).filter(|word| !word.is_empty());
        let bare: Vec<&str> = bare.take(left).collect();
        left -= bare.len();
        words(&bare)
    };
    normalise(text).split(['.', ',', ';', ':', '!', '?', '(', ')', '[', ']', '/', '—']).map(clause).collect()
}

/// Bare words, joined into the longest known phrases.
fn words(mut bare: &[&str]) -> Vec<TaggedWord> {
    let mut words = Vec::new();
    while !bare.is_empty() {
        let mut phrases =
            (2..=PHRASE_WORDS.min(bare.len())).rev().map(|count| (count, TaggedWord::new(bare[..count].join(" "))));
        let known = phrases.find(|(_, phrase)| !phrase.nouns.is_empty() || !phrase.qualities.is_empty());
        let (count, word) = known.unwrap_or_else(|| (1, TaggedWord::new(bare[0].to_owned())));
        words.push(word);
        bare = &bare[count..];
    }
    words
}

/// The values in the order met, each once.
pub fn distinct<T: PartialEq>(values: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for value in values {
        if !kept.contains(&value) {
            kept.push(value);
        }
    }
    kept
}
