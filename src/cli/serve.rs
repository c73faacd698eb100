//! `philtre serve`, and the engine's process that it starts.

use std::io::BufRead;
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc;

use super::delivery::Delivery;
use super::invocation::{Invocation, enclosing_campaign};
use super::served_folder::ServedFolder;
use super::watchdog::Watchdog;
use crate::Console;
use crate::engine::Host;
use crate::problem::{Problem, Result};
use crate::serve::local::{Server, Site};
use crate::serve::message::{Line, problems_json};
use crate::serve::{Folder, Session, USUAL_SEED};

/// Open philtre as a page in your browser
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  philtre serve\n  philtre serve saltmarch --port 8000 --no-open")]
pub struct Args {
    /// The folder to read and to save in [default: the campaign that you are in, if any]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// The port to listen on, or 0 for any [default: 7445, or the next that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the address, and do not open the browser
    #[arg(long)]
    no_open: bool,
    /// Serve the page from this copy of web/, to work on it without building
    #[arg(long, value_name = "DIR", hide = true)]
    web: Option<PathBuf>,
    /// Be the engine's process: answer each line of standard input
    #[arg(long, hide = true)]
    engine: bool,
}

pub fn run(args: &Args, invocation: &Invocation<'_>) -> Result<u8> {
    let console = invocation.console;
    if let Some(key) = invocation.values.keys().next() {
        let problem = Problem::new(format!("`serve` takes no --{key}"));
        return Err(problem.hint("choose it on the page, or in the campaign's philtre.yaml").usage());
    }
    let folder = args.folder.clone().or_else(|| enclosing_campaign().filter(|_| !args.engine));
    let folder = folder.map(|path| ServedFolder::open(&path)).transpose()?;
    if args.engine {
        return answer_lines(folder, console);
    }
    let program = console.program().ok_or_else(|| Problem::new("only the philtre program can serve the page"))?;
    let mut engine = Command::new(program);
    engine.args(["serve", "--engine"]);
    if let Some(folder) = &folder {
        engine.current_dir(folder.root()).arg(".");
    }
    let revision = &|| folder.as_ref().map_or_else(|| "none".to_owned(), Folder::revision);
    let server = Server::bind(args.port, Site { engine, revision, working_copy: args.web.clone() })?;
    Delivery::text(server.address() + "\n").commit(console)?;
    let serving = folder.as_ref().map_or_else(|| "the page".to_owned(), |folder| folder.root().display().to_string());
    // Windows starts a resolved path with a mark that means nothing to a reader.
    let serving = serving.replace(r"\\?\UNC", r"\").replace(r"\\?\", "");
    console.say(&format!("serving {serving} to this computer alone; Ctrl-C stops"));
    if !args.no_open && open::that_detached(server.address()).is_err() {
        console.say("no browser could be opened, so open that address in one yourself");
    }
    server.run();
    Ok(0)
}

/// The way from the engine's process to the server.
struct Pipe<'a> {
    console: &'a dyn Console,
    watchdog: Watchdog,
}

impl Pipe<'_> {
    fn send(&self, line: &Line) {
        // If the server has gone, this process is about to end.
        self.console.out(&line.to_bytes()).ok();
    }
}

impl Host for Pipe<'_> {
    fn fresh_seed(&self) -> String {
        USUAL_SEED.to_owned()
    }

    fn progress(&self, stage: &str) {
        self.send(&Line::Progress(stage.to_owned()));
    }

    fn running_templates(&self, roll_bytes: usize) {
        self.watchdog.allow(roll_bytes);
    }
}

/// Answers each line of standard input, and ends when that does, even in the middle of work.
fn answer_lines(folder: Option<ServedFolder>, console: &dyn Console) -> Result<u8> {
    let (sender, messages) = mpsc::channel();
    std::thread::spawn(move || {
        std::io::stdin().lock().split(b'\n').map_while(Result::ok).for_each(|line| drop(sender.send(line)));
        std::process::exit(0);
    });
    let mut session = Session::new(folder.map(|folder| Box::new(folder) as _));
    let pipe = || Pipe { console, watchdog: Watchdog::default() };
    // The page's first call then finds everything loaded.
    session.answer(br#"{"op": "describe"}"#, &pipe());
    for message in messages {
        let pipe = pipe();
        let halt = |problem: Problem| {
            pipe.send(&Line::Halted(problems_json([problem.clone()])));
            console.halt(&problem.render("error"));
        };
        pipe.send(&pipe.watchdog.watch(halt, || session.answer(&message, &pipe)));
        session.tidy();
    }
    Ok(0)
}
