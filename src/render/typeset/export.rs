//! Pages as PDF, PNG or SVG.

use rayon::prelude::*;
use typst::foundations::Smart;
use typst_layout::{Page, PagedDocument};

use super::{Pages, stamps};
use crate::model::{Format, limits};
use crate::problem::Problem;

/// One file for a PDF, and one for each page otherwise.
pub fn export(pages: Pages, format: Format, dpi: u32) -> Result<Vec<Vec<u8>>, Problem> {
    match format {
        Format::Png => pages.pages.par_iter().map(|page| png(page, dpi)).collect(),
        Format::Svg => {
            let options = typst_svg::SvgOptions { render_bleed: true, ..Default::default() };
            Ok(pages.pages.par_iter().map(|page| typst_svg::svg(page, &options).into_bytes()).collect())
        }
        _ => {
            let options =
                typst_pdf::PdfOptions { tagged: pages.tagged, creator: Smart::Custom(None), ..Default::default() };
            let document = PagedDocument::new(pages.pages.into(), pages.info);
            let pdf = typst_pdf::pdf(&document, &options).map_err(|errors| {
                let messages: Vec<&str> = errors.iter().map(|error| error.message.as_str()).collect();
                Problem::new(format!("the PDF cannot be made: {}", messages.join("; ")))
            });
            // Freeing a large deck takes a while, and nothing need wait for it.
            rayon::spawn(move || drop(document));
            let mut pdf = pdf?;
            stamps::make_opaque(&mut pdf);
            Ok(vec![pdf])
        }
    }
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
