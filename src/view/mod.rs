//! What a page shows. These types are the template variables that `docs/templates.md` lists.

mod card;
mod language;
mod pictures;
mod tables;
mod theme;
mod thing;

pub use card::*;
pub use language::*;
pub use pictures::*;
pub use tables::*;
pub use theme::*;
pub use thing::*;

use crate::language::Language;
use crate::model::Currency;

/// The width of the text on a sheet and on a card, in characters.
const SHEET_MEASURE: f64 = 120.0;
const CARD_MEASURE: f64 = 40.0;

/// Makes views, and keeps the pictures that they name.
pub struct Viewer {
    pub money: Currency,
    pub language: Language,
    /// Whether the words around the things address players.
    pub for_players: bool,
    /// The width of the text, in characters.
    pub measure: f64,
    pub pictures: Pictures,
}

impl Viewer {
    /// A viewer that words things in English.
    pub fn new(money: &Currency, for_players: bool) -> Self {
        Self::speaking(Language::english(), money, for_players)
    }

    pub fn speaking(language: &Language, money: &Currency, for_players: bool) -> Self {
        let (money, language) = (money.clone(), language.clone());
        Self { money, language, for_players, measure: SHEET_MEASURE, pictures: Pictures::default() }
    }
}
