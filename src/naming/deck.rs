//! Drawing names at random, and going through them all.

use std::collections::HashSet;

use rayon::prelude::*;

use super::habitat::{Habitat, abundance};
use super::lexicon::Term;
use super::meaning::Meaning;
use super::shape::{Name, Shape};
use super::{Filter, Scheme};
use crate::model::text::{count, fold, list, number};
use crate::model::{Code, Ingredient, Kind, SeededRng, limits};
use crate::problem::Problem;

/// Draws in a row that may fail before a kind is taken to be running out.
const PATIENCE: usize = 400;
/// The names that one thread draws at a time, and the hands drawn between checks for repeats.
const HAND: usize = 1024;
const HANDS: usize = 16;

/// The words that can fill each slot of one shape, for one kind. No pool is empty.
#[derive(Clone)]
pub struct Deck<'a> {
    shape: &'a Shape,
    pub pools: Vec<Vec<&'a Term>>,
}

impl<'a> Deck<'a> {
    fn blank(&self) -> Name<'a> {
        Name::new(self.shape, self.pools[0][0])
    }

    fn draw(&self, rng: &mut SeededRng) -> Option<Name<'a>> {
        let mut name = self.blank();
        for (slot, pool) in self.pools.iter().enumerate() {
            name.slots[slot] = rng.pick(pool)?;
        }
        Some(name)
    }

    /// Shows `visit` each name whose words agree in pairs, until it returns something.
    pub fn search<T>(&self, visit: &mut impl FnMut(&Name<'a>) -> Option<T>) -> Option<T> {
        self.search_from(0, self.blank(), visit)
    }

    fn search_from<T>(
        &self,
        slot: usize,
        mut name: Name<'a>,
        visit: &mut impl FnMut(&Name<'a>) -> Option<T>,
    ) -> Option<T> {
        let Some(pool) = self.pools.get(slot) else { return visit(&name) };
        pool.iter().find_map(|term| {
            name.slots[slot] = term;
            name.agrees_at(slot).then(|| self.search_from(slot + 1, name, visit))?
        })
    }
}

/// The decks of one kind, and how often the kind comes up.
struct Pile<'a> {
    weight: f64,
    decks: Vec<Deck<'a>>,
}

/// One request for names, and those dealt so far.
struct Deal<'a> {
    scheme: &'a Scheme,
    habitat: Option<&'a Habitat>,
    property: Option<usize>,
    dealt: HashSet<u64>,
}

impl<'a> Deal<'a> {
    fn wants(&self, name: &Name) -> bool {
        let scheme = self.scheme;
        scheme.allows(name)
            && self.habitat.is_none_or(|habitat| scheme.habitats.is_home(habitat, name))
            && !self.dealt.contains(&name.key())
            && self
                .property
                .is_none_or(|property| Meaning::new(&scheme.lexicon, name.words()).gives().contains(&property))
    }

    /// The name's key and spelling, unless it is written in a pack or would be read as other words.
    fn spelled(&self, name: &Name) -> Option<(u64, String)> {
        let text = name.spell();
        let folded = fold(&text);
        let misread = || self.scheme.read(&folded).is_none_or(|read| read.key() != name.key());
        (!(self.scheme.written.contains(&folded) || self.scheme.extended && misread())).then(|| (name.key(), text))
    }

    fn draw(&self, pile: &Pile, rng: &mut SeededRng) -> Option<(u64, String)> {
        (0..PATIENCE).find_map(|_| {
            let name = rng.weighted(&pile.decks, |deck| deck.shape.weight)?.draw(rng)?;
            self.wants(&name).then(|| self.spelled(&name))?
        })
    }

    /// So many names not yet dealt, though they may repeat each other; fewer if the piles run out.
    fn hand(&self, piles: &[Pile], size: usize, rng: &mut SeededRng) -> Vec<(u64, String)> {
        let (mut fresh, mut hand): (Vec<&Pile>, _) = (piles.iter().collect(), Vec::with_capacity(size));
        while let Some(&pile) = (hand.len() < size).then(|| rng.weighted(&fresh, |pile| pile.weight)).flatten() {
            match self.draw(pile, rng) {
                Some(name) => hand.push(name),
                None => fresh.retain(|other| !std::ptr::eq(*other, pile)),
            }
        }
        hand
    }

    /// Up to so many names. Each full hand has its own stream of chance, so any number of threads draws the same.
    fn round(&self, piles: &[Pile], most: usize, rng: &mut SeededRng) -> Vec<(u64, String)> {
        let streams: Vec<String> = (0..(most / HAND).min(HANDS)).map(|_| rng.below(usize::MAX).to_string()).collect();
        match streams.len() {
            0 => self.hand(piles, most, rng),
            _ => streams
                .par_iter()
                .flat_map_iter(|stream| self.hand(piles, HAND, &mut SeededRng::new(&["hand", stream])))
                .collect(),
        }
    }

