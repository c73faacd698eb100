//! Builds again whenever something that the last build looked at has changed.
//!
//! It looks at intervals. That works the same for every editor's way of saving, and on every file system.

use std::path::Path;
use std::time::Duration;

use super::disk::{Disk, Record};
use super::invocation::Invocation;
use super::supervisor;
use crate::files::Files;
use crate::problem::{Problem, Result};

const INTERVAL: Duration = Duration::from_millis(150);

/// Runs `build` until the program is stopped: in a process of its own each time, if there can be one.
pub fn forever(folder: &Path, invocation: &Invocation<'_>, build: impl Fn(Invocation<'_>) -> Result<u8>) -> Result<u8> {
    let unwatchable = |error: std::io::Error| Problem::new(format!("cannot watch {}: {error}", folder.display()));
    invocation.disk.stat(folder).map_err(unwatchable)?;
    let console = invocation.console;
    loop {
        let mut fresh = invocation.clone();
        fresh.disk = Default::default();
        let disk = fresh.disk.clone();
        let (outcome, reported) = match supervisor::program(console) {
            Some(program) => {
                look_everywhere(&disk, folder, invocation);
                let report = tempfile::NamedTempFile::new().map_err(unwatchable)?.into_temp_path();
                let outcome = supervisor::run_worker(&program, invocation.arguments, &report);
                (outcome, std::fs::read(&report).ok().and_then(|bytes| serde_json::from_slice::<Record>(&bytes).ok()))
            }
            None => (build(fresh), None),
        };
        if let Err(error) = outcome {
            console.say(&error.to_string());
        }
        console.say("watching for changes; Ctrl-C stops");
        let mut record = reported.unwrap_or_else(|| disk.record().clone());
        let mut changed = false;
        // It waits for a change, and then for the files to be still.
        loop {
            std::thread::sleep(INTERVAL);
            let now = record.renewed();
            if now == record && changed {
                break;
            }
            changed |= now != record;
            record = now;
        }
    }
}

/// What to watch should the worker be stopped before it can say what it read.
fn look_everywhere(disk: &Disk, folder: &Path, invocation: &Invocation<'_>) {
    let flagged = invocation.sources.data.iter().chain(&invocation.sources.templates);
    for path in flagged.map(Path::new).chain([folder]).flat_map(|place| disk.walk(place)).flatten() {
        if super::disk::is_source(&path) {
            disk.is_file(&path);
        }
    }
}
