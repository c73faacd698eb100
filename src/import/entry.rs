//! Gives each cell its meaning. What has none here becomes a row of `fields`.

use std::collections::HashMap;

use super::Target;
use super::heading::{Columns, Key, known_headings, no_names, slug};
use super::html;
use super::list::{Cell, List, Record, join, one_line};
use super::notes::{Notes, quote};
use super::price::usual_decimal;
use super::value::Values;
use crate::model::{Category, Ingredient, Named, Pack, Packs, Potion, limits};
use crate::problem::{Place, Problem, nearest};

/// An ingredient, or a potion in an ingredient's shape.
pub struct Entry {
    pub ingredient: Ingredient,
    pub category: Option<Category>,
    pub target: Target,
    pub place: Place,
}

impl Entry {
    pub fn add_to(self, pack: &mut Pack) {
        let own = self.ingredient;
        match self.target {
            Target::Ingredients => pack.ingredients.push(own),
            Target::Potions => pack.potions.push(Potion {
                name: own.name,
                category: self.category,
                rarity: own.rarity,
                properties: own.properties,
                label: own.label,
                value: own.value,
                price: own.price,
                secret: own.secret,
                unit: own.unit,
                appearance: own.appearance,
                effect: own.description,
                fields: own.fields,
                drawing: own.drawing,
                image: own.image,
                markdown: own.markdown,
                copies: own.copies,
                ..Potion::default()
            }),
        }
    }
}

pub fn entries(list: &List, target: Target, columns: &Columns<'_>, packs: &Packs, notes: &mut Notes) -> Vec<Entry> {
    let Some(first) = list.records.first() else { return Vec::new() };
    let keys = keys(list, target, columns);
    if !keys.contains(&Key::Name) {
        let labels = list.headings.iter().map(|heading| heading.label.as_str()).filter(|label| !label.is_empty());
        notes.fault(no_names(labels).at(first.place.clone()));
        return Vec::new();
    }
    note_slips(list, &keys, notes);
    let cells = || list.records.iter().flat_map(|record| &record.cells);
    let decimal = usual_decimal(cells().filter(|cell| keys[cell.column] == Key::Value).map(|cell| cell.text.as_str()));
    let full = cells().count() >= 3 * list.records.len();
    let mut builder = EntryBuilder { list, keys, target, full, values: Values { packs, decimal, notes } };
    list.records.iter().filter(|record| !record.cells.is_empty()).filter_map(|record| builder.entry(record)).collect()
}

/// The key of each column. Where an entry has two for one key, the less sure is a field throughout the list.
fn keys(list: &List, target: Target, columns: &Columns<'_>) -> Vec<Key> {
    let potions = target == Target::Potions;
    let suit = |meaning: Option<(Key, usize)>| match meaning.unwrap_or((Key::Field, 0)) {
        (Key::Effect, rank) if potions => (Key::Description, rank.min(2)),
        (Key::Effect, rank) => (Key::Description, rank),
        (Key::Biomes | Key::Seasons | Key::Product | Key::Hazard | Key::Infer, _) if potions => (Key::Field, 0),
        meaning => meaning,
    };
    let meanings: Vec<(Key, usize)> = columns.meanings(list.headings.iter()).into_iter().map(suit).collect();
    let mut keys: Vec<Key> = meanings.iter().map(|(key, _)| *key).collect();
    for record in &list.records {
        let mut surest: HashMap<Key, (usize, usize)> = HashMap::new();
        for cell in &record.cells {
            let (key, rank) = meanings[cell.column];
            let (own, best) = ((rank, cell.column), surest.entry(key).or_insert((rank, cell.column)));
            // The columns of a list add up, unless one of them was chosen by a flag.
            if own != *best && (!key.is_list() || (own.0 == 0) != (best.0 == 0)) {
                keys[own.max(*best).1] = Key::Field;
            }
            *best = own.min(*best);
        }
    }
    keys
}

/// Notes each heading that is one slip away from a key that the list lacks.
fn note_slips(list: &List, keys: &[Key], notes: &mut Notes) {
    let lacking = || known_headings().filter(|(key, word)| word.len() > 5 && !keys.contains(key)).map(|(_, word)| word);
    let mut seen = vec![false; keys.len()];
    for cell in list.records.iter().flat_map(|record| &record.cells) {
        let heading = &list.headings[cell.column];
        if std::mem::replace(&mut seen[cell.column], true) || heading.key.is_some() || Key::of(&heading.label).is_some()
        {
            continue;
        }
        let slug = slug(&heading.label);
        let near = nearest(&slug, lacking()).filter(|near| strsim::osa_distance(&slug, near) == 1);
        if let Some(near) = near.filter(|_| keys[cell.column] == Key::Field) {
            let hint = format!("did you mean `{near}`? Fix the heading, or add --column \"{near}={}\"", heading.label);
            notes.say(
                &cell.place,
                format!("the heading {} is unknown, and is kept as a field", quote(&heading.label)),
                hint,
            );
        }
    }
}

