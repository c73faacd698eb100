//! Keeping some of a roll and rolling the rest; and what a dungeon must and must not hold.

use std::collections::HashSet;

use serde_json::Value;

use crate::harness::*;

fn names(things: &Value) -> Vec<&str> {
    each(things).map(|thing| word(thing, "name")).collect()
}

#[test]
fn kept_caches_keep_their_edits_and_the_edited_roll_is_left_alone() {
    let desk = Desk::new();
    desk.ok("loot --biome cave --world north --rooms 3 --budget 300 --seed 1 -o loot.roll.yaml");
    let edited = desk.text("loot.roll.yaml").replacen("container: ", "container: half ", 1);
    let before = desk.write("loot.roll.yaml", &edited).json("print loot.roll.yaml");
    assert_says(&desk.ok("reroll loot.roll.yaml --keep 1,3 --seed 2").err, &["has been edited", "loot-2.roll.yaml"]);
    let after = desk.json("print loot-2.roll.yaml");
    assert_eq!(after, desk.json("reroll loot.roll.yaml --only 2 --seed 2"));
    for (at, key) in [0, 2].into_iter().flat_map(|at| ["container", "hiding_place", "items"].map(|key| (at, key))) {
        assert_eq!(after["caches"][at][key], before["caches"][at][key]);
    }
    assert_ne!(after["caches"][1]["container"], before["caches"][1]["container"]);
    assert!((figure(&after, "value") - 300.0).abs() <= 30.0);
    let local = desk.json("list ingredients --biome cave --world north");
    let found = each(&after["caches"][1]["items"]).filter(|item| item["sort"] == "ingredient");
    assert!(found.map(|item| word(item, "name")).all(|name| names(&local).contains(&name)));
    assert!(!desk.pdf("loot.pdf").has("philtre loot"), "no command rolls it again");

    // A reroll is work too: only a further reroll of it takes its place.
    let kept = desk.text("loot-2.roll.yaml");
    assert_says(&desk.ok("loot --rooms 1 -o loot.pdf").err, &["loot-3.roll.yaml"]);
    assert_eq!([desk.text("loot.roll.yaml"), desk.text("loot-2.roll.yaml")], [edited, kept.clone()]);
    desk.ok("reroll loot-2.roll.yaml --only 2.1 --seed 3");
    assert_ne!(desk.text("loot-2.roll.yaml"), kept);
    assert_says(&desk.fails(2, "reroll loot.roll.yaml --only 4"), &["there is no cache 4", "three caches"]);
}

#[test]
fn rows_and_cards_are_rolled_afresh_with_nothing_doubled() {
    let desk = Desk::new();
    for (line, key) in [("forage --biome swamp --days 5", "rows"), ("cards -n 6 --biome cave", "cards")] {
        desk.ok(&format!("{line} --seed 1 -o {key}.roll.yaml"));
        let (before, after) =
            (desk.json(&format!("{line} --seed 1")), desk.json(&format!("reroll {key}.roll.yaml --only 1,3 --seed 2")));
        let (old, new) = (names(&before[key]), names(&after[key]));
        let changed: Vec<usize> = (0..old.len()).filter(|&at| old[at] != new[at]).collect();
        assert_eq!((changed, new.iter().collect::<HashSet<_>>().len()), (vec![0, 2], old.len()), "{line}");
        let searches = after["days"].as_array().into_iter().flatten().flat_map(|day| each(&day["searches"]));
        assert!(searches.filter_map(|search| search["find"].as_str()).all(|find| new.contains(&find)));
    }
}

#[test]
fn a_dungeon_has_the_gms_rooms_and_things_and_nothing_too_rare() {
    let desk = Desk::new();
    let line =
        "loot --room Vestry --room \"Bone Store\" --include \"Anvil of Heaven\" --rarity common --budget 400 --seed 1";
    let loot = desk.json(line);
    assert_eq!(names(&loot["caches"]), ["Vestry", "Bone Store"]);
    let rare = |loot: &Value| -> Vec<String> {
        let rare = finds(loot).filter(|item| item["rarity"].as_str().is_some_and(|rarity| rarity != "common"));
        rare.map(|item| word(item, "name").to_owned()).collect()
    };
    assert_eq!(rare(&loot), ["Anvil of Heaven"]);
    desk.print(line).assert_has(&["Vestry", "Bone Store"]);
    let again = desk.json("reroll printed.roll.yaml");
    assert_eq!((rare(&again), names(&again["caches"])), (rare(&loot), names(&loot["caches"])));
    assert_says(&desk.fails(2, "loot --rooms 1 --room A --room B"), &["two rooms are named, for one cache"]);
}

#[test]
fn rarity_narrows_cards_names_and_lists() {
    let desk = Desk::new();
    let cards = desk.json("cards -n 6 --rarity rare")["cards"].clone();
    for things in [cards, desk.json("names -n 6 --rarity rare"), desk.json("list ingredients --rarity rare")] {
        assert!(each(&things).count() >= 6 && each(&things).all(|thing| thing["rarity"] == "rare"), "{things}");
    }
}

#[test]
fn a_table_repeats_no_row_while_others_remain() {
    let desk = Desk::new();
    desk.write("a.yaml", "tables: [{name: Litter, rows: [{text: Mud, weight: 50}, Sand, '[[1d6]] eels', Straw]}]");
    let rows = |loot: Value| -> Vec<String> {
        each(&loot["caches"]).map(|cache| cache["extras"][0].as_str().unwrap().replace(char::is_numeric, "")).collect()
    };
    let line = "loot --data a.yaml --table Litter --seed 1";
    let eight = rows(desk.json(&format!("{line} --rooms 8")));
    assert!(eight.chunks(4).all(|round| round.iter().collect::<HashSet<_>>().len() == 4), "{eight:?}");
    desk.ok(&format!("{line} --rooms 4 -o a.roll.yaml"));
    assert_eq!(rows(desk.json("reroll a.roll.yaml --data a.yaml --only 2,3")).iter().collect::<HashSet<_>>().len(), 4);
}

#[test]
fn a_kit_keeps_what_is_excluded_off_its_forage_table() {
    let desk = Desk::new();
    let forage = desk.json("forage --biome swamp --seed 1");
    let name = word(&forage["rows"][0], "name");
    desk.ok(&format!("kit --biome swamp --seed 1 --exclude \"{name}\" --format md"));
    assert!(["forage", "loot", "cards"].iter().all(|part| !desk.text(&format!("output/{part}.md")).contains(name)));
}
