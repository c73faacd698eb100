//! The files of the page.

use std::borrow::Cow;
use std::path::Path;

use crate::render::typeset::FONT_FILES;
use crate::serve::media_type;

/// Every file of `web/` that a browser loads, by its name there.
const EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page.rs"));
/// The page's own type, each with its place among the built-in fonts. `scripts/site.mjs` has the same.
const FONTS: [(&str, usize); 3] =
    [("fonts/serif-regular.otf", 0), ("fonts/serif-italic.otf", 2), ("fonts/serif-bold.otf", 4)];

/// The media type and bytes of what a request's path names: from a working copy of `web/`, if one is given.
pub fn file(path: &str, working_copy: Option<&Path>) -> Option<(&'static str, Cow<'static, [u8]>)> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let is_plain = |part: &str| !part.starts_with('.') && !part.is_empty() && !part.contains(['\\', ':']);
    let bytes = match (FONTS.iter().find(|(font, _)| *font == name), working_copy) {
        (Some((_, index)), _) => FONT_FILES[*index].into(),
        (None, Some(folder)) if name.split('/').all(is_plain) => std::fs::read(folder.join(name)).ok()?.into(),
        (None, _) => EMBEDDED.iter().find(|(own, _)| *own == name)?.1.into(),
    };
    Some((media_type(name), bytes))
}
