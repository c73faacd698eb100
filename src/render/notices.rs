//! Notes about what is wrong on typeset pages.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use crate::model::Thing;
use crate::model::text::commas;
use crate::problem::Problem;
use crate::render::typeset::{Fault, Inspection, Misplaced};

/// The most characters of misplaced text that a note quotes.
const QUOTED: usize = 40;
/// The most pages whose misplaced text is noted.
const NOTED_PAGES: usize = 5;

pub(super) fn missing_glyphs(entry: &str, missing: impl IntoIterator<Item = char>) -> Problem {
    let letters =
        commas(missing.into_iter().map(|letter| format!("{} (U+{:04X})", letter.escape_debug(), u32::from(letter))));
    Problem::new(format!("no font has {letters}, in {entry}"))
        .hint("it prints as an empty box; give --font-path FOLDER or --system-fonts")
}

/// A note of something misplaced on a page, which is named as in "page 3".
pub(super) fn misplaced(page: &str, Misplaced { text, fault }: &Misplaced) -> Problem {
    let what = match text {
        Some(text) => format!("`{}`", text.chars().take(QUOTED).collect::<String>().trim()),
        None => "a picture".to_owned(),
    };
    let fault = match fault {
        Fault::OffPage => "runs off the edge",
        Fault::InMargin => "runs into the frame or the margin",
        Fault::Overprinted => "is printed over other text",
    };
    Problem::new(format!("on {page}, {what} {fault}"))
        .hint("shorten the text or choose a larger size; if you have changed a template, look there first")
}

/// The first of the notes that share a hint, with a count of the rest.
pub(super) fn one_of_each_kind<'a>(notes: impl Iterator<Item = &'a Problem>) -> Vec<Problem> {
    let mut kinds = IndexMap::new();
    for note in notes {
        kinds.entry(&note.hint).and_modify(|(_, more)| *more += 1).or_insert((note, 0));
    }
    kinds.into_values().map(|(note, more)| note.clone().and_more(more)).collect()
}

/// The notes for the pages of a sheet or a zine that shows these things.
pub(super) fn for_pages(pages: &[Inspection], things: &[&Thing]) -> Vec<Problem> {
    let note =
        |(page, number): (&Inspection, usize)| Some(misplaced(&format!("page {number}"), page.misplaced.as_ref()?));
    missing_on(pages, things).into_iter().chain(pages.iter().zip(1..).filter_map(note).take(NOTED_PAGES)).collect()
}

/// A note for each entry that holds characters which no font has.
fn missing_on(pages: &[Inspection], things: &[&Thing]) -> Vec<Problem> {
    let mut notices = Vec::new();
    let mut told = BTreeSet::new();
    for (page, number) in pages.iter().zip(1..) {
        let mut missing = &page.missing - &told;
        if missing.is_empty() {
            continue;
        }
        told.extend(missing.iter().copied());
        for thing in things {
            let words = serde_json::to_string(thing).expect("a thing's keys are all text");
            let own: Vec<char> = missing.extract_if(.., |letter| words.contains(*letter)).collect();
            notices.extend((!own.is_empty()).then(|| missing_glyphs(&format!("`{}`", thing.name), own)));
        }
        notices.extend((!missing.is_empty()).then(|| missing_glyphs(&format!("the text of page {number}"), missing)));
    }
    notices
}
