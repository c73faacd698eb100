//! Artwork as PDF forms, which are stored once however often they are printed.
//!
//! Typst's exporter works on one core, and outlines every stroke to find a box that it needs only for gradients.
//! It embeds a page of another PDF on any core and as it stands, so each piece of artwork goes in as such a page.

use indexmap::IndexMap;
use memchr::memmem;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Pdf, Rect, Ref, Settings};
use typst::foundations::{Content as Element, NativeElement};
use typst::introspection::{Location, Tag, TagFlags};
use typst::layout::{Abs, Frame, FrameItem, Point, Size};
use typst::pdf::ArtifactElem;
use typst::syntax::Span;
use typst::utils::hash128;
use typst::visualize::{
    CurveItem, FillRule, FixedStroke, Geometry, Image, ImageKind, LineCap, LineJoin, Paint, PdfImage, Shape,
};
use typst_layout::Page;

use super::labels::{self, Mark};
use crate::problem::{Problem, Result};

/// The room around a form for the strokes that stray outside it, in points.
const MARGIN: f64 = 6.0;
const COMPACT: Settings = Settings { pretty: false };

/// Turns each piece of artwork on these pages into a form. One that holds anything but plain shapes is left as it is.
/// `embed` gives the first page of a PDF as Typst holds it.
pub(super) fn convert(pages: &mut [&mut Page], embed: impl FnOnce(Vec<u8>) -> Result<PdfImage>) -> Result<()> {
    let mut forms: IndexMap<u128, (Size, Vec<u8>)> = IndexMap::new();
    for page in pages.iter_mut() {
        each_artwork(&mut page.frame, &mut |artwork| {
            if let indexmap::map::Entry::Vacant(entry) = forms.entry(hash128(artwork)) {
                let size = artwork.size() + Size::splat(Abs::pt(2.0 * MARGIN));
                form(artwork).map(|content| entry.insert((size, content)));
            }
        });
    }
    if forms.is_empty() {
        return Ok(());
    }
    let first = embed(file(&forms))?;
    let images: Option<Vec<PdfImage>> =
        (0..forms.len()).map(|index| PdfImage::new(first.document().clone(), index)).collect();
    let images = images.ok_or_else(|| Problem::new("a drawing cannot be put into the PDF"))?;
    for page in pages {
        each_artwork(&mut page.frame, &mut |artwork| {
            if let Some((index, _, (size, _))) = forms.get_full(&hash128(artwork)) {
                let image = Image::plain(ImageKind::Pdf(images[index].clone()));
                *artwork = Frame::soft(artwork.size());
                artwork.push(Point::splat(Abs::pt(-MARGIN)), FrameItem::Image(image, *size, Span::detached()));
            }
        });
    }
    Ok(())
}

/// Takes the transparency group off each form. Typst gives one to every embedded page, and a printer that meets one
/// may turn the whole sheet into pixels. It is blanked in place, so the file's offsets hold.
pub(super) fn make_opaque(pdf: &mut [u8]) {
    const OURS: &str = "/Resources<<>>";
    let opening = memmem::Finder::new(b"/Resources<<>>/Group<</Type/Group/S/Transparency");
    let mut next = 0;
    while let Some(found) = opening.find(&pdf[next..]) {
        next += found + OURS.len();
        let length = memmem::find(&pdf[next..], b">>").map_or(0, |end| end + 2);
        pdf[next..next + length].fill(b' ');
    }
}

/// Tags each piece of artwork as decoration, or a screen reader would stop at each form.
pub(super) fn tag_as_artifacts(pages: &mut [Page]) {
    let (flags, mut count) = (TagFlags { introspectable: false, tagged: true }, 0_usize);
    for page in pages {
        each_artwork(&mut page.frame, &mut |artwork| {
            count += 1;
            let (location, mut artifact) = (Location::new(hash128(&count)), ArtifactElem::new(Element::empty()).pack());
            artifact.set_location(location);
            artwork.prepend(Point::zero(), FrameItem::Tag(Tag::Start(artifact, flags)));
            artwork.push(Point::zero(), FrameItem::Tag(Tag::End(location, 0, flags)));
        });
    }
}

fn each_artwork(frame: &mut Frame, visit: &mut impl FnMut(&mut Frame)) {
    frame.retain(|item| {
        match item {
            FrameItem::Group(group) if labels::read(group) == Some(Mark::Artwork) => visit(&mut group.frame),
            FrameItem::Group(group) => each_artwork(&mut group.frame, visit),
            _ => {}
        }
        true
    });
}

fn file(forms: &IndexMap<u128, (Size, Vec<u8>)>) -> Vec<u8> {
    let (mut pdf, catalog, tree) = (Pdf::with_settings(COMPACT), Ref::new(1), Ref::new(2));
    let ids = || (0..forms.len() as i32).map(|index| (Ref::new(3 + 2 * index), Ref::new(4 + 2 * index)));
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).kids(ids().map(|(page, _)| page)).count(forms.len() as i32);
    for ((page, stream), (size, content)) in ids().zip(forms.values()) {
        pdf.page(page).parent(tree).media_box(Rect::new(0.0, 0.0, pt(size.x), pt(size.y))).contents(stream);
        pdf.stream(stream, content);
    }
    pdf.finish()
}

fn pt(length: Abs) -> f32 {
    ((length.to_pt() * 1000.0).round() / 1000.0) as f32
}

