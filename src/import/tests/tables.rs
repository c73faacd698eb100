//! Roll tables, sound and faulty, from Foundry and as people type them.

use serde_json::{Value, json};

use super::*;
use crate::import::Target;

/// A table whose rows are called A, B, C and so on.
fn table(formula: &str, ranges: &[(i32, i32)]) -> String {
    let result = |(&(from, to), name): (&(i32, i32), char)| json!({"text": name, "range": [from, to]});
    json!({"name": "T", "formula": formula, "results": ranges.iter().zip('A'..).map(result).collect::<Vec<Value>>()})
        .to_string()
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

#[test]
fn a_table_is_read_however_it_was_typed() {
    for (name, text) in [
        ("a.txt", "1-3. Mud\n4. A crown"),
        ("a.txt", "d4 Result\n01–03 Mud\n04 A\ncrown"),
        ("a.json", r#"{"1-3": "Mud", "4": "A crown"}"#),
        ("a.yaml", "- {roll: 1-3, name: Mud}\n- {roll: 4, name: A crown}"),
        ("a.md", "| dice: 1d4 | Find |\n|:-:|:--|\n| 1,2,3 | Mud |\n| 4+ | *A crown* |\n^finds"),
        ("a.csv", "W4;Fund\n1-3;Mud\n4;A crown"),
        ("a.csv", "d4,Find,,d4,Find\n1-3,Mud,,4,A crown"),
        ("a.tsv", "1-3\tMud\n4\tA crown"),
    ] {
        assert_eq!(outline(&import(name, text)), "d4: 1–3 Mud, 4 A crown", "{text}");
    }
    assert_eq!(
        outline(&fixture("numbered.txt")),
        "d6: 1–3 Snails, in a row that leads home, 4–5 2 gloves, 6 A toll token"
    );
}

#[test]
fn several_columns_of_results_keep_their_headings() {
    let imported = import("a.csv", "d6,Caps,Stems\n1-5,2d4,none\n6,none,1");
    assert_eq!(outline(&imported), "d6: 1–5 Caps: 2d4 · Stems: none, 6 Caps: none · Stems: 1");
}

#[test]
fn each_nested_list_of_rolls_is_a_table_on_the_dice_that_fit_it() {
    let rows = json!([{"Name": "Rue", "Roll": "2-7"}, {"Name": "Woad", "Roll": "8-12"}]);
    let imported =
        import("a.json", json!([{"Name": "Moor", "Finds": rows}, {"Name": "Fell", "Finds": rows}]).to_string());
    assert_eq!(Vec::from_iter(imported.pack.tables.iter().map(|table| &table.name)), ["Moor", "Fell"]);
    assert_eq!(outline(&imported), "2d6: 2–7 Rue, 8–12 Woad");
}

#[test]
fn rows_from_11_to_66_are_rolled_on_two_d6() {
    for heading in ["d66", "1d66", "Roll"] {
        let imported = import("a.csv", format!("{heading},Result\n11-26,A\n31,B\n41-66,C"));
        assert_eq!(outline(&imported), "d66: 11–26 A, 31 B, 32–36 Roll again, 41–66 C");
    }
    assert_eq!(outline(&import("a.csv", "d66,Result\n1-33,A\n34-66,B")), "1d66: 1–33 A, 34–66 B");
}

#[test]
fn a_bare_list_is_a_table_only_where_one_is_wanted() {
    let text = "A boot, left\nA boot\nA hat\nA bell that rings when nobody is listening, and never otherwise at all\n";
    let wanted = attempt("a.txt", text, &Options { purpose: Purpose::Tables, ..Options::default() }).unwrap();
    assert!(outline(&wanted).starts_with("d4: 1 A boot, left, 2 A boot, 3 A hat"));
    assert_eq!(cards("a.txt", text), ["A boot, left", "A boot", "A hat", "A bell that rings when nobody is listening"]);
}

#[test]
fn no_break_spaces_and_a_programs_remark_change_no_table() {
    let typed = "1. A bent spoon\n2. Three corks on a string\n";
    assert_eq!(pack("a.txt", typed.replace(' ', "\u{a0}")), pack("a.txt", typed));
    let sheet = "d2,Find\n1,Mud\n2,Three corks on a string\n";
    assert_eq!(pack("a.csv", sheet.replace(' ', "\u{a0}")), pack("a.csv", sheet));
    assert_eq!(pack("a.csv", format!("# Exported: 2024-01-04\n{sheet}")), pack("a.csv", sheet));
}

#[test]
fn a_heading_that_is_no_plain_dice_is_not_offered_for_the_names() {
    for formula in ["d6 + nerve", "1d4+1d6"] {
        let said =
            refusal("a.md", format!("| {formula} | What the goat does |\n|---|---|\n| 2-4 | Bolts |\n| 5+ | Stays |"));
        holds(&said, &[&format!("`{formula}` is not dice that a table can have"), "philtre zine"]);
    }
}

#[test]
fn a_table_that_counts_from_zero_is_for_the_die_that_shows_one() {
    for (name, text, table) in [
        ("a.csv", "d100,Find\n00-24,Ash\n25-99,Bone", "d100: 1–24 Ash, 25–99 Bone, 100 Ash"),
        ("a.txt", "00-24 Ash\n25-99 Bone", "d100: 1–24 Ash, 25–99 Bone, 100 Ash"),
        ("a.txt", "00  Ash\n01-50  Bone\n51-99  Coal", "d100: 1–50 Bone, 51–99 Coal, 100 Ash"),
        ("a.csv", "d10,Find\n0-4,Ash\n5-9,Bone", "d10: 1–4 Ash, 5–9 Bone, 10 Ash"),
        ("a.txt", "100 Finds\n01-50 Ash\n51-00 Bone", "d100: 1–50 Ash, 51–100 Bone"),
    ] {
        assert_eq!(outline(&import(name, text)), table, "{text}");
    }
}
