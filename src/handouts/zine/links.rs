//! Checks a zine's inner links against all that it holds, and gives it its index.

use std::collections::HashSet;

use super::{Part, Zine};
use crate::markup::{Targets, link_key};
use crate::model::InnerLink;
use crate::problem::{Problem, nearest};

/// The most links that are given a suggestion, since each is compared with every name.
const SUGGESTIONS: usize = 40;

/// Adds the index if one is wanted. Returns the page references that lead nowhere, and notes of the other links that do.
pub(super) fn resolve(zine: &mut Zine, links: &[InnerLink]) -> (Vec<Problem>, Vec<Problem>) {
    if links.is_empty() && !zine.parts.iter().any(may_mark_index) && zine.front.index != Some(true) {
        return Default::default();
    }
    let mut targets = Targets::default();
    for part in zine.parts.iter().chain(&zine.back_cover) {
        match part {
            Part::Markdown(markdown) => targets.add(markdown),
            Part::Bleed(picture) => targets.names.extend(picture.name.clone()),
            Part::Entries(_) | Part::Forage(_) => {
                targets.names.extend(part.things().iter().map(|thing| thing.name.clone()));
            }
            _ => {}
        }
    }
    targets.names.extend(zine.back_picture.iter().filter_map(|picture| picture.name.clone()));
    let (mut problems, mut notes) = (Vec::new(), Vec::new());
    let is_placed = zine.parts.contains(&Part::Index);
    if is_placed || zine.front.index.unwrap_or(targets.marks_index) {
        if !targets.marks_index && targets.names.is_empty() {
            let hint = "mark a word like `[eel]{.index}`, or add an `entries`, `guide` or `forage` block";
            notes.push(Problem::new("the index is left out, since there is nothing to put in it").hint(hint));
            zine.parts.retain(|part| *part != Part::Index);
        } else if !is_placed {
            zine.parts.push(Part::Index);
        }
    }
    let keys: HashSet<String> = targets.names.iter().map(|name| link_key(name)).collect();
    let addresses: Vec<String> = targets.names.iter().map(|name| address(name)).collect();
    for (count, link) in links.iter().filter(|link| !keys.contains(&link_key(&link.name))).enumerate() {
        let near = (count < SUGGESTIONS).then(|| nearest(&address(&link.name), addresses.iter().map(String::as_str)));
        let hint = match near.flatten() {
            Some(near) => format!("did you mean `#{near}`?"),
            None => "link to the words of a heading, the name of an entry, or a `{#name}` of your own".to_owned(),
        };
        let (told, outcome) = match link.needs_page {
            true => (&mut problems, "so it has no page"),
            false => (&mut notes, "so the link is set as plain words"),
        };
        let problem = Problem::new(format!("nothing in the zine is called `#{}`, {outcome}", link.name));
        told.push(problem.hint(hint).at(link.place.clone()));
    }
    (problems, notes)
}

/// Whether a part could have to do with the index, which is quicker to tell than whether it does.
fn may_mark_index(part: &Part) -> bool {
    matches!(part, Part::Index) || matches!(part, Part::Markdown(text) if text.to_lowercase().contains("index"))
}

/// A name as it is usually spelt in a link: `the-pump-house`.
fn address(name: &str) -> String {
    let words: Vec<String> = name.split([' ', '-']).map(link_key).filter(|word| !word.is_empty()).collect();
    words.join("-")
}
