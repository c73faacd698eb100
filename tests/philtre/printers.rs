//! What card printers and office printers are given: sizes, margins, backs and a PDF's preferences.

use crate::harness::*;

/// A picture that is red all over, and much wider than a card.
const RED: &str =
    r##"<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"><path d="M0 0H90V30H0z" fill="#f00"/></svg>"##;
const TWO: &str = "cards --name \"Bog Myrtle\" --name \"Knitbone Salve\"";

fn long_card(desk: &Desk) {
    desk.write("long.yaml", format!("ingredients: [{{name: Longwort, description: {}}}]", "It goes on. ".repeat(150)));
}

#[test]
fn each_printer_gets_its_exact_pixels_with_nothing_outside_the_safe_margin() {
    let desk = Desk::new();
    long_card(&desk);
    // The bleed and the safe margin together.
    let printers = [("gamecrafter", 825, 1125, 75), ("mpc", 822, 1122, 72), ("mpc-63x88", 816, 1110, 72)];
    for (turn, theme) in ["herbal", "ink", "astral"].into_iter().enumerate() {
        let decks = ["--name \"Knitbone Salve\"", "--from long.yaml --back plain", "-n 1 --audience player"];
        for (index, (printer, width, height, margin)) in printers.into_iter().enumerate() {
            let folder = format!("{theme}-{printer}");
            desk.ok(&format!(
                "cards {} --seed 1 --printer {printer} --theme {theme} -o {folder}",
                decks[(index + turn) % 3]
            ));
            let pictures = desk.names(&folder, "png");
            assert!(pictures.len() >= 2, "{pictures:?}");
            for name in pictures {
                let png = desk.png(&format!("{folder}/{name}"));
                assert_eq!((png.width, png.height, png.dpi, png.has_alpha), (width, height, 300.0, false));
                assert!(png.clear_margin() >= margin, "{folder}/{name}: {}", png.clear_margin());
            }
        }
    }
}

#[test]
fn a_printers_faces_and_backs_are_numbered_apart() {
    let desk = Desk::new();
    desk.ok(&format!("{TWO} --printer MPC --dpi 20"));
    let coded = ["cards-back-1.png", "cards-back-2.png", "cards-face-1.png", "cards-face-2.png"];
    assert_eq!(desk.names("output", "png"), coded);
    let said = desk.ok("print output/cards.roll.yaml --back plain --dpi 20").err;
    assert_says(&said, &["output/cards-back.png", "cards-back-1.png and", "left from an earlier run"]);
    assert_eq!(desk.print("print output/cards.roll.yaml --layout fronts").pages.len(), 1);
    let page = &desk.print(&format!("{TWO} --printer gamecrafter")).pages[0];
    assert!((page.width - 69.85).abs() + (page.height - 95.25).abs() < 0.01);
    assert_says(&desk.fails(2, "cards --printer mpc --size tarot"), &["--printer cannot be used with --size"]);
}

#[test]
fn a_kit_gives_only_its_cards_to_a_printer() {
    let desk = Desk::new();
    desk.ok("kit --rooms 1 --die d4 --fold mini --seed 1 --printer mpc --back plain --dpi 10");
    assert_eq!(desk.names("output", "pdf"), ["forage.pdf", "loot.pdf", "zine.pdf"]);
    assert!(desk.path("output/cards-back.png").is_file() && desk.path("output/cards-player-back.png").is_file());
}

#[test]
fn plain_backs_are_all_alike_even_behind_long_text_and_in_a_template_of_ones_own() {
    let desk = Desk::new();
    long_card(&desk);
    desk.write("own/back.typ.tera", "Back {{ card.code }} {{ card.name }}");
    for (templates, wanted) in [("", ""), ("--templates own", "Back")] {
        let pdf = desk.print(&format!("cards --from long.yaml --back Plain --layout single {templates}"));
        assert!(pdf.pages.len() >= 4);
        assert!(pdf.pages.chunks(2).all(|card| card[0].text().contains("Longwort") && card[1].text() == wanted));
    }
    let sheets = desk.print(&format!("{TWO} --back plain")).pages;
    assert!(sheets.len() == 2 && sheets[1].text().is_empty() && sheets[1].paths > 4);
}

