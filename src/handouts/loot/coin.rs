//! The loose coin that makes up the worth of a dungeon's loot.

use super::Loot;
use crate::model::{Money, SeededRng};

/// The chance that a cache has coin, besides the one that always has.
const HAS_COIN: f64 = 0.6;
/// Sums under this are given to a tenth, and greater ones in whole coins.
const SMALL_SUM: f64 = 50.0;

/// Shares out among the `open` caches what the loot lacks of `worth`.
pub(super) fn scatter(loot: &mut Loot, open: &[usize], worth: Money, rng: &mut SeededRng) {
    let Some(&sure) = rng.pick(open) else { return };
    open.iter().for_each(|&at| loot.caches[at].coin = Money::ZERO);
    let coin = (worth - loot.value()).get();
    let weight = |&at: &usize| if at == sure || rng.odds(HAS_COIN) { rng.range(0.3, 1.0) } else { 0.0 };
    let weights: Vec<f64> = open.iter().map(weight).collect();
    let total: f64 = weights.iter().sum();
    for (&at, weight) in open.iter().zip(weights) {
        let share = coin * weight / total;
        let parts = if share < SMALL_SUM { 10.0 } else { 1.0 };
        loot.caches[at].coin = Money::new((share * parts).round() / parts);
    }
    // One cache takes up the rounding.
    loot.caches[sure].coin = Money::ZERO;
    loot.caches[sure].coin = worth - loot.value();
}
