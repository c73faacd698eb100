//! Loot sheets.

use crate::harness::*;

#[test]
fn the_sheet_shows_all_that_was_rolled_and_the_sums_add_up() {
    let desk = Desk::new();
    for system in SYSTEMS {
        let line = format!("loot --system {system} --biome cave --rooms 9 --budget 2000 --seed 2");
        let (loot, sheet) = (desk.json(&line), desk.print(&line));
        assert!((1800.0..=2200.0).contains(&figure(&loot, "value")));
        assert!(each(&loot["caches"]).map(|cache| figure(cache, "room")).eq((1..=9).map(f64::from)));
        assert!((finds(&loot).map(|item| figure(item, "value")).sum::<f64>() - figure(&loot, "value")).abs() < 0.01);
        for item in finds(&loot) {
            assert_eq!(figure(item, "price") * figure(item, "quantity"), figure(item, "value"));
            sheet.assert_has(&[word(item, "name"), word(item, "code")]);
        }
        let brews = each(&loot["caches"]).flat_map(|cache| each(&cache["brewable"]));
        let brews: Vec<&str> = brews.map(|brew| brew.as_str().unwrap()).collect();
        assert!(!brews.is_empty());
        sheet.assert_has(&brews);
    }
}

#[test]
fn a_budget_that_cannot_be_met_is_explained() {
    let said = Desk::new().ok("loot --biome crypt --rooms 9 --budget 2 --seed 1 --format text").err;
    assert_says(
        &said,
        &["not within 10% of the budget of 2 gp", "a whole recipe and something in each of nine caches"],
    );
}

#[test]
fn a_thing_is_excluded_by_its_name_or_its_code() {
    let (desk, line) = (Desk::new(), "loot --biome crypt --seed 1");
    let loot = desk.json(line);
    let first = finds(&loot).next().unwrap();
    for key in ["name", "code"] {
        let without = desk.json(&format!("{line} --exclude \"{}\"", word(first, key)));
        assert!(finds(&without).all(|item| item["name"] != first["name"]));
    }
    assert_says(&desk.fails(2, "loot --exclude \"Bog Myrtel\""), &["did you mean `Bog Myrtle`?"]);
}
