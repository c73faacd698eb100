//! What any request may choose, and what an engine loads.

use std::path::PathBuf;

use crate::model::options::{Field, Options, Values};
use crate::model::{Format, Setup, System, limits};
use crate::problem::Result;

request! {
    /// What an engine loads, besides its campaign's own.
    #[derive(Default, PartialEq)]
    pub struct Sources {
        /// A pack, as a file or a folder, to lay over the built-in ones; may be repeated
        #[field(value("PATH"))]
        pub data: Vec<PathBuf>,
        /// Leave out the built-in ingredients, potions, words and places
        pub no_builtin: bool,
        /// A folder of templates to use in the place of the built-in ones
        #[field(value("DIR"))]
        pub templates: Option<PathBuf>,
        /// A folder of further fonts; may be repeated
        #[field(value("DIR"))]
        pub font_path: Vec<PathBuf>,
        /// Use this computer's fonts too
        pub system_fonts: bool,
    }
}

request! {
    /// What any request may choose, over the campaign's settings.
    #[derive(Default)]
    pub struct Choices {
        /// Any word or number; the same seed gives the same roll [default: a fresh one, shown]
        #[field(fold("Seed and world"))]
        pub seed: Option<String>,
        /// The word that fixes what lives in each biome
        #[field(fold("Seed and world"))]
        pub world: Option<String>,
        /// The alchemy rules, from `philtre list systems` [default: field]
        #[field(title("Game"), list("systems"), primary())]
        pub system: Option<System>,
        /// What to write [default: by the extension of -o, else pdf for handouts and text for the rest]
        pub format: Option<Format>,
        /// The resolution of a PNG [default: 200, or 300 for --printer and --format tts]
        #[field(range(10..=limits::DPI))]
        pub dpi: Option<u32>,
        pub print: Setup,
    }
}

impl Choices {
    /// The choices among the values of a command whose `own` option may have the key of one, as a shop's `size` does.
    pub fn beside(own: &[Field], values: &Values) -> Result<Self> {
        let mut values = values.clone();
        own.iter()
            .filter(|field| !Setup::takes(&[], &field.key))
            .for_each(|field| values.set(&field.key, None::<&str>));
        Self::pick(&values)
    }

    /// The fields of a command that takes these groups of `Setup`.
    pub fn fields_with(printing: &[&[&str]]) -> Vec<Field> {
        Self::fields().into_iter().filter(|field| Setup::takes(printing, &field.key)).collect()
    }
}
