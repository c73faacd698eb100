//! Drawing names at random, and going through them all.

use std::collections::HashSet;

use rayon::prelude::*;

use super::habitat::{Habitat, abundance};
use super::lexicon::Term;
use super::meaning::Meaning;
use super::shape::{Name, Shape};
use super::{Filter, Scheme};
use crate::model::text::{count, list, normalise, number};
use crate::model::{Code, Ingredient, Kind, SeededRng, limits};
use crate::problem::Problem;

/// Draws in a row that may fail before a kind is taken to be running out.
const RETRIES: usize = 400;
/// The names that one thread draws at a time, and the batches drawn between checks for repeats.
const BATCH: usize = 1024;
const BATCHES: usize = 16;

/// The words that can fill each slot of one shape, for one kind. No pool is empty.
#[derive(Clone)]
pub struct Pools<'a> {
    shape: &'a Shape,
    pub slots: Vec<Vec<&'a Term>>,
}

impl<'a> Pools<'a> {
    fn blank(&self) -> Name<'a> {
        Name::new(self.shape, self.slots[0][0])
    }

    fn draw(&self, rng: &mut SeededRng) -> Option<Name<'a>> {
        let mut name = self.blank();
        for (slot, pool) in self.slots.iter().enumerate() {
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
        let Some(pool) = self.slots.get(slot) else { return visit(&name) };
        pool.iter().find_map(|term| {
            name.slots[slot] = term;
            name.agrees_at(slot).then(|| self.search_from(slot + 1, name, visit))?
        })
    }
}

/// The pools of each shape for one kind, and how often the kind comes up.
struct KindPools<'a> {
    weight: f64,
    shapes: Vec<Pools<'a>>,
}

/// Draws the names that pass one filter, and remembers those drawn so far.
struct Sampler<'a> {
    scheme: &'a Scheme,
    habitat: Option<&'a Habitat>,
    property: Option<usize>,
    drawn: HashSet<u64>,
}

impl<'a> Sampler<'a> {
    fn wants(&self, name: &Name) -> bool {
        let scheme = self.scheme;
        scheme.allows(name)
            && self.habitat.is_none_or(|habitat| scheme.habitats.is_home(habitat, name))
            && !self.drawn.contains(&name.key())
            && self
                .property
                .is_none_or(|property| Meaning::new(&scheme.lexicon, name.words()).gives().contains(&property))
    }

    /// The name's key and spelling, unless it is written in a pack or would be read as other words.
    fn spelled(&self, name: &Name) -> Option<(u64, String)> {
        let text = name.spell();
        let folded = normalise(&text);
        let misread = || self.scheme.read(&folded).is_none_or(|read| read.key() != name.key());
        (!(self.scheme.written.contains(&folded) || self.scheme.extended && misread())).then(|| (name.key(), text))
    }

    fn draw(&self, kind_pools: &KindPools, rng: &mut SeededRng) -> Option<(u64, String)> {
        (0..RETRIES).find_map(|_| {
            let name = rng.weighted(&kind_pools.shapes, |pools| pools.shape.weight)?.draw(rng)?;
            self.wants(&name).then(|| self.spelled(&name))?
        })
    }

    /// So many names not yet drawn, though they may repeat each other; fewer if the kinds run out.
    fn batch(&self, kinds: &[KindPools], size: usize, rng: &mut SeededRng) -> Vec<(u64, String)> {
        let (mut fresh, mut batch): (Vec<&KindPools>, _) = (kinds.iter().collect(), Vec::with_capacity(size));
        while let Some(&kind_pools) =
            (batch.len() < size).then(|| rng.weighted(&fresh, |kind_pools| kind_pools.weight)).flatten()
        {
            match self.draw(kind_pools, rng) {
                Some(name) => batch.push(name),
                None => fresh.retain(|other| !std::ptr::eq(*other, kind_pools)),
            }
        }
        batch
    }

    /// Up to so many names. Each full batch has its own random stream, so any number of threads draws the same.
    fn round(&self, kinds: &[KindPools], most: usize, rng: &mut SeededRng) -> Vec<(u64, String)> {
        let streams: Vec<String> =
            (0..(most / BATCH).min(BATCHES)).map(|_| rng.below(usize::MAX).to_string()).collect();
        match streams.len() {
            0 => self.batch(kinds, most, rng),
            _ => streams
                .par_iter()
                .flat_map_iter(|stream| self.batch(kinds, BATCH, &mut SeededRng::new(&["hand", stream])))
                .collect(),
        }
    }

