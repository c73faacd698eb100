//! Lays packs over each other, and checks what they say of one another.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use indexmap::{IndexMap, IndexSet};
use rayon::prelude::*;

use super::pack_file::{PackFile, duplicate_name};
use super::systems;
use super::typed::{Reader, Reference};
use super::yaml::Node;
use crate::files::{Memory, SharedFiles, SourceFile, YAML_EXTENSIONS, has_extension};
use crate::model::rules::Rules;
use crate::model::text::normalise;
use crate::model::{
    Biome, Catalog, Edition, Listed, Lists, Named, Packs, Property, Referent, Roster, System, Theme, is_roll_name,
    known_system,
};
use crate::problem::{Error, Problem, Result, nearest};

static DATA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data");

/// The name of a campaign folder's settings, which are no part of a pack.
pub const CAMPAIGN_FILE: &str = "philtre.yaml";

/// The built-in packs with the GM's laid over them. Without `builtin`, only the systems and themes are built in.
pub fn packs(files: &SharedFiles, paths: &[PathBuf], builtin: bool) -> Result<Packs> {
    let (packs, problems) = packs_and_problems(files, paths, builtin)?;
    Error::unless_empty(problems).map(|()| packs)
}

/// As much of the packs as can be read, and everything that is wrong with them.
pub fn packs_and_problems(files: &SharedFiles, paths: &[PathBuf], builtin: bool) -> Result<(Packs, Vec<Problem>)> {
    let mut problems = Vec::new();
    let mut layers = vec![SourceFile::embedded(&builtin_files(), &YAML_EXTENSIONS)];
    layers.extend(paths.iter().map(|path| pack_files(files, path, &mut problems)));
    let read = |files: &Vec<SourceFile>| files.par_iter().map(|file| PackFile::of(file, file.text())).collect();
    let mut layers: Vec<Vec<PackFile>> = layers.par_iter().map(read).collect();
    let builtin_potions = layers[0]
        .iter()
        .flat_map(|contents| contents.lists.potions.iter())
        .map(|potion| normalise(&potion.name))
        .collect();
    for contents in layers[0].iter_mut().filter(|_| !builtin) {
        contents.lists = Lists::default();
        contents.references.clear();
        contents.systems.iter_mut().for_each(systems::SystemPart::drop_potions);
    }
    assemble(layers, builtin_potions, paths, problems)
}

/// All that is in `data/`.
pub fn builtin_files() -> SharedFiles {
    Arc::new(Memory::embedded(&DATA))
}

/// One folder of `data/`.
pub fn builtin_folder(path: &str) -> Option<&'static Dir<'static>> {
    DATA.get_dir(path)
}

fn pack_files(files: &SharedFiles, path: &Path, problems: &mut Vec<Problem>) -> Vec<SourceFile> {
    let is_pack = |file: &SourceFile| {
        let name = file.path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name != CAMPAIGN_FILE && !is_roll_name(name)
    };
    if files.is_folder(path) {
        return SourceFile::under(files, path, &YAML_EXTENSIONS, problems).into_iter().filter(is_pack).collect();
    }
    let file = SourceFile::named(files, path).and_then(|file| {
        if is_pack(&file) && !has_extension(path, &["csv", "tsv", "xlsx"]) {
            return Ok(file);
        }
        Err(Problem::new(format!("{} is not a pack", path.display()))
            .hint("`philtre import` makes a pack of a spreadsheet, and `philtre print` prints a saved roll"))
    });
    file.map_err(|problem| problems.push(problem)).into_iter().collect()
}

fn assemble(
    layers: Vec<Vec<PackFile>>,
    builtin_potions: IndexSet<String>,
    paths: &[PathBuf],
    mut problems: Vec<Problem>,
) -> Result<(Packs, Vec<Problem>)> {
    let mut all = PackFile::default();
    for layer in layers {
        let mut lists = Lists::default();
        for contents in layer {
            problems.extend(contents.problems);
            lists.overlay(contents.lists, |what, first, second| problems.push(duplicate_name(what, first, second)));
            all.roster = contents.roster.or(all.roster);
            all.themes.extend(contents.themes);
            all.systems.extend(contents.systems);
            all.rules.extend(contents.rules);
            all.booklets.extend(contents.booklets);
            all.messages.extend(contents.messages);
            all.references.extend(contents.references);
            all.notices.extend(contents.notices);
        }
        all.lists.overlay(lists, |_, _, _| {});
    }
    if all.roster == Some(Roster::Closed) {
        all.lists.ingredients.keep_own();
        all.lists.potions.keep_own();
    }
    let mut reader = Reader::default();
    let themes = themes(all.themes, &mut reader);
    let rules = rules(all.rules, &mut reader);
    let systems = systems::written(all.systems, &mut reader);
    all.references.extend(reader.take_references().into_iter().filter(|used| !used.place.source.is_builtin()));
    problems.extend(reader.problems);
    let messages = crate::language::checked(&all.messages, &mut problems, &mut all.notices);
    let known: Vec<System> = System::CODED.iter().chain(systems.keys()).copied().collect();
    resolve(&mut all.lists, &known, all.references, &mut problems);
    problems.sort_by_cached_key(|problem| problem.place.as_ref().map(|at| (at.source.name.clone(), at.span.start)));
    // A mistake under an anchor is met once for each alias of it.
    problems.dedup_by_key(|problem| (problem.message.clone(), problem.place.as_ref().map(|at| at.span.clone())));
    let Some(rules) = rules else { return Err(Error::Data(problems)) };
    let mut booklets: IndexMap<_, _> = all.booklets.into_iter().collect();
    for (&system, written) in &systems {
        for &edition in Edition::ALL {
            booklets.entry((system, edition)).or_insert_with(|| systems::generated_booklet(system, written, edition));
        }
    }
    Ok((
        Packs {
            lists: all.lists,
            roster: all.roster.unwrap_or_default(),
            themes,
            builtin_potions,
            rules,
            systems,
            booklets,
            messages,
            paths: paths.to_vec(),
            notices: all.notices,
        },
        problems,
    ))
}

