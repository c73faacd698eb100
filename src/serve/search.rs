//! `search`: the world's entries, by a part of a name or by a code.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::{Value, json};

use super::Context;
use super::message::Reply;
use crate::handouts::{FilterArgs, shown_price};
use crate::model::options::{Options, Values};
use crate::model::text::normalise;
use crate::model::{Code, Ingredient, Item, Potion, Sort, Thing, limits};
use crate::problem::{Problem, Result};
use crate::roll::{Wanted, World};

/// The lists that can be searched. The first holds everything.
pub const LISTS: [&str; 3] = ["things", "ingredients", "potions"];

#[derive(Deserialize)]
pub struct Request {
    text: String,
    list: Option<String>,
    #[serde(default)]
    filters: Values,
    /// Only the GM's own.
    #[serde(default)]
    own: bool,
    offset: usize,
    limit: usize,
}

/// An entry, whose card is worked out only if it is shown.
enum Candidate<'a> {
    Ingredient(&'a Ingredient),
    Potion(&'a Potion),
    Item(&'a Item),
    Made(Box<Thing>),
}

impl Candidate<'_> {
    fn name(&self) -> &str {
        match self {
            Self::Ingredient(entry) => &entry.name,
            Self::Potion(entry) => &entry.name,
            Self::Item(entry) => &entry.name,
            Self::Made(thing) => &thing.name,
        }
    }

    fn is_in(&self, list: Option<&str>) -> bool {
        let sort = match self {
            Self::Ingredient(_) => Sort::Ingredient,
            Self::Potion(_) => Sort::Potion,
            Self::Item(_) => Sort::Item,
            Self::Made(thing) => thing.sort,
        };
        list.is_none_or(|list| list == LISTS[0] || list.strip_suffix('s') == Some(sort.word()))
    }

    fn thing(&self, world: &World<'_>) -> Thing {
        match self {
            Self::Ingredient(entry) => world.ingredient_card(entry, None),
            Self::Potion(entry) => world.potion(entry),
            Self::Item(entry) => world.item(entry),
            Self::Made(thing) => (**thing).clone(),
        }
    }
}

pub(super) fn answer(request: &Request, context: &Context<'_>) -> Result<Reply> {
    if request.limit > limits::PAGE_ENTRIES {
        return Err(Problem::past_limit("too many entries are asked for at once", limits::PAGE_ENTRIES).into());
    }
    context.with_readable(|run| {
        let world = &run.world;
        let text = request.text.trim();
        let (wanted, code) = (normalise(text), text.parse::<Code>().ok());
        let is_filtered = request.filters.keys().next().is_some();
        let mut found = candidates(world, &FilterArgs::read(&request.filters)?.wanted(world)?, is_filtered);
        found.retain(|entry| {
            normalise(entry.name()).contains(&wanted) || code.is_some_and(|code| Code::of(entry.name()) == code)
        });
        // A whole name or a code finds what no list holds, such as a name from the scheme.
        let is_exact =
            |entry: &Candidate<'_>| normalise(entry.name()) == wanted || Some(Code::of(entry.name())) == code;
        if !text.is_empty() && text.len() <= limits::NAME_LENGTH && !is_filtered && !found.iter().any(is_exact) {
            let thing = world.named(text).or_else(|| code.and_then(|_| world.thing(text).ok()));
            found.extend(thing.map(|thing| Candidate::Made(Box::new(thing))));
        }
        found.retain(|entry| entry.is_in(request.list.as_deref()) && (!request.own || is_own(world, entry.name())));
        found.sort_by_cached_key(|entry| {
            let name = normalise(entry.name());
            (!is_exact(entry), !name.starts_with(&wanted), !is_own(world, entry.name()), name)
        });
        let entry = |entry: &Candidate<'_>| {
            let thing = entry.thing(world);
            let price = shown_price(&thing, world.rules.currency());
            let detail: Vec<String> =
                [Some(thing.label.clone()), price].into_iter().flatten().filter(|words| !words.is_empty()).collect();
            json!({
                "name": thing.name,
                "code": thing.code().to_string(),
                "detail": detail.join(" · "),
                "picture": context.thumbnails.key(&thing),
                "own": is_own(world, &thing.name),
            })
        };
        let entries: Value = found.iter().skip(request.offset).take(request.limit).map(entry).collect();
        Ok(Reply::new(json!({"entries": entries, "total": found.len()})))
    })
}

/// What this system uses, and all of the GM's own.
fn candidates<'w>(world: &'w World<'_>, wanted: &Wanted, is_filtered: bool) -> Vec<Candidate<'w>> {
    let mut all: Vec<Candidate<'w>> = wanted.living(world).into_iter().map(Candidate::Ingredient).collect();
    if wanted.biome.is_none() && wanted.kinds.is_empty() {
        let own = world.packs.potions.listings().filter(|listed| !listed.builtin).map(|listed| &listed.entry);
        all.extend(
            world.rules.potions().into_iter().chain(own).filter(|entry| wanted.suits(entry)).map(Candidate::Potion),
        );
    }
    if !is_filtered {
        all.extend(world.roster().iter().filter(|entry| is_own(world, &entry.name)).map(Candidate::Ingredient));
        all.extend(world.packs.items.iter().map(Candidate::Item));
        all.extend(world.rules.supplies(None).into_iter().map(|thing| Candidate::Made(Box::new(thing))));
    }
    let mut seen = HashSet::new();
    all.retain(|entry| seen.insert(normalise(entry.name())));
    all
}

fn is_own(world: &World<'_>, name: &str) -> bool {
    super::entry::listing(world, name).is_some_and(|listing| listing.is_own)
}
