//! Notes the pictures that have too few pixels to fill a print shop's page.

use crate::handouts::zine::{Part, Zine};
use crate::model::{Image, Size};
use crate::problem::Problem;

/// The dots to the inch that print shops ask for, and the fewest that pass without a note.
const WANTED_DPI: f64 = 300.0;
const LEAST_DPI: f64 = 150.0;
const MM_PER_INCH: f64 = 25.4;

pub(super) fn coarse_pictures(zine: &Zine, page: Size, bleed: f64) -> Vec<Problem> {
    let inches = |mm: f64| (mm + 2.0 * bleed) / MM_PER_INCH;
    let (wide, tall) = (inches(page.width), inches(page.height));
    let note = |(name, image, is_band): (&str, &Image, bool)| {
        let size = imagesize::blob_size(image.bytes()).ok()?;
        let (across, down) = (size.width as f64 / wide, size.height as f64 / tall);
        let dpi = if is_band { across } else { across.min(down) };
        let width = size.width as f64 * WANTED_DPI / dpi;
        let note = Problem::new(format!("`{name}` prints at {dpi:.0} dpi, and may look blurred"));
        (dpi < LEAST_DPI).then(|| note.hint(format!("for {WANTED_DPI} dpi it needs to be {width:.0} pixels wide")))
    };
    let inside =
        zine.parts.iter().filter_map(|part| if let Part::Bleed(picture) = part { Some(picture) } else { None });
    let cover = zine.front.cover.iter().filter(|_| zine.front.has_bleed_cover()).map(|address| (address, false));
    let pictures = cover.chain(inside.chain(&zine.back_picture).map(|picture| (&picture.address, picture.band)));
    pictures.filter_map(|(address, is_band)| note((address, zine.images.get(address)?, is_band))).collect()
}
