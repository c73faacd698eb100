//! Reads the typeset text back out of a PDF.

use hayro_interpret::font::Glyph;
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, GlyphDrawMode, Image, InterpreterCache, Paint, PathDrawMode, SoftMask,
    TransformExt, hayro_syntax, interpret_page,
};
use kurbo::{Affine, BezPath, Rect, Shape};

const MM: f64 = 25.4 / 72.0;

pub struct Pdf {
    pub pages: Vec<Page>,
    /// All of the file that is not a compressed stream: its title, XMP, bookmarks, links and tags.
    pub metadata: String,
}

/// One page; lengths are in millimetres from its top left corner.
#[derive(Default)]
pub struct Page {
    pub width: f64,
    pub height: f64,
    /// In the order drawn.
    pub letters: Vec<Letter>,
    pub paths: usize,
    /// What can be seen of each raster picture.
    pub pictures: Vec<Rect>,
    /// The bounds of the open clips.
    clips: Vec<Rect>,
}

pub struct Letter {
    pub text: String,
    pub x: f64,
    pub y: f64,
    /// In points.
    pub size: f64,
    pub upright: bool,
}

/// Text without what typesetting may change: spaces, line breaks and the curl of quotes.
pub fn squeezed(text: &str) -> String {
    let plain = text.replace(['‘', '’'], "'").replace(['“', '”'], "\"");
    plain.chars().filter(|letter| !letter.is_whitespace() && !['\u{200b}', '\u{2060}'].contains(letter)).collect()
}

impl Pdf {
    pub fn new(bytes: Vec<u8>) -> Self {
        let metadata =
            bytes.iter().filter(|byte| byte.is_ascii() && **byte != 0).map(|&byte| char::from(byte)).collect();
        let pdf = hayro_syntax::Pdf::new(bytes).unwrap();
        let cache = InterpreterCache::new();
        let pages = pdf.pages().iter().map(|source| {
            let (width, height) = source.render_dimensions();
            let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
            let transform = source.initial_transform(true).to_kurbo();
            let mut page = Page { width: bounds.x1 * MM, height: bounds.y1 * MM, ..Page::default() };
            interpret_page(
                source,
                &mut Context::new(transform, bounds, &cache, pdf.xref(), Default::default()),
                &mut page,
            );
            page
        });
        Self { pages: pages.collect(), metadata }
    }

    /// All the text, squeezed.
    pub fn text(&self) -> String {
        self.pages.iter().map(Page::text).collect()
    }

    pub fn has(&self, phrase: &str) -> bool {
        self.text().contains(&squeezed(phrase))
    }

    #[track_caller]
    pub fn assert_has(&self, phrases: &[&str]) {
        let text = self.text();
        for phrase in phrases {
            assert!(text.contains(&squeezed(phrase)), "`{phrase}` is not in:\n{text}");
        }
    }
}

impl Page {
    /// The page's text, squeezed.
    pub fn text(&self) -> String {
        squeezed(&self.letters.iter().map(|letter| letter.text.as_str()).collect::<String>())
    }
}

impl<'a> Device<'a> for Page {
    fn draw_glyph(&mut self, glyph: &Glyph<'a>, outer: Affine, own: Affine, _: &Paint<'a>, _: &GlyphDrawMode) {
        let text = match glyph.as_unicode() {
            Some(BfString::Char(letter)) => letter.to_string(),
            Some(BfString::String(letters)) => letters,
            None => String::new(),
        };
        let [a, b, _, _, x, y] = (outer * own).as_coeffs();
        self.letters.push(Letter {
            text,
            x: x * MM,
            y: y * MM,
            size: libm::hypot(a, b) * 1000.0,
            upright: a > b.abs(),
        });
    }

    fn draw_path(&mut self, _: &BezPath, _: Affine, _: &Paint<'a>, _: &PathDrawMode) {
        self.paths += 1;
    }

    fn draw_image(&mut self, image: Image<'a, '_>, transform: Affine) {
        let area = transform.transform_rect_bbox(Rect::new(0.0, 0.0, image.width().into(), image.height().into()));
        self.pictures.push(self.clips.iter().fold(area, |area, clip| area.intersect(*clip)).scale_from_origin(MM));
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        self.clips.push(clip.path.bounding_box());
    }

    fn pop_clip_path(&mut self) {
        self.clips.pop();
    }

    fn set_soft_mask(&mut self, _: Option<SoftMask<'a>>) {}
    fn set_blend_mode(&mut self, _: BlendMode) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}
    fn pop_transparency_group(&mut self) {}
}
