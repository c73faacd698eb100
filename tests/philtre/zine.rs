//! Booklets and the GM's own zines, folded from the real PDF.

use crate::harness::*;

/// Markdown of so many pages, each of which says its number.
fn numbered(pages: usize) -> String {
    (1..=pages).map(|page| format!("Leaf{page}x\n")).collect::<Vec<_>>().join("\n\\pagebreak\n\n")
}

/// The number on one panel of a side that is cut into columns and rows, and whether it is upright.
fn panel(side: &Page, (columns, rows): (f64, f64), at: (usize, usize)) -> (usize, bool) {
    let cell = |letter: &Letter| ((letter.x / side.width * columns) as usize, (letter.y / side.height * rows) as usize);
    let letters: Vec<&Letter> = side.letters.iter().filter(|letter| cell(letter) == at).collect();
    let text: String = letters.iter().map(|letter| letter.text.as_str()).collect();
    let number = text.split_once("Leaf").and_then(|(_, rest)| rest.split_once('x')?.0.parse().ok());
    (number.unwrap_or(0), letters[0].upright)
}

#[test]
fn a_printed_booklet_folds_to_its_pages_in_order_and_upright() {
    let desk = Desk::new();
    for (written, paper) in [(4_usize, "a4"), (6, "letter"), (12, "a4"), (64, "letter")] {
        for flip in ["short", "long"] {
            let pdf =
                desk.write("zine.md", numbered(written)).print(&format!("zine zine.md --flip {flip} --paper {paper}"));
            // Turned about its short edge a sheet swaps its halves; about its long edge it stands on its head.
            let leaf = |sheet: &[Page], half: usize| {
                let (number, upright) =
                    panel(&sheet[1], (2.0, 1.0), (if flip == "short" { 1 - half } else { half }, 0));
                [panel(&sheet[0], (2.0, 1.0), (half, 0)), (number, upright == (flip == "short"))]
            };
            let inwards = pdf.pages.chunks(2).flat_map(|sheet| leaf(sheet, 1));
            let outwards = pdf.pages.chunks(2).rev().flat_map(|sheet| leaf(sheet, 0).into_iter().rev());
            let wanted = (1..=written.next_multiple_of(4)).map(|page| (if page > written { 0 } else { page }, true));
            assert_eq!(inwards.chain(outwards).collect::<Vec<_>>(), wanted.collect::<Vec<_>>(), "{flip}");
        }
    }
}

#[test]
fn a_one_sided_printer_gets_the_fronts_and_the_backs_apart() {
    let desk = Desk::new();
    desk.write("zine.md", numbered(8));
    let sides = |sides: &str| {
        desk.print(&format!("zine zine.md --sides {sides}")).pages.iter().map(Page::text).collect::<Vec<_>>()
    };
    let both = sides("both");
    for (name, order) in [("fronts", [0, 2]), ("backs", [1, 3]), ("backs-reversed", [3, 1])] {
        assert_eq!(sides(name), order.map(|side| both[side].clone()));
    }
}

#[test]
fn a_printed_mini_zine_folds_to_its_panels_in_order_and_upright() {
    let desk = Desk::new();
    let pdf = desk.write("zine.md", numbered(8)).print("zine zine.md --fold mini");
    assert_eq!(pdf.pages.len(), 1);
    // Folded along its length the sheet is a ring, whose far side hangs upside down.
    let ring = [(3, 1), (3, 0), (2, 0), (1, 0), (0, 0), (0, 1), (1, 1), (2, 1)];
    for (at, number) in ring.into_iter().zip(1..) {
        assert_eq!(panel(&pdf.pages[0], (4.0, 2.0), at), (number, at.1 == 1));
    }
}

#[test]
fn a_mini_zine_that_is_too_long_says_by_how_much() {
    let desk = Desk::new();
    let said = desk.write("zine.md", numbered(8) + &"word ".repeat(400)).fails(1, "zine zine.md --fold mini");
    assert_says(&said, &["it is over by", "words", "panel 9"]);
    assert!(!desk.path("output").exists());
}

