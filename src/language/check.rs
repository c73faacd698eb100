//! A pack's messages, and what is wrong with them.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;

use super::messages::Uses;
use super::{Messages, is_vocabulary};
use crate::model::{Lang, limits};
use crate::problem::{Place, Problem, Source, nearest};

const SYNTAX: &str = "write each message as `name = text`, with its variables as in `{ $count }`";
/// The variables that come with a `count`.
const COUNTED: [&str; 3] = ["count", "number", "spelled"];

/// Fluent, as a pack has it.
pub struct FluentSource {
    pub lang: Lang,
    pub source: Arc<Source>,
    /// Where in the pack it is, if it is not a file of its own.
    pub place: Option<Place>,
}

impl FluentSource {
    fn place(&self, offset: usize) -> Place {
        self.place
            .clone()
            .unwrap_or_else(|| Place::line_of(&self.source, Place::new(&self.source, offset..offset).line()))
    }

    fn parse(&self) -> Result<Messages, Problem> {
        let text = &self.source.text;
        if text.len() > limits::FLUENT_FILE_BYTES {
            let limit = format!("{} kB a file", limits::FLUENT_FILE_BYTES >> 10);
            return Err(Problem::past_limit("there are too many messages", limit).at(self.place(0)));
        }
        if let Some(offset) = too_long(text) {
            let limit = format!("{} bytes and {} brackets", limits::FLUENT_MESSAGE_BYTES, limits::FLUENT_BRACKETS);
            return Err(Problem::past_limit("this message is too long", limit).at(self.place(offset)));
        }
        let resource = FluentResource::try_new(text.clone()).map_err(|(_, errors)| {
            let start = errors[0].slice.as_ref().unwrap_or(&errors[0].pos).start;
            Problem::new(format!("this message cannot be read: {}", errors[0])).at(self.place(start)).hint(SYNTAX)
        })?;
        Ok(Messages { lang: self.lang.clone(), resource: Arc::new(resource) })
    }
}

/// Where the first message starts that is past the limits. The parser goes a level deeper at each bracket, so this is
/// asked before it runs.
fn too_long(text: &str) -> Option<usize> {
    let (mut start, mut end, mut brackets) = (0, 0, 0);
    for line in text.split_inclusive('\n') {
        let name = line.split_once('=').map_or("", |(name, _)| name.trim_end());
        if !name.is_empty() && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter)) {
            (start, brackets) = (end, 0);
        }
        end += line.len();
        brackets += line.matches(['{', '(']).count();
        if !line.starts_with('#') && (end - start > limits::FLUENT_MESSAGE_BYTES || brackets > limits::FLUENT_BRACKETS)
        {
            return Some(start);
        }
    }
    None
}

/// The messages, or none if any is faulty. A name that is near a built-in one is a notice, since templates may have their own.
pub fn checked(written: &[FluentSource], problems: &mut Vec<Problem>, notices: &mut Vec<Problem>) -> Vec<Messages> {
    if written.is_empty() {
        return Vec::new();
    }
    let parsed = written.iter().filter_map(|one| Some((one, one.parse().map_err(|it| problems.push(it)).ok()?)));
    let parsed: Vec<(&FluentSource, Messages)> = parsed.collect();
    let builtin = Messages::builtin(&Lang::default());
    let english: HashMap<&str, Uses<'_>> = builtin.iter().flat_map(Messages::uses).collect();
    let mut ids: Vec<&str> = english.keys().copied().collect();
    ids.sort_unstable();
    let earlier = problems.len();
    let mut defined: HashMap<&Lang, HashSet<String>> = HashMap::new();
    for (written, messages) in &parsed {
        let defined = defined.entry(&written.lang).or_insert_with(|| {
            let own = Messages::builtin(&written.lang);
            let added = parsed.iter().map(|(_, other)| other).filter(|other| other.lang.covers(&written.lang));
            own.iter().chain(added).flat_map(entries).map(|(id, _)| id.to_owned()).collect()
        });
        for (id, uses) in entries(messages) {
            // The name is a slice of the source, which is how its line is known.
            let place = || written.place(id.as_ptr().addr() - messages.resource.source().as_ptr().addr());
            problems.extend(fault(id, uses, english.get(id), defined).map(|problem| problem.at(place())));
            let is_free = english.contains_key(id) || is_vocabulary(id);
            if let Some(near) = (!is_free).then(|| nearest(id, ids.iter().copied())).flatten() {
                let problem = Problem::new(format!("philtre prints no message called `{id}`"));
                notices.push(problem.at(place()).hint(format!("did you mean `{near}`?")));
            }
        }
    }
    let is_sound = problems.len() == earlier;
    parsed.into_iter().filter(|_| is_sound).map(|(_, messages)| messages).collect()
}

/// The name of each message and term, and what its text calls on if it has any.
fn entries(messages: &Messages) -> impl Iterator<Item = (&str, Option<Uses<'_>>)> {
    messages.resource.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value.as_ref().map(Uses::of))),
        Entry::Term(term) => Some((term.id.name, Some(Uses::of(&term.value)))),
        _ => None,
    })
}

fn fault(id: &str, uses: Option<Uses<'_>>, english: Option<&Uses<'_>>, defined: &HashSet<String>) -> Option<Problem> {
    let Some(uses) = uses else { return Some(Problem::new(format!("`{id}` has no text")).hint(SYNTAX)) };
    if let Some(name) = uses.functions.first() {
        return Some(Problem::new(format!("there is no function `{name}`")).hint("`$number` is the count in figures"));
    }
    if let Some(name) = uses.messages.iter().find(|name| **name == id || !defined.contains(**name)) {
        let problem = Problem::new(format!("`{id}` calls on `{name}`, which is no other message of its language"));
        return Some(problem.hint(format!("a variable is written `{{ ${name} }}`")));
    }
    let mut given = english?.variables.clone();
    if given.contains(&"count") || given.contains(&"spelled") {
        given.extend(COUNTED);
    } else if id.starts_with("unit-") {
        given.push("count");
    }
    given.sort_unstable();
    given.dedup();
    let name = uses.variables.iter().find(|name| !given.contains(name))?;
    let problem = Problem::unknown("variable", name, given);
    Some(if problem.hint.is_some() { problem } else { problem.hint(format!("`{id}` has no variables")) })
}
