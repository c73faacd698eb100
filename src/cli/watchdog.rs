//! Stops a template that runs away. Neither Tera nor Typst can be interrupted, so the whole program has to end.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::run::Context;
use crate::model::limits;
use crate::problem::Problem;

const GLANCE: Duration = Duration::from_millis(50);

impl Context<'_> {
    /// Does work that writes no file, under watch if it may run templates that are not built in.
    pub fn watched<T>(&self, work: impl FnOnce() -> T) -> T {
        if self.templates().is_none() {
            return work();
        }
        let (working, ended) = mpsc::channel::<()>();
        let (began, console) = (Instant::now(), self.console);
        std::thread::scope(|scope| {
            scope.spawn(move || {
                while ended.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
                    let memory = memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem);
                    if let Some(problem) = excess(began.elapsed(), memory) {
                        return console.halt(&problem.render("error"));
                    }
                }
            });
            let _working = working;
            work()
        })
    }
}

fn excess(time: Duration, memory: usize) -> Option<Problem> {
    let problem = if time.as_secs() >= limits::TEMPLATE_SECONDS {
        Problem::past_limit("the templates take too long", format!("{} seconds", limits::TEMPLATE_SECONDS))
    } else if memory > limits::TEMPLATE_MEMORY {
        Problem::past_limit("the templates take too much memory", format!("{} MB", limits::TEMPLATE_MEMORY >> 20))
    } else {
        return None;
    };
    Some(problem.hint("look in them for a loop that does not end, or print less at a time"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_is_stopped_only_past_a_limit() {
        let said = |seconds, memory| excess(Duration::from_secs(seconds), memory).map(|problem| problem.message);
        assert_eq!(said(299, 1500 << 20), None);
        assert_eq!(said(300, 0).unwrap(), "the templates take too long: the limit is 300 seconds");
        assert_eq!(said(0, 1501 << 20).unwrap(), "the templates take too much memory: the limit is 1500 MB");
    }
}
