//! Other tools' files, as packs.
//!
//! A reader in `formats`, chosen by the file's signature, makes lists of labelled cells. `sorting` says what sort of
//! entry each row is, and `entry` gives its cells their meaning; a list with a column of rolls goes to `rolled`.

mod amount;
mod columns;
mod draft;
mod entry;
mod formats;
#[cfg(test)]
mod fuzz;
mod grid;
mod guess;
mod heading;
mod html;
mod keys;
mod list;
mod names;
mod notes;
mod options;
mod prose;
mod repair;
mod rolled;
mod sorting;
#[cfg(test)]
mod tests;
mod text;
mod value;
mod words;

use std::collections::HashSet;

pub use columns::{ColumnUse, column_keys};
pub use formats::{FOLDER_EXTENSIONS, NAME_PARAGRAPH, QUANTITY, ROLL_ON, starts_like_a_formula};
pub use heading::{heading_of_field, heading_of_unprinted};
pub use options::{Options, Purpose, Target};
pub use text::escape_html;

use crate::model::text::{commas, number};
use crate::model::{Entry, Pack, Packs, limits};
use crate::problem::{Problem, Result};
use columns::ColumnFlags;
use draft::Draft;
use formats::{File, Reading};
use list::List;
use names::Names;
use notes::{Notes, quote, too_big};

/// A pack, and whatever was guessed, repaired or set aside in making it.
#[derive(Debug, Clone, Default)]
pub struct Imported {
    pub pack: Pack,
    pub notes: Vec<Problem>,
    /// Each heading of the file, and what it was taken for.
    pub columns: Vec<ColumnUse>,
    /// Whether the file is more likely a document to be read than a list of things.
    pub is_prose: bool,
    /// The sort of each entry, in the file's order.
    order: Vec<Target>,
}

impl Imported {
    /// The ingredients, potions and items, in the file's order.
    pub fn entries(&self) -> Vec<Entry> {
        let Pack { ingredients, potions, items, .. } = self.pack.clone();
        let (mut ingredients, mut potions, mut items) =
            (ingredients.into_iter(), potions.into_iter(), items.into_iter());
        let next = |target: &Target| match target {
            Target::Ingredients => ingredients.next().map(Box::new).map(Entry::Ingredient),
            Target::Potions => potions.next().map(Box::new).map(Entry::Potion),
            Target::Items => items.next().map(Box::new).map(Entry::Item),
        };
        self.order.iter().filter_map(next).collect()
    }
}

/// The pack that the file `name` holds. It refers only to biomes, properties and tables that `packs` have.
pub fn read(name: &str, bytes: &[u8], options: &Options, packs: &Packs) -> Result<Imported> {
    check_size(name, bytes.len())?;
    import(name, &[File { name, bytes, in_folder: false }], options, packs)
}

/// The pack that a folder's files hold together, such as a note for each thing.
/// Each file is its name and its bytes, and none is asked for once the limits are passed.
pub fn read_folder(
    name: &str,
    files: impl ExactSizeIterator<Item = Result<(String, Vec<u8>)>>,
    options: &Options,
    packs: &Packs,
) -> Result<Imported> {
    if files.len() > limits::FOLDER_FILES {
        let limit = number(limits::FOLDER_FILES as f64);
        return Err(Problem::past_limit(&format!("{name} holds too many files"), limit).into());
    }
    let mut size = 0;
    let counted = |file: Result<(String, Vec<u8>)>| {
        size += file.as_ref().map_or(0, |(_, bytes)| bytes.len());
        check_size(name, size).and(file)
    };
    let files: Vec<(String, Vec<u8>)> = files.map(counted).collect::<Result<_>>()?;
    let files: Vec<File<'_>> = files.iter().map(|(name, bytes)| File { name, bytes, in_folder: true }).collect();
    import(name, &files, options, packs)
}

fn check_size(name: &str, bytes: usize) -> Result<()> {
    if bytes as u64 > limits::FILE_BYTES { Err(too_big(&format!("{name} is too big")).into()) } else { Ok(()) }
}

