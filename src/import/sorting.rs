//! Judges, row by row, whether an entry is an ingredient, a potion or a plain item.

use super::columns::ColumnFlags;
use super::heading::Key;
use super::list::{List, Record};
use super::notes::Notes;
use super::options::Target;
use super::text::{among, slug, words};
use super::words::sort_named;
use crate::model::text::{list, spelled};
use crate::model::{Category, Kind, Sort, limits};
use crate::naming;

/// Things are named after anything, so a name makes an ingredient or an item only where one in so many is one.
const NAMED_ONE_IN: usize = 4;
/// Rows that say nothing follow the commonest sort if one row in so many is of it.
const USUAL_ONE_IN: usize = 3;
/// Types that make a potion of something whose name says nothing else. Herbs are sorted under them too.
const WEAK_TYPES: &str = "poison poisons toxin oil drug";

/// What one row says of itself.
#[derive(Clone, Copy)]
struct RowClues {
    /// By a column that says which sort it is.
    stated: Option<Target>,
    typed: Option<Target>,
    /// Whether it has a habitat, which makes it an ingredient whatever its name.
    gathered: bool,
    named: Option<Target>,
    /// Whether its description calls it by a word of its name that is for an item, as in "this mirror".
    called_an_item: bool,
}

impl RowClues {
    /// Its sort, by anything surer than its name.
    fn known(&self) -> Option<Target> {
        self.stated.or(self.typed).or(self.gathered.then_some(Target::Ingredients))
    }
}

/// What one list says.
struct ListClues {
    /// What its title or its headings say of all its rows.
    title: Option<Target>,
    /// What its title or its format says of the rows that say nothing.
    usual: Option<Target>,
    rows: Vec<RowClues>,
}

/// The sort of each filled record of each list.
pub fn judge(lists: &[List], columns: &ColumnFlags, notes: &mut Notes) -> Vec<Vec<Target>> {
    let clues: Vec<ListClues> = lists.iter().map(|list| clues(list, columns)).collect();
    let untitled = || clues.iter().filter(|list| list.title.is_none()).flat_map(|list| &list.rows);
    let count = |&target: &Target| untitled().filter(|row| row.known().or(row.named) == Some(target)).count();
    let counts: Vec<usize> = Target::ALL.iter().map(count).collect();
    let is_likely = |&named: &Target| {
        named == Target::Potions || counts[named as usize] * NAMED_ONE_IN >= counts.iter().sum::<usize>()
    };
    let most = Target::ALL.iter().copied().rev().max_by_key(|&target| counts[target as usize]);
    let most = most.filter(|&most| counts[most as usize] * USUAL_ONE_IN >= untitled().count());
    let sorts = clues.iter().map(|list| {
        // A title is overruled only where the types show that the list is mixed.
        let mixed = list.rows.iter().any(|row| row.typed.is_some() && row.typed == list.title);
        let sort = |row: &RowClues| match list.title {
            Some(title) => row.stated.or(row.typed.filter(|_| mixed)).unwrap_or(title),
            None => {
                let named = row.named.filter(|named| row.called_an_item || is_likely(named));
                row.known().or(named).or(list.usual).or(most).unwrap_or(Target::Ingredients)
            }
        };
        list.rows.iter().map(sort).collect()
    });
    let sorts: Vec<Vec<Target>> = sorts.collect();
    note_guesses(lists, &clues, &sorts, notes);
    sorts
}

/// Tells of what was taken for something other than an ingredient with no title or type to say so.
fn note_guesses(lists: &[List], clues: &[ListClues], sorts: &[Vec<Target>], notes: &mut Notes) {
    let untitled = lists.iter().zip(clues).zip(sorts).filter(|((_, clues), _)| clues.title.or(clues.usual).is_none());
    let mut rows = untitled.flat_map(|((list, clues), sorts)| list.filled().zip(&clues.rows).zip(sorts));
    let guessed = rows.find(|((_, row), sort)| row.known().is_none() && **sort != Target::Ingredients);
    let Some(((first, _), _)) = guessed else { return };
    let counted = Target::ALL.iter().filter_map(|target| {
        let count = sorts.iter().flatten().filter(|sort| *sort == target).count();
        (count > 0).then(|| spelled(count as u32, target.word().trim_end_matches('s')))
    });
    let hint = "a column `Type`, or --as ingredients, potions or items, overrules that";
    notes.say(&first.place, format!("judging by the names, this list holds {}", list(counted, "and")), hint);
}

