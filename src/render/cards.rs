//! Cards: each face is fitted and typeset once, however many copies there are.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use serde_json::json;

use super::{Press, Printed, missing_glyphs};
use crate::model::text::{count, number};
use crate::model::{Currency, Deck, Flip, Layout, Size, Thing, limits};
use crate::problem::{Problem, Result};
use crate::render::impose::CardGrid;
use crate::render::typeset::{self, Pages, Typesetter};
use crate::view::{CardView, Fit, ThingView, Viewer, carded};

/// The cards of one compile, and of the compiles between which Typst's memory is freed.
const BATCH: (usize, usize) = (14, 280);
const PRELUDE: &str = "#import \"cards.typ\": *\n#show: deck\n";
/// Each card starts its own page count, which is how its pages are told from the next card's.
const NEW_CARD: &str = "#pagebreak(weak: true)#counter(page).update(1)\n";

/// A run of cards, typeset.
struct Batch {
    pages: Pages,
    faces: Vec<Face>,
}

impl Batch {
    fn append(&mut self, later: Self) {
        let before = self.pages.pages.len();
        let moved = |face: Face| Face { pages: face.pages.start + before..face.pages.end + before, ..face };
        self.faces.extend(later.faces.into_iter().map(moved));
        self.pages.pages.extend(later.pages.pages);
        self.pages.warnings.extend(later.pages.warnings);
    }
}

/// What is amiss on one card.
#[derive(Debug, Default)]
pub struct Proof {
    pub missing_glyphs: Option<Problem>,
    pub runs_over: Option<Problem>,
}

struct Face {
    proof: Proof,
    view: ThingView,
    fit: Fit,
    /// Its pages: each part, and then a back if the layout has them and the parts leave one free.
    pages: std::ops::Range<usize>,
}

