//! What every handout can do.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{AnyContents, Document, Edit, Edited, Part, Selection};
use crate::files::{Revision, SharedFiles};
use crate::load::yaml::Node;
use crate::model::options::{Options, Values};
use crate::model::{Currency, Format, Lang, Setup, System, Table, Thing};
use crate::plain::Outline;
use crate::problem::{Problem, Result};
use crate::roll::World;
use crate::view::Viewer;

/// What a handout is rolled with.
pub struct Context<'a> {
    pub world: World<'a>,
    pub files: &'a SharedFiles,
    /// The campaign's folder, or else the working one.
    pub home: &'a Path,
    pub seed: String,
    /// How it is to be printed.
    pub print: Setup,
}

/// A sort of handout, named by the type of its contents.
pub trait Handout: Contents + DeserializeOwned + Into<AnyContents> + 'static {
    /// Its command, and the `roll:` of its saved rolls.
    const NAME: &'static str;
    /// A key that only its contents have, by which a roll with no `roll:` is known.
    const KEY: &'static str;
    const ABOUT: &'static str;
    const EXAMPLES: &'static str;
    /// The groups of `Setup` that it takes.
    const PRINTING: &'static [&'static [&'static str]] = &[];
    const FORMAT: Format = Format::Pdf;

    type Request: Options + Send + Sync + 'static;

    /// The packs that a request needs, besides the engine's own.
    fn packs(_request: &Self::Request, _files: &SharedFiles) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Values with which it makes something, if none will not do. The page opens on them.
    fn start(_world: &World<'_>) -> Values {
        Values::default()
    }

    /// If it is made of the GM's Markdown, some blocks for the page's editor to offer, by label.
    fn snippets(_world: &World<'_>) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    fn roll(request: &Self::Request, context: &Context<'_>) -> Result<Rolled<Self>>;
}

/// Something that is made for each sort of handout.
pub trait Visitor {
    fn of<H: Handout>() -> Self;
}

/// A handout, just rolled.
pub struct Rolled<H> {
    pub contents: H,
    /// The request that rolls it again, with what the seed chose spelled out; none if no request would.
    pub request: Option<Values>,
    /// Whether the seed had a part in it.
    pub seeded: bool,
    /// The system and money of its prices, where those are not the world's.
    pub terms: Option<(System, Currency)>,
    pub notices: Vec<Problem>,
    /// The change to the party's file that goes with printing it.
    pub revision: Option<Revision>,
}

impl<H> Rolled<H> {
    pub fn new(contents: H, request: &impl Options) -> Self {
        Self { request: Some(request.values()), ..Self::unrepeatable(contents) }
    }

    pub fn unrepeatable(contents: H) -> Self {
        Self { contents, request: None, seeded: true, terms: None, notices: Vec::new(), revision: None }
    }

    pub fn noting(mut self, notices: impl IntoIterator<Item = Problem>) -> Self {
        self.notices.extend(notices);
        self
    }
}

/// What a handout holds once it is rolled. It needs no pack, so a saved roll keeps it whole.
pub trait Contents: Send + Sync {
    /// Each thing that it names, in order.
    fn things(&self) -> Vec<&Thing> {
        Vec::new()
    }

    fn things_mut(&mut self) -> Vec<&mut Thing> {
        Vec::new()
    }

    /// The language that it says it is written in.
    fn lang(&self) -> Option<Lang> {
        None
    }

    /// The texts that show which way its pages should run.
    fn own_words(&self) -> Vec<&str> {
        self.things().into_iter().flat_map(Thing::own_words).collect()
    }

    /// The notices that it must carry, each once.
    fn credits(&self) -> Vec<String> {
        crate::model::credits(self.things())
    }

    /// What an edit has made unprintable. `node` is these contents as they are written, if they are in a file.
    fn faults(&self, _node: Option<&Node>) -> Vec<Problem> {
        Vec::new()
    }

    /// Brings what follows from other parts into line with an edit, and says what that changed.
    fn repair(&mut self) -> Vec<Problem> {
        Vec::new()
    }

    /// Rolls some parts afresh, as the handout's request asks, and says which promises it could not keep.
    fn reroll(&mut self, _request: &Values, _parts: &Selection, _context: &Context<'_>) -> Result<Vec<Problem>> {
        Err(Problem::new("this roll has no parts to reroll").hint("make it again with another --seed").usage())
    }

    /// Becomes what a request asks for, which may be of another size or shape, around the parts that are kept.
    fn roll_around(&mut self, request: &Values, parts: &Selection, context: &Context<'_>) -> Result<Vec<Problem>> {
        self.reroll(request, parts, context)
    }

    /// Its parts, if the GM can change them one by one. A template's `region`s have the same addresses.
    fn parts(&self, _money: &Currency) -> Option<Part<'_>> {
        None
    }

    /// Makes a change that the part at this address offers. `request` holds the options that it was rolled with.
    fn edit(&mut self, at: &[usize], edit: Edit, _request: &Values, _context: &Context<'_>) -> Result<Edited> {
        Err(edit.refused(at))
    }

    /// Removes the secrets that are not those of its things; false if it has no players' copy.
    fn remove_secrets(&mut self) -> bool {
        false
    }

    /// How much players know of the thing at this index of `things_mut`, once those secrets are removed.
    fn knowledge(&self, _index: usize) -> Knowledge {
        Knowledge::Looks
    }

    /// Whether it is kept as a roll. One that shows a file of its own is read afresh instead.
    fn is_saved(&self) -> bool {
        true
    }

    /// A refusal, if printing it so is past a limit.
    fn check_limits(&self, _print: &Setup) -> Result<(), Problem> {
        Ok(())
    }

    fn document(&self, viewer: &mut Viewer) -> Document<'_>;

    /// The handout as text or Markdown.
    fn outline(&self, outline: &mut Outline, viewer: &mut Viewer);

    /// Keys may be added to it, but none is ever renamed or taken away.
    fn json(&self, print: &Setup) -> Value;

    /// The handout as a table to roll on, if it is one.
    fn table(&self, _money: &Currency) -> Option<Table> {
        None
    }
}

/// The item of a written list, for a problem's place.
pub fn written<'a>(node: Option<&'a Node>, key: &str, index: usize) -> Option<&'a Node> {
    node?.get(key)?.items().iter().filter(|item| !item.is_null()).nth(index)
}

/// The problem at a node, if there is one.
pub fn at_node(problem: Problem, node: Option<&Node>) -> Problem {
    Problem { place: node.map(|node| node.place.clone()), ..problem }
}

/// A refusal of a list that is longer than its limit.
pub fn too_many(node: Option<&Node>, key: &str, length: usize, most: u32) -> Option<Problem> {
    let problem = || Problem::past_limit(&format!("too many {key}"), most);
    (length > most as usize).then(|| at_node(problem(), written(node, key, most as usize)))
}

/// How much players know of a thing.
#[derive(Debug, Clone, Copy)]
pub enum Knowledge {
    /// Only what it looks like.
    Looks,
    /// What a shop's label says too: its name and its price.
    Label,
    /// All but the GM's secret.
    Identified,
}
