//! A publisher's choices in a zine: sizes of pictures, columns, and what reaches the edge of the paper.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Length, is_default};
use crate::problem::Place;

/// The width of a line of text in Obsidian, against which it measures pictures.
const LINE_PIXELS: f64 = 700.0;

/// A picture's width or height.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Extent {
    /// So much of the width of the text, or of the height of the page, from 0 to 1.
    Share(f64),
    Length(Length),
}

impl Extent {
    pub const UNITS: [&str; 6] = ["%", "px", "mm", "cm", "in", "pt"];

    pub fn of_pixels(pixels: f64) -> Self {
        Self::Share((pixels / LINE_PIXELS).min(1.0))
    }
}

impl FromStr for Extent {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let plain = text.trim().to_lowercase().replace(',', ".");
        let number = |digits: &str| digits.trim().parse::<f64>().ok().filter(|number| number.is_finite());
        let (percent, pixels) = (plain.strip_suffix('%').and_then(number), number(plain.trim_end_matches("px")));
        match (percent, pixels, plain.parse::<Length>()) {
            (Some(percent), ..) if (1.0..=100.0).contains(&percent) => Ok(Self::Share(percent / 100.0)),
            (Some(_), ..) => Err(format!("a picture cannot take {text}: the limit is 1% to 100%")),
            (_, Some(pixels), _) if pixels >= 2.0 => Ok(Self::of_pixels(pixels)),
            (_, None, Ok(length)) if length.mm() >= 1.0 => Ok(Self::Length(length)),
            _ => Err(format!("`{text}` is not a size for a picture; write it like `40%`, `50mm`, `2in` or `300px`")),
        }
    }
}

impl fmt::Display for Extent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Share(share) => write!(f, "{:.1}%", (share * 100.0).max(1.0)),
            Self::Length(length) => length.fmt(f),
        }
    }
}

stored_as_text!(Extent, "A share such as 40%, or a length");

/// How many columns the text is set in.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "u8")]
pub enum Columns {
    One = 1,
    Two = 2,
}

impl TryFrom<String> for Columns {
    type Error = String;

    fn try_from(word: String) -> Result<Self, String> {
        match word.trim().to_lowercase().as_str() {
            "1" | "one" => Ok(Self::One),
            "2" | "two" => Ok(Self::Two),
            _ => Err(format!("a zine has 1 or 2 columns, not `{word}`")),
        }
    }
}

impl From<Columns> for u8 {
    fn from(columns: Columns) -> Self {
        columns as Self
    }
}

keywords! {
    /// Where the words stand on a cover that is all picture.
    #[derive(Default)]
    CoverTitle { #[default] Top = "top", Middle = "middle", Bottom = "bottom", None = "none" }
}

/// A picture that reaches the edge of the bleed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BleedPicture {
    /// Its key among the zine's pictures.
    pub address: String,
    #[serde(skip_serializing_if = "is_default")]
    pub description: String,
    #[serde(skip_serializing_if = "is_default")]
    pub caption: String,
    /// The name by which a link finds it.
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// Whether it takes the head of a page, and not the whole.
    #[serde(skip_serializing_if = "is_default")]
    pub band: bool,
    /// The height of such a band; if left out, the picture's shape decides.
    #[serde(skip_serializing_if = "is_default")]
    pub height: Option<Extent>,
}

/// A link to something else in the zine.
#[derive(Debug, Clone)]
pub struct InnerLink {
    pub name: String,
    /// Whether it prints the number of that page, and so cannot do without it.
    pub needs_page: bool,
    pub place: Place,
}
