//! Nothing made for players gives a secret away.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::harness::*;

/// The true name, the effect and the hazard of each thing, and the command.
fn secrets<'a>(things: impl Iterator<Item = &'a Value>) -> Vec<String> {
    let own = things.flat_map(|thing| ["name", "description", "hazard"].map(|key| thing[key].as_str())).flatten();
    own.chain(["--seed", "hush-hush"]).map(squeezed).collect()
}

#[track_caller]
fn assert_keeps(secrets: &[String], text: &str, what: &str) {
    let text = squeezed(&text.replace("\\u{27}", "'").replace("\\u{2d}", "-"));
    secrets.iter().for_each(|secret| assert!(!text.contains(secret), "{what} gives away `{secret}`"));
}

#[test]
fn no_format_of_any_system_holds_a_true_name_an_effect_or_the_command() {
    let desk = Desk::new();
    for system in SYSTEMS {
        let flags = format!("--system {system} --seed hush-hush");
        desk.ok(&format!("loot {flags} --rooms 3 -o loot.roll.yaml"));
        let loot = desk.json("print loot.roll.yaml");
        let mut secrets = secrets(finds(&loot));
        secrets.extend(each(&loot["caches"]).filter_map(|cache| cache["catch"].as_str()).map(squeezed));
        for line in [format!("loot {flags} --rooms 3"), "cards --from loot.roll.yaml --layout duplex".to_owned()] {
            let line = format!("{line} --audience player");
            let pdf = desk.print(&line);
            pdf.assert_has(&finds(&loot).map(|item| word(item, "code")).collect::<Vec<_>>());
            assert_keeps(&secrets, &pdf.text(), &line);
            assert_keeps(&secrets, &pdf.metadata, &line);
            for format in ["typ", "json", "yaml", "md", "text"] {
                assert_keeps(
                    &secrets,
                    &desk.ok(&format!("{line} --format {format}")).out,
                    &format!("{line} as {format}"),
                );
            }
        }
        desk.ok("print loot.roll.yaml --audience player -o loot.svg");
        assert_keeps(&secrets, &desk.text("loot.svg"), "the SVG");
    }
}

#[test]
fn no_built_in_appearance_names_its_own_thing() {
    let desk = Desk::new();
    for system in SYSTEMS {
        let deck = desk.json(&format!("cards -n 300 --system {system} --seed 1"));
        let loot = desk.json(&format!("loot --rooms 60 --system {system} --seed 1"));
        for thing in each(&deck["cards"]).chain(finds(&loot)) {
            let looks = word(thing, "appearance").to_lowercase();
            let name = word(thing, "name").to_lowercase();
            assert!(!looks.contains(name.trim_start_matches("formula for ")), "{name}: {looks}");
        }
    }
}

#[test]
fn an_entry_with_no_appearance_shows_players_nothing_else() {
    let desk = Desk::new();
    desk.write(
        "pack.yaml",
        "potions: [{name: Regicide, effect: Kills a king., value: 987, fields: {Maker: the queen}}]",
    );
    let card = desk.print("cards --from pack.yaml --audience player");
    card.assert_has(&["An unknown find"]);
    assert_keeps(&["Regicide", "king", "987", "queen"].map(squeezed), &(card.text() + &card.metadata), "the card");
}

#[test]
fn two_potions_with_one_appearance_have_one_picture() {
    let desk = Desk::new();
    let potions =
        [("Fire Breath", "A clear liquid."), ("Frost", "A clear liquid."), ("Healing", "A bright blue liquid.")];
    let colours = potions.map(|(name, appearance)| {
        desk.write("pack.yaml", format!("potions: [{{name: Potion of {name}, appearance: {appearance}}}]"));
        desk.ok("cards --from pack.yaml --audience player -o card.svg");
        let svg = desk.text("card.svg");
        svg.match_indices("fill=\"#").map(|(at, _)| svg[at + 6..at + 13].to_owned()).collect::<BTreeSet<_>>()
    });
    assert_eq!(colours[0], colours[1]);
    assert!(colours[0].contains("#e9f2f3") && colours[2].contains("#6690c0"), "{colours:?}");
}
