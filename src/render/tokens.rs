//! Each thing's drawing alone, on nothing, for a virtual table.

use rayon::prelude::*;
use serde_json::json;

use super::card_faces::{FaceSetter, PRELUDE};
use super::cards::credit_of;
use super::{Listing, Region, Rendered, Renderer, Subject};
use crate::model::text::count;
use crate::model::{Currency, Size, Thing};
use crate::problem::Result;
use crate::render::typeset::{self, Pages};
use crate::view::{Pictures, Viewer};

/// The side of a token in millimetres, which is 512 pixels at the usual resolution.
const SIDE_MM: f64 = 2.56 * 25.4;
/// The tokens of one compile.
const BATCH: usize = 28;

impl Renderer<'_> {
    /// A token for each thing, however many copies its card has.
    pub(super) fn tokens(&self, things: &[Thing], money: &Currency) -> Result<Rendered> {
        let setter = FaceSetter::new(self, Size::new(SIDE_MM, SIDE_MM), 0.0, false)?;
        let sources = |things: &[Thing]| -> Result<(Vec<String>, Pictures)> {
            let mut viewer = Viewer::speaking(self.language, money, self.setup.for_players());
            let sources = things.iter().map(|thing| setter.side("token", &json!({"card": viewer.thing(thing)})));
            Ok((sources.collect::<Result<_>>()?, viewer.pictures))
        };
        let batch = |things: &[Thing]| -> Result<Pages> {
            let ((sources, pictures), mut document) = (sources(things)?, Pages::default());
            let tokens = setter.pages("token", &sources, &pictures, &mut document)?;
            Ok(Pages { pages: tokens.into_iter().flat_map(|pages| pages.into_iter().take(1)).collect(), ..document })
        };
        let mut document = Pages { credit: credit_of(things), ..Pages::default() };
        for batch in things.par_chunks(BATCH).map(batch).collect::<Vec<_>>() {
            let Pages { pages, warnings, info, .. } = batch?;
            document.pages.extend(pages);
            document.warnings.extend(warnings);
            document.info = info;
        }
        document.regions = (0..things.len()).map(|index| Region::whole_page(vec![index], index)).collect();
        let mut rendered = Rendered { extent: count(things.len() as u32, "token"), ..Rendered::default() };
        let mut credit_page = None;
        if self.gives_loose_pictures() {
            let subjects = things.iter().zip(1..).map(|(thing, number)| Subject::face(number, Some(thing))).collect();
            rendered.listing = Listing { subjects, by_side: false, credit: document.credit.clone() };
        } else if let Some(credit) = &document.credit {
            credit_page = Some(setter.side("credit", &json!({"credit": credit}))?);
            let pages = setter.pages("credit", credit_page.as_slice(), &Pictures::default(), &mut document)?;
            document.pages.extend(pages.into_iter().flatten());
        }
        let source = || {
            let (sources, pictures) = sources(things)?;
            let main = PRELUDE.to_owned() + &sources.concat() + credit_page.as_deref().unwrap_or("");
            Ok(typeset::standalone(setter.typesetter(false), &main, &pictures))
        };
        self.finish(document, source, rendered)
    }
}
