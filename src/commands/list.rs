//! What the packs hold.

use serde_json::{Value, json};

use crate::engine::{About, Answer, Command, Run};
use crate::handouts::FilterArgs;
use crate::model::text::commas;
use crate::model::{Format, Grid, Ingredient, Pack, Potion, Thing, is_default};
use crate::plain::json;
use crate::problem::Result;
use crate::roll::Wanted;
use crate::{export, load};

keywords! {
    /// What can be listed.
    What {
        Ingredients = "ingredients", Potions = "potions", Supplies = "supplies", Recipes = "recipes",
        Biomes = "biomes", Properties = "properties",
        Tables = "tables", Systems = "systems", Themes = "themes", Templates = "templates",
    }
}

request! {
    pub struct List {
        /// What to list
        #[field(positional())]
        pub what: What,
        pub filter: FilterArgs,
    }
}

impl Command for List {
    const ABOUT: About = About::new(
        "list",
        "List what the packs hold",
        "\
Examples:
  philtre list biomes
  philtre list ingredients --biome crypt --rarity rare
  philtre list potions --system runic
  philtre list potions -o potions.pdf       a card for each
  philtre list supplies --system guild      what only that system has
  philtre list ingredients -o world.csv",
    );

    fn answer(&self, run: &Run<'_>) -> Result<Answer> {
        let wanted = self.filter.wanted(&run.world)?;
        let (world, packs) = (&run.world, run.world.packs);
        let about = |description: &Option<String>| description.clone().unwrap_or_default();
        let grid = match self.what {
            What::Ingredients => return ingredients(run, &wanted),
            What::Potions => return potions(run, &wanted),
            What::Supplies | What::Recipes => return supplies(run, self.what, &wanted),
            What::Biomes => Grid::new(
                "",
                ["Name", "Title", "Traits"],
                packs
                    .biomes
                    .iter()
                    .map(|biome| [biome.name.clone(), world.rules.region(biome).title, commas(&biome.traits)]),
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
                packs.all_systems().map(|system| [system.to_string(), world.under(system).rules.summary().to_owned()]),
            ),
            What::Themes => Grid::new(
                "",
                ["Name", "Description"],
                packs.themes.iter().map(|theme| [theme.name.clone(), theme.description.clone()]),
            ),
            What::Templates => {
                let own = load::templates(run.files, run.engine.templates())?;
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
        let json = || rows.iter().map(object).collect();
        Answer::plain(
            (self.what.word(), "this list"),
            run.format,
            |outline| outline.table(&columns, rows.clone()),
            json,
        )
    }
}

fn ingredients(run: &Run<'_>, wanted: &Wanted) -> Result<Answer> {
    let mut entries: Vec<Ingredient> = wanted.living(&run.world).into_iter().cloned().collect();
    entries.sort_by_cached_key(|entry| entry.name.to_lowercase());
    let row = |thing: &Thing| {
        let (name, code) = (thing.name.clone(), thing.code().to_string());
        [name, code, commas(thing.stated_kind()), commas(thing.rarity), commas(&thing.properties)]
    };
    super::names::ingredients(run, "ingredients", entries, |outline, things| {
        outline.table(&["Name", "Code", "Kind", "Rarity", "Properties"], things.iter().map(row));
    })
}

/// The potions of this system, and those of the GM's that belong to none: as cards, as a pack or as a list.
fn potions(run: &Run<'_>, wanted: &Wanted) -> Result<Answer> {
    let mut entries = run.world.rules.potions();
    let own = run.world.packs.potions.listings().filter(|listed| !listed.builtin).map(|listed| &listed.entry);
    let own: Vec<&Potion> = own
        .filter(|entry| entry.category.is_none() && is_default(&entry.systems) && !entries.contains(entry))
        .collect();
    entries.extend(own);
    entries.retain(|entry| wanted.suits(entry));
    let things: Vec<Thing> = entries.iter().map(|entry| run.world.potion(entry)).collect();
    let row =
        |thing: &Thing| [thing.name.clone(), thing.code().to_string(), thing.label.clone(), commas(&thing.properties)];
    let object = |thing: &Thing| with_label_and_credit(json::thing(thing, None), thing);
    match run.format {
        format if format.is_typeset() => run.hand_out(&run.deck(things, run.print.clone()), "potions"),
        Format::Yaml => {
            let pack = Pack { potions: entries.into_iter().cloned().collect(), ..Pack::default() };
            Ok(Answer::text("potions", run.format, export::yaml(&pack)?))
        }
        Format::Csv => Ok(Answer::text("potions", run.format, export::potions_csv(&entries))),
        format => Answer::plain(
            ("potions", "this list"),
            format,
            |outline| outline.table(&["Name", "Code", "Label", "Properties"], things.iter().map(row)),
            || things.iter().map(object).collect(),
        ),
    }
}

/// The system's recipes, or else its other supplies: as cards or as a list.
fn supplies(run: &Run<'_>, what: What, wanted: &Wanted) -> Result<Answer> {
    let mut things = if what == What::Recipes { run.world.recipe_cards() } else { run.world.rules.supplies(None) };
    things.retain(|thing| thing.teaches.is_some() == (what == What::Recipes) && wanted.has_rarity(thing.rarity));
    if run.format.is_typeset() {
        return run.hand_out(&run.deck(things, run.print.clone()), what.word());
    }
    let price = |thing: &Thing| commas(thing.value.map(|value| run.world.rules.currency().show(value)));
    let row = |thing: &Thing| [thing.name.clone(), thing.code().to_string(), thing.label.clone(), price(thing)];
    Answer::plain(
        (what.word(), "this list"),
        run.format,
        |outline| outline.table(&["Name", "Code", "Label", "Price"], things.iter().map(row)),
        || things.iter().map(|thing| with_label_and_credit(json::item(thing), thing)).collect(),
    )
}

fn with_label_and_credit(object: Value, thing: &Thing) -> Value {
    json::credited(json::merged(object, json!({"label": thing.label})), thing)
}
