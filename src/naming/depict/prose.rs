//! What an appearance or a description says can be seen.

use super::vocabulary::{Group, Noun, Quality};
use super::words::{TaggedWord, clauses, distinct};
use crate::model::{Colour, Form, Liquid, Look, Mark};

/// The most colours beside the first that a liquid shows.
const ACCENTS: usize = 3;
/// How many sentences of a description may give the thing's colour. Later ones tell of what is made from it.
const SENTENCES: usize = 2;
/// Endings that make a noun into a word about something else, as in "a moss-loving herb".
const COMPARISONS: [&str; 5] = ["-esque", "-sized", "-loving", "-scented", "-eating"];

/// A text as noun phrases, less those about smell or taste and those that it denies.
#[derive(Debug, Default)]
pub struct Prose {
    phrases: Vec<Vec<TaggedWord>>,
    /// The phrases that may name its subject: those of the first sentence, before it turns to details.
    opening: Vec<Vec<TaggedWord>>,
}

/// Whose colour a colour word gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Bearer {
    Thing,
    /// The thing is only said to be clear, which any true colour improves on.
    ClearThing,
    Vessel,
    /// A bead, a streak or a spot.
    Detail,
    Trimming,
}

impl Prose {
    pub fn new(text: &str) -> Self {
        let text = &without_comparisons(text);
        let mut opening = Vec::new();
        for clause in seen_clauses(text.split('.').next().unwrap_or_default()) {
            let turn = clause.iter().position(|word| word.is(Quality::Link) && !word.is(Quality::Joiner));
            opening.extend(phrases(&clause[..turn.unwrap_or(clause.len())]));
            if turn.is_some() && !opening.is_empty() {
                break;
            }
        }
        Self { phrases: seen_clauses(text).flat_map(|clause| phrases(&clause)).collect(), opening }
    }

    /// Only the sentences of a potion's effect that speak of its liquid.
    pub fn about_liquid(effect: &str) -> Self {
        let is_liquid = |noun: &Noun| noun.general && noun.group == Group::Goods && noun.is_vessel();
        let sentences = effect.split('.').map(Self::new);
        let telling = sentences.filter(|sentence| sentence.words().any(|word| word.nouns.iter().any(is_liquid)));
        Self { phrases: telling.flat_map(|sentence| sentence.phrases).collect(), opening: Vec::new() }
    }

    /// The colour that a description gives to the thing itself, which is drawn in this form: "a dark purple powder".
    pub fn colour_of(description: &str, form: Form) -> Option<Colour> {
        let is_colour = |word: &str| TaggedWord::new(word.to_lowercase()).colour().is_some();
        // Most sentences have no colour, and need not be taken apart.
        let sentences = description.split('.').take(SENTENCES);
        let coloured = sentences.filter(|text| text.split(|letter: char| !letter.is_alphabetic()).any(is_colour));
        let is_thing = |phrase: &Vec<TaggedWord>| head(phrase, |noun| noun.look.form == Some(form)).is_some();
        let phrases = coloured.flat_map(seen_clauses).flat_map(|clause| phrases(&clause));
        phrases.filter(is_thing).find_map(|phrase| phrase.split_last()?.1.iter().find_map(TaggedWord::colour))
    }

    fn words(&self) -> impl Iterator<Item = &TaggedWord> {
        self.phrases.iter().flatten()
    }

