//! Zines: padded to whole sheets, or refused if a mini zine runs over.

use serde::Serialize;

use super::{Press, Printed, missing_on};
use crate::model::text::count;
use crate::model::{Currency, Flip, Fold, Size, Thing, Zine};
use crate::problem::{Problem, Result};
use crate::render::impose::{self, PANELS};
use crate::render::typeset::{self, Pages};
use crate::view::{Viewer, ZineView};

/// The label that the library sets on each page that a break or a cover starts.
const FRESH_PAGE: &str = "fresh-page";

#[derive(Serialize)]
struct Variables {
    #[serde(flatten)]
    view: ZineView,
    pocket: bool,
}

impl Press<'_> {
    pub fn zine(&self, zine: &Zine, money: &Currency, things: &[Thing]) -> Result<Printed> {
        let (paper, fold) = (self.setup.paper(), self.setup.fold.unwrap_or_default());
        let (page, mut notices) = self.zine_page(zine, fold)?;
        let typesetter = self.typesetter(page, self.setup.bleed_mm())?;
        let mut viewer = Viewer::new(money, false);
        let pocket = page.width < 90.0;
        viewer.measure = if pocket { (page.width - 12.0) * 0.86 } else { (page.width - 29.0) * 0.72 };
        let mut attempt = |padding: usize| -> Result<(String, Pages)> {
            self.console.progress(Some("setting the zine"));
            let source = self.templates.render("zine", &Variables { view: viewer.zine(zine, padding), pocket })?;
            Ok((source.clone(), typesetter.compile(source, &viewer.pictures)?))
        };
        let (mut source, mut pages) = attempt(0)?;
        let length = pages.pages.len();
        if fold == Fold::Mini && length > PANELS {
            return Err(overflow(&pages).into());
        }
        let whole = length.next_multiple_of(if fold == Fold::Mini { PANELS } else { 4 });
        if whole > length {
            (source, pages) = attempt(whole - length)?;
        }
        notices.extend(missing_on(&pages, things));
        pages.tagged = fold == Fold::None;
        typesetter.illustrate(&mut pages, &viewer.pictures, self.theme);
        let (length, flip) = (pages.pages.len(), self.setup.flip.unwrap_or(Flip::Short));
        let (pages, sheets) = match fold {
            Fold::Booklet => (
                self.impose(pages, impose::booklet(length.next_multiple_of(4), page, paper, flip))?,
                length.div_ceil(4),
            ),
            Fold::Mini => (self.impose(pages, impose::mini(paper))?, 1),
            Fold::None => (pages, 0),
        };
        let on = if sheets == 0 { String::new() } else { format!(" on {}", count(sheets as u32, "sheet")) };
        let printed = Printed {
            extent: count(length as u32, "page") + &on,
            notices,
            advice: self.advice(fold, flip, page).into(),
            files: Vec::new(),
        };
        self.finish(pages, || Ok(typeset::standalone(&typesetter, &source, &viewer.pictures, self.theme)), printed)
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
            (Some(size), Fold::Booklet) if size.width > most.width + 0.01 || size.height > most.height + 0.01 => {
                Err(Problem::new(format!(
                    "two pages of {} do not fit on {} paper",
                    size.measures(),
                    self.setup.paper().title()
                ))
                .hint("leave `size` out of the front matter, choose another --paper, or add `--fold none`")
                .into())
            }
            (Some(size), _) => Ok((size, Vec::new())),
        }
    }

    fn advice(&self, fold: Fold, flip: Flip, page: Size) -> [String; 2] {
        let paper = self.setup.paper().title();
        let stack = "Keep the sheets in order, fold them together with the cover outside, and staple the spine.";
        let (print, finish) = match fold {
            Fold::Booklet => (self.both_sides(flip), stack),
            Fold::Mini => (
                format!("Print on {paper} at 100%, on one side, and crease every dotted line."),
                "Cut the solid line, fold the sheet along its length, push the ends together, and close it with the cover in front.",
            ),
            Fold::None => (
                format!(
                    "These are single pages of {} in reading order, for a screen or a print shop.",
                    page.measures()
                ),
                "Ask for saddle stitching, or use `--fold booklet` to fold it yourself.",
            ),
        };
        [print, finish.to_owned()]
    }
}

/// By how much the text is over: the words on the emptiest of the panels that no page break asked for.
fn overflow(pages: &Pages) -> Problem {
    let surveys = pages.pages.iter().map(typeset::survey).zip(1..);
    let mut spills: Vec<(bool, usize, usize)> = surveys
        .map(|(survey, number)| (survey.labels.iter().any(|label| label == FRESH_PAGE), survey.words, number))
        .collect();
    spills.sort_unstable();
    spills.truncate(pages.pages.len() - PANELS);
    let words: usize = spills.iter().map(|(_, words, _)| words).sum();
    let first = spills.iter().map(|(_, _, number)| number).min().copied().unwrap_or_default();
    let (length, over) = (pages.pages.len(), count(spills.len() as u32, "panel"));
    Problem::new(format!(
        "the text runs to {length} panels and a mini zine has {PANELS}: it is over by {over}, about {}",
        count(words as u32, "word")
    ))
    .hint(format!("shorten the text that spills onto panel {first}, or use `--fold booklet`"))
}
