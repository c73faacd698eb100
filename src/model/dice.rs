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
    /// Whether it is d66, whose 36 equal chances are two d6 read as tens and units.
    tens: bool,
}

/// The sides of each die of d66.
const D6: i32 = 6;

impl Dice {
    pub const D66: Self = Self { count: 1, sides: 36, plus: 0, tens: true };

    pub const fn new(count: u32, sides: u32) -> Self {
        Self { count, sides, plus: 0, tens: false }
    }

    pub fn count(self) -> u32 {
        self.count
    }

    pub fn sides(self) -> u32 {
        self.sides
    }

    /// The lowest total and the highest.
    pub fn span(self) -> Span {
        self.totals_at(self.ranks())
    }

    /// The totals that can come up, numbered without gaps: the totals themselves, or 1 to 36 for d66.
    pub fn ranks(self) -> Span {
        Span { from: self.count as i32 + self.plus, to: (self.count * self.sides) as i32 + self.plus }
    }

    /// The totals that have these ranks.
    pub fn totals_at(self, ranks: Span) -> Span {
        let total = |rank: i32| if self.tens { 10 * ((rank - 1) / D6 + 1) + (rank - 1) % D6 + 1 } else { rank };
        Span { from: total(ranks.from), to: total(ranks.to) }
    }

    /// The ranks of the totals in `span`; none if no total there can come up.
    pub fn ranks_of(self, span: Span) -> Option<Span> {
        let up_to = |total: i32| match self.tens {
            true => (1..=D6).map(|tens| total.saturating_sub(10 * tens).clamp(0, D6)).sum(),
            false => total.min(self.ranks().to),
        };
        let ranks = Span { from: (up_to(span.from.saturating_sub(1)) + 1).max(self.ranks().from), to: up_to(span.to) };
        (ranks.from <= ranks.to).then_some(ranks)
    }

    /// The dice that a table with these rows means. With a row below 11, its `d66` is one die of 66 sides.
    pub fn covering(self, rows: impl IntoIterator<Item = Span>) -> Self {
        if self.tens && rows.into_iter().any(|row| row.from < self.span().from) { Self::new(1, 66) } else { self }
    }

    /// What each die shows.
    pub fn faces(self, rng: &mut SeededRng) -> Vec<u32> {
        let (count, sides) = if self.tens { (2, D6.unsigned_abs()) } else { (self.count, self.sides) };
        (0..count).map(|_| rng.die(sides)).collect()
    }

    /// The total of these faces, with the modifier.
    pub fn total(self, faces: &[u32]) -> i32 {
        let place = if self.tens { 10 } else { 1 };
        faces.iter().fold(0, |total, face| total * place + face) as i32 + self.plus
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
        Ok(Spread { dice: self, ways, throws })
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
        if plain == "d66" {
            return Ok(Self::D66);
        }
        let Some((count, rest)) = plain.split_once('d') else {
            return Ok(Self { plus: modifier(&plain)?, ..Self::new(0, 1) });
        };
        let (sides, plus) = match (rest.split_once('+'), rest.split_once('-')) {
            (Some((sides, plus)), _) => (sides, modifier(plus)?),
            (_, Some((sides, minus))) => (sides, -modifier(minus)?),
            _ => (rest, 0),
        };
        let count = if count.is_empty() { 1 } else { number(count, limits::DICE, "too many dice")? };
        let sides = number(sides, limits::SIDES, "too many sides")?;
        if count == 0 || sides == 0 { Err(wrong()) } else { Ok(Self { plus, ..Self::new(count, sides) }) }
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count {
            0 => return write!(f, "{}", self.plus),
            _ if self.tens => return write!(f, "d66"),
            1 if *self != Self::new(1, 66) => write!(f, "d{}", self.sides)?,
            count => write!(f, "{count}d{}", self.sides)?,
        }
        if self.plus == 0 { Ok(()) } else { write!(f, "{:+}", self.plus) }
    }
}

stored_as_text!(Dice, "Dice, such as d20, 3d6, 1d4+1 or d66");

/// How many of all the throws of some dice give each total.
#[derive(Debug, Clone)]
pub struct Spread {
    dice: Dice,
    /// By rank, from the lowest.
    ways: Vec<u64>,
    throws: u64,
}

impl Spread {
    /// Each total with its chance, lowest first.
    pub fn totals(&self) -> impl Iterator<Item = (i32, Fraction)> + '_ {
        let total = |rank: i32| self.dice.totals_at(Span { from: rank, to: rank }).from;
        (self.dice.ranks().from..).map(total).zip(self.ways.iter().map(|&ways| Fraction::new(ways, self.throws)))
    }

    /// The chance of a total within `span`.
    pub fn chance(&self, span: Span) -> Fraction {
        let index = |rank: i32| rank.abs_diff(self.dice.ranks().from) as usize;
        let ways = self.dice.ranks_of(span).map_or(&[][..], |ranks| &self.ways[index(ranks.from)..=index(ranks.to)]);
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
        let (all, mut faults, mut next) = (dice.span(), Vec::new(), dice.ranks().from);
        let gap =
            |from: i32, to: i32| (from <= to).then(|| format!("no row covers {}", dice.totals_at(Self { from, to })));
        for row in rows {
            let ranks = dice.ranks_of(row);
            match ranks {
                _ if row.from < all.from || row.to > all.to => {
                    faults.push(format!("the row for {row} lies outside {dice}, which gives {all}"));
                }
                None => faults.push(format!("{dice} never gives {row}")),
                Some(Self { from, to }) if from < next => {
                    faults.push(format!(
                        "more than one row covers {}",
                        dice.totals_at(Self { from, to: to.min(next - 1) })
                    ));
                }
                Some(_) => {}
            }
            if let Some(ranks) = ranks {
                faults.extend(gap(next, ranks.from - 1));
                next = next.max(ranks.to + 1);
            }
        }
        faults.extend(gap(next, dice.ranks().to));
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
    fn d66_is_two_d6_read_as_tens_and_units() {
        let (d66, span) = (dice("D66"), |text: &str| text.parse::<Span>().unwrap());
        let totals: Vec<i32> = d66.spread().unwrap().totals().map(|(total, _)| total).collect();
        assert_eq!((totals.len(), &totals[..8], totals[35]), (36, &[11, 12, 13, 14, 15, 16, 21, 22][..], 66));
        assert_eq!(d66.spread().unwrap().chance(span("15-22")), Fraction::new(4, 36));
        let mut rng = SeededRng::new(&["d66"]);
        assert!((0..200).all(|_| totals.contains(&d66.roll(&mut rng))));
        assert_eq!(
            Span::faults(["11-26", "27-30", "41-66"].map(span), d66),
            ["d66 never gives 27–30", "no row covers 31–36"]
        );
        assert_eq!(
            [d66, dice("1d66"), d66.covering([span("1-66")])].map(|own| own.to_string()),
            ["d66", "1d66", "1d66"]
        );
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
