//! Notes, items, secrets and dice from other tools, from the command line to the page.

use crate::harness::*;

fn desk_with(names: &[&str]) -> Desk {
    let desk = Desk::new();
    for name in names {
        desk.write(
            name,
            std::fs::read(project("tests/fixtures/import").join(name.rsplit('/').next().unwrap())).unwrap(),
        );
    }
    desk
}

#[test]
fn a_folder_of_notes_prints_a_card_for_each_and_keeps_its_secrets_from_players() {
    let desk = desk_with(&["vault/note.md", "vault/shop/brew.md"]);
    let cards = desk.print("cards --from vault");
    cards.assert_has(&["Toll Nettle", "Only the miller.", "Chimney Syrup", "2 gp 5 sp", "Toll Hook"]);
    assert!(!cards.has("planted"));
    assert!(!desk.ok("cards --from vault --audience player --format json").out.contains("miller"));
}

#[test]
fn items_are_a_list_of_a_pack_and_another_tools_items_are_still_imported() {
    let desk = Desk::new();
    desk.write("a.yaml", "items: [{name: Toll Hook, label: weapon, rarity: very rare, price: 3 sp}]");
    assert_says(&desk.ok("show --data a.yaml Toll Hook").out, &["weapon", "very rare", "3 sp"]);
    desk.write("b.json", r#"{"items": [{"name": "Rue", "smell": "sharp"}]}"#);
    desk.write("c.json", r#"{"potions": [{"name": "Nip", "smell": "sharp", "shelf": "B"}]}"#);
    let cards = desk.json("cards --from a.yaml --from b.json --from c.json");
    assert!(each(&cards["cards"]).map(|card| &card["sort"]).eq(["item", "ingredient", "potion"].iter()));
    assert!(!desk.ok("cards --from c.json --drop shelf --format text").out.contains("Shelf"));
    desk.write("d.yaml", "items: [&herb {kind: plant}]\ningredients: [{<<: *herb, name: Rue}]").ok("check d.yaml");
}

#[test]
fn a_tables_secret_is_for_the_gm_alone() {
    let desk = Desk::new();
    let result = serde_json::json!({"range": [1, 2], "text": "A ring.<section class='secret'>Cursed.</section>"});
    desk.write("a.json", serde_json::json!({"name": "T", "formula": "1d2", "results": [result]}).to_string());
    for flags in ["", "-n 1"] {
        assert_says(&desk.ok(&format!("table --from a.json {flags}")).out, &["A ring. [For the GM: Cursed.]"]);
        let open = desk.ok(&format!("table --from a.json {flags} --audience player --format json")).out;
        assert!(open.contains("A ring.") && !open.contains("Cursed"), "{open}");
    }
}

#[test]
fn a_forage_table_takes_d66_and_exports_its_prices_and_hazards() {
    let desk = Desk::new();
    desk.write("a.yaml", "roster: closed\ningredients: [{name: Rue, hazard: it blisters, price: 5 sp}, {name: Woad}]");
    let forage = "forage --data a.yaml --biome swamp --seed 4 --die d66";
    let table = desk.json(forage);
    assert!(
        each(&table["rows"])
            .flat_map(|row| ["from", "to"].map(|end| figure(row, end) % 10.0))
            .all(|units| (1.0..=6.0).contains(&units))
    );
    assert!((each(&table["rows"]).map(|row| figure(row, "chance")).sum::<f64>() - 1.0).abs() < 1e-9);
    let exported = desk.ok(&format!("{forage} --format foundry")).out;
    assert_says(&exported, &["1d6*10 + 1d6", "Beware: It blisters.", "Price: 5 sp / sample"]);
}

#[test]
fn obsidians_and_the_homebrewerys_files_are_set_as_their_authors_meant() {
    let desk = desk_with(&["note.md", "brew.md"]);
    desk.write("map.md", "![[map.svg|100]] ![[lost.png]]");
    desk.write("art/map.svg", r#"<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>"#);
    let ran = desk.ok("zine brew.md note.md map.md --fold none -o a.pdf");
    assert_says(&ran.err, &["is on the web", "brew.md:34", "lost.png"]);
    assert!(!ran.err.contains("map.svg:") && !ran.err.contains("read map.svg"), "{}", ran.err);
    let zine = desk.pdf("a.pdf");
    zine.assert_has(&["Ferry Wares", "He has heard it all.", "Cures a cough.", "Grows by the Old Gate.", "Who knows"]);
    assert_eq!(["planted", "color", "{", "[", "\\", "::", "100"].into_iter().find(|raw| zine.has(raw)), None);
}
