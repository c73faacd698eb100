//! A publisher's controls, read back from the real PDF.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::harness::*;

/// Red pictures of 4 by 2 pixels.
const GIF: &str = "R0lGODlhBAACAPAAAP8AAAAAACH5BAAAAAAALAAAAAAEAAIAAAIDhG8FADs=";
const WEBP: &str = "UklGRhwAAABXRUJQVlA4TA8AAAAvA0AAAAcQ/Y/+ByKi/wEA";

/// A folder with those pictures, and this Markdown as `a.md`.
fn desk_with(markdown: &str) -> Desk {
    let desk = Desk::new();
    for (name, text) in [("red.gif", GIF), ("red.webp", WEBP)] {
        desk.write(name, BASE64_STANDARD.decode(text).unwrap());
    }
    desk.write("a.md", markdown);
    desk
}

fn screen(markdown: &str) -> Pdf {
    desk_with(markdown).print("zine a.md --fold none --seed 1")
}

/// The number of the last page with these words, from 1.
fn page_of(pdf: &Pdf, words: &str) -> usize {
    1 + pdf.pages.iter().rposition(|page| page.text().contains(&squeezed(words))).expect(words)
}

#[test]
fn a_cover_a_page_a_band_and_a_back_cover_reach_the_edge_of_the_bleed() {
    let desk = desk_with(
        "---\ntitle: Fen\ncover: red.webp\ncover_bleed: yes\n---\n![](red.gif){.bleed .top height=30%}\n\nWords.\n\n\
         ![](red.gif \"Dusk\"){.bleed}\n\n\\backcover\n\n![](red.webp){.bleed}\n\nThe blurb.",
    );
    for theme in THEMES {
        let pdf = desk.print(&format!("zine a.md --fold none --bleed 5mm --theme {theme}"));
        assert_eq!(["Fen", "Words.", "Dusk", "The blurb."].map(|words| pdf.has(words)), [true; 4]);
        assert_eq!(pdf.pages.len(), 4);
        for (page, foot) in pdf.pages.iter().zip([220.0, 5.0 + 63.0, 220.0, 220.0]) {
            let area = page.pictures[0];
            assert!(area.x0 < 0.01 && area.y0 < 0.01 && area.x1 > 157.99, "{theme}: {area:?}");
            assert!((area.y1 - foot).abs() < 0.01, "{theme}: {area:?}");
        }
        assert!(pdf.pages[1].letters.iter().all(|letter| letter.y > 68.0), "{theme}");
    }
    assert_says(
        &desk.ok("print printed.roll.yaml -o again.pdf").err,
        &["`red.webp` prints at 0 dpi", "5197 pixels wide"],
    );
    assert!(desk.bytes("again.pdf") == desk.bytes("printed.pdf"));
}

#[test]
fn a_cover_can_leave_its_words_to_the_picture() {
    let pdf = screen("---\ntitle: Fenland\ncover: red.gif\ncover_title: None\n---\nWords.");
    assert!(pdf.pages[0].letters.is_empty() && pdf.pages[0].pictures[0].width() > 148.0);
    assert_says(&pdf.metadata, &["Fenland"]);
}

#[test]
fn a_width_is_read_as_people_write_it() {
    let widths = |pictures: &[&str]| -> Vec<f64> {
        let pdf = screen(&format!("---\ncolumns: 1\n---\n{}", pictures.join("\n\n")));
        assert!(!pdf.has("{") && !pdf.has("|"), "{}", pdf.text());
        pdf.pages.iter().flat_map(|page| &page.pictures).map(|area| area.width()).collect()
    };
    let whole = widths(&["![](red.gif){width=100%}"])[0];
    let halves = [
        "![](red.gif){width=50%}",
        "![](red.gif){ Width = \"50 %\" }",
        "![](red.gif){width: 350px}",
        "![a pool|350](red.gif)",
        "![[red.gif|350x175]]",
    ];
    assert_eq!(widths(&halves).iter().map(|width| (width / whole * 100.0).round()).collect::<Vec<_>>(), [50.0; 5]);
    let inches = ["![](red.gif){width=2in}", "![](red.gif){width=50.8 mm}", "![](red.gif){height=1in}"];
    assert_eq!(widths(&inches).iter().map(|width| (width * 10.0).round()).collect::<Vec<_>>(), [508.0; 3]);
}

#[test]
fn text_runs_beside_a_picture_and_then_below_it() {
    let words: String = (0..120).map(|number| format!("eel{number} ")).collect();
    for (written, is_left) in [("![](red.gif){.left width=40%}", true), ("![[red.gif|right|280]]", false)] {
        let pdf = screen(&format!("---\ncolumns: 1\n---\n{written}\n\nSome *slanted words*.\n\n{words}"));
        pdf.assert_has(&[&format!("Some slanted words.{words}")]);
        let (page, area) = (&pdf.pages[0], pdf.pages[0].pictures[0]);
        let (level, below): (Vec<&Letter>, Vec<&Letter>) = page.letters.iter().partition(|it| it.y < area.y1 + 2.0);
        assert!(level.len() > 100 && level.iter().all(|it| if is_left { it.x > area.x1 } else { it.x < area.x0 }));
        let under = below.iter().filter(|it| (area.x0..area.x1).contains(&it.x)).map(|it| it.y).fold(999.0, f64::min);
        assert!(under < area.y1 + 10.0, "{written}: {under} against {area:?}");
    }
}

