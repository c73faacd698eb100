//! A note, or one section of a document, as an entry.

use std::sync::Arc;

use super::blocks::{self, Block, Shape, italic_type_line, to_html, words};
use crate::dialect::{self, Callout};
use crate::import::formats::flatten::flatten;
use crate::import::heading::{Heading, Key};
use crate::import::list::{Cell, List, Record};
use crate::import::text::{among, label_of, slug, split_title};
use crate::import::words::{rarity_of, sort_named, type_line};
use crate::load::yaml::Node;
use crate::model::limits;
use crate::model::text::plain_markdown;
use crate::problem::{Place, Problem, Source};

/// The most characters of a label, and of a value, that make a row of a card and not a paragraph.
const LABEL_LENGTH: usize = 30;
const VALUE_LENGTH: usize = 100;
/// Keys of front matter that file a note, and say nothing of the thing.
const FILING: &str = "tags tag alias created modified updated date datecreated datemodified status parent grandparent \
                      banner cover";
/// Callouts that players must not read.
const SECRET_CALLOUTS: &str = "secret gm dm gmonly dmonly spoiler";

/// Whether a label speaks of a thing, as a rarity or a price does.
pub fn is_fact(label: &str) -> bool {
    let key = Key::of(label);
    matches!(key, Some(Key::Rarity | Key::Value | Key::Biomes | Key::Seasons | Key::Effect | Key::Appearance))
}

/// The label and the value of a line such as `**Cost:** 25 gp`, which may be a bullet.
fn labelled(line: &str) -> Option<(String, String)> {
    let line = ["- ", "* ", "+ "].iter().find_map(|bullet| line.trim().strip_prefix(bullet)).unwrap_or(line.trim());
    let (label, value) = line.strip_prefix("**")?.split_once("**")?;
    let (label, value) = label
        .strip_suffix(':')
        .map(|label| (label, value))
        .or(value.trim_start().strip_prefix(':').map(|value| (label, value)))?;
    let (label, value) = (words(label), words(value.trim_end_matches('\\')));
    let is_row = value.chars().count() <= VALUE_LENGTH || Key::of(&label).is_some();
    (is_row && !label.is_empty() && label.chars().count() <= LABEL_LENGTH).then_some((label, value))
}

/// A heading without the full stop after it. A short last word is more likely an abbreviation.
fn without_stop(title: &str) -> &str {
    const ABBREVIATION: usize = 3;
    let is_whole = |word: &str| word.chars().count() > ABBREVIATION && !word.contains('.');
    title.strip_suffix('.').filter(|rest| rest.rsplit(' ').next().is_some_and(is_whole)).unwrap_or(title)
}

/// A paragraph without the italics that run over all of it, if its first line is an item's type.
fn without_italics(text: &str) -> &str {
    let inside = text.trim().strip_prefix('*').and_then(|rest| rest.strip_suffix('*'));
    let is_typed = |inside: &&str| inside.split_once('\n').and_then(|(first, _)| type_line(first)).is_some();
    inside.filter(|inside| !inside.contains('*')).filter(is_typed).unwrap_or(text)
}

/// Whether a list gives the facts of one thing.
pub fn has_facts(block: &Block) -> bool {
    block.text().lines().filter_map(labelled).any(|(label, _)| is_fact(&label))
}

/// The rows of a table of two columns that gives the facts of one thing, without its headings if it has any.
pub fn facts_table(rows: &[Record]) -> Option<&[Record]> {
    let gives_fact = |row: &Record| row.cells.len() == 2 && is_fact(&row.cells[0].text);
    let has_rarity = |row: &&Record| row.cells.len() == 2 && rarity_of(&row.cells[1].text).is_some();
    let is_typed = |row: &Record| has_rarity(&row) && sort_named(&row.cells[0].text).is_some();
    // `Potion | Rare` gives the type of one thing, unless it is among other rarities or under a heading for names.
    let is_named = |row: &Record| Key::of(&row.cells[0].text) == Some(Key::Name) && !is_typed(row);
    let gives_type = rows.iter().filter(has_rarity).count() == 1 && rows.iter().any(is_typed) && !is_named(&rows[0]);
    let is_pairs = rows.iter().all(|row| row.cells.len() <= 2) && (gives_type || rows.iter().skip(1).any(gives_fact));
    is_pairs.then(|| &rows[usize::from(!gives_fact(&rows[0]) && !is_typed(&rows[0]))..])
}

