//! `philtre loot`.

use super::delivery::Delivery;
use super::flags::{Reader, within};
use super::run::{Context, Run, flag};
use crate::model::{Biome, Format, Loot, Money, Roll, Setup, limits};
use crate::problem::{Problem, Result};
use crate::roll::{self, LootOrder};

/// Stock a dungeon with numbered caches
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  philtre loot --biome crypt --rooms 9 --budget 600
  philtre loot --biome cave --exclude \"Knitbone Salve\"    neither the salve nor its makings
  philtre loot --seed 41 --audience player                the same loot, without its secrets")]
pub struct Args {
    /// Where the dungeon lies [default: chosen by the seed]
    #[arg(long)]
    biome: Option<String>,
    #[command(flatten)]
    order: Order,
    #[command(flatten)]
    reader: Reader,
}

#[derive(Debug, clap::Args)]
#[group(id = "loot")]
pub struct Order {
    /// How many caches [default: 6]
    #[arg(long, value_name = "N", value_parser = within(1, limits::ROOMS))]
    rooms: Option<u32>,
    /// What it should all be worth, in the system's money
    #[arg(long, value_name = "MONEY")]
    budget: Option<Money>,
    /// Keep a thing, or a potion and its makings, out of the dungeon; may be repeated
    #[arg(long, value_name = "NAME")]
    exclude: Vec<String>,
    /// Roll on one of your tables for each cache; may be repeated
    #[arg(long, value_name = "NAME")]
    table: Vec<String>,
}

pub fn run(args: &Args, context: &Context<'_>) -> Result<Delivery> {
    context.with(Format::Pdf, |run| {
        let biome = run.world.biome(args.biome.as_deref(), &run.seed).map_err(Problem::usage)?;
        let (roll, mut delivery) = args.order.roll(run, &biome, args.reader.setup())?;
        delivery.add(run.hand_out(&roll, run.target(&roll))?);
        Ok(delivery)
    })
}

impl Order {
    /// The roll, and a delivery that holds its notices.
    pub fn roll(&self, run: &Run<'_>, biome: &Biome, setup: Setup) -> Result<(Roll<Loot>, Delivery)> {
        let order = LootOrder {
            rooms: self.rooms,
            budget: self.budget,
            exclude: self.exclude.clone(),
            tables: self.table.clone(),
        };
        let (loot, notices) = roll::loot(&run.world, biome, &order, &run.seed)?;
        let mut words = vec!["loot".to_owned(), flag("biome", &biome.name)];
        words.extend(self.rooms.map(|rooms| flag("rooms", rooms)));
        words.extend(self.budget.map(|budget| flag("budget", budget.get())));
        words.extend(self.exclude.iter().map(|name| flag("exclude", name)));
        words.extend(self.table.iter().map(|name| flag("table", name)));
        Ok((
            run.roll(loot, &words, setup),
            Delivery { notices: notices.into_iter().map(Problem::new).collect(), ..Delivery::default() },
        ))
    }
}