#[test]
fn a_page_reference_gives_the_page_of_a_heading_a_picture_or_an_entry() {
    let pdf = screen(
        "Go to [the weir](#the-weir){.page}, A[](#pool)A, B\\pageref{Bog Myrtle}B, C[](#Gr%C3%BCn)C or [here](#late).\n\n\
         \\pagebreak\n\n## The Weir\n\nEels.\n\n\\pagebreak\n\n![](red.gif \"Still\"){#pool}\n\n\\pagebreak\n\n\
         ```philtre\nentries: Bog Myrtle\n```\n\n\\pagebreak\n\n## Grün\n\n## Later {#late}\n\nHerons.",
    );
    pdf.assert_has(&["Go to the weir (p. 2), A3A, B4B, C5C or here."]);
    screen("---\npage references: true\n---\nSee [[#Pike]].\n\n\\pagebreak\n\n## Pike")
        .assert_has(&["See Pike (p. 2)."]);
}

#[test]
fn the_index_lists_entries_and_marked_words_in_order_with_their_pages() {
    let pages =
        ["An [eel]{.index} and [*zander*]{.index}.", "[Eels]{index=eel}.", "\\index{Eel}Élan [élan]{.index}", "None."];
    let last = "## Adders {.index}\n\nOne [eel]{.index}.\n\n```philtre\nentries: Bog Myrtle\n```";
    let pdf = screen(&[&pages[..], &[last]].concat().join("\n\n\\pagebreak\n\n"));
    pdf.assert_has(&[
        "An eel and zander.",
        "Eels.",
        "Élan élan",
        "A Adders 5 B Bog Myrtle 5 E Eel 1–3, 5 Élan 3 Z Zander 1",
    ]);
    let placed = screen("\\printindex\n\n\\pagebreak\n\nThe [pike]{.index} last.");
    assert!(page_of(&placed, "Pike 2") < page_of(&placed, "last."));
    screen("---\ncontents: true\n---\n# The [Tench]{.index}\n\nIt hides.").assert_has(&["T Tench 2"]);
    screen("---\nindex: true\n---\n# Fish\n\n## Zander\n\n### The *Pike*\n\nIt bites.")
        .assert_has(&["T The Pike 1 Z Zander 1"]);
    assert!(!screen("---\nindex: no\n---\nA [pike]{.index}.").has("Pike"));
}

#[test]
fn a_mistake_names_its_line_and_what_to_write() {
    for (written, said) in [
        ("See [](#the-wier).\n\n# The Weir", "did you mean `#the-weir`?"),
        ("See \\pageref{gone}.", "nothing in the zine is called `#gone`"),
        ("[a](https://example.com){.page}", "needs a link to a place in the zine"),
        ("![](red.gif){width=wide}", "write it like `40%`"),
        ("![](red.gif){width=140%}", "the limit is 1% to 100%"),
        ("![](red.gif){widht=40%}", "did you mean `width=`?"),
        ("![](red.gif){.left .right}", "both left and right"),
        ("![](red.gif){.bleed width=40%}", "takes its size and place from the page"),
        ("> ![](red.gif){.bleed}", "a line of its own"),
    ] {
        assert_says(&desk_with(&format!("Words.\n\n{written}")).fails(1, "zine a.md --format md"), &["a.md:3", said]);
    }
    for (key, said) in [
        ("columns: 3", "1 or 2 columns"),
        ("cover_bleed: true", "needs a picture of your own"),
        ("cover: red.gif {.bleed}", "`cover_bleed: true`"),
        ("pack: gone.yaml", "cannot read gone.yaml"),
        ("pack: ../other.yaml", "outside the folder"),
    ] {
        let desk = desk_with(&format!("---\ntitle: Fen\n{key}\n---\nWords."));
        assert_says(&desk.fails(1, "zine a.md --format md"), &["a.md:3", said]);
    }
    assert_says(&desk_with(&"[a]{.index} ".repeat(3001)).fails(1, "zine a.md"), &["the limit is 3000"]);
}

#[test]
fn braces_that_hold_no_attributes_are_printed() {
    let text = "[a]{so they say} [b](#x)\\{.page} `[c]{.index}` [d] {e}";
    let desk = desk_with(&format!("{text}\n\n## The {{odd}}\n\n![](red.gif){{.shadow}}"));
    assert_says(
        &desk.ok("zine a.md --fold none -o a.pdf").err,
        &["`.shadow` is not an attribute", "set as plain words"],
    );
    desk.pdf("a.pdf").assert_has(&["[a]{so they say} b{.page} [c]{.index} [d] {e}", "{odd}"]);
}

