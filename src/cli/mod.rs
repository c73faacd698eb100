//! The command line: flags to requests, and answers to files on the disk.

mod build;
mod check;
mod companions;
mod copy;
mod delivery;
mod disk;
mod flags;
mod init;
mod invocation;
mod overwrite;
mod placement;
mod schema;
mod serve;
mod served_folder;
mod supervisor;
mod watch;
mod watchdog;
mod write;

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{ArgMatches, FromArgMatches, Subcommand};

use self::delivery::Delivery;
use self::invocation::Invocation;
use crate::engine::Command;
use crate::model::System;
use crate::problem::{Error, Result};
use crate::{Console, commands};

const EXAMPLES: &str = "\
Examples:
  philtre serve                          do it all on a page in your browser
  philtre kit --biome crypt              everything for one evening, in output/
  philtre cards --from herbs.csv         cards from your own spreadsheet
  philtre zine --system runic            a rule booklet to fold
  philtre help cards                     a command's flags, with more examples";

/// The commands that only a command line has. The engine's are in `commands`.
#[derive(Debug, Subcommand)]
enum Local {
    Serve(serve::Args),
    Init(init::Args),
    Build(build::Args),
    Check(check::Args),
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

fn grammar() -> clap::Command {
    let program = clap::Command::new("philtre").bin_name("philtre").version(env!("CARGO_PKG_VERSION"));
    let program = program.subcommands(commands::all().iter().map(flags::command));
    Local::augment_subcommands(program)
        .about("Print tabletop alchemy: illustrated cards, loot sheets, forage tables and rule booklets")
        .long_about(None)
        .after_help(EXAMPLES)
        .max_term_width(110)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .args(flags::shared())
        .args_override_self(true)
}

/// Reads a command line. Any word after `brew` may name a system in the GM's packs, which are not loaded yet.
fn parse(arguments: &[OsString]) -> Result<ArgMatches, clap::Error> {
    grammar().try_get_matches_from(arguments).or_else(|mistake| {
        let Some(ContextValue::String(word)) = mistake.get(ContextKind::InvalidSubcommand) else { return Err(mistake) };
        let (name, grammar) = (commands::Brew::ABOUT.name, grammar());
        let is_new = grammar.find_subcommand(name).is_some_and(|brew| brew.find_subcommand(word).is_none());
        let Some(system) = System::from_word(word).filter(|_| is_new) else { return Err(mistake) };
        let grammar = grammar.mut_subcommand(name, |brew| brew.subcommand(flags::system(system).name(word.clone())));
        let is_slip = mistake.get(ContextKind::SuggestedSubcommand).is_some();
        grammar
            .try_get_matches_from(arguments)
            .map_err(|later| if is_slip && later.use_stderr() { mistake } else { later })
    })
}

/// Adds a tip where a file is named by itself to a command that reads files with `--from`.
fn suggest_from(mut mistake: clap::Error, arguments: &[OsString]) -> clap::Error {
    let grammar = grammar();
    let command = arguments.iter().skip(1).find_map(|word| grammar.find_subcommand(word));
    if let Some(ContextValue::String(word)) = mistake.get(ContextKind::InvalidArg)
        && mistake.kind() == ErrorKind::UnknownArgument
        && std::path::Path::new(word).exists()
        && command.is_some_and(|command| command.get_arguments().any(|flag| flag.get_long() == Some("from")))
    {
        let tip = "to read this file, put --from before it";
        mistake.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    mistake
}

pub fn run(arguments: Vec<OsString>, console: &dyn Console) -> u8 {
    let outcome = match parse(&arguments) {
        Ok(matches) => start(&matches, &arguments, console),
        Err(mistake) if mistake.use_stderr() => {
            console.say(suggest_from(mistake, &arguments).to_string().trim_end());
            return 2;
        }
        Err(help) => Delivery::text(help.to_string()).commit(console).map(|()| 0),
    };
    console.progress(None);
    outcome.unwrap_or_else(|error| {
        console.say(&error.to_string());
        if matches!(error, Error::Usage(_)) { 2 } else { 1 }
    })
}

/// Runs a command, and returns its exit code.
fn start(matches: &ArgMatches, arguments: &[OsString], console: &dyn Console) -> Result<u8> {
    let (name, own) = matches.subcommand().expect("the grammar requires a command");
    let invocation = Invocation::new(flags::values(name, own), arguments, console)?;
    if let Ok(entry) = commands::find(name) {
        let invocation = invocation.in_enclosing_campaign()?;
        return invocation.supervised(|| invocation.answer(&entry)?.commit(console));
    }
    let delivery = match Local::from_arg_matches(matches).expect("the grammar has only these other commands") {
        Local::Build(args) => return build::run(&args, invocation),
        Local::Serve(args) => return serve::run(&args, &invocation),
        Local::Check(args) => return check::run(&args, invocation),
        Local::Init(args) => init::run(&args, invocation)?,
        Local::Copy(args) => copy::run(&args, &invocation.in_enclosing_campaign()?)?,
        Local::Schema(args) => schema::run(&args, &invocation)?,
        Local::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut grammar(), "philtre", &mut script);
            Delivery::text(script)
        }
    };
    delivery.commit(console).map(|()| 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_sound_flags_and_examples_that_make_requests() {
        fn examples(command: &clap::Command) -> Vec<String> {
            let own = command.get_after_help().unwrap_or_else(|| panic!("{command} has no examples")).to_string();
            own.lines().skip(1).map(str::to_owned).chain(command.get_subcommands().flat_map(examples)).collect()
        }
        grammar().debug_assert();
        for example in
            examples(&grammar()).iter().filter(|line| line.starts_with("  philtre") && !line.contains("help"))
        {
            let line = example.trim().split("  ").next().unwrap().split(" >").next().unwrap();
            let matches = grammar().try_get_matches_from(shlex::split(line).unwrap());
            let matches = matches.unwrap_or_else(|error| panic!("{line}: {error}"));
            let (name, own) = matches.subcommand().unwrap();
            if let Ok(entry) = commands::find(name) {
                let request = entry.request(&flags::values(name, own), &invocation::command_line_fields());
                assert_eq!(request.err().map(|error| error.to_string()), None, "{line}");
            }
        }
    }
}
