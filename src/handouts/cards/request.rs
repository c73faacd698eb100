//! Which cards are asked for.

use std::path::PathBuf;

use crate::handouts::{FilterArgs, ImportArgs, party};
use crate::model::limits;

request! {
    #[derive(Default)]
    pub struct Request {
        /// So many cards at random [default: 9]
        #[field(short('n'), value("N"), range(1..=limits::CARDS), conflicts(&["name", "from"]), primary(), title("Cards"))]
        pub count: Option<u32>,
        #[field(conflicts(&["name", "from"]))]
        pub filter: FilterArgs,
        /// A card for each recipe, with its makings; --name and --rarity narrow them
        #[field(conflicts(&["from", "biome", "kind"]), title("Recipes"), primary())]
        pub recipes: bool,
        /// The card of this name or code; may be repeated
        #[field(list("things"), conflicts(&["from"]), title("These cards"), fold("Particular cards"))]
        pub name: Vec<String>,
        /// All that a file holds: a pack, a saved roll, or anything that `import` reads; may be repeated
        #[field(value("FILE"), title("From a file"), fold("Particular cards"))]
        pub from: Vec<PathBuf>,
        /// Only what the party has no card for: of those that are asked for, or else of its bag
        #[field(title("Only what the party lacks"), fold("Particular cards"))]
        pub new: bool,
        pub bag: party::Request,
        #[field(fold("Reading a file"))]
        pub reading: ImportArgs,
    }
}
