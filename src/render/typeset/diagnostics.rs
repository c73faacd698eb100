//! Typst's errors and warnings, placed in the template or library that caused them.

use typst::diag::SourceDiagnostic;
use typst::syntax::DiagSpan;
use typst::{World, WorldExt};

use super::world::{MAIN, SETUP, TypstWorld, name};
use crate::problem::{Place, Problem};
use crate::render::template;

/// Each error once, though every card of a deck may make it.
pub(super) fn problems(world: &TypstWorld<'_>, errors: &[SourceDiagnostic]) -> Vec<Problem> {
    Problem::distinct(errors.iter().take(100).map(|error| problem(world, error)))
}

pub(super) fn problem(world: &TypstWorld<'_>, diagnostic: &SourceDiagnostic) -> Problem {
    let spans = [diagnostic.span].into_iter().chain(diagnostic.trace.iter().map(|step| step.span.into()));
    let places: Vec<Place> = spans.filter_map(|span| place(world, span)).collect();
    let place = places.iter().find(|place| !place.source.is_builtin()).or(places.first()).cloned();
    let hint = diagnostic.hints.first().map(|hint| hint.v.to_string());
    Problem { place, hint, ..Problem::new(diagnostic.message.as_str()) }
}

fn place(world: &TypstWorld<'_>, span: DiagSpan) -> Option<Place> {
    let (id, range) = (span.id()?, world.range(span)?);
    let files = world.libraries.files;
    match name(&id).ok()? {
        MAIN | SETUP => {
            let source = world.source(id).ok()?;
            let text = source.text();
            let start = text.get(..range.start)?.rfind('\n').map_or(0, |at| at + 1);
            template::origin(files, text[start..].lines().next()?, text.get(range)?.lines().next().unwrap_or_default())
        }
        library => Some(Place::new(files.texts.get(library)?, range)),
    }
}
