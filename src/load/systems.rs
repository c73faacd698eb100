//! The systems that packs write: each one's parts laid over each other, and over the system that it extends.

use std::sync::Arc;

use indexmap::IndexMap;

use super::typed::Reader;
use super::yaml::{self, Node, Value, same_key};
use crate::files::{Memory, SharedFiles, SourceFile};
use crate::model::text::normalise;
use crate::model::{Catalog, Edition, Listed, Potion, System, limits};
use crate::problem::{Place, Problem};
use crate::systems::written::{self, WrittenSystem};

/// The keys of a system's own lists of entries, which are read file by file, since they may name pictures.
pub const ENTRY_LISTS: [&str; 2] = ["potions", "gear"];
/// The file of a built-in system that holds its summary.
const MAIN_FILE: &str = "system.yaml";
/// What a system does not take over from the one that it extends.
const NOT_INHERITED: [&str; 2] = ["title", "summary"];

/// One item of a `systems:` list.
#[derive(Clone)]
pub struct SystemPart {
    /// Its keys. Those of `ENTRY_LISTS` are left only where they say `none`.
    pub figures: Node,
    /// The entries of each of `ENTRY_LISTS`.
    pub entries: [Catalog<Potion>; 2],
}

/// Whether a key's value takes away what an earlier part or an extended system gave.
pub fn is_none(value: &Node) -> bool {
    normalise(value.text()) == "none"
}

fn inner<'n>(map: &'n mut Node, key: &str) -> Option<&'n mut Node> {
    let Value::Map(entries) = &mut map.value else { return None };
    entries.iter_mut().find(|(own, _)| same_key(own.text(), key)).map(|(_, value)| value)
}

impl SystemPart {
    /// Keeps only its figures and its gear.
    pub fn drop_potions(&mut self) {
        self.entries[0] = Catalog::default();
    }

    /// Lays a later part over this one. Coins are replaced as a whole, and entries one by one.
    fn overlay(&mut self, later: &Self) {
        if later.figures.get("coins").is_some() {
            ["coins", "change"].iter().for_each(|key| self.figures.remove(key));
        }
        self.figures.merge(later.figures.clone());
        for (key, (own, added)) in ENTRY_LISTS.iter().zip(self.entries.iter_mut().zip(&later.entries)) {
            if later.figures.get(key).is_some_and(is_none) {
                *own = Catalog::default();
            }
            let credit = later.figures.get("credit").filter(|credit| !is_none(credit));
            for listed in added.listings() {
                let credit = listed.entry.credit.clone().or(credit.map(|credit| credit.text().trim().to_owned()));
                own.insert(Listed { entry: Potion { credit, ..listed.entry.clone() }, ..listed.clone() });
            }
        }
        for (key, _) in later.figures.entries().iter().filter(|(key, value)| is_none(value) && key.text() != "name") {
            self.figures.remove(key.text());
        }
    }

    /// Forgets the book's figures for each rarity to which `later` gives a time or a cost of its own.
    fn yield_to(&mut self, later: &Self) {
        for (rarity, grade) in later.figures.get("rarities").map_or(&[][..], Node::entries) {
            let own = inner(&mut self.figures, "rarities").and_then(|rarities| inner(rarities, rarity.text()));
            if let Some(own) = own.filter(|_| grade.get("hours").or(grade.get("cost")).is_some()) {
                own.remove("book");
            }
        }
    }
}

/// The parts of each system, in the order in which they are laid over each other.
struct Parts(IndexMap<System, Vec<SystemPart>>);

impl Parts {
    /// A system whole. `heirs` are those that extend it, and are waiting for it.
    fn whole(&self, system: System, heirs: &[System]) -> Result<SystemPart, Problem> {
        let parts = &self.0[&system];
        let mut whole = match parts.iter().rev().find_map(|part| part.figures.get("extends")) {
            None => {
                let figures = Node { value: Value::Map(Vec::new()), ..parts[0].figures.clone() };
                SystemPart { figures, entries: Default::default() }
            }
            Some(name) => {
                let heirs = [heirs, &[system]].concat();
                let mut base = self.whole(self.extended(name, &heirs)?, &heirs)?;
                NOT_INHERITED.iter().for_each(|key| base.figures.remove(key));
                parts.iter().for_each(|part| base.yield_to(part));
                base
            }
        };
        parts.iter().for_each(|part| whole.overlay(part));
        Ok(whole)
    }

