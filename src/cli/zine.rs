//! `philtre zine`.

use std::path::PathBuf;

use super::delivery::Delivery;
use super::flags::{Folding, Printer};
use super::run::{Context, Run, quoted};
use crate::model::{Edition, Fold, Format, Roll, Setup, Zine};
use crate::problem::{Problem, Result};
use crate::{load, roll};

/// Make a system's rule booklet, or a zine of your own Markdown, ready to fold
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  philtre zine --system pantry
  philtre zine --fold mini                  the pocket edition, on one side of one sheet
  philtre zine rules.md more.md --paper letter
  philtre zine rules.md --fold none --bleed 3mm
  philtre zine --sides fronts               for a one-sided printer; then --sides backs")]
pub struct Args {
    /// Your own Markdown, in order [default: the system's booklet]
    #[arg(value_name = "FILE.md")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    folding: Folding,
    #[command(flatten)]
    printer: Printer,
}

pub fn run(args: &Args, context: &Context<'_>) -> Result<Delivery> {
    context.with(Format::Pdf, |run| {
        let (roll, mut delivery) = roll(run, &args.files, args.folding.setup().or(args.printer.setup()))?;
        delivery.add(run.hand_out(&roll, run.target(&roll))?);
        Ok(delivery)
    })
}

/// The roll, and a delivery that holds its notices.
pub fn roll(run: &Run<'_>, files: &[PathBuf], setup: Setup) -> Result<(Roll<Zine>, Delivery)> {
    let (world, edition) = (&run.world, if setup.fold == Some(Fold::Mini) { Edition::Pocket } else { Edition::Full });
    let (zine, notices) = match files {
        [] => roll::booklet(world, load::booklet(world.system(), edition, world.packs)?, &run.seed)?,
        files => roll::zine(world, load::manuscript(files, world.packs)?, &run.seed)?,
    };
    if zine.parts.is_empty() && zine.back_cover.is_empty() && zine.front.title.is_none() {
        return Err(Problem::new("there is nothing in the zine")
            .hint("write some Markdown in the file, or name none for the system's booklet")
            .into());
    }
    let words: Vec<String> =
        ["zine".to_owned()].into_iter().chain(files.iter().map(|file| quoted(file.display()))).collect();
    Ok((
        run.roll(zine, &words, setup),
        Delivery { notices: notices.into_iter().map(Problem::new).collect(), ..Delivery::default() },
    ))
}
