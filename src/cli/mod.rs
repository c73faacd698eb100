//! The command line: one file for each command.

mod brew;
mod build;
mod cards;
mod check;
mod copy;
mod delivery;
mod flags;
mod forage;
mod handout;
mod import;
mod init;
mod kit;
mod list;
mod loot;
mod names;
mod print;
mod run;
mod schema;
mod show;
mod table;
mod watchdog;
mod zine;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::delivery::Delivery;
use self::flags::Shared;
use self::run::Context;
use crate::problem::{Error, Result};
use crate::{Console, load};

const EXAMPLES: &str = "\
Examples:
  philtre kit --biome crypt              everything for one evening, in output/
  philtre cards --from herbs.csv         cards from your own spreadsheet
  philtre zine --system runic            a rule booklet to fold
  philtre help cards                     a command's flags, with more examples";

/// Print tabletop alchemy: illustrated cards, loot sheets, forage tables and rule booklets.
#[derive(Debug, Parser)]
#[command(name = "philtre", bin_name = "philtre", version, after_help = EXAMPLES, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    shared: Shared,
}

#[derive(Debug, Subcommand)]
enum Command {
    Kit(kit::Args),
    Cards(cards::Args),
    Loot(loot::Args),
    Forage(forage::Args),
    Zine(zine::Args),
    Names(names::Args),
    Brew(brew::Args),
    Table(table::Args),
    Print(print::Args),
    Show(show::Args),
    List(list::Args),
    Init(init::Args),
    Build(build::Args),
    Check(check::Args),
    Import(import::Args),
    Copy(copy::Args),
    Schema(schema::Args),
    /// Print the completions for a shell
    #[command(
        after_help = "Examples:\n  philtre completions bash > ~/.local/share/bash-completion/completions/philtre\n  philtre completions powershell >> $PROFILE"
    )]
    Completions {
        shell: clap_complete::Shell,
    },
}

impl Cli {
    /// The commands, with every enumerated value accepted in any letter case.
    fn grammar() -> clap::Command {
        fn lenient(command: clap::Command) -> clap::Command {
            let any_case =
                |flag: clap::Arg| if flag.get_action().takes_values() { flag.ignore_case(true) } else { flag };
            command.args_override_self(true).mut_args(any_case).mut_subcommands(lenient)
        }
        lenient(Self::command())
    }

    fn read(arguments: Vec<OsString>) -> Result<Self, clap::Error> {
        Self::from_arg_matches(&Self::grammar().try_get_matches_from(arguments)?)
    }
}

pub fn run(arguments: Vec<OsString>, console: &dyn Console) -> u8 {
    let outcome = match Cli::read(arguments) {
        Ok(cli) => start(&cli, console),
        Err(mistake) if mistake.use_stderr() => {
            console.say(mistake.to_string().trim_end());
            return 2;
        }
        Err(help) => Delivery::text(help.to_string()).commit(console),
    };
    console.progress(None);
    match outcome {
        Ok(()) => 0,
        Err(error) => {
            console.say(&error.to_string());
            if matches!(error, Error::Usage(_)) { 2 } else { 1 }
        }
    }
}

fn start(Cli { command, shared }: &Cli, console: &dyn Console) -> Result<()> {
    let campaign = match command {
        Command::Build(args) => return build::run(args, shared, console),
        Command::Init(_) | Command::Check(_) | Command::Schema(_) | Command::Completions { .. } => None,
        _ => load::enclosing_campaign().map(|folder| load::campaign(&folder)).transpose()?,
    };
    console.progress(Some("working"));
    let delivery = command.run(&Context { shared, campaign: campaign.as_ref(), console })?;
    delivery.spare(command.inputs().iter().chain(&shared.data))?;
    // Unless a flag chose the place, a link in the campaign must not choose it either.
    let chosen = shared.output.is_some() || (matches!(command, Command::Copy(_)) && shared.templates.is_some());
    if let Some(campaign) = campaign.filter(|_| !chosen) {
        delivery.files.iter().try_for_each(|(path, _)| load::writable(&campaign, path))?;
    }
    delivery.commit(console)
}

impl Command {
    /// The files that its own flags name to be read.
    fn inputs(&self) -> &[PathBuf] {
        match self {
            Self::Cards(cards::Args { from, .. }) | Self::Table(table::Args { from, .. }) => from.as_slice(),
            Self::Print(print::Args { file, .. }) | Self::Import(import::Args { file, .. }) => {
                std::slice::from_ref(file)
            }
            Self::Zine(args) => &args.files,
            Self::Brew(args) => args.pantry.as_slice(),
            _ => &[],
        }
    }

    fn run(&self, context: &Context<'_>) -> Result<Delivery> {
        match self {
            Self::Kit(args) => kit::run(args, context),
            Self::Cards(args) => cards::run(args, context),
            Self::Loot(args) => loot::run(args, context),
            Self::Forage(args) => forage::run(args, context),
            Self::Zine(args) => zine::run(args, context),
            Self::Names(args) => names::run(args, context),
            Self::Brew(args) => brew::run(args, context),
            Self::Table(args) => table::run(args, context),
            Self::Print(args) => print::run(args, context),
            Self::Show(args) => show::run(args, context),
            Self::List(args) => list::run(args, context),
            Self::Init(args) => init::run(args, context),
            Self::Build(args) => build::once(args, context.shared, context.console),
            Self::Check(args) => check::run(args, context),
            Self::Import(args) => import::run(args, context),
            Self::Copy(args) => copy::run(args, context),
            Self::Schema(args) => Ok(schema::run(args, context)),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(*shell, &mut Cli::grammar(), "philtre", &mut script);
                Ok(Delivery::text(String::from_utf8_lossy(&script).into_owned()))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_sound_flags_and_examples_that_parse() {
        fn examples(command: &clap::Command) -> Vec<String> {
            let own = command
                .get_after_help()
                .map(ToString::to_string)
                .unwrap_or_else(|| panic!("{command} has no examples"));
            own.lines().skip(1).map(str::to_owned).chain(command.get_subcommands().flat_map(examples)).collect()
        }
        Cli::grammar().debug_assert();
        for example in
            examples(&Cli::grammar()).iter().filter(|line| line.starts_with("  philtre") && !line.contains("help"))
        {
            let line = example.trim().split("  ").next().unwrap().split(" >").next().unwrap();
            let read = Cli::read(crate::model::text::command_words(line).map(Into::into).collect());
            assert!(read.is_ok(), "{line}: {}", read.unwrap_err());
        }
    }
}
