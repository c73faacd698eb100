//! The built-in fonts of the WebAssembly module, which the page supplies so that it need not download them all.
//!
//! Typst chooses among all of them by their descriptions, so its pages are those of the program that embeds them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard};

use typst::foundations::Bytes;
use typst::text::{Font, FontInfo};
use typst_kit::fonts::FontSource;

struct Supply {
    /// By their place among the built-in fonts.
    fonts: BTreeMap<usize, (Option<Font>, FontInfo)>,
    /// Those that were asked for and are not here.
    missed: BTreeSet<usize>,
}

fn supply() -> MutexGuard<'static, Supply> {
    static SUPPLY: Mutex<Supply> = Mutex::new(Supply { fonts: BTreeMap::new(), missed: BTreeSet::new() });
    SUPPLY.lock().expect("a panic ends the module")
}

/// Takes a font's file, and gives its description.
pub fn add(index: usize, file: Vec<u8>) -> Result<serde_json::Value, String> {
    let font = Font::new(Bytes::new(file), 0).ok_or("a font is damaged")?;
    let description = serde_json::json!(font.info());
    supply().fonts.insert(index, (Some(font.clone()), font.info().clone()));
    Ok(description)
}

/// Takes the description of a font that is yet to come.
pub fn promise(index: usize, description: &[u8]) -> Result<(), String> {
    let info = serde_json::from_slice(description).map_err(|error| format!("a font is misdescribed: {error}"))?;
    supply().fonts.insert(index, (None, info));
    Ok(())
}

/// The fonts that work has lacked since this was last asked. If there is any, that work and its `Fonts` are void.
pub fn take_missed() -> Vec<usize> {
    std::mem::take(&mut supply().missed).into_iter().collect()
}

pub(super) struct Supplied(usize);

impl FontSource for Supplied {
    fn load(&self) -> Option<Font> {
        let mut supply = supply();
        let font = supply.fonts[&self.0].0.clone();
        supply.missed.extend(font.is_none().then_some(self.0));
        font
    }
}

pub(super) fn builtin() -> Vec<(Supplied, FontInfo)> {
    supply().fonts.iter().map(|(index, (_, info))| (Supplied(*index), info.clone())).collect()
}