/// Adds the entry. Its name is the front matter's, or else its first heading, or else `file_name`.
pub fn add(
    list: &mut List,
    place: &Place,
    file_name: &str,
    front: Option<&Node>,
    blocks: &[Block],
) -> Result<(), Problem> {
    list.open(place);
    let mut note = Note { list, place, name: None, texts: vec![(Key::Description, String::new())], heading: None };
    for (key, value) in front.map_or(&[][..], Node::entries) {
        note.front(key.text(), value)?;
    }
    let cells = note.list.records.last_mut().into_iter().flat_map(|record| &mut record.cells);
    cells.filter(|cell| cell.text.contains("[[")).for_each(|cell| cell.text = dialect::link_words(&cell.text));
    note.blocks(blocks, 0)?;
    let Note { list, name, texts, .. } = note;
    list.set("Name", Key::Name, name.as_deref().unwrap_or(file_name), place)?;
    for (label, key) in [("Text", Key::Description), ("Appearance", Key::Appearance), ("Secret", Key::Secret)] {
        let parts: Vec<&str> = texts.iter().filter(|(own, _)| *own == key).map(|(_, text)| text.as_str()).collect();
        list.set(label, key, &to_html(&parts.join("\n\n")), place)?;
    }
    Ok(())
}

struct Note<'a> {
    list: &'a mut List,
    place: &'a Place,
    name: Option<String>,
    /// The Markdown so far, in stretches that each go to one key.
    texts: Vec<(Key, String)>,
    /// A heading that is printed once there is text under it.
    heading: Option<String>,
}