fn import(name: &str, files: &[File<'_>], options: &Options, packs: &Packs) -> Result<Imported> {
    let columns = &ColumnFlags::new(options)?;
    let mut reading = Reading::new(options, columns, packs);
    files.iter().try_for_each(|file| reading.file(file))?;
    let Reading { mut notes, mut lists, tables, is_prose, .. } = reading;
    columns.check(lists.iter().flat_map(|list| &list.headings))?;
    lists.retain(|list| list.filled().next().is_some());
    let mut imported = Imported { pack: Pack { tables, ..Pack::default() }, is_prose, ..Imported::default() };
    let lists = take_tables(lists, options, columns, &mut imported, &mut notes);
    add_entries(&lists, options, columns, packs, &mut imported, &mut notes);
    let mut seen = HashSet::new();
    imported.columns.retain(|column| seen.insert(column.heading.clone()));
    imported.notes = notes.finish()?;
    if imported.pack == Pack::default() {
        let hint = "a sheet needs a row of headings, such as `Name`, and a row for each entry under it";
        return Err(Problem::new(format!("there are no entries in {name}")).hint(hint).into());
    }
    Ok(imported)
}

/// Makes tables of the lists that are to be tables, and returns those that are to be entries.
fn take_tables(
    lists: Vec<List>,
    options: &Options,
    columns: &ColumnFlags,
    imported: &mut Imported,
    notes: &mut Notes,
) -> Vec<List> {
    let (mut plain, mut rolled) = (Vec::new(), Vec::new());
    for mut list in lists {
        let rolls = rolled::roll_column(&list, columns);
        list.is_table |= rolls.is_some() || (options.purpose == Purpose::Tables && list.prose_names);
        if list.is_table && options.target.is_none() { rolled.push((list, rolls)) } else { plain.push(list) }
    }
    if options.purpose == Purpose::Cards {
        if plain.is_empty() {
            return rolled.into_iter().map(|(list, _)| list).collect();
        }
        for (list, _) in &rolled {
            notes.say(&list.records[0].place, "a roll table gets no cards", "`philtre table --from` prints it");
        }
        return plain;
    }
    let mut names = Names::default();
    names.reserve(imported.pack.tables.iter().map(|table| table.name.as_str()));
    imported.pack.tables.iter().for_each(|table| names.meet(&table.name));
    for (list, rolls) in &rolled {
        match rolled::table(list, *rolls, columns, notes) {
            Ok((mut table, uses)) => {
                table.name = names.unique(&table.name, &list.records[0].place, notes);
                imported.pack.tables.push(table);
                imported.columns.extend(uses);
            }
            Err(fault) => notes.fault(fault),
        }
    }
    if let Some((list, _)) = rolled.first().filter(|_| options.purpose == Purpose::Pack) {
        let hint = "give --as ingredients, potions or items for an entry a row";
        notes.say(&list.records[0].place, "this list has a column of rolls, so it is read as a table", hint);
    }
    plain.retain(|_| options.purpose == Purpose::Pack || imported.pack.tables.is_empty());
    plain
}

fn add_entries(
    lists: &[List],
    options: &Options,
    columns: &ColumnFlags,
    packs: &Packs,
    imported: &mut Imported,
    notes: &mut Notes,
) {
    let sorts = match options.target {
        Some(target) => lists.iter().map(|list| vec![target; list.filled().count()]).collect(),
        None => sorting::judge(lists, columns, notes),
    };
    let mut drafts = Vec::new();
    for (list, sorts) in lists.iter().zip(&sorts) {
        let (entries, uses) = entry::entries(list, sorts, columns, packs, notes);
        drafts.extend(entries);
        imported.columns.extend(uses);
    }
    note_unprinted(&drafts, notes);
    let mut names = Names::default();
    names.reserve(drafts.iter().map(|draft| draft.entry.name.as_str()));
    for mut draft in drafts {
        draft.entry.name = names.unique(&draft.entry.name, &draft.place, notes);
        imported.order.push(draft.target);
        draft.add_to(&mut imported.pack);
    }
}

/// One note for all that stays off the cards.
fn note_unprinted(drafts: &[Draft], notes: &mut Notes) {
    const LISTED: usize = 8;
    let Some(first) = drafts.iter().find(|draft| !draft.entry.unprinted.is_empty()) else { return };
    let labels: indexmap::IndexSet<&String> = drafts.iter().flat_map(|draft| draft.entry.unprinted.keys()).collect();
    let more = labels.len().checked_sub(LISTED).filter(|more| *more > 0).map(|more| format!("and {more} more"));
    let listed = commas(labels.iter().take(LISTED).map(|label| quote(label)).chain(more));
    notes.say(
        &first.place,
        format!("these seem meant for programs, and are kept in the pack but off the cards: {listed}"),
        "--column fields=HEADING prints one, and --drop HEADING leaves out any other",
    );
}
