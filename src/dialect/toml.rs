//! The front matter of Hugo and Zola, which is TOML between lines of `+++`.

use std::collections::HashSet;
use std::sync::Arc;

use crate::problem::Source;

const FENCE: &str = "+++";

/// The text with such front matter as YAML. Only a key whose value fits on its line is kept, and only the first of a
/// name, whichever table it is in.
pub fn as_yaml(source: &Arc<Source>) -> Option<Arc<Source>> {
    let rest = source.text.strip_prefix(FENCE)?.trim_start_matches(' ').strip_prefix('\n')?;
    let lines: Vec<&str> = rest.split('\n').collect();
    let (front, body) = lines.split_at(lines.iter().position(|line| line.trim_end() == FENCE)?);
    let (mut seen, mut in_long_text) = (HashSet::new(), false);
    let rewritten = front.iter().map(|line| {
        let kept = pair(line).filter(|(key, _)| !in_long_text && seen.insert(*key));
        in_long_text ^= (line.matches("\"\"\"").count() + line.matches("'''").count()) % 2 == 1;
        // An empty first line would make the opening fence a rule.
        kept.map_or_else(|| "#".to_owned(), |(key, value)| format!("{key}: {value}"))
    });
    let front: String = rewritten.map(|line| line + "\n").collect();
    Some(Source::new(&source.name, format!("---\n{front}---\n{}", body[1..].join("\n"))))
}

/// The key and the value of a line such as `title = "Rue"`, if YAML reads the value as TOML does.
fn pair(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once('=').map(|(key, value)| (key.trim(), value.trim()))?;
    let is_bare = |text: &str| {
        text.starts_with(char::is_alphanumeric) && text.chars().all(|own| own.is_alphanumeric() || "_-.".contains(own))
    };
    let is_literal = || {
        let inside = value.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
        inside.is_some_and(|inside| !inside.contains('\''))
    };
    let is_json = || serde_json::from_str::<serde_json::Value>(value).is_ok();
    (is_bare(key) && (is_bare(value) || is_literal() || is_json())).then_some((key, value))
}
