//! The program: a terminal for the library to speak through.

mod double_click;

use std::io::{IsTerminal, Write};
use std::process::ExitCode;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget};
use philtre::Console;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// How long work goes on before its progress is shown.
const PROGRESS_DELAY: Duration = Duration::from_secs(1);

/// The work in hand: when it began, and its spinner.
type Work = Arc<Mutex<Option<(Instant, ProgressBar)>>>;

struct Terminal {
    work: Work,
}

impl Terminal {
    fn new() -> Self {
        let work = Work::default();
        let watched = work.clone();
        if std::io::stderr().is_terminal() {
            std::thread::spawn(move || {
                while let Ok(work) = watched.lock() {
                    if let Some((_, spinner)) = work.as_ref().filter(|(began, _)| began.elapsed() > PROGRESS_DELAY) {
                        if spinner.is_hidden() {
                            spinner.set_draw_target(ProgressDrawTarget::stderr());
                        }
                        spinner.tick();
                    }
                    drop(work);
                    std::thread::sleep(Duration::from_millis(100));
                }
            });
        }
        Self { work }
    }
}

impl Console for Terminal {
    fn out(&self, bytes: &[u8]) -> std::io::Result<()> {
        self.progress(None);
        let mut out = std::io::stdout().lock();
        out.write_all(bytes).and_then(|()| out.flush())
    }

    fn say(&self, message: &str) {
        self.progress(None);
        // With standard error closed there is nobody left to tell.
        writeln!(std::io::stderr(), "{message}").ok();
    }

    fn halt(&self, message: &str) {
        self.say(message);
        std::process::exit(1);
    }

    fn program(&self) -> Option<std::path::PathBuf> {
        std::env::current_exe().ok()
    }

    fn progress(&self, stage: Option<&str>) {
        let Ok(mut work) = self.work.lock() else { return };
        let begin = || (Instant::now(), ProgressBar::new_spinner().with_finish(indicatif::ProgressFinish::AndClear));
        match stage {
            Some(stage) if work.is_none() => {
                let (_, spinner) = work.insert(begin());
                spinner.set_draw_target(ProgressDrawTarget::hidden());
                spinner.set_message(stage.to_owned());
            }
            Some(stage) => work.iter().for_each(|(_, spinner)| spinner.set_message(stage.to_owned())),
            None => *work = None,
        }
    }
}

fn main() -> ExitCode {
    let terminal = Terminal::new();
    if std::env::args_os().len() > 1 || !double_click::started_us() {
        return philtre::run(std::env::args_os(), &terminal).into();
    }
    terminal
        .say("philtre opens in your browser. Keep this window open while you use it, and close it when you are done.");
    let code = philtre::run(["philtre", "serve"], &terminal);
    // `serve` ends only if it cannot start, and the window would close on its message.
    terminal.say("Press Enter to close this window.");
    std::io::stdin().read_line(&mut String::new()).ok();
    code.into()
}
