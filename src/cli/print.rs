//! `philtre print`.

use std::path::PathBuf;

use super::delivery::{Delivery, Target};
use super::flags::{CardFlags, Folding, Printer, Reader};
use super::handout::Printable;
use super::run::{Context, Run};
use crate::model::{Format, Handout, Roll, Saved, Setup, Sides, Thing};
use crate::problem::{Problem, Result};
use crate::{load, roll};

/// Print a saved roll again, with any changes that you have made to it
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  philtre print output/loot.roll.yaml
  philtre print output/loot.roll.yaml --audience player
  philtre print output/cards.roll.yaml --layout duplex --theme ink")]
pub struct Args {
    /// The roll that was saved beside a handout
    #[arg(value_name = "ROLL.yaml")]
    pub file: PathBuf,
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
    let mut saved = load::saved_roll(&args.file)?;
    context.with(Format::Pdf, |run| {
        let mut delivery = Delivery { notices: complete(run, &mut saved), ..Delivery::default() };
        delivery.add(match saved {
            Saved::Loot(mut roll) => {
                let stale = roll::drop_stale_brews(&mut roll.contents);
                let mut printed = again(args, run, roll)?;
                printed.notices.extend(stale.into_iter().map(Problem::new));
                printed
            }
            Saved::Forage(roll) => again(args, run, roll)?,
            Saved::Cards(roll) => again(args, run, roll)?,
            Saved::Table(roll) => again(args, run, roll)?,
            Saved::Zine(roll) => again(args, run, roll)?,
        });
        Ok(delivery)
    })
}

/// Fills in each thing that the GM has added by its name alone, and gives a notice of those that nothing knows.
pub fn complete(run: &Run<'_>, saved: &mut Saved) -> Vec<Problem> {
    let world = run.world.under(saved.terms().0);
    let bare = |thing: &&mut Thing| **thing == Thing { quantity: thing.quantity, ..Thing::named(&thing.name) };
    let fill = |thing: &mut Thing| match world.named(&thing.name) {
        Some(known) => {
            *thing = Thing { quantity: thing.quantity, ..known };
            None
        }
        None => Some(
            Problem::new(format!("no pack has `{}`, so only its name is printed", thing.name))
                .hint("give it a `value` and a `description` in the roll"),
        ),
    };
    saved.things_mut().into_iter().filter(bare).filter_map(fill).collect()
}

fn again<T: Printable>(args: &Args, run: &Run<'_>, mut roll: Roll<T>) -> Result<Delivery> {
    let chosen =
        run.chosen(args.reader.setup().or(args.cards.setup()).or(args.folding.setup()).or(args.printer.setup()));
    let lost = roll.print.theme.take_if(|theme| chosen.theme.is_none() && run.world.packs.themes.get(theme).is_none());
    let was_for_players = roll.print.for_players();
    roll.print = chosen.or(std::mem::take(&mut roll.print));
    if roll.print.for_players() && !matches!(roll.roll, Handout::Loot | Handout::Cards) {
        return Err(Problem::new(format!("there is no players' copy of a {} roll", roll.roll))
            .hint("`philtre cards --from` makes their cards of it")
            .usage());
    }
    let name = args.file.file_name().unwrap_or_default().to_string_lossy();
    let name = name.trim_end_matches(".yaml").trim_end_matches(".yml").trim_end_matches(".roll");
    let name = Sides::ALL.iter().find_map(|sides| name.strip_suffix(&format!("-{sides}"))).unwrap_or(name);
    // A handout that lies beside its roll is brought up to date there.
    let folder = args.file.parent().filter(|folder| Target::within(folder, name, run.format).path.is_file());
    let folder = folder.filter(|_| run.context.shared.output.is_none() && run.format.is_paged());
    let Setup { sides, .. } = roll.print;
    // A copy for another audience never takes the name of the first.
    let (name, audience) = match (was_for_players, roll.print.for_players()) {
        (false, true) => (name, Some("player")),
        (true, false) => (name.trim_end_matches("-player"), Some("gm")),
        _ => (name, None),
    };
    let endings = [audience, sides.map(|sides| sides.word())];
    let name = endings.into_iter().flatten().fold(name.to_owned(), |name, ending| format!("{name}-{ending}"));
    let target = folder
        .map_or_else(|| run.context.target(&name, run.format), |folder| Target::within(folder, &name, run.format));
    let mut delivery = run.reprint(&roll, target)?;
    delivery.notices.extend(
        lost.map(|theme| Problem::new(format!("no pack has the theme `{theme}` now, so the usual one is used"))),
    );
    let shared = run.context.shared;
    if shared.seed.is_some() || shared.world.is_some() || shared.system.is_some_and(|system| system != roll.system) {
        delivery
            .notices
            .push(Problem::new("a saved roll is already rolled, so --seed, --world and --system do not change it"));
    }
    Ok(delivery)
}
