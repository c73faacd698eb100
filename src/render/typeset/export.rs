//! Pages as PDF, PNG or SVG.

use std::ops::Range;

use rayon::prelude::*;
use typst::foundations::Smart;
use typst_layout::{Page, PagedDocument};

use super::pages::Pages;
use super::pdf_forms;
use crate::model::{Format, limits};
use crate::problem::Problem;

/// One file for a PDF, and one for each page otherwise.
pub fn export(pages: Pages, format: Format, dpi: u32) -> Result<Vec<Vec<u8>>, Problem> {
    match format {
        Format::Png => pages.pages.par_iter().map(|page| png(page, dpi)).collect(),
        Format::Svg => Ok(pages.pages.par_iter().map(|page| svg(page, true)).collect()),
        _ => Ok(vec![pdf(pages)?]),
    }
}

/// One page, for a screen.
#[derive(Debug)]
#[allow(dead_code, reason = "for the browser page")]
pub struct PagePicture {
    /// Counted from 0.
    pub page: usize,
    /// In points, like `height`.
    pub width: f64,
    pub height: f64,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

/// A picture of each of these pages, without its bleed.
pub fn previews(pages: &[Page], wanted: Range<usize>) -> Vec<PagePicture> {
    let picture = |page: usize| {
        let (size, bytes) = (pages[page].frame.size(), svg(&pages[page], false));
        PagePicture { page, width: size.x.to_pt(), height: size.y.to_pt(), media_type: "image/svg+xml", bytes }
    };
    wanted.into_par_iter().map(picture).collect()
}

fn svg(page: &Page, render_bleed: bool) -> Vec<u8> {
    typst_svg::svg(page, &typst_svg::SvgOptions { render_bleed, ..Default::default() }).into_bytes()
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

fn png(page: &Page, dpi: u32) -> Result<Vec<u8>, Problem> {
    let size = page.frame.size() + page.bleed.sum_by_axis();
    if size.x.to_inches() * size.y.to_inches() * f64::from(dpi).powi(2) > limits::IMAGE_PIXELS as f64 {
        let limit = format!("{} megapixels", limits::IMAGE_PIXELS / 1_000_000);
        return Err(Problem::past_limit("the picture would be too large", limit).hint("lower --dpi"));
    }
    let options = typst_render::RenderOptions { pixel_per_pt: (f64::from(dpi) / 72.0).into(), render_bleed: true };
    typst_render::render(page, &options)
        .encode_png()
        .map_err(|error| Problem::new(format!("the PNG cannot be made: {error}")))
}
