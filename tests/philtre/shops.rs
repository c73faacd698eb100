//! Shops, and the sites that dress a dungeon.

use std::collections::HashSet;

use serde_json::Value;

use crate::harness::*;

fn look_alike(shop: &Value) -> &Value {
    each(&shop["stock"]).find(|line| !line["really"].is_null()).unwrap()
}

#[test]
fn only_the_gm_is_told_of_a_look_alike_a_secret_or_what_is_under_the_counter() {
    let desk = Desk::new();
    let sheet = desk.print("shop --size city --biome swamp --seed hush-hush");
    let shop = desk.json("print printed.roll.yaml");
    let (twin, hidden) = (&look_alike(&shop)["really"], &shop["under_the_counter"][0]);
    let secrets = [
        word(twin, "name"),
        word(twin, "code"),
        word(twin, "tell"),
        word(&shop, "secret"),
        word(hidden, "name"),
        word(hidden, "note"),
    ];
    sheet.assert_has(&[word(twin, "name"), word(twin, "code"), word(hidden, "name"), word(&shop, "keeper")]);
    assert_says(&desk.ok("print printed.roll.yaml --format text").out, &secrets);
    desk.ok("print printed.roll.yaml --audience player -o list.pdf");
    let list = desk.pdf("list.pdf");
    assert_eq!(list.pages.len(), 1);
    list.assert_has(&each(&shop["stock"]).map(|line| word(line, "name")).collect::<Vec<_>>());
    let formats = ["typ", "json", "yaml", "md", "text"];
    let texts =
        formats.map(|format| desk.ok(&format!("print printed.roll.yaml --audience player --format {format}")).out);
    for text in texts.into_iter().chain([list.text()]) {
        let text = squeezed(&text.replace("\\u{27}", "'").replace("\\u{2d}", "-"));
        for secret in secrets.into_iter().chain(["hush-hush"]) {
            assert!(!text.contains(&squeezed(secret)), "`{secret}` is given away");
        }
    }
    let cards = desk.json("cards --from printed.roll.yaml");
    let names: Vec<&str> = each(&cards["cards"]).map(|card| word(card, "name")).collect();
    assert!(names.contains(&word(twin, "name")) && names.contains(&word(look_alike(&shop), "name")));
    assert_eq!(desk.json(&format!("show {}", word(twin, "code")))["name"], twin["name"]);
}

#[test]
fn a_shop_is_restocked_around_the_edits_of_the_gm() {
    let desk = Desk::new();
    desk.ok("shop --size village --seed 2 -o shop.roll.yaml");
    let before = desk.json("print shop.roll.yaml");
    desk.write("shop.roll.yaml", desk.text("shop.roll.yaml").replace(word(&before, "keeper"), "Old Nan"));
    let after = desk.json("reroll shop.roll.yaml --only 1.2 --seed 3");
    let changed = each(&before["stock"]).zip(each(&after["stock"])).filter(|(old, new)| old["name"] != new["name"]);
    assert_eq!(changed.map(|(old, _)| word(old, "number")).collect::<Vec<_>>(), ["1.2"]);
    assert_eq!((word(&after, "keeper"), word(&after, "size")), ("Old Nan", "village"));
    assert_says(&desk.fails(2, "reroll shop.roll.yaml --only 9"), &["there is no shelf 9"]);
    assert_says(&desk.fails(2, "shop --size tarot"), &["village"]);
}

#[test]
fn a_shop_goes_in_a_zine_for_either_reader() {
    let desk = Desk::new();
    let shop = desk.json("shop --size village --biome coast --seed 4");
    let block = |more: &str| format!("```philtre\nshop: village\nbiome: coast\nseed: 4\n{more}```\n");
    desk.write("gm.md", block("")).write("players.md", block("audience: player\n"));
    let (name, twin) = (word(&shop, "name"), word(&look_alike(&shop)["really"], "name"));
    desk.print("zine gm.md --fold none").assert_has(&[name, twin]);
    let list = desk.print("zine players.md --fold none");
    assert!(list.has(name) && list.has(word(look_alike(&shop), "name")) && !list.has(twin));
    assert!(!desk.text("printed.roll.yaml").contains(twin));
}

