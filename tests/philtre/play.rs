//! What a table needs of the paper to play each system with nothing else at hand.

use crate::harness::*;

/// Checks that a PDF has all these phrases, or none. Small capitals read back in either case.
#[track_caller]
fn assert_prints(pdf: &Pdf, printed: bool, phrases: &[&str]) {
    let text = pdf.text().to_lowercase();
    for phrase in phrases {
        assert_eq!(
            text.contains(&squeezed(phrase).to_lowercase()),
            printed,
            "`{phrase}` in:
{text}"
        );
    }
}

#[test]
fn the_gms_sheet_gives_classes_effects_and_side_effects_and_the_players_sheet_none() {
    let desk = Desk::new();
    desk.write("tainted.yaml", "rules: {field: {tainted_one_in: 1}}");
    let loot = desk.json("loot --data tainted.yaml --biome cave --rooms 2 --seed 7");
    let potion = finds(&loot).find(|find| find["sort"] == "potion").unwrap();
    let class = finds(&loot).find_map(|find| find["class"].as_str()).unwrap();
    let secrets = [word(potion, "description"), word(&potion["fields"], "Side effect"), class];
    assert_prints(&desk.print("loot --data tainted.yaml --biome cave --rooms 2 --seed 7"), true, &secrets);
    assert_says(&desk.ok("print printed.roll.yaml --format text").out.replace('\n', " "), &["Side effect", class]);
    assert_prints(&desk.print("print printed.roll.yaml --audience player"), false, &secrets);
}

#[test]
fn only_a_players_card_has_the_lines_of_its_system() {
    let desk = Desk::new();
    let line = "cards --system pantry --name \"Mending Broth\" --layout single";
    assert_prints(&desk.print(&format!("{line} --audience player")), true, &["Good for", "Weight", "Worth"]);
    assert_prints(&desk.print(line), false, &["Good for", "Weight"]);
}

#[test]
fn a_roll_of_version_1_gains_its_tags_and_shows_its_side_effects() {
    let desk = Desk::new();
    desk.write("old.yaml", std::fs::read(project("tests/fixtures/v1/rolls/loot.roll.yaml")).unwrap());
    assert_prints(&desk.print("print old.yaml"), true, &["vegetable", "Passing thoughts appear overhead"]);
}

#[test]
fn the_summary_counts_what_the_lines_under_it_add_up_to() {
    let desk = Desk::new();
    for system in SYSTEMS {
        let line = format!("loot --system {system} --biome swamp --rooms 40 --seed 7");
        let loot = desk.json(&line);
        let brews: Vec<_> = each(&loot["caches"]).flat_map(|cache| each(&cache["brews"])).collect();
        let total: f64 = brews.iter().map(|brew| figure(&brew["makes"], "count")).sum();
        let open = |brew: &&serde_json::Value| brew["makes"]["at_least"] == true;
        assert!(brews.iter().all(|brew| word(brew, "name").starts_with("at least") == open(brew)));
        let words = "no one two three four five six seven eight nine ten eleven twelve";
        let total = words.split(' ').nth(total as usize).map_or_else(|| total.to_string(), str::to_owned);
        let least = if brews.iter().any(open) { "at least " } else { "" };
        assert_says(&desk.ok(&format!("{line} --format md")).out, &[&format!("makings of {least}{total} ")]);
    }
}

#[test]
fn a_brew_that_is_only_a_phrase_is_printed_and_not_counted() {
    let desk = Desk::new();
    desk.write("old.yaml", "{roll: loot, contents: {caches: [{room: 1, brewable: [{name: two boosters}]}]}}");
    let text = desk.ok("print old.yaml --format md").out;
    assert!(text.contains("Can brew two boosters.") && !text.contains("makings of"), "{text}");
    assert_eq!(desk.json("print old.yaml")["caches"][0]["brews"][0]["name"], "two boosters");
}

#[test]
fn a_potion_of_the_gms_turns_up_in_every_system_and_the_rosters_only_in_their_own() {
    let desk = Desk::new();
    desk.ok("init");
    desk.write("packs/mine.yaml", "potions: [{name: Plain Tonic}, {name: Charted Tonic, category: seed, value: 30}]");
    for system in SYSTEMS {
        let loot = desk.json(&format!("loot --system {system} --biome swamp --rooms 400 --seed 1"));
        let found = |name: &str| finds(&loot).any(|find| find["name"] == name);
        assert!(found("Plain Tonic") && found("Charted Tonic"), "{system}");
        assert_eq!([found("Knitbone Salve"), found("Mending Broth")], [system == "field", system == "pantry"]);
    }
}

#[test]
fn a_new_campaign_still_rolls_its_charts_on_a_d12() {
    let desk = Desk::new();
    desk.ok("init");
    assert_eq!(desk.json("table charts")["columns"][0], "d12");
}

#[test]
fn both_booklets_of_each_system_hold_the_rules_that_play_needs() {
    let desk = Desk::new();
    let rules: [(&str, &[&str]); 5] = [
        ("field", &["ten minutes", "14 or more", "dentify", "It is poison"]),
        ("pantry", &["Hard technique", "*dried*", "potion"]),
        ("runic", &["witches", "costs", "spent on skill", "ompound runes", "each further"]),
        ("nebula", &["practitioner", "syringe", "combination kit", "strange gas"]),
        ("guild", &["ne point", "cap", "half a day", "identif"]),
    ];
    for (system, phrases) in rules {
        for fold in ["booklet", "mini"] {
            assert_says(&desk.ok(&format!("zine --system {system} --fold {fold} --format md")).out, phrases);
        }
    }
}
