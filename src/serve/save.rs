//! `save`: the page's work as an ordinary campaign, which `philtre build` builds.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::json;

use super::archive::{self, NamedFiles};
use super::material::{FileKind, MAKER, numbered};
use super::message::{Reply, file_json};
use super::settings_file::SettingsFile;
use super::{Context, Folder, sheet};
use crate::commands::tabs;
use crate::files::SourceFile;
use crate::files::seal::resealed;
use crate::load::CAMPAIGN_FILE;
use crate::model::options::{Options, Values};
use crate::model::{Format, ROLL_ENDING, digest, is_roll_name, limits};
use crate::problem::{Problem, Result};

const ROLLS: &str = "rolls";
/// Where `build` puts the handouts of those rolls, apart from the campaign's others.
const HANDOUTS: &str = "output/page";
/// The names that are tried for a file whose own is taken.
const NAMES_TRIED: usize = 100;

#[derive(Deserialize)]
pub struct Request {
    sheets: Vec<sheet::Request>,
    to: Destination,
    /// The version of each of the folder's files that the page has edited, as it was read.
    #[serde(default)]
    originals: HashMap<String, String>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Destination {
    Zip,
    Folder,
}

pub(super) fn answer(request: &Request, context: &Context<'_>) -> Result<Reply> {
    context.material.check()?;
    let folder = match request.to {
        Destination::Folder => Some(context.folder.ok_or_else(|| Problem::new("no folder is served; save a zip"))?),
        Destination::Zip => None,
    };
    let mut saving = Saving { context, folder, originals: &request.originals, files: Vec::new(), notices: Vec::new() };
    let mut settings = SettingsFile::read(context.files())?;
    let layer = context.workspace.layer();
    let mut renamed = HashMap::new();
    for (name, file) in layer.iter().filter(|(name, _)| *name != CAMPAIGN_FILE) {
        if let Some(file) = file {
            renamed.insert(name, saving.add(name, file.bytes.to_vec())?);
        }
    }
    // A pack that had to take another name is laid over the one that kept it.
    let moved = renamed.iter().filter(|(old, new)| *old != new && context.material.kind_of(old) == FileKind::Pack);
    let packs = context.material.unlisted.iter().map(|name| &renamed[name]).chain(moved.map(|(_, new)| new));
    packs.collect::<indexmap::IndexSet<_>>().into_iter().for_each(|name| settings.add_pack(name));
    for sheet in &request.sheets {
        match roll_text(sheet, context) {
            Ok(None) => {}
            Ok(Some(text)) => {
                let name = saving.add(&format!("{ROLLS}/{}{ROLL_ENDING}", sheet.command), text.into_bytes())?;
                let stem = name.trim_start_matches(ROLLS).trim_end_matches(ROLL_ENDING);
                settings.add_handout(&name, &format!("{HANDOUTS}{stem}.pdf"));
            }
            Err(error) => saving.notices.extend(error.into_problems().into_iter().take(1).map(|problem| Problem {
                message: format!("the {} is left out: {}", sheet.command, problem.message),
                ..problem
            })),
        }
    }
    let chosen = context.choices(&Values::default())?.values();
    for field in sheet::settings_fields() {
        chosen.text(&field.key).inspect(|value| settings.set(&field.key, value));
    }
    let (text, left) = settings.finish();
    saving.notices.extend(left);
    saving.finish(text, layer.contains_key(CAMPAIGN_FILE))
}

/// A text that changes whenever a text file of the folder does.
pub(super) fn version(folder: &dyn Folder, name: &str) -> Option<String> {
    let bytes = folder.files().read(name.as_ref()).ok()?;
    Some(format!("{:x}", digest(&[&String::from_utf8_lossy(&bytes)])))
}

/// None for a sheet that shows a file of its own.
fn roll_text(request: &sheet::Request, context: &Context<'_>) -> Result<Option<String>> {
    request.with(Format::Pdf, context, |mut sheet, run| {
        if sheet.report.is_some() {
            let (system, values) = (run.world.system(), request.values.clone().with("seed", &run.seed));
            let flags = values.to_words(&sheet::fields(&tabs::find(&request.command)?, system));
            sheet.roll.command = format!("philtre {} {system} {}", request.command, flags.join(" "));
        }
        sheet.roll.contents.is_saved().then(|| Ok(resealed(&sheet.roll.saved()?, MAKER))).transpose()
    })
}

struct Saving<'a> {
    context: &'a Context<'a>,
    /// None for a zip.
    folder: Option<&'a dyn Folder>,
    originals: &'a HashMap<String, String>,
    files: NamedFiles,
    notices: Vec<Problem>,
}

