//! Ingredients as CSV that a spreadsheet opens safely.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use indexmap::IndexSet;

use crate::import::{heading_of_field, starts_like_a_formula};
use crate::model::Ingredient;
use crate::model::text::commas;

/// The most characters that a spreadsheet holds in a cell.
const CELL: usize = 32_767;

type Column = (&'static str, fn(&Ingredient) -> String);

/// The columns that every sheet has, so that there is somewhere to add what is missing.
const ALWAYS: [Column; 10] = [
    ("Name", |own| own.name.clone()),
    ("Kind", |own| commas(own.kind)),
    ("Rarity", |own| commas(own.rarity)),
    ("Biomes", |own| commas(&own.biomes)),
    ("Seasons", |own| commas(&own.seasons)),
    ("Properties", |own| commas(&own.properties)),
    ("Value", |own| commas(own.value.map(|money| money.get()))),
    ("Appearance", |own| commas(&own.appearance)),
    ("Description", |own| commas(&own.description)),
    // Saying so either way tells `import` that the row holds no HTML.
    ("Markdown", |own| if own.markdown { "yes" } else { "no" }.to_owned()),
];

/// The columns that a sheet has if some ingredient fills them.
const IF_USED: [Column; 10] = [
    ("Product", |own| commas(&own.product)),
    ("Unit", |own| commas(&own.unit)),
    ("Hazard", |own| commas(&own.hazard)),
    ("Copies", |own| commas(own.copies)),
    ("Infer", |own| commas(own.infer.then_some("yes"))),
    ("Drawing form", |own| commas(own.drawing.form)),
    ("Drawing colour", |own| commas(own.drawing.colour)),
    ("Drawing like", |own| commas(&own.drawing.like)),
    ("Drawing marks", |own| commas(&own.drawing.marks)),
    ("Image", |own| commas(serde_json::json!(own.image).as_str().filter(|address| address.len() <= CELL))),
];

/// A row for each ingredient, after the byte-order mark by which Excel knows UTF-8.
pub fn csv(ingredients: &[Ingredient]) -> String {
    let ingredients: Vec<&Ingredient> = ingredients.iter().map(Ingredient::stated).collect();
    let used = IF_USED.iter().filter(|(_, cell)| ingredients.iter().any(|own| !cell(own).is_empty()));
    let columns: Vec<&Column> = ALWAYS.iter().chain(used).collect();
    let labels: IndexSet<&String> = ingredients.iter().flat_map(|own| own.fields.keys()).collect();
    let headings = columns.iter().map(|(heading, _)| (*heading).to_owned());
    let headings = headings.chain(labels.iter().map(|label| heading_of_field(label))).collect();
    let row = |own: &Ingredient| {
        let fields = labels.iter().map(|&label| commas(own.fields.get(label)));
        columns.iter().map(|(_, cell)| cell(own)).chain(fields).collect::<Vec<String>>()
    };
    // All text is quoted, or a spreadsheet that also splits at semicolons could find a formula within a cell.
    let mut writer =
        WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).terminator(Terminator::CRLF).from_writer(Vec::new());
    let mut rows = std::iter::once(headings).chain(ingredients.iter().copied().map(row));
    // Rows of one length, written to memory, cannot fail.
    let written = rows.try_for_each(|row| writer.write_record(row.iter().map(|cell| as_text(cell))));
    let bytes = written.ok().and(writer.into_inner().ok()).unwrap_or_default();
    format!("\u{feff}{}", String::from_utf8_lossy(&bytes))
}

fn as_text(cell: &str) -> String {
    let cell = cell.trim();
    if starts_like_a_formula(cell) { format!("'{cell}") } else { cell.to_owned() }
}
