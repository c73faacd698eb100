//! One YAML file of a pack.

use std::borrow::Cow;
use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::systems::{ENTRY_LISTS, SystemPart, is_none};
use super::typed::{Reader, Reference};
use super::yaml::{self, Node, Value};
use crate::files::SourceFile;
use crate::language::FluentSource;
use crate::model::text::plural;
use crate::model::{
    Booklets, Catalog, Edition, FORMAT_VERSION, ListReader, Listed, Lists, Named, Price, Roster, System,
};
use crate::problem::{Place, Problem, Source, nearest};

/// The top-level keys besides the lists.
const OTHER_KEYS: [&str; 7] = ["version", "roster", "themes", "systems", "rules", "booklets", "languages"];

const ITEMS: &str = "items";

/// What one file holds. Themes and rules stay as nodes, since later files change parts of them.
#[derive(Default)]
pub struct PackFile {
    pub lists: Lists,
    pub roster: Option<Roster>,
    pub themes: Vec<Node>,
    pub systems: Vec<SystemPart>,
    pub rules: Vec<Node>,
    pub booklets: Vec<((System, Edition), SourceFile)>,
    pub messages: Vec<FluentSource>,
    pub references: Vec<Reference>,
    pub problems: Vec<Problem>,
    pub notices: Vec<Problem>,
}

/// Whether a document is a saved roll, which is never read as a pack.
pub fn is_roll(document: &Node) -> bool {
    document.get("roll").is_some() || document.get("contents").is_some_and(|contents| !contents.entries().is_empty())
}

/// Whether a file's documents are a pack. Other tools keep lists under our keys too, so a list of `items`, or any
/// list in JSON, makes a pack only if nothing is wrong with the file as one.
pub fn holds_pack(file: &SourceFile, documents: &[Node]) -> bool {
    let has_items = documents.iter().any(|document| document.get(ITEMS).is_some());
    let is_ours = documents.iter().all(Node::is_null) || documents.iter().any(is_pack);
    (is_ours && crate::files::is_yaml(&file.path))
        || ((is_ours || has_items) && PackFile::of(file, file.text()).problems.is_empty())
}

/// Whether a document has any of the lists that only a pack has.
pub fn is_pack(document: &Node) -> bool {
    let is_slip = |(key, value): &(Node, Node)| {
        matches!(value.value, Value::List(_)) && nearest(key.text(), ["ingredients", "potions"]).is_some()
    };
    Lists::KEYS.iter().any(|key| *key != ITEMS && document.get(key).is_some()) || document.entries().iter().any(is_slip)
}

/// Refuses a document from a later release.
pub fn check_version(document: &Node) -> Result<(), Problem> {
    let Some(node) = document.get("version") else { return Ok(()) };
    match node.text().trim().parse::<u32>() {
        Ok(1..=FORMAT_VERSION) => Ok(()),
        _ => Err(Problem::new(format!(
            "this is format version {}, and this philtre reads version {FORMAT_VERSION}",
            node.text()
        ))
        .at(node.place.clone())
        .hint("`version` is the version of the file format; a later one needs a later philtre")),
    }
}

/// Two entries of one pack that go by the same name.
pub fn duplicate_name(what: &str, first: (&str, &Place), second: (&str, &Place)) -> Problem {
    let message = if first.0 == second.0 {
        format!("the {what} `{}` is listed twice", second.0)
    } else {
        format!("`{}` differs from the {what} `{}` only by letter case or spacing", second.0, first.0)
    };
    Problem::new(message).at(second.1.clone()).hint(format!("the other is at {}; rename or remove one", first.1))
}

impl PackFile {
    pub fn of(file: &SourceFile, source: Result<Arc<Source>, Problem>) -> Self {
        let mut contents = Self::default();
        let mut reader = Reader::new(file);
        match source.and_then(|source| yaml::parse(&source)) {
            Err(problem) => reader.problems.push(problem),
            Ok(documents) => {
                contents.notices = super::cut_short(&documents);
                for document in documents.into_iter().filter(|document| !is_roll(document) && !super::is_bag(document))
                {
                    if let Err(problem) = contents.add(document, file, &mut reader) {
                        reader.problems.push(problem);
                    }
                }
            }
        }
        Self { references: reader.take_references(), problems: reader.problems, ..contents }
    }

