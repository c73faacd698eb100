//! The flags that several commands share.

use std::path::PathBuf;

use clap::value_parser;

use crate::model::{
    Audience, Biome, Bleed, Flip, Fold, Format, Kind, Layout, Offset, Paper, PropertyId, Setup, Sides, Size, System,
    limits,
};
use crate::naming::Filter;
use crate::problem::{Problem, Result};
use crate::roll::World;

#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Shared options")]
pub struct Shared {
    /// Any word or number; the same seed gives the same roll [default: a fresh one, shown]
    #[arg(long, global = true, allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// The word that fixes what lives in each biome
    #[arg(long, global = true)]
    pub world: Option<String>,
    /// The alchemy rules [default: field]
    #[arg(long, global = true)]
    pub system: Option<System>,
    /// A pack, as a file or a folder, to lay over the built-in ones; may be repeated
    #[arg(long, global = true, value_name = "PATH")]
    pub data: Vec<PathBuf>,
    /// Leave out the built-in ingredients, potions, words and places
    #[arg(long, global = true)]
    pub no_builtin: bool,
    /// A folder of templates to use in the place of the built-in ones
    #[arg(long, global = true, value_name = "DIR")]
    pub templates: Option<PathBuf>,
    /// The paper in the printer [default: a4]
    #[arg(long, global = true)]
    pub paper: Option<Paper>,
    /// herbal, ink, astral or one of your own [default: herbal]
    #[arg(long, global = true)]
    pub theme: Option<String>,
    /// A folder of further fonts; may be repeated
    #[arg(long, global = true, value_name = "DIR")]
    pub font_path: Vec<PathBuf>,
    /// Use this computer's fonts too
    #[arg(long, global = true)]
    pub system_fonts: bool,
    /// What to write [default: by the extension of -o, else pdf for handouts and text for the rest]
    #[arg(long, global = true)]
    pub format: Option<Format>,
    /// The resolution of a PNG [default: 200]
    #[arg(long, global = true, value_parser = within(10, limits::DPI))]
    pub dpi: Option<u32>,
    /// The file or folder to write [default: output/]
    #[arg(short, long, global = true, value_name = "PATH")]
    pub output: Option<PathBuf>,
}

/// Reads a whole number, and names the limit if it is past it.
pub fn within(least: u32, most: u32) -> impl Fn(&str) -> Result<u32, String> + Clone {
    move |text| match text.trim().parse::<u128>() {
        Ok(number) if number > most.into() => Err(format!("the limit is {}", crate::model::text::number(most.into()))),
        Ok(number) if number >= least.into() => Ok(number as u32),
        _ => Err(format!("write a whole number, {least} or more")),
    }
}

/// Which ingredients are wanted.
#[derive(Debug, Clone, clap::Args)]
pub struct Sieve {
    /// Only what lives in this biome
    #[arg(long)]
    pub biome: Option<String>,
    /// Only these kinds
    #[arg(long, value_delimiter = ',')]
    pub kind: Vec<Kind>,
    /// Only what has this property
    #[arg(long)]
    pub property: Option<String>,
}

impl Sieve {
    pub fn biome(&self, world: &World<'_>) -> Result<Option<Biome>> {
        self.biome.as_deref().map(|name| world.biome(Some(name), "")).transpose().map_err(Problem::usage)
    }

    pub fn filter<'a>(&self, world: &World<'_>, biome: Option<&'a Biome>) -> Result<Filter<'a>> {
        let property = self
            .property
            .as_deref()
            .map(|name| world.packs.properties.find(name))
            .transpose()
            .map_err(Problem::usage)?;
        Ok(Filter {
            biome,
            kinds: self.kind.clone(),
            property: property.map(|property| PropertyId::new(&property.name)),
        })
    }
}

/// The flags for anything that is printed on both sides or trimmed.
#[derive(Debug, Clone, Default, clap::Args)]
pub struct Printer {
    /// The edge about which the printer turns the sheet [default: long for cards, short for booklets]
    #[arg(long)]
    flip: Option<Flip>,
    /// Print one side of each sheet, for a printer that cannot turn them [default: both]
    #[arg(long)]
    sides: Option<Sides>,
    /// The margin beyond the trim, such as 3mm
    #[arg(long, value_name = "LENGTH")]
    bleed: Option<Bleed>,
}

#[derive(Debug, Clone, Default, clap::Args)]
pub struct CardFlags {
    /// poker, mini, tarot, index, or WxH such as 57x89mm [default: poker]
    #[arg(long)]
    size: Option<Size>,
    /// How cards lie on the sheet [default: fronts]
    #[arg(long)]
    layout: Option<Layout>,
    /// With --layout single, follow each card with its back
    #[arg(long)]
    backs: bool,
    /// How many of each card
    #[arg(long, value_name = "N", value_parser = within(1, limits::CARDS))]
    copies: Option<u32>,
    /// Move the backs right and down, by what `cards --calibrate` shows
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    offset: Option<Offset>,
}

#[derive(Debug, Clone, Default, clap::Args)]
pub struct Reader {
    /// Whom it is for; a player's copy holds no secrets [default: gm]
    #[arg(long, value_parser = value_parser!(Audience))]
    pub audience: Option<Audience>,
}

#[derive(Debug, Clone, Default, clap::Args)]
pub struct Folding {
    /// How the zine is folded [default: booklet]
    #[arg(long)]
    pub fold: Option<Fold>,
}

impl Printer {
    pub fn setup(&self) -> Setup {
        Setup { flip: self.flip, sides: self.sides, bleed: self.bleed, ..Setup::default() }
    }
}

impl CardFlags {
    pub fn setup(&self) -> Setup {
        let Self { size, layout, copies, offset, backs } = *self;
        Setup { size, layout, copies, offset, backs: backs.then_some(true), ..Setup::default() }
    }
}

impl Reader {
    pub fn setup(&self) -> Setup {
        Setup { audience: self.audience, ..Setup::default() }
    }
}

impl Folding {
    pub fn setup(&self) -> Setup {
        Setup { fold: self.fold, ..Setup::default() }
    }
}
