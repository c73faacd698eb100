//! Which cards a deck holds.

use std::collections::HashSet;

use rayon::prelude::*;

use super::{Deck, Request};
use crate::handouts::{Context, Selection};
use crate::model::text::{commas, normalise};
use crate::model::{Code, Potion, Roster, SeededRng, Thing};
use crate::problem::{Error, Problem, Result};
use crate::roll::{Wanted, World, abundance};

/// The cards on one sheet of the usual size.
const SHEET: usize = 9;

pub(super) fn by_name(world: &World<'_>, names: &[String]) -> Result<Deck> {
    let mut problems = Vec::new();
    let card = |name: &String| world.thing(name).map_err(|problem| problems.push(problem.about("name"))).ok();
    let cards = names.iter().filter_map(card).map(|thing| world.card_of(&thing)).collect();
    Error::unless_empty(problems).map(|()| Deck { cards })
}

/// The recipes of the named potions, or else all that pass the filter, or so many of them at random.
pub(super) fn recipes(request: &Request, Context { world, seed, .. }: &Context<'_>) -> Result<Deck> {
    let (mut cards, wanted) = (world.recipe_cards(), request.filter.wanted(world)?);
    if !request.name.is_empty() {
        let recipe_of = |thing: &Thing| {
            let card = cards.iter().find(|card| card.name == thing.name || card.teaches.as_ref() == Some(&thing.name));
            card.cloned().ok_or_else(|| Problem::new(format!("{} has no recipe", thing.name)).about("name").into())
        };
        return Ok(Deck { cards: by_name(world, &request.name)?.cards.iter().map(recipe_of).collect::<Result<_>>()? });
    }
    if cards.is_empty() {
        let problem = Problem::new(format!("no potion has a recipe under the system `{}`", world.system()));
        let deriving = world.packs.systems.iter().filter(|(_, own)| own.derives_recipes()).map(|(name, _)| name);
        let hint = format!("give a potion a `recipe`, or choose a system that derives them: {}", commas(deriving));
        return Err(problem.hint(hint).about("recipes").into());
    }
    let potion = |card: &Thing| world.packs.potion_under(world.system(), card.teaches.as_deref()?);
    cards.retain(|card| potion(card).map_or(wanted.has_rarity(card.rarity), |potion| wanted.suits(potion)));
    if let Some(count) = request.count {
        SeededRng::new(&["recipes", seed]).shuffle(&mut cards);
        cards.truncate(count as usize);
    }
    Ok(Deck { cards })
}

pub(super) fn at_random(request: &Request, Context { world, seed, .. }: &Context<'_>) -> Result<Deck> {
    let wanted = request.filter.wanted(world)?;
    match request.count {
        Some(count) => deal(world, &wanted, count as usize, seed),
        None => deal_up_to(world, &wanted, SHEET, seed),
    }
}

/// So many cards, or as many as a small world has.
fn deal_up_to(world: &World<'_>, wanted: &Wanted, count: usize, seed: &str) -> Result<Deck> {
    deal(world, wanted, count, seed).or_else(|_| {
        let known = wanted.living(world).len() + potions(world, wanted).len();
        deal(world, wanted, known.clamp(1, count), seed)
    })
}

fn potions<'w>(world: &'w World<'_>, wanted: &Wanted) -> Vec<&'w Potion> {
    let mut potions = world.rules.potions();
    potions.retain(|potion| wanted.biome.is_none() && wanted.kinds.is_empty() && wanted.suits(potion));
    potions
}

/// So many different cards: the world's ingredients and potions, two to one, and then newly named ingredients.
fn deal(world: &World<'_>, wanted: &Wanted, count: usize, seed: &str) -> Result<Deck> {
    let (mut rng, biome) = (SeededRng::new(&["cards", seed]), wanted.biome.as_ref());
    let entries = rng.shuffle_weighted(wanted.living(world), |entry| abundance(entry.rarity).sqrt());
    let mut potions = potions(world, wanted);
    rng.shuffle(&mut potions);
    potions.truncate((count / 3).max(count.saturating_sub(entries.len())));
    let mut cards: Vec<Thing> =
        entries.iter().take(count - potions.len()).map(|entry| world.ingredient_card(entry, biome)).collect();
    let known = cards.len() + potions.len();
    if known < count {
        let too_few = || {
            Problem::new(format!("there are only {known} such cards in this world, not {count}"))
                .hint("lower -n, or ask for --copies")
                .about("count")
        };
        let names = wanted.names(world, count, &mut rng).ok().filter(|_| world.packs.roster == Roster::Open);
        let taken: HashSet<String> = cards.iter().map(|card| normalise(&card.name)).collect();
        let fresh = names.ok_or_else(too_few)?.into_iter().filter(|name| !taken.contains(&normalise(name)));
        let (names, scheme): (Vec<String>, _) = (fresh.take(count - known).collect(), world.scheme());
        cards.par_extend(
            names.par_iter().filter_map(|name| Some(world.ingredient_card(&scheme.ingredient(name)?, biome))),
        );
    }
    cards.extend(potions.into_iter().map(|potion| world.potion(potion)));
    Ok(Deck { cards })
}

/// Puts a card that the deck lacks in the place of each one chosen: of the same sort, while there are any.
pub(super) fn reroll(
    deck: &mut Deck,
    request: &Request,
    parts: &Selection,
    context: &Context<'_>,
) -> Result<Vec<Problem>> {
    let Context { world, seed, .. } = context;
    parts.check_against("card", &vec![0; deck.cards.len()])?;
    let open: Vec<usize> = (0..deck.cards.len()).filter(|&at| parts.rolls(&[at])).collect();
    let held: HashSet<Code> = deck.cards.iter().map(Thing::code).collect();
    let enough = deck.cards.len() + open.len() + SHEET;
    let mut offers = match request.recipes {
        true => recipes(&Request { count: Some(u32::MAX), name: Vec::new(), ..request.clone() }, context)?.cards,
        false => deal_up_to(world, &request.filter.wanted(world)?, enough, &format!("reroll {seed}"))?.cards,
    };
    offers.retain(|card| !held.contains(&card.code()));
    let mut notices = Vec::new();
    for at in open {
        let old = &mut deck.cards[at];
        match offers.iter().position(|card| card.sort == old.sort).or((!offers.is_empty()).then_some(0)) {
            Some(offer) => *old = Thing { quantity: old.quantity, ..offers.remove(offer) },
            None => notices.push(Problem::new(format!("{} stays, since this world has no other such card", old.name))),
        }
    }
    Ok(notices)
}
