//! `philtre cards`.

use std::path::{Path, PathBuf};

use super::delivery::{Delivery, no_such_format};
use super::flags::{CardFlags, Printer, Reader, Sieve, within};
use super::run::{Context, Run, flag};
use crate::load::{self, CardFile, Entry};
use crate::model::{Deck, Format, Handout, Roll, Saved, Setup, limits};
use crate::problem::{Error, Problem, Result};
use crate::{import, roll};

/// Print cards for ingredients and potions
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  philtre cards -n 18 --biome swamp
  philtre cards --name \"Bog Myrtle\" --name \"Knitbone Salve\" --copies 3
  philtre cards --from herbs.csv --size tarot
  philtre cards --from output/loot.roll.yaml --audience player --layout duplex
  philtre cards --calibrate                 a sheet that measures your printer's --offset")]
pub struct Args {
    /// So many cards at random [default: 9]
    #[arg(short = 'n', long = "count", value_name = "N", value_parser = within(1, limits::CARDS), conflicts_with_all = ["name", "from"])]
    count: Option<u32>,
    #[command(flatten)]
    sieve: Sieve,
    /// The card of this name or code; may be repeated
    #[arg(long, conflicts_with_all = ["from", "Sieve"])]
    name: Vec<String>,
    /// All that a file holds: a pack, a saved roll, or anything that `import` reads
    #[arg(long, value_name = "FILE", conflicts_with = "Sieve")]
    pub from: Option<PathBuf>,
    #[command(flatten)]
    reading: super::import::Reading,
    /// Print the sheet from which --offset is read
    #[arg(long, conflicts_with_all = ["count", "name", "from"])]
    calibrate: bool,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    cards: CardFlags,
    #[command(flatten)]
    printer: Printer,
}

pub fn run(args: &Args, context: &Context<'_>) -> Result<Delivery> {
    let setup = args.reader.setup().or(args.cards.setup()).or(args.printer.setup());
    let file = args.from.as_deref().map(|path| Ok::<_, Error>((path, load::card_file(path)?))).transpose()?;
    let mut data = context.data();
    data.extend(file.iter().filter(|(_, file)| matches!(file, CardFile::Pack)).map(|(path, _)| path.to_path_buf()));
    context.with_data(&data, context.format(Format::Pdf), |run| {
        let mut delivery = Delivery::default();
        let roll = match file {
            _ if args.calibrate => return calibrate(run, setup),
            Some((path, file)) => from_file(args, run, (path, file), setup, &mut delivery)?,
            None if args.name.is_empty() => at_random(args, run, setup)?,
            None => by_name(args, run, setup)?,
        };
        delivery.add(run.hand_out(&roll, run.target(&roll))?);
        Ok(delivery)
    })
}

fn calibrate(run: &Run<'_>, setup: Setup) -> Result<Delivery> {
    let setup = run.setup(Handout::Cards, &run.chosen(setup));
    let press = run.press(&setup)?.ok_or_else(|| no_such_format("the calibration sheet", run.format))?;
    Ok(run.deliver(press.calibration()?, run.context.target("calibration", run.format)))
}

fn at_random(args: &Args, run: &Run<'_>, setup: Setup) -> Result<Roll<Deck>> {
    let biome = args.sieve.biome(&run.world)?;
    let filter = args.sieve.filter(&run.world, biome.as_ref())?;
    let deal = |count: u32| roll::random_deck(&run.world, &filter, count as usize, &run.seed);
    // Unasked, it is a full sheet, or as much of one as a small world can fill.
    let deck = match args.count {
        Some(count) => deal(count)?,
        None => (2..=9).rev().find_map(|count| deal(count).ok()).map_or_else(|| deal(1), Ok)?,
    };
    let mut words = vec![format!("cards -n {}", deck.cards.len())];
    words.extend(args.sieve.biome.iter().map(|biome| flag("biome", biome)));
    words.extend(args.sieve.kind.iter().map(|kind| flag("kind", kind)));
    words.extend(args.sieve.property.iter().map(|property| flag("property", property)));
    Ok(run.roll(deck, &words, setup))
}

fn by_name(args: &Args, run: &Run<'_>, setup: Setup) -> Result<Roll<Deck>> {
    let mut problems = Vec::new();
    let cards = args
        .name
        .iter()
        .filter_map(|name| run.world.thing(name).map_err(|problem| problems.push(problem)).ok())
        .collect();
    let words: Vec<String> =
        ["cards".to_owned()].into_iter().chain(args.name.iter().map(|name| flag("name", name))).collect();
    Error::unless_empty(problems).map(|()| run.roll(Deck { cards }, &words, setup))
}

fn from_file(
    args: &Args,
    run: &Run<'_>,
    (path, file): (&Path, CardFile),
    setup: Setup,
    delivery: &mut Delivery,
) -> Result<Roll<Deck>> {
    let words = ["cards".to_owned(), flag("from", path.display())];
    let entries: Vec<Entry> = match file {
        CardFile::Roll(mut saved) => {
            delivery.notices.extend(super::print::complete(run, &mut saved));
            let (system, money) = saved.terms();
            let deck = match *saved {
                Saved::Cards(roll) => roll.contents,
                mut other => roll::distinct_deck(other.things_mut().into_iter().map(|thing| &*thing)),
            };
            return Ok(Roll { system, money, ..run.roll(deck, &words, setup) });
        }
        CardFile::Pack => load::entries_of(path, run.world.packs),
        CardFile::Foreign(bytes) => {
            let read =
                |options: import::Options| import::read(&path.display().to_string(), &bytes, &options, run.world.packs);
            let import::Imported { pack, notes } = match read(args.reading.options())? {
                // A roll table gives a card for each of its rows.
                table if !table.pack.tables.is_empty() => {
                    read(import::Options { target: Some(import::Target::Ingredients), ..args.reading.options() })?
                }
                list => list,
            };
            delivery.notices.extend(notes);
            let ingredients = pack.ingredients.into_iter().map(|entry| Entry::Ingredient(Box::new(entry)));
            ingredients.chain(pack.potions.into_iter().map(|entry| Entry::Potion(Box::new(entry)))).collect()
        }
    };
    if entries.len() > limits::CARDS as usize {
        return Err(Deck::too_many().into());
    }
    let deck = roll::written_deck(&run.world, &entries);
    match deck.cards.is_empty() {
        true => Err(Problem::new(format!("{} holds no ingredients or potions", path.display()))
            .hint("`philtre table` prints tables")
            .into()),
        false => Ok(run.roll(deck, &words, setup)),
    }
}