impl Note<'_> {
    fn front(&mut self, key: &str, value: &Node) -> Result<(), Problem> {
        let label = label_of(key);
        let texts = || value.items().iter().map(|item| dialect::link_words(item.text()));
        match Key::of(&label) {
            Some(Key::Name) if among("name title", &slug(key)) && self.name.is_none() && !value.text().is_empty() => {
                self.name = texts().next()
            }
            Some(Key::Description) => texts().for_each(|text| self.write(&text)),
            _ if among(FILING, &slug(key)) => {
                texts().try_for_each(|text| self.list.set(&label, Key::Unprinted, &text, &value.place))?;
            }
            _ => flatten(self.list, &label, value)?,
        }
        Ok(())
    }

    fn key(&self) -> Key {
        self.texts.last().map_or(Key::Description, |(key, _)| *key)
    }

    fn write(&mut self, markdown: &str) {
        if let Some((_, text)) = self.texts.last_mut().filter(|_| !markdown.trim().is_empty()) {
            self.heading.take().into_iter().for_each(|heading| text.extend([&heading, "\n\n"]));
            text.extend([markdown, "\n\n"]);
        }
    }

    fn blocks(&mut self, blocks: &[Block], depth: usize) -> Result<(), Problem> {
        let mut blocks = blocks.iter().peekable();
        while let Some(block) = blocks.next() {
            match &block.shape {
                _ if self.key() == Key::Secret && block.level().is_none() => self.write(block.text()),
                Shape::Heading(level) => {
                    let title = block.words();
                    let is_value =
                        |next: &&Block| matches!(next.shape, Shape::Paragraph) && next.text().len() <= VALUE_LENGTH;
                    let is_row = is_fact(&title) && !matches!(Key::of(&title), Some(Key::Effect | Key::Appearance));
                    match blocks.next_if(|next| is_row && is_value(next)) {
                        Some(value) => self.list.put(Heading::new(&title), &value.words(), self.place)?,
                        None => self.heading(*level, title, block),
                    }
                }
                Shape::Quote if depth < limits::NESTING => self.quote(block, depth)?,
                Shape::Table(rows) if self.is_own_row(rows) => {
                    for value in rows[1].cells.iter().skip(1) {
                        self.row(rows[0].cell(value.column).map_or("", |label| &label.text), &value.text)?;
                    }
                }
                Shape::Table(rows) => match facts_table(rows) {
                    Some(rows) => rows.iter().try_for_each(|row| self.table_row(row))?,
                    None => self.write(block.text()),
                },
                Shape::Paragraph | Shape::Bullets(_) => self.lines(block)?,
                _ => self.write(block.text()),
            }
        }
        Ok(())
    }

    fn heading(&mut self, level: usize, title: String, block: &Block) {
        let is_first = self.heading.is_none() && self.texts.len() == 1;
        let key = Key::of(&title).filter(|key| *key != Key::Name);
        let starts_note = level == 1 || block.place.span == self.place.span || self.name.as_ref() == Some(&title);
        if is_first && starts_note && self.name.as_ref().is_none_or(|name| *name == title) && key.is_none() {
            // A heading that is too long for a name has run on into the text.
            let (name, rest) =
                if title.chars().count() > limits::NAME_LENGTH { split_title(&title) } else { (title, None) };
            self.name = Some(without_stop(&name).to_owned());
            self.write(&plain_markdown(&rest.unwrap_or_default()));
            return;
        }
        let own_key = key.filter(|key| matches!(key, Key::Appearance | Key::Secret));
        self.texts.push((own_key.unwrap_or(Key::Description), String::new()));
        self.heading = (own_key.is_none() && key != Some(Key::Description)).then(|| block.text().to_owned());
    }

    /// A quote or a callout is read as if it were not quoted. A secret one is for the GM.
    fn quote(&mut self, block: &Block, depth: usize) -> Result<(), Problem> {
        let callout = block.text().lines().next().and_then(Callout::of);
        let unquoted = block.text().lines().map(|line| {
            let line = line.trim_start().strip_prefix('>').unwrap_or(line);
            line.strip_prefix(' ').unwrap_or(line)
        });
        let title = callout.as_ref().and_then(Callout::heading).map(|title| format!("**{title}**\n"));
        let is_secret = callout.as_ref().is_some_and(|callout| among(SECRET_CALLOUTS, &slug(callout.kind)));
        let title = title.filter(|_| !is_secret || callout.as_ref().is_some_and(|own| !own.title.is_empty()));
        let lines: Vec<&str> =
            title.as_deref().into_iter().chain(unquoted.skip(usize::from(callout.is_some()))).collect();
        if is_secret {
            self.texts.insert(self.texts.len() - 1, (Key::Secret, lines.join("\n")));
            return Ok(());
        }
        let inner: Arc<Source> = Source::new(&block.place.source.name, lines.join("\n"));
        self.blocks(&blocks::blocks(&inner), depth + 1)?;
        self.heading = None;
        Ok(())
    }

    /// Whether a table is one row about the note's own thing, with a heading over each value.
    fn is_own_row(&self, rows: &[Record]) -> bool {
        let [headings, row] = rows else { return false };
        Key::of(&headings.cells[0].text) == Some(Key::Name)
            && self.name.as_deref().is_some_and(|name| slug(name) == slug(&row.cells[0].text))
            && row.cells.iter().all(|cell| headings.cell(cell.column).is_some())
    }

    fn table_row(&mut self, row: &Record) -> Result<(), Problem> {
        let [label, value] = [0, 1].map(|at| row.cells.get(at).map_or("", |cell| cell.text.as_str()));
        match type_line(&format!("{label}, {value}"))
            .filter(|_| !is_fact(label) && Key::of(label).is_none_or(|key| key == Key::Name))
        {
            Some(values) => self.set_all(values),
            None if label.chars().count() <= LABEL_LENGTH && !value.is_empty() => self.row(label, value),
            None => {
                self.write(&plain_markdown(&format!("{label} {value}")));
                Ok(())
            }
        }
    }

    fn set_all(&mut self, values: Vec<(&str, Key, String)>) -> Result<(), Problem> {
        values.iter().try_for_each(|(label, key, text)| self.list.set(label, *key, text, self.place))
    }

    fn row(&mut self, label: &str, value: &str) -> Result<(), Problem> {
        // An infobox often repeats the front matter.
        let is_same = |cell: &Cell| cell.text == value && slug(&self.list.headings[cell.column].label) == slug(label);
        let is_repeat = self.list.records.last().is_some_and(|record| record.cells.iter().any(is_same));
        match Key::of(label) {
            _ if is_repeat || value.chars().all(|letter| "-–—⏤".contains(letter)) => Ok(()),
            Some(Key::Name) => self.list.set(label, Key::Field, value, self.place),
            _ => self.list.put(Heading::new(label), value, self.place),
        }
    }

    /// A paragraph or a list, less the lines that are a type or a row.
    fn lines(&mut self, block: &Block) -> Result<(), Problem> {
        let (mut rest, mut lines) = (Vec::new(), without_italics(block.text()).lines().peekable());
        // Whether the last line of prose ended in a colon, so that labelled lines go on from it.
        let mut is_led = false;
        while let Some(line) = lines.next() {
            let is_start = rest.is_empty() && self.texts.iter().all(|(_, text)| text.is_empty());
            // A value that runs on to the next line, or has a list under it, is prose.
            let runs_on = |next: &&str| next.trim_start().starts_with(char::is_lowercase) || next.starts_with("  ");
            // So is a sentence under a heading of the note's own, such as one of its varieties.
            let is_sentence = |(label, value): &(String, String)| {
                self.texts.len() > 1
                    && value.ends_with('.')
                    && value.contains(char::is_uppercase)
                    && Key::of(label).is_none()
            };
            let labelled = labelled(line);
            if labelled.is_none() {
                is_led = line.trim_end().ends_with(':');
            }
            let row = labelled.filter(|row| !is_led && !is_sentence(row) && !lines.peek().is_some_and(runs_on));
            let bold = line.trim().strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
            if is_start && bold.and_then(Key::of) == Some(Key::Description) {
                continue;
            }
            // Without italics, only a type and a rarity together are surely no prose.
            let is_whole = |values: &Vec<(&str, Key, String)>| values.iter().take(2).all(|(.., text)| !text.is_empty());
            let typed = || {
                italic_type_line(line).or_else(|| type_line(&words(line)).filter(|own| row.is_none() && is_whole(own)))
            };
            match (is_start.then(typed).flatten(), row) {
                (Some(values), _) => self.set_all(values)?,
                (None, Some((label, value))) if !value.is_empty() || line.starts_with(['-', '+']) => {
                    self.row(&label, &value)?
                }
                _ => rest.push(line),
            }
        }
        self.write(&rest.join("\n"));
        Ok(())
    }
}
