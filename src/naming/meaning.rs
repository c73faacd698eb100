//! What some words say of the thing that they name.

use super::lexicon::{Bits, Lexicon, Term, mix, seed};
use crate::model::word::Role;
use crate::model::{Form, Look, PropertyId, Rarity, Season, Trait};

/// The most properties that a name gives.
const PROPERTIES: usize = 3;
/// The purposes of `Meaning::choose`. Generated ingredients follow from these numbers, so they must never change.
const FOR_PROPERTY: u64 = 0;
const FOR_PRODUCT: u64 = 1;
const FOR_COLOUR: u64 = 2;

/// The words of one name.
pub struct Meaning<'a> {
    pub lexicon: &'a Lexicon,
    /// The weightiest first: deadly words, then modifiers as they come, then the type word.
    pub words: Vec<&'a Term>,
    /// It leaves out a word that misleads, so that a counterfeit looks like the real thing.
    seed: u64,
}

impl<'a> Meaning<'a> {
    pub fn new(lexicon: &'a Lexicon, words: &[&'a Term]) -> Self {
        let mut words = words.to_vec();
        words.sort_by_key(|word| (word.role() == Role::Fool, !word.role().is_deadly(), word.role().is_head()));
        let honest = words.partition_point(|word| word.role() != Role::Fool);
        Self { lexicon, seed: seed(&words[..honest]), words }
    }

    pub fn head(&self) -> Option<&'a Term> {
        self.words.iter().copied().find(|word| word.role().is_head())
    }

    pub fn fool(&self) -> Option<&'a Term> {
        self.words.last().copied().filter(|word| word.role() == Role::Fool)
    }

    /// The same one of `items` each time for these words and this purpose.
    fn choose<'i, T>(&self, purpose: u64, items: &'i [T]) -> Option<&'i T> {
        items.get((mix(self.seed, purpose) >> 32) as usize % items.len().max(1))
    }

    /// Each word's first property, then each word's second, less any that clash with those before.
    fn promises(&self) -> Vec<usize> {
        let ranked = (0..PROPERTIES).flat_map(|rank| self.words.iter().filter_map(move |word| word.gives.get(rank)));
        let mut promises = Vec::with_capacity(PROPERTIES);
        for &next in ranked {
            let clashes = |&held: &usize| held == next || self.opposed(held, next);
            if promises.len() < PROPERTIES && !promises.iter().any(clashes) {
                promises.push(next);
            }
        }
        promises
    }

    fn opposed(&self, a: usize, b: usize) -> bool {
        self.lexicon.opposites[a].contains(&b) || self.lexicon.opposites[b].contains(&a)
    }

    /// The properties as indices. A name that misleads gives the opposite of its promise, or else a stranger to it.
    pub fn gives(&self) -> Vec<usize> {
        let promises = self.promises();
        let Some(&promise) = promises.first().filter(|_| self.fool().is_some()) else { return promises };
        let others = (0..self.lexicon.properties.len()).filter(|other| !promises.contains(other));
        let (opposites, mut strangers): (Vec<usize>, Vec<usize>) =
            others.partition(|&other| self.opposed(promise, other));
        let kin = &self.lexicon.properties[promise].related;
        strangers.retain(|&other| !kin.contains(&self.id(other)));
        self.choose(FOR_PROPERTY, &opposites).or(self.choose(FOR_PROPERTY, &strangers)).copied().into_iter().collect()
    }

    fn id(&self, property: usize) -> PropertyId {
        PropertyId::new(&self.lexicon.properties[property].name)
    }

    pub fn properties(&self) -> Vec<PropertyId> {
        self.gives().into_iter().map(|property| self.id(property)).collect()
    }

    /// The strongest property that the words lead one to expect.
    pub fn promise(&self) -> Option<PropertyId> {
        self.promises().first().map(|&property| self.id(property))
    }

    /// That of the rarest word, or more where rare words and many properties meet.
    pub fn rarity(&self) -> Rarity {
        if self.fool().is_some() {
            return Rarity::Common;
        }
        let rarities = self.words.iter().filter_map(|word| word.word.rarity);
        let score: usize = rarities.clone().map(|rarity| rarity.rank() as usize - 1).sum();
        let earned = match score + usize::from(self.promises().len() == PROPERTIES) {
            0 => Rarity::Common,
            1 | 2 => Rarity::Uncommon,
            3 => Rarity::Rare,
            _ => Rarity::Legendary,
        };
        rarities.fold(earned, Rarity::max)
    }

    /// The seasons that all the words share; none for all year, as it is underground.
    pub fn seasons(&self) -> Vec<Season> {
        let shared = self.words.iter().fold(Bits::MAX, |seasons, word| seasons & word.seasons);
        let underground = self.words.iter().any(|word| word.word.traits.contains(&Trait::Dark));
        let seasons: Vec<Season> =
            Season::ALL.iter().copied().filter(|&season| shared & 1 << season as u32 != 0).collect();
        if underground || seasons == Season::ALL { Vec::new() } else { seasons }
    }

    /// That of the weightiest word that has one. A counterfeit has only its type word's.
    pub fn hazard(&self) -> Option<String> {
        let mut honest = self.words.iter().filter(|word| self.fool().is_none() || word.role().is_head());
        honest.find_map(|word| word.word.hazard.clone())
    }

    /// How many of the words a passage lets slip. A colour is there for anyone to see.
    pub fn leaks(&self, passage: &str) -> usize {
        let passage = passage.to_lowercase();
        let said = |stem: &str| {
            passage
                .split(|letter: char| !letter.is_alphabetic())
                .any(|word| word.strip_prefix(stem).is_some_and(|rest| matches!(rest, "" | "s")))
        };
        self.words.iter().filter(|word| word.role() != Role::Colour && said(&word.stem)).count()
    }

    pub fn product(&self) -> Option<String> {
        self.choose(FOR_PRODUCT, &self.head()?.word.products).cloned()
    }

    /// The tint is a colour word's, else that of a word that refuses colours, else a modifier's, else the type word's.
    pub fn look(&self) -> Look {
        let tinted = self.words.iter().filter(|word| !word.word.colours.is_empty());
        let tint =
            tinted.min_by_key(|word| (word.role() != Role::Colour, !word.refuses(Role::Colour), word.role().is_head()));
        let mut marks: Vec<_> = self.words.iter().flat_map(|word| word.word.marks.iter().copied()).collect();
        marks.sort();
        marks.dedup();
        let form =
            self.head().and_then(|Term { word, .. }| word.form.or(Form::of(*word.kinds.first()?).first().copied()));
        Look {
            form,
            colour: tint.and_then(|word| self.choose(FOR_COLOUR, &word.word.colours)).copied(),
            marks,
            ..Look::default()
        }
    }
}
