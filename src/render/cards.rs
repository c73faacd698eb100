//! A deck of cards: its faces and backs, and their sheets.

use serde_json::json;
use typst::foundations::Smart;

use super::card_faces::{CardCheck, Face, FaceSetter, PRELUDE, ROUND};
use super::{Region, Rendered, Renderer, memory, notices};
use crate::handouts::cards::Deck;
use crate::model::text::count;
use crate::model::{Back, Currency, Flip, Format, Layout, Printer, Size, Thing, credits, limits};
use crate::problem::{Problem, Result};
use crate::render::impose::{self, CardGrid};
use crate::render::typeset::{self, Breaking, Duplex, Pages};
use crate::view::{Picture, Pictures, Viewer};

/// How far the templates keep all ink from a card's edge, less a pixel or two, in millimetres.
const CLEAR_MM: f64 = 2.35;

/// One card, by the pages of its sides.
#[derive(Clone, Copy)]
pub(super) struct Card {
    pub front: usize,
    pub back: Option<usize>,
    /// Its place in the deck; none for the card that carries a licence's notice.
    pub thing: Option<usize>,
}

/// A deck, typeset. Copies share their pages.
pub(super) struct SetDeck<'a> {
    pub things: &'a [Thing],
    pub cards: Vec<Card>,
    pub document: Pages,
    /// The page of the back that has no code, if any card needs it.
    pub unmarked: Option<usize>,
}

/// The notices that these things' licences ask for, if any does.
pub(super) fn credit_of(things: &[Thing]) -> Option<String> {
    Some(credits(things).join(" ")).filter(|credit| !credit.is_empty())
}

