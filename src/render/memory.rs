//! Refuses a handout that would take too much memory to typeset, before Typst starts on it.

use serde::Serialize;
use serde_json::Value;

use crate::markup::cost;
use crate::model::{Format, Image, Size, Thing, limits};
use crate::problem::{Problem, Result};
use crate::view::{Picture, Pictures};

/// Measured bytes of memory, like those of `markup::cost`: a thing's line on a sheet, and its card in a PDF.
const THING: u64 = 150_000;
const CARD: u64 = 60_000;
/// A drawing that stays as shapes, as it does in any file but a PDF.
const SHAPES: u64 = 150_000;
/// A page of a zine.
const ZINE_PAGE: u64 = 60_000;
/// The square millimetres of a page that a byte of text takes, with its margins.
const TEXT_BYTE_MM2: f64 = 16.0;
/// One pixel of a picture, and one byte of its file, which the PDF and the saved roll copy.
const PIXEL: u64 = 4;
const FILE_BYTE: u64 = 5;

/// Checks the variables of a sheet or a zine.
pub(super) fn check_document(variables: &impl Serialize, pictures: &Pictures, page: Size) -> Result<()> {
    let variables = serde_json::to_value(variables).expect("a view's keys are all text");
    let pages = text_bytes(&variables) as f64 * TEXT_BYTE_MM2 / (page.width * page.height);
    let given =
        pictures.0.values().filter_map(|picture| if let Picture::Given(it) = picture { Some(it) } else { None });
    check(of_value(&variables, cost::CELL) + pages as u64 * ZINE_PAGE + given.map(of_image).sum::<u64>())
}

/// Checks a deck. Typst's work on each batch is freed, so only its pages count.
pub(super) fn check_deck(things: &[Thing], format: Format) -> Result<()> {
    let text = |thing: &Thing| card_texts(thing).map(cost::of_text).sum::<u64>();
    let each = CARD + if format == Format::Pdf { 0 } else { SHAPES };
    let images: std::collections::HashSet<&Image> = things.iter().filter_map(|thing| thing.image.as_ref()).collect();
    check(things.iter().map(|thing| each + text(thing)).chain(images.into_iter().map(of_image)).sum())
}

/// The texts of a card that can be long.
pub(super) fn card_texts(thing: &Thing) -> impl Iterator<Item = &str> {
    let facts = thing.facts.iter().flat_map(|(label, value)| [label, value]);
    facts.chain(thing.description.as_ref().or(thing.appearance.as_ref())).chain(&thing.subtitle).map(String::as_str)
}

fn check(bytes: u64) -> Result<()> {
    if bytes <= limits::TYPESET_MEMORY {
        return Ok(());
    }
    let what = format!("this would take about {} MB of memory to typeset", bytes >> 20);
    Err(Problem::past_size(&what, limits::TYPESET_MEMORY)
        .hint("print it in parts, shorten its longest tables, or save its pictures at a smaller size")
        .into())
}

/// The cost of a variable, in which each member of a list costs `member`.
fn of_value(value: &Value, member: u64) -> u64 {
    match value {
        Value::String(text) => cost::of_text(text),
        Value::Array(members) => {
            members.iter().map(|it| of_value(it, member) + if it.is_array() { 0 } else { member }).sum()
        }
        Value::Object(keys) if keys.contains_key("markup") => keys["cost"].as_u64().expect("markup has a cost"),
        // A thing's lists are run together in its line.
        Value::Object(keys) if keys.contains_key("picture") => {
            THING + keys.values().map(|it| of_value(it, 0)).sum::<u64>() / 2
        }
        Value::Object(keys) => keys.values().map(|it| of_value(it, member)).sum(),
        _ => 0,
    }
}

fn text_bytes(value: &Value) -> usize {
    match value {
        Value::String(text) => text.len(),
        Value::Array(members) => members.iter().map(text_bytes).sum(),
        Value::Object(keys) => keys.values().map(text_bytes).sum(),
        _ => 0,
    }
}

fn of_image(image: &Image) -> u64 {
    let pixels = imagesize::blob_size(image.bytes()).map_or(0, |size| size.width as u64 * size.height as u64);
    pixels * PIXEL + image.bytes().len() as u64 * FILE_BYTE
}
