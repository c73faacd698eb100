//! The ingredients that pass a filter: those that live in the world, and new ones that the scheme can name.

use super::world::World;
use crate::model::{Biome, Ingredient, Kind, Potion, PropertyId, Rarity, SeededRng};
use crate::naming::Filter;
use crate::problem::{Problem, Result};

/// Names drawn in a search for some of one rarity: at a time for each one wanted, and in all.
const DRAWS_PER_NAME: usize = 8;
const MOST_DRAWS: usize = 400_000;

#[derive(Debug, Clone, Default)]
pub struct Wanted {
    pub biome: Option<Biome>,
    pub kinds: Vec<Kind>,
    pub property: Option<PropertyId>,
    pub rarity: Option<Rarity>,
}

impl Wanted {
    fn filter(&self) -> Filter<'_> {
        Filter { biome: self.biome.as_ref(), kinds: self.kinds.clone(), property: self.property.clone() }
    }

    pub fn has_rarity(&self, rarity: Option<Rarity>) -> bool {
        self.rarity.is_none_or(|wanted| wanted == rarity.unwrap_or(Rarity::Common))
    }

    /// Whether a potion has the property and the rarity. It has no biome and no kind.
    pub fn suits(&self, potion: &Potion) -> bool {
        self.has_rarity(potion.rarity) && self.property.as_ref().is_none_or(|wanted| potion.properties.contains(wanted))
    }

    /// The world's own ingredients.
    pub fn living<'w>(&self, world: &'w World<'_>) -> Vec<&'w Ingredient> {
        let mut entries = world.living(&self.filter());
        entries.retain(|entry| self.has_rarity(entry.rarity));
        entries
    }

    /// So many new names, of the kinds that the system gathers unless others are wanted.
    pub fn names(&self, world: &World<'_>, count: usize, rng: &mut SeededRng) -> Result<Vec<String>> {
        let kinds = if self.kinds.is_empty() { used_kinds(world) } else { self.kinds.clone() };
        let (scheme, filter) = (world.scheme(), Filter { kinds, ..self.filter() });
        let Some(rarity) = self.rarity else { return Ok(scheme.names(&filter, count, rng)?) };
        let suits = |name: &String| scheme.ingredient(name).is_some_and(|entry| self.has_rarity(entry.rarity));
        let (mut found, mut drawn) = (indexmap::IndexSet::new(), 0);
        let mut batch = (count * DRAWS_PER_NAME).min(MOST_DRAWS);
        while found.len() < count && drawn < MOST_DRAWS && batch > 0 {
            // A filter may leave fewer names than a batch asks for.
            let Ok(names) = scheme.names(&filter, batch, rng) else {
                batch /= 2;
                continue;
            };
            found.extend(names.into_iter().filter(suits).take(count));
            drawn += batch.max(MOST_DRAWS / 200);
        }
        match found.len() < count {
            true => Err(Problem::new(format!("only {} {rarity} names were found, not {count}", found.len()))
                .hint("lower -n, or leave out a filter")
                .into()),
            false => Ok(found.into_iter().take(count).collect()),
        }
    }
}

/// The kinds that this system gathers; none named if it gathers them all.
pub fn used_kinds(world: &World<'_>) -> Vec<Kind> {
    let kinds: Vec<Kind> = Kind::ALL.iter().copied().filter(|kind| world.rules.uses(Some(*kind))).collect();
    if kinds.len() == Kind::ALL.len() { Vec::new() } else { kinds }
}
