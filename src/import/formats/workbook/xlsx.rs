//! XLSX. calamine gives the values and their formats; what is hidden is read from the XML.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

use super::archive::{Archive, Attributes, Xml, walk};
use super::number;
use super::sheet::{Book, Hidden};
use crate::problem::Problem;

pub fn read(bytes: &[u8], archive: &mut Archive<'_>, book: &mut Book<'_>) -> Result<(), Problem> {
    let mut xlsx = Xlsx::new(Cursor::new(bytes)).map_err(|error| book.damaged(&error))?;
    let (paths, from_1904) = (sheet_paths(archive, book.name)?, xlsx.has_1904_epoch());
    let sheets = xlsx.sheets_metadata().to_vec();
    for sheet in sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        if !book.open(&sheet.name, sheet.visible == SheetVisible::Visible)? {
            continue;
        }
        let mut cells = xlsx.worksheet_cells_reader(&sheet.name).map_err(|error| book.damaged(&error))?;
        let mut formats = HashMap::new();
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(|error| book.damaged(&error))? {
            let format = formats.entry(style).or_insert_with(|| {
                let written = cells.styles().get(style)?.number_format.as_ref()?;
                number::format(written.format_id.unwrap_or_default(), Some(&written.format_code))
            });
            let value = Data::from(cell.get_value().clone());
            book.keep(cell.get_position(), &number::shown(&value, format.as_ref(), from_1904))?;
        }
        drop(cells);
        let xml = paths.get(&sheet.name).map(|path| archive.part(path)).transpose()?.flatten().unwrap_or_default();
        let (hidden, has_formulas) = layout(&xml, book.name)?;
        if has_formulas {
            let mut cells = xlsx.worksheet_cells_reader(&sheet.name).map_err(|error| book.damaged(&error))?;
            while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(|error| book.damaged(&error))? {
                if cell.formula.is_some() && matches!(Data::from(cell.value), Data::Error(_) | Data::Empty) {
                    book.no_result(cell.pos);
                }
            }
        }
        for merged in xlsx.merge_cells_by_sheet_name(&sheet.name).map_err(|error| book.damaged(&error))? {
            book.merge(merged.start, merged.end.0)?;
        }
        book.hide(hidden);
    }
    Ok(())
}

/// The path in the archive of each sheet, by its name.
fn sheet_paths(archive: &mut Archive<'_>, name: &str) -> Result<HashMap<String, String>, Problem> {
    let mut pairs = |path: &str, tag: &str, [key, value]: [&str; 2]| {
        let mut found = HashMap::new();
        walk(name, &archive.part(path)?.unwrap_or_default(), |step| {
            if let Xml::Open(own, attributes) = step {
                found.extend(attributes.get(key).zip(attributes.get(value)).filter(|_| own == tag));
            }
            Ok(())
        })?;
        Ok::<_, Problem>(found)
    };
    let sheets = pairs("xl/workbook.xml", "sheet", ["name", "id"])?;
    let targets = pairs("xl/_rels/workbook.xml.rels", "Relationship", ["Id", "Target"])?;
    let path = |target: &String| target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);
    Ok(sheets.into_iter().filter_map(|(sheet, id)| Some((sheet, path(targets.get(&id)?)))).collect())
}

/// What a sheet hides, and whether it has any formula.
fn layout(xml: &str, name: &str) -> Result<(Hidden, bool), Problem> {
    let (mut hidden, mut has_formulas, mut row) = (Hidden::default(), false, 0u32);
    let is_hidden = |attributes: &Attributes<'_>| matches!(attributes.get("hidden").as_deref(), Some("1" | "true"));
    walk(name, xml, |step| {
        match step {
            Xml::Open("f", _) => has_formulas = true,
            Xml::Open("row", attributes) => {
                row = attributes.number("r").unwrap_or(row.saturating_add(1));
                hidden.rows.extend(row.checked_sub(1).map(|row| row..=row).filter(|_| is_hidden(&attributes)));
            }
            Xml::Open("col", attributes) if is_hidden(&attributes) => {
                let [from, to] = ["min", "max"].map(|end| attributes.number(end)?.checked_sub(1));
                hidden.columns.extend(from.zip(to).map(|(from, to)| from..=to));
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok((hidden, has_formulas))
}
