//! A table as a roll table of Foundry VTT, version 13.

use serde_json::{Value, json};

use crate::import::{QUANTITY, ROLL_ON};
use crate::model::{Dice, Row, Span, Table};
use crate::problem::{Error, Problem, Result};

/// The JSON that Foundry's "Import Data" reads, unless some total has no single row.
pub fn foundry(table: &Table) -> Result<String> {
    let fault = |fault: String| Problem::new(format!("in the table `{}`, {fault}", table.name));
    let (dice, spans) = table.ranges().map_err(|faults| Error::Data(faults.into_iter().map(fault).collect()))?;
    let results: Vec<Value> = table.rows.iter().zip(spans).map(|(row, span)| result(row, span)).collect();
    let table = json!({
        "name": table.name,
        "description": table.description.as_deref().map(html).unwrap_or_default(),
        "formula": formula(dice),
        "replacement": true,
        "displayRoll": true,
        "results": results,
    });
    Ok(format!("{table:#}\n"))
}

fn formula(dice: Dice) -> String {
    if dice.count() == 1 { format!("1{dice}") } else { dice.to_string() }
}

fn result(row: &Row, span: Span) -> Value {
    // Foundry rolls dice only in a description. A name is plain text, which it escapes itself.
    let rolled = row.description.is_none() && row.name.contains("[[");
    let paragraphs = [
        if rolled { Some(row.name.clone()) } else { row.description.clone() },
        row.quantity.map(|dice| format!("{QUANTITY}[[{}]]", formula(dice))),
        row.table.as_ref().map(|table| format!("{ROLL_ON}{table}")),
    ];
    json!({
        "type": "text",
        "name": if rolled { "" } else { &row.name },
        "description": paragraphs.iter().flatten().map(|text| html(text)).collect::<String>(),
        "weight": span.to - span.from + 1,
        "range": [span.from, span.to],
        "drawn": false,
    })
}

fn html(text: &str) -> String {
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;");
    // Paragraphs cannot say how many empty lines there are.
    let parted = if escaped.contains("\n\n\n") { escaped } else { escaped.replace("\n\n", "</p><p>") };
    format!("<p>{}</p>", parted.replace('\n', "<br>"))
}
