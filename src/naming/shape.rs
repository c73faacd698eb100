//! The shapes of names: how words are put together, and taken apart again.

use super::lexicon::{Bits, Lexicon, Term, bits, mix, seed};
use super::line::{self, Piece};
use crate::model::text::{normalise, number};
use crate::model::word::{Join, Pattern, Role};
use crate::model::{Kind, Packs, digest, limits};
use crate::problem::Problem;

/// The slot that the patterns of names fill.
pub const NAME: &str = "name";
/// Slots in one name.
pub const WORDS: usize = 4;
/// Bytes in a closed compound; a longer one is hard to read.
const COMPOUND: usize = 12;

/// A place for one word in a name.
#[derive(Debug)]
pub struct Slot {
    /// The text before it. Where there is none, the two words make a compound.
    before: String,
    pub roles: Bits,
}

/// One line of a pattern that fills `name`.
#[derive(Debug)]
pub struct Shape {
    pub slots: Vec<Slot>,
    after: String,
    /// Which slot holds the type word.
    head: usize,
    seed: u64,
    pub kinds: Vec<Kind>,
    pub weight: f64,
}

impl Shape {
    /// The sound shapes, those with the fewest words first.
    pub fn all(packs: &Packs, lexicon: &Lexicon) -> Vec<Self> {
        let patterns = packs.patterns.iter().filter(|pattern| pattern.slot() == NAME && pattern.line_weight() > 0.0);
        let shapes = patterns.flat_map(|pattern| pattern.lines.iter().map(|line| Self::new(line, pattern, lexicon)));
        let mut shapes: Vec<Self> = shapes.flatten().collect();
        shapes.sort_by_key(|shape| shape.slots.len());
        shapes
    }

    pub fn new(line: &str, pattern: &Pattern, lexicon: &Lexicon) -> Result<Self, Problem> {
        let (mut slots, mut text, mut heads) = (Vec::new(), String::new(), Vec::new());
        for piece in line::parse(line.trim())? {
            match piece {
                Piece::Text(piece) => text = piece.to_owned(),
                Piece::Slot(names) => {
                    let roles = roles(&names)?;
                    if roles.iter().any(|role| role.is_head()) {
                        heads.push(roles.iter().all(|role| role.is_head()).then_some(slots.len()));
                    }
                    slots.push(Slot { before: std::mem::take(&mut text), roles: bits(&roles, |role| role as u32) });
                }
            }
        }
        let [Some(head)] = heads[..] else {
            let problem = Problem::new(format!("`{line}` needs exactly one slot for a type word"));
            return Err(problem.hint("put `{type}` in it once"));
        };
        if slots.len() > WORDS {
            return Err(Problem::past_limit(&format!("`{line}` has too many slots"), WORDS));
        }
        let kinds = Kind::ALL.iter().copied().filter(|&kind| pattern.suits(kind)).collect();
        let shape =
            Self { slots, after: text, head, seed: digest(&[line]) as u64, kinds, weight: pattern.line_weight() };
        if shape.kinds.iter().any(|&kind| shape.combinations(kind, lexicon) > limits::COMBINATIONS) {
            let problem =
                Problem::past_limit(&format!("`{line}` makes too many names of a kind"), number(limits::COMBINATIONS));
            return Err(problem.hint("give it fewer slots, or fewer roles in each"));
        }
        Ok(shape)
    }

    fn combinations(&self, kind: Kind, lexicon: &Lexicon) -> f64 {
        let words = |slot: &Slot| lexicon.among(slot.roles).filter(|term| term.suits(kind)).count() as f64;
        self.slots.iter().map(words).product()
    }

    /// The first way of cutting a folded name into this shape's words that `accept` approves.
    pub fn read<'a>(&'a self, text: &str, lexicon: &'a Lexicon, accept: &impl Fn(&Name) -> bool) -> Option<Name<'a>> {
        Name::new(self, lexicon.terms.first()?).read_from(0, text, lexicon, accept)
    }
}

