//! A brew that draws on the party's bag.

use super::Brew;
use crate::engine::Run;
use crate::files::Revision;
use crate::handouts::party::{Arrival, PartyFile, so_much};
use crate::model::text::list;
use crate::model::{Lot, Sort};
use crate::problem::{Problem, Result};
use crate::roll;
use crate::systems::{Exchange, Report};

/// What a brew does to the bag.
#[derive(Debug, Clone)]
pub struct Spending {
    pub revision: Option<Revision>,
    /// The same, in words.
    pub done: String,
}

impl Brew {
    /// The roll, resolved from the bag, and the bag as that leaves it.
    pub(super) fn spend(&self, run: &Run<'_>) -> Result<(Report, Vec<Problem>, Spending)> {
        if self.held.pantry.len() > 1 {
            return Err(Problem::new("--spend takes from one bag, and several are named").about("pantry").usage());
        }
        let named = self.held.pantry.first().or(self.held.bag.party.as_ref());
        let mut file = PartyFile::chosen(named.map(AsRef::as_ref), run)?.existing()?;
        file.keep_under(self.rules.system())?;
        let world = file.world(&run.world)?;
        let (held, mut notices) = file.lots(&world)?;
        let lots: Vec<Lot> = held.iter().map(|(_, lot)| lot.clone()).collect();
        let report = roll::brew(&world, &self.rules, Some(&lots), &run.seed)?;
        let Some(Exchange { used, made, alternatives, cost }) = &report.exchange else {
            let problem = Problem::new("--spend needs something to be brewed, and this roll brews nothing");
            return Err(problem.hint("name what is brewed with --potion").about("spend").usage());
        };
        let mut done = file.take_out(&held, used);
        for Lot { thing, quantity, .. } in made {
            // The world gives a potion its vessel, and the GM's own price.
            let entry = world.packs.potion_under(world.system(), &thing.name).filter(|_| thing.sort == Sort::Potion);
            let thing = entry.map_or(thing.clone(), |entry| world.bottled(entry, thing.clone()));
            file.put(&thing, *quantity, Arrival::Known, &world);
            done += &format!("; put in {}", so_much(*quantity, &thing));
            if !alternatives.is_empty() {
                let notice =
                    format!("{} went in the bag, but the brewer could choose {}", thing.name, list(alternatives, "or"));
                notices.push(
                    Problem::new(notice)
                        .hint("change them with `philtre party remove` and `add`; --potion chooses beforehand"),
                );
            } else if used.is_empty() && lots.iter().any(|lot| lot.thing.teaches.as_ref() == Some(&thing.name)) {
                notices.push(
                    Problem::new("the party has the recipe, but this brew does not follow it").hint("--recipe does"),
                );
            }
        }
        done += &file.pay(*cost, &world);
        Ok((report, notices, Spending { revision: file.revision()?, done }))
    }
}
