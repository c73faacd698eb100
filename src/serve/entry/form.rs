//! The form of an entry. It works on the entry's JSON, so that whatever it has no box for is kept.

use serde_json::{Map, Value, json};

use crate::handouts::{rows_as_text, rows_of_text};
use crate::model::options::{Field, Options, Values};
use crate::model::{Category, Colour, Form, Kind, Money, Rarity, Season, Sort};
use crate::problem::{Problem, Result};

/// The keys that only an ingredient has, and those that an item lacks besides.
const GATHERED: [&str; 5] = ["kind", "biomes", "seasons", "product", "hazard"];
const BREWED: [&str; 2] = ["properties", "category"];

request! {
    /// Each key is the entry's own, unless `place` says otherwise.
    struct EntryForm {
        #[field(primary())]
        name: String,
        #[field(primary())]
        kind: Option<Kind>,
        #[field(primary())]
        rarity: Option<Rarity>,
        /// Of one. A bare number is in the game's money
        #[field(primary())]
        price: Option<String>,
        #[field(prose(), primary())]
        description: Option<String>,
        /// All that a player sees before it is identified
        #[field(title("Looks like"), prose(), primary())]
        appearance: Option<String>,
        /// [default: as its name suggests]
        #[field(fold("Its picture"))]
        drawing: Option<Form>,
        /// Such as rust, or #b0623a [default: as its name suggests]
        #[field(fold("Its picture"))]
        colour: Option<String>,
        /// Printed in the place of the drawing
        #[field(title("Your own picture"), fold("Its picture"))]
        image: Option<String>,
        /// [default: everywhere]
        #[field(title("Lives in"), list("biomes"), fold("In the world"))]
        biomes: Vec<String>,
        /// [default: all year]
        #[field(fold("In the world"))]
        seasons: Vec<Season>,
        #[field(title("Good for"), list("properties"), fold("In the world"))]
        properties: Vec<String>,
        /// Its chart in the field system
        #[field(fold("In the world"))]
        category: Option<Category>,
        /// Such as dried spores
        #[field(title("The part that is harvested"), fold("In the world"))]
        product: Option<String>,
        /// What makes the harvest dangerous
        #[field(fold("In the world"))]
        hazard: Option<String>,
        /// Your own word for what it is
        #[field(title("Heading"), fold("More on its card"))]
        label: Option<String>,
        /// Such as sprig or flask
        #[field(title("Counted in"), fold("More on its card"))]
        unit: Option<String>,
        /// What only you may read
        #[field(prose(), fold("More on its card"))]
        secret: Option<String>,
        /// One to a line, such as "Weight: 2 oz"
        #[field(title("Further rows"), prose(), fold("More on its card"))]
        rows: Option<String>,
        #[field(title("The description is Markdown"), fold("More on its card"))]
        markdown: bool,
    }
}

pub fn fields(sort: Sort) -> Vec<Field> {
    let applies = |field: &Field| match (sort, field.key.as_str()) {
        (Sort::Ingredient, key) => key != "category",
        (Sort::Potion, key) => !GATHERED.contains(&key),
        (_, key) => !GATHERED.contains(&key) && !BREWED.contains(&key),
    };
    EntryForm::fields().into_iter().filter(applies).collect()
}

/// Where a field's value is in an entry, as a JSON pointer.
fn place(key: &str, sort: Sort) -> String {
    match key {
        "description" if sort == Sort::Potion => "/effect".to_owned(),
        "drawing" => "/drawing/form".to_owned(),
        "colour" => "/drawing/colour".to_owned(),
        "rows" => "/fields".to_owned(),
        key => format!("/{key}"),
    }
}

/// The form of an entry, filled in. Its picture goes by `image`, a name in the material.
pub fn values(entry: &Value, sort: Sort, image: Option<&str>) -> Values {
    let pair = |field: Field| {
        let own = entry.pointer(&place(&field.key, sort)).cloned().unwrap_or_default();
        let value = match field.key.as_str() {
            "price" if own.is_null() => entry["value"].clone(),
            "rows" => json!(rows_as_text(&serde_json::from_value(own).unwrap_or_default())),
            "image" => json!(image),
            _ => own,
        };
        (field.key, value)
    };
    serde_json::from_value(fields(sort).into_iter().map(pair).collect()).expect("any object gives values")
}

/// Writes into an entry those of the `new` values that are not its `old` ones. `picture` reads a named picture.
pub fn apply(
    entry: &mut Value,
    sort: Sort,
    (old, new): (&Values, &Values),
    picture: impl Fn(&str) -> Result<Value, Problem>,
) -> Result<()> {
    // Reading it checks each value, and spells it as the entry must.
    let new = EntryForm::read(new)?.values();
    for field in fields(sort).iter().filter(|field| old.get(field) != new.get(field)) {
        let texts: Vec<_> = new.get(field).iter().map(|text| text.to_string_lossy().trim().to_owned()).collect();
        let text = texts.last().map(String::as_str);
        let about = |why: String| field.problem(why).usage();
        let value = match field.key.as_str() {
            "price" => {
                let amount = text.and_then(|text| text.parse::<Money>().ok());
                entry["value"] = json!(amount);
                json!(text.filter(|_| amount.is_none()))
            }
            "rows" => json!(rows_of_text(text.unwrap_or_default(), "rows")?),
            "colour" => json!(text.map(str::parse::<Colour>).transpose().map_err(about)?),
            "image" => json!(text.map(&picture).transpose().map_err(|problem| problem.about("image"))?),
            "markdown" => json!(text.is_some()),
            "drawing" => {
                // A variety belongs to the body plan that it was chosen for.
                entry["drawing"]["like"] = Value::Null;
                json!(text)
            }
            _ if field.many => json!(texts),
            _ => json!(text),
        };
        let slot = place(&field.key, sort).split('/').skip(1).fold(&mut *entry, |inner, key| &mut inner[key]);
        *slot = value;
    }
    *entry = crate::serve::message::without_nulls(std::mem::replace(entry, Map::new().into()));
    Ok(())
}
