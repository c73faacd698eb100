//! The options of `philtre brew field`.

use crate::model::Class;

pub const EXAMPLES: &str = "\
Examples:
  philtre brew field --with animal,mystic --essence gold --samples 2
  philtre brew field --potion \"Knitbone Salve\" --essence tin --extraordinary --int 14
  philtre brew field --with vegetable,mystic --essence iron --all-pairs
  philtre brew field --gather 6 --int 13
  philtre brew field --refine 2 --essence copper
  philtre brew field --pantry output/loot.roll.yaml";

/// The flags that only a brew has a use for.
const BREWING: [&str; 5] = ["with", "samples", "form", "extraordinary", "all_pairs"];

request! {
    pub struct Request {
        /// The two classes in the pot, such as animal,mystic
        #[field(value("CLASS,CLASS"), commas(), primary())]
        pub(super) with: Vec<Class>,
        /// The metal of the essence, such as tin or gold
        #[field(value("METAL"), list("essences"), primary())]
        pub(super) essence: Option<String>,
        /// Samples of each class: 1 rolls once, 2 roll twice, 3 let you choose [default: 1]
        #[field(value("N"), range(1..=100), primary())]
        pub(super) samples: Option<u32>,
        /// The concoction that you hope for, which implies its classes; or the one to identify or boil down
        #[field(value("NAME"), list("potions"), primary())]
        pub(super) potion: Option<String>,
        /// The form that it takes: potion, lotion, oil, clay or powder
        pub(super) form: Option<String>,
        /// Allow the optional pairs, which make seeds and disruptors
        pub(super) all_pairs: bool,
        /// A sample is from an extraordinary source: roll under INT to make the brew permanent
        pub(super) extraordinary: bool,
        /// The alchemist's INT, for --gather, --identify and --extraordinary [default: an ordinary person's]
        #[field(value("SCORE"), range(1..=100))]
        pub(super) int: Option<i32>,
        /// Look for samples, this many times
        #[field(value("TRIES"), bare("1"), range(1..=24), conflicts(&BREWING), conflicts(&["essence", "potion"]))]
        pub(super) gather: Option<u32>,
        /// Study a concoction to learn what it is
        #[field(conflicts(&BREWING), conflicts(&["essence", "gather", "refine", "boil_down", "slots"]))]
        pub(super) identify: bool,
        /// Refine this many vials of --essence
        #[field(
            value("VIALS"), bare("1"), range(1..=1000), conflicts(&BREWING), conflicts(&["int", "potion"]), conflicts(&["gather"]),
        )]
        pub(super) refine: Option<u32>,
        /// Destroy a concoction to get its --essence back
        #[field(conflicts(&BREWING), conflicts(&["int"]), conflicts(&["gather", "refine"]))]
        pub(super) boil_down: bool,
        /// Count the inventory slots that this many samples fill
        #[field(
            value("SAMPLES"), range(0..=100_000), conflicts(&BREWING), conflicts(&["essence", "potion", "int"]), conflicts(&["gather", "refine", "boil_down"]),
        )]
        pub(super) slots: Option<u32>,
    }
}