#[test]
fn backs_can_come_first() {
    let desk = Desk::new();
    for (layout, wanted) in [("single", &[false, true, false, true][..]), ("duplex", &[false, true])] {
        let pages = desk.print(&format!("{TWO} --layout {layout} --backs-first")).pages;
        assert_eq!(pages.iter().map(|page| page.letters.len() > 50).collect::<Vec<_>>(), wanted, "{layout}");
    }
}

#[test]
fn a_picture_covers_the_back_and_its_bleed_and_stays_in_the_roll() {
    let desk = Desk::new();
    desk.write("red.svg", RED).ok(&format!("{TWO} --printer gamecrafter --back red.svg --dpi 40"));
    let back = desk.png("output/cards-back.png");
    for (x, y) in [(0, 0), (back.width - 1, back.height - 1), (back.width / 2, back.height / 2)] {
        assert_eq!(back.pixel(x, y), [255, 0, 0]);
    }
    std::fs::remove_file(desk.path("red.svg")).unwrap();
    desk.ok("print output/cards.roll.yaml --dpi 40 -o again");
    assert_eq!(desk.bytes("again/cards-back.png"), desk.bytes("output/cards-back.png"));
    assert_says(&desk.fails(1, "cards --back plian"), &["cannot read plian", "`plain`"]);
    assert_says(&desk.write("a.png", "words").fails(1, "cards --back a.png"), &["in a.png, the picture is not"]);
    assert_says(&desk.write("a.svg", "<svg><g").fails(1, "cards -n 1 --back a.svg"), &["`--back` is damaged"]);
}

#[test]
fn a_roll_or_a_campaign_takes_a_back_only_from_its_own_folder() {
    let desk = Desk::new();
    desk.write("red.svg", RED).write("game/art/red.svg", RED);
    desk.write("game/a.yaml", "roll: cards\nprint: {back: ../red.svg}\ncontents: {cards: [{name: Bog Myrtle}]}");
    assert_says(&desk.fails(1, "print game/a.yaml"), &["lies outside"]);
    for settings in ["back: ../red.svg\nhandouts: [cards]", "handouts: [{make: cards, back: ../red.svg}]"] {
        assert_says(&desk.write("game/philtre.yaml", settings).fails(1, "build game"), &["lies outside"]);
    }
    let settings = "back: art/red.svg
handouts:
  - {make: cards, n: 1, printer: mpc, dpi: 20}
  - {make: cards, n: 1, back: plain, output: output/plain.pdf}
  - {make: cards, n: 1, output: output/fronts.pdf}";
    desk.write("game/philtre.yaml", settings).ok("build game");
    assert_eq!(desk.png("game/output/cards-back.png").pixel(5, 5), [255, 0, 0]);
    assert_eq!(["plain", "fronts"].map(|name| desk.pdf(&format!("game/output/{name}.pdf")).pages.len()), [2, 1]);
}

#[test]
fn a_pdf_asks_for_full_size_and_its_turning_edge_and_is_tagged_unless_imposed() {
    let desk = Desk::new();
    desk.write("a.md", "# Bees\n\nThey hum.\n");
    for (line, duplex, tagged) in [
        ("cards -n 1", Some("Simplex"), false),
        ("cards -n 1 --layout duplex", Some("DuplexFlipLongEdge"), false),
        ("cards -n 1 --layout duplex --flip short", Some("DuplexFlipShortEdge"), false),
        ("cards -n 1 --layout duplex --sides backs", Some("Simplex"), false),
        ("cards --calibrate", Some("DuplexFlipLongEdge"), false),
        ("zine a.md", Some("DuplexFlipShortEdge"), false),
        ("zine a.md --fold mini", Some("Simplex"), false),
        ("zine a.md --fold none", None, true),
        ("loot --rooms 2", None, true),
        ("forage --die d4", None, true),
        ("shop --size village", None, true),
        ("table essences", None, true),
    ] {
        let pdf = desk.print(&format!("{line} --seed 1"));
        let asked = pdf.metadata.rsplit_once("/ViewerPreferences<</PrintScaling/None").expect(line).1;
        assert_eq!(asked.strip_prefix("/Duplex/").and_then(|rest| rest.split(['/', '>']).next()), duplex, "{line}");
        assert_eq!(pdf.metadata.contains("/StructTreeRoot"), tagged, "{line}");
        let table: usize = pdf.metadata.lines().nth_back(1).unwrap().parse().unwrap();
        assert!(desk.bytes("printed.pdf")[table..].starts_with(b"xref\n"), "{line}");
    }
}
