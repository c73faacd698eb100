//! The page's end of the engine: one function from a message to a reply, behind a local server or in WebAssembly.

mod archive;
mod call;
mod describe;
mod download;
mod entry;
mod fields;
mod importing;
#[cfg(feature = "cli")]
pub mod local;
mod make;
mod material;
pub mod message;
mod open;
mod pictures;
mod reopen;
mod save;
mod search;
mod settings_file;
mod sheet;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod workspace;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use self::call::{Call, Message};
use self::material::Material;
use self::message::{Line, Reply, problems_json};
use self::pictures::Thumbnails;
pub use self::workspace::plain_name;
use self::workspace::{Layer, PageFile, Workspace};
use crate::engine::{CACHE_AGE, Choices, Host, Run};
use crate::files::SharedFiles;
use crate::model::options::{Options, Values};
use crate::model::text::number;
use crate::model::{Campaign, Format, limits};
use crate::problem::{Problem, Result};
use crate::render;

/// The seed of a sheet that gives none. The page chooses its own, so the engine needs no source of chance.
pub const USUAL_SEED: &str = "page";

/// A served folder.
pub trait Folder {
    /// Its files, by names from its top. Nothing outside it can be reached through them.
    fn files(&self) -> SharedFiles;

    /// Its name, and a text that tells it from any other folder.
    fn identity(&self) -> (String, String);

    /// A text that changes whenever one of its files does.
    fn revision(&self) -> String;

    /// Refuses a file that may not be written, by the rule of the commands.
    fn permit(&self, name: &str, bytes: &[u8], campaign: Option<&Campaign>) -> Result<()>;

    /// Writes all of these, or none.
    fn write(&self, files: &[(String, Vec<u8>)]) -> Result<()>;
}

/// What is kept between calls, all of which only saves time.
pub struct Session {
    folder: Option<Box<dyn Folder>>,
    workspace: Arc<Workspace>,
    /// The page's files in the last two messages, by id.
    held: HashMap<String, Arc<[u8]>>,
    material: Option<Material>,
    thumbnails: Thumbnails,
    /// Whether the last call may have added to Typst's cache.
    has_typeset: bool,
}

/// What one call has to work with.
struct Context<'a> {
    folder: Option<&'a dyn Folder>,
    workspace: &'a Arc<Workspace>,
    material: &'a Material,
    thumbnails: &'a Thumbnails,
    settings: Values,
    host: &'a dyn Host,
}

impl Session {
    pub fn new(folder: Option<Box<dyn Folder>>) -> Self {
        let workspace = Workspace::new(folder.as_ref().map(|folder| folder.files()), Layer::new());
        let (held, thumbnails) = Default::default();
        Self { folder, workspace, held, material: None, thumbnails, has_typeset: false }
    }

    pub fn answer(&mut self, message: &[u8], host: &dyn Host) -> Line {
        self.try_answer(message, host).unwrap_or_else(|error| Line::Refused(problems_json(error.into_problems())))
    }

    fn try_answer(&mut self, message: &[u8], host: &dyn Host) -> Result<Line> {
        let message = Message::read(message)?;
        let Some(layer) = self.layer(&message)? else { return Ok(Line::Lacks(true)) };
        self.workspace.lay(layer);
        let revision = self.folder.as_ref().map(|folder| folder.revision()).unwrap_or_default();
        self.material
            .take_if(|material| material.revision != revision || !self.workspace.still_has(&material.dependencies));
        let material = self.material.get_or_insert_with(|| Material::load(&self.workspace, revision));
        let (folder, workspace, thumbnails) = (self.folder.as_deref(), &self.workspace, &self.thumbnails);
        let context = Context { folder, workspace, material, thumbnails, settings: message.settings, host };
        self.has_typeset = matches!(message.call, Call::Make(_) | Call::Download(_) | Call::Entry(_));
        let reply = match message.call {
            Call::Describe {} => describe::answer(&context),
            Call::Make(request) => make::answer(request, &context),
            Call::Download(request) => download::answer(request, &context),
            Call::Pictures { keys } => thumbnails.answer(&keys),
            Call::Search(request) => search::answer(&request, &context),
            Call::Entry(request) => entry::answer(&request, &context),
            Call::Open(request) => open::answer(request, &context),
            Call::Save(request) => save::answer(&request, &context),
        };
        reply.map(Reply::into_line)
    }

