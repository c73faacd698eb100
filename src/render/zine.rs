//! Zines: padded to whole sheets, or refused if a mini zine runs over.

use serde::Serialize;

use super::{Rendered, Renderer, memory, notices, resolution};
use crate::handouts::zine::{Zine, ZineView};
use crate::model::text::count;
use crate::model::{Currency, Flip, Fold, Size, Thing};
use crate::problem::{Problem, Result};
use crate::render::impose::{self, Imposition, PANELS};
use crate::render::typeset::{self, Inspection, Pages, Typesetter};
use crate::view::Viewer;

/// A page narrower than this many millimetres is set as a pocket edition, here and in `zine.typ`.
const POCKET_MM: f64 = 90.0;
/// The two side margins together, in millimetres, and the characters in a millimetre of a table's line.
const POCKET_MEASURE: (f64, f64) = (12.0, 0.86);
const BOOKLET_MEASURE: (f64, f64) = (29.0, 0.72);
/// The pages that one folded sheet gives a booklet.
const SHEET_PAGES: usize = 4;
/// A zine of more pages than this does not keep its work in Typst's cache, which takes about 1 MB a page.
const CACHED_PAGES: usize = 100;

#[derive(Serialize)]
struct Variables {
    #[serde(flatten)]
    view: ZineView,
    pocket: bool,
}

