//! `philtre forage`.

use super::delivery::Delivery;
use super::flags::within;
use super::run::{Context, Run, flag};
use crate::model::{Biome, Dice, Forage, Format, Roll, Season, Setup, limits};
use crate::problem::{Problem, Result};
use crate::roll::{self, ForageOrder};

/// Make a table to forage on, or a journey already rolled
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  philtre forage --biome swamp --season autumn --die 2d6
  philtre forage --biome forest --days 7 --skill 13
  philtre forage --biome cave --format foundry -o caves.json")]
pub struct Args {
    /// Where the party searches [default: chosen by the seed]
    #[arg(long)]
    biome: Option<String>,
    #[command(flatten)]
    order: Order,
}

#[derive(Debug, clap::Args)]
#[group(id = "forage")]
pub struct Order {
    /// The time of year [default: chosen by the seed]
    #[arg(long)]
    season: Option<Season>,
    /// What the table is rolled on, such as d12, d100 or 2d6 [default: d20]
    #[arg(long)]
    die: Option<Dice>,
    /// Roll a journey of so many days
    #[arg(long, value_name = "N", value_parser = within(1, limits::DAYS))]
    days: Option<u32>,
    /// The forager's skill on that journey, as the system measures it
    #[arg(long, value_name = "N", requires = "days", value_parser = within(0, limits::SKILL))]
    skill: Option<u32>,
}

pub fn run(args: &Args, context: &Context<'_>) -> Result<Delivery> {
    context.with(Format::Pdf, |run| {
        let roll = args.order.roll(run, &run.world.biome(args.biome.as_deref(), &run.seed).map_err(Problem::usage)?)?;
        run.hand_out(&roll, run.target(&roll))
    })
}

impl Order {
    pub fn roll(&self, run: &Run<'_>, biome: &Biome) -> Result<Roll<Forage>> {
        let order = ForageOrder {
            season: self.season,
            die: self.die,
            days: self.days.unwrap_or(0),
            skill: self.skill.map(u32::cast_signed),
        };
        let forage = roll::forage(&run.world, biome, &order, &run.seed)?;
        let mut words = vec!["forage".to_owned(), flag("biome", &biome.name)];
        words.extend(forage.season.map(|season| flag("season", season)));
        words.extend(self.die.map(|die| flag("die", die)));
        words.extend(self.days.map(|days| flag("days", days)));
        words.extend(self.skill.map(|skill| flag("skill", skill)));
        Ok(run.roll(forage, &words, Setup::default()))
    }
}