impl Press<'_> {
    fn size(&self) -> Size {
        self.setup.size.unwrap_or(Size::POKER)
    }

    fn layout(&self) -> Layout {
        self.setup.layout.unwrap_or_default()
    }

    fn has_backs(&self) -> bool {
        matches!(self.layout(), Layout::Duplex | Layout::Fold)
            || (self.layout() == Layout::Single && self.setup.backs == Some(true))
    }

    fn grid(&self) -> Result<CardGrid> {
        CardGrid::new(self.setup.paper(), self.size(), self.layout(), self.setup.bleed_mm()).map_err(Problem::usage)
    }

    pub fn cards(&self, deck: &Deck, money: &Currency) -> Result<Printed> {
        let grid = (self.layout() != Layout::Single).then(|| self.grid()).transpose()?;
        let copies = |thing: &Thing| thing.quantity() as usize * self.setup.copies.unwrap_or(1) as usize;
        let typesetter = self.typesetter(self.size(), self.setup.bleed_mm())?;
        let Batch { mut pages, faces } = self.faces(&typesetter, &deck.cards, money)?;
        let notices = faces
            .iter()
            .flat_map(|face| [&face.proof.missing_glyphs, &face.proof.runs_over])
            .flatten()
            .cloned()
            .collect();
        let sides = if self.has_backs() { 2 } else { 1 };
        let each = |(face, thing): (&Face, &Thing)| {
            std::iter::repeat_n(face.pages.clone().step_by(sides), copies(thing)).flatten()
        };
        let cards: Vec<(usize, usize)> = faces
            .iter()
            .zip(&deck.cards)
            .flat_map(each)
            .map(|front| (front, front + 1))
            .take(limits::CARDS as usize + 1)
            .collect();
        if cards.len() > limits::CARDS as usize {
            return Err(Deck::too_many().into());
        }
        let mut printed = Printed { extent: count(cards.len() as u32, "card"), notices, ..Printed::default() };
        let flip = self.setup.flip.unwrap_or(Flip::Long);
        if let Some(grid) = grid {
            printed.extent += &format!(" on {}", count(cards.len().div_ceil(grid.capacity()) as u32, "sheet"));
            pages = self.impose(pages, grid.impose(&cards, flip, self.setup.offset.unwrap_or_default()))?;
        } else {
            pages.pages = cards.iter().flat_map(|&(front, _)| &pages.pages[front..front + sides]).cloned().collect();
        }
        printed.advice.extend(match self.layout() {
            Layout::Duplex => Some(self.both_sides(flip)),
            Layout::Fold => {
                Some("Print at 100% on one side. Cut at the solid marks, fold at the dashed ones, and glue.".to_owned())
            }
            Layout::Fronts | Layout::Single => None,
        });
        let source = || {
            let mut viewer = Viewer::new(money, self.setup.for_players());
            deck.cards.iter().for_each(|thing| drop(viewer.pictures.of(thing)));
            let mut main = PRELUDE.to_owned();
            for (face, thing) in faces.iter().zip(&deck.cards) {
                let back = if face.pages.len() > face.fit.parts {
                    self.render("back", &face.view, face.fit)?
                } else {
                    String::new()
                };
                main += &(self.render("card", &face.view, face.fit)? + &back).repeat(copies(thing));
            }
            Ok(typeset::standalone(&typesetter, &main, &viewer.pictures, self.theme))
        };
        self.finish(pages, source, printed)
    }

    /// What is amiss on each of these cards.
    pub fn proof(&self, things: &[Thing], money: &Currency) -> Result<Vec<Proof>> {
        let typesetter = self.typesetter(self.size(), 0.0)?;
        let mut proofs = Vec::new();
        for things in things.chunks(BATCH.1 * 2) {
            proofs.extend(self.faces(&typesetter, things, money)?.faces.into_iter().map(|face| face.proof));
        }
        Ok(proofs)
    }

    /// A sheet from which the GM reads `--offset`.
    pub fn calibration(&self) -> Result<Printed> {
        let sheet = CardGrid::new(self.setup.paper(), self.size(), Layout::Duplex, self.setup.bleed_mm())
            .map_err(Problem::usage)?
            .sheet;
        let flip = self.setup.flip.unwrap_or(Flip::Long);
        let variables = json!({"flip": flip});
        let source = || {
            Ok(typeset::standalone(
                &self.typesetter(sheet, 0.0)?,
                &self.templates.render("calibration", &variables)?,
                &Default::default(),
                self.theme,
            ))
        };
        let advice = vec![format!(
            "Print at 100%, on both sides, flipping on the {flip} edge, and follow the steps on the sheet."
        )];
        self.finish(
            self.simple("calibration", &variables, sheet)?,
            source,
            Printed { extent: count(1, "sheet"), advice, ..Printed::default() },
        )
    }

    fn render(&self, template: &str, card: &ThingView, fit: Fit) -> Result<String> {
        Ok(format!("{NEW_CARD}#[\n{}\n]\n", self.templates.render(template, &CardView { card, fit })?))
    }

    fn faces(&self, typesetter: &Typesetter<'_>, things: &[Thing], money: &Currency) -> Result<Batch> {
        let done = AtomicUsize::new(0);
        let mut whole: Option<Batch> = None;
        for round in things.chunks(BATCH.1) {
            let forget = || whole.is_some().then(typeset::forget);
            let batch = |things_now: &[Thing]| {
                let done = done.fetch_add(things_now.len(), Ordering::Relaxed);
                self.console.progress(Some(&format!("{done} of {} cards", things.len())));
                self.batch(typesetter, things_now, money)
            };
            let (_, batches) =
                rayon::join(forget, || round.par_chunks(BATCH.0).map(batch).collect::<Vec<Result<Batch>>>());
            for batch in batches {
                match &mut whole {
                    None => whole = Some(batch?),
                    Some(whole) => whole.append(batch?),
                }
            }
        }
        whole.ok_or_else(|| Problem::new("there are no cards to print").into())
    }

    /// Typesets some cards, and again those whose text does not fit, until each does.
    fn batch(&self, typesetter: &Typesetter<'_>, things: &[Thing], money: &Currency) -> Result<Batch> {
        let size = self.size();
        let mut viewer = Viewer::new(money, self.setup.for_players());
        let mut faces = Vec::new();
        for thing in things {
            let view = carded(viewer.thing(thing));
            let letters = view.description.len()
                + view.subtitle.len()
                + view.facts.iter().map(|fact| fact.label.len() + fact.value.len()).sum::<usize>();
            if letters > limits::CARD_TEXT {
                return Err(Problem::past_limit(
                    &format!("`{}` has too much text for a card", thing.name),
                    format!("{} bytes", number(limits::CARD_TEXT as f64)),
                )
                .into());
            }
            faces.push(Face { fit: Fit::first(&view, size), view, proof: Proof::default(), pages: 0..0 });
        }
        let compile = |template: &str, faces: &[Face], which: &[usize]| {
            let sources = which.iter().map(|&index| self.render(template, &faces[index].view, faces[index].fit));
            let mut pages =
                typesetter.compile(PRELUDE.to_owned() + &sources.collect::<Result<String>>()?, &viewer.pictures)?;
            let sets: Vec<Vec<_>> =
                std::mem::take(&mut pages.pages).chunk_by(|_, next| next.number != 1).map(<[_]>::to_vec).collect();
            match sets.len() == which.len() {
                true => Ok((pages, sets)),
                false => Err(crate::problem::Error::from(Problem::new(format!(
                    "{template}.typ.tera must make a page for each card, and leave the page counter alone"
                )))),
            }
        };
        let mut unfitted: Vec<usize> = (0..faces.len()).collect();
        let (mut pages, mut sets) = compile("card", &faces, &unfitted)?;
        loop {
            unfitted.retain(|&index| {
                let (face, set) = (&mut faces[index], &sets[index]);
                let roomy = || typeset::survey(&set[0]).picture.is_none_or(|height| height >= Fit::least_picture(size));
                let next = match face.fit.picture {
                    None if set.len() == 1 && roomy() => face.fit,
                    None => face.fit.next(&face.view, size),
                    Some(_) if face.fit.parts > 1 => face.fit,
                    Some(_) => face.fit.over(set.len()),
                };
                std::mem::replace(&mut face.fit, next) != next
            });
            if unfitted.is_empty() {
                break;
            }
            unfitted.iter().zip(compile("card", &faces, &unfitted)?.1).for_each(|(&index, set)| sets[index] = set);
        }
        let backless: Vec<usize> =
            (0..faces.len()).filter(|&index| self.has_backs() && sets[index].len() % 2 == 1).collect();
        for ((face, set), thing) in faces.iter_mut().zip(&sets).zip(things) {
            face.fit = face.fit.over(set.len());
            let missing: std::collections::BTreeSet<char> =
                set.iter().flat_map(|page| typeset::survey(page).missing).collect();
            face.proof.missing_glyphs =
                (!missing.is_empty()).then(|| missing_glyphs(&format!("`{}`", thing.name), missing));
            if set.len() > 1 {
                let over = if self.has_backs() {
                    format!("{} sides of card", set.len())
                } else {
                    format!("{} cards", set.len())
                };
                face.proof.runs_over = Some(
                    Problem::new(format!("the text of `{}` runs to {over}", thing.name))
                        .hint("shorten it, or choose a larger --size"),
                );
            }
        }
        if !backless.is_empty() {
            backless
                .iter()
                .zip(compile("back", &faces, &backless)?.1)
                .for_each(|(&index, back)| sets[index].extend(back.into_iter().take(1)));
        }
        for (face, set) in faces.iter_mut().zip(sets) {
            face.pages = pages.pages.len()..pages.pages.len() + set.len();
            pages.pages.extend(set);
        }
        typesetter.illustrate(&mut pages, &viewer.pictures, self.theme);
        Ok(Batch { pages, faces })
    }
}
