//! Chooses the reader for a file by its signature. The loose reader of JSON and YAML is the last resort.

mod deck;
mod delimited;
mod fivetools;
mod flatten;
mod foundry;
mod keyed_tables;
mod loose;
mod markdown;
mod numbered;
mod service;
mod tree;
mod workbook;

use std::path::Path;
use std::sync::Arc;

pub use delimited::starts_like_a_formula;
pub use foundry::{NAME_PARAGRAPH, QUANTITY, ROLL_ON};

use super::columns::ColumnFlags;
use super::grid::GridReader;
use super::list::List;
use super::notes::Notes;
use super::options::Options;
use crate::files::{decode, has_extension};
use crate::load::{cut_short, yaml::Node};
use crate::model::{Packs, Table};
use crate::problem::{Result, Source};

const TREE_EXTENSIONS: [&str; 6] = ["json", "jsonl", "ndjson", "db", "yaml", "yml"];
const MARKDOWN_EXTENSIONS: [&str; 2] = ["md", "markdown"];
/// The files of a folder that are read: notes, and documents that another tool keeps one to a file.
pub const FOLDER_EXTENSIONS: [&str; 5] = ["md", "markdown", "json", "yaml", "yml"];

/// One file to be read.
pub struct File<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
    /// Whether it is one of a folder's, and so most likely holds one thing.
    pub in_folder: bool,
}

impl File<'_> {
    fn is_named(&self, extensions: &[&str]) -> bool {
        has_extension(Path::new(self.name), extensions)
    }

    fn text(&self) -> Result<Arc<Source>> {
        Ok(decode(self.name, self.bytes)?)
    }

    fn stem(&self) -> String {
        Path::new(self.name).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    fn folder(&self) -> String {
        let folder = Path::new(self.name).parent().and_then(Path::file_name).filter(|_| self.in_folder);
        folder.unwrap_or_default().to_string_lossy().into_owned()
    }
}

/// What the files of one import have given so far.
pub struct Reading<'a> {
    options: &'a Options,
    columns: &'a ColumnFlags,
    packs: &'a Packs,
    pub notes: Notes,
    pub lists: Vec<List>,
    /// The tables of a format that has its own.
    pub tables: Vec<Table>,
    /// Whether entries were made of running text, for want of any list or facts.
    pub is_prose: bool,
}

impl<'a> Reading<'a> {
    pub fn new(options: &'a Options, columns: &'a ColumnFlags, packs: &'a Packs) -> Self {
        Self {
            options,
            columns,
            packs,
            notes: Notes::default(),
            lists: Vec::new(),
            tables: Vec::new(),
            is_prose: false,
        }
    }

    fn grid(&mut self) -> GridReader<'_> {
        GridReader { columns: self.columns, no_headings: self.options.no_headings, notes: &mut self.notes }
    }

    /// Reads a file as what its first bytes say that it is, or else its name, or else how its text starts.
    pub fn file(&mut self, file: &File<'_>) -> Result<()> {
        let mut lists = if workbook::is_workbook(file) { workbook::lists(file, self)? } else { self.text(file)? };
        for list in lists.iter_mut().filter(|list| list.fallback_title.is_empty()) {
            let is_one_thing = list.records.len() == 1 && (file.in_folder || file.is_named(&MARKDOWN_EXTENSIONS));
            list.fallback_title = if is_one_thing { file.folder() } else { file.stem() };
        }
        self.lists.extend(lists);
        Ok(())
    }

    fn text(&mut self, file: &File<'_>) -> Result<Vec<List>> {
        let source = file.text()?;
        if file.is_named(&["csv", "tsv", "tab"]) {
            delimited::lists(&source, &mut self.grid())
        } else if file.is_named(&TREE_EXTENSIONS) {
            self.tree(&tree::documents(&source)?, file)
        } else if file.is_named(&MARKDOWN_EXTENSIONS) || markdown::looks_like_it(&source.text) {
            markdown::lists(&source, file, self)
        } else if let Some(list) = numbered::list(&source, 0..source.text.len())? {
            Ok(vec![list])
        } else if tree::looks_like_tree(&source.text) {
            self.tree(&tree::documents(&source)?, file)
        } else {
            delimited::lists(&source, &mut self.grid())
        }
    }

    fn tree(&mut self, documents: &[Node], file: &File<'_>) -> Result<Vec<List>> {
        cut_short(documents).into_iter().for_each(|note| self.notes.add(note));
        if foundry::is_export(documents) {
            foundry::lists(documents, self)
        } else if fivetools::is_file(documents) {
            Ok(fivetools::lists(documents, &mut self.notes)?)
        } else if deck::is_deck(documents) {
            Ok(vec![deck::cards(documents, &mut self.notes)?])
        } else if service::is_dump(documents) {
            Ok(vec![service::list(documents)?])
        } else if let Some(tables) = keyed_tables::lists(documents)? {
            Ok(tables)
        } else if file.in_folder && !loose::names_an_entry(documents, self.columns) {
            let hint = "to import it, name it by itself";
            let place = documents.first().map(|document| &document.place);
            place
                .into_iter()
                .for_each(|place| self.notes.say(place, "this file holds no entry, and is left out", hint));
            Ok(Vec::new())
        } else {
            loose::lists(documents, &mut self.grid())
        }
    }
}