    /// Every name that is still to be had, in a random order.
    fn remainder(&self, kinds: &[KindPools<'a>], rng: &mut SeededRng) -> Vec<Name<'a>> {
        let wanted = |pools: &Pools<'a>| {
            let mut names = Vec::new();
            pools.search::<()>(&mut |name| {
                names.extend(self.wants(name).then_some(*name));
                None
            });
            names
        };
        let mut names: Vec<Name> =
            kinds.par_iter().flat_map(|kind_pools| &kind_pools.shapes).flat_map_iter(wanted).collect();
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
        let mut sampler = self.sampler(filter).ok_or_else(|| too_few(filter, 0, count))?;
        let kinds = self.pools_by_kind(filter, sampler.habitat);
        let mut names = Vec::with_capacity(count);
        sampler.drawn.reserve(count);
        while names.len() < count {
            let lacking = count - names.len();
            let round = sampler.round(&kinds, lacking, rng);
            if round.is_empty() {
                names.extend(
                    sampler
                        .remainder(&kinds, rng)
                        .iter()
                        .filter_map(|name| Some(sampler.spelled(name)?.1))
                        .take(lacking),
                );
                break;
            }
            names.extend(round.into_iter().filter(|(key, _)| sampler.drawn.insert(*key)).map(|(_, name)| name));
        }
        if names.len() < count { Err(too_few(filter, names.len(), count)) } else { Ok(names) }
    }

    /// The generated ingredient that has this code. Of two that share it, one that is rolled, with the fewer words.
    pub fn find(&self, code: Code) -> Option<Ingredient> {
        let mut pools = self.all_pools();
        pools.sort_by_key(|pools| pools.slots.len());
        let search = |rolled: bool| {
            let matching = |name: &Name| {
                let wanted = name.is_rolled() == rolled && self.allows(name);
                wanted.then(|| name.spell()).filter(|text| Code::of(text) == code)
            };
            pools.par_iter().find_map_first(|pools| pools.search(&mut &matching))
        };
        self.ingredient(&search(true).or_else(|| search(false))?)
    }

    /// None if the filter names a biome or property that the packs lack.
    fn sampler(&self, filter: &Filter) -> Option<Sampler<'_>> {
        let habitat = filter.biome.map_or(Some(None), |biome| self.habitats.get(&biome.id()).map(Some))?;
        let property = filter.property.as_ref().map_or(Some(None), |id| self.lexicon.property(id).map(Some))?;
        Some(Sampler { scheme: self, habitat, property, drawn: HashSet::new() })
    }

    fn pools_by_kind(&self, filter: &Filter, habitat: Option<&Habitat>) -> Vec<KindPools<'_>> {
        let kind_pools = |&kind: &Kind| {
            let natural =
                filter.biome.map_or_else(|| self.habitats.abundance(kind), |biome| abundance(biome, kind).into());
            let weight = match filter.kinds.contains(&kind) {
                true => natural.max(1.0),
                false if filter.kinds.is_empty() => natural,
                false => 0.0,
            };
            let drawable =
                |term: &Term| term.is_rolled() && habitat.is_none_or(|habitat| habitat.suits(Some(kind), &[term]));
            (weight > 0.0).then(|| KindPools { weight, shapes: self.pools(kind, &drawable) })
        };
        Kind::ALL.iter().filter_map(kind_pools).collect()
    }

    fn pools(&self, kind: Kind, allowed: &dyn Fn(&Term) -> bool) -> Vec<Pools<'_>> {
        let fits = |term: &&Term| term.suits(kind) && allowed(term);
        let terms: Vec<&Term> = self.lexicon.terms.iter().filter(fits).collect();
        let pool = |roles| terms.iter().copied().filter(|term| term.is_among(roles)).collect();
        let shapes = self.shapes.iter().filter(|shape| shape.kinds.contains(&kind));
        let shapes =
            shapes.map(|shape| Pools { shape, slots: shape.slots.iter().map(|slot| pool(slot.roles)).collect() });
        shapes.filter(|pools| !pools.slots.iter().any(Vec::is_empty)).collect()
    }

    pub(super) fn all_pools(&self) -> Vec<Pools<'_>> {
        Kind::ALL.iter().flat_map(|&kind| self.pools(kind, &|_| true)).collect()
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
