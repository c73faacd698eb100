//! A sheet of tables.

use serde::Serialize;

use super::Tables;
use crate::model::Table;
use crate::view::{TableView, Viewer};

/// The variables of `table.typ.tera`.
#[derive(Debug, Clone, Serialize)]
pub struct TablesView {
    pub title: String,
    pub subtitle: String,
    pub tables: Vec<TableView>,
    pub results: Vec<String>,
}

impl Viewer {
    /// The first table's title and note head the sheet.
    pub fn tables(&self, contents: &Tables) -> TablesView {
        let grids = contents.tables.iter().map(|table| table.grid(&self.language)).chain(contents.figures.clone());
        let mut tables: Vec<TableView> = grids.map(|grid| self.table(&grid)).collect();
        tables.iter_mut().zip(&contents.tables).for_each(|(view, table)| view.chances = chances(table));
        let (title, subtitle) = tables
            .first_mut()
            .map(|first| (std::mem::take(&mut first.title), std::mem::take(&mut first.note)))
            .unwrap_or_default();
        TablesView { title, subtitle, tables, results: contents.results.clone() }
    }
}

/// Each row's chance, in the order of the die.
fn chances(table: &Table) -> Vec<f64> {
    let Ok((dice, mut spans)) = table.ranges() else { return Vec::new() };
    spans.sort();
    dice.spread().map(|spread| spans.into_iter().map(|span| spread.chance(span).value()).collect()).unwrap_or_default()
}
