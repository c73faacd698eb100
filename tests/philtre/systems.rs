//! Systems that packs write: `5e`, `plain`, and a GM's own.

use crate::harness::*;

/// The notice that the SRD's licence asks for, as the licence file has it.
fn notice() -> String {
    std::fs::read_to_string(project("LICENSE-SRD")).unwrap().lines().next().unwrap().to_owned()
}

fn eelmarsh() -> Desk {
    let desk = Desk::new();
    desk.write("e.yaml", std::fs::read(project("tests/fixtures/systems/eelmarsh.yaml")).unwrap());
    desk
}

#[test]
fn a_frozen_system_still_opens_with_every_figure() {
    let desk = eelmarsh();
    desk.ok("check --data e.yaml");
    let brew = desk.ok("brew eelmarsh --data e.yaml --potion \"Dry Socks\" --skill 70 --helper").out;
    assert_says(
        &brew,
        &["2 pinches", "Uncommon heat", "1 ladle", "a mangle", "45 minutes", "1 shilling 5 penny", "3/5"],
    );
    let booklet = desk.ok("zine --data e.yaml --system eelmarsh --format text");
    assert_says(
        &booklet.out,
        &["Eelmarsh Physic", "240 penny", "The pan walks off.", "It is mud.", "lent by its bailiff"],
    );
    assert!(!booklet.err.contains("leaves out"), "{}", booklet.err);
}

#[test]
fn a_roll_of_a_house_system_prints_without_its_pack() {
    let desk = eelmarsh();
    let first = desk.print("loot --data e.yaml --system eelmarsh --level 2 --rooms 2 --include \"Dry Socks\" --seed 1");
    first.assert_has(&["shilling", "in coin", "Recipe:", "lent by its bailiff"]);
    assert_eq!(desk.print("print printed.roll.yaml").text(), first.text());
    assert_says(&desk.fails(1, "reroll printed.roll.yaml --only 1"), &["unknown system `eelmarsh`", "--data"]);
}

#[test]
fn an_unknown_system_is_named_wherever_it_is_asked_for() {
    let desk = eelmarsh();
    for line in ["loot --system eelmarch --data e.yaml", "brew eelmarch --data e.yaml"] {
        assert_says(&desk.fails(2, line), &["unknown system `eelmarch`", "did you mean `eelmarsh`?"]);
    }
    assert_says(&desk.fails(2, "brew feild --with animal,mystic"), &["field"]);
    desk.write("z.md", "# A\n\n```philtre\nchart: 5d\n```\n").write("p.yaml", "catches: [{name: a, systems: [plian]}]");
    assert_says(&desk.fails(1, "zine z.md"), &["z.md:4", "did you mean `5e`?"]);
    assert_says(&desk.fails(1, "list systems --data p.yaml"), &["p.yaml:1", "did you mean `plain`?"]);
    assert_says(
        &desk.ok("list systems --no-builtin --data e.yaml").out.replace("a wet game", "wet"),
        &["5e", "plain", "wet"],
    );
    desk.write("philtre.yaml", "paper: a4\nsystem: nowhere");
    assert_says(&desk.fails(1, "loot"), &["philtre.yaml:2", "unknown system `nowhere`"]);
}

#[test]
fn loot_suits_the_level_and_holds_a_recipe_with_its_makings() {
    let desk = Desk::new();
    let cases =
        [(1, "crypt", 300.0, 2), (5, "desert", 1_500.0, 3), (16, "cave", 12_000.0, 4), (20, "volcano", 60_000.0, 5)];
    for (level, biome, worth, ranks) in cases {
        let loot = desk.json(&format!("loot --system 5e --level {level} --biome {biome} --seed 3"));
        assert!((figure(&loot, "value") / worth - 1.0).abs() < 0.02, "{}", loot["value"]);
        assert!(each(&loot["caches"]).any(|cache| figure(cache, "coin") > 0.0));
        let allowed = &["common", "uncommon", "rare", "very rare", "legendary"][..ranks];
        assert!(finds(&loot).all(|find| find["rarity"].as_str().is_none_or(|rarity| allowed.contains(&rarity))));
        let prize = [50.0, 200.0, 2_000.0, 20_000.0][ranks - 2];
        assert!(finds(&loot).any(|find| find["sort"] == "potion" && figure(find, "price") >= prize), "{loot}");
        let brew = each(&loot["caches"]).flat_map(|cache| each(&cache["brews"])).next().unwrap();
        assert!(finds(&loot).any(|find| find["teaches"] == brew["makes"]["potion"]));
        desk.ok(&format!("loot --system 5e --level {level} --biome {biome} --seed 3 -o a.yaml --force"));
        let line = format!("brew 5e --recipe --pantry a.yaml --potion \"{}\"", word(&brew["makes"], "potion"));
        assert!(each(&desk.json(&line)["uses"]).len() >= 2);
    }
    assert_says(&desk.fails(2, "loot --level 3"), &["`field` has no levels", "--budget"]);
}

