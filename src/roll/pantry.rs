//! A pantry's lines as lots of known things.

use super::world::World;
use crate::load::{Amount, Holding, Pantry};
use crate::model::text::plural;
use crate::model::{Ingredient, Lot};
use crate::problem::{Error, Problem, Result};

const OUNCES_A_POUND: f64 = 16.0;

pub fn lots(world: &World<'_>, pantry: Pantry) -> Result<Vec<Lot>> {
    let holdings = match pantry {
        Pantry::Rolled(lots) => return Ok(lots),
        Pantry::Listed(holdings) => holdings,
    };
    let mut problems = Vec::new();
    let lots = holdings
        .into_iter()
        .filter_map(|(holding, place)| lot(world, holding).map_err(|problem| problems.push(problem.at(place))).ok())
        .collect();
    Error::unless_empty(problems).map(|()| lots)
}

fn lot(world: &World<'_>, holding: Holding) -> Result<Lot, Problem> {
    let mut thing = match world.thing(&holding.name) {
        Ok(thing) => thing,
        // What no pack knows is the GM's own if it comes with a price or a ruling, and else a slip.
        Err(_) if holding.price.is_some() || holding.relevance.is_some() => world
            .rules
            .ingredient(&world.completed(&Ingredient { name: holding.name.clone(), ..Ingredient::default() }), None),
        Err(problem) => {
            let hint = problem
                .hint
                .iter()
                .filter(|hint| hint.ends_with('?'))
                .fold(String::new(), |_, hint| format!("{hint} "));
            return Err(
                problem.hint(hint + "a thing of your own needs a `price` or a `relevance` here, or an entry in a pack")
            );
        }
    };
    let Amount { number, unit } = holding.amount.unwrap_or(Amount { number: 1.0, unit: None });
    if let Some(unit) = unit.filter(|unit| *unit != thing.unit && *unit != plural(&thing.unit)) {
        let factor = match (thing.unit.as_str(), unit.as_str()) {
            ("oz", "lb") => OUNCES_A_POUND,
            ("lb", "oz") => 1.0 / OUNCES_A_POUND,
            (own, _) => {
                return Err(Problem::new(format!("{} is counted in {}, not in `{unit}`", thing.name, plural(own)))
                    .hint("give the number alone"));
            }
        };
        (thing.value, thing.unit) = (thing.value.map(|value| value * factor), unit);
    }
    thing.value = holding.price.or(thing.value);
    Ok(Lot { thing, quantity: number, dried: holding.dried, relevance: holding.relevance })
}
