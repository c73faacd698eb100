//! `philtre brew`, from the command line to the card.

use serde_json::json;

use crate::harness::*;

const PANTRY: &str = "
- {name: Wolf hide, amount: 3 lb, price: 5.5, relevance: unrelated}
- {name: Chapel moss, amount: 8 oz, price: 1, relevance: ideal}
- {name: Willow bark, amount: 6 oz, price: 2, relevance: related}
- {name: Ogre tripe, amount: 4 lb, price: 12, relevance: related}
";

#[test]
fn each_system_gives_its_figures_its_odds_and_a_card() {
    let desk = Desk::new();
    let brews = [
        (
            "field --with animal,mystic --essence gold --samples 2",
            json!({"category": "mutagen", "save_modifier": -3, "cost": 100}),
        ),
        ("pantry --skill 13 --value 92", json!({"value": 92, "penalty": -2, "effective_skill": 9})),
        ("runic --skill 80 --rank 3 --extend 1", json!({"max_rank": 4, "runes_known": 4, "cost_per_dose": 40})),
        ("nebula --work research --dc 14 --bonus 3 --lab --mentor", json!({"dc": 12, "days": 5})),
        (
            "guild --skill 13 --points 4 --weeks 2 --penalty 1",
            json!({"method_level": 17, "effective_skill": 16, "expertise_cost": 2}),
        ),
    ];
    for (flags, figures) in brews {
        let line = format!("brew {flags} --seed 2");
        let (brew, card) = (desk.json(&line), desk.print(&line));
        figures.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&brew[key], value, "{key} of {flags}"));
        let odds = brew["odds"].as_object().unwrap();
        assert!((odds.values().map(|chance| chance.as_f64().unwrap()).sum::<f64>() - 1.0).abs() < 1e-9);
        assert!(odds.contains_key(word(&brew, "result")) && each(&brew["dice"]).len() > 0);
        assert_eq!(card.pages.len(), 1);
        card.assert_has(&[word(&brew, "title"), word(&brew, "text")]);
        let text = desk.ok(&line).out;
        for step in each(&brew["working"]) {
            card.assert_has(&[word(step, "value")]);
            assert_says(&text, &[word(step, "step"), word(step, "value")]);
        }
    }
}

#[test]
fn a_forbidden_brew_is_refused_with_the_rule_and_what_would_allow_it() {
    let desk = Desk::new();
    assert_says(&desk.fails(1, "brew runic --skill 59 --rank 3"), &["rank 3 needs 60%"]);
    desk.ok("brew runic --skill 60 --rank 3");
    assert_says(&desk.fails(1, "brew field --with animal,mineral --essence tin"), &["cancel", "--all-pairs"]);
    assert_eq!(desk.json("brew field --with animal,mineral --essence tin --all-pairs")["category"], "disruptor");
}

#[test]
fn a_pantry_file_is_weighed_by_relevance() {
    let desk = Desk::new();
    let brew = desk
        .write("pantry.yaml", PANTRY)
        .json("brew pantry --skill 13 --potion \"Mending Broth\" --pantry pantry.yaml");
    assert_eq!(["value", "doses", "penalty"].map(|key| figure(&brew, key)), [92.0, 3.0, -2.0]);
    assert!(each(&brew["ingredients"]).map(|lot| figure(lot, "value")).eq([0.0, 32.0, 12.0, 48.0]));
}

#[test]
fn a_saved_loot_roll_says_what_can_be_made_of_it() {
    let desk = Desk::new();
    for system in SYSTEMS {
        desk.ok(&format!("loot --system {system} --biome swamp --seed 1 -o loot.roll.yaml"));
        let survey = desk.json(&format!("brew {system} --pantry loot.roll.yaml"));
        assert!(each(&survey["brewable"]).len() > 0, "{survey}");
    }
}

#[test]
fn a_pantry_line_that_no_pack_knows_is_the_gms_own() {
    let desk = Desk::new();
    desk.write(
        "pantry.yaml",
        "[{name: Xylo, amount: 2 pinches, kind: mineral}, {name: Zzyzx Weed, amount: 1 oz}, Tin Essence, Bog Myrtel]",
    );
    let ran = desk.ok("brew field --pantry pantry.yaml");
    assert_says(&ran.out, &["a booster"]);
    assert_says(&ran.err, &["no pack has `Zzyzx Weed`", "did you mean `Bog Myrtle`?"]);
    assert!(!ran.err.contains("has `Xylo`"));
    desk.write(
        "pantry.yaml",
        "[{name: Xylo, amount: 1 lb, properties: healing}, {name: Yarl, amount: 9 oz, properties: healing}]",
    );
    let brew = desk.json("brew pantry --skill 13 --potion \"Mending Broth\" --pantry pantry.yaml");
    assert!(figure(&brew, "doses") >= 1.0);
}

#[test]
fn a_generated_ingredient_can_be_sought_only_where_it_lives() {
    let desk = Desk::new();
    let names = desk.json("names -n 20 --biome tundra --kind plant --seed 1");
    let named = each(&names).find(|named| each(&named["biomes"]).all(|biome| biome != "desert")).unwrap();
    let line = format!("brew pantry --skill 12 --seek \"{}\" --biome", word(named, "name"));
    assert_says(&desk.fails(1, &format!("{line} desert")), &["is not found in the desert", "tundra"]);
    assert!(!desk.ok(&format!("{line} tundra")).out.contains("not in the packs"));
}

#[test]
fn a_pantry_is_read_as_the_rules_and_the_sheets_word_it() {
    let desk = Desk::new();
    desk.write(
        "pantry.yaml",
        "- {name: Xylo, amount: 1 lb 4 oz, price: $8, relevance: Closely Related}\n\
         - {name: oil of firefern, amount: 6 oz, price: 2, relevance: ideal}",
    );
    let line = "brew pantry --skill 13 --potion \"Mending Broth\" --pantry pantry.yaml";
    let brew = desk.json(line);
    assert_eq!((figure(&brew, "value"), word(&brew["ingredients"][1], "name")), (68.0, "Firefern"));
    assert!(each(&desk.json("brew pantry --pantry pantry.yaml")["brewable"]).any(|name| name == "Mending Broth"));
    assert_says(&desk.fails(1, &format!("{line} --herbal")), &["Xylo as a monster part", "kind: plant"]);
    assert_says(
        &desk.write("pantry.yaml", "- {name: Xylo, amount: 20 kg}").fails(1, line),
        &["metric", "pantry.yaml:1"],
    );
    assert_says(&desk.fails(1, "brew pantry --skill 12 --harvest manticore --part teeth --inner"), &["outer part"]);
}
