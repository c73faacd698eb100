//! Entries by name, as the packs leave them.

use indexmap::IndexMap;

use super::Named;
use super::text::normalise;
use crate::problem::{Place, Problem};

/// An entry, and where it was written.
#[derive(Debug, Clone)]
pub struct Listed<T> {
    pub entry: T,
    pub place: Place,
    pub builtin: bool,
}

/// Entries by name, in the order first written. A later entry replaces an earlier one of the same name.
#[derive(Debug, Clone)]
pub struct Catalog<T>(IndexMap<String, Listed<T>>);

impl<T> Default for Catalog<T> {
    fn default() -> Self {
        Self(IndexMap::new())
    }
}

impl<T: Named> Catalog<T> {
    /// Adds an entry, and returns the one that it replaces.
    pub fn insert(&mut self, listed: Listed<T>) -> Option<Listed<T>> {
        self.0.insert(normalise(listed.entry.name()), listed)
    }

    pub fn listing(&self, name: &str) -> Option<&Listed<T>> {
        self.0.get(&normalise(name))
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        self.listing(name).map(|listed| &listed.entry)
    }

    /// The entry, or a problem that suggests the nearest name.
    pub fn find(&self, name: &str) -> Result<&T, Problem> {
        self.get(name).ok_or_else(|| Problem::unknown(T::WHAT, name, self.iter().map(T::name)))
    }

    pub fn listings(&self) -> impl Iterator<Item = &Listed<T>> + Clone {
        self.0.values()
    }

    pub fn into_listings(self) -> impl Iterator<Item = Listed<T>> {
        self.0.into_values()
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.values().map(|listed| &listed.entry)
    }

    /// Leaves out what is built in.
    pub fn keep_own(&mut self) {
        self.0.retain(|_, listed| !listed.builtin);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