    /// Every name that is still to be had, in a random order.
    fn remainder(&self, piles: &[Pile<'a>], rng: &mut SeededRng) -> Vec<Name<'a>> {
        let wanted = |deck: &Deck<'a>| {
            let mut names = Vec::new();
            deck.search::<()>(&mut |name| {
                names.extend(self.wants(name).then_some(*name));
                None
            });
            names
        };
        let mut names: Vec<Name> = piles.par_iter().flat_map(|pile| &pile.decks).flat_map_iter(wanted).collect();
        rng.shuffle(&mut names);
        names
    }
}

impl Scheme {
    /// Different names that pass the filter, none of them written in a pack.
    pub fn names(&self, filter: &Filter, count: usize, rng: &mut SeededRng) -> Result<Vec<String>, Problem> {
        if count > limits::NAMES as usize {
            return Err(Problem::past_limit("too many names", number(limits::NAMES.into())));
        }
        let mut deal = self.deal(filter).ok_or_else(|| too_few(filter, 0, count))?;
        let piles = self.piles(filter, deal.habitat);
        let mut names = Vec::with_capacity(count);
        deal.dealt.reserve(count);
        while names.len() < count {
            let lacking = count - names.len();
            let round = deal.round(&piles, lacking, rng);
            if round.is_empty() {
                names.extend(
                    deal.remainder(&piles, rng).iter().filter_map(|name| Some(deal.spelled(name)?.1)).take(lacking),
                );
                break;
            }
            names.extend(round.into_iter().filter(|(key, _)| deal.dealt.insert(*key)).map(|(_, name)| name));
        }
        if names.len() < count { Err(too_few(filter, names.len(), count)) } else { Ok(names) }
    }

    /// The generated ingredient that has this code. Of two that share it, the one with fewer words.
    pub fn find(&self, code: Code) -> Option<Ingredient> {
        let mut decks = self.all_decks();
        decks.sort_by_key(|deck| deck.pools.len());
        let matching = |name: &Name| self.allows(name).then(|| name.spell()).filter(|text| Code::of(text) == code);
        self.ingredient(&decks.par_iter().find_map_first(|deck| deck.search(&mut &matching))?)
    }

    /// None if the filter names a biome or property that the packs lack.
    fn deal(&self, filter: &Filter) -> Option<Deal<'_>> {
        let habitat = filter.biome.map_or(Some(None), |biome| self.habitats.get(&biome.id()).map(Some))?;
        let property = filter.property.as_ref().map_or(Some(None), |id| self.lexicon.property(id).map(Some))?;
        Some(Deal { scheme: self, habitat, property, dealt: HashSet::new() })
    }

    fn piles(&self, filter: &Filter, habitat: Option<&Habitat>) -> Vec<Pile<'_>> {
        let pile = |&kind: &Kind| {
            let natural =
                filter.biome.map_or_else(|| self.habitats.abundance(kind), |biome| abundance(biome, kind).into());
            let weight = match filter.kinds.contains(&kind) {
                true => natural.max(1.0),
                false if filter.kinds.is_empty() => natural,
                false => 0.0,
            };
            (weight > 0.0).then(|| Pile { weight, decks: self.decks(kind, habitat) })
        };
        Kind::ALL.iter().filter_map(pile).collect()
    }

    fn decks(&self, kind: Kind, habitat: Option<&Habitat>) -> Vec<Deck<'_>> {
        let fits = |term: &&Term| term.suits(kind) && habitat.is_none_or(|habitat| habitat.suits(Some(kind), &[term]));
        let terms: Vec<&Term> = self.lexicon.terms.iter().filter(fits).collect();
        let pool = |roles| terms.iter().copied().filter(|term| term.is_among(roles)).collect();
        let shapes = self.shapes.iter().filter(|shape| shape.kinds.contains(&kind));
        let decks =
            shapes.map(|shape| Deck { shape, pools: shape.slots.iter().map(|slot| pool(slot.roles)).collect() });
        decks.filter(|deck| !deck.pools.iter().any(Vec::is_empty)).collect()
    }

    pub(super) fn all_decks(&self) -> Vec<Deck<'_>> {
        Kind::ALL.iter().flat_map(|&kind| self.decks(kind, None)).collect()
    }
}

fn too_few(filter: &Filter, found: usize, asked: usize) -> Problem {
    let wishes = [
        (!filter.kinds.is_empty()).then(|| format!(" of the kind {}", list(&filter.kinds, "or"))),
        filter.property.as_ref().map(|property| format!(" with the property {property}")),
        filter.biome.map(|biome| format!(" in the biome {}", biome.name)),
    ];
    let wishes: String = wishes.into_iter().flatten().collect();
    if found == 0 {
        return Problem::new(format!("the words make no names{wishes}"))
            .hint("ask for something broader, or add to a pack under `words:`");
    }
    let (found, asked) = (count(found as f64, "name"), number(asked as f64));
    Problem::new(format!("the words make only {found}{wishes}, not {asked}"))
        .hint("ask for fewer or for something broader, or add to a pack under `words:`")
}
