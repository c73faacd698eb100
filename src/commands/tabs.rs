//! What the page has a tab for: every handout, and the brew. The page knows each only by what is said here.

use std::path::PathBuf;

use super::{Brew, Kit, Make, Spending};
use crate::engine::{About, Answer, Command, Run};
use crate::files::SharedFiles;
use crate::handouts::forage::{self, Forage};
use crate::handouts::loot::Loot;
use crate::handouts::{Handout, Roll, Visitor, each_handout};
use crate::language::Messages;
use crate::model::options::{Field, Options, Values};
use crate::model::{Lang, Setup, Size};
use crate::problem::{Problem, Result};
use crate::roll::World;
use crate::systems::{self, Report};

/// The sheets that a kit is made around.
pub const IN_KIT: [&str; 2] = [Loot::NAME, Forage::NAME];
/// The tabs that come first, in this order.
const FIRST: [&str; 3] = [Loot::NAME, Forage::NAME, "cards"];

pub struct Tab {
    pub about: About,
    /// Its own options, given the values known so far.
    pub fields: fn(&Values) -> Vec<Field>,
    /// Values with which it makes something.
    pub start: fn(&World<'_>) -> Values,
    /// Markdown that its editor offers, by label. It has none unless it is made of Markdown.
    pub snippets: fn(&World<'_>) -> Vec<(&'static str, String)>,
    /// The packs that these values need, besides the engine's own.
    pub packs: fn(&Values, &SharedFiles) -> Vec<PathBuf>,
    pub roll: fn(&Values, &Run<'_>) -> Result<Sheet>,
}

/// What a tab shows.
pub struct Sheet {
    pub roll: Roll,
    pub notices: Vec<Problem>,
    /// The roll of the rules that it records, if it is one.
    pub report: Option<Report>,
    /// What that roll would do to the party's bag.
    pub spending: Option<Spending>,
}

impl Visitor for Tab {
    fn of<H: Handout>() -> Self {
        Self {
            about: Make::<H>::ABOUT,
            fields: H::Request::fields_for,
            start: H::start,
            snippets: H::snippets,
            packs: |values, files| {
                H::Request::pick(values).map(|request| H::packs(&request, files)).unwrap_or_default()
            },
            roll: |values, run| {
                let (roll, notices) = run.roll::<H>(&H::Request::pick(values)?, run.print.clone())?;
                Ok(Sheet { roll, notices, report: None, spending: None })
            },
        }
    }
}

fn brew() -> Tab {
    Tab {
        about: Brew::ABOUT,
        fields: Brew::fields_for,
        // The first example of the system's help.
        start: |world| {
            let example = systems::help(world.system()).1.lines().nth(1).and_then(shlex::split).unwrap_or_default();
            let flags = example.iter().map(String::as_str).skip_while(|word| !word.starts_with('-'));
            Values::from_words(&systems::Request::fields_of(world.system()), flags).expect("examples are tested")
        },
        snippets: |_| Vec::new(),
        packs: |_, _| Vec::new(),
        roll: |values, run| {
            let brew = Brew::pick(&values.clone().with("system", run.world.system().word()))?;
            let (report, notices, spending) = brew.report(run)?;
            Ok(Sheet { roll: brew.card(run, &report), notices, report: Some(report), spending })
        },
    }
}

pub fn all() -> Vec<Tab> {
    let mut tabs: Vec<Tab> = each_handout().into_iter().chain([brew()]).collect();
    tabs.sort_by_key(|tab| FIRST.iter().position(|name| *name == tab.about.name).unwrap_or(FIRST.len()));
    tabs
}

pub fn find(name: &str) -> Result<Tab, Problem> {
    let unknown = || Problem::unknown("handout", name, all().iter().map(|tab| tab.about.name));
    all().into_iter().find(|tab| tab.about.name == name).ok_or_else(unknown)
}

/// The names in the list that a field calls for, each with its help, if it is short enough to be shown whole.
pub fn listed(world: &World<'_>, list: &str) -> Option<Vec<(String, Option<String>)>> {
    let packs = world.packs;
    let bare = |name: &str| (name.to_owned(), None);
    Some(match list {
        "systems" => packs.all_systems().map(|system| bare(system.word())).collect(),
        "biomes" => packs.biomes.iter().map(|biome| bare(&biome.name)).collect(),
        "properties" => packs.properties.iter().map(|entry| (entry.name.clone(), entry.description.clone())).collect(),
        "tables" => packs.tables.iter().map(|table| (table.name.clone(), table.description.clone())).collect(),
        "themes" => packs.themes.iter().map(|theme| (theme.name.clone(), Some(theme.description.clone()))).collect(),
        "languages" => {
            let added = packs.messages.iter().map(|messages| messages.lang.clone());
            let all: indexmap::IndexSet<Lang> = Messages::builtin_languages().into_iter().chain(added).collect();
            all.iter().map(|lang| (lang.to_string(), Some(lang.title()))).collect()
        }
        "sites" => packs.sites.iter().map(|site| bare(&site.name)).collect(),
        "monsters" => packs.monsters.iter().map(|monster| bare(&monster.name)).collect(),
        "essences" => packs.rules.field.essences.keys().map(|metal| bare(metal)).collect(),
        "sizes" => Size::named().map(|(name, size)| (name.to_owned(), Some(size.measures()))).collect(),
        _ => return None,
    })
}

/// The kit around these rolls, each with the name of its tab. What they lack is rolled, and the others come too.
pub fn kit(run: &Run<'_>, rolls: &[(&str, Roll)]) -> Result<Answer> {
    let given = |name: &str| rolls.iter().find(|(own, _)| *own == name).map(|(_, roll)| roll.clone());
    let (loot, forage) = (given(Loot::NAME), given(Forage::NAME));
    let place = loot.as_ref().or(forage.as_ref()).and_then(|roll| roll.request().text("biome").map(str::to_owned));
    let mut values = Values::default();
    values.set("biome", place);
    let print = run.print.only(&[]);
    let loot = loot.map_or_else(|| (Tab::of::<Loot>().roll)(&values, run).map(|sheet| sheet.roll), Ok)?;
    let rolled = || run.roll::<Forage>(&forage::Request::pick(&values)?, Setup::default()).map(|(roll, _)| roll);
    let forage = forage.map_or_else(rolled, Ok)?;
    let mut kit = Kit::around(run, &Roll { print: print.clone(), ..loot }, &Roll { print, ..forage })?;
    for (name, roll) in rolls.iter().filter(|(name, _)| !IN_KIT.contains(name)) {
        let is_taken = kit.outputs.iter().any(|output| output.name == *name);
        let more = run.hand_out(roll, &format!("{}{name}", if is_taken { "my-" } else { "" }))?;
        if kit.outputs.iter().all(|output| output.files != more.outputs[0].files) {
            kit.add(more);
        }
    }
    Ok(kit)
}
