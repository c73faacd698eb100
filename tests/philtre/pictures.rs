//! Pictures for a virtual table: their names, tokens, Tabletop Simulator's sheets, and the credit that goes with them.

use crate::harness::*;

const TWO: &str = "cards --name \"Bog Myrtle\" --name \"Knitbone Salve\" --dpi 20";

fn code(desk: &Desk, name: &str) -> String {
    word(&desk.json(&format!("show \"{name}\"")), "code").to_owned()
}

#[test]
fn a_pattern_names_a_picture_for_each_card() {
    let desk = Desk::new();
    desk.ok(&format!("{TWO} -o deck/{{name}}.png"));
    assert_eq!(desk.names("deck", ""), ["Bog Myrtle.png", "Knitbone Salve.png", "cards.roll.yaml"]);
    assert_eq!(desk.png("deck/Bog Myrtle.png").dpi, 20.0);
    desk.ok("show \"Bog Myrtle\" --dpi 20 -o one/{Name}");
    assert_eq!(desk.bytes("one/Bog Myrtle.png"), desk.bytes("deck/Bog Myrtle.png"));
    desk.ok(&format!("{TWO} --backs -o both/{{n}}_{{code}}.svg"));
    let [one, two] = ["Bog Myrtle", "Knitbone Salve"].map(|name| code(&desk, name));
    let sides = [format!("1_{one}-back"), format!("1_{one}"), format!("2_{two}-back"), format!("2_{two}")];
    assert_eq!(desk.names("both", "svg"), sides.map(|side| side + ".svg"));
    desk.ok("loot --rooms 1 --dpi 20 -o loot/page{n}.png");
    assert_eq!(desk.names("loot", ""), ["loot.roll.yaml", "page1.png"]);
}

#[test]
fn any_name_gives_a_file_of_its_own_that_windows_takes() {
    let (desk, long) = (Desk::new(), "é".repeat(90));
    let names = [
        ("../../Up", "Up"),
        ("A/B\\C: \"D\"?", "A B C D"),
        ("con", "con_"),
        ("Com1.x", "Com1_.x"),
        ("Etc...", "Etc"),
        ("Rue", "Rue"),
        ("RUE", "RUE-2"),
        ("Rue-2", "Rue-2-2"),
        ("Rue?", "Rue-3"),
        (&long, &long[..100]),
    ];
    let cards = names.map(|(name, _)| serde_json::json!({"name": name}));
    desk.write("a.yaml", serde_json::json!({"roll": "cards", "contents": {"cards": cards}}).to_string());
    desk.ok("print a.yaml --layout art --dpi 10 -o deck/{name}.png");
    let mut wanted = names.map(|(_, file)| format!("{file}.png"));
    wanted.sort();
    assert_eq!(desk.names("deck", ""), wanted);
}

#[test]
fn a_players_pictures_are_named_by_their_codes() {
    let desk = Desk::new();
    let mut wanted = ["Bog Myrtle", "Knitbone Salve"].map(|name| code(&desk, name) + ".svg");
    wanted.sort();
    for layout in ["single", "art"] {
        desk.ok(&format!("{TWO} --audience player --layout {layout} -o {layout}/{{name}}.svg"));
        assert_eq!(desk.names(layout, "svg"), wanted);
        assert!(wanted.iter().all(|name| !desk.text(&format!("{layout}/{name}")).contains("Myrtle")));
    }
}

#[test]
fn a_pattern_that_cannot_be_filled_is_refused() {
    let desk = Desk::new();
    for (line, cause) in [
        ("cards -o {title}.png", "unknown placeholder `{title}`"),
        ("cards -o {name}/face.png", "a folder's name cannot hold"),
        ("cards -n 1 -o {name}.pdf", "a pattern names pictures"),
        ("cards -n 1 --layout duplex -o {code}.png", "need a picture for each card"),
        ("loot --rooms 1 -o {name}.png", "need a picture for each card"),
        ("cards -o {name}.jpg", "cannot be written as jpg"),
        ("kit -o {n}", "names a folder"),
    ] {
        assert_says(&desk.fails(2, &format!("{line} --dpi 10")), &[cause]);
    }
    assert_eq!(desk.names("", ""), [""; 0]);
}

#[test]
fn a_pattern_replaces_no_picture_that_is_read_and_notes_those_that_are_left() {
    let desk = Desk::new();
    desk.write("deck/map.png", "the GM's own");
    for _ in 0..2 {
        let said = desk.ok(&format!("{TWO} -o deck/{{name}}-card.png")).err;
        assert!(!said.contains("note"), "{said}");
    }
    let said = desk.ok("cards --name \"Bog Myrtle\" --dpi 20 -o deck/{name}-card.png").err;
    assert_says(&said, &["Knitbone Salve-card.png is named like these pictures, but from before"]);
    desk.write("a.yaml", "ingredients: [{name: Bog Myrtle, image: deck/Bog Myrtle-card.png}]");
    assert_says(&desk.fails(2, "cards --from a.yaml -o deck/{name}-card.png"), &["is read by this run"]);
}

