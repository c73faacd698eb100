//! JSON and YAML files, as documents whose values keep their places.

use std::path::Path;
use std::sync::Arc;

use serde::de::IgnoredAny;

use crate::files::has_extension;
use crate::load::yaml::{self, Node};
use crate::model::limits;
use crate::problem::{Place, Problem, Source};

/// Whether text with no telling name starts as JSON or a YAML list does.
pub fn looks_like_tree(text: &str) -> bool {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#')).unwrap_or_default();
    ["[", "{", "- ", "---"].iter().any(|opening| first.starts_with(opening)) || first.ends_with(':')
}

/// The documents of a file. JSON may have one on each line.
pub fn documents(source: &Arc<Source>) -> Result<Vec<Node>, Problem> {
    let mut values = serde_json::Deserializer::from_str(&source.text).into_iter::<IgnoredAny>();
    let (mut parts, mut from) = (Vec::new(), 0);
    let fault = loop {
        match values.next() {
            Some(Ok(_)) => {
                let end = values.byte_offset();
                let part = Place::new(source, end - source.text[from..end].trim_start().len()..end);
                if parts.len() == limits::ROWS {
                    return Err(Problem::past_limit("this file has too many documents", limits::ROWS).at(part));
                }
                parts.push(part);
                from = end;
            }
            Some(Err(fault)) => break fault,
            None => return yaml::parse_parts(&parts, limits::VALUES),
        }
    };
    if source.text.trim_start().starts_with("```") {
        let problem = Problem::new("the file starts with a Markdown fence").at(Place::line_of(source, 1));
        return Err(problem.hint("remove the lines of three backticks at the top and the bottom"));
    }
    let lenient = yaml::parse(source);
    if !has_extension(Path::new(&source.name), &["json", "jsonl", "ndjson", "db"]) {
        return lenient;
    }
    // YAML forgives a trailing comma or a bare key, but would take a comment for text.
    let commented = source.text.contains("/*") || source.text.replace("://", "").contains("//");
    match lenient {
        Ok(documents) if !commented && looks_like_tree(&source.text) => Ok(documents),
        _ => Err(not_json(source, &fault)),
    }
}

fn not_json(source: &Arc<Source>, fault: &serde_json::Error) -> Problem {
    let line = Place::line_of(source, fault.line());
    let at = line.span.start + fault.column().saturating_sub(1);
    let reason = fault.to_string();
    let hint = match source.text.as_bytes().get(at) {
        _ if fault.is_eof() => "the file stops short; export it again, or close the last quote or bracket",
        Some(b'/') => "JSON has no comments; remove this one",
        _ => "look for a missing comma, bracket or straight double quote here or just before",
    };
    Problem::new(format!("this is not valid JSON: {}", reason.split(" at line ").next().unwrap_or_default()))
        .at(Place::new(source, at..at + 1))
        .hint(hint)
}
