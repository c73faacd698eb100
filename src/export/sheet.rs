//! Ingredients and potions as CSV that a spreadsheet opens safely.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use indexmap::{IndexMap, IndexSet};

use crate::import::{heading_of_field, heading_of_unprinted, starts_like_a_formula};
use crate::model::text::commas;
use crate::model::{Facts, Image, Ingredient, Look, Potion, Price, Sort, is_default};

/// The most characters that a spreadsheet holds in a cell.
const CELL: usize = 32_767;

/// One entry's cells under their headings. A sheet has the columns that any entry fills.
type Cells = IndexMap<String, String>;

/// The columns that every sheet of ingredients has, so that there is somewhere to add what is missing.
const INGREDIENT_COLUMNS: &str = "Name Kind Rarity Biomes Seasons Properties Value Appearance Description Markdown";
/// The same for potions.
const POTION_COLUMNS: &str = "Name Sort Category Rarity Properties Value Appearance Effect Markdown";

/// A row for each ingredient, with only what was written of it.
pub fn csv(ingredients: &[Ingredient]) -> String {
    let cells = |own: &Ingredient| {
        let cells = [
            ("Name", own.name.clone()),
            ("Kind", commas(own.kind)),
            ("Label", commas(&own.label)),
            ("Rarity", commas(own.rarity)),
            ("Biomes", commas(&own.biomes)),
            ("Seasons", commas(&own.seasons)),
            ("Properties", commas(&own.properties)),
            ("Value", commas(own.value.map(|money| money.get()))),
            ("Price as written", commas(own.price.as_ref().map(Price::as_str))),
            ("Appearance", commas(&own.appearance)),
            ("Description", commas(&own.description)),
            ("Secret", commas(&own.secret)),
            ("Product", commas(&own.product)),
            ("Unit", commas(&own.unit)),
            ("Hazard", commas(&own.hazard)),
            ("Copies", commas(own.copies)),
            ("Infer", commas(own.infer.then_some("yes"))),
        ];
        with_the_rest(cells, own.markdown, (&own.drawing, &own.image), [&own.fields, &own.unprinted])
    };
    sheet(INGREDIENT_COLUMNS, &ingredients.iter().map(Ingredient::stated).map(cells).collect::<Vec<Cells>>())
}

/// A row for each potion. Its figures for the systems share one cell, as JSON.
pub fn potions_csv(potions: &[&Potion]) -> String {
    let cells = |own: &&Potion| {
        let cells = [
            ("Name", own.name.clone()),
            ("Sort", Sort::Potion.to_string()),
            ("Category", commas(own.category)),
            ("Label", commas(&own.label)),
            ("Rarity", commas(own.rarity)),
            ("Properties", commas(&own.properties)),
            ("Value", commas(own.value.map(|money| money.get()))),
            ("Price as written", commas(own.price.as_ref().map(Price::as_str))),
            ("Appearance", commas(&own.appearance)),
            ("Effect", commas(&own.effect)),
            ("Secret", commas(&own.secret)),
            ("Unit", commas(&own.unit)),
            ("Copies", commas(own.copies)),
            ("Credit line", commas(&own.credit)),
            ("Systems", commas((!is_default(&own.systems)).then(|| serde_json::json!(own.systems)))),
        ];
        with_the_rest(cells, own.markdown, (&own.drawing, &own.image), [&own.fields, &own.unprinted])
    };
    sheet(POTION_COLUMNS, &potions.iter().map(cells).collect::<Vec<Cells>>())
}

/// An entry's own cells, and then those that every sort has.
fn with_the_rest(
    own: impl IntoIterator<Item = (&'static str, String)>,
    markdown: bool,
    (drawing, image): (&Look, &Option<Image>),
    [fields, unprinted]: [&Facts; 2],
) -> Cells {
    let details = Look { form: None, like: None, colour: None, marks: Vec::new(), ..drawing.clone() };
    let shared = [
        // Saying so either way tells `import` that the row holds no HTML.
        ("Markdown", if markdown { "yes" } else { "no" }.to_owned()),
        ("Drawing form", commas(drawing.form)),
        ("Drawing colour", commas(drawing.colour)),
        ("Drawing like", commas(&drawing.like)),
        ("Drawing marks", commas(&drawing.marks)),
        ("Drawing details", commas((!is_default(&details)).then(|| serde_json::json!(details)))),
        ("Image", commas(serde_json::json!(image).as_str().filter(|address| address.len() <= CELL))),
    ];
    let fields = fields.iter().map(|(label, text)| (heading_of_field(label), text.clone()));
    let unprinted = unprinted.iter().map(|(label, text)| (heading_of_unprinted(label), text.clone()));
    let cells = own.into_iter().chain(shared).map(|(heading, text)| (heading.to_owned(), text));
    cells.chain(fields).chain(unprinted).collect()
}

/// The sheet, after the byte-order mark by which Excel knows UTF-8.
fn sheet(always: &'static str, rows: &[Cells]) -> String {
    let all: IndexSet<&str> = rows.iter().flat_map(|row| row.keys().map(String::as_str)).collect();
    let is_used = |heading: &&str| rows.iter().any(|row| row.get(*heading).is_some_and(|text| !text.is_empty()));
    let headings: IndexSet<&str> = always.split(' ').chain(all.into_iter().filter(is_used)).collect();
    // All text is quoted, or a spreadsheet that also splits at semicolons could find a formula within a cell.
    let mut writer =
        WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).terminator(Terminator::CRLF).from_writer(Vec::new());
    let cells =
        |row: &Cells| headings.iter().map(|heading| as_text(row.get(*heading).map_or("", String::as_str))).collect();
    let mut records = std::iter::once(headings.iter().map(|own| as_text(own)).collect()).chain(rows.iter().map(cells));
    records.try_for_each(|record: Vec<String>| writer.write_record(record)).expect("the rows are of one length");
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    format!("\u{feff}{}", String::from_utf8_lossy(&bytes))
}

fn as_text(cell: &str) -> String {
    let cell = cell.trim();
    if starts_like_a_formula(cell) { format!("'{cell}") } else { cell.to_owned() }
}
