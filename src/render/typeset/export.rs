//! Pages as PDF, PNG or SVG.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use typst::foundations::Smart;
use typst_layout::{Page, PagedDocument};

use super::pages::Pages;
use super::{pdf_catalog, pdf_forms};
use crate::model::{Format, limits};
use crate::problem::Problem;

/// A PNG of more pixels than this is made while no other is, since it takes 8 bytes for each.
const LARGE_PIXELS: f64 = 10e6;
const INCHES_IN_A_METRE: f64 = 1000.0 / 25.4;

/// One file for a PDF, and one for each page otherwise.
pub fn export(pages: Pages, format: Format, dpi: u32) -> Result<Vec<Vec<u8>>, Problem> {
    let written = AtomicUsize::new(0);
    let counted = |file: Vec<u8>| {
        if written.fetch_add(file.len(), Ordering::Relaxed) + file.len() <= limits::PAGE_FILES_BYTES {
            return Ok(file);
        }
        let problem = Problem::past_size("the pictures of the pages are too large", limits::PAGE_FILES_BYTES as u64);
        Err(problem.hint("print fewer, or lower --dpi"))
    };
    let credit = pages.credit.as_deref();
    match format {
        Format::Png | Format::Tts if pages.pages.iter().any(|page| pixels(page, dpi) > LARGE_PIXELS) => {
            pages.pages.iter().map(|page| counted(png(page, dpi, credit)?)).collect()
        }
        Format::Png | Format::Tts => pages.pages.par_iter().map(|page| counted(png(page, dpi, credit)?)).collect(),
        Format::Svg => pages.pages.par_iter().map(|page| counted(svg(page, credit))).collect(),
        _ => Ok(vec![pdf(pages)?]),
    }
}

fn svg(page: &Page, credit: Option<&str>) -> Vec<u8> {
    let mut svg = typst_svg::svg(page, &typst_svg::SvgOptions { render_bleed: true, ..Default::default() });
    if let Some((credit, end)) = credit.zip(svg.rfind("</svg>")) {
        let credit = credit.replace(char::is_control, " ");
        svg.insert_str(end, &format!("<metadata>{}</metadata>", quick_xml::escape::escape(credit.as_str())));
    }
    svg.shrink_to_fit();
    svg.into_bytes()
}

fn pdf(mut pages: Pages) -> Result<Vec<u8>, Problem> {
    if pages.tagged {
        pdf_forms::tag_as_artifacts(&mut pages.pages);
    }
    let options = typst_pdf::PdfOptions { tagged: pages.tagged, creator: Smart::Custom(None), ..Default::default() };
    let mut pdf = typst_pdf::pdf(&PagedDocument::new(pages.pages.into(), pages.info), &options).map_err(|errors| {
        let messages: Vec<&str> = errors.iter().map(|error| error.message.as_str()).collect();
        Problem::new(format!("the PDF cannot be made: {}", messages.join("; ")))
    })?;
    pdf_forms::make_opaque(&mut pdf);
    pdf_catalog::add_print_preferences(&mut pdf, pages.duplex);
    Ok(pdf)
}

fn pixels(page: &Page, dpi: u32) -> f64 {
    let size = page.frame.size() + page.bleed.sum_by_axis();
    size.x.to_inches() * size.y.to_inches() * f64::from(dpi).powi(2)
}

fn png(page: &Page, dpi: u32, credit: Option<&str>) -> Result<Vec<u8>, Problem> {
    if pixels(page, dpi) > limits::IMAGE_PIXELS as f64 {
        let limit = format!("{} megapixels", limits::IMAGE_PIXELS / 1_000_000);
        return Err(Problem::past_limit("the picture would be too large", limit).hint("lower --dpi"));
    }
    let options = typst_render::RenderOptions { pixel_per_pt: (f64::from(dpi) / 72.0).into(), render_bleed: true };
    let picture = typst_render::render(page, &options);
    let size = (picture.width(), picture.height());
    encode_png(picture.take_demultiplied(), size, dpi, credit)
        .map_err(|error| Problem::new(format!("the PNG cannot be made: {error}")))
}

/// Pixels of four bytes as a PNG that knows its size on paper. An opaque one is plain RGB, as card printers ask.
fn encode_png(
    mut samples: Vec<u8>,
    (width, height): (u32, u32),
    dpi: u32,
    credit: Option<&str>,
) -> Result<Vec<u8>, png::EncodingError> {
    let is_opaque = samples.as_chunks::<4>().0.iter().all(|pixel| pixel[3] == u8::MAX);
    if is_opaque {
        let mut three = vec![[0; 3]; samples.len() / 4];
        three
            .iter_mut()
            .zip(samples.as_chunks::<4>().0)
            .for_each(|(to, &[red, green, blue, _])| *to = [red, green, blue]);
        samples = three.into_flattened();
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(if is_opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
    let to_a_metre = (f64::from(dpi) * INCHES_IN_A_METRE).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: to_a_metre, yppu: to_a_metre, unit: png::Unit::Meter }));
    if let Some(credit) = credit {
        encoder.add_itxt_chunk("Copyright".to_owned(), credit.to_owned())?;
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    writer.finish()?;
    Ok(file)
}
