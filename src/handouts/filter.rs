//! The options that narrow a list of ingredients.

use crate::model::{Biome, Kind, PropertyId, Rarity};
use crate::problem::{Problem, Result};
use crate::roll::{Wanted, World};

request! {
    /// Which ingredients are wanted.
    #[derive(Default)]
    pub struct FilterArgs {
        /// Only what lives in this biome
        #[field(list("biomes"), primary(), title("Where"))]
        pub biome: Option<String>,
        /// Only these kinds
        #[field(commas())]
        pub kind: Vec<Kind>,
        /// Only what has this property
        #[field(list("properties"), title("Good for"))]
        pub property: Option<String>,
        /// Only what is of this rarity
        pub rarity: Option<Rarity>,
    }
}

impl FilterArgs {
    pub fn wanted(&self, world: &World<'_>) -> Result<Wanted> {
        let biome = self.biome.as_deref().map(|name| chosen_biome(world, Some(name), "")).transpose()?;
        let property = self.property.as_deref().map(|name| world.packs.properties.find(name));
        let property = property.transpose().map_err(|problem| problem.about("property").usage())?;
        let property = property.map(|property| PropertyId::new(&property.name));
        Ok(Wanted { biome, kinds: self.kind.clone(), property, rarity: self.rarity })
    }
}

/// The biome of a reroll: the one that is named, or else the one whose title the roll bears.
pub fn rerolled_biome(world: &World<'_>, name: Option<&str>, title: &str, seed: &str) -> Result<Biome> {
    chosen_biome(world, name.or(world.biome_titled(title).map(|biome| biome.name.as_str())), seed)
}

/// The biome that the option `biome` names, or else one by the seed.
pub fn chosen_biome(world: &World<'_>, name: Option<&str>, seed: &str) -> Result<Biome> {
    world.biome(name, seed).map_err(|problem| Problem::usage(problem.about("biome")))
}
