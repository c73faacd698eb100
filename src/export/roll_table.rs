//! A table as a roll table of Foundry VTT, version 13.

use serde_json::{Value, json};

use crate::import::{NAME_PARAGRAPH, QUANTITY, ROLL_ON, escape_html};
use crate::model::{Dice, Row, Span, Table};
use crate::problem::{Error, Problem, Result};

/// Foundry takes data that names no version for older than version 10, and refuses a version later than its own.
const CORE_VERSION: &str = "13.341";

/// The JSON that Foundry's "Import Data" reads, unless some total has no single row.
pub fn foundry(table: &Table) -> Result<String> {
    let fault = |fault: String| Problem::new(format!("in the table `{}`, {fault}", table.name));
    let (dice, spans) = table.ranges().map_err(|faults| Error::Data(faults.into_iter().map(fault).collect()))?;
    let results: Vec<Value> = table.rows.iter().zip(spans).map(|(row, span)| result(row, span, dice)).collect();
    let table = json!({
        "name": table.name,
        "description": table.description.as_deref().map(html).unwrap_or_default(),
        "formula": formula(dice),
        "replacement": true,
        "displayRoll": true,
        "results": results,
        "_stats": {"coreVersion": CORE_VERSION},
    });
    Ok(format!("{table:#}\n"))
}

fn formula(dice: Dice) -> String {
    match dice.to_string() {
        _ if dice == Dice::D66 => "1d6*10 + 1d6".to_owned(),
        one if one.starts_with('d') => format!("1{one}"),
        several => several,
    }
}

fn result(row: &Row, span: Span, dice: Dice) -> Value {
    // Foundry rolls dice only in a description. A name is plain text, which it escapes itself.
    let rolled = row.name.contains("[[");
    let name = rolled.then(|| html(&row.name).replacen("<p>", NAME_PARAGRAPH, 1));
    let paragraphs = [
        row.description.clone(),
        row.quantity.map(|dice| format!("{QUANTITY}[[{}]]", formula(dice))),
        row.table.as_ref().map(|table| format!("{ROLL_ON}{table}")),
    ];
    let secret = row.secret.iter().map(|secret| format!("<section class=\"secret\">{}</section>", html(secret)));
    let description = name.into_iter().chain(paragraphs.iter().flatten().map(|text| html(text))).chain(secret);
    json!({
        "type": "text",
        "name": if rolled { "" } else { &row.name },
        "description": description.collect::<String>(),
        "weight": dice.ranks_of(span).map_or(0, |ranks| ranks.to - ranks.from + 1),
        "range": [span.from, span.to],
        "drawn": false,
        "_stats": {"coreVersion": CORE_VERSION},
    })
}

fn html(text: &str) -> String {
    let escaped = escape_html(&text.replace("[[d66]]", &format!("[[{}]]", formula(Dice::D66))));
    // Braces straight after a roll would be its label.
    let escaped = escaped.replace("]]{", "]]\u{2060}{");
    // Paragraphs cannot say how many empty lines there are.
    let separated = if escaped.contains("\n\n\n") { escaped } else { escaped.replace("\n\n", "</p><p>") };
    format!("<p>{}</p>", separated.replace('\n', "<br>"))
}
