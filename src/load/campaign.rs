//! A campaign folder and its `philtre.yaml`.

use std::path::{Path, PathBuf};

use super::CAMPAIGN_FILE;
use super::pack_file::check_version;
use super::typed::Reader;
use super::yaml::{self, Node};
use crate::files::{Files, SharedFiles, SourceFile, confine};
use crate::model::options::{Values, flag_key};
use crate::model::{Back, Campaign, ListedHandout, Settings};
use crate::problem::{Error, Problem, Result};

/// The seed of a listed handout that gives none, so that it rolls the same at every build.
pub const BUILD_SEED: &str = "build";

pub fn campaign(files: &SharedFiles, folder: &Path) -> Result<Campaign> {
    let (campaign, problems) = campaign_and_problems(files, folder)?;
    Error::unless_empty(problems).map(|()| campaign)
}

/// As much of a campaign as can be read, and everything that is wrong with it.
pub fn campaign_and_problems(files: &SharedFiles, folder: &Path) -> Result<(Campaign, Vec<Problem>)> {
    let file = SourceFile::named(files, &folder.join(CAMPAIGN_FILE))
        .map_err(|problem| problem.hint("`philtre init` makes a campaign folder"))?;
    let inside = |written: &str| inside_campaign(&**files, folder, written);
    inside(CAMPAIGN_FILE)?;
    let mut campaign = Campaign { folder: folder.to_owned(), ..Campaign::default() };
    let mut documents = yaml::parse(&file.text()?)?.into_iter();
    let mut problems = Vec::new();
    if let Some(mut document) = documents.next() {
        documents.for_each(|later| document.merge(later));
        check_version(&document)?;
        let mut reader = Reader::new(&file);
        let mut settings: Settings = reader.read(&document).unwrap_or_default();
        problems = reader.problems;
        let mut paths = |key: &str, written: &[String]| -> Vec<PathBuf> {
            let place = &document.get(key).unwrap_or(&document).place;
            let found =
                written.iter().map(|path| inside(path).map_err(|problem| problems.push(problem.at(place.clone()))));
            found.flatten().collect()
        };
        campaign.data = paths("data", &settings.data);
        campaign.font_paths = paths("font_path", &settings.font_path);
        campaign.templates = paths("templates", settings.templates.as_slice()).pop();
        if let Some(Back::File(path)) = &settings.back {
            settings.back = paths("back", &[path.to_string_lossy().into_owned()]).pop().map(Back::File);
        }
        campaign.settings = settings;
        campaign.system_place = document.get("system").map(|node| node.place.clone());
        for node in document.get("handouts").map_or(&[][..], Node::items).iter().filter(|node| !node.is_null()) {
            campaign.handouts.extend(handout(node).map_err(|problem| problems.push(problem)));
        }
    }
    if campaign.templates.is_none() {
        campaign.templates = inside("templates").ok().filter(|path| files.is_folder(path));
    }
    campaign.font_paths.iter().for_each(|fonts| drop(super::font_files(files, fonts, &mut problems)));
    Ok((campaign, problems))
}

fn handout(node: &Node) -> Result<ListedHandout, Problem> {
    let make = node.get("make").unwrap_or(node);
    if make.text().is_empty() {
        return Err(Problem::new("this handout does not say what to make")
            .at(node.place.clone())
            .hint("add a line such as `make: kit`"));
    }
    let mut values = Values::default();
    for (key, value) in node.entries().iter().filter(|(key, _)| flag_key(key.text()) != "make") {
        let mut texts: Vec<String> = value.items().iter().map(|item| item.text().trim().to_owned()).collect();
        // Between braces, the comma of an offset makes a list of it.
        if flag_key(key.text()) == "offset" && texts.len() > 1 {
            texts = vec![texts.join(",")];
        }
        values.set_at(key.text(), texts.into_iter().map(Into::into).collect(), &key.place);
    }
    Ok(ListedHandout { make: make.text().trim().to_lowercase(), values, place: make.place.clone() })
}

/// The place that a campaign names, which need not exist yet but may not leave its folder.
pub fn inside_campaign(files: &dyn Files, folder: &Path, written: &str) -> Result<PathBuf, Problem> {
    confine(files, folder, folder, written).ok_or_else(|| {
        Problem::new(format!("`{written}` lies outside the campaign folder"))
            .hint("a campaign reads and writes only its own folder; a flag such as --data or -o may name any other")
    })
}
