//! Everything that the packs hold, once laid over each other.

use std::path::Path;

use indexmap::{IndexMap, IndexSet};
use schemars::JsonSchema;
use serde::Serialize;

use super::rules::{Monster, Rules};
use super::text::normalise;
use super::word::{Pattern, Word};
use super::{
    Biome, Catalog, Detail, Ingredient, Item, Named, Potion, Property, ShopLines, Site, System, Table, Theme,
    is_default, limits,
};
use crate::files::SourceFile;
use crate::language::Messages;
use crate::problem::{Place, Problem};
use crate::systems::written::WrittenSystem;
use crate::systems::written::figures::WrittenRules;

/// The version of the formats of packs, saved rolls and `philtre.yaml`.
pub const FORMAT_VERSION: u32 = 1;

/// What the name of a saved roll's file ends in.
pub const ROLL_ENDING: &str = ".roll.yaml";

/// Whether a file is named as a saved roll, in any letter case.
pub fn is_roll_name(path: impl AsRef<Path>) -> bool {
    path.as_ref().to_string_lossy().to_lowercase().ends_with(ROLL_ENDING)
}

macro_rules! named {
    ($($name:ident = $what:literal),+) => {$(
        impl Named for $name {
            const WHAT: &'static str = $what;

            fn name(&self) -> &str {
                &self.name
            }
        }
    )+};
}

named!(Property = "property", Biome = "biome", Detail = "line", Theme = "theme");

/// What is wrong with the name and count of an entry that has a card.
fn card_faults(name: &str, copies: Option<u32>) -> Vec<String> {
    let faults = [
        (name.chars().count() > limits::NAME_LENGTH)
            .then(|| format!("the name is too long: the limit is {} characters", limits::NAME_LENGTH)),
        (copies > Some(limits::CARDS)).then(|| format!("too many copies: the limit is {} cards", limits::CARDS)),
    ];
    faults.into_iter().flatten().collect()
}

impl Named for Ingredient {
    const WHAT: &'static str = "ingredient";
    const IS_PRICED: bool = true;

    fn name(&self) -> &str {
        &self.name
    }

    fn faults(&self) -> Vec<String> {
        card_faults(&self.name, self.copies)
    }
}

impl Named for Potion {
    const WHAT: &'static str = "potion";
    const IS_PRICED: bool = true;

    fn name(&self) -> &str {
        &self.name
    }

    fn faults(&self) -> Vec<String> {
        let recipe = self.recipe.as_ref().map(super::Recipe::faults).unwrap_or_default();
        [card_faults(&self.name, self.copies), self.systems.faults(), recipe].concat()
    }
}

impl Named for Item {
    const WHAT: &'static str = "item";
    const IS_PRICED: bool = true;

    fn name(&self) -> &str {
        &self.name
    }

    fn faults(&self) -> Vec<String> {
        card_faults(&self.name, self.copies)
    }
}

impl Named for Table {
    const WHAT: &'static str = "table";

    fn name(&self) -> &str {
        &self.name
    }

    fn faults(&self) -> Vec<String> {
        self.ranges().err().unwrap_or_default()
    }
}

keywords! {
    /// What lives in the world.
    #[derive(Default)]
    Roster {
        /// The built-in ingredients, your own, and those that `--world` names.
        #[default]
        Open = "open",
        /// Only the ingredients and potions in your own packs.
        Closed = "closed",
    }
}

keywords! {
    /// The two booklets of a system: the whole rules, and eight small pages.
    Edition { Full = "full", Pocket = "pocket" }
}

/// The Markdown files of each system's booklets, beside the pack.
pub type Booklets = IndexMap<System, IndexMap<Edition, String>>;

