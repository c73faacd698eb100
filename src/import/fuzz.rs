//! Damages each fixture at random. Whatever comes of it is a message or a pack that loads, and never a panic.
//!
//! `PROPTEST_CASES` sets the number of cases.

use std::io::{Cursor, Read};

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::tests::{FIXTURES, attempt, fixture_bytes, workbooks, xls};
use super::{Options, Purpose, Target};

/// What means something to one of the readers, separated by `¦`.
const FRAGMENTS: &str = "\"¦\"\"¦'¦,¦;¦\t¦|¦\n¦\r¦\n\n¦ ¦:¦: ¦- ¦#¦[¦]¦{¦}¦\\¦\\n¦\\u0000¦\\u0301¦\\ud83c¦&a ¦*a¦<<¦~¦null¦---\n¦\
    <¦>¦<b>¦</b>¦<i>¦<p>¦<br>¦<li>¦<ol>¦<td>¦<!--¦-->¦&amp;¦&#0;¦&#13;¦&#x85;¦&#xfeff;¦&nbsp;¦[[/r ¦]]¦@UUID[¦=¦'=¦sep=¦\
    0¦-1¦9¦.5¦1e9¦2147483647¦99999999999¦d¦é¦ß¦İ¦🌿¦\u{301}¦\u{a0}¦\u{feff}¦\u{2028}¦\
    Name¦name¦Field:¦fields¦Markdown¦Copies¦Image¦Total¦range¦results¦contents¦property | ¦Quantity: ¦\
    %%¦[[¦![[¦{{¦}}¦{@b ¦{@¦@Check[¦[[/save ¦> ¦**¦::¦```¦# ¦1. ¦d66¦11-¦<section class=\"secret\">¦<th>¦<tr>";

/// Where an edit falls, how much it cuts, what it puts in, and whether that comes from the file itself.
type Edit = (Index, usize, &'static str, Option<Index>);

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let cut = prop_oneof![4 => Just(0), 3 => 0..4usize, 1 => 0..60usize];
    let fragment = select(FRAGMENTS.split('¦').chain([""; 8]).collect::<Vec<&str>>());
    prop::collection::vec((any::<Index>(), cut, fragment, prop::option::weighted(0.15, any::<Index>())), 1..6)
}

fn damaged(bytes: &[u8], edits: &[Edit]) -> Vec<u8> {
    edits.iter().fold(bytes.to_vec(), |own, (at, cut, fragment, from)| {
        let at = at.index(own.len() + 1);
        let copied = from.map(|from| bytes[from.index(bytes.len())..].iter().take(30).copied().collect::<Vec<u8>>());
        [&own[..at], copied.as_deref().unwrap_or(fragment.as_bytes()), &own[(at + cut).min(own.len())..]].concat()
    })
}

/// The text with a number that is too big or too small in the place of one of its digits.
fn with_odd_number(text: &[u8], (digit, number): (Index, Index)) -> Vec<u8> {
    let digits: Vec<usize> = (0..text.len()).filter(|&at| text[at].is_ascii_digit()).collect();
    let odd = number.get(&["", "0", "-1", "65536", "1048577", "4294967295", "99999999999999999999", "1e308", "NaN"]);
    let at = if digits.is_empty() { 0 } else { *digit.get(&digits) };
    [&text[..at], odd.as_bytes(), &text[at + 1..]].concat()
}

