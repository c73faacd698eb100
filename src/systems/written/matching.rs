//! Which lots meet which needs, with no unit counted twice.

use crate::model::{Lot, Need};

/// Whole units of some lots, shared out among needs.
struct Sharing {
    /// For each need, the lots that meet it, the cheapest first.
    suits: Vec<Vec<usize>>,
    /// The units of each lot that no need has taken.
    left: Vec<u32>,
    /// For each need, the lot of each unit that it has taken.
    taken: Vec<Vec<usize>>,
}

impl Sharing {
    /// Finds one more unit for a need: a free one, or else one that another need gives up for a different lot.
    fn supply(&mut self, need: usize, asked: &mut [bool]) -> bool {
        asked[need] = true;
        if let Some(&lot) = self.suits[need].iter().find(|&&lot| self.left[lot] > 0) {
            self.left[lot] -= 1;
            self.taken[need].push(lot);
            return true;
        }
        for other in 0..self.taken.len() {
            let Some(at) = self.taken[other].iter().position(|lot| self.suits[need].contains(lot)) else { continue };
            if !asked[other] && self.supply(other, asked) {
                let lot = self.taken[other].remove(at);
                self.taken[need].push(lot);
                return true;
            }
        }
        false
    }
}

/// How far some lots go towards some needs.
pub(super) struct Match {
    /// The lots that are used, by index, and how much of each.
    pub uses: Vec<(usize, f64)>,
    /// The units that each need still wants.
    pub short: Vec<u32>,
}

impl Match {
    pub fn new(needs: &[&Need], lots: &[Lot]) -> Self {
        let suits = |need: &&Need| {
            let mut suits: Vec<usize> = (0..lots.len()).filter(|&at| need.is_met_by(&lots[at].thing)).collect();
            suits.sort_by_key(|&at| (lots[at].thing.price(), lots[at].thing.rarity));
            suits
        };
        let mut sharing = Sharing {
            suits: needs.iter().map(suits).collect(),
            left: lots.iter().map(|lot| lot.quantity as u32).collect(),
            taken: vec![Vec::new(); needs.len()],
        };
        let short = (needs.iter().enumerate())
            .map(|(at, need)| {
                let found =
                    (0..need.amount()).take_while(|_| sharing.supply(at, &mut vec![false; needs.len()])).count();
                need.amount() - found as u32
            })
            .collect();
        let mut uses: indexmap::IndexMap<usize, f64> = indexmap::IndexMap::new();
        sharing.taken.into_iter().flatten().for_each(|lot| *uses.entry(lot).or_default() += 1.0);
        Self { uses: uses.into_iter().collect(), short }
    }

    pub fn is_whole(&self) -> bool {
        self.short.iter().all(|&units| units == 0)
    }
}
