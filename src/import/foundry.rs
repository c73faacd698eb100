//! Foundry VTT roll tables, of version 13 and earlier.

use super::heading::{Heading, Key};
use super::html;
use super::list::{List, clean, one_line};
use super::names::Names;
use super::notes::{Notes, quote};
use super::repair;
use crate::load::yaml::Node;
use crate::model::text::fold;
use crate::model::{Dice, Packs, Row, Span, Table, TableId, Weight, limits};
use crate::problem::Problem;

/// How the paragraph starts that holds a row's `quantity`, for which Foundry has no key.
pub const QUANTITY: &str = "Quantity: ";
/// How the paragraph starts that holds a row's `table`.
pub const ROLL_ON: &str = "Roll on the table: ";

fn text<'a>(node: &'a Node, key: &str) -> &'a str {
    node.get(key).map_or("", Node::text).trim()
}

fn results_of(table: &Node) -> impl Iterator<Item = &Node> {
    table.get("results").map(Node::items).unwrap_or_default().iter().filter(|result| !result.is_null())
}

/// The roll tables of a file, if that is what it holds.
pub fn tables_in(documents: &[Node]) -> Option<Vec<&Node>> {
    let is_result = |result: &Node| {
        let has = |key: &str| result.get(key).is_some();
        has("drawn")
            || (has("weight") && has("text"))
            || result.get("range").is_some_and(|range| range.items().len() == 2)
    };
    let is_table = |node: &&Node| {
        node.get("results").is_some() && (node.get("formula").is_some() || results_of(node).any(is_result))
    };
    let nodes: Vec<&Node> = documents.iter().flat_map(Node::items).filter(|node| !node.is_null()).collect();
    nodes.iter().any(is_table).then_some(nodes)
}

pub fn tables(nodes: &[&Node], packs: &Packs, notes: &mut Notes) -> Vec<Table> {
    let own_names: Vec<String> = nodes.iter().map(|node| name_of(node)).collect();
    let mut names = Names::default();
    names.reserve(own_names.iter().map(String::as_str));
    let mut tables = Vec::new();
    for (node, name) in nodes.iter().zip(&own_names) {
        match table(node, names.unique(name, &node.place, notes), packs, notes) {
            Ok(table) => tables.push(table),
            Err(fault) => notes.fault(fault),
        }
    }
    tables
}

fn name_of(table: &Node) -> String {
    Some(one_line(&clean(text(table, "name")))).filter(|name| !name.is_empty()).unwrap_or_else(|| "Unnamed".to_owned())
}

/// The results as entries, for a card of each.
pub fn results(tables: &[&Node]) -> Result<List, Problem> {
    let mut list = List::default();
    for result in tables.iter().flat_map(|table| results_of(table)) {
        let (name, description) = words(result);
        let (name, description) = if name.is_empty() { (description, name) } else { (name, description) };
        list.open(&result.place);
        list.put(Heading::fixed("Markdown", Key::Markdown), "no", &result.place)?;
        for (heading, text) in [("Name", name), ("Description", description)] {
            list.put(Heading::new(heading), &text.replace("[[", "").replace("]]", ""), &result.place)?;
        }
    }
    Ok(list)
}

fn table(node: &Node, name: String, packs: &Packs, notes: &mut Notes) -> Result<Table, Problem> {
    let formula = node.get("formula").unwrap_or(node);
    let die = Some(formula.text().trim()).filter(|text| !text.is_empty()).map(str::parse::<Dice>).transpose();
    let die = die.map_err(|fault| {
        let problem = Problem::new(fault.split("; ").next().unwrap_or_default()).at(formula.place.clone());
        problem.hint(
            "write plain dice, such as 1d20 or 2d6+1, or leave `formula` empty to give every total the same chance",
        )
    })?;
    if results_of(node).count() > limits::SIDES as usize {
        return Err(Problem::past_limit("this table has too many results", limits::SIDES).at(node.place.clone()));
    }
    let ranged = results_of(node).any(|result| !ends(result).is_empty());
    let mut rows = Vec::new();
    for result in results_of(node) {
        let row = row(result, &name, packs, notes);
        rows.push(match ranged {
            true => Row { roll: Some(range(result, notes)?), ..row },
            false => Row { weight: weight(result)?, ..row },
        });
    }
    if let Some(replacement) = node.get("replacement").filter(|value| value.text().eq_ignore_ascii_case("false")) {
        let hint = "cross a row off when it comes up, and roll again if it comes up twice";
        notes.say(&replacement.place, "Foundry draws each result only once, but a printed table can repeat", hint);
    }
    let description = Some(prose(text(node, "description"))).filter(|text| !text.is_empty());
    repair::repaired(Table { name, description, die, rows }, &formula.place, notes)
}

fn ends(result: &Node) -> Vec<&str> {
    let ends = result.get("range").map(Node::items).unwrap_or_default();
    ends.iter().map(|end| end.text().trim()).filter(|end| !end.is_empty()).collect()
}

fn whole(text: &str) -> Option<i32> {
    text.parse::<f64>().ok().filter(|number| number.fract() == 0.0 && number.abs() <= 1e9).map(|number| number as i32)
}

