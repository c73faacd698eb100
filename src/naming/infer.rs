//! What the known words say of a name that somebody else made up.

use super::Scheme;
use super::lexicon::{Lexicon, Term};
use super::meaning::Meaning;
use crate::model::text::normalise;
use crate::model::word::Role;
use crate::model::{Ingredient, Kind};

/// The fewest bytes in the known half of a compound whose other half is unknown. Fewer, and ratafia has a rat in it.
const HALF: usize = 4;

impl Scheme {
    /// A GM's entry, with what it leaves out inferred from its name.
    pub fn complete(&self, entry: &Ingredient) -> Ingredient {
        let mut entry = entry.clone();
        self.depict(&mut entry);
        let words = known_words(&self.lexicon, &entry.name, entry.kind);
        let meaning = Meaning::new(&self.lexicon, &words);
        if entry.biomes.is_empty() && words.iter().any(|word| word.needs != 0) {
            entry.biomes = self.habitats.suiting(entry.kind, &words).map(|habitat| habitat.id.clone()).collect();
        }
        if entry.infer {
            if entry.properties.is_empty() {
                entry.properties = meaning.properties();
            }
            self.phrasebook.describe(&mut entry, &meaning);
        }
        entry
    }
}

/// The modifiers in a name, and at most one type word, which is of `kind` if that is known.
pub(super) fn known_words<'a>(lexicon: &'a Lexicon, name: &str, kind: Option<Kind>) -> Vec<&'a Term> {
    let (found, ends_known) = readings(lexicon, &normalise(name));
    let modifier = |readings: &[&'a Term]| {
        let modifiers = readings.iter().copied().filter(|term| !term.role().is_head());
        modifiers.min_by_key(|term| term.role() == Role::Monster)
    };
    // In Stone Zorble, stone is a place; in Toad Stone it is what the thing is.
    let head = found.iter().enumerate().rev().find_map(|(at, readings)| {
        let head = readings.iter().find(|term| term.role().is_head() && kind.is_none_or(|kind| term.suits(kind)))?;
        (kind.is_some() || modifier(readings).is_none() || ends_known && at + 1 == found.len()).then_some((at, *head))
    });
    let word = |(at, readings): (usize, &Vec<&'a Term>)| match head {
        Some((head_at, head)) if head_at == at => Some(head),
        _ => modifier(readings),
    };
    found.iter().enumerate().filter_map(word).collect()
}

/// Each known word of a folded name with all that it might be, and whether the name ends on one.
fn readings<'a>(lexicon: &'a Lexicon, name: &str) -> (Vec<Vec<&'a Term>>, bool) {
    let mut found = Vec::new();
    let (mut rest, mut ends_known) = (name, false);
    while let Some(start) = rest.find(char::is_alphabetic) {
        let text = &rest[start..];
        let (token, after) = text.split_at(text.find(|letter: char| !letter.is_alphabetic()).unwrap_or(text.len()));
        if let Some((terms, after)) = whole_word(lexicon, text) {
            found.push(terms);
            (rest, ends_known) = (after, true);
        } else {
            let (prefix, suffix) = halves(lexicon, token);
            found.extend(prefix.into_iter().chain(suffix).map(|term| vec![term]));
            (rest, ends_known) = (after, suffix.is_some());
        }
    }
    (found, ends_known)
}

/// What follows a word and any plural or possessive ending; none if the word runs on.
fn past_ending(rest: &str) -> Option<&str> {
    let mut endings = ["'s", "s", "es", ""].into_iter().filter_map(|ending| rest.strip_prefix(ending));
    endings.find(|after| !after.starts_with(char::is_alphabetic))
}

/// The longest known word that `text` starts with, in each of its roles, and the text after it.
fn whole_word<'a, 't>(lexicon: &'a Lexicon, text: &'t str) -> Option<(Vec<&'a Term>, &'t str)> {
    let mut whole = lexicon.rolled_starting(text).filter_map(|(term, rest)| Some((term, past_ending(rest)?)));
    let (longest, after) = whole.next()?;
    let twins = whole.map(|(term, _)| term).filter(|term| term.stem == longest.stem);
    Some((std::iter::once(longest).chain(twins).collect(), after))
}

/// The known halves of a closed compound.
fn halves<'a>(lexicon: &'a Lexicon, token: &str) -> (Option<&'a Term>, Option<&'a Term>) {
    let suffix = |text: &str| {
        let mut endings =
            lexicon.rolled_starting(text).filter(|(term, rest)| term.is_suffix() && past_ending(rest).is_some());
        endings.next().map(|(term, _)| term)
    };
    let prefixes = || lexicon.rolled_starting(token).filter(|(term, _)| term.is_prefix());
    if let Some((prefix, suffix)) = prefixes().find_map(|(prefix, rest)| Some((prefix, suffix(rest)?))) {
        return (Some(prefix), Some(suffix));
    }
    let prefix = prefixes().find(|(term, rest)| term.stem.len() >= HALF && rest.len() >= HALF);
    let mut suffixes = token.char_indices().skip(HALF - 1).filter_map(|(at, _)| suffix(&token[at..]));
    (prefix.map(|(term, _)| term), suffixes.find(|term| term.stem.len() >= HALF))
}
