//! A campaign folder: `init`, `build` and the settings.

use crate::harness::*;

const ONE_HERB: &str = "ingredients:\n  - name: Moon Moss\n";

#[test]
fn a_new_campaign_is_sound_and_builds_all_that_it_lists() {
    let desk = Desk::new();
    desk.ok("init fen --paper letter");
    assert_says(&desk.ok("build fen").err, &["first-night", "loot.pdf", "zine.pdf", "my-cards.pdf"]);
    let cards = desk.pdf("fen/output/my-cards.pdf");
    cards.assert_has(&["Ferryman's Cress", "Second Wind"]);
    assert_eq!(cards.pages[0].width.round(), 216.0);
}

#[test]
fn init_overwrites_nothing() {
    let desk = Desk::new();
    desk.write("philtre.yaml", "world: mine\n").write("packs/sample.yaml", ONE_HERB);
    assert_says(&desk.ok("init").err, &["philtre.yaml is there already", "wrote roster.yaml"]);
    assert_eq!([desk.text("philtre.yaml"), desk.text("packs/sample.yaml")], ["world: mine\n", ONE_HERB]);
}

#[test]
fn a_campaign_rolls_what_its_world_rolled_before_init() {
    for system in ["field", "pantry", "runic", "nebula", "guild"] {
        let (desk, flags) = (Desk::new(), format!("--world fen --system {system}"));
        let rolls =
            |flags: &str| ["loot", "forage"].map(|make| desk.ok(&format!("{make} --seed 3 --format yaml {flags}")).out);
        let before = rolls(&flags);
        desk.ok(&format!("init {flags}"));
        desk.write("packs/sample.yaml", "");
        assert_eq!(rolls(""), before);
    }
}

#[test]
fn the_settings_hold_in_a_subfolder_and_a_flag_overrules_them() {
    let desk = Desk::new();
    desk.write("philtre.yaml", "Paper: Letter\ndata: herbs.yaml\n").write("herbs.yaml", ONE_HERB).write("notes/a", "");
    for (flag, width) in [("", 216.0), ("--paper a4", 210.0)] {
        let mut command = desk.command(&format!("cards --name \"Moon Moss\" {flag}"));
        assert!(command.current_dir(desk.path("notes")).output().unwrap().status.success());
        assert_eq!(desk.pdf("output/cards.pdf").pages[0].width.round(), width);
    }
}

#[test]
fn every_faulty_handout_is_reported_and_nothing_is_written() {
    let desk = Desk::new();
    let handouts = "- names\n- {make: loot, romos: 3}\n- {make: kitt}\n- {make: names, describe: maybe}\n";
    desk.write("philtre.yaml", format!("handouts:\n{handouts}"));
    assert_says(&desk.fails(1, "build"), &["`rooms`?", "philtre.yaml:3", "`kit`?", "not `maybe`"]);
    assert!(!desk.path("output").exists());
}

#[test]
fn two_entries_are_enough_without_the_built_in_content() {
    let desk = Desk::new();
    desk.write("herbs.yaml", "ingredients: [{name: Moon Moss}, {name: Star Breath, kind: gas}]");
    let tiny = |line: &str| format!("{line} --no-builtin --data herbs.yaml --seed 1");
    for line in ["cards", "forage", "show \"Moon Moss\"", "list ingredients"] {
        assert_says(&desk.ok(&tiny(&format!("{line} --format text"))).out, &["Moon Moss"]);
    }
    for system in ["field", "pantry", "runic", "nebula", "guild"] {
        desk.ok(&tiny(&format!("kit --system {system} --format md -o {system}")));
        assert!(!desk.text(&format!("{system}/zine.md")).contains("Bog Myrtle"));
    }
    assert_says(&desk.fails(1, &tiny("names")), &["`words:`"]);
    desk.ok("init bare --no-builtin");
    desk.ok("build bare --format md");
}

#[test]
fn the_schemas_in_the_docs_are_current() {
    for name in ["pack", "campaign"] {
        let kept = std::fs::read_to_string(project(&format!("docs/schema/{name}.json"))).unwrap();
        let current = Desk::new().ok(&format!("schema {name}")).out;
        assert!(kept.lines().eq(current.lines()), "run `philtre schema {name} -o docs/schema/{name}.json`");
    }
}
