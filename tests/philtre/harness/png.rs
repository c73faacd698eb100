//! Reads a PNG back.

/// A picture, with what its file says of it.
pub struct Png {
    pub width: usize,
    pub height: usize,
    pub has_alpha: bool,
    pub dpi: f64,
    /// The text of its `Copyright` chunk, or nothing.
    pub copyright: String,
    samples: Vec<u8>,
}

impl Png {
    pub fn new(bytes: Vec<u8>) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut samples).unwrap();
        let info = reader.info();
        let copyright = info.utf8_text.iter().find(|chunk| chunk.keyword == "Copyright");
        Self {
            width: info.width as usize,
            height: info.height as usize,
            has_alpha: info.color_type == png::ColorType::Rgba,
            dpi: (f64::from(info.pixel_dims.unwrap().xppu) * 0.0254).round(),
            copyright: copyright.map(|chunk| chunk.get_text().unwrap()).unwrap_or_default(),
            samples,
        }
    }

    /// Red, green, blue and, if it has one, alpha.
    pub fn pixel(&self, x: usize, y: usize) -> &[u8] {
        let size = if self.has_alpha { 4 } else { 3 };
        &self.samples[(y * self.width + x) * size..][..size]
    }

    /// How many pixels from the edge the nearest one lies that differs from the corner.
    pub fn clear_margin(&self) -> usize {
        let ground = self.pixel(0, 0);
        let is_clear = |depth: usize| {
            let (right, bottom) = (self.width - 1 - depth, self.height - 1 - depth);
            (depth..=right).all(|x| self.pixel(x, depth) == ground && self.pixel(x, bottom) == ground)
                && (depth..=bottom).all(|y| self.pixel(depth, y) == ground && self.pixel(right, y) == ground)
        };
        (0..self.width.min(self.height) / 2).find(|depth| !is_clear(*depth)).expect("the picture is blank")
    }
}
