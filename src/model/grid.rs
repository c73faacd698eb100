//! Tables and charts that the rules produce for printing.

use serde::{Deserialize, Serialize};

use super::is_default;

/// A table of text. Printing sizes and aligns the columns by what they hold.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: String,
    /// A line under the title.
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// A notice that any sheet which holds it must carry.
    #[serde(default, skip_serializing_if = "is_default")]
    pub credit: Option<String>,
}

impl Grid {
    pub fn new<const N: usize>(
        title: impl Into<String>,
        columns: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        Self {
            title: title.into(),
            note: String::new(),
            credit: None,
            columns: columns.map(str::to_owned).into(),
            rows: rows.into_iter().map(Vec::from).collect(),
        }
    }

    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }
}

/// Odds as stacked bars.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub title: String,
    pub note: String,
    /// What the bars' labels are, such as `skill`.
    pub axis: String,
    /// The outcomes, best first; five at most.
    pub outcomes: Vec<String>,
    /// Each bar's label, and the chance of each outcome.
    pub bars: Vec<(String, Vec<super::Fraction>)>,
}
