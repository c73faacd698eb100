//! Runs a command again in a process of its own, so that a template which runs away takes only that process with it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::disk::Disk;
use crate::Console;
use crate::problem::{Problem, Result};

/// Set in the worker's environment. Its value, unless empty, names the file in which to report what was read.
const WORKER: &str = "PHILTRE_WORKER";

pub fn is_worker() -> bool {
    std::env::var_os(WORKER).is_some()
}

/// The program to run as a worker, unless this is one or there is none.
pub fn program(console: &dyn Console) -> Option<PathBuf> {
    console.program().filter(|_| !is_worker())
}

/// Runs the command line in a worker that shares our standard streams, and returns its exit code.
pub fn run_worker(program: &Path, arguments: &[OsString], report: &Path) -> Result<u8> {
    let status = std::process::Command::new(program).args(arguments.iter().skip(1)).env(WORKER, report).status();
    match status.map_err(|error| Problem::new(format!("cannot start {}: {error}", program.display())))?.code() {
        Some(code @ 0..=2) => Ok(code as u8),
        _ => Err(Problem::new("the templates were stopped, most likely for asking for more memory than there is")
            .hint(super::watchdog::HINT)
            .into()),
    }
}

/// Tells a watching supervisor what this worker looked at. Failing that, it watches the whole folder.
pub fn report(disk: &Disk) {
    if let Some(path) = std::env::var_os(WORKER).filter(|path| !path.is_empty()) {
        serde_json::to_vec(&*disk.record()).ok().and_then(|bytes| std::fs::write(path, bytes).ok());
    }
}