struct EntryBuilder<'a> {
    list: &'a List,
    keys: Vec<Key>,
    target: Target,
    /// Whether its entries have several cells as a rule.
    full: bool,
    values: Values<'a>,
}

impl EntryBuilder<'_> {
    fn under<'r>(&self, record: &'r Record, key: Key) -> Option<&'r Cell> {
        record.cells.iter().find(|cell| self.keys[cell.column] == key)
    }

    /// What a row holds if it speaks of the columns: their units at the top, or their totals at the bottom.
    fn summary(&self, record: &Record) -> Option<&'static str> {
        let is = |end: Option<&Record>| end.is_some_and(|end| std::ptr::eq(end, record));
        let is_unit = |cell: &Cell| cell.text.chars().count() <= 6 && !cell.text.contains(char::is_numeric);
        let is_total = |name: &Cell| matches!(slug(&name.text).as_str(), "total" | "totals" | "grandtotal" | "sum");
        match self.under(record, Key::Name) {
            _ if self.under(record, Key::Description).is_some() => None,
            None if is(self.list.records.first()) && self.under(record, Key::Value).is_some() => {
                record.cells.iter().all(is_unit).then_some("units")
            }
            Some(name) if is(self.list.records.last()) && is_total(name) => Some("totals"),
            _ => None,
        }
    }

    fn entry(&mut self, record: &Record) -> Option<Entry> {
        let under = |key: Key| self.under(record, key);
        // An entry that says whether it is Markdown knows our text, so nothing in it is HTML.
        let literal = under(Key::Markdown).is_some_and(|cell| super::value::yes_or_no(&cell.text).is_some());
        let place = under(Key::Name).map_or(&record.place, |cell| &cell.place).clone();
        let mut entry = Entry { ingredient: Ingredient::default(), category: None, target: self.target, place };
        let prose =
            record.cells.iter().filter(|cell| self.keys[cell.column] != Key::Image || !cell.text.starts_with("data:"));
        if prose.map(|cell| cell.text.chars().count()).sum::<usize>() > limits::CARD_TEXT {
            let problem =
                Problem::past_limit("this entry has too much text", format!("{} characters", limits::CARD_TEXT));
            self.values.notes.fault(problem.at(entry.place));
            return None;
        }
        if let Some(what) = self.summary(record).filter(|_| !literal) {
            let hint = "if it is an entry, give it a name and a description";
            self.values.notes.say(&entry.place, format!("the row of {what} is left out"), hint);
            return None;
        }
        for cell in &record.cells {
            self.cell(&mut entry, cell, literal);
        }
        let (name, place, notes) = (&mut entry.ingredient.name, &entry.place, &mut *self.values.notes);
        if name.is_empty() {
            notes.say(place, "an entry with no name is kept as `Unnamed`", "give it a name, or remove it");
            "Unnamed".clone_into(name);
        } else if self.full && record.cells.len() == 1 {
            notes.say(
                place,
                format!("{} has only a name", quote(name)),
                "if it is a caption and not an entry, remove it",
            );
        }
        for fault in entry.ingredient.faults() {
            notes.fault(Problem::new(fault).at(entry.place.clone()));
        }
        Some(entry)
    }

    fn cell(&mut self, entry: &mut Entry, cell: &Cell, literal: bool) {
        let key = self.keys[cell.column];
        let prose = (!literal && cell.text.contains(['<', '&'])).then(|| html::read(&cell.text));
        if prose.is_some() {
            html::note_losses(&cell.text, &cell.place, self.values.notes);
        }
        let text = prose.as_ref().map_or_else(|| cell.text.clone(), |prose| prose.plain());
        let own = &mut entry.ingredient;
        match key {
            _ if text.is_empty() => {}
            Key::Name => own.name = one_line(&text),
            Key::Description | Key::Effect => {
                let markdown = prose.and_then(|prose| prose.markdown());
                own.markdown |= markdown.is_some();
                own.description = markdown.or(Some(text));
            }
            Key::Appearance => own.appearance = Some(text),
            Key::Product => own.product = Some(text),
            Key::Hazard => own.hazard = Some(text),
            Key::Unit => own.unit = Some(text),
            _ if self.values.set(entry, key, &text, &cell.place) => {}
            _ => {
                let label = match self.list.headings[cell.column].label.as_str() {
                    // A card says "potion" already.
                    "Type" if self.target == Target::Potions && slug(&text) == "potion" => return,
                    // Neither can be a key in YAML.
                    "" | "<<" => "Note",
                    label => label,
                };
                join(entry.ingredient.fields.entry(label.to_owned()).or_default(), &text);
            }
        }
    }
}
