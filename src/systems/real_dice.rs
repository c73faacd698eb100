//! Rolling on a chart whose length is that of no real die.

use crate::model::Dice;
use crate::model::text::a;

/// The dice in an ordinary set, less the percentile pair.
const SIDES: [usize; 6] = [4, 6, 8, 10, 12, 20];
const PERCENTILE: usize = 100;

/// The die with a face for each of so many rows.
pub fn chart_die(rows: usize) -> Dice {
    Dice::new(1, rows as u32)
}

/// The sides of the smallest real die that has a face for each of so many rows.
pub fn covering_die(rows: usize) -> Option<usize> {
    SIDES.into_iter().chain([PERCENTILE]).find(|&sides| sides >= rows)
}

/// A sentence on how to roll `chart_die(rows)` with an ordinary set; empty if the set has that die.
pub fn how_to_roll(rows: usize) -> String {
    if rows < 2 || rows == PERCENTILE || SIDES.contains(&rows) {
        return String::new();
    }
    let covering = |needed: usize| SIDES.into_iter().find(|&sides| sides >= needed);
    let named = |sides: usize| a(&chart_die(sides).to_string());
    let (method, highest) = match (covering(rows), covering(rows.div_ceil(10))) {
        (Some(sides), _) => (named(sides), sides),
        (None, Some(tens)) => (format!("{} less one for the tens and add a d10", named(tens)), tens * 10),
        (None, None) => {
            let digits = (rows - 1).ilog10() + 1;
            (format!("a d10 for each of {digits} digits, reading 10 as 0, and add one"), 10_usize.pow(digits))
        }
    };
    let again = if highest > rows { format!("; over {rows}, start again") } else { String::new() };
    format!("For {}, roll {method}{again}.", named(rows))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_odd_die_is_rolled_with_real_ones() {
        assert_eq!([1, 6, 12, 20, 100].map(how_to_roll), [""; 5]);
        assert_eq!(how_to_roll(13), "For a d13, roll a d20; over 13, start again.");
        assert_eq!(how_to_roll(21), "For a d21, roll a d4 less one for the tens and add a d10; over 21, start again.");
        assert_eq!(how_to_roll(60), "For a d60, roll a d6 less one for the tens and add a d10.");
        assert_eq!(how_to_roll(1000), "For a d1000, roll a d10 for each of 3 digits, reading 10 as 0, and add one.");
    }
}
