//! The five systems, by name.

use super::{Report, Ruleset, field, guild, nebula, pantry, runic};
use crate::model::{Lot, Packs, SeededRng, System};
use crate::problem::Result;

pub fn ruleset(system: System, packs: &Packs) -> Box<dyn Ruleset + '_> {
    match system {
        System::Field => Box::new(field::Field::new(packs)),
        System::Pantry => Box::new(pantry::Pantry::new(packs)),
        System::Runic => Box::new(runic::Runic::new(packs)),
        System::Nebula => Box::new(nebula::Nebula::new(packs)),
        System::Guild => Box::new(guild::Guild::new(packs)),
    }
}

/// A roll that one system is asked for.
#[derive(Debug, Clone, clap::Subcommand)]
pub enum Request {
    /// Two classes and an essence, for old-school games
    #[command(after_help = field::EXAMPLES)]
    Field(field::Request),
    /// Ingredients by the ounce and the dollar, for GURPS Dungeon Fantasy
    #[command(after_help = pantry::EXAMPLES)]
    Pantry(pantry::Request),
    /// Runes and ranks, for d100 games
    #[command(after_help = runic::EXAMPLES)]
    Runic(runic::Request),
    /// Gases from the nebulae, for Space Galleons
    #[command(after_help = nebula::EXAMPLES)]
    Nebula(nebula::Request),
    /// Methods, expertise and mishaps, for GURPS
    #[command(after_help = guild::EXAMPLES)]
    Guild(guild::Request),
}

impl Request {
    pub fn system(&self) -> System {
        match self {
            Self::Field(_) => System::Field,
            Self::Pantry(_) => System::Pantry,
            Self::Runic(_) => System::Runic,
            Self::Nebula(_) => System::Nebula,
            Self::Guild(_) => System::Guild,
        }
    }

    pub fn resolve(&self, packs: &Packs, pantry: Option<&[Lot]>, rng: &mut SeededRng) -> Result<Report> {
        match self {
            Self::Field(request) => request.resolve(packs, pantry, rng),
            Self::Pantry(request) => request.resolve(packs, pantry, rng),
            Self::Runic(request) => request.resolve(packs, pantry, rng),
            Self::Nebula(request) => request.resolve(packs, pantry, rng),
            Self::Guild(request) => request.resolve(packs, pantry, rng),
        }
    }
}
