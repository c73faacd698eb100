//! The words and patterns of the naming scheme.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Colour, Form, Kind, Mark, Named, PropertyId, Rarity, Season, Trait, is_default, limits};

/// The most characters of a word, so that a whole name of them stays within the limit on names.
const LONGEST_WORD: usize = limits::NAME_LENGTH / 5;

keywords! {
    /// The part that a word plays in a name.
    Role {
        /// What the thing is: fern, beetle, spar.
        Type = "type",
        /// A type word that is deadly in itself: widowmaker.
        Ominous = "ominous",
        /// Where it is found: rime, cave.
        Place = "place",
        #[serde(alias = "color")]
        Colour = "colour",
        /// How it feels: woolly.
        Texture = "texture",
        /// What it does: weeping.
        Habit = "habit",
        /// Whose it is: devil's.
        Owner = "owner",
        /// Another living thing, which lends its property: troll.
        Organism = "organism",
        /// A thing that stands for a property: dream, iron.
        Token = "token",
        /// The monster that a part comes from: wyvern.
        Monster = "monster",
        /// What a creature does to something: the cracker of stone-cracker.
        Deed = "deed",
        /// A warning that the thing is deadly: funeral.
        Omen = "omen",
        /// A warning that the rest of the name misleads: fool's.
        Fool = "fool",
    }
}

impl Role {
    /// Whether such a word says what the thing is. A name has exactly one.
    pub fn is_head(self) -> bool {
        matches!(self, Self::Type | Self::Ominous)
    }

    pub fn is_deadly(self) -> bool {
        matches!(self, Self::Omen | Self::Ominous)
    }
}

keywords! {
    /// How a type word meets the word before it.
    Join {
        /// Only ever closed up: Icefish, never Woolly Fish.
        Always = "always",
        /// With a hyphen: Tomb-Borer.
        Hyphen = "hyphen",
    }
}

/// A word that names are made of. Only `name` and `role` are required, and `kinds` for a type word.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Word {
    /// The word. A hyphen marks the side on which it can close up: `troll-` and `-root` make Trollroot.
    pub name: String,
    pub role: Role,
    /// A type word's kind, or the kinds that a modifier suits: all if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kinds: Vec<Kind>,
    /// What it makes a thing good for, the strongest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub properties: Vec<PropertyId>,
    /// It is found only in biomes with all these traits.
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Vec<Trait>,
    /// It is never found in a biome with any of these traits.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shuns: Vec<Trait>,
    /// When it can be found; all year if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seasons: Vec<Season>,
    /// The least rarity of what it names.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rarity: Option<Rarity>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub joins: Option<Join>,
    /// `false` for a word that is understood in a name but never drawn, so that adding it changes no seed's names.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rolled: Option<bool>,
    /// It is used only in names that hold one of these words or roles.
    #[serde(default, skip_serializing_if = "is_default")]
    pub only: Vec<String>,
    /// Words and roles with which it never shares a name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub never: Vec<String>,
    /// A type word's body plan.
    #[serde(default, skip_serializing_if = "is_default")]
    pub form: Option<Form>,
    /// The colours that it may bring.
    #[serde(default, alias = "colors", skip_serializing_if = "is_default")]
    pub colours: Vec<Colour>,
    /// What it adds to the drawing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub marks: Vec<Mark>,
    /// The parts of a type word that may be harvested, such as `dried spores`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub products: Vec<String>,
    /// What makes the harvest dangerous, such as `the spores burn`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hazard: Option<String>,
    /// How prose puts it: `a spray of {colour} fronds` for a type word, a plainer word for a colour.
    #[serde(default, skip_serializing_if = "is_default")]
    pub phrase: Option<String>,
    /// Phrases for the appearance, such as `furred with frost`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub looks: Vec<String>,
    /// Sentences for the description.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lore: Vec<String>,
}

impl Word {
    /// The word without the hyphens that mark where it closes up.
    pub fn bare(&self) -> &str {
        self.name.trim_matches(|letter: char| letter == '-' || letter.is_whitespace())
    }
}

impl Named for Word {
    const WHAT: &'static str = "word";

    fn name(&self) -> &str {
        &self.name
    }

    fn faults(&self) -> Vec<String> {
        let faults = [
            (self.bare().is_empty(), "the name has no letters"),
            (self.name.chars().count() > LONGEST_WORD, "the name is too long to share a card's title"),
            (self.role.is_head() && self.kinds.len() != 1, "a type word needs exactly one kind under `kinds`"),
            (self.role == Role::Colour && self.colours.is_empty(), "a colour needs its tint under `colours`"),
        ];
        faults.into_iter().filter(|(found, _)| *found).map(|(_, fault)| fault.to_owned()).collect()
    }
}

/// Some ways to fill a slot: shapes of names, of appearances, of descriptions, or of their parts.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Pattern {
    pub name: String,
    /// The slot that it fills, if that is not its own name. Many patterns may fill one slot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fills: Option<String>,
    /// The kinds that it suits; all if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kinds: Vec<Kind>,
    /// It is used only in the prose of what has this as its strongest property.
    #[serde(default, skip_serializing_if = "is_default")]
    pub property: Option<PropertyId>,
    /// How often each of its lines is chosen, against the others for the slot; 1 if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weight: Option<u32>,
    /// Text with slots in braces, such as `{owner} {colour|place}{type}`.
    pub lines: Vec<String>,
}

impl Pattern {
    pub fn slot(&self) -> String {
        super::text::normalise(self.fills.as_ref().unwrap_or(&self.name))
    }

    pub fn suits(&self, kind: Kind) -> bool {
        self.kinds.is_empty() || self.kinds.contains(&kind)
    }

    pub fn line_weight(&self) -> f64 {
        self.weight.unwrap_or(1).into()
    }
}

impl Named for Pattern {
    const WHAT: &'static str = "pattern";

    fn name(&self) -> &str {
        &self.name
    }
}
