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

    fn contains(&self, thing: &Thing) -> bool {
        !self.codes.is_empty() && self.codes.contains(&thing.code())
    }

    /// The thing that `--include` names, unless it is excluded too.
    pub fn check_included(&self, name: &str, world: &World<'_>) -> Result<Thing> {
        let named = world.thing(name).map_err(|problem| problem.about("include").usage())?;
        if self.contains(&named) {
            return Err(Problem::new(format!("{} is both included and excluded", named.name)).about("include").usage());
        }
        Ok(named)
    }

    /// What is left of some stock.
    pub fn filter(&self, mut stock: Vec<Thing>, world: &World<'_>) -> Vec<Thing> {
        stock.retain(|thing| !self.contains(thing));
        world.rules.without_makings(stock, &self.potions)
    }
}