fn form(artwork: &Frame) -> Option<Vec<u8>> {
    let mut writer = ShapeWriter { content: Content::with_settings(COMPACT), fill: None, stroke: None };
    writer.content.transform([1.0, 0.0, 0.0, -1.0, MARGIN as f32, pt(artwork.height() + Abs::pt(MARGIN))]);
    writer.frame(artwork)?;
    Some(writer.content.finish().into_vec())
}

/// Writes shapes, and of their paints only what differs from the last.
struct ShapeWriter<'a> {
    content: Content,
    fill: Option<&'a Paint>,
    stroke: Option<&'a FixedStroke>,
}

impl<'a> ShapeWriter<'a> {
    fn frame(&mut self, frame: &'a Frame) -> Option<()> {
        for (at, item) in frame.items() {
            match item {
                FrameItem::Shape(shape, _) => self.shape(*at, shape)?,
                FrameItem::Group(group) if group.clip.is_none() => {
                    let (way, paints) = (group.transform, (self.fill, self.stroke));
                    let [a, b, c, d] = [way.sx, way.ky, way.kx, way.sy].map(|ratio| ratio.get() as f32);
                    self.content.save_state().transform([a, b, c, d, pt(at.x + way.tx), pt(at.y + way.ty)]);
                    self.frame(&group.frame)?;
                    self.content.restore_state();
                    (self.fill, self.stroke) = paints;
                }
                FrameItem::Tag(_) => {}
                _ => return None,
            }
        }
        Some(())
    }

    fn shape(&mut self, at: Point, shape: &'a Shape) -> Option<()> {
        if let Some(fill) = shape.fill.as_ref().filter(|fill| self.fill.replace(fill) != Some(fill)) {
            match solid(fill)? {
                [red, green, blue] if red == green && green == blue => self.content.set_fill_gray(red),
                [red, green, blue] => self.content.set_fill_rgb(red, green, blue),
            };
        }
        if let Some(stroke) = &shape.stroke {
            self.set_stroke(stroke)?;
        }
        self.path(at, &shape.geometry);
        match (&shape.fill, &shape.stroke) {
            _ if shape.fill_rule == FillRule::EvenOdd => return None,
            (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
            (Some(_), None) => self.content.fill_nonzero(),
            (None, Some(_)) => self.content.stroke(),
            (None, None) => self.content.end_path(),
        };
        Some(())
    }

    fn set_stroke(&mut self, stroke: &'a FixedStroke) -> Option<()> {
        let last = self.stroke.replace(stroke);
        if last.is_none_or(|last| last.paint != stroke.paint) {
            match solid(&stroke.paint)? {
                [red, green, blue] if red == green && green == blue => self.content.set_stroke_gray(red),
                [red, green, blue] => self.content.set_stroke_rgb(red, green, blue),
            };
        }
        if last.is_none_or(|last| last.thickness != stroke.thickness) {
            self.content.set_line_width(pt(stroke.thickness));
        }
        if last.is_none_or(|last| (last.cap, last.join, &last.dash) != (stroke.cap, stroke.join, &stroke.dash)) {
            self.content.set_line_cap(match stroke.cap {
                LineCap::Butt => LineCapStyle::ButtCap,
                LineCap::Round => LineCapStyle::RoundCap,
                LineCap::Square => LineCapStyle::ProjectingSquareCap,
            });
            self.content.set_line_join(match stroke.join {
                LineJoin::Miter => LineJoinStyle::MiterJoin,
                LineJoin::Round => LineJoinStyle::RoundJoin,
                LineJoin::Bevel => LineJoinStyle::BevelJoin,
            });
            let dashes = stroke.dash.iter().flat_map(|dash| &dash.array).map(|length| pt(*length));
            self.content.set_dash_pattern(dashes, stroke.dash.as_ref().map_or(0.0, |dash| pt(dash.phase)));
        }
        Some(())
    }

    fn path(&mut self, at: Point, geometry: &Geometry) {
        let (x, y) = (|point: &Point| pt(at.x + point.x), |point: &Point| pt(at.y + point.y));
        match geometry {
            Geometry::Line(end) => {
                self.content.move_to(pt(at.x), pt(at.y)).line_to(x(end), y(end));
            }
            Geometry::Rect(size) => {
                self.content.rect(pt(at.x), pt(at.y), pt(size.x), pt(size.y));
            }
            Geometry::Curve(curve) => {
                if !matches!(curve.0.first(), Some(CurveItem::Move(_))) {
                    self.content.move_to(pt(at.x), pt(at.y));
                }
                for item in &curve.0 {
                    match item {
                        CurveItem::Move(to) => self.content.move_to(x(to), y(to)),
                        CurveItem::Line(to) => self.content.line_to(x(to), y(to)),
                        CurveItem::Cubic(first, second, to) => {
                            self.content.cubic_to(x(first), y(first), x(second), y(second), x(to), y(to))
                        }
                        CurveItem::Close => self.content.close_path(),
                    };
                }
            }
        }
    }
}

/// The red, green and blue of a paint that is one opaque colour.
fn solid(paint: &Paint) -> Option<[f32; 3]> {
    let Paint::Solid(colour) = paint else { return None };
    let colour = colour.to_rgb();
    (colour.alpha == 1.0).then(|| [colour.red, colour.green, colour.blue].map(|part| (part * 1000.0).round() / 1000.0))
}
