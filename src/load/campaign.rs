//! A campaign folder and its `philtre.yaml`.

use std::path::{Component, Path, PathBuf};

use super::CAMPAIGN_FILE;
use super::pack_file::check_version;
use super::reader::Reader;
use super::yaml::{self, Node};
use crate::model::{Campaign, Flag, Order, PackFile, Settings};
use crate::problem::{Error, Problem, Result};

/// The nearest campaign folder at or above the working folder.
pub fn enclosing_campaign() -> Option<PathBuf> {
    let here = std::env::current_dir().ok()?;
    let levels = here.ancestors().position(|folder| folder.join(CAMPAIGN_FILE).is_file())?;
    Some(std::iter::repeat_n("..", levels).collect())
}

pub fn campaign(folder: &Path) -> Result<Campaign> {
    let (campaign, problems) = campaign_and_problems(folder)?;
    Error::unless_empty(problems).map(|()| campaign)
}

/// As much of a campaign as can be read, and everything that is wrong with it.
pub fn campaign_and_problems(folder: &Path) -> Result<(Campaign, Vec<Problem>)> {
    let file = PackFile::named(&folder.join(CAMPAIGN_FILE))
        .map_err(|problem| problem.hint("`philtre init` makes a campaign folder"))?;
    let mut campaign = Campaign { folder: folder.to_owned(), ..Campaign::default() };
    let mut documents = yaml::parse(&file.text()?)?.into_iter();
    let mut problems = Vec::new();
    if let Some(mut document) = documents.next() {
        documents.for_each(|later| document.merge(later));
        check_version(&document)?;
        let mut reader = Reader::new(&file);
        let settings: Settings = reader.read(&document).unwrap_or_default();
        problems = reader.problems;
        let mut paths = |key: &str, written: &[String]| -> Vec<PathBuf> {
            let place = &document.get(key).unwrap_or(&document).place;
            let found = written
                .iter()
                .map(|path| within(folder, path).map_err(|problem| problems.push(problem.at(place.clone()))));
            found.flatten().collect()
        };
        campaign.data = paths("data", &settings.data);
        campaign.font_paths = paths("font_path", &settings.font_path);
        campaign.templates = paths("templates", settings.templates.as_slice()).pop();
        campaign.settings = settings;
        for handout in document.get("handouts").map_or(&[][..], Node::items).iter().filter(|node| !node.is_null()) {
            campaign.handouts.extend(order(handout).map_err(|problem| problems.push(problem)));
        }
    }
    if campaign.templates.is_none() {
        campaign.templates = within(folder, "templates").ok().filter(|path| path.is_dir());
    }
    Ok((campaign, problems))
}

fn order(node: &Node) -> Result<Order, Problem> {
    let make = node.get("make").unwrap_or(node);
    if make.text().is_empty() {
        return Err(Problem::new("this handout does not say what to make")
            .at(node.place.clone())
            .hint("add a line such as `make: kit`"));
    }
    let flag = |(key, value): &(Node, Node)| Flag {
        name: key.text().trim_start_matches('-').to_lowercase().replace([' ', '_'], "-"),
        values: value.items().iter().map(|item| item.text().trim().to_owned()).collect(),
        place: key.place.clone(),
    };
    let flags = node.entries().iter().map(flag).filter(|flag| flag.name != "make").collect();
    Ok(Order { make: make.text().trim().to_lowercase(), flags, place: make.place.clone() })
}

/// The path that a campaign's settings name, which need not exist yet but may not leave the folder.
pub fn within(folder: &Path, written: &str) -> Result<PathBuf, Problem> {
    let relative = PathBuf::from(written.trim().replace('\\', "/"));
    let path = folder.join(&relative);
    let real = |path: &Path| Path::new(".").join(path).canonicalize().ok();
    let plain = relative.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    match (real(folder), path.ancestors().find_map(real)) {
        (Some(root), Some(found)) if plain && found.starts_with(&root) => Ok(path),
        _ => Err(Problem::new(format!("`{written}` lies outside the campaign folder"))
            .hint("a campaign reads and writes only its own folder; a flag such as --data or -o may name any other")),
    }
}
