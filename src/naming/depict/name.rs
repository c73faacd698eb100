//! What a name says that a thing is, by its head noun.

use super::vocabulary::{Group, Noun, Quality, VOCABULARY};
use super::words::{TaggedWord, clauses, distinct};
use crate::model::{Class, Colour, Form, Kind, Look};

/// A name, taken apart.
#[derive(Debug, Default)]
pub struct ParsedName {
    /// The word for what it is: the `wing` of "Dusk Moth Wing" and the `eye` of "Eye of Newt".
    head: Option<TaggedWord>,
    /// The other words, the nearest to the head first.
    modifiers: Vec<TaggedWord>,
    /// Whether it is as it was dug, so that a metal is its ore.
    is_rough: bool,
}

impl ParsedName {
    pub fn new(name: &str) -> Self {
        let clauses = clauses(&spaced(name));
        let is_rough = clauses.iter().flatten().any(|word| word.is(Quality::Rough));
        let mut phrases: Vec<Vec<TaggedWord>> = Vec::new();
        for clause in &clauses {
            phrases.extend(clause.split(|word| word.is(Quality::Link)).map(<[TaggedWord]>::to_vec));
        }
        // "Pinch of Salt" and "Bark Sample" are about the salt and the bark.
        for phrase in &mut phrases {
            while phrase.pop_if(|word| word.is(Quality::Measure)).is_some() {}
        }
        phrases.retain(|phrase| !phrase.is_empty());
        // "Goose of the Woods Mushroom" is a mushroom, though "Eye of Newt" is an eye.
        let classed = |phrase: &Vec<TaggedWord>| {
            let living = |noun: &Noun| noun.general && noun.grows();
            phrase.last().is_some_and(|word| word.nouns.iter().any(living))
        };
        let prepared = |phrase: &Vec<TaggedWord>| {
            let nouns = phrase.last().map_or(&[][..], |word| word.nouns);
            nouns.iter().any(|noun| noun.kind().is_none_or(|kind| kind.class() == Class::Vegetable))
        };
        if phrases.len() > 1 && phrases.last().is_some_and(classed) && !prepared(&phrases[0]) {
            phrases.rotate_right(1);
        }
        let mut words = phrases.into_iter().flat_map(|phrase| phrase.into_iter().rev());
        Self { head: words.next(), modifiers: words.collect(), is_rough }
    }

    /// The head as it is written, in lower case.
    pub fn head_word(&self) -> &str {
        self.head.as_ref().map_or("", |word| &word.text)
    }

    /// What the whole of the head names.
    pub fn noun(&self, fits: impl Fn(&Noun) -> bool) -> Option<Noun> {
        let noun = self.head.as_ref()?.nouns.iter().find(|noun| fits(noun))?;
        // "Morel Mushroom" is a morel.
        let nouns = self.modifiers.first().filter(|word| noun.general && !word.describes()).map(|word| word.nouns);
        let closer =
            nouns.unwrap_or_default().iter().find(|closer| closer.group == noun.group && closer.look.form.is_some());
        Some(self.informed(closer.unwrap_or(noun), None))
    }

    /// What the end of the head names, as in "Frostberry".
    pub fn ending(&self, fits: impl Fn(&Noun) -> bool) -> Option<Noun> {
        let (start, noun) = VOCABULARY.endings(self.head_word()).find(|(_, noun)| fits(noun))?;
        Some(self.informed(noun, Some(&TaggedWord::new(start.to_owned()))))
    }

    /// A container that is named beside the head.
    pub fn container(&self) -> Option<Noun> {
        let mut nouns = self.modifiers.iter().filter_map(|word| word.nouns.first());
        nouns
            .find(|noun| noun.is_container() && noun.look.form.is_some_and(|form| Form::VESSELS.contains(&form)))
            .cloned()
    }

    /// A plant or fungus that is named before an unknown head, as in "Aloe Zorblica".
    pub fn genus(&self, fits: impl Fn(&Noun) -> bool) -> Option<Noun> {
        let nouns = self.modifiers.iter().filter(|word| !word.describes()).flat_map(|word| word.nouns);
        let mut growing = nouns.filter(|noun| noun.grows());
        growing.find(|noun| fits(noun)).cloned()
    }

    /// A noun with what the other nouns add: the kind of a part's owner, the colour of what a powder is made of.
    fn informed(&self, noun: &Noun, start: Option<&TaggedWord>) -> Noun {
        let mut others = start.into_iter().chain(&self.modifiers).flat_map(|word| word.nouns.first());
        let mut noun = noun.clone();
        let is_cast = self.head.iter().flat_map(|head| head.nouns).any(|head| head.general);
        if self.is_rough && !is_cast && noun.look.form == Some(Form::Ingot) {
            noun.look.form = Some(Form::Ore);
        }
        match noun.group {
            Group::Part => {
                let owner =
                    others.find(|owner| matches!(owner.group, Group::Kind(kind) if kind.class() == Class::Animal));
                noun.group = owner.map_or(Group::Part, |owner| owner.group);
                // A wing is drawn as its owner's.
                noun.look.like = noun.look.like.or(owner.and_then(|owner| Some(owner.look.form?.word().to_owned())));
                noun.source_colour = owner.and_then(|owner| owner.look.colour);
            }
            Group::Goods => {
                let source = others.find(|source| source.kind().is_some());
                noun.group = source.map_or(Group::Goods, |source| source.group);
                noun.source_colour = source.and_then(|source| source.look.colour);
            }
            Group::Kind(_) | Group::Item => {
                let akin = |other: &&Noun| match (other.kind(), noun.kind()) {
                    (Some(own), Some(kind)) => own.class() == kind.class(),
                    (own, _) => own == Some(Kind::Mineral),
                };
                noun.source_colour = others.find(akin).and_then(|other| other.look.colour);
            }
            Group::Potion => {}
        }
        noun
    }

    /// The colour and the marks that the modifiers give outright, as in "Red Spotted Toad" and "Bluecap".
    pub fn look(&self) -> Look {
        let unknown = self.head.as_ref().filter(|word| word.nouns.is_empty());
        let start = unknown
            .and_then(|word| VOCABULARY.endings(&word.text).next())
            .map(|(start, _)| TaggedWord::new(start.to_owned()));
        let words = || start.iter().chain(&self.modifiers);
        let colour: Option<Colour> = words().find_map(TaggedWord::colour);
        Look { colour, marks: distinct(words().flat_map(TaggedWord::marks)), ..Look::default() }
    }
}

/// A name with a space wherever a capital starts another word, as in "WheatTuft".
fn spaced(name: &str) -> String {
    let mut spaced = String::with_capacity(name.len());
    for letter in name.chars() {
        spaced.extend((letter.is_uppercase() && spaced.ends_with(char::is_lowercase)).then_some(' '));
        spaced.push(letter);
    }
    spaced
}
