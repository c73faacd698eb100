//! Clap's grammar for the engine's options, and the values that a command line gives them.

use std::ffi::{OsStr, OsString};

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, ValueHint};

use super::invocation::command_line_fields;
use crate::commands::{self, Brew, CommandEntry};
use crate::engine::{Choices, Command};
use crate::model::System;
use crate::model::options::{Choice, Field, FieldKind, Values};
use crate::{load, systems};

/// Takes any word, since the request judges it, and offers these to help and to completions.
#[derive(Clone)]
struct AnyWord(Vec<Choice>);

impl TypedValueParser for AnyWord {
    type Value = OsString;

    fn parse_ref(&self, _: &clap::Command, _: Option<&Arg>, value: &OsStr) -> Result<OsString, clap::Error> {
        Ok(value.to_owned())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let value =
            |choice: &Choice| choice.help.into_iter().fold(PossibleValue::new(choice.value), PossibleValue::help);
        (!self.0.is_empty()).then(|| Box::new(self.0.iter().map(value)) as _)
    }
}

fn flag(field: &Field) -> Arg {
    let default = field.default.map(|value| format!(" [default: {value}]")).unwrap_or_default();
    let flag = Arg::new(field.key.clone()).help(field.help.clone() + &default);
    let flag = field.heading.into_iter().fold(flag, Arg::help_heading);
    let flag = match field.positional {
        true => flag.required(field.required),
        false => flag.long(field.key.clone()).short(field.short).visible_alias(field.alias),
    };
    if field.kind == FieldKind::Switch {
        return flag.action(ArgAction::SetTrue);
    }
    let flag = field.bare.into_iter().fold(flag, |flag, bare| flag.num_args(0..=1).default_missing_value(bare));
    flag.action(if field.many { ArgAction::Append } else { ArgAction::Set })
        .value_name(field.value_name.map_or_else(|| field.key.to_uppercase().replace('-', "_"), str::to_owned))
        .value_parser(AnyWord(field.choices.clone()))
        .value_hint(if field.kind == FieldKind::File { ValueHint::AnyPath } else { ValueHint::Unknown })
        .allow_negative_numbers(true)
        .allow_hyphen_values(field.signed)
}

fn shared_fields() -> Vec<Field> {
    [Choices::fields_with(&[]), command_line_fields()].concat()
}

/// The flags that every command takes.
pub fn shared() -> Vec<Arg> {
    shared_fields().iter().map(|field| flag(field).global(true).help_heading("Shared options")).collect()
}

/// One of the engine's commands. `brew` has a subcommand for each system.
pub fn command(entry: &CommandEntry) -> clap::Command {
    let (about, shared) = (entry.about, shared_fields());
    let mut own = entry.fields(&Values::default());
    own.retain(|field| shared.iter().all(|other| other.key != field.key));
    let command = clap::Command::new(about.name).about(about.summary).after_help(about.examples);
    if about.name != Brew::ABOUT.name {
        return command.args(own.iter().map(flag));
    }
    let written = load::builtin_systems()
        .into_iter()
        .map(|(name, summary)| system(name).about(format!("{}, for {summary}", systems::help(name).0)));
    command
        .args(own.iter().map(|field| flag(field).global(true)))
        .subcommands(System::CODED.iter().copied().map(system).chain(written))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand_value_name("SYSTEM")
        .subcommand_help_heading("Systems")
}

/// The subcommand of `brew` for one system.
pub fn system(system: System) -> clap::Command {
    let (summary, examples) = systems::help(system);
    let flags: Vec<Arg> = systems::Request::fields_of(system).iter().map(flag).collect();
    clap::Command::new(system.to_string()).about(summary).after_help(examples).args(flags)
}

/// The values that a command line gives to the options of the command `name`, and to the shared ones.
pub fn values(name: &str, matches: &ArgMatches) -> Values {
    let mut values = Values::default();
    let matches = matches.subcommand().map_or(matches, |(system, inner)| {
        values.set("system", [system]);
        inner
    });
    let own = commands::find(name).map(|entry| entry.fields(&values)).unwrap_or_default();
    for field in own.iter().chain(&shared_fields()) {
        match field.kind {
            _ if values.has(&field.key) => {}
            FieldKind::Switch => values.set(&field.key, matches.get_flag(&field.key).then_some("true")),
            _ => values.set(&field.key, matches.get_many::<OsString>(&field.key).into_iter().flatten()),
        }
    }
    values
}
