//! A roll: a handout's contents with how they came about, and the YAML in which the GM can edit it.

use std::path::Path;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{AnyContents, Handout, Rolled, Visitor, each_handout};
use crate::files::seal::{Seal, seal_of, sealed};
use crate::files::{SharedFiles, SourceFile};
use crate::load::yaml::{self, Node};
use crate::load::{self, Reader};
use crate::model::options::{Field, Options, Values};
use crate::model::{Currency, FORMAT_VERSION, Setup, System, Thing, is_default};
use crate::problem::{Error, Problem, Result};
use crate::roll::{DEFAULT_WORLD, World};

const PREAMBLE: &str = "\
# A saved roll, for the GM's eyes. Change what you like, then: philtre print THIS-FILE
# Once you have changed it, no later roll will overwrite it.
";

#[derive(Debug, Clone, Serialize)]
pub struct Roll {
    /// The handout's name.
    pub roll: &'static str,
    pub version: u32,
    /// The command that rolled it.
    #[serde(skip_serializing_if = "is_default")]
    pub command: String,
    /// Whether parts have been rolled or changed since, so that the command no longer gives it.
    #[serde(skip_serializing_if = "is_default")]
    pub rerolled: bool,
    pub system: System,
    pub money: Currency,
    /// How it was printed.
    #[serde(skip_serializing_if = "is_default")]
    pub print: Setup,
    pub contents: AnyContents,
}

/// The keys around a roll's contents, any of which may be left out.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Header {
    roll: Option<String>,
    #[serde(rename = "version")]
    _version: IgnoredAny,
    command: String,
    rerolled: bool,
    system: Option<System>,
    money: Option<Currency>,
    print: Setup,
    #[serde(rename = "contents")]
    _contents: IgnoredAny,
}

request! {
    /// The options that end a roll's command, after those of its handout.
    #[derive(Default)]
    pub struct Origin {
        pub system: Option<System>,
        pub world: Option<String>,
        /// Only ever shown: a roll cannot make philtre read a file.
        pub data: Vec<String>,
        pub no_builtin: bool,
        pub seed: Option<String>,
    }
}

/// How one sort of handout is read.
struct Stored {
    name: &'static str,
    key: &'static str,
    fields: fn() -> Vec<Field>,
    read: fn(&SourceFile, &Node) -> Result<AnyContents>,
}

impl Visitor for Stored {
    fn of<H: Handout>() -> Self {
        let read = |file: &SourceFile, node: &Node| Reader::new(file).whole::<H>(node).map(Into::into);
        Self { name: H::NAME, key: H::KEY, fields: H::Request::fields, read }
    }
}

impl Roll {
    /// A roll of what was just rolled in `world`, with its notices.
    pub fn new<H: Handout>(rolled: Rolled<H>, world: &World<'_>, origin: Origin, print: Setup) -> (Self, Vec<Problem>) {
        let origin = Origin {
            system: Some(world.system()).filter(|system| *system != System::Field),
            world: Some(world.name.clone()).filter(|name| name != DEFAULT_WORLD),
            seed: origin.seed.filter(|_| rolled.seeded),
            ..origin
        };
        let command = rolled.request.map(|request| {
            let opening = vec!["philtre".to_owned(), H::NAME.to_owned()];
            [opening, request.to_words(&H::Request::fields()), origin.values().to_words(&Origin::fields())].concat()
        });
        let (system, money) = rolled.terms.unwrap_or_else(|| (world.system(), world.rules.currency().clone()));
        let (command, contents) = (command.unwrap_or_default().join(" "), rolled.contents.into());
        let roll =
            Self { roll: H::NAME, version: FORMAT_VERSION, command, rerolled: false, system, money, print, contents };
        (roll, rolled.notices)
    }

    /// The command that rolls it again, if one does.
    pub fn repeating_command(&self) -> &str {
        if self.rerolled { "" } else { &self.command }
    }

    /// The options that it was rolled with: its handout's, and those of `Origin`. None if the command is lost.
    pub fn request(&self) -> Values {
        let words = shlex::split(&self.command).unwrap_or_default();
        Values::from_words(&self.fields(), words.iter().skip(2).map(String::as_str)).unwrap_or_default()
    }

    /// Notes that parts were rolled afresh with these options, which the next reroll starts from.
    pub fn rerolled_as(&mut self, request: &Values) {
        self.command =
            [vec!["philtre".to_owned(), self.roll.to_owned()], request.to_words(&self.fields())].concat().join(" ");
        self.rerolled = true;
    }

    fn fields(&self) -> Vec<Field> {
        let own = each_handout::<Stored>().into_iter().filter(|stored| stored.name == self.roll);
        own.flat_map(|stored| (stored.fields)()).chain(Origin::fields()).collect()
    }

    /// Its file. Which sides to print is a matter of one pass through the printer, and is not kept.
    pub fn saved(&self) -> Result<String> {
        let roll = Self { print: Setup { sides: None, ..self.print.clone() }, ..self.clone() };
        Ok(sealed(&(PREAMBLE.to_owned() + &crate::export::yaml(&roll)?), None))
    }

