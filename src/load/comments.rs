//! Finds text that YAML has taken for a comment, as in `description: The #1 cure`.

use super::yaml::{Node, Value};
use crate::problem::{Place, Problem};

/// A notice for each unquoted value that a `#` seems to cut short.
pub fn cut_short(documents: &[Node]) -> Vec<Problem> {
    let mut notices = Vec::new();
    if documents.first().is_some_and(|document| !document.place.source.is_builtin()) {
        documents.iter().for_each(|document| visit(document, &mut notices));
    }
    notices
}

fn visit(node: &Node, notices: &mut Vec<Problem>) {
    match &node.value {
        Value::Null => {}
        Value::List(items) => items.iter().for_each(|item| visit(item, notices)),
        Value::Text(text)
            if node
                .place
                .source
                .text
                .get(node.place.span.clone())
                .is_some_and(|own| own.ends_with(last_word(text))) =>
        {
            notices.extend(notice(&node.place, " #"));
        }
        Value::Text(_) => {}
        Value::Map(entries) => {
            for (key, value) in entries {
                notices.extend(value.is_null().then(|| notice(&key.place, ": #")).flatten());
                visit(value, notices);
            }
        }
    }
}

fn last_word(text: &str) -> &str {
    text.rsplit(' ').next().unwrap_or(text)
}

/// A comment that is meant as one has a space and a word after its `#`, or stands well apart.
fn notice(place: &Place, opening: &str) -> Option<Problem> {
    let rest = place.source.text.get(place.span.end..)?.strip_prefix(opening)?.lines().next()?;
    let is_text = match rest.strip_prefix(' ') {
        Some(spaced) => spaced.starts_with(|letter: char| letter.is_ascii_digit()),
        None => rest.starts_with(char::is_alphanumeric),
    };
    let start = place.span.end + opening.len() - 1;
    is_text.then(|| {
        Problem::new(format!("`#{rest}` is read as a comment, and is left out"))
            .at(Place::new(&place.source, start..start + 1 + rest.len()))
            .hint("if it is part of the text, put the whole text in quotes")
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::load::yaml::parse;
    use crate::problem::Source;

    #[test]
    fn only_a_hash_that_reads_as_text_gets_a_note() {
        let text =
            "a: The #1 cure\nb: Rue # my own\nc: 'The' #1 kept\nd: #c8533c\ne: [x]\nf:\n  - Lot # 7\ng: 5   #five\n";
        let notices = cut_short(&parse(&Source::new("a.yaml", text)).unwrap());
        assert_eq!(notices.iter().map(|notice| notice.place.as_ref().unwrap().line()).collect::<Vec<_>>(), [1, 4, 7]);
        assert_eq!(notices[0].message, "`#1 cure` is read as a comment, and is left out");
    }
}
