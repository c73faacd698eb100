//! The parts of a handout that are rolled afresh.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use crate::model::Thing;
use crate::model::text::{normalise, spelled};
use crate::problem::{Problem, Result};

/// Indices from 0 into a handout's parts. It is written from 1: `2` is the second cache, and `2.3` its third item.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Address(pub Vec<usize>);

impl FromStr for Address {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let index = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
        let indices = text.split('.').map(index).collect::<Option<_>>();
        indices
            .map(Self)
            .ok_or_else(|| "count from 1, as in `2,4`; `2.3` is the third item of the second cache".to_owned())
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|index| index.saturating_add(1).to_string()).collect::<Vec<String>>().join("."))
    }
}

stored_as_text!(Address, "A part, counted from 1, such as 2 or 2.3");

request! {
    /// With neither list, every part is rolled.
    #[derive(Default)]
    pub struct Selection {
        /// Roll these caches, rows or cards, counted from 1; 2.3 is the third item of the second cache
        #[field(value("N,N"), commas())]
        pub only: Vec<Address>,
        /// Keep these, and roll the rest
        #[field(value("N,N"), commas())]
        pub keep: Vec<Address>,
    }
}

impl Selection {
    /// Whether the part at this address is rolled.
    pub fn rolls(&self, address: &[usize]) -> bool {
        let covers = |listed: &[Address]| listed.iter().any(|outer| address.starts_with(&outer.0));
        (self.only.is_empty() || covers(&self.only)) && !covers(&self.keep)
    }

    /// Refuses an address that is not there. `inner` gives how many parts each of the `noun`s has.
    pub fn check_against(&self, noun: &str, inner: &[usize]) -> Result<()> {
        for (key, address) in self.only.iter().map(|at| ("only", at)).chain(self.keep.iter().map(|at| ("keep", at))) {
            let hint = match address.0[..] {
                [] => continue,
                [outer] if outer < inner.len() => continue,
                [outer, item] if inner.get(outer).is_some_and(|items| item < *items) => continue,
                [outer, ..] if outer < inner.len() => {
                    format!("{noun} {} has {}", outer + 1, spelled(inner[outer] as u32, "item"))
                }
                _ => format!("the roll has {}", spelled(inner.len() as u32, noun)),
            };
            return Err(Problem::new(format!("there is no {noun} {address}")).hint(hint).about(key).usage());
        }
        Ok(())
    }
}

/// The normalised names of some things, by which a reroll avoids them.
pub fn name_set<'a>(things: impl Iterator<Item = &'a Thing>) -> HashSet<String> {
    things.map(|thing| normalise(&thing.name)).collect()
}
