//! The `languages:` of a pack: files of Fluent, or messages written in place.

use super::typed::Reader;
use super::yaml::{Node, Value};
use crate::files::SourceFile;
use crate::language::FluentSource;
use crate::model::Lang;
use crate::problem::{Problem, Source};

const SHAPE: &str = "write a line such as `it: italian.ftl`, or `en: {gm-only: DM only}`";

pub(super) fn read(node: &Node, file: &SourceFile, reader: &mut Reader<'_>) -> Vec<FluentSource> {
    if node.entries().is_empty() && !node.is_null() {
        reader.problems.push(Problem::new("`languages` names no language").at(node.place.clone()).hint(SHAPE));
    }
    let mut all = Vec::new();
    for (key, value) in node.entries() {
        let lang = key.text().parse::<Lang>();
        let Ok(lang) = lang.map_err(|why| reader.problems.push(Problem::new(why).at(key.place.clone()))) else {
            continue;
        };
        for item in value.items().iter().filter(|item| !item.is_null()) {
            let read: Vec<Result<FluentSource, Problem>> = match &item.value {
                Value::Map(messages) => messages.iter().map(|(id, text)| in_place(&lang, id, text)).collect(),
                _ => vec![in_file(&lang, item, file)],
            };
            all.extend(read.into_iter().flat_map(|one| one.map_err(|problem| reader.problems.push(problem))));
        }
    }
    all
}

fn in_file(lang: &Lang, path: &Node, pack: &SourceFile) -> Result<FluentSource, Problem> {
    let source = pack.beside(path.text()).and_then(|file| file.text()).map_err(|problem| problem.or_at(&path.place))?;
    Ok(FluentSource { lang: lang.clone(), source, place: None })
}

fn in_place(lang: &Lang, id: &Node, text: &Node) -> Result<FluentSource, Problem> {
    let name = id.text().trim().to_lowercase().replace([' ', '_'], "-");
    if !matches!(text.value, Value::Text(_)) || text.text().trim().is_empty() {
        let problem = Problem::new(format!("`{name}` has no text")).at(id.place.clone());
        return Err(problem.hint("put quotation marks around a message that starts with `{`"));
    }
    let source = Source::new("", format!("{name} = {}\n", text.text().trim().replace('\n', "\n    ")));
    Ok(FluentSource { lang: lang.clone(), source, place: Some(id.place.clone()) })
}
