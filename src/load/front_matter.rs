//! A zine's front matter, in which other tools keep any keys that they like.

use std::path::PathBuf;

use super::yaml::{self, Node, Value, same_key};
use crate::dialect::{self, link_words};
use crate::files::{SharedFiles, SourceFile};
use crate::language::Language;
use crate::model::Lang;
use crate::problem::{Place, Problem, nearest};

const AUTHOR_KEYS: [&str; 2] = ["author", "authors"];
/// The keys of `Front` that are worth a note when misspelt, and its others.
const MAIN_KEYS: [&str; 11] = [
    "title",
    "subtitle",
    "author",
    "licence",
    "credit",
    "contents",
    "cover_bleed",
    "cover_title",
    "columns",
    "index",
    "page_references",
];
const OTHER_KEYS: [&str; 7] = ["authors", "date", "cover", "license", "size", "page_size", "page"];
const LANGUAGE_KEYS: [&str; 2] = ["lang", "language"];

/// Takes out the keys that are not ours, with a note of each that is nearly one, and joins a list of authors.
pub fn keep_ours(front: &mut Node) -> Vec<Problem> {
    let Value::Map(entries) = &mut front.value else { return Vec::new() };
    let is_among = |keys: &[&str], key: &Node| keys.iter().any(|own| same_key(own, key.text()));
    // A note of the GM's may give the language of something in the game.
    let no_language =
        |(key, value): &(Node, Node)| value.text().parse::<Lang>().err().filter(|_| is_among(&LANGUAGE_KEYS, key));
    let passed_over = |entry: (Node, Node)| Some(Problem::new(no_language(&entry)?).at(entry.1.place));
    let mut slips: Vec<Problem> =
        entries.extract_if(.., |entry| no_language(entry).is_some()).filter_map(passed_over).collect();
    let is_ours = |key: &Node| [&MAIN_KEYS[..], &OTHER_KEYS, &LANGUAGE_KEYS].iter().any(|keys| is_among(keys, key));
    let others = entries.extract_if(.., |(key, _)| !is_ours(key));
    let slip = |(key, _): (Node, Node)| {
        let hint = format!("did you mean `{}`?", nearest(key.text(), MAIN_KEYS)?);
        Some(Problem::new(format!("the key `{}` is unknown, and is passed over", key.text())).at(key.place).hint(hint))
    };
    slips.extend(others.filter_map(slip));
    let lang = entries.iter().find(|(key, _)| is_among(&LANGUAGE_KEYS, key)).and_then(|(_, it)| it.text().parse().ok());
    let language = Language::new(&lang.unwrap_or_default(), &[]);
    for (key, value) in entries {
        let words = || value.items().iter().map(|item| link_words(item.text()));
        if !value.text().is_empty() || (is_among(&AUTHOR_KEYS, key) && words().all(|name| !name.is_empty())) {
            value.value = Value::Text(language.list(&Vec::from_iter(words())));
        }
    }
    slips
}

/// The packs that front matter names under `pack`, each of which must be a file beside it.
pub(super) fn packs(front: &Node, file: &SourceFile) -> Vec<Result<PathBuf, Problem>> {
    let names = ["pack", "packs"].into_iter().filter_map(|key| front.get(key)).flat_map(Node::items);
    let path = |name: &Node| file.beside(name.text()).map(|pack| pack.path).map_err(|it| it.at(name.place.clone()));
    names.map(path).collect()
}

/// The packs that these Markdown files name. Whatever is wrong is reported when the files themselves are read.
pub fn zine_packs(files: &SharedFiles, paths: &[PathBuf]) -> Vec<PathBuf> {
    let named = |path: &PathBuf| {
        let file = SourceFile::named(files, path).ok()?;
        let (source, _) = dialect::with_yaml_front(&file.text().ok()?);
        let front = yaml::parse_part(&Place::new(&source, dialect::front_matter(&source.text)?)).ok()?;
        Some(packs(front.first()?, &file).into_iter().flatten())
    };
    Vec::from_iter(paths.iter().filter_map(named).flatten().collect::<indexmap::IndexSet<PathBuf>>())
}
