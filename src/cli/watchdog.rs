//! Stops a template that runs away. Neither Tera nor Typst can be interrupted, so the process has to end.

use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use cpu_time::ProcessTime;

use crate::model::limits;
use crate::problem::Problem;

const INTERVAL: Duration = Duration::from_millis(50);

pub const HINT: &str = "look in them for a loop that does not end, or print less at a time";

/// When templates first ran, and the processor time that they may take. A busy computer does not use that up.
#[derive(Debug, Default)]
pub struct Watchdog(Mutex<Option<(ProcessTime, Duration)>>);

impl Watchdog {
    /// Adds the time for a roll of so many bytes.
    pub fn allow(&self, roll_bytes: usize) {
        let mut state = self.0.lock().expect("nothing panics while holding the lock");
        let (_, allowed) =
            state.get_or_insert_with(|| (ProcessTime::now(), Duration::from_secs(limits::TEMPLATE_SECONDS)));
        *allowed += Duration::from_secs_f64(roll_bytes as f64 / limits::TEMPLATE_BYTES_A_SECOND as f64);
    }

    /// Does some work, and calls `halt`, which must end the process, if its templates pass their limits.
    pub fn watch<T>(&self, halt: impl FnOnce(Problem) + Send, work: impl FnOnce() -> T) -> T {
        let (working, ended) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                while ended.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    let Some((began, allowed)) = *self.0.lock().expect("nothing panics while holding the lock") else {
                        continue;
                    };
                    let memory = memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem);
                    if let Some(problem) = excess(began.elapsed(), allowed, memory) {
                        return halt(problem);
                    }
                }
            });
            let _working = working;
            work()
        })
    }
}

fn excess(time: Duration, allowed: Duration, memory: usize) -> Option<Problem> {
    let problem = if time > allowed {
        Problem::past_limit("the templates take too long", format!("{} seconds for this much", allowed.as_secs()))
    } else if memory > limits::TEMPLATE_MEMORY {
        Problem::past_size("the templates take too much memory", limits::TEMPLATE_MEMORY as u64)
    } else {
        return None;
    };
    Some(problem.hint(HINT))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_is_stopped_only_past_a_limit() {
        let said = |seconds, memory| {
            excess(Duration::from_secs(seconds), Duration::from_secs(6), memory).map(|problem| problem.message)
        };
        assert_eq!(said(6, 1500 << 20), None);
        assert_eq!(said(7, 0).unwrap(), "the templates take too long: the limit is 6 seconds for this much");
        assert_eq!(said(0, 1501 << 20).unwrap(), "the templates take too much memory: the limit is 1500 MB");
    }
}
