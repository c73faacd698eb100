//! `philtre.yaml`, with the page's packs, handouts and settings written in. Every other line stays as the GM left it.

use std::sync::Arc;

use serde_json::json;

use crate::files::{Memory, SharedFiles, SourceFile};
use crate::load::yaml::{self, Node, Value};
use crate::load::{self, CAMPAIGN_FILE};
use crate::problem::{Problem, Result, Source, line_start};

const NEW: &str = "\
# A campaign's settings. `philtre build` makes its handouts, and `philtre serve` opens it as a page.
version: 1
";

pub struct SettingsFile {
    text: String,
    line_end: &'static str,
    /// What could not be written in, for the way in which the file is laid out.
    left: Vec<Problem>,
}

/// A word as YAML reads it.
fn word(text: &str) -> String {
    let is_plain =
        text.starts_with(char::is_alphanumeric) && text.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
    if is_plain && !text.eq_ignore_ascii_case("null") { text.to_owned() } else { json!(text).to_string() }
}

fn parsed(text: &str) -> Option<Node> {
    let mut documents = yaml::parse(&Source::new(CAMPAIGN_FILE, text)).ok()?;
    documents.pop().filter(|_| documents.is_empty())
}

impl SettingsFile {
    pub fn read(files: &SharedFiles) -> Result<Self> {
        if files.is_absent(CAMPAIGN_FILE.as_ref()) {
            return Ok(Self::of(NEW, "\n"));
        }
        let file = SourceFile::named(files, CAMPAIGN_FILE.as_ref())?;
        Ok(Self::of(&file.text()?.text, if file.bytes()?.contains(&b'\r') { "\r\n" } else { "\n" }))
    }

    fn of(text: &str, line_end: &'static str) -> Self {
        let ending = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
        Self { text: format!("{text}{ending}"), line_end, left: Vec::new() }
    }

    pub fn finish(self) -> (String, Vec<Problem>) {
        (self.text.replace('\n', self.line_end), self.left)
    }

    pub fn set(&mut self, key: &str, value: &str) {
        let old = parsed(&self.text).and_then(|document| document.get(key).cloned());
        let text = match &old {
            Some(old) if old.text().eq_ignore_ascii_case(value) => return,
            Some(old) if !old.is_null() => self.spliced(old.place.span.clone(), &word(value)),
            _ => self.with_line(key, |_| format!("{key}: {}\n", word(value))),
        };
        self.keep_if(text, key, &word(value), |node| node.text() == value);
    }

    pub fn add_pack(&mut self, name: &str) {
        self.append("data", &word(name), |item| item.text() == name);
    }

    pub fn add_handout(&mut self, roll: &str, output: &str) {
        let item = format!("{{make: print, file: {}, output: {}}}", word(roll), word(output));
        self.append("handouts", &item, |item| item.get("file").is_some_and(|file| file.text() == roll));
    }

    fn append(&mut self, key: &str, item: &str, is_it: impl Fn(&Node) -> bool) {
        let old = parsed(&self.text).and_then(|document| document.get(key).cloned());
        let items = old.as_ref().filter(|old| !old.is_null()).map_or(&[][..], Node::items);
        if items.iter().any(&is_it) {
            return;
        }
        let text = match &old {
            Some(Node { value: Value::Text(_), place, .. }) => {
                self.spliced(place.span.clone(), &format!("[{}, {item}]", &self.text[place.span.clone()]))
            }
            _ => self.with_line(key, |block| {
                let dash = block.lines().find(|line| line.trim_start().starts_with('-'));
                match (dash, block.rfind(']')) {
                    (Some(line), _) => format!("{block}{}- {item}\n", &line[..line.len() - line.trim_start().len()]),
                    (None, Some(end)) => {
                        let before = block[..end].trim_end().trim_end_matches(',');
                        format!("{before}{}{item}{}", if items.is_empty() { "" } else { ", " }, &block[end..])
                    }
                    (None, None) if block.is_empty() => format!("{key}:\n  - {item}\n"),
                    (None, None) => format!("{block}  - {item}\n"),
                }
            }),
        };
        self.keep_if(text, key, item, |node| node.items().len() == items.len() + 1 && node.items().iter().any(&is_it));
    }

