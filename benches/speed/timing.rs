//! Times commands in turn, so that each meets the same machine.

use std::process::Command;
use std::time::Instant;

pub struct Timed {
    /// The median time of a whole run.
    pub seconds: f64,
    /// The greatest resident memory, in millions of bytes.
    pub megabytes: f64,
}

/// Runs each command once to warm the caches and measure its memory, and then in turn for so many rounds.
pub fn race<const N: usize>(rounds: usize, mut commands: [Command; N]) -> [Timed; N] {
    let memory = commands.each_ref().map(megabytes);
    let mut times: [Vec<f64>; N] = std::array::from_fn(|_| Vec::new());
    for _ in 0..rounds {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            let start = Instant::now();
            finish(command);
            times.push(start.elapsed().as_secs_f64());
        }
    }
    std::array::from_fn(|index| Timed { seconds: median(times[index].clone()), megabytes: memory[index] })
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The greatest resident memory of one run.
pub fn megabytes(command: &Command) -> f64 {
    let mut measured = Command::new("time");
    measured.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args());
    let said = finish(measured.current_dir(command.get_current_dir().unwrap()));
    said.lines().last().and_then(|line| line.parse::<f64>().ok()).expect("GNU time reports kilobytes") * 1024.0 / 1e6
}

/// Runs a command that must succeed, and returns what it said.
pub fn finish(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{:?} is needed: {error}", command.get_program()));
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.success(), "{command:?} failed: {said}");
    said
}
