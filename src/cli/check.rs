//! `philtre check`.

use std::path::PathBuf;

use super::invocation::{Invocation, enclosing_campaign};
use crate::engine::Choices;
use crate::model::Size;
use crate::model::options::Options;
use crate::problem::{Error, Problem, Result};
use crate::{commands, load};

/// Find every problem in the packs, the templates and the campaign, and write nothing
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  philtre check                             in a campaign folder
  philtre check herbs.yaml --size mini
  philtre check --templates my-look")]
pub struct Args {
    /// Packs to check, as with --data; or a campaign folder
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The size of card that the text should fit [default: poker]
    #[arg(long)]
    size: Option<Size>,
}

pub fn run(args: &Args, mut invocation: Invocation<'_>) -> Result<u8> {
    let (folders, paths): (Vec<PathBuf>, Vec<PathBuf>) =
        args.paths.iter().cloned().partition(|path| path.join(load::CAMPAIGN_FILE).is_file());
    let folder = folders.into_iter().next().or_else(enclosing_campaign);
    let (campaign, problems) =
        folder.map(|folder| load::campaign_and_problems(&invocation.files(), &folder)).transpose()?.unzip();
    invocation.campaign = campaign;
    let mut problems: Vec<Problem> = problems.unwrap_or_default();
    invocation.supervised(|| {
        invocation.console.progress(Some("working"));
        let (mut engine, mut choices) = (invocation.engine(), Choices::pick(&invocation.values)?);
        engine.sources.data.extend(paths);
        choices.print.size = args.size;
        let checked = commands::check(&engine, &choices, &invocation)
            .map_err(|error| Error::Data([problems.clone(), error.into_problems()].concat()))?;
        let campaign = invocation.campaign.as_ref().filter(|_| checked.loads && problems.is_empty());
        problems.extend(checked.problems);
        let built = campaign.and_then(|campaign| super::build::handouts(campaign, &invocation).err());
        problems.extend(built.into_iter().flat_map(Error::into_problems));
        checked.notices.iter().for_each(|notice| invocation.console.say(&notice.render("note")));
        Error::unless_empty(Problem::distinct(problems))?;
        invocation.console.say(&format!("no problems in {}", checked.summary));
        Ok(())
    })
}
