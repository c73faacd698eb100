//! The engine loads once, and answers requests with named bytes and notices.
//!
//! It reads only through `Files`, and leaves fresh seeds, progress and time to its `Host`.

mod answer;
mod card_setup;
mod choices;
mod file_names;
mod output;
mod request;
mod run;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

pub use answer::*;
pub use choices::*;
pub use file_names::*;
pub use request::*;
pub use run::Run;

use crate::files::SharedFiles;
use crate::handouts::Context;
use crate::language::Language;
use crate::model::{Campaign, Format, Lang, Packs, Settings, System};
use crate::problem::{Error, Problem, Result};
use crate::render::template::Templates;
use crate::render::typeset::Fonts;
use crate::roll::{DEFAULT_WORLD, World, WorldCache};
use crate::{load, render};

/// The most worlds whose rosters are remembered.
const WORLDS_KEPT: usize = 8;

/// The requests for which Typst keeps work that none of them has used again.
pub const CACHE_AGE: usize = 3;

/// What the engine asks of the program that it runs in.
pub trait Host: Sync {
    /// A seed for a request that gives none.
    fn fresh_seed(&self) -> String;

    /// What is being worked on.
    fn progress(&self, _stage: &str) {}

    /// Whether files will be named for the things that they show, so that each card needs its own.
    fn names_files_by_thing(&self) -> bool {
        false
    }

    /// The GM's own templates are about to run on a roll of so many bytes. Nothing here can interrupt them.
    fn running_templates(&self, _roll_bytes: usize) {}
}

pub struct Engine {
    pub files: SharedFiles,
    /// What was asked for besides the campaign's own.
    pub sources: Sources,
    pub campaign: Option<Campaign>,
    loaded: OnceLock<Arc<Loaded>>,
    assets: OnceLock<RenderAssets>,
}

/// Packs, and what has been worked out of them.
pub struct Loaded {
    pub packs: Packs,
    worlds: Mutex<HashMap<(String, Lang), Arc<WorldCache>>>,
}

/// What typesetting needs, which a request for text never loads.
pub struct RenderAssets {
    fonts: Fonts,
    templates: Templates,
}

impl Loaded {
    pub fn new(packs: Packs) -> Self {
        Self { packs, worlds: Mutex::default() }
    }

    fn world(&self, name: &str, lang: Lang, system: System) -> World<'_> {
        let mut worlds = self.worlds.lock().expect("nothing panics while holding the lock");
        let key = (name.to_owned(), lang);
        if worlds.len() >= WORLDS_KEPT && !worlds.contains_key(&key) {
            worlds.clear();
        }
        let fresh =
            |(_, lang): &(String, Lang)| Arc::new(WorldCache::speaking(Language::new(lang, &self.packs.messages)));
        World::with_cache(&self.packs, name, system, worlds.entry(key).or_insert_with_key(fresh).clone())
    }
}

impl Engine {
    /// An engine over these files. Each is read when a request first needs it, and packs, fonts and templates only once.
    pub fn new(files: SharedFiles, sources: Sources, campaign: Option<Campaign>) -> Self {
        Self { files, sources, campaign, loaded: OnceLock::new(), assets: OnceLock::new() }
    }

    pub fn answer(&self, request: &Request, host: &dyn Host) -> Result<Answer> {
        let (command, choices) = (&request.command, &request.choices);
        render::evict_cache(CACHE_AGE);
        self.with(&command.packs(&self.files), request.format(), choices, host, |run| {
            let mut answer = command.answer(run)?;
            answer.notices.splice(0..0, run.world.packs.notices.iter().cloned());
            Ok(answer)
        })
    }

