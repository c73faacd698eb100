//! What a party holds, as a list.

use std::str::FromStr;

use serde::Deserialize;

use super::typed::Reader;
use super::yaml::Node;
use crate::files::SourceFile;
use crate::model::OUNCES_IN_A_POUND;
use crate::model::{Kind, Money, PropertyId, Relevance, limits};
use crate::problem::{Error, Place, Result};

/// One line of a pantry file.
#[derive(Debug, Clone, Default, Deserialize)]
pub struct Holding {
    pub name: String,
    #[serde(default, alias = "quantity")]
    pub amount: Option<Amount>,
    /// The price of one unit of the amount.
    #[serde(default, alias = "value")]
    pub price: Option<Money>,
    #[serde(default)]
    pub dried: bool,
    #[serde(default)]
    pub relevance: Option<Relevance>,
    #[serde(default)]
    pub kind: Option<Kind>,
    #[serde(default)]
    pub properties: Vec<PropertyId>,
}

/// A number with its unit, if it has one: `3`, `8 oz`, `2.5 lb`, `1 lb 4 oz`.
#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Amount {
    pub number: f64,
    pub unit: Option<String>,
}

impl TryFrom<String> for Amount {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (digits, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let number = f64::from_str(digits.trim()).ok().filter(|number| (0.0..=limits::MONEY).contains(number));
        let number =
            number.ok_or_else(|| format!("`{text}` is not an amount; write it like `3`, `8 oz` or `2.5 lb`"))?;
        let (unit, more) = unit.split_at(unit.find(|letter: char| letter.is_ascii_digit()).unwrap_or(unit.len()));
        let (number, unit) = match unit.trim().trim_end_matches(['.', ',']).to_lowercase().as_str() {
            "" => (number, None),
            "oz" | "ounce" | "ounces" => (number, Some("oz")),
            "lb" | "lbs" | "pound" | "pounds" => (number, Some("lb")),
            "g" | "gram" | "grams" | "kg" | "kilo" | "kilos" => {
                return Err(format!("`{text}` is metric, and the rules weigh in `oz` and `lb`"));
            }
            other if more.is_empty() => return Ok(Self { number, unit: Some(other.to_owned()) }),
            _ => (number, None),
        };
        let ounces = more
            .to_lowercase()
            .trim_end_matches('.')
            .strip_suffix("oz")
            .and_then(|ounces| f64::from_str(ounces.trim()).ok());
        let ounces = match ounces.filter(|ounces| unit == Some("lb") && *ounces < OUNCES_IN_A_POUND) {
            None if !more.is_empty() => return Err(format!("`{text}` has two numbers; write one, such as `2.5 lb`")),
            ounces => ounces.unwrap_or(0.0),
        };
        Ok(Self { number: number + ounces / OUNCES_IN_A_POUND, unit: unit.map(str::to_owned) })
    }
}

/// Whether a document is the party's bag, which is never read as a pack.
pub fn is_bag(document: &Node) -> bool {
    document.get("bag").is_some()
}

/// The lines of a list of what a party holds.
pub fn holdings(file: &SourceFile, documents: &[Node]) -> Result<Vec<(Holding, Place)>> {
    let mut reader = Reader::new(file);
    let lines = documents.iter().flat_map(|document| document.get("pantry").unwrap_or(document).items());
    let lines = lines.filter(|line| !line.is_null());
    let holdings =
        lines.filter_map(|line| Some((reader.read(line)?, line.get("name").unwrap_or(line).place.clone()))).collect();
    Error::unless_empty(reader.problems).map(|()| holdings)
}
