//! Which cards are asked for.

use std::path::PathBuf;

use crate::handouts::{FilterArgs, ImportArgs};
use crate::model::limits;

request! {
    #[derive(Default)]
    pub struct Request {
        /// So many cards at random [default: 9]
        #[field(short('n'), value("N"), range(1..=limits::CARDS), conflicts(&["name", "from"]), primary())]
        pub count: Option<u32>,
        #[field(conflicts(&["name", "from"]))]
        pub filter: FilterArgs,
        /// The card of this name or code; may be repeated
        #[field(list("things"), conflicts(&["from"]))]
        pub name: Vec<String>,
        /// All that a file holds: a pack, a saved roll, or anything that `import` reads; may be repeated
        #[field(value("FILE"))]
        pub from: Vec<PathBuf>,
        pub reading: ImportArgs,
    }
}