    /// Does some work in the world that these choices give, with any further packs, and with what the format needs.
    pub fn with<T>(
        &self,
        more_packs: &[PathBuf],
        format: Format,
        choices: &Choices,
        host: &dyn Host,
        work: impl FnOnce(&Run<'_>) -> Result<T>,
    ) -> Result<T> {
        let assets = || format.is_typeset().then(|| self.assets()).transpose();
        let (loaded, assets) = both(rayon::join(|| self.loaded(more_packs), assets))?;
        self.check_system(&loaded.packs, choices)?;
        let mut run = self.run(&loaded, assets, format, choices, host);
        // A saved roll holds the picture itself.
        run.context.print = card_setup::with_back_read(choices.print.clone(), &self.files)?;
        work(&run)
    }

    /// Refuses a system that no pack has, whether a request or the campaign chooses it.
    pub fn check_system(&self, packs: &Packs, choices: &Choices) -> Result<()> {
        match (choices.system, &self.campaign) {
            (Some(system), _) => {
                packs.system(system).map_err(|problem| problem.about("system").usage())?;
            }
            (None, Some(Campaign { settings: Settings { system: Some(system), .. }, system_place, .. })) => {
                packs.system(*system).map_err(|problem| Problem { place: system_place.clone(), ..problem })?;
            }
            (None, _) => {}
        }
        Ok(())
    }

    /// What `with` works on, for packs that are loaded already.
    pub fn run<'a>(
        &'a self,
        loaded: &'a Loaded,
        assets: Option<&'a RenderAssets>,
        format: Format,
        choices: &'a Choices,
        host: &'a dyn Host,
    ) -> Run<'a> {
        let name = choices.world.as_deref().or(self.settings().and_then(|settings| settings.world.as_deref()));
        let system = choices.system.or(self.settings().and_then(|settings| settings.system));
        let lang = choices.print.lang.clone().or_else(|| self.settings()?.lang.clone()).unwrap_or_default();
        let mut world = loaded.world(name.unwrap_or(DEFAULT_WORLD), lang, system.unwrap_or(System::Field));
        world.system_chosen = system.is_some();
        let seed = choices.seed.clone().unwrap_or_else(|| host.fresh_seed());
        let home = self.campaign.as_ref().map_or(Path::new(""), |campaign| &campaign.folder);
        let context = Context { world, files: &self.files, home, seed, print: choices.print.clone() };
        Run { context, engine: self, choices, format, host, assets }
    }

    pub fn settings(&self) -> Option<&Settings> {
        self.campaign.as_ref().map(|campaign| &campaign.settings)
    }

    /// A place in the campaign's folder, or else in the working one.
    pub fn home(&self, name: &str) -> PathBuf {
        self.campaign.as_ref().map_or_else(|| name.into(), |campaign| campaign.folder.join(name))
    }

    pub fn uses_builtin(&self) -> bool {
        !self.sources.no_builtin && self.settings().and_then(|settings| settings.builtin).unwrap_or(true)
    }

    /// The GM's packs, in the order in which they are laid over each other.
    pub fn pack_paths(&self) -> Vec<PathBuf> {
        self.campaign.iter().flat_map(|campaign| &campaign.data).chain(&self.sources.data).cloned().collect()
    }

    /// The folder of the GM's own templates.
    pub fn templates(&self) -> Option<&Path> {
        self.sources.templates.as_deref().or(self.campaign.as_ref().and_then(|campaign| campaign.templates.as_deref()))
    }

    /// The packs. Those with `more` laid over them are read for one request only.
    pub fn loaded(&self, more: &[PathBuf]) -> Result<Arc<Loaded>> {
        if let Some(loaded) = self.loaded.get().filter(|_| more.is_empty()) {
            return Ok(loaded.clone());
        }
        // The work is done outside the lock, which a waiting thread of the pool must never hold.
        let packs = load::packs(&self.files, &[&self.pack_paths(), more].concat(), self.uses_builtin())?;
        let loaded = Arc::new(Loaded::new(packs));
        Ok(if more.is_empty() { self.loaded.get_or_init(|| loaded).clone() } else { loaded })
    }

    pub fn assets(&self) -> Result<&RenderAssets> {
        if let Some(assets) = self.assets.get() {
            return Ok(assets);
        }
        let own = self.campaign.iter().flat_map(|campaign| &campaign.font_paths);
        let folders: Vec<PathBuf> = self.sources.font_path.iter().chain(own).cloned().collect();
        let system = self.sources.system_fonts || self.settings().is_some_and(|settings| settings.system_fonts);
        let fonts = || Ok(Fonts::new(&self.files, &folders, system)?);
        let templates = || Ok(Templates::new(load::templates(&self.files, self.templates())?)?);
        let (fonts, templates) = both(rayon::join(fonts, templates))?;
        Ok(self.assets.get_or_init(|| RenderAssets { fonts, templates }))
    }
}

/// Both values, or the problems of both.
fn both<A, B>(results: (Result<A>, Result<B>)) -> Result<(A, B)> {
    match results {
        (Ok(first), Ok(second)) => Ok((first, second)),
        (Err(first), Err(second)) => Err(Error::Data([first.into_problems(), second.into_problems()].concat())),
        (Err(error), _) | (_, Err(error)) => Err(error),
    }
}