    fn heads(&self, fits: impl Fn(&Noun) -> bool + Copy) -> impl Iterator<Item = &'static Noun> {
        self.phrases.iter().filter_map(move |phrase| head(phrase, fits))
    }

    /// What the text is about, if it says so within `reach` nouns. A word for a class gives way to a closer one.
    pub fn subject(&self, reach: usize, fits: impl Fn(&Noun) -> bool + Copy) -> Option<&'static Noun> {
        let mut heads = self.opening.iter().filter(|phrase| head(phrase, |_| true).is_some()).take(reach);
        let first = heads.find_map(|phrase| head(phrase, fits).filter(|noun| noun.look.form.is_some()))?;
        let closer = self.heads(fits).take(2).find(|noun| first.general && !noun.general && noun.group == first.group);
        Some(closer.unwrap_or(first))
    }

    /// The container that the text names.
    pub fn vessel(&self) -> Option<&'static Noun> {
        let named = self.heads(Noun::is_container).next();
        named.or_else(|| self.heads(|noun| noun.group == Group::Potion && !noun.general).next())
    }

    pub fn marks(&self) -> Vec<Mark> {
        distinct(self.words().flat_map(TaggedWord::marks))
    }

    /// Each colour in the order met, with what it is the colour of.
    fn colours(&self) -> Vec<(Bearer, Colour)> {
        let of_phrase = |phrase: &Vec<TaggedWord>| {
            let colour = |(at, word): (usize, &TaggedWord)| Some((word.colour()?, at));
            let borne = |(colour, at): (Colour, usize)| (bearer(colour, &phrase[at + 1..]), colour);
            phrase.iter().enumerate().filter_map(colour).map(borne).collect::<Vec<_>>()
        };
        self.phrases.iter().flat_map(of_phrase).collect()
    }

    /// The colours and marks, and for what is `bottled`, all that shows in its liquid.
    pub fn look(&self, bottled: bool) -> Look {
        let colours = self.colours();
        let chief = colours.iter().filter(|(bearer, _)| *bearer <= Bearer::Vessel).min_by_key(|(bearer, _)| *bearer);
        let mut look = Look { colour: chief.map(|(_, colour)| *colour), marks: self.marks(), ..Look::default() };
        if !bottled {
            return look;
        }
        look.liquid = distinct(self.words().flat_map(TaggedWord::liquids));
        // A texture belongs to what is in the bottle, and would be drawn on the glass.
        look.marks.retain(|mark| mark.is_effect());
        let has_accents = [Liquid::Layered, Liquid::Streaked, Liquid::Bead, Liquid::Sliver, Liquid::Shards]
            .map(|own| look.liquid.contains(&own));
        if has_accents.contains(&true) {
            let inside = colours.iter().filter(|(bearer, _)| matches!(bearer, Bearer::Thing | Bearer::Detail));
            // "Clear, with a bead of red" is clear.
            let clear = colours.first().is_some_and(|(bearer, _)| *bearer == Bearer::ClearThing);
            look.colour = if clear { Some(Colour::CLEAR) } else { look.colour };
            look.accents = distinct(inside.map(|(_, colour)| *colour).filter(|colour| Some(*colour) != look.colour));
            look.accents.truncate(ACCENTS);
        }
        look
    }
}

/// A text without the nouns that only measure or liken the thing: "2-foot", "3 feet", "fist-sized".
fn without_comparisons(text: &str) -> String {
    let mut after_figure = false;
    let kept = text.split(' ').map(|word| {
        let (start, end) = word.split_at(word.trim_end_matches(['.', ',', ';']).len());
        let has_figure = start.starts_with(|letter: char| letter.is_ascii_digit());
        let follows_figure = std::mem::replace(&mut after_figure, has_figure);
        let is_length = (has_figure || follows_figure) && start.split('-').any(|part| matches!(part, "foot" | "feet"));
        if is_length || COMPARISONS.iter().any(|ending| start.ends_with(ending)) { end } else { word }
    });
    kept.collect::<Vec<&str>>().join(" ")
}

/// Each clause, as far as it speaks of what can be seen.
fn seen_clauses(text: &str) -> impl Iterator<Item = Vec<TaggedWord>> {
    clauses(text).into_iter().map(|clause| clause.into_iter().take_while(|word| !word.is(Quality::Unseen)).collect())
}

fn phrases(clause: &[TaggedWord]) -> Vec<Vec<TaggedWord>> {
    clause
        .split(|word| word.is(Quality::Link))
        .filter(|phrase| !phrase.is_empty())
        .map(<[TaggedWord]>::to_vec)
        .collect()
}

/// The noun that a phrase is about: the last of its first run of nouns.
fn head(phrase: &[TaggedWord], fits: impl Fn(&Noun) -> bool) -> Option<&'static Noun> {
    // In "a red rose" the rose is a flower, and in "rose, fizzing" it is a colour.
    let after_colour = |at: usize| at > 0 && at + 1 == phrase.len() && phrase[at - 1].colour().is_some();
    let noun = |(at, word): (usize, &TaggedWord)| {
        word.nouns.iter().find(|noun| fits(noun) && (!word.describes() || after_colour(at)))
    };
    phrase.iter().enumerate().map(noun).skip_while(Option::is_none).map_while(|noun| noun).last()
}

/// What a colour belongs to, by the words that follow it in its phrase.
fn bearer(colour: Colour, following: &[TaggedWord]) -> Bearer {
    let detail = |word: &TaggedWord| {
        word.liquids().any(|own| matches!(own, Liquid::Bead | Liquid::Streaked | Liquid::Shards | Liquid::Sliver))
            || word.marks().any(|mark| matches!(mark, Mark::Spotted | Mark::Striped))
    };
    let next = following.iter().find(|word| word.is(Quality::Trimming) || !word.nouns.is_empty() && !word.describes());
    match next {
        _ if following.first().is_some_and(detail) => Bearer::Detail,
        Some(word) if word.is(Quality::Trimming) => Bearer::Trimming,
        Some(word) if word.nouns.iter().any(Noun::is_container) => Bearer::Vessel,
        _ if colour == Colour::CLEAR => Bearer::ClearThing,
        _ => Bearer::Thing,
    }
}