    fn spliced(&self, span: std::ops::Range<usize>, text: &str) -> String {
        format!("{}{text}{}", &self.text[..span.start], &self.text[span.end..])
    }

    /// The text with the lines of a key rewritten. They are empty, and at the end, if it has no such key.
    fn with_line(&self, key: &str, rewrite: impl FnOnce(&str) -> String) -> String {
        let document = parsed(&self.text);
        let keys = document.iter().flat_map(Node::entries).map(|(own, _)| own);
        let start_of = |own: &Node| line_start(&self.text, own.place.span.start);
        let mut starts = keys.skip_while(|own| !yaml::same_key(own.text(), key)).map(start_of);
        let start = starts.next().unwrap_or(self.text.len());
        let block = &self.text[start..starts.next().unwrap_or(self.text.len()).max(start)];
        // Comments at its end are about the next key.
        let is_spare = |line: &&str| line.trim().is_empty() || line.trim_start().starts_with('#');
        let length = block.len() - block.split_inclusive('\n').rev().take_while(is_spare).map(str::len).sum::<usize>();
        self.spliced(start..start + length, &rewrite(&block[..length]))
    }

    /// Takes a new text if it is as sound a campaign as the old, and says under `key` what it should.
    fn keep_if(&mut self, text: String, key: &str, written: &str, is_right: impl FnOnce(&Node) -> bool) {
        let faults = |text: &str| {
            let files: SharedFiles = Arc::new(Memory::from_iter([(CAMPAIGN_FILE, text)]));
            load::campaign_and_problems(&files, "".as_ref()).map_or(usize::MAX, |(_, problems)| problems.len())
        };
        if parsed(&text).is_some_and(|document| document.get(key).is_some_and(is_right))
            && faults(&text) <= faults(&self.text)
        {
            self.text = text;
        } else {
            let problem = Problem::new(format!("{CAMPAIGN_FILE} is laid out so that `{key}` could not be changed"));
            self.left.push(problem.hint(format!("write `{written}` under it yourself")));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pack_joins_the_list_however_that_is_written() {
        for (before, after) in [
            ("", "data:\n  - b.yaml\n"),
            ("# Mine\npaper: a4", "# Mine\npaper: a4\ndata:\n  - b.yaml\n"),
            ("data:\n- a # mine\n\n# Paper\npaper: a4\n", "data:\n- a # mine\n- b.yaml\n\n# Paper\npaper: a4\n"),
            ("Data: [a, ] # mine\n", "Data: [a, b.yaml] # mine\n"),
            ("data: []\n", "data: [b.yaml]\n"),
            ("data: a\n", "data: [a, b.yaml]\n"),
            ("data:\npaper: a4\n", "data:\n  - b.yaml\npaper: a4\n"),
            ("data:\n    - b.yaml\n", "data:\n    - b.yaml\n"),
        ] {
            let mut file = SettingsFile::of(before, "\n");
            file.add_pack("b.yaml");
            let (text, left) = file.finish();
            assert_eq!((text.as_str(), left.len()), (after, 0));
        }
    }

    #[test]
    fn a_setting_changes_and_its_comment_and_line_ends_stay() {
        let mut file = SettingsFile::of("world: 'old' # ours\npaper: A4\n", "\r\n");
        [("world", "Salt: marsh"), ("paper", "a4"), ("system", "runic")]
            .iter()
            .for_each(|(key, value)| file.set(key, value));
        assert_eq!(file.finish().0, "world: \"Salt: marsh\" # ours\r\npaper: A4\r\nsystem: runic\r\n");
    }

    #[test]
    fn a_file_that_cannot_be_added_to_is_left_as_it_is() {
        let mut file = SettingsFile::of("{paper: a4}\n", "\n");
        file.add_pack("b.yaml");
        let (text, left) = file.finish();
        assert_eq!((text.as_str(), left.len()), ("{paper: a4}\n", 1));
    }
}
