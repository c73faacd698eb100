//! Which table is asked for.

use std::path::PathBuf;

use crate::handouts::ImportArgs;
use crate::model::limits;

request! {
    #[derive(Default)]
    pub struct Request {
        /// The table's name; `philtre list tables` gives them
        #[field(positional(), list("tables"), primary(), title("Table"))]
        pub name: Vec<String>,
        /// Take the table from a spreadsheet, a numbered list, Markdown, or a file of Foundry or 5etools; may be repeated
        #[field(value("FILE"), conflicts(&["name"]), title("From a file"), fold("Reading a file"))]
        pub from: Vec<PathBuf>,
        #[field(fold("Reading a file"))]
        pub reading: ImportArgs,
        /// Roll on it so many times
        #[field(short('n'), alias("roll"), value("N"), bare("1"), range(1..=limits::TABLE_RESULTS as u32), primary(), title("Rolls"))]
        pub count: Option<u32>,
    }
}
