//! Every `--format` of every handout.

use crate::harness::*;

const HANDOUTS: [&str; 5] =
    ["loot --rooms 2", "forage --die d4", "cards -n 2", "table essences", "brew runic --skill 80 --rank 3"];

#[test]
fn the_extension_chooses_the_format() {
    let desk = Desk::new();
    for line in HANDOUTS {
        for (name, start) in
            [("x.pdf", &b"%PDF"[..]), ("x.png", b"\x89PNG"), ("x.svg", b"<svg"), ("x.json", b"{"), ("x.md", b"#")]
        {
            let ran = desk.ok(&format!("{line} --seed 1 --dpi 20 -o {name}"));
            assert!(desk.bytes(name).starts_with(start) && ran.out.is_empty(), "{line} {name}");
            assert_says(&ran.err, &[&format!("wrote {name}")]);
        }
    }
}

#[test]
fn text_formats_go_to_standard_output_and_write_nothing() {
    let desk = Desk::new();
    for line in HANDOUTS {
        for format in ["text", "md", "json", "yaml"] {
            assert!(desk.ok(&format!("{line} --seed 1 --format {format}")).out.len() > 100, "{line} {format}");
        }
    }
    assert!(!desk.path("output").exists());
}

/// Compiled as a template, the source has nothing to lean on that stock Typst lacks.
#[test]
fn typst_source_is_whole_in_one_file() {
    let desk = Desk::new();
    desk.write("zine.md", "# Bees\n\n```philtre\nentries: Bog Myrtle\n```\n");
    let more = ["cards -n 2 --layout duplex", "cards --calibrate", "zine zine.md --fold none"];
    for line in HANDOUTS.into_iter().chain(more) {
        let source = desk.ok(&format!("{line} --seed 1 --format typ")).out;
        assert!(!source.contains("#import \""), "{line}");
        desk.write("own/table.typ.tera", format!("{{% raw %}}{source}{{% endraw %}}"));
        let (whole, usual) =
            (desk.print("table essences --templates own").text(), desk.print(&format!("{line} --seed 1")));
        assert!(usual.text().contains(&whole.chars().take(20).collect::<String>()) && whole.len() > 100, "{line}");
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
