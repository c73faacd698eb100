//! Files that a release has stored, which every later one must still open.

use crate::harness::*;

/// A desk with a copy of one folder of the fixtures.
fn copy_of(folder: &str) -> Desk {
    let (desk, folder) = (Desk::new(), project("tests/fixtures").join(folder));
    for entry in walkdir::WalkDir::new(&folder).into_iter().flatten().filter(|entry| entry.path().is_file()) {
        let name = entry.path().strip_prefix(&folder).unwrap().to_str().unwrap();
        desk.write(name, std::fs::read(entry.path()).unwrap());
    }
    desk
}

#[test]
fn a_campaign_of_version_1_is_sound_and_builds() {
    let desk = copy_of("v1");
    assert_says(&desk.ok("check").err, &["no problems in 2 ingredients, 2 potions, 2 words and 2 tables"]);
    desk.ok("build");
    desk.pdf("output/all.pdf").assert_has(&["Follows boats home.", "astern", "Sluice Breath", "a year", "Eelmarsh."]);
    let (loot, forage) = (desk.pdf("output/loot.pdf"), desk.pdf("output/forage.pdf"));
    loot.assert_has(&["wicker creel", "the duckboards"]);
    forage.assert_has(&["Punt Cress", "Mist until noon"]);
    // A title in small capitals reads back in either case.
    assert_says(&loot.text().to_uppercase(), &["THEDROWNEDMILL"]);
    assert_says(&forage.text().to_uppercase(), &["THELONGFEN"]);
    desk.pdf("output/zine.pdf").assert_has(&["Fen Law", "calling for help", "a spoon", "Mind the sluice."]);
    assert_eq!(desk.ok("names -n 1").out, "Meresedge\n");
}

/// Each word of a file, less the comments.
fn words(yaml: &str) -> std::collections::BTreeSet<&str> {
    let lines = yaml.lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric())).collect()
}

#[test]
fn each_saved_roll_opens_whole_without_its_packs() {
    let phrases = [
        ("v1/rolls/loot", "wicker creel"),
        ("v1/rolls/forage", "Mist until noon"),
        ("v1/rolls/cards", "Follows boats home."),
        ("v1/rolls/table", "Lifted at dawn."),
        ("v1/rolls/zine", "Mind the sluice."),
        ("v2/shop", "Kept in a boot."),
    ];
    for (handout, phrase) in phrases {
        let saved = std::fs::read_to_string(project(&format!("tests/fixtures/{handout}.roll.yaml"))).unwrap();
        let desk = Desk::new();
        desk.write("a.yaml", &saved).print("print a.yaml").assert_has(&[phrase]);
        let again = desk.ok("print a.yaml --format yaml").out;
        assert_eq!(Vec::from_iter(words(&saved).difference(&words(&again))), [&""; 0], "{handout}");
    }
}

#[test]
fn a_roll_of_version_1_is_rerolled_and_its_seal_still_tells_an_edit() {
    let desk = copy_of("v1");
    for (handout, kept) in [("loot", "Lead Essence"), ("forage", "Mist until noon"), ("cards", "Follows boats")] {
        let again = desk.ok(&format!("reroll rolls/{handout}.roll.yaml --only 2 --seed 1 --format yaml")).out;
        assert_says(&again, &[kept, "rerolled: true"]);
    }
    assert_says(&desk.ok("cards --from rolls/loot.roll.yaml --format text").out, &["Brewer's Kettle"]);
    let saved = desk.text("rolls/loot.roll.yaml");
    desk.write("a.roll.yaml", &saved).ok("loot -o a.roll.yaml");
    desk.write("a.roll.yaml", saved.replace("wicker", "willow"));
    assert_says(&desk.fails(1, "loot -o a.roll.yaml"), &["has been edited"]);
}

#[test]
fn a_pantry_of_version_1_keeps_its_amounts_and_prices() {
    let desk = copy_of("v1");
    assert_says(&desk.ok("brew pantry --pantry pantry.yaml").out, &["15 oz, worth $15.81"]);
    let bag = desk.ok("party --party pantry.yaml --system pantry --format text").out;
    assert_says(&bag, &["Sluice Breath", "4 bunches", "$12", "1.25 lb", "$11.25"]);
}

#[test]
fn the_folder_that_release_1_started_builds() {
    let desk = copy_of("v1-init");
    assert_says(&desk.ok("check").err, &["no problems in 3 ingredients, 2 potions"]);
    desk.ok("build");
    desk.pdf("output/first-night/loot.pdf").assert_has(&["Vestry Mould"]);
    desk.pdf("output/my-cards.pdf").assert_has(&["Grows only on the far bank", "Rimecap Bolete", "Second Wind"]);
}

#[test]
fn the_templates_that_release_1_copied_out_print_in_each_theme() {
    let desk = copy_of("v1-copies");
    let phrases = [
        ("loot", "wicker creel"),
        ("forage", "Mist until noon"),
        ("table", "Lifted at dawn."),
        ("zine", "Mind the sluice."),
        ("cards", "Follows boats home."),
    ];
    for (handout, phrase) in phrases {
        desk.write("a.yaml", std::fs::read(project(&format!("tests/fixtures/v1/rolls/{handout}.roll.yaml"))).unwrap());
        let flags = if handout == "cards" { "--layout duplex" } else { "" };
        for theme in ["herbal", "ink", "astral"] {
            desk.print(&format!("print a.yaml --templates . --theme {theme} {flags}")).assert_has(&[phrase]);
        }
    }
    desk.print("zine --templates . --seed 1").assert_has(&["Field Alchemy", "At the fire"]);
    desk.print("cards --calibrate --templates .").assert_has(&["Where do your backs land?"]);
}

#[test]
fn a_party_file_keeps_every_line_through_a_change() {
    let desk = copy_of("v2");
    let bag = desk.ok("party --format text").out;
    assert_says(&bag, &["3 samples", "Wen", "saves at +2", "The cork is loose.", "taken for Firefern"]);
    let before = desk.text("party.yaml");
    desk.ok("party add \"Bog Myrtle\" --amount 2");
    assert_eq!(desk.text("party.yaml"), before.replace("amount: 3", "amount: 5"));
}
