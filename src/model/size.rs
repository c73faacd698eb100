//! The sizes of cards and pages.

use std::fmt;
use std::str::FromStr;

use super::text::{commas, number};
use super::{Length, length_pair, limits};

/// A width and a height, in millimetres.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Size {
    pub width: f64,
    pub height: f64,
}

const NAMED_SIZES: [(&str, Size); 9] = [
    ("poker", Size::POKER),
    ("mini", Size::new(44.0, 68.0)),
    ("tarot", Size::new(70.0, 120.0)),
    ("index", Size::new(76.2, 127.0)),
    ("a4", Size::A4),
    ("a5", Size::new(148.0, 210.0)),
    ("a6", Size::new(105.0, 148.0)),
    ("letter", Size::LETTER),
    ("half-letter", Size::new(139.7, 215.9)),
];

impl Size {
    pub const POKER: Self = Self::new(63.0, 88.0);
    pub const A4: Self = Self::new(210.0, 297.0);
    pub const LETTER: Self = Self::new(215.9, 279.4);

    pub const fn new(width: f64, height: f64) -> Self {
        Self { width, height }
    }

    /// The sizes that have names.
    pub fn named() -> impl Iterator<Item = (&'static str, Self)> {
        NAMED_SIZES.into_iter()
    }

    pub fn turned(self) -> Self {
        Self::new(self.height, self.width)
    }

    /// With so many millimetres off each edge.
    pub fn inset(self, by: f64) -> Self {
        Self::new(self.width - 2.0 * by, self.height - 2.0 * by)
    }

    /// "63 × 88 mm".
    pub fn measures(self) -> String {
        format!("{} × {} mm", number(self.width), number(self.height))
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let plain = text.trim().to_lowercase().replace(['_', ' '], "-");
        if let Some((_, size)) = NAMED_SIZES.iter().find(|(name, _)| *name == plain) {
            return Ok(*size);
        }
        let measured = text.contains(|letter: char| letter.is_ascii_digit());
        let Some(pair) = length_pair(text, &['x', 'X', '×']).filter(|_| measured) else {
            let names = commas(NAMED_SIZES.map(|(name, _)| name));
            return Err(format!("unknown size `{text}`; write it like `57x89mm` or `3x5in`, or choose from {names}"));
        };
        let size = pair.map(|(width, height)| Self::new(width.mm(), height.mm()))?;
        if size.width.min(size.height) < limits::SMALLEST_MM {
            let least = limits::SMALLEST_MM;
            return Err(format!(
                "{} is too small: the limit is {least} mm a side; add `in` for inches",
                size.measures()
            ));
        }
        Ok(size)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match NAMED_SIZES.iter().find(|(_, size)| size == self) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "{}x{}", Length::from_mm(self.width), Length::from_mm(self.height)),
        }
    }
}

stored_as_text!(Size, "A size by name, such as poker or a5, or as 57x89mm");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_people_type_them() {
        for text in ["index", "Index", "3x5in", "3inx5", "3 X 5 in", "76.2×127", "7.62cm x 127mm"] {
            let size: Size = text.parse().unwrap();
            assert_eq!((size.measures(), size.to_string()), ("76.2 × 127 mm".into(), "index".into()), "{text}");
        }
        assert!("3x5".parse::<Size>().unwrap_err().contains("add `in`"));
        assert!("2000x90".parse::<Size>().unwrap_err().contains("the limit is 1000 mm"));
    }
}