#[test]
fn unfolded_pages_are_the_booklets_with_bookmarks_links_and_tags() {
    let desk = Desk::new();
    let said = desk.ok("zine --seed 1 -o folded.pdf").err;
    assert!(said.lines().rev().take(2).zip(["fold", "Print"]).all(|(line, word)| line.contains(word)), "{said}");
    let (folded, flat) = (desk.pdf("folded.pdf"), desk.print("zine --seed 1 --fold none --bleed 0"));
    assert_eq!(flat.pages.len(), folded.pages.len() * 2);
    let pages = flat.pages.len();
    for (index, page) in flat.pages.iter().enumerate() {
        // Pages pair off from the two ends, and the odd-numbered ones lie on the right.
        let side = &folded.pages[index.min(pages - 1 - index)];
        let left = side.width / 2.0 - if index % 2 == 0 { 0.0 } else { page.width };
        let half: Vec<&Letter> =
            side.letters.iter().filter(|letter| (left..left + page.width).contains(&letter.x)).collect();
        let same =
            |(flat, folded): (&Letter, &&Letter)| libm::hypot(flat.x + left - folded.x, flat.y - folded.y) < 0.05;
        assert!(half.len() == page.letters.len() && page.letters.iter().zip(&half).all(same), "page {}", index + 1);
    }
    assert_says(&flat.metadata, &["/Outlines", "/Link", "/StructTreeRoot"]);
}

#[test]
fn every_system_has_a_full_booklet_and_a_pocket_edition_on_both_papers() {
    let desk = Desk::new();
    for (system, paper) in SYSTEMS.into_iter().flat_map(|system| [(system, "a4"), (system, "letter")]) {
        let line = format!("zine --system {system} --paper {paper} --seed 1");
        let booklet = desk.print(&format!("{line} --fold none --bleed 0"));
        assert!(booklet.pages.len() >= 12 && booklet.pages.len().is_multiple_of(4), "{line}");
        assert!(booklet.text().to_lowercase().contains("unofficial") && !booklet.has("{{"), "{line}");
        assert_eq!(desk.print(&format!("{line} --fold mini")).pages.len(), 1);
    }
}

#[test]
fn a_changed_price_changes_the_booklet() {
    let desk = Desk::new();
    desk.write("pack.yaml", "rules: {field: {essences: {gold: {price: 777}}}}");
    desk.print("zine --data pack.yaml --seed 1").assert_has(&["777 gp"]);
}

const MANUSCRIPT: &str = r#"---
title: Marsh Lore
subtitle: Notes from the reeds
author: A. Heron
licence: Share it freely
cover: map.svg
---
# Eels

Wet *and* **long**,[^eel] see [the weir][weir] <!-- hidden one --> or <b>ask</b> <name>.

<!-- hidden
two --> After a comment.

<div align="center">In a wrapper.</div>

1. First step
   - Inner step
2. Second step

> Quoted saying

| Bait | Catch |
|---|---|
| worm | elver |

![A map](map.svg "Where they run")

    let code = 1;

\pagebreak

Overleaf.

[^eel]: A footnote.[^inner]
[^inner]: Its own note.
[^spare]: A note that nothing cites.

[weir]: https://example.com/weir
"#;

#[test]
fn the_gms_markdown_loses_no_text_and_gains_none_of_ours() {
    let desk = Desk::new();
    desk.write(
        "one/map.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='3'><path d='M0 0h9v3z'/></svg>",
    );
    desk.write("one/eels.md", MANUSCRIPT).write("two.md", "# Herons\n\nThe second file.");
    let pdf = desk.print("zine one/eels.md two.md --fold none");
    pdf.assert_has(&[
        "Marsh Lore",
        "Notes from the reeds",
        "A. Heron",
        "Share it freely",
        "Eels",
        "Wet and long,",
        "see the weir or ask <name>.",
        "After a comment.",
        "In a wrapper.",
        "First step",
        "Inner step",
        "Second step",
        "Quoted saying",
        "worm elver",
        "Where they run",
        "let code = 1;",
        "A footnote.",
        "Its own note.",
        "A note that nothing cites.",
        "The second file.",
    ]);
    let page = |words: &str| pdf.pages.iter().position(|page| page.text().contains(&squeezed(words))).unwrap();
    assert_eq!(page("Overleaf."), page("let code") + 1);
    let all = (pdf.text() + &pdf.metadata).to_lowercase();
    assert!(["hidden", "<div", "philtre", "unofficial"].iter().all(|word| !all.contains(word)), "{}", pdf.text());
    assert_says(&pdf.metadata, &["https://example.com/weir"]);
}

