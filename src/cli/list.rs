//! `philtre list`.

use serde_json::{Value, json};

use super::delivery::{Delivery, plain};
use super::flags::Sieve;
use super::run::{Context, Run};
use crate::model::text::commas;
use crate::model::{Deck, Format, Grid, Ingredient, Pack, Potion, PropertyId, Setup, System, Thing, is_default};
use crate::naming::Filter;
use crate::plain::json;
use crate::problem::Result;
use crate::{export, load};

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
  philtre list potions -o potions.pdf       a card for each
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
        let (world, packs) = (&run.world, run.world.packs);
        let about = |description: &Option<String>| description.clone().unwrap_or_default();
        let grid = match args.what {
            What::Ingredients => return ingredients(run, &filter),
            What::Potions => return potions(run, filter.property.as_ref()),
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
                    let from = own
                        .texts
                        .get(name)
                        .filter(|source| !source.is_builtin())
                        .map_or("built-in", |source| &source.name);
                    let first = text.lines().next().unwrap_or_default().trim_matches(['{', '}', '#', '/', '-', ' ']);
                    [name.to_owned(), from.to_owned(), first.to_owned()]
                };
                Grid::new("", ["Name", "From", "Description"], load::builtin_templates().map(row))
            }
        };
        let Grid { columns, rows, .. } = grid;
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

fn ingredients(run: &Run<'_>, filter: &Filter<'_>) -> Result<Delivery> {
    let mut entries: Vec<Ingredient> = run.world.living(filter).into_iter().cloned().collect();
    entries.sort_by_cached_key(|entry| entry.name.to_lowercase());
    let row = |thing: &Thing| {
        let (name, code) = (thing.name.clone(), thing.code().to_string());
        [name, code, commas(thing.kind), commas(thing.rarity), commas(&thing.properties)]
    };
    super::names::ingredients(run, "ingredients", entries, |outline, things| {
        outline.table(&["Name", "Code", "Kind", "Rarity", "Properties"], things.iter().map(row));
    })
}

/// The potions of this system, and those of the GM's that belong to none: as cards, as a pack or as a list.
fn potions(run: &Run<'_>, property: Option<&PropertyId>) -> Result<Delivery> {
    let mut entries = run.world.rules.potions();
    let own = run.world.packs.potions.listings().filter(|listed| !listed.builtin).map(|listed| &listed.entry);
    let own: Vec<&Potion> = own
        .filter(|entry| entry.category.is_none() && is_default(&entry.systems) && !entries.contains(entry))
        .collect();
    entries.extend(own);
    entries.retain(|entry| property.is_none_or(|property| entry.properties.contains(property)));
    let things: Vec<Thing> = entries.iter().map(|entry| run.world.potion(entry)).collect();
    let target = run.context.target("potions", run.format);
    let row =
        |thing: &Thing| [thing.name.clone(), thing.code().to_string(), thing.label.clone(), commas(&thing.properties)];
    let object = |thing: &Thing| json::merged(json::thing(thing, None), json!({"label": thing.label}));
    Ok(target.clone().text(match run.format {
        Format::Pdf | Format::Png | Format::Svg | Format::Typ => {
            return run.hand_out(&run.roll(Deck { cards: things }, &[], Setup::default()), target);
        }
        Format::Yaml => export::yaml(&Pack { potions: entries.into_iter().cloned().collect(), ..Pack::default() }),
        format => plain(
            "this list",
            format,
            |outline| outline.table(&["Name", "Code", "Label", "Properties"], things.iter().map(row)),
            || things.iter().map(object).collect(),
        )?,
    }))
}
