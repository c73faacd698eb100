//! The syntax of one line of a pattern: text, and slots in braces.

use crate::model::text::normalise;
use crate::problem::Problem;

/// A stretch of a line.
#[derive(Debug, Clone, PartialEq)]
pub enum Piece<'a> {
    Text(&'a str),
    /// Any one of these slots: `{colour|texture}`.
    Slot(Vec<String>),
}

pub fn parse(line: &str) -> Result<Vec<Piece<'_>>, Problem> {
    let fault = |what: &str| Problem::new(format!("`{line}` has {what}")).hint("write each slot as `{colour}`");
    let mut pieces = Vec::new();
    for (index, part) in line.split('{').enumerate() {
        let mut text = part;
        if index > 0 {
            let (inside, after) = part.split_once('}').ok_or_else(|| fault("a `{` that is never closed"))?;
            let slots: Vec<String> = inside.split('|').map(normalise).collect();
            if slots.iter().any(String::is_empty) {
                return Err(fault("a slot with no name"));
            }
            pieces.push(Piece::Slot(slots));
            text = after;
        }
        if text.contains('}') {
            return Err(fault("a `}` that was never opened"));
        }
        pieces.extend((!text.is_empty()).then_some(Piece::Text(text)));
    }
    Ok(pieces)
}

/// Every slot that a line mentions.
pub fn slots(line: &str) -> Result<Vec<String>, Problem> {
    let slots = parse(line)?.into_iter().flat_map(|piece| match piece {
        Piece::Text(_) => Vec::new(),
        Piece::Slot(slots) => slots,
    });
    Ok(slots.collect())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_line_is_text_and_slots() {
        let slot = Piece::Slot(vec!["colour".to_owned(), "texture".to_owned()]);
        assert_eq!(parse("a {Colour | texture} cap").unwrap(), [Piece::Text("a "), slot, Piece::Text(" cap")]);
    }

    #[test]
    fn stray_braces_are_refused() {
        assert!(["{", "}", "{}", "{a|}", "{a{b}}", "{a}}"].iter().all(|line| parse(line).is_err()));
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn any_text_is_parsed_whole_or_refused(line in "(\\PC{0,3}|[{}|]|\\{[a-z|]{1,6}\\}){0,8}") {
            match parse(&line) {
                Ok(pieces) => {
                    let slots = pieces.iter().filter(|piece| matches!(piece, Piece::Slot(_))).count();
                    prop_assert_eq!([slots, slots], [line.matches('{').count(), line.matches('}').count()]);
                }
                Err(_) => prop_assert!(line.contains(['{', '}']), "refused with no brace"),
            }
        }
    }
}
