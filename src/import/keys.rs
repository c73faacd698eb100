//! Settles the key of each column of a list.

use std::collections::HashMap;

use super::columns::{CHOSEN, ColumnFlags, ColumnUse, GUESSED, Meaning};
use super::guess::Sample;
use super::heading::{Key, known_headings};
use super::html;
use super::list::{Cell, List};
use super::notes::{Notes, quote};
use super::options::Target;
use super::text::{one_line, slug};
use crate::model::text::commas;
use crate::problem::{Problem, nearest};

/// A heading shorter than this is too like too many others to be taken for a slip.
const SHORTEST_SLIP: usize = 6;

/// The meaning of each column, with one for the names though no heading says so. None if no column will do.
pub fn meanings(list: &List, columns: &ColumnFlags, notes: &mut Notes) -> Option<Vec<Option<Meaning>>> {
    let mut meanings = columns.meanings(list.headings.iter());
    let key = |column: &usize| meanings[*column].map(|(key, _)| key);
    let with = |wanted: Option<Key>| (0..meanings.len()).filter(move |column| key(column) == wanted);
    if with(Some(Key::Name)).next().is_none() {
        let first = list.filled().next()?;
        let mut candidates =
            with(Some(Key::Label)).chain(with(None)).chain(with(Some(Key::Description))).chain(with(Some(Key::Effect)));
        let guess = if list.is_table { candidates.next() } else { Sample::new(list.filled()).names(candidates) };
        let Some(column) = guess else {
            let labels = list.headings.iter().map(|heading| heading.label.as_str()).filter(|label| !label.is_empty());
            let hint = "give the names the heading `Name`, or say which they have with --column name=HEADING";
            notes.fault(no_names(labels).at(first.place.clone()).hint(hint));
            return None;
        };
        let message = format!("the names are taken from the column {}", quote(&list.headings[column].label));
        notes.say(&first.place, message, "if they are in another, say which with --column name=HEADING");
        meanings[column] = Some((Key::Name, CHOSEN));
    }
    Some(meanings)
}

/// The problem of a list in which nothing holds the names.
pub fn no_names<'t>(labels: impl Iterator<Item = &'t str>) -> Problem {
    const LISTED: usize = 12;
    Problem::new(format!("none of these headings is for the name: {}", commas(labels.take(LISTED).map(quote))))
}

/// The key of each column for one sort of entry. Where an entry has two columns for one key, the less sure is a
/// field throughout the list.
pub fn keys(list: &List, meanings: &[Option<Meaning>], target: Target) -> Vec<Key> {
    let suit = |meaning: &Option<Meaning>| match (meaning.unwrap_or((Key::Field, 0)), target) {
        ((Key::Effect, rank), Target::Potions) => (Key::Description, rank.min(GUESSED)),
        ((Key::Effect, rank), _) => (Key::Description, rank),
        (
            (Key::Biomes | Key::Seasons | Key::Product | Key::Hazard | Key::Infer, _),
            Target::Potions | Target::Items,
        )
        | ((Key::Properties, _), Target::Items)
        | ((Key::Systems | Key::Credit, _), Target::Ingredients | Target::Items) => (Key::Field, 0),
        (meaning, _) => meaning,
    };
    let meanings: Vec<Meaning> = meanings.iter().map(suit).collect();
    let mut keys: Vec<Key> = meanings.iter().map(|(key, _)| *key).collect();
    for record in &list.records {
        let mut surest: HashMap<Key, (usize, usize)> = HashMap::new();
        for cell in &record.cells {
            let (key, rank) = meanings[cell.column];
            let (own, best) = ((rank, cell.column), surest.entry(key).or_insert((rank, cell.column)));
            // The columns of a list of words add up, unless one of them was chosen by a flag.
            let overruled = key.is_list() && (own.0 == CHOSEN) != (best.0 == CHOSEN);
            if own != *best && (!key.is_shared() || overruled) {
                keys[own.max(*best).1] = Key::Field;
            }
            *best = own.min(*best);
        }
    }
    keys
}

/// The first cell of each column that has one, in the order of the headings.
fn first_cells(list: &List) -> impl Iterator<Item = &Cell> {
    let mut firsts: Vec<Option<&Cell>> = vec![None; list.headings.len()];
    for cell in list.records.iter().flat_map(|record| &record.cells) {
        firsts[cell.column].get_or_insert(cell);
    }
    firsts.into_iter().flatten()
}

/// What each column was taken for.
pub fn uses(list: &List, keys: &[Key]) -> Vec<ColumnUse> {
    let used = |cell: &Cell| {
        let sample = one_line(&html::read(&cell.text).plain());
        ColumnUse::new(&list.headings[cell.column].label, &sample, keys[cell.column])
    };
    first_cells(list).filter_map(used).collect()
}

/// Notes each heading that is one slip away from a key that the list lacks.
pub fn note_slips(list: &List, keys: &[Key], notes: &mut Notes) {
    let lacking = || {
        let lacking = known_headings().filter(|(key, word)| word.len() >= SHORTEST_SLIP && !keys.contains(key));
        lacking.map(|(_, word)| word)
    };
    for cell in first_cells(list).filter(|cell| keys[cell.column] == Key::Field) {
        let label = &list.headings[cell.column].label;
        if list.headings[cell.column].key.is_some() || Key::of(label).is_some() {
            continue;
        }
        let slug = slug(label.trim_end_matches(|letter: char| letter.is_ascii_digit()));
        if let Some(near) = nearest(&slug, lacking()).filter(|near| strsim::osa_distance(&slug, near) == 1) {
            let note = Problem::new(format!("the heading {} is unknown, and is kept as a field", quote(label)));
            let hint = format!("did you mean `{near}`? Fix the heading, or add --column \"{near}={label}\"");
            notes.add_about(near, note.at(cell.place.clone()).hint(hint));
        }
    }
}
