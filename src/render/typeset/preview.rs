//! Pages as pictures for a screen.
//!
//! They are PNG, since a browser takes ten times as long over a page of SVG, and keeps some megabytes of each.

use std::ops::Range;

use rayon::prelude::*;
use typst::foundations::Smart;
use typst_layout::Page;

use crate::render::Resolution;

/// The longest side of a picture, in pixels. A larger page is pictured more coarsely.
const LONGEST_SIDE: f64 = 3000.0;

/// One page, for a screen.
#[derive(Debug)]
pub struct PagePicture {
    /// Counted from 0.
    pub page: usize,
    /// In points, like `height`.
    pub width: f64,
    pub height: f64,
    pub png: Vec<u8>,
}

/// A picture of each of these pages, without its bleed.
pub fn previews(pages: &[Page], wanted: Range<usize>, resolution: Resolution) -> Vec<PagePicture> {
    let picture = |page: usize| {
        let size = pages[page].frame.size();
        let (width, height) = (size.x.to_pt(), size.y.to_pt());
        let scale = resolution.scale.max(resolution.least_width / width).min(LONGEST_SIDE / width.max(height).max(1.0));
        PagePicture { page, width, height, png: png(&pages[page], scale.max(0.0)) }
    };
    wanted.into_par_iter().map(picture).collect()
}

/// Made quickly and not small, as it never leaves the computer.
fn png(page: &Page, scale: f64) -> Vec<u8> {
    // On paper every pixel is opaque, so that Typst's premultiplied colours are PNG's own.
    let fill = if page.fill_or_white().is_some() { page.fill.clone() } else { Smart::Auto };
    let options = typst_render::RenderOptions { pixel_per_pt: scale.into(), render_bleed: false };
    let pixels = typst_render::render(&Page { fill, ..page.clone() }, &options);
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fastest);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(pixels.data()).and_then(|()| writer.finish()))
        .expect("a picture has at least one pixel, and memory takes any bytes");
    bytes
}
