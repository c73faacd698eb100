//! Pandoc's attributes, such as `{width=40% .left}`, after a picture, a link, a heading or some words in brackets.

use crate::model::text::command_words;
use crate::model::{Extent, limits};
use crate::problem::{Problem, nearest};

/// The attributes that need no value, and so may be written without their dot.
const CLASSES: [&str; 10] =
    ["left", "right", "center", "centre", "bleed", "top", "index", "page", "unnumbered", "unlisted"];
const KEYS: [&str; 4] = ["width", "height", "align", "index"];

keywords! {
    /// Where a picture stands across the text.
    Side { Left = "left", Right = "right", Center = "center" }
}

/// What attributes follow.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Bearer {
    Picture,
    Link,
    Heading,
    Words,
}

impl Bearer {
    /// What it is called, and the attributes that it takes besides a name.
    fn described(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Picture => ("a picture", &["width=", "height=", ".left", ".right", ".center", ".bleed", ".top"]),
            Self::Link => ("a link", &[".page", ".index", "index="]),
            Self::Heading => ("a heading", &[".index", "index="]),
            Self::Words => ("words in brackets", &[".index", "index="]),
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Attributes {
    /// The name by which a link finds it.
    pub id: Option<String>,
    pub width: Option<Extent>,
    pub height: Option<Extent>,
    pub side: Option<Side>,
    pub bleed: bool,
    pub top: bool,
    /// Its name in the index; empty for its own words.
    pub index: Option<String>,
    /// Whether a link gives the number of the page that it leads to.
    pub page: bool,
    /// What cannot be done as it is written.
    pub mistakes: Vec<Problem>,
    /// What means nothing here, as another tool's attributes do.
    pub passed_over: Vec<Problem>,
}

/// The attributes that a text starts with, braces and all. Any other words in braces are the writer's own.
pub(super) fn leading(text: &str) -> Option<&str> {
    let near = &text[..text.floor_char_boundary(limits::ATTRIBUTE_BYTES)];
    let inside = near.strip_prefix('{')?.split_once('}')?.0;
    let is_name = |name: &str| name.starts_with(char::is_alphanumeric) && !name.contains(' ');
    // kramdown starts them with a colon.
    let bare = inside.trim_start_matches(':').trim();
    let is_attribute = match bare.split_once(['=', ':']) {
        _ if bare.starts_with(['.', '#']) => bare[1..].starts_with(char::is_alphanumeric),
        Some((key, _)) if inside.contains('=') => is_name(key.split_whitespace().last().unwrap_or_default()),
        Some((key, _)) => KEYS.contains(&key.trim().to_lowercase().as_str()),
        None => bare == "-" || CLASSES.contains(&bare.to_lowercase().as_str()),
    };
    (is_attribute && !inside.contains(['{', '\n'])).then(|| &text[..inside.len() + "{}".len()])
}

/// Each attribute's key, and its value if it has one.
fn pairs(written: &str) -> Vec<(String, Option<String>)> {
    let inside = written.trim_matches(['{', '}']).trim_start_matches(':');
    let mut pairs: Vec<(String, Option<String>)> = Vec::new();
    for word in command_words(inside).map(|word| word.trim_end_matches([',', ';'])).filter(|word| !word.is_empty()) {
        match (pairs.last_mut(), word.split_once(['=', ':']).filter(|_| !word.starts_with('#'))) {
            (Some((_, Some(value))), _) if value.is_empty() => word.clone_into(value),
            (Some((_, value @ None)), Some(("", given))) => *value = Some(given.to_owned()),
            (Some((_, Some(value))), None) if Extent::UNITS.contains(&word) => *value += word,
            (_, Some((key, value))) => pairs.push((key.to_owned(), Some(value.to_owned()))),
            (_, None) => pairs.push((word.to_owned(), None)),
        }
    }
    pairs
}

impl Attributes {
    /// Reads attributes as they are written, with their braces.
    pub fn read(written: &str, bearer: Bearer) -> Self {
        let mut read = Self::default();
        for (key, value) in pairs(written) {
            if let Err(mistake) = read.set(&key, value.as_deref(), bearer) {
                read.mistakes.push(mistake);
            }
        }
        let conflict = match read {
            Self { bleed: false, top: true, .. } => Some(("`.top` needs `.bleed`", "write `{.bleed .top}`")),
            Self { bleed: true, top, width, height, side, .. }
                if width.is_some() || side.is_some() || (height.is_some() && !top) =>
            {
                let hint = "write `{.bleed}` for a whole page, or `{.bleed .top height=40%}` for the head of one";
                Some(("a picture to the edge of the paper takes its size and place from the page", hint))
            }
            _ => None,
        };
        read.mistakes.extend(conflict.map(|(message, hint)| Problem::new(message).hint(hint)));
        read
    }

    fn set(&mut self, key: &str, value: Option<&str>, bearer: Bearer) -> Result<(), Problem> {
        if let (Some(id), Bearer::Picture | Bearer::Heading | Bearer::Words) = (key.strip_prefix('#'), bearer) {
            self.id = Some(id.to_owned());
            return Ok(());
        }
        let extent = |value: &str| value.trim_matches('\'').parse().map(Some).map_err(Problem::new);
        let word = key.trim_start_matches('.').to_lowercase();
        match (bearer, word.as_str(), value) {
            (Bearer::Picture, "width", Some(value)) => self.width = extent(value)?,
            (Bearer::Picture, "height", Some(value)) => self.height = extent(value)?,
            (Bearer::Picture, "align" | "fig-align" | "float" | "side", Some(side)) => self.stand(side)?,
            (Bearer::Picture, "left" | "right" | "center" | "centre", None) => self.stand(&word)?,
            (Bearer::Picture, "bleed", None) => self.bleed = true,
            (Bearer::Picture, "top", None) => self.top = true,
            (Bearer::Link, "page", None) => self.page = true,
            (Bearer::Link | Bearer::Heading | Bearer::Words, "index", name) => {
                self.index = Some(name.unwrap_or_default().trim().to_owned());
            }
            // No heading is numbered.
            (Bearer::Heading, "-" | "unnumbered", None) => {}
            _ => {
                let (what, known) = bearer.described();
                let bare = known.iter().map(|name| name.trim_matches(['.', '=']));
                let near = nearest(&word, bare).and_then(|near| known.iter().find(|name| name.contains(near)));
                let problem = Problem::new(format!("`{key}` is not an attribute of {what}"));
                match near {
                    Some(near) => return Err(problem.hint(format!("did you mean `{near}`?"))),
                    None => self
                        .passed_over
                        .push(problem.hint(format!("it is passed over; {what} takes {}", known.join(" ")))),
                }
            }
        }
        Ok(())
    }

    fn stand(&mut self, word: &str) -> Result<(), Problem> {
        let side =
            side_named(word).ok_or_else(|| Problem::unknown("side", word, Side::ALL.iter().map(|it| it.word())))?;
        match self.side.replace(side) {
            Some(other) if other != side => Err(Problem::new(format!("a picture cannot be both {other} and {side}"))),
            _ => Ok(()),
        }
    }

    /// Takes in what Obsidian puts after a picture's description, as in `a map|right|200`, and returns the rest.
    pub fn after_bars<'a>(&mut self, mut description: &'a str) -> &'a str {
        while let Some((rest, last)) = description.rsplit_once('|') {
            let pixels = last.split('x').next().and_then(|width| width.trim().parse::<u16>().ok());
            match (pixels, side_named(last)) {
                (Some(pixels), _) => self.width = self.width.or(Some(Extent::of_pixels(pixels.max(1).into()))),
                (_, Some(side)) => self.side = self.side.or(Some(side)),
                _ => break,
            }
            description = rest;
        }
        description
    }
}

fn side_named(word: &str) -> Option<Side> {
    Side::from_word(&word.to_lowercase().replace("centre", "center"))
}
