//! The GM's files, loaded: the campaign, its packs, and the packs that the page has added.
//!
//! What is dropped on the page goes in one folder. Each pack there is laid over the last, so no two of them clash.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use super::workspace::{Dependencies, Workspace};
use crate::engine::{Engine, Loaded};
use crate::files::{SharedFiles, has_extension, is_yaml, normalised};
use crate::load::{self, CAMPAIGN_FILE};
use crate::model::{Campaign, Image, ROLL_ENDING, is_roll_name};
use crate::problem::{Error, Problem, Result};

pub const FOLDER: &str = "material";
pub const PACK_ENDING: &str = ".pack.yaml";
/// The pack of the entries that are written in the page's form, less its ending.
pub const OWN_ENTRIES: &str = "material/my-entries";
/// What the seal of a file calls the page.
pub const MAKER: &str = "page";
/// The files that are offered for importing, though any other may be tried.
const IMPORTS: [&str; 12] = ["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods", "json", "jsonl", "db", "yaml", "yml"];

pub struct Material {
    pub engine: Engine,
    /// The served folder's, when this was loaded.
    pub revision: String,
    pub dependencies: Dependencies,
    /// The page's packs that `philtre.yaml` does not name.
    pub unlisted: Vec<String>,
    pub problems: Vec<Problem>,
    /// As much as can be read, if there are problems.
    pub readable: Option<Loaded>,
}

/// What a file is to philtre.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FileKind {
    Campaign,
    Pack,
    Import,
    Roll,
    Markdown,
    Picture,
    /// The Fluent file of a language.
    Messages,
    Other,
}

impl Material {
    pub fn load(workspace: &Arc<Workspace>, revision: String) -> Self {
        let files: SharedFiles = workspace.clone();
        let ((engine, unlisted, problems, readable), dependencies) = workspace.recording(|| {
            let (mut campaign, mut problems) = read_campaign(&files);
            let own = workspace.layer().into_iter().filter(|(name, file)| file.is_some() && is_pack_by_name(name));
            let mut unlisted: Vec<String> =
                own.map(|(name, _)| name).filter(|name| !is_among(name, &campaign.data)).collect();
            unlisted.sort_by_key(|name| name.starts_with(OWN_ENTRIES));
            campaign.data.extend(unlisted.iter().map(PathBuf::from));
            let engine = Engine::new(files.clone(), Default::default(), Some(campaign));
            let (packs, assets) = rayon::join(|| engine.loaded(&[]).err(), || engine.assets().err());
            problems.extend(packs.into_iter().chain(assets).flat_map(Error::into_problems));
            let readable = (!problems.is_empty()).then(|| readable_packs(&engine));
            (engine, unlisted, problems, readable)
        });
        Self { engine, revision, dependencies, unlisted, problems, readable }
    }

    pub fn check(&self) -> Result<()> {
        Error::unless_empty(self.problems.clone())
    }

    pub fn campaign(&self) -> &Campaign {
        self.engine.campaign.as_ref().expect("the page always has one, if only an empty one")
    }

    /// What a file is, by its name and its place.
    pub fn kind_of(&self, name: &str) -> FileKind {
        let (path, campaign) = (Path::new(name), self.campaign());
        let is_support = is_among(name, campaign.templates.as_slice()) || name.starts_with("schema/");
        match name {
            CAMPAIGN_FILE => FileKind::Campaign,
            _ if is_roll_name(name) => FileKind::Roll,
            _ if is_support || name.starts_with("output/") => FileKind::Other,
            _ if is_yaml(path) && (is_pack_by_name(name) || is_among(name, &campaign.data)) => FileKind::Pack,
            _ if has_extension(path, &["ftl"]) => FileKind::Messages,
            _ if has_extension(path, &["md", "markdown"]) => FileKind::Markdown,
            _ if has_extension(path, &Image::EXTENSIONS) => FileKind::Picture,
            _ if has_extension(path, &IMPORTS) || name.starts_with(&format!("{FOLDER}/")) => FileKind::Import,
            _ => FileKind::Other,
        }
    }
}

fn read_campaign(files: &SharedFiles) -> (Campaign, Vec<Problem>) {
    if files.is_absent(CAMPAIGN_FILE.as_ref()) {
        return Default::default();
    }
    load::campaign_and_problems(files, Path::new(""))
        .unwrap_or_else(|error| (Campaign::default(), error.into_problems()))
}

/// The packs less their faults, or else the built-in ones alone.
fn readable_packs(engine: &Engine) -> Loaded {
    let read = |paths: &[PathBuf]| load::packs_and_problems(&engine.files, paths, engine.uses_builtin());
    Loaded::new(read(&engine.pack_paths()).or_else(|_| read(&[])).expect("the built-in packs are tested").0)
}

fn is_pack_by_name(name: &str) -> bool {
    let in_packs = name.starts_with("packs/") && is_yaml(name.as_ref()) && !is_roll_name(name);
    in_packs || name.ends_with(PACK_ENDING)
}

/// Whether a file is one of these places, or is below one.
fn is_among(name: &str, places: &[PathBuf]) -> bool {
    places.iter().any(|place| Path::new(name).starts_with(normalised(place)))
}

/// The name, and then the same with 2, 3 and so on before its ending.
pub fn numbered(name: &str) -> impl Iterator<Item = String> + '_ {
    let ending = [ROLL_ENDING, PACK_ENDING].into_iter().find(|ending| name.ends_with(ending)).map(str::len);
    let extension = Path::new(name).extension().map_or(0, |extension| extension.len() + 1);
    let (stem, ending) = name.split_at(name.len() - ending.unwrap_or(extension));
    std::iter::once(name.to_owned()).chain((2..).map(move |number| format!("{stem}-{number}{ending}")))
}
