//! `philtre list`.

use serde_json::{Value, json};

use super::delivery::{Delivery, plain};
use super::flags::Sieve;
use super::run::{Context, Run};
use crate::load;
use crate::model::text::commas;
use crate::model::{Format, Grid, Ingredient, Potion, System, Thing};
use crate::problem::Result;

keywords! {
    /// What can be listed.
    What {
        Ingredients = "ingredients", Potions = "potions", Biomes = "biomes", Properties = "properties",
        Tables = "tables", Systems = "systems", Themes = "themes", Templates = "templates",
    }
}

/// List what the packs hold
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  philtre list biomes
  philtre list ingredients --biome crypt
  philtre list potions --system runic
  philtre list ingredients -o world.csv")]
pub struct Args {
    what: What,
    #[command(flatten)]
    sieve: Sieve,
}

pub fn run(args: &Args, context: &Context<'_>) -> Result<Delivery> {
    context.with(Format::Text, |run| {
        let biome = args.sieve.biome(&run.world)?;
        let filter = args.sieve.filter(&run.world, biome.as_ref())?;
        if args.what == What::Ingredients {
            let mut entries: Vec<Ingredient> = run.world.living(&filter).into_iter().cloned().collect();
            entries.sort_by_cached_key(|entry| entry.name.to_lowercase());
            let word = |word: Option<&str>| word.unwrap_or_default().to_owned();
            let row = |thing: &Thing| {
                [
                    thing.name.clone(),
                    thing.code().to_string(),
                    word(thing.kind.map(|kind| kind.word())),
                    word(thing.rarity.map(|rarity| rarity.word())),
                    commas(&thing.properties),
                ]
            };
            return super::names::ingredients(run, "ingredients", entries, |outline, things| {
                outline.table(&["Name", "Code", "Kind", "Rarity", "Properties"], things.iter().map(row));
            });
        }
        let Grid { columns, rows, .. } = grid(args.what, run, filter.property.as_ref())?;
        let object = |row: &Vec<String>| {
            columns.iter().zip(row).map(|(column, cell)| (column.to_lowercase(), json!(cell))).collect::<Value>()
        };
        let text = plain(
            "this list",
            run.format,
            |outline| outline.table(&columns, rows.clone()),
            || rows.iter().map(object).collect(),
        )?;
        Ok(context.target(args.what.word(), run.format).text(text))
    })
}

fn grid(what: What, run: &Run<'_>, property: Option<&crate::model::PropertyId>) -> Result<Grid> {
    let (world, packs) = (&run.world, run.world.packs);
    let about = |description: &Option<String>| description.clone().unwrap_or_default();
    Ok(match what {
        What::Ingredients | What::Potions => {
            let mut potions = world.rules.potions();
            let own = packs.potions.listings().filter(|listed| {
                !listed.builtin && listed.entry.category.is_none() && crate::model::is_default(&listed.entry.systems)
            });
            let own: Vec<&Potion> = own.map(|listed| &listed.entry).filter(|entry| !potions.contains(entry)).collect();
            potions.extend(own);
            potions.retain(|potion| property.is_none_or(|property| potion.properties.contains(property)));
            let row = |thing: Thing| {
                [thing.name.clone(), thing.code().to_string(), thing.label.clone(), commas(&thing.properties)]
            };
            Grid::new(
                "",
                ["Name", "Code", "Label", "Properties"],
                potions.into_iter().map(|potion| row(world.potion(potion))),
            )
        }
        What::Biomes => Grid::new(
            "",
            ["Name", "Title", "Traits"],
            packs
                .biomes
                .iter()
                .map(|biome| [biome.name.clone(), biome.title_in(world.system()), commas(&biome.traits)]),
        ),
        What::Properties => Grid::new(
            "",
            ["Name", "Description"],
            packs.properties.iter().map(|property| [property.name.clone(), about(&property.description)]),
        ),
        What::Tables => {
            let own = packs.tables.iter().map(|table| [table.name.clone(), about(&table.description)]);
            Grid::new(
                "",
                ["Name", "Description"],
                own.chain(world.rules.tables().into_iter().map(|(key, grid)| [key, grid.title])),
            )
        }
        What::Systems => Grid::new(
            "",
            ["Name", "Description"],
            System::ALL.iter().map(|&system| [system.to_string(), world.under(system).rules.summary().to_owned()]),
        ),
        What::Themes => Grid::new(
            "",
            ["Name", "Description"],
            packs.themes.iter().map(|theme| [theme.name.clone(), theme.description.clone()]),
        ),
        What::Templates => {
            let own = load::templates(run.context.templates())?;
            let row = |(name, text): (&str, &str)| {
                let from =
                    own.texts.get(name).filter(|source| !source.is_builtin()).map_or("built-in", |source| &source.name);
                let first = text.lines().next().unwrap_or_default().trim_matches(['{', '}', '#', '/', '-', ' ']);
                [name.to_owned(), from.to_owned(), first.to_owned()]
            };
            Grid::new("", ["Name", "From", "Description"], load::builtin_templates().map(row))
        }
    })
}
