//! Pages as PDF, PNG or SVG.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use typst::foundations::Smart;
use typst_layout::{Page, PagedDocument};

use super::pages::Pages;
use super::pdf_forms;
use crate::model::{Format, limits};
use crate::problem::Problem;

/// A PNG of more pixels than this is made while no other is, since it takes 8 bytes for each.
const LARGE_PIXELS: f64 = 10e6;

/// One file for a PDF, and one for each page otherwise.
pub fn export(pages: Pages, format: Format, dpi: u32) -> Result<Vec<Vec<u8>>, Problem> {
    let written = AtomicUsize::new(0);
    let counted = |file: Vec<u8>| {
        if written.fetch_add(file.len(), Ordering::Relaxed) + file.len() <= limits::PAGE_FILES_BYTES {
            return Ok(file);
        }
        let limit = format!("{} MB", limits::PAGE_FILES_BYTES >> 20);
        Err(Problem::past_limit("the pictures of the pages are too large", limit).hint("print fewer, or lower --dpi"))
    };
    match format {
        Format::Png if pages.pages.iter().any(|page| pixels(page, dpi) > LARGE_PIXELS) => {
            pages.pages.iter().map(|page| counted(png(page, dpi)?)).collect()
        }
        Format::Png => pages.pages.par_iter().map(|page| counted(png(page, dpi)?)).collect(),
        Format::Svg => pages.pages.par_iter().map(|page| counted(svg(page))).collect(),
        _ => Ok(vec![pdf(pages)?]),
    }
}

fn svg(page: &Page) -> Vec<u8> {
    let mut svg = typst_svg::svg(page, &typst_svg::SvgOptions { render_bleed: true, ..Default::default() });
    svg.shrink_to_fit();
    svg.into_bytes()
}

fn pdf(pages: Pages) -> Result<Vec<u8>, Problem> {
    let options = typst_pdf::PdfOptions { tagged: pages.tagged, creator: Smart::Custom(None), ..Default::default() };
    let mut pdf = typst_pdf::pdf(&PagedDocument::new(pages.pages.into(), pages.info), &options).map_err(|errors| {
        let messages: Vec<&str> = errors.iter().map(|error| error.message.as_str()).collect();
        Problem::new(format!("the PDF cannot be made: {}", messages.join("; ")))
    })?;
    pdf_forms::make_opaque(&mut pdf);
    Ok(pdf)
}

fn pixels(page: &Page, dpi: u32) -> f64 {
    let size = page.frame.size() + page.bleed.sum_by_axis();
    size.x.to_inches() * size.y.to_inches() * f64::from(dpi).powi(2)
}

fn png(page: &Page, dpi: u32) -> Result<Vec<u8>, Problem> {
    if pixels(page, dpi) > limits::IMAGE_PIXELS as f64 {
        let limit = format!("{} megapixels", limits::IMAGE_PIXELS / 1_000_000);
        return Err(Problem::past_limit("the picture would be too large", limit).hint("lower --dpi"));
    }
    let options = typst_render::RenderOptions { pixel_per_pt: (f64::from(dpi) / 72.0).into(), render_bleed: true };
    typst_render::render(page, &options)
        .encode_png()
        .map_err(|error| Problem::new(format!("the PNG cannot be made: {error}")))
}
