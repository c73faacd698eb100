//! What a page shows. These types are the template variables that `docs/templates.md` lists.

mod card;
mod pictures;
mod tables;
mod theme;
mod thing;

pub use card::*;
pub use pictures::*;
pub use tables::*;
pub use theme::*;
pub use thing::*;

use crate::model::Currency;

/// Makes views, and keeps the pictures that they name.
pub struct Viewer {
    pub money: Currency,
    /// Whether the words around the things address players.
    pub for_players: bool,
    /// The width of the text, in characters.
    pub measure: f64,
    pub pictures: Pictures,
}

impl Viewer {
    pub fn new(money: &Currency, for_players: bool) -> Self {
        Self { money: money.clone(), for_players, measure: 120.0, pictures: Pictures::default() }
    }
}
