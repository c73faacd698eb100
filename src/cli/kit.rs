//! `philtre kit`.

use rayon::prelude::*;

use super::delivery::{Delivery, Target};
use super::flags::{CardFlags, Folding, Printer, Reader};
use super::run::Context;
use super::{forage, loot, zine};
use crate::model::{Audience, Fold, Format, Roll, Setup};
use crate::problem::{Problem, Result};
use crate::roll::distinct_deck;

/// Make all that one evening needs: loot, a forage table, their cards and the rules
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  philtre kit
  philtre kit --biome crypt --rooms 9 --budget 600 -o friday
  philtre kit --system nebula --theme astral --paper letter
  philtre kit --audience player             adds loot-player.pdf")]
pub struct Args {
    /// Where the evening is spent [default: chosen by the seed]
    #[arg(long)]
    biome: Option<String>,
    #[command(flatten)]
    loot: loot::Order,
    #[command(flatten)]
    forage: forage::Order,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    cards: CardFlags,
    #[command(flatten)]
    folding: Folding,
    #[command(flatten)]
    printer: Printer,
}

pub fn run(args: &Args, context: &Context<'_>) -> Result<Delivery> {
    let folder = context.shared.output.clone().unwrap_or_else(|| context.home("output"));
    if Format::of_path(&folder).is_some() && !folder.is_dir() {
        return Err(Problem::new("a kit is several files, so -o names a folder")
            .hint("leave the extension off, and choose the format with --format")
            .usage());
    }
    context.with(Format::Pdf, |run| {
        let biome = run.world.biome(args.biome.as_deref(), &run.seed).map_err(Problem::usage)?;
        let (loot, mut delivery) = args.loot.roll(run, &biome, Setup::default())?;
        let forage = args.forage.roll(run, &biome)?;
        let deck =
            distinct_deck(loot.contents.items().chain(forage.contents.rows.iter().filter_map(|row| row.find.as_ref())));
        let cards = run.roll(deck, &[], args.cards.setup().or(args.printer.setup()));
        let bleed = args.printer.setup().bleed.filter(|_| args.folding.fold == Some(Fold::None));
        let (zine, notices) = zine::roll(run, &[], Setup { bleed, ..args.folding.setup().or(args.printer.setup()) })?;
        delivery.add(notices);
        let for_players = |setup: &Setup| Setup { audience: Some(Audience::Player), ..setup.clone() };
        let target = |name: &str| Target::within(&folder, name, run.format);
        // A players' copy from an earlier kit must not be left to show another dungeon.
        let players_loot =
            || match args.reader.audience == Some(Audience::Player) || target("loot-player").path.is_file() {
                true => run.reprint(&Roll { print: for_players(&loot.print), ..loot.clone() }, target("loot-player")),
                false => Ok(Delivery::default()),
            };
        let parts: [&(dyn Fn() -> Result<Delivery> + Sync); 6] = [
            &|| run.hand_out(&loot, target("loot")),
            &players_loot,
            &|| run.hand_out(&forage, target("forage")),
            &|| run.hand_out(&cards, target("cards")),
            &|| run.reprint(&Roll { print: for_players(&cards.print), ..cards.clone() }, target("cards-player")),
            &|| run.hand_out(&zine, target("zine")),
        ];
        for (mut part, name) in parts
            .par_iter()
            .map(|part| part())
            .collect::<Result<Vec<Delivery>>>()?
            .into_iter()
            .zip(["", "", "", "Cards", "Cards", "Zine"])
        {
            part.advice.iter_mut().for_each(|line| *line = format!("{name}: {line}"));
            delivery.add(part);
        }
        Ok(delivery)
    })
}