/// The XML files in a workbook's archive, with their names.
fn parts_of(name: &str) -> Vec<(String, Vec<u8>)> {
    let mut archive = zip::ZipArchive::new(Cursor::new(fixture_bytes(name))).unwrap();
    let count = archive.len();
    let part = |index| {
        let (mut part, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        part.read_to_end(&mut bytes).unwrap();
        bytes.starts_with(b"<").then(|| (part.name().unwrap().to_string(), bytes))
    };
    (0..count).filter_map(part).collect()
}

fn survives(name: &str, bytes: &[u8], target: Option<Target>) -> bool {
    [Purpose::Pack, Purpose::Cards, Purpose::Tables].into_iter().all(|purpose| {
        match attempt(name, bytes, &Options { target, purpose, ..Options::default() }) {
            Ok(imported) => imported.notes.iter().all(|note| note.render("note").starts_with("note")),
            Err(error) => error.to_string().starts_with("error"),
        }
    })
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn a_damaged_file_gives_a_pack_or_a_message(
        file in 0..FIXTURES.len(),
        edits in edits(),
        target in prop::option::weighted(0.2, select(Target::ALL)),
    ) {
        let (name, bytes) = FIXTURES[file];
        prop_assert!(survives(name, &damaged(bytes, &edits), target));
    }

    #[test]
    fn a_damaged_sheet_in_a_sound_archive_does_too(edits in edits()) {
        let sheet = workbooks::sheet(r#"<row r="3"><c r="A3" t="s"><v>0</v></c><c r="C3" s="1"><f>B2</f><v>2.5</v></c></row>"#);
        prop_assert!(survives("a.xlsx", &workbooks::workbook(&damaged(sheet.as_bytes(), &edits), false, 0), None));
    }

    #[test]
    fn a_damaged_ods_sheet_does_too(edits in edits()) {
        let cells = r#"<table-cell number-rows-spanned="2"><p>Name</p></table-cell><table-cell number-columns-repeated="2"><p>a<s c="2"/>b</p></table-cell>"#;
        let content = format!(r#"<table name="A"><table-column visibility="collapse"/><table-row number-rows-repeated="3">{cells}</table-row></table>"#);
        prop_assert!(survives("a.ods", &workbooks::zip(&[("content.xml", &damaged(content.as_bytes(), &edits))], 0), None));
    }

    #[test]
    fn any_damaged_part_of_a_workbook_does_too(
        name in select(["shown.xlsx", "shown.ods"].as_slice()), part: Index, edits in edits(), number: (Index, Index),
    ) {
        let mut parts = parts_of(name);
        let (_, xml) = part.get_mut(&mut parts);
        *xml = if edits.len() > 2 { with_odd_number(xml, number) } else { damaged(xml, &edits) };
        let parts: Vec<(&str, &[u8])> = parts.iter().map(|(name, xml)| (name.as_str(), xml.as_slice())).collect();
        prop_assert!(survives(name, &workbooks::zip(&parts, 0), None));
    }

    /// Its parts are found by their offsets, so bytes are changed and not moved.
    #[test]
    fn a_damaged_xls_file_does_too(changes in prop::collection::vec((any::<Index>(), any::<u8>()), 1..6)) {
        let changed = |mut bytes: Vec<u8>| {
            changes.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
            bytes
        };
        prop_assert!(survives("a.xls", &changed(fixture_bytes("shown.xls").to_vec()), None));
        prop_assert!(survives("a.xls", &xls::workbook(&changed(xls::every_sort())), None));
    }

    #[test]
    fn any_text_in_any_place_makes_a_pack_that_loads(edits in [edits(), edits(), edits()]) {
        let [name, label, text] = edits.map(|edits| edits.iter().map(|edit| edit.2).collect::<String>());
        let list = serde_json::json!([{"name": name, "desc": text, "fields": {label.clone(): text}}]);
        let deck = serde_json::json!([{"title": name, "contents": [label, format!("property | {label} | {text}")]}]);
        let table = serde_json::json!({"name": label, "results": [{"name": name, "description": text, "range": [1, 2]}]});
        let item = serde_json::json!({"_id": "a", "name": name, "type": label, "system": {"description": {"value": text}, "price": label}});
        let brew = serde_json::json!({"item": [{"name": name, "source": "a", "type": label, "entries": [text, {"name": label}]}]});
        let dump = serde_json::json!([{"slug": "a", "name": name, "desc": text}]);
        prop_assert!(survives("a.md", format!("# {name}\n*Potion*\n\n**{label}:** {text}").as_bytes(), None), "{}", "a note");
        for file in [list, deck, table, item, brew, dump] {
            prop_assert!(survives("a.json", file.to_string().as_bytes(), None));
        }
    }
}
