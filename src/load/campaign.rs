//! A campaign folder and its `philtre.yaml`.

use std::path::{Component, Path, PathBuf};

use super::pack_file::check_version;
use super::reader::Reader;
use super::yaml::{self, Node};
use super::{CAMPAIGN_FILE, files_under, has_extension};
use crate::model::{Campaign, Flag, Order, PackFile, ROLL_ENDING, Settings};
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
    within(folder, CAMPAIGN_FILE)?;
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
    campaign.font_paths.iter().for_each(|fonts| refuse_links_out(fonts, &mut problems));
    Ok((campaign, problems))
}

/// The search for fonts follows links, so a campaign's folder of them may have none that leads out.
pub fn refuse_links_out(fonts: &Path, problems: &mut Vec<Problem>) {
    files_under(fonts, &["ttf", "otf", "ttc", "otc"], problems);
}

/// Refuses a place that a campaign may not write to: one outside it, a hidden one, or one of its own sources.
pub fn writable(campaign: &Campaign, path: &Path) -> Result<(), Problem> {
    let relative = path.strip_prefix(&campaign.folder).unwrap_or(path);
    within(&campaign.folder, &relative.to_string_lossy())?;
    let real = |path: &Path| Path::new(".").join(path).canonicalize().unwrap_or_default();
    let (root, found) = (real(&campaign.folder), real(path));
    let nearest = path.ancestors().map(real).find(|place| place.starts_with(&root)).unwrap_or_default();
    let is_hidden = |part| matches!(part, Component::Normal(name) if name.to_string_lossy().starts_with('.'));
    let is_pack = has_extension(path, &["yaml", "yml"]) && !path.to_string_lossy().ends_with(ROLL_ENDING);
    let sources = campaign.data.iter().filter(|_| is_pack).chain(&campaign.templates).map(|source| real(source));
    let mut sources = sources.chain([root.join(CAMPAIGN_FILE)]).filter(|source| source.exists());
    if relative.components().chain(nearest.strip_prefix(&root).unwrap_or(&root).components()).any(is_hidden) {
        Err(Problem::new(format!("{} is hidden, so a campaign may not write it", path.display())))
    } else if sources.any(|source| found.starts_with(source)) {
        Err(Problem::new(format!("{} is one of the campaign's own files", path.display()))
            .hint("give the handout an `output:` of its own"))
    } else {
        Ok(())
    }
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
