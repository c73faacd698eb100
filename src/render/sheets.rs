//! Loot sheets, forage tables and other tables, spaced to fill their pages.

use serde::Serialize;
use serde_json::json;

use super::{Region, Rendered, Renderer, memory, notices};
use crate::markup::Markup;
use crate::model::Thing;
use crate::model::text::count;
use crate::problem::Result;
use crate::render::typeset::{self, Inspection, Pages};
use crate::view::Pictures;

/// How roomy a sheet can be set. It gets the roomiest scale that needs no more pages than the tightest.
const ROOMIER: [f64; 3] = [1.15, 1.3, 1.5];
const USUAL: f64 = 1.0;
const TIGHTER: f64 = 0.88;
const TIGHTEST: f64 = 0.76;
/// A sheet that needs more pages than this, even at the tightest scale, is not worth fitting.
const FITTED: usize = 3;
/// The most pages at the usual scale that the tightest could bring down to `FITTED`.
const FITTED_AT_USUAL: usize = 5;
/// A sheet of more pages than this does not keep its work in Typst's cache, which takes about 3 MB a page.
const CACHED_PAGES: usize = 30;
/// How far down a page must be used, if it is not to look half empty.
const FULL: f64 = 0.65;

#[derive(Serialize)]
struct Variables<'a, T> {
    #[serde(flatten)]
    view: &'a T,
    command: Markup,
}

/// A sheet at one scale.
struct Attempt {
    source: String,
    pages: Pages,
}

/// What a sheet takes at one scale.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Extent {
    pages: usize,
    /// The pages, but for the last, whose caches or rows end far above the foot.
    gaps: usize,
}

impl Attempt {
    fn extent(&self) -> Extent {
        let pages = self.pages.pages.len();
        let lowest = |on_page: &[Region]| on_page.iter().map(|region| region.y + region.height).fold(0.0, f64::max);
        let by_page = self.pages.regions.chunk_by(|one, next| one.page == next.page);
        Extent { pages, gaps: by_page.filter(|on_page| on_page[0].page + 1 < pages && lowest(on_page) < FULL).count() }
    }
}

impl Renderer<'_> {
    /// A sheet from `template`. The command in its foot is for the GM alone.
    pub fn sheet<T: Serialize>(
        &self,
        template: &str,
        view: &T,
        command: &str,
        pictures: &Pictures,
        things: &[&Thing],
    ) -> Result<Rendered> {
        memory::check_document(view, pictures, self.setup.paper().size())?;
        let command = Markup::verbatim(if self.setup.for_players() { "" } else { command });
        let mut variables = self.templates.context(&Variables { view, command })?;
        let title = variables.get("title").or(variables.get("name")).and_then(tera::Value::as_str);
        let pictures = &pictures.with_ornaments(title.unwrap_or_default());
        let credits = variables.get("credits").map_or(json!([]), |credits| json!(credits));
        let mut typeset = |breaking| -> Result<_> {
            let typesetter = self.crediting_typesetter(self.setup.paper().size(), 0.0, breaking, &credits)?;
            let attempt = |scale: f64| {
                variables.insert("scale", &scale);
                let source = self.templates.render_context(template, &variables)?;
                let mut pages = typesetter.compile(source.clone(), pictures)?;
                pages.find_regions();
                Ok(Attempt { source, pages })
            };
            let best = roomiest(attempt, Attempt::extent)?;
            let inspections = best.pages.inspect();
            Ok(((typesetter, best), inspections))
        };
        let ((typesetter, Attempt { source, mut pages }), inspections) = Inspection::retry_if_misplaced(&mut typeset)?;
        let rendered = Rendered {
            extent: count(pages.pages.len() as u32, "page"),
            notices: notices::for_pages(&inspections, things),
            ..Rendered::default()
        };
        if pages.pages.len() > CACHED_PAGES {
            typeset::evict_cache(0);
        }
        let shown = self.preview.as_ref().map_or(0..pages.pages.len(), |preview| preview.among(pages.pages.len()));
        pages.tagged = self.preview.is_none();
        typesetter.illustrate(&mut pages.pages[shown], pictures, pages.tagged)?;
        self.finish(pages, || Ok(typeset::standalone(&typesetter, &source, pictures)), rendered)
    }
}

/// The attempt at the roomiest scale that needs no more pages than the tightest and leaves no new gaps,
/// found in few attempts.
fn roomiest<T>(mut attempt: impl FnMut(f64) -> Result<T>, extent: impl Fn(&T) -> Extent) -> Result<T> {
    let mut best = attempt(USUAL)?;
    let usual = extent(&best);
    if usual.pages > FITTED_AT_USUAL {
        return Ok(best);
    }
    if usual.pages > 1 {
        let tightest = attempt(TIGHTEST)?;
        let least = extent(&tightest).pages;
        if least > FITTED {
            return Ok(best);
        } else if least < usual.pages {
            let tighter = attempt(TIGHTER)?;
            return Ok(if extent(&tighter).pages <= least { tighter } else { tightest });
        }
    }
    let mut untried = &ROOMIER[..];
    while let Some(&scale) = untried.get(untried.len() / 2) {
        let tried = attempt(scale)?;
        if extent(&tried) <= usual {
            (best, untried) = (tried, &untried[untried.len() / 2 + 1..]);
        } else {
            untried = &untried[..untried.len() / 2];
        }
    }
    Ok(best)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_agrees_with_trying_every_scale() {
        let scales: Vec<f64> = [TIGHTEST, TIGHTER, USUAL].into_iter().chain(ROOMIER).collect();
        for tenths in 1..90 {
            let pages = |scale: &f64| (f64::from(tenths) / 10.0 * scale).ceil() as usize;
            let least = pages(&TIGHTEST);
            let wanted = scales.iter().copied().rfind(|scale| pages(scale) == least).filter(|_| least <= FITTED);
            assert_eq!(
                roomiest(Ok, |scale| Extent { pages: pages(scale), gaps: 0 }).unwrap(),
                wanted.unwrap_or(USUAL),
                "{tenths}"
            );
        }
    }
}
