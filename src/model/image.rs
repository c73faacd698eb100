//! The pictures that a pack names.

use std::fmt;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use schemars::JsonSchema;
use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::limits;

/// A PNG, JPEG, WebP, GIF or SVG file beside the pack. A saved roll holds the picture itself, as a `data:` address.
#[derive(Debug, Clone, PartialEq, Eq, Hash, JsonSchema)]
#[schemars(with = "String")]
pub struct Image {
    bytes: Arc<[u8]>,
    extension: &'static str,
}

impl Image {
    /// What starts an address that holds the picture itself.
    pub const INLINE: &str = "data:";

    /// What the name of a picture's file may end in.
    pub const EXTENSIONS: [&str; 6] = ["png", "jpg", "jpeg", "webp", "gif", "svg"];

    pub fn new(bytes: &[u8]) -> Result<Self, String> {
        let extension = match imagesize::image_type(bytes) {
            Ok(imagesize::ImageType::Png) => "png",
            Ok(imagesize::ImageType::Jpeg) => "jpeg",
            Ok(imagesize::ImageType::Webp) => "webp",
            Ok(imagesize::ImageType::Gif) => "gif",
            _ if bytes.windows(4).any(|window| window == b"<svg") => "svg",
            _ => return Err("the picture is not a PNG, JPEG, WebP, GIF or SVG; save it as one of those".to_owned()),
        };
        if extension != "svg" {
            let size = imagesize::blob_size(bytes).map_err(|_| "the picture is damaged; save it again")?;
            if (size.width as u64).saturating_mul(size.height as u64) > limits::IMAGE_PIXELS {
                let limit = limits::IMAGE_PIXELS / 1_000_000;
                return Err(format!(
                    "the picture is {} × {}: the limit is {limit} megapixels",
                    size.width, size.height
                ));
            }
        }
        Ok(Self { bytes: bytes.into(), extension })
    }

    pub fn bytes(&self) -> &Arc<[u8]> {
        &self.bytes
    }

    /// `png`, `jpeg`, `webp`, `gif` or `svg`.
    pub fn extension(&self) -> &'static str {
        self.extension
    }
}

impl Serialize for Image {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let subtype = if self.extension == "svg" { "svg+xml" } else { self.extension };
        serializer.serialize_str(&format!("data:image/{subtype};base64,{}", BASE64_STANDARD.encode(&self.bytes)))
    }
}

impl<'de> Deserialize<'de> for Image {
    /// Asked for bytes, the loader answers a path with those of its file.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_bytes(ImageVisitor)
    }
}

struct ImageVisitor;

impl Visitor<'_> for ImageVisitor {
    type Value = Image;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the path of a picture")
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Image, E> {
        Image::new(bytes).map_err(E::custom)
    }

    fn visit_str<E: de::Error>(self, address: &str) -> Result<Image, E> {
        let bytes = address.split_once(";base64,").and_then(|(_, data)| BASE64_STANDARD.decode(data.trim()).ok());
        self.visit_bytes(&bytes.ok_or_else(|| E::custom("the stored picture is damaged; name a file in its place"))?)
    }
}