fn clues(list: &List, columns: &ColumnFlags) -> ListClues {
    let keys: Vec<Option<Key>> =
        columns.meanings(list.headings.iter()).into_iter().map(|meaning| meaning.map(|(key, _)| key)).collect();
    let names = keys.iter().position(|key| *key == Some(Key::Name));
    let said = titled(&list.title)
        .or_else(|| sort_named(&list.headings[names?].label))
        .or(keys.contains(&Some(Key::Seasons)).then_some(Target::Ingredients))
        .or_else(|| titled(&list.fallback_title));
    // A list of items or treasure may well have potions in it.
    let title = said.filter(|&said| said != Target::Items && list.usual.is_none());
    // Relics and trinkets are named after feathers and apples, and are no ingredients for that.
    let has_no_ingredients =
        sort_named(&list.title).or_else(|| sort_named(&list.fallback_title)) == Some(Target::Items);
    let column = |label: &str| list.headings.iter().position(|heading| slug(&heading.label) == label);
    let (group, casting_time) = (column("group"), column("castingtime"));
    let row = |record: &Record| {
        // A list may stand under a key such as `Weapons`, and a deck of items may have spells in it.
        let grouped = || sort_named(&record.cell(group?)?.text);
        let spell = || record.cell(casting_time?).map(|_| Target::Items);
        let under = |key: Key| {
            let cell = record.cells.iter().find(|cell| keys[cell.column] == Some(key));
            cell.map(|cell| cell.text.as_str()).filter(|text| text.len() <= limits::NAME_LENGTH)
        };
        let is_weak = |kind: &&str| {
            among(WEAK_TYPES, &slug(kind)) || Category::from_word(kind).is_some_and(|own| own != Category::Seed)
        };
        let weak = under(Key::Kind).filter(is_weak).map(|_| Target::Potions);
        let is_possible = |&named: &Target| !(has_no_ingredients && named == Target::Ingredients);
        let named = under(Key::Name).filter(|_| title.is_none()).and_then(by_name).filter(is_possible).or(weak);
        let texts =
            record.cells.iter().filter(|cell| matches!(keys[cell.column], Some(Key::Description | Key::Effect)));
        let called_an_item = named == Some(Target::Items)
            && under(Key::Name).is_some_and(|name| texts.into_iter().any(|cell| calls_an_item(&cell.text, name)));
        RowClues {
            stated: under(Key::Sort).and_then(stated),
            typed: under(Key::Kind).filter(|kind| !is_weak(kind)).and_then(by_type).or_else(grouped).or_else(spell),
            gathered: under(Key::Biomes).is_some(),
            named,
            called_an_item,
        }
    };
    ListClues { title, usual: list.usual.or(said), rows: list.filled().map(row).collect() }
}

/// Whether a text says "this" or "this piece of" before a word of the name that is for an item.
fn calls_an_item(text: &str, name: &str) -> bool {
    let text = format!(" {} ", words(text).join(" "));
    let is_called =
        |word: &String| ["this", "this piece of"].iter().any(|own| text.contains(&format!(" {own} {word} ")));
    words(name).iter().any(|word| is_called(word) && by_name(word) == Some(Target::Items))
}

/// The sort that a cell of the column `Sort` spells.
pub fn stated(text: &str) -> Option<Target> {
    Target::from_word(text).or_else(|| Target::from_word(&format!("{text}s")))
}

/// What a title says that its list holds.
fn titled(title: &str) -> Option<Target> {
    let says = |list: &str| words(title).iter().any(|word| among(list, word));
    let poisons = || says("poisons gifte").then_some(Target::Potions);
    sort_named(title).or_else(poisons).or_else(|| says("magic loot reliquary marketplace").then_some(Target::Items))
}

fn by_type(kind: &str) -> Option<Target> {
    let opening = kind.split(['(', ',']).next().unwrap_or_default();
    Kind::from_word(kind).map(|_| Target::Ingredients).or_else(|| sort_named(opening)).or_else(|| by_nouns(opening))
}

fn by_name(name: &str) -> Option<Target> {
    by_nouns(name).or_else(|| sort_named(name))
}

fn by_nouns(text: &str) -> Option<Target> {
    naming::sort_of(text, "").map(|sort| match sort {
        Sort::Ingredient => Target::Ingredients,
        Sort::Potion => Target::Potions,
        Sort::Supply | Sort::Item => Target::Items,
    })
}
