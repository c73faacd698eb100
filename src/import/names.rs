//! Tells apart entries that a pack would take for the same one.

use std::collections::{HashMap, HashSet};

use super::notes::{Notes, quote};
use crate::model::{limits, text::normalise};
use crate::problem::Place;

/// The characters that a long name gives up for the number after it.
const NUMBER_ROOM: usize = 12;

#[derive(Default)]
pub struct Names {
    taken: HashSet<String>,
    /// For each name that has been met, its first spelling and the last number given to it.
    met: HashMap<String, (String, usize)>,
}

impl Names {
    /// Keeps the file's own names from being given to anything else.
    pub fn reserve<'a>(&mut self, names: impl IntoIterator<Item = &'a str>) {
        self.taken.extend(names.into_iter().map(normalise));
    }

    /// Counts a name as given already.
    pub fn meet(&mut self, name: &str) {
        self.met.insert(normalise(name), (name.to_owned(), 1));
    }

    /// `name`, with a number after it if it has been met before.
    pub fn unique(&mut self, name: &str, place: &Place, notes: &mut Notes) -> String {
        let Some((first, number)) = self.met.get_mut(&normalise(name)) else {
            self.meet(name);
            return name.to_owned();
        };
        let stem: String = name.chars().take(limits::NAME_LENGTH - NUMBER_ROOM).collect();
        let numbered = loop {
            *number += 1;
            let numbered = format!("{} ({number})", stem.trim_end());
            if self.taken.insert(normalise(&numbered)) {
                break numbered;
            }
        };
        let clash = match first == name {
            true => "is listed more than once".to_owned(),
            false => format!("differs from {} only by letter case or spacing", quote(first)),
        };
        let message = format!("{} {clash}, so it is kept as {}", quote(name), quote(&numbered));
        notes.say(place, message, "rename it, or remove it if the two are the same thing");
        numbered
    }
}
