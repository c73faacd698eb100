//! A roll of the rules, and the pantry that it draws on.

use indexmap::IndexMap;

use super::world::World;
use crate::load::{Amount, Holding};
use crate::model::OUNCES_IN_A_POUND;
use crate::model::text::plural;
use crate::model::{Ingredient, Lot, SeededRng, Thing};
use crate::problem::{Error, Place, Problem, Result};
use crate::systems::{Report, Request};

/// A request resolved in this world, where any name of the scheme can be sought.
pub fn brew(world: &World<'_>, request: &Request, lots: Option<&[Lot]>, seed: &str) -> Result<Report> {
    request.resolve(world.packs, world.game_world(), lots, &mut SeededRng::new(&["brew", seed]))
}

/// A pantry's lots, and a notice of each line whose figures had to be guessed.
pub fn lots(world: &World<'_>, holdings: Vec<(Holding, Place)>) -> Result<(Vec<Lot>, Vec<Problem>)> {
    let (mut lots, mut notices, mut problems) = (Vec::new(), Vec::new(), Vec::new());
    for (holding, place) in holdings {
        let mut notice = None;
        match thing(world, &holding, &mut notice).and_then(|thing| lot(thing, holding)) {
            Ok(lot) => lots.push(lot),
            Err(problem) => problems.push(problem.at(place.clone())),
        }
        notices.extend(notice.map(|notice| notice.at(place)));
    }
    Error::unless_empty(problems).map(|()| (lots, notices))
}

/// The lots with each thing once, though it was found in several caches.
pub fn merged_lots(lots: Vec<Lot>) -> Vec<Lot> {
    let mut heaps: IndexMap<(String, u64), Lot> = IndexMap::new();
    for lot in lots {
        let key = (lot.thing.name.clone(), lot.thing.price().get().to_bits());
        heaps.entry(key).and_modify(|heap| heap.quantity += lot.quantity).or_insert(lot);
    }
    heaps.into_values().collect()
}

/// What a line names. One that no pack knows is the GM's own, and is read as a pack's entry would be.
fn thing(world: &World<'_>, holding: &Holding, notice: &mut Option<Problem>) -> Result<Thing, Problem> {
    let Holding { name, kind, properties, .. } = holding.clone();
    if let Some(unknown) = properties.iter().find_map(|id| world.packs.properties.find(id.as_str()).err()) {
        return Err(unknown);
    }
    match world.thing(&name) {
        Ok(known) if properties.is_empty() => return Ok(Thing { kind: kind.or(known.kind), ..known }),
        Ok(known) => return Ok(Thing { kind: kind.or(known.kind), properties, ..known }),
        Err(_) => {}
    }
    if holding.price.is_none() && holding.relevance.is_none() && kind.is_none() && properties.is_empty() {
        let slip = world.nearest_name(&name).map(|near| format!("did you mean `{near}`? if not, ")).unwrap_or_default();
        *notice = Some(
            Problem::new(format!("no pack has `{name}`, so it has the usual price and no properties"))
                .hint(slip + "give this line a `price`, `kind`, `properties` or `relevance`"),
        );
    }
    let unit = holding.amount.as_ref().and_then(|amount| amount.unit.as_deref());
    let singular = |unit: &str| {
        let mut stems = ["es", "s"].into_iter().filter_map(|ending| unit.strip_suffix(ending));
        stems.find(|stem| plural(stem) == unit).unwrap_or(unit).to_owned()
    };
    let unit = unit.filter(|unit| !["oz", "lb"].contains(unit) || !world.rules.prices_by_weight()).map(singular);
    let entry = Ingredient { name, kind, properties, unit, ..Ingredient::default() };
    Ok(world.ingredient_found(&world.completed(&entry), None))
}

/// So much of a thing as a line says, in the line's unit and at its price.
pub fn lot(mut thing: Thing, holding: Holding) -> Result<Lot, Problem> {
    let Amount { number, unit } = holding.amount.unwrap_or(Amount { number: 1.0, unit: None });
    if let Some(unit) = unit.filter(|unit| *unit != thing.unit && *unit != plural(&thing.unit)) {
        let factor = match (thing.unit.as_str(), unit.as_str()) {
            ("oz", "lb") => OUNCES_IN_A_POUND,
            ("lb", "oz") => 1.0 / OUNCES_IN_A_POUND,
            (own, _) => {
                return Err(Problem::new(format!("{} is counted in {}, not in `{unit}`", thing.name, plural(own)))
                    .hint("give the number alone"));
            }
        };
        (thing.value, thing.unit) = (thing.value.map(|value| value * factor), unit);
    }
    thing.value = holding.price.or(thing.value);
    // A line that says `dried` and gives a price describes the fresh lot. Else what is found dried is not dried twice.
    thing.dried &= !(holding.dried && holding.price.is_some());
    let dried = holding.dried && !thing.dried;
    Ok(Lot { thing, quantity: number, dried, relevance: holding.relevance })
}
