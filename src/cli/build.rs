//! `philtre build`.

use std::path::PathBuf;

use super::delivery::Delivery;
use super::invocation::{Destination, Invocation, command_line_fields, enclosing_campaign};
use super::{supervisor, watch};
use crate::commands::{self, CommandEntry};
use crate::engine::{Engine, Sources};
use crate::load;
use crate::model::options::{FieldKind, Options, Values};
use crate::model::{Campaign, ListedHandout};
use crate::problem::{Error, Problem, Result};

/// Make every handout that a campaign's philtre.yaml lists
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  philtre build\n  philtre build saltmarch --watch")]
pub struct Args {
    /// The campaign folder [default: the one you are in]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Build again on each save, until Ctrl-C
    #[arg(long)]
    watch: bool,
}

pub fn run(args: &Args, invocation: Invocation<'_>) -> Result<u8> {
    let folder = args.folder.clone().or_else(enclosing_campaign).unwrap_or_default();
    let once = |mut invocation: Invocation<'_>| {
        let campaign = load::campaign(&invocation.files(), &folder)?;
        if campaign.handouts.is_empty() {
            let problem = Problem::new("philtre.yaml lists no handouts");
            return Err(problem.hint("add `handouts:` with a line such as `- make: kit`").into());
        }
        invocation.campaign = Some(campaign.clone());
        invocation.supervised(|| handouts(&campaign, &invocation)?.commit(invocation.console))
    };
    if args.watch && !supervisor::is_worker() {
        return watch::forever(&folder, &invocation, once);
    }
    let disk = invocation.disk.clone();
    let outcome = once(invocation);
    supervisor::report(&disk);
    outcome
}

/// Every handout of the campaign, or everything that is wrong with any of them.
pub fn handouts(campaign: &Campaign, build: &Invocation<'_>) -> Result<Delivery> {
    let mut engines: Vec<Engine> = Vec::new();
    let mut make = |handout: &ListedHandout| {
        let (entry, invocation) = listed(handout, campaign, build)?;
        let at = engines.iter().position(|engine| engine.sources == invocation.sources).unwrap_or_else(|| {
            engines.push(invocation.engine());
            engines.len() - 1
        });
        invocation.answer_with(&engines[at], &entry)
    };
    let made: Vec<Result<Delivery>> = campaign.handouts.iter().map(&mut make).collect();
    // Only now is it known all that the handouts read.
    let (mut whole, mut problems) = (Delivery::default(), Vec::new());
    for (handout, delivery) in campaign.handouts.iter().zip(made) {
        let permitted = delivery.and_then(|delivery| {
            build.guard().permit_all(&delivery.files, build.destination.output.is_none())?;
            match delivery.files.iter().rfind(|file| whole.files.iter().any(|earlier| earlier.path == file.path)) {
                Some(file) => Err(Problem::new(format!("an earlier handout writes {} too", file.path.display()))
                    .hint("give this one an `output:` of its own")
                    .into()),
                None => Ok(delivery),
            }
        });
        match permitted {
            Ok(delivery) => whole.add(delivery),
            Err(error) => problems.extend(
                error.into_problems().into_iter().map(|problem| handout.values.locate(problem).or_at(&handout.place)),
            ),
        }
    }
    Error::unless_empty(Problem::distinct(problems)).map(|()| whole)
}

/// A listed handout's command, with its keys under the flags that `build` itself was given.
fn listed<'a>(
    handout: &ListedHandout,
    campaign: &Campaign,
    build: &Invocation<'a>,
) -> Result<(CommandEntry, Invocation<'a>)> {
    let entries: Vec<CommandEntry> = commands::all().into_iter().filter(|entry| entry.about.in_campaigns).collect();
    let unknown = Problem::unknown("handout", &handout.make, entries.iter().map(|entry| entry.about.name));
    let entry = entries.into_iter().find(|entry| entry.about.name == handout.make).ok_or(unknown)?;
    let mut own = handout.values.clone();
    // A file cannot give itself leave to replace other files, or change the party's bag.
    let fields: Vec<_> = entry
        .fields(&own)
        .into_iter()
        .chain(command_line_fields())
        .filter(|field| !["force", "action"].contains(&field.key.as_str()))
        .collect();
    Error::unless_empty(own.unknown(&fields))?;
    for field in fields.iter().filter(|field| field.kind == FieldKind::File) {
        own.change(field, |name| {
            if field.names.iter().any(|(word, _)| name.eq_ignore_ascii_case(word)) {
                return Ok(name.clone());
            }
            Ok(load::inside_campaign(&*build.disk, &campaign.folder, &name.to_string_lossy())?.into())
        })?;
    }
    let (sources, given) = (Sources::pick(&own)?, build.sources.clone());
    let sources = Sources {
        data: [sources.data, given.data].concat(),
        no_builtin: given.no_builtin || sources.no_builtin,
        templates: given.templates.or(sources.templates),
        font_path: [given.font_path, sources.font_path].concat(),
        system_fonts: given.system_fonts || sources.system_fonts,
    };
    let output = match (&build.destination.output, Destination::pick(&own)?.output) {
        (Some(folder), Some(own)) => folder.join(own.file_name().unwrap_or_default()),
        (folder, own) => own.or(folder.clone()).unwrap_or_else(|| campaign.folder.join("output")),
    };
    let mut invocation = build.clone();
    invocation.values = build.values.clone().or(own).or(Values::default().with("seed", load::BUILD_SEED));
    (invocation.sources, invocation.destination.output) = (sources, Some(output));
    Ok((entry, invocation))
}
