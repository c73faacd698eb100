//! philtre prints tabletop alchemy: cards, loot sheets, forage tables and rule booklets, from YAML.
//!
//! The library is the program: [`run`] takes a command line and a [`Console`] to speak through.

#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, reason = "the command line uses the rest"))]

#[macro_use]
mod language;
#[macro_use]
mod model;

mod art;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "render")]
mod commands;
mod dialect;
#[cfg(feature = "render")]
mod engine;
mod export;
mod files;
#[cfg(test)]
mod fuzz;
mod handouts;
mod html;
mod import;
mod load;
mod markup;
mod naming;
mod plain;
mod problem;
#[cfg(feature = "render")]
mod render;
mod roll;
#[cfg(feature = "render")]
mod serve;
mod systems;
mod view;

use std::ffi::OsString;

/// Where a run's words go.
pub trait Console: Sync {
    /// A result, for standard output.
    fn out(&self, bytes: &[u8]) -> std::io::Result<()>;

    /// A message, for standard error.
    fn say(&self, message: &str);

    /// What is being worked on, or `None` once the work is done.
    fn progress(&self, _stage: Option<&str>) {}

    /// A template is past its limits and cannot be interrupted. A program should give the message and exit with 1.
    fn halt(&self, message: &str) {
        self.say(message);
    }

    /// The executable that runs a command line as this console's program does, if that speaks through the standard
    /// streams. Given one, the GM's own templates run in a process of their own, and only that is halted.
    fn program(&self) -> Option<std::path::PathBuf> {
        None
    }
}

/// Runs a command line, whose first word is the program's name. Returns 0, 1 for bad data, or 2 for bad usage.
#[cfg(feature = "cli")]
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>, console: &dyn Console) -> u8 {
    cli::run(arguments.into_iter().map(Into::into).collect(), console)
}

/// Settings for a property test that gives the same cases each time; `PROPTEST_CASES` asks for more.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|cases| cases.parse().ok()).unwrap_or(cases);
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
