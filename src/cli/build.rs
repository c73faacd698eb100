//! `philtre build`.

use std::collections::HashMap;
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use notify::Watcher;

use super::Cli;
use super::delivery::Delivery;
use super::flags::Shared;
use super::run::Context;
use crate::model::{Campaign, Flag, Order};
use crate::problem::{Error, Problem, Result};
use crate::render;
use crate::{Console, load};

/// The commands that a campaign can list.
const MAKERS: [&str; 8] = ["kit", "cards", "loot", "forage", "zine", "table", "names", "print"];
/// The keys whose values are places, which must lie within the campaign.
const PATHS: [&str; 7] = ["output", "from", "data", "templates", "font-path", "files", "file"];
/// The files that a watch heeds. A log of its own messages is not among them.
const SOURCES: [&str; 18] = [
    "yaml", "yml", "json", "jsonl", "csv", "tsv", "xlsx", "xlsm", "md", "markdown", "tera", "typ", "png", "jpg",
    "jpeg", "svg", "ttf", "otf",
];
/// How long the files must be still before a watch builds again.
const SETTLE: Duration = Duration::from_millis(120);

/// Make every handout that a campaign's philtre.yaml lists
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  philtre build\n  philtre build saltmarch --watch")]
pub struct Args {
    /// The campaign folder [default: the one you are in]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Build again on each save, until Ctrl-C
    #[arg(long)]
    watch: bool,
}

impl Args {
    fn folder(&self) -> PathBuf {
        self.folder.clone().or_else(load::enclosing_campaign).unwrap_or_default()
    }
}

pub fn run(args: &Args, shared: &Shared, console: &dyn Console) -> Result<()> {
    if !args.watch {
        return once(args, shared, console)?.commit(console);
    }
    let folder = Path::new(".").join(args.folder());
    let unwatchable = |error: notify::Error| Problem::new(format!("cannot watch {}: {error}", folder.display()));
    let (sender, events) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(sender).map_err(unwatchable)?;
    for path in [&folder].into_iter().chain(&shared.data).chain(&shared.templates) {
        watcher.watch(path, notify::RecursiveMode::Recursive).map_err(unwatchable)?;
    }
    // What each build wrote, so that only somebody else's change to such a file starts another.
    let mut written: HashMap<PathBuf, u64> = HashMap::new();
    let hasher = RandomState::new();
    let real = |path: &Path| path.canonicalize().unwrap_or_default();
    loop {
        let built = once(args, shared, console).and_then(|delivery| {
            let files: Vec<_> =
                delivery.files.iter().map(|(path, bytes)| (path.clone(), hasher.hash_one(bytes))).collect();
            let committed = delivery.commit(console);
            written.extend(files.into_iter().map(|(path, hash)| (real(&path), hash)));
            committed
        });
        built.unwrap_or_else(|error| console.say(&error.to_string()));
        render::evict_cache(0);
        console.say("watching for changes; Ctrl-C stops");
        let is_source = |path: &PathBuf| {
            let hidden = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
            let ours = |hash: &u64| load::read(path).ok().is_none_or(|bytes| hasher.hash_one(&bytes) == *hash);
            !hidden
                && load::has_extension(path, &SOURCES)
                && !(path.exists() && written.get(&real(path)).is_some_and(ours))
        };
        if !events.iter().flatten().any(|event| !event.kind.is_access() && event.paths.iter().any(is_source)) {
            return Ok(());
        }
        while events.recv_timeout(SETTLE).is_ok() {}
    }
}

pub fn once(args: &Args, shared: &Shared, console: &dyn Console) -> Result<Delivery> {
    console.progress(Some("working"));
    let campaign = load::campaign(&args.folder())?;
    if campaign.handouts.is_empty() {
        return Err(Problem::new("philtre.yaml lists no handouts")
            .hint("add `handouts:` with a line such as `- make: kit`")
            .into());
    }
    handouts(&campaign, shared, console)
}

