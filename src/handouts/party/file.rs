//! The party's file: read whole, changed in memory, and written back as the least change to its text.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::editor::{self, Changes};
use super::line::Line;
use crate::files::{Revision, SharedFiles, SourceFile, decode};
use crate::handouts::Context;
use crate::load::yaml::{self, Node, Value, same_key};
use crate::load::{self, Reader};
use crate::model::text::number;
use crate::model::{Lot, Money, System, is_default, limits};
use crate::problem::{Error, Place, Problem, Result, Source, line_start};
use crate::roll::World;

/// The file's name, unless `--party` gives another.
pub const USUAL_FILE: &str = "party.yaml";

const PREAMBLE: &str = "\
# The party's bag, for the GM's eyes. Change what you like: philtre keeps your edits and comments.
# A line with `amount: 0` remembers what the party knows of a thing that is used up.
bag:
";
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A record of something that was put in the bag, by which it is noticed the next time.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Taken {
    /// Where it was, in words.
    pub from: String,
    /// The fingerprint of that cache, day or shelf.
    pub id: String,
    /// The one thing that was taken; all if left out.
    #[serde(skip_serializing_if = "is_default")]
    pub only: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub amount: Option<u32>,
}

/// What a line holds, with the line's index.
pub type HeldLot = (usize, Lot);

/// The party's file, as it was read and as it is to be.
pub struct PartyFile {
    pub path: PathBuf,
    /// Its bytes, if it is there.
    original: Option<Vec<u8>>,
    source: Arc<Source>,
    root: Option<Node>,
    /// The system whose things it holds, once it has any.
    pub system: Option<System>,
    /// Its money, once it has had any.
    pub coin: Option<Money>,
    pub lines: Vec<Line>,
    pub taken: Vec<Taken>,
    as_read: AsRead,
}

/// What a file said before any change.
struct AsRead {
    system: Option<System>,
    coin: Option<Money>,
    /// Each line, with its index in the written list.
    lines: Vec<(usize, Line)>,
    records: usize,
}

/// The key of the list of things: a party's, or else a pantry's.
fn list_key(root: Option<&Node>) -> &'static str {
    if root.is_some_and(|root| !load::is_bag(root) && root.get("pantry").is_some()) { "pantry" } else { "bag" }
}

/// The text as the editor needs it: ending in a line break, and with a key over a bare list.
fn editable(source: &Arc<Source>, root: Option<&Node>) -> Arc<Source> {
    let mut text = source.text.clone();
    if let Some(Node { value: Value::List(_), place, .. }) = root {
        let line = line_start(&text, place.span.start);
        text.insert_str(line, if text[line..].starts_with('[') { "bag: " } else { "bag:\n" });
    }
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    Source::new(&*source.name, text)
}

impl PartyFile {
    /// The file that `--party` names, or else the usual one.
    pub fn chosen(party: Option<&Path>, context: &Context<'_>) -> Result<Self> {
        Self::open(context.files, &party.map_or_else(|| context.home.join(USUAL_FILE), Path::to_owned))
    }

    /// The bag in this file; an empty one if there is no such file.
    pub fn open(files: &SharedFiles, path: &Path) -> Result<Self> {
        let file = (!files.is_absent(path)).then(|| SourceFile::named(files, path)).transpose()?;
        if file.is_some() && !files.is_file(path) {
            return Err(Problem::new(format!("{} is not a file", path.display())).about("party").into());
        }
        let original = file.as_ref().map(SourceFile::bytes).transpose()?;
        let source = decode(&path.display().to_string(), original.as_deref().unwrap_or(PREAMBLE.as_bytes()))?;
        let root = Self::document(&source)?;
        let list = root
            .as_ref()
            .and_then(|root| if root.entries().is_empty() { Some(root) } else { root.get(list_key(Some(root))) });
        let items = list.map(Node::items).unwrap_or_default();
        if let Some(extra) = items.get(limits::BAG_LINES) {
            return Err(Self::too_long().at(extra.place.clone()).into());
        }
        let mut reader = file.as_ref().map(Reader::new).unwrap_or_default();
        let written = items.iter().enumerate().filter(|(_, item)| !item.is_null());
        let read: Vec<(usize, Line)> =
            written.filter_map(|(at, item)| Some((at, Line::read(item, &mut reader)?))).collect();
        let key = |key: &str| root.as_ref()?.get(key).filter(|node| !node.is_null());
        let system = key("system").and_then(|node| reader.read(node));
        let coin = key("coin").and_then(|node| reader.read(node));
        let taken: Vec<Taken> = key("taken").and_then(|node| reader.read(node)).unwrap_or_default();
        Error::unless_empty(reader.problems)?;
        let (lines, as_read) = (
            read.iter().map(|(_, line)| line.clone()).collect(),
            AsRead { system, coin, lines: read, records: taken.len() },
        );
        Ok(Self { path: path.to_owned(), original, source, root, system, coin, lines, taken, as_read })
    }

