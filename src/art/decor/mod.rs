//! Pictures for pages rather than for cards: landscapes, ornaments and covers.
//!
//! These are drawn at their own size, about 300 units across a page, so that their lines match a card's.

mod apparatus;
mod furniture;
mod interior;
mod land;
mod ornaments;
mod scatter;
mod sky;
#[cfg(test)]
mod tests;

use super::pen::Pen;
use super::{Drawing, Manner, finish};
use crate::model::{Look, Trait};

/// A thing's name and look.
pub type Specimen = (String, Look);

/// What a decoration shows. The same one is always drawn the same way.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Decor {
    /// A biome by its name and traits, about 3.5 times as wide as high.
    Landscape(String, Vec<Trait>),
    /// The same biome as a nebula, in the same proportions.
    Sky(String, Vec<Trait>),
    /// A square of foliage. Its middle 60% is left clear, for a letter to be set in.
    Initial(Foliage),
    /// A band of foliage for the head of a chapter, about 6 times as wide as high.
    Headpiece(Foliage),
    /// A spray that tapers downward, for the end of one, about twice as wide as high.
    Tailpiece(Foliage),
    /// A dresser with up to 9 things on three shelves, a little taller than wide.
    Shelves(Vec<Specimen>),
    /// A collector's drawer with up to 12 things in its compartments, a little taller than wide.
    Tray(Vec<Specimen>),
    /// A round wreath with up to 6 things in it, around the first.
    Wreath(Vec<Specimen>),
    /// A ring of runes with up to 7 things on a star, around the first.
    Circle(Vec<Specimen>),
    /// An orrery with the first thing for its sun, and up to 6 planets.
    Orrery(Vec<Specimen>),
    /// A bench under a window, with the first thing on it and up to 7 about it.
    Workbench(Vec<Specimen>),
}

/// What decides a piece of foliage.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Foliage {
    /// Any text, such as a chapter's title. Each gives other leaves and flowers.
    pub seed: String,
}

impl Decor {
    pub fn draw(&self, manner: Manner) -> Drawing {
        let seed = match self {
            Self::Landscape(name, _) | Self::Sky(name, _) => name.as_str(),
            Self::Initial(own) | Self::Headpiece(own) | Self::Tailpiece(own) => own.seed.as_str(),
            Self::Shelves(things)
            | Self::Tray(things)
            | Self::Wreath(things)
            | Self::Circle(things)
            | Self::Orrery(things)
            | Self::Workbench(things) => things.first().map_or("", |(name, _)| name),
        };
        let mut pen = Pen::new(seed, &Look::default());
        pen.manner = manner;
        match self {
            Self::Landscape(name, traits) => land::landscape(&mut pen, &Terrain::new(name, traits)),
            Self::Sky(name, traits) => sky::nebula(&mut pen, &Terrain::new(name, traits)),
            Self::Initial(_) => ornaments::initial(&mut pen),
            Self::Headpiece(_) => ornaments::headpiece(&mut pen),
            Self::Tailpiece(_) => ornaments::tailpiece(&mut pen),
            Self::Shelves(things) => furniture::shelves(&mut pen, things),
            Self::Tray(things) => furniture::tray(&mut pen, things),
            Self::Wreath(things) => furniture::wreath(&mut pen, things),
            Self::Circle(things) => apparatus::magic_circle(&mut pen, things),
            Self::Orrery(things) => apparatus::orrery(&mut pen, things),
            Self::Workbench(things) => apparatus::workbench(&mut pen, things),
        }
        finish::cropped(pen.into_shapes())
    }
}

/// The traits of a biome.
struct Terrain(Vec<Trait>);

impl Terrain {
    /// A biome that states no traits is taken at its name.
    fn new(name: &str, traits: &[Trait]) -> Self {
        use Trait::*;
        const USUAL: [(&str, &[Trait]); 12] = [
            ("jungle rainforest tropic", &[Hot, Wet, Wooded]),
            ("swamp marsh bog fen mire wetland", &[Wet, Wooded, Haunted]),
            ("underdark cave cavern underground mine", &[Dark, Rocky]),
            ("crypt dungeon tomb sewer", &[Dark, Built]),
            ("arctic tundra glacier snow ice frozen", &[Cold]),
            ("desert dune waste badland", &[Hot, Dry, Sunny]),
            ("volcan lava", &[Fiery, High, Rocky, Dry]),
            ("mountain peak alp", &[High, Rocky, Cold]),
            ("coast sea ocean beach shore island underwater", &[Salt, Wet, Rocky]),
            ("river lake water", &[Wet, Grassy]),
            ("forest wood grove", &[Wooded]),
            ("ruin urban city town", &[Built, Grassy]),
        ];
        let name = name.to_lowercase();
        let called = |cues: &str| name.split([' ', '-']).any(|word| cues.split(' ').any(|cue| word.starts_with(cue)));
        let usual = USUAL.iter().find(|(cues, _)| called(cues)).map_or(&[Grassy][..], |(_, traits)| traits);
        Self(if traits.is_empty() { usual } else { traits }.to_vec())
    }

    fn is(&self, wanted: Trait) -> bool {
        self.0.contains(&wanted)
    }
}
