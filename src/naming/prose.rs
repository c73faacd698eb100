//! Appearances and descriptions, from the patterns and the words' own phrases.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::lexicon::Term;
use super::line::{self, Piece};
use super::meaning::Meaning;
use crate::model::text::{a, capital, normalise};
use crate::model::word::{Pattern, Role};
use crate::model::{Ingredient, Kind, Packs, PropertyId, SeededRng, limits};

/// The slots from which prose starts. `counterfeit` is the description of a name that misleads.
pub const ROOTS: [&str; 4] = ["product", "appearance", "description", "counterfeit"];
/// The slots that the ingredient and its words fill.
pub const GIVEN: [&str; 7] = ["colour", "product", "genuine", "phrase", "look", "lore", "nature"];

/// The characters that sit well on a card.
pub const APPEARANCE: RangeInclusive<usize> = 50..=110;
pub const DESCRIPTION: RangeInclusive<usize> = 70..=170;

/// Drafts of a passage, of which the first good one is kept, or else the best.
const DRAFTS: usize = 40;
/// Slots filled in one draft, which stops patterns that branch without end.
const FUEL: usize = 100;
/// What counts against a draft, where a repetition counts one: each character too many or too few and each fallback,
/// and each word of the name that it gives away.
const MISFIT_COST: usize = 10;
const LEAK_COST: usize = 5;

/// The patterns, by the slot that they fill.
#[derive(Debug)]
pub struct Phrasebook(HashMap<String, Vec<Pattern>>);

impl Phrasebook {
    pub fn new(packs: &Packs) -> Self {
        let mut slots: HashMap<String, Vec<Pattern>> = HashMap::new();
        for pattern in packs.patterns.iter() {
            slots.entry(pattern.slot()).or_default().push(pattern.clone());
        }
        Self(slots)
    }

    /// The lines of every pattern, in no fixed order.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.0.values().flatten().flat_map(|pattern| &pattern.lines).map(String::as_str)
    }

    /// Writes the product, appearance and description of an entry, where it has none.
    pub fn describe(&self, entry: &mut Ingredient, meaning: &Meaning) {
        let Some(kind) = entry.kind else { return };
        let name = normalise(&entry.name);
        let colour = entry.drawing.colour.and_then(|colour| meaning.lexicon.colour_word(colour));
        let genuine = meaning.fool().map(|fool| {
            entry.name.split_whitespace().filter(|word| normalise(word) != fool.stem).collect::<Vec<&str>>().join(" ")
        });
        let mut describer = Describer {
            book: self,
            meaning,
            kind,
            // A counterfeit looks and smells like what it is taken for.
            property: meaning.fool().map_or_else(|| entry.properties.first().cloned(), |_| meaning.promise()),
            facts: vec![("colour", colour.map(str::to_owned)), ("genuine", genuine)],
            stock: Vec::new(),
            spent: Vec::new(),
            fallbacks: 0,
            fuel: FUEL,
            rng: SeededRng::new(&["prose", &name]),
        };
        entry.product = entry.product.take().or_else(|| meaning.product()).or_else(|| describer.fill("product", 0));
        describer.facts.push(("product", entry.product.clone()));
        if entry.appearance.is_none() {
            entry.appearance = describer.passage("appearance", APPEARANCE, Some(&name));
        }
        if entry.description.is_none() {
            describer.property = entry.properties.first().cloned();
            let root = if meaning.fool().is_some() { "counterfeit" } else { "description" };
            entry.description = describer.passage(root, DESCRIPTION, None);
        }
    }
}

/// The writing of one ingredient's prose.
struct Describer<'a> {
    book: &'a Phrasebook,
    meaning: &'a Meaning<'a>,
    kind: Kind,
    property: Option<PropertyId>,
    /// Slots with one plain answer.
    facts: Vec<(&'static str, Option<String>)>,
    /// The words' own lines that this draft has not yet used, each with its slot, the most telling first.
    stock: Vec<(&'static str, &'a str)>,
    /// The slots for which this draft has used such a line.
    spent: Vec<&'static str>,
    /// How often it has asked the words for more than they had, and made do with a pattern.
    fallbacks: usize,
    fuel: usize,
    rng: SeededRng,
}

impl<'a> Describer<'a> {
    /// The best of some drafts, none of which gives away `secret`.
    fn passage(&mut self, slot: &str, length: RangeInclusive<usize>, secret: Option<&str>) -> Option<String> {
        let mut best: Option<(usize, String)> = None;
        for _ in 0..DRAFTS {
            self.restock();
            let draft = self.fill(slot, 0).map(|text| polish(&text));
            let Some(draft) = draft.filter(|text| secret.is_none_or(|secret| !normalise(text).contains(secret))) else {
                continue;
            };
            let leaks = secret.map_or(0, |_| self.meaning.leaks(&draft));
            let size = draft.chars().count();
            let misfit = length.start().saturating_sub(size) + size.saturating_sub(*length.end());
            match (misfit + self.fallbacks) * MISFIT_COST + leaks * LEAK_COST + repetitions(&draft) {
                0 => return Some(draft),
                flaws if best.as_ref().is_none_or(|(least, _)| flaws < *least) => best = Some((flaws, draft)),
                _ => {}
            }
        }
        best.map(|(_, draft)| draft)
    }

