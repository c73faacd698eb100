//! Finds the picture that Typst could not read, since its own message does not name it.

use typst::foundations::Bytes;
use typst::visualize::{ExchangeFormat, RasterImage, SvgImage};

use crate::model::Image;
use crate::problem::{Error, Problem};

/// The damaged ones among these pictures, by their owners' names; or else the error as it stands.
pub fn name_corrupt_images<'a>(error: Error, pictures: impl IntoIterator<Item = (&'a str, &'a Image)>) -> Error {
    let damaged = pictures.into_iter().filter(|(_, image)| !is_readable(image)).map(|(name, _)| {
        Problem::new(format!("the picture for `{name}` is damaged")).hint("save it again as a PNG, JPEG or SVG")
    });
    Error::unless_empty(Problem::distinct(damaged)).err().unwrap_or(error)
}

fn is_readable(image: &Image) -> bool {
    let bytes = Bytes::new(image.bytes().clone());
    match image.extension() {
        "svg" => SvgImage::new(bytes).is_ok(),
        "png" => RasterImage::plain(bytes, ExchangeFormat::Png).is_ok(),
        "webp" => RasterImage::plain(bytes, ExchangeFormat::Webp).is_ok(),
        "gif" => RasterImage::plain(bytes, ExchangeFormat::Gif).is_ok(),
        _ => RasterImage::plain(bytes, ExchangeFormat::Jpg).is_ok(),
    }
}
