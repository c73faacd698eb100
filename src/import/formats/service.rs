//! The dumps of web services such as Open5e, which wrap each entry and write its text in Markdown.

use super::flatten::{flatten, is_map, is_nothing};
use super::markdown::to_html;
use crate::import::heading::Key;
use crate::import::list::List;
use crate::import::text::label_of;
use crate::load::yaml::Node;
use crate::problem::Problem;

/// The keys by which a service knows its entries.
const IDENTIFIERS: [&str; 3] = ["index", "slug", "key"];

/// Each entry, out of its page of results or its database row.
fn entries(documents: &[Node]) -> impl Iterator<Item = &Node> {
    let wrapped = documents.iter().flat_map(|document| document.get("results").unwrap_or(document).items());
    wrapped.filter(|entry| !entry.is_null())
}

/// The values of a row that a database dumped.
fn row_fields(entry: &Node) -> Option<&Node> {
    entry.get("fields").filter(|fields| is_map(fields) && entry.get("model").is_some())
}

pub fn is_dump(documents: &[Node]) -> bool {
    let is_served = |entry: &Node| {
        let has = |key: &str| entry.get(key).is_some();
        row_fields(entry).is_some() || (has("name") && IDENTIFIERS.into_iter().any(has) && (has("desc") || has("url")))
    };
    entries(documents).next().is_some() && entries(documents).all(is_served)
}

pub fn list(documents: &[Node]) -> Result<List, Problem> {
    let mut list = List { decimal: Some('.'), ..List::default() };
    for entry in entries(documents) {
        list.open(&entry.place);
        let wrapper = row_fields(entry).map_or(&[][..], |_| entry.entries());
        for (key, value) in wrapper.iter().filter(|(_, value)| !is_map(value)) {
            list.set(&label_of(key.text()), Key::Unprinted, value.text(), &value.place)?;
        }
        for (key, value) in row_fields(entry).unwrap_or(entry).entries() {
            if let Some(who) = attunement(key.text(), value.text()) {
                list.set("Attunement", Key::Field, who, &value.place)?;
                continue;
            }
            let label = label_of(key.text());
            match Key::of(&label) {
                Some(Key::Description) if !is_map(value) => {
                    list.set(&label, Key::Description, &to_html(&markdown(value)), &value.place)?;
                }
                // A database fills the columns that do not apply with zeros.
                _ if is_nothing(value.text()) && !value.text().is_empty() => {
                    list.set(&label, Key::Unprinted, value.text(), &value.place)?;
                }
                _ => flatten(&mut list, &label, value)?,
            }
        }
    }
    Ok(list)
}

/// Who must attune, without the words in which Open5e's value repeats its key.
fn attunement<'a>(key: &str, value: &'a str) -> Option<&'a str> {
    const REPEATED: &str = "requires attunement";
    let (opening, who) = value.split_at_checked(REPEATED.len())?;
    let is_repeat = key == "requires_attunement" && opening.eq_ignore_ascii_case(REPEATED);
    is_repeat.then(|| if who.trim().is_empty() { "required" } else { who.trim() })
}

/// A text that may be cut into a list of paragraphs, in which each row of a table counts as one.
fn markdown(text: &Node) -> String {
    let lines = text.items().iter().flat_map(|paragraph| paragraph.text().lines()).map(str::trim);
    let (mut markdown, mut in_table) = (String::new(), false);
    for line in lines.filter(|line| !line.is_empty()) {
        let is_row = line.starts_with('|');
        markdown += if is_row && in_table { "\n" } else { "\n\n" };
        markdown += line;
        in_table = is_row;
    }
    markdown
}
