//! `check`, and how bad data is reported.

use crate::harness::*;

const MISTAKES: &str = "\
ingredients:
  - name: Reed Lamp
    biomes: [forrest]
  - name: Tomb Sage
    rarity: legendry
    aparance: Grey.
  - name: reed lamp
  - {name: Shy Fern, image: fern.png}
  - {name: Far Tea, description: 茶}
tables:
  - name: Gappy
    die: d6
    rows: [{roll: 1-3, name: a}, {roll: 3-4, name: b}]
  - {name: Round, rows: [{table: Round}]}
patterns:
  - {name: again, fills: use, lines: '{use} and {use}'}
";

#[test]
fn one_check_reports_every_sort_of_mistake() {
    let desk = Desk::new();
    desk.write("a.yaml", format!("{MISTAKES}potions: [{{name: Long Draught, effect: {}}}]", "and on ".repeat(400)));
    desk.write("philtre.yaml", "data: a.yaml\npaper: a5\n");
    let said = desk.fails(1, "check");
    assert_says(&said, &["a.yaml:3:", "biomes: [forrest]", "`forest`?", "`legendary`?", "`appearance`?"]);
    assert_says(
        &said,
        &["only by letter case", "fern.png", "U+8336", "more than one row covers 3", "no row covers 5–6"],
    );
    assert_says(&said, &["`Round` loops", "a.yaml:16:", "Long Draught", "philtre.yaml:2:"]);
}

#[test]
fn bad_data_in_two_files_and_a_template_is_reported_together_and_touches_no_output() {
    let desk = Desk::new();
    desk.write("packs/a.yaml", "ingredients: [{name: A, biomes: swmap}]").write("packs/b.yaml", "potoins: []");
    desk.write("look/loot.typ.tera", "\n{% if %}").write("output/loot.pdf", "earlier");
    let said = desk.fails(1, "kit --data packs --templates look");
    assert_says(&said, &["did you mean `swamp`?", "did you mean `potions`?", "loot.typ.tera:2:"]);
    assert_eq!(desk.text("output/loot.pdf"), "earlier");
    assert_eq!(desk.path("output").read_dir().unwrap().count(), 1);
}

#[test]
fn a_damaged_picture_is_reported_with_its_entry() {
    let desk = Desk::new();
    desk.write("cut.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x09\0\0\0\x09\x08\x02\0\0\0")
        .write("cut.svg", "<svg><g");
    for picture in ["cut.png", "cut.svg"] {
        desk.write("a.yaml", format!("ingredients: [{{name: Shy Fern, image: {picture}}}]"));
        for line in ["check a.yaml", "cards --from a.yaml"] {
            assert_says(&desk.fails(1, line), &["the picture for `Shy Fern` is damaged"]);
        }
    }
    assert_says(&desk.write("a.md", "![](cut.png)").fails(1, "zine a.md"), &["the picture for `cut.png` is damaged"]);
}

#[test]
fn the_built_in_packs_pass() {
    assert_says(&Desk::new().ok("check").err, &["no problems"]);
}
