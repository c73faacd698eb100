//! Foundry's roll tables, sound and faulty.

use serde_json::{Value, json};

use super::*;
use crate::import::Target;

/// A table whose rows are called A, B, C and so on.
fn table(formula: &str, ranges: &[(i32, i32)]) -> String {
    let result = |(&(from, to), name): (&(i32, i32), char)| json!({"text": name, "range": [from, to]});
    json!({"name": "T", "formula": formula, "results": ranges.iter().zip('A'..).map(result).collect::<Vec<Value>>()})
        .to_string()
}

fn outline(imported: &Imported) -> String {
    let table = &imported.pack.tables[0];
    let (dice, spans) = table.ranges().unwrap();
    let rows = spans.iter().zip(&table.rows).map(|(span, row)| format!("{span} {}", row.name));
    format!("{dice}: {}", crate::model::text::commas(rows))
}

#[test]
fn a_current_table_is_read_by_its_ranges() {
    let imported = fixture("table-13.json");
    assert_eq!(outline(&imported), "2d4: 2–4 Smoke for [[1d6]] minutes., 5–7 Toffee, 8 A new pan");
    assert_eq!(imported.pack.tables[0].rows[1].description.as_deref(), Some("Good with Gate Moss & cream."));
    assert_eq!(said(&imported), "");
}

#[test]
fn an_old_table_loses_the_side_that_has_no_row() {
    let imported = fixture("table-old.json");
    assert_eq!(outline(&imported), "d6: 1–3 Snails (1d4), 4–6 One glove");
    holds(&said(&imported), &["no row covers 7 on d7, so the die is now d6", "table-old.json:3"]);
}

#[test]
fn each_fault_is_repaired_with_a_note() {
    let repairs = |formula: &str, ranges: &[(i32, i32)], repaired: &str, note: &str| {
        let imported = import("a.json", table(formula, ranges));
        assert_eq!(outline(&imported), repaired);
        holds(&said(&imported), &[note]);
    };
    repairs("1d20", &[(1, 9), (11, 19)], "d20: 1–9 A, 10 Roll again, 11–19 B, 20 Roll again", "no row covers 10");
    repairs("1d6", &[(1, 4), (4, 6)], "d6: 1–3 A, 4 A and B, 5–6 B", "more than one row covers 4");
    repairs("1d6", &[(1, 6), (7, 8)], "d8: 1–6 A, 7–8 B", "never reaches the row for 7–8");
    repairs("1d6", &[(0, 3), (4, 99)], "d6: 1–3 A, 4–6 B", "runs past the ends");
    repairs("2d6", &[(2, 7), (11, 8)], "2d6: 2–7 A, 8–11 B, 12 Roll again", "turned round");
    repairs("", &[(3, 4), (0, 2)], "d5-1: 3–4 A, 0–2 B", "");
}

#[test]
fn what_cannot_be_repaired_is_reported() {
    holds(&refusal("a.json", table("1d8+1d12", &[(2, 20)])), &["is not dice", "a.json:1"]);
    holds(&refusal("a.json", table("2d6", &[(1, 1), (2, 12)])), &["the row for 1 never comes up"]);
    holds(&refusal("a.json", table("", &[(1, 999_999_999)])), &["the limit is 10000 sides"]);
    holds(&refusal("a.json", table("1d6", &[(1, 6); 21])), &["too many rows cover"]);
    holds(&refusal("a.json", table("1d6", &[])), &["there are no rows"]);
    holds(&refusal("a.json", table("1d6", &[(1, 3), (4, 6)]).replace("[4,6]", "null")), &["no range"]);
}

#[test]
fn without_ranges_the_weights_decide() {
    let text = r#"{"formula": "1d20", "results": [{"text": "A", "weight": 2}, {"text": "B"}]}"#;
    assert_eq!(outline(&import("a.json", text)), "d3: 1–2 A, 3 B");
}

#[test]
fn a_result_links_to_a_table_only_if_the_packs_have_it() {
    let text = r#"{"results": [{"name": "Stile Finds", "documentUuid": "RollTable.x", "range": [1, 1]}]}"#;
    holds(&said(&import("a.json", text)), &["is not in the packs"]);
    let packs = load::with_yaml("tables: [{name: Stile Finds, rows: [Snails]}]").unwrap();
    holds(&yaml(&read("a.json", text.as_bytes(), &Options::default(), &packs).unwrap().pack), &["table: stile finds"]);
}

#[test]
fn results_become_entries_on_request() {
    let options = Options { target: Some(Target::Ingredients), ..Options::default() };
    let imported = attempt("a.json", fixture_bytes("table-13.json"), &options).unwrap();
    assert_eq!(names(&imported), ["Smoke for 1d6 minutes.", "Toffee", "A new pan"]);
}
