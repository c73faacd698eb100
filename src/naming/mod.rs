//! The mad-libs naming scheme: words that carry meaning, and the ingredients that follow from them.

mod assortment;
mod check;
mod depict;
mod draw;
mod habitat;
mod infer;
mod lexicon;
mod line;
mod meaning;
mod prose;
mod shape;
mod tables;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

pub use assortment::Assortment;
pub use check::check;
pub use depict::{look_for_players, look_of, sort_of};
use habitat::Habitats;
use lexicon::Lexicon;
use meaning::Meaning;
use prose::Phrasebook;
use shape::{Name, Shape};

use crate::model::text::normalise;
use crate::model::{Biome, Ingredient, Kind, Packs, PropertyId};

/// What the names in a list must have in common.
#[derive(Debug, Clone, Default)]
pub struct Filter<'a> {
    pub biome: Option<&'a Biome>,
    /// Any of these; if empty, whatever lives in the biome.
    pub kinds: Vec<Kind>,
    pub property: Option<PropertyId>,
}

/// The packs' words and patterns, ready to make names and to read them.
#[derive(Debug)]
pub struct Scheme {
    lexicon: Lexicon,
    shapes: Vec<Shape>,
    habitats: Habitats,
    phrasebook: Phrasebook,
    /// The folded names of the written ingredients and potions.
    written: HashSet<String>,
    /// Whether a GM has added words or patterns, with which two sets of words might spell one name.
    extended: bool,
}

impl Scheme {
    /// Passes over whatever `check` would report.
    pub fn new(packs: &Packs) -> Self {
        let lexicon = Lexicon::new(packs);
        let ingredients = packs.ingredients.iter().map(|entry| &entry.name);
        Self {
            shapes: Shape::all(packs, &lexicon),
            lexicon,
            habitats: Habitats::new(packs),
            phrasebook: Phrasebook::new(packs),
            written: ingredients
                .chain(packs.potions.iter().map(|entry| &entry.name))
                .map(|name| normalise(name))
                .collect(),
            extended: packs.words.listings().any(|word| !word.builtin)
                || packs.patterns.listings().any(|pattern| !pattern.builtin),
        }
    }

    /// The ingredient that a name stands for, if the scheme can make the name.
    pub fn ingredient(&self, name: &str) -> Option<Ingredient> {
        let name = self.read(&normalise(name))?;
        let meaning = Meaning::new(&self.lexicon, name.words());
        let mut entry = Ingredient {
            name: name.spell(),
            kind: name.kind(),
            biomes: self.habitats.homes(&name).map(|home| home.id.clone()).collect(),
            rarity: Some(meaning.rarity()),
            properties: meaning.properties(),
            seasons: meaning.seasons(),
            hazard: meaning.hazard(),
            drawing: meaning.look(),
            ..Ingredient::default()
        };
        self.phrasebook.describe(&mut entry, &meaning);
        Some(entry)
    }

    /// The first set of words that spells a folded name, of those that are rolled if there is one.
    fn read(&self, folded: &str) -> Option<Name<'_>> {
        let first = |only_rolled: bool| {
            let accept = |name: &Name| {
                (!only_rolled || name.is_rolled()) && self.allows(name) && normalise(&name.spell()) == folded
            };
            self.shapes.iter().find_map(|shape| shape.read(folded, &self.lexicon, &accept))
        };
        let any = first(false)?;
        Some(if any.is_rolled() { any } else { first(true).unwrap_or(any) })
    }

    /// Whether the words agree with each other, and there is somewhere for the thing to live.
    fn allows(&self, name: &Name) -> bool {
        name.is_sound() && self.habitats.has_room_for(name)
    }
}
