//! Deals a shop's words from the packs' lines, so that shops with neighbouring seeds share none.
//!
//! A slot's lines are dealt into hands, and the number that ends the seed says which hand a shop draws from.

use std::collections::{HashMap, HashSet};

use crate::model::text::normalise;
use crate::model::{Biome, BiomeId, SeededRng, Settlement, ShopLines, digest, limits};
use crate::problem::Problem;
use crate::roll::World;
use crate::systems::Setting;

/// The shops in a row that draw from different hands, given enough lines.
const FEWEST_HANDS: usize = 10;
/// The most lines that one shop takes for one slot. A slot with lines to spare is dealt into more hands of this size.
const HAND: usize = 3;
/// The digits at the end of a seed that count as its number.
const DIGITS: usize = 9;

pub(super) struct Dealer<'a> {
    /// The lists that suit the system.
    lists: Vec<&'a ShopLines>,
    size: Settlement,
    biome: BiomeId,
    /// The seed less its number, and the number.
    series: (String, usize),
    rng: SeededRng,
    /// The lines that the shop has already.
    used: HashSet<String>,
    /// The words that each slot stands for within other lines.
    settled: HashMap<String, String>,
}

impl<'a> Dealer<'a> {
    pub fn new(world: &World<'a>, size: Settlement, biome: &Biome, seed: &str) -> Self {
        let suits = |list: &&ShopLines| match list.systems.as_slice() {
            [] => world.rules.setting() == Setting::Land,
            systems => systems.contains(&world.system()),
        };
        let digits = seed.bytes().rev().take(DIGITS).take_while(u8::is_ascii_digit).count();
        let (stem, number) = seed.split_at(seed.len() - digits);
        Self {
            lists: world.packs.shop_lines.iter().filter(suits).collect(),
            size,
            biome: biome.id(),
            series: (format!("{} {stem}", normalise(&world.name)), number.parse().unwrap_or(0)),
            rng: SeededRng::new(&["shop lines", seed]),
            used: HashSet::new(),
            settled: HashMap::new(),
        }
    }

    /// Puts these lines last among those to be dealt.
    pub fn avoid<'l>(&mut self, lines: impl IntoIterator<Item = &'l String>) {
        self.used.extend(lines.into_iter().cloned());
    }

    /// A line for this slot with its own slots filled; none if the packs have no such line.
    pub fn deal(&mut self, slot: &str) -> Result<Option<String>, Problem> {
        self.deal_within(slot, 0)
    }

    fn deal_within(&mut self, slot: &str, depth: usize) -> Result<Option<String>, Problem> {
        if depth > limits::RECURSION {
            let problem = Problem::past_limit("a shop's lines are nested too deep", limits::RECURSION);
            return Err(problem.hint(format!("see whether a line for `{slot}` leads back to itself")));
        }
        let Some(line) = self.draw(slot) else { return Ok(None) };
        let mut stretches = line.split('{');
        let mut text = stretches.next().unwrap_or_default().to_owned();
        for stretch in stretches {
            let (inner, rest) = stretch.split_once('}').unwrap_or((stretch, ""));
            let inner = normalise(inner);
            if !self.settled.contains_key(&inner) {
                let missing = || Problem::new(format!("`{line}` has the slot `{inner}`, and no shop lines fill it"));
                let words = self.deal_within(&inner, depth + 1)?.ok_or_else(missing)?;
                self.settled.insert(inner.clone(), words);
            }
            text.extend([self.settled[&inner].as_str(), rest]);
            if text.len() > limits::SHOP_LINE_BYTES {
                let limit = format!("{} bytes", limits::SHOP_LINE_BYTES);
                return Err(Problem::past_limit(&format!("a shop's `{slot}` is too long"), limit));
            }
        }
        Ok(Some(text))
    }

    /// An unused line from this shop's hand, or else from the nearest hand that has one.
    fn draw(&mut self, slot: &str) -> Option<&'a str> {
        let lists = self.lists.iter().copied().filter(|list| list.slot() == slot);
        let all: Vec<(&ShopLines, &String)> =
            lists.flat_map(|list| list.lines.iter().map(move |line| (list, line))).collect();
        let hands = (all.len() / HAND).max(FEWEST_HANDS);
        let (stem, number) = &self.series;
        let own = ((digest(&[stem, slot]) % hands as u128) as usize + number) % hands;
        let suits = |list: &ShopLines| {
            (list.sizes.is_empty() || list.sizes.contains(&self.size))
                && (list.biomes.is_empty() || list.biomes.contains(&self.biome))
        };
        let suited = all.iter().enumerate().filter(|(_, (list, _))| suits(list));
        let ranked: Vec<((bool, usize), &'a str)> = suited
            .map(|(at, &(_, line))| ((self.used.contains(line), (at + hands - own) % hands), line.as_str()))
            .collect();
        let best = ranked.iter().map(|(rank, _)| *rank).min()?;
        let hand: Vec<&str> = ranked.into_iter().filter(|(rank, _)| *rank == best).map(|(_, line)| line).collect();
        let line = *self.rng.pick(&hand)?;
        self.used.insert(line.to_owned());
        Some(line)
    }
}
