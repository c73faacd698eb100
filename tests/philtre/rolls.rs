//! Roll, edit, print; and the same bytes from the same seed.

use crate::harness::*;

const HANDOUTS: [&str; 7] = [
    "loot --system pantry --rooms 4 --budget 700 --world north",
    "loot --system guild --rooms 2 --audience player --paper letter",
    "forage --system runic --days 3 --die 3d6 --theme ink",
    "cards -n 16 --layout duplex --size mini --bleed 1mm --copies 2",
    "table \"What Is on the Bench\" -n 3",
    "brew nebula --work complex --dc 14 --bonus 3",
    "zine --system nebula --fold mini",
];

#[test]
fn the_same_seed_gives_the_same_bytes_on_any_number_of_threads() {
    let desk = Desk::new();
    for threads in ["1", "4"] {
        let ran =
            desk.command(&format!("kit --seed 9 --days 2 -o {threads}")).env("RAYON_NUM_THREADS", threads).output();
        assert!(ran.unwrap().status.success());
    }
    for name in
        ["loot.pdf", "forage.pdf", "cards.pdf", "cards-player.pdf", "zine.pdf", "loot.roll.yaml", "zine.roll.yaml"]
    {
        assert!(desk.bytes(&format!("1/{name}")) == desk.bytes(&format!("4/{name}")), "{name}");
    }
    desk.ok("print 1/zine.roll.yaml -o again.pdf");
    assert!(desk.bytes("again.pdf") == desk.bytes("1/zine.pdf"));
}

#[test]
fn an_unedited_roll_prints_the_same_bytes() {
    let desk = Desk::new();
    for line in HANDOUTS {
        desk.ok(&format!("{line} --seed 4 -o first.pdf"));
        desk.ok("print first.roll.yaml -o second.pdf");
        assert!(desk.bytes("first.pdf") == desk.bytes("second.pdf"), "{line}");
    }
}

#[test]
fn the_command_in_the_footer_rolls_it_again() {
    let desk = Desk::new();
    for line in [HANDOUTS[0], HANDOUTS[2], HANDOUTS[4], "loot --exclude \"Bog Myrtle\""] {
        let sheet = desk.print(&format!("{line} --seed \"two words\""));
        let saved = desk.json("print printed.roll.yaml");
        sheet.assert_has(&[word(&saved, "command")]);
        assert_eq!(desk.json(word(&saved, "command").strip_prefix("philtre ").unwrap()), saved);
    }
}

#[test]
fn an_edited_roll_prints_its_edit_outlives_the_packs_and_is_never_overwritten() {
    let desk = Desk::new();
    desk.write("pack.yaml", "ingredients: [{name: Quillwort of Oss, value: 4}]");
    desk.ok("loot --no-builtin --data pack.yaml --rooms 1 --seed 1");
    let edited = desk.text("output/loot.roll.yaml").replace("container: a cache", "container: a teapot");
    let edited = edited.replace("      items:\n", "      items:\n        - {name: Bog Myrtle, quantity: 7}\n");
    desk.write("output/loot.roll.yaml", &edited).write("pack.yaml", "");
    let code = desk.json("show \"Bog Myrtle\"");
    desk.print("print output/loot.roll.yaml").assert_has(&[
        "A teapot",
        "Quillwort of Oss",
        "7 samples",
        word(&code, "code"),
    ]);
    assert_says(&desk.ok("loot --seed 2").err, &["has been edited", "loot-2.roll.yaml"]);
    desk.ok("kit --seed 3 --format yaml");
    desk.fails(1, "loot -o output/loot.roll.yaml");
    assert_eq!(desk.text("output/loot.roll.yaml"), edited);
}

#[test]
fn a_brew_whose_makings_are_edited_away_is_left_off() {
    let desk = Desk::new();
    let loot = desk.json("loot --rooms 1 --seed 1");
    let used = word(&loot["caches"][0]["brews"][0]["uses"][0], "name");
    desk.ok("loot --rooms 1 --seed 1 -o loot.roll.yaml");
    desk.write("loot.roll.yaml", desk.text("loot.roll.yaml").replacen(&format!("name: {used}"), "name: Lint", 1));
    let ran = desk.ok("print loot.roll.yaml --format text");
    assert_says(&ran.err, &["can no longer brew"]);
    assert!(ran.out.contains("Lint") && !ran.out.contains(used), "{}", ran.out);
}

#[test]
fn a_forage_table_edited_to_have_a_gap_is_refused() {
    let desk = Desk::new();
    desk.ok("forage --die d6 --seed 1 -o forage.roll.yaml");
    desk.write("forage.roll.yaml", desk.text("forage.roll.yaml").replace("  die: d6", "  die: d8"));
    assert_says(&desk.fails(1, "print forage.roll.yaml"), &["7", "exactly one row"]);
}

#[test]
fn no_command_writes_over_an_edited_roll_or_over_what_it_reads() {
    let desk = Desk::new();
    desk.ok("loot --seed 1 -o e.pdf");
    let edited = desk.text("e.roll.yaml").replacen("items:\n", "items:\n        - {name: Rope, quantity: 2}\n", 1);
    desk.write("e.roll.yaml", &edited).write("herbs.yaml", "ingredients: [Nub]").write("q.md", "Words.");
    for line in ["names", "list ingredients", "show Trollroot", "loot"] {
        assert_says(&desk.fails(1, &format!("{line} -o e.roll.yaml")), &["has been edited"]);
    }
    for line in
        ["cards --from herbs.yaml -o herbs.yaml", "names --data herbs.yaml -o ./herbs.yaml", "zine q.md -o q.md"]
    {
        assert_says(&desk.fails(2, line), &["is read by this run"]);
    }
    assert_eq!(
        ["e.roll.yaml", "herbs.yaml", "q.md"].map(|name| desk.text(name)),
        [&edited, "ingredients: [Nub]", "Words."]
    );
    let printed = desk.ok("print e.roll.yaml --format md --seed 2");
    assert_says(&printed.out, &["| 2 | Rope |"]);
    assert_says(&printed.err, &["--seed, --world and --system do not change it"]);
}

#[test]
fn a_reprint_lands_beside_its_roll_and_never_puts_secrets_in_the_players_file() {
    let desk = Desk::new();
    desk.ok("loot --seed 1 --audience player -o friday");
    let players = desk.bytes("friday/loot-player.pdf");
    desk.ok("print friday/loot-player.roll.yaml --audience gm");
    assert!(desk.bytes("friday/loot-player.pdf") == players);
    desk.pdf("friday/loot-gm.pdf").assert_has(&["Six caches worth"]);
    desk.ok("kit --seed 2 -o friday");
    assert!(desk.bytes("friday/loot-player.pdf") != players, "a later kit renews the players' copy");
}
