//! A table typed as lines that start with their totals: `1. text`, or `01–05 text` pasted from a book.

use std::ops::Range;
use std::sync::Arc;

use crate::import::heading::{Key, dice_of};
use crate::import::list::List;
use crate::import::rolled::totals;
use crate::model::{Span, limits};
use crate::problem::{Place, Problem, Source};

/// The most lines above the first row: a title, a remark and the headings.
const ABOVE: usize = 3;
/// The most lines that a row may run over, on average.
const LINES_A_ROW: usize = 6;
/// The highest total that a table starts at: the 11 of d66.
const HIGHEST_START: i32 = 11;

/// The totals that a line starts with, whether a stop or the like closes them, and the rest of the line.
fn split(line: &str) -> Option<(Span, bool, &str)> {
    let is_part = |letter: char| letter.is_ascii_digit() || "-–—− ".contains(letter);
    let number =
        line[..line.find(|letter| !is_part(letter))?].trim_end_matches(|letter: char| !letter.is_ascii_digit());
    // In "3 20 gold pieces", the 20 is the result's.
    let (number, spans) = [number, number.split(' ').next()?].into_iter().find_map(|own| Some((own, totals(own)?)))?;
    let rest = &line[number.len()..];
    let closed = rest.strip_prefix(['.', ')', ':']);
    let text = closed.unwrap_or(rest).strip_prefix([' ', '\t'])?.trim_start_matches([' ', '\t', '-', '–', '—']);
    (!text.contains('\t')).then_some((spans[0], closed.is_some(), text))
}

/// The table in a stretch of a file, if that is what the stretch holds.
pub fn list(source: &Arc<Source>, stretch: Range<usize>) -> Result<Option<List>, Problem> {
    let (mut above, mut rows, mut lines) = (Vec::<String>::new(), Vec::<(Span, String, Place)>::new(), 0);
    let mut at = stretch.start;
    for written in source.text[stretch].split_inclusive('\n') {
        // Text from a web page or a PDF has spaces of other sorts.
        let spaced = written.trim().replace(|letter: char| letter.is_whitespace() && letter != '\t', " ");
        let (line, place) = (spaced.as_str(), Place::new(source, at..at + written.trim_end().len()));
        at += written.len();
        // A number that does not carry the count on belongs to the text of the row before.
        let carries_on = |&(span, closed, _): &(Span, bool, &str)| match rows.last() {
            None => (0..=HIGHEST_START).contains(&span.from),
            Some((last, ..)) => {
                span.from == last.to + 1
                    || (span.from > last.to && (closed || span.from % 10 == 1 && last.to % 10 == 6))
            }
        };
        if rows.len() > limits::ROWS {
            return Err(Problem::past_limit("this list has too many rows", limits::ROWS).at(place));
        }
        lines += usize::from(!line.is_empty());
        // A first row of `00` counts from 0; a last one is 100.
        let counted = if rows.is_empty() && line.starts_with("00") { &line[1..] } else { line };
        match (split(counted).filter(carries_on), rows.last_mut()) {
            _ if line.is_empty() => {}
            (Some((span, _, text)), _) => rows.push((span, text.to_owned(), place)),
            (None, Some((_, text, _))) => text.extend([" ", line]),
            (None, None) if above.len() < ABOVE => above.push(line.to_owned()),
            (None, None) => return Ok(None),
        }
    }
    if rows.len() < 2 || rows.len() * LINES_A_ROW < lines {
        return Ok(None);
    }
    let mut above: Vec<&str> = above.iter().map(String::as_str).collect();
    let dice = above.iter().flat_map(|line| line.split([' ', '\t', ','])).find(|word| dice_of(word).is_some());
    let is_headings =
        |line: &&str| dice.is_some_and(|dice| line.starts_with(dice) && line.split_whitespace().count() <= 2);
    above.retain(|line| !is_headings(line));
    let mut list = List::titled(above.first().map_or("", |title| title.trim_end_matches(':')));
    list.about = above.get(1..).unwrap_or_default().join(" ");
    for (span, text, place) in rows {
        list.open(&place);
        list.set(dice.map_or("Roll", |dice| dice.trim_matches(['(', ')', ':'])), Key::Roll, &span.to_string(), &place)?;
        list.set("Result", Key::Name, &text, &place)?;
    }
    Ok(Some(list))
}
