//! The one rule on what may be replaced.
//!
//! Without `--force`, nothing replaces a file that the run or its campaign reads, or YAML that philtre did not write or
//! that has been edited since. A command may always replace what it wrote itself, if that is untouched.
//! The party's file is the one exception: a revision replaces it, with or without `--force`, only if it is as it was read.

use std::path::{Component, Path, PathBuf};

use super::disk::Disk;
use super::write::NewFile;
use crate::engine::Sources;
use crate::files::seal::{Seal, seal_of};
use crate::files::{Files, Revision, is_hidden, is_yaml};
use crate::handouts::party;
use crate::model::options::{FieldKind, Options, Values};
use crate::model::{Back, Campaign, is_roll_name};
use crate::problem::{Problem, Result};
use crate::{commands, load};

const HINT: &str = "choose another name with -o, or add --force to replace it";

pub struct Guard<'a> {
    pub disk: &'a Disk,
    pub campaign: Option<&'a Campaign>,
    pub force: bool,
}

/// The line that says what a saved roll is a roll of.
fn handout_line(text: &str) -> Option<&str> {
    text.lines().find(|line| line.starts_with("roll: "))
}

impl Guard<'_> {
    /// Refuses unless each of these may be written. `confined` files have places that the campaign chose, and not a flag.
    pub fn permit_all(&self, files: &[NewFile], confined: bool) -> Result<()> {
        files.iter().try_for_each(|file| {
            self.campaign.filter(|_| confined).map_or(Ok(()), |campaign| self.check_inside(campaign, &file.path))?;
            self.permit(file)
        })
    }

    pub fn permit(&self, file: &NewFile) -> Result<()> {
        let NewFile { path, bytes, to_edit, updates_roll, revises } = file;
        if revises.is_some() {
            return Ok(file.check_unchanged()?);
        }
        let Some(length) = path.metadata().ok().filter(|about| about.is_file()).map(|about| about.len()) else {
            return Ok(());
        };
        let old = if is_yaml(path) || length == bytes.len() as u64 { std::fs::read(path).ok() } else { None };
        if self.force || (old.as_ref() == Some(bytes) && !to_edit) {
            return Ok(());
        }
        let (old, new) = (String::from_utf8_lossy(old.as_deref().unwrap_or_default()), String::from_utf8_lossy(bytes));
        let seal = seal_of(&old);
        let is_own = match seal {
            Seal::Whole(None) => handout_line(&old) == handout_line(&new),
            Seal::Whole(maker) => *updates_roll || seal_of(&new) == Seal::Whole(maker),
            Seal::Missing | Seal::Broken => false,
        };
        let refuse = |why: &str| Problem::new(format!("{} {why}, so it is not overwritten", path.display())).hint(HINT);
        match seal {
            _ if is_own => Ok(()),
            Seal::Broken if is_roll_name(path) => Err(refuse("has been edited").into()),
            _ if self.is_campaigns_own(path) => Err(refuse("is one of the campaign's own files").into()),
            _ if self.disk.has_read(path) => Err(refuse("is read by this run").usage()),
            _ if length == 0 => Ok(()),
            Seal::Broken => Err(refuse("has been edited").into()),
            Seal::Missing if is_roll_name(path) => Err(refuse("has been edited").into()),
            Seal::Whole(Some(_)) if is_roll_name(path) => Err(refuse("holds what you kept in a reroll").into()),
            Seal::Missing if is_yaml(path) || *to_edit => Err(refuse("is there already").into()),
            Seal::Missing | Seal::Whole(_) => Ok(()),
        }
    }

    /// The file that a revision makes, unless one of the `others` has its place. A link is followed, and stays a link.
    pub fn permit_revision(&self, Revision { path, original, text }: Revision, others: &[NewFile]) -> Result<NewFile> {
        if let Some(campaign) = self.campaign.filter(|campaign| path == campaign.folder.join(party::USUAL_FILE)) {
            self.check_inside(campaign, &path)?;
        }
        let real = |path: &Path| self.disk.real(path).or_else(|_| std::path::absolute(path)).ok();
        if others.iter().any(|other| real(&other.path) == real(&path)) {
            let problem = Problem::new(format!("{} is the party's own file", path.display()));
            return Err(problem.hint("choose another name with -o").usage());
        }
        let path = if path.is_symlink() { real(&path).unwrap_or(path) } else { path };
        let file = NewFile { revises: Some(original), ..NewFile::new(path, text) };
        self.permit(&file).map(|()| file)
    }

    /// Whether the campaign reads this file in any run.
    fn is_campaigns_own(&self, path: &Path) -> bool {
        let (Some(campaign), Ok(real)) = (self.campaign, self.disk.real(path)) else { return false };
        let packs = campaign.data.iter().filter(|_| is_yaml(path) && !is_roll_name(path));
        let back = if let Some(Back::File(path)) = &campaign.settings.back { Some(path) } else { None };
        let own = packs.chain(&campaign.templates).chain(&campaign.font_paths).chain(back).cloned();
        let listed = campaign.handouts.iter().flat_map(|handout| inputs(&handout.make, &handout.values));
        let sources = own.chain(listed.chain([load::CAMPAIGN_FILE.into()]).map(|name| campaign.folder.join(name)));
        sources.filter_map(|source| self.disk.real(&source).ok()).any(|source| real.starts_with(source))
    }

    /// Refuses a place that a campaign may not write to: one outside it, or a hidden one.
    fn check_inside(&self, campaign: &Campaign, path: &Path) -> Result<(), Problem> {
        let relative = path.strip_prefix(&campaign.folder).unwrap_or(path);
        load::inside_campaign(self.disk, &campaign.folder, &relative.to_string_lossy())?;
        let (root, nearest) =
            (self.disk.real(&campaign.folder).ok(), path.ancestors().find_map(|at| self.disk.real(at).ok()));
        let through_links = nearest.as_ref().zip(root).and_then(|(nearest, root)| nearest.strip_prefix(root).ok());
        let hides = |part| matches!(part, Component::Normal(name) if is_hidden(name));
        match [Some(relative), through_links].into_iter().flatten().flat_map(Path::components).any(hides) {
            true => Err(Problem::new(format!("{} is hidden, so a campaign may not write it", path.display()))),
            false => Ok(()),
        }
    }
}

/// The files that a listed handout names to be read.
fn inputs(make: &str, values: &Values) -> Vec<PathBuf> {
    let own = commands::find(make).map(|entry| entry.fields(values)).unwrap_or_default();
    let fields = own.into_iter().chain(Sources::fields());
    let files = fields.filter(|field| field.kind == FieldKind::File);
    files
        .flat_map(|field| values.get(&field).to_vec())
        .map(|name| name.to_string_lossy().replace('\\', "/").into())
        .collect()
}
