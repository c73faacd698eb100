//! How a table's width is shared among its columns.

use serde::Serialize;

/// One column of a table.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Column {
    /// Its share of the width.
    pub share: f64,
    /// The width in ems that keeps each of its words on one line.
    pub least: f64,
    /// `left`, `center` or `right`.
    pub align: &'static str,
}

/// The ems that a cell's padding takes.
const PADDING_EMS: f64 = 0.75;
/// A word wider than this many ems may be broken rather than widen its column.
const WIDEST_WORD_EMS: f64 = 9.0;

/// About how many ems a word takes. Figures are known closely, so that a range such as 16–99 is never broken.
fn ems(word: &str) -> f64 {
    let letter = |letter: char| match letter {
        '0'..='9' | '–' => 0.52,
        'i' | 'j' | 'l' | 't' | 'f' | 'r' | '.' | ',' | '\'' | '-' => 0.33,
        'm' | 'w' | 'A'..='Z' | '%' => 0.72,
        _ => 0.5,
    };
    word.chars().map(letter).sum()
}

/// Columns for these rows, the first of which is the header, in a measure of so many characters.
pub fn columns(rows: &[Vec<&str>], measure: f64) -> Vec<Column> {
    const GUTTER: f64 = 2.5;
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let cells = |column: usize| rows.iter().filter_map(move |row| row.get(column).copied());
    let widest = |texts: &mut dyn Iterator<Item = &str>| {
        texts.map(|text| text.chars().count()).max().unwrap_or(0) as f64 * 1.1 + GUTTER
    };
    let most: Vec<f64> = (0..count).map(|column| widest(&mut cells(column)).min(measure * 1.5)).collect();
    let words: Vec<f64> =
        (0..count).map(|column| widest(&mut cells(column).flat_map(str::split_whitespace)).min(24.0)).collect();
    // A column of short entries is kept from wrapping while there is room.
    let entries = |column: usize| Some(widest(&mut cells(column).skip(1))).filter(|width| *width < measure / 4.0);
    let kept: Vec<f64> = (0..count).map(|column| words[column].max(entries(column).unwrap_or(0.0))).collect();
    let least = if kept.iter().sum::<f64>() < measure * 0.85 { kept } else { words };
    let (needed, wanted): (f64, f64) = (least.iter().sum(), most.iter().sum());
    let give = ((measure - needed) / (wanted - needed).max(1.0)).clamp(0.0, 1.0);
    let column = |index: usize| {
        let figure = |text: &str| {
            text.chars().count() <= 12
                && (text.contains(|letter: char| letter.is_ascii_digit()) || text.chars().count() < 2)
        };
        let numeric = rows.len() > 1 && cells(index).skip(1).all(figure);
        let share = least[index] + give * (most[index] - least[index]).max(0.0);
        let word = cells(index).flat_map(str::split_whitespace).map(ems).fold(0.0, f64::max).min(WIDEST_WORD_EMS);
        let tenths = ((word + PADDING_EMS) * 10.0).ceil();
        Column { share: share.round().max(1.0), least: tenths / 10.0, align: if numeric { "center" } else { "left" } }
    };
    (0..count).map(column).collect()
}
