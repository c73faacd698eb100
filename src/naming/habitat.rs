//! Where the words of a name let a thing live.

use super::lexicon::{Bits, Term, bits, mix, seed};
use super::shape::Name;
use crate::model::{Biome, BiomeId, Kind, Packs, digest};

/// The most biomes that one generated ingredient lives in, so that each biome has things of its own.
const HOMES: usize = 3;

/// A biome, as the words see it.
#[derive(Debug)]
pub struct Habitat {
    pub id: BiomeId,
    seed: u64,
    traits: Bits,
    kinds: Bits,
    /// The share of its finds that each kind makes up.
    shares: Vec<f64>,
}

/// How common a kind is in a biome.
pub fn abundance(biome: &Biome, kind: Kind) -> u32 {
    if biome.kinds.values().all(|&weight| weight == 0) { 1 } else { biome.kinds.get(&kind).copied().unwrap_or(0) }
}

impl Habitat {
    fn new(biome: &Biome) -> Self {
        // The rule systems need gases, and something of every class, wherever they are played.
        let listed = |kind: Kind| abundance(biome, kind) > 0;
        let lacks_class = |kind: Kind| !Kind::ALL.iter().any(|&kin| kin.class() == kind.class() && listed(kin));
        let kinds = Kind::ALL.iter().copied().filter(|&kind| listed(kind) || kind == Kind::Gas || lacks_class(kind));
        let weights = Kind::ALL.iter().map(|&kind| f64::from(abundance(biome, kind)));
        let total: f64 = weights.clone().sum();
        let id = biome.id();
        Self {
            seed: digest(&[id.as_str()]) as u64,
            id,
            traits: bits(&biome.traits, |value| value as u32),
            kinds: bits(&kinds.collect::<Vec<Kind>>(), |kind| kind as u32),
            shares: weights.map(|weight| weight / total).collect(),
        }
    }

    pub fn suits(&self, kind: Option<Kind>, words: &[&Term]) -> bool {
        kind.is_none_or(|kind| self.kinds & 1 << kind as u32 != 0)
            && words.iter().all(|word| word.needs & !self.traits == 0 && word.shuns & self.traits == 0)
    }
}

/// All the biomes.
#[derive(Debug)]
pub struct Habitats(Vec<Habitat>);

impl Habitats {
    pub fn new(packs: &Packs) -> Self {
        Self(packs.biomes.iter().map(Habitat::new).collect())
    }

    pub fn get(&self, id: &BiomeId) -> Option<&Habitat> {
        self.0.iter().find(|habitat| habitat.id == *id)
    }

    /// How common a kind is in the world as a whole.
    pub fn abundance(&self, kind: Kind) -> f64 {
        if self.0.is_empty() { 1.0 } else { self.0.iter().map(|habitat| habitat.shares[kind as usize]).sum() }
    }

    pub fn suiting(&self, kind: Option<Kind>, words: &[&Term]) -> impl Iterator<Item = &Habitat> {
        self.0.iter().filter(move |habitat| habitat.suits(kind, words))
    }

    pub fn has_room_for(&self, name: &Name) -> bool {
        self.0.is_empty() || self.suiting(name.kind(), name.words()).next().is_some()
    }

    /// Whether a biome that suits a name is among the few that the name favours.
    pub fn is_home(&self, habitat: &Habitat, name: &Name) -> bool {
        let seed = seed(name.words());
        let favour = mix(seed, habitat.seed);
        let better = self.suiting(name.kind(), name.words()).filter(|other| mix(seed, other.seed) > favour);
        better.take(HOMES).count() < HOMES
    }

    pub fn homes(&self, name: &Name) -> impl Iterator<Item = &Habitat> {
        self.suiting(name.kind(), name.words()).filter(move |habitat| self.is_home(habitat, name))
    }
}