/// Declares the lists of a pack once: as one file holds them, and as all the packs together do.
macro_rules! lists {
    ($($(#[$meta:meta])* $key:ident: $entry:ty,)+) => {
        /// One YAML file of a pack. Every key is optional.
        #[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
        #[serde(default)]
        pub struct Pack {
            /// The format version; 1 if left out.
            #[serde(skip_serializing_if = "is_default")]
            pub version: Option<u32>,
            #[serde(skip_serializing_if = "is_default")]
            pub roster: Option<Roster>,
            $($(#[$meta])* #[serde(skip_serializing_if = "Vec::is_empty")] pub $key: Vec<$entry>,)+
            /// Looks for `--theme`.
            #[serde(skip_serializing_if = "Vec::is_empty")]
            pub themes: Vec<Theme>,
            /// Games of your own, and changes to those that other packs write.
            #[serde(skip_serializing_if = "Vec::is_empty")]
            pub systems: Vec<WrittenRules>,
            /// Figures to change in the rule systems.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schemars(with = "Option<Rules>")]
            pub rules: Option<()>,
            /// Prose to replace a system's booklets.
            #[serde(skip_serializing_if = "IndexMap::is_empty")]
            pub booklets: Booklets,
            /// By a language's code, a file of Fluent messages, or some messages by their names.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[schemars(with = "Option<serde_json::Map<String, serde_json::Value>>")]
            pub languages: Option<()>,
        }

        /// The lists of all the packs.
        #[derive(Debug, Clone, Default)]
        pub struct Lists {
            $(pub $key: Catalog<$entry>,)+
        }

        impl Lists {
            pub const KEYS: &'static [&'static str] = &[$(stringify!($key)),+];

            /// Hands the list under `key` to `reader`; false if there is no such list.
            pub fn read(&mut self, key: &str, reader: impl ListReader) -> bool {
                match key {
                    $(stringify!($key) => reader.read(&mut self.$key),)+
                    _ => return false,
                }
                true
            }

            /// Lays `later` over these lists, and tells `replaced` of each entry that gives way.
            pub fn overlay(&mut self, later: Self, mut replaced: impl FnMut(&str, (&str, &Place), (&str, &Place))) {
                $(for listed in later.$key.into_listings() {
                    if let Some(old) = self.$key.listing(listed.entry.name()) {
                        replaced(<$entry>::WHAT, (old.entry.name(), &old.place), (listed.entry.name(), &listed.place));
                    }
                    self.$key.insert(listed);
                })+
            }
        }
    };
}

/// Fills one list, whatever its entries are.
pub trait ListReader {
    fn read<T: Named + serde::de::DeserializeOwned>(self, catalog: &mut Catalog<T>);
}

lists! {
    /// What ingredients can be good for.
    properties: Property,
    biomes: Biome,
    ingredients: Ingredient,
    potions: Potion,
    /// Anything else that gets a card, such as a sword.
    items: Item,
    /// The words that names are made of.
    words: Word,
    /// The shapes of names and of their descriptions.
    patterns: Pattern,
    /// What a cache is kept in.
    containers: Detail,
    /// Where a cache is hidden.
    hiding_places: Detail,
    /// What makes a cache awkward to take.
    catches: Detail,
    /// Kinds of place, for `--site`.
    sites: Site,
    /// What shops are written from.
    shop_lines: ShopLines,
    /// What befalls foragers.
    troubles: Detail,
    /// What a day of a journey is like.
    weather: Detail,
    /// Monsters to harvest in the `pantry` system.
    monsters: Monster,
    /// Random tables.
    tables: Table,
}

/// All the packs, laid over each other. It dereferences to its lists.
#[derive(Debug, Clone)]
pub struct Packs {
    pub lists: Lists,
    pub roster: Roster,
    pub themes: Catalog<Theme>,
    pub rules: Rules,
    /// The systems that packs write.
    pub systems: IndexMap<System, WrittenSystem>,
    /// The folded names of the potions that come with philtre, whether or not they are in use.
    pub builtin_potions: IndexSet<String>,
    pub booklets: IndexMap<(System, Edition), SourceFile>,
    /// The messages that packs add or reword, in the order in which they are laid over each other.
    pub messages: Vec<Messages>,
    /// The GM's packs, as they were named.
    pub paths: Vec<std::path::PathBuf>,
    /// What was read otherwise than the GM may have meant.
    pub notices: Vec<Problem>,
}

impl Packs {
    pub fn all_systems(&self) -> impl Iterator<Item = System> + '_ {
        System::CODED.iter().chain(self.systems.keys()).copied()
    }

    /// The system, or a problem if no pack has it.
    pub fn system(&self, system: System) -> Result<System, Problem> {
        known_system(system, &Vec::from_iter(self.all_systems()))
    }

    /// Whether a potion is the GM's. A campaign's roster holds copies of the built-in potions, which stay in the
    /// systems that they have figures for.
    pub fn is_added(&self, potion: &Potion) -> bool {
        !self.builtin_potions.contains(&normalise(&potion.name))
            || (potion.category.is_none() && is_default(&potion.systems))
    }

    /// Whether the GM has written an entry of this name, which then stands in for a system's own.
    pub fn has_own(&self, name: &str) -> bool {
        self.ingredients.listing(name).is_some_and(|listed| !listed.builtin)
            || self.items.get(name).is_some()
            || self.potions.get(name).is_some_and(|potion| self.is_added(potion))
    }

    /// The potion that a name means under a system.
    pub fn potion_under(&self, system: System, name: &str) -> Option<&Potion> {
        let own = self.systems.get(&system).filter(|_| !self.has_own(name)).and_then(|own| own.potion_named(name));
        own.filter(|own| !self.has_own(&own.name)).or_else(|| self.potions.get(own.map_or(name, |own| &own.name)))
    }
}

/// The system if it is among these, or else a problem that suggests the nearest.
pub fn known_system(system: System, all: &[System]) -> Result<System, Problem> {
    if all.contains(&system) {
        return Ok(system);
    }
    let (name, names) = (system.word(), || all.iter().map(System::word));
    let problem = Problem::unknown("system", name, names());
    Err(match crate::problem::nearest(name, names()) {
        Some(_) => problem,
        None => problem.hint(format!(
            "choose from {}, or add --data with the pack that lists it under `systems:`",
            super::text::commas(names())
        )),
    })
}

impl std::ops::Deref for Packs {
    type Target = Lists;

    fn deref(&self) -> &Lists {
        &self.lists
    }
}
