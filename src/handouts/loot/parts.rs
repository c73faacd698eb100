//! The loot's caches and items, as the GM changes them.

use super::{Cache, Loot, Request, reroll};
use crate::handouts::party::taking;
use crate::handouts::{Adding, Address, Context, Edit, Form, Part, Selection, add_thing, edit_thing, optional};
use crate::model::options::{Options, Values};
use crate::model::text::capital;
use crate::model::{Currency, Money, Thing};
use crate::problem::{Problem, Result};

request! {
    struct LootForm {
        title: String,
        #[field(title("Where"))]
        region: Option<String>,
    }
}

request! {
    struct CacheForm {
        /// Your own name for the room
        #[field(title("Room"))]
        name: Option<String>,
        #[field(title("Number"), range(0..=9999))]
        room: u32,
        container: Option<String>,
        #[field(prose())]
        hiding_place: Option<String>,
        /// A trap, or another complication
        #[field(prose())]
        catch: Option<String>,
        #[field(value("MONEY"))]
        coin: Option<Money>,
        /// One to a line
        #[field(title("Also here"), prose())]
        extras: Option<String>,
    }
}

fn loot_form(loot: &Loot) -> LootForm {
    LootForm { title: loot.title.clone(), region: optional(&loot.region) }
}

fn cache_form(cache: &Cache) -> CacheForm {
    CacheForm {
        name: optional(&cache.name),
        room: cache.room,
        container: optional(&cache.container),
        hiding_place: optional(&cache.hiding_place),
        catch: cache.catch.clone(),
        coin: Some(cache.coin).filter(|coin| *coin > Money::ZERO),
        extras: optional(&cache.extras.join("\n")),
    }
}

pub(super) fn parts<'a>(loot: &'a Loot, money: &Currency) -> Part<'a> {
    let cache = |cache: &'a Cache| Part {
        title: if cache.name.is_empty() { capital(&cache.container) } else { cache.name.clone() },
        noun: "cache",
        detail: money.show(cache.value()),
        mark: cache.room.to_string(),
        can_reroll: true,
        can_remove: loot.caches.len() > 1,
        form: Form::of(&cache_form(cache)),
        adding: Some(Adding { label: "Add a thing", list: Some("things") }),
        actions: taking(),
        parts: cache
            .items
            .iter()
            .map(|thing| Part { actions: taking(), ..Part::of_thing(thing, "item", money) })
            .collect(),
        ..Part::default()
    };
    Part {
        title: loot.title.clone(),
        noun: "dungeon",
        detail: money.show(loot.value()),
        form: Form::of(&loot_form(loot)),
        adding: Some(Adding { label: "Add a cache", list: None }),
        parts: loot.caches.iter().map(cache).collect(),
        ..Part::default()
    }
}

pub(super) fn edit(
    loot: &mut Loot,
    at: &[usize],
    edit: Edit,
    request: &Values,
    context: &Context<'_>,
) -> Result<Vec<Problem>> {
    match (at, edit) {
        ([], Edit::Set(changes)) => {
            let LootForm { title, region } = Form::revised(&loot_form(loot), &changes)?;
            (loot.title, loot.region) = (title, region.unwrap_or_default());
        }
        ([], Edit::Add(None)) => {
            let added = Selection { only: vec![Address(vec![loot.caches.len()])], keep: Vec::new() };
            // The new cache is as rich as the others, which have spent the budget already.
            let share = 1.0 + 1.0 / loot.caches.len().max(1) as f64;
            let budget = Some(loot.value() * share).filter(|budget| budget.get() > 0.0);
            loot.add_empty_cache();
            return reroll::reroll(loot, &Request { budget, ..Request::pick(request)? }, &added, context);
        }
        (&[cache], Edit::Set(changes)) => edit_cache(loot, cache, &changes)?,
        (&[cache], Edit::Remove) => drop(loot.caches.remove(cache)),
        (&[cache], Edit::Add(Some(thing))) => {
            add_thing(&mut loot.caches[cache].items, Thing { quantity: Some(1), ..*thing })
        }
        (&[cache, item], Edit::Set(changes)) => {
            edit_thing(&mut loot.caches[cache].items[item], &changes, context.world.rules.currency())?;
        }
        (&[cache, item], Edit::Remove) => drop(loot.caches[cache].items.remove(item)),
        (_, edit) => return Err(edit.refused(at)),
    }
    Ok(Vec::new())
}

fn edit_cache(loot: &mut Loot, at: usize, changes: &Values) -> Result<()> {
    let cache = &mut loot.caches[at];
    let (form, number) = (Form::revised(&cache_form(cache), changes)?, cache.room);
    let extras = form.extras.unwrap_or_default();
    *cache = Cache {
        room: form.room,
        name: form.name.unwrap_or_default(),
        container: form.container.unwrap_or_default(),
        hiding_place: form.hiding_place.unwrap_or_default(),
        catch: form.catch,
        coin: form.coin.unwrap_or_default(),
        extras: extras.lines().filter_map(|line| optional(line.trim())).collect(),
        ..std::mem::take(cache)
    };
    let uses = loot.caches.iter_mut().flat_map(|cache| &mut cache.brewable).flat_map(|brew| &mut brew.uses);
    uses.filter(|used| used.room == number).for_each(|used| used.room = form.room);
    Ok(())
}
