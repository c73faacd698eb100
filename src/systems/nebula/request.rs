//! The options of `philtre brew nebula`.

use super::figures::Work;

pub const EXAMPLES: &str = "\
Examples:
  philtre brew nebula --potion \"Fire Acid\" --bonus 3
  philtre brew nebula --work complex --dc 14 --bonus 3 --assisted
  philtre brew nebula --work research --potion \"Sleep Powder\" --bonus 4 --lab --mentor
  philtre brew nebula --work invention --novel --dc 17 --bonus 5
  philtre brew nebula --accident --bonus 3
  philtre brew nebula --pantry output/loot.roll.yaml --bonus 3";

/// The flags that only the four kinds of work have a use for.
const WORKING: [&str; 10] =
    ["work", "dc", "potion", "assisted", "lab", "mentor", "invented", "novel", "stand_ins", "vial"];

request! {
    pub struct Request {
        /// The kind of work [default: the recipe's own]
        pub(super) work: Option<Work>,
        /// The recipe's own DC, before any modifier; for an invention, the like recipe's
        #[field(range(1..=100))]
        pub(super) dc: Option<u8>,
        /// Take the work, DC, time and criticals from this recipe
        #[field(value("NAME"), list("potions"), primary())]
        pub(super) potion: Option<String>,
        /// The alchemist's bonus in the skill for this work
        #[field(value("N"), unless_given("0"), range(-100..=100), primary())]
        pub(super) bonus: i32,
        /// Complex work: a helper who is also a practitioner gives the better of two d20
        pub(super) assisted: bool,
        /// Research: a laboratory shortens it
        pub(super) lab: bool,
        /// Research: a more skilled mentor lowers the DC
        pub(super) mentor: bool,
        /// Research: the effect was once invented, which lowers the DC
        pub(super) invented: bool,
        /// Invention: there is no like recipe, so --dc stands as given
        #[field(conflicts(&["potion"]))]
        pub(super) novel: bool,
        /// Simple or complex work: how many gases are stand-ins [default: as few as the --pantry allows]
        #[field(value("N"), range(0..=100))]
        pub(super) stand_ins: Option<u8>,
        /// Mix it in a vial, to act when released
        pub(super) vial: bool,
        /// Keep the vials apart after a great fall, a crushing, fierce heat or a blow aimed at them
        #[field(conflicts(&WORKING))]
        pub(super) accident: bool,
        /// Trawl a nebula for gas
        #[field(conflicts(&WORKING), conflicts(&["accident"]))]
        pub(super) gather: bool,
    }
}