    /// The file's one document, unless it is something other than a bag.
    fn document(source: &Arc<Source>) -> Result<Option<Node>, Problem> {
        let mut documents = yaml::parse(source)?;
        if let Some(second) = documents.get(1) {
            let problem = Problem::new("a party's file is one document, and a second starts here");
            return Err(problem.at(second.place.clone()).hint("remove the `---` above it"));
        }
        let Some(root) = documents.pop() else { return Ok(None) };
        if !(matches!(root.value, Value::List(_)) || root.get(list_key(Some(&root))).is_some()) {
            return Err(Problem::new(format!("{} is not a party's bag", source.name)).hint(
                "a bag lists its things under `bag:`; `philtre party add` starts one in a file that is not there yet",
            ));
        }
        load::check_version(&root).map(|()| Some(root))
    }

    fn too_long() -> Problem {
        Problem::past_limit("the party's bag has too many lines", number(limits::BAG_LINES as f64))
    }

    /// Refuses a file that is not there, for a command that cannot start one.
    pub fn existing(self) -> Result<Self> {
        let problem = Problem::new(format!("there is no {}, so the party has no bag yet", self.path.display()))
            .hint("start one with `philtre party add`, or name its file with --party");
        if self.original.is_some() { Ok(self) } else { Err(problem.into()) }
    }

    /// Where a new line is said to be.
    pub(super) fn end(&self) -> Place {
        Place::new(&self.source, self.source.text.len()..self.source.text.len())
    }

    /// The world under the bag's system, which gives every thing its figures.
    pub fn world<'w>(&self, world: &World<'w>) -> Result<World<'w>> {
        let mut world = world.under(self.system.map_or(Ok(world.system()), |system| world.packs.system(system))?);
        world.system_chosen = true;
        Ok(world)
    }

    /// Notes the system of what is going in, or refuses it if the bag is kept under another.
    pub fn keep_under(&mut self, system: System) -> Result<()> {
        match *self.system.get_or_insert(system) {
            own if own == system => Ok(()),
            own => Err(Problem::new(format!(
                "{} is kept under the {own} system, and this is {system}",
                self.path.display()
            ))
            .hint("keep another bag with --party FILE, or change the file's `system`")
            .into()),
        }
    }

    /// The index and the lot of each line that is not used up, and a notice of each whose figures were guessed.
    pub fn lots(&self, world: &World<'_>) -> Result<(Vec<HeldLot>, Vec<Problem>)> {
        let (mut lots, mut notices, mut problems) = (Vec::new(), Vec::new(), Vec::new());
        for (at, line) in self.lines.iter().enumerate().filter(|(_, line)| line.amount() > 0.0) {
            match line.lot(world) {
                Ok((lot, told)) => {
                    lots.push((at, lot));
                    notices.extend(told);
                }
                Err(error) => problems.extend(error.into_problems()),
            }
        }
        Error::unless_empty(problems).map(|()| (lots, notices))
    }

    /// The file with all that has been changed; none if nothing has.
    pub fn revision(&self) -> Result<Option<Revision>> {
        if self.lines.len() > limits::BAG_LINES {
            return Err(Self::too_long().into());
        } else if let Some(line) = self.lines.iter().find(|line| line.amount() > limits::MONEY) {
            return Err(Problem::past_limit(&format!("too much of {}", line.name()), number(limits::MONEY)).into());
        }
        self.coin.map(|coin| Money::try_from(coin.get())).transpose().map_err(Problem::new)?;
        let changes = self.changes();
        if changes.set.is_empty()
            && changes.keys.is_empty()
            && changes.append.iter().all(|(_, entries)| entries.is_empty())
        {
            return Ok(None);
        }
        let mut text = editor::edited(&editable(&self.source, self.root.as_ref()), &changes)?;
        let original = self.original.as_deref().unwrap_or_default();
        if original.windows(2).any(|pair| pair == b"\r\n") {
            text = text.replace('\n', "\r\n");
        }
        if original.starts_with(BYTE_ORDER_MARK.as_bytes()) {
            text.insert_str(0, BYTE_ORDER_MARK);
        }
        Ok(Some(Revision { path: self.path.clone(), original: self.original.clone(), text }))
    }

    fn changes(&self) -> Changes {
        let (list, AsRead { system, coin, lines: read, records }) = (list_key(self.root.as_ref()), &self.as_read);
        let written = self.root.as_ref().map(|root| root.get(list).unwrap_or(root).items()).unwrap_or_default();
        let mut changes = Changes::default();
        for ((at, old), new) in read.iter().zip(&self.lines) {
            let (before, mut keys) = (old.changeable(), new.changeable());
            keys.retain(|key, value| before[key] != *value);
            // An amount stays under the word that the GM chose for it.
            if written[*at].entries().iter().any(|(key, _)| same_key(key.text(), "quantity")) {
                let amount = keys.remove("amount");
                keys.extend(amount.map(|amount| ("quantity".to_owned(), amount)));
            }
            changes.set.extend((!keys.is_empty()).then(|| (list.to_owned(), *at, keys)));
        }
        changes.append.push((list.to_owned(), self.lines[read.len()..].iter().map(Line::written).collect()));
        changes.append.push(("taken".to_owned(), self.taken[*records..].iter().map(|record| json!(record)).collect()));
        if self.system != *system {
            changes.keys.insert("system".to_owned(), json!(self.system));
        }
        if self.coin != *coin {
            changes.keys.insert("coin".to_owned(), json!(self.coin));
        }
        changes
    }
}