/// The figures, with each pack's changes merged in.
fn rules(nodes: Vec<Node>, reader: &mut Reader<'_>) -> Option<Rules> {
    let merged = nodes.into_iter().reduce(|mut merged, later| {
        merged.merge(later);
        merged
    })?;
    let before = reader.problems.len();
    let rules: Rules = reader.read(&merged)?;
    for (key, faults) in rules.faults() {
        let place = &merged.get(key).unwrap_or(&merged).place;
        let problem = |fault: String| Problem::new(format!("in the {key} rules, {fault}")).at(place.clone());
        reader.problems.extend(faults.into_iter().map(problem));
    }
    (reader.problems.len() == before).then_some(rules)
}

/// Each theme, merged over the one that it extends, else an earlier one of its name, else the first.
fn themes(nodes: Vec<Node>, reader: &mut Reader<'_>) -> Catalog<Theme> {
    let mut merged: IndexMap<String, Node> = IndexMap::new();
    let mut themes = Catalog::default();
    for node in nodes {
        let Some(name) = node.get("name") else {
            reader.problems.push(Problem::new("this theme has no `name`").at(node.place));
            continue;
        };
        let (key, place) = (normalise(name.text()), name.place.clone());
        let base = match node.get("extends") {
            Some(base) => merged.get(&normalise(base.text())).or_else(|| {
                let known = merged.keys().map(String::as_str);
                reader.problems.push(Problem::unknown("theme", base.text(), known).at(base.place.clone()));
                None
            }),
            None => merged.get(&key),
        };
        let mut whole = base.or(merged.values().next()).unwrap_or(&node).clone();
        whole.merge(node);
        if let Some(entry) = reader.read(&whole) {
            themes.insert(Listed { entry, builtin: place.source.is_builtin(), place });
            merged.insert(key, whole);
        }
    }
    themes
}

/// Checks each reference. Where no pack lists any biomes or properties, those that entries use are the list.
fn resolve(lists: &mut Lists, systems: &[System], references: Vec<Reference>, problems: &mut Vec<Problem>) {
    let (open_biomes, open_properties) = (lists.biomes.is_empty(), lists.properties.is_empty());
    for Reference { to, name, place } in references {
        let missing = match to {
            Referent::Biome if open_biomes => {
                lists.biomes.insert(Listed { entry: Biome { name, ..Biome::default() }, place, builtin: false });
                continue;
            }
            Referent::Property if open_properties => {
                lists.properties.insert(Listed {
                    entry: Property { name, ..Property::default() },
                    place,
                    builtin: false,
                });
                continue;
            }
            Referent::Biome => missing(&lists.biomes, &name, "biomes"),
            Referent::Property => missing(&lists.properties, &name, "properties"),
            Referent::System => System::from_word(&name).and_then(|system| known_system(system, systems).err()),
            Referent::Site => missing(&lists.sites, &name, "sites"),
            Referent::Table => missing(&lists.tables, &name, "tables"),
        };
        problems.extend(missing.map(|problem| problem.at(place)));
    }
}

fn missing<T: Named>(catalog: &Catalog<T>, name: &str, key: &str) -> Option<Problem> {
    let problem = catalog.find(name).err()?;
    Some(match problem.hint.clone() {
        _ if nearest(name, catalog.iter().map(T::name)).is_some() => problem,
        Some(hint) => problem.hint(format!("add it to a pack under `{key}:`, or {hint}")),
        None => problem.hint(format!("add it to a pack under `{key}:`")),
    })
}

/// The built-in packs, read once.
#[cfg(test)]
pub fn builtin() -> &'static Packs {
    static PACKS: std::sync::OnceLock<Packs> = std::sync::OnceLock::new();
    // Tests wait on this lock from rayon's threads, so the reading has threads of its own.
    let read = || rayon::ThreadPoolBuilder::new().build().unwrap().install(|| packs(&builtin_files(), &[], true));
    PACKS.get_or_init(|| read().unwrap_or_else(|error| panic!("{error}")))
}

/// The built-in packs with this one laid over them.
#[cfg(test)]
pub fn with_yaml(yaml: &str) -> Result<Packs> {
    packs(&in_memory([("pack.yaml", yaml)]), &["pack.yaml".into()], true)
}

/// The lists of one file's text, and what is wrong with it taken alone.
#[cfg(test)]
pub fn lists_of(yaml: &str) -> (Lists, Vec<Problem>) {
    let file = SourceFile::named(&in_memory([("pack.yaml", yaml)]), "pack.yaml".as_ref()).unwrap();
    let contents = PackFile::of(&file, file.text());
    (contents.lists, contents.problems)
}

/// These files and no others.
#[cfg(test)]
pub fn in_memory<'a>(files: impl IntoIterator<Item = (&'a str, impl Into<Vec<u8>>)>) -> SharedFiles {
    Arc::new(Memory::from_iter(files))
}
