//! New ingredients, by their names.

use rayon::prelude::*;

use crate::engine::{About, Answer, Command, Run};
use crate::export;
use crate::handouts::FilterArgs;
use crate::model::{Format, Ingredient, Pack, SeededRng, Thing, limits};
use crate::plain::{Outline, json};
use crate::problem::Result;
use crate::view::Viewer;

request! {
    pub struct Names {
        /// How many
        #[field(short('n'), value("N"), unless_given("10"), range(1..=limits::NAMES))]
        pub count: u32,
        pub filter: FilterArgs,
        /// Tell all that each name means
        pub describe: bool,
    }
}

impl Command for Names {
    const ABOUT: About = About {
        in_campaigns: true,
        ..About::new(
            "names",
            "Name new ingredients",
            "\
Examples:
  philtre names -n 20 --biome swamp
  philtre names --kind mushroom --property poison --describe
  philtre names -n 50 -o herbs.yaml         as a pack to edit; or .csv, or .pdf for cards",
        )
    };

    fn answer(&self, run: &Run<'_>) -> Result<Answer> {
        let (world, mut rng) = (&run.world, SeededRng::new(&["names", &run.seed]));
        let names = self.filter.wanted(world)?.names(world, self.count as usize, &mut rng)?;
        if run.format == Format::Text && !self.describe {
            return Ok(Answer::text("names", run.format, names.join("\n") + "\n").seeded(&run.seed));
        }
        let scheme = world.scheme();
        let entries: Vec<Ingredient> = names.par_iter().filter_map(|name| scheme.ingredient(name)).collect();
        let answer = ingredients(run, "names", entries, |outline, things| {
            let mut viewer = Viewer::new(world.rules.currency(), false);
            things.iter().for_each(|thing| outline.thing(2, &viewer.thing(thing)));
        });
        Ok(answer?.seeded(&run.seed))
    }
}

/// Ingredients in any format: as cards, as a pack, as a spreadsheet, as JSON, or as `outline` tells of them.
pub(super) fn ingredients(
    run: &Run<'_>,
    name: &str,
    entries: Vec<Ingredient>,
    outline: impl FnOnce(&mut Outline, &[Thing]),
) -> Result<Answer> {
    let card = |entry: &Ingredient| run.world.ingredient_card(entry, None);
    let things = || -> Vec<Thing> { entries.par_iter().map(card).collect() };
    let stated = || -> Vec<Ingredient> { entries.iter().map(|entry| entry.stated().clone()).collect() };
    let text = match run.format {
        format if format.is_typeset() => return run.hand_out(&run.deck(things(), run.print.clone()), name),
        Format::Csv => export::csv(&stated()),
        Format::Yaml => export::yaml(&Pack { ingredients: stated(), ..Pack::default() })?,
        Format::Json => {
            // One object a line, so that a million of them need no tree in memory.
            let line = |entry: &Ingredient| format!("  {}", json::thing(&card(entry), Some(entry.stated())));
            format!("[\n{}\n]\n", entries.par_iter().map(line).collect::<Vec<String>>().join(",\n"))
        }
        format => return Answer::plain((name, name), format, |whole| outline(whole, &things()), Default::default),
    };
    Ok(Answer::text(name, run.format, text))
}
