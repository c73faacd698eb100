//! The GM's own tables.

use crate::harness::*;

const TABLES: &str = "\
tables:
  - name: Pockets
    rows:
      - {name: buttons, quantity: 2d4, weight: 3}
      - {name: a purse, table: Coins}
  - name: Coins
    die: 2d6
    rows:
      - {roll: 2-6, name: '[[1d6]] groats'}
      - {roll: 7-12, name: a bent florin}
";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("philtre.yaml", "data: tables.yaml").write("tables.yaml", TABLES);
    desk
}

#[test]
fn a_table_is_rolled_by_its_weights_with_its_dice_and_inner_tables() {
    let rolled = desk().json("table pockets -n 400 --seed 1");
    let results: Vec<&str> = rolled["results"].as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect();
    let buttons: Vec<u32> = results.iter().filter_map(|text| text.strip_suffix(" × buttons")?.parse().ok()).collect();
    assert!((270..330).contains(&buttons.len()) && buttons.iter().all(|count| (2..=8).contains(count)));
    assert!(results.contains(&"a purse: a bent florin") && results.contains(&"a purse: 6 groats"));
}

#[test]
fn a_table_prints_with_exact_odds_alone_and_in_a_zine() {
    let desk = desk();
    desk.write("a.md", "# Thieving\n\n```philtre\ntable: Pockets\n```\n");
    for line in ["table pockets", "zine a.md --fold none"] {
        desk.print(line).assert_has(&["2d4 × buttons", "75%", "d6 groats", "7–12", "a bent florin"]);
    }
}

#[test]
fn a_table_is_rolled_for_each_cache_of_loot() {
    let text = desk().print("loot --rooms 3 --table Coins --seed 1").text();
    assert_eq!(text.matches("groats").count() + text.matches("bentflorin").count(), 3);
}

#[test]
fn tables_and_patterns_that_loop_come_to_an_end() {
    let desk = Desk::new();
    let tables = "tables: [{name: Hen, rows: [{table: Egg}]}, {name: Egg, rows: [{table: Hen}]}]\n";
    desk.write("a.yaml", format!("{tables}patterns: [{{name: x, fills: use, weight: 9999, lines: '{{use}}{{use}}'}}]"));
    for line in ["table hen -n 1", "loot --table hen"] {
        assert_says(&desk.fails(1, &format!("{line} --data a.yaml")), &["the limit is 16", "leads back to itself"]);
    }
    assert_says(&desk.ok("table hen --data a.yaml").out, &["Hen", "Egg"]);
    assert_eq!(desk.json("names -n 5 --seed 1 --data a.yaml").as_array().unwrap().len(), 5);
}
