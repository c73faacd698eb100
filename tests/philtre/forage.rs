//! Forage tables and journeys.

use crate::harness::*;

#[test]
fn the_sheet_shows_each_row_with_its_exact_chance() {
    let (desk, line) = (Desk::new(), "forage --biome swamp --season autumn --die 2d6 --seed 1");
    let (table, sheet) = (desk.json(line), desk.print(line));
    assert_eq!((word(&table, "die"), sheet.pages.len()), ("2d6", 1));
    for (row, total) in each(&table["rows"]).zip((2..=12).map(f64::from)) {
        assert_eq!([figure(row, "from"), figure(row, "to")], [total; 2]);
        assert!((figure(row, "chance") - (6.0 - (7.0 - total).abs()) / 36.0).abs() < 1e-9);
        sheet.assert_has(&[word(row, "name")]);
    }
    sheet.assert_has(&["1/36", "5/36", "1/6"]);
}

#[test]
fn a_journey_finds_only_what_is_on_its_table() {
    let (desk, line) = (Desk::new(), "forage --biome forest --days 7 --seed 1");
    let (journey, sheet) = (desk.json(line), desk.print(line));
    assert_eq!(each(&journey["days"]).len(), 7);
    assert_eq!(journey["rows"], desk.json("forage --biome forest --seed 1")["rows"]);
    let searches = each(&journey["days"]).flat_map(|day| each(&day["searches"]));
    let found: Vec<&str> = searches.filter_map(|search| search["find"].as_str()).collect();
    assert!(found.len() > 2);
    for name in found {
        assert!(each(&journey["rows"]).any(|row| row["name"] == name));
        assert!(sheet.pages[0].text().contains(&squeezed(name)), "{name}");
    }
}

#[test]
fn a_biome_that_is_only_a_name_has_finds_and_weather() {
    let desk = Desk::new();
    desk.write("pack.yaml", "biomes: [{name: sewer}]");
    for system in SYSTEMS {
        let journey = desk.json(&format!("forage --data pack.yaml --biome sewer --days 3 --system {system} --seed 1"));
        assert!(each(&journey["rows"]).len() > 2);
        assert!(each(&journey["days"]).all(|day| !word(day, "weather").is_empty()));
        assert_eq!(each(&journey["rows"]).any(|row| row["kind"] == "gas"), system == "nebula");
    }
}

#[test]
fn the_world_fixes_what_lives_in_a_biome() {
    let desk = Desk::new();
    let names = |world: &str| {
        let table = desk.json(&format!("forage --biome cave --die d100 --seed 1 --world {world}"));
        each(&table["rows"]).map(|row| row["name"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(names("north"), names("north"));
    assert_ne!(names("north"), names("south"));
}