#[test]
fn two_files_can_each_have_a_picture_of_the_same_name() {
    let desk = Desk::new();
    for (folder, shapes) in [("a", 1), ("b", 40)] {
        let svg = "<path d='M0 0h9v3z'/>".repeat(shapes);
        desk.write(
            &format!("{folder}/map.svg"),
            format!("<svg xmlns='http://www.w3.org/2000/svg' width='9' height='3'>{svg}</svg>"),
        );
        desk.write(&format!("{folder}/zine.md"), format!("![](map.svg)\n\nIn {folder}, see map.svg.\n\n\\pagebreak\n"));
    }
    let pdf = desk.print("zine a/zine.md b/zine.md --fold none");
    pdf.assert_has(&["In a, see map.svg.", "In b, see map.svg."]);
    assert!(pdf.pages[1].paths > pdf.pages[0].paths + 30);
}

#[test]
fn a_table_row_that_would_lose_a_cell_is_refused() {
    let desk = Desk::new();
    desk.write("zine.md", "| a | b |\n|---|---|\n| 1 |\n| 1 \\| 2 | 3 |\n\n> a | b\n> -|-\n> 1 | 2\n")
        .ok("zine zine.md --format md");
    desk.write("zine.md", "| a | b |\n|---|---|\n| 1 | 2 | 3 |\n");
    assert_says(&desk.fails(1, "zine zine.md"), &["zine.md:3", "more cells"]);
}

#[test]
fn each_block_pulls_in_its_matter_and_only_a_chapter_brings_our_credit() {
    let desk = Desk::new();
    let zine = |blocks: &[&str]| {
        let blocks: Vec<String> = blocks.iter().map(|block| format!("```philtre\n{block}\n```\n")).collect();
        desk.write("zine.md", blocks.join("\n")).print("zine zine.md --fold none --seed 1")
    };
    let own = zine(&[
        "forage: swamp\nseed: 5",
        "loot: crypt\nseed: 5",
        "table: What Is on the Bench",
        "entries: [Bog Myrtle]",
        "guide: 2",
        "chart: guild",
        "recipes: nebula",
        "record: runic",
        "drawing: moth",
        "example: runic --skill 80 --rank 3",
    ]);
    let (forage, loot) =
        (desk.json("forage --biome swamp --seed 5"), desk.json("loot --biome crypt --rooms 1 --seed 5"));
    own.assert_has(&each(&forage["rows"]).chain(finds(&loot)).map(|find| word(find, "name")).collect::<Vec<_>>());
    own.assert_has(&["What Is on the Bench", "Bog Myrtle", "Sleep Powder", "Record of brews", "An alchemical"]);
    assert!(!own.text().to_lowercase().contains("unofficial") && !own.has("--seed"));
    zine(&["chapter: field\nheading: Essences"]).assert_has(&["100 gp", "Field Alchemy!"]);
}

#[test]
fn markdown_from_other_tools_keeps_its_authors_and_its_inner_links() {
    let desk = Desk::new();
    let text = "---\ntitle: Fen\nauthor: [Ann, Bob]\ntags: [rpg]\n---\nSee [the rules](#the-rules) or [this](#gone).\n\n# The Rules\n\nNone.";
    desk.write("fen.md", text).print("zine fen.md --fold none").assert_has(&["See the rules or this."]);
    assert_eq!(desk.json("zine fen.md")["front"]["author"], "Ann and Bob");
    assert_eq!(String::from_utf8_lossy(&desk.bytes("printed.pdf")).matches("/Subtype/Link").count(), 1);
}

#[test]
fn a_table_too_wide_for_the_page_is_parted_and_keeps_its_words_whole() {
    let months: Vec<String> = (10..22).map(|month| format!("Flowering{month}")).collect();
    let table = format!("| Herb |{}\n|{}\n| Tansy | {} |", " M |".repeat(12), "---|".repeat(13), months.join(" | "));
    let pdf = Desk::new().write("year.md", table).print("zine year.md --fold none");
    let lines = pdf.pages.iter().flat_map(|page| page.letters.chunk_by(|one, next| one.y == next.y));
    let lines = lines.map(|line| line.iter().map(|letter| letter.text.as_str()).collect::<String>());
    let bands: Vec<String> = lines.filter_map(|line| Some(line.strip_prefix("Tansy")?.to_owned())).collect();
    assert!(bands.len() > 1 && bands.concat() == months.concat(), "{bands:?}");
}