#[test]
fn the_notice_is_on_whatever_holds_an_srd_entry_and_on_nothing_else() {
    let (desk, notice) = (Desk::new(), notice());
    let lines = [
        "cards --name \"Potion of Healing\"",
        "cards --name Malice --paper letter --audience player",
        "loot --rooms 1 --include Acid",
        "table mixing",
        "zine --fold mini",
    ];
    for line in lines {
        desk.print(&format!("{line} --system 5e")).assert_has(&[&notice, "reworded and added to"]);
    }
    assert_eq!(desk.ok("zine --system 5e --format md").out.matches("Wizards of the Coast").count(), 1);
    assert!(std::fs::read_to_string(project("docs/systems/5e.md")).unwrap().contains(&notice));
    assert!(!desk.print("cards --system 5e --name \"Cork Leg\"").has("SRD"));
}

#[test]
fn a_gms_entries_keep_their_own_worth() {
    let desk = Desk::new();
    desk.write(
        "a.yaml",
        "ingredients: [{name: Soap, value: 2 cp}]\npotions: [{name: Potion of Healing, rarity: common, effect: Ours.}]",
    );
    for system in ["5e", "plain"] {
        let loot = desk.ok(&format!(
            "loot --system {system} --data a.yaml --include Soap --include \"Potion of Healing\" --format text"
        ));
        assert_says(&loot.out, &["2 cp", "Ours."]);
        assert!(!loot.out.contains("essence") && !loot.err.contains("note"), "{}{}", loot.out, loot.err);
        assert_eq!(loot.out.contains(" gp"), system == "5e", "{}", loot.out);
    }
    assert_eq!(desk.json("show Soap --system 5e --data a.yaml")["price"], 0.02);
}

#[test]
fn a_recipe_is_the_same_under_every_seed_and_its_code_finds_it() {
    let desk = Desk::new();
    let [first, second] =
        [1, 2].map(|seed| desk.json(&format!("cards --recipes --system 5e --seed {seed}"))["cards"].take());
    assert_eq!((each(&first).len(), &first), (56, &second));
    assert_eq!(desk.json(&format!("show {}", word(&first[0], "code")))["name"], first[0]["name"]);
    assert_says(&desk.fails(1, "cards --recipes"), &["no potion has a recipe", "5e"]);
}

#[test]
fn an_entry_that_is_listed_or_shown_carries_its_credit() {
    let desk = Desk::new();
    for (what, name) in [("potions", "Potion of Healing"), ("supplies", "Herbalism Kit")] {
        let listed = desk.json(&format!("list {what} --system 5e"));
        assert_says(word(each(&listed).find(|thing| thing["name"] == name).unwrap(), "credit"), &[&notice()]);
        assert_says(word(&desk.json(&format!("show {name} --system 5e")), "credit"), &[&notice()]);
        assert_says(&squeezed(&desk.ok(&format!("show {name} --system 5e")).out), &[&squeezed(&notice())]);
    }
    desk.write("a.yaml", "potions: [{name: Rue Water, credit: By leave of Gall.}]");
    let credits = desk.json("list potions --data a.yaml");
    assert_eq!(Vec::from_iter(each(&credits).filter_map(|thing| thing.get("credit"))), ["By leave of Gall."]);
}
