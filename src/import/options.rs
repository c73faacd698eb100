//! What the GM can say about a file that is to be imported.

keywords! {
    /// What the entries of a file are.
    Target { Ingredients = "ingredients", Potions = "potions", Items = "items" }
}

/// What a file is read for. It decides what becomes of a roll table.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Purpose {
    /// Entries and tables, each as what it is.
    #[default]
    Pack,
    /// Entries. A file of nothing but tables gives one for each row.
    Cards,
    /// Tables. A bare list gives one with equal odds.
    Tables,
}

/// The GM's word on what a file leaves unclear.
#[derive(Debug, Clone, Default)]
pub struct Options {
    pub purpose: Purpose,
    /// Judged row by row if left out.
    pub target: Option<Target>,
    /// The two sides of each `--column KEY=HEADING`.
    pub columns: Vec<(String, String)>,
    /// The headings of columns to leave out.
    pub drop: Vec<String>,
    /// Whether the first row of a sheet is an entry like the rest.
    pub no_headings: bool,
}

impl Options {
    /// Whether the rows of a table are to become entries.
    pub(super) fn wants_entries(&self) -> bool {
        self.target.is_some() || self.purpose == Purpose::Cards
    }
}
