//! `philtre names`.

use rayon::prelude::*;

use super::delivery::{Delivery, plain};
use super::flags::{Sieve, within};
use super::run::{Context, Run};
use crate::model::{Deck, Format, Ingredient, Pack, SeededRng, Setup, Thing, limits};
use crate::plain::{Outline, json};
use crate::problem::Result;
use crate::view::Viewer;
use crate::{export, roll};

/// Name new ingredients
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  philtre names -n 20 --biome swamp
  philtre names --kind mushroom --property poison --describe
  philtre names -n 50 -o herbs.yaml         as a pack to edit; or .csv, or .pdf for cards")]
pub struct Args {
    /// How many
    #[arg(short = 'n', long = "count", value_name = "N", default_value = "10", value_parser = within(1, limits::NAMES))]
    count: u32,
    #[command(flatten)]
    sieve: Sieve,
    /// Tell all that each name means
    #[arg(long)]
    describe: bool,
}

pub fn run(args: &Args, context: &Context<'_>) -> Result<Delivery> {
    context.with(Format::Text, |run| {
        let (scheme, biome) = (run.world.scheme(), args.sieve.biome(&run.world)?);
        let mut filter = args.sieve.filter(&run.world, biome.as_ref())?;
        if filter.kinds.is_empty() {
            filter.kinds = roll::used_kinds(&run.world);
        }
        let names = scheme.names(&filter, args.count as usize, &mut SeededRng::new(&["names", &run.seed]))?;
        if run.format == Format::Text && !args.describe {
            return Ok(context.target("names", run.format).text(names.join("\n") + "\n").seeded(&run.seed));
        }
        let entries: Vec<Ingredient> = names.par_iter().filter_map(|name| scheme.ingredient(name)).collect();
        Ok(ingredients(run, "names", entries, |outline, things| {
            let mut viewer = Viewer::new(run.world.rules.currency(), false);
            things.iter().for_each(|thing| outline.thing(2, &viewer.thing(thing)));
        })?
        .seeded(&run.seed))
    })
}

/// Ingredients in any format: as cards, as a pack, as a spreadsheet, as JSON, or as `outline` tells of them.
pub fn ingredients(
    run: &Run<'_>,
    name: &str,
    entries: Vec<Ingredient>,
    outline: impl FnOnce(&mut Outline, &[Thing]),
) -> Result<Delivery> {
    let target = run.context.target(name, run.format);
    let things = || -> Vec<Thing> { entries.par_iter().map(|entry| run.world.rules.ingredient(entry, None)).collect() };
    Ok(target.clone().text(match run.format {
        Format::Pdf | Format::Png | Format::Svg | Format::Typ => {
            let roll = run.roll(Deck { cards: things() }, &[], Setup::default());
            return run.hand_out(&roll, target);
        }
        Format::Csv => export::csv(&entries),
        Format::Yaml => export::yaml(&Pack { ingredients: entries, ..Pack::default() }),
        Format::Json => {
            // One object a line, so that a million of them need no tree in memory.
            let line = |entry: &Ingredient| {
                format!("  {}", json::thing(&run.world.rules.ingredient(entry, None), Some(entry)))
            };
            format!("[\n{}\n]\n", entries.par_iter().map(line).collect::<Vec<String>>().join(",\n"))
        }
        format => plain(name, format, |whole| outline(whole, &things()), Default::default)?,
    }))
}
