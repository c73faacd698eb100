//! The built-in templates, with the GM's own laid over them.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use super::{embedded, files_under, has_extension};
use crate::model::Image;
use crate::problem::{Error, Problem, Result, Source};

static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The files that make pages, by their paths with forward slashes.
#[derive(Debug, Default)]
pub struct TemplateFiles {
    /// Tera templates and Typst libraries. Each built-in one is also under `builtin/`.
    pub texts: BTreeMap<String, Arc<Source>>,
    pub images: BTreeMap<String, Image>,
}

/// The name and text of each built-in template and library.
pub fn builtin_templates() -> impl Iterator<Item = (&'static str, &'static str)> {
    embedded(&TEMPLATES).into_iter().filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?)))
}

pub fn templates(folder: Option<&Path>) -> Result<TemplateFiles> {
    let mut files = TemplateFiles::default();
    for (name, text) in builtin_templates() {
        let source = Source::new(format!("{}templates/{name}", Source::BUILTIN), text);
        if name.ends_with(".typ") {
            files.texts.insert(name.to_owned(), source.clone());
        }
        files.texts.insert(format!("builtin/{name}"), source);
    }
    let Some(folder) = folder else { return Ok(files) };
    if folder.is_file() {
        return Err(Problem::new(format!("{} is not a folder", folder.display()))
            .hint("name the folder that holds it")
            .usage());
    }
    let mut problems = Vec::new();
    for file in files_under(folder, &["tera", "typ", "png", "jpg", "jpeg", "svg"], &mut problems) {
        let parts = file.path.strip_prefix(folder).unwrap_or(&file.path).iter().map(|part| part.to_string_lossy());
        let name = parts.collect::<Vec<_>>().join("/");
        let read = if has_extension(&file.path, &["tera", "typ"]) {
            file.text().map(|source| drop(files.texts.insert(name, source)))
        } else {
            let damaged = |fault: String| Problem::new(format!("in {}, {fault}", file.path.display()));
            file.bytes()
                .and_then(|bytes| Image::new(&bytes).map_err(damaged))
                .map(|image| drop(files.images.insert(name, image)))
        };
        problems.extend(read.err());
    }
    Error::unless_empty(problems).map(|()| files)
}