#[test]
fn a_token_is_the_drawing_alone_on_nothing() {
    let desk = Desk::new();
    desk.ok("cards --name \"Knitbone Salve\" --copies 3 --layout art --theme astral");
    let token = desk.png("output/cards.png");
    assert_eq!((token.width, token.height, token.pixel(0, 0)[3], token.pixel(256, 300)[3]), (512, 512, 0, 255));
    assert!((8..100).contains(&token.clear_margin()));
    desk.ok("show \"Knitbone Salve\" --layout art -o token.svg");
    let svg = desk.text("token.svg");
    assert!(svg.matches("<path").count() > 5 && !svg.contains("<use"));
    // Drawn by another program, it still has no ground.
    desk.write("a.yaml", "ingredients: [{name: A, image: token.svg}]").ok("cards --from a.yaml --layout art -o a.png");
    let redrawn = desk.png("a.png");
    assert_eq!((redrawn.pixel(30, 30)[3], redrawn.pixel(256, 300)[3]), (0, 255));
}

#[test]
fn tabletop_simulator_gets_even_cells_with_the_last_for_a_hidden_card() {
    let desk = Desk::new();
    let said = desk.ok(&format!("{TWO} --copies 36 --format tts")).err;
    assert_says(&said, &["Width 10, Height 7 and Number 69; for the last sheet, Width 2, Height 2 and Number 3"]);
    assert_eq!(desk.names("output", "png"), ["cards-tts-back.png", "cards-tts-face-1.png", "cards-tts-face-2.png"]);
    let (sheet, back) = (desk.png("output/cards-tts-face-1.png"), desk.png("output/cards-tts-back.png"));
    assert_eq!((sheet.width, sheet.height, sheet.has_alpha), (10 * back.width, 7 * back.height, false));
    let difference = |one: usize, other: usize| {
        let at = |cell: usize, x: usize, y: usize| sheet.pixel(cell % 10 * back.width + x, cell / 10 * back.height + y);
        let pixels = (0..back.width).flat_map(|x| (0..back.height).map(move |y| (x, y)));
        pixels.filter(|&(x, y)| at(one, x, y)[0].abs_diff(at(other, x, y)[0]) > 40).count()
    };
    assert!(difference(0, 35) < 10 && difference(36, 68) < 10);
    assert!(difference(35, 36) > 100 && difference(68, 69) > 100);
    assert_says(&desk.ok(&format!("{TWO} --format tts --back coded -o coded")).err, &["Unique Backs"]);
    assert_eq!(desk.names("coded", "png"), ["cards-tts-back-1.png", "cards-tts-face-1.png"]);
    assert_says(&desk.fails(2, "loot --format tts"), &["are made of cards"]);
}

#[test]
fn a_sheet_for_tabletop_simulator_is_never_more_than_4096_pixels_a_side() {
    let desk = Desk::new();
    desk.ok("cards --name \"Bog Myrtle\" --size 38x300mm --format tts");
    let size = imagesize::blob_size(&desk.bytes("output/cards-tts-face-1.png")).unwrap();
    assert_eq!((size.width, size.height), (2 * 259, 4096));
}

#[test]
fn a_licences_notice_goes_with_cards_that_are_on_no_sheet() {
    const NOTICE: &str = "https://creativecommons.org/licenses/by/4.0/legalcode";
    let (desk, line) = (Desk::new(), "cards --system 5e --name \"Potion of Healing\" --dpi 20");
    for flags in ["--layout single", "--layout single --size mini --audience player", "--layout art", "--printer mpc"] {
        desk.print(&format!("{line} {flags}")).assert_has(&[NOTICE]);
    }
    for flags in ["--layout single", "--layout art --audience player"] {
        assert_says(&desk.ok(&format!("{line} {flags} -o a.png")).err, &["pass on a-credit.txt"]);
        desk.ok(&format!("{line} {flags} -o a.svg"));
        for text in [desk.png("a.png").copyright, desk.text("a.svg"), desk.text("a-credit.txt")] {
            assert_says(&text, &[NOTICE]);
        }
    }
    desk.ok(&format!("{line} --printer mpc --back plain -o deck/{{name}}.png"));
    assert_eq!(desk.names("deck", "png"), ["Potion of Healing.png", "cards-back.png", "credit.png"]);
    assert_says(&desk.ok(&format!("{line} --format tts")).err, &["Number 2"]);
    assert_says(&desk.ok("list potions --system 5e --format csv").out, &[NOTICE]);
    desk.ok("show \"Bog Myrtle\" --dpi 20 -o own/a.png");
    assert_eq!((desk.names("own", ""), desk.png("own/a.png").copyright), (vec!["a.png".to_owned()], String::new()));
}
