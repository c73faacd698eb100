//! Exact chances.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul};

/// A chance found by counting, kept in its lowest terms.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fraction {
    ways: u128,
    of: u128,
}

impl Fraction {
    pub const NEVER: Self = Self { ways: 0, of: 1 };
    pub const ALWAYS: Self = Self { ways: 1, of: 1 };

    pub fn new(ways: u64, of: u64) -> Self {
        Self::reduced(ways.into(), of.max(1).into())
    }

    fn reduced(ways: u128, of: u128) -> Self {
        let common = gcd(ways, of);
        Self { ways: ways / common, of: of / common }
    }

    /// The chance that this does not happen.
    pub fn complement(self) -> Self {
        Self::reduced(self.of.saturating_sub(self.ways), self.of)
    }

    /// The chance from 0 to 1.
    pub fn value(self) -> f64 {
        self.ways as f64 / self.of as f64
    }

    /// "40%", "12.5%"; a chance that is rounded never reads as 0% or 100%.
    pub fn percent(self) -> String {
        match (self.value() * 1000.0).round() {
            0.0 if self.ways > 0 => "<0.1%".to_owned(),
            1000.0 if self.ways < self.of => ">99.9%".to_owned(),
            tenths => format!("{}%", tenths / 10.0),
        }
    }

    /// The percentage where that is exact, else the fraction: "12.5%", "1/6".
    pub fn exact(self) -> String {
        if 1000 % self.of == 0 { self.percent() } else { self.to_string() }
    }
}

impl std::str::FromStr for Fraction {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (ways, of) = text.split_once('/').unwrap_or((text, "1"));
        match (ways.trim().parse(), of.trim().parse()) {
            (Ok(ways), Ok(of)) if ways <= of => Ok(Self::new(ways, of)),
            _ => Err(format!("`{text}` is not a chance; write it like `1/6`")),
        }
    }
}

stored_as_text!(Fraction, "A chance, such as 1/6");

fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Add for Fraction {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let of = self.of / gcd(self.of, other.of) * other.of;
        Self::reduced(self.ways * (of / self.of) + other.ways * (of / other.of), of)
    }
}

impl Mul for Fraction {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::reduced(self.ways * other.ways, self.of * other.of)
    }
}

impl Sum for Fraction {
    fn sum<I: Iterator<Item = Self>>(chances: I) -> Self {
        chances.fold(Self::NEVER, Add::add)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.of == 1 { write!(f, "{}", self.ways) } else { write!(f, "{}/{}", self.ways, self.of) }
    }
}
