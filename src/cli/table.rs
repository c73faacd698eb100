//! `philtre table`.

use std::path::PathBuf;

use super::delivery::Delivery;
use super::flags::within;
use super::run::{Context, flag, quoted};
use crate::model::{Format, SeededRng, Setup, Tables, limits};
use crate::problem::{Problem, Result};
use crate::{import, load, roll};

/// Show, roll, print or export a random table, or show a table of the rules
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  philtre table \"What Is on the Bench\" -n 3       three results
  philtre table \"What the Label Says\" --format pdf
  philtre table --from rumours.json -o rumours.pdf    a Foundry table, straight to paper
  philtre table essences")]
pub struct Args {
    /// The table's name; `philtre list tables` gives them
    #[arg(required_unless_present = "from")]
    name: Vec<String>,
    /// Take the table from a Foundry file or a spreadsheet
    #[arg(long, value_name = "FILE", conflicts_with = "name")]
    pub from: Option<PathBuf>,
    /// Roll on it so many times
    #[arg(short = 'n', long = "count", visible_alias = "roll", value_name = "N", num_args = 0..=1, default_missing_value = "1")]
    #[arg(value_parser = within(1, limits::TABLE_RESULTS as u32))]
    count: Option<u32>,
}

pub fn run(args: &Args, context: &Context<'_>) -> Result<Delivery> {
    context.with(Format::Text, |run| {
        let (packs, name, mut delivery) = (run.world.packs, args.name.join(" "), Delivery::default());
        let mut contents = Tables::default();
        if let Some(path) = &args.from {
            let imported = import::read(&path.display().to_string(), &load::read(path)?, &Default::default(), packs)?;
            let none = || {
                Problem::new(format!("{} holds no table", path.display()))
                    .hint("name a pack's table, with --data for the pack; `philtre cards --from` prints lists")
            };
            delivery.notices = imported.notes;
            contents.tables = roll::family(packs, imported.pack.tables.first().ok_or_else(none)?);
        } else if let Some(table) = packs.tables.get(&name) {
            contents.tables = roll::family(packs, table);
        } else {
            contents.figures = roll::grids(&run.world, &name).map_err(Problem::usage)?;
        }
        let mut words = vec![
            "table".to_owned(),
            args.from.as_ref().map_or_else(|| quoted(&name), |path| flag("from", path.display())),
        ];
        if let Some(count) = args.count {
            let fixed = || {
                Problem::new(format!("`{name}` is a table of the rules")).hint("`philtre brew` rolls on those").usage()
            };
            let (table, mut rng) = (contents.tables.first().ok_or_else(fixed)?, SeededRng::new(&["table", &run.seed]));
            contents.results = roll::roll_table(packs, table, count as usize, &mut rng)?;
            words.push(format!("-n {count}"));
        }
        let mut roll = run.roll(contents, &words, Setup::default());
        if args.count.is_none() {
            roll.command = roll.command.replace(&format!(" {}", flag("seed", &run.seed)), "");
        }
        delivery.add(run.hand_out(&roll, run.target(&roll))?);
        delivery.seeds.retain(|_| args.count.is_some());
        Ok(delivery)
    })
}
