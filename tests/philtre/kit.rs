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
