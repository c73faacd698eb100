//! YAML as people type it.

use crate::harness::*;

const PLAIN: &str = "ingredients:\n  - name: Mädesüß\n    rarity: rare\n    biomes: [swamp]\n";

fn cards(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let desk = Desk::new();
    desk.write(&format!("pack/{name}"), bytes).write("pack/empty.yaml", "").write("pack/note.yaml", "# to do\n");
    desk.ok("cards --from pack --format text").out
}

#[test]
fn a_pack_reads_the_same_however_it_is_typed_or_saved() {
    let expected = cards("a.yaml", PLAIN);
    assert_says(&expected, &["Mädesüß", "rare", "swamp"]);
    let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{PLAIN}").encode_utf16().flat_map(bytes).collect();
    let forms: [Vec<u8>; 8] = [
        "Ingredients:\n  - NAME: Mädesüß\n    Rarity: RARE\n    Biomes: [Swamp]\n".into(),
        "ingredients: {name: Mädesüß, rarity: rare, biomes: swamp}".into(),
        format!("\u{feff}{}", PLAIN.replace('\n', "\r\n")).into(),
        PLAIN.replace('\n', "\r").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        format!("---\n---\npotions:\n---\n{PLAIN}...\n").into(),
        "fen: &fen {rarity: rare, biomes: swamp, name: X}\ningredients:\n  - <<: *fen\n    name: Mädesüß\n".into(),
    ];
    for form in forms {
        assert_eq!(cards("a.YML", &form), expected, "{}", String::from_utf8_lossy(&form));
    }
}

#[test]
fn words_and_numbers_are_kept_as_written() {
    let shown = cards("a.yaml", "ingredients: [{name: No, description: 1.10, fields: {Dose: 007, Ripe: yes}}]");
    assert_says(&shown, &["No\n", "1.10", "007", "yes"]);
}

#[test]
fn a_slip_is_shown_on_its_line_with_the_way_to_mend_it() {
    let slips: [(&[u8], &str, &str); 9] = [
        (b"ingredients:\n  - name: A\n    description: Use: twice\n", ":3:", "put the whole text in quotes"),
        (b"ingredients:\n\t- name: A\n", ":2:", "only spaces"),
        (b"ingredients:\n  - name: A\n\n\tkind: plant\n", ":4:", "only spaces"),
        (b"ingredients:\n  - name: M\xe4des\xfc\xdf\n", ":2:", "save it again with the encoding UTF-8"),
        (b"ingredients:\n  - name:\xc2\xa0A\n    kind: plant\n", ":2:", "no-break space"),
        (b"ingredients:\n  - name:Bog Bean\n", ":2:", "no space after its colon"),
        (b"```yaml\ningredients: A\n```\n", ":1:", "Markdown fence"),
        (b"ingredients:\n  - name: A\n    name: B\n", ":3:", "put `- ` before it"),
        (b"version: 2\n", ":1:", "a later philtre"),
    ];
    let desk = Desk::new();
    for (bytes, line, advice) in slips {
        assert_says(&desk.write("a.yaml", bytes).fails(1, "list potions --data a.yaml"), &[line, advice]);
    }
}

#[test]
fn markdown_reads_the_same_with_any_line_ends() {
    let (desk, text) =
        (Desk::new(), "---\ntitle: Fen Law\n---\n\n# One\n\nEels.\n\n```philtre\ntable: essences\n```\n");
    let [unix, windows, old_mac] =
        ["\n", "\r\n", "\r"].map(|end| desk.write("a.md", text.replace('\n', end)).ok("zine a.md --format md").out);
    assert_eq!([&windows, &old_mac], [&unix; 2]);
}

#[test]
fn a_comma_that_cuts_a_field_short_is_reported() {
    let desk = Desk::new();
    desk.write("p.yaml", "ingredients:\n  - name: Nub\n    fields: {Price: 1,000}\n");
    assert_says(&desk.fails(1, "check p.yaml"), &["`000` has no value", "p.yaml:3", "in quotes"]);
    desk.write("p.yaml", "ingredients:\n  - name: Nub\n    fields:\n      Found by:\n").ok("check p.yaml");
}
