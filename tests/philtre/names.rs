//! A name means the same thing wherever it turns up.

use std::collections::HashSet;

use crate::harness::*;

#[test]
fn a_name_or_its_code_shows_the_same_ingredient_under_any_seed() {
    let desk = Desk::new();
    for named in each(&desk.json("names -n 4 --seed 5")) {
        for key in ["name", "code"] {
            let shown = desk.json(&format!("show \"{}\" --seed other --world elsewhere", word(named, key)));
            for key in ["name", "code", "kind", "class", "properties", "biomes", "description"] {
                assert!(!named[key].is_null() && named[key] == shown[key], "{key}: {named} {shown}");
            }
        }
    }
}

#[test]
fn a_run_repeats_no_name() {
    let out = Desk::new().ok("names -n 3000 --seed 1").out;
    assert_eq!(out.lines().collect::<HashSet<_>>().len(), 3000);
}

#[test]
fn names_keep_to_the_biome_kind_and_property_asked_for() {
    let names = Desk::new().json("names -n 30 --biome swamp --kind mushroom --property sleep --seed 1");
    assert_eq!(each(&names).len(), 30);
    for named in each(&names) {
        assert_eq!([word(named, "kind"), word(named, "class")], ["mushroom", "vegetable"]);
        assert!(each(&named["biomes"]).any(|biome| biome == "swamp"), "{named}");
        assert!(each(&named["properties"]).any(|property| property == "sleep"), "{named}");
    }
}

#[test]
fn a_find_is_known_by_its_phrase_but_not_with_a_product_of_another_kind() {
    let desk = Desk::new();
    for (phrase, name) in [
        ("oil of firefern", "Firefern"),
        ("icefish roe", "Icefish"),
        ("woolly stone-cracker fly wax", "Woolly Stone-Cracker Fly"),
    ] {
        assert_eq!(desk.json(&format!("show {phrase}"))["name"], name);
    }
    assert_says(&desk.fails(1, "show firefern roe"), &["unknown name"]);
}
