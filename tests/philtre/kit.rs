//! The main job.

use crate::harness::*;

#[test]
fn a_kit_in_an_empty_folder_has_a_card_for_every_code() {
    let desk = Desk::new();
    let said = desk.ok("kit --biome crypt --seed 7").err;
    assert_says(&said, &["loot.pdf", "forage.pdf", "cards.pdf", "cards-player.pdf", "zine.pdf", "seed 7"]);
    let [loot, cards, players] = ["loot", "cards", "cards-player"].map(|name| desk.pdf(&format!("output/{name}.pdf")));
    let rolled = desk.json("loot --biome crypt --seed 7");
    for item in rolled["caches"].as_array().unwrap().iter().flat_map(|cache| cache["items"].as_array().unwrap()) {
        let [name, code] = ["name", "code"].map(|key| item[key].as_str().unwrap());
        loot.assert_has(&[name, code]);
        cards.assert_has(&[name, code]);
        assert!(players.has(code) && !players.has(name), "{name}");
    }
    assert!(cards.pages[0].letters.iter().all(|letter| (6.99..30.0).contains(&letter.size)));
}

#[test]
fn every_system_has_a_kit_that_rolls_what_loot_and_forage_roll() {
    let desk = Desk::new();
    for (system, money) in SYSTEMS.into_iter().zip(["gp", "$", "silver", "dbl", "$"]) {
        let flags = format!("--system {system} --seed 3");
        desk.ok(&format!("kit {flags} --rooms 3 --die d8 -o kit"));
        for (name, own) in [("loot", "--rooms 3"), ("forage", "--die d8")] {
            desk.print(&format!("{name} {flags} {own}")).assert_has(&[money]);
            assert!(desk.bytes("printed.pdf") == desk.bytes(&format!("kit/{name}.pdf")), "{system} {name}");
        }
        let [loot, forage, deck] =
            ["loot", "forage", "cards"].map(|name| desk.json(&format!("print kit/{name}.roll.yaml")));
        let found = finds(&loot).chain(each(&forage["rows"])).filter_map(|find| find["code"].as_str());
        let mut found: Vec<&str> = found.collect();
        let mut cards: Vec<&str> = each(&deck["cards"]).map(|card| word(card, "code")).collect();
        found.sort_unstable();
        found.dedup();
        cards.sort_unstable();
        assert_eq!(found, cards);
        desk.pdf("kit/cards.pdf").assert_has(&cards);
    }
}
