//! Finds every problem in an engine's packs and templates.

use crate::engine::{Choices, Engine, Host, Loaded, Run};
use crate::handouts::cards::Deck;
use crate::handouts::forage::{self, Forage};
use crate::handouts::loot::Loot;
use crate::handouts::table::Tables;
use crate::handouts::zine::Zine;
use crate::handouts::{Roll, Rolled};
use crate::model::text::{count, list};
use crate::model::{Audience, Format, Layout, Packs, Setup, Thing};
use crate::problem::{Error, Place, Problem, Result};
use crate::{load, naming, render, roll};

/// What a check found.
pub struct Checked {
    pub problems: Vec<Problem>,
    pub notices: Vec<Problem>,
    /// Whether all the files could be read, so that it is worth making handouts of them.
    pub loads: bool,
    /// What the packs hold: "140 ingredients, 60 potions…".
    pub summary: String,
}

/// Checks as much as can be read. The choices give the size of card that the text should fit.
pub fn check(engine: &Engine, choices: &Choices, host: &dyn Host) -> Result<Checked> {
    let mut problems: Vec<Problem> = Vec::new();
    let assets = engine.assets().map_err(|error| problems.extend(error.into_problems())).ok();
    let (packs, found) = load::packs_and_problems(&engine.files, &engine.pack_paths(), engine.uses_builtin())
        .map_err(|error| Error::Data([problems.clone(), error.into_problems()].concat()))?;
    problems.extend(engine.check_system(&packs, choices).err().into_iter().flat_map(Error::into_problems));
    let loads = problems.is_empty() && found.is_empty();
    problems.extend(found.into_iter().chain(naming::check(&packs)).chain(roll::endless_tables(&packs)));
    let loaded = Loaded::new(packs);
    let run = engine.run(&loaded, assets, Format::Typ, choices, host);
    problems.extend(roll::check_recipes(&run.world));
    let mut notices = loaded.packs.notices.clone();
    if assets.is_some() {
        let tries = [cards(&run, &mut notices), samples(&run)];
        problems.extend(tries.into_iter().filter_map(Result::err).flat_map(Error::into_problems));
    }
    Ok(Checked { problems, notices, loads, summary: summary(&loaded.packs) })
}

fn summary(packs: &Packs) -> String {
    let counts = [
        (packs.ingredients.iter().count(), "ingredient"),
        (packs.potions.iter().count(), "potion"),
        (packs.words.iter().count(), "word"),
        (packs.tables.iter().count(), "table"),
    ];
    list(counts.map(|(number, noun)| count(number as u32, noun)), "and")
}

/// Typesets the card of each of the GM's own entries.
fn cards(run: &Run<'_>, notices: &mut Vec<Problem>) -> Result<()> {
    let (world, packs) = (&run.world, run.world.packs);
    let ingredients = packs.ingredients.listings().filter(|listed| !listed.builtin);
    let ingredients =
        ingredients.map(|listed| (world.ingredient_card(&world.completed(&listed.entry), None), &listed.place));
    let potions = packs.potions.listings().filter(|listed| !listed.builtin);
    let of_system = packs
        .systems
        .get(&world.system())
        .into_iter()
        .flat_map(|own| own.potions.listings().chain(own.gear.listings()));
    let potions = potions.chain(of_system.filter(|listed| !listed.builtin));
    let potions = potions.map(|listed| (world.potion(&listed.entry), &listed.place));
    let (things, places): (Vec<Thing>, Vec<&Place>) = ingredients.chain(potions).unzip();
    let setup = run.setup(&Setup { layout: Some(Layout::Single), ..run.print.clone() }, true);
    let bytes = || serde_json::to_string(&things).expect("a thing's keys are text").len();
    let checks = run.rendering(&setup, world.language(), None, bytes, |renderer| {
        renderer.check_cards(&things, world.rules.currency())
    });
    let checks =
        checks.map_err(|error| render::name_corrupt_images(error, things.iter().filter_map(Thing::pictured)))?;
    let mut problems = Vec::new();
    for (check, place) in checks.into_iter().zip(places) {
        problems.extend(check.missing_glyphs.map(|problem| problem.at(place.clone())));
        notices.extend(check.runs_over.map(|notice| notice.at(place.clone())));
    }
    Error::unless_empty(problems)
}

/// Prints one of each handout from the built-in packs, if there are templates of the GM's own to try.
fn samples(own: &Run<'_>) -> Result<()> {
    let Run { engine, host, .. } = *own;
    if engine.templates().is_none() {
        return Ok(());
    }
    let loaded =
        Loaded::new(Packs { themes: own.world.packs.themes.clone(), ..load::packs(&engine.files, &[], true)? });
    let choices = Choices { seed: Some("check".to_owned()), ..own.choices.clone() };
    let run = engine.run(&loaded, None, Format::Typ, &choices, host);
    let print = || run.print.only(&[]);
    let loot = run.roll::<Loot>(&Default::default(), print())?.0;
    let cards = |audience| {
        run.deck(Deck::of(loot.contents.things()).cards, Setup { layout: Some(Layout::Duplex), audience, ..print() })
    };
    let tables = Tables { tables: loaded.packs.tables.iter().cloned().collect(), ..Default::default() };
    let rolls: [Roll; 6] = [
        cards(None),
        cards(Some(Audience::Player)),
        loot.clone(),
        run.roll::<Forage>(&forage::Request { days: Some(2), ..Default::default() }, print())?.0,
        run.roll_of(Rolled::unrepeatable(tables), print()).0,
        run.roll::<Zine>(&Default::default(), print())?.0,
    ];
    Error::unless_empty(
        rolls.iter().filter_map(|roll| run.render(roll, None).err()).flat_map(Error::into_problems).collect(),
    )
}
