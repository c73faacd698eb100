//! A zine.

use serde::Serialize;

use super::decoration::{CompositionView, DecoratedPart, OrnamentsView, SubjectView};
use super::publishing::{BleedView, PublishingView};
use super::{Part, Priced, Zine};
use crate::handouts::Contents;
use crate::handouts::forage::ForageView;
use crate::handouts::loot::LootView;
use crate::handouts::shop::ShopView;
use crate::markup::{self, MarkdownOptions, Markup};
use crate::model::{Columns, Thing};
use crate::view::{ChartView, Picture, TableView, ThingView, Viewer, for_card};

/// The chapters that call for a table of contents.
const MANY_CHAPTERS: usize = 4;
/// A zine with more prose or more parts than this leaves its gaps empty, since each page must look for its own.
const FILLED_PROSE_BYTES: usize = 150_000;
const FILLED_PARTS: usize = 300;

#[derive(Debug, Clone, Serialize)]
pub struct ZineView {
    pub title: String,
    pub subtitle: String,
    pub author: String,
    pub date: String,
    /// The credits and the licence, a paragraph each.
    pub colophon: Vec<String>,
    /// The cover's pictures, the chief one first.
    pub cover: Vec<String>,
    pub composition: Option<CompositionView>,
    pub ornaments: OrnamentsView,
    /// What to draw in a gap on a page that mentions it; none if gaps are left empty.
    pub subjects: Option<Vec<SubjectView>>,
    pub contents: bool,
    pub parts: Vec<DecoratedPart>,
    /// The pages that bring the count to a multiple of four.
    pub padding: Vec<PartView>,
    pub back_cover: Vec<DecoratedPart>,
    #[serde(flatten)]
    pub publishing: PublishingView,
}

#[derive(Debug, Clone, Serialize)]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
pub enum PartView {
    Prose(Markup),
    Table(TableView),
    Chart(ChartView),
    Entries(Vec<ThingView>),
    Forage(Box<ForageView>),
    Loot(LootView),
    Shop(Box<ShopView>),
    Record(TableView),
    Plate(Vec<ThingView>),
    Drawing(String),
    Example(TableView),
    Bleed(BleedView),
    Columns(Columns),
    Index(()),
    PageBreak(()),
    Notes(()),
}

impl Viewer {
    /// The zine with so many pages of padding.
    pub fn zine(&mut self, zine: &Zine, padding: usize) -> ZineView {
        let mut parts = |parts: &[Part]| -> Vec<PartView> { parts.iter().map(|part| self.part(part, zine)).collect() };
        let (body, back_cover) = (parts(&zine.parts), parts(&zine.back_cover));
        let mut spare = parts(&zine.spare_pages[..padding.min(zine.spare_pages.len())]);
        spare.resize(padding, PartView::Notes(()));
        let chapters = |part: &PartView| {
            if let PartView::Prose(prose) = part { prose.chapters } else { 0 }
        };
        let prose = zine.parts.iter().map(|part| if let Part::Markdown(text) = part { text.len() } else { 0 });
        let filled = prose.sum::<usize>() <= FILLED_PROSE_BYTES && zine.parts.len() <= FILLED_PARTS;
        let front = zine.front.clone();
        let notices = front.credit.into_iter().chain(zine.credits.clone()).chain(Contents::credits(zine));
        let colophon: indexmap::IndexSet<String> = notices.chain(front.licence).collect();
        ZineView {
            title: front.title.unwrap_or_default(),
            subtitle: front.subtitle.unwrap_or_default(),
            author: front.author.unwrap_or_default(),
            date: front.date.unwrap_or_default(),
            colophon: Vec::from_iter(colophon),
            cover: zine.cover.iter().map(|thing| self.pictures.of(thing)).collect(),
            composition: self.composition(zine),
            ornaments: self.ornaments(zine, 0),
            subjects: filled.then(|| zine.subjects.iter().map(|thing| self.subject(thing)).collect()),
            contents: front.contents.unwrap_or(body.iter().map(chapters).sum::<usize>() >= MANY_CHAPTERS),
            parts: self.decorated(zine, body, false),
            padding: spare,
            back_cover: self.decorated(zine, back_cover, true),
            publishing: self.publishing(zine),
        }
    }

    fn part(&mut self, part: &Part, zine: &Zine) -> PartView {
        if let Part::Entries(Priced { money, .. })
        | Part::Forage(Priced { money, .. })
        | Part::Shop(Priced { money, .. })
        | Part::PriceList(Priced { money, .. })
        | Part::Loot(Priced { money, .. }) = part
        {
            self.money = money.clone();
        }
        let mut things = |things: &[Thing]| things.iter().map(|thing| for_card(self.thing(thing))).collect();
        match part {
            Part::Entries(entries) => PartView::Entries(things(&entries.contents)),
            Part::Plate(plate) => PartView::Plate(things(plate)),
            Part::Markdown(text) => {
                let mut picture =
                    |address: &str| Some(self.pictures.add(Picture::Given(zine.images.get(address)?.clone())));
                let page_references = zine.front.page_references.unwrap_or_default();
                PartView::Prose(markup::markdown(
                    text,
                    MarkdownOptions { measure: self.measure, picture: &mut picture, on_card: false, page_references },
                ))
            }
            Part::Table(grid) => PartView::Table(self.table(grid)),
            Part::Chart(chart) => PartView::Chart(chart.into()),
            Part::Forage(forage) => PartView::Forage(Box::new(self.forage(&forage.contents))),
            Part::Loot(loot) => PartView::Loot(self.loot(&loot.contents)),
            Part::Shop(shop) => PartView::Shop(Box::new(self.shop(&shop.contents))),
            Part::PriceList(shop) => {
                PartView::Shop(Box::new(ShopView { for_players: true, ..self.shop(&shop.contents) }))
            }
            Part::Record(grid) => PartView::Record(self.table(grid)),
            Part::Drawing(thing) => PartView::Drawing(self.pictures.of(thing)),
            Part::Example(grid) => PartView::Example(self.table(grid)),
            Part::Bleed(picture) => match self.bleed(picture, zine) {
                Some(view) => PartView::Bleed(view),
                None => PartView::Prose(Markup::plain(&picture.description)),
            },
            Part::Columns(columns) => PartView::Columns(*columns),
            Part::Index => PartView::Index(()),
            Part::PageBreak => PartView::PageBreak(()),
        }
    }
}