impl Renderer<'_> {
    pub fn zine(&self, zine: &Zine, money: &Currency, things: &[&Thing]) -> Result<Rendered> {
        self.first_pages(zine, money, things, usize::MAX)
    }

    /// The first page alone, of a zine that is not folded.
    pub fn zine_cover(&self, zine: &Zine, money: &Currency) -> Result<Rendered> {
        self.first_pages(zine, money, &[], 1).map(|cover| Rendered { notices: Vec::new(), advice: Vec::new(), ..cover })
    }

    /// A zine, cut short after so many pages.
    fn first_pages(&self, zine: &Zine, money: &Currency, things: &[&Thing], most: usize) -> Result<Rendered> {
        let (paper, fold) = (self.setup.paper(), self.setup.fold.unwrap_or_default());
        let (page, mut notices) = self.zine_page(zine, fold)?;
        let mut viewer = Viewer::speaking(self.language, money, false);
        let (margins, density) = if page.width < POCKET_MM { POCKET_MEASURE } else { BOOKLET_MEASURE };
        viewer.measure = (page.width - margins) * density;
        let mut typeset = |breaking| -> Result<_> {
            let typesetter = self.typesetter(page, self.setup.bleed_mm(), breaking)?;
            let (source, pages) = self.padded(&typesetter, zine, &mut viewer, page)?;
            let inspections = pages.inspect();
            Ok(((typesetter, source, pages), inspections))
        };
        let ((typesetter, source, mut pages), inspections) = Inspection::retry_if_misplaced(&mut typeset)?;
        if fold == Fold::Mini && inspections.len() > PANELS {
            return Err(overflow(&inspections).into());
        }
        notices.extend(notices::for_pages(&inspections, things));
        if self.setup.bleed_mm() > 0.0 {
            notices.extend(resolution::coarse_pictures(zine, page, self.setup.bleed_mm()));
        }
        pages.pages.truncate(most);
        pages.tagged = fold == Fold::None;
        typesetter.illustrate(&mut pages.pages, &viewer.pictures, pages.tagged)?;
        let (length, flip) = (pages.pages.len(), self.setup.flip.unwrap_or(Flip::Short));
        let bound = |sheets: Imposition| if self.language.is_right_to_left() { sheets.mirrored(page) } else { sheets };
        let (pages, sheets) = match fold {
            Fold::Booklet => (
                self.impose(pages, bound(impose::booklet(length.next_multiple_of(SHEET_PAGES), page, paper, flip)))?,
                length.div_ceil(SHEET_PAGES),
            ),
            Fold::Mini => (self.impose(pages, bound(impose::mini(paper)))?, 1),
            Fold::None => (pages, 0),
        };
        let on = if sheets == 0 { String::new() } else { format!(" on {}", count(sheets as u32, "sheet")) };
        let rendered = Rendered {
            extent: count(length as u32, "page") + &on,
            notices,
            advice: self.advice(fold, flip, page).into(),
            ..Rendered::default()
        };
        self.finish(pages, || Ok(typeset::standalone(&typesetter, &source, &viewer.pictures)), rendered)
    }

    /// Whether the pages are to be read on a screen, since they are neither folded nor given a bleed.
    fn is_for_screen(&self) -> bool {
        self.setup.fold == Some(Fold::None) && self.setup.bleed.is_none()
    }

    /// The source and the pages, padded to whole sheets unless they are for a screen. A mini zine that is too long is
    /// left as it is.
    fn padded(
        &self,
        typesetter: &Typesetter<'_>,
        zine: &Zine,
        viewer: &mut Viewer,
        page: Size,
    ) -> Result<(String, Pages)> {
        let mut attempt = |padding: usize| -> Result<(String, Pages)> {
            (self.progress)("setting the zine");
            let variables = Variables { view: viewer.zine(zine, padding), pocket: page.width < POCKET_MM };
            memory::check_document(&variables, &viewer.pictures, page)?;
            let source = self.templates.render("zine", &variables)?;
            let pages = typesetter.compile(source.clone(), &viewer.pictures)?;
            if pages.pages.len() > CACHED_PAGES {
                typeset::evict_cache(0);
            }
            Ok((source, pages))
        };
        let unpadded = attempt(0)?;
        let length = unpadded.1.pages.len();
        let whole = if self.setup.fold == Some(Fold::Mini) { PANELS } else { length.next_multiple_of(SHEET_PAGES) };
        if whole <= length || self.is_for_screen() {
            return Ok(unpadded);
        }
        drop(unpadded);
        attempt(whole - length)
    }

    fn zine_page(&self, zine: &Zine, fold: Fold) -> Result<(Size, Vec<Problem>)> {
        let most = impose::page_size(self.setup.paper(), fold);
        if self.setup.bleed_mm() > 0.0 && fold != Fold::None {
            return Err(Problem::new("a zine that is folded at home has no bleed")
                .hint("add `--fold none` for a print shop's pages")
                .usage());
        }
        match (zine.front.size, fold) {
            (None, _) => Ok((most, Vec::new())),
            (Some(_), Fold::Mini) => Ok((
                most,
                vec![Problem::new("a mini zine's panels are an eighth of the sheet, so its `size` is not used")],
            )),
            (Some(size), Fold::Booklet) if !impose::fits_booklet(size, self.setup.paper()) => Err(Problem::new(
                format!("two pages of {} do not fit on {} paper", size.measures(), self.setup.paper().title()),
            )
            .hint("leave `size` out of the front matter, choose another --paper, or add `--fold none`")
            .into()),
            (Some(size), _) => Ok((size, Vec::new())),
        }
    }

    fn advice(&self, fold: Fold, flip: Flip, page: Size) -> [String; 2] {
        let paper = self.setup.paper().title();
        let stack = "Keep the sheets in order, fold them together with the cover outside, and staple the spine.";
        let (print, finish) = match fold {
            Fold::Booklet => (self.two_sided_advice(flip), stack),
            Fold::Mini => (
                format!("Print on {paper} at 100%, on one side, and crease every dotted line."),
                "Cut the solid line, fold the sheet along its length, push the ends together, and close it with the cover in front.",
            ),
            Fold::None if self.is_for_screen() => (
                format!("These are single pages of {} in reading order, for a screen.", page.measures()),
                "For a print shop add `--bleed 3mm`, which also makes up whole sheets.",
            ),
            Fold::None => (
                format!("These are single pages of {} in reading order, for a print shop.", page.measures()),
                "Ask for saddle stitching, or use `--fold booklet` to fold it yourself.",
            ),
        };
        [print, finish.to_owned()]
    }
}

/// By how much the text is over: the words on the emptiest of the panels that no page break asked for.
fn overflow(pages: &[Inspection]) -> Problem {
    let mut spills: Vec<(bool, usize, usize)> =
        pages.iter().zip(1..).map(|(page, number)| (page.asked_for, page.words, number)).collect();
    spills.sort_unstable();
    spills.truncate(pages.len() - PANELS);
    let words: usize = spills.iter().map(|(_, words, _)| words).sum();
    let first = spills.iter().map(|(_, _, number)| number).min().copied().unwrap_or_default();
    let (length, over) = (pages.len(), count(spills.len() as u32, "panel"));
    Problem::new(format!(
        "the text runs to {length} panels and a mini zine has {PANELS}: it is over by {over}, about {}",
        count(words as u32, "word")
    ))
    .hint(format!("shorten the text that spills onto panel {first}, or use `--fold booklet`"))
}
