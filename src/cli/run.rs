//! What a command has to work with: its flags, laid over the campaign's settings, and all that they load.

use std::path::{Path, PathBuf};

use rand::TryRng;

use super::flags::Shared;
use crate::model::{Campaign, Contents, FORMAT_VERSION, Format, Packs, Roll, Setup, System, Theme};
use crate::problem::{Error, Problem, Result};
use crate::render::Renderer;
use crate::render::template::Templates;
use crate::render::typeset::Fonts;
use crate::roll::{DEFAULT_WORLD, World};
use crate::{Console, load};

pub struct Context<'a> {
    pub shared: &'a Shared,
    pub campaign: Option<&'a Campaign>,
    pub console: &'a dyn Console,
}

/// A command's world, with the means to print it.
pub struct Run<'a> {
    pub context: &'a Context<'a>,
    pub world: World<'a>,
    pub seed: String,
    pub format: Format,
    shop: Option<Shop>,
}

/// What typesetting needs, which a run that makes only text never loads.
pub struct Shop {
    fonts: Fonts,
    templates: Templates,
}

impl Context<'_> {
    pub fn builtin(&self) -> bool {
        !self.shared.no_builtin && self.campaign.and_then(|campaign| campaign.settings.builtin).unwrap_or(true)
    }

    pub fn data(&self) -> Vec<PathBuf> {
        self.campaign.iter().flat_map(|campaign| &campaign.data).chain(&self.shared.data).cloned().collect()
    }

    pub fn templates(&self) -> Option<&Path> {
        self.shared.templates.as_deref().or(self.campaign.and_then(|campaign| campaign.templates.as_deref()))
    }

    /// A place within the campaign, or else within the working folder.
    pub fn home(&self, name: &str) -> PathBuf {
        self.campaign.map_or_else(|| name.into(), |campaign| campaign.folder.join(name))
    }

    /// The format asked for, or implied by `-o`, or else `usual`.
    pub fn format(&self, usual: Format) -> Format {
        let implied = self.shared.output.as_deref().and_then(Format::of_path);
        self.shared.format.or(implied).unwrap_or(usual)
    }

    pub fn shop(&self) -> Result<Shop> {
        let folders: Vec<PathBuf> = self
            .shared
            .font_path
            .iter()
            .chain(self.campaign.iter().flat_map(|campaign| &campaign.font_paths))
            .cloned()
            .collect();
        let system = self.shared.system_fonts || self.campaign.is_some_and(|campaign| campaign.settings.system_fonts);
        let templates = || Ok(Templates::new(load::templates(self.templates())?)?);
        both(rayon::join(|| Ok(Fonts::new(&folders, system)?), templates))
            .map(|(fonts, templates)| Shop { fonts, templates })
    }

    /// Loads everything, and does a command's work with it.
    pub fn with<T>(&self, usual: Format, work: impl FnOnce(&Run<'_>) -> Result<T>) -> Result<T> {
        self.with_data(&self.data(), self.format(usual), work)
    }

    pub fn with_data<T>(
        &self,
        data: &[PathBuf],
        format: Format,
        work: impl FnOnce(&Run<'_>) -> Result<T>,
    ) -> Result<T> {
        let shop = || (format.is_paged() || format == Format::Typ).then(|| self.shop()).transpose();
        let (packs, shop) = both(rayon::join(|| load::packs(data, self.builtin()), shop))?;
        let run = self.run(&packs, format, shop);
        if run.shop.is_some() { self.watched(|| work(&run)) } else { work(&run) }
    }

    pub fn run<'a>(&'a self, packs: &'a Packs, format: Format, shop: Option<Shop>) -> Run<'a> {
        let settings = self.campaign.map(|campaign| &campaign.settings);
        let world = self.shared.world.as_ref().or(settings.and_then(|settings| settings.world.as_ref()));
        let system = self.shared.system.or(settings.and_then(|settings| settings.system));
        let mut world = World::new(packs, world.map_or(DEFAULT_WORLD, String::as_str), system.unwrap_or(System::Field));
        world.system_chosen = system.is_some();
        let fresh = || (10_000 + rand::rngs::SysRng.try_next_u32().unwrap_or_default() % 990_000).to_string();
        let seed = self.shared.seed.clone().unwrap_or_else(fresh);
        Run { context: self, world, seed, format, shop }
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

impl Run<'_> {
    /// The flags' choices, with `own` ahead of them.
    pub fn chosen(&self, own: Setup) -> Setup {
        own.or(Setup { paper: self.context.shared.paper, theme: self.context.shared.theme.clone(), ..Setup::default() })
    }

    /// A roll of these contents. `words` are the command and its own flags, each with its value; a roll
    /// that no one command would make again has none.
    pub fn roll<T: Contents>(&self, contents: T, words: &[String], setup: Setup) -> Roll<T> {
        let shared = self.context.shared;
        let (repeatable, mut words) = (!words.is_empty(), words.to_vec());
        words.extend((self.world.system() != System::Field).then(|| flag("system", self.world.system())));
        words.extend((self.world.name != DEFAULT_WORLD).then(|| flag("world", &self.world.name)));
        words.extend(shared.data.iter().map(|path| flag("data", path.display())));
        words.extend(shared.no_builtin.then(|| "--no-builtin".to_owned()));
        words.push(flag("seed", &self.seed));
        let (system, money) = (self.world.system(), self.world.rules.currency().clone());
        Roll {
            roll: T::HANDOUT,
            version: FORMAT_VERSION,
            command: if repeatable { format!("philtre {}", words.join(" ")) } else { String::new() },
            system,
            money,
            print: self.chosen(setup),
            contents,
        }
    }

    pub fn theme(&self, setup: &Setup) -> Result<&Theme> {
        self.world.packs.themes.find(setup.theme.as_deref().unwrap_or("herbal")).map_err(Problem::usage)
    }

    /// A press, if the format needs one.
    pub fn press<'a>(&'a self, setup: &'a Setup) -> Result<Option<Renderer<'a>>> {
        let (theme, dpi, console) = (self.theme(setup)?, self.context.shared.dpi.unwrap_or(200), self.context.console);
        Ok(self.shop.as_ref().map(|Shop { fonts, templates }| Renderer {
            fonts,
            templates,
            theme,
            setup,
            format: self.format,
            dpi,
            preview: None,
            console,
        }))
    }
}

/// A word as a shell needs it.
pub fn quoted(word: impl ToString) -> String {
    let word = word.to_string();
    match word.chars().all(|letter| letter.is_alphanumeric() || "-_./+,:".contains(letter)) && !word.is_empty() {
        true => word,
        false if word.contains(['"', '$', '`', '!']) => format!("'{}'", word.replace('\'', "'\\''")),
        false => format!("\"{word}\""),
    }
}

/// `--name value`.
pub fn flag(name: &str, value: impl ToString) -> String {
    format!("--{name} {}", quoted(value))
}
