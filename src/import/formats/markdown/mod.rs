//! Markdown: a note about one thing, a document of items, or tables and lists of them.

mod blocks;
mod note;
mod sections;

use std::sync::Arc;

pub use blocks::to_html;
use blocks::{Block, Shape};

use super::{File, Reading, numbered};
use crate::dialect;
use crate::import::grid;
use crate::import::heading::Key;
use crate::import::list::{List, Record};
use crate::import::options::Purpose;
use crate::import::rolled::roll_column;
use crate::load::yaml::{self, Node};
use crate::model::limits;
use crate::problem::{Place, Problem, Result, Source};

/// Whether text with no telling name is Markdown.
pub fn looks_like_it(text: &str) -> bool {
    let starts = |opening: &str| text.lines().any(|line| line.starts_with(opening));
    dialect::is_homebrewery(text) || ((starts("## ") || starts("#### ")) && !starts("- name:"))
}

pub fn lists(written: &Arc<Source>, file: &File<'_>, reading: &mut Reading<'_>) -> Result<Vec<List>> {
    if written.text.len() > limits::MARKDOWN_BYTES {
        let problem =
            Problem::past_size(&format!("{} is too long for Markdown", written.name), limits::MARKDOWN_BYTES as u64);
        return Err(problem.hint("split it into several files in one folder").into());
    }
    let converted = dialect::commonmark(written);
    converted.notes.into_iter().for_each(|note| reading.notes.add(note));
    let source = &converted.source;
    let front = match dialect::front_matter(&source.text) {
        Some(span) => yaml::parse_part(&Place::new(source, span))?.into_iter().next(),
        None => None,
    };
    let blocks = blocks::blocks(source);
    // Hugo and Zola give each folder a page that lists it.
    if file.in_folder && file.stem() == "_index" {
        note_unused(blocks.iter(), reading);
        return Ok(Vec::new());
    }
    let (typed, named) = (sections::typed(&blocks), sections::named(&blocks));
    let title = sections::title(&blocks, &named);
    let has_facts = front.iter().flat_map(Node::entries).any(|(key, _)| note::is_fact(key.text()));
    let is_titled = |section: &&[Block]| std::ptr::eq(&section[0], &blocks[0]);
    let wants_tables = reading.options.purpose == Purpose::Tables;
    if !wants_tables && (typed.len() > 1 || typed.first().is_some_and(|section| !is_titled(section))) && !has_facts {
        return match sections::are_few_of(&typed, &named, &title) {
            true => items(&title, &named, &blocks, reading),
            false => items("", &typed, &blocks, reading),
        };
    }
    let is_note = has_facts || blocks.iter().take(2).any(Block::is_type_line);
    if !(wants_tables || is_note || file.in_folder) && sections::are_described_in_bullets(&named) {
        return items(&title, &named, &blocks, reading);
    }
    if wants_tables || !is_note {
        let lists = listed(source, &blocks, file.in_folder, reading)?;
        if !lists.is_empty() {
            return Ok(lists);
        }
        reading.is_prose = true;
        if named.len() > 1 && !file.in_folder {
            return items(&title, &named, &blocks, reading);
        }
    }
    let mut list = List::default();
    // A folder's index is a query under a heading.
    let is_index =
        file.in_folder && written.text.contains("```dataview") && blocks.iter().all(|own| own.level().is_some());
    if (front.is_some() || !blocks.is_empty() || file.in_folder) && (has_facts || !is_index) {
        note::add(&mut list, &Place::line_of(source, 1), &file.stem(), front.as_ref(), &blocks)?;
    }
    Ok(vec![list])
}

/// An entry for each section.
fn items(title: &str, sections: &[&[Block]], all: &[Block], reading: &mut Reading<'_>) -> Result<Vec<List>> {
    let mut list = List::titled(title);
    for section in sections {
        note::add(&mut list, &section[0].place, "", None, section)?;
    }
    let is_used = |block: &Block| {
        let before = sections.partition_point(|section| section[0].place.span.start <= block.place.span.start);
        before > 0 && sections[before - 1].last().is_some_and(|last| block.place.span.start <= last.place.span.start)
    };
    note_unused(all.iter().filter(|block| !is_used(block)), reading);
    Ok(vec![list])
}

/// The tables and lists of entries, if they make up most of the document or tables are what is wanted.
fn listed(source: &Arc<Source>, blocks: &[Block], in_folder: bool, reading: &mut Reading<'_>) -> Result<Vec<List>> {
    let size = |block: &Block| if block.level().is_some() { 0 } else { block.place.span.len() };
    let wants_tables = reading.options.purpose == Purpose::Tables;
    let columns = reading.columns;
    let has_names =
        |block: &Block| matches!(&block.shape, Shape::Table(rows) if grid::has_names(&as_rows(rows), columns));
    let only_named = in_folder || blocks.iter().any(has_names);
    // Beside tables with dice, bullets are the rules for using them.
    let starts_with_dice = |row: &Record| Key::of(&row.cells[0].text) == Some(Key::Roll);
    let has_dice =
        |block: &Block| matches!(&block.shape, Shape::Table(rows) if rows.first().is_some_and(starts_with_dice));
    let takes_bullets = !(in_folder || (wants_tables && blocks.iter().any(has_dice)));
    let is_listing = |block: &Block| match &block.shape {
        Shape::Table(rows) => rows.len() > 1 && note::facts_table(rows).is_none() && (!only_named || has_names(block)),
        Shape::Numbered => !in_folder,
        Shape::Bullets(items) => takes_bullets && items.len() > 1 && !note::has_facts(block),
        _ => false,
    };
    let listed: usize = blocks.iter().filter(|block| is_listing(block)).map(size).sum();
    if !wants_tables && listed * 2 <= blocks.iter().map(size).sum() {
        return Ok(Vec::new());
    }
    let (mut lists, mut unused, mut title) = (Vec::new(), Vec::new(), String::new());
    for block in blocks {
        let found = match &block.shape {
            Shape::Heading(_) => {
                title = block.words();
                continue;
            }
            _ if !is_listing(block) => Vec::new(),
            Shape::Table(rows) => reading.grid().lists(&title, as_rows(rows))?,
            Shape::Bullets(items) => vec![blocks::bullets(&title, items)?],
            _ => numbered::list(source, block.place.span.clone())?
                .into_iter()
                .map(|own| blocks::plain(own, &title))
                .collect(),
        };
        unused.extend(found.is_empty().then_some(block));
        lists.extend(found);
    }
    if !wants_tables || lists.iter().any(|list| list.prose_names || roll_column(list, reading.columns).is_some()) {
        note_unused(unused.into_iter().filter(|_| !lists.is_empty()), reading);
    }
    Ok(lists)
}

fn as_rows(records: &[Record]) -> Vec<grid::Row> {
    records.iter().map(|record| grid::Row { record: record.clone(), width: None }).collect()
}

fn note_unused<'a>(blocks: impl Iterator<Item = &'a Block>, reading: &mut Reading<'_>) {
    for block in blocks.filter(|block| block.level().is_none() && !block.words().is_empty()) {
        let hint = "`philtre zine` prints the whole document";
        reading.notes.say(&block.place, "this text belongs to no entry, and is left out", hint);
    }
}
