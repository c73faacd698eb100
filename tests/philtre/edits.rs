//! Files as a GM edits them: rolls with changes, slips in YAML, and looking up what was printed from them.

use serde_json::{Value, json};

use crate::harness::*;

#[test]
fn a_roll_of_only_contents_prints_and_a_known_name_keeps_all_that_is_not_changed() {
    let desk = Desk::new();
    let known = desk.json("show Bog Myrtle");
    let items = format!("[{{name: bog myrtle, value: 90, facts: {{Smell: Gin}}}}, {}]", word(&known, "code"));
    desk.write("a.yaml", format!("contents:\n  caches:\n    - {{room: 1, items: [Rope]}}\n    - items: {items}\n"));
    let cache = &desk.json("print a.yaml")["caches"][1];
    let (changed, by_code) = (&cache["items"][0], &cache["items"][1]);
    assert_eq!(
        (&cache["room"], &changed["price"], &changed["fields"]["Smell"]),
        (&json!(2), &json!(90), &json!("Gin"))
    );
    for key in ["name", "description", "properties", "unit", "appearance"] {
        assert_eq!((&changed[key], &by_code[key]), (&known[key], &known[key]), "{key}");
    }
    assert!(known["fields"].as_object().unwrap().iter().all(|(label, value)| changed["fields"][label] == *value));
    desk.print("print a.yaml").assert_has(&["Bog Myrtle", "90 gp"]);
}

#[test]
fn the_example_in_the_manual_is_a_whole_roll() {
    let manual = std::fs::read_to_string(project("docs/commands.md")).unwrap();
    let example =
        manual.split("## Saved rolls").nth(1).unwrap().split("```").nth(1).unwrap().trim_start_matches("yaml");
    Desk::new().write("a.yaml", example).print("print a.yaml").assert_has(&[
        "Embalmer's Back Room",
        "2 samples",
        "Abbot's Ring",
    ]);
}

#[test]
fn a_key_that_is_deleted_from_a_saved_thing_stays_away() {
    let desk = Desk::new();
    let saved = desk.ok("cards --name \"Bog Myrtle\" --format yaml").out;
    let edited: Vec<&str> = saved.lines().filter(|line| !line.trim_start().starts_with("value:")).collect();
    assert_eq!(desk.write("a.yaml", edited.join("\n")).json("print a.yaml")["cards"][0]["price"], Value::Null);
}

#[test]
fn renumbered_rooms_keep_their_brews_and_may_not_share_a_number() {
    let desk = Desk::new();
    let (saved, before) = (desk.ok("loot --seed 3 --format yaml").out, desk.json("loot --seed 3"));
    let brews = |loot: &Value| each(&loot["caches"]).map(|cache| each(&cache["brews"]).count()).collect::<Vec<_>>();
    let ran = desk.write("a.yaml", saved.replace("\n    - room: ", "\n    - room: 1")).ok("print a.yaml --format json");
    let after: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((brews(&after), ran.err.as_str()), (brews(&before), ""));
    let uses = each(&after["caches"]).flat_map(|cache| each(&cache["brews"])).flat_map(|brew| each(&brew["uses"]));
    assert!(uses.map(|used| figure(used, "room")).all(|room| (11.0..=16.0).contains(&room)));
    desk.write("a.yaml", saved.replace("\n    - room: 2", "\n    - room: 1"));
    assert_says(&desk.fails(1, "print a.yaml"), &["two caches have the number 1", "a.yaml:"]);
}

#[test]
fn a_journey_finds_what_is_swapped_into_a_row() {
    let desk = Desk::new();
    let line = "forage --biome cave --days 9 --seed 1";
    let searches = |forage: &Value| -> Vec<String> {
        let searches = each(&forage["days"]).flat_map(|day| each(&day["searches"]));
        searches.filter_map(|search| search["find"].as_str().map(str::to_owned)).collect()
    };
    let before = searches(&desk.json(line));
    let saved = desk.ok(&format!("{line} --format yaml")).out;
    desk.write("a.yaml", saved.replacen(&format!("name: {}\n", before[0]), "name: Lint\n", 1));
    let expected: Vec<&str> = before.iter().map(|name| if *name == before[0] { "Lint" } else { name }).collect();
    assert_eq!(searches(&desk.json("print a.yaml")), expected);
}

#[test]
fn text_that_a_comment_cuts_short_gets_a_note() {
    let desk = Desk::new();
    desk.write("a.yaml", "ingredients:\n  - name: Rue\n    description: Our #1 seller.\n");
    for line in ["cards --from a.yaml --format json", "check a.yaml"] {
        assert_says(&desk.ok(line).err, &["`#1 seller.` is read as a comment", "a.yaml:3", "in quotes"]);
    }
}

#[test]
fn a_list_under_a_singular_key_is_read_and_one_under_a_slip_is_refused() {
    let desk = Desk::new();
    desk.write("a.yaml", "Potion: [{name: Broth, effect: Warms.}]\ningredient: [Rue]");
    let sorts: Vec<Value> = each(&desk.json("cards --from a.yaml")["cards"]).map(|card| card["sort"].clone()).collect();
    assert_eq!(sorts, ["potion", "ingredient"]);
    assert_says(
        &desk.write("a.yaml", "potoins: [Broth]").fails(1, "cards --from a.yaml"),
        &["did you mean `potions`?"],
    );
}

#[test]
fn a_list_of_known_names_and_codes_gets_their_real_cards() {
    let desk = Desk::new();
    desk.write(
        "bag.yaml",
        "- {name: Bog Myrtle, amount: 6}\n- {name: Tin Essence}\n- {name: 02X-TNY}\n- {name: Knitbone Salve}",
    );
    let named = "cards --name \"Bog Myrtle\" --name \"Tin Essence\" --name Adderstone --name \"Knitbone Salve\"";
    let mut cards: Vec<Value> = each(&desk.json("cards --from bag.yaml")["cards"]).cloned().collect();
    cards.dedup();
    assert_eq!(json!(cards), desk.json(named)["cards"]);
}

#[test]
fn a_code_is_found_in_the_file_or_the_roll_that_printed_it() {
    let desk = Desk::new();
    desk.write("herbs.csv", "Name,Description\nGhostcap,Mine is deadly.\nNettle of Oss,Mine stings.\n");
    let cards = desk.json("cards --from herbs.csv")["cards"].clone();
    assert_says(&desk.fails(1, &format!("show {}", word(&cards[1], "code"))), &["--from"]);
    let shown = |flags: &str| {
        each(&cards).for_each(|card| {
            assert_eq!(desk.json(&format!("show {} {flags}", word(card, "code")))["description"], card["description"]);
        });
    };
    shown("--from herbs.csv");
    desk.ok("cards --from herbs.csv");
    shown("");
}

#[test]
fn a_code_with_several_answers_or_prices_says_so() {
    let desk = Desk::new();
    let potion = |essence: &str| format!("{{name: Knitbone Salve, subtitle: {essence} essence}}");
    desk.write(
        "output/a.roll.yaml",
        format!("contents: {{caches: [{{items: [{}, {}]}}]}}", potion("tin"), potion("gold")),
    );
    let code = desk.json("show Knitbone Salve")["code"].clone();
    assert_says(&desk.ok("show Knitbone Salve").err, &["found in several strengths"]);
    assert_says(&desk.ok(&format!("show {code}")).err, &["has two answers", "tin essence in", "gold essence in"]);
    assert_says(&desk.ok("show Adderstone --system pantry").err, &["varies by area", " in meadow", " in jungle"]);
    assert_eq!(desk.ok("show Adderstone").err, "");
}