#[test]
fn pandocs_dashes_are_set_and_other_hyphens_stay() {
    screen("Roll 3--18---or not. Use --seed, a--b or `1--2`.").assert_has(&["3–18—or not. Use --seed, a--b or 1--2."]);
}

const PACK: &str = "ingredients: [{name: Toll Nettle, biomes: swamp, value: 2}, {name: Widow Cap, value: 3}]";

#[test]
fn front_matter_in_toml_names_a_pack_too() {
    let desk = desk_with("+++\npack = 'own.yaml'\n+++\n```philtre\nforage: swamp\nown: true\n```\n");
    desk.write("own.yaml", PACK).print("zine a.md --seed 1").assert_has(&["Toll Nettle"]);
}

#[test]
fn a_block_can_hold_only_the_authors_entries_and_no_rules() {
    let block = |keys: &str| format!("```philtre\n{keys}\nown: true\nnotes: false\nheading: Mine\n```\n");
    let desk =
        desk_with(&format!("---\npack: own.yaml\n---\n{}{}", block("forage: swamp"), block("loot: swamp\nrooms: 4")));
    desk.write("own.yaml", PACK);
    for system in ["field", "runic", "plain"] {
        let zine = desk.json(&format!("zine a.md --seed 1 --system {system}"));
        let (forage, loot) = (&zine["parts"][0]["forage"]["contents"], &zine["parts"][1]["loot"]["contents"]);
        let rows = each(&forage["rows"]).map(|row| &row["find"]);
        let names: std::collections::BTreeSet<&str> = rows.chain(finds(loot)).map(|it| word(it, "name")).collect();
        assert_eq!(Vec::from_iter(names), ["Toll Nettle", "Widow Cap"], "{system}");
        assert!(forage["title"] == "Mine" && forage["rule"] == "" && forage["notes"].is_null(), "{forage}");
        assert!(each(&loot["caches"]).all(|it| it["brewable"].is_null() && it["hiding_place"].is_null()), "{loot}");
    }
    assert_says(&desk.write("a.md", block("forage: swamp")).fails(1, "zine a.md"), &["there are none", "pack:"]);
}

#[test]
fn only_paper_is_padded() {
    let desk = desk_with("One.\n\n\\pagebreak\n\nTwo.");
    let pages = |flags: &str| desk.print(&format!("zine a.md --fold none {flags}")).pages.len();
    assert_eq!([pages(""), pages("--bleed 0"), pages("--bleed 3mm")], [2, 4, 4]);
}

#[test]
fn one_command_makes_the_files_for_a_store_from_one_roll() {
    let desk = desk_with("---\ntitle: Fen\n---\n```philtre\nloot: swamp\n```");
    desk.write("output/loot-player.pdf", "").ok("publish a.md --dpi 100");
    let [screen, print, booklet] = ["screen", "print", "booklet"].map(|name| desk.pdf(&format!("output/a-{name}.pdf")));
    let shape = |pdf: &Pdf| (pdf.pages.len(), pdf.pages[0].width.round());
    assert_eq!([&screen, &print, &booklet].map(shape), [(2, 148.0), (4, 154.0), (2, 297.0)]);
    // Small capitals read back in either case.
    let caches = screen.pages[1].text().to_lowercase();
    assert_says(&print.text().to_lowercase(), &[&caches]);
    assert_says(&booklet.text().to_lowercase(), &[&caches]);
    let cover = imagesize::blob_size(&desk.bytes("output/a-cover.png")).unwrap();
    assert_eq!((cover.width, cover.height), (583, 827));

    desk.ok("publish output/a-screen.roll.yaml -o again");
    assert!(desk.bytes("again/a-print.pdf") == desk.bytes("output/a-print.pdf"));
    desk.write("camp/philtre.yaml", "paper: letter\nhandouts: [{make: publish, files: [big.md]}]");
    assert_says(&desk.write("camp/big.md", "---\nsize: a4\n---\nWords.").ok("build camp").err, &["no booklet"]);
    assert!((desk.pdf("camp/output/big-print.pdf").pages[0].width - 216.35).abs() < 0.01);
    assert_says(&desk.fails(2, "publish a.md --format md"), &["cannot be written as md"]);
}

#[test]
fn webp_and_gif_pictures_print_on_cards_and_a_damaged_one_is_named() {
    let desk = desk_with("![](cut.gif)");
    desk.write("pack.yaml", "ingredients: [{name: Fern, image: red.gif}, {name: Moss, image: red.webp}]");
    assert_eq!(desk.print("cards --from pack.yaml").pages[0].pictures.len(), 2);
    desk.write("cut.gif", &desk.bytes("red.gif")[..30]);
    assert_says(&desk.fails(1, "zine a.md"), &["cut.gif", "damaged"]);
}
