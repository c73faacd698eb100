//! Takes a view through template, typeset and impose, and tries again where text does not fit.

mod card_faces;
mod cards;
pub mod impose;
mod listing;
mod memory;
mod notices;
mod resolution;
mod sheets;
mod single_cards;
pub mod template;
#[cfg(test)]
mod tests;
mod tokens;
pub mod typeset;
mod zine;

use std::ops::Range;

use serde::Serialize;
use serde_json::{Value, json};

pub use listing::{Listing, Subject};
pub use typeset::{PagePicture, Region, evict_cache, name_corrupt_images};

use crate::language::Language;
use crate::model::{Flip, Format, Setup, Sides, Size, Theme, limits};
use crate::problem::{Problem, Result};
use crate::render::impose::Imposition;
use crate::render::template::Templates;
use crate::render::typeset::{Breaking, Duplex, Fonts, Pages, Typesetter};
use crate::view::{LanguageView, Pictures, ThemeView};

/// All that one handout is rendered with.
pub struct Renderer<'a> {
    pub fonts: &'a Fonts,
    pub templates: &'a Templates,
    pub theme: &'a Theme,
    pub setup: &'a Setup,
    pub language: &'a Language,
    pub format: Format,
    pub dpi: u32,
    /// Asks for pictures of some pages in place of the files.
    pub preview: Option<Preview>,
    /// Is told what is being worked on.
    pub progress: &'a (dyn Fn(&str) + Sync),
}

/// The pages to show on a screen.
#[derive(Debug, Clone)]
pub struct Preview {
    /// Counted from 0. Those past the last page are ignored.
    pub pages: Range<usize>,
    pub resolution: Resolution,
}

/// How finely a page is pictured for a screen.
#[derive(Debug, Clone, Copy, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Resolution {
    /// Pixels to the point.
    pub scale: f64,
    /// A small page is enlarged to so many pixels.
    pub least_width: f64,
}

impl Default for Resolution {
    /// Life size, at the 96 pixels to the inch of a common screen.
    fn default() -> Self {
        Self { scale: 96.0 / 72.0, least_width: 0.0 }
    }
}

impl Preview {
    /// Those of the pages that exist, in a handout of so many.
    fn among(&self, page_count: usize) -> Range<usize> {
        let end = self.pages.end.min(page_count);
        self.pages.start.min(end)..end
    }
}

/// A handout, ready to write or to show.
#[derive(Debug, Default)]
pub struct Rendered {
    /// One file, or one for each page of a PNG or SVG; none if a preview was asked for.
    pub files: Vec<Vec<u8>>,
    /// What those files are, if there are any.
    pub format: Option<Format>,
    pub listing: Listing,
    /// A picture of each page of the preview.
    pub previews: Vec<PagePicture>,
    /// The pages of the PDF, which for cards and folded zines are the sides of sheets.
    pub page_count: usize,
    /// Where each cache, item, row and card is on those pages.
    pub regions: Vec<Region>,
    /// What it comes to, such as "18 cards on 2 sheets".
    pub extent: String,
    pub notices: Vec<Problem>,
    /// How to print and fold it.
    pub advice: Vec<String>,
}

impl<'a> Renderer<'a> {
    fn typesetter(&self, page: Size, bleed: f64, breaking: Breaking) -> Result<Typesetter<'a>> {
        self.crediting_typesetter(page, bleed, breaking, &json!([]))
    }

    /// `credits` are the notices for the foot of each page, which the library prints whatever the template.
    fn crediting_typesetter(
        &self,
        page: Size,
        bleed: f64,
        breaking: Breaking,
        credits: &Value,
    ) -> Result<Typesetter<'a>> {
        let break_anywhere = breaking == Breaking::Anywhere;
        let page = json!({"width": page.width, "height": page.height, "bleed": bleed, "break_anywhere": break_anywhere, "credits": credits});
        let setup = self.templates.render("setup", &json!({"theme": ThemeView::from(self.theme), "page": page}))?;
        let setup = format!("{setup}\n{}", self.templates.render("language", &LanguageView::from(self.language))?);
        let pdf_forms = self.format == Format::Pdf && self.preview.is_none();
        Ok(Typesetter::new(self.fonts, self.templates, self.theme, self.language, setup, pdf_forms))
    }

    /// The pages of a template that needs no pictures.
    fn plain_pages(&self, template: &str, variables: &impl Serialize, page: Size) -> Result<Pages> {
        let typesetter = self.typesetter(page, 0.0, Breaking::Usual)?;
        let mut pages = typesetter.compile(self.templates.render(template, variables)?, &Pictures::default())?;
        typesetter.illustrate(&mut pages.pages, &Pictures::default(), false)?;
        Ok(pages)
    }

    fn impose(&self, mut pages: Pages, mut imposition: Imposition) -> Result<Pages> {
        let sides = self.setup.sides.unwrap_or_default();
        if imposition.flip.is_some() {
            imposition.keep(sides);
        }
        pages.duplex = Some(imposition.flip.filter(|_| sides == Sides::Both).map_or(Duplex::OneSided, Duplex::Flip));
        let marks = (!imposition.marks.lines.is_empty())
            .then(|| self.plain_pages("marks", &imposition.marks, imposition.sheet))
            .transpose()?;
        Ok(impose::compose(pages, &imposition, marks.as_ref().and_then(|marks| marks.pages.first())))
    }

    /// How to print two-sided sheets, or the one side of them that was asked for.
    fn two_sided_advice(&self, flip: Flip) -> String {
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

    /// Adds the pages to a result, as files or as a preview; `source` gives the Typst, if that is the format.
    fn finish(&self, mut pages: Pages, source: impl FnOnce() -> Result<String>, so_far: Rendered) -> Result<Rendered> {
        if pages.pages.iter().any(|page| page.frame.width().max(page.frame.height()).to_mm() > limits::PAGE_MM + 0.01) {
            let limit = format!("{} mm a side", limits::PAGE_MM);
            return Err(Problem::past_limit("a template asks for too large a page", limit).into());
        }
        let mut rendered = Rendered {
            format: self.preview.is_none().then_some(if self.format == Format::Tts {
                Format::Png
            } else {
                self.format
            }),
            page_count: pages.pages.len(),
            regions: std::mem::take(&mut pages.regions),
            notices: Problem::distinct(std::mem::take(&mut pages.warnings).into_iter().chain(so_far.notices)),
            ..so_far
        };
        (self.progress)("writing");
        match (&self.preview, self.format) {
            (Some(preview), _) => {
                rendered.previews =
                    typeset::previews(&pages.pages, preview.among(rendered.page_count), preview.resolution)
            }
            (None, Format::Typ) => rendered.files = vec![source()?.into_bytes()],
            (None, format) => rendered.files = typeset::export(pages, format, self.dpi)?,
        }
        Ok(rendered)
    }
}