fn roles(names: &[String]) -> Result<Vec<Role>, Problem> {
    let unknown = |name| Problem::unknown("slot", name, Role::ALL.iter().map(|role| role.word()));
    names.iter().map(|name| Role::from_word(name).ok_or_else(|| unknown(name))).collect()
}

/// What goes between the two halves of a compound.
fn seam(left: &Term, right: &Term) -> &'static str {
    let vowel = |letter: Option<char>| letter.is_some_and(|letter| "aeiouy".contains(letter));
    let closes = || {
        let (last, first) = (left.stem.chars().next_back(), right.stem.chars().next());
        last != first && !(vowel(last) && vowel(first)) && left.stem.len() + right.stem.len() <= COMPOUND
    };
    match right.word.joins {
        Some(Join::Hyphen) if left.role() != Role::Colour => "-",
        _ if left.is_prefix() && right.is_suffix() && closes() => "",
        _ => " ",
    }
}

/// A shape with a word in each slot.
#[derive(Debug, Clone, Copy)]
pub struct Name<'a> {
    shape: &'a Shape,
    pub slots: [&'a Term; WORDS],
}

impl<'a> Name<'a> {
    /// A name to be filled in, with `filler` in every slot.
    pub fn new(shape: &'a Shape, filler: &'a Term) -> Self {
        Self { shape, slots: [filler; WORDS] }
    }

    pub fn words(&self) -> &[&'a Term] {
        &self.slots[..self.shape.slots.len()]
    }

    pub fn kind(&self) -> Option<Kind> {
        self.slots[self.shape.head].word.kinds.first().copied()
    }

    /// Whether a seed can give it.
    pub fn is_rolled(&self) -> bool {
        self.words().iter().all(|word| word.is_rolled())
    }

    /// A hash that tells it from any other name.
    pub fn key(&self) -> u64 {
        mix(seed(self.words()), self.shape.seed)
    }

    /// Whether the word in a slot agrees with all those before it.
    pub fn agrees_at(&self, slot: usize) -> bool {
        self.slots[..slot].iter().all(|earlier| earlier.agrees(self.slots[slot]))
    }

    /// Whether the words agree, share a season, and are joined as they must be.
    pub fn is_sound(&self) -> bool {
        let words = self.words();
        let joined =
            |slot: usize| words[slot].word.joins != Some(Join::Always) || slot > 0 && self.gap(slot).is_empty();
        (0..words.len()).all(|slot| words[slot].has_required_words(words) && joined(slot))
            && (1..words.len()).all(|slot| self.agrees_at(slot))
            && words.iter().fold(Bits::MAX, |seasons, word| seasons & word.seasons) != 0
            && self.kind().is_some_and(|kind| self.shape.kinds.contains(&kind))
    }

    /// The text before the word in a slot.
    fn gap(&self, slot: usize) -> &'a str {
        match self.shape.slots[slot].before.as_str() {
            "" if slot > 0 => seam(self.slots[slot - 1], self.slots[slot]),
            text => text,
        }
    }

    pub fn spell(&self) -> String {
        let mut text = String::with_capacity(32);
        for (slot, word) in self.words().iter().enumerate() {
            let gap = self.gap(slot);
            text.push_str(gap);
            text.push_str(if slot > 0 && gap.is_empty() { &word.stem } else { &word.title });
        }
        text + &self.shape.after
    }

    /// Fills the slots from `slot` on. It is loose about spaces and hyphens, and leaves those to `accept`.
    fn read_from(self, slot: usize, text: &str, lexicon: &'a Lexicon, accept: &impl Fn(&Name) -> bool) -> Option<Self> {
        let Some(Slot { before, roles }) = self.shape.slots.get(slot) else {
            return accept(&self).then_some(self);
        };
        let gap = [' ', '-'];
        let text =
            text.trim_start_matches(gap).strip_prefix(normalise(before).trim_matches(gap))?.trim_start_matches(gap);
        lexicon.any_starting(text).filter(|(term, _)| term.is_among(*roles)).find_map(|(term, rest)| {
            let mut name = self;
            name.slots[slot] = term;
            name.read_from(slot + 1, rest, lexicon, accept)
        })
    }
}
