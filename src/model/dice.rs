//! Dice, and the stretches of their totals that a table's rows cover.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Fraction, SeededRng, limits};

/// Some like dice and a modifier: `d20`, `3d6`, `1d4+1`. A bare number is no dice and a modifier.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dice {
    count: u32,
    sides: u32,
    plus: i32,
}

impl Dice {
    pub const fn new(count: u32, sides: u32) -> Self {
        Self { count, sides, plus: 0 }
    }

    pub fn count(self) -> u32 {
        self.count
    }

    pub fn sides(self) -> u32 {
        self.sides
    }

    /// Every total that can come up.
    pub fn span(self) -> Span {
        Span { from: self.count as i32 + self.plus, to: (self.count * self.sides) as i32 + self.plus }
    }

    /// What each die shows.
    pub fn faces(self, rng: &mut SeededRng) -> Vec<u32> {
        (0..self.count).map(|_| rng.die(self.sides)).collect()
    }

    /// The total of these faces, with the modifier.
    pub fn total(self, faces: &[u32]) -> i32 {
        faces.iter().sum::<u32>() as i32 + self.plus
    }

    pub fn roll(self, rng: &mut SeededRng) -> i32 {
        self.total(&self.faces(rng))
    }

    /// The exact odds of each total, unless there are too many throws to count.
    pub fn spread(self) -> Result<Spread, String> {
        let most = 10u64.pow(limits::THROWS_POWER);
        let throws =
            u64::from(self.sides).checked_pow(self.count).filter(|&throws| throws <= most).ok_or_else(|| {
                format!("`{self}` has too many throws for a table: the limit is 10^{}", limits::THROWS_POWER)
            })?;
        let sides = self.sides as usize;
        let mut ways: Vec<u64> = vec![1];
        for _ in 0..self.count {
            let mut window: u64 = 0;
            let at = |index: Option<usize>| index.and_then(|index| ways.get(index)).copied().unwrap_or(0);
            ways = (0..ways.len() + sides - 1)
                .map(|total| {
                    window = window + at(Some(total)) - at(total.checked_sub(sides));
                    window
                })
                .collect();
        }
        Ok(Spread { lowest: self.span().from, ways, throws })
    }
}

impl FromStr for Dice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let plain: String = text.to_lowercase().replace('−', "-").replace('%', "100").split_whitespace().collect();
        let wrong = || format!("`{text}` is not dice; write them like `d20`, `3d6` or `1d4+1`");
        let number = |digits: &str, most: u32, what: &str| match digits.parse::<u32>() {
            _ if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) => Err(wrong()),
            Ok(number) if number <= most => Ok(number),
            _ => Err(format!("`{text}` has {what}: the limit is {most}")),
        };
        let modifier = |digits: &str| number(digits, limits::SIDES, "too large a number").map(|n| n as i32);
        let Some((count, rest)) = plain.split_once('d') else {
            return Ok(Self { count: 0, sides: 1, plus: modifier(&plain)? });
        };
        let (sides, plus) = match (rest.split_once('+'), rest.split_once('-')) {
            (Some((sides, plus)), _) => (sides, modifier(plus)?),
            (_, Some((sides, minus))) => (sides, -modifier(minus)?),
            _ => (rest, 0),
        };
        let count = if count.is_empty() { 1 } else { number(count, limits::DICE, "too many dice")? };
        let sides = number(sides, limits::SIDES, "too many sides")?;
        if count == 0 || sides == 0 { Err(wrong()) } else { Ok(Self { count, sides, plus }) }
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count {
            0 => return write!(f, "{}", self.plus),
            1 => write!(f, "d{}", self.sides)?,
            count => write!(f, "{count}d{}", self.sides)?,
        }
        if self.plus == 0 { Ok(()) } else { write!(f, "{:+}", self.plus) }
    }
}

stored_as_text!(Dice, "Dice, such as d20, 3d6 or 1d4+1");

/// How many of all the throws of some dice give each total.
#[derive(Debug, Clone)]
pub struct Spread {
    lowest: i32,
    ways: Vec<u64>,
    throws: u64,
}

impl Spread {
    /// Each total with its chance, lowest first.
    pub fn totals(&self) -> impl Iterator<Item = (i32, Fraction)> + '_ {
        (self.lowest..).zip(self.ways.iter().map(|&ways| Fraction::new(ways, self.throws)))
    }

    /// The chance of a total within `span`.
    pub fn chance(&self, span: Span) -> Fraction {
        let index = |total: i64| (total - i64::from(self.lowest)).clamp(0, self.ways.len() as i64) as usize;
        let ways = self.ways.get(index(span.from.into())..index(i64::from(span.to) + 1)).unwrap_or_default();
        Fraction::new(ways.iter().sum(), self.throws)
    }
}

