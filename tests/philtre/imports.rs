//! Other tools' files, in and out.

use crate::harness::*;

#[test]
fn each_sort_of_list_prints_the_same_cards_directly_and_as_a_pack() {
    for name in ["herbs.csv", "semicolons.csv", "workbook.xlsx", "list.json", "list.yaml", "deck.json"] {
        let desk = Desk::new();
        desk.write(name, std::fs::read(project("tests/fixtures/import").join(name)).unwrap());
        desk.ok(&format!("import {name} -o pack.yaml"));
        let [direct, packed] = [name, "pack.yaml"].map(|file| {
            let deck = desk.json(&format!("cards --from {file}"));
            let words = |card: &serde_json::Value| ["name", "description", "price"].map(|key| card[key].to_string());
            deck["cards"].as_array().unwrap().iter().map(words).collect::<Vec<_>>()
        });
        assert!(!direct.is_empty());
        assert_eq!(direct, packed, "{name}");
    }
}

#[test]
fn a_column_can_be_named_and_unknown_ones_reach_the_card() {
    let desk = Desk::new();
    desk.write("a.tsv", "Name\tCalled\tSmell\nB-12\tMoon Moss\twet slate\n");
    desk.print("cards --from a.tsv --column name=Called").assert_has(&["Moon Moss", "B-12", "wet slate"]);
}

#[test]
fn an_import_never_overwrites_an_edited_pack() {
    let desk = Desk::new();
    desk.write("a.csv", "Name\nMoon Moss\n").write("a.yaml", "# mine");
    assert_says(&desk.fails(1, "import a.csv -o a.yaml"), &["is there already"]);
    assert_eq!(desk.text("a.yaml"), "# mine");
}

#[test]
fn link_addresses_and_pictures_are_left_out_with_a_note() {
    let (desk, html) = (Desk::new(), "<a href='herbal.html'>Damp</a><img src='moss.png'>");
    let list = serde_json::json!([{"name": "Moss", "description": html}]);
    let deck = serde_json::json!([{"title": "Moss", "contents": [format!("text | {html}")]}]);
    let table = serde_json::json!({"name": "Finds", "formula": "1d2", "results": [{"text": html, "range": [1, 2]}]});
    for file in [list, deck, table] {
        let ran = desk.write("a.json", file.to_string()).ok("import a.json");
        assert_says(&ran.out, &["Damp"]);
        assert_says(&ran.err, &["their addresses are left out", "pictures within the text are left out"]);
    }
}

#[test]
fn a_forage_table_comes_back_from_foundry_with_the_same_odds() {
    let desk = Desk::new();
    for die in ["d20", "2d6", "d100"] {
        let forage = format!("forage --biome swamp --seed 4 --die {die}");
        desk.ok(&format!("{forage} --format foundry -o a.json"));
        let (sent, back) = (desk.json(&forage), desk.json("table --from a.json"));
        let odds = |table: &serde_json::Value| -> Vec<_> {
            let rows = table["rows"].as_array().unwrap_or_else(|| panic!("{table}"));
            rows.iter().map(|row| ["from", "to", "chance"].map(|key| row[key].as_f64().unwrap())).collect()
        };
        assert_eq!(odds(&sent), odds(&back));
    }
}

#[test]
fn ingredients_come_back_from_csv_and_no_cell_is_a_formula() {
    let desk = Desk::new();
    desk.write("a.yaml", "roster: closed\ningredients: [{name: =Moss, description: '@dusk, \"damp\"', value: 2.5}]");
    desk.ok("list ingredients --data a.yaml -o a.csv");
    assert_says(&desk.text("a.csv"), &["'=Moss", "'@dusk"]);
    assert_eq!(desk.json("cards --from a.csv")["cards"], desk.json("cards --from a.yaml")["cards"]);
}

#[test]
fn a_roll_table_in_a_spreadsheet_is_a_table() {
    let desk = Desk::new();
    desk.write("finds.csv", "d20,Result,Cost\n1-15,Nothing,\n16–20,A key,3\n");
    let table = desk.json("table --from finds.csv");
    assert!(each(&table["rows"]).map(|row| figure(row, "chance")).eq([0.75, 0.25]));
    desk.print("table --from finds.csv").assert_has(&["Finds", "A key", "Cost: 3"]);
    desk.print("cards --from finds.csv").assert_has(&["Nothing", "A key", "16–20"]);
}
