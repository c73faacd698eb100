//! The scheme as tables to roll on by hand.

use std::collections::HashMap;

use super::Scheme;
use super::lexicon::{Term, bits};
use crate::model::text::commas;
use crate::model::word::Role;
use crate::model::{Grid, Kind};

/// The dice that a table may use, the largest first.
const DICE: [usize; 6] = [20, 12, 10, 8, 6, 4];

/// A column's heading, its words, and what it says of each.
type Column<'a> = (&'static str, &'a [&'a Term], fn(&Term) -> String);

impl Scheme {
    /// Tables of type words and modifiers for these kinds, or for all. A table with too few words is left out.
    pub fn tables(&self, kinds: &[Kind]) -> Vec<Grid> {
        let kinds = if kinds.is_empty() { Kind::ALL } else { kinds };
        let words = |roles: &[Role]| self.varied_words(roles, kinds);
        let mut types = words(&[Role::Type]);
        types.truncate(die_for(types.len()).unwrap_or(0));
        types.sort_by_key(|term| &term.word.kinds);
        let (places, lenders) = (words(&[Role::Place]), words(&[Role::Organism, Role::Token]));
        let (colours, textures) = (words(&[Role::Colour]), words(&[Role::Texture]));
        let mut owners = words(&[Role::Owner]);
        if let Some(&fool) = words(&[Role::Fool]).first() {
            owners.insert(0, fool);
        }
        let tables = [
            table(
                "What it is",
                "Every name ends in one of these. A word that starts with a hyphen may close up: trollroot.",
                20,
                &[
                    ("Type word", &types, word),
                    ("Kind", &types, kind),
                    ("Brings", &types, first_property),
                    ("Take", &types, product),
                ],
            ),
            table(
                "What goes before it",
                "Roll for a place or a likeness, and set it before the type word. Roll again if it could not live here.",
                20,
                &[
                    ("Place", &places, word),
                    ("Brings", &places, first_property),
                    ("Likeness", &lenders, word),
                    ("Lends", &lenders, first_property),
                ],
            ),
            table(
                "What goes first",
                "For a finer find, open with one of these. It has the properties of all its words, three at most.",
                12,
                &[
                    ("Colour", &colours, word),
                    ("Texture", &textures, word),
                    ("Owner", &owners, word),
                    ("Means", &owners, first_property),
                ],
            ),
        ];
        tables.into_iter().flatten().collect()
    }

    /// The words of these roles, ordered so that the first few are as unlike each other as can be.
    fn varied_words(&self, roles: &[Role], kinds: &[Kind]) -> Vec<&Term> {
        let suited = |term: &Term| kinds.iter().filter(|&&kind| term.suits(kind)).count();
        let mut terms: Vec<&Term> = self.lexicon.among(bits(roles, |role| role as u32)).collect();
        terms.retain(|term| suited(term) > 0);
        // A modifier rolled by hand may meet any type word, so those that suit few of the kinds come last.
        let narrow = |term: &Term| !term.role().is_head() && suited(term) * 2 < kinds.len();
        terms.sort_by_key(|term| narrow(term));
        let mut seen = HashMap::new();
        let mut rank = |term: &Term| {
            let group = if term.role().is_head() { kind(term) } else { first_property(term) };
            *seen.entry(group).and_modify(|count| *count += 1).or_insert(0)
        };
        let mut ranked: Vec<(usize, &Term)> = terms.into_iter().map(|term| (rank(term), term)).collect();
        ranked.sort_by_key(|&(rank, term)| (narrow(term), rank));
        ranked.into_iter().map(|(_, term)| term).collect()
    }
}

/// The largest die that so many words can fill.
fn die_for(words: usize) -> Option<usize> {
    DICE.into_iter().find(|&sides| sides <= words)
}

/// A table on the largest die, up to `most` sides, that every column can fill.
fn table(title: &str, note: &str, most: usize, columns: &[Column]) -> Option<Grid> {
    let columns: Vec<&Column> = columns.iter().filter(|(_, words, _)| die_for(words.len()).is_some()).collect();
    let fewest = columns.iter().map(|(_, words, _)| words.len()).min()?;
    let die = die_for(fewest.min(most))?;
    let headings = columns.iter().map(|(heading, ..)| (*heading).to_owned());
    let row = |face: usize| {
        let cells = columns.iter().map(|(_, words, cell)| cell(words[face]));
        std::iter::once((face + 1).to_string()).chain(cells).collect()
    };
    Some(Grid {
        title: title.to_owned(),
        note: note.to_owned(),
        columns: std::iter::once(format!("d{die}")).chain(headings).collect(),
        rows: (0..die).map(row).collect(),
        credit: None,
    })
}

fn word(term: &Term) -> String {
    if term.role().is_head() { &term.word.name } else { term.word.bare() }.to_owned()
}

fn kind(term: &Term) -> String {
    commas(&term.word.kinds)
}

fn first_property(term: &Term) -> String {
    match term.word.properties.first() {
        _ if term.role() == Role::Fool => "the name lies".to_owned(),
        Some(property) => property.to_string(),
        None => "nothing".to_owned(),
    }
}

fn product(term: &Term) -> String {
    term.word.products.first().map_or("all of it", String::as_str).to_owned()
}
