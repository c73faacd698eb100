//! Tables and charts.

use serde::Serialize;

use super::Viewer;
use crate::markup::{Column, columns};
use crate::model::{Chart, Grid};

#[derive(Debug, Clone, Serialize)]
pub struct TableView {
    pub title: String,
    pub note: String,
    pub columns: Vec<Column>,
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// Each row's chance, from 0 to 1, on a sheet of random tables.
    pub chances: Vec<f64>,
}

#[derive(Debug, Clone, Serialize)]
pub struct ChartView {
    pub title: String,
    pub note: String,
    pub axis: String,
    pub outcomes: Vec<String>,
    pub bars: Vec<Bar>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Bar {
    pub label: String,
    /// Each outcome's chance, from 0 to 1.
    pub chances: Vec<f64>,
    pub percents: Vec<String>,
}

impl Viewer {
    pub fn table(&self, grid: &Grid) -> TableView {
        let width = grid.rows.iter().chain([&grid.columns]).map(Vec::len).max().unwrap_or(0).max(1);
        let whole =
            |row: &Vec<String>| row.iter().cloned().chain(std::iter::repeat(String::new())).take(width).collect();
        let (header, rows): (Vec<String>, Vec<Vec<String>>) =
            (whole(&grid.columns), grid.rows.iter().map(whole).collect());
        let cells: Vec<Vec<&str>> =
            [&header].into_iter().chain(&rows).map(|row| row.iter().map(String::as_str).collect()).collect();
        TableView {
            title: grid.title.clone(),
            note: grid.note.clone(),
            columns: columns(&cells, self.measure),
            header,
            rows,
            chances: Vec::new(),
        }
    }
}

impl From<&Chart> for ChartView {
    fn from(chart: &Chart) -> Self {
        let bar = |(label, chances): &(String, Vec<crate::model::Fraction>)| Bar {
            label: label.clone(),
            chances: chances.iter().map(|chance| chance.value()).collect(),
            percents: chances.iter().map(|chance| chance.percent()).collect(),
        };
        let Chart { title, note, axis, outcomes, bars } = chart.clone();
        Self { title, note, axis, outcomes, bars: bars.iter().map(bar).collect() }
    }
}
