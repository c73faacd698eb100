//! `philtre brew`.

use std::path::PathBuf;

use serde_json::json;

use super::delivery::{Delivery, plain};
use super::run::Context;
use crate::model::text::{capital, list};
use crate::model::{Deck, Format, Layout, Setup, Size, Thing};
use crate::plain::json;
use crate::problem::Result;
use crate::systems::{Report, Request};
use crate::view::Viewer;
use crate::{load, roll};

/// Resolve a brew, or any other roll of the rules, with its working and exact odds
#[derive(Debug, clap::Args)]
#[command(
    subcommand_value_name = "SYSTEM",
    subcommand_help_heading = "Systems",
    after_help = "\
Examples:
  philtre brew field --with animal,mystic --essence gold --samples 2
  philtre brew runic --skill 80 --rank 3 --format pdf
  philtre brew pantry --pantry output/loot.roll.yaml      what can we make from this?"
)]
pub struct Args {
    #[command(subcommand)]
    request: Request,
    /// What the party holds: a YAML list of `name` and `amount`, or a saved loot roll
    #[arg(long, global = true, value_name = "FILE")]
    pub pantry: Option<PathBuf>,
    /// The size of the card that --format pdf prints [default: tarot]
    #[arg(long, global = true)]
    size: Option<Size>,
}

pub fn run(args: &Args, context: &Context<'_>) -> Result<Delivery> {
    let shared = super::flags::Shared { system: Some(args.request.system()), ..context.shared.clone() };
    Context { shared: &shared, ..*context }.with(Format::Text, |run| {
        let pantry = args.pantry.as_deref().map(|path| roll::lots(&run.world, load::pantry(path)?)).transpose()?;
        let (lots, notices) = pantry.unzip();
        let report = roll::brew(&run.world, &args.request, lots.as_deref(), &run.seed)?;
        let mut delivery = Delivery { notices: notices.unwrap_or_default(), ..Delivery::default() };
        let target = context.target("brew", run.format);
        if run.press(&run.chosen(Setup::default()))?.is_some() {
            let layout = (run.format != Format::Pdf).then_some(Layout::Single);
            let setup = Setup { size: args.size.or("tarot".parse().ok()), layout, ..Setup::default() };
            let roll = run.roll(Deck { cards: vec![card(&report, &run.world)] }, &[], setup);
            delivery.add(run.hand_out(&roll, target)?);
            return Ok(delivery);
        }
        let json = || json::merged(json::report(&report), json!({"system": run.world.system(), "seed": run.seed}));
        let viewer = Viewer::new(run.world.rules.currency(), false);
        delivery.add(target.text(plain("a brew", run.format, |outline| outline.report(&report, &viewer), json)?));
        Ok(if report.dice.is_empty() { delivery } else { delivery.seeded(&run.seed) })
    })
}

/// The result as a card: what happened, and then the working and the odds as its rows.
fn card(report: &Report, world: &roll::World<'_>) -> Thing {
    let subject = &report.subject;
    let mut card = Thing {
        name: report.title.clone(),
        label: format!("{} brew", world.system()),
        subtitle: Some(report.subtitle.clone()),
        description: Some(report.text.clone()),
        value: None,
        markdown: false,
        hazard: None,
        facts: Default::default(),
        ..subject.clone()
    };
    let rows = report.tables.iter().flat_map(|grid| &grid.rows).filter_map(|row| row.split_first());
    let rows = rows.map(|(first, rest)| {
        (first.clone(), rest.iter().filter(|cell| !cell.is_empty()).cloned().collect::<Vec<String>>().join("; "))
    });
    let odds = report
        .odds
        .iter()
        .filter(|_| report.odds.len() > 1)
        .map(|(outcome, chance)| format!("{} {}", outcome.replace('_', " "), chance.exact()));
    for (label, value) in
        report.working.iter().cloned().chain(rows).chain([("Odds".to_owned(), capital(&list(odds, "and")))])
    {
        match card.facts.get_mut(&label) {
            Some(_) if value.is_empty() => {}
            Some(earlier) => *earlier += &format!("; {value}"),
            None => card = card.fact(&label, value),
        }
    }
    card
}
