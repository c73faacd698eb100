//! Tera makes Typst source of a view.

mod literal;
mod locate;

use std::error::Error as _;

use serde::Serialize;
use tera::{Context, ErrorKind, Kwargs, State, Tera, Value};

pub(super) use locate::origin;

use crate::load::TemplateFiles;
use crate::markup;
use crate::model::limits;
use crate::problem::{Place, Problem};

pub struct Templates {
    pub files: TemplateFiles,
    tera: Tera,
}

impl Templates {
    pub fn new(files: TemplateFiles) -> Result<Self, Problem> {
        let mut tera = Tera::new();
        tera.autoescape_on([".tera"]);
        tera.set_escape_fn(|text, out| out.write_all(markup::escape(text).as_bytes()));
        tera.register_filter("typst", |value: &Value, _: Kwargs, _: &State| {
            Value::safe_string(&literal::literal(value))
        });
        let templates =
            files.texts.iter().filter(|(name, _)| name.ends_with(".tera")).map(|(name, source)| (name, &source.text));
        match tera.set_fallback_prefixes(["builtin/"]).and_then(|()| tera.add_raw_templates(templates)) {
            Ok(()) => Ok(Self { files, tera }),
            Err(error) => Err(problem(&files, &error)),
        }
    }

    /// The Typst source that a template, such as `card`, makes of these variables.
    pub fn render(&self, template: &str, variables: &impl Serialize) -> Result<String, Problem> {
        self.render_context(template, &self.context(variables)?)
    }

    /// Variables as Tera holds them, for a template that is rendered more than once.
    pub(super) fn context(&self, variables: &impl Serialize) -> Result<Context, Problem> {
        Context::from_serialize(variables).map_err(|error| problem(&self.files, &error))
    }

    pub(super) fn render_context(&self, template: &str, context: &Context) -> Result<String, Problem> {
        let (name, mut source) = (format!("{template}.typ.tera"), Bounded(Vec::new()));
        match self.tera.render_to(&name, context, &mut source) {
            Ok(()) => String::from_utf8(source.0).map_err(|error| Problem::new(error.to_string())),
            Err(_) if source.is_full() => {
                let problem = Problem::past_size(&format!("{name} writes too much"), limits::TEMPLATE_BYTES as u64);
                Err(problem.hint("look at its loops"))
            }
            Err(error) => Err(problem(&self.files, &error)),
        }
    }
}

/// Takes bytes until they pass the limit.
struct Bounded(Vec<u8>);

impl Bounded {
    fn is_full(&self) -> bool {
        self.0.len() > limits::TEMPLATE_BYTES
    }
}

impl std::io::Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        if self.is_full() { Err(std::io::ErrorKind::StorageFull.into()) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

fn problem(files: &TemplateFiles, error: &tera::Error) -> Problem {
    let hint = "`docs/templates.md` lists the blocks and variables";
    if let ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) = error.kind() {
        let place = files.texts.get(report.filename()).map(|source| Place::new(source, report.span().range.clone()));
        return Problem { place, ..Problem::new(report.message()).hint(hint) };
    }
    if let Some(cause) = error.source().and_then(|cause| cause.downcast_ref()) {
        return problem(files, cause);
    }
    let message = error.to_string();
    let place = locate::quoted_in(files, &message);
    Problem { place, ..Problem::new(message.trim_start_matches("error: ")).hint(hint) }
}
