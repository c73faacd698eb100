//! The card of a GM's own entry has what they wrote, and only what a system of their choice derives from it.

use crate::harness::*;

const HERBS: &str =
    "Name,Price,Looks like,Description\nBog Fern,9,A grey frond.,Deadly.\nToll Nettle,5 sp,,Stings.\nRiver Reed,,,\n";

/// The words of a text, in lower case.
fn words(text: &str) -> Vec<String> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

#[test]
fn every_word_on_the_cards_of_a_spreadsheet_is_in_it() {
    let desk = Desk::new();
    desk.write("herbs.csv", HERBS).ok("import herbs.csv -o herbs.yaml");
    let codes =
        each(&desk.json("cards --from herbs.csv")["cards"]).map(|card| card["code"].to_string()).collect::<Vec<_>>();
    let allowed = words(&format!("{HERBS} ingredient {}", codes.join(" ")));
    for file in ["herbs.csv", "herbs.yaml"] {
        let cards = desk.ok(&format!("cards --from {file} --format text")).out;
        assert_says(&cards, &["5 sp", "A grey frond."]);
        assert_eq!(words(&cards).into_iter().find(|word| !allowed.contains(word)), None, "{cards}");
    }
}

#[test]
fn a_chosen_system_prices_only_what_has_no_price_and_prints_no_guess() {
    let desk = Desk::new();
    desk.write("a.yaml", "ingredients: [{name: River Reed}, {name: Toll Nettle, fields: {Cost (sp): 5}}]");
    let cards = desk.ok("cards --from a.yaml --system field --format text").out;
    assert_says(&cards, &["1 gp / sample", "5 sp / sample"]);
    assert!(cards.matches(" gp").count() == 1 && !cards.contains("vegetable") && !cards.contains("Found"), "{cards}");
}

#[test]
fn a_sheet_prints_the_gms_price_and_counts_its_coins() {
    let desk = Desk::new();
    desk.write("a.yaml", "roster: closed\ningredients: [{name: Toll Nettle, price: 5 sp}]");
    assert_says(&desk.ok("forage --data a.yaml --biome ruins --seed 1 --format text").out, &["5 sp / sample"]);
    assert_eq!(desk.json("show --data a.yaml --system runic Toll Nettle")["price"], 5);
}

#[test]
fn a_guess_places_a_thing_but_is_exported_only_with_infer() {
    let desk = Desk::new();
    desk.write("a.yaml", "roster: closed\ningredients: [{name: Bog Fern}, {name: Rime Fern, infer: true}]");
    let sheet = desk.ok("list ingredients --data a.yaml --format csv").out;
    let row = |name: &str| sheet.lines().find(|line| line.contains(name)).unwrap();
    assert!(!row("Bog Fern").contains("plant") && row("Rime Fern").contains("plant"), "{sheet}");
    let found =
        |biome: &str| desk.ok(&format!("list ingredients --data a.yaml --biome {biome}")).out.contains("Bog Fern");
    assert_eq!(["swamp", "desert"].map(found), [true, false]);
}
