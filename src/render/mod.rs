//! Takes a roll through view, template, typeset and impose, and tries again where text does not fit.

mod cards;
pub mod impose;
mod sheets;
pub mod template;
pub mod typeset;
mod zine;

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::json;

use crate::Console;
use crate::model::text::commas;
use crate::model::{Flip, Format, Setup, Sides, Size, Theme, Thing, limits};
use crate::problem::{Problem, Result};
use crate::render::impose::Imposition;
use crate::render::template::Templates;
use crate::render::typeset::{Fonts, Pages, Typesetter};
use crate::view::{Pictures, ThemeView};

/// All that one handout is printed with.
pub struct Press<'a> {
    pub fonts: &'a Fonts,
    pub templates: &'a Templates,
    pub theme: &'a Theme,
    pub setup: &'a Setup,
    pub format: Format,
    pub dpi: u32,
    pub console: &'a dyn Console,
}

/// A handout, ready to write.
#[derive(Debug, Default)]
pub struct Printed {
    /// One file, or one for each page of a PNG or SVG.
    pub files: Vec<Vec<u8>>,
    /// What it comes to, such as "18 cards on 2 sheets".
    pub extent: String,
    pub notices: Vec<Problem>,
    /// How to print and fold it.
    pub advice: Vec<String>,
}

impl<'a> Press<'a> {
    fn typesetter(&self, page: Size, bleed: f64) -> Result<Typesetter<'a>> {
        let variables = json!({"theme": ThemeView::from(self.theme), "page": {"width": page.width, "height": page.height, "bleed": bleed}});
        Ok(Typesetter::new(self.fonts, self.templates, self.templates.render("setup", &variables)?, self.format))
    }

    /// The pages of a template that needs no pictures.
    fn simple(&self, template: &str, variables: &impl Serialize, page: Size) -> Result<Pages> {
        let typesetter = self.typesetter(page, 0.0)?;
        let mut pages = typesetter.compile(self.templates.render(template, variables)?, &Pictures::default())?;
        typesetter.illustrate(&mut pages, &Pictures::default(), self.theme);
        Ok(pages)
    }

    fn impose(&self, pages: Pages, mut imposition: Imposition) -> Result<Pages> {
        if imposition.sides.iter().any(|side| side.back) {
            imposition.keep(self.setup.sides.unwrap_or_default());
        }
        let marks = (!imposition.marks.lines.is_empty())
            .then(|| self.simple("marks", &imposition.marks, imposition.sheet))
            .transpose()?;
        Ok(impose::compose(pages, &imposition, marks.as_ref().and_then(|marks| marks.pages.first())))
    }

    /// How to print two-sided sheets, or the one side of them that was asked for.
    fn both_sides(&self, flip: Flip) -> String {
        let paper = self.setup.paper().title();
        match self.setup.sides.unwrap_or_default() {
            Sides::Both => format!("Print on {paper} at 100%, on both sides, flipping on the {flip} edge."),
            Sides::Fronts => format!(
                "Print these fronts on {paper} at 100%; for their backs, `philtre print` this roll with `--sides backs`."
            ),
            Sides::Backs | Sides::BacksReversed => format!(
                "Print these backs at 100% on the fronts, turned over on their {flip} edge; \
                 `--sides backs-reversed` suits a printer that stacks face up."
            ),
        }
    }

    /// The pages as files; `source` gives the Typst, if that is the format.
    fn finish(&self, mut pages: Pages, source: impl FnOnce() -> Result<String>, printed: Printed) -> Result<Printed> {
        if pages.pages.iter().any(|page| page.frame.width().max(page.frame.height()).to_mm() > limits::PAGE_MM + 0.01) {
            let limit = format!("{} mm a side", limits::PAGE_MM);
            return Err(Problem::past_limit("a template asks for too large a page", limit).into());
        }
        let notices = Problem::distinct(std::mem::take(&mut pages.warnings).into_iter().chain(printed.notices));
        self.console.progress(Some("writing"));
        let files = match self.format {
            Format::Typ => vec![source()?.into_bytes()],
            format => typeset::export(pages, format, self.dpi)?,
        };
        Ok(Printed { files, notices, ..printed })
    }
}

fn missing_glyphs(entry: &str, missing: impl IntoIterator<Item = char>) -> Problem {
    let letters =
        commas(missing.into_iter().map(|letter| format!("{} (U+{:04X})", letter.escape_debug(), u32::from(letter))));
    Problem::new(format!("no font has {letters}, in {entry}"))
        .hint("it prints as an empty box; give --font-path FOLDER or --system-fonts")
}

/// A notice for each entry that holds characters which no font has.
fn missing_on(pages: &Pages, things: &[Thing]) -> Vec<Problem> {
    let mut notices = Vec::new();
    let mut told = BTreeSet::new();
    for (page, number) in pages.pages.iter().zip(1..) {
        let mut missing = &typeset::survey(page).missing - &told;
        if missing.is_empty() {
            continue;
        }
        told.extend(missing.iter().copied());
        for thing in things {
            let words = serde_json::to_string(thing).unwrap_or_default();
            let own: Vec<char> = missing.extract_if(.., |letter| words.contains(*letter)).collect();
            notices.extend((!own.is_empty()).then(|| missing_glyphs(&format!("`{}`", thing.name), own)));
        }
        notices.extend((!missing.is_empty()).then(|| missing_glyphs(&format!("the text of page {number}"), missing)));
    }
    notices
}
