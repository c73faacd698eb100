//! Foundry VTT roll tables, of version 13 and earlier.

use super::inline::{Context, Inline};
use crate::import::formats::flatten::{items_at, text_at};
use crate::import::heading::Key;
use crate::import::list::List;
use crate::import::names::Names;
use crate::import::notes::{Notes, quote};
use crate::import::rolled::{TOTAL_LIMIT, bounded_span};
use crate::import::text::{clean, one_line};
use crate::import::{html, repair};
use crate::load::yaml::Node;
use crate::model::text::normalise;
use crate::model::{Dice, Packs, Row, Span, Table, TableId, Weight, limits};
use crate::problem::Problem;

/// How the paragraph starts that holds a row's `quantity`, for which Foundry has no key.
pub const QUANTITY: &str = "Quantity: ";
/// How the paragraph starts that holds a row's `table`.
pub const ROLL_ON: &str = "Roll on the table: ";

/// How the paragraph starts that holds a name with dice in it, which Foundry rolls only in a description.
pub const NAME_PARAGRAPH: &str = "<p class=\"name\">";

fn results_of(table: &Node) -> impl Iterator<Item = &Node> {
    items_at(table, &["results"]).iter().filter(|result| !result.is_null())
}

pub fn is_table(node: &Node) -> bool {
    let is_result = |result: &Node| {
        let has = |key: &str| result.get(key).is_some();
        has("drawn")
            || (has("weight") && has("text"))
            || result.get("range").is_some_and(|range| range.items().len() == 2 && !has("desc"))
    };
    node.get("results").is_some() && (node.get("formula").is_some() || results_of(node).any(is_result))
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
    Some(one_line(&clean(text_at(table, &["name"]))))
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| "Unnamed".to_owned())
}

/// The results as entries, for a card of each.
pub fn results(table: &Node, notes: &mut Notes) -> Result<List, Problem> {
    let mut list = List { is_table: true, ..List::titled(&name_of(table)) };
    for result in results_of(table) {
        let ResultText { name, description, secret } = ResultText::of(result, false, notes);
        let (name, description) = if name.is_empty() { (description, name) } else { (name, description) };
        let cells = [
            ("Markdown", Key::Markdown, "no"),
            ("Name", Key::Name, &name),
            ("Description", Key::Description, &description),
            ("Secret", Key::Secret, secret.as_deref().unwrap_or_default()),
        ];
        list.open(&result.place);
        cells.iter().try_for_each(|(label, key, text)| list.set(label, *key, text, &result.place))?;
    }
    Ok(list)
}

/// The dice of a formula. Foundry has no d66, so people roll the tens and the units.
fn dice(formula: &str) -> Result<Dice, String> {
    let plain = formula.replace([' ', '(', ')'], "").replace('×', "*").replace("1d", "d");
    if ["d6*10+d6", "10*d6+d6", "d6+d6*10"].contains(&plain.as_str()) { Ok(Dice::D66) } else { formula.parse() }
}

fn table(node: &Node, name: String, packs: &Packs, notes: &mut Notes) -> Result<Table, Problem> {
    let formula = node.get("formula").unwrap_or(node);
    let die = Some(formula.text().trim()).filter(|text| !text.is_empty()).map(dice).transpose();
    let die = die.map_err(|_| {
        let problem = Problem::new(format!("{} is not dice that a table can have", quote(formula.text())));
        let problem = problem.at(formula.place.clone());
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
    let ResultText { description, secret, .. } = ResultText::of(node, true, notes);
    if secret.is_some() {
        let hint = "a table's rows can hold secrets, but its description cannot; move it to a row's `secret`";
        notes.say(&node.place, "the secret in this table's description is left out", hint);
    }
    let description = Some(description).filter(|text| !text.is_empty());
    repair::repaired(Table { name, description, die, rows }, &formula.place, notes)
}

fn ends(result: &Node) -> Vec<&str> {
    items_at(result, &["range"]).iter().map(|end| end.text().trim()).filter(|end| !end.is_empty()).collect()
}

fn whole(text: &str) -> Option<i32> {
    text.parse::<f64>()
        .ok()
        .filter(|number| number.fract() == 0.0 && number.abs() <= f64::from(TOTAL_LIMIT))
        .map(|number| number as i32)
}

fn range(result: &Node, notes: &mut Notes) -> Result<Span, Problem> {
    let place = &result.get("range").unwrap_or(result).place;
    let span = match ends(result)[..] {
        [both] => bounded_span(both),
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

/// What a result says.
struct ResultText {
    name: String,
    description: String,
    secret: Option<String>,
}

impl ResultText {
    /// Its name is plain text, and its description HTML. Older tables have only the second.
    fn of(result: &Node, keeps_dice: bool, notes: &mut Notes) -> Self {
        let written = [text_at(result, &["description"]), text_at(result, &["text"]), result.text()];
        written.iter().for_each(|html| html::note_losses(html, &result.place, notes));
        let mut inline = Inline { context: &Context::default(), keeps_dice, notes, place: &result.place };
        let texts = written.map(|html| html::read(&clean(html)));
        let mut joined = |parts: Vec<String>| {
            let mut parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
            parts.dedup();
            clean(&inline.words(&parts.join("\n\n")).replace("]]\u{2060}", "]]"))
        };
        Self {
            name: joined(vec![text_at(result, &["name"]).to_owned()]),
            description: joined(texts.iter().map(|prose| prose.plain()).collect()),
            secret: Some(joined(texts.iter().filter_map(|prose| prose.secret()).collect()))
                .filter(|own| !own.is_empty()),
        }
    }
}

fn row(result: &Node, table: &str, packs: &Packs, notes: &mut Notes) -> Row {
    let ResultText { name, description: mut rest, secret } = ResultText::of(result, true, notes);
    let mut row = Row { name, secret, ..Row::default() };
    let known = |name: &str| {
        (packs.tables.get(name).is_some() && normalise(name) != normalise(table)).then(|| TableId::new(name))
    };
    row.table = pop_paragraph(&mut rest, ROLL_ON, known);
    row.quantity = pop_paragraph(&mut rest, QUANTITY, |dice| self::dice(dice.trim_matches(['[', ']'])).ok());
    if row.name.is_empty() {
        // We export a name that has dice to roll as the first paragraph.
        let is_ours = text_at(result, &["description"]).starts_with(NAME_PARAGRAPH);
        let (name, more) = rest.split_once("\n\n").filter(|_| is_ours).unwrap_or((&rest, ""));
        (row.name, rest) = (name.to_owned(), more.trim().to_owned());
    }
    row.description = Some(rest).filter(|rest| !rest.is_empty());
    let collections = ["documentUuid", "documentCollection", "collection"];
    if collections.iter().any(|key| text_at(result, &[key]).contains("RollTable")) {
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
fn pop_paragraph<T>(text: &mut String, label: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    let (before, last) = text.rsplit_once("\n\n").unwrap_or(("", text));
    let value = read(last.strip_prefix(label)?)?;
    text.truncate(before.trim_end().len());
    Some(value)
}
