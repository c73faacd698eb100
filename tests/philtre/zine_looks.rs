//! How each look lays a zine out, read from the real PDF.

use crate::harness::*;

const THEMES: [&str; 3] = ["herbal", "ink", "astral"];

fn block(keys: &str) -> String {
    format!("```philtre\n{keys}\n```\n\n")
}

fn paragraphs(count: usize) -> String {
    "Rushes grow by the weir, and the miller cuts them in the autumn for whoever will carry them home.\n\n"
        .repeat(count)
}

fn print(markdown: &str, theme: &str) -> Pdf {
    Desk::new().write("a.md", markdown).print(&format!("zine a.md --fold none --seed 1 --theme {theme}"))
}

/// The first letter of each place on a page where a phrase is printed.
fn places<'a>(page: &'a Page, phrase: &str) -> Vec<&'a Letter> {
    let (phrase, letters) = (squeezed(phrase), &page.letters);
    let from = |at: usize| letters[at..].iter().take(phrase.len()).map(|it| it.text.as_str()).collect::<String>();
    (0..letters.len()).filter(|&at| from(at).starts_with(&phrase)).map(|at| &letters[at]).collect()
}

/// How far across the first page its paragraphs start, in hundredths of its width.
fn starts(pdf: &Pdf) -> Vec<u32> {
    let page = &pdf.pages[0];
    let mut starts: Vec<u32> = places(page, "Rushes").iter().map(|it| (it.x / page.width * 100.0) as u32).collect();
    starts.dedup();
    starts
}

#[test]
fn each_look_has_columns_and_margins_of_its_own_unless_the_zine_says() {
    let [herbal, ink, astral] = THEMES.map(|theme| starts(&print(&paragraphs(60), theme)));
    assert!(matches!(herbal[..], [..15]), "{herbal:?}");
    assert!(matches!(ink[..], [..15, 50..60]), "{ink:?}");
    assert!(matches!(astral[..], [22..35]), "{astral:?}");
    for theme in THEMES {
        for columns in [1, 2] {
            let pdf = print(&format!("---\ncolumns: {columns}\n---\n{}", paragraphs(60)), theme);
            assert_eq!(starts(&pdf).len(), columns, "{theme}");
        }
    }
}

#[test]
fn no_chapter_starts_in_the_last_lines_of_a_page() {
    let chapters: String = (1..=24).map(|length| format!("# Heading\n\n{}", paragraphs(length))).collect();
    for theme in THEMES {
        let pdf = print(&format!("---\ncontents: false\n---\n{chapters}"), theme);
        // The running foot names the chapter too, in small type.
        let large = |page| places(page, "Heading").into_iter().filter(|it| it.size > 12.0);
        let depths: Vec<f64> = pdf.pages.iter().flat_map(|page| large(page).map(|it| it.y / page.height)).collect();
        assert!(depths.len() == 24 && depths.iter().all(|&depth| depth < 0.8), "{theme}: {depths:?}");
    }
}

#[test]
fn every_booklet_prints_in_every_look_with_nothing_out_of_place() {
    let desk = Desk::new();
    for (index, system) in SYSTEMS.into_iter().chain(["5e"]).enumerate() {
        for (theme, paper) in ["ink", "astral"].into_iter().zip([["a4", "letter"], ["letter", "a4"]][index % 2]) {
            for fold in ["none", "mini"] {
                let line = format!("zine --system {system} --theme {theme} --paper {paper} --fold {fold} --seed 1");
                let said = desk.ok(&format!("{line} -o printed.pdf")).err;
                assert!(!said.contains("note:"), "{line}\n{said}");
            }
        }
    }
}

#[test]
fn an_entry_has_the_number_that_rolls_it_on_its_chart() {
    let desk = Desk::new();
    let charts = desk.write("a.md", block("table: charts")).json("zine a.md");
    let row = &charts["parts"][0]["table"]["rows"][2];
    for (theme, number) in THEMES.into_iter().zip(["3.", "3", "03"]) {
        let pdf = print(&block("recipes: field"), theme);
        for name in each(row).skip(1) {
            pdf.assert_has(&[&format!("{number}{}", name.as_str().unwrap().replace('\'', "’"))]);
        }
        pdf.assert_has(&["Booster", "Medicine", "d12"]);
    }
}

#[test]
fn a_long_list_shares_out_the_faces_of_a_d100() {
    print(&block("guide: 24"), "ink").assert_has(&["d100", "Over 96, roll again.", "1–4", "93–96"]);
}

#[test]
fn a_herbal_draws_a_guide_on_a_plate_with_a_key() {
    let names = Desk::new().write("a.md", block("guide: 7")).json("zine a.md")["parts"][0]["entries"].clone();
    let pdf = print(&block("guide: 7"), "herbal");
    let plate = pdf.pages.iter().find(|page| page.text().to_lowercase().starts_with("platei")).unwrap();
    for (thing, number) in each(&names["contents"]).zip(1..) {
        let line = format!("{number}. {}", word(thing, "name").replace('\'', "’"));
        assert!(plate.text().contains(&squeezed(&line)), "{line}");
    }
    pdf.assert_has(&["d8", "Over 7, roll again."]);
}

#[test]
fn a_handbook_charts_the_odds_of_a_table_of_rolls() {
    let table = "| 2d6 | Weather |\n|---|---|\n| 2–4 | Fog |\n| 5–9 | Rain |\n| 10–12 | Sun |\n";
    print(table, "astral").assert_has(&["17% 2–4", "67% 5–9", "17% 10–12"]);
    assert!(!print(&table.replace("10–12", "10–11"), "astral").has("%"));
}

#[test]
fn each_system_composes_its_cover_differently() {
    let desk = Desk::new();
    let composition = |system| desk.json(&format!("zine --system {system}"))["composition"].to_string();
    let all: std::collections::HashSet<String> = SYSTEMS.into_iter().chain(["5e"]).map(composition).collect();
    assert_eq!(all.len(), 6);
    let cover = |blocks: &str| print(&format!("---\ntitle: Fen\n---\nWords.\n\n{blocks}"), "ink").pages[0].paths;
    assert!(cover(&block("guide: 6")) > cover("") + 100);
}

#[test]
fn a_chapter_about_a_biome_has_its_landscape() {
    let paths = |markdown: &str| print(markdown, "ink").pages[0].paths;
    assert!(paths("# Into the Swamps\n\nMud.") > paths("# Into the Swampland\n\nMud.") + 50);
}

#[test]
fn a_guide_is_shared_among_biomes_with_nothing_twice() {
    let desk = Desk::new();
    let zine = desk.write("a.md", block("guide: 11\nhabitats: 3")).json("zine a.md");
    let guides: Vec<Vec<&str>> = each(&zine["parts"])
        .map(|part| each(&part["entries"]["contents"]).map(|it| word(it, "name")).collect())
        .collect();
    assert_eq!(guides.iter().map(Vec::len).collect::<Vec<_>>(), [4, 4, 3]);
    assert_eq!(guides.concat().into_iter().collect::<std::collections::HashSet<_>>().len(), 11);
    assert_eq!(each(&zine["habitats"]).count(), 3);
}