fn range(result: &Node, notes: &mut Notes) -> Result<Span, Problem> {
    let place = &result.get("range").unwrap_or(result).place;
    let span = match ends(result)[..] {
        [both] => both.parse().ok().filter(|span: &Span| span.from > -1_000_000_000 && span.to < 1_000_000_000),
        [from, to] => whole(from).zip(whole(to)).map(|(from, to)| Span { from, to }),
        _ => None,
    };
    let Span { from, to } = span.ok_or_else(|| {
        let problem = Problem::new("this result has no range of two whole numbers").at(place.clone());
        problem.hint("write its lowest and highest total, as in \"range\": [3, 5]")
    })?;
    if from > to {
        notes.say(
            place,
            format!("the range from {from} to {to} is turned round"),
            "a range has its lower number first",
        );
    }
    Ok(Span { from: from.min(to), to: from.max(to) })
}

fn weight(result: &Node) -> Result<Option<Weight>, Problem> {
    let Some(node) = result.get("weight").filter(|node| !node.is_null()) else { return Ok(None) };
    let weight = Weight::try_from(whole(node.text().trim()).unwrap_or(0).max(0).unsigned_abs());
    weight.map(Some).map_err(|fault| {
        Problem::new(fault).at(node.place.clone()).hint("write a whole number, or give each result a range")
    })
}

/// A result's name, which is plain text, and its description, which is HTML. Older tables have only the second.
fn words(result: &Node) -> (String, String) {
    let parts = [text(result, "description"), text(result, "text"), result.text()].map(prose);
    let mut parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.dedup();
    (clean(&inline(text(result, "name"))), parts.join("\n\n"))
}

fn prose(html: &str) -> String {
    clean(&inline(&html::read(&clean(html)).plain()))
}

fn row(result: &Node, table: &str, packs: &Packs, notes: &mut Notes) -> Row {
    let (name, mut rest) = words(result);
    result.entries().iter().for_each(|(_, value)| html::note_losses(value.text(), &value.place, notes));
    let mut row = Row { name, ..Row::default() };
    let known =
        |name: &str| (packs.tables.get(name).is_some() && fold(name) != fold(table)).then(|| TableId::new(name));
    row.table = peel(&mut rest, ROLL_ON, known);
    row.quantity = peel(&mut rest, QUANTITY, |dice| dice.trim_matches(['[', ']']).parse().ok());
    if row.name.is_empty() {
        row.name = std::mem::take(&mut rest);
    }
    row.description = Some(rest).filter(|rest| !rest.is_empty());
    let collections = ["documentUuid", "documentCollection", "collection"];
    if collections.iter().any(|key| text(result, key).contains("RollTable")) {
        row.table = known(&row.name);
        if row.table.is_none() {
            let hint = "import that table first, and this one again with it among your packs";
            notes.say(
                &result.place,
                format!("the table {} is not in the packs, so its row is only text", quote(&row.name)),
                hint,
            );
        }
    }
    if row.name.is_empty() && row.table.is_none() {
        notes.say(&result.place, "a result with no words is kept as `Nothing`", "give it words in the pack");
        "Nothing".clone_into(&mut row.name);
    }
    row
}

/// Takes off the last paragraph of `text`, if it is `label` and something that `read` knows.
fn peel<T>(text: &mut String, label: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    let (before, last) = text.rsplit_once("\n\n").unwrap_or(("", text));
    let value = read(last.strip_prefix(label)?)?;
    text.truncate(before.trim_end().len());
    Some(value)
}

/// Foundry's own markup as ours: `[[/r 2d6]]` is `[[2d6]]`, and `@UUID[…]{Sloes}` is `Sloes`.
fn inline(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(at) = rest.find(['[', '@']) {
        plain += &rest[..at];
        rest = &rest[at..];
        // Markup is short, and looking only so far keeps a long text from being searched at every bracket.
        let near = &rest[..rest.floor_char_boundary(300)];
        let (words, length) = roll(near).or_else(|| link(near)).unwrap_or_else(|| (rest[..1].to_owned(), 1));
        plain += &words;
        rest = &rest[length..];
    }
    plain + rest
}

/// The label in braces at the start of `text`.
fn label(text: &str) -> Option<&str> {
    Some(text.strip_prefix('{')?.split_once('}')?.0)
}

/// The words for the inline roll at the start of `text`, and its length.
fn roll(text: &str) -> Option<(String, usize)> {
    let (command, after) = text.strip_prefix("[[/")?.split_once("]]")?;
    let formula = command.split_once(' ')?.1.split('#').next()?.trim();
    let length = text.len() - after.len() + label(after).map_or(0, |label| label.len() + 2);
    let roll = if formula.contains(['d', 'D']) && formula.parse::<Dice>().is_ok() {
        format!("[[{formula}]]")
    } else {
        formula.to_owned()
    };
    let words = match label(after) {
        Some(label) if label.contains(formula) => label.replacen(formula, &roll, 1),
        Some(label) => format!("{label} ({roll})"),
        None => roll,
    };
    Some((words, length))
}

/// The words for the link at the start of `text`, and its length.
fn link(text: &str) -> Option<(String, usize)> {
    let (kind, rest) = text.strip_prefix('@')?.split_once('[')?;
    let (target, after) = rest.split_once(']')?;
    let length = text.len() - after.len() + label(after).map_or(0, |label| label.len() + 2);
    let kinds = ["UUID", "Compendium", "Item", "Actor", "JournalEntry", "RollTable", "Scene", "Macro"];
    kinds.contains(&kind).then(|| (label(after).unwrap_or(target).to_owned(), length))
}