impl Saving<'_> {
    /// Adds a file under its name or, if what is there may not be replaced, under the next number. Gives the name.
    fn add(&mut self, name: &str, bytes: Vec<u8>) -> Result<String> {
        let permit = |name: &str| match self.folder {
            Some(folder) if self.originals.get(name).is_some_and(|old| version(folder, name).as_ref() == Some(old)) => {
                Ok(())
            }
            Some(folder) => folder.permit(name, &bytes, self.context.material.engine.campaign.as_ref()),
            None => self.permit_in_zip(name),
        };
        let placed = match permit(name) {
            Ok(()) => name.to_owned(),
            Err(error) => {
                let free = numbered(name).take(NAMES_TRIED).find(|name| permit(name).is_ok());
                let free = free.ok_or_else(|| error.clone())?;
                let told = |problem: Problem| Problem::new(format!("{}, and the page's is {free}", problem.message));
                self.notices.extend(error.into_problems().into_iter().map(told));
                free
            }
        };
        self.files.retain(|(earlier, _)| *earlier != placed);
        self.files.push((placed.clone(), bytes));
        Ok(placed)
    }

    /// A zip is a copy, in which the page's files take the place of the folder's. Only an edited roll is kept.
    fn permit_in_zip(&self, name: &str) -> Result<()> {
        let is_added = self.files.iter().any(|(earlier, _)| earlier == name);
        let is_from_folder = !self.context.workspace.layer().contains_key(name);
        let old = self.context.files().read(name.as_ref()).ok().filter(|_| is_added || is_from_folder);
        match old.is_some_and(|old| !super::entry::is_by_page(&String::from_utf8_lossy(&old))) {
            true => Err(Problem::new(format!("{name} has been edited, so it is not overwritten")).into()),
            false => Ok(()),
        }
    }

    /// `is_foreign` settings came with a campaign that was dropped, and are not the folder's own with lines added.
    fn finish(mut self, settings: String, is_foreign: bool) -> Result<Reply> {
        let (workspace, files) = (self.context.workspace, self.context.files());
        let body = if let Some(folder) = self.folder {
            if is_foreign {
                folder.permit(CAMPAIGN_FILE, settings.as_bytes(), None).map_err(|_| {
                    Problem::new("this is another campaign than the folder's, whose philtre.yaml is not overwritten")
                        .hint("download it as a zip instead")
                })?;
            }
            self.files.push((CAMPAIGN_FILE.to_owned(), settings.into_bytes()));
            let served = folder.files();
            self.files.retain(|(name, bytes)| served.read(name.as_ref()).ok().as_ref() != Some(bytes));
            folder.write(&self.files)?;
            json!({"written": self.files.iter().map(|(name, _)| name).collect::<Vec<_>>()})
        } else {
            self.files.push((CAMPAIGN_FILE.to_owned(), settings.into_bytes()));
            let is_made = |name: &str| name.starts_with("output/") && !is_roll_name(name);
            let mut room = limits::FILE_BYTES;
            for name in workspace.names().into_iter().filter(|name| !is_made(name)) {
                if self.files.iter().all(|(own, _)| *own != name) {
                    let bytes = SourceFile::named(files, name.as_ref())?.bytes()?;
                    room = room.checked_sub(bytes.len() as u64).ok_or_else(too_big)?;
                    self.files.push((name, bytes));
                }
            }
            self.files.sort();
            let title = self.context.folder.map_or_else(|| "campaign".to_owned(), |folder| folder.identity().0);
            json!({"file": file_json(&format!("{title}.zip"), &archive::pack(&self.files)?)})
        };
        Ok(Reply { notices: self.notices, ..Reply::new(body) })
    }
}

fn too_big() -> Problem {
    Problem::past_size("the campaign is too big for a zip", limits::FILE_BYTES)
        .hint("save it in its folder, and copy that")
}