    /// The page's files, unless the message names one that is neither in it nor held.
    fn layer(&mut self, Message { files, contents, .. }: &Message) -> Result<Option<Layer>, Problem> {
        if files.len().max(contents.len()) > limits::PAGE_FILES {
            return Err(Problem::past_limit("the page has too many files", number(limits::PAGE_FILES as f64)));
        }
        let earlier = self.workspace.layer();
        let is_wanted = |id: &String| earlier.values().flatten().any(|file| file.id == *id);
        let named: std::collections::HashSet<&String> = files.values().flatten().collect();
        self.held.retain(|id, _| named.contains(id) || is_wanted(id));
        for (id, base64) in contents {
            self.held.insert(id.clone(), message::decoded(base64)?.into());
        }
        let mut layer = Layer::new();
        for (name, id) in files {
            let file = match id.as_ref().map(|id| (id.clone(), self.held.get(id).cloned())) {
                Some((_, None)) => return Ok(None),
                Some((id, Some(bytes))) => Some(PageFile { id, bytes }),
                None => None,
            };
            layer.insert(plain_name(name)?, file);
        }
        if layer.values().flatten().map(|file| file.bytes.len() as u64).sum::<u64>() > limits::FILE_BYTES {
            let problem = Problem::past_size("the page's files are too big", limits::FILE_BYTES);
            return Err(problem.hint("take some large files out of your material"));
        }
        Ok(Some(layer))
    }

    /// Frees memory, which is best done once the answer has been sent.
    pub fn tidy(&mut self) {
        if std::mem::take(&mut self.has_typeset) {
            render::evict_cache(CACHE_AGE);
        }
    }

    /// Has the next call load everything afresh.
    #[cfg(target_arch = "wasm32")]
    fn unload(&mut self) {
        self.material = None;
        render::evict_cache(0);
    }
}

impl Context<'_> {
    fn files(&self) -> &SharedFiles {
        &self.material.engine.files
    }

    /// What these values choose, over the page's settings.
    fn choices(&self, values: &Values) -> Result<Choices> {
        Choices::pick(&values.clone().or(self.settings.clone()))
    }

    /// Does some work in the world of these choices, unless the material is at fault.
    fn with<T>(
        &self,
        packs: &[std::path::PathBuf],
        format: Format,
        choices: &Choices,
        work: impl FnOnce(&Run<'_>) -> Result<T>,
    ) -> Result<T> {
        self.material.check()?;
        self.material.engine.with(packs, format, choices, self.host, work)
    }

    /// Does some work with as much of the material as can be read.
    fn with_readable<T>(&self, work: impl FnOnce(&Run<'_>) -> Result<T>) -> Result<T> {
        let (engine, choices) = (&self.material.engine, self.choices(&Values::default())?);
        match &self.material.readable {
            Some(loaded) => work(&engine.run(loaded, None, Format::Text, &choices, self.host)),
            None => engine.with(&[], Format::Text, &choices, self.host, work),
        }
    }
}

/// The media type of a file, by its name.
fn media_type(name: &str) -> &'static str {
    match Path::new(name).extension().and_then(|extension| extension.to_str()).unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" | "md" | "yaml" => "text/plain; charset=utf-8",
        "json" => "application/json",
        "otf" => "font/otf",
        "pdf" => "application/pdf",
        "png" => "image/png",
        "jpeg" => "image/jpeg",
        "webp" => "image/webp",
        "gif" => "image/gif",
        "svg" => "image/svg+xml",
        "zip" => "application/zip",
        _ => "application/octet-stream",
    }
}
