//! Loot sheets, forage tables and other tables, spaced to fill their pages.

use serde::Serialize;

use super::{Press, Printed, missing_on};
use crate::markup::Markup;
use crate::model::Thing;
use crate::model::text::count;
use crate::problem::Result;
use crate::render::typeset::{self, Pages};
use crate::view::Pictures;

/// How roomy a sheet can be set, the roomiest first. It gets the first that needs no more pages than the last.
const SCALES: [f64; 6] = [1.5, 1.3, 1.15, 1.0, 0.88, 0.76];
/// A sheet of more pages than this is not worth fitting.
const FITTED: usize = 3;

#[derive(Serialize)]
struct Variables<'a, T> {
    #[serde(flatten)]
    view: &'a T,
    scale: f64,
    command: Markup,
}

impl Press<'_> {
    /// A sheet from `template`. The command in its foot is for the GM alone.
    pub fn sheet<T: Serialize>(
        &self,
        template: &str,
        view: &T,
        command: &str,
        pictures: &Pictures,
        things: &[Thing],
    ) -> Result<Printed> {
        let typesetter = self.typesetter(self.setup.paper().size(), 0.0)?;
        let command = if self.setup.for_players() { "" } else { command };
        let attempt = |scale: f64| -> Result<(String, Pages)> {
            let source =
                self.templates.render(template, &Variables { view, scale, command: Markup::verbatim(command) })?;
            Ok((source.clone(), typesetter.compile(source, pictures)?))
        };
        let [roomier @ .., tightest] = SCALES;
        let mut best = attempt(tightest)?;
        let least = best.1.pages.len();
        let mut untried = if least > FITTED { &[1.0] } else { &roomier[..] };
        while let Some(&scale) = untried.get(untried.len() / 2) {
            let tried = attempt(scale)?;
            if tried.1.pages.len() <= least || least > FITTED {
                (best, untried) = (tried, &untried[..untried.len() / 2]);
            } else {
                untried = &untried[untried.len() / 2 + 1..];
            }
        }
        let (source, mut pages) = best;
        let printed = Printed {
            extent: count(pages.pages.len() as u32, "page"),
            notices: missing_on(&pages, things),
            ..Printed::default()
        };
        typesetter.illustrate(&mut pages, pictures, self.theme);
        self.finish(pages, || Ok(typeset::standalone(&typesetter, &source, pictures, self.theme)), printed)
    }
}