    fn extended(&self, name: &Node, heirs: &[System]) -> Result<System, Problem> {
        let problem = match System::from_word(name.text()) {
            Some(base) if heirs.contains(&base) => Problem::new(format!("the system `{base}` comes to extend itself"))
                .hint("to change a system, list it again under its own name, with no `extends`"),
            _ if heirs.len() > limits::RECURSION => Problem::past_limit("systems extend too deep", limits::RECURSION),
            Some(base) if self.0.contains_key(&base) => return Ok(base),
            Some(base) if System::CODED.contains(&base) => coded(base, "cannot be extended"),
            _ => Problem::unknown("system", name.text(), self.0.keys().map(System::word)),
        };
        Err(problem.at(name.place.clone()))
    }
}

fn coded(system: System, fault: &str) -> Problem {
    Problem::new(format!("`{system}` has rules of its own, and {fault}"))
        .hint(format!("change its figures under `rules: {system}:`"))
}

fn name_of(figures: &Node) -> Result<(System, Place), Problem> {
    let missing = || Problem::new("this system has no `name`").at(figures.place.clone());
    let name = figures.get("name").ok_or_else(missing)?;
    match name.text().parse().map_err(Problem::new) {
        Ok(system) if System::CODED.contains(&system) => Err(coded(system, "cannot be listed under `systems`")),
        other => other.map(|system| (system, name.place.clone())),
    }
    .map_err(|problem| problem.at(name.place.clone()))
}

/// Every system that these parts make. One that is at fault is kept, so that what names it adds no further problem.
pub fn written(all: Vec<SystemPart>, reader: &mut Reader<'_>) -> IndexMap<System, WrittenSystem> {
    let (mut parts, mut places) = (Parts(IndexMap::new()), IndexMap::new());
    for part in all {
        match name_of(&part.figures) {
            Ok((system, place)) if !parts.0.contains_key(&system) && parts.0.len() >= limits::SYSTEMS => {
                reader.problems.push(Problem::past_limit("too many systems", limits::SYSTEMS).at(place));
                break;
            }
            Ok((system, place)) => {
                places.insert(system, place);
                parts.0.entry(system).or_default().push(part);
            }
            Err(problem) => reader.problems.push(problem),
        }
    }
    let mut read = |system: System, place: &Place| {
        let whole = parts.whole(system, &[]).map_err(|problem| reader.problems.push(problem)).ok()?;
        let [potions, gear] = whole.entries;
        let written = WrittenSystem::new(reader.read(&whole.figures)?, potions, gear);
        for (key, fault) in written.faults() {
            let own = whole.figures.get(key).map(|node| &node.place).filter(|place| !place.source.is_builtin());
            let problem = Problem::new(format!("in the system `{system}`, {fault}"));
            reader.problems.push(problem.at(own.unwrap_or(place).clone()));
        }
        Some(written)
    };
    places.iter().map(|(&system, place)| (system, read(system, place).unwrap_or_default())).collect()
}

/// A booklet made of a system's figures, for one to which no pack gives prose.
pub fn generated_booklet(system: System, written: &WrittenSystem, edition: Edition) -> SourceFile {
    let path = format!("{edition}.md");
    let files: SharedFiles = Arc::new(Memory::from_iter([(path, written::booklet(system, written, edition))]));
    SourceFile::embedded(&files, &["md"]).pop().expect("the booklet was just put there")
}

/// The name and summary of each written system that comes with philtre, for help that loads no packs.
pub fn builtin_systems() -> Vec<(System, String)> {
    let files = SourceFile::embedded(&super::builtin_files(), &["yaml"]);
    let read = |file: &SourceFile| {
        let document = yaml::parse(&file.text().ok()?).ok()?.pop()?;
        let part = document.get("systems")?.items().first()?;
        Some((System::from_word(part.get("name")?.text())?, part.get("summary")?.text().to_owned()))
    };
    files.iter().filter(|file| file.path.ends_with(MAIN_FILE)).filter_map(read).collect()
}
