//! Lengths on paper.

use std::fmt;
use std::str::FromStr;

use super::limits;

/// A length, written with its unit: `2mm`, `0.125in`. A bare number is in millimetres.
#[derive(Debug, Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Length(f64);

impl Length {
    pub const fn from_mm(mm: f64) -> Self {
        Self(mm)
    }

    pub fn mm(self) -> f64 {
        self.0
    }
}

const UNITS: [(&str, f64); 5] = [("mm", 1.0), ("cm", 10.0), ("in", 25.4), ("\"", 25.4), ("pt", 25.4 / 72.0)];

/// The number as typed, and the millimetres in its unit if it has one.
fn split_unit(text: &str) -> Result<(f64, Option<f64>), String> {
    let plain = text.trim().to_lowercase().replace('−', "-");
    let found = UNITS.iter().find_map(|&(unit, mm)| Some((plain.strip_suffix(unit)?, Some(mm))));
    let (digits, unit) = found.unwrap_or((&plain, None));
    match digits.trim().parse::<f64>() {
        Ok(number) if number.is_finite() => Ok((number, unit)),
        _ => Err(format!("`{text}` is not a length; write it like `2mm`, `1.5cm`, `0.125in` or `9pt`")),
    }
}

fn within_limit(number: f64, unit: Option<f64>) -> Result<Length, String> {
    // Kept to the micrometre, so that a length is the same in any unit and after it is saved.
    let mm = (number * unit.unwrap_or(1.0) * 1000.0).round() / 1000.0;
    if mm.abs() <= limits::PAGE_MM {
        Ok(Length(mm))
    } else {
        Err(format!("too long: the limit is {} mm", limits::PAGE_MM))
    }
}

/// Two lengths with one of `separators` between them. One unit at the end serves for both.
pub fn length_pair(text: &str, separators: &[char]) -> Option<Result<(Length, Length), String>> {
    let (first, second) = text.split_once(separators)?;
    let pair = || {
        let ((first, own_unit), (second, unit)) = (split_unit(first)?, split_unit(second)?);
        Ok((within_limit(first, own_unit.or(unit))?, within_limit(second, unit.or(own_unit))?))
    };
    Some(pair())
}

impl FromStr for Length {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (number, unit) = split_unit(text)?;
        within_limit(number, unit)
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}mm", self.0)
    }
}

stored_as_text!(Length, "A length, such as 2mm or 0.125in");
