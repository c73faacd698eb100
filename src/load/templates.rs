//! The built-in templates, with the GM's own laid over them, and the GM's fonts.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use crate::files::{SharedFiles, SourceFile, has_extension};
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

/// The name and text of each built-in template and library, in the order of their names.
pub fn builtin_templates() -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = TEMPLATES.files().filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?)));
    files.collect::<BTreeMap<_, _>>().into_iter()
}

pub fn templates(files: &SharedFiles, folder: Option<&Path>) -> Result<TemplateFiles> {
    let mut all = TemplateFiles::default();
    for (name, text) in builtin_templates() {
        let source = Source::new(format!("{}templates/{name}", Source::BUILTIN), text);
        if name.ends_with(".typ") {
            all.texts.insert(name.to_owned(), source.clone());
        }
        all.texts.insert(format!("builtin/{name}"), source);
    }
    let Some(folder) = folder else { return Ok(all) };
    if files.is_file(folder) {
        return Err(Problem::new(format!("{} is not a folder", folder.display()))
            .hint("name the folder that holds it")
            .usage());
    }
    let mut problems = Vec::new();
    for file in SourceFile::under(files, folder, &[&["tera", "typ"][..], &Image::EXTENSIONS].concat(), &mut problems) {
        let parts = file.path.strip_prefix(folder).unwrap_or(&file.path).iter().map(|part| part.to_string_lossy());
        let name = parts.collect::<Vec<_>>().join("/");
        let read = if has_extension(&file.path, &["tera", "typ"]) {
            file.text().map(|source| drop(all.texts.insert(name, source)))
        } else {
            let damaged = |fault: String| Problem::new(format!("in {}, {fault}", file.path.display()));
            file.bytes()
                .and_then(|bytes| Image::new(&bytes).map_err(damaged))
                .map(|image| drop(all.images.insert(name, image)))
        };
        problems.extend(read.err());
    }
    Error::unless_empty(problems).map(|()| all)
}

/// The font files under a folder.
pub fn font_files(files: &SharedFiles, folder: &Path, problems: &mut Vec<Problem>) -> Vec<SourceFile> {
    SourceFile::under(files, folder, &["ttf", "otf", "ttc", "otc"], problems)
}
