//! One run of the program: its flags, its campaign, the disk and the console.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rand::TryRng;

use super::delivery::Delivery;
use super::disk::Disk;
use super::overwrite::Guard;
use super::placement::{Placement, pattern_of};
use super::supervisor;
use super::watchdog::Watchdog;
use crate::commands::CommandEntry;
use crate::engine::{Choices, Engine, Host, Run, Sources};
use crate::files::SharedFiles;
use crate::model::options::{Field, Options, Values};
use crate::model::{Campaign, Format, Setup};
use crate::problem::{Problem, Result};
use crate::{Console, load};

request! {
    /// Where results are written.
    pub struct Destination {
        /// The file or folder to write [default: output/]
        #[field(short('o'), value("PATH"))]
        pub output: Option<PathBuf>,
        /// Replace a file even if it is your own work, or is read by this run or its campaign
        pub force: bool,
    }
}

/// The options that the command line adds to those of any request.
pub fn command_line_fields() -> Vec<Field> {
    [Sources::fields(), Destination::fields()].concat()
}

#[derive(Clone)]
pub struct Invocation<'a> {
    pub values: Values,
    pub sources: Sources,
    pub destination: Destination,
    pub campaign: Option<Campaign>,
    pub disk: Arc<Disk>,
    pub arguments: &'a [OsString],
    pub console: &'a dyn Console,
    watchdog: Arc<Watchdog>,
}

/// The nearest campaign folder at or above the working folder.
pub fn enclosing_campaign() -> Option<PathBuf> {
    let here = std::env::current_dir().ok()?;
    let levels = here.ancestors().position(|folder| folder.join(load::CAMPAIGN_FILE).is_file())?;
    Some(std::iter::repeat_n("..", levels).collect())
}

impl Host for Invocation<'_> {
    /// Five or six digits, which are easy to copy.
    fn fresh_seed(&self) -> String {
        (10_000 + rand::rngs::SysRng.try_next_u32().expect("the system has random numbers") % 990_000).to_string()
    }

    fn progress(&self, stage: &str) {
        self.console.progress(Some(stage));
    }

    fn names_files_by_thing(&self) -> bool {
        let pattern = self.destination.output.as_deref().and_then(|path| pattern_of(path).ok()?);
        pattern.is_some_and(|pattern| pattern.names_things())
    }

    fn running_templates(&self, roll_bytes: usize) {
        self.watchdog.allow(roll_bytes);
    }
}

impl<'a> Invocation<'a> {
    pub fn new(values: Values, arguments: &'a [OsString], console: &'a dyn Console) -> Result<Self> {
        let (sources, destination) = (Sources::pick(&values)?, Destination::pick(&values)?);
        // Choices of printing are judged with the command that takes them.
        Choices::beside(&Setup::fields(), &values)?;
        let (disk, watchdog) = Default::default();
        Ok(Self { values, sources, destination, campaign: None, disk, arguments, console, watchdog })
    }

    pub fn files(&self) -> SharedFiles {
        self.disk.clone()
    }

    pub fn in_enclosing_campaign(self) -> Result<Self> {
        let campaign = enclosing_campaign().map(|folder| load::campaign(&self.files(), &folder)).transpose()?;
        Ok(Self { campaign, ..self })
    }

    pub fn engine(&self) -> Engine {
        Engine::new(self.files(), self.sources.clone(), self.campaign.clone())
    }

    /// Does some work with the world that the flags choose.
    pub fn with_world<T>(&self, work: impl FnOnce(&Run<'_>) -> Result<T>) -> Result<T> {
        self.engine().with(&[], Format::Text, &Choices::pick(&self.values)?, self, work)
    }

    /// The rule on what may be replaced.
    pub fn guard(&self) -> Guard<'_> {
        Guard { disk: &self.disk, campaign: self.campaign.as_ref(), force: self.destination.force }
    }

    /// Where results go that are made by `maker`.
    pub fn placement(&self, maker: String) -> Placement<'_> {
        Placement {
            output: self.destination.output.as_deref(),
            home: self.engine().home("output"),
            guard: self.guard(),
            maker,
        }
    }

    /// One of the engine's commands, as the files and messages that are to come of it.
    pub fn answer(&self, entry: &CommandEntry) -> Result<Delivery> {
        let mut delivery = self.answer_with(&self.engine(), entry)?;
        self.guard().permit_all(&delivery.files, self.destination.output.is_none())?;
        if let Some(revision) = delivery.revision.take() {
            delivery.lines.push(format!("wrote {}", revision.path.display()));
            delivery.files.push(self.guard().permit_revision(revision, &delivery.files)?);
        }
        Ok(delivery)
    }

    /// The same, from an engine that may be loaded already, and with no check on what it would replace.
    pub fn answer_with(&self, engine: &Engine, entry: &CommandEntry) -> Result<Delivery> {
        self.console.progress(Some("working"));
        let output = self.destination.output.as_deref();
        let implied = output.filter(|path| !entry.about.makes_several || !path.is_dir()).and_then(Format::of_path);
        let pattern = output.map(pattern_of).transpose()?.flatten();
        let implied = implied.or(pattern.map(|_| Format::Png));
        if entry.about.makes_several && implied.is_some() {
            return Err(Problem::new(format!("{} makes several files, so -o names a folder", entry.about.name))
                .hint("leave the extension off, and choose the format with --format")
                .usage());
        }
        let mut defaults = Values::default();
        defaults.set("format", implied.map(Format::word));
        let mut values = self.values.clone().or(defaults);
        let mut request = entry.request(&values, &command_line_fields())?;
        let placement = self.placement(request.about.name.to_owned() + "-" + &request.values.fingerprint());
        // A players' copy from an earlier kit must not be left to show another dungeon.
        let is_kit = entry.about.makes_several && entry.about.printing.contains(&Setup::AUDIENCE);
        if is_kit && placement.in_folder("loot-player", request.format()).is_file() {
            values.set("audience", ["player"]);
            request = entry.request(&values, &command_line_fields())?;
        }
        placement.deliver(engine.answer(&request, self)?, entry.about.makes_several)
    }

    /// Does work that may run the GM's own templates, in a process of its own if it does. Returns the exit code.
    pub fn supervised(&self, work: impl FnOnce() -> Result<()>) -> Result<u8> {
        let listed = self.campaign.iter().flat_map(|campaign| &campaign.handouts);
        if self.engine().templates().is_none() && !listed.into_iter().any(|handout| handout.values.has("templates")) {
            return work().map(|()| 0);
        }
        match supervisor::program(self.console) {
            Some(program) => supervisor::run_worker(&program, self.arguments, Path::new("")),
            None => self.watchdog.watch(|problem| self.console.halt(&problem.render("error")), work).map(|()| 0),
        }
    }
}
