//! The faces of cards: each is fitted and typeset once, however many copies there are.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use serde::Serialize;
use typst_layout::Page;

use super::{Renderer, memory, notices};
use crate::model::text::number;
use crate::model::{Accent, Currency, Size, Thing, limits};
use crate::problem::{Problem, Result};
use crate::render::typeset::{self, Breaking, Inspection, Pages, Typesetter};
use crate::view::{CardView, Fit, Pictures, ThingView, Trial, Viewer, for_card};

/// The cards of one compile.
const BATCH: usize = 14;
/// The cards between one eviction of Typst's cache and the next.
pub(super) const ROUND: usize = 20 * BATCH;
/// A round ends sooner once it has this many bytes of text, each of which is cached at every try.
const ROUND_TEXT: usize = 200_000;
pub(super) const PRELUDE: &str = "#import \"cards.typ\": *\n#show: deck\n";
/// Each card starts its own page count, which is how its pages are told from the next card's.
const NEW_CARD: &str = "#pagebreak(weak: true)#counter(page).update(1)\n";

/// What is wrong with one card.
#[derive(Debug, Default)]
pub struct CardCheck {
    pub missing_glyphs: Option<Problem>,
    /// Its text takes more than one card, or has no room even then.
    pub runs_over: Option<Problem>,
}

/// One thing's card, typeset.
pub(super) struct Face {
    pub check: CardCheck,
    pub view: ThingView,
    pub fit: Fit,
    /// Each part, and then a back if the layout has them and the parts leave one free.
    pub pages: Vec<Page>,
    inspections: Vec<Inspection>,
    /// The card as it was, once it is being tried with breaks anywhere.
    unbroken: Option<Box<Face>>,
}

/// Typesets the faces of one deck.
pub(super) struct FaceSetter<'a> {
    renderer: &'a Renderer<'a>,
    size: Size,
    has_backs: bool,
    usual: Typesetter<'a>,
    anywhere: Typesetter<'a>,
}

impl<'a> FaceSetter<'a> {
    pub fn new(renderer: &'a Renderer<'a>, size: Size, bleed: f64, has_backs: bool) -> Result<Self> {
        let usual = renderer.typesetter(size, bleed, Breaking::Usual)?;
        Ok(Self { renderer, size, has_backs, usual, anywhere: renderer.typesetter(size, bleed, Breaking::Anywhere)? })
    }

    pub fn typesetter(&self, break_anywhere: bool) -> &Typesetter<'a> {
        if break_anywhere { &self.anywhere } else { &self.usual }
    }

    /// The Typst of one side of a card.
    pub fn source(&self, template: &str, face: &Face) -> Result<String> {
        self.side(template, &CardView { card: &face.view, fit: face.fit })
    }

    /// The same from any variables.
    pub fn side(&self, template: &str, variables: &impl Serialize) -> Result<String> {
        Ok(format!("{NEW_CARD}#[\n{}\n]\n", self.renderer.templates.render(template, variables)?))
    }

    /// The Typst of a back that is told nothing of its card, so that no template can mark it.
    pub fn back_of_no_card(&self) -> Result<String> {
        let mut card = ThingView { accent: Accent::Plain.word(), ..ThingView::default() };
        let fit = Fit::first(&mut card, self.size);
        self.side("back", &CardView { card: &card, fit })
    }

    /// The pages of each of these sides, which need no fitting. Their title and warnings go to `document`.
    pub fn pages(
        &self,
        template: &str,
        sources: &[String],
        pictures: &Pictures,
        document: &mut Pages,
    ) -> Result<Vec<Vec<Page>>> {
        let mut sets = compile(&self.usual, template, sources, pictures, document)?;
        self.usual.illustrate_cards(sets.iter_mut().flatten().collect(), pictures)?;
        Ok(sets)
    }

    /// The faces, and a document without pages that holds their title and Typst's warnings.
    pub fn faces(&self, things: &[Thing], money: &Currency) -> Result<(Vec<Face>, Pages)> {
        let done = AtomicUsize::new(0);
        let (mut faces, mut whole) = (Vec::new(), Pages::default());
        for round in rounds(things) {
            let evict = || (!faces.is_empty()).then(|| typeset::evict_cache(0));
            let batch = |batch: &[Thing]| {
                let done = done.fetch_add(batch.len(), Ordering::Relaxed);
                (self.renderer.progress)(&format!("{done} of {} cards", things.len()));
                self.batch(batch, money)
            };
            let (_, batches) = rayon::join(evict, || round.par_chunks(BATCH).map(batch).collect::<Vec<Result<_>>>());
            for batch in batches {
                let (more, document) = batch?;
                faces.extend(more);
                whole.warnings.extend(document.warnings);
                whole.info = document.info;
            }
        }
        if faces.is_empty() { Err(Problem::new("there are no cards to print").into()) } else { Ok((faces, whole)) }
    }

    /// Typesets some cards, and again those whose text does not fit, until each does.
    fn batch(&self, things: &[Thing], money: &Currency) -> Result<(Vec<Face>, Pages)> {
        let mut viewer = Viewer::speaking(self.renderer.language, money, self.renderer.setup.for_players());
        let mut faces = things.iter().map(|thing| self.face(thing, &mut viewer)).collect::<Result<Vec<Face>>>()?;
        let (pictures, mut document) = (&viewer.pictures, Pages::default());
        let mut unfitted: Vec<&mut Face> = faces.iter_mut().collect();
        while !unfitted.is_empty() {
            for break_anywhere in [false, true] {
                let mut some: Vec<_> =
                    unfitted.iter_mut().filter(|face| face.fit.break_anywhere == break_anywhere).collect();
                let sources = some.iter().map(|face| self.source("card", face)).collect::<Result<Vec<String>>>()?;
                let sets = compile(self.typesetter(break_anywhere), "card", &sources, pictures, &mut document)?;
                some.iter_mut().zip(sets).for_each(|(face, pages)| face.pages = pages);
            }
            unfitted.retain_mut(|face| face.refit(self.size));
        }
        faces.iter_mut().zip(things).for_each(|(face, thing)| face.check = self.check(face, &thing.name));
        let backless: Vec<&mut Face> =
            faces.iter_mut().filter(|face| self.has_backs && face.pages.len() % 2 == 1).collect();
        let sources = backless.iter().map(|face| self.source("back", face)).collect::<Result<Vec<String>>>()?;
        for (face, back) in backless.into_iter().zip(compile(&self.usual, "back", &sources, pictures, &mut document)?) {
            face.pages.extend(back.into_iter().take(1));
        }
        self.usual.illustrate_cards(faces.iter_mut().flat_map(|face| &mut face.pages).collect(), pictures)?;
        Ok((faces, document))
    }

    /// A thing's card, not yet typeset.
    fn face(&self, thing: &Thing, viewer: &mut Viewer) -> Result<Face> {
        let mut view = for_card(viewer.thing(thing));
        let facts: usize = view.facts.iter().map(|fact| fact.label.len() + fact.value.len()).sum();
        if view.description.len() + view.subtitle.len() + facts > limits::CARD_TEXT {
            let limit = format!("{} bytes", number(limits::CARD_TEXT as f64));
            return Err(Problem::past_limit(&format!("`{}` has too much text for a card", thing.name), limit).into());
        }
        Ok(Face::new(Fit::first(&mut view, self.size), view))
    }

    fn check(&self, face: &Face, name: &str) -> CardCheck {
        let missing: BTreeSet<char> = face.inspections.iter().flat_map(|page| page.missing.iter().copied()).collect();
        let misplaced = face.inspections.iter().find_map(|page| page.misplaced.as_ref());
        let runs_over = || {
            let (parts, unit) = (face.pages.len(), if self.has_backs { "sides of card" } else { "cards" });
            let note = || Problem::new(format!("the text of `{name}` runs to {parts} {unit}"));
            (parts > 1).then(|| note().hint("shorten it, or choose a larger --size"))
        };
        CardCheck {
            missing_glyphs: (!missing.is_empty()).then(|| notices::missing_glyphs(&format!("`{name}`"), missing)),
            runs_over: misplaced.map(|it| notices::misplaced(&format!("the card of `{name}`"), it)).or_else(runs_over),
        }
    }
}

