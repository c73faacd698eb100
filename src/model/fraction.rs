//! Exact chances.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul};

use num_rational::Ratio;

/// A chance found by counting, kept in its lowest terms.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fraction(Ratio<u128>);

impl Fraction {
    pub const NEVER: Self = Self(Ratio::new_raw(0, 1));
    pub const ALWAYS: Self = Self(Ratio::new_raw(1, 1));

    pub fn new(ways: u64, of: u64) -> Self {
        Self(Ratio::new(ways.into(), of.max(1).into()))
    }

    /// The chance that this does not happen.
    pub fn complement(self) -> Self {
        Self(Self::ALWAYS.0 - self.min(Self::ALWAYS).0)
    }

    /// The chance from 0 to 1.
    pub fn value(self) -> f64 {
        *self.0.numer() as f64 / *self.0.denom() as f64
    }

    /// "40%", "12.5%"; a chance that is rounded never reads as 0% or 100%.
    pub fn percent(self) -> String {
        match (self.value() * 1000.0).round() {
            0.0 if self > Self::NEVER => "<0.1%".to_owned(),
            1000.0 if self < Self::ALWAYS => ">99.9%".to_owned(),
            tenths => format!("{}%", tenths / 10.0),
        }
    }

    /// The percentage where that is exact, else the fraction: "12.5%", "1/6".
    pub fn exact(self) -> String {
        if 1000 % self.0.denom() == 0 { self.percent() } else { self.to_string() }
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

impl Add for Fraction {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Mul for Fraction {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0)
    }
}

impl Sum for Fraction {
    fn sum<I: Iterator<Item = Self>>(chances: I) -> Self {
        chances.fold(Self::NEVER, Add::add)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}