#[test]
fn a_pack_adds_lines_to_shops_and_is_told_of_a_slot_that_nothing_fills() {
    let desk = Desk::new();
    desk.write("a.yaml", "shop_lines:\n  - {name: mottoes, fills: motto, lines: ['Ask for {given}.']}\n");
    let shop = desk.json("shop --data a.yaml --seed 1");
    assert_eq!(word(&shop, "motto"), format!("Ask for {}.", word(&shop, "keeper").split(' ').next().unwrap()));
    desk.write("a.yaml", "shop_lines:\n  - {name: mottoes, fills: motto, lines: ['Ask for {nobody}.']}\n");
    assert_says(&desk.fails(1, "shop --data a.yaml"), &["`nobody`"]);
}

#[test]
fn the_frozen_shop_opens_whole() {
    let desk = Desk::new();
    desk.write("a.yaml", std::fs::read(project("tests/fixtures/v2/shop.roll.yaml")).unwrap());
    let shop = desk.json("print a.yaml");
    assert_eq!(
        (word(&shop, "name"), word(&look_alike(&shop)["really"], "name")),
        ("The Damp Heron", "Fool's Punt Cress")
    );
    desk.print("print a.yaml").assert_has(&[
        "Marl Oddie",
        "Counts in eels.",
        "Sluice Breath",
        "It floats.",
        "For the ferryman.",
    ]);
}

#[test]
fn a_site_dresses_a_dungeon_and_moves_nothing_in_it() {
    let desk = Desk::new();
    let flags = "--biome swamp --rooms 9 --seed 5";
    let (plain, lab) = (desk.json(&format!("loot {flags}")), desk.json(&format!("loot {flags} --site LAB")));
    assert!(finds(&plain).eq(finds(&lab)));
    assert_eq!(lab["caches"], desk.json(&format!("loot {flags} --site laboratory"))["caches"]);
    let lines = std::fs::read_to_string(project("data/sites/laboratory.yaml")).unwrap()
        + "under a workbench with one very clean drawer";
    let scenery =
        each(&lab["caches"]).flat_map(|cache| ["container", "hiding_place", "catch"].map(|key| cache[key].as_str()));
    let scenery: Vec<&str> = scenery.flatten().chain([word(&lab, "title")]).collect();
    assert_says(&lines, &scenery);
    assert_eq!(scenery.iter().collect::<HashSet<_>>().len(), scenery.len());
    for site in ["laboratory", "sewer", "tower", "temple", "mine", "wreck", "tomb", "camp"] {
        let text = desk.ok(&format!("loot --site {site} --biome forest --rooms 60 --format text")).out;
        assert!(!text.contains("a bed that has been made") && !text.contains("hollow oak"), "{site}");
    }
    assert_says(&desk.fails(2, "kit --site towr"), &["did you mean `tower`"]);
}

#[test]
fn a_site_of_a_pack_serves_rerolls_and_zines() {
    let desk = Desk::new();
    let pack = "sites:\n  - {name: brewery, like: laboratory, titles: [The Old Mash], containers: [a firkin, a yeast crock]}\n";
    desk.write("a.yaml", pack).write("a.md", "```philtre\nloot: ruins\nsite: brewery\nrooms: 2\n```\n");
    assert_says(&desk.ok("zine a.md --data a.yaml --format text").out, &["The Old Mash", "A firkin", "A yeast crock"]);
    desk.ok("loot --site brewery --rooms 1 --data a.yaml -o loot.roll.yaml");
    let containers = ["print", "reroll"]
        .map(|verb| desk.json(&format!("{verb} loot.roll.yaml --data a.yaml"))["caches"][0]["container"].clone());
    assert!(containers.contains(&"a firkin".into()) && containers.contains(&"a yeast crock".into()), "{containers:?}");
}
