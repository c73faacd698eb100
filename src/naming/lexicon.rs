//! The words, with their constraints as bits and indices so that millions of names can be tried.

use std::collections::HashMap;

use crate::model::text::{capital, normalise, one_line};
use crate::model::word::{Role, Word};
use crate::model::{Colour, Kind, Named, Packs, Property, PropertyId, digest};

/// Some values of one small enumeration, a bit for each.
pub type Bits = u32;

pub fn bits<T: Copy>(values: &[T], index: impl Fn(T) -> u32) -> Bits {
    values.iter().fold(0, |bits, &value| bits | 1 << index(value))
}

/// Like `bits`, for lists in which nothing stands for everything.
fn bits_or_all<T: Copy>(values: &[T], index: impl Fn(T) -> u32) -> Bits {
    if values.is_empty() { Bits::MAX } else { bits(values, index) }
}

/// Stirs two hashes into one. Habitats and colours follow from it, so it must never change.
pub fn mix(a: u64, b: u64) -> u64 {
    let stirred = (a.rotate_left(23) ^ b).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (stirred ^ stirred >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
}

/// A hash of some words that stays the same when others are added to the packs.
pub fn seed(words: &[&Term]) -> u64 {
    words.iter().fold(0, |seed, word| mix(seed, word.seed))
}

/// A word, ready for use.
#[derive(Debug)]
pub struct Term {
    pub word: Word,
    /// The bare word, folded.
    pub stem: String,
    /// The bare word, with its capitals.
    pub title: String,
    /// A hash of the stem, which `rat-` and `rat` share.
    root: u64,
    seed: u64,
    kinds: Bits,
    pub needs: Bits,
    pub shuns: Bits,
    pub seasons: Bits,
    /// Its properties, as indices into the lexicon's.
    pub gives: Vec<usize>,
    opposes: Vec<usize>,
    never_roles: Bits,
    never: Vec<u64>,
    only_roles: Bits,
    only: Vec<u64>,
}

fn root(word: &str) -> u64 {
    digest(&[normalise(word).trim_matches('-')]) as u64
}

fn roles_among(names: &[String]) -> Bits {
    names.iter().filter_map(|name| Role::from_word(name)).fold(0, |roles, role| roles | 1 << role as u32)
}

fn title(word: &str) -> String {
    let spaced = one_line(word);
    let parts = spaced.split_inclusive([' ', '-']).enumerate();
    let small = |part: &str| matches!(part.trim_end_matches([' ', '-']), "of" | "the" | "in" | "and");
    parts.map(|(index, part)| if index > 0 && small(part) { part.to_owned() } else { capital(part) }).collect()
}

impl Term {
    fn new(word: &Word, lexicon: &Lexicon) -> Self {
        let gives: Vec<usize> = word.properties.iter().filter_map(|id| lexicon.property(id)).collect();
        let opposed = gives.iter().flat_map(|&given| &lexicon.opposites[given]);
        let root = root(word.bare());
        Self {
            stem: normalise(word.bare()),
            title: title(word.bare()),
            root,
            seed: mix(root, word.role.is_head().into()),
            kinds: bits_or_all(&word.kinds, |kind| kind as u32),
            needs: bits(&word.traits, |value| value as u32),
            shuns: bits(&word.shuns, |value| value as u32),
            seasons: bits_or_all(&word.seasons, |season| season as u32),
            opposes: opposed.copied().collect(),
            gives,
            never_roles: roles_among(&word.never),
            never: word.never.iter().map(|name| self::root(name)).collect(),
            only_roles: roles_among(&word.only),
            only: word.only.iter().map(|name| self::root(name)).collect(),
            word: word.clone(),
        }
    }

    pub fn role(&self) -> Role {
        self.word.role
    }

    /// Whether it can come up in a generated name.
    pub fn is_rolled(&self) -> bool {
        self.word.rolled != Some(false)
    }

    pub fn is_among(&self, roles: Bits) -> bool {
        roles & 1 << self.role() as u32 != 0
    }

    pub fn refuses(&self, role: Role) -> bool {
        self.never_roles & 1 << role as u32 != 0
    }

    pub fn suits(&self, kind: Kind) -> bool {
        self.kinds & 1 << kind as u32 != 0
    }

    /// Whether it can close up with the word after it.
    pub fn is_prefix(&self) -> bool {
        self.word.name.ends_with('-')
    }

    /// Whether it can close up with the word before it.
    pub fn is_suffix(&self) -> bool {
        self.word.name.starts_with('-')
    }

    /// Whether the two can share a name.
    pub fn agrees(&self, other: &Self) -> bool {
        self.root != other.root && self.kinds & other.kinds != 0 && self.tolerates(other) && other.tolerates(self)
    }

    fn tolerates(&self, other: &Self) -> bool {
        self.needs & other.shuns == 0
            && !self.refuses(other.role())
            && !self.never.contains(&other.root)
            && !other.gives.iter().any(|given| self.opposes.contains(given))
    }

    /// Whether `words` hold the company that it insists on.
    pub fn has_required_words(&self, words: &[&Self]) -> bool {
        self.only.is_empty()
            || words.iter().any(|word| word.is_among(self.only_roles) || self.only.contains(&word.root))
    }
}

/// All the words, and the properties that they give.
#[derive(Debug, Default)]
pub struct Lexicon {
    pub terms: Vec<Term>,
    pub properties: Vec<Property>,
    /// For each property, those that it opposes.
    pub opposites: Vec<Vec<usize>>,
    by_property: HashMap<PropertyId, usize>,
    /// The terms by the first byte of their stems, the longest first.
    by_initial: Vec<Vec<usize>>,
}

impl Lexicon {
    pub fn new(packs: &Packs) -> Self {
        let properties: Vec<Property> = packs.properties.iter().cloned().collect();
        let by_property = properties.iter().map(|property| PropertyId::new(&property.name)).zip(0..).collect();
        let mut lexicon = Self { properties, by_property, ..Self::default() };
        let opposites = |property: &Property| property.opposes.iter().filter_map(|id| lexicon.property(id)).collect();
        lexicon.opposites = lexicon.properties.iter().map(opposites).collect();
        let sound = packs.words.iter().filter(|word| word.faults().is_empty());
        let terms: Vec<Term> = sound.map(|word| Term::new(word, &lexicon)).collect();
        let mut by_initial = vec![Vec::new(); 256];
        for (index, term) in terms.iter().enumerate() {
            by_initial[initial(&term.stem)].push(index);
        }
        for indices in &mut by_initial {
            indices.sort_by_key(|&index| std::cmp::Reverse(terms[index].stem.len()));
        }
        Self { terms, by_initial, ..lexicon }
    }

    pub fn property(&self, id: &PropertyId) -> Option<usize> {
        self.by_property.get(id).copied()
    }

    /// Like `any_starting`, for guesses: a word that is never rolled must not move a GM's entry to another biome.
    pub fn rolled_starting<'a, 't>(&'a self, text: &'t str) -> impl Iterator<Item = (&'a Term, &'t str)> {
        self.any_starting(text).filter(|(term, _)| term.is_rolled())
    }

    /// The words that folded text starts with, the longest first, each with the text that follows it.
    pub fn any_starting<'a, 't>(&'a self, text: &'t str) -> impl Iterator<Item = (&'a Term, &'t str)> {
        let terms = self.by_initial[initial(text)].iter().map(|&index| &self.terms[index]);
        terms.filter_map(move |term| Some((term, text.strip_prefix(term.stem.as_str())?)))
    }

    pub fn among(&self, roles: Bits) -> impl Iterator<Item = &Term> {
        self.terms.iter().filter(move |term| term.is_among(roles) && term.is_rolled())
    }

    /// The plain word for a colour: that of the first colour word nearest to it.
    pub fn colour_word(&self, colour: Colour) -> Option<&str> {
        let distance = |other: &Colour| -> u32 {
            colour.rgb().into_iter().zip(other.rgb()).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        let colours = self.among(1 << Role::Colour as u32);
        let nearest = colours.min_by_key(|term| term.word.colours.first().map(distance))?;
        Some(nearest.word.phrase.as_ref().unwrap_or(&nearest.stem))
    }
}

fn initial(text: &str) -> usize {
    text.bytes().next().map_or(0, usize::from)
}