    /// The roll in a file, as the GM has left it, and what had to be made of their edits.
    pub fn open(files: &SharedFiles, path: &Path, world: &World<'_>) -> Result<(Self, Vec<Problem>)> {
        let file = SourceFile::named(files, path)?;
        let not_one = || {
            Problem::new(format!("{} is not a saved roll", path.display()))
                .hint("a saved roll starts with a line such as `roll: loot`; `philtre cards --from` prints other files")
        };
        Self::read(&file, &yaml::parse(&file.text()?)?.into_iter().find(load::is_roll).ok_or_else(not_one)?, world)
    }

    /// The same, from the file's document.
    pub fn read(file: &SourceFile, document: &Node, world: &World<'_>) -> Result<(Self, Vec<Problem>)> {
        load::check_version(document)?;
        let header: Header = Reader::new(file).whole(document)?;
        let missing = || Problem::new("`contents` is missing here").at(document.place.clone());
        let node = document.get("contents").ok_or_else(missing)?;
        let stored = stored(header.roll.as_deref(), node)
            .map_err(|problem| problem.at(document.get("roll").unwrap_or(node).place.clone()))?;
        let mut contents = (stored.read)(file, node)?;
        Error::unless_empty(contents.faults(Some(node)))?;
        // A roll that says how its money is written prints without the pack of its system.
        if let Some((system, node)) = header.system.zip(document.get("system")).filter(|_| header.money.is_none()) {
            world.packs.system(system).map_err(|problem| problem.at(node.place.clone()))?;
        }
        let world = world.under(header.system.unwrap_or(world.system()));
        let mut notices = Vec::new();
        if !matches!(seal_of(&document.place.source.text), Seal::Whole(_)) {
            notices = load::cut_short(std::slice::from_ref(document));
            notices.extend(contents.things_mut().into_iter().filter_map(|thing| complete(thing, &world)));
            notices.extend(contents.repair());
        }
        contents.things_mut().into_iter().for_each(|thing| mark_if_unmarked(thing, &world));
        let Header { command, rerolled, mut print, money, .. } = header;
        // Like any picture of a roll's, it must lie in the roll's own folder.
        let back = print.back.map(|back| back.read(|path| file.beside(&path.to_string_lossy())?.bytes()));
        print.back =
            back.transpose().map_err(|problem| problem.at(document.get("print").unwrap_or(node).place.clone()))?;
        let (system, money) = (world.system(), money.unwrap_or_else(|| world.rules.currency().clone()));
        Ok((
            Self { roll: stored.name, version: FORMAT_VERSION, command, rerolled, system, money, print, contents },
            notices,
        ))
    }
}

/// The name of a saved roll's file, less its endings.
pub fn roll_stem(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.trim_end_matches(".yaml").trim_end_matches(".yml").trim_end_matches(".roll").to_owned()
}

/// The handout of this name, or else the one whose key the contents have.
fn stored(name: Option<&str>, contents: &Node) -> Result<Stored, Problem> {
    let all = each_handout::<Stored>();
    let names: Vec<&str> = all.iter().map(|stored| stored.name).collect();
    let is_it = |stored: &Stored| {
        name.map_or(contents.get(stored.key).is_some(), |name| name.eq_ignore_ascii_case(stored.name))
    };
    all.into_iter().find(is_it).ok_or_else(|| match name {
        Some(name) => Problem::unknown("handout", name, names),
        None => Problem::new("this roll does not say what it is a roll of").hint("add a line such as `roll: loot`"),
    })
}

/// Fills in a thing that the GM has added by its name and a few keys, or gives a notice if nothing knows a bare name.
/// What philtre wrote is left as it is, so that a key which the GM deleted stays away.
fn complete(thing: &mut Thing, world: &World<'_>) -> Option<Problem> {
    let written_in_full = [!thing.label.is_empty(), !thing.unit.is_empty(), thing.drawing.form.is_some()];
    if written_in_full.iter().filter(|written| **written).count() >= 2 {
        return None;
    }
    let Some(known) = world.named(&thing.name).or_else(|| world.with_code(&thing.name)) else {
        return (*thing == Thing { quantity: thing.quantity, ..Thing::named(&thing.name) }).then(|| {
            Problem::new(format!("no pack has `{}`, so only its name is printed", thing.name))
                .hint("give it a `value` and a `description` in the roll")
        });
    };
    let json = |thing: &Thing| serde_json::to_value(thing).expect("a thing's keys are text");
    // A price of the GM's, in either form, takes the place of both.
    let priced = thing.value.is_some() || thing.written_price.is_some();
    let mut whole = json(&if priced { Thing { written_price: None, ..known.clone() } } else { known.clone() });
    lay_over(&mut whole, json(&Thing { name: known.name, ..thing.clone() }));
    *thing = serde_json::from_value(whole).expect("a thing reads back as it is written");
    None
}

/// Gives the marks that the sheets need to a thing that a system priced but did not mark, as in a roll of release 1.
fn mark_if_unmarked(thing: &mut Thing, world: &World<'_>) {
    let priced_by_system = thing.value.is_some() && thing.written_price.is_none() && !thing.unit.is_empty();
    if priced_by_system && thing.blanks.is_empty() && thing.tags.is_empty() {
        *thing = world.rules.marked(std::mem::take(thing));
    }
}

fn lay_over(base: &mut Value, changes: Value) {
    match (base, changes) {
        (Value::Object(base), Value::Object(changes)) => {
            changes.into_iter().for_each(|(key, change)| lay_over(base.entry(key).or_insert(Value::Null), change));
        }
        (base, change) => *base = change,
    }
}