    fn add(&mut self, document: Node, file: &SourceFile, reader: &mut Reader<'_>) -> Result<(), Problem> {
        check_version(&document)?;
        let Value::Map(entries) = document.value else {
            return Err(Problem::new("a pack starts with a key such as `ingredients:` or `potions:`")
                .at(document.place)
                .hint("put that line above the list, or let `philtre import` make a pack of this file"));
        };
        for (key, value) in entries {
            let typed = key.text().to_lowercase().replace([' ', '-'], "_");
            let list = Lists::KEYS.iter().find(|list| **list == plural(&typed) && !value.anchored);
            match list.map_or(typed.as_str(), |list| list) {
                "version" => {}
                // Like a key of the GM's own, it may hold anchors and no entries.
                ITEMS if value.anchored && value.items().iter().all(|item| item.get("name").is_none()) => {}
                "roster" => self.roster = reader.read(&value),
                "themes" => self.themes.extend_from_slice(value.items()),
                "systems" => self.add_systems(&value, file, reader),
                "rules" => self.rules.push(value),
                "booklets" => self.add_booklets(&value, file, reader),
                "languages" => self.messages.extend(super::languages::read(&value, file, reader)),
                list if self.lists.read(list, EntryReader { node: &value, reader, builtin: file.builtin }) => {}
                other => {
                    let known = Lists::KEYS.iter().chain(&OTHER_KEYS).copied();
                    // A key of the GM's own may hold anchors for the entries to merge.
                    if !value.anchored || nearest(other, known.clone()).is_some() {
                        reader.problems.push(Problem::unknown("key", key.text(), known).at(key.place));
                    }
                }
            }
        }
        Ok(())
    }

    fn add_systems(&mut self, node: &Node, file: &SourceFile, reader: &mut Reader<'_>) {
        for item in node.items().iter().filter(|item| !item.is_null()) {
            let mut part = SystemPart { figures: item.clone(), entries: Default::default() };
            for (key, catalog) in ENTRY_LISTS.iter().zip(&mut part.entries) {
                if let Some(node) = item.get(key).filter(|list| !is_none(list)) {
                    EntryReader { node, reader: &mut *reader, builtin: file.builtin }.read(catalog);
                    part.figures.remove(key);
                }
            }
            self.systems.push(part);
        }
    }

    fn add_booklets(&mut self, node: &Node, file: &SourceFile, reader: &mut Reader<'_>) {
        for (system, editions) in reader.read::<Booklets>(node).unwrap_or_default() {
            for (edition, path) in editions {
                match file.beside(&path) {
                    Ok(booklet) => self.booklets.push(((system, edition), booklet)),
                    Err(problem) => reader.problems.push(problem.at(node.place.clone())),
                }
            }
        }
    }
}

/// An entry in which `value: 3 sp` has become `price: 3 sp`, which is what it means.
fn with_coins_as_price<'n>(entry: &'n Node, has_prices: bool) -> Cow<'n, Node> {
    let is_coins = |value: &Node| value.text().parse::<f64>().is_err() && Price::new(value.text()).amounts().is_some();
    let mut entry = Cow::Borrowed(entry);
    if has_prices
        && entry.get("price").is_none()
        && entry.get("value").is_some_and(is_coins)
        && let Value::Map(keys) = &mut entry.to_mut().value
    {
        let values = keys.iter_mut().filter(|(key, _)| yaml::same_key(key.text(), "value"));
        values.for_each(|(key, _)| key.value = Value::Text("price".to_owned()));
    }
    entry
}

/// Reads each item of a list as an entry.
struct EntryReader<'a, 'b> {
    node: &'a Node,
    reader: &'a mut Reader<'b>,
    builtin: bool,
}

impl ListReader for EntryReader<'_, '_> {
    fn read<T: Named + DeserializeOwned>(self, catalog: &mut Catalog<T>) {
        for item in self.node.items().iter().filter(|item| !item.is_null()) {
            let Some(entry) = self.reader.read::<T>(&with_coins_as_price(item, T::IS_PRICED)) else { continue };
            let place = item.get("name").unwrap_or(item).place.clone();
            let name = entry.name().to_owned();
            if name.is_empty() {
                self.reader.problems.push(Problem::new(format!("this {} has an empty name", T::WHAT)).at(place));
                continue;
            }
            let fault = |fault: String| Problem::new(format!("in this {}, {fault}", T::WHAT)).at(place.clone());
            self.reader.problems.extend(entry.faults().into_iter().map(fault));
            if let Some(old) = catalog.insert(Listed { entry, place: place.clone(), builtin: self.builtin }) {
                self.reader.problems.push(duplicate_name(T::WHAT, (old.entry.name(), &old.place), (&name, &place)));
            }
        }
    }
}
