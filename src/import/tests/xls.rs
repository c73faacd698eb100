//! XLS, record by record.

use std::io::{Cursor, Write};

use super::*;

fn record(kind: u16, parts: &[&[u8]]) -> Vec<u8> {
    let data = parts.concat();
    [&kind.to_le_bytes()[..], &(data.len() as u16).to_le_bytes(), &data].concat()
}

/// The record of a cell in the first style.
fn cell(kind: u16, row: u16, column: u8, value: &[u8]) -> Vec<u8> {
    record(kind, &[&row.to_le_bytes(), &[column, 0, 0, 0], value])
}

fn shared(row: u16, column: u8, index: u8) -> Vec<u8> {
    cell(0xfd, row, column, &[index, 0, 0, 0])
}

/// A stream of one sheet, in version 5 or 6 of the format.
fn stream(version: u8, globals: &[Vec<u8>], cells: &[Vec<u8>]) -> Vec<u8> {
    let (begin, end) = (record(0x809, &[&[0, version, 0, 0]]), record(0x0a, &[]));
    let name: &[u8] = if version == 5 { b"\x01A" } else { b"\x01\0A" };
    let head = |start: u32| {
        [begin.clone(), globals.concat(), record(0x85, &[&start.to_le_bytes(), &[0, 0], name]), end.clone()].concat()
    };
    [head(head(0).len() as u32), begin.clone(), cells.concat(), end.clone()].concat()
}

/// The file that holds such a stream.
pub fn workbook(stream: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(stream).unwrap();
    file.into_inner().into_inner()
}

/// A stream with every sort of cell, and a shared text that goes on in another record, in wider letters.
pub fn every_sort() -> Vec<u8> {
    let texts = [
        record(0xfc, &[&[0; 8], b"\x04\0\0Name", b"\x05\0\0Ratio", b"\x05\0\x08\x01\0R\xfc"]),
        record(0x3c, &[b"\x01\x42\x01k\0a\0", &[0; 4], b"\x03\0\0Eel"]),
    ];
    let result = |sort: u8| [sort, 0, 1, 0, 0, 0, 0xff, 0xff];
    let cells = [
        [shared(0, 0, 0), shared(0, 1, 1), cell(0x204, 0, 2, b"\x04\0\0Keen")],
        [shared(1, 0, 2), cell(0x203, 1, 1, &1.25f64.to_le_bytes()), cell(0x205, 1, 2, &[0, 0])],
        [shared(2, 0, 3), cell(0xbd, 2, 1, &[31, 0, 0, 0, 0, 0, 0, 0, 0xf8, 0x3f, 2, 0]), Vec::new()],
        [cell(0x06, 3, 0, &result(0)), record(0x207, &[b"\x03\0\0Rue"]), cell(0x06, 3, 1, &result(2))],
        [cell(0x06, 3, 2, &result(1)), record(0xe5, &[&[1, 0, 9, 0, 9, 0, 0, 0, 1, 0]]), Vec::new()],
    ];
    stream(6, &texts, cells.as_flattened())
}

#[test]
fn every_sort_of_cell_reads_as_it_is_shown() {
    let imported = import("a.xls", workbook(&every_sort()));
    let shown = "Name,Ratio,Keen\nRüłka,1.25,FALSE\nEel,0.07,1.5\nRue,,TRUE";
    assert_eq!(yaml(&imported.pack), pack("a.csv", shown));
    holds(&said(&imported), &["the formula in row 4, column 2 has no result"]);
}

#[test]
fn an_older_workbook_is_read_in_its_code_page() {
    let cells = [cell(0x204, 0, 0, b"\x04\0Name"), cell(0x204, 1, 0, b"\x04\0\xcc\xff\xf2\xe0")];
    let cyrillic = record(0x42, &[&1251u16.to_le_bytes()]);
    assert_eq!(names(&import("a.xls", workbook(&stream(5, &[cyrillic], &cells)))), ["Мята"]);
}

#[test]
fn a_workbook_that_is_cut_short_anywhere_is_refused() {
    let whole = every_sort();
    for length in 0..whole.len() {
        holds(&refusal("a.xls", workbook(&whole[..length])), &["cut short"]);
    }
    holds(&refusal("a.xls", workbook(&stream(6, &[], &[record(0xe5, &[&[9, 0]])]))), &["cut short"]);
    holds(&refusal("a.xls", workbook(&stream(6, &[record(0x2f, &[&[1, 0]])], &[]))), &["has a password"]);
}

#[test]
fn a_shared_text_counts_against_the_limit_at_each_cell() {
    let cells: Vec<Vec<u8>> = (0..9000).map(|row| shared(row, 0, 0)).collect();
    for letter in [b'a', b' '] {
        let text = record(0xfc, &[&[0; 8], &8000u16.to_le_bytes(), &[0], &[letter; 8000]]);
        holds(&refusal("a.xls", workbook(&stream(6, &[text], &cells))), &["too much text"]);
    }
}