impl Face {
    fn new(fit: Fit, view: ThingView) -> Self {
        Self { check: CardCheck::default(), view, fit, pages: Vec::new(), inspections: Vec::new(), unbroken: None }
    }

    /// Looks at its pages, and takes the next fit if there is a better one to try.
    fn refit(&mut self, size: Size) -> bool {
        self.inspections = self.pages.iter().map(typeset::inspect).collect();
        let trial = Trial { parts: self.pages.len(), picture: self.inspections[0].picture_height };
        if let Some(next) = self.fit.after(trial, &self.view, size) {
            self.fit = next;
            return true;
        }
        self.fit = self.fit.over(trial.parts);
        let faults = |face: &Self| face.inspections.iter().map(Inspection::fault).collect::<Vec<_>>();
        match self.unbroken.take() {
            None if faults(self).iter().any(Option::is_some) => {
                let mut view = self.view.clone();
                let cramped = Self::new(Fit::cramped(&mut view, size), view);
                self.unbroken = Some(Box::new(std::mem::replace(self, cramped)));
                return true;
            }
            Some(unbroken) if typeset::is_by_design(&faults(&unbroken), &faults(self)) => *self = *unbroken,
            _ => {}
        }
        false
    }
}

/// The things in order, a round at a time.
fn rounds(things: &[Thing]) -> impl Iterator<Item = &[Thing]> {
    let (mut cards, mut text) = (0, 0);
    things.split_inclusive(move |thing| {
        (cards, text) = (cards + 1, text + memory::card_texts(thing).map(str::len).sum::<usize>());
        let full = cards == ROUND || text >= ROUND_TEXT;
        if full {
            (cards, text) = (0, 0);
        }
        full
    })
}

/// The pages of each of these sources. Their title and warnings go to `document`.
fn compile(
    typesetter: &Typesetter<'_>,
    template: &str,
    sources: &[String],
    pictures: &Pictures,
    document: &mut Pages,
) -> Result<Vec<Vec<Page>>> {
    if sources.is_empty() {
        return Ok(Vec::new());
    }
    let Pages { pages, info, warnings, .. } = typesetter.compile(PRELUDE.to_owned() + &sources.concat(), pictures)?;
    document.info = info;
    document.warnings.extend(warnings);
    let sets: Vec<Vec<Page>> = pages.chunk_by(|_, next| next.number != 1).map(<[_]>::to_vec).collect();
    if sets.len() != sources.len() {
        let message = format!("{template}.typ.tera must make a page for each card, and leave the page counter alone");
        return Err(Problem::new(message).into());
    }
    Ok(sets)
}
