//! No user's work is destroyed, and no old file passes for a new one.

use crate::harness::*;

#[test]
fn nothing_replaces_a_campaigns_files_unless_forced() {
    let desk = Desk::new();
    desk.ok("init");
    desk.write("templates/end.typ", "// mine").write("notes.md", "Mine.");
    desk.write("philtre.yaml", desk.text("philtre.yaml") + "  - {make: zine, files: notes.md}\n");
    for name in ["packs/sample.yaml", "roster.yaml", "philtre.yaml", "templates/end.typ", "notes.md"] {
        let before = desk.text(name);
        assert_says(&desk.fails(1, &format!("names --format text -o {name}")), &["campaign's own files", "--force"]);
        assert_eq!(desk.text(name), before);
    }
    desk.ok("names -o packs/sample.yaml --force");
    assert!(!desk.text("packs/sample.yaml").contains("Ferryman"));
}

#[test]
fn a_build_replaces_nothing_that_any_of_its_handouts_reads() {
    let desk = Desk::new();
    desk.write("own.yaml", "ingredients: [My Herb]").write("list.csv", "Name\nRue\n");
    for handouts in [
        "{make: cards, from: own.yaml, output: own.yaml}",
        "{make: names, output: list.csv}, {make: cards, from: list.csv, format: json}",
        "{make: names, output: own.yaml, force: true}",
    ] {
        desk.write("philtre.yaml", format!("handouts: [{handouts}]")).fails(1, "build");
    }
    assert_eq!([desk.text("own.yaml"), desk.text("list.csv")], ["ingredients: [My Herb]", "Name\nRue\n"]);
}

#[test]
fn yaml_is_replaced_only_while_it_is_philtres_own_and_untouched() {
    let desk = Desk::new();
    desk.write("mine.yml", "shopping: [eggs]");
    assert_says(&desk.fails(1, "list biomes -o mine.yml"), &["is there already"]);
    desk.ok("names -o herbs.yaml");
    desk.ok("list potions -o herbs.yaml");
    let edited = desk.text("herbs.yaml").replacen("name: ", "name: My ", 1);
    assert_says(&desk.write("herbs.yaml", &edited).fails(1, "list potions -o herbs.yaml"), &["has been edited"]);
    assert_eq!([desk.text("mine.yml"), desk.text("herbs.yaml")], ["shopping: [eggs]", &edited]);
}

#[test]
fn a_command_may_be_repeated_over_a_pack_that_it_wrote_into_the_campaign() {
    let desk = Desk::new();
    desk.write("philtre.yaml", "data: packs").write("packs/.keep", "").write("herbs.csv", "Name\nRue of Oss\n");
    desk.ok("import herbs.csv -o packs/herbs.yaml");
    desk.write("herbs.csv", "Name\nSage of Oss\n").ok("import herbs.csv -o packs/herbs.yaml");
    desk.fails(1, "names -o packs/herbs.yaml");
    assert_says(&desk.text("packs/herbs.yaml"), &["Sage of Oss"]);
}

#[test]
fn the_roll_that_cards_are_made_from_is_not_replaced_by_theirs() {
    let desk = Desk::new();
    desk.ok("loot --rooms 1 --seed 1 -o a.roll.yaml");
    assert_says(&desk.ok("cards --from a.roll.yaml -o a.pdf").err, &["is read by this run", "a-2.roll.yaml"]);
    assert_says(&desk.text("a.roll.yaml"), &["roll: loot"]);
}

#[test]
fn a_copy_of_another_roll_is_named_and_one_of_the_same_roll_is_not() {
    let desk = Desk::new();
    let stale = |line: &str| desk.ok(line).err.lines().find(|line| line.contains("earlier run")).map(str::to_owned);
    desk.ok("loot --rooms 1 --seed 1");
    assert_eq!(stale("loot --rooms 1 --seed 1 --audience player"), None);
    assert_eq!(stale("loot --rooms 1 --seed 1 --theme ink"), None);
    for _ in 0..2 {
        assert_says(&stale("loot --rooms 1 --seed 2").unwrap(), &["loot-player.pdf is left"]);
    }
    std::fs::remove_file(desk.path("output/loot-player.roll.yaml")).unwrap();
    assert_eq!(stale("print output/loot.roll.yaml --audience player"), None);
    desk.write(
        "output/loot.roll.yaml",
        desk.text("output/loot.roll.yaml").replacen("container: ", "container: half ", 1),
    );
    assert_says(&stale("print output/loot.roll.yaml").unwrap(), &["loot-player.pdf is left"]);
}

#[test]
fn pages_of_an_earlier_run_are_named_however_they_were_numbered() {
    let desk = Desk::new();
    let cards = |count: u32| desk.ok(&format!("cards -n {count} --layout single --format png --dpi 10 --seed 1")).err;
    cards(10);
    assert_says(&cards(2), &["cards-01.png, ", "and 6 more are left from an earlier run"]);
    assert_says(&cards(1), &["and 8 more are left"]);
}

#[test]
fn a_second_file_is_taken_as_well_as_the_first() {
    let desk = Desk::new();
    desk.write("a.csv", "Name,Description\nRue of Oss,Bitter.\n").write("b.yaml", "potions: [Tea of Oss]");
    let names = |result: &serde_json::Value| each(result).map(|card| word(card, "name").to_owned()).collect::<Vec<_>>();
    assert_eq!(names(&desk.json("cards --from a.csv --from b.yaml")["cards"]), ["Rue of Oss", "Tea of Oss"]);
    desk.write("one.yaml", "[Bog Myrtle, Tin Essence]").write("two.yaml", "[Adderstone]");
    let brews = |flags: &str| desk.ok(&format!("brew field {flags}")).out.contains(": a booster.");
    assert!(brews("--pantry one.yaml --pantry two.yaml") && !brews("--pantry two.yaml"));
    desk.write("a.csv", "d2,Result\n1,Mud\n2,Mud\n").write("b.csv", "d2,Result\n1,Sand\n2,Sand\n");
    assert_eq!(desk.json("table --from a.csv --from b.csv -n 1")["results"], serde_json::json!(["Mud", "Sand"]));
}