    fn restock(&mut self) {
        (self.fuel, self.fallbacks) = (FUEL, 0);
        self.spent.clear();
        self.stock.clear();
        let mut words: Vec<&'a Term> = self.meaning.words.clone();
        // What the drawing shows comes first in the appearance.
        words.sort_by_key(|word| (word.role().is_head(), word.role() != Role::Texture, word.word.marks.is_empty()));
        for word in &words {
            let mut looks: Vec<&String> = word.word.looks.iter().collect();
            self.rng.shuffle(&mut looks);
            // A modifier's looks are one thought put several ways.
            looks.truncate(if word.role().is_head() { usize::MAX } else { 1 });
            self.stock.extend(looks.into_iter().map(|line| ("look", line.as_str())));
        }
        self.rng.shuffle(&mut words);
        words.sort_by_key(|word| (!word.role().is_deadly(), word.role() != Role::Monster, word.role().is_head()));
        // The lore of what is deadly must say so, whichever slot asks for it.
        let deadly = words.iter().any(|word| word.role().is_deadly());
        for word in words {
            let Some(line) = self.rng.pick(&word.word.lore) else { continue };
            self.stock.push(("lore", line));
            self.stock.extend((word.role().is_head() && !deadly).then_some(("nature", line.as_str())));
        }
        let phrase = self.meaning.head().and_then(|head| head.word.phrase.as_deref());
        self.stock.extend(phrase.map(|line| ("phrase", line)));
    }

    /// Text for a slot: a fact, else a line of the words' own, else a line of a pattern.
    fn fill(&mut self, slot: &str, depth: usize) -> Option<String> {
        self.fuel = self.fuel.checked_sub(1).filter(|_| depth < limits::RECURSION)?;
        if let Some((_, Some(fact))) = self.facts.iter().find(|(name, _)| *name == slot) {
            return Some(fact.clone());
        }
        let line = self.take_stock(slot).or_else(|| self.pattern_line(slot))?;
        let mut text = String::new();
        for piece in line::parse(line).ok()? {
            match piece {
                Piece::Text(piece) => text.push_str(piece),
                Piece::Slot(slots) => {
                    let slot = self.rng.pick(&slots)?;
                    text.push_str(&self.fill(slot, depth + 1)?);
                }
            }
        }
        Some(text)
    }

    fn take_stock(&mut self, slot: &str) -> Option<&'a str> {
        let Some(&(slot, line)) = self.stock.iter().find(|(name, _)| *name == slot) else {
            self.fallbacks += usize::from(self.spent.contains(&slot));
            return None;
        };
        self.spent.push(slot);
        self.stock.retain(|(_, other)| *other != line);
        Some(line)
    }

    fn pattern_line(&mut self, slot: &str) -> Option<&'a str> {
        let weight = |pattern: &Pattern| {
            let suits = pattern.suits(self.kind) && (pattern.property.is_none() || pattern.property == self.property);
            if suits { pattern.line_weight() * pattern.lines.len() as f64 } else { 0.0 }
        };
        let pattern = self.rng.weighted(self.book.0.get(slot)?, weight)?;
        self.rng.pick(&pattern.lines).map(String::as_str)
    }
}

/// Makes "a" agree with what follows it, and starts each sentence with a capital.
fn polish(text: &str) -> String {
    let mut words = text.split_whitespace().peekable();
    let mut polished = String::with_capacity(text.len() + 2);
    while let Some(word) = words.next() {
        let needs_an = word.eq_ignore_ascii_case("a") && words.peek().is_some_and(|next| a(next).starts_with("an "));
        let word = if needs_an { "an" } else { word };
        let opens = polished.is_empty() || polished.ends_with(['.', '!', '?']);
        if !polished.is_empty() {
            polished.push(' ');
        }
        polished.push_str(&if opens { capital(word) } else { word.to_owned() });
    }
    polished
}

/// How often a passage repeats a word of any weight, or opens two sentences alike.
fn repetitions(text: &str) -> usize {
    // Words of up to three bytes may repeat, and two that share their first five count as one.
    let lower = text.to_lowercase();
    let words = lower.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.len() > 3);
    let openings = text.split(". ").filter_map(|sentence| sentence.split(' ').next());
    let mut words: Vec<&str> = words
        .map(|word| &word[..word.floor_char_boundary(5)])
        .map(|word| word.trim_end_matches('s'))
        .chain(openings)
        .collect();
    words.sort_unstable();
    words.windows(2).filter(|pair| pair[0] == pair[1]).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn articles_and_capitals_are_put_right() {
        assert_eq!(polish("a orange cap.  a hour in a oven"), "An orange cap. An hour in an oven");
    }

    #[test]
    fn repeated_words_and_openings_are_counted() {
        assert_eq!([repetitions("It bites. Dogs hate it."), repetitions("It bites. It is a bite.")], [0, 2]);
    }
}
