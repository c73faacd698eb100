//! `philtre import`.

use std::path::PathBuf;

use super::delivery::{Delivery, no_such_format};
use super::run::Context;
use crate::import::{self, Imported, Options, Target};
use crate::model::Format;
use crate::problem::{Problem, Result};
use crate::{export, load};

/// Make a pack of another tool's file: CSV, TSV, XLSX, a JSON or YAML list, an rpg-cards deck or a Foundry table
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  philtre import herbs.csv -o packs/herbs.yaml
  philtre import shop.xlsx --as potions --column name=Item --column value=Asking
  philtre import rumours.json")]
pub struct Args {
    pub file: PathBuf,
    #[command(flatten)]
    reading: Reading,
}

/// How another tool's file is to be read.
#[derive(Debug, clap::Args)]
pub struct Reading {
    /// What the file's rows are [default: by its headings]
    #[arg(long = "as", value_name = "WHAT")]
    target: Option<Target>,
    /// Take a key from the column with this heading, such as name=Item; may be repeated
    #[arg(long, value_name = "KEY=HEADING", value_parser = column)]
    column: Vec<(String, String)>,
}

fn column(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(key, heading)| (key.to_owned(), heading.to_owned())).ok_or("write it like name=Item")
}

impl Reading {
    pub fn options(&self) -> Options {
        Options { target: self.target, columns: self.column.clone() }
    }
}

pub fn run(args: &Args, context: &Context<'_>) -> Result<Delivery> {
    let format = context.format(Format::Yaml);
    context.with_data(&context.data(), Format::Yaml, |run| {
        let Imported { pack, notes } = import::read(
            &args.file.display().to_string(),
            &load::read(&args.file)?,
            &args.reading.options(),
            run.world.packs,
        )?;
        let target = context.target(&args.file.file_stem().unwrap_or_default().to_string_lossy(), format);
        let text = match format {
            Format::Yaml | Format::Text => export::yaml(&pack),
            Format::Json => format!("{:#}\n", serde_json::json!(pack)),
            _ => return Err(no_such_format("a pack", format)),
        };
        // A pack is there to be edited, so one that differs is somebody's work.
        if target.chosen
            && target.path.is_file()
            && load::read(&target.path).is_ok_and(|old| !old.is_empty() && old != text.as_bytes())
        {
            return Err(Problem::new(format!("{} is there already", target.path.display()))
                .hint("remove it first, or choose another name with -o")
                .into());
        }
        Ok(Delivery { notices: notes, ..target.text(text) })
    })
}
