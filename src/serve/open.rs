//! `open`: says what a file is, and takes it into the material.

use std::path::Path;
use std::sync::Arc;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Value, json};

use super::fields::values_json;
use super::importing::Import;
use super::material::{FOLDER, FileKind, Material, PACK_ENDING};
use super::message::{Reply, decoded};
use super::workspace::{PageFile, Workspace, plain_name};
use super::{Context, archive, importing, reopen};
use crate::files::{Memory, SharedFiles, SourceFile, has_extension, is_yaml};
use crate::handouts::cards::Deck;
use crate::handouts::party::{Bag, USUAL_FILE};
use crate::handouts::table::Tables;
use crate::handouts::{Handout, Roll};
use crate::import::FOLDER_EXTENSIONS;
use crate::load::{self, CAMPAIGN_FILE, yaml};
use crate::model::options::{FieldKind, Options, Values};
use crate::model::text::{count, list};
use crate::model::{Format, Image, ROLL_ENDING};
use crate::problem::{Problem, Result};
use crate::{commands, dialect};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Request {
    path: String,
    /// What was dropped. Without it, the file is in the material.
    data: Option<Dropped>,
    /// Whether Markdown is read for its entries, and not as a zine. That is guessed only for a file that was dropped.
    entries: Option<bool>,
    /// Whether the first row of a sheet is an entry.
    pub no_headings: Option<bool>,
    /// A key for each heading whose column the GM has chosen.
    #[serde(default)]
    pub columns: IndexMap<String, String>,
    /// What the rows are.
    pub sort: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Dropped {
    /// In base64.
    File(String),
    /// Its files in base64, by their names inside it.
    Folder(IndexMap<String, String>),
}

pub(super) fn answer(request: Request, context: &Context<'_>) -> Result<Reply> {
    let Some(data) = &request.data else { return opened(&plain_name(&request.path)?, &request, context) };
    let name = request.path.rsplit(['/', '\\']).next().unwrap_or_default().trim_start_matches('.').replace(':', "-");
    let (name, changed) = match data {
        Dropped::File(data) => take_in(name, decoded(data)?)?,
        Dropped::Folder(files) => {
            let file = |(name, data): (&String, &String)| Ok((plain_name(name)?, decoded(data)?));
            take_in_folder(&name, files.iter().map(file).collect::<Result<_>>()?)?
        }
    };
    // It is opened as the page will then have it, so that its faults are met now.
    let mut layer = context.workspace.layer();
    let file = |(name, bytes): &(String, Vec<u8>)| {
        (name.clone(), Some(PageFile { id: String::new(), bytes: bytes[..].into() }))
    };
    layer.extend(changed.iter().map(file));
    let workspace = &Workspace::new(context.folder.map(|folder| folder.files()), layer);
    let material = &Material::load(workspace, String::new());
    let mut reply =
        opened(&name, &request, &Context { workspace, material, settings: context.settings.clone(), ..*context })?;
    reply.changed.extend(changed);
    Ok(reply)
}

/// The name in the material of a dropped file, and the files that it adds there.
fn take_in(name: String, bytes: Vec<u8>) -> Result<(String, archive::NamedFiles)> {
    let path = Path::new(&name);
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    if has_extension(path, &["zip"]) {
        return take_in_folder(&stem, archive::unpack(&bytes)?);
    }
    let alone: SharedFiles = Arc::new(Memory::from_iter([(plain_name(&name)?, bytes.clone())]));
    let file = SourceFile::named(&alone, path)?;
    let documents = (is_yaml(path) || has_extension(path, &["json"])).then(|| yaml::parse(&file.text()?));
    let documents = documents.and_then(Result::ok).unwrap_or_default();
    let stem = stem.trim_end_matches(".roll").trim_end_matches(".pack");
    let name = plain_name(&match name.as_str() {
        CAMPAIGN_FILE => name.clone(),
        _ if documents.iter().any(load::is_bag) => USUAL_FILE.to_owned(),
        _ if documents.iter().any(load::is_roll) => format!("{FOLDER}/{stem}{ROLL_ENDING}"),
        _ if !documents.is_empty() && load::holds_pack(&file, &documents) => format!("{FOLDER}/{stem}{PACK_ENDING}"),
        _ => format!("{FOLDER}/{name}"),
    })?;
    Ok((name.clone(), vec![(name, bytes)]))
}

/// The same for a folder or a zip, which holds a campaign or else notes.
fn take_in_folder(name: &str, mut files: archive::NamedFiles) -> Result<(String, archive::NamedFiles)> {
    if files.iter().any(|(name, _)| name == CAMPAIGN_FILE) {
        return Ok((CAMPAIGN_FILE.to_owned(), files));
    }
    files.retain(|(name, _)| has_extension(name.as_ref(), &FOLDER_EXTENSIONS));
    if files.is_empty() {
        let problem = Problem::new("it holds neither a campaign nor any notes");
        return Err(problem.hint("notes are files of Markdown, JSON or YAML; open any other file by itself").into());
    }
    let folder = plain_name(&format!("{FOLDER}/{name}"))?;
    files.iter_mut().for_each(|(name, _)| *name = format!("{folder}/{name}"));
    Ok((folder, files))
}

fn opened(name: &str, request: &Request, context: &Context<'_>) -> Result<Reply> {
    let file = SourceFile::named(context.files(), name.as_ref())?;
    let is_folder = context.files().is_folder(name.as_ref());
    let kind = if is_folder { FileKind::Import } else { context.material.kind_of(name) };
    let mut reply = match kind {
        _ if name == USUAL_FILE => {
            Reply::new(json!({"summary": "the party’s bag", "sheets": [{"command": Bag::NAME, "values": {}}]}))
        }
        FileKind::Campaign => reopen::campaign(context)?,
        FileKind::Pack => pack(name, context)?,
        FileKind::Roll => context.with_readable(|run| {
            let (roll, notices) = Roll::open(run.files, name.as_ref(), &run.world)?;
            let (sheet, settings) = reopen::sheet_of(&roll, false)?;
            let summary = format!("a saved roll of {}", roll.roll);
            Ok(Reply { notices, ..Reply::new(json!({"summary": summary, "sheets": [sheet], "settings": settings})) })
        })?,
        FileKind::Markdown => markdown(name, &file.text()?.text, request, context)?,
        FileKind::Messages => {
            file.text().map(|_| Reply::new(json!({"summary": "the words of a language, for a pack to name"})))?
        }
        FileKind::Picture => {
            Image::new(&file.bytes()?).map_err(Problem::new)?;
            Reply::new(json!({"summary": "a picture"}))
        }
        FileKind::Import | FileKind::Other => {
            context.with_readable(|run| importing::answer(name, Import::read(name, request, run)?, run))?
        }
    };
    reply.body["kind"] = json!(if reply.body.get("made").is_some() { FileKind::Import } else { kind });
    reply.body["path"] = json!(name);
    Ok(reply)
}

/// Markdown as a zine, or as entries if it is a note on one thing or mostly lists. Each reply offers the other.
fn markdown(name: &str, text: &str, request: &Request, context: &Context<'_>) -> Result<Reply> {
    let import = || context.with_readable(|run| Import::read(name, request, run));
    let found = match request.entries {
        Some(true) => Some(import()?),
        Some(false) => None,
        None => import().ok(),
    };
    let is_laid_out = dialect::is_homebrewery(text) || text.contains("```philtre");
    let is_guessed = |import: &Import| request.data.is_some() && !is_laid_out && !import.imported.is_prose;
    match found {
        Some(import) if request.entries.is_some() || is_guessed(&import) => {
            let mut reply = context.with_readable(|run| importing::answer(name, import, run))?;
            reply.body["otherwise"] = json!("Make a zine of it");
            Ok(reply)
        }
        _ => {
            let entries = found.and_then(|import| importing::summary_of(&import.imported.pack));
            Ok(Reply::new(json!({
                "summary": count(text.split_whitespace().count() as f64, "word"),
                "text": text,
                "sheets": markdown_sheet(name, context)?,
                "otherwise": entries.map(|entries| format!("Take it as {entries}")),
            })))
        }
    }
}

/// The sheet of the tab that is made of Markdown.
fn markdown_sheet(name: &str, context: &Context<'_>) -> Result<Value> {
    context.with_readable(|run| {
        let tabs = commands::tabs::all().into_iter().filter(|tab| !(tab.snippets)(&run.world).is_empty());
        let sheet = |tab: commands::tabs::Tab| {
            let field = (tab.fields)(&Values::default()).into_iter().find(|field| field.kind == FieldKind::File)?;
            Some(json!({"command": tab.about.name, "values": {field.key: [name]}}))
        };
        Ok(tabs.filter_map(sheet).take(1).collect())
    })
}

fn pack(name: &str, context: &Context<'_>) -> Result<Reply> {
    context.with(&[], Format::Text, &context.choices(&Values::default())?, |run| {
        let from = Values::default().with("from", name);
        let cards =
            Deck::roll(&<Deck as Handout>::Request::pick(&from)?, run).map_or(0, |deck| deck.contents.cards.len());
        let tables =
            run.world.packs.tables.listings().filter(|listed| Path::new(&listed.place.source.name) == Path::new(name));
        let tables: Vec<&str> = tables.map(|listed| listed.entry.name.as_str()).collect();
        let summary = summary(&[(cards, "entry"), (tables.len(), "table")]).unwrap_or_else(|| "a pack".to_owned());
        Ok(Reply::new(
            json!({"summary": summary, "sheets": sheets((cards > 0).then_some(from), tables.first().copied())}),
        ))
    })
}

/// "12 ingredients and 1 table"; none if there is nothing.
pub fn summary(counts: &[(usize, &str)]) -> Option<String> {
    let some: Vec<String> = counts.iter().filter(|(n, _)| *n > 0).map(|(n, noun)| count(*n as f64, noun)).collect();
    (!some.is_empty()).then(|| list(some, "and"))
}

/// The sheets of some cards, and of a table.
pub fn sheets(cards: Option<Values>, table: Option<&str>) -> Vec<Value> {
    let cards = cards.map(|values| {
        // The page lays these over the values of an earlier reading, which must not show through.
        let mut all = json!({"column": [], "as": [], "no-headings": false});
        let given = values_json(&values, &<Deck as Handout>::Request::fields());
        given.as_object().into_iter().flatten().for_each(|(key, value)| all[key] = value.clone());
        json!({"command": Deck::NAME, "values": all})
    });
    cards.into_iter().chain(table.map(|name| json!({"command": Tables::NAME, "values": {"name": name}}))).collect()
}
