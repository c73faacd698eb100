//! A deck that is not put on paper: a card to a page, a card printer's pictures, or Tabletop Simulator's sheets.

use super::cards::{Card, SetDeck, credit_of};
use super::{Listing, Region, Rendered, Renderer, Subject};
use crate::model::Format;
use crate::model::text::count;
use crate::render::impose::{TABLETOP_CARDS, TabletopGrid};
use crate::render::typeset::Pages;

impl Renderer<'_> {
    /// Whether each page becomes a file of its own.
    fn gives_pictures(&self) -> bool {
        self.preview.is_none() && matches!(self.format, Format::Png | Format::Svg)
    }

    /// Whether each card is a picture for use on its own, among which a card of credits would be lost.
    pub(super) fn gives_loose_pictures(&self) -> bool {
        self.gives_pictures() && self.setup.printer.is_none()
    }

    /// Each side of each card, in order. Pictures have a back that all cards share only once.
    pub(super) fn single_cards(&self, set: SetDeck<'_>, rendered: &mut Rendered) -> Pages {
        if self.format == Format::Tts {
            return self.tabletop_sheets(set, rendered);
        }
        let are_pictures = self.gives_pictures();
        let shared = set.unmarked.filter(|_| are_pictures && !self.has_coded_backs());
        let (mut pages, mut regions, mut subjects) = (Vec::new(), Vec::new(), Vec::new());
        for (card, number) in set.cards.iter().zip(1..) {
            let face = Subject::face(number, card.thing.map(|index| &set.things[index]));
            let back =
                card.back.filter(|_| shared.is_none()).map(|page| (page, Subject { back: true, ..face.clone() }));
            let mut sides = [Some((card.front, face)), back];
            if self.setup.backs_first == Some(true) {
                sides.reverse();
            }
            for (page, subject) in sides.into_iter().flatten() {
                regions.extend(card.thing.map(|index| Region::whole_page(vec![index], pages.len())));
                pages.push(set.document.pages[page].clone());
                subjects.push(subject);
            }
        }
        pages.extend(shared.map(|page| set.document.pages[page].clone()));
        subjects.extend(shared.map(|_| Subject::shared_back()));
        if are_pictures {
            let credit = credit_of(set.things).filter(|_| self.gives_loose_pictures());
            rendered.listing = Listing { subjects, by_side: shared.is_some() || self.setup.printer.is_some(), credit };
        }
        rendered.advice.extend(self.setup.printer.map(|printer| {
            let backs =
                if self.has_coded_backs() { "each face has the back of its number" } else { "all have one back" };
            format!("Upload the PNG pictures to {}; they have their bleed, and {backs}.", printer.title())
        }));
        Pages { pages, regions, ..set.document }
    }

    /// The sheets of faces, each followed by that of its backs if they differ; or else by the one back, at the end.
    fn tabletop_sheets(&self, set: SetDeck<'_>, rendered: &mut Rendered) -> Pages {
        let all = &set.document.pages;
        let unmarked = &all[set.unmarked.expect("a deck for Tabletop Simulator has a back to hide cards with")];
        let (mut pages, mut subjects) = (Vec::new(), Vec::new());
        let sheets: Vec<&[Card]> = set.cards.chunks(TABLETOP_CARDS).collect();
        for (cards, number) in sheets.iter().zip(1..) {
            let grid = TabletopGrid::new(cards.len());
            let sheet = Subject { number: Some(number), ..Subject::default() };
            pages.push(grid.sheet(cards.iter().map(|card| &all[card.front]), unmarked, self.dpi));
            subjects.push(sheet.clone());
            if self.has_coded_backs() {
                pages.push(grid.sheet(cards.iter().filter_map(|card| Some(&all[card.back?])), unmarked, self.dpi));
                subjects.push(Subject { back: true, ..sheet });
            }
        }
        if !self.has_coded_backs() {
            pages.push(unmarked.clone());
            subjects.push(Subject::shared_back());
        }
        rendered.extent += &format!(" on {}", count(sheets.len() as u32, "sheet"));
        rendered.advice.push(tabletop_advice(&sheets, self.has_coded_backs()));
        rendered.listing = Listing { subjects, by_side: true, credit: None };
        Pages { pages, regions: Vec::new(), ..set.document }
    }
}

/// What to type into Tabletop Simulator, which cannot tell how a sheet is cut.
fn tabletop_advice(sheets: &[&[Card]], unique_backs: bool) -> String {
    let settings = |cards: &[Card]| {
        let TabletopGrid { columns, rows } = TabletopGrid::new(cards.len());
        format!("Width {columns}, Height {rows} and Number {}", cards.len())
    };
    let (first, last) = (settings(sheets[0]), settings(sheets[sheets.len() - 1]));
    let last = if last == first { String::new() } else { format!("; for the last sheet, {last}") };
    let backs = if unique_backs { ", with Unique Backs" } else { "" };
    format!("In Tabletop Simulator, make a Custom Deck of each sheet{backs}: {first}{last}.")
}
