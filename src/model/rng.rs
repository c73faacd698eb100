//! The seeded generator, the same on every machine and in every release.

use std::hash::Hasher;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use siphasher::sip128::{Hasher128, SipHasher13};

/// A fixed hash of some words. Codes and drawings follow from it, so it must never change.
pub fn digest(parts: &[&str]) -> u128 {
    let mut hasher = SipHasher13::new();
    for part in parts {
        hasher.write(part.as_bytes());
        hasher.write(&[0xff]);
    }
    hasher.finish128().as_u128()
}

/// One stream of random numbers. Each purpose has its own, so a change to one roll leaves the others alone.
#[derive(Debug)]
pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    /// The stream for a purpose and its inputs, such as `["loot", seed]`.
    pub fn new(parts: &[&str]) -> Self {
        let mut seed = [0; 32];
        seed[..16].copy_from_slice(&digest(parts).to_le_bytes());
        Self(ChaCha8Rng::from_seed(seed))
    }

    /// A whole number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// One die: 1 to `sides`.
    pub fn die(&mut self, sides: u32) -> u32 {
        1 + self.below(sides as usize) as u32
    }

    /// A whole number from `low` to `high`, both included.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high.saturating_sub(low) as usize + 1) as u32
    }

    /// A number from `low` up to `high`.
    pub fn range(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * ((self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64)
    }

    /// True with this probability.
    pub fn odds(&mut self, probability: f64) -> bool {
        self.range(0.0, 1.0) < probability
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// An item chosen in proportion to its weight; none if all weigh nothing.
    pub fn weighted<'a, T>(&mut self, items: &'a [T], weight: impl Fn(&T) -> f64) -> Option<&'a T> {
        let mut left = self.range(0.0, items.iter().map(&weight).sum());
        let mut chosen = None;
        for (item, weight) in items.iter().map(|item| (item, weight(item))).filter(|(_, weight)| *weight > 0.0) {
            chosen = Some(item);
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        chosen
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Puts items in a random order in which the heavier tend to come first.
    pub fn shuffle_weighted<T>(&mut self, items: Vec<T>, weight: impl Fn(&T) -> f64) -> Vec<T> {
        let mut keyed: Vec<(f64, T)> =
            items.into_iter().map(|item| (self.range(0.0, 1.0) / weight(&item), item)).collect();
        keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
        keyed.into_iter().map(|(_, item)| item).collect()
    }
}
