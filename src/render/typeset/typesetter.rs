//! Compiles Typst source, and fills the blanks that it leaves for drawings.

use kurbo::Affine;
use rayon::prelude::*;
use typst::diag::Warned;
use typst::foundations::Bytes;
use typst::layout::FrameItem;
use typst::model::Document;
use typst::visualize::{ImageKind, PdfImage};
use typst_layout::{Page, PagedDocument};

use super::drawings::{Illustrator, Palette};
use super::fonts::Fonts;
use super::pages::Pages;
use super::world::{EMBEDDED, Libraries, TypstWorld, main_source};
use super::{diagnostics, geometry, pdf_forms};
use crate::language::{Language, has_right_to_left};
use crate::markup;
use crate::model::{Ornament, Theme};
use crate::problem::{Error, Problem, Result};
use crate::render::template::Templates;
use crate::view::Pictures;

/// The pages of a document that one core illustrates at a time, and which share their PDF forms.
const PAGES_AT_A_TIME: usize = 2;
/// The most pictures in a document whose drawings are cached. Each takes about 100 kB.
const CACHED_PICTURES: usize = 100;

/// On a page that runs from left to right, sets each stretch of Hebrew or Arabic from right to left, with any dice and
/// stop that end it. A long one that is a whole paragraph is aligned to the right too. The rule slows all text, so only
/// a source that needs it has it.
const RIGHT_TO_LEFT_STRETCHES: &str = concat!(
    r#"#show regex("[\\p{Hebrew}\\p{Arabic}](.*[\\p{Hebrew}\\p{Arabic}])?( [0-9][0-9d+-]*)?[.!?]?"): words => "#,
    r#"if words.text.len() > 60 { text(dir: rtl, words) } else { "\u{2067}" + words + "\u{2069}" }"#,
);

/// Typesets sources that share a theme and a page size.
pub struct Typesetter<'a> {
    fonts: &'a Fonts,
    pub(super) libraries: Libraries<'a>,
    pub(super) palette: Palette,
    pub(super) ornament: Ornament,
    /// Whether artwork is to become PDF forms.
    pdf_forms: bool,
    quotes: [String; 4],
    right_to_left: bool,
}

impl<'a> Typesetter<'a> {
    /// `setup` is the text of `setup.typ`.
    pub fn new(
        fonts: &'a Fonts,
        templates: &'a Templates,
        theme: &Theme,
        language: &Language,
        setup: String,
        pdf_forms: bool,
    ) -> Self {
        let quotes = ["quote-open", "quote-close", "inner-quote-open", "inner-quote-close"].map(|id| language.say(id));
        let libraries = Libraries::new(&templates.files, markup::with_quotes(setup, &quotes));
        Self {
            fonts,
            libraries,
            palette: theme.into(),
            ornament: theme.ornament,
            pdf_forms,
            quotes,
            right_to_left: language.is_right_to_left(),
        }
    }

    /// What the templates wrote, with the language's quotation marks and with each script running its own way.
    pub(super) fn localised(&self, main: String) -> String {
        let main = markup::with_quotes(main, &self.quotes);
        if !self.right_to_left && has_right_to_left(&main) {
            format!("{RIGHT_TO_LEFT_STRETCHES}\n{main}")
        } else {
            main
        }
    }

    /// The pages of a source, with blanks where its drawings go.
    pub fn compile(&self, main: String, pictures: &Pictures) -> Result<Pages> {
        self.compile_with(self.localised(main), pictures, None)
    }

    fn compile_with(&self, main: String, pictures: &Pictures, embedded: Option<Bytes>) -> Result<Pages> {
        let world =
            TypstWorld { fonts: self.fonts, libraries: &self.libraries, main: main_source(main), pictures, embedded };
        let Warned { output, warnings } = typst::compile::<PagedDocument>(&world);
        let document = output.map_err(|errors| Error::Data(diagnostics::problems(&world, &errors)))?;
        Ok(Pages {
            pages: document.pages().to_vec(),
            info: document.info().clone(),
            warnings: warnings.iter().map(|warning| diagnostics::problem(&world, warning)).collect(),
            ..Pages::default()
        })
    }

    /// Puts each drawing of a document in its blank, on every core. Only `tagged` pages keep their tags and links.
    pub fn illustrate(&self, pages: &mut [Page], pictures: &Pictures, tagged: bool) -> Result<()> {
        let cached = pictures.0.len() <= CACHED_PICTURES;
        let illustrator = Illustrator { pictures, palette: self.palette, tagged, cached };
        pages.par_chunks_mut(PAGES_AT_A_TIME).try_for_each(|pages| self.fill(pages.iter_mut().collect(), illustrator))
    }

    /// The same for a batch of cards, which share their PDF forms.
    pub fn illustrate_cards(&self, pages: Vec<&mut Page>, pictures: &Pictures) -> Result<()> {
        self.fill(pages, Illustrator { pictures, palette: self.palette, tagged: false, cached: false })
    }

    fn fill(&self, mut pages: Vec<&mut Page>, illustrator: Illustrator<'_>) -> Result<()> {
        pages.iter_mut().for_each(|page| illustrator.fill(&mut page.frame));
        if self.pdf_forms {
            pdf_forms::convert(&mut pages, |pdf| self.embed(pdf))?;
        }
        Ok(())
    }

    /// A PDF of our own making as Typst holds it, which it lets nothing but a document ask for.
    fn embed(&self, pdf: Vec<u8>) -> Result<PdfImage> {
        let failure = |cause: &str| Problem::new(format!("the drawings cannot be put into the PDF: {cause}"));
        let document = self
            .compile_with(format!("#image(\"{EMBEDDED}\")"), &Pictures::default(), Some(Bytes::new(pdf)))
            .map_err(|error| Error::Data(error.into_problems().iter().map(|it| failure(&it.message)).collect()))?;
        let mut found = None;
        for page in &document.pages {
            geometry::walk(&page.frame, Affine::IDENTITY, &mut |item, _| {
                if let FrameItem::Image(image, ..) = item
                    && let ImageKind::Pdf(pdf) = image.kind()
                {
                    found = Some(pdf.clone());
                }
                true
            });
        }
        Ok(found.ok_or_else(|| failure("Typst left them out"))?)
    }
}

/// Frees the cached work that the last `age` renders have not used; with 0, all of it.
/// A process that lives on calls this after each request.
pub fn evict_cache(age: usize) {
    comemo::evict(age);
}
