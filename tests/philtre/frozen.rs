//! Files of format version 1, which every later release must still open.

use crate::harness::*;

fn campaign() -> Desk {
    let (desk, folder) = (Desk::new(), project("tests/fixtures/v1"));
    for entry in walkdir::WalkDir::new(&folder).into_iter().flatten().filter(|entry| entry.path().is_file()) {
        let name = entry.path().strip_prefix(&folder).unwrap().to_str().unwrap();
        desk.write(name, std::fs::read(entry.path()).unwrap());
    }
    desk
}

#[test]
fn a_campaign_of_version_1_is_sound_and_builds() {
    let desk = campaign();
    assert_says(&desk.ok("check").err, &["no problems in 2 ingredients, 2 potions, 2 words and 2 tables"]);
    desk.ok("build");
    desk.pdf("output/all.pdf").assert_has(&["Follows boats home.", "astern", "Sluice Breath", "a year", "Eelmarsh."]);
    desk.pdf("output/loot.pdf").assert_has(&["The Drowned Mill", "wicker creel", "the duckboards"]);
    desk.pdf("output/forage.pdf").assert_has(&["The Long Fen", "Punt Cress", "Mist until noon"]);
    desk.pdf("output/zine.pdf").assert_has(&["Fen Law", "calling for help", "a spoon", "Mind the sluice."]);
    assert_eq!(desk.ok("names -n 1").out, "Meresedge\n");
}

/// Each word of a file, less the comments.
fn words(yaml: &str) -> std::collections::BTreeSet<&str> {
    let lines = yaml.lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric())).collect()
}

#[test]
fn each_saved_roll_of_version_1_opens_whole_without_its_packs() {
    let phrases = [
        ("loot", "wicker creel"),
        ("forage", "Mist until noon"),
        ("cards", "Follows boats home."),
        ("table", "Lifted at dawn."),
        ("zine", "Mind the sluice."),
    ];
    for (handout, phrase) in phrases {
        let saved = std::fs::read_to_string(project(&format!("tests/fixtures/v1/rolls/{handout}.roll.yaml"))).unwrap();
        let desk = Desk::new();
        desk.write("a.yaml", &saved).print("print a.yaml").assert_has(&[phrase]);
        let again = desk.ok("print a.yaml --format yaml").out;
        assert_eq!(Vec::from_iter(words(&saved).difference(&words(&again))), [&""; 0], "{handout}");
    }
}
