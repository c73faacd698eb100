//! The engine as a WebAssembly module. `web/engine/instance.js` is the other end.
//!
//! The page writes each function's input to the room that `reserve` makes, and hears the answer through `say`.

#![allow(unsafe_code, reason = "exports and imports count as unsafe; there is no unsafe block")]

use std::cell::RefCell;

use super::message::Line;
use super::{Session, USUAL_SEED};
use crate::engine::Host;
use crate::model::limits;
use crate::render::typeset::supplied_fonts;

/// How much longer than in the program a template may take. A browser is slower, and can only count time by the clock.
const SLOWER: f64 = 4.0;

thread_local! {
    static INPUT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static SESSION: RefCell<Session> = {
        std::panic::set_hook(Box::new(|panic| tell(&Line::Crashed(panic.to_string()))));
        RefCell::new(Session::new(None))
    };
}

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// The page only reads these bytes, and only during the call.
    safe fn say(address: *const u8, length: usize);
}

fn tell(line: &Line) {
    let bytes = line.to_bytes();
    say(bytes.as_ptr(), bytes.len());
}

struct Page;

impl Host for Page {
    fn fresh_seed(&self) -> String {
        USUAL_SEED.to_owned()
    }

    fn progress(&self, stage: &str) {
        tell(&Line::Progress(stage.to_owned()));
    }

    fn running_templates(&self, roll_bytes: usize) {
        let seconds = limits::TEMPLATE_SECONDS as f64 + roll_bytes as f64 / limits::TEMPLATE_BYTES_A_SECOND as f64;
        tell(&Line::Templates(seconds * SLOWER));
    }
}

#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    INPUT.set(vec![0; length]);
    INPUT.with_borrow_mut(Vec::as_mut_ptr)
}

/// Answers a message, or says which fonts must come first.
#[unsafe(no_mangle)]
extern "C" fn answer() {
    SESSION.with_borrow_mut(|session| {
        let line = session.answer(&INPUT.take(), &Page);
        let missed = supplied_fonts::take_missed();
        if missed.is_empty() {
            tell(&line);
        } else {
            tell(&Line::Fonts(missed));
            session.unload();
        }
        session.tidy();
    });
}

/// Takes a font's file, and says its description.
#[unsafe(no_mangle)]
extern "C" fn add_font(index: usize) {
    tell(&supplied_fonts::add(index, INPUT.take()).map_or_else(Line::Crashed, Line::Font));
}

/// Takes the description of a font whose file comes only when a page needs it.
#[unsafe(no_mangle)]
extern "C" fn promise_font(index: usize) {
    supplied_fonts::promise(index, &INPUT.take()).unwrap_or_else(|why| tell(&Line::Crashed(why)));
}
