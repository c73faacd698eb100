//! Finds the line of a template that a fault came from.

use crate::load::TemplateFiles;
use crate::problem::Place;

/// Each line of the templates, the GM's own first.
fn lines(files: &TemplateFiles) -> impl Iterator<Item = (&str, Place)> {
    let mut sources: Vec<_> =
        files.texts.iter().filter(|(name, _)| name.ends_with(".tera")).map(|(_, source)| source).collect();
    sources.sort_by_key(|source| source.is_builtin());
    sources.into_iter().flat_map(|source| {
        source.text.lines().zip(1..).map(move |(line, number)| (line, Place::line_of(source, number)))
    })
}

/// The first line of the GM's templates that holds a name which the message quotes.
pub(super) fn quoted_in(files: &TemplateFiles, message: &str) -> Option<Place> {
    let names: Vec<&str> = message.split(['`', '\'', '"']).skip(1).step_by(2).collect();
    let own = |(line, place): &(&str, Place), name: &str| {
        !place.source.is_builtin() && line.contains('{') && line.contains(name)
    };
    names.into_iter().find_map(|name| lines(files).find(|line| own(line, name))).map(|(_, place)| place)
}

/// The stretches of a template's line that lie outside Tera's tags.
fn stretches(line: &str) -> Vec<&str> {
    let mut rest = line;
    let mut found = Vec::new();
    while let Some(open) = ["{{", "{%", "{#"].iter().filter_map(|mark| rest.find(mark)).min() {
        found.push(rest[..open].trim());
        let close = ["}}", "%}", "#}"].iter().filter_map(|mark| rest[open..].find(mark)).min();
        rest = close.map_or("", |close| &rest[open + close + 2..]);
    }
    found.push(rest.trim());
    found.retain(|stretch| !stretch.is_empty());
    found
}

/// The template line that wrote `faulty` into this line of Typst: the one with most of its own text there.
pub fn origin(files: &TemplateFiles, written: &str, faulty: &str) -> Option<Place> {
    let score = |(line, place): (&str, Place)| {
        let stretches = stretches(line);
        let present: usize =
            stretches.iter().filter(|stretch| written.contains(**stretch)).map(|stretch| stretch.len()).sum();
        let wrote_it = !faulty.is_empty()
            && stretches.iter().any(|stretch| stretch.contains(faulty) && written.contains(*stretch));
        (present > 0).then(|| ((wrote_it, !place.source.is_builtin(), present), place))
    };
    lines(files).filter_map(score).min_by_key(|(score, _)| std::cmp::Reverse(*score)).map(|(_, place)| place)
}