/// Every handout of the campaign, or everything that is wrong with any of them.
pub fn handouts(campaign: &Campaign, shared: &Shared, console: &dyn Console) -> Result<Delivery> {
    let (mut whole, mut problems) = (Delivery::default(), Vec::new());
    for order in &campaign.handouts {
        let made = read(order, campaign).and_then(|cli| {
            let (confined, mut links) = (shared.output.is_none(), Vec::new());
            cli.shared.font_path.iter().for_each(|fonts| load::refuse_links_out(fonts, &mut links));
            Error::unless_empty(links)?;
            let shared = under(cli.shared, shared, campaign);
            let delivery = cli.command.run(&Context { shared: &shared, campaign: Some(campaign), console })?;
            delivery.files.iter().filter(|_| confined).try_for_each(|(path, _)| load::writable(campaign, path))?;
            match delivery.files.iter().find(|(path, _)| whole.files.iter().any(|(earlier, _)| earlier == path)) {
                Some((path, _)) => Err(Problem::new(format!("an earlier handout writes {} too", path.display()))
                    .hint("give this one an `output:` of its own")
                    .into()),
                None => Ok(delivery),
            }
        });
        match made {
            Ok(delivery) => whole.add(delivery),
            Err(error) => problems.extend(error.into_problems().into_iter().map(|problem| problem.or_at(&order.place))),
        }
    }
    Error::unless_empty(Problem::distinct(problems)).map(|()| whole)
}

/// A handout's flags under those that `build` itself was given. Without a seed, it rolls the same at every build.
fn under(own: Shared, given: &Shared, campaign: &Campaign) -> Shared {
    let given = given.clone();
    let folder = given.output.clone().unwrap_or_else(|| campaign.folder.join("output"));
    let moved =
        |path: PathBuf| if given.output.is_some() { folder.join(path.file_name().unwrap_or_default()) } else { path };
    Shared {
        seed: given.seed.or(own.seed).or_else(|| Some("build".to_owned())),
        world: given.world.or(own.world),
        system: given.system.or(own.system),
        data: [own.data, given.data].concat(),
        no_builtin: given.no_builtin || own.no_builtin,
        templates: given.templates.or(own.templates),
        paper: given.paper.or(own.paper),
        theme: given.theme.or(own.theme),
        font_path: [given.font_path, own.font_path].concat(),
        system_fonts: given.system_fonts || own.system_fonts,
        format: given.format.or(own.format),
        dpi: given.dpi.or(own.dpi),
        output: Some(own.output.map_or_else(|| folder.clone(), moved)),
    }
}

/// A listed handout as the command line that it stands for.
fn read(order: &Order, campaign: &Campaign) -> Result<Cli> {
    let grammar = Cli::grammar();
    let command = grammar.find_subcommand(&order.make).filter(|_| MAKERS.contains(&order.make.as_str()));
    let command = command.ok_or_else(|| Problem::unknown("handout", &order.make, MAKERS))?;
    let known: Vec<&clap::Arg> = command.get_arguments().chain(grammar.get_arguments()).collect();
    let key = |flag: &'_ clap::Arg| flag.get_long().unwrap_or(flag.get_id().as_str()).to_owned();
    let (mut flags, mut bare, mut problems): (Vec<OsString>, Vec<OsString>, Vec<Problem>) = Default::default();
    for Flag { name, values, place } in &order.flags {
        let Some(flag) = known
            .iter()
            .find(|flag| key(flag) == *name || flag.get_short().is_some_and(|short| short.to_string() == *name))
        else {
            let keys: Vec<String> = known.iter().map(|flag| key(flag)).collect();
            problems.push(Problem::unknown("key", name, keys.iter().map(String::as_str)).at(place.clone()));
            continue;
        };
        let values = if key(flag) == "offset" { &vec![values.join(",")] } else { values };
        for value in values {
            let is_path = PATHS.contains(&key(flag).as_str());
            let path = is_path
                .then(|| load::within(&campaign.folder, value))
                .transpose()
                .map_err(|problem| problem.at(place.clone()))?;
            let value: OsString = path.map_or_else(|| value.into(), Into::into);
            let mut word = OsString::from(format!("--{}", key(flag)));
            if flag.is_positional() {
                bare.push(value);
            } else if flag.get_action().takes_values() {
                word.extend(["=".into(), value]);
                flags.push(word);
            } else if ["true", "yes", "on"].iter().any(|yes| value.eq_ignore_ascii_case(yes)) {
                flags.push(word);
            } else if !["false", "no", "off"].iter().any(|no| value.eq_ignore_ascii_case(no)) {
                let problem = Problem::new(format!("expected yes or no here, not `{}`", value.display()));
                problems.push(problem.at(place.clone()).hint("write `true` or `false`"));
            }
        }
    }
    Error::unless_empty(problems)?;
    let words = ["philtre".into(), (&order.make).into()].into_iter().chain(flags).chain(["--".into()]).chain(bare);
    Cli::read(words.collect()).map_err(|mistake| {
        let problem = Problem::from_flags(&mistake);
        let culprit = order.flags.iter().find(|flag| problem.message.contains(&format!("--{} ", flag.name)));
        problem.at(culprit.map_or(&order.place, |flag| &flag.place).clone()).into()
    })
}
