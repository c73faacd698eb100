//! Amounts of money.

use std::ffi::{OsStr, OsString};
use std::iter::Sum;
use std::ops::{Add, Mul, Sub};
use std::str::FromStr;

use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use super::options::{FieldKind, Scalar};
use super::{limits, text};

/// The decimals that money is kept to, and how many of the last make a whole coin.
const DECIMALS: u32 = 4;
const PARTS: f64 = 10_u32.pow(DECIMALS) as f64;

/// An amount of a system's money: never negative, and kept to four decimals.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, JsonSchema)]
#[serde(try_from = "f64")]
pub struct Money(#[schemars(with = "f64")] Decimal);

impl Money {
    pub const ZERO: Self = Self(Decimal::ZERO);

    pub fn new(amount: impl Into<f64>) -> Self {
        let parts = (amount.into().max(0.0) * PARTS).round() as i128;
        Self(Decimal::try_from_i128_with_scale(parts, DECIMALS).unwrap_or(Decimal::MAX))
    }

    pub fn get(self) -> f64 {
        self.0.mantissa() as f64 / 10_u64.pow(self.0.scale()) as f64
    }

    /// How many whole times this pays for `each`. What is free can be had without end.
    pub fn buys(self, each: Self) -> u32 {
        match self.0.checked_div(each.0) {
            Some(times) => u32::try_from(times.floor()).unwrap_or(u32::MAX),
            None => u32::MAX,
        }
    }
}

impl TryFrom<f64> for Money {
    type Error = String;

    fn try_from(amount: f64) -> Result<Self, String> {
        if (0.0..=limits::MONEY).contains(&amount) {
            Ok(Self::new(amount))
        } else {
            Err(format!("an amount of money is 0 or more, and the limit is {}", text::number(limits::MONEY)))
        }
    }
}

impl FromStr for Money {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let amount = text.trim().parse::<f64>();
        amount.map_err(|_| "write the amount as a plain number, such as 400 or 2.5".to_owned())?.try_into()
    }
}

impl Scalar for Money {
    const KIND: FieldKind = FieldKind::Number;

    fn from_text(text: &OsStr) -> Result<Self, String> {
        text.to_string_lossy().parse()
    }

    fn to_text(&self) -> OsString {
        self.get().to_string().into()
    }
}

impl Serialize for Money {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        plain_number(&self.get(), serializer)
    }
}

/// For `serialize_with`: a whole number is written without `.0`.
pub fn plain_number<S: Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    if number.fract() == 0.0 { serializer.serialize_i64(*number as i64) } else { serializer.serialize_f64(*number) }
}

impl Add for Money {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// What is left, which is nothing if `other` is more.
impl Sub for Money {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0.min(self.0))
    }
}

impl Mul<f64> for Money {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.get() * factor)
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}