/// The totals from one to another, both included: `4`, `1-8`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub from: i32,
    pub to: i32,
}

impl Span {
    pub fn contains(self, total: i32) -> bool {
        (self.from..=self.to).contains(&total)
    }

    /// What is wrong with rows that should cover each total of `dice` exactly once.
    pub fn faults(rows: impl IntoIterator<Item = Self>, dice: Dice) -> Vec<String> {
        let mut rows: Vec<Self> = rows.into_iter().collect();
        rows.sort();
        let all = dice.span();
        let mut faults = Vec::new();
        let mut next = all.from;
        for row in rows {
            if row.from < all.from || row.to > all.to {
                faults.push(format!("the row for {row} lies outside {dice}, which gives {all}"));
            } else if row.from < next {
                faults.push(format!("more than one row covers {}", Self { from: row.from, to: row.to.min(next - 1) }));
            }
            if row.from > next && next <= all.to {
                faults.push(format!("no row covers {}", Self { from: next, to: (row.from - 1).min(all.to) }));
            }
            next = next.max(row.to.saturating_add(1));
        }
        if next <= all.to {
            faults.push(format!("no row covers {}", Self { from: next, to: all.to }));
        }
        faults
    }
}

impl FromStr for Span {
    type Err = String;

    /// Reads any dash, `..` or `to` between the ends, and `00` as 100.
    fn from_str(text: &str) -> Result<Self, String> {
        let plain = text.trim().replace(['–', '—', '−'], "-").replace("..", "-").replace("to", "-");
        let end = |digits: &str| if digits.trim() == "00" { Some(100) } else { digits.trim().parse::<i32>().ok() };
        let dash = plain.char_indices().skip(1).find(|&(_, letter)| letter == '-');
        let (from, to) = dash.map_or((&*plain, &*plain), |(at, _)| (&plain[..at], &plain[at + 1..]));
        match (end(from), end(to)) {
            (Some(from), Some(to)) if from <= to => Ok(Self { from, to }),
            _ => Err(format!("`{text}` is not a range; write it like `4` or `1-8`, the lower number first")),
        }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.from == self.to { write!(f, "{}", self.from) } else { write!(f, "{}–{}", self.from, self.to) }
    }
}

stored_as_text!(Span, "A total or a range of totals, such as 4 or 1-8");

/// A share of the chances: a whole number from 1 to 10,000.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "u32")]
pub struct Weight(u32);

impl Weight {
    pub fn get(self) -> u32 {
        self.0
    }
}

impl Default for Weight {
    fn default() -> Self {
        Self(1)
    }
}

impl TryFrom<u32> for Weight {
    type Error = String;

    fn try_from(weight: u32) -> Result<Self, String> {
        match weight {
            1..=limits::SIDES => Ok(Self(weight)),
            _ => Err(format!("a weight is at least 1, and the limit is {}", limits::SIDES)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dice(text: &str) -> Dice {
        text.parse().unwrap()
    }

    #[test]
    fn dice_are_read_as_people_write_them() {
        let read = ["D20", "1d4 + 1", "2d6−1", "d%", "3"].map(|text| dice(text).to_string());
        assert_eq!(read, ["d20", "d4+1", "2d6-1", "d100", "3"]);
        for wrong in ["", "d", "0d6", "d0", "2d6+", "d+6", "twenty", "101d6", "d10001", "99999999999d6"] {
            assert!(wrong.parse::<Dice>().is_err(), "{wrong}");
        }
    }

    #[test]
    fn the_odds_of_3d6_are_counted() {
        let spread = dice("3d6").spread().unwrap();
        assert_eq!(spread.chance("10".parse().unwrap()), Fraction::new(27, 216));
        assert_eq!(spread.chance("0-4".parse().unwrap()), Fraction::new(4, 216));
        assert_eq!(spread.totals().map(|(_, chance)| chance).sum::<Fraction>(), Fraction::ALWAYS);
    }

    #[test]
    fn gaps_and_overlaps_are_named() {
        let rows = ["1-3", "3", "6-7"].map(|text| text.parse().unwrap());
        assert_eq!(
            Span::faults(rows, dice("d8")),
            ["more than one row covers 3", "no row covers 4–5", "no row covers 8"]
        );
    }
}
