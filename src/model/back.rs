//! What is on the backs of cards.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::de::IntoDeserializer;
use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Image;
use super::options::{FieldKind, Scalar};
use crate::problem::Problem;

/// `coded`, `plain`, or a PNG, JPEG, WebP, GIF or SVG file.
#[derive(Debug, Clone, PartialEq, JsonSchema)]
#[schemars(with = "String")]
pub enum Back {
    /// The theme's design, with each card's code.
    Coded,
    /// The same without the code.
    Plain,
    /// A picture that is yet to be read.
    File(PathBuf),
    Picture(Image),
}

impl Back {
    /// The values that name no file, and what the page calls them.
    pub const WORDS: &[(&str, &str)] = &[("coded", "With each card’s code"), ("plain", "Plain, all alike")];

    /// The same back, with its picture if it names a file.
    pub fn read(self, read: impl FnOnce(&Path) -> Result<Vec<u8>, Problem>) -> Result<Self, Problem> {
        let Self::File(path) = &self else { return Ok(self) };
        let bytes = read(path).map_err(|problem| match problem.hint {
            None => problem.hint("a back is `coded`, `plain`, or a PNG, JPEG, WebP, GIF or SVG file"),
            Some(_) => problem,
        });
        let unusable = |fault: String| Problem::new(format!("in {}, {fault}", path.display()));
        let image = bytes.and_then(|bytes| Image::new(&bytes).map_err(unusable));
        image.map(Self::Picture).map_err(|problem| problem.about("back"))
    }

    pub fn picture(&self) -> Option<&Image> {
        if let Self::Picture(image) = self { Some(image) } else { None }
    }
}

impl Scalar for Back {
    const KIND: FieldKind = FieldKind::File;

    fn from_text(text: &OsStr) -> Result<Self, String> {
        match text.to_string_lossy().trim() {
            "" => Err("write `coded`, `plain`, or the name of a picture".to_owned()),
            word if word.eq_ignore_ascii_case("coded") => Ok(Self::Coded),
            word if word.eq_ignore_ascii_case("plain") => Ok(Self::Plain),
            address if address.starts_with(Image::INLINE) => {
                let address: StrDeserializer<'_, Error> = address.into_deserializer();
                Image::deserialize(address).map(Self::Picture).map_err(|error| error.to_string())
            }
            _ => Ok(Self::File(text.into())),
        }
    }

    fn to_text(&self) -> OsString {
        match self {
            Self::Coded => "coded".into(),
            Self::Plain => "plain".into(),
            Self::File(path) => path.into(),
            Self::Picture(image) => serde_json::json!(image).as_str().expect("a picture is stored as text").into(),
        }
    }
}

impl Serialize for Back {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_text().to_string_lossy())
    }
}

impl<'de> Deserialize<'de> for Back {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_text(String::deserialize(deserializer)?.as_ref()).map_err(serde::de::Error::custom)
    }
}
