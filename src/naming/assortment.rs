//! Choosing ingredients that will share a page without repeating each other.

use std::collections::HashSet;

use super::Scheme;
use crate::model::text::normalise;
use crate::model::{BiomeId, Ingredient, digest};

/// The closing words by which a sentence is known, unless they hold a slot.
const ENDING: usize = 3;

/// The ingredients chosen so far, and what has been said in each biome.
pub struct Assortment<'a> {
    scheme: &'a Scheme,
    /// How the sentences begin that have a slot among their closing words.
    openings: Vec<&'a str>,
    chosen: Vec<Ingredient>,
    said: HashSet<(BiomeId, u64)>,
}

impl<'a> Assortment<'a> {
    pub fn new(scheme: &'a Scheme) -> Self {
        let opening = |line: &'a str| {
            let varies = line.ends_with('.') && ending(line).iter().any(|word| word.contains('}'));
            line.split('{').next().filter(|opening| varies && opening.split_whitespace().count() >= ENDING)
        };
        let mut openings: Vec<&str> = scheme.phrasebook.lines().filter_map(opening).collect();
        openings.sort_unstable();
        Self { scheme, openings, chosen: Vec::new(), said: HashSet::new() }
    }

    /// Takes `count` of the names: the first that repeat nothing, or else those that repeat least.
    pub fn choose(&mut self, names: &[String], count: usize) {
        let (wanted, mut repeating) = (self.chosen.len() + count, Vec::new());
        for entry in names.iter().filter_map(|name| self.scheme.ingredient(name)) {
            if self.repeats(&entry) == 0 {
                self.take(entry);
            } else if self.chosen.iter().all(|other| other.name != entry.name) {
                repeating.push(entry);
            }
            if self.chosen.len() >= wanted {
                return;
            }
        }
        repeating.sort_by_cached_key(|entry| self.repeats(entry));
        repeating.into_iter().take(wanted - self.chosen.len()).for_each(|entry| self.take(entry));
    }

    pub fn into_ingredients(self) -> Vec<Ingredient> {
        self.chosen
    }

    fn repeats(&self, entry: &Ingredient) -> usize {
        self.phrases(entry).iter().filter(|phrase| self.said.contains(phrase)).count()
    }

    fn take(&mut self, entry: Ingredient) {
        self.said.extend(self.phrases(&entry));
        self.chosen.push(entry);
    }

    /// In each of its biomes: the words of its name, and the sentences of its description.
    fn phrases(&self, entry: &Ingredient) -> Vec<(BiomeId, u64)> {
        let name = normalise(&entry.name);
        let words = name.split([' ', '-']).map(|word| vec![word]);
        let sentences = entry.description.iter().flat_map(|text| text.split_terminator('.')).map(|sentence| {
            let opening = self.openings.iter().find(|opening| sentence.trim_start().starts_with(**opening));
            opening.map_or_else(|| ending(sentence), |opening| vec![*opening])
        });
        let keys = words.chain(sentences).map(|words: Vec<&str>| digest(&words) as u64);
        keys.flat_map(|key| entry.biomes.iter().map(move |biome| (biome.clone(), key))).collect()
    }
}

fn ending(sentence: &str) -> Vec<&str> {
    sentence.split_whitespace().rev().take(ENDING).collect()
}
