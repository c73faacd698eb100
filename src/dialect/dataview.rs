//! Dataview's inline queries for a note's own name and front matter, such as `` `=this.rarity` ``.

use std::path::Path;
use std::sync::Arc;

use super::comments::{LOOKAHEAD, Line, code_span};
use crate::load::yaml::{self, Node};
use crate::model::text::commas;
use crate::problem::{Place, Source};

/// The most queries that are answered in one file, since an answer may be far longer than its query.
const MOST_QUERIES: usize = 200;

/// Puts each query's answer in its place. Unless `repeats`, a line that only repeats front matter is taken out.
pub fn rewrite(lines: &mut [Line], source: &Arc<Source>, front: Option<Place>, repeats: bool) {
    if !source.text.contains("this.") {
        return;
    }
    // Whoever reads the front matter for its own sake tells of a fault in it.
    let front = front.and_then(|place| yaml::parse_part(&place).ok()?.into_iter().next());
    let name = Path::new(&source.name).file_stem().unwrap_or_default().to_string_lossy();
    let mut left = MOST_QUERIES;
    for line in lines.iter_mut().filter(|line| !line.verbatim) {
        let is_alone = |span: &str| span == line.text.trim();
        let (mut text, mut rest) = (String::new(), line.text.as_str());
        while let Some(at) = rest.find('`') {
            let span = code_span(&rest[at..]);
            let answer = query(span).filter(|_| left > 0).map(|path| match path {
                "file.name" | "file.link" => name.to_string(),
                _ if is_alone(span) && !repeats => String::new(),
                _ => front.as_ref().and_then(|front| value(front, path)).unwrap_or_default(),
            });
            left -= usize::from(answer.is_some());
            text.extend([&rest[..at], answer.as_deref().unwrap_or(span)]);
            rest = &rest[at + span.len()..];
        }
        line.text = text + rest;
    }
}

/// The keys that a code span asks for, if it is such a query and no longer expression.
fn query(span: &str) -> Option<&str> {
    let path = span.trim_matches('`').strip_prefix('=')?.trim().strip_prefix("this.")?;
    path.chars().all(|letter| letter.is_alphanumeric() || "._-".contains(letter)).then_some(path)
}

/// The value under these keys, on one line. A very long one is left out, since every query would copy it.
fn value(front: &Node, path: &str) -> Option<String> {
    let node = path.split('.').try_fold(front, |node, key| node.get(key))?;
    let texts = || node.items().iter().take(LOOKAHEAD).map(Node::text).filter(|text| !text.is_empty());
    (texts().map(str::len).sum::<usize>() <= LOOKAHEAD).then(|| commas(texts()).replace('\n', " "))
}
