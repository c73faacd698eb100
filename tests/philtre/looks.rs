//! The three looks say the same things in different layouts.

use serde_json::json;

use crate::harness::*;

const THEMES: [&str; 3] = ["herbal", "ink", "astral"];

/// How far across its page a phrase first starts, from 0 to 1.
#[track_caller]
fn across(pdf: &Pdf, phrase: &str) -> f64 {
    let page = &pdf.pages[0];
    let letters: Vec<_> = page.letters.iter().filter(|letter| !letter.text.trim().is_empty()).collect();
    let from = |start: usize| squeezed(&letters[start..].iter().map(|it| it.text.as_str()).collect::<String>());
    let start = (0..letters.len()).find(|&start| from(start).starts_with(&squeezed(phrase)));
    letters[start.unwrap_or_else(|| panic!("`{phrase}` is not on the first page"))].x / page.width
}

fn roll(of: &str, contents: serde_json::Value) -> Desk {
    let desk = Desk::new();
    desk.write("a.yaml", json!({"roll": of, "system": "field", "money": "# gp", "contents": contents}).to_string());
    desk
}

fn two_caches() -> Desk {
    let cache = |room, name| json!({"room": room, "container": "box", "items": [{"name": name, "value": 3}]});
    roll("loot", json!({"title": "Cellar", "caches": [cache(1, "Cork"), cache(2, "Wax")]}))
}

#[test]
fn each_look_prints_all_of_a_loot_sheet_on_one_page_with_no_note() {
    let desk = Desk::new();
    let line = "loot --biome swamp --seed heron";
    let loot = desk.json(line);
    for theme in THEMES {
        let said = desk.ok(&format!("{line} --theme {theme} -o {theme}.pdf")).err;
        assert!(!said.contains("note:"), "{said}");
        let pdf = desk.pdf(&format!("{theme}.pdf"));
        assert_eq!(pdf.pages.len(), 1, "{theme}");
        finds(&loot).for_each(|find| pdf.assert_has(&[word(find, "name"), word(find, "code")]));
    }
}

#[test]
fn each_look_prints_all_of_a_forage_table_on_one_page() {
    let desk = Desk::new();
    let line = "forage --biome swamp --die 2d6 --seed 1";
    let table = desk.json(line);
    for theme in THEMES {
        let pdf = desk.print(&format!("{line} --paper letter --theme {theme}"));
        assert_eq!(pdf.pages.len(), 1, "{theme}");
        pdf.assert_has(&["1/36", "2.8%"]);
        for row in each(&table["rows"]).filter(|row| row["code"].is_string()) {
            pdf.assert_has(&["name", "code", "description"].map(|key| word(row, key)));
        }
    }
}

#[test]
fn the_ornament_alone_decides_the_layout() {
    let rows = json!([{"roll": 1, "find": {"name": "Cork"}}, {"roll": 2, "find": {"name": "Wax"}}]);
    let (loot, forage) = (two_caches(), roll("forage", json!({"title": "Cellar", "die": "d2", "rows": rows})));
    for (ornament, side_by_side) in
        [("engraved", [true, false]), ("woodcut", [true, true]), ("instrument", [false, false])]
    {
        let second_column = [&loot, &forage].map(|desk| {
            desk.write("own.yaml", format!("themes: [{{name: own, extends: herbal, ornament: {ornament}}}]"));
            across(&desk.print("print a.yaml --data own.yaml --theme own"), "Wax") > 0.5
        });
        assert_eq!(second_column, side_by_side, "{ornament}");
    }
}

#[test]
fn a_cache_is_headed_by_the_name_that_the_gm_gave_its_room() {
    let desk = roll("loot", json!({"caches": [{"room": 4, "name": "Buttery", "container": "a crock"}]}));
    desk.print("print a.yaml").assert_has(&["Buttery: A crock"]);
}

#[test]
fn a_saved_forage_table_keeps_its_landscape() {
    let desk = Desk::new();
    for (system, in_space) in [("field", false), ("nebula", true)] {
        desk.ok(&format!("forage --biome swamp --system {system} --seed 1 -o {system}.svg"));
        let (first, saved) = (desk.text(&format!("{system}.svg")), desk.text(&format!("{system}.roll.yaml")));
        assert_eq!(saved.contains("space: true"), in_space);
        let again = |roll: &str| {
            desk.write("again.yaml", roll).ok("print again.yaml -o again.svg");
            desk.text("again.svg")
        };
        assert!(again(&saved) == first, "{system}");
        assert!(again(&saved.replace("    biome: swamp", "    biome: mire")).len() != first.len(), "{system}");
    }
}

#[test]
fn a_credit_is_on_every_page_whatever_the_look_or_template() {
    let jar = |number| json!({"name": format!("Jar {number}"), "credit": "By leave of the Cork Guild."});
    let desk = roll("loot", json!({"caches": [{"room": 1, "items": (0..70).map(jar).collect::<Vec<_>>()}]}));
    desk.write("own/loot.typ.tera", "#import \"sheets.typ\": *\n#show: handout.with(\"\", \"\", 1)\nA#pagebreak()B");
    for flags in ["--theme herbal", "--theme ink", "--theme astral --audience player", "--templates own"] {
        let pages = desk.print(&format!("print a.yaml {flags}")).pages;
        assert!(pages.len() > 1, "{flags}");
        assert!(pages.iter().all(|page| page.text().matches("ByleaveoftheCorkGuild.").count() == 1), "{flags}");
    }
    Desk::new().print("shop --system 5e --size city --seed 1 --audience player").assert_has(&["SRD 5.2.1"]);
}

#[test]
fn a_credit_too_long_for_the_foot_begins_on_each_page_and_is_whole_on_the_last() {
    let credit = format!("Firstly {}lastly.", "and then ".repeat(200));
    let desk = roll("loot", json!({"caches": [{"room": 1, "items": [{"name": "Cork", "credit": credit}]}]}));
    let pdf = desk.print("print a.yaml");
    pdf.assert_has(&[&credit]);
    assert_eq!(pdf.text().matches("Firstly").count(), pdf.pages.len() + 1);
}

#[test]
fn each_look_is_whole_in_one_file_of_typst() {
    let desk = two_caches();
    for (theme, own_mark) in THEMES.into_iter().zip(["#let garland(", "#let reversed-bar(", "#let reticle("]) {
        for (name, line) in [("loot", "print a.yaml"), ("cards", "cards --from a.yaml --layout duplex")] {
            desk.ok(&format!("{line} --theme {theme} -o {theme}-{name}.typ"));
            let source = desk.text(&format!("{theme}-{name}.typ"));
            assert!(source.contains(own_mark) && !source.contains("#import"), "{theme} {name}");
        }
    }
}

#[test]
fn a_sheet_in_a_script_that_runs_from_the_right_is_mirrored() {
    let desk = two_caches();
    for theme in THEMES {
        let [usual, mirrored] =
            ["en", "he"].map(|lang| desk.print(&format!("print a.yaml --theme {theme} --lang {lang}")));
        assert!(across(&usual, "Cork") < 0.4 && across(&mirrored, "Cork") > 0.6, "{theme}");
    }
}

#[test]
fn arabic_is_set_in_a_proportional_face() {
    let desk = Desk::new();
    desk.write("a.yaml", "ingredients: [{name: زعتر, description: عشبة برية}]");
    for theme in THEMES {
        assert!(
            desk.print(&format!("cards --from a.yaml --theme {theme}")).metadata.contains("NotoSansArabic"),
            "{theme}"
        );
    }
}
