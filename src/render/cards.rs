//! A deck of cards, on sheets or a card to a page.

use serde_json::json;

use super::card_faces::{CardCheck, Face, FaceSetter, PRELUDE, ROUND};
use super::{Region, Rendered, Renderer, memory};
use crate::handouts::cards::Deck;
use crate::model::text::count;
use crate::model::{Currency, Flip, Format, Layout, Size, Thing, credits, limits};
use crate::problem::{Problem, Result};
use crate::render::impose::CardGrid;
use crate::render::typeset::{self, Breaking};
use crate::view::{Pictures, Viewer};

impl Renderer<'_> {
    fn card_size(&self) -> Size {
        self.setup.size.unwrap_or(Size::POKER)
    }

    fn layout(&self) -> Layout {
        self.setup.layout.unwrap_or_default()
    }

    fn has_backs(&self) -> bool {
        matches!(self.layout(), Layout::Duplex | Layout::Fold)
            || (self.layout() == Layout::Single && self.setup.backs == Some(true))
    }

    fn copies(&self, thing: &Thing) -> usize {
        thing.quantity() as usize * self.setup.copies.unwrap_or(1) as usize
    }

    pub fn cards(&self, deck: &Deck, money: &Currency) -> Result<Rendered> {
        let (size, layout, bleed) = (self.card_size(), self.layout(), self.setup.bleed_mm());
        let grid = (layout != Layout::Single).then(|| CardGrid::new(self.setup.paper(), size, layout, bleed));
        let grid = grid.transpose().map_err(Problem::usage)?;
        memory::check_deck(&deck.cards, if self.preview.is_some() { Format::Svg } else { self.format })?;
        let setter = FaceSetter::new(self, size, bleed, self.has_backs())?;
        let (faces, mut document) = setter.faces(&deck.cards, money)?;
        let sides = if self.has_backs() { 2 } else { 1 };
        // The page of each card's front, which its back follows.
        let mut fronts: Vec<usize> = Vec::new();
        for (index, (face, thing)) in faces.iter().zip(&deck.cards).enumerate() {
            self.check_card_limit(fronts.len(), face.pages.len() / sides, thing)?;
            let mut first = document.pages.len();
            for copy in 0..self.copies(thing) {
                // On sheets, copies share their pages.
                if copy == 0 || grid.is_none() {
                    first = document.pages.len();
                    document.pages.extend(face.pages.iter().cloned());
                    let regions = (first..document.pages.len()).map(|page| Region::whole_page(vec![index], page));
                    document.regions.extend(regions);
                }
                fronts.extend((first..document.pages.len()).step_by(sides));
            }
        }
        let notices = faces.iter().flat_map(|face| [&face.check.missing_glyphs, &face.check.runs_over]).flatten();
        let flip = self.setup.flip.unwrap_or(Flip::Long);
        let mut rendered = Rendered {
            extent: count(fronts.len() as u32, "card"),
            notices: notices.cloned().collect(),
            advice: self.card_advice(flip).into_iter().collect(),
            ..Rendered::default()
        };
        let credit = Some(credits(&deck.cards).join(" ")).filter(|credit| !credit.is_empty());
        if let Some(grid) = grid {
            rendered.extent += &format!(" on {}", count(fronts.len().div_ceil(grid.capacity()) as u32, "sheet"));
            let cards: Vec<(usize, usize)> = fronts.iter().map(|&front| (front, front + 1)).collect();
            let mut imposition = grid.impose(&cards, flip, self.setup.offset.unwrap_or_default());
            imposition.marks = grid.marks(credit);
            document = self.impose(document, imposition)?;
        } else if let Some(credit) = credit {
            rendered.advice.push(format!("If you share these cards, pass on this notice with them: {credit}"));
        }
        self.finish(document, || self.deck_source(&setter, &faces, deck, money), rendered)
    }

    /// Refuses a thing whose text takes so many cards, if its copies would bring the deck past the limit.
    fn check_card_limit(&self, so_far: usize, parts: usize, thing: &Thing) -> Result<()> {
        let all = so_far.saturating_add(parts.saturating_mul(self.copies(thing)));
        if all > limits::CARDS as usize { Err(Deck::too_many().into()) } else { Ok(()) }
    }

    fn card_advice(&self, flip: Flip) -> Option<String> {
        match self.layout() {
            Layout::Duplex => Some(self.two_sided_advice(flip)),
            Layout::Fold => {
                Some("Print at 100% on one side. Cut at the solid marks, fold at the dashed ones, and glue.".to_owned())
            }
            Layout::Fronts | Layout::Single => None,
        }
    }

    /// The whole deck as one file of Typst.
    fn deck_source(&self, setter: &FaceSetter<'_>, faces: &[Face], deck: &Deck, money: &Currency) -> Result<String> {
        let mut viewer = Viewer::speaking(self.language, money, self.setup.for_players());
        let mut main = PRELUDE.to_owned();
        for (face, thing) in faces.iter().zip(&deck.cards) {
            viewer.thing(thing);
            let back = (face.pages.len() > face.fit.parts).then(|| setter.source("back", face)).transpose()?;
            main += &(setter.source("card", face)? + back.as_deref().unwrap_or("")).repeat(self.copies(thing));
        }
        let typesetter = setter.typesetter(faces.iter().any(|face| face.fit.break_anywhere));
        Ok(typeset::standalone(typesetter, &main, &viewer.pictures))
    }

    /// What is wrong with each of these cards.
    pub fn check_cards(&self, things: &[Thing], money: &Currency) -> Result<Vec<CardCheck>> {
        let setter = FaceSetter::new(self, self.card_size(), 0.0, self.has_backs())?;
        let mut checks = Vec::new();
        // Two rounds at a time, since the cache is evicted between rounds.
        for things in things.chunks(ROUND * 2) {
            checks.extend(setter.faces(things, money)?.0.into_iter().map(|face| face.check));
        }
        Ok(checks)
    }

    /// A sheet from which the GM reads `--offset`. It is upright, whichever way the cards lie.
    pub fn calibration(&self) -> Result<Rendered> {
        let (sheet, flip) = (self.setup.paper().size(), self.setup.flip.unwrap_or(Flip::Long));
        let variables = json!({"flip": flip});
        let source = || {
            let (typesetter, main) =
                (self.typesetter(sheet, 0.0, Breaking::Usual)?, self.templates.render("calibration", &variables)?);
            Ok(typeset::standalone(&typesetter, &main, &Pictures::default()))
        };
        let advice = vec![format!(
            "Print at 100%, on both sides, flipping on the {flip} edge, and follow the steps on the sheet."
        )];
        let rendered = Rendered { extent: count(1, "sheet"), advice, ..Rendered::default() };
        self.finish(self.plain_pages("calibration", &variables, sheet)?, source, rendered)
    }
}