impl Renderer<'_> {
    fn card_size(&self) -> Size {
        self.setup.printer.map(Printer::card).or(self.setup.size).unwrap_or(Size::POKER)
    }

    fn layout(&self) -> Layout {
        self.setup.layout.unwrap_or_default()
    }

    fn has_backs(&self) -> bool {
        matches!(self.layout(), Layout::Duplex | Layout::Fold)
            || (self.layout() == Layout::Single && self.setup.backs == Some(true))
    }

    /// Whether each card has a back of its own, onto which its text may run.
    pub(super) fn has_coded_backs(&self) -> bool {
        self.has_backs() && matches!(self.setup.back, None | Some(Back::Coded))
    }

    fn copies(&self, thing: &Thing) -> usize {
        thing.quantity() as usize * self.setup.copies.unwrap_or(1) as usize
    }

    pub fn cards(&self, deck: &Deck, money: &Currency) -> Result<Rendered> {
        let (size, layout) = (self.card_size(), self.layout());
        let bleed = self.setup.printer.map_or(self.setup.bleed_mm(), Printer::margin_mm);
        let on_sheets = !matches!(layout, Layout::Single | Layout::Art);
        let grid = on_sheets.then(|| CardGrid::new(self.setup.paper(), size, layout, bleed));
        let grid = grid.transpose().map_err(Problem::usage)?;
        memory::check_deck(&deck.cards, if self.preview.is_some() { Format::Svg } else { self.format })?;
        if layout == Layout::Art {
            return self.tokens(&deck.cards, money);
        }
        // A card keeps inside a printer's safe margin by being set a little smaller, whatever its template.
        let inset = self.setup.printer.map_or(0.0, |printer| printer.margin_mm() - CLEAR_MM);
        let setter = FaceSetter::new(self, size.inset(inset), bleed + inset, self.has_coded_backs())?;
        let (faces, document) = setter.faces(&deck.cards, money)?;
        let credit = credit_of(&deck.cards);
        let credit_card = credit.as_ref().filter(|_| !on_sheets && !self.gives_loose_pictures());
        let credit_card = credit_card.map(|credit| setter.side("credit", &json!({"credit": credit}))).transpose()?;
        let needs_unmarked =
            self.has_backs() && (!self.has_coded_backs() || credit_card.is_some() || self.format == Format::Tts);
        let mut viewer = Viewer::speaking(self.language, money, self.setup.for_players());
        let unmarked = needs_unmarked.then(|| self.unmarked_back(&setter, &mut viewer.pictures)).transpose()?;

        let mut set = SetDeck { things: &deck.cards, cards: Vec::new(), document, unmarked: None };
        if let Some(source) = &unmarked {
            let template = if viewer.pictures.0.is_empty() { "back" } else { "picture_back" };
            let pages = setter.pages(template, std::slice::from_ref(source), &viewer.pictures, &mut set.document)?;
            set.document.pages.extend(pages.into_iter().flatten().take(1));
            set.unmarked = Some(0);
        }
        self.add_faces(&faces, &mut set)?;
        let credit_pages = setter.pages("credit", credit_card.as_slice(), &viewer.pictures, &mut set.document)?;
        for page in credit_pages.into_iter().flatten() {
            set.cards.push(Card { front: set.document.pages.len(), back: set.unmarked, thing: None });
            set.document.pages.push(page);
        }
        for page in &mut set.document.pages {
            impose::widen_trim(page, inset);
            // A card is paper, even where its template gives it no ground.
            if page.fill == Smart::Custom(None) {
                page.fill = Smart::Auto;
            }
        }

        let missing_glyphs = faces.iter().filter_map(|face| face.check.missing_glyphs.clone());
        let runs_over = notices::one_of_each_kind(faces.iter().filter_map(|face| face.check.runs_over.as_ref()));
        let mut rendered = Rendered {
            extent: count(set.cards.len() as u32, "card"),
            notices: missing_glyphs.chain(runs_over).collect(),
            ..Rendered::default()
        };
        if layout == Layout::Fronts && self.setup.back.is_some() && self.setup.backs == Some(true) {
            let unused = Problem::new("this layout has only faces, so the back is not printed");
            rendered.notices.push(unused.hint("choose `--layout duplex`, `fold` or `single`"));
        }
        let document = match grid {
            Some(grid) => self.card_sheets(set, grid, credit, &mut rendered)?,
            None => Pages { credit, ..self.single_cards(set, &mut rendered) },
        };
        let last = credit_card.into_iter().chain(unmarked).collect::<String>();
        self.finish(document, || self.deck_source(&setter, &faces, &deck.cards, viewer, &last), rendered)
    }

    /// The source of the back that all cards can share.
    fn unmarked_back(&self, setter: &FaceSetter<'_>, pictures: &mut Pictures) -> Result<String> {
        match self.setup.back.as_ref().and_then(Back::picture) {
            Some(image) => {
                let picture = pictures.add(Picture::Given(image.clone()));
                setter.side("picture_back", &json!({"picture": picture, "folded": self.layout() == Layout::Fold}))
            }
            None => setter.back_of_no_card(),
        }
    }

    /// Adds each thing's pages, and a card for each part of each copy.
    fn add_faces(&self, faces: &[Face], set: &mut SetDeck<'_>) -> Result<()> {
        let sides = if self.has_coded_backs() { 2 } else { 1 };
        let unmarked = set.unmarked;
        for (index, (face, thing)) in faces.iter().zip(set.things).enumerate() {
            let all = set.cards.len().saturating_add((face.pages.len() / sides).saturating_mul(self.copies(thing)));
            if all > limits::CARDS as usize {
                return Err(Deck::too_many().into());
            }
            let pages = set.document.pages.len()..set.document.pages.len() + face.pages.len();
            set.document.pages.extend(face.pages.iter().cloned());
            set.document.regions.extend(pages.clone().map(|page| Region::whole_page(vec![index], page)));
            let card =
                |front| Card { front, back: if sides == 2 { Some(front + 1) } else { unmarked }, thing: Some(index) };
            set.cards.extend((0..self.copies(thing)).flat_map(|_| pages.clone().step_by(sides)).map(card));
        }
        Ok(())
    }

    fn card_sheets(
        &self,
        set: SetDeck<'_>,
        grid: CardGrid,
        credit: Option<String>,
        rendered: &mut Rendered,
    ) -> Result<Pages> {
        let flip = self.setup.flip.unwrap_or(Flip::Long);
        rendered.extent += &format!(" on {}", count(set.cards.len().div_ceil(grid.capacity()) as u32, "sheet"));
        rendered.advice.extend(match self.layout() {
            Layout::Duplex => Some(self.two_sided_advice(flip)),
            Layout::Fold => {
                Some("Print at 100% on one side. Cut at the solid marks, fold at the dashed ones, and glue.".to_owned())
            }
            Layout::Fronts | Layout::Single | Layout::Art => None,
        });
        let cards: Vec<(usize, usize)> =
            set.cards.iter().map(|card| (card.front, card.back.unwrap_or(card.front))).collect();
        let mut imposition = grid.impose(&cards, flip, self.setup.offset.unwrap_or_default());
        imposition.marks = grid.marks(credit);
        if self.layout() == Layout::Duplex && self.setup.backs_first == Some(true) {
            imposition.sides.chunks_mut(2).for_each(<[_]>::reverse);
        }
        self.impose(set.document, imposition)
    }

    /// The whole deck as one file of Typst. `last` follows the things' cards, and `viewer` has its pictures.
    fn deck_source(
        &self,
        setter: &FaceSetter<'_>,
        faces: &[Face],
        things: &[Thing],
        mut viewer: Viewer,
        last: &str,
    ) -> Result<String> {
        let mut main = PRELUDE.to_owned();
        for (face, thing) in faces.iter().zip(things) {
            viewer.thing(thing);
            let back = (face.pages.len() > face.fit.parts).then(|| setter.source("back", face)).transpose()?;
            main += &(setter.source("card", face)? + back.as_deref().unwrap_or("")).repeat(self.copies(thing));
        }
        let typesetter = setter.typesetter(faces.iter().any(|face| face.fit.break_anywhere));
        Ok(typeset::standalone(typesetter, &(main + last), &viewer.pictures))
    }

    /// What is wrong with each of these cards.
    pub fn check_cards(&self, things: &[Thing], money: &Currency) -> Result<Vec<CardCheck>> {
        let setter = FaceSetter::new(self, self.card_size(), 0.0, self.has_coded_backs())?;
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
        let pages = Pages { duplex: Some(Duplex::Flip(flip)), ..self.plain_pages("calibration", &variables, sheet)? };
        self.finish(pages, source, rendered)
    }
}
