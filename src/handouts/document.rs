//! What a handout gives to be typeset.

use serde::Serialize;
use serde_json::Value;

use super::cards::Deck;
use super::zine::Zine;

/// What is to be typeset.
pub enum Document<'a> {
    /// A sheet from the template of this name, with these variables.
    Sheet(&'static str, Value),
    Cards(&'a Deck),
    Zine(&'a Zine),
}

impl Document<'_> {
    pub fn sheet(template: &'static str, view: &impl Serialize) -> Self {
        Self::Sheet(template, serde_json::to_value(view).expect("a view's keys are text"))
    }
}
