//! `philtre check`.

use std::path::PathBuf;

use super::delivery::Delivery;
use super::run::{Context, Run};
use crate::model::text::{count, list};
use crate::model::{Format, Handout, Layout, Packs, Setup, Thing};
use crate::problem::{Error, Place, Problem, Result};
use crate::render;
use crate::roll::{ForageOrder, LootOrder};
use crate::{load, naming, roll};

/// Find every problem in the packs, the templates and the campaign, and write nothing
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  philtre check                             in a campaign folder\n  philtre check herbs.yaml --size mini\n  philtre check --templates my-look"
)]
pub struct Args {
    /// Packs to check, as with --data; or a campaign folder
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The size of card that the text should fit [default: poker]
    #[arg(long)]
    size: Option<crate::model::Size>,
}

pub fn run(args: &Args, context: &Context<'_>) -> Result<Delivery> {
    let mut problems: Vec<Problem> = Vec::new();
    let (folders, paths): (Vec<&PathBuf>, Vec<&PathBuf>) =
        args.paths.iter().partition(|path| path.join(load::CAMPAIGN_FILE).is_file());
    let folder = folders.first().map(|folder| folder.to_path_buf()).or_else(load::enclosing_campaign);
    let campaign = folder.map(|folder| load::campaign_and_problems(&folder)).transpose()?.map(|(campaign, found)| {
        problems.extend(found);
        campaign
    });
    let context = Context { campaign: campaign.as_ref(), ..*context };
    let data: Vec<PathBuf> = context.data().into_iter().chain(paths.into_iter().cloned()).collect();
    let shop = context.shop().map_err(|error| problems.extend(error.into_problems())).ok();
    let (packs, found) = load::packs_and_problems(&data, context.builtin())
        .map_err(|error| Error::Data([problems.clone(), error.into_problems()].concat()))?;
    let sound = problems.is_empty() && found.is_empty();
    problems.extend(found.into_iter().chain(naming::check(&packs)).chain(roll::endless_tables(&packs)));
    let run = context.run(&packs, Format::Typ, shop);
    problems.extend(roll::unknown_gases(&run.world));
    let mut notices = Vec::new();
    let mut tries = context.watched(|| vec![cards(&run, args, &mut notices), samples(&run)]);
    tries.extend(
        campaign
            .iter()
            .filter(|_| sound)
            .map(|campaign| super::build::handouts(campaign, context.shared, context.console).map(drop)),
    );
    problems.extend(tries.into_iter().filter_map(Result::err).flat_map(Error::into_problems));
    notices.iter().for_each(|notice| context.console.say(&notice.render("note")));
    Error::unless_empty(Problem::distinct(problems))?;
    Ok(Delivery { lines: vec![format!("no problems in {}", census(&packs))], ..Delivery::default() })
}

fn census(packs: &Packs) -> String {
    let counts = [
        (packs.ingredients.iter().count(), "ingredient"),
        (packs.potions.iter().count(), "potion"),
        (packs.words.iter().count(), "word"),
        (packs.tables.iter().count(), "table"),
    ];
    list(counts.map(|(number, noun)| count(number as u32, noun)), "and")
}

/// Typesets the card of each of the GM's own entries.
fn cards(run: &Run<'_>, args: &Args, notices: &mut Vec<Problem>) -> Result<()> {
    let (world, packs) = (&run.world, run.world.packs);
    let ingredients = packs
        .ingredients
        .listings()
        .filter(|listed| !listed.builtin)
        .map(|listed| (world.rules.ingredient(&world.completed(&listed.entry), None), &listed.place));
    let potions = packs
        .potions
        .listings()
        .filter(|listed| !listed.builtin)
        .map(|listed| (world.potion(&listed.entry), &listed.place));
    let (things, places): (Vec<Thing>, Vec<&Place>) = ingredients.chain(potions).unzip();
    let setup = run.setup(
        Handout::Cards,
        &run.chosen(Setup { size: args.size, layout: Some(Layout::Single), ..Setup::default() }),
    );
    let Some(press) = run.press(&setup)? else { return Ok(()) };
    let mut problems = Vec::new();
    let blame = |error| render::name_corrupt_images(error, things.iter().filter_map(Thing::pictured));
    for (proof, place) in press.check_cards(&things, world.rules.currency()).map_err(blame)?.into_iter().zip(places) {
        problems.extend(proof.missing_glyphs.map(|problem| problem.at(place.clone())));
        notices.extend(proof.runs_over.map(|notice| notice.at(place.clone())));
    }
    Error::unless_empty(problems)
}

/// Prints one of each handout from the built-in packs, if there are templates of the GM's own to try.
fn samples(run: &Run<'_>) -> Result<()> {
    let Some(Ok(shop)) = run.context.templates().map(|_| run.context.shop()) else { return Ok(()) };
    let packs = Packs { themes: run.world.packs.themes.clone(), ..load::packs(&[], true)? };
    let run = run.context.run(&packs, Format::Typ, Some(shop));
    let (world, target) = (&run.world, || run.context.target("sample", Format::Typ));
    let biome = world.biome(None, "check")?;
    let loot = roll::loot(world, &biome, &LootOrder::default(), "check")?.0;
    let forage = roll::forage(world, &biome, &ForageOrder { days: 2, ..ForageOrder::default() }, "check")?;
    let tables = crate::model::Tables { tables: packs.tables.iter().cloned().collect(), ..Default::default() };
    let cards = |audience| {
        run.reprint(
            &run.roll(
                roll::distinct_deck(loot.items()),
                &[],
                Setup { layout: Some(Layout::Duplex), audience, ..Setup::default() },
            ),
            target(),
        )
    };
    let tries = [
        cards(None),
        cards(Some(crate::model::Audience::Player)),
        run.reprint(&run.roll(loot.clone(), &[], Setup::default()), target()),
        run.reprint(&run.roll(forage, &[], Setup::default()), target()),
        run.reprint(&run.roll(tables, &[], Setup::default()), target()),
        run.reprint(&super::zine::roll(&run, &[], Setup::default())?.0, target()),
    ];
    Error::unless_empty(tries.into_iter().filter_map(Result::err).flat_map(Error::into_problems).collect())
}
