//! XLSX, ODS and XLS.

use super::*;

fn crc(bytes: &[u8]) -> u32 {
    let step =
        |crc: u32, &byte: &u8| (0..8).fold(crc ^ u32::from(byte), |crc, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1)));
    !bytes.iter().fold(!0, step)
}

/// A zip archive of parts that are not compressed. Each claims `extra` more bytes than it has.
pub fn zip(parts: &[(&str, &[u8])], extra: i32) -> Vec<u8> {
    let (mut body, mut index) = (Vec::new(), Vec::new());
    for (name, bytes) in parts {
        let length = bytes.len() as u32;
        let sizes = [crc(bytes), length, length.saturating_add_signed(extra), name.len() as u32].map(u32::to_le_bytes);
        let about = [&b"\x14\0\0\0\0\0\0\0\x21\0"[..], &sizes.concat()].concat();
        index.extend(
            [b"PK\x01\x02\x14\0", &about[..], &[0; 10], &(body.len() as u32).to_le_bytes(), name.as_bytes()].concat(),
        );
        body.extend([b"PK\x03\x04", &about[..], name.as_bytes(), bytes].concat());
    }
    let count = (parts.len() as u16).to_le_bytes();
    let places = [index.len() as u32, body.len() as u32].map(u32::to_le_bytes).concat();
    [&body[..], &index, b"PK\x05\x06\0\0\0\0", &count, &count, &places, &[0; 2]].concat()
}

/// The XML of a sheet with a heading, a name and these further rows.
pub fn sheet(rows: &str) -> String {
    let text = |at: &str, text: &str| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let merged = r#"<mergeCells><mergeCell ref="B2:B3"/></mergeCells>"#;
    let (heading, name) = (text("A1", "Name"), text("A2", "Rue"));
    format!(
        r#"<worksheet><sheetData><row r="1">{heading}</row><row r="2">{name}</row>{rows}</sheetData>{merged}</worksheet>"#
    )
}

/// A workbook of one sheet, whose one shared string is a megabyte long if `long`.
pub fn workbook(sheet: &[u8], long: bool, extra: i32) -> Vec<u8> {
    listed(1, sheet, long, extra)
}

/// The same, with the sheet listed so many times.
fn listed(times: usize, sheet: &[u8], long: bool, extra: i32) -> Vec<u8> {
    let sheets = format!("<workbook><sheets>{}</sheets></workbook>", r#"<sheet name="Herbs" r:id="a"/>"#.repeat(times));
    let link = |kind: &str, to: &str| {
        format!(r#"<Relationships><Relationship Id="a" Type="/relationships/{kind}" Target="{to}"/></Relationships>"#)
    };
    let (package, book) = (link("officeDocument", "xl/workbook.xml"), link("worksheet", "worksheets/a.xml"));
    let shared = format!("<sst><si><t>{}</t></si></sst>", "a".repeat(if long { 1 << 20 } else { 1 }));
    let parts: [(&str, &[u8]); 5] = [
        ("_rels/.rels", package.as_bytes()),
        ("xl/_rels/workbook.xml.rels", book.as_bytes()),
        ("xl/workbook.xml", sheets.as_bytes()),
        ("xl/sharedStrings.xml", shared.as_bytes()),
        ("xl/worksheets/a.xml", sheet),
    ];
    zip(&parts, extra)
}

fn with_rows(rows: &str) -> Vec<u8> {
    workbook(sheet(rows).as_bytes(), false, 0)
}

#[test]
fn every_sheet_of_entries_is_read_as_it_shows() {
    let imported = fixture("workbook.xlsx");
    let text = yaml(&imported.pack);
    holds(
        &text,
        &["value: 0.3\n", "2021-03-04", "Königskerze\n    biomes: [mountain]", "potions:", "category: medicine"],
    );
    holds(&said(&imported), &["the sheet `Shopping` is left out"]);
}

#[test]
fn each_sort_of_workbook_reads_as_it_is_shown() {
    let shown =
        "Name,Chance,Price,Dose,Sold by\nToll Nettle,25%,5 sp,1/3,The miller\nGate Moss,10%,12 sp,1/2,The miller";
    for name in ["shown.xlsx", "shown.ods", "shown.xls"] {
        let imported = fixture(name);
        assert_eq!(yaml(&imported.pack), pack("herbs.csv", shown), "{name}");
        holds(&said(&imported), &["one hidden row and one hidden column"]);
    }
}

#[test]
fn a_repeated_cell_counts_against_the_limits() {
    let cell = r#"<table-cell number-columns-repeated="900"><p>a</p></table-cell>"#;
    let content = format!(r#"<table name="A"><table-row number-rows-repeated="4000000000">{cell}</table-row></table>"#);
    holds(&refusal("a.ods", zip(&[("content.xml", content.as_bytes())], 0)), &["the limit is"]);
}

#[test]
fn a_note_names_the_sheet_and_the_row() {
    let imported = import("a.xlsx", with_rows(r#"<row r="7"><c r="B7"><v>3</v></c><c r="C7"><f>1+1</f></c></row>"#));
    holds(&said(&imported), &["a.xlsx, sheet Herbs:7", "the formula in row 7, column 3 has no result"]);
}

#[test]
fn a_far_off_cell_is_refused_unless_it_is_empty() {
    holds(
        &refusal("a.xlsx", with_rows(r#"<row><c r="XFD1048576"><v>1</v></c></row>"#)),
        &["row 1048576: the limit is"],
    );
    assert_eq!(names(&import("a.xlsx", with_rows(r#"<row><c r="XFD1048576"/></row>"#))), ["Rue"]);
}

#[test]
fn a_workbook_that_unpacks_to_too_much_is_refused() {
    holds(&refusal("a.xlsx", workbook(sheet("").as_bytes(), false, 1 << 30)), &["unpacks to too much"]);
    holds(&refusal("a.xlsx", workbook(sheet("").as_bytes(), true, -100)), &["not a workbook that can be read"]);
    let repeated = sheet(&r#"<row><c t="s"><v>0</v></c></row>"#.repeat(70));
    holds(&refusal("a.xlsx", workbook(repeated.as_bytes(), true, 0)), &["too much text"]);
}

#[test]
fn another_sort_of_spreadsheet_is_told_how_to_save() {
    for (name, bytes) in [("a.xls", &b"\xd0\xcf\x11\xe0\xa1"[..]), ("a.ods", b"PK\x03\x04"), ("a.xlsx", b"Name\nRue")] {
        holds(&refusal(name, bytes), &["save it again as .xlsx"]);
    }
}

#[test]
fn a_workbook_of_too_many_sheets_is_refused() {
    holds(&refusal("a.xlsx", listed(101, sheet("").as_bytes(), false, 0)), &["too many sheets: the limit is 100"]);
}
