//! What `--exclude` keeps out of a handout.

use super::world::World;
use crate::model::{Code, Potion, Thing};
use crate::problem::{Problem, Result};

/// Some things by name, and the makings of the potions among them.
pub struct Excluded<'a> {
    codes: Vec<Code>,
    pub potions: Vec<&'a Potion>,
}

impl<'a> Excluded<'a> {
    pub fn new(world: &World<'a>, names: &[String]) -> Result<Self> {
        let things = names.iter().map(|name| world.thing(name)).collect::<Result<Vec<Thing>, Problem>>();
        let things = things.map_err(|problem| problem.about("exclude").usage())?;
        let potions = things.iter().filter_map(|thing| world.packs.potion_under(world.system(), &thing.name)).collect();
        Ok(Self { codes: things.iter().map(Thing::code).collect(), potions })
    }

    pub fn names(&self, thing: &Thing) -> bool {
        !self.codes.is_empty() && self.codes.contains(&thing.code())
    }

    /// What is left of some stock.
    pub fn leaves(&self, mut stock: Vec<Thing>, world: &World<'_>) -> Vec<Thing> {
        stock.retain(|thing| !self.names(thing));
        world.rules.without_makings(stock, &self.potions)
    }
}
