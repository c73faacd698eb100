//! Every `--format` of every handout.

use crate::harness::*;

const HANDOUTS: [&str; 5] =
    ["loot --rooms 2", "forage --die d4", "cards -n 2", "table essences", "brew runic --skill 80 --rank 3"];

/// What a handout must say in any format, going by its JSON: every name and code, cell, or step of the working.
fn facts(desk: &Desk, line: &str) -> Vec<String> {
    let json = desk.json(&format!("{line} --seed 1"));
    let list = |key: &str| json[key].as_array().into_iter().flatten();
    let things = list("cards").chain(list("rows")).chain(list("caches").flat_map(|cache| each(&cache["items"])));
    let words =
        things.flat_map(|thing| [&thing["name"], &thing["code"]]).chain(list("working").map(|step| &step["value"]));
    let cells = list("rows").filter_map(|row| row.as_array()).flatten();
    let facts: Vec<String> = words.chain(cells).filter_map(|fact| fact.as_str()).map(squeezed).collect();
    assert!(facts.len() >= 4, "{line}");
    facts.into_iter().filter(|fact| fact != "Trouble").collect()
}

#[track_caller]
fn assert_holds(text: &str, facts: &[String]) {
    assert_says(&squeezed(text), &facts.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn the_extension_chooses_the_format() {
    let desk = Desk::new();
    for line in HANDOUTS {
        for name in ["x.pdf", "x.png", "x.svg", "x.json", "x.md"] {
            let ran = desk.ok(&format!("{line} --seed 1 --dpi 20 -o {name}"));
            assert!(ran.out.is_empty() && ran.err.contains(&format!("wrote {name}")), "{line} {name}");
        }
        let (pdf, facts) = (desk.pdf("x.pdf"), facts(&desk, line));
        assert_holds(&pdf.text(), &facts);
        assert_holds(&desk.text("x.md"), &facts);
        assert_eq!(desk.text("x.json"), desk.ok(&format!("{line} --seed 1 --format json")).out);
        // A brew's picture is its card alone, and its PDF is a sheet.
        let width = if line.starts_with("brew") { 70.0 } else { pdf.pages[0].width };
        let pixels = imagesize::blob_size(&desk.bytes("x.png")).unwrap().width;
        assert!((pixels as f64 - width / 25.4 * 20.0).abs() <= 1.0, "{line}");
        let svg = desk.text("x.svg");
        assert!(
            svg.starts_with("<svg") && svg.matches("<use ").count() >= facts.concat().chars().count() / 2,
            "{line}"
        );
    }
}

#[test]
fn text_formats_go_to_standard_output_and_write_nothing() {
    let desk = Desk::new();
    for line in HANDOUTS {
        let mut facts = facts(&desk, line);
        let out = |format: &str| desk.ok(&format!("{line} --seed 1 --format {format}")).out;
        assert_holds(&out("text"), &facts);
        assert!(out("md").starts_with('#'));
        // A saved roll holds names, from which codes follow.
        facts.retain(|fact| fact.len() != 7 || fact.as_bytes()[3] != b'-');
        assert_holds(&out("yaml"), &facts);
    }
    assert!(!desk.path("output").exists());
}

/// Compiled as a template, the source has nothing to lean on that stock Typst lacks.
#[test]
fn typst_source_is_whole_in_one_file() {
    let desk = Desk::new();
    desk.write("zine.md", "# Bees\n\n```philtre\nentries: Bog Myrtle\n```\n");
    // The source has pages in reading order, so it is compared with handouts that are not imposed.
    let cards = ["cards -n 2 --layout single --backs", "cards --calibrate"];
    for line in
        ["loot --rooms 2", "forage --die d4", "table essences", "zine zine.md --fold none"].into_iter().chain(cards)
    {
        let source = desk.ok(&format!("{line} --seed 1 --format typ")).out;
        assert!(!source.contains("#import \""), "{line}");
        desk.write("own/table.typ.tera", format!("{{% raw %}}{source}{{% endraw %}}"));
        let whole = desk.print("table essences --templates own").text();
        assert_eq!(whole, desk.print(&format!("{line} --seed 1")).text(), "{line}");
    }
}

#[test]
fn drawings_are_forms_without_the_transparency_that_makes_printers_rasterise() {
    let desk = Desk::new();
    let pdf = desk.print("cards -n 3 --layout duplex --seed 1");
    let bytes = String::from_utf8_lossy(&desk.bytes("printed.pdf")).into_owned();
    assert!(pdf.pages[0].paths > 30 && bytes.contains("/Subtype/Form") && !bytes.contains("/Transparency"));
}

#[test]
fn the_potions_of_a_system_come_as_cards_and_as_a_pack() {
    let desk = Desk::new();
    let listed = desk.json("list potions --system runic");
    let cards = desk.print("list potions --system runic");
    desk.ok("list potions --system runic -o mine.yaml");
    assert_eq!(each(&listed).len(), 20);
    assert_eq!(desk.json("list potions --system runic --no-builtin --data mine.yaml"), listed);
    for potion in each(&listed) {
        cards.assert_has(&[word(potion, "name"), word(potion, "code"), word(potion, "description")]);
    }
}
