//! A zine's front matter, in which other tools keep any keys that they like.

use super::yaml::{Node, Value, same_key};
use crate::dialect::link_words;
use crate::model::text::list;
use crate::problem::{Problem, nearest};

const AUTHOR_KEYS: [&str; 2] = ["author", "authors"];
/// The keys of `Front` that are worth a note when misspelt, and its others.
const MAIN_KEYS: [&str; 6] = ["title", "subtitle", "author", "licence", "credit", "contents"];
const OTHER_KEYS: [&str; 7] = ["authors", "date", "cover", "license", "size", "page_size", "page"];

/// Takes out the keys that are not ours, with a note of each that is nearly one, and joins a list of authors.
pub fn keep_ours(front: &mut Node) -> Vec<Problem> {
    let Value::Map(entries) = &mut front.value else { return Vec::new() };
    let is_among = |keys: &[&str], key: &Node| keys.iter().any(|own| same_key(own, key.text()));
    let others = entries.extract_if(.., |(key, _)| !is_among(&MAIN_KEYS, key) && !is_among(&OTHER_KEYS, key));
    let slip = |(key, _): (Node, Node)| {
        let hint = format!("did you mean `{}`?", nearest(key.text(), MAIN_KEYS)?);
        Some(Problem::new(format!("the key `{}` is unknown, and is passed over", key.text())).at(key.place).hint(hint))
    };
    let slips = others.filter_map(slip).collect();
    for (key, value) in entries {
        let words = || value.items().iter().map(|item| link_words(item.text()));
        if !value.text().is_empty() || (is_among(&AUTHOR_KEYS, key) && words().all(|name| !name.is_empty())) {
            value.value = Value::Text(list(words(), "and"));
        }
    }
    slips
}
